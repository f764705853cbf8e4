/* How much a member of a joint adds to another's normal. joints.c does the same on the host. */
#ifndef TRICOT_SEAM_NORMALS_KERNELS_JOINTS_H
#define TRICOT_SEAM_NORMALS_KERNELS_JOINTS_H

#include "core/features/seam_normals/constants.h"
#include "core/lang/access.h"

/* 1 up to the closed gap, and 0 from twice that. */
FUNCTION real closedness_of(vec3 span, real closed_gap) {
    return clamp01(2.0f - root(squared(span)) * reciprocal(closed_gap + TINY));
}

/* Negative if the other's front is this one's back. `cosine` is between their own normals. */
FUNCTION real facing_weight(word own, word other, real cosine) {
    mask edge_to_edge = (own >> 1u) == (other >> 1u);
    mask opposed = (edge_to_edge & (own != other)) | (negated(edge_to_edge) & (cosine < 0.0f));
    real side = choose(opposed, splat(-1.0f), splat(1.0f));
    return side * clamp01(choose(edge_to_edge, (side * cosine - FOLDED_COSINE) * FOLDED_FADE,
                                 (side * cosine - ABUTTING_COSINE) * ABUTTING_FADE));
}

#endif
