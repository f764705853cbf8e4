/* For each cloth: wakes it if the host or a collider disturbed it, clears its signals, and notes
 * whether it is awake. */
#include "core/lang/access.h"

FUNCTION void wake_kernel(Launch launch, uint item) {
    uint disturbed = load_word(signals, signal_of(item, SIGNAL_DISTURBED));
    mask woken = (disturbed != 0u) | (cloth_value(item, CLOTH_WOKEN) != 0.0f);
    uint state = choose_word(woken, SLEEP_WOKEN, load_word(cloth_sleep, item));
    store_word(cloth_sleep, item, state);
    LOOP for (uint field = 0u; field < SIGNAL_FIELDS; field++) {
        store_word(signals, signal_of(item, field), 0u);
    }
    raise_where((state & SLEEP_ASLEEP) == 0u, awake, 0u, 1u);
}
