/* How stress follows from one strain: a spring that may go slack, buckle or stop pulling.
 *
 * A rigid one is held by an augmented Lagrangian: a finite penalty, about a multiplier that is
 * moved until the strain is gone. */
#ifndef TRICOT_IMPLICIT_LAW_H
#define TRICOT_IMPLICIT_LAW_H

#include "implicit/terms/assembly.h"

/* What all laws share in one solve. */
typedef struct {
    double rate;    /* 1/s: a strain's rate is this times its change from `past`; 0 in statics */
    double penalty; /* N/m, for what is rigid */
    double cap;     /* N/m, on what is not; or infinite */
    double tension; /* N/m, a guess at what cloth bears */
} Regime;

typedef struct {
    double stiffness; /* or TRICOT_RIGID */
    double unit;      /* the stiffness that stands for 1 N/m of the sheet */
    double length;    /* the strain that stands for 100% */
    double damping_time;
    double slack;     /* the strain by which it shortens freely */
    double most_push; /* the stress at which it buckles */
    double give;      /* the strain by which it then shortens, before it is stiff again */
    double most_pull;
} Law;

static inline Law spring_law(double stiffness, double unit, double length) {
    return (Law){stiffness, unit, length, .most_push = INFINITY, .most_pull = INFINITY};
}

/* A law as one solve has it, at some strain. */
typedef struct {
    double stiffness; /* the penalty, or its own under the cap */
    double damping;   /* what the rate adds to that, as a fraction */
    double strain;    /* with the rate's part, or the multiplier's */
} Spring;

Spring tc_spring(const Assembly *assembly, const Regime *regime, const Law *law,
                 StrainMemory *memory, double strain);

/* The part of a spring's strain that is slack, or taken up on a plateau. */
double tc_flow(const Law *law, double stiffness, double strain);

/* Adds the spring's energy, and updates its multiplier. `node` is one of its own. */
Response tc_respond(Assembly *assembly, const Regime *regime, const Law *law, StrainMemory *memory,
                    Spring spring, uint32_t node);

/* The two together, for a strain that is coupled to no other. */
static inline Response respond_to(Assembly *assembly, const Regime *regime, const Law *law,
                                  StrainMemory *memory, double strain, uint32_t node) {
    return tc_respond(assembly, regime, law, memory,
                      tc_spring(assembly, regime, law, memory, strain), node);
}

#endif
