/* Building a rectangular sheet and its links. */
#ifndef TRICOT_CORE_MODEL_GRID_H
#define TRICOT_CORE_MODEL_GRID_H

#include "core/model/cloth.h"
#include "core/model/grid_order.h"

tricot_status tc_shape_grid(Host *host, Cloth *cloth, const tricot_grid *grid);
/* `pinned` has a flag for each vertex. */
void tc_add_preset_pins(const tricot_grid *grid, bool *pinned);

/* These two heed only what shapes the sheet at rest. The second takes a tricot_grid. */
uint64_t tc_hash_grid(const tricot_grid *grid);
bool tc_is_from_grid(const Cloth *cloth, const void *grid);

uint32_t tc_grid_link_count(const Cloth *cloth, GridPattern kind, uint32_t colour);
Constraint tc_grid_link(const Cloth *cloth, GridPattern kind, uint32_t colour, uint32_t index);

#endif
