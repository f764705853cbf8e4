/* A stitch: a link that only pulls, and that shortens no faster than its seam allows. */
#ifndef TRICOT_PHYSICS_STITCH_H
#define TRICOT_PHYSICS_STITCH_H

#include "core/physics/vector.h"

/* How much length to close now. `heading` is the length that the ends are heading for, `before` the
 * length when the substep began, `closing` the most that it may lose in a substep, and `closed`
 * what earlier iterations took. The limit is on speed alone, so a steady stitch has its true
 * stiffness. */
FUNCTION real stitch_closure(real heading, real before, real rest, real stiffness, real closing,
                             real closed) {
    real sprung = (heading - rest) * stiffness - (1.0f - stiffness) * closed;
    return greater(lesser(sprung, heading - (before - closing)), 0.0f - closed);
}

#endif
