/* A grid's starting shape: gather, pleats, ripple and length laid along the floor. */
#ifndef TRICOT_CORE_MODEL_CURTAIN_H
#define TRICOT_CORE_MODEL_CURTAIN_H

#include "core/model/cloth.h"

/* A vertex's place in the flat sheet, before the placement. */
Vector tc_grid_flat_position(const tricot_grid *grid, uint32_t column, uint32_t row);

/* Gives the cloth a start of its own, if the grid asks for any of these. */
tricot_status tc_shape_curtain(Host *host, Cloth *cloth, const tricot_grid *grid,
                               const bool *pinned);

#endif
