/* Works out normals and tangents as sums over the triangles round each vertex. */
#include "io/mesh/shading.h"

#include <math.h>
#include <string.h>

static void cross(const float a[3], const float b[3], float product[3]) {
    for (int axis = 0; axis < 3; axis++) {
        const int next = (axis + 1) % 3;
        const int last = (axis + 2) % 3;
        product[axis] = a[next] * b[last] - a[last] * b[next];
    }
}

static float squared_length(const float v[3]) {
    return v[0] * v[0] + v[1] * v[1] + v[2] * v[2];
}

/* A tangent's fourth value gathers the signed area of its triangles' UVs. */
static void add_triangle(const IndexedMesh *mesh, const UvSplit *split, size_t triangle,
                         float *normals, float *tangents) {
    const uint32_t *corners = split->triangles + 3 * triangle;
    const UvVertex *first = &split->vertices[corners[0]];
    float sides[2][3];
    float steps[2][2];
    for (int side = 0; side < 2; side++) {
        const UvVertex *end = &split->vertices[corners[side + 1]];
        for (size_t axis = 0; axis < 3; axis++) {
            sides[side][axis] = (float)(mesh->positions[3 * (size_t)end->source + axis] -
                                        mesh->positions[3 * (size_t)first->source + axis]);
        }
        steps[side][0] = end->uv[0] - first->uv[0];
        steps[side][1] = end->uv[1] - first->uv[1];
    }
    float area[3];
    cross(sides[0], sides[1], area);
    const float uv_area = steps[0][0] * steps[1][1] - steps[1][0] * steps[0][1];
    for (int corner = 0; corner < 3; corner++) {
        float *tangent = tangents + 4 * (size_t)corners[corner];
        for (size_t axis = 0; axis < 3; axis++) {
            normals[3 * (size_t)split->vertices[corners[corner]].source + axis] += area[axis];
            tangent[axis] += copysignf(1, uv_area) *
                             (sides[0][axis] * steps[1][1] - sides[1][axis] * steps[0][1]);
        }
        tangent[3] += uv_area;
    }
}

/* Where the triangles or their UVs give no direction, any will do. */
static void finish_vertex(float normal[3], float tangent[4]) {
    if (squared_length(normal) == 0) {
        normal[1] = 1;
    }
    float across[3];
    cross(normal, tangent, across);
    if (squared_length(across) <= 1e-6f * squared_length(normal) * squared_length(tangent)) {
        const bool along_x = fabsf(normal[0]) > fabsf(normal[1]);
        cross(normal, (const float[]){(float)!along_x, (float)along_x, 0}, tangent);
    }
    tangent[3] = tangent[3] < 0 ? -1 : 1;
}

void tc_shade_mesh(const IndexedMesh *mesh, const UvSplit *split, float *normals, float *tangents) {
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        add_triangle(mesh, split, triangle, normals, tangents);
    }
    for (size_t vertex = 0; vertex < split->vertex_count; vertex++) {
        memmove(normals + 3 * vertex, normals + 3 * (size_t)split->vertices[vertex].source,
                3 * sizeof *normals);
        finish_vertex(normals + 3 * vertex, tangents + 4 * vertex);
    }
}
