/* A grid's starting shape: gather, pleats, ripple and length laid along the floor. */
#ifndef TRICOT_CORE_CLOTH_CURTAIN_H
#define TRICOT_CORE_CLOTH_CURTAIN_H

#include "core/cloth/cloth.h"

/* Gives the cloth a start of its own, if the grid asks for any of these. */
tricot_status tc_shape_curtain(Host *host, Cloth *cloth, const tricot_grid *grid,
                               const Placement *placement, const bool *pinned);

#endif
