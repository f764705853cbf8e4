/* The grips, and their energy: Huber's function of the slip. */
#include "implicit/contact/friction.h"

#include <stdlib.h>

/* A cautious taking lowers a limit to no less than this part of it, and lets go of a pair only
 * after so many takings at which it did not press. */
#define SLOWEST_RELEASE 0.7
enum {
    LONGEST_ABSENCE = 6
};

Vector tc_grip_motion(const Grip *grip, const Vector *to, const Vector *from) {
    Vector sum = {0, 0, 0};
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        const uint32_t node = grip->stencil.nodes[i];
        sum = add_scaled(sum, from ? subtract(to[node], from[node]) : to[node], grip->weights[i]);
    }
    return sum;
}

Vector tc_rolling_motion(const Friction *friction, const Pairs *pairs, const Grip *grip) {
    const Vector arm = scale(grip->normal, grip->radius);
    return grip->radius > 0 && friction->turning
               ? subtract(rotate(pairs->solids[grip->solid].turn, arm), arm)
               : (Vector){0, 0, 0};
}

static Vector slip_of(const Friction *friction, const Pairs *pairs, const Grip *grip,
                      const Vector *x) {
    const Vector slip = add(grip->carried, tc_grip_motion(grip, x, friction->anchors));
    return tangential(subtract(slip, tc_rolling_motion(friction, pairs, grip)), grip->normal);
}

static Grip *find_grip(const GrowingBuffer *grips, size_t count, const Stencil *stencil) {
    return count > 0 ? bsearch(stencil, grips->data, count, sizeof(Grip), tc_compare_stencils)
                     : NULL;
}

static void sort_grips(GrowingBuffer *grips) {
    if (grips->data) {
        qsort(grips->data, LIST_COUNT(grips, Grip), sizeof(Grip), tc_compare_stencils);
    }
}

/* A grip keeps its stiffness while that suits its load, so that one that sticks feels nothing of a
 * change in its normal force. */
static Grip grip_of(const Friction *friction, const Pair *pair, const Nearest *nearest,
                    double force) {
    Grip grip = {.stencil = pair->stencil,
                 .solid = pair->solid,
                 .touches = nearest->distance < pair->thickness,
                 .normal = nearest->normal,
                 .radius = nearest->length - nearest->distance,
                 .coefficient = pair->friction,
                 .force = force,
                 .limit = pair->friction * force};
    grip.stiffness = grip.limit / (friction->give * pair->spacing);
    for (int i = 0; i < 4; i++) {
        grip.weights[i] = nearest->weights[i];
    }
    const Grip *old =
        find_grip(&friction->grips, LIST_COUNT(&friction->grips, Grip), &grip.stencil);
    if (old && grip.limit > 0) {
        const bool suits =
            grip.stiffness < 2 * old->stiffness && 8 * grip.stiffness > old->stiffness;
        grip.stiffness = suits ? old->stiffness : grip.stiffness;
        grip.carried = scale(old->carried, old->stiffness / grip.stiffness);
        grip.direction = tangential(old->direction, grip.normal);
    }
    grip.touched = old && old->touched;
    grip.landed = old && old->landed;
    return grip;
}

static void release_slowly(GrowingBuffer *grips, const GrowingBuffer *before) {
    const size_t pressing = LIST_COUNT(grips, Grip);
    for (size_t i = 0; i < LIST_COUNT(before, Grip); i++) {
        Grip old = ((const Grip *)before->data)[i];
        Grip *now = find_grip(grips, pressing, &old.stencil);
        old.limit *= SLOWEST_RELEASE;
        if (now) {
            now->limit = max_double(now->limit, old.limit);
        } else if (old.absence++ < LONGEST_ABSENCE) {
            LIST_ADD(grips, old);
        }
    }
    sort_grips(grips);
}

void tc_take_grips(Friction *friction, const Pairs *pairs, const Vector *x, Taking taking) {
    GrowingBuffer grips = {.failed = friction->grips.failed};
    const Pair *list = pairs->list.data;
    for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
        Nearest nearest;
        const double force = max_double(tc_pressing_force(pairs, &list[i], x, &nearest),
                                        taking == TAKE_CAUTIOUSLY ? -list[i].memory.expected : 0);
        if (force > 0) {
            const Grip grip = grip_of(friction, &list[i], &nearest, force);
            LIST_ADD(&grips, grip);
        }
    }
    sort_grips(&grips);
    if (taking == TAKE_CAUTIOUSLY) {
        release_slowly(&grips, &friction->grips);
    }
    free(friction->grips.data);
    friction->grips = grips;
}

void tc_carry_grips(Friction *friction, const Pairs *pairs, const Vector *x, double memory) {
    Grip *grips = friction->grips.data;
    for (size_t i = 0; i < LIST_COUNT(&friction->grips, Grip); i++) {
        const double most = grips[i].limit > 0 ? memory * grips[i].limit / grips[i].stiffness : 0;
        grips[i].carried = limited(slip_of(friction, pairs, &grips[i], x), most);
    }
    friction->turning = false;
}

/* While it slips, the exact Hessian has no stiffness along the slip, and a step can fly through the
 * narrow zone in which it would stick. The dual estimate restores some (Chan, Golub and Mulet,
 * 1999), and gives the exact one as it converges. */
static Block tangent_of(const Grip *grip, Vector slip, double secant, bool exact) {
    const Block block = projection(grip->normal, secant);
    if (secant == grip->stiffness) {
        return block;
    }
    const Vector along = unit(slip);
    const Vector dual = exact ? along : grip->direction;
    return add_outer(add_outer(block, dual, along, -secant / 2), along, dual, -secant / 2);
}

static void update_dual(Grip *grip, Vector slip, double secant, Vector step) {
    Vector next = add(slip, tangential(step, grip->normal));
    if (secant < grip->stiffness) {
        next = add_scaled(next, grip->direction, -dot(unit(slip), step));
    }
    grip->direction = limited(scale(next, secant / grip->limit), 1);
}

static void add_grip(Assembly *assembly, Grip *grip, Vector slip) {
    const double length = norm(slip);
    const double stretch = min_double(length, grip->limit / grip->stiffness);
    const double secant = stretch < length ? grip->limit / length : grip->stiffness;
    const uint32_t *nodes = grip->stencil.nodes;
    add_energy(assembly, grip->stiffness * stretch * (length - stretch / 2), grip->limit);
    if (assembly->purpose == FOR_CORRECTION) {
        update_dual(grip, slip, secant, tc_grip_motion(grip, assembly->step, NULL));
    }
    for (uint32_t j = 0; j < grip->stencil.count; j++) {
        if (assembly->purpose == FOR_GRADIENT) {
            add_gradient(assembly, nodes[j], scale(slip, secant * grip->weights[j]));
        }
        for (uint32_t i = 0; assembly->purpose == FOR_HESSIAN && i <= j; i++) {
            Block block = tangent_of(grip, slip, secant, assembly->exact);
            for (int row = 0; row < 3; row++) {
                block.rows[row] = scale(block.rows[row], grip->weights[i] * grip->weights[j]);
            }
            tc_add_block(assembly, nodes, i, j, block, PART_DEFINITE);
        }
    }
}

void tc_add_friction(Assembly *assembly, Friction *friction, const Pairs *pairs) {
    Grip *grips = friction->grips.data;
    for (size_t i = 0; i < LIST_COUNT(&friction->grips, Grip); i++) {
        if (grips[i].limit > 0) {
            add_grip(assembly, &grips[i], slip_of(friction, pairs, &grips[i], assembly->x));
        }
    }
}

Vector tc_grip_drag(const Friction *friction, const Pairs *pairs, const Grip *grip,
                    const Vector *x) {
    return limited(scale(slip_of(friction, pairs, grip, x), grip->stiffness), grip->limit);
}

/* Whichever simplex is the solid's, its arm and its force both change sign. */
Vector tc_rolling_torque(const Friction *friction, const Pairs *pairs, uint32_t solid,
                         const Vector *x) {
    const Grip *grips = friction->grips.data;
    Vector torque = {0, 0, 0};
    for (size_t i = 0; i < LIST_COUNT(&friction->grips, Grip); i++) {
        const Grip *grip = &grips[i];
        if (grip->solid == solid) {
            const Vector force = tc_grip_drag(friction, pairs, grip, x);
            torque = add_scaled(torque, cross(grip->normal, force), grip->radius);
        }
    }
    return torque;
}
