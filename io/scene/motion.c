/* Interpolates keyframes, and moves points rigidly. */
#include "io/scene/motion.h"

#include <math.h>
#include <string.h>

enum {
    HALVINGS = 48,
    SERIES_TERMS = 32
};

bool tc_scale_to_unit(double *values, size_t count) {
    double square = 0;
    for (size_t i = 0; i < count; i++) {
        square += values[i] * values[i];
    }
    for (size_t i = 0; i < count && square > 0; i++) {
        values[i] /= sqrt(square);
    }
    return square > 0;
}

const Keyframe *tc_track_locate(const Track *track, double time, double *fraction) {
    const double first = track->keyframes[0].time;
    if (track->repeats && time > first) {
        time = first + fmod(time - first, track->keyframes[track->count - 1].time - first);
    }
    size_t low = 0;
    size_t high = track->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (track->keyframes[middle].time <= time) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const Keyframe *from = &track->keyframes[low];
    *fraction = 0;
    if (high < track->count && time > from->time && from[1].ease != EASE_JUMP) {
        const double x = (time - from->time) / (from[1].time - from->time);
        *fraction = from[1].ease == EASE_SMOOTH ? x * x * (3 - 2 * x) : x;
    }
    return from;
}

void tc_track_vector(const Track *track, double time, double value[3]) {
    double fraction = 0;
    const Keyframe *from = tc_track_locate(track, time, &fraction);
    for (int axis = 0; axis < 3; axis++) {
        const double start = from->value[axis];
        value[axis] = fraction > 0 ? start + fraction * (from[1].value[axis] - start) : start;
    }
}

/* The normalised sum of two rotations lies exactly halfway between them, so halving the arc again
 * and again needs no trigonometry. */
void tc_blend_rotations(double value[4], const double to[4], double fraction) {
    double alignment = 0;
    bool turns = false;
    for (int i = 0; i < 4 && fraction > 0; i++) {
        alignment += value[i] * to[i];
        turns = turns || value[i] != to[i];
    }
    if (!turns) {
        return;
    }
    double end[4];
    for (int i = 0; i < 4; i++) {
        end[i] = alignment < 0 ? -to[i] : to[i];
    }
    for (int halving = 0; halving < HALVINGS; halving++) {
        double middle[4];
        for (int i = 0; i < 4; i++) {
            middle[i] = value[i] + end[i];
        }
        tc_scale_to_unit(middle, 4);
        const bool second_half = fraction >= 0.5;
        memcpy(second_half ? value : end, middle, sizeof middle);
        fraction = second_half ? 2 * fraction - 1 : 2 * fraction;
    }
}

void tc_track_rotation(const Track *track, double time, double value[4]) {
    double fraction = 0;
    const Keyframe *from = tc_track_locate(track, time, &fraction);
    memcpy(value, from->value, sizeof from->value);
    if (fraction > 0) {
        tc_blend_rotations(value, from[1].value, fraction);
    }
}

/* By their series. */
void tc_cosine_and_sine(double angle, double values[2]) {
    values[0] = values[1] = 0;
    double term = 1;
    for (int power = 0; power < SERIES_TERMS; power++) {
        values[power % 2] += power % 4 < 2 ? term : -term;
        term *= angle / (power + 1);
    }
}

/* A whole number of turns gives no rotation at all. */
static void turn_about(const double axis[3], double angle, double rotation[4]) {
    double half[2];
    tc_cosine_and_sine(fmod(angle, FULL_TURN) / 2, half);
    for (int i = 0; i < 3; i++) {
        rotation[i] = half[1] * axis[i];
    }
    rotation[3] = half[0];
}

bool tc_motion_moves(const Motion *motion) {
    return motion->offset.count > 0 || motion->rotation.count > 0 || motion->angle.count > 0 ||
           (motion->parent && tc_motion_moves(motion->parent));
}

static void cross(const double a[3], const double b[3], double result[3]) {
    result[0] = a[1] * b[2] - a[2] * b[1];
    result[1] = a[2] * b[0] - a[0] * b[2];
    result[2] = a[0] * b[1] - a[1] * b[0];
}

/* The rotation `first`, then `second`. */
static void compose(const double second[4], const double first[4], double result[4]) {
    cross(second, first, result);
    result[3] = second[3] * first[3];
    for (int axis = 0; axis < 3; axis++) {
        result[axis] += second[3] * first[axis] + first[3] * second[axis];
        result[3] -= second[axis] * first[axis];
    }
}

Pose tc_motion_pose(const Motion *motion, double time) {
    Pose pose = {.rotation = {0, 0, 0, 1}};
    if (motion->offset.count > 0) {
        tc_track_vector(&motion->offset, time, pose.offset);
    }
    if (motion->rotation.count > 0) {
        tc_track_rotation(&motion->rotation, time, pose.rotation);
    }
    if (motion->angle.count > 0) {
        double angle[3];
        double turn[4];
        const Pose unturned = pose;
        tc_track_vector(&motion->angle, time, angle);
        turn_about(motion->axis, angle[0], turn);
        compose(unturned.rotation, turn, pose.rotation);
    }
    return pose;
}

void tc_motion_carry(const Motion *motion, double time, double point[3], double rotation[4]) {
    for (; motion; motion = motion->parent) {
        const Pose pose = tc_motion_pose(motion, time);
        const double before[4] = {rotation[0], rotation[1], rotation[2], rotation[3]};
        tc_pose_point(&pose, motion->pivot, point, point);
        compose(pose.rotation, before, rotation);
    }
}

Affine tc_motion_matrix(const Motion *motion, double time) {
    static const double zero[3] = {0, 0, 0};
    Pose turn = {.rotation = {0, 0, 0, 1}};
    double columns[4][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    tc_motion_carry(motion, time, columns[3], turn.rotation);
    for (int axis = 0; axis < 3; axis++) {
        tc_pose_point(&turn, zero, columns[axis], columns[axis]);
    }
    Affine matrix;
    for (int i = 0; i < 12; i++) {
        matrix.rows[i / 4][i % 4] = columns[i % 4][i / 4];
    }
    return matrix;
}

bool tc_pose_equal(const Pose *a, const Pose *b) {
    bool equal = a->rotation[3] == b->rotation[3];
    for (int axis = 0; axis < 3; axis++) {
        equal =
            equal && a->offset[axis] == b->offset[axis] && a->rotation[axis] == b->rotation[axis];
    }
    return equal;
}

Pose tc_pose_between(const Pose *from, const Pose *to) {
    const double *turn = from->rotation;
    const double back[4] = {-turn[0], -turn[1], -turn[2], turn[3]};
    Pose change;
    compose(to->rotation, back, change.rotation);
    for (int axis = 0; axis < 3; axis++) {
        change.offset[axis] = to->offset[axis] - from->offset[axis];
    }
    return change;
}

void tc_pose_point(const Pose *pose, const double pivot[3], const double point[3],
                   double moved[3]) {
    const double arm[3] = {point[0] - pivot[0], point[1] - pivot[1], point[2] - pivot[2]};
    double once[3];
    double twice[3];
    cross(pose->rotation, arm, once);
    cross(pose->rotation, once, twice);
    for (int axis = 0; axis < 3; axis++) {
        const double swing = 2 * (pose->rotation[3] * once[axis] + twice[axis]);
        moved[axis] = point[axis] + swing + pose->offset[axis];
    }
}
