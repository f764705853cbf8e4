/* Tests triangles and particles against the pointer, on the screen. */
#include "cli/play/pointing.h"

static const double NEAR_ENOUGH = 12; /* of the window's units, from a particle */
static const double PIN_HEAD = 0.03;  /* of its depth: a pin this far behind a surface shows */

/* Twice the signed area of a triangle. */
static double area_of(Pixel a, Pixel b, Pixel c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* False for a triangle that is torn, or not wholly ahead of the eye. */
static bool project_triangle(const Camera *camera, const Body *body, uint32_t triangle,
                             Pixel pixels[3], double depths[3]) {
    bool seen = !is_torn(body, triangle);
    for (int i = 0; i < 3 && seen; i++) {
        const Point corner = vertex_of(body, corners_of(body, triangle)[i]);
        pixels[i] = project(camera, corner);
        depths[i] = depth_of(camera, corner);
        seen = depths[i] > 0;
    }
    return seen;
}

/* Gives the barycentric weights of a pixel, and whether it is in the triangle. */
static bool weigh(const Pixel corners[3], Pixel pixel, double weights[3]) {
    const double whole = area_of(corners[0], corners[1], corners[2]);
    bool inside = whole != 0;
    for (int i = 0; i < 3 && inside; i++) {
        weights[i] = area_of(pixel, corners[(i + 1) % 3], corners[(i + 2) % 3]) / whole;
        inside = weights[i] >= 0;
    }
    return inside;
}

static void meet_surface(const Camera *camera, const Body *body, Pixel pointer, Spot *spot,
                         double *nearest) {
    for (uint32_t triangle = 0; triangle < body->triangle_count; triangle++) {
        Pixel pixels[3];
        double depths[3];
        double w[3];
        if (!project_triangle(camera, body, triangle, pixels, depths) ||
            !weigh(pixels, pointer, w)) {
            continue;
        }
        const double depth = 1 / (w[0] / depths[0] + w[1] / depths[1] + w[2] / depths[2]);
        if (depth < *nearest) {
            const int corner = w[0] >= fmax(w[1], w[2]) ? 0 : w[1] >= w[2] ? 1 : 2;
            *nearest = depth;
            *spot = (Spot){body, corners_of(body, triangle)[corner], false,
                           unproject(camera, pointer, depth)};
        }
    }
}

/* Takes the pin, or else any particle, that is nearest to the pointer and no deeper than that. */
static void snap(const Camera *camera, const Bodies *bodies, Pixel pointer, bool to_pins,
                 double deepest, Spot *spot) {
    double least = NEAR_ENOUGH;
    for (const Body *body = bodies->items; body < bodies->items + bodies->cloth_count; body++) {
        for (uint32_t i = 0; i < (to_pins ? body->pin_count : body->vertex_count); i++) {
            const uint32_t particle = to_pins ? body->pins[i] : i;
            const Pixel pixel = project(camera, vertex_of(body, particle));
            const double depth = depth_of(camera, vertex_of(body, particle));
            const double miss = hypot(pixel.x - pointer.x, pixel.y - pointer.y);
            if (miss < least && depth > 0 && depth <= deepest) {
                least = miss;
                *spot = (Spot){.body = body, .particle = particle};
            }
        }
    }
}

Spot find_spot(const Camera *camera, const Bodies *bodies, Pixel pointer) {
    Spot spot = {0};
    double depth = INFINITY;
    for (uint32_t i = 0; i < bodies->count; i++) {
        meet_surface(camera, &bodies->items[i], pointer, &spot, &depth);
    }
    if (!spot.body) {
        snap(camera, bodies, pointer, false, INFINITY, &spot);
    }
    snap(camera, bodies, pointer, true, (1 + PIN_HEAD) * depth, &spot);
    if (spot.body && spot.body->cloth) {
        spot.point = vertex_of(spot.body, spot.particle);
        for (uint32_t i = 0; i < spot.body->pin_count; i++) {
            spot.pinned |= spot.body->pins[i] == spot.particle;
        }
    }
    return spot;
}

static bool segments_meet(Pixel a, Pixel b, Pixel c, Pixel d) {
    return (area_of(a, b, c) < 0) != (area_of(a, b, d) < 0) &&
           (area_of(c, d, a) < 0) != (area_of(c, d, b) < 0);
}

uint32_t find_stroke(const Camera *camera, const Body *body, Pixel from, Pixel to,
                     uint32_t *triangles) {
    uint32_t count = 0;
    for (uint32_t triangle = 0; triangle < body->triangle_count; triangle++) {
        Pixel at[3];
        double depths[3];
        double weights[3];
        if (project_triangle(camera, body, triangle, at, depths) &&
            (weigh(at, to, weights) || segments_meet(from, to, at[0], at[1]) ||
             segments_meet(from, to, at[1], at[2]) || segments_meet(from, to, at[2], at[0]))) {
            triangles[count++] = triangle;
        }
    }
    return count;
}
