/* For each hinge of a colour: bends it towards its rest angle, less what the other hinges of its
 * two triangles ask of it (docs/physics.md, Hinges). No two hinges of a colour share a triangle. */
#include "core/constraints/kernels/xpbd.h"
#include "core/features/hinges/kernels/dihedral.h"

/* Corners move in straight lines, so a turn stretches the triangles by half its square. Without a
 * limit, stiff hinges in a crumple could stretch them faster than the membrane recovers. */
#define GREATEST_TURN 0.25f

typedef struct {
    word face;
    word side;
    vec3 halves; /* the triangle's three half angles */
    real bias;   /* minus the half angle at which this side would bear no moment */
    real compliance;
} Wing;

FUNCTION Wing wing_of(Launch launch, word place, vec4 packed) {
    HingeWing coupling = as_hinge_wing(packed);
    Wing wing;
    wing.face = place >> 2u;
    wing.side = place & 3u;
    wing.halves = gather3(half_angles, wing.face);
    wing.bias = dot3(coupling.sides, wing.halves);
    wing.compliance = coupling.compliance;
    return wing;
}

/* The half angle comes from the moment: taken from the angle, it would blow up on slivers. */
FUNCTION void keep_half_angle(Launch launch, Wing wing, real multiplier) {
    real own = snapped(0.0f - wing.compliance * multiplier - wing.bias);
    scatter3(half_angles, wing.face,
             make3(choose(wing.side == 0u, own, wing.halves.x),
                   choose(wing.side == 1u, own, wing.halves.y),
                   choose(wing.side == 2u, own, wing.halves.z)));
}

/* W, but at least a small part of what it would be with the masses at the further tip. Where pins
 * leave only a corner that hardly turns the hinge, a stiff hinge would otherwise throw that corner
 * far.
 */
FUNCTION real hinge_weight(CornerSet at, Bend bend) {
    real masses = at.a.inverse_mass + at.b.inverse_mass + at.c.inverse_mass + at.d.inverse_mass;
    return max_real(corner_weight(at.a, bend.a) + corner_weight(at.b, bend.b) +
                        corner_weight(at.c, bend.c) + corner_weight(at.d, bend.d),
                    0.03125f * masses * min_real(squared(bend.c), squared(bend.d)));
}

FUNCTION void hinges_kernel(Launch launch, uint item) {
    CornerSet at = gather_constraint(launch, item, load_corners(hinge_corners, item), 4u);
    Bend bend = bend_of(edge_of(at.a, at.b), edge_of(at.a, at.c), edge_of(at.a, at.d));
    Wing c = wing_of(launch, load_word(wing_c, item), load4(coupling_c, item));
    Wing d = wing_of(launch, load_word(wing_d, item), load4(coupling_d, item));
    real weight = hinge_weight(at, bend);
    real compliance = c.compliance + d.compliance;
    real multiplier = recall_multiplier(hinge_multiplier, item);
    real residual =
        wrapped(bend.angle - load(rest_angle, item)) + (c.bias + d.bias) + compliance * multiplier;

    /* The compliance in the divisor is at least W, so one solve never closes more than half of the
     * angle: whole corrections make stiff hinges blow up. */
    real divisor = weight + max_real(compliance, weight);
    if (has_flag(LAUNCH_DAMPED)) {
        real damping = damping_of(launch, at.a.slot, weight, compliance);
        residual += damping * (corner_rate(at.a, bend.a) + corner_rate(at.b, bend.b) +
                               corner_rate(at.c, bend.c) + corner_rate(at.d, bend.d));
        divisor += damping * weight;
    }
    /* A torn or crushed hinge bears no moment, which makes it a free edge to its neighbours. */
    real change = choose(bend.sound & (divisor > 0.0f),
                         (0.0f - residual) * reciprocal(divisor + TINY), splat(0.0f));
    real most = GREATEST_TURN * reciprocal(weight + 1e-20f);
    change = clamped(change, 0.0f - most, most);

    keep_multiplier(hinge_multiplier, item, multiplier + change);
    keep_half_angle(launch, c, multiplier + change);
    keep_half_angle(launch, d, multiplier + change);
    correct_corner(launch, at.a, bend.a, change);
    correct_corner(launch, at.b, bend.b, change);
    correct_corner(launch, at.c, bend.c, change);
    correct_corner(launch, at.d, bend.d, change);
}
