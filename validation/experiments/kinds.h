/* The kinds of experiment, which statics.c and dynamics.c define: a prediction and a measurement.
 */
#ifndef TRICOT_VALIDATION_EXPERIMENTS_KINDS_H
#define TRICOT_VALIDATION_EXPERIMENTS_KINDS_H

#include "validation/experiments/recipe.h"

struct Rig;

typedef struct ExperimentKind {
    const char *quantity; /* what is measured, with its unit */
    double (*predict)(const Recipe *recipe);
    double (*measure)(struct Rig *rig, const Recipe *recipe);
} ExperimentKind;

extern const ExperimentKind tc_free_fall, tc_incline, tc_terminal_speed, tc_momentum;
extern const ExperimentKind tc_strip, tc_catenary, tc_cantilever, tc_cantilever_chord;

#endif
