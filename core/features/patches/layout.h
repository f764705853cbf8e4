/* Where a cloth's patches lie. */
#ifndef TRICOT_PATCHES_LAYOUT_H
#define TRICOT_PATCHES_LAYOUT_H

#include "core/features/patches/levels.h"

/* These add levels whose terms are sealed but not yet weighed. The finest patches lie about
 * `stride` particles apart, and a cloth that is too small for that gets none.
 *
 * Where a thread ends within a patch, the last particle takes all its pull, and so the patch can
 * bear little. So patches are centred on the outline too, and the others fade out before it. */
tricot_status tc_lay_grid_patches(Host *host, const Cloth *cloth, uint32_t stride,
                                  PatchLevels *all);
tricot_status tc_lay_mesh_patches(Host *host, const Cloth *cloth, const Buckets *fans,
                                  uint32_t stride, PatchLevels *all);

#endif
