/* For each particle: notes where inertia and gravity alone would take it in this substep. The
 * step's first substep also empties its accounts. */
#include "core/lang/access.h"

FUNCTION void open_books_kernel(Launch launch, uint item) {
    store3(booked, item,
           plus_scaled(cloth_fall(cloth_of(item)), load3(displacement, item),
                       splat(cloth_value(cloth_of(item), CLOTH_DECAY))));
    if (has_flag(LAUNCH_FIRST)) {
        store3(pin_share, item, zero3());
        store3(contact_force, item, zero3());
    }
}
