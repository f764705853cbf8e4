/* The impulses of landing pairs, by Gauss-Seidel iteration.
 *
 * What a substep of BDF2 changes by h f / m is not the velocity v, but v + (v - v_1) / 2. So
 * impulses are counted in that. Coulomb's law is applied to the substep's total, which gives back
 * any friction that the barrier's overshoot brought. */
#include "implicit/solvers/landing.h"

/* A pair comes to rest once its momentum is under the first part of a substep's impulse. It lands
 * again above the second, as when a solid starts to move. */
#define STILLNESS 0.05
#define JOLT 0.3

enum {
    ITERATIONS = 16
};

/* The velocity that each of a pair's nodes gains from a unit impulse. */
static double share_of(const Problem *problem, const Grip *grip, uint32_t i) {
    const uint32_t node = grip->stencil.nodes[i];
    return problem->widths[node] > 0 ? grip->weights[i] / problem->masses[node] : 0;
}

static double inverse_mass(const Problem *problem, const Grip *grip) {
    double sum = 0;
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        sum += grip->weights[i] * share_of(problem, grip, i);
    }
    return sum;
}

static void push(const Problem *problem, const Grip *grip, Vector impulse, NodeArray values) {
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        Vector *value = &problem->nodes[values][grip->stencil.nodes[i]];
        *value = add_scaled(*value, impulse, share_of(problem, grip, i));
    }
}

/* Takes `part` of the normal component out of the pair's `values` less `origins`. */
static void cancel_approach(const Problem *problem, const Grip *grip, NodeArray values,
                            const Vector *origins, double part) {
    const double normal_speed =
        dot(tc_grip_motion(grip, problem->nodes[values], origins), grip->normal);
    push(problem, grip, scale(grip->normal, -part * normal_speed / inverse_mass(problem, grip)),
         values);
}

/* 1/2 under BDF2, and 0 under backward Euler. */
static double lead_of(const Problem *problem) {
    return problem->cloth.regime.rate * problem->cloth.substep - 1;
}

static Vector relative_velocity(const Problem *problem, const Grip *grip) {
    const Vector rolling = tc_rolling_motion(&problem->friction, &problem->pairs, grip);
    const Vector own = interpolate(
        tc_grip_motion(grip, problem->nodes[NODES_VELOCITY], NULL),
        tc_grip_motion(grip, problem->nodes[NODES_VELOCITY_BEFORE], NULL), -lead_of(problem));
    return add_scaled(own, tangential(rolling, grip->normal), -1 / problem->cloth.substep);
}

/* A pair cannot pull, so it gives back no more than it has taken. */
static void stop(const Problem *problem, Grip *grip) {
    const double impulse =
        -dot(relative_velocity(problem, grip), grip->normal) / inverse_mass(problem, grip);
    const double part = -impulse > grip->normal_impulse ? grip->normal_impulse / -impulse : 1;
    cancel_approach(problem, grip, NODES_VELOCITY, NULL, part);
    cancel_approach(problem, grip, NODES_VELOCITY_BEFORE, NULL, part);
    cancel_approach(problem, grip, NODES_BEFORE, problem->nodes[NODES_X], part);
    grip->normal_impulse = max_double(grip->normal_impulse + part * impulse, 0);
}

static void apply_friction(const Problem *problem, Grip *grip) {
    const Vector sliding = tangential(relative_velocity(problem, grip), grip->normal);
    const Vector total =
        limited(add_scaled(grip->friction_impulse, sliding, -1 / inverse_mass(problem, grip)),
                grip->coefficient * grip->normal_impulse);
    const Vector impulse = subtract(total, grip->friction_impulse);
    grip->friction_impulse = total;
    push(problem, grip, impulse, NODES_VELOCITY);
    push(problem, grip, impulse, NODES_VELOCITY_BEFORE);
    push(problem, grip, scale(impulse, -problem->cloth.substep), NODES_BEFORE);
}

/* Beside a pin, a small weight would turn the impulse into a great speed. */
static bool can_yield(const Problem *problem, const Grip *grip) {
    double share = 0;
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        share += problem->widths[grip->stencil.nodes[i]] > 0 ? fabs(grip->weights[i]) : 0;
    }
    return share > 0.1;
}

/* BDF2 would count half of a backward Euler substep's impulse again. That is right for the friction
 * of a steady load, but not for the part that the impact brought. */
static void forget_impact(const Problem *problem, const Grip *grip) {
    const Vector gain =
        tc_grip_motion(grip, problem->nodes[NODES_VELOCITY], problem->nodes[NODES_VELOCITY_BEFORE]);
    const double part =
        dot(gain, grip->normal) / (inverse_mass(problem, grip) * grip->normal_impulse);
    push(problem, grip, scale(grip->friction_impulse, clamped(part, 0, 1)), NODES_VELOCITY_BEFORE);
}

/* A landing lasts until the barrier has given back what it stored. */
static void begin_landing(const Problem *problem, Grip *grip) {
    const double h = problem->cloth.substep;
    const double normal_speed = dot(relative_velocity(problem, grip), grip->normal);
    const Vector *x = problem->nodes[NODES_X];
    grip->normal_impulse = h * grip->force;
    grip->friction_impulse = scale(tc_grip_drag(&problem->friction, &problem->pairs, grip, x), -h);
    const double part = fabs(normal_speed) / (grip->normal_impulse * inverse_mass(problem, grip));
    const bool still = grip->touched && part < (grip->landed ? JOLT : STILLNESS);
    grip->landed = grip->touches && (still || !can_yield(problem, grip));
    grip->touched = grip->touches;
    if (grip->touches && !grip->landed && lead_of(problem) < 0.25) {
        forget_impact(problem, grip);
    }
}

/* Fixed nodes feel the impulses as forces over the substep. */
static void add_reaction(const Problem *problem, const Grip *grip) {
    const double h = problem->cloth.substep;
    const Vector drag =
        tc_grip_drag(&problem->friction, &problem->pairs, grip, problem->nodes[NODES_X]);
    const Vector force = add_scaled(add_scaled(drag, grip->friction_impulse, 1 / h), grip->normal,
                                    grip->normal_impulse / h - grip->force);
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        Vector *gradient = &problem->nodes[NODES_GRADIENT][grip->stencil.nodes[i]];
        *gradient = add_scaled(*gradient, force, -grip->weights[i]);
    }
}

void tc_land(Problem *problem) {
    Grip *grips = problem->friction.grips.data;
    const size_t count = LIST_COUNT(&problem->friction.grips, Grip);
    for (size_t i = 0; i < count; i++) {
        begin_landing(problem, &grips[i]);
    }
    for (size_t turn = 0; turn < ITERATIONS * count; turn++) {
        Grip *grip = &grips[turn % count];
        if (grip->touches && !grip->landed) {
            stop(problem, grip);
            apply_friction(problem, grip);
            if (turn / count == ITERATIONS - 1) {
                add_reaction(problem, grip);
            }
        }
    }
}
