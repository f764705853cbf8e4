/* Terms of the energy, and the one way in which they are added up.
 *
 * A term is a convex function of up to three strains, each of which is a smooth function of a few
 * nodes. A node is a particle, a hinge's extra unknown in its x, or a point that moves as it is
 * told. Each pass over the terms has one purpose. */
#ifndef TRICOT_IMPLICIT_ASSEMBLY_H
#define TRICOT_IMPLICIT_ASSEMBLY_H

#include "implicit/algebra/sparse.h"

#include <tricot/model.h>

typedef enum {
    FOR_ENERGY,
    FOR_GRADIENT, /* and the energy, the load and the violation */
    FOR_HESSIAN,  /* and what `step`, at fixed nodes, adds to the gradient */
    /* Looks along `step`: updates the dual estimates, and gives the gradient that the strains'
     * curvature would add. */
    FOR_CORRECTION,
    FOR_MULTIPLIERS, /* moves the augmented Lagrangian's multipliers on */
    FOR_HISTORY      /* adds `weight` times each strain to its `past` */
} Purpose;

typedef struct {
    Purpose purpose;
    const Vector *x;
    const Vector *step;
    double weight;
    bool exact;       /* the Hessian takes nothing from the dual estimates */
    double rounding;  /* m, of a position */
    double tolerance; /* of a violation, when multipliers are moved */

    double energy;
    double noise; /* a bound on what rounding does to it */
    Vector *gradient;
    Sparse *hessian;
    double squared_load;
    double impact;     /* J: the work of rigid stops since their `past`, without its sign */
    double violation;  /* the greatest strain that a multiplier has yet to take up */
    uint32_t violator; /* a node of that term */
} Assembly;

/* What is kept of one strain between passes. */
typedef struct {
    double multiplier;
    double violation; /* when its multiplier last moved */
    double past;      /* the value from which its rate is measured */
    double predicted; /* its stress after the latest step, to first order */
    double expected;  /* what a slack one is expected to bear, if the latest step made for a stop */
    int hardness;     /* the power of 2 by which its penalty has been raised */
} StrainMemory;

/* The energy's derivatives in one strain. Its stress is piecewise smooth: stiff, or on a plateau
 * between two stops. */
typedef struct {
    double stress;
    double tangent;
    double stiff_tangent; /* beyond a stop */
    double room_above;    /* the strain to each stop; infinite where it is stiff, or has none */
    double room_below;
    double excess; /* where it is stiff, the stress beyond that of its nearest plateau; or 0 */
    double guess;  /* of what it would bear at a stop */
} Response;

enum {
    MOST_NODES = 9
};

typedef struct {
    uint32_t node_count;
    uint32_t strain_count;
    const uint32_t *nodes;
    Vector gradients[3][MOST_NODES];
    Response responses[3];
    double couplings[3];       /* the mixed tangent of the other two strains */
    StrainMemory *memories[3]; /* each may be NULL */
    double curvatures[3];      /* for the correction: what the step adds beyond first order */
} Term;

/* Adds all that follows from the strains' gradients. The caller adds the energy, and the stresses
 * times the strains' own Hessians. */
void tc_assemble_term(Assembly *assembly, Term *term);

/* Adds the Hessian's block for two of a term's nodes, with `first` at most `second`. */
void tc_add_block(Assembly *assembly, const uint32_t *nodes, uint32_t first, uint32_t second,
                  Block block, Part part);

/* The change of a strain along the step, to first order. */
double tc_strain_change(const Assembly *assembly, const Term *term, uint32_t strain);

static inline const tricot_model_cloth *cloth_of(const tricot_model *model, uint32_t particle) {
    return &model->cloths[model->particles[particle].cloth];
}

static inline Vector ahead_of(const Assembly *assembly, uint32_t node) {
    return add(assembly->x[node], assembly->step[node]);
}

static inline void add_gradient(Assembly *assembly, uint32_t node, Vector gradient) {
    assembly->gradient[node] = add(assembly->gradient[node], gradient);
}

/* `force` is the most by which it changes for each metre that a node moves. */
static inline void add_energy(Assembly *assembly, double energy, double force) {
    assembly->energy += energy;
    assembly->noise += fabs(force) * assembly->rounding + 1e-15 * fabs(energy);
}

static inline bool wants_derivatives(const Assembly *assembly) {
    return assembly->purpose == FOR_GRADIENT || assembly->purpose == FOR_HESSIAN ||
           assembly->purpose == FOR_CORRECTION;
}

#endif
