/* Builds a BVH over some cloths' starting shapes, and searches it for nearest points.
 *
 * A greedy descent of the BVH gives a first bound, and a full traversal then improves on it. */
#include "core/model/nearest_point.h"

#include "core/model/topology.h"

static void read_corners(const Cloth *cloth, uint32_t triangle, Vector corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = cloth_start(cloth, corners_of(cloth, triangle)[i]);
    }
}

static void list_leaves(const Cloth *cloth, uint32_t index, StartSurface *surface) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        Vector at[3];
        read_corners(cloth, triangle, at);
        if (triangle_is_used(cloth, triangle) && !tc_is_degenerate(at[0], at[1], at[2])) {
            surface->leaves[surface->count++] =
                (BvhLeaf){scale(add(add(at[0], at[1]), at[2]), 1.0 / 3), index, triangle};
        }
    }
}

static void fit_boxes(Cloth *const *cloths, StartSurface *surface) {
    for (uint32_t node = 0; node < surface->count; node++) {
        const BvhLeaf *leaf = &surface->leaves[node];
        Vector *at = surface->corners[node];
        read_corners(cloths[leaf->cloth], leaf->triangle, at);
        surface->boxes[node] = (Aabb){least_of(at[0], least_of(at[1], at[2])),
                                      greatest_of(at[0], greatest_of(at[1], at[2]))};
    }
    for (uint32_t node = surface->count; node < surface->bvh.nodes; node++) {
        Aabb box = surface->boxes[surface->bvh.children[node][0]];
        for (int i = 1; i < BVH_BRANCHES; i++) {
            box = aabb_union(box, surface->boxes[surface->bvh.children[node][i]]);
        }
        surface->boxes[node] = box;
    }
}

tricot_status tc_build_start_surface(Host *host, Cloth *const *cloths, uint32_t cloth_count,
                                     StartSurface *surface) {
    size_t triangles = 0;
    for (uint32_t i = 0; i < cloth_count; i++) {
        triangles += cloths[i]->triangle_count;
    }
    *surface = (StartSurface){.leaves = tc_allocate(host, triangles, sizeof(BvhLeaf))};
    TRY(allocated(surface->leaves));
    for (uint32_t i = 0; i < cloth_count; i++) {
        list_leaves(cloths[i], i, surface);
    }
    if (surface->count == 0) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "cloth %u starts without any area, so nothing can be bound to it",
                       cloths[0]->id);
    }
    TRY(tc_build_bvh(host, surface->leaves, surface->count, &surface->bvh));
    surface->corners = tc_allocate(host, surface->count, sizeof *surface->corners);
    surface->boxes = tc_allocate(host, surface->bvh.nodes, sizeof *surface->boxes);
    TRY(allocated(surface->corners && surface->boxes));
    fit_boxes(cloths, surface);
    return TRICOT_OK;
}

void tc_free_start_surface(Host *host, StartSurface *surface) {
    tc_free(host, surface->leaves);
    tc_free(host, surface->corners);
    tc_free(host, surface->boxes);
    tc_free_bvh(host, &surface->bvh);
}

static double outside(double value, double low, double high) {
    return value < low ? low - value : value > high ? value - high : 0;
}

static double squared_distance_to(const Aabb *box, Vector place) {
    const Vector gap = {outside(place.x, box->low.x, box->high.x),
                        outside(place.y, box->low.y, box->high.y),
                        outside(place.z, box->low.z, box->high.z)};
    return dot(gap, gap);
}

static void consider(NearestPoint *best, const StartSurface *surface, uint32_t leaf,
                     const double weights[3], Vector place) {
    Vector span = place;
    for (int i = 0; i < 3; i++) {
        span = subtract(span, scale(surface->corners[leaf][i], weights[i]));
    }
    if (dot(span, span) < best->squared_distance) {
        *best = (NearestPoint){
            &surface->leaves[leaf], {weights[0], weights[1], weights[2]}, dot(span, span)};
    }
}

/* The nearest point is the projection, or else on a side that the projection lies beyond. */
static void consider_triangle(NearestPoint *best, const StartSurface *surface, uint32_t leaf,
                              Vector place) {
    const Vector *at = surface->corners[leaf];
    const Vector normal = area_normal(at[0], at[1], at[2]);
    double projected[3];
    bool inside = true;
    for (int i = 0; i < 3; i++) {
        const Vector side = subtract(at[(i + 2) % 3], at[(i + 1) % 3]);
        const Vector arm = subtract(place, at[(i + 1) % 3]);
        projected[i] = dot(cross(side, arm), normal) / dot(normal, normal);
        if (projected[i] < 0) {
            double weights[3] = {0};
            weights[(i + 2) % 3] = fmin(fmax(dot(arm, side) / dot(side, side), 0), 1);
            weights[(i + 1) % 3] = 1 - weights[(i + 2) % 3];
            consider(best, surface, leaf, weights, place);
            inside = false;
        }
    }
    if (inside) {
        consider(best, surface, leaf, projected, place);
    }
}

static uint32_t nearest_child(const StartSurface *surface, uint32_t node, Vector place) {
    uint32_t nearest = surface->bvh.children[node][0];
    double least = INFINITY;
    for (int i = 0; i < BVH_BRANCHES; i++) {
        const uint32_t child = surface->bvh.children[node][i];
        const double squared = squared_distance_to(&surface->boxes[child], place);
        nearest = squared < least ? child : nearest;
        least = squared < least ? squared : least;
    }
    return nearest;
}

NearestPoint tc_nearest_point(const StartSurface *surface, Vector place) {
    NearestPoint best = {surface->leaves, {1, 0, 0}, INFINITY};
    uint32_t node = surface->bvh.nodes - 1;
    while (node >= surface->count) {
        node = nearest_child(surface, node, place);
    }
    consider_triangle(&best, surface, node, place);
    for (node = surface->bvh.nodes - 1; node != NO_INDEX;) {
        const bool nearer =
            squared_distance_to(&surface->boxes[node], place) < best.squared_distance;
        if (nearer && node < surface->count) {
            consider_triangle(&best, surface, node, place);
        }
        node = nearer && node >= surface->count ? surface->bvh.children[node][0]
                                                : surface->bvh.next[node];
    }
    return best;
}
