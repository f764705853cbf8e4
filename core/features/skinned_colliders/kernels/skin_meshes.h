/* For each vertex of a skinned collider: where it is as the step starts, and how far it goes. */
#include "core/features/skinning/kernels/blend.h"

FUNCTION void skin_meshes_kernel(Launch launch, uint item) {
    Corners at = load_corners(skin_bones, item);
    vec4 weights = load4(skin_weights, item);
    vec3 place = load3(bind_place, item);
    vec3 from = snapped3(skinned_place(blended(launch, at, weights, BONE_FROM), place));
    vec3 to = snapped3(skinned_place(blended(launch, at, weights, BONE_TO), place));
    word vertex = load_word(skinned_vertex, item);
    scatter3(mesh_start, vertex, from);
    scatter3(mesh_travel, vertex, minus(to, from));
}
