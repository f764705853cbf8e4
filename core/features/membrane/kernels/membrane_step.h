/* For each particle: one step of Chebyshev's recurrence, under gravity and its faces' pulls. The
 * last hands the result back to the substep. */
#include "core/features/membrane/kernels/inner_fall.h"

FUNCTION void take_inner_step(Launch launch, uint item, vec3 pull) {
    real4 constants = fetch(inner_steps, cloth_of(item) * MOST_INNER_STEPS + ARGUMENT_INNER_STEP);
    InnerStep inner = as_inner_step(
        make4(splat(constants.x), splat(constants.y), splat(constants.z), splat(0.0f)));
    real inverse = load(inverse_mass, item);
    vec3 fall = inner_fall(launch, inverse);
    vec3 change = scaled(minus_scaled(fall, pull, inverse), inner.gain);
    vec3 shift = zero3();
    if (ARGUMENT_INNER_STEP > 0u) {
        change = plus_scaled(change, load3(inner_change, item), inner.momentum);
        shift = load3(inner_shift, item);
    }
    change = snapped3(change);
    shift = plus(shift, change);
    if (any_lane(inner.blend > 0.0f)) {
        store3(displacement, item,
               plus(load3(displacement, item), minus(scaled(shift, inner.blend), fall)));
    } else {
        store3(inner_change, item, change);
        store3(inner_shift, item, shift);
    }
}

FUNCTION void membrane_step_kernel(Launch launch, uint item) {
    vec3 pull = zero3();
    word end = load_word(pull_end, item);
    LOOP for (word entry = load_word(pull_start, item); any_lane(entry < end); entry += 1u) {
        vec3 more = gather3(pulls, choose_word(entry < end, entry, splat_word(0u)));
        pull = choose3(entry < end, plus(pull, more), pull);
    }
    take_inner_step(launch, item, pull);
}
