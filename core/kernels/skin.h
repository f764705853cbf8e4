/* For each particle: its skinned target and normal at the start and at the end of the step. */
#include "core/kernels/common/access.h"
#include "core/physics/skin.h"

FUNCTION vec4 with_bone(vec4 sum, vec4 row, real weight) {
    return extended(plus_scaled(xyz(sum), xyz(row), weight), sum.w + row.w * weight);
}

FUNCTION vec4 blended_row(Launch launch, Corners at, vec4 weights, uint row) {
    vec4 sum = extended(zero3(), splat(0.0f));
    sum = with_bone(sum, gather4(bones, at.a * BONE_ROWS + row), weights.x);
    sum = with_bone(sum, gather4(bones, at.b * BONE_ROWS + row), weights.y);
    sum = with_bone(sum, gather4(bones, at.c * BONE_ROWS + row), weights.z);
    return with_bone(sum, gather4(bones, at.d * BONE_ROWS + row), weights.w);
}

FUNCTION Blend blended(Launch launch, Corners at, vec4 weights, uint first_row) {
    Blend blend;
    blend.x = blended_row(launch, at, weights, first_row);
    blend.y = blended_row(launch, at, weights, first_row + 1u);
    blend.z = blended_row(launch, at, weights, first_row + 2u);
    return blend;
}

FUNCTION void skin_kernel(Launch launch, uint item) {
    if (world_sleeps() || fetch(skin_limits, item).w == 0.0f) {
        return;
    }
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
