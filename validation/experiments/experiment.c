/* How an experiment is run and judged. */
#include "validation/experiments/experiment.h"

#include "validation/experiments/rig.h"

static double error_of(double measured, double expected) {
    return expected == 0 ? measured : measured / expected - 1;
}

/* An order takes little more than its finest level. Any other experiment runs again by default,
 * with no more substeps than its recipe's or the automatic limit. */
static double planned_steps(const Experiment *experiment) {
    const Recipe *recipe = &experiment->recipe;
    const double most = (double)tc_recipe_setup(recipe).settings.max_substeps;
    return recipe->steps * (experiment->order != 0 ? 1 : 1 + fmin(most / recipe->substeps, 1));
}

static tricot_status measure(const Laboratory *laboratory, const Experiment *experiment,
                             const Recipe *recipe, Finding *finding, tricot_error *error) {
    Rig rig = {.laboratory = laboratory,
               .pattern = experiment->pattern,
               .error = error,
               .planned_steps = planned_steps(experiment)};
    finding->measured = experiment->kind->measure(&rig, recipe);
    finding->skipped = rig.skipped;
    finding->estimated_seconds += rig.estimated_seconds;
    tc_rig_close(&rig);
    return rig.status;
}

/* A run that reports itself unconverged has promised nothing of its stiffness. */
static double default_tolerance(const Experiment *experiment, bool converged) {
    const ExperimentKind *kind = experiment->kind;
    if (experiment->default_tolerance != 0) {
        return experiment->default_tolerance;
    }
    if (!kind->leeway) {
        return experiment->tolerance;
    }
    return converged ? experiment->tolerance + kind->leeway(&experiment->recipe) : INFINITY;
}

static tricot_status measure_by_default(const Laboratory *laboratory, const Experiment *experiment,
                                        DefaultRun *run, tricot_error *error) {
    const Laboratory unhurried = {.world = laboratory->world};
    Rig rig = {.laboratory = &unhurried, .pattern = experiment->pattern, .error = error};
    Recipe recipe = experiment->recipe;
    recipe.substeps = TRICOT_AUTO_SUBSTEPS;
    run->measured = experiment->kind->measure(&rig, &recipe);
    tc_rig_close(&rig);
    run->substeps = recipe.substeps = rig.substeps;
    run->converged = !rig.unconverged;
    run->error = error_of(run->measured, experiment->kind->predict(&recipe));
    run->tolerance = default_tolerance(experiment, run->converged);
    run->passed = fabs(run->error) <= run->tolerance;
    return rig.status;
}

/* The finest level runs first, since it decides whether there is time. */
static tricot_status measure_order(const Laboratory *laboratory, const Experiment *experiment,
                                   Finding *finding, tricot_error *error) {
    const double exact = experiment->kind->predict(&experiment->recipe);
    Recipe recipe = experiment->recipe;
    RefinementLevel *levels = finding->levels;
    for (int level = REFINEMENT_LEVELS - 1; level >= 0; level--) {
        const tricot_status status = measure(laboratory, experiment, &recipe, finding, error);
        if (status != TRICOT_OK || finding->skipped) {
            return status;
        }
        levels[level] =
            (RefinementLevel){recipe, finding->measured, error_of(finding->measured, exact)};
        recipe.cells /= 2;
        recipe.substeps = laboratory->method == TRICOT_METHOD_IMPLICIT ? (recipe.substeps + 1) / 2
                                                                       : recipe.substeps / 4;
    }
    finding->level_count = REFINEMENT_LEVELS;
    finding->measured = experiment->by_differences
                            ? log2(fabs((levels[0].measured - levels[1].measured) /
                                        (levels[1].measured - levels[2].measured)))
                            : log2(fabs(levels[0].error / levels[2].error)) / 2;
    return TRICOT_OK;
}

tricot_status tc_run_experiment(const Laboratory *laboratory, const Experiment *experiment,
                                Finding *finding, tricot_error *error) {
    const ExperimentKind *kind = experiment->kind;
    tricot_status status;
    *finding =
        experiment->order != 0
            ? (Finding){.quantity = "order", .expected = experiment->order}
            : (Finding){.quantity = kind->quantity, .expected = kind->predict(&experiment->recipe)};
    finding->skipped = experiment->lengthy && !laboratory->takes_lengthy;
    if (finding->skipped) {
        return TRICOT_OK;
    }
    if (experiment->order != 0) {
        status = measure_order(laboratory, experiment, finding, error);
    } else {
        status = measure(laboratory, experiment, &experiment->recipe, finding, error);
        if (status == TRICOT_OK && !finding->skipped &&
            laboratory->method == TRICOT_METHOD_REALTIME) {
            status = measure_by_default(laboratory, experiment, &finding->by_default, error);
        }
    }
    finding->error = error_of(finding->measured, finding->expected);
    const double miss = experiment->by_differences ? -finding->error : fabs(finding->error);
    finding->passed = miss <= experiment->tolerance &&
                      (finding->by_default.substeps == 0 || finding->by_default.passed);
    return status;
}
