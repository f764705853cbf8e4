/* `tricot sweep`: runs every combination in a plan, alone or as one of several MPI ranks. */
#include "cli/console.h"
#include "cli/platform.h"
#include "cli/scenes.h"
#include "cli/sweep/merge.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

/* --output, or else NAME.sweep here for a plan called NAME.json. */
static char *output_folder(const Arguments *arguments) {
    const char *given = option_text(arguments, "--output");
    const char *name = tc_file_name(arguments->operands[0]);
    const char *extension = strrchr(name, '.');
    const int length = (int)(extension ? (size_t)(extension - name) : strlen(name));
    return given ? tc_format("%s", given) : tc_format("%.*s.sweep", length, name);
}

static void reuse_results(Sweep *sweep) {
    const size_t earlier = json_object_size(sweep->journal.results);
    for (size_t i = 0; i < sweep->run_count; i++) {
        SweepRun *run = &sweep->runs[i];
        run->result = json_incref(json_object_get(sweep->journal.results, run->key));
        sweep->finished += run->result != NULL;
    }
    if (earlier > sweep->finished && sweep->finished < sweep->run_count) {
        tc_log_warning(
            print_warning, NULL,
            "%s holds %zu results of other scenes, settings or versions, which are not used",
            sweep->journal.path, earlier - sweep->finished);
    }
}

/* Only the backends with work left are needed, so that any machine can merge a finished sweep. */
static ExitCode require_backends(const Sweep *sweep) {
    const size_t backends = json_array_size(sweep->plan.backends);
    for (size_t backend = 0; backend < backends; backend++) {
        size_t i = backend;
        while (i < sweep->run_count && sweep->runs[i].result) {
            i += backends;
        }
        const ExitCode code =
            i < sweep->run_count ? require_backend(sweep->runs[i].backend) : EXIT_OK;
        if (code != EXIT_OK) {
            return code;
        }
    }
    return EXIT_OK;
}

/* The report is first written before any run, so that a kill cannot leave another plan's. */
static ExitCode start(Sweep *sweep) {
    ExitCode code = read_plan(sweep->arguments, &sweep->plan);
    if (code == EXIT_OK) {
        code = list_runs(sweep);
    }
    if (code == EXIT_OK) {
        code = open_journal(sweep->folder, &sweep->journal);
    }
    if (code != EXIT_OK) {
        return code;
    }
    reuse_results(sweep);
    code = require_backends(sweep);
    if (code == EXIT_OK) {
        json_t *report = merge_results(sweep);
        code = report ? write_sweep_report(report, sweep->folder) : report_out_of_memory();
        json_decref(report);
    }
    return code;
}

static ExitCode finish(const Sweep *sweep, size_t reused) {
    json_t *report = merge_results(sweep);
    ExitCode code = report ? write_sweep_report(report, sweep->folder) : report_out_of_memory();
    if (report && sweep->finished < sweep->run_count) {
        print_error("stopped after %zu of %zu runs; the same command continues the sweep",
                    sweep->finished, sweep->run_count);
    } else if (report && sweep->arguments->json) {
        const ExitCode printed = print_json(json_incref(report));
        code = code == EXIT_OK ? printed : code;
    } else if (report) {
        print_sweep_table(report);
        tc_print(stdout, "Runs: %zu new, %zu reused. Report: %s/" SWEEP_PAGE "\n",
                 sweep->finished - reused, reused, sweep->folder);
    }
    if (code == EXIT_OK && !true_in(report, "passed")) {
        code = sweep->failures != EXIT_OK ? sweep->failures : EXIT_FAILED;
    }
    json_decref(report);
    return code;
}

static ExitCode lead(const Arguments *arguments, const Ranks *ranks) {
    char *folder = output_folder(arguments);
    Sweep sweep = {.arguments = arguments, .folder = folder};
    ExitCode code = folder ? start(&sweep) : report_out_of_memory();
    if (code == EXIT_OK) {
        const size_t reused = sweep.finished;
        const ExitCode shared = share_runs(&sweep, ranks);
        code = finish(&sweep, reused);
        code = shared != EXIT_OK ? shared : code;
    }
    fflush(stdout);
    free_runs(&sweep);
    close_journal(&sweep.journal);
    json_decref(sweep.plan.document);
    free(folder);
    return code;
}

/* An interrupted rank ends by its signal without leaving, upon which the launcher ends the rest. */
static ExitCode run(const Arguments *arguments) {
    Ranks ranks;
    ExitCode code = join_ranks(&ranks);
    if (code != EXIT_OK) {
        return code;
    }
    code = ranks.rank == 0 ? lead(arguments, &ranks) : work_for_first_rank(arguments, &ranks);
    if (!interrupted()) {
        if (ranks.rank == 0) {
            dismiss_workers(&ranks);
        }
        leave_ranks(&ranks);
    }
    return code;
}

static const Option options[] = {
    {"--output", "DIR", "for the journal and the report; by default PLAN's name + .sweep", "-o"},
    {0}};

const Command command_sweep = {
    .name = "sweep",
    .summary = "Run scenes over settings, seeds and backends, and merge the results",
    .operands = "PLAN",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_STEPS | TAKES_SET | TAKES_TUNING | TAKES_JSON,
    .options = options,
    .details = "PLAN is JSON, in which only scenes is required:\n"
               "  {\"version\": 1, \"scenes\": [\"flag\"], \"settings\": {\"solver.substeps\": "
               "[10, 20]},\n"
               "   \"seeds\": [1, 2], \"backends\": [\"cpu\", \"opencl\"], \"steps\": 60}\n"
               "Run it again to continue after an interruption. Under mpirun the ranks share it.",
    .run = run};
