/* What the rest of the library asks about patches. */
#ifndef TRICOT_PATCHES_PATCHES_H
#define TRICOT_PATCHES_PATCHES_H

#include "core/features/patches/levels.h"
#include "core/world/world.h"

/* As of the cloth's last build. There may be none. */
static inline const PatchLevels *patch_levels_of(const Cloth *cloth) {
    static const PatchLevels none;
    const PatchLevels *own = *(PatchLevels **)cloth->parts[FEATURE_patches];
    return own ? own : &none;
}

static inline bool has_patches(const Cloth *cloth) {
    return patch_levels_of(cloth)->count > 0;
}

/* The index, in the finest level, of the patch whose centre is nearest to a particle of a face. */
uint32_t tc_nearest_patch(const Cloth *cloth, uint32_t slot);

#endif
