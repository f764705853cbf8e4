/* Makes the patches' weights into those of their mean threads. */
#ifndef TRICOT_PATCHES_MEANS_H
#define TRICOT_PATCHES_MEANS_H

#include "core/features/patches/levels.h"

/* Also gives every patch its area, and those of the finest level their lack. `compliances` are the
 * solver's, by triangle. */
tricot_status tc_weigh_patches(Host *host, const Cloth *cloth, const Buckets *fans,
                               const double *compliances, PatchLevels *all);

#endif
