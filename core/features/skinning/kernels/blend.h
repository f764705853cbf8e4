/* Linear blend skinning: the weighted sum of four bones' matrices. */
#ifndef TRICOT_SKINNING_BLEND_H
#define TRICOT_SKINNING_BLEND_H

#include "core/lang/access.h"

/* The rows of an affine matrix; each `w` is a translation. */
typedef struct {
    vec4 x, y, z;
} Blend;

FUNCTION vec3 skinned_place(Blend blend, vec3 place) {
    return make3(dot3(xyz(blend.x), place) + blend.x.w, dot3(xyz(blend.y), place) + blend.y.w,
                 dot3(xyz(blend.z), place) + blend.z.w);
}

FUNCTION vec4 with_bone(vec4 sum, vec4 row, real weight) {
    return extended(plus_scaled(xyz(sum), xyz(row), weight), sum.w + row.w * weight);
}

FUNCTION vec4 blended_row(Launch launch, Corners at, vec4 weights, uint row) {
    vec4 sum = extended(zero3(), splat(0.0f));
    sum = with_bone(sum, gather4(bones, at.a * BONE_FIELDS + row), weights.x);
    sum = with_bone(sum, gather4(bones, at.b * BONE_FIELDS + row), weights.y);
    sum = with_bone(sum, gather4(bones, at.c * BONE_FIELDS + row), weights.z);
    return with_bone(sum, gather4(bones, at.d * BONE_FIELDS + row), weights.w);
}

FUNCTION Blend blended(Launch launch, Corners at, vec4 weights, uint first_row) {
    Blend blend;
    blend.x = blended_row(launch, at, weights, first_row);
    blend.y = blended_row(launch, at, weights, first_row + 1u);
    blend.z = blended_row(launch, at, weights, first_row + 2u);
    return blend;
}

#endif
