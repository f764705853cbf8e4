/* For each hinge of a colour: bends it towards its rest angle (docs/physics.md, Hinges). */
#include "core/constraints/kernels/xpbd.h"
#include "core/features/hinges/kernels/dihedral.h"

/* As xpbd_step, but the compliance in the divisor is at least W. So one solve never closes more
 * than half of the angle: whole corrections make stiff hinges blow up. */
FUNCTION real hinge_step(real value, real weight, real compliance, real multiplier) {
    real residual = value + compliance * multiplier;
    real change = (0.0f - residual) * reciprocal(weight + max_real(compliance, weight) + TINY);
    return choose(weight > 0.0f, change, splat(0.0f));
}

FUNCTION void hinges_kernel(Launch launch, uint item) {
    CornerSet at = gather_constraint(launch, item, load_corners(hinge_corners, item), 4u);
    Bend bend = bend_of(edge_of(at.a, at.b), edge_of(at.a, at.c), edge_of(at.a, at.d));
    real weight = corner_weight(at.a, bend.a) + corner_weight(at.b, bend.b) +
                  corner_weight(at.c, bend.c) + corner_weight(at.d, bend.d);
    real multiplier = recall_multiplier(hinge_multiplier, item);
    real change = hinge_step(wrapped(bend.angle - load(rest_angle, item)), weight,
                             load(hinge_compliance, item), multiplier);

    keep_multiplier(hinge_multiplier, item, multiplier + change);
    correct_corner(launch, at.a, bend.a, change);
    correct_corner(launch, at.b, bend.b, change);
    correct_corner(launch, at.c, bend.c, change);
    correct_corner(launch, at.d, bend.d, change);
}
