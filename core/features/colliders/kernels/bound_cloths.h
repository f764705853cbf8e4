/* For each block of slots: widens its cloth's bounds round the paths that its particles would take
 * through the step, at up to one and a half times their velocity. Cloth that moves already is
 * never stilled; see emergence.h. */
#include "core/features/colliders/kernels/emergence.h"
#include "core/features/colliders/kernels/reach.h"

FUNCTION void raise_bounds(Launch launch, uint first, vec3 furthest) {
    ATOMIC_MAX(cloth_cells, first, cell_above(furthest.x));
    ATOMIC_MAX(cloth_cells, first + 1u, cell_above(furthest.y));
    ATOMIC_MAX(cloth_cells, first + 2u, cell_above(furthest.z));
}

FUNCTION void bound_cloths_kernel(Launch launch, uint item) {
    uint first = item * BLOCK_SLOTS;
    Aabb box = aabb_between(load3(position, first), load3(position, first));
    real fastest = 0.0f;
    LOOP for (uint slot = first; slot < first + BLOCK_SLOTS && load(radius, slot) >= 0.0f; slot++) {
        vec3 from = load3(position, slot);
        vec3 to =
            plus_scaled(from, load3(displacement, slot), 3.0f * setting(SETTING_HALF_SUBSTEPS));
        box = aabb_union(box, widened(aabb_between(from, to), load(radius, slot)));
        fastest = max_real(squared(load3(displacement, slot)), fastest);
    }
    if (fastest > setting(SETTING_LIFT) * setting(SETTING_LIFT) * STILL) {
        ATOMIC_MAX(emergence, fetch(block_cloth, item), EMERGED);
    }
    raise_bounds(launch, 6u * fetch(block_cloth, item), minus(zero3(), box.low));
    raise_bounds(launch, 6u * fetch(block_cloth, item) + 3u, box.high);
}
