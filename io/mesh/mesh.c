/* Allocates and measures indexed meshes. */
#include "io/mesh/mesh.h"

#include <stdlib.h>

bool tc_mesh_allocate(IndexedMesh *mesh, bool with_uvs) {
    const size_t triangles = mesh->triangle_count ? mesh->triangle_count : 1;
    mesh->positions = calloc(mesh->vertex_count, 3 * sizeof *mesh->positions);
    mesh->triangles = calloc(triangles, 3 * sizeof *mesh->triangles);
    mesh->uvs = with_uvs ? calloc(triangles, 6 * sizeof *mesh->uvs) : NULL;
    return mesh->positions && mesh->triangles && (mesh->uvs || !with_uvs);
}

void tc_mesh_free(IndexedMesh *mesh) {
    free(mesh->positions);
    free(mesh->triangles);
    free(mesh->uvs);
    *mesh = (IndexedMesh){0};
}

double tc_mesh_bounds(const IndexedMesh *mesh, double low[3], double high[3]) {
    double longest = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        low[axis] = high[axis] = mesh->positions[axis];
        for (size_t vertex = 1; vertex < mesh->vertex_count; vertex++) {
            low[axis] = fmin(low[axis], mesh->positions[3 * vertex + axis]);
            high[axis] = fmax(high[axis], mesh->positions[3 * vertex + axis]);
        }
        longest = fmax(longest, high[axis] - low[axis]);
    }
    return longest;
}
