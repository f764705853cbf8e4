/* What every XPBD constraint does, under Gauss-Seidel and Jacobi alike (docs/physics.md,
 * Constraints).
 *
 * A kernel gathers its corners, works out C and its gradients from the edges between them, sums W,
 * takes an XPBD step, and corrects each corner. docs/extending.md has an example. */
#ifndef TRICOT_CORE_CONSTRAINTS_KERNELS_XPBD_H
#define TRICOT_CORE_CONSTRAINTS_KERNELS_XPBD_H

#include "core/lang/access.h"

typedef struct {
    word slot;
    Particle particle;
    real inverse_mass;
    word listed; /* its place in `corrections` */
} Corner;

typedef struct {
    Corner a, b, c, d;
} CornerSet;

/* For a kernel whose constants already hold the masses. The constraint's `count` corners are listed
 * in order. */
FUNCTION Corner gather_massless(Launch launch, uint item, word slot, uint place, uint count) {
    Corner corner;
    corner.slot = slot;
    corner.particle = gather_particle(slot);
    corner.inverse_mass = splat(0.0f);
    corner.listed = lane_items(item) * count + (OFFSET_CORRECTIONS + place);
    return corner;
}

/* Under Jacobi each constraint moves its own equal part of a particle's mass. */
FUNCTION Corner gather_corner(Launch launch, uint item, word slot, uint place, uint count) {
    Corner corner = gather_massless(launch, item, slot, place, count);
    if (has_flag(LAUNCH_JACOBI)) {
        corner.inverse_mass = gather(split_inverse_mass, slot);
    } else {
        corner.inverse_mass = gather(inverse_mass, slot);
    }
    return corner;
}

/* `count` is the declared number of corners. Those past it repeat the first. */
FUNCTION CornerSet gather_constraint(Launch launch, uint item, Corners at, uint count) {
    CornerSet set;
    set.a = gather_corner(launch, item, at.a, 0u, count);
    set.b = gather_corner(launch, item, at.b, 1u, count);
    set.c = set.a;
    set.d = set.a;
    if (count > 2u) {
        set.c = gather_corner(launch, item, at.c, 2u, count);
    }
    if (count > 3u) {
        set.d = gather_corner(launch, item, at.d, 3u, count);
    }
    return set;
}

/* The vector between two corners' predicted positions. */
FUNCTION vec3 edge_of(Corner from, Corner to) {
    return span_of(from.particle, to.particle);
}

/* A corner's term of W, the sum of w |grad C|^2 over the constraint's corners. */
FUNCTION real corner_weight(Corner corner, vec3 gradient) {
    return corner.inverse_mass * squared(gradient);
}

/* A corner's term of the change of C in this substep. The sum is 0 for a rigid motion. */
FUNCTION real corner_rate(Corner corner, vec3 gradient) {
    return dot3(gradient, corner.particle.displacement);
}

/* Under LAUNCH_DAMPED: the cloth's damping time over h. The residual gains that times the rate, and
 * the divisor that times W. It is capped at compliance / W: past that the solver is too soft to
 * tell a rate from a load, and hanging cloth would stretch further. */
FUNCTION real damping_of(Launch launch, word slot, real weight, real compliance) {
    word cloth = gather_word(block_cloth, slot / BLOCK_SLOTS);
    return min_real(gather_cloth_value(cloth, CLOTH_DAMPING),
                    compliance * reciprocal(weight + 1e-12f));
}

/* The Lagrange multiplier starts each substep at 0, and is stored only between iterations. */
#define recall_multiplier(buffer, item) (has_flag(LAUNCH_RECALL) ? load(buffer, item) : splat(0.0f))
#define keep_multiplier(buffer, item, value)                                                       \
    if (has_flag(LAUNCH_KEEP)) {                                                                   \
        store(buffer, item, value);                                                                \
    }

/* The change of the Lagrange multiplier: (-C - compliance lambda) / (W + compliance), with the
 * compliance already over h^2. It is 0 where W is, as for a torn or wholly pinned constraint. */
FUNCTION real xpbd_step(real value, real weight, real compliance, real multiplier) {
    real change = (0.0f - value - compliance * multiplier) * reciprocal(weight + compliance + TINY);
    return choose(weight > 0.0f, change, splat(0.0f));
}

/* Gauss-Seidel applies the move at once, since no other constraint of the colour has this particle.
 * Jacobi lists it for jacobi_average. Call it, or correct_corner, exactly once for each corner. */
FUNCTION void move_corner(Launch launch, Corner corner, vec3 move) {
    if (has_flag(LAUNCH_JACOBI)) {
        scatter3(corrections, corner.listed, move);
    } else {
        scatter3(displacement, corner.slot, plus(corner.particle.displacement, move));
    }
}

/* Moves a corner by w grad C times the change of the Lagrange multiplier. */
FUNCTION void correct_corner(Launch launch, Corner corner, vec3 gradient, real change) {
    move_corner(launch, corner, scaled(gradient, corner.inverse_mass * change));
}

#endif
