/* Joins rows of vertices by their shorter diagonals, and writes the mesh as JSON. */
#include "bench/scenes/strips.h"

#include "bench/scenes/random.h"

#include <math.h>
#include <stdlib.h>

#define UNITS_IN_METRE 1e5
#define MOST_JITTER 0.2 /* of an edge */

int tc_strips_vertex_count(const StripMesh *mesh) {
    return (int)(mesh->points.bytes / sizeof(Point));
}

Point tc_strips_point(const StripMesh *mesh, int vertex) {
    return mesh->points.failed ? (Point){0} : ((const Point *)mesh->points.data)[vertex];
}

double tc_strips_jitter(StripMesh *mesh) {
    return MOST_JITTER * (tc_mmix_next(&mesh->random) * 0x1p-31 - 1);
}

static long long in_units(double metres) {
    return llround(metres * UNITS_IN_METRE);
}

static double rounded(double metres) {
    return (double)in_units(metres) / UNITS_IN_METRE;
}

void tc_strips_add(StripMesh *mesh, VertexRow *row, Point point) {
    extend_row(row, tc_strips_vertex_count(mesh));
    point = (Point){rounded(point.x), rounded(point.y), rounded(point.z)};
    tc_buffer_append(&mesh->points, &point, sizeof point);
}

/* It is in whole units, so that a tie is a tie everywhere. */
static long long squared_distance(const StripMesh *mesh, int first, int second) {
    const Point a = tc_strips_point(mesh, first);
    const Point b = tc_strips_point(mesh, second);
    const long long span[] = {in_units(a.x - b.x), in_units(a.y - b.y), in_units(a.z - b.z)};
    return span[0] * span[0] + span[1] * span[1] + span[2] * span[2];
}

void tc_strips_join(StripMesh *mesh, const VertexRow *upper, const VertexRow *lower) {
    const int *above = upper->vertices;
    const int *below = lower->vertices;
    const int *last_above = above + upper->count - 1;
    const int *last_below = below + lower->count - 1;
    while (above < last_above || below < last_below) {
        const bool along_upper =
            below == last_below ||
            (above < last_above && squared_distance(mesh, above[1], below[0]) <
                                       squared_distance(mesh, above[0], below[1]));
        const int corners[] = {above[0], below[0], along_upper ? above[1] : below[1]};
        tc_buffer_append(&mesh->corners, corners, sizeof corners);
        above += along_upper;
        below += !along_upper;
    }
}

static json_t *list_vertices(const StripMesh *mesh, const int *vertex_of) {
    json_t *vertices = tc_list_of_nulls(tc_strips_vertex_count(mesh));
    for (int i = 0; i < tc_strips_vertex_count(mesh); i++) {
        const Point point = tc_strips_point(mesh, i);
        json_array_set_new(vertices, (size_t)vertex_of[i],
                           json_pack("[fff]", point.x, point.y, point.z));
    }
    return vertices;
}

static json_t *list_triangles(const StripMesh *mesh, const int *vertex_of) {
    const int count = (int)(mesh->corners.bytes / (3 * sizeof(int)));
    int *triangle_of = tc_shuffled(count);
    json_t *triangles = triangle_of ? tc_list_of_nulls(count) : NULL;
    const int *at = (const int *)mesh->corners.data;
    for (int i = 0; triangle_of && i < count; i++, at += 3) {
        json_array_set_new(
            triangles, (size_t)triangle_of[i],
            json_pack("[iii]", vertex_of[at[0]], vertex_of[at[1]], vertex_of[at[2]]));
    }
    free(triangle_of);
    return triangles;
}

static json_t *describe(const StripMesh *mesh, const int *vertex_of) {
    json_t *geometry = json_pack("{so so}", "vertices", list_vertices(mesh, vertex_of), "triangles",
                                 list_triangles(mesh, vertex_of));
    if (mesh->pinned == 0) {
        return json_pack("{so}", "mesh", geometry);
    }
    json_t *pins = tc_list_of_nulls(mesh->pinned);
    for (int i = 0; i < mesh->pinned; i++) {
        json_array_set_new(pins, (size_t)i, json_integer(vertex_of[i]));
    }
    return json_pack("{so s{so}}", "mesh", geometry, "pins", "indices", pins);
}

json_t *tc_strips_finish(StripMesh *mesh) {
    const bool whole = !mesh->points.failed && !mesh->corners.failed;
    int *vertex_of = whole ? tc_shuffled(tc_strips_vertex_count(mesh)) : NULL;
    json_t *object = vertex_of ? describe(mesh, vertex_of) : NULL;
    free(vertex_of);
    free(mesh->points.data);
    free(mesh->corners.data);
    return object;
}
