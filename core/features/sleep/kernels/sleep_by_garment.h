/* For the first cloth of each garment: those that are sewn together wake together, hold each other
 * up, and sleep only all at once. */
#include "core/lang/access.h"

FUNCTION uint joint_sleep(uint a, uint b) {
    uint state =
        choose_word(((a | b) & (SLEEP_ASLEEP | SLEEP_SUPPORTED)) != 0u, SLEEP_SUPPORTED, 0u);
    state = choose_word((a & b & SLEEP_ASLEEP) != 0u, SLEEP_ASLEEP, state);
    return choose_word(((a | b) & SLEEP_WOKEN) != 0u, SLEEP_WOKEN, state);
}

FUNCTION uint next_sewn(Launch launch, uint cloth) {
    return as_garment_link(load_corners(garment_links, cloth)).next;
}

FUNCTION void sleep_by_garment_kernel(Launch launch, uint item) {
    if (as_garment_link(load_corners(garment_links, item)).first != item) {
        return;
    }
    uint state = load_word(cloth_sleep, item);
    LOOP for (uint cloth = item; cloth != NO_INDEX; cloth = next_sewn(launch, cloth)) {
        state = joint_sleep(state, load_word(cloth_sleep, cloth));
    }
    LOOP for (uint member = item; member != NO_INDEX; member = next_sewn(launch, member)) {
        store_word(cloth_sleep, member, state);
    }
}
