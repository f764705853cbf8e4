/* Animations of a world, as binary glTF 2.0 files. They are part of tricot-io. docs/command.md says
 * what a file holds. */
#ifndef TRICOT_GLTF_H
#define TRICOT_GLTF_H

#include "io.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most bytes that the format allows in a file. */
#define TRICOT_GLTF_MAX_BYTES 4294967295U
/* What a particle's position and normal take in each frame, in memory and in the file. */
#define TRICOT_GLTF_PARTICLE_BYTES 24

/* The frames of one world, in memory. */
typedef struct tricot_gltf tricot_gltf;

TRICOT_API tricot_status tricot_gltf_create(tricot_gltf **gltf, tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_gltf_destroy(tricot_gltf *gltf);

/* Adds the world's cloths and colliders as they are now, which must be later than the last frame.
 * They may have torn, changed, come or gone. `scene` supplies the names and may be NULL. It waits
 * for the device. Any failure but a lack of memory leaves the animation as it was. */
TRICOT_API tricot_status tricot_gltf_add_frame(tricot_gltf *gltf, tricot_world *world,
                                               const tricot_scene *scene, tricot_error *error);

/* Writes the frames so far as a GLB file. A failure leaves an existing file as it was. */
TRICOT_API tricot_status tricot_gltf_write(const tricot_gltf *gltf, const char *path,
                                           tricot_error *error);

#ifdef __cplusplus
}
#endif

#endif
