/* Keeps a GPU's lanes busy where items loop for very different times, as they do in contact.
 *
 * Lanes run in lockstep, so each waits for the longest loop among its neighbours. The group
 * therefore sorts its items by weight, with a counting sort, and neighbouring lanes take items that
 * weigh about the same. No result depends on which thread has an item.
 *
 * Group memory holds the size of each class, then each item's ticket, then the sorted items. */
#ifndef TRICOT_GPU_BALANCE_H
#define TRICOT_GPU_BALANCE_H

#include "core/lang/group.h"

#define ticket_word(place) GROUP_WORD(WEIGHT_CLASSES + (place))
#define sorted_word(rank) GROUP_WORD(WEIGHT_CLASSES + LAUNCH_SHARE + (rank))

FUNCTION void clear_classes(Launch launch, uint thread) {
    LOOP for (uint kind = thread; kind < WEIGHT_CLASSES; kind += GROUP_THREADS) {
        GROUP_WORD(kind) = 0u;
    }
}

/* Weights up to 8 have a class each, and those above share one in fours. */
FUNCTION void enter_in_class(Launch launch, uint place, uint weight) {
    uint kind = min_uint(min_uint(weight, 6u + ((weight + 3u) >> 2u)), WEIGHT_CLASSES - 1u);
    uint before;
    GROUP_ATOMIC_ADD(kind, 1u, before);
    ticket_word(place) = before * WEIGHT_CLASSES + kind;
}

FUNCTION void place_by_class(Launch launch, uint place) {
    uint entered = ticket_word(place);
    uint rank = entered / WEIGHT_CLASSES;
    LOOP for (uint lighter = 0u; lighter < entered % WEIGHT_CLASSES; lighter++) {
        rank += GROUP_WORD(lighter);
    }
    sorted_word(rank) = place;
}

#endif
