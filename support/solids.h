/* Triangle meshes of colliders, each in its own frame. */
#ifndef TRICOT_SUPPORT_SOLIDS_H
#define TRICOT_SUPPORT_SOLIDS_H

#include "support/buffer.h"

/* Start it zeroed, and free its three buffers. */
typedef struct SolidMesh {
    uint32_t vertex_count;
    GrowingBuffer positions; /* float, 3 a vertex */
    GrowingBuffer normals;   /* likewise; empty for a mesh collider, which is shaded flat */
    GrowingBuffer triangles; /* uint32_t, 3 a triangle */
} SolidMesh;

/* Any shape but a plane. A convex shape that is not closed is cut off some metres away. */
void tc_mesh_solid(SolidMesh *mesh, const tricot_collider_options *solid);

/* The part of y = 0, facing up, that lies under a box. */
void tc_mesh_rectangle(SolidMesh *mesh, const double low[3], const double high[3]);

/* Appends three values as floats. */
void tc_append_vector(GrowingBuffer *floats, const double vector[3]);

#endif
