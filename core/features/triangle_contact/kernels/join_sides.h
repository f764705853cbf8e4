/* For each leaf of a group with tangles: joins the ends of its edges that go through no face. */
#include "core/features/triangle_contact/kernels/join.h"
#include "core/features/triangle_contact/kernels/pairs.h"

FUNCTION void join_sides_kernel(Launch launch, uint item) {
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    uint whole = owned_edges(own) & ~load_word(cut_edges, item);
    LOOP for (uint edge = 0u; edge < 3u && has_tangles(launch); edge++) {
        join_regions(launch, corner_at(own, edge), corner_at(own, edge + 1u),
                     (whole >> edge & 1u) != 0u);
    }
}
