/* Coarse levels for a grid. */
#ifndef TRICOT_MULTIGRID_GRID_LEVELS_H
#define TRICOT_MULTIGRID_GRID_LEVELS_H

#include "core/features/multigrid/levels.h"

tricot_status tc_coarsen_grid(Host *host, const Cloth *cloth, CoarseLevels *coarse);

#endif
