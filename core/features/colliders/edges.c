/* Finds the rim and the ridges of a collider's mesh, and checks its winding.
 *
 * A ridge is an edge that cloth can be drawn over: a convex one, any bent one of a shell, or one of
 * the rim. Its wings are the third corners of the triangles on either side. */
#include "core/features/colliders/edges.h"

#include "core/features/colliders/constants.h"
#include "core/lang/constants.h"

#include <stdlib.h>

/* About the angle in radians from which an edge is sharp, however wide its triangles are. */
#define SHARP_BEND 0.25

/* The edge opposite a corner of a leaf. */
typedef struct {
    uint64_t ends; /* the lower vertex, then the higher */
    uint32_t leaf;
    uint32_t corner;
} HalfEdge;

static uint32_t vertex_at(const ColliderMesh *mesh, const HalfEdge *edge, uint32_t after) {
    return mesh->leaves[edge->leaf][(edge->corner + after) % 3];
}

static Vector corner_at(const ColliderMesh *mesh, const HalfEdge *edge, uint32_t after) {
    return tc_collider_vertex(mesh, vertex_at(mesh, edge, after), 0);
}

static Vector doubled_area(const ColliderMesh *mesh, const HalfEdge *edge) {
    const Vector wing = corner_at(mesh, edge, 0);
    return area_normal(wing, corner_at(mesh, edge, 1), corner_at(mesh, edge, 2));
}

static int compare_edges(const void *left, const void *right) {
    const HalfEdge *a = left;
    const HalfEdge *b = right;
    const int order = (a->ends > b->ends) - (a->ends < b->ends);
    return order != 0 ? order : (a->leaf > b->leaf) - (a->leaf < b->leaf);
}

/* Leaves out the triangles that repeat a corner. */
static size_t list_edges(const ColliderMesh *mesh, HalfEdge *edges) {
    size_t count = 0;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t *at = mesh->leaves[leaf];
        for (uint32_t i = 0; i < 3 && at[0] != at[1] && at[1] != at[2] && at[2] != at[0]; i++) {
            const uint64_t a = at[(i + 1) % 3];
            const uint64_t b = at[(i + 2) % 3];
            edges[count++] = (HalfEdge){a < b ? a << 32 | b : b << 32 | a, leaf, i};
        }
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    return count;
}

static bool wound_alike(const ColliderMesh *mesh, const HalfEdge *a, const HalfEdge *b) {
    return vertex_at(mesh, a, 1) != vertex_at(mesh, b, 1);
}

/* The radius of curvature across an edge, or ENDLESS if it is no ridge. */
static double radius_across(const ColliderMesh *mesh, const HalfEdge *a, const HalfEdge *b,
                            bool shell) {
    const Vector own = doubled_area(mesh, a);
    const Vector other = scale(doubled_area(mesh, b), wound_alike(mesh, a, b) ? 1 : -1);
    const bool convex = dot(own, subtract(corner_at(mesh, b, 0), corner_at(mesh, a, 0))) < 0;
    const double bend = distance(unit(own), unit(other));
    const double length = distance(corner_at(mesh, a, 1), corner_at(mesh, a, 2));
    if (!(convex || shell) || bend < 1e-3 || norm(own) == 0 || norm(other) == 0) {
        return ENDLESS;
    }
    return bend > SHARP_BEND ? 0 : (norm(own) + norm(other)) / (2 * length * bend);
}

static void add_ridge(ColliderMesh *mesh, const HalfEdge *edge, uint32_t wing, double radius) {
    if (radius < ENDLESS) {
        mesh->wings[edge->leaf][edge->corner] = wing;
        mesh->sharpness[edge->leaf] = fmin(mesh->sharpness[edge->leaf], radius);
    }
}

/* Returns how many edges have mixed winding. The rim of a hull is no edge of the solid. */
static uint32_t mark_edges(ColliderMesh *mesh, const tricot_collider_options *options,
                           const HalfEdge *edges, size_t count, bool *on_rim) {
    uint32_t miswound = 0;
    for (const HalfEdge *edge = edges, *next = edges; edge < edges + count; edge = next) {
        for (next = edge + 1; next < edges + count && next->ends == edge->ends; next++) {
            const double radius = radius_across(mesh, next, edge, options->two_sided);
            add_ridge(mesh, next, vertex_at(mesh, edge, 0),
                      options->swept && radius < ENDLESS ? 0 : radius);
            miswound += !wound_alike(mesh, next - 1, next);
        }
        if (next == edge + 1 && options->shape == TRICOT_SHAPE_MESH) {
            mesh->leaves[edge->leaf][3] |= RIM_EDGE << edge->corner;
            on_rim[vertex_at(mesh, edge, 1)] = on_rim[vertex_at(mesh, edge, 2)] = true;
            add_ridge(mesh, edge, vertex_at(mesh, edge, 0), 0);
            mesh->open = true;
        }
    }
    return miswound;
}

static double signed_volume(const ColliderMesh *mesh) {
    const Vector apex = tc_collider_vertex(mesh, mesh->leaves[0][0], 0);
    double volume = 0;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const HalfEdge edge = {.leaf = leaf};
        volume += dot(subtract(corner_at(mesh, &edge, 0), apex), doubled_area(mesh, &edge));
    }
    return volume / 6;
}

/* The winding says which side is inside. */
static void warn_of_winding(const Host *host, const ColliderMesh *mesh, uint32_t place,
                            uint32_t miswound) {
    if (miswound > 0) {
        tc_warn(host,
                "colliders[%u]: the mesh has edges with mixed winding (%u): cloth may pass through "
                "there",
                place, miswound);
    } else if (!mesh->open && signed_volume(mesh) < 0) {
        tc_warn(host,
                "colliders[%u]: the mesh is inside out, so it keeps cloth in: wind its triangles "
                "anticlockwise from outside",
                place);
    }
}

static void finish_nodes(ColliderMesh *mesh, const bool *on_rim) {
    for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
        mesh->leaves[i / 3][3] |= on_rim[mesh->leaves[i / 3][i % 3]] ? RIM_CORNER << i % 3 : 0;
    }
    for (uint32_t node = mesh->triangle_count; node < mesh->bvh.nodes; node++) {
        for (int i = 0; i < BVH_BRANCHES; i++) {
            mesh->sharpness[node] =
                fmin(mesh->sharpness[node], mesh->sharpness[mesh->bvh.children[node][i]]);
        }
    }
}

tricot_status tc_inspect_edges(Host *host, const tricot_collider_options *options, uint32_t place,
                               ColliderMesh *mesh) {
    HalfEdge *edges = tc_allocate(host, mesh->triangle_count, 3 * sizeof *edges);
    bool *on_rim = tc_allocate(host, mesh->vertex_count, sizeof *on_rim);
    const tricot_status status = allocated(edges && on_rim);
    if (status == TRICOT_OK) {
        for (uint32_t node = 0; node < mesh->bvh.nodes; node++) {
            mesh->sharpness[node] = ENDLESS;
        }
        for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
            mesh->wings[i / 3][i % 3] = NO_INDEX;
        }
        const uint32_t miswound = mark_edges(mesh, options, edges, list_edges(mesh, edges), on_rim);
        finish_nodes(mesh, on_rim);
        if (options->shape == TRICOT_SHAPE_MESH && !options->two_sided) {
            warn_of_winding(host, mesh, place, miswound);
        }
    }
    tc_free(host, edges);
    tc_free(host, on_rim);
    return status;
}
