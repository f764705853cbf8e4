/* For each stitch of a colour: draws its ends together (docs/tailoring.md, Seams). A stitch is a
 * link that only pulls, and that shortens no faster than its seam's closing speed. */
#include "core/constraints/kernels/distance.h"
#include "core/features/forces/kernels/pin_sums.h"

/* How much length to close now. `predicted` is the stitch's length between the predicted positions,
 * `before` its length when the substep began, and `multiplier` what earlier iterations closed. The
 * limit is on speed alone, so a steady stitch has its true stiffness. */
FUNCTION real stitch_step(real predicted, real before, StitchTraits traits, real multiplier) {
    real sprung = (predicted - traits.closed_length) * traits.stiffness -
                  (1.0f - traits.stiffness) * multiplier;
    return max_real(min_real(sprung, predicted - (before - traits.closing)), 0.0f - multiplier);
}

/* If `held` is on a rigid pin, that takes the reaction to the other end's `change`. */
FUNCTION void sum_on_held_end(Launch launch, word held, word other, vec3 change) {
    sum_on_pins(launch, gather_word(block_cloth, held / BLOCK_SLOTS),
                force_of(launch, minus(zero3(), change), gather(inverse_mass, other)),
                gather(inverse_mass, held) == 0.0f);
}

FUNCTION void stitches_kernel(Launch launch, uint item) {
    word slot_a = load_word(stitch_a, item);
    word slot_b = load_word(stitch_b, item);
    Particle a = gather_particle(slot_a);
    Particle b = gather_particle(slot_b);
    StitchTraits traits = as_stitch_traits(load4(stitch_traits, item));
    real multiplier = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        multiplier = load(stitch_multiplier, item);
    }

    vec3 span = span_of(a, b);
    real inverse = inverse_length(span);
    real change = stitch_step(squared(span) * inverse, root(squared(minus(b.position, a.position))),
                              traits, multiplier);
    LinkShares shares = link_shares(change * inverse, traits.share);

    if (has_flag(LAUNCH_KEEP)) {
        store(stitch_multiplier, item, multiplier + change);
    }
    if (has_flag(LAUNCH_MEASURED)) {
        sum_on_held_end(launch, slot_a, slot_b, scaled(span, shares.b));
        sum_on_held_end(launch, slot_b, slot_a, scaled(span, shares.a));
    }
    scatter3(displacement, slot_a, plus_scaled(a.displacement, span, shares.a));
    scatter3(displacement, slot_b, plus_scaled(b.displacement, span, shares.b));
}
