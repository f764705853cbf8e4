/* The kinds of experiment. Each is a prediction and a measurement. */
#ifndef TRICOT_VALIDATION_EXPERIMENTS_KINDS_H
#define TRICOT_VALIDATION_EXPERIMENTS_KINDS_H

#include "validation/experiments/recipe.h"

struct Rig;

/* What a run that calls itself converged promises: the most mean strain that the solver adds, and
 * the most by which deflection grows when hinges lose a tenth of their stiffness. */
#define PROMISED_STRAIN 0.002
#define PROMISED_DEFLECTION (1 / 0.9 - 1)

typedef struct ExperimentKind {
    const char *quantity; /* what is measured, with its unit */
    double (*predict)(const Recipe *recipe);
    double (*measure)(struct Rig *rig, const Recipe *recipe);
    /* The relative error that those promises leave room for in this quantity. NULL if it does not
     * depend on stiffness, and so must be right in any run. */
    double (*leeway)(const Recipe *recipe);
} ExperimentKind;

/* dynamics.c */
extern const ExperimentKind tc_free_fall, tc_incline, tc_terminal_speed, tc_momentum, tc_spin;
/* statics.c */
extern const ExperimentKind tc_strip, tc_catenary;
/* cantilevers.c */
extern const ExperimentKind tc_cantilever, tc_cantilever_chord, tc_membrane_cantilever;
/* plates.c */
extern const ExperimentKind tc_supported_plate, tc_clamped_plate, tc_orthotropic_plate;
/* membranes.c */
extern const ExperimentKind tc_tensile_modulus, tc_tensile_contraction, tc_hencky;
/* vibrations.c */
extern const ExperimentKind tc_swing, tc_stretch_ring_down, tc_bending_ring_down;
/* capstan.c */
extern const ExperimentKind tc_capstan;
/* buckling.c */
extern const ExperimentKind tc_lateral_buckling, tc_stick_slip;
/* shells.c */
extern const ExperimentKind tc_tip_shortening, tc_tip_deflection, tc_hemisphere_out,
    tc_hemisphere_in;

/* For a quantity that those promises do not bound. */
static inline double no_promise(const Recipe *recipe) {
    (void)recipe;
    return INFINITY;
}

/* The `parameter` of a tensile test. */
typedef enum Specimen {
    SPECIMEN_ISOTROPIC,
    SPECIMEN_ALONG_WARP,
    SPECIMEN_ALONG_WEFT
} Specimen;

#endif
