/* One model's unknowns and energy, and all that is carried from one solve to the next. */
#ifndef TRICOT_IMPLICIT_PROBLEM_H
#define TRICOT_IMPLICIT_PROBLEM_H

#include "implicit/algebra/cholesky.h"
#include "implicit/contact/friction.h"
#include "implicit/terms/cloth.h"

#include <tricot/implicit.h>

/* What one call of the API works with. */
typedef struct {
    tricot_world *world;
    const tricot_model *model;
    const tricot_implicit_options *options;
    Cholesky *cholesky;
    tricot_settings settings;
    tricot_air air;
    tricot_progress progress;
    tricot_implicit_report *report;
    tricot_error *error;
} Call;

/* How far a state is from balance. */
typedef struct {
    double energy;
    double noise;
    double load; /* N */
    double impact;
    double residual;
    double violation;
    uint32_t worst; /* the particle with the greatest residual */
    uint32_t violator;
} Balance;

/* What Newton's method has learnt of the energy. */
typedef struct {
    bool analysed;   /* the pattern has not changed since */
    bool reusable;   /* the factor is good for another step */
    double distrust; /* the part of the indefinite Hessian that is left out */
    double shift;    /* 1/s^2: this times the masses is added to the Hessian */
    double least_shift, most_shift;
    Stencil blocker; /* what last cut a step short, if its `count` is not 0 */
} Tactics;

/* The arrays that have a Vector for each node. */
typedef enum {
    NODES_X,
    NODES_GOAL, /* where each fixed node must get to */
    NODES_START,
    NODES_BEFORE, /* a substep before the start */
    NODES_VELOCITY,
    NODES_VELOCITY_BEFORE,
    NODES_LAGGED,
    NODES_COASTING,
    NODES_GRADIENT,
    NODES_STEP,
    NODES_CORRECTION,
    NODES_TRIAL,
    NODES_REACTION, /* what the cloth does to each fixed node */
    NODES_COUNT
} NodeArray;

typedef struct {
    const Call *call;
    uint64_t signature; /* of what the arrays below were made for */
    uint64_t meetings;  /* of what could touch, when the start was last checked */
    uint32_t node_count;
    uint8_t *widths;
    double *masses;
    Vector *nodes[NODES_COUNT];
    Vector *torques;        /* on each collider */
    double history_substep; /* that of BEFORE and VELOCITY_BEFORE; 0 if they mean nothing */
    int recovery;           /* substeps of backward Euler that are due after an impact */
    bool in_equilibrium;    /* the last call found one, and the state is as it left it */

    ClothEnergy cloth;
    Pairs pairs;
    Friction friction;
    Sparse hessian;
    Balance balance;
    Tactics tactics;

    /* Scales, as of the start of the call. */
    Vector centre;
    double size;     /* m across the cloth */
    double spacing;  /* m, the finest */
    double horizon;  /* m from the centre, past which cloth has left everything behind */
    double rounding; /* m */
    double mass;
    double body_load; /* N: gravity and pressure, added without their signs */
    double weight;    /* N: that, and the pull of soft pins */
    double tension;   /* N/m: a guess at what the cloth bears, from those and from bending a cell */
    double least_load; /* N; 0 unless none is applied */
} Problem;

/* Makes the problem that of a call's model and state. What it has learnt stays if those are as it
 * left them. After a failure it can only be closed. */
tricot_status tc_adopt_call(Problem *problem, const Call *call);
void tc_close_problem(Problem *problem);

/* Takes `weight` and `tension` afresh, since a soft pin's pull changes as the cloth follows it. */
void tc_measure_load(Problem *problem);

static inline bool ran_out_of_memory(const Problem *problem) {
    return problem->pairs.list.failed || problem->friction.grips.failed;
}

/* Sets the goals of pins and colliders for `fraction` of the way through the step. */
void tc_set_goals(Problem *problem, double fraction);
/* Whether any has yet to get there. */
bool tc_is_driven(const Problem *problem);

/* One pass over every term. The assembly needs its purpose and its positions. */
void tc_assemble(Problem *problem, Assembly *assembly);
/* Linearises at the present positions, and finds the gradient and the balance. */
void tc_weigh(Problem *problem);
/* Adds `share` of the forces of that balance to the reactions and torques. */
void tc_add_reactions(Problem *problem, double share);

/* Such as "particle 3 of cloths[0] at (0, 1, 0)", or "colliders[1]". */
typedef struct {
    char text[128];
} NodeName;

NodeName tc_name_node(const Problem *problem, uint32_t node);

/* Fails if the model needs more memory than it may have. */
tricot_status tc_check_memory(const Call *call, double bytes);

#endif
