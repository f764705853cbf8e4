/* A camera that orbits a target, and keeps the cloth in view until the user takes over. */
#ifndef TRICOT_CLI_PLAY_CAMERA_H
#define TRICOT_CLI_PLAY_CAMERA_H

#include "cli/play/bodies.h"
#include "window/interface.h"

static const double CAMERA_SLOPE = 0.3; /* the tangent of half the vertical field of view */
static const double DEGREE = 0.017453292519943295;

/* Unit vectors. */
typedef struct Axes {
    Point right;
    Point up;
    Point ahead;
} Axes;

typedef struct Ball {
    Point centre;
    double radius;
} Ball;

typedef struct Shot {
    Point target;
    double distance;
} Shot;

typedef struct Camera {
    Axes level;   /* at no yaw and no pitch; `up` is against gravity */
    double yaw;   /* rad by which the eye has gone round to the right */
    double pitch; /* rad by which it has risen */
    Shot shot;
    Shot goal; /* to which it eases while it follows */
    bool follows;
    double reach; /* m from the cloth's anchor within which things are worth seeing */
    Point anchor; /* as of the last frame */
    Ball subject; /* round those things */
    Rectangle viewport;
} Camera;

/* Level axes, with `up` against gravity, or along Y if there is none. */
Axes level_axes(Point gravity);
Axes turned_axes(Axes level, double yaw, double pitch);

Axes axes_of(const Camera *camera);
Point eye_of(const Camera *camera);

/* How far ahead of the eye a point is. It has a pixel only if that is above 0. */
double depth_of(const Camera *camera, Point point);
Pixel project(const Camera *camera, Point point);
Point unproject(const Camera *camera, Pixel pixel, double depth);

/* These take over from the camera. `motion` is the pointer's. */
void orbit(Camera *camera, Pixel motion);
void pan(Camera *camera, Pixel motion);
void zoom(Camera *camera, Pixel towards, double notches);

/* Frames the cloth at once, and follows it from now on. */
void frame_subject(Camera *camera, const Bodies *bodies);
/* Call it in each frame, with the time since the last. */
void follow_subject(Camera *camera, const Bodies *bodies, double seconds);

#endif
