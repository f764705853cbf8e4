/* The distance between two simplices, its derivatives, and how far they can move before it is lost.
 *
 * A solid's nodes have a radius, so a point is also a sphere and an edge a tapered capsule. */
#ifndef TRICOT_IMPLICIT_DISTANCE_H
#define TRICOT_IMPLICIT_DISTANCE_H

#include "implicit/algebra/blocks.h"

#include <stdint.h>

/* A point and a point, an edge or a triangle; or two edges. Unused nodes are 0. */
typedef struct {
    uint32_t nodes[4];
    uint32_t split; /* how many are the first simplex's */
    uint32_t count;
} Stencil;

/* A stencil's nodes, at some moment. */
typedef struct {
    Vector points[4];
    double radii[4];
    uint32_t split;
    uint32_t count;
} Simplices;

typedef struct {
    double distance;   /* between the surfaces; negative if radii overlap */
    double length;     /* between the nearest points of the simplices themselves */
    Vector normal;     /* from the second's to the first's */
    double weights[4]; /* barycentric, and negative on the second */
    /* The ways in which those points can slide, as changes of the weights. */
    uint32_t freedoms;
    double slides[2][4];
} Nearest;

/* `radii` may be NULL, for none. */
Simplices tc_simplices(const Stencil *stencil, const Vector *x, const double *radii);
Nearest tc_nearest(const Simplices *pair);

static inline Vector weighted(const double weights[4], const Vector points[4], uint32_t count) {
    Vector sum = {0, 0, 0};
    for (uint32_t i = 1; i < count; i++) {
        sum = add_scaled(sum, subtract(points[i], points[0]), weights[i]);
    }
    return sum;
}

/* The distance's gradient at a node is its weight times the normal. This is its Hessian, times
 * `factor`, in the blocks [i][j] with i at most j. */
void tc_distance_hessian(const Simplices *pair, const Nearest *nearest, double factor,
                         Block blocks[4][4]);

/* Continuous collision detection: a fraction of the straight way from `pair` to `ends`, at most
 * `limit`, within which their distance stays above `floor`. It must start above that. */
double tc_safe_fraction(const Simplices *pair, const Vector ends[4], double floor, double limit);

/* Whether an edge goes through a triangle. */
bool tc_pierces(const Vector edge[2], const Vector triangle[3]);

#endif
