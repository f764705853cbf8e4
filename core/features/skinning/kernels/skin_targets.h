/* For each particle of a skinned cloth: its target and normal at the start and at the end of the
 * step, by linear blend skinning. */
#include "core/features/skinning/kernels/blend.h"

/* Transforms by the matrix of cofactors, which keeps a normal perpendicular under scale and shear.
 * Under a mirror that matrix turns it inside out, which the sign of the determinant undoes. */
FUNCTION vec3 skinned_normal(Blend blend, vec3 normal) {
    vec3 x = xyz(blend.x);
    vec3 y = xyz(blend.y);
    vec3 z = xyz(blend.z);
    vec3 turned =
        make3(dot3(cross3(y, z), normal), dot3(cross3(z, x), normal), dot3(cross3(x, y), normal));
    return direction_of(
        scaled(turned, choose(dot3(x, cross3(y, z)) < 0.0f, splat(-1.0f), splat(1.0f))));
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
