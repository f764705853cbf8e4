/* For each particle of a skinned cloth: its target and normal at the start and at the end of the
 * step, by linear blend skinning. */
#include "core/lang/access.h"

/* The rows of an affine matrix; each `w` is a translation. */
typedef struct {
    vec4 x, y, z;
} Blend;

FUNCTION vec3 skinned_place(Blend blend, vec3 place) {
    return make3(dot3(xyz(blend.x), place) + blend.x.w, dot3(xyz(blend.y), place) + blend.y.w,
                 dot3(xyz(blend.z), place) + blend.z.w);
}

/* Transforms by the matrix of cofactors, which keeps a normal perpendicular under scale and
 * shear. */
FUNCTION vec3 skinned_normal(Blend blend, vec3 normal) {
    vec3 x = xyz(blend.x);
    vec3 y = xyz(blend.y);
    vec3 z = xyz(blend.z);
    return direction_of(
        make3(dot3(cross3(y, z), normal), dot3(cross3(z, x), normal), dot3(cross3(x, y), normal)));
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

FUNCTION void skin_targets_kernel(Launch launch, uint item) {
    Corners at = load_corners(skin_bones, item);
    vec4 weights = load4(skin_weights, item);
    vec3 place = load3(bind_place, item);
    vec3 normal = load3(bind_normal, item);

    Blend blend = blended(launch, at, weights, BONE_FROM);
    store3(target_from, item, skinned_place(blend, place));
    store3(normal_from, item, skinned_normal(blend, normal));
    blend = blended(launch, at, weights, BONE_TO);
    store3(target_to, item, skinned_place(blend, place));
    store3(normal_to, item, skinned_normal(blend, normal));
}
