/* Triangulates a polygon by clipping ears, in the coordinate plane that it faces most. */
#include "io/mesh/mesh.h"

#include <stdlib.h>

typedef struct Corner {
    double x;
    double y;
    uint32_t previous;
    uint32_t next;
    bool convex;
    bool ear;
} Corner;

/* Twice the signed area of the triangle: positive when it runs anticlockwise. */
static double turn(const Corner *a, const Corner *b, const Corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

/* Flattens the polygon so that it runs anticlockwise, by Newell's normal. */
static void project(const double *positions, const uint32_t *vertices, uint32_t count,
                    Corner *corners) {
    const double *base = positions + 3 * (size_t)vertices[0];
    double normal[3] = {0, 0, 0};
    for (uint32_t i = 1; i + 1 < count; i++) {
        const double *a = positions + 3 * (size_t)vertices[i];
        const double *b = positions + 3 * (size_t)vertices[i + 1];
        for (int axis = 0; axis < 3; axis++) {
            const int u = (axis + 1) % 3;
            const int v = (axis + 2) % 3;
            normal[axis] +=
                (a[u] - base[u]) * (b[v] - base[v]) - (a[v] - base[v]) * (b[u] - base[u]);
        }
    }
    int facing = fabs(normal[1]) > fabs(normal[0]) ? 1 : 0;
    facing = fabs(normal[2]) > fabs(normal[facing]) ? 2 : facing;
    const double mirror = normal[facing] < 0 ? -1 : 1;
    for (uint32_t i = 0; i < count; i++) {
        const double *point = positions + 3 * (size_t)vertices[i];
        corners[i] = (Corner){.x = point[(facing + 1) % 3],
                              .y = mirror * point[(facing + 2) % 3],
                              .previous = (i + count - 1) % count,
                              .next = (i + 1) % count};
    }
}

/* A corner that is straight but for rounding is not convex: clipping it would leave a sliver. */
static double straightness_margin(const Corner *a, const Corner *c) {
    return 1e-9 * ((c->x - a->x) * (c->x - a->x) + (c->y - a->y) * (c->y - a->y));
}

static bool is_convex(const Corner *corners, const Corner *tip) {
    const Corner *a = &corners[tip->previous];
    const Corner *c = &corners[tip->next];
    return turn(a, tip, c) > straightness_margin(a, c);
}

static bool same_point(const Corner *a, const Corner *b) {
    return a->x == b->x && a->y == b->y;
}

/* A corner that coincides with one of the ear's own, as on a bridge edge between a hole and the
 * outline, does not block the ear. */
static bool is_ear(const Corner *corners, const Corner *tip) {
    const Corner *a = &corners[tip->previous];
    const Corner *c = &corners[tip->next];
    if (!tip->convex) {
        return false;
    }
    const double margin = straightness_margin(a, c);
    for (const Corner *other = &corners[c->next]; other != a; other = &corners[other->next]) {
        if (!other->convex && turn(a, tip, other) >= 0 && turn(tip, c, other) >= 0 &&
            turn(c, a, other) >= -margin && !same_point(other, a) && !same_point(other, tip) &&
            !same_point(other, c)) {
            return false;
        }
    }
    return true;
}

/* A polygon that crosses itself or has no area may have no ear; then `start` is clipped anyway. */
static uint32_t find_ear(const Corner *corners, uint32_t start) {
    uint32_t at = start;
    while (!corners[at].ear && (at = corners[at].next) != start) {
    }
    return at;
}

static void clip_ears(Corner *corners, uint32_t count, bool all_convex, uint32_t *triangles) {
    for (uint32_t i = 0; i < count; i++) {
        corners[i].ear = all_convex || is_ear(corners, &corners[i]);
    }
    uint32_t tip = 1;
    for (uint32_t left = count; left >= 3; left--) {
        tip = left > 3 ? find_ear(corners, tip) : tip;
        Corner *before = &corners[corners[tip].previous];
        Corner *after = &corners[corners[tip].next];
        *triangles++ = after->previous = corners[tip].previous;
        *triangles++ = tip;
        *triangles++ = tip = before->next = corners[tip].next;
        if (!all_convex && left > 3) {
            before->convex = is_convex(corners, before);
            after->convex = is_convex(corners, after);
            before->ear = is_ear(corners, before);
            after->ear = is_ear(corners, after);
        }
    }
}

tricot_status tc_triangulate(const double *positions, const uint32_t *vertices, uint32_t count,
                             uint32_t *triangles) {
    Corner *corners = calloc(count, sizeof *corners);
    if (!corners) {
        return TRICOT_ERROR_MEMORY;
    }
    project(positions, vertices, count, corners);
    bool all_convex = true;
    for (uint32_t i = 0; i < count; i++) {
        corners[i].convex = is_convex(corners, &corners[i]);
        all_convex = all_convex && corners[i].convex;
    }
    const bool allowed = all_convex || count <= MAX_CONCAVE_CORNERS;
    if (allowed) {
        clip_ears(corners, count, all_convex, triangles);
    }
    free(corners);
    return allowed ? TRICOT_OK : TRICOT_ERROR_LIMIT;
}
