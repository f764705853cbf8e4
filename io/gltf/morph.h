/* Meshes with a morph target for each frame. */
#ifndef TRICOT_IO_GLTF_MORPH_H
#define TRICOT_IO_GLTF_MORPH_H

#include "io/gltf/glb.h"
#include "io/gltf/take.h"

/* The frames of a take that one mesh shows, from `first` to `last` inclusive. */
typedef struct Clip {
    const Take *take;
    uint32_t first;
    uint32_t last;
} Clip;

static inline uint32_t targets_in(Clip clip) {
    return shapes_in(clip.take) > 1 ? clip.last - clip.first : 0;
}

/* Whether any triangle is whole in its first frame. A mesh needs one. */
bool tc_clip_has_triangles(Clip clip);

/* Adds the mesh as it is in the first frame, with a target for each later one, and gives its index.
 */
int tc_add_morphing_mesh(Glb *glb, Clip clip, int material);

#endif
