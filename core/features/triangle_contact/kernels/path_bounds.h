/* For each leaf: finds the features that it owns, and its AABBs at both ends of the predicted
 * paths. A vertex or an edge is owned by the first triangle that has it and is not torn. */
#include "core/features/triangle_contact/kernels/bvh_store.h"
#include "core/features/triangle_contact/kernels/pairs.h"

/* 1 if `face` is the first intact triangle round `slot` that also has the corner `other`. */
FUNCTION uint comes_first(Launch launch, uint face, uint slot, uint other) {
    uint first = face;
    uint end = load_word(fan_end, slot);
    LOOP for (uint entry = load_word(fan_start, slot); entry < end; entry++) {
        first = load_word(fan, entry);
        Corners at = load_corners(triangle_corners, first);
        if (at.a != at.b && (at.a == other || at.b == other || at.c == other)) {
            break;
        }
    }
    return (uint)(first == face);
}

FUNCTION uint owned_features(Launch launch, uint face, Leaf at) {
    uint owned = 1u << WHOLE_FACE;
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        uint slot = corner_at(at, corner);
        owned |= comes_first(launch, face, slot, slot) << corner;
        owned |= comes_first(launch, face, slot, corner_at(at, corner + 1u))
                 << (FIRST_EDGE_BIT + corner);
    }
    return owned;
}

FUNCTION void path_bounds_kernel(Launch launch, uint item) {
    if (item == 0u) {
        store_word(last_clamp, 0u, 0u);
        store_word(tangles, 0u, 0u);
        store_word(counters, COUNTER_TANGLED, 0u);
    }
    uint face = load_word(leaf_triangle, item);
    Leaf at = as_leaf(load_corners(triangle_corners, face));
    at.owned = 0u;
    if (at.a != at.b) {
        at.owned = owned_features(launch, face, at);
    }
    store_corners(leaf_corners, item, pack_leaf(at));

    LeafTraits traits = as_leaf_traits(load4(leaf_traits, item));
    real margin = max_real((traits.radius + traits.activation) * LISTED_RANGE,
                           traits.radius * LEAST_GAP + traits.slack);
    Aabb from = gather_triangle_aabb(path_start, at);
    Aabb to = gather_triangle_aabb(path_end, at);
    Aabb path = aabb_union(from, to);
    real rounding = taxicab(minus(path.high, path.low)) * (FLOOR_GAP * ROUNDING) +
                    taxicab(path.low) * (0.125f * ROUNDING);
    store(path_rounding, item, rounding);
    store_aabb(launch, item, 0u, leaf_aabb(at, from, margin));
    store_aabb(launch, item, 1u, leaf_aabb(at, to, margin));
}
