/* Keyframed values and rigid motions. Only arithmetic and square roots are used, which round alike
 * on every platform. */
#ifndef TRICOT_IO_SCENE_MOTION_H
#define TRICOT_IO_SCENE_MOTION_H

#include "io/affine.h"

#include <stddef.h>
#include <stdint.h>

#define FULL_TURN (2 * 3.14159265358979323846)

/* How a value gets to a keyframe from the one before it. */
typedef enum Ease {
    EASE_LINEAR,
    EASE_SMOOTH,
    EASE_JUMP
} Ease;

typedef struct Keyframe {
    double time;
    double value[4]; /* a number, a vector or a unit quaternion */
    uint32_t ease;
} Keyframe;

/* Times rise strictly. The first value holds before them, and the last after. */
typedef struct Track {
    Keyframe *keyframes;
    size_t count; /* 0 for a value that is not animated */
    bool repeats; /* it starts over at the last keyframe, which is not the first */
} Track;

/* A turn about the pivot, by the angle and then by the rotation, and then an offset. */
typedef struct Motion {
    Track offset;
    Track rotation;
    Track angle;
    double axis[3]; /* of unit length */
    double pivot[3];
    bool has_pivot;              /* otherwise the pivot is the centre of what moves */
    const struct Motion *parent; /* which then carries the result; or NULL */
} Motion;

typedef struct Pose {
    double offset[3];
    double rotation[4];
} Pose;

/* In these three the track must not be empty. The first gives the latest keyframe at or before
 * `time`, and how far the value is on to the next. */
const Keyframe *tc_track_locate(const Track *track, double time, double *fraction);
void tc_track_vector(const Track *track, double time, double value[3]);
void tc_track_rotation(const Track *track, double time, double value[4]);

/* Turns `value` that fraction of the way to `to`, at an even rate and the shorter way round. */
void tc_blend_rotations(double value[4], const double to[4], double fraction);

/* Of an angle within half a turn of 0. */
void tc_cosine_and_sine(double angle, double values[2]);

bool tc_motion_moves(const Motion *motion);
/* Without its parents. */
Pose tc_motion_pose(const Motion *motion, double time);

/* Takes a point and a rotation through a motion and all its parents, about their `pivot`s. */
void tc_motion_carry(const Motion *motion, double time, double point[3], double rotation[4]);
/* The same, as a matrix. */
Affine tc_motion_matrix(const Motion *motion, double time);

bool tc_pose_equal(const Pose *a, const Pose *b);

/* The pose that leads from `from` to `to`, about a pivot that has moved with `from`. */
Pose tc_pose_between(const Pose *from, const Pose *to);

/* A pose that neither turns nor moves leaves every bit of the point as it is. */
void tc_pose_point(const Pose *pose, const double pivot[3], const double point[3], double moved[3]);

/* Scales 3 or 4 values to unit length. False if they have no length. */
bool tc_scale_to_unit(double *values, size_t count);

#endif
