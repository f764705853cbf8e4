/* A list of work from many leaves, which fills whole vectors.
 *
 * Few leaves have pairs, and their lists differ in length, so with a lane for each leaf most lanes
 * are idle. The CPU collects the pairs instead, and gives each a lane. The pairs of a leaf keep
 * their order, so the results are those of the kernels. */
#ifndef TRICOT_TRIANGLE_CONTACT_WIDE_WORKLIST_H
#define TRICOT_TRIANGLE_CONTACT_WIDE_WORKLIST_H

#include "core/features/triangle_contact/kernels/pairs.h"

enum {
    FULL_WORKLIST = 128,
    /* One that is not yet full has room for every lane's queue, and then for padding. */
    WORKLIST_ROOM = FULL_WORKLIST + LANES * QUEUE_LENGTH + LANES
};

typedef struct {
    uint count;
    uint leaves[WORKLIST_ROOM];
    uint values[WORKLIST_ROOM]; /* what each pass needs besides */
} Worklist;

/* The lanes of a worklist from one index on. */
typedef struct {
    word leaf, value;
    mask live;
} WorkLanes;

FUNCTION void add_to_worklist(Worklist *work, uint leaf, uint value) {
    work->leaves[work->count] = leaf;
    work->values[work->count++] = value;
}

FUNCTION void add_lanes_to_worklist(Worklist *work, uint item, uint value, mask which) {
    FOR_EACH_BIT(lane, lane_bits(which)) {
        add_to_worklist(work, item + lane, value);
    }
}

/* Lanes past the end repeat the first. */
FUNCTION WorkLanes work_lanes(const Worklist *work, uint first) {
    const mask live = lane_items(first) < work->count;
    return (WorkLanes){choose_word(live, *(const loose_word *)&work->leaves[first],
                                   splat_word(work->leaves[first])),
                       choose_word(live, *(const loose_word *)&work->values[first],
                                   splat_word(work->values[first])),
                       live};
}

FUNCTION LeafTraits gather_traits(Launch launch, word leaf) {
    return as_leaf_traits(gather4(leaf_traits, leaf));
}

/* For a worklist whose values are ranks in the leaves' lists. */
FUNCTION ListedPair pair_in_lanes(Launch launch, WorkLanes lanes) {
    const word place = lanes.value * leaf_count(launch) + lanes.leaf;
    return listed_as(launch, as_leaf(gather_corners(leaf_corners, lanes.leaf)),
                     gather_word(pair_entries, place),
                     choose(lanes.live, gather(pair_scales, place), splat(0.0f)));
}

#endif
