/* For each cloth: puts it to sleep if its particles all rest, and counts those that do.
 *
 * It ends the cycle of docs/physics.md, Rest and sleep. Before the substeps, wake_by_colliders
 * raises signals and `wake` acts on them. After the substeps, pair_sleep and count_calm raise the
 * signals that this pass reads. */
#include "core/lang/access.h"

FUNCTION void sleep_kernel(Launch launch, uint item) {
    uint particles = (uint)cloth_value(item, CLOTH_BLOCKS) * BLOCK_SLOTS +
                     (uint)cloth_value(item, CLOTH_REMAINDER);
    uint resting = choose_word(cloth_sleeps(item), particles,
                               load_word(signals, signal_of(item, SIGNAL_RESTING)));
    mask supported = (cloth_value(item, CLOTH_HELD) != 0.0f) |
                     (load_word(signals, signal_of(item, SIGNAL_SUPPORTED)) != 0u);
    mask disturbed = load_word(signals, signal_of(item, SIGNAL_DISTURBED)) != 0u;

    uint state = choose_word(supported, SLEEP_SUPPORTED, 0u);
    state = choose_word(resting == particles, SLEEP_ASLEEP, state);
    store_word(cloth_sleep, item, choose_word(disturbed, SLEEP_WOKEN, state));
    store_word(signals, signal_of(item, SIGNAL_DISTURBED), 0u);
    uint before;
    ATOMIC_ADD(counters, COUNTER_RESTING, resting, before);
}
