/* Building a rectangular sheet and its links. */
#ifndef TRICOT_CORE_CLOTH_GRID_H
#define TRICOT_CORE_CLOTH_GRID_H

#include "core/cloth/cloth.h"
#include "core/cloth/grid_order.h"

const GridColour *tc_grid_colour(Kind kind, uint32_t colour);

/* `pinned` has a flag for each vertex, to which the preset's are added. */
tricot_status tc_shape_grid(Host *host, Cloth *cloth, const tricot_grid *grid,
                            const Placement *placement, bool *pinned);

uint32_t tc_grid_link_count(const Cloth *cloth, Kind kind, uint32_t colour);
Constraint tc_grid_link(const Cloth *cloth, Kind kind, uint32_t colour, uint32_t index);

/* A vertex's place in the flat sheet, before the placement. */
Vector tc_grid_flat_position(const tricot_grid *grid, uint32_t column, uint32_t row);

#endif
