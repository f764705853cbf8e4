/* 3 by 3 matrices, of which Hessians are made. */
#ifndef TRICOT_IMPLICIT_BLOCKS_H
#define TRICOT_IMPLICIT_BLOCKS_H

#include "core/base/geometry.h"

typedef struct {
    Vector rows[3];
} Block;

static inline double clamped(double value, double low, double high) {
    return min_double(max_double(value, low), high);
}

static inline Vector add_scaled(Vector a, Vector b, double factor) {
    return add(a, scale(b, factor));
}

/* The part of `a` that is square to a unit normal. */
static inline Vector tangential(Vector a, Vector normal) {
    return add_scaled(a, normal, -dot(a, normal));
}

static inline Block diagonal(double value) {
    return (Block){{{value, 0, 0}, {0, value, 0}, {0, 0, value}}};
}

/* block + factor a b^T */
static inline Block add_outer(Block block, Vector a, Vector b, double factor) {
    return (Block){{add_scaled(block.rows[0], b, factor * a.x),
                    add_scaled(block.rows[1], b, factor * a.y),
                    add_scaled(block.rows[2], b, factor * a.z)}};
}

/* factor (I - n n^T) */
static inline Block projection(Vector normal, double factor) {
    return add_outer(diagonal(factor), normal, normal, -factor);
}

/* It takes any v to a x v. */
static inline Block cross_matrix(Vector a) {
    return (Block){{{0, -a.z, a.y}, {a.z, 0, -a.x}, {-a.y, a.x, 0}}};
}

static inline Block transposed(Block block) {
    const Vector *rows = block.rows;
    return (Block){{{rows[0].x, rows[1].x, rows[2].x},
                    {rows[0].y, rows[1].y, rows[2].y},
                    {rows[0].z, rows[1].z, rows[2].z}}};
}

static inline Vector apply(Block block, Vector a) {
    return (Vector){dot(block.rows[0], a), dot(block.rows[1], a), dot(block.rows[2], a)};
}

static inline Vector limited(Vector vector, double most) {
    return norm(vector) > most ? scale(vector, most / norm(vector)) : vector;
}

#endif
