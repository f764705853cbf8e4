/* One item: wakes the cloths that the host or a collider stirred, and notes whether any is awake.
 */
#include "core/kernels/common/access.h"

FUNCTION void wake_kernel(Launch launch, uint item) {
    uint any_awake = 0u;
    LOOP for (uint cloth = 0u; cloth < (uint)setting(SETTING_CLOTHS); cloth++) {
        uint state = load_word(cloth_sleep, cloth);
        uint disturbed = load_word(signals, signal_of(cloth, SIGNAL_DISTURBED));
        mask stirred = (disturbed != 0u) | (cloth_value(cloth, CLOTH_STIRRED) != 0.0f);
        state = choose_word(stirred, SLEEP_STIRRED, state);
        any_awake |= ~state & SLEEP_ASLEEP;
        store_word(cloth_sleep, cloth, state);
        LOOP for (uint field = 0u; field < SIGNAL_FIELDS; field++) {
            store_word(signals, signal_of(cloth, field), 0u);
        }
    }
    store_word(awake, item, any_awake);
}
