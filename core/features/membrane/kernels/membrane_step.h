/* For each particle: one step of Chebyshev's recurrence, under gravity and its quads' pulls. The
 * last hands the result back to the substep. */
#include "core/features/membrane/kernels/blocks.h"
#include "core/features/membrane/kernels/inner_fall.h"

/* The move that all forces give. The first step has the whole of the pulls, and keeps its result
 * for the others, which have only what the shifts have added. */
FUNCTION vec3 inner_push(Launch launch, uint item, vec3 pull) {
    uint at = IN_BLOCKS(item, 3u);
    real inverse = load(inverse_mass, item);
    vec3 push;
    if (ARGUMENT_INNER_STEP > 0u) {
        push = minus_scaled(load_fields3(inner_load, at), pull, inverse);
    } else {
        if (fetch(pull_rows, item / BLOCK_SLOTS).z != 0u) {
            pull = plus(pull, load3(patch_pulls, item));
        }
        push = minus_scaled(particle_fall(launch, item, inverse), pull, inverse);
        store_fields3(inner_load, at, push);
    }
    return push;
}

/* The InnerStep of a slot's cloth. */
FUNCTION real4 step_constants(Launch launch, uint item) {
    return fetch(inner_steps, cloth_of(item) * MOST_INNER_STEPS + ARGUMENT_INNER_STEP);
}

FUNCTION void take_inner_step(Launch launch, uint item, real4 constants, vec3 pull) {
    InnerStep inner = as_inner_step(
        make4(splat(constants.x), splat(constants.y), splat(constants.z), splat(0.0f)));
    uint at = IN_BLOCKS(item, 3u);
    vec3 change = scaled(inner_push(launch, item, pull), inner.gain);
    vec3 shift = zero3();
    if (ARGUMENT_INNER_STEP > 0u) {
        change = plus_scaled(change, load_fields3(inner_change, at), inner.momentum);
        shift = load3(inner_shift, item);
    }
    change = snapped3(change);
    shift = plus(shift, change);
    if (constants.z > 0.0f) {
        vec3 fall = particle_fall(launch, item, load(inverse_mass, item));
        store3(displacement, item,
               plus(load3(displacement, item), minus(scaled(shift, inner.blend), fall)));
    } else {
        store_fields3(inner_change, at, change);
        store3(inner_shift, item, shift);
    }
}

FUNCTION void membrane_step_kernel(Launch launch, uint item) {
    uint4 rows = fetch(pull_rows, item / BLOCK_SLOTS);
    vec3 pull = zero3();
    LOOP for (uint row = rows.x; row < rows.y; row += BLOCK_SLOTS) {
        pull = plus(pull, gather3(pulls, load_word(pull_list, row + item % BLOCK_SLOTS)));
    }
    take_inner_step(launch, item, step_constants(launch, item), pull);
}
