/* Finds the edges of an intersection of half-spaces, by clipping the line where each two planes
 * meet against all the others. */
#include "core/features/colliders/hull.h"

#include "core/features/colliders/edges.h"

/* m: where an edge without an end is cut off. Float32 resolves 0.01 mm there. */
#define FURTHEST 100.0
/* m: a line that leaves a plane by less still lies in it. */
#define TOUCHING 1e-9

typedef struct {
    const Plane *planes;
    size_t plane_count;
    double furthest;
    float (*vertices)[3]; /* four for each edge: its ends, then its wings; NULL to count them */
    uint32_t edges;
    bool open;
} Hull;

/* The part of a line that lies in the solid: empty unless `low` is below `high`. */
typedef struct {
    double low, high;
} Interval;

static Interval clipped(const Hull *hull, Vector point, Vector direction) {
    Interval inside = {-hull->furthest, hull->furthest};
    for (size_t i = 0; i < hull->plane_count && inside.low < inside.high; i++) {
        const double room = hull->planes[i].height - dot(hull->planes[i].normal, point);
        const double slope = dot(hull->planes[i].normal, direction);
        if (fabs(slope) < 1e-12) {
            inside.high = room < -TOUCHING * (1 + norm(point)) ? inside.low : inside.high;
        } else if (slope > 0) {
            inside.high = fmin(inside.high, room / slope);
        } else {
            inside.low = fmax(inside.low, room / slope);
        }
    }
    return inside;
}

/* The far side of a face, straight across from the middle of one of its edges. */
static Vector wing_of(const Hull *hull, Vector middle, Vector inwards) {
    return add(middle, scale(inwards, fmax(clipped(hull, middle, inwards).high, 0)));
}

static void add_edge(Hull *hull, Plane a, Plane b) {
    const Vector across = cross(a.normal, b.normal);
    if (norm(across) < 1e-3) {
        return;
    }
    const Vector along = unit(across);
    const Vector in_a = cross(a.normal, along);
    const Vector in_b = cross(along, b.normal);
    const Vector point =
        scale(add(scale(in_b, a.height), scale(in_a, b.height)), -1 / norm(across));
    const Interval edge = clipped(hull, point, along);
    if (edge.high - edge.low < 1e-6) {
        return;
    }
    hull->open |= edge.low == -hull->furthest || edge.high == hull->furthest;
    const Vector middle = add(point, scale(along, (edge.low + edge.high) / 2));
    const Vector corners[4] = {add(point, scale(along, edge.low)),
                               add(point, scale(along, edge.high)), wing_of(hull, middle, in_a),
                               wing_of(hull, middle, in_b)};
    for (int i = 0; hull->vertices && i < 4; i++) {
        float *vertex = hull->vertices[4 * (size_t)hull->edges + i];
        vertex[0] = (float)corners[i].x;
        vertex[1] = (float)corners[i].y;
        vertex[2] = (float)corners[i].z;
    }
    hull->edges++;
}

static void find_edges(Hull *hull) {
    hull->edges = 0;
    for (size_t a = 0; a < hull->plane_count; a++) {
        for (size_t b = a + 1; b < hull->plane_count; b++) {
            add_edge(hull, hull->planes[a], hull->planes[b]);
        }
    }
}

static tricot_status mesh_of_edges(Host *host, const tricot_collider_options *solid, Hull *hull,
                                   ColliderMesh **mesh) {
    static const uint32_t corners[6] = {0, 1, 2, 1, 0, 3};
    hull->vertices = tc_allocate(host, hull->edges, 4 * sizeof *hull->vertices);
    uint32_t *triangles = tc_allocate(host, hull->edges, sizeof corners);
    tricot_status status = allocated(hull->vertices && triangles);
    if (status == TRICOT_OK) {
        find_edges(hull);
        for (uint32_t i = 0; i < 6 * hull->edges; i++) {
            triangles[i] = i / 6 * 4 + corners[i % 6];
        }
        tricot_collider_options options = *solid;
        options.vertices = hull->vertices[0];
        options.triangles = triangles;
        options.vertex_count = 4 * hull->edges;
        options.triangle_count = 2 * hull->edges;
        status = tc_create_collider_mesh(host, &options, mesh);
    }
    tc_free(host, hull->vertices);
    tc_free(host, triangles);
    return status;
}

Plane tc_plane_at(const tricot_collider_options *options, size_t index) {
    if (options->shape == TRICOT_SHAPE_BOX) {
        double normal[3] = {0};
        normal[index / 2] = index % 2 ? -1 : 1;
        return (Plane){vector_from(normal), options->half_extents[index / 2]};
    }
    const Vector normal = vector_from(options->planes + 4 * index);
    return (Plane){unit(normal), options->planes[4 * index + 3] / norm(normal)};
}

tricot_status tc_create_hull(Host *host, const tricot_collider_options *options,
                             ColliderMesh **hull) {
    *hull = NULL;
    Hull found = {.plane_count = tc_plane_count(options), .furthest = FURTHEST};
    Plane *planes = tc_allocate(host, found.plane_count, sizeof *planes);
    TRY(allocated(planes));
    for (size_t i = 0; i < found.plane_count; i++) {
        planes[i] = tc_plane_at(options, i);
        found.furthest = fmax(found.furthest, 2 * fabs(planes[i].height));
    }
    found.planes = planes;
    find_edges(&found);
    tricot_status status = found.edges > 0 ? mesh_of_edges(host, options, &found, hull) : TRICOT_OK;
    tc_free(host, planes);
    if (status == TRICOT_OK && *hull) {
        status = tc_inspect_edges(host, options, 0, *hull);
        (*hull)->open = found.open;
    }
    return status;
}
