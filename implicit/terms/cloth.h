/* The energy of a world's cloth, apart from contact. docs/physics.md defines each term, and
 * docs/reference.md says how they are stepped.
 *
 * The nodes are the particles, then one for each hinge, then each pin's anchor. */
#ifndef TRICOT_IMPLICIT_CLOTH_H
#define TRICOT_IMPLICIT_CLOTH_H

#include "implicit/terms/law.h"

/* A hinge at the positions of the latest pass. */
typedef struct {
    double angle;  /* from its rest angle */
    double branch; /* that angle at the point of linearisation */
    double moment;
    Vector gradients[4];
} Fold;

/* What the air does to a particle, at the point of linearisation. */
typedef struct {
    Vector wind;
    Vector force;
    Vector lift; /* rad/s times kg */
    double drag; /* kg/s */
} Airflow;

enum {
    STITCH_STRAINS = 5
};

typedef struct {
    const tricot_model *model;
    Regime regime;
    double substep;

    /* By node. A velocity is the regime's rate times the offset from `lagged`. */
    const Vector *start; /* as the substep began */
    const Vector *base;  /* the point of linearisation, from which work is measured */
    Vector *lagged;
    Vector *coasting; /* where inertia alone would lead */

    Airflow *airflows;
    double air_density;
    Fold *folds;

    /* One array, in these parts. A triangle has 3 strains of each kind, and so have a link and a
     * pin. */
    StrainMemory *memories;
    size_t memory_count;
    StrainMemory *faces, *plates, *hinges, *links, *stitches, *pins;
} ClothEnergy;

static inline uint32_t hinge_node(const tricot_model *model, uint32_t hinge) {
    return model->particle_count + hinge;
}

static inline uint32_t anchor_node(const tricot_model *model, uint32_t pin) {
    return model->particle_count + model->hinge_count + pin;
}

void tc_add_membrane(Assembly *assembly, ClothEnergy *cloth);
void tc_add_plate(Assembly *assembly, ClothEnergy *cloth);
/* A hinge that folds through itself takes the shorter way back, so its energy jumps. Within a solve
 * its angle goes on past pi instead, and this wraps it between solves. */
void tc_wrap_hinges(ClothEnergy *cloth);
/* Links, tethers, stitches and soft pins. */
void tc_add_springs(Assembly *assembly, ClothEnergy *cloth);
/* Inertia, damping, gravity, air and pressure. */
void tc_add_loads(Assembly *assembly, const ClothEnergy *cloth);

/* Gives each particle its wind for the step that starts at `time`. */
void tc_sample_wind(ClothEnergy *cloth, const tricot_air *air, double time);
/* Finds the air's forces at `base`. They have no potential, so each iteration takes them afresh. */
void tc_linearise_air(ClothEnergy *cloth);

#endif
