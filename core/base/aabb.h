/* Axis-aligned bounding boxes (AABBs) on the host, in float64. */
#ifndef TRICOT_CORE_BASE_AABB_H
#define TRICOT_CORE_BASE_AABB_H

#include "core/base/geometry.h"

typedef struct {
    Vector low, high;
} Aabb;

static inline Aabb aabb_union(Aabb a, Aabb b) {
    return (Aabb){least_of(a.low, b.low), greatest_of(a.high, b.high)};
}

static inline Aabb aabb_between(Vector a, Vector b) {
    return aabb_union((Aabb){a, a}, (Aabb){b, b});
}

/* A place that is inside is its own nearest. */
static inline Vector nearest_in_aabb(Aabb box, Vector place) {
    return greatest_of(box.low, least_of(box.high, place));
}

#endif
