/* One item: cloths that are sewn together wake together, hold each other up, and sleep only all at
 * once. */
#include "core/lang/access.h"

FUNCTION uint joint_sleep(uint a, uint b) {
    uint state =
        choose_word(((a | b) & (SLEEP_ASLEEP | SLEEP_SUPPORTED)) != 0u, SLEEP_SUPPORTED, 0u);
    state = choose_word((a & b & SLEEP_ASLEEP) != 0u, SLEEP_ASLEEP, state);
    return choose_word(((a | b) & SLEEP_WOKEN) != 0u, SLEEP_WOKEN, state);
}

FUNCTION void sleep_by_garment_kernel(Launch launch, uint item) {
    uint cloths_end = (uint)setting(SETTING_CLOTHS);
    LOOP for (uint i = item; i < cloths_end; i++) {
        uint cloth = load_word(cloth_list, i);
        uint first = load_word(garment_list, i);
        store_word(cloth_sleep, first,
                   joint_sleep(load_word(cloth_sleep, first), load_word(cloth_sleep, cloth)));
    }
    LOOP for (uint member = item; member < cloths_end; member++) {
        store_word(cloth_sleep, load_word(cloth_list, member),
                   load_word(cloth_sleep, load_word(garment_list, member)));
    }
}
