/* Tessellates colliders. A sphere's or a capsule's triangles do not depend on its size, so one that
 * grows keeps its topology. */
#include "support/solids.h"

#include "support/point.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEGMENTS = 32, /* round a sphere or a capsule */
    RINGS = 8      /* from a pole to the rim of its cap */
};

static const double PI = 3.14159265358979323846;

/* Solid where normal . x <= offset. The normal is of unit length. */
typedef struct HalfSpace {
    Point normal;
    double offset;
} HalfSpace;

void tc_append_vector(GrowingBuffer *floats, const double vector[3]) {
    const float rounded[3] = {(float)vector[0], (float)vector[1], (float)vector[2]};
    tc_buffer_append(floats, rounded, sizeof rounded);
}

static void add_vertex(SolidMesh *mesh, Point position, Point normal) {
    tc_append_vector(&mesh->positions, position.at);
    tc_append_vector(&mesh->normals, normal.at);
    mesh->vertex_count++;
}

static void add_triangle(SolidMesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    const uint32_t corners[3] = {a, b, c};
    tc_buffer_append(&mesh->triangles, corners, sizeof corners);
}

/* Faces share no vertices, so that their edges stay sharp. */
static void add_face(SolidMesh *mesh, const Point *corners, uint32_t count, Point normal) {
    const uint32_t first = mesh->vertex_count;
    for (uint32_t i = 0; count >= 3 && i < count; i++) {
        add_vertex(mesh, corners[i], normal);
        if (i >= 2) {
            add_triangle(mesh, first, first + i - 1, first + i);
        }
    }
}

static void add_ring(SolidMesh *mesh, Point centre, double radius, Point axis, double latitude) {
    Point sides[2];
    find_sides(axis, sides);
    for (int i = 0; i < SEGMENTS; i++) {
        const double longitude = 2 * PI * i / SEGMENTS;
        const Point out = add_scaled(scaled(sides[0], cos(longitude)), sides[1], sin(longitude));
        const Point normal = add_scaled(scaled(axis, sin(latitude)), out, cos(latitude));
        add_vertex(mesh, add_scaled(centre, normal, radius), normal);
    }
}

/* Two spheres, and the cone that touches both at the latitude `rim`. */
static void mesh_capsule(SolidMesh *mesh, Point start, Point end, double radius,
                         double end_radius) {
    const Point span = difference(end, start);
    const double length = length_of(span);
    const Point axis = length > 0 ? scaled(span, 1 / length) : (Point){{0, 1, 0}};
    const double taper = radius - end_radius;
    const double rim = taper == 0 ? 0 : asin(taper / fmax(length, fabs(taper)));
    for (int ring = 0; ring <= RINGS; ring++) {
        add_ring(mesh, start, radius, axis, -PI / 2 + (rim + PI / 2) * ring / RINGS);
    }
    for (int ring = 0; ring <= RINGS; ring++) {
        add_ring(mesh, end, end_radius, axis, rim + (PI / 2 - rim) * ring / RINGS);
    }
    for (uint32_t a = 0; a + SEGMENTS < mesh->vertex_count; a++) {
        const uint32_t b = a - a % SEGMENTS + (a + 1) % SEGMENTS;
        add_triangle(mesh, a, b, b + SEGMENTS);
        add_triangle(mesh, a, b + SEGMENTS, a + SEGMENTS);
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
            const Point edge = difference(to, polygon[i]);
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
static void mesh_faces(SolidMesh *mesh, const HalfSpace *sides, size_t count, Point *scratch,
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
        add_face(mesh, scratch, corners, sides[face].normal);
    }
}

/* `planes` has nx, ny, nz and d of each. */
static void mesh_convex(SolidMesh *mesh, const double *planes, size_t count) {
    const size_t room = count + 8;
    HalfSpace *sides = calloc(count, sizeof *sides);
    Point *scratch = calloc(2 * room, sizeof *scratch);
    if (sides && scratch) {
        for (size_t i = 0; i < count; i++) {
            const Point normal = point_from(planes + 4 * i);
            const double length = length_of(normal);
            sides[i] = (HalfSpace){scaled(normal, 1 / length), planes[4 * i + 3] / length};
        }
        mesh_faces(mesh, sides, count, scratch, room);
    } else {
        mesh->positions.failed = true;
    }
    free(sides);
    free(scratch);
}

static void mesh_box(SolidMesh *mesh, const double half_extents[3]) {
    double planes[6 * 4] = {0};
    for (size_t face = 0; face < 6; face++) {
        planes[4 * face + face / 2] = face % 2 ? -1 : 1;
        planes[4 * face + 3] = half_extents[face / 2];
    }
    mesh_convex(mesh, planes, 6);
}

/* Flat shading shows the faces that cloth meets. */
static void copy_mesh(SolidMesh *mesh, const tricot_collider_options *solid) {
    mesh->vertex_count = solid->vertex_count;
    tc_buffer_append(&mesh->positions, solid->vertices, 3 * sizeof(float) * solid->vertex_count);
    tc_buffer_append(&mesh->triangles, solid->triangles,
                     3 * sizeof(uint32_t) * solid->triangle_count);
}

void tc_mesh_solid(SolidMesh *mesh, const tricot_collider_options *solid) {
    if (solid->shape == TRICOT_SHAPE_SPHERE) {
        mesh_capsule(mesh, (Point){{0}}, (Point){{0}}, solid->radius, solid->radius);
    } else if (solid->shape == TRICOT_SHAPE_CAPSULE) {
        mesh_capsule(mesh, point_from(solid->start), point_from(solid->end), solid->radius,
                     solid->end_radius);
    } else if (solid->shape == TRICOT_SHAPE_BOX) {
        mesh_box(mesh, solid->half_extents);
    } else if (solid->shape == TRICOT_SHAPE_CONVEX) {
        mesh_convex(mesh, solid->planes, solid->plane_count);
    } else {
        copy_mesh(mesh, solid);
    }
}

void tc_mesh_rectangle(SolidMesh *mesh, const double low[3], const double high[3]) {
    const Point corners[4] = {{{low[0], 0, low[2]}},
                              {{low[0], 0, high[2]}},
                              {{high[0], 0, high[2]}},
                              {{high[0], 0, low[2]}}};
    add_face(mesh, corners, 4, (Point){{0, 1, 0}});
}
