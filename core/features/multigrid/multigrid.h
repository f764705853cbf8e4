/* Which cloths coarse links serve. */
#ifndef TRICOT_MULTIGRID_MULTIGRID_H
#define TRICOT_MULTIGRID_MULTIGRID_H

#include "core/model/cloth.h"

/* Whether its material lets no coarse link lengthen. Other cloth gets patches. */
bool tc_is_inextensible(const Cloth *cloth);

#endif
