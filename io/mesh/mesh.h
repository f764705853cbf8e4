/* Triangle meshes on their way from a file to the solver. */
#ifndef TRICOT_IO_MESH_H
#define TRICOT_IO_MESH_H

#include "io/mesh/groups.h"

#include <stdbool.h>
#include <tricot/io.h>

enum {
    MAX_OBJ_MEBIBYTES = 1024,
    MAX_MESH_TRIANGLES = 3 * TRICOT_MAX_PARTICLES,
    MAX_CONCAVE_CORNERS = 10000 /* such a face takes quadratic time to triangulate */
};

/* It owns its arrays. Start it zeroed, and free it whether or not filling it succeeded. */
typedef struct IndexedMesh {
    double *positions;   /* 3 a vertex */
    uint32_t *triangles; /* 3 a triangle */
    float *uvs;          /* 6 a triangle, or NULL */
    uint32_t vertex_count;
    uint32_t triangle_count;
} IndexedMesh;

/* Allocates zeroed arrays for the counts that the mesh holds. */
bool tc_mesh_allocate(IndexedMesh *mesh, bool with_uvs);
void tc_mesh_free(IndexedMesh *mesh);

/* Gives the corners of the bounding box, and returns its longest side. */
double tc_mesh_bounds(const IndexedMesh *mesh, double low[3], double high[3]);

/* Reads decoded OBJ text, and changes it on the way. Warnings go to the options' log. Its
 * groups, objects, materials and colours go to `groups`, unless that is NULL. */
tricot_status tc_obj_parse(char *text, const char *path, const tricot_scene_options *options,
                           IndexedMesh *mesh, GroupList *groups, tricot_error *error);

/* Splits a polygon, which may be concave and need not be flat, into count - 2 triangles with its
 * winding. `triangles` gets places in `vertices`. Fails for lack of memory, or past the limit. */
tricot_status tc_triangulate(const double *positions, const uint32_t *vertices, uint32_t count,
                             uint32_t *triangles);

/* Joins each vertex to the first kept one within `distance`, and drops the triangles that this
 * collapses. `places` gets each vertex's index in `welded`. False if memory ran out. */
bool tc_mesh_weld(const IndexedMesh *mesh, double distance, IndexedMesh *welded, uint32_t *places);

static inline bool tc_weld_collapses(const uint32_t corners[3], const uint32_t *places) {
    const uint32_t a = places[corners[0]];
    const uint32_t b = places[corners[1]];
    const uint32_t c = places[corners[2]];
    return a == b || b == c || c == a;
}

#endif
