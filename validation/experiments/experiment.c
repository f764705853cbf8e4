/* The list of experiments, and how one is run and judged. */
#include "validation/experiments/experiment.h"

#include "validation/experiments/rig.h"

#define RECIPE(value, cell_count, substep_count, step_count)                                       \
    .recipe.parameter = (value), .recipe.cells = (cell_count), .recipe.substeps = (substep_count), \
    .recipe.steps = (step_count)
#define JACOBI .recipe.relaxation = TRICOT_RELAXATION_JACOBI
#define MEMBRANE .recipe.in_plane = TRICOT_IN_PLANE_MEMBRANE

static const Experiment experiments[] = {
    {"free-fall-1.5m", &tc_free_fall, 0.001, RECIPE(1.5, 3, 10, 15)},
    {"free-fall-15m", &tc_free_fall, 0.001, RECIPE(15, 3, 10, 15)},
    {"free-fall-10km", &tc_free_fall, 0.001, RECIPE(10000, 3, 10, 15)},
    {"free-fall-1.5m-fine", &tc_free_fall, 0.001, RECIPE(1.5, 3, 80, 15)},
    {"free-fall-15m-fine", &tc_free_fall, 0.001, RECIPE(15, 3, 80, 15)},
    {"free-fall-10km-fine", &tc_free_fall, 0.001, RECIPE(10000, 3, 80, 15)},
    {"strip-links", &tc_strip, 0.02, RECIPE(100, 10, 80, 60)},
    {"strip-membrane", &tc_strip, 0.02, RECIPE(100, 10, 80, 60), MEMBRANE},
    {"strip-jacobi", &tc_strip, 0.02, RECIPE(100, 10, 400, 60), JACOBI},
    {"catenary", &tc_catenary, 0.01, RECIPE(1.2, 24, 40, 240)},
    {"catenary-convergence", &tc_catenary, 0.25, RECIPE(1.2, 24, 160, 240), .order = 2},
    {"cantilever-1", &tc_cantilever, 0.03, RECIPE(1, 20, 320, 300)},
    {"cantilever-5", &tc_cantilever, 0.03, RECIPE(5, 20, 320, 300)},
    {"cantilever-10", &tc_cantilever, 0.03, RECIPE(10, 20, 320, 300)},
    {"cantilever-100", &tc_cantilever, 0.03, RECIPE(100, 20, 320, 300)},
    {"cantilever-textile", &tc_cantilever_chord, 0.01, RECIPE(8.004, 20, 320, 300)},
    {"cantilever-convergence", &tc_cantilever, 0.25, RECIPE(100, 20, 320, 300), .order = 2},
    {"incline-25.5", &tc_incline, 1e-5, RECIPE(25.5, 7, 10, 60)},
    {"incline-27.5", &tc_incline, 0.02, RECIPE(27.5, 7, 10, 60)},
    {"incline-35", &tc_incline, 0.02, RECIPE(35, 7, 10, 60)},
    {"terminal-speed", &tc_terminal_speed, 0.01, RECIPE(0.2, 7, 10, 120)},
    {"momentum", &tc_momentum, 1e-4, RECIPE(1, 15, 10, 60)},
    {"momentum-jacobi", &tc_momentum, 1e-4, RECIPE(1, 15, 10, 60), JACOBI},
};

const Experiment *tc_experiment_at(size_t index) {
    return index < sizeof experiments / sizeof *experiments ? &experiments[index] : NULL;
}

static double error_of(double measured, double expected) {
    return expected == 0 ? measured : measured / expected - 1;
}

static tricot_status measure(const Laboratory *laboratory, const ExperimentKind *kind,
                             const Recipe *recipe, Finding *finding, tricot_error *error) {
    Rig rig = {.laboratory = laboratory, .error = error, .planned_steps = recipe->steps};
    finding->measured = kind->measure(&rig, recipe);
    finding->skipped = rig.skipped;
    finding->estimated_seconds += rig.estimated_seconds;
    tc_rig_free(&rig);
    return rig.status;
}

/* The finest level runs first, since it decides whether there is time. */
static tricot_status measure_order(const Laboratory *laboratory, const Experiment *experiment,
                                   Finding *finding, tricot_error *error) {
    const double exact = experiment->kind->predict(&experiment->recipe);
    Recipe recipe = experiment->recipe;
    RefinementLevel *levels = finding->levels;
    for (int level = REFINEMENT_LEVELS - 1; level >= 0; level--) {
        const tricot_status status = measure(laboratory, experiment->kind, &recipe, finding, error);
        if (status != TRICOT_OK || finding->skipped) {
            return status;
        }
        levels[level] =
            (RefinementLevel){recipe, finding->measured, error_of(finding->measured, exact)};
        recipe.cells /= 2;
        recipe.substeps /= 4;
    }
    finding->level_count = REFINEMENT_LEVELS;
    finding->measured =
        log2(fabs(levels[0].error / levels[REFINEMENT_LEVELS - 1].error)) / (REFINEMENT_LEVELS - 1);
    return TRICOT_OK;
}

tricot_status tc_run_experiment(const Laboratory *laboratory, const Experiment *experiment,
                                Finding *finding, tricot_error *error) {
    const ExperimentKind *kind = experiment->kind;
    tricot_status status;
    if (experiment->order != 0) {
        *finding = (Finding){.quantity = "order", .expected = experiment->order};
        status = measure_order(laboratory, experiment, finding, error);
    } else {
        *finding =
            (Finding){.quantity = kind->quantity, .expected = kind->predict(&experiment->recipe)};
        status = measure(laboratory, kind, &experiment->recipe, finding, error);
    }
    finding->error = error_of(finding->measured, finding->expected);
    finding->passed = fabs(finding->error) <= experiment->tolerance;
    return status;
}
