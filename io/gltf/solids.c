/* Tessellates colliders. A sphere's or a capsule's triangles do not depend on its size, so one that
 * grows stays in one take. */
#include "io/gltf/solids.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEGMENTS = 32, /* round a sphere or a capsule */
    RINGS = 8      /* from a pole to the rim of its cap */
};

static const double PI = 3.14159265358979323846;

typedef struct Point {
    double at[3];
} Point;

/* Solid where normal . x <= offset. The normal is of unit length. */
typedef struct HalfSpace {
    Point normal;
    double offset;
} HalfSpace;

static Point point_from(const double values[3]) {
    return (Point){{values[0], values[1], values[2]}};
}

static Point add_scaled(Point a, Point b, double scale) {
    return (Point){
        {a.at[0] + scale * b.at[0], a.at[1] + scale * b.at[1], a.at[2] + scale * b.at[2]}};
}

static Point scaled(Point a, double scale) {
    return add_scaled((Point){{0}}, a, scale);
}

static double dot(Point a, Point b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static Point cross(Point a, Point b) {
    return (Point){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                    a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

/* Completes a unit vector to a right-handed basis: sides[0], sides[1], axis. */
static void find_sides(Point axis, Point sides[2]) {
    const Point side =
        cross(axis, fabs(axis.at[2]) < 0.9 ? (Point){{0, 0, 1}} : (Point){{1, 0, 0}});
    sides[0] = scaled(side, 1 / sqrt(dot(side, side)));
    sides[1] = cross(axis, sides[0]);
}

void tc_append_vector(GrowingBuffer *floats, const double vector[3]) {
    const float rounded[3] = {(float)vector[0], (float)vector[1], (float)vector[2]};
    tc_buffer_append(floats, rounded, sizeof rounded);
}

static void add_vertex(Take *take, Point position, Point normal) {
    tc_append_vector(&take->positions, position.at);
    tc_append_vector(&take->normals, normal.at);
    take->vertex_count++;
}

static void add_triangle(Take *take, uint32_t a, uint32_t b, uint32_t c) {
    const uint32_t corners[3] = {a, b, c};
    tc_buffer_append(&take->triangles, corners, sizeof corners);
}

/* Faces share no vertices, so that their edges stay sharp. */
static void add_face(Take *take, const Point *corners, uint32_t count, Point normal) {
    const uint32_t first = take->vertex_count;
    for (uint32_t i = 0; count >= 3 && i < count; i++) {
        add_vertex(take, corners[i], normal);
        if (i >= 2) {
            add_triangle(take, first, first + i - 1, first + i);
        }
    }
}

static void add_ring(Take *take, Point centre, double radius, Point axis, double latitude) {
    Point sides[2];
    find_sides(axis, sides);
    for (int i = 0; i < SEGMENTS; i++) {
        const double longitude = 2 * PI * i / SEGMENTS;
        const Point out = add_scaled(scaled(sides[0], cos(longitude)), sides[1], sin(longitude));
        const Point normal = add_scaled(scaled(axis, sin(latitude)), out, cos(latitude));
        add_vertex(take, add_scaled(centre, normal, radius), normal);
    }
}

/* Two spheres, and the cone that touches both at the latitude `rim`. */
static void mesh_capsule(Take *take, Point start, Point end, double radius, double end_radius) {
    const Point span = add_scaled(end, start, -1);
    const double length = sqrt(dot(span, span));
    const Point axis = length > 0 ? scaled(span, 1 / length) : (Point){{0, 1, 0}};
    const double taper = radius - end_radius;
    const double rim = taper == 0 ? 0 : asin(taper / fmax(length, fabs(taper)));
    for (int ring = 0; ring <= RINGS; ring++) {
        add_ring(take, start, radius, axis, -PI / 2 + (rim + PI / 2) * ring / RINGS);
    }
    for (int ring = 0; ring <= RINGS; ring++) {
        add_ring(take, end, end_radius, axis, rim + (PI / 2 - rim) * ring / RINGS);
    }
    for (uint32_t a = 0; a + SEGMENTS < take->vertex_count; a++) {
        const uint32_t b = a - a % SEGMENTS + (a + 1) % SEGMENTS;
        add_triangle(take, a, b, b + SEGMENTS);
        add_triangle(take, a, b + SEGMENTS, a + SEGMENTS);
    }
}

/* Keeps the part of a polygon that is inside (Sutherland and Hodgman). A convex one gains at most
 * one corner; `room` guards against rounding. */
static uint32_t clip(const Point *polygon, uint32_t count, HalfSpace by, Point *kept, size_t room) {
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < count && kept_count + 2 <= room; i++) {
        const Point to = polygon[(i + 1) % count];
        const double before = dot(by.normal, polygon[i]) - by.offset;
        const double after = dot(by.normal, to) - by.offset;
        if (before <= 0) {
            kept[kept_count++] = polygon[i];
        }
        if ((before < 0 && after > 0) || (before > 0 && after < 0)) {
            const Point edge = add_scaled(to, polygon[i], -1);
            kept[kept_count++] = add_scaled(polygon[i], edge, before / (before - after));
        }
    }
    return kept_count;
}

static void make_square(HalfSpace on, double reach, Point corners[4]) {
    Point sides[2];
    find_sides(on.normal, sides);
    for (int i = 0; i < 4; i++) {
        const Point middle =
            add_scaled(scaled(on.normal, on.offset), sides[0], i == 1 || i == 2 ? reach : -reach);
        corners[i] = add_scaled(middle, sides[1], i >= 2 ? reach : -reach);
    }
}

/* A parallel plane that is no further in must not trim a face, or rounding would decide. */
static bool trims(HalfSpace other, HalfSpace face) {
    return dot(other.normal, face.normal) < 1 - 1e-12 || other.offset < face.offset;
}

/* Each face starts as a large square on its plane, and the other planes trim it. `scratch` has room
 * for two polygons of `room` corners. */
static void mesh_faces(Take *take, const HalfSpace *sides, size_t count, Point *scratch,
                       size_t room) {
    double reach = 4;
    for (size_t i = 0; i < count; i++) {
        reach = fmax(reach, 16 * fabs(sides[i].offset));
    }
    for (size_t face = 0; face < count; face++) {
        uint32_t corners = 4;
        make_square(sides[face], reach, scratch);
        for (size_t other = 0; other < count; other++) {
            if (trims(sides[other], sides[face])) {
                corners = clip(scratch, corners, sides[other], scratch + room, room);
                memcpy(scratch, scratch + room, corners * sizeof *scratch);
            }
        }
        add_face(take, scratch, corners, sides[face].normal);
    }
}

/* `planes` has nx, ny, nz and d of each. */
static void mesh_convex(Take *take, const double *planes, size_t count) {
    const size_t room = count + 8;
    HalfSpace *sides = calloc(count, sizeof *sides);
    Point *scratch = calloc(2 * room, sizeof *scratch);
    if (sides && scratch) {
        for (size_t i = 0; i < count; i++) {
            const Point normal = point_from(planes + 4 * i);
            const double length = sqrt(dot(normal, normal));
            sides[i] = (HalfSpace){scaled(normal, 1 / length), planes[4 * i + 3] / length};
        }
        mesh_faces(take, sides, count, scratch, room);
    } else {
        take->positions.failed = true;
    }
    free(sides);
    free(scratch);
}

static void mesh_box(Take *take, const double half_extents[3]) {
    double planes[6 * 4] = {0};
    for (size_t face = 0; face < 6; face++) {
        planes[4 * face + face / 2] = face % 2 ? -1 : 1;
        planes[4 * face + 3] = half_extents[face / 2];
    }
    mesh_convex(take, planes, 6);
}

/* Without normals a viewer shades it flat, which shows the faces that cloth meets. */
static void copy_mesh(Take *take, const tricot_collider_options *solid) {
    take->vertex_count = solid->vertex_count;
    tc_buffer_append(&take->positions, solid->vertices, 3 * sizeof(float) * solid->vertex_count);
    tc_buffer_append(&take->triangles, solid->triangles,
                     3 * sizeof(uint32_t) * solid->triangle_count);
}

void tc_mesh_solid(Take *take, const tricot_collider_options *solid) {
    if (solid->shape == TRICOT_SHAPE_SPHERE) {
        mesh_capsule(take, (Point){{0}}, (Point){{0}}, solid->radius, solid->radius);
    } else if (solid->shape == TRICOT_SHAPE_CAPSULE) {
        mesh_capsule(take, point_from(solid->start), point_from(solid->end), solid->radius,
                     solid->end_radius);
    } else if (solid->shape == TRICOT_SHAPE_BOX) {
        mesh_box(take, solid->half_extents);
    } else if (solid->shape == TRICOT_SHAPE_CONVEX) {
        mesh_convex(take, solid->planes, solid->plane_count);
    } else {
        copy_mesh(take, solid);
    }
}

void tc_mesh_rectangle(Take *take, const double low[3], const double high[3]) {
    const Point corners[4] = {{{low[0], 0, low[2]}},
                              {{low[0], 0, high[2]}},
                              {{high[0], 0, high[2]}},
                              {{high[0], 0, low[2]}}};
    add_face(take, corners, 4, (Point){{0, 1, 0}});
}
