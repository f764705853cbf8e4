/* For each particle: puts its change of momentum since it was last booked down to an account. */
#include "core/features/forces/kernels/exact_sum.h"

FUNCTION void book_kernel(Launch launch, uint item) {
    vec3 now = load3(displacement, item);
    vec3 force = force_of(launch, minus(now, load3(booked, item)), load(inverse_mass, item));
    store3(booked, item, now);
    if (ARGUMENT_ACCOUNT == ACCOUNT_PINS) {
        store3(pin_share, item, snapped3(plus(load3(pin_share, item), force)));
    } else if (ARGUMENT_ACCOUNT == ACCOUNT_CONTACT) {
        store3(contact_force, item, snapped3(plus(load3(contact_force, item), force)));
    }
}
