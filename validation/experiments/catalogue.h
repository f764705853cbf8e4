/* What the two solvers' lists of experiments are written with. */
#ifndef TRICOT_EXPERIMENTS_CATALOGUE_H
#define TRICOT_EXPERIMENTS_CATALOGUE_H

#include "validation/experiments/experiment.h"

#define RECIPE(value, cell_count, substep_count, step_count)                                       \
    .recipe.parameter = (value), .recipe.cells = (cell_count), .recipe.substeps = (substep_count), \
    .recipe.steps = (step_count)
#define JACOBI .recipe.relaxation = TRICOT_RELAXATION_JACOBI
#define IRREGULAR .pattern = PATTERN_IRREGULAR
#define LENGTHY .lengthy = true
#define MEMBRANE .recipe.in_plane = TRICOT_IN_PLANE_MEMBRANE

// clang-format off
#define ON_EACH_PATTERN(name, ...)                                                                 \
    {name "-chevron", __VA_ARGS__, .pattern = PATTERN_CHEVRON},                                    \
    {name "-one-diagonal", __VA_ARGS__, .pattern = PATTERN_ONE_DIAGONAL},                          \
    {name "-union-jack", __VA_ARGS__, .pattern = PATTERN_UNION_JACK},                              \
    {name "-irregular", __VA_ARGS__, .pattern = PATTERN_IRREGULAR}
// clang-format on

/* Experiment `index` of each solver, or NULL past the last. */
const Experiment *tc_realtime_experiment(size_t index);
const Experiment *tc_implicit_experiment(size_t index);

static inline const Experiment *experiment_at(tricot_method method, size_t index) {
    return method == TRICOT_METHOD_IMPLICIT ? tc_implicit_experiment(index)
                                            : tc_realtime_experiment(index);
}

#endif
