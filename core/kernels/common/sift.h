/* Thins out a leaf's queue, triangle by triangle, before its pairs are tried one by one. */
#ifndef TRICOT_KERNELS_SIFT_H
#define TRICOT_KERNELS_SIFT_H

#include "core/kernels/common/queue.h"

/* Through the foreseen step, or else through this substep. */
FUNCTION Passage passage_at(Launch launch, Corners at, bool foreseen) {
    Passage passage;
    if (foreseen) {
        passage.from = gather_facet(path_start, at);
        passage.to = gather_facet(path_end, at);
    } else {
        passage.from = gather_facet(outset, at);
        passage.to = gather_facet(heading, at);
    }
    return passage;
}

/* Gives each partner the codes that may need listing, if `foreseen`, or else a wall. Drops those
 * with none, and returns the new length. */
FUNCTION word sift_queue(Launch launch, uint item, word queued, bool foreseen) {
    Corners corners = load_corners(leaf_corners, item);
    vec4 mine = load4(leaf_traits, item);
    Passage own = passage_at(launch, corners, foreseen);
    PartingAxes axes = parting_axes(own.from);
    word kept = splat_word(0u);
    LOOP for (uint rank = 0u; any_lane(queued > rank); rank++) {
        word partner = partner_at(launch, item, queued, splat_word(rank));
        Corners at = gather_corners(leaf_corners, partner);
        vec4 theirs = gather4(leaf_traits, partner);
        Passage other = passage_at(launch, at, foreseen);
        real gap =
            foreseen ? listed_gap(mine, theirs, splat(1.0f)) : least_gap(mine, theirs, splat(1.0f));
        word codes = candidate_codes(corners, at);
        if (!has_flag(LAUNCH_LAST)) {
            codes = unparted(codes, axes, own, other, gap);
        }
        /* Contact keeps momentum only if both leaves list a pair, so each heeds the other's axes.
         */
        if (foreseen && any_lane(codes != 0u)) {
            codes = mirrored(unparted(mirrored(codes), parting_axes(other.from), other, own, gap));
        }
        scatter_where(codes != 0u, partners, queue_place(launch, item, kept), partner);
        scatter_where(codes != 0u, partners, codes_place(launch, item, kept), codes);
        kept += bits_if(codes != 0u, 1u);
    }
    return kept;
}

#endif
