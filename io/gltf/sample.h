/* Reads one frame from a world. */
#ifndef TRICOT_IO_GLTF_SAMPLE_H
#define TRICOT_IO_GLTF_SAMPLE_H

#include "io/gltf/take.h"

/* Appends a take of that one frame for each cloth, and then for each collider that has a surface.
 * Free them whether or not it succeeds. */
tricot_status tc_sample_world(tricot_world *world, const tricot_scene *scene, uint32_t frame,
                              GrowingBuffer *takes, tricot_error *error);

#endif
