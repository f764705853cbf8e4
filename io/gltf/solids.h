/* Triangle meshes of colliders, each in its own frame. */
#ifndef TRICOT_IO_GLTF_SOLIDS_H
#define TRICOT_IO_GLTF_SOLIDS_H

#include "io/gltf/take.h"

/* These give an empty take its vertices, normals and triangles. */

/* Any shape but a plane. A convex shape that is not closed is cut off some metres away. */
void tc_mesh_solid(Take *take, const tricot_collider_options *solid);

/* The part of y = 0, facing up, that lies under a box. */
void tc_mesh_rectangle(Take *take, const double low[3], const double high[3]);

/* Appends three values as floats. */
void tc_append_vector(GrowingBuffer *floats, const double vector[3]);

#endif
