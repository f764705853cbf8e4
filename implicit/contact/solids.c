/* Makes each collider's simplices, and moves them. */
#include "implicit/contact/solids.h"

#include <stdlib.h>

/* m: where a face without an end is cut off, as the real-time solver cuts its edges. */
#define FURTHEST 100.0

typedef struct {
    Vector normal;
    double height;
} Plane;

static size_t plane_count(const tricot_collider_options *options) {
    return options->shape == TRICOT_SHAPE_CONVEX ? options->plane_count
           : options->shape == TRICOT_SHAPE_BOX  ? 6
                                                 : options->shape == TRICOT_SHAPE_PLANE;
}

static Plane plane_at(const tricot_collider_options *options, size_t index) {
    if (options->shape == TRICOT_SHAPE_CONVEX) {
        const Vector normal = vector_from(options->planes + 4 * index);
        return (Plane){unit(normal), options->planes[4 * index + 3] / norm(normal)};
    }
    return options->shape == TRICOT_SHAPE_BOX
               ? (Plane){diagonal(index % 2 ? -1 : 1).rows[index / 2],
                         options->half_extents[index / 2]}
               : (Plane){unit(vector_from(options->normal)), 0};
}

/* A triangle in the plane, anticlockwise from outside, round a circle about the foot of
 * `centre`. */
static void span_plane(Plane plane, Vector centre, double radius, Vector corners[3]) {
    const Vector guide = fabs(plane.normal.x) < 0.7 ? (Vector){1, 0, 0} : (Vector){0, 1, 0};
    const Vector u = unit(tangential(guide, plane.normal));
    const Vector v = cross(plane.normal, u);
    const Vector foot = add_scaled(tangential(centre, plane.normal), plane.normal, plane.height);
    corners[0] = add_scaled(foot, u, 2 * radius);
    corners[1] = add_scaled(add_scaled(foot, u, -radius), v, 2 * radius);
    corners[2] = add_scaled(add_scaled(foot, u, -radius), v, -2 * radius);
}

/* Sutherland and Hodgman's clipping. `polygon` has room for one corner more. */
static size_t clip(Vector *polygon, size_t count, Plane plane, Vector *scratch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Vector from = polygon[i];
        const Vector to = polygon[(i + 1) % count];
        const double above[2] = {dot(from, plane.normal) - plane.height,
                                 dot(to, plane.normal) - plane.height};
        if (above[0] <= 1e-12) {
            scratch[kept++] = from;
        }
        if (kept <= count && min_double(above[0], above[1]) < -1e-12 &&
            max_double(above[0], above[1]) > 1e-12) {
            scratch[kept++] = interpolate(from, to, above[0] / (above[0] - above[1]));
        }
    }
    for (size_t i = 0; i < kept; i++) {
        polygon[i] = scratch[i];
    }
    return kept;
}

/* Faces share the corners that they have in common. */
static uint32_t node_at(Solid *solid, Vector vertex) {
    const Vector *vertices = solid->vertices.data;
    uint32_t own = 0;
    while (own < LIST_COUNT(&solid->vertices, Vector) && distance(vertices[own], vertex) > 1e-9) {
        own++;
    }
    if (own == LIST_COUNT(&solid->vertices, Vector)) {
        LIST_ADD(&solid->vertices, vertex);
    }
    return solid->first_node + own;
}

static void add_triangle(Solid *solid, uint32_t a, uint32_t b, uint32_t c) {
    const Simplex triangle = {{a, b, c}, 3};
    if (a != b && b != c && c != a) {
        LIST_ADD(&solid->simplices[TRIANGLES], triangle);
    }
}

static void add_faces(Solid *solid, const tricot_collider_options *options) {
    const size_t planes = plane_count(options);
    Vector *polygon = calloc(planes + 4, 2 * sizeof *polygon);
    solid->vertices.failed |= !polygon;
    double reach = FURTHEST;
    for (size_t face = 0; face < planes; face++) {
        reach = max_double(reach, 4 * fabs(plane_at(options, face).height));
    }
    for (size_t face = 0; polygon && face < planes; face++) {
        size_t count = 3;
        span_plane(plane_at(options, face), (Vector){0, 0, 0}, reach, polygon);
        for (size_t other = 0; other < planes; other++) {
            count = other == face
                        ? count
                        : clip(polygon, count, plane_at(options, other), polygon + planes + 4);
        }
        for (size_t i = 2; i < count; i++) {
            const uint32_t hub = node_at(solid, polygon[0]);
            const uint32_t last = node_at(solid, polygon[i - 1]);
            add_triangle(solid, hub, last, node_at(solid, polygon[i]));
        }
    }
    free(polygon);
}

static void add_round_shape(Solid *solid, const tricot_collider_options *options) {
    const bool capsule = options->shape == TRICOT_SHAPE_CAPSULE;
    const Vector ends[2] = {capsule ? vector_from(options->start) : (Vector){0, 0, 0},
                            vector_from(options->end)};
    const Simplex axis = edge_simplex(solid->first_node, solid->first_node + 1);
    LIST_ADD(&solid->vertices, ends[0]);
    if (capsule) {
        LIST_ADD(&solid->vertices, ends[1]);
        LIST_ADD(&solid->simplices[EDGES], axis);
    }
}

bool tc_open_solid(Solid *solid, const tricot_model_collider *collider, uint32_t first_node) {
    const tricot_collider_options *options = collider->options;
    const bool mesh = options->shape == TRICOT_SHAPE_MESH;
    *solid = (Solid){.first_node = first_node, .pose.rotation.w = 1};
    for (size_t i = 0; mesh && i < options->triangle_count; i++) {
        const uint32_t *at = options->triangles + 3 * i;
        add_triangle(solid, first_node + at[0], first_node + at[1], first_node + at[2]);
    }
    if (plane_count(options) > 0) {
        add_faces(solid, options);
    } else if (!mesh) {
        add_round_shape(solid, options);
    }
    solid->node_count =
        mesh ? options->vertex_count : (uint32_t)LIST_COUNT(&solid->vertices, Vector);
    tc_list_edges(&solid->simplices[TRIANGLES], &solid->simplices[EDGES]);
    for (uint32_t i = 0; i < solid->node_count; i++) {
        const Simplex point = point_simplex(first_node + i);
        LIST_ADD(&solid->simplices[VERTICES], point);
    }
    return !solid->vertices.failed && !solid->simplices[VERTICES].failed &&
           !solid->simplices[EDGES].failed && !solid->simplices[TRIANGLES].failed;
}

void tc_close_solid(Solid *solid) {
    for (int i = 0; i < DIMENSIONS; i++) {
        free(solid->simplices[i].data);
    }
    free(solid->vertices.data);
}

double tc_node_radius(const tricot_model_collider *collider, uint32_t own_node) {
    const tricot_collider_options *options = collider->options;
    const bool round =
        options->shape == TRICOT_SHAPE_SPHERE || options->shape == TRICOT_SHAPE_CAPSULE;
    return !round ? 0 : own_node == 0 ? options->radius : options->end_radius;
}

static Rotation rotation_of(const double values[4]) {
    return (Rotation){vector_from(values), values[3]};
}

static Rotation composed(Rotation second, Rotation first) {
    return (Rotation){add(add_scaled(scale(first.axis, second.w), second.axis, first.w),
                          cross(second.axis, first.axis)),
                      second.w * first.w - dot(second.axis, first.axis)};
}

/* It turns at a steady rate, by the shorter way. */
static Pose pose_at(const tricot_model_collider *collider, double fraction) {
    const Rotation from = rotation_of(collider->rotations[0]);
    const Rotation turn = composed(rotation_of(collider->rotations[1]), inverse_of(from));
    const double half = fraction * copysign(atan2(norm(turn.axis), fabs(turn.w)), turn.w);
    return (Pose){interpolate(vector_from(collider->positions[0]),
                              vector_from(collider->positions[1]), fraction),
                  composed((Rotation){scale(unit(turn.axis), sin(half)), cos(half)}, from)};
}

static Vector into_frame(Pose pose, Vector point) {
    return rotate(inverse_of(pose.rotation), subtract(point, pose.position));
}

void tc_centre_solid(Solid *solid, const tricot_model_collider *collider, Vector centre,
                     double reach) {
    if (collider->options->shape == TRICOT_SHAPE_PLANE) {
        const Vector own = into_frame(pose_at(collider, 0), centre);
        span_plane(plane_at(collider->options, 0), own,
                   reach + 2 * distance(own, into_frame(pose_at(collider, 1), centre)),
                   solid->vertices.data);
    }
}

static Vector mesh_vertex(const float *vertices, size_t index) {
    return (Vector){vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]};
}

void tc_place_solid(Solid *solid, const tricot_model_collider *collider, double fraction,
                    Vector *x) {
    const Pose pose = pose_at(collider, fraction);
    const Vector *vertices = solid->vertices.data;
    solid->turn = composed(pose.rotation, inverse_of(solid->pose.rotation));
    solid->pose = pose;
    for (uint32_t i = 0; i < solid->node_count; i++) {
        const Vector own = vertices ? vertices[i]
                                    : interpolate(mesh_vertex(collider->vertices[0], i),
                                                  mesh_vertex(collider->vertices[1], i), fraction);
        x[solid->first_node + i] = add(pose.position, rotate(pose.rotation, own));
    }
}

bool tc_is_behind_planes(const tricot_model_collider *collider, Vector point) {
    const Vector own = into_frame(pose_at(collider, 0), point);
    bool behind = plane_count(collider->options) > 0;
    for (size_t i = 0; behind && i < plane_count(collider->options); i++) {
        const Plane plane = plane_at(collider->options, i);
        behind = dot(own, plane.normal) <= plane.height;
    }
    return behind;
}
