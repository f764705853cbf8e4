/* Builds an irregular triangle mesh from rows of vertices, with a strip of triangles between each
 * two. Vertices are rounded to 10 micrometres, so that every libm gives the same mesh. */
#ifndef TRICOT_BENCH_SCENES_STRIPS_H
#define TRICOT_BENCH_SCENES_STRIPS_H

#include "support/buffer.h"

#include <jansson.h>
#include <stdint.h>

enum {
    MOST_IN_ROW = 256
};

typedef struct Point {
    double x, y, z; /* m */
} Point;

/* It starts zeroed. */
typedef struct StripMesh {
    GrowingBuffer points;  /* a Point each */
    GrowingBuffer corners; /* three ints a triangle */
    uint64_t random;
    int pinned; /* so many of the first vertices */
} StripMesh;

/* Vertices from left to right, as seen from outside. A ring ends with its first vertex again. */
typedef struct VertexRow {
    int count;
    int vertices[MOST_IN_ROW];
} VertexRow;

int tc_strips_vertex_count(const StripMesh *mesh);
Point tc_strips_point(const StripMesh *mesh, int vertex);

/* A random share of an edge, by which to move a vertex off its even place. */
double tc_strips_jitter(StripMesh *mesh);

/* Adds a vertex to the mesh, and to the end of the row. */
void tc_strips_add(StripMesh *mesh, VertexRow *row, Point point);

static inline void extend_row(VertexRow *row, int vertex) {
    row->vertices[row->count++] = vertex;
}

/* Fills the strip between two rows. */
void tc_strips_join(StripMesh *mesh, const VertexRow *upper, const VertexRow *lower);

/* Frees the mesh, and gives a scene's object with its `mesh`, and its `pins` if it has any; or NULL
 * if memory ran out. Vertices and triangles are shuffled, since a user's come in no useful order.
 */
json_t *tc_strips_finish(StripMesh *mesh);

#endif
