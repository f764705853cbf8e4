/* Fits the order of convergence. */
#include "validation/accuracy/order.h"

#include <math.h>

static double error_of(const AccuracyRun *run, Quantity quantity) {
    return tc_norms_rms(run->errors[quantity].all);
}

/* At order p, the reference differs from itself at half the substeps by 2^p - 1 times its own
 * error. That is three times where the motion is smooth, and once in impacts and friction. */
double tc_accuracy_floor(const Accuracy *result, Quantity quantity) {
    return fmax(error_of(&result->check, quantity), result->resolutions[quantity]);
}

bool tc_is_at_floor(const Accuracy *result, size_t run, Quantity quantity) {
    return error_of(&result->runs[run], quantity) <=
           FLOOR_CLEARANCE * tc_accuracy_floor(result, quantity);
}

static Fit fit_runs(const Accuracy *result, size_t first, size_t end, Quantity quantity) {
    Fit fit = {.order = NAN, .factor = NAN};
    struct {
        double x, y, xx, xy;
    } sum = {0};
    for (size_t i = first; i < end; i++) {
        const AccuracyRun *run = &result->runs[i];
        if (!run->non_finite_step && !tc_is_at_floor(result, i, quantity)) {
            const double x = log(run->substeps);
            const double y = log(error_of(run, quantity));
            sum.x += x;
            sum.y += y;
            sum.xx += x * x;
            sum.xy += x * y;
            fit.least_substeps = fit.count++ == 0 ? run->substeps : fit.least_substeps;
            fit.most_substeps = run->substeps;
        }
    }
    if (fit.count >= 2) {
        const double count = (double)fit.count;
        fit.order = (sum.x * sum.y - count * sum.xy) / (count * sum.xx - sum.x * sum.x);
        fit.factor = exp((sum.y + fit.order * sum.x) / count);
    }
    return fit;
}

Fit tc_fit_order(const Accuracy *result, Quantity quantity) {
    return fit_runs(result, 0, result->run_count, quantity);
}

double tc_local_order(const Accuracy *result, size_t run, Quantity quantity) {
    return run > 0 ? fit_runs(result, run - 1, run + 1, quantity).order : NAN;
}
