/* A measurement of accuracy as text. */
#include "support/printable.h"
#include "validation/accuracy/order.h"
#include "validation/accuracy/report.h"

#include <inttypes.h>
#include <math.h>

static const char *const names[QUANTITIES] = {"position", "strain"};

static void print_head(FILE *file, const Accuracy *result) {
    tc_print(file, "scene        %s: %zu particles on %s (%s)\n", result->scene, result->particles,
             result->device.backend, result->device.name);
    fprintf(file, "steps        %" PRIu64, result->steps);
    if (result->steps < result->scene_steps) {
        fprintf(file, " of the scene's %" PRIu64, result->scene_steps);
    }
    fprintf(file, ", restarted from the reference every %" PRIu64 " (%.3g s)\n", result->window,
            (double)result->window / result->steps_per_second);
    fprintf(file,
            "reference    %" PRIu32 " substeps, %.1f ms a step; RMS displacement %.3g m in a "
            "window, RMS strain %.3g\n\n",
            result->reference.substeps, ms_per_step(&result->reference),
            tc_norms_rms(result->scales[QUANTITY_POSITION].all),
            tc_norms_rms(result->scales[QUANTITY_STRAIN].all));
    fprintf(file, "%29s  %-37s  %s\n", "", "position error, m", "strain error");
    fprintf(file, "%9s %10s %8s  %-9s %-8s %11s %6s  %-9s %-8s %6s\n", "substeps ", "ms a step",
            "launches", "RMS", "max", "of motion", "order", "RMS", "max", "order");
}

/* A dash stands for a figure that there is not. */
static void print_figure(FILE *file, int width, int decimals, double value, const char *unit) {
    if (isfinite(value)) {
        fprintf(file, " %*.*f%s", width - (*unit != '\0'), decimals, value, unit);
    } else {
        fprintf(file, " %*s", width, "-");
    }
}

static void print_errors(FILE *file, const Accuracy *result, size_t run, Quantity quantity) {
    const Norms errors = result->runs[run].errors[quantity].all;
    const double rms = tc_norms_rms(errors);
    fprintf(file, "  %.2e%c %.2e", rms, tc_is_at_floor(result, run, quantity) ? '~' : ' ',
            errors.max);
    if (quantity == QUANTITY_POSITION) {
        print_figure(file, 11, 3, 100 * part_of_scale(result, quantity, rms), "%");
    }
    print_figure(file, 6, 2, tc_local_order(result, run, quantity), "");
}

static void print_run(FILE *file, const Accuracy *result, size_t index) {
    const AccuracyRun *run = &result->runs[index];
    fprintf(file, "%8" PRIu32 "%c %10.3f %8" PRIu64, run->substeps,
            run->substeps == result->own_substeps ? '*' : ' ', ms_per_step(run), run->launches);
    if (run->non_finite_step) {
        fprintf(file, "  not finite after step %" PRIu64, run->non_finite_step);
    } else {
        print_errors(file, result, index, QUANTITY_POSITION);
        print_errors(file, result, index, QUANTITY_STRAIN);
    }
    fputc('\n', file);
}

static void print_floor(FILE *file, const Accuracy *result) {
    const double position = tc_accuracy_floor(result, QUANTITY_POSITION);
    fprintf(file, "%-29s  %.2e %9s", "   floor", position, "");
    print_figure(file, 11, 3, 100 * part_of_scale(result, QUANTITY_POSITION, position), "%");
    fprintf(file, "%7s  %.2e\n\n", "", tc_accuracy_floor(result, QUANTITY_STRAIN));
    fprintf(file, "*            the scene's own substeps, %" PRIu32 "%s\n", result->own_substeps,
            result->automatic ? ", chosen automatically" : "");
    fprintf(
        file,
        "~            within %d times the floor, which is how far the reference differs at "
        "%" PRIu32
        " substeps,\n%13sor else rounding; try more --reference-substeps, or a shorter --window\n",
        FLOOR_CLEARANCE, result->check.substeps, "");
}

#define LEAST_ORDER 0.25

static void print_order(FILE *file, const Accuracy *result, Quantity quantity) {
    const Fit fit = tc_fit_order(result, quantity);
    if (isfinite(fit.order)) {
        fprintf(file, "%-12s order %.2f, fitted from %" PRIu32 " to %" PRIu32 " substeps\n",
                names[quantity], fit.order, fit.least_substeps, fit.most_substeps);
        if (fit.order < LEAST_ORDER) {
            fprintf(file,
                    "%13sthe error hardly falls, so it may be the reference's: try more "
                    "--reference-substeps\n",
                    "");
        }
    } else {
        fprintf(file, "%-12s no order: fewer than two runs are clear of the floor\n",
                names[quantity]);
    }
}

void tc_accuracy_print(FILE *file, const Accuracy *result) {
    print_head(file, result);
    for (size_t i = 0; i < result->run_count; i++) {
        print_run(file, result, i);
    }
    print_floor(file, result);
    print_order(file, result, QUANTITY_POSITION);
    print_order(file, result, QUANTITY_STRAIN);
}
