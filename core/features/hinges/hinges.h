/* A cloth's hinges, as callers read them. */
#ifndef TRICOT_HINGES_HINGES_H
#define TRICOT_HINGES_HINGES_H

#include "core/constraints/sets.h"

/* Where the caller's hinge lies in the order of solving. */
static inline uint32_t solved_hinge(const Cloth *cloth, size_t hinge) {
    return cloth->sets[CONSTRAINT_hinges].order[hinge];
}

/* `hinge` counts in the order of solving. */
double tc_hinge_angle(const Cloth *cloth, const Vector *positions, uint32_t hinge);

#endif
