/* A cloth's triangles, as its tears leave them. */
#ifndef TRICOT_TEARING_TEARING_H
#define TRICOT_TEARING_TEARING_H

#include "core/world/state.h"

/* Three vertices a triangle, all of them its first if it is torn. The state may have no arrays. */
void tc_list_triangles(const Cloth *cloth, const ClothState *state, uint32_t *corners);

#endif
