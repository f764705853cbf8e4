/* For each particle: keeps only the part of its motion that the cuts allow. The argument stamps the
 * round. */
#include "core/kernels/common/count.h"

FUNCTION void shorten_kernel(Launch launch, uint item) {
    uint amount = load_word(cut, item);
    if (world_sleeps() || amount == 0u) {
        return;
    }
    vec3 from = load3(outset, item);
    real part = real_of(WHOLE_CUT - amount) * (1.0f / (float)WHOLE_CUT);
    Particle whole = load_particle(item);
    /* A lift out of a collider stays in the position, where it gives no velocity. */
    Particle shortened =
        make_particle(between(from, whole.position, part), scaled(whole.displacement, part));
    store3(position, item, shortened.position);
    store3(displacement, item, shortened.displacement);
    store3(heading, item, committed(shortened).position);

    mask fresh = load_word(cut_stamp, item) / CUT_ROUNDS != LAUNCH_ARGUMENT / CUT_ROUNDS;
    add_to_counter(launch, COUNTER_SHORTENED, (uint)fresh);
    store_word(cut, item, 0u);
    store_word(cut_stamp, item, LAUNCH_ARGUMENT);
    ATOMIC_MAX(last_cut, 0u, LAUNCH_ARGUMENT);
}
