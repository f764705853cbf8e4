/* Clamping the motion of a pair that may cross; see may_cross.h. Only a pass that writes
 * `motion_clamp` may include it. */
#ifndef TRICOT_TRIANGLE_CONTACT_CCD_H
#define TRICOT_TRIANGLE_CONTACT_CCD_H

#include "core/features/triangle_contact/kernels/may_cross.h"
#include "core/features/triangle_contact/kernels/pairs.h"

/* A clamp is an integer that is rounded up and merged by an atomic maximum, so the order of the
 * threads does not matter. A point that does not move needs none. */
FUNCTION mask raise_clamp(Launch launch, word slot, vec3 motion, real part, mask asked) {
    mask clamps = asked & (part < 1.0f) & negated(taxicab_length(motion) == 0.0f);
    raise_where(clamps, motion_clamp, slot, WHOLE_CLAMP - floored(part * (float)WHOLE_CLAMP));
    return clamps;
}

#define gather_motion(slot) minus(gather3(end_position, slot), gather3(start_position, slot))

/* Returns the lanes in which it clamped any point. */
FUNCTION mask clamp_pair(Launch launch, Pair pair, SeparatingAxis start, Stencil from, real least,
                         mask asked) {
    vec3 a = gather_motion(pair.at.a);
    vec3 b = gather_motion(pair.at.b);
    vec3 c = gather_motion(pair.at.c);
    vec3 d = gather_motion(pair.at.d);
    /* No point starts further from c than R, and `rounding` is that times twice the factor. */
    real blur = clamp_rounding(gather3(start_position, pair.at.c),
                               make3(max_real(max_real(taxicab_length(a), taxicab_length(b)),
                                              max_real(taxicab_length(c), taxicab_length(d))),
                                     splat(0.0f), splat(0.0f))) +
                start.rounding;
    vec4 rises =
        make4(dot3(start.axis, a), dot3(start.axis, b), dot3(start.axis, c), dot3(start.axis, d));
    vec4 parts = parts_behind_plane(start, from, rises, pair.edges, least, blur);
    return raise_clamp(launch, pair.at.a, a, parts.x, asked) |
           raise_clamp(launch, pair.at.b, b, parts.y, asked) |
           raise_clamp(launch, pair.at.c, c, parts.z, asked) |
           raise_clamp(launch, pair.at.d, d, parts.w, asked);
}

#endif
