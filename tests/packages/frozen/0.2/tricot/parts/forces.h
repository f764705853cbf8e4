/* Measuring what cloth does to colliders and pins. Part of tricot.h. */
#ifndef TRICOT_PARTS_FORCES_H
#define TRICOT_PARTS_FORCES_H

#include "cloth.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tricot_forces {
    TRICOT_FORCES_NONE = 0,
    TRICOT_FORCES_TOTALS = 1, /* on each collider, and on each cloth's pins */
    TRICOT_FORCES_FIELDS = 2  /* those, and the fields of contact forces and stresses */
} tricot_forces;

/* Has each step from now on measure forces, as means over that step. A change needs a prepare. The
 * cloth moves as it would have, except that none comes to rest by `rest_speed`. */
TRICOT_API tricot_status tricot_world_measure_forces(tricot_world *world, tricot_forces forces);
TRICOT_API tricot_forces tricot_world_measured_forces(const tricot_world *world);

/* What all cloths do to a collider. */
typedef struct tricot_collider_force {
    size_t size;
    double force[3];  /* N */
    double torque[3]; /* N m, about its position */
} tricot_collider_force;

/* What a cloth does to all that holds it: its pins, and its skin's limits. */
typedef struct tricot_pin_force {
    size_t size;
    double force[3]; /* N */
} tricot_pin_force;

/* These give the last step's, and wait for the device. */
TRICOT_API tricot_status tricot_collider_get_force(tricot_world *world, tricot_collider collider,
                                                   tricot_collider_force *force, size_t size);
TRICOT_API tricot_status tricot_cloth_get_pin_force(tricot_world *world, tricot_cloth cloth,
                                                    tricot_pin_force *force, size_t size);

/* Queues a copy of the last step's forces, without waiting. It replaces an earlier one. */
TRICOT_API tricot_status tricot_world_begin_force_readback(tricot_world *world);

/* These take from that copy, or return TRICOT_NOT_READY. */
TRICOT_API tricot_status tricot_collider_poll_force(tricot_world *world, tricot_collider collider,
                                                    tricot_collider_force *force, size_t size);
TRICOT_API tricot_status tricot_cloth_poll_pin_force(tricot_world *world, tricot_cloth cloth,
                                                     tricot_pin_force *force, size_t size);
TRICOT_API tricot_status tricot_cloth_poll_force_field(tricot_world *world, tricot_cloth cloth,
                                                       tricot_field field, float *values,
                                                       size_t count);

#ifdef __cplusplus
}
#endif

#endif
