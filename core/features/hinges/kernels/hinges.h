/* For each hinge of a colour: bends it towards its rest angle, less what the other hinges of its
 * two triangles ask of it (docs/physics.md, Hinges). No two hinges of a colour share a triangle. */
#include "core/constraints/kernels/xpbd.h"
#include "core/features/hinges/kernels/dihedral.h"

/* Corners move in straight lines, so a turn stretches the triangles by half its square. Without a
 * limit on the turn in one solve, stiff hinges in a crumple could stretch them faster than the
 * membrane recovers. */
#define SOLVES_TO_A_RADIAN 4.0f

typedef struct {
    real bias; /* minus the half angle at which this side would bear no moment */
    real compliance;
} Wing;

/* `halves` are the three half angles of the wing's triangle. */
FUNCTION Wing wing_of(vec3 halves, vec4 packed) {
    HingeWing coupling = as_hinge_wing(packed);
    Wing wing;
    wing.bias = dot3(coupling.sides, halves);
    wing.compliance = coupling.compliance;
    return wing;
}

/* The half angle comes from the moment: taken from the angle, it would blow up on slivers. */
FUNCTION real half_angle(Wing wing, real multiplier) {
    return snapped(0.0f - wing.compliance * multiplier - wing.bias);
}

/* Half angles are state, so they must not change while their cloth sleeps. */
FUNCTION mask hinge_is_awake(Launch launch, word slot) {
    mask moves = negated(no_lanes());
    if (has_flag(LAUNCH_GATED)) {
        word cloth = gather_word(block_cloth, slot / BLOCK_SLOTS);
        moves = (gather_word(cloth_sleep, cloth) & SLEEP_ASLEEP) == 0u;
    }
    return moves;
}

FUNCTION void keep_half_angle(Launch launch, word place, vec3 halves, real own, mask changes) {
    word side = place & 3u;
    scatter3_where(changes, half_angles, place >> 2u,
                   make3(choose(side == 0u, own, halves.x), choose(side == 1u, own, halves.y),
                         choose(side == 2u, own, halves.z)));
}

/* W, but at least a small part of what it would be with the masses at the further tip. Where pins
 * leave only a corner that hardly turns the hinge, a stiff hinge would otherwise throw that corner
 * far. */
FUNCTION real hinge_weight(HingeMasses w, Bend bend, CornerVectors gradients) {
    real at_c = bend.c * bend.edge_length;
    real at_d = bend.d * bend.edge_length;
    return max_real((w.a * squared(gradients.a) + w.b * squared(gradients.b)) +
                        (w.c * at_c + w.d * at_d),
                    0.03125f * ((w.a + w.b) + (w.c + w.d)) * min_real(at_c, at_d));
}

/* The change of the Lagrange multiplier is minus the residual over the divisor. */
typedef struct {
    real residual, divisor;
} HingeStep;

/* The compliance in the divisor is at least W, so one solve never closes more than half of the
 * angle: whole corrections make stiff hinges blow up. */
FUNCTION HingeStep hinge_step(Launch launch, uint item, real angle, CornerVectors gradients,
                              real weight, Wing c, Wing d) {
    real compliance = c.compliance + d.compliance;
    HingeStep made;
    made.residual = wrapped(angle - load(rest_angle, item)) + (c.bias + d.bias) +
                    compliance * recall_multiplier(hinge_multiplier, item);
    made.divisor = weight + max_real(compliance, weight);
    if (has_flag(LAUNCH_DAMPED)) {
        Corners at = load_corners(hinge_corners, item);
        Spokes moved = gather_spokes(displacement, at);
        real damping = damping_of(launch, at.a, weight, compliance);
        made.residual += damping * (dot3(gradients.b, moved.b) + dot3(gradients.c, moved.c) +
                                    dot3(gradients.d, moved.d));
        made.divisor += damping * weight;
    }
    made.divisor = max_real(made.divisor, weight * magnitude(made.residual) * SOLVES_TO_A_RADIAN);
    return made;
}

/* A torn or crushed hinge bears no moment, which makes it a free edge to its neighbours. */
FUNCTION real hinge_change(Bend bend, HingeStep made) {
    return choose(is_sound(bend) & (made.divisor > 0.0f),
                  (0.0f - made.residual) * reciprocal(made.divisor + TINY), splat(0.0f));
}

/* Returns the new Lagrange multiplier. */
FUNCTION real advance_multiplier(Launch launch, uint item, real change) {
    real multiplier = recall_multiplier(hinge_multiplier, item) + change;
    keep_multiplier(hinge_multiplier, item, multiplier);
    return multiplier;
}

FUNCTION CornerVectors hinge_moves(HingeMasses w, CornerVectors gradients, real change) {
    CornerVectors moves;
    moves.a = scaled(gradients.a, w.a * change);
    moves.b = scaled(gradients.b, w.b * change);
    moves.c = scaled(gradients.c, w.c * change);
    moves.d = scaled(gradients.d, w.d * change);
    return moves;
}

FUNCTION void hinges_kernel(Launch launch, uint item) {
    Corners at = load_corners(hinge_corners, item);
    Corner a = gather_massless(launch, item, at.a, 0u, 4u);
    Corner b = gather_massless(launch, item, at.b, 1u, 4u);
    Corner c = gather_massless(launch, item, at.c, 2u, 4u);
    Corner d = gather_massless(launch, item, at.d, 3u, 4u);
    Spokes to;
    to.b = edge_of(a, b);
    to.c = edge_of(a, c);
    to.d = edge_of(a, d);
    Wedge wedge = wedge_of(to);
    Bend bend = bend_of(wedge);
    CornerVectors gradients = bend_gradients(wedge, bend);

    word place_c = load_word(wing_c, item);
    word place_d = load_word(wing_d, item);
    vec3 halves_c = gather3(half_angles, place_c >> 2u);
    vec3 halves_d = gather3(half_angles, place_d >> 2u);
    Wing on_c = wing_of(halves_c, load4(coupling_c, item));
    Wing on_d = wing_of(halves_d, load4(coupling_d, item));
    HingeMasses w = as_hinge_masses(load4(hinge_masses, item));
    real change = hinge_change(bend, hinge_step(launch, item, bend_angle(bend), gradients,
                                                hinge_weight(w, bend, gradients), on_c, on_d));

    real multiplier = advance_multiplier(launch, item, change);
    mask changes = hinge_is_awake(launch, at.a);
    keep_half_angle(launch, place_c, halves_c, half_angle(on_c, multiplier), changes);
    keep_half_angle(launch, place_d, halves_d, half_angle(on_d, multiplier), changes);
    CornerVectors moves = hinge_moves(w, gradients, change);
    move_corner(launch, a, moves.a);
    move_corner(launch, b, moves.b);
    move_corner(launch, c, moves.c);
    move_corner(launch, d, moves.d);
}
