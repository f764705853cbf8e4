/* Writing a particle's list of neighbours, which only a pass that writes that buffer may include.
 */
#ifndef TRICOT_KERNELS_NEIGHBOUR_LIST_H
#define TRICOT_KERNELS_NEIGHBOUR_LIST_H

#include "core/kernels/common/neighbours.h"

/* Inserts into a list that has had `found` insertions. */
FUNCTION void list_neighbour(Launch launch, uint item, uint found, uint other) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint rank = found < capacity ? found : capacity;
    LOOP for (; rank > 0u; rank--) {
        uint above = fetch(neighbours, (rank - 1u) * LAUNCH_ARGUMENT + item);
        if (above < other) {
            break;
        }
        if (rank < capacity) {
            fetch(neighbours, rank * LAUNCH_ARGUMENT + item) = above;
        }
    }
    if (rank < capacity) {
        fetch(neighbours, rank * LAUNCH_ARGUMENT + item) = other;
    }
}

#endif
