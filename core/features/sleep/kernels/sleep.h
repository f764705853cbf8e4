/* One item: puts to sleep each cloth whose particles all rest, and counts the resting particles.
 *
 * It ends the cycle of docs/physics.md, Rest and sleep. Before the substeps, wake_by_colliders
 * raises signals and `wake` acts on them. After the substeps, pair_sleep and count_calm raise the
 * signals that this pass reads. */
#include "core/lang/access.h"

FUNCTION void sleep_kernel(Launch launch, uint item) {
    uint total = 0u;
    LOOP for (uint i = item; i < (uint)setting(SETTING_CLOTHS); i++) {
        uint cloth = load_word(cloth_list, i);
        uint particles = (uint)cloth_value(cloth, CLOTH_BLOCKS) * BLOCK_SLOTS +
                         (uint)cloth_value(cloth, CLOTH_REMAINDER);
        uint resting = choose_word(cloth_sleeps(cloth), particles,
                                   load_word(signals, signal_of(cloth, SIGNAL_RESTING)));
        mask supported = (cloth_value(cloth, CLOTH_HELD) != 0.0f) |
                         (load_word(signals, signal_of(cloth, SIGNAL_SUPPORTED)) != 0u);
        mask disturbed = load_word(signals, signal_of(cloth, SIGNAL_DISTURBED)) != 0u;

        uint state = choose_word(supported, SLEEP_SUPPORTED, 0u);
        state = choose_word(resting == particles, SLEEP_ASLEEP, state);
        store_word(cloth_sleep, cloth, choose_word(disturbed, SLEEP_WOKEN, state));
        store_word(signals, signal_of(cloth, SIGNAL_DISTURBED), 0u);
        total += resting;
    }
    store_word(counters, COUNTER_RESTING, total);
}
