/* How stiff the patches' springs may be. */
#ifndef TRICOT_PATCHES_STABILITY_H
#define TRICOT_PATCHES_STABILITY_H

#include "core/features/patches/levels.h"

/* Sets every patch's `stable`, for levels that have been weighed. */
tricot_status tc_bound_patches(Host *host, const Cloth *cloth, PatchLevels *all);

#endif
