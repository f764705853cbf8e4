/* Shares a sweep's runs among the ranks. The first rank alone touches files: it sends a job to each
 * idle rank, and looks for results between the steps of its own runs. */
#include "cli/console.h"
#include "cli/platform.h"
#include "cli/sweep/job.h"
#include "cli/sweep/sweep.h"

#include <stdlib.h>

static const char *const DISMISSAL = "";

/* Open MPI's own waits spin, and would take a core from the ranks that work. */
static const double POLL_INTERVAL = 0.002; /* s */

typedef struct Dealer {
    Sweep *sweep;
    SweepRun **held; /* by each rank, or NULL */
    int busy;        /* ranks after the first that hold a run */
    size_t next;
    ExitCode code;
} Dealer;

static void send_json(int rank, json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    send_to_rank(rank, text);
    free(text);
}

static json_t *parse_message(char *message) {
    json_t *value = json_loads(message, JSON_DECODE_ANY, NULL);
    free(message);
    return value;
}

/* Gives a rank the next pending run, and returns its job, or NULL if there is nothing to start. */
static json_t *deal(Dealer *dealer, int rank) {
    Sweep *sweep = dealer->sweep;
    while (dealer->next < sweep->run_count && sweep->runs[dealer->next].result) {
        dealer->next++;
    }
    json_t *job = NULL;
    if (dealer->next < sweep->run_count && dealer->code == EXIT_OK && !interrupted()) {
        dealer->held[rank] = &sweep->runs[dealer->next++];
        dealer->code = describe_job(sweep, dealer->held[rank], &job);
    }
    return job;
}

static void deal_to_worker(Dealer *dealer, int rank) {
    json_t *job = deal(dealer, rank);
    if (job) {
        dealer->busy++;
        send_json(rank, job);
    }
}

/* A run that ended in an error stays out of the journal, so that the next sweep tries it again. */
static void collect(Dealer *dealer, int rank, json_t *result) {
    Sweep *sweep = dealer->sweep;
    SweepRun *run = dealer->held[rank];
    if (!json_is_object(result)) {
        dealer->code = result ? dealer->code : report_out_of_memory();
        return;
    }
    run->result = result;
    sweep->finished++;
    const char *error = text_in(result, "error");
    if (error) {
        const ExitCode code = (ExitCode)json_integer_value(json_object_get(result, "exit_status"));
        sweep->failures = code > sweep->failures ? code : sweep->failures;
        json_object_del(result, "exit_status");
        print_error("%s on %s: %s", run->of->name, run->backend, error);
    } else if (add_to_journal(&sweep->journal, run->key, result) != EXIT_OK) {
        dealer->code = EXIT_UNAVAILABLE;
    }
}

static bool attend_to_workers(void *user) {
    Dealer *dealer = user;
    int sender = 0;
    char *message = NULL;
    while (dealer->busy > 0 && (message = poll_rank(ANY_RANK, &sender)) != NULL) {
        dealer->busy--;
        collect(dealer, sender, parse_message(message));
        deal_to_worker(dealer, sender);
    }
    show_progress("runs", dealer->sweep->finished, dealer->sweep->run_count);
    return dealer->code == EXIT_OK;
}

ExitCode share_runs(Sweep *sweep, const Ranks *ranks) {
    Dealer dealer = {.sweep = sweep, .held = calloc((size_t)ranks->count, sizeof(SweepRun *))};
    if (!dealer.held) {
        return report_out_of_memory();
    }
    const Worker self = {sweep->arguments, ranks, attend_to_workers, &dealer};
    json_t *job = deal(&dealer, 0);
    for (int rank = 1; rank < ranks->count; rank++) {
        deal_to_worker(&dealer, rank);
    }
    for (; job; job = deal(&dealer, 0)) {
        collect(&dealer, 0, do_job(&self, job));
        json_decref(job);
        attend_to_workers(&dealer);
    }
    while (dealer.busy > 0 && !interrupted()) {
        pause_for(POLL_INTERVAL);
        attend_to_workers(&dealer);
    }
    free(dealer.held);
    clear_progress();
    return dealer.code;
}

void dismiss_workers(const Ranks *ranks) {
    for (int rank = 1; rank < ranks->count; rank++) {
        send_to_rank(rank, DISMISSAL);
    }
}

ExitCode work_for_first_rank(const Arguments *arguments, const Ranks *ranks) {
    const Worker self = {.arguments = arguments, .ranks = ranks};
    while (!interrupted()) {
        int sender = 0;
        char *message = poll_rank(0, &sender);
        if (!message) {
            pause_for(POLL_INTERVAL);
        } else if (!*message) {
            free(message);
            return EXIT_OK;
        } else {
            json_t *job = parse_message(message);
            json_t *result = do_job(&self, job);
            json_decref(job);
            if (!interrupted()) {
                send_json(0, result);
            } else {
                json_decref(result);
            }
        }
    }
    return EXIT_FAILED;
}
