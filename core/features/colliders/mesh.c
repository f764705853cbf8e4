/* Builds a mesh collider's BVH, finds its rim, and follows its vertices. */
#include "core/features/colliders/mesh.h"

#include "core/features/colliders/constants.h"

#include <stdlib.h>
#include <string.h>

/* m from its own origin, past which a mesh gets another centre. */
#define FAR_MESH 4

Vector tc_collider_vertex(const ColliderMesh *mesh, uint32_t vertex, double portion) {
    const float *from = mesh->places + 3 * (size_t)vertex;
    const float *to = mesh->targets + 3 * (size_t)vertex;
    return subtract(
        interpolate((Vector){from[0], from[1], from[2]}, (Vector){to[0], to[1], to[2]}, portion),
        mesh->centre);
}

static uint64_t edge_opposite(const uint32_t *corners, int corner) {
    const uint64_t a = corners[(corner + 1) % 3];
    const uint64_t b = corners[(corner + 2) % 3];
    return a < b ? a << 32 | b : b << 32 | a;
}

static int compare_edges(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool stands_alone(const uint64_t *edges, size_t count, uint64_t edge) {
    const uint64_t *found = bsearch(&edge, edges, count, sizeof edge, compare_edges);
    return (found == edges || found[-1] != edge) &&
           (found == edges + count - 1 || found[1] != edge);
}

static void mark_rim(ColliderMesh *mesh, uint64_t *edges, bool *on_rim) {
    const size_t count = 3 * (size_t)mesh->triangle_count;
    for (size_t i = 0; i < count; i++) {
        edges[i] = edge_opposite(mesh->leaves[i / 3], (int)(i % 3));
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t i = 0; i < count; i++) {
        const uint64_t edge = edge_opposite(mesh->leaves[i / 3], (int)(i % 3));
        if (stands_alone(edges, count, edge)) {
            mesh->leaves[i / 3][3] |= RIM_EDGE << i % 3;
            on_rim[edge >> 32] = on_rim[(uint32_t)edge] = true;
        }
    }
    for (size_t i = 0; i < count; i++) {
        mesh->leaves[i / 3][3] |= on_rim[mesh->leaves[i / 3][i % 3]] ? RIM_CORNER << i % 3 : 0;
    }
}

/* The winding says which side is inside. `edges` is scratch. */
static void warn_of_winding(const Host *host, const ColliderMesh *mesh, uint32_t place,
                            uint64_t *edges) {
    size_t count = 0;
    double volume = 0;
    bool closed = true;
    const Vector centre = tc_collider_vertex(mesh, mesh->leaves[0][0], 0);
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t *at = mesh->leaves[leaf];
        Vector corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = subtract(tc_collider_vertex(mesh, at[i], 0), centre);
            edges[count] = (uint64_t)at[i] << 32 | at[(i + 1) % 3];
            count += at[0] != at[1] && at[1] != at[2] && at[2] != at[0];
        }
        volume += dot(corners[0], cross(corners[1], corners[2]));
        closed = closed && at[3] == 0;
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    uint32_t miswound = 0;
    for (size_t i = 1; i < count; i++) {
        miswound += edges[i] == edges[i - 1];
    }
    if (miswound > 0) {
        tc_warn(host,
                "colliders[%u]: the mesh has edges with mixed winding (%u): cloth may pass through "
                "there",
                place, miswound);
    } else if (closed && volume < 0) {
        tc_warn(host,
                "colliders[%u]: the mesh is inside out, so it keeps cloth in: wind its triangles "
                "anticlockwise from outside",
                place);
    }
}

static tricot_status inspect_edges(Host *host, ColliderMesh *mesh, uint32_t place) {
    uint64_t *edges = tc_allocate(host, mesh->triangle_count, 3 * sizeof *edges);
    bool *on_rim = tc_allocate(host, mesh->vertex_count, sizeof *on_rim);
    const tricot_status status = allocated(edges && on_rim);
    if (status == TRICOT_OK) {
        mark_rim(mesh, edges, on_rim);
        warn_of_winding(host, mesh, place, edges);
    }
    tc_free(host, edges);
    tc_free(host, on_rim);
    return status;
}

static tricot_status build_bvh(Host *host, ColliderMesh *mesh) {
    BvhLeaf *leaves = tc_allocate(host, mesh->triangle_count, sizeof *leaves);
    TRY(allocated(leaves));
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        leaves[t].triangle = t;
        for (size_t corner = 0; corner < 3; corner++) {
            const uint32_t vertex = mesh->triangles[3 * (size_t)t + corner];
            leaves[t].centre = add(leaves[t].centre, tc_collider_vertex(mesh, vertex, 0));
        }
    }
    const tricot_status status = tc_build_bvh(host, leaves, mesh->triangle_count, &mesh->bvh);
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        memcpy(mesh->leaves[leaf], mesh->triangles + 3 * (size_t)leaves[leaf].triangle,
               3 * sizeof(uint32_t));
    }
    tc_free(host, leaves);
    return status;
}

/* In float32, contact with a mesh is as coarse as its coordinates are large. */
static Vector choose_centre(const ColliderMesh *mesh) {
    const Vector zero = {0, 0, 0};
    Aabb box = {.low = tc_collider_vertex(mesh, mesh->triangles[0], 0)};
    box.high = box.low;
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        const Vector at = tc_collider_vertex(mesh, mesh->triangles[corner], 0);
        box = (Aabb){least_of(box.low, at), greatest_of(box.high, at)};
    }
    const Vector nearest = greatest_of(box.low, least_of(box.high, zero));
    const Vector middle = interpolate(box.low, box.high, 0.5);
    return norm(nearest) > FAR_MESH ? (Vector){round(middle.x), round(middle.y), round(middle.z)}
                                    : zero;
}

static tricot_status fill_mesh(Host *host, const tricot_collider_options *options, uint32_t place,
                               ColliderMesh *mesh) {
    const size_t vertices = mesh->vertex_count = options->vertex_count;
    const size_t triangles = mesh->triangle_count = options->triangle_count;
    mesh->triangles = tc_duplicate(host, options->triangles, triangles, 3 * sizeof(uint32_t));
    mesh->home = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->places = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->targets = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->leaves = tc_allocate(host, triangles, sizeof *mesh->leaves);
    TRY(allocated(mesh->triangles && mesh->home && mesh->places && mesh->targets && mesh->leaves));
    mesh->centre = choose_centre(mesh);
    TRY(build_bvh(host, mesh));
    TRY(inspect_edges(host, mesh, place));
    mesh->boxes = tc_allocate(host, mesh->bvh.nodes, sizeof *mesh->boxes);
    return allocated(mesh->boxes);
}

tricot_status tc_create_collider_mesh(Host *host, const tricot_collider_options *options,
                                      uint32_t place, ColliderMesh **mesh) {
    *mesh = tc_allocate(host, 1, sizeof **mesh);
    const tricot_status status =
        *mesh ? fill_mesh(host, options, place, *mesh) : TRICOT_ERROR_MEMORY;
    if (status != TRICOT_OK) {
        tc_destroy_collider_mesh(host, *mesh);
        *mesh = NULL;
    }
    return status;
}

void tc_destroy_collider_mesh(Host *host, ColliderMesh *mesh) {
    if (mesh) {
        tc_free(host, mesh->triangles);
        tc_free(host, mesh->home);
        tc_free(host, mesh->places);
        tc_free(host, mesh->targets);
        tc_free_bvh(host, &mesh->bvh);
        tc_free(host, mesh->leaves);
        tc_free(host, mesh->boxes);
        tc_free(host, mesh);
    }
}

void tc_place_mesh(ColliderMesh *mesh, const float *places, const float *targets) {
    mesh->moving = false;
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        const float place = places[i];
        const float target = targets[i];
        mesh->stale |= place != mesh->places[i] || target != mesh->targets[i];
        mesh->moving |= place != target;
        mesh->places[i] = place;
        mesh->targets[i] = target;
    }
}

static Aabb round_both(Aabb a, Aabb b) {
    return (Aabb){least_of(a.low, b.low), greatest_of(a.high, b.high)};
}

static Aabb round_path(const ColliderMesh *mesh, uint32_t vertex, double portion) {
    const Vector from = tc_collider_vertex(mesh, vertex, 0);
    const Vector to = tc_collider_vertex(mesh, vertex, portion);
    return (Aabb){least_of(from, to), greatest_of(from, to)};
}

void tc_refit_mesh(ColliderMesh *mesh, double portion) {
    mesh->reach = mesh->travel = 0;
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector from = tc_collider_vertex(mesh, vertex, 0);
        mesh->reach = fmax(mesh->reach, norm(add(from, mesh->centre)));
        mesh->travel =
            fmax(mesh->travel, distance(from, tc_collider_vertex(mesh, vertex, portion)));
    }
    mesh->reach += mesh->travel;
    Aabb *boxes = mesh->boxes;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t *at = mesh->leaves[leaf];
        boxes[leaf] = round_both(
            round_both(round_path(mesh, at[0], portion), round_path(mesh, at[1], portion)),
            round_path(mesh, at[2], portion));
    }
    for (uint32_t node = mesh->triangle_count; node < mesh->bvh.nodes; node++) {
        const uint32_t *below = mesh->bvh.children[node];
        boxes[node] = round_both(round_both(boxes[below[0]], boxes[below[1]]),
                                 round_both(boxes[below[2]], boxes[below[3]]));
    }
}

void tc_advance_mesh(ColliderMesh *mesh, double portion) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector now = add(tc_collider_vertex(mesh, vertex, portion), mesh->centre);
        float *place = mesh->places + 3 * (size_t)vertex;
        place[0] = (float)now.x;
        place[1] = (float)now.y;
        place[2] = (float)now.z;
    }
    tc_place_mesh(mesh, mesh->places, mesh->targets);
    mesh->stale = true;
}
