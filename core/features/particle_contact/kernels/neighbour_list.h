/* Writing a particle's list of neighbours. Only a pass that writes those buffers may include it.
 *
 * The list is sorted, and keeps its first entries when it overflows. So it depends neither on the
 * size of the hash nor on where the cloths lie in their pool. */
#ifndef TRICOT_PARTICLE_CONTACT_NEIGHBOUR_LIST_H
#define TRICOT_PARTICLE_CONTACT_NEIGHBOUR_LIST_H

#include "core/features/particle_contact/kernels/candidates.h"
#include "core/lang/counters.h"

/* The order of a list: by the cloth's place in the world, then by slot. */
FUNCTION bool listed_before(Launch launch, uint a, uint b) {
    bool before = a < b;
    if (setting(SETTING_CLOTHS) > 1.0f) {
        if (cloth_of(a) != cloth_of(b)) {
            before = fetch(cloth_order, cloth_of(a)) < fetch(cloth_order, cloth_of(b));
        }
    }
    return before;
}

/* One step of an insertion sort, into a list that has been offered `found` entries before. */
FUNCTION void list_neighbour(Launch launch, uint item, uint found, uint other) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint rank = found < capacity ? found : capacity;
    LOOP for (; rank > 0u; rank--) {
        uint above = fetch(neighbours, (rank - 1u) * ARGUMENT_STRIDE + item);
        if (listed_before(launch, above, other)) {
            break;
        }
        if (rank < capacity) {
            put(neighbours, rank * ARGUMENT_STRIDE + item, above);
        }
    }
    if (rank < capacity) {
        put(neighbours, rank * ARGUMENT_STRIDE + item, other);
    }
}

/* Stores the length of a finished list, and counts the neighbours that did not fit. */
FUNCTION void end_list(Launch launch, uint item, uint found) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint kept = found < capacity ? found : capacity;
    put(neighbour_count, item, kept);
    add_to_counter(launch, COUNTER_DROPPED, found - kept);
}

#endif
