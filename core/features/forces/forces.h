/* What a world measures of its forces. */
#ifndef TRICOT_FORCES_FORCES_H
#define TRICOT_FORCES_FORCES_H

#include "core/world/world.h"

/* The colliders, in the order that a step's sums have them. */
typedef struct {
    tricot_collider *ids;
    uint32_t count;
    tricot_forces level; /* none unless those sums are there to be read */
} Measurement;

typedef struct {
    tricot_forces level;
    uint32_t capacity; /* of each measurement's ids */
    Measurement stepped;
    Measurement copied; /* by the last readback */

    /* While the plan is made: what the stages since that many dispatches are put down to */
    uint32_t account;
    uint32_t booked_at;
} Forces;

static inline Forces *forces_of(const tricot_world *world) {
    return world->parts[FEATURE_forces];
}

/* Has the stages that follow put down to an account of constants.h, if forces are measured. */
void tc_charge_to(tricot_world *world, uint32_t account);

#endif
