/* One item: wakes the cloths that the host or a collider disturbed, clears the signals, and notes
 * whether any cloth is awake. */
#include "core/lang/access.h"

FUNCTION void wake_kernel(Launch launch, uint item) {
    uint any_awake = 0u;
    LOOP for (uint i = 0u; i < (uint)setting(SETTING_CLOTHS); i++) {
        uint cloth = load_word(cloth_list, i);
        uint state = load_word(cloth_sleep, cloth);
        uint disturbed = load_word(signals, signal_of(cloth, SIGNAL_DISTURBED));
        mask woken = (disturbed != 0u) | (cloth_value(cloth, CLOTH_WOKEN) != 0.0f);
        state = choose_word(woken, SLEEP_WOKEN, state);
        any_awake |= ~state & SLEEP_ASLEEP;
        store_word(cloth_sleep, cloth, state);
        LOOP for (uint field = 0u; field < SIGNAL_FIELDS; field++) {
            store_word(signals, signal_of(cloth, field), 0u);
        }
    }
    store_word(awake, item, any_awake);
}
