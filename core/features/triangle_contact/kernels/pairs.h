/* Contact between triangles (docs/contact.md), and the pairs of features that it works on.
 *
 * Once a step, predict_paths, path_bounds, bvh_refit, broad_phase and mark_pairs list the pairs.
 * Each contact iteration solves them as contacts.h says. Before each commit, the ccd_ passes and
 * clamp_motion keep them from crossing, as may_cross.h says. crossings.h has the untangling,
 * and work.h the bound on all this work.
 *
 * A pair is a vertex and a face, or two edges, from two leaves of the BVH. Each vertex and each
 * edge is owned by one leaf, so no pair is found through two triangles of the same feature. A
 * pair's code is 4 i + j, for part i of a leaf and part j of its partner. A part is WHOLE_FACE or a
 * corner. Against a face a corner means its vertex, and against a corner it means the edge to the
 * next one. A leaf lists a pair as PAIR_CODES * partner + code.
 *
 * A set of pairs has a bit for each code. Leaf.owned holds two: in its low half the pairs that the
 * leaf's owned features can be in as a partner, and in its high half those as the leaf itself. */
#ifndef TRICOT_TRIANGLE_CONTACT_PAIRS_H
#define TRICOT_TRIANGLE_CONTACT_PAIRS_H

#include "core/features/triangle_contact/kernels/bvh.h"
#include "core/features/triangle_contact/kernels/separating_axis.h"

#define WHOLE_FACE 3u
/* The pairs that take a partner's face. Shifted left by j, the other two are those that take its
 * edge j and its vertex j. */
#define PAIRS_OF_FACE 0x0888u
#define PAIRS_OF_EDGE 0x0111u
#define PAIRS_OF_VERTEX 0x1000u

#define gather_stencil(buffer, at)                                                                 \
    stencil_of(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c),          \
               gather3(buffer, (at).d))

typedef struct {
    Corners at;
    mask edges;
    mask own_face; /* the leaf's own feature is the stencil's lower one, not its upper */
} Pair;

/* Corner 3 is corner 0 again. */
FUNCTION word corner_at(Leaf face, word corner) {
    return choose_word(corner == 1u, face.b, choose_word(corner == 2u, face.c, face.a));
}

FUNCTION mask has_corner(Leaf face, word slot) {
    return (face.a == slot) | (face.b == slot) | (face.c == slot);
}

/* These two have a bit for each corner. */
FUNCTION word owned_edges(Leaf leaf) {
    return leaf.owned & 7u;
}

FUNCTION word owned_vertices(Leaf leaf) {
    return leaf.owned / PAIRS_OF_VERTEX & 7u;
}

/* The same pairs with the two triangles swapped: the transpose of a 4 x 4 matrix of bits. */
FUNCTION word mirrored(word pairs) {
    word within = (pairs ^ pairs >> 3u) & 0x0a0au;
    word blocks = pairs ^ within ^ within << 3u;
    word across = (blocks ^ blocks >> 6u) & 0x00ccu;
    return blocks ^ across ^ across << 6u;
}

FUNCTION Pair pair_of(Leaf own, Leaf theirs, word code) {
    word i = (code >> 2u) & 3u;
    word j = code & 3u;
    Pair pair;
    pair.own_face = i == WHOLE_FACE;
    pair.edges = (i != WHOLE_FACE) & (j != WHOLE_FACE);
    word face_b = choose_word(pair.own_face, own.a, theirs.a);
    word face_c = choose_word(pair.own_face, own.b, theirs.b);
    word face_d = choose_word(pair.own_face, own.c, theirs.c);
    pair.at = make_corners(choose_word(pair.own_face, corner_at(theirs, j), corner_at(own, i)),
                           choose_word(pair.edges, corner_at(own, i + 1u), face_b),
                           choose_word(pair.edges, corner_at(theirs, j), face_c),
                           choose_word(pair.edges, corner_at(theirs, j + 1u), face_d));
    return pair;
}

/* The leaves' lists are interleaved, by rank and then by leaf, so that lanes read side by side. */
FUNCTION word list_place(Launch launch, uint item, word rank) {
    return rank * leaf_count(launch) + lane_items(item);
}

/* A lane whose list has ended gets some pair of its own leaf, with a scale of 0. */
typedef struct {
    Pair pair;
    LeafTraits traits; /* the partner's */
    real scale;        /* of the thickness and the activation distance; negative for a crossing */
} ListedPair;

FUNCTION word entry_at(Launch launch, uint item, uint rank, mask live) {
    return choose_word(live, load_word(pair_entries, rank * leaf_count(launch) + item),
                       lane_items(item) * PAIR_CODES);
}

FUNCTION Pair pair_at(Launch launch, uint item, Leaf own, uint rank, mask live) {
    word entry = entry_at(launch, item, rank, live);
    return pair_of(own, as_leaf(gather_corners(leaf_corners, entry / PAIR_CODES)), entry);
}

FUNCTION ListedPair listed_as(Launch launch, Leaf own, word entry, real scale) {
    ListedPair listed;
    listed.pair = pair_of(own, as_leaf(gather_corners(leaf_corners, entry / PAIR_CODES)), entry);
    listed.traits = as_leaf_traits(gather4(leaf_traits, entry / PAIR_CODES));
    listed.scale = scale;
    return listed;
}

FUNCTION ListedPair listed_pair(Launch launch, uint item, Leaf own, uint rank, mask live) {
    return listed_as(
        launch, own, entry_at(launch, item, rank, live),
        choose(live, load(pair_scales, rank * leaf_count(launch) + item), splat(0.0f)));
}

FUNCTION Leaf fetch_leaf(Launch launch, uint leaf) {
    uint4 stored = fetch(leaf_corners, leaf);
    return as_leaf(make_corners(splat_word(stored.x), splat_word(stored.y), splat_word(stored.z),
                                splat_word(stored.w)));
}

/* The distance at which contact begins: the thickness plus the activation distance. */
FUNCTION real touching_range(LeafTraits mine, LeafTraits theirs) {
    return (mine.radius + mine.activation) + (theirs.radius + theirs.activation);
}

/* No pair may come nearer than this. */
FUNCTION real least_gap(LeafTraits mine, LeafTraits theirs, real scale) {
    return (mine.radius + theirs.radius) * scale * LEAST_GAP;
}

/* A pair that is predicted to come nearer than this is listed. */
FUNCTION real listed_gap(LeafTraits mine, LeafTraits theirs, real scale) {
    return max_real(touching_range(mine, theirs) * scale * LISTED_RANGE,
                    least_gap(mine, theirs, scale) + (mine.slack + theirs.slack));
}

#endif
