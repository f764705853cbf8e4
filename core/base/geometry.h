/* Float64 vectors, rotations and elementary functions for set-up on the host.
 *
 * Only + - * / and sqrt are used, which IEEE 754 fixes; libm's other functions differ between
 * platforms, and so would every hash. */
#ifndef TRICOT_CORE_BASE_GEOMETRY_H
#define TRICOT_CORE_BASE_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846

typedef struct {
    double x, y, z;
} Vector;

typedef struct {
    Vector axis; /* times the sine of half the angle */
    double w;
} Rotation;

typedef struct {
    Vector position;
    Rotation rotation;
} Pose;

/* Unlike fmin and fmax, these are inlined. Both return `b` when either is NaN. */
static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline Vector vector_from(const double values[3]) {
    return (Vector){values[0], values[1], values[2]};
}

static inline void vector_to(Vector v, double values[3]) {
    values[0] = v.x;
    values[1] = v.y;
    values[2] = v.z;
}

static inline bool same_vector(Vector a, Vector b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline Vector add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector subtract(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector scale(Vector a, double s) {
    return (Vector){a.x * s, a.y * s, a.z * s};
}

static inline Vector least_of(Vector a, Vector b) {
    return (Vector){fmin(a.x, b.x), fmin(a.y, b.y), fmin(a.z, b.z)};
}

static inline Vector greatest_of(Vector a, Vector b) {
    return (Vector){fmax(a.x, b.x), fmax(a.y, b.y), fmax(a.z, b.z)};
}

static inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double norm(Vector a) {
    return sqrt(dot(a, a));
}

static inline double distance(Vector a, Vector b) {
    return norm(subtract(a, b));
}

/* Zero stays zero. */
static inline Vector unit(Vector a) {
    const double length = norm(a);
    return length > 0 ? (Vector){a.x / length, a.y / length, a.z / length} : a;
}

/* Exactly `b` when t is 1. */
static inline Vector interpolate(Vector a, Vector b, double t) {
    return t == 1 ? b : add(a, scale(subtract(b, a), t));
}

/* The greater of the two. Unlike fmax, it keeps a NaN. */
static inline double worse(double worst, double value) {
    return value > worst || isnan(value) ? value : worst;
}

/* A triangle's normal, as long as twice its area. */
static inline Vector area_normal(Vector a, Vector b, Vector c) {
    return cross(subtract(b, a), subtract(c, a));
}

static inline double triangle_area(Vector a, Vector b, Vector c) {
    return norm(area_normal(a, b, c)) / 2;
}

static inline bool same_rotation(Rotation a, Rotation b) {
    return same_vector(a.axis, b.axis) && a.w == b.w;
}

static inline Vector rotate(Rotation q, Vector v) {
    const Vector swing = scale(cross(q.axis, v), 2);
    return add(v, add(scale(swing, q.w), cross(q.axis, swing)));
}

static inline bool same_pose(Pose a, Pose b) {
    return same_vector(a.position, b.position) && same_rotation(a.rotation, b.rotation);
}

static inline void rotation_to(Rotation q, double values[4]) {
    vector_to(q.axis, values);
    values[3] = q.w;
}

/* Normalises x, y, z, w, unless they are of unit length to within rounding already: a rotation that
 * is read from a world and given back to it must not change. */
Rotation tc_rotation_from(const double values[4]);
Rotation tc_compose(Rotation second, Rotation first);
static inline Rotation inverse_of(Rotation rotation) {
    return (Rotation){scale(rotation.axis, -1), rotation.w};
}

/* The shorter rotation that takes `from` to `to`. */
Rotation tc_rotation_between(Rotation from, Rotation to);
/* Its angle, from 0 to pi. */
double tc_turn_between(Rotation from, Rotation to);
/* At a constant angular speed, and exactly `b` when t is 1. */
Rotation tc_slerp(Rotation a, Rotation b, double t);

/* exp(-x), for x from 0. */
double tc_decay(double x);
double tc_sine(double angle);
/* atan2 */
double tc_angle(double sine, double cosine);
/* The angle of the hinge with edge a, b and wing tips c, d, as docs/physics.md defines it. */
double tc_dihedral(Vector a, Vector b, Vector c, Vector d);

#endif
