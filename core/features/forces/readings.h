/* Reading a cloth's measured fields. */
#ifndef TRICOT_FORCES_READINGS_H
#define TRICOT_FORCES_READINGS_H

#include "core/world/world.h"

static inline bool is_force_field(tricot_field field) {
    return field == TRICOT_FIELD_CONTACT_FORCES || field == TRICOT_FIELD_STRESSES;
}

/* Gives such a field as a vector for each particle or triangle, in the caller's order. `polled`
 * takes it from the last readback, and otherwise it waits for the device. */
tricot_status tc_read_force_field(tricot_world *world, const Cloth *cloth, tricot_field field,
                                  bool polled, Vector *values);

#endif
