/* What every XPBD constraint does, under Gauss-Seidel and Jacobi alike (docs/physics.md,
 * Constraints).
 *
 * A kernel gathers its corners, works out C and its gradients from the edges between them, sums W,
 * takes an XPBD step, and corrects each corner. hinges.h is a short example. */
#ifndef TRICOT_CONSTRAINTS_XPBD_H
#define TRICOT_CONSTRAINTS_XPBD_H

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

/* Under Jacobi each constraint moves its own equal part of a particle's mass. */
FUNCTION Corner gather_corner(Launch launch, word slot, word listed) {
    Corner corner;
    corner.slot = slot;
    corner.particle = gather_particle(slot);
    corner.listed = listed;
    if (has_flag(LAUNCH_JACOBI)) {
        corner.inverse_mass = gather(split_inverse_mass, slot);
    } else {
        corner.inverse_mass = gather(inverse_mass, slot);
    }
    return corner;
}

/* `count` is the declared number of corners. Those past it repeat the first. */
FUNCTION CornerSet gather_constraint(Launch launch, uint item, Corners at, uint count) {
    word first = lane_items(item) * count + OFFSET_CORRECTIONS;
    CornerSet set;
    set.a = gather_corner(launch, at.a, first);
    set.b = gather_corner(launch, at.b, first + 1u);
    set.c = set.a;
    set.d = set.a;
    if (count > 2u) {
        set.c = gather_corner(launch, at.c, first + 2u);
    }
    if (count > 3u) {
        set.d = gather_corner(launch, at.d, first + 3u);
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
