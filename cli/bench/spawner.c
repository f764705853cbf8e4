/* The benchmark's child processes, and the folder that holds what they read and print. */
#include "cli/bench/spawner.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "cli/system/process.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FOLDERS = 10000, /* of other runs, in the way of ours */
    MAX_MEBIBYTES = 64    /* that a child prints */
};

#define POLL_SECONDS 1e-3 /* short, since our own turn should follow a child's at once */

static char *folder;
static Process busy_work = {.ended = true};

static tricot_status make_folder(tricot_error *error) {
    char *parent = temporary_folder();
    int failure = parent ? EEXIST : ENOMEM;
    for (int i = 0; i < MOST_FOLDERS && failure == EEXIST; i++) {
        free(folder);
        folder = tc_format("%s/tricot-bench-%d", parent, i);
        failure = !folder ? ENOMEM : tc_folder_create(folder) ? 0 : errno;
    }
    if (failure == 0) {
        catch_interrupts();
    } else {
        tc_error_set(error, TRICOT_ERROR_OUTPUT, "cannot make a temporary folder in %s: %s",
                     parent ? parent : "its place", strerror(failure));
        free(folder);
        folder = NULL;
    }
    free(parent);
    return failure == 0 ? TRICOT_OK : TRICOT_ERROR_OUTPUT;
}

static tricot_status scratch_path(const char *name, char **path, tricot_error *error) {
    const tricot_status status = folder ? TRICOT_OK : make_folder(error);
    *path = status == TRICOT_OK ? tc_format("%s/%s", folder, name) : NULL;
    return status == TRICOT_OK && !*path ? tc_error_no_memory(error) : status;
}

static tricot_status start(const char *const *words, const char *output, const char *messages,
                           Process *process, tricot_error *error) {
    char *paths[2] = {NULL, NULL};
    tricot_status status = scratch_path(output, &paths[0], error);
    status = status == TRICOT_OK ? scratch_path(messages, &paths[1], error) : status;
    if (status == TRICOT_OK && !start_process(words, paths[0], paths[1], process)) {
        *process = (Process){.ended = true};
        status = tc_error_set(error, TRICOT_ERROR_ARGUMENT, "cannot run %s: %s", words[0],
                              strerror(errno));
    }
    free(paths[0]);
    free(paths[1]);
    return status;
}

static tricot_status read_scratch(const char *name, GrowingBuffer *text, tricot_error *error) {
    char *path = NULL;
    tricot_status status = scratch_path(name, &path, error);
    status = status == TRICOT_OK ? tc_read_file(path, MAX_MEBIBYTES, text, error) : status;
    free(path);
    return status;
}

/* Quotes the child's error, or else the first line that it wrote. */
static tricot_status explain(const char *program, const Process *child, tricot_error *error) {
    GrowingBuffer messages = {0};
    const bool spoke =
        read_scratch("messages", &messages, error) == TRICOT_OK && messages.bytes > 0;
    const char *complaint = spoke ? strstr(messages.data, SAYS_ERROR) : NULL;
    const char *said = complaint ? complaint + strlen(SAYS_ERROR) : spoke ? messages.data : "";
    const bool unavailable = !child->crashed && child->code == EXIT_UNAVAILABLE;
    const tricot_status status = tc_error_set(
        error, unavailable ? TRICOT_ERROR_UNAVAILABLE : TRICOT_ERROR_ARGUMENT, "%s %s %u%s%.*s",
        program, child->crashed ? "crashed with code" : "exited with", (unsigned)child->code,
        spoke ? ": " : "", (int)strcspn(said, "\r\n"), said);
    free(messages.data);
    return status;
}

static tricot_status run(const char *const *words, double patience, GrowingBuffer *output,
                         tricot_error *error) {
    Process child = {.ended = true};
    const tricot_status status = start(words, "output", "messages", &child, error);
    const double deadline = monotonic_seconds() + patience;
    while (!has_ended(&child) && !interrupted() && monotonic_seconds() < deadline) {
        pause_for(POLL_SECONDS);
    }
    const bool ended = has_ended(&child);
    kill_process(&child);
    stop_spawner_if_interrupted();
    if (status != TRICOT_OK) {
        return status;
    }
    if (!ended) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "%s did not end in %g s", words[0],
                            patience);
    }
    return child.crashed || child.code != 0 ? explain(words[0], &child, error)
                                            : read_scratch("output", output, error);
}

/* The work is a small sheet's run on one thread, which would take days. */
static tricot_status start_busy_work(tricot_error *error) {
    char *program = executable_path();
    const char *const words[] = {program, "run", "hang-32", "--threads=1", "--steps=4000000000",
                                 NULL};
    const tricot_status status =
        program ? start(words, "busy-output", "busy-messages", &busy_work, error)
                : tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                               "cannot keep a core busy, since this program's file is unknown");
    free(program);
    return status;
}

static tricot_status stop_busy_work(tricot_error *error) {
    const bool early = has_ended(&busy_work);
    kill_process(&busy_work);
    stop_spawner_if_interrupted();
    return early ? tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                                "the work that was to keep a core busy ended early")
                 : TRICOT_OK;
}

static tricot_status share_core(bool shared, tricot_error *error) {
    return keep_to_this_core(shared)
               ? TRICOT_OK
               : tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                              "the system refuses to keep both programs on one core");
}

const Spawner spawner = {scratch_path, run, share_core, start_busy_work, stop_busy_work};

void close_spawner(void) {
    kill_process(&busy_work);
    if (folder) {
        remove_folder_of_files(folder);
    }
    free(folder);
    folder = NULL;
}

void stop_spawner_if_interrupted(void) {
    if (interrupted()) {
        close_spawner();
        clear_progress();
        end_if_interrupted();
    }
}
