/* For each hinge of a colour: bends it towards its rest angle. */
#include "core/kernels/common/correct.h"
#include "core/physics/hinge.h"

FUNCTION void hinges_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(hinge_corners, item);
    Particle a = gather_particle(at.a);
    Particle b = gather_particle(at.b);
    Particle c = gather_particle(at.c);
    Particle d = gather_particle(at.d);
    vec4 w = make4(gather(inverse_mass, at.a), gather(inverse_mass, at.b),
                   gather(inverse_mass, at.c), gather(inverse_mass, at.d));
    real multiplier = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        multiplier = load(hinge_multiplier, item);
    }

    Bend bend = bend_of(reach(a, b), reach(a, c), reach(a, d));
    real impulse =
        hinge_impulse(bend, w, load(rest_angle, item), load(hinge_compliance, item), multiplier);

    if (has_flag(LAUNCH_KEEP)) {
        store(hinge_multiplier, item, multiplier + impulse);
    }
    word listed = first_correction(launch, item, 4u);
    correct(launch, at.a, a, listed, scaled(bend.a, w.x * impulse));
    correct(launch, at.b, b, listed + 1u, scaled(bend.b, w.y * impulse));
    correct(launch, at.c, c, listed + 2u, scaled(bend.c, w.z * impulse));
    correct(launch, at.d, d, listed + 3u, scaled(bend.d, w.w * impulse));
}
