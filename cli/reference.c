/* Opens and calls the implicit reference. */
#include "cli/reference.h"

#include "cli/console.h"
#include "cli/platform.h"

#include <inttypes.h>

static uint32_t show_iteration(void *user, const tricot_implicit_report *report) {
    const Reference *reference = user;
    show_status("%s: iteration %" PRIu64 ", residual %.1e", reference->label, report->iterations,
                report->residual);
    return interrupted();
}

bool read_reference_options(const Arguments *arguments, Reference *reference) {
    tricot_implicit_options *options = &reference->options;
    tricot_implicit_options_default(options, sizeof *options);
    const bool valid =
        option_integer(arguments, "--max-iterations", 1, UINT32_MAX, &options->max_iterations) &&
        option_integer(arguments, "--max-memory", 1, UINT32_MAX, &options->max_bytes);
    options->max_bytes *= 1000000;
    return valid;
}

tricot_status open_reference(Reference *reference, tricot_world *world, tricot_error *error) {
    reference->options.progress = show_iteration;
    reference->options.user = reference;
    reference->report = (tricot_implicit_report){0};
    return tricot_implicit_create(world, &reference->options, &reference->solver, error);
}

tricot_status call_reference(Reference *reference,
                             tricot_status (*call)(tricot_implicit *, tricot_error *),
                             tricot_error *error) {
    const tricot_status status = call(reference->solver, error);
    const tricot_implicit_report before = reference->report;
    tricot_implicit_report *report = &reference->report;
    tricot_implicit_get_report(reference->solver, report, sizeof *report, NULL);
    report->residual = before.residual > report->residual ? before.residual : report->residual;
    report->violation = before.violation > report->violation ? before.violation : report->violation;
    report->iterations += before.iterations;
    report->factorisations += before.factorisations;
    return status;
}
