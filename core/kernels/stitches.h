/* For each stitch of a colour: draws its ends together. */
#include "core/kernels/common/access.h"
#include "core/physics/link.h"
#include "core/physics/stitch.h"

FUNCTION void stitches_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word slot_a = load_word(stitch_a, item);
    word slot_b = load_word(stitch_b, item);
    Particle a = gather_particle(slot_a);
    Particle b = gather_particle(slot_b);
    vec4 traits = load4(stitch_traits, item);
    real closed = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        closed = load(stitch_closed, item);
    }

    vec3 span = reach(a, b);
    real inverse = inverse_length(span);
    real closure =
        stitch_closure(squared(span) * inverse, root(squared(minus(b.position, a.position))),
                       traits.x, traits.y, traits.z, closed);
    LinkShares shares = link_shares(closure * inverse, traits.w);

    if (has_flag(LAUNCH_KEEP)) {
        store(stitch_closed, item, closed + closure);
    }
    scatter3(displacement, slot_a, plus_scaled(a.displacement, span, shares.a));
    scatter3(displacement, slot_b, plus_scaled(b.displacement, span, shares.b));
}
