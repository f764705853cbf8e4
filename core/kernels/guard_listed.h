/* For each leaf: walls off its listed pairs that may cross in this substep. */
#include "core/kernels/common/walls.h"

FUNCTION void guard_listed_kernel(Launch launch, uint item) {
    word count = load_word(pair_count, item);
    if (world_sleeps() || !any_lane(count > 0u)) {
        return;
    }
    Corners own = load_corners(leaf_corners, item);
    vec4 mine = load4(leaf_traits, item);
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        Listed listed = listed_pair(launch, item, own, rank, count > rank);
        Pair pair = listed.pair;
        Figure from = gather_figure(outset, pair.at);
        vec3 axis = parting_axis(from, pair.edges);
        real least = least_gap(mine, listed.traits, listed.scale);
        mask unsafe =
            may_cross(axis, from, gather_figure(heading, pair.at), pair.edges, least, count > rank);
        if (any_lane(unsafe)) {
            wall_off(launch, pair, axis, from, least, unsafe);
        }
    }
}
