/* Points and vectors of three doubles, by value. */
#ifndef TRICOT_SUPPORT_POINT_H
#define TRICOT_SUPPORT_POINT_H

#include <math.h>

typedef struct Point {
    double at[3];
} Point;

static inline Point point_from(const double values[3]) {
    return (Point){{values[0], values[1], values[2]}};
}

static inline Point add_scaled(Point a, Point b, double scale) {
    return (Point){
        {a.at[0] + scale * b.at[0], a.at[1] + scale * b.at[1], a.at[2] + scale * b.at[2]}};
}

static inline Point difference(Point a, Point b) {
    return add_scaled(a, b, -1);
}

static inline Point scaled(Point a, double scale) {
    return add_scaled((Point){{0}}, a, scale);
}

static inline double dot(Point a, Point b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static inline Point cross(Point a, Point b) {
    return (Point){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                    a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

static inline double length_of(Point a) {
    return sqrt(dot(a, a));
}

/* Zero stays zero. */
static inline Point normalised(Point a) {
    return dot(a, a) > 0 ? scaled(a, 1 / length_of(a)) : a;
}

/* By a unit quaternion x, y, z, w. */
static inline Point rotated(Point a, const double rotation[4]) {
    const Point axis = point_from(rotation);
    return add_scaled(a, cross(axis, add_scaled(cross(axis, a), a, rotation[3])), 2);
}

/* Completes a unit vector to a right-handed basis: sides[0], sides[1], axis. */
static inline void find_sides(Point axis, Point sides[2]) {
    sides[0] =
        normalised(cross(axis, fabs(axis.at[2]) < 0.9 ? (Point){{0, 0, 1}} : (Point){{1, 0, 0}}));
    sides[1] = cross(axis, sides[0]);
}

#endif
