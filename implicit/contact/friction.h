/* Coulomb friction, as a stiff spring along the surface whose force is limited to the friction
 * times the normal force (Cundall and Strack, 1979). Its stretch is carried from step to step, so
 * cloth that sticks does not creep.
 *
 * With the normal forces and directions held, that has a convex energy. The solvers say when they
 * are taken afresh. */
#ifndef TRICOT_IMPLICIT_FRICTION_H
#define TRICOT_IMPLICIT_FRICTION_H

#include "implicit/contact/barrier.h"

/* A frictional contact: a pair that pressed when the normal forces were last taken. */
typedef struct {
    Stencil stencil;
    uint32_t solid;
    bool touches;    /* it is within its thickness, and not only its activation distance */
    bool touched;    /* so it was a substep before */
    bool landed;     /* it has touched, and its approach has ended */
    uint8_t absence; /* the takings since it last pressed */
    Vector normal;
    double weights[4];
    double radius; /* of the solid, at that point */
    double coefficient;
    double force;            /* N, along the normal */
    double limit;            /* N */
    double stiffness;        /* N/m */
    Vector carried;          /* its slip at the anchors */
    Vector direction;        /* the dual estimate of its force over its limit */
    double normal_impulse;   /* N s, in a substep in which it lands */
    Vector friction_impulse; /* likewise */
} Grip;

typedef struct {
    GrowingBuffer grips;   /* in the order of their stencils */
    const Vector *anchors; /* the positions from which slip is measured */
    double give;           /* in spacings: about how far a grip stretches before it slips */
    bool turning;          /* the solids have turned since the anchors */
} Friction;

/* How the normal forces are taken. Away from balance they are only guesses. Cloth that sticks by
 * mistake slips later, but a slip is never undone. So a cautious taking errs towards sticking: it
 * grips a pair that is about to land, and lets go slowly. */
typedef enum {
    TAKE_EXACTLY,
    TAKE_CAUTIOUSLY
} Taking;

/* Takes the normal forces and directions at `x`. Lack of memory sets the grips' `failed`. */
void tc_take_grips(Friction *friction, const Pairs *pairs, const Vector *x, Taking taking);

/* Keeps of each grip's slip at most `memory` times its stretch, as `x` becomes the anchors. */
void tc_carry_grips(Friction *friction, const Pairs *pairs, const Vector *x, double memory);

/* The pair's relative value of `to` less `from`, which may be NULL. */
Vector tc_grip_motion(const Grip *grip, const Vector *to, const Vector *from);
/* What a round solid's surface has moved since the anchors by turning about its nodes. */
Vector tc_rolling_motion(const Friction *friction, const Pairs *pairs, const Grip *grip);

/* The force of friction at `x`, along the slip. */
Vector tc_grip_drag(const Friction *friction, const Pairs *pairs, const Grip *grip,
                    const Vector *x);

void tc_add_friction(Assembly *assembly, Friction *friction, const Pairs *pairs);

/* The torque that friction has on a round solid, beyond that of the forces on its nodes. */
Vector tc_rolling_torque(const Friction *friction, const Pairs *pairs, uint32_t solid,
                         const Vector *x);

#endif
