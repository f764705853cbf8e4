/* For each leaf: finds the features that it owns, and its AABBs at both ends of the predicted
 * paths. A vertex or an edge is owned by the first triangle that has it and is not torn. */
#include "core/features/triangle_contact/kernels/bvh_store.h"
#include "core/features/triangle_contact/kernels/pairs.h"
#include "core/lang/fans.h"

/* Whether `face` owns the vertex at `slot`, and the edge from there to `next`. The result has the
 * bits of their pairs, as they would be for its first corner. */
FUNCTION word owned_at(Launch launch, word face, word slot, word next, mask intact) {
    word owned = splat_word(PAIRS_OF_VERTEX | PAIRS_OF_EDGE);
    word entry = gather_word(fan_start, slot);
    word earlier = fan_face(launch, entry, intact);
    mask walks = intact & (earlier != face);
    LOOP while (any_lane(walks)) {
        Leaf at = as_leaf(gather_corners(triangle_corners, earlier));
        word taken = bits_if(has_corner(at, next), PAIRS_OF_EDGE) | PAIRS_OF_VERTEX;
        owned &= ~choose_word(walks & (at.a != at.b), taken, splat_word(0u));
        entry += 1u;
        earlier = fan_face(launch, entry, walks);
        walks = walks & (earlier != face) & (owned != 0u);
    }
    return owned;
}

FUNCTION word owned_features(Launch launch, word face, Leaf at) {
    word owned = splat_word(PAIRS_OF_FACE);
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        owned |= owned_at(launch, face, corner_at(at, splat_word(corner)),
                          corner_at(at, splat_word(corner + 1u)), at.a != at.b)
                 << corner;
    }
    return choose_word(at.a != at.b, owned | mirrored(owned) << 16u, splat_word(0u));
}

FUNCTION void path_bounds_kernel(Launch launch, uint item) {
    word face = load_word(leaf_triangle, item);
    Leaf at = as_leaf(gather_corners(triangle_corners, face));
    at.owned = owned_features(launch, face, at);
    store_corners(leaf_corners, item, pack_leaf(at));

    LeafTraits traits = as_leaf_traits(load4(leaf_traits, item));
    real margin = max_real((traits.radius + traits.activation) * LISTED_RANGE,
                           traits.radius * LEAST_GAP + traits.slack);
    Aabb from = gather_triangle_aabb(path_start, at);
    Aabb to = gather_triangle_aabb(path_end, at);
    Aabb path = aabb_union(from, to);
    real rounding = taxicab_length(minus(path.high, path.low)) * (FLOOR_GAP * ROUNDING) +
                    taxicab_length(path.low) * (0.125f * ROUNDING);
    store(path_rounding, item, rounding);
    store_aabb(launch, item, 0u, leaf_aabb(at, from, margin), splat(0.0f));
    store_aabb(launch, item, 1u, leaf_aabb(at, to, margin), splat(0.0f));
}
