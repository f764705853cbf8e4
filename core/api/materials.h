/* Checking a material, for the calls that take one. */
#ifndef TRICOT_CORE_API_MATERIALS_H
#define TRICOT_CORE_API_MATERIALS_H

#include "core/model/cloth.h"

/* Fills `own` from the caller's material, and checks it for a grid or a mesh. */
bool tc_take_material_for(Host *host, const tricot_material *given, bool grid,
                          tricot_material *own);

/* Warns of settings of a cloth that override or ignore one another, or look like slips. */
void tc_warn_of_material(const Host *host, const Cloth *cloth);
void tc_warn_of_paint(const Host *host, const Cloth *cloth);

#endif
