/* For each leaf: decides, for each of its crossings, which end of the edge must go back through the
 * face. Both leaves of a crossing reach the same decision. See crossings.h. */
#include "core/features/triangle_contact/kernels/crossings.h"
#include "core/features/triangle_contact/kernels/regions.h"

FUNCTION real side_size(Launch launch, uint slot) {
    return real_of(load_word(region_size, region_of(launch, slot)));
}

/* How much larger the region of a triangle's highest corner is than that of its lowest. */
FUNCTION real front_excess(Launch launch, Leaf at, vec3 heights) {
    uint highest = 0u;
    uint lowest = 0u;
    LOOP for (uint corner = 1u; corner < 3u; corner++) {
        highest =
            choose_word(part_at(heights, corner) > part_at(heights, highest), corner, highest);
        lowest = choose_word(part_at(heights, corner) < part_at(heights, lowest), corner, lowest);
    }
    return side_size(launch, corner_at(at, highest)) - side_size(launch, corner_at(at, lowest));
}

FUNCTION real layer_of(Launch launch, uint leaf) {
    return cloth_value(leaf_cloth(leaf), CLOTH_LAYER_ORDER);
}

/* Whether the edge's cloth belongs in front of the face. `own` is by how much more of it lies there
 * than behind. The face's cloth has a say too, unless the two cross so steeply that it is unclear
 * which of its sides is which. Layers overrule both, and the leaves' order breaks a tie. */
FUNCTION bool belongs_in_front(Launch launch, uint edge_leaf, uint face_leaf, real own) {
    Leaf face_at = fetch_leaf(launch, face_leaf);
    Facet edge = gather_facet(path_start, fetch_leaf(launch, edge_leaf));
    Facet face = gather_facet(path_start, face_at);
    real agreement = dot3(facet_normal(edge), facet_normal(face));
    real theirs = front_excess(launch, face_at, heights_over(face, edge)) *
                  choose(agreement < 0.0f, 1.0f, -1.0f);
    real vote = own + choose(magnitude(agreement) > 0.5f || own == 0.0f, theirs, 0.0f);
    real rank = layer_of(launch, edge_leaf) - layer_of(launch, face_leaf);
    bool higher = rank > 0.0f || (rank == 0.0f && edge_leaf > face_leaf);
    bool in_front = higher || agreement < 0.0f;
    if (rank == 0.0f && vote != 0.0f) {
        in_front = vote > 0.0f;
    }
    return in_front;
}

FUNCTION void orient_crossing(Launch launch, uint item, uint place) {
    uint partner = load_word(pair_entries, place) / PAIR_CODES;
    uint code = load_word(pair_entries, place) % PAIR_CODES;
    bool own_face = code / 4u == WHOLE_FACE;
    uint edge_leaf = choose_word(own_face, partner, item);
    uint face_leaf = choose_word(own_face, item, partner);
    uint first = choose_word(own_face, code % 4u, code / 4u);
    uint second = (first + 1u) % 3u;
    Leaf at = fetch_leaf(launch, edge_leaf);
    vec3 heights = heights_over(gather_facet(path_start, at),
                                gather_facet(path_start, fetch_leaf(launch, face_leaf)));
    uint front = choose_word(part_at(heights, first) > part_at(heights, second), first, second);
    uint back = first + second - front;

    bool in_front = belongs_in_front(launch, edge_leaf, face_leaf,
                                     side_size(launch, corner_at(at, front)) -
                                         side_size(launch, corner_at(at, back)));
    uint wrong = choose_word(in_front, back, front);
    store_word(pair_entries, place,
               partner * PAIR_CODES +
                   choose_word(own_face, 4u * WHOLE_FACE + wrong, 4u * wrong + WHOLE_FACE));
    ATOMIC_MAX(tangled, corner_at(at, wrong), LOOSE);
    store(pair_scales, place, choose(in_front, TO_THE_FRONT, TO_THE_BACK));
}

FUNCTION void orient_crossings_kernel(Launch launch, uint item) {
    LOOP for (uint rank = 0u; rank < load_word(pair_count, item); rank++) {
        orient_crossing(launch, item, list_place(launch, item, rank));
    }
}
