/* Arithmetic on points of three doubles. */
#ifndef TRICOT_IO_VECTORS_H
#define TRICOT_IO_VECTORS_H

#include <math.h>

static inline double squared_distance(const double a[3], const double b[3]) {
    const double x = a[0] - b[0];
    const double y = a[1] - b[1];
    const double z = a[2] - b[2];
    return x * x + y * y + z * z;
}

/* (a - origin) . (b - origin) */
static inline double dot_from(const double origin[3], const double a[3], const double b[3]) {
    return (a[0] - origin[0]) * (b[0] - origin[0]) + (a[1] - origin[1]) * (b[1] - origin[1]) +
           (a[2] - origin[2]) * (b[2] - origin[2]);
}

/* `result` may be either point. */
static inline void lerp_points(const double a[3], const double b[3], double fraction,
                               double result[3]) {
    for (int axis = 0; axis < 3; axis++) {
        result[axis] = a[axis] + fraction * (b[axis] - a[axis]);
    }
}

static inline double clamp_to_unit(double value) {
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

#endif
