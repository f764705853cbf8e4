/* The stiffness that a material has, and that the solver alone cannot give it. */
#ifndef TRICOT_PATCHES_LACK_H
#define TRICOT_PATCHES_LACK_H

#include "core/features/patches/combing.h"
#include "core/features/patches/levels.h"

/* Gives the moduli, in N/m, of springs that make up for it in a face and never pass it.
 * `compliance` is the solver's there, from tc_triangle_compliances. */
void tc_face_lack(const Cloth *cloth, const CombedFace *face, uint32_t triangle, double compliance,
                  double lack[SPRING_COUNT]);

#endif
