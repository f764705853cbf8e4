/* Projection, the user's moves, and framing.
 *
 * What is worth seeing is whatever lies within reach of the cloth's anchor: the middle of its pins,
 * or of all of it if it has none. So the camera goes with a sheet that falls, but not after a scrap
 * that is torn off, or a ball that flies away. */
#include "cli/play/camera.h"

static const double TURN_RATE = 0.008;   /* rad for each of the window's units */
static const double STEEPEST = 1.55;     /* rad of pitch */
static const double ZOOM_RATE = 0.12;    /* the logarithm of the zoom by one notch */
static const double REACH = 3.2;         /* in radii of the cloth as it starts */
static const double TIGHT_MARGIN = 1.2;  /* of the distance at which the subject fills the view */
static const double LOOSE_MARGIN = 1.35; /* likewise, when it must allow for motion */
static const double EASING_TIME = 0.25;  /* s */

Axes level_axes(Point gravity) {
    const Point up =
        dot(gravity, gravity) > 0 ? normalised(scaled(gravity, -1)) : (Point){{0, 1, 0}};
    Point sides[2];
    find_sides(up, sides);
    return (Axes){sides[0], up, sides[1]};
}

Axes turned_axes(Axes level, double yaw, double pitch) {
    const Point ahead = add_scaled(scaled(level.ahead, cos(yaw)), level.right, -sin(yaw));
    return (Axes){add_scaled(scaled(level.right, cos(yaw)), level.ahead, sin(yaw)),
                  add_scaled(scaled(level.up, cos(pitch)), ahead, sin(pitch)),
                  add_scaled(scaled(ahead, cos(pitch)), level.up, -sin(pitch))};
}

Axes axes_of(const Camera *camera) {
    return turned_axes(camera->level, camera->yaw, camera->pitch);
}

Point eye_of(const Camera *camera) {
    return add_scaled(camera->shot.target, axes_of(camera).ahead, -camera->shot.distance);
}

static Pixel middle_of(const Rectangle *viewport) {
    return (Pixel){viewport->corner.x + viewport->size.x / 2,
                   viewport->corner.y + viewport->size.y / 2};
}

/* The metres in one of the window's units, at a depth. */
static double unit_at(const Camera *camera, double depth) {
    return 2 * CAMERA_SLOPE * depth / camera->viewport.size.y;
}

double depth_of(const Camera *camera, Point point) {
    return dot(difference(point, camera->shot.target), axes_of(camera).ahead) +
           camera->shot.distance;
}

Pixel project(const Camera *camera, Point point) {
    const Axes axes = axes_of(camera);
    const Point offset = difference(point, camera->shot.target);
    const double unit = unit_at(camera, dot(offset, axes.ahead) + camera->shot.distance);
    const Pixel middle = middle_of(&camera->viewport);
    return (Pixel){middle.x + dot(offset, axes.right) / unit,
                   middle.y - dot(offset, axes.up) / unit};
}

Point unproject(const Camera *camera, Pixel pixel, double depth) {
    const Axes axes = axes_of(camera);
    const Pixel middle = middle_of(&camera->viewport);
    const double unit = unit_at(camera, depth);
    const Point ahead = add_scaled(eye_of(camera), axes.ahead, depth);
    return add_scaled(add_scaled(ahead, axes.right, (pixel.x - middle.x) * unit), axes.up,
                      (middle.y - pixel.y) * unit);
}

void orbit(Camera *camera, Pixel motion) {
    camera->yaw -= TURN_RATE * motion.x;
    camera->pitch = fmin(fmax(camera->pitch + TURN_RATE * motion.y, -STEEPEST), STEEPEST);
    camera->follows = false;
}

void pan(Camera *camera, Pixel motion) {
    const Pixel middle = middle_of(&camera->viewport);
    camera->shot.target =
        unproject(camera, (Pixel){middle.x - motion.x, middle.y - motion.y}, camera->shot.distance);
    camera->follows = false;
}

void zoom(Camera *camera, Pixel towards, double notches) {
    Shot *shot = &camera->shot;
    const Point fixed = unproject(camera, towards, shot->distance);
    const double distance = fmin(
        fmax(shot->distance * exp(-ZOOM_RATE * notches), camera->reach / 50), 30 * camera->reach);
    *shot = (Shot){add_scaled(fixed, difference(shot->target, fixed), distance / shot->distance),
                   distance};
    camera->follows = false;
}

static Point anchor_of(const Bodies *bodies) {
    Point sums[2] = {{{0}}, {{0}}}; /* of the particles, and of the pins */
    double counts[2] = {0, 0};
    for (const Body *body = bodies->items; body < bodies->items + bodies->cloth_count; body++) {
        for (uint32_t i = 0; i < body->vertex_count; i++) {
            sums[0] = add_scaled(sums[0], vertex_of(body, i), 1);
        }
        for (uint32_t i = 0; i < body->pin_count; i++) {
            sums[1] = add_scaled(sums[1], vertex_of(body, body->pins[i]), 1);
        }
        counts[0] += body->vertex_count;
        counts[1] += body->pin_count;
    }
    const int which = counts[1] > 0;
    return scaled(sums[which], 1 / fmax(counts[which], 1));
}

/* Bounds in the camera's axes, from the anchor. The frustum's sides lean, so each has its own
 * bounds too: of x + z slope, and so on. */
typedef struct Extent {
    Point low;
    Point high;
    double sides[2][2]; /* across and up; on the negative side and on the positive */
} Extent;

static void include(Extent *extent, Point seen, const double slopes[2]) {
    for (int axis = 0; axis < 3; axis++) {
        extent->low.at[axis] = fmin(extent->low.at[axis], seen.at[axis]);
        extent->high.at[axis] = fmax(extent->high.at[axis], seen.at[axis]);
    }
    for (int axis = 0; axis < 2; axis++) {
        double *sides = extent->sides[axis];
        sides[0] = fmax(sides[0], -seen.at[axis] - slopes[axis] * seen.at[2]);
        sides[1] = fmax(sides[1], seen.at[axis] - slopes[axis] * seen.at[2]);
    }
}

static Point seen_in(Axes axes, Point offset) {
    return (Point){{dot(offset, axes.right), dot(offset, axes.up), dot(offset, axes.ahead)}};
}

static Extent measure(const Camera *camera, const Body *bodies, uint32_t count, Point anchor,
                      const double slopes[2]) {
    const Axes axes = axes_of(camera);
    Extent extent = {0};
    for (const Body *body = bodies; body < bodies + count; body++) {
        for (size_t i = 0; i < 3 * (size_t)body->triangle_count; i++) {
            const Point offset = difference(vertex_of(body, body->triangles[i]), anchor);
            if (!is_torn(body, (uint32_t)(i / 3)) && length_of(offset) <= camera->reach) {
                include(&extent, seen_in(axes, offset), slopes);
            }
        }
    }
    return extent;
}

/* The least distance from a target, in the extent's terms, at which all of it is in view. */
static double distance_to_fit(const Extent *extent, Point target, const double slopes[2]) {
    double distance = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double widest = fmax(extent->sides[axis][0] + target.at[axis],
                                   extent->sides[axis][1] - target.at[axis]);
        distance = fmax(distance, widest / slopes[axis] + target.at[2]);
    }
    return distance;
}

/* Updates the subject. Gives the shot that it just fills, and whether the goal shows all of it. */
static Shot survey(Camera *camera, const Bodies *bodies, bool *in_view) {
    const Pixel size = camera->viewport.size;
    const double slopes[2] = {CAMERA_SLOPE * size.x / size.y, CAMERA_SLOPE};
    const Point anchor = anchor_of(bodies);
    if (camera->reach == 0) {
        camera->reach = INFINITY;
        const Extent cloth = measure(camera, bodies->items, bodies->cloth_count, anchor, slopes);
        camera->reach = fmax(REACH * length_of(difference(cloth.high, cloth.low)) / 2, 1e-6);
    }
    const Extent extent = measure(camera, bodies->items, bodies->count, anchor, slopes);
    const Axes axes = axes_of(camera);
    const Point middle = scaled(add_scaled(extent.low, extent.high, 1), 0.5);
    const Point centre =
        add_scaled(add_scaled(add_scaled(anchor, axes.right, middle.at[0]), axes.up, middle.at[1]),
                   axes.ahead, middle.at[2]);
    const double radius = fmax(length_of(difference(extent.high, middle)), camera->reach / 20);
    camera->subject = (Ball){centre, radius};
    camera->anchor = anchor;
    const Point aim = seen_in(axes, difference(camera->goal.target, anchor));
    *in_view = distance_to_fit(&extent, aim, slopes) <= camera->goal.distance;
    return (Shot){centre, fmax(distance_to_fit(&extent, middle, slopes), 1.1 * radius)};
}

void frame_subject(Camera *camera, const Bodies *bodies) {
    bool in_view = false;
    const Shot best = survey(camera, bodies, &in_view);
    camera->shot = camera->goal = (Shot){best.target, TIGHT_MARGIN * best.distance};
    camera->follows = true;
}

void follow_subject(Camera *camera, const Bodies *bodies, double seconds) {
    const Point was = camera->anchor;
    bool in_view = false;
    const Shot best = survey(camera, bodies, &in_view);
    if (!camera->follows) {
        return;
    }
    if (!in_view || camera->goal.distance > 2 * best.distance) {
        camera->goal = (Shot){best.target, LOOSE_MARGIN * best.distance};
    }
    Shot *shot = &camera->shot;
    /* Easing alone would lag far behind cloth that falls fast, or is reset. */
    const Point travel = difference(camera->anchor, was);
    if (length_of(travel) * EASING_TIME > seconds * camera->subject.radius / 2) {
        shot->target = add_scaled(shot->target, travel, 1);
        camera->goal.target = best.target;
    }
    const double part = 1 - exp(-seconds / EASING_TIME);
    shot->target = add_scaled(shot->target, difference(camera->goal.target, shot->target), part);
    shot->distance += part * (camera->goal.distance - shot->distance);
}
