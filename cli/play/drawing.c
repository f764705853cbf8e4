/* Gives each corner of each triangle its colour and pattern. Positions are taken from the middle of
 * the subject before they are rounded, so a scene far from 0 is as sharp as any. */
#include "cli/play/drawing.h"

#include <stdlib.h>

static const Colour DYES[] = {{{0.85f, 0.3f, 0.25f}},
                              {{0.22f, 0.5f, 0.78f}},
                              {{0.95f, 0.7f, 0.25f}},
                              {{0.3f, 0.65f, 0.5f}},
                              {{0.6f, 0.42f, 0.75f}}};
static const Colour UNMEASURED = {{0.6f, 0.6f, 0.6f}};
static const Colour SOLID = {{0.8f, 0.8f, 0.82f}};
static const Colour GROUND = {{0.9f, 0.9f, 0.9f}};
static const Colour PIN = {{1, 1, 1}};
static const double CELLS_ACROSS = 10;  /* of a square cloth's chequer */
static const double GROUND_REACH = 3.5; /* in the subject's radii */
/* The sun is to the left of the camera, and high. */
static const double SUN_YAW = -0.75;
static const double SUN_PITCH = 0.8;

typedef struct Painter {
    Canvas *canvas;
    const Colouring *colouring;
    Point origin;
} Painter;

static void put_point(float to[3], Point point) {
    for (int axis = 0; axis < 3; axis++) {
        to[axis] = (float)point.at[axis];
    }
}

static void add_vertex(const Painter *painter, Layer layer, Vertex vertex, Point position,
                       Point normal) {
    put_point(vertex.position, difference(position, painter->origin));
    put_point(vertex.normal, normal);
    tc_buffer_append(&painter->canvas->layers[layer], &vertex, sizeof vertex);
}

/* The chequer's cells for each unit of a cloth's UVs, or 0 if it has none. */
static double pattern_scale(const Body *body) {
    double area = 0;
    for (size_t i = 0; body->uvs && i < body->triangle_count; i++) {
        const double *uv = body->uvs + 6 * i;
        area += fabs((uv[2] - uv[0]) * (uv[5] - uv[1]) - (uv[3] - uv[1]) * (uv[4] - uv[0])) / 2;
    }
    return area > 0 ? CELLS_ACROSS / sqrt(area) : 0;
}

static void add_triangle(const Painter *painter, const Body *body, uint32_t triangle, Colour colour,
                         double scale) {
    const uint32_t *at = corners_of(body, triangle);
    const Point first = vertex_of(body, at[0]);
    const Point face = normalised(cross(difference(vertex_of(body, at[1]), first),
                                        difference(vertex_of(body, at[2]), first)));
    for (size_t corner = 0; corner < 3; corner++) {
        Vertex vertex = {.colour = body->values
                                       ? colour_for(painter->colouring, body->values[at[corner]])
                                       : colour};
        for (size_t i = 0; scale > 0 && i < 2; i++) {
            vertex.pattern[i] = (float)(scale * body->uvs[6 * (size_t)triangle + 2 * corner + i]);
        }
        add_vertex(painter, LAYER_BODIES, vertex, vertex_of(body, at[corner]),
                   body->normals ? point_from(body->normals + 3 * (size_t)at[corner]) : face);
    }
}

static void add_body(const Painter *painter, const Body *body, size_t place) {
    const bool plain = painter->colouring->measure == MEASURE_NONE;
    const Colour dye = plain ? DYES[place % (sizeof DYES / sizeof *DYES)] : UNMEASURED;
    const double scale = plain ? pattern_scale(body) : 0;
    for (uint32_t triangle = 0; triangle < body->triangle_count; triangle++) {
        if (!is_torn(body, triangle)) {
            add_triangle(painter, body, triangle, body->cloth ? dye : SOLID, scale);
        }
    }
    for (uint32_t i = 0; i < body->pin_count; i++) {
        add_vertex(painter, LAYER_MARKS, (Vertex){.colour = PIN}, vertex_of(body, body->pins[i]),
                   (Point){{0, 1, 0}});
    }
}

/* A square under the subject. Its chequer is fixed to the plane, so that motion shows. */
static void add_plane(const Painter *painter, const Body *plane, const Camera *camera) {
    static const double corners[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    const Point normal = normalised(point_from(plane->normals));
    const Point offset = difference(painter->origin, vertex_of(plane, 0));
    const Point foot = add_scaled(painter->origin, normal, -dot(offset, normal));
    const double reach = GROUND_REACH * camera->subject.radius;
    const double cell = camera->reach / 10;
    Point sides[2];
    find_sides(normal, sides);
    for (int corner = 0; corner < 6; corner++) {
        Vertex vertex = {.colour = GROUND};
        Point position = foot;
        for (int i = 0; i < 2; i++) {
            const double along = reach * corners[corner][i];
            position = add_scaled(position, sides[i], along);
            vertex.pattern[i] = (float)(fmod(dot(offset, sides[i]) / cell, 2) + along / cell);
        }
        add_vertex(painter, LAYER_GROUND, vertex, position, normal);
    }
}

static Lens lens_from(Point eye, Axes axes) {
    Lens lens;
    put_point(lens.eye, eye);
    put_point(lens.axes[0], axes.right);
    put_point(lens.axes[1], axes.up);
    put_point(lens.axes[2], axes.ahead);
    return lens;
}

tricot_status draw_bodies(Canvas *canvas, const Bodies *bodies, const Colouring *colouring,
                          const Camera *camera, Drawing *drawing, tricot_error *error) {
    const Painter painter = {canvas, colouring, camera->subject.centre};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        canvas->layers[layer].bytes = 0;
    }
    for (size_t i = 0; i < bodies->count; i++) {
        if (bodies->items[i].is_plane) {
            add_plane(&painter, &bodies->items[i], camera);
        } else {
            add_body(&painter, &bodies->items[i], i);
        }
    }
    const Axes sun = turned_axes(camera->level, camera->yaw + SUN_YAW, SUN_PITCH);
    *drawing =
        (Drawing){.camera = lens_from(difference(eye_of(camera), painter.origin), axes_of(camera)),
                  .slope = (float)CAMERA_SLOPE,
                  .light = lens_from((Point){{0}}, sun),
                  .radius = (float)camera->subject.radius};
    bool failed = false;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        drawing->vertices[layer] = canvas->layers[layer].data;
        drawing->counts[layer] = canvas->layers[layer].bytes / sizeof(Vertex);
        failed |= canvas->layers[layer].failed;
    }
    return failed ? tc_error_no_memory(error) : TRICOT_OK;
}

void free_canvas(Canvas *canvas) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        free(canvas->layers[layer].data);
    }
}
