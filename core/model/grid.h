/* Building a rectangular sheet and its links. */
#ifndef TRICOT_CORE_MODEL_GRID_H
#define TRICOT_CORE_MODEL_GRID_H

#include "core/model/cloth.h"
#include "core/model/grid_order.h"

/* `pinned` has a flag for each vertex, to which the preset's are added. */
tricot_status tc_shape_grid(Host *host, Cloth *cloth, const tricot_grid *grid, bool *pinned);

uint32_t tc_grid_link_count(const Cloth *cloth, GridPattern kind, uint32_t colour);
Constraint tc_grid_link(const Cloth *cloth, GridPattern kind, uint32_t colour, uint32_t index);

#endif
