/* The pairs of features between two leaves of the tree.
 *
 * A leaf's corners are three slots, then the features that it owns: each vertex and each edge
 * belongs to one triangle. Its traits are half its thickness, half its activation distance, its
 * slack and its cloth.
 *
 * A pair's code is 4 i + j, for part i of a leaf and part j of its partner. A part is WHOLE_FACE or
 * a corner. Against a face a corner is a vertex, and against a corner it is the edge from there. A
 * leaf lists a pair as PAIR_CODES * partner + code, by rank and then by leaf. */
#ifndef TRICOT_KERNELS_PAIRS_H
#define TRICOT_KERNELS_PAIRS_H

#include "core/kernels/common/tree.h"
#include "core/physics/pair_contact.h"

#define WHOLE_FACE 3u
/* The bits of what a leaf owns: three vertices, its face, and three edges. */
#define FIRST_EDGE_BIT 4u

#define gather_figure(buffer, at)                                                                  \
    figure_of(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c),           \
              gather3(buffer, (at).d))

typedef struct {
    Corners at;
    mask edges;
    mask own_face; /* the lower feature is the leaf's own; otherwise the upper one is */
} Pair;

/* Corner 3 is corner 0 again. */
FUNCTION word corner_at(Corners face, word corner) {
    return choose_word(corner == 1u, face.b, choose_word(corner == 2u, face.c, face.a));
}

FUNCTION Pair pair_of(Corners own, Corners theirs, word code) {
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

/* A listed pair. Lanes whose lists have ended get some pair of their own leaf, with no scale. */
typedef struct {
    Pair pair;
    vec4 traits; /* the partner's */
    real scale;  /* of the thickness and the activation distance */
} Listed;

FUNCTION Listed listed_pair(Launch launch, uint item, Corners own, uint rank, mask live) {
    uint place = rank * leaf_count(launch) + item;
    word entry = choose_word(live, load_word(pair_entries, place), lane_items(item) * PAIR_CODES);
    word partner = entry / PAIR_CODES;
    Listed listed;
    listed.pair = pair_of(own, gather_corners(leaf_corners, partner), entry);
    listed.traits = gather4(leaf_traits, partner);
    listed.scale = choose(live, load(pair_scales, place), splat(0.0f));
    return listed;
}

FUNCTION Corners fetch_leaf(Launch launch, uint leaf) {
    return make_corners(
        splat_word(fetch(leaf_corners, leaf).x), splat_word(fetch(leaf_corners, leaf).y),
        splat_word(fetch(leaf_corners, leaf).z), splat_word(fetch(leaf_corners, leaf).w));
}

FUNCTION real touching_range(vec4 mine, vec4 theirs) {
    return (mine.x + mine.y) + (theirs.x + theirs.y);
}

/* No pair may come nearer than this. */
FUNCTION real least_gap(vec4 mine, vec4 theirs, real scale) {
    return (mine.x + theirs.x) * scale * LEAST_GAP;
}

/* A pair that is foreseen to come nearer than this is listed. */
FUNCTION real listed_gap(vec4 mine, vec4 theirs, real scale) {
    return greater(touching_range(mine, theirs) * scale * LISTED_RANGE,
                   least_gap(mine, theirs, scale) + (mine.z + theirs.z));
}

#endif
