/* For each leaf: finds the features that it owns, and its boxes at both ends of the foreseen step.
 * A feature belongs to the first triangle that has it and is not torn. */
#include "core/kernels/common/pairs.h"
#include "core/kernels/common/store_box.h"

/* Whether `face` is the first of the fan round `slot` that also holds `other`. */
FUNCTION uint comes_first(Launch launch, uint face, uint slot, uint other) {
    uint first = face;
    uint end = load_word(fan_start, slot + 1u);
    LOOP for (uint entry = load_word(fan_start, slot); entry < end; entry++) {
        first = load_word(fan, entry);
        Corners at = load_corners(triangle_corners, first);
        if (at.a != at.b && (at.a == other || at.b == other || at.c == other)) {
            break;
        }
    }
    return (uint)(first == face);
}

FUNCTION uint owned_features(Launch launch, uint face, Corners at) {
    uint owned = 1u << WHOLE_FACE;
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        uint slot = corner_at(at, corner);
        owned |= comes_first(launch, face, slot, slot) << corner;
        owned |= comes_first(launch, face, slot, corner_at(at, corner + 1u))
                 << (FIRST_EDGE_BIT + corner);
    }
    return owned;
}

FUNCTION void leaf_paths_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    if (item == 0u) {
        store_word(last_cut, 0u, 0u);
    }
    uint face = load_word(leaf_triangle, item);
    Corners at = load_corners(triangle_corners, face);
    at.d = 0u;
    if (at.a != at.b) {
        at.d = owned_features(launch, face, at);
    }
    fetch(leaf_corners, item).x = at.a;
    fetch(leaf_corners, item).y = at.b;
    fetch(leaf_corners, item).z = at.c;
    fetch(leaf_corners, item).w = at.d;

    vec4 traits = load4(leaf_traits, item);
    real margin = greater((traits.x + traits.y) * LISTED_RANGE, traits.x * LEAST_GAP + traits.z);
    store_box(launch, item, 0u, leaf_box(at, gather_triangle_box(path_start, at), margin));
    store_box(launch, item, 1u, leaf_box(at, gather_triangle_box(path_end, at), margin));
}
