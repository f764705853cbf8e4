/* Coarse levels for a mesh. */
#ifndef TRICOT_MULTIGRID_MESH_LEVELS_H
#define TRICOT_MULTIGRID_MESH_LEVELS_H

#include "core/features/multigrid/levels.h"

tricot_status tc_coarsen_mesh(Host *host, const Cloth *cloth, CoarseLevels *coarse);

#endif
