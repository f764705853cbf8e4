/* Builds a cloth's patches, and gives them their springs. */
#ifndef TRICOT_PATCHES_SPRINGS_H
#define TRICOT_PATCHES_SPRINGS_H

#include "core/features/patches/levels.h"

/* For levels that are empty. They stay so if the solver alone gives the cloth its stiffness. After
 * a failure they must be dropped. */
tricot_status tc_build_patches(Host *host, const Cloth *cloth, PatchLevels *all);

#endif
