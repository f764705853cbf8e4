/* Starts a child, reads its messages as they come, and ends it if it stalls. */
#include "cli/conform/child.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "cli/system/process.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double POLL_INTERVAL = 0.005;  /* s */
static const double STATUS_INTERVAL = 0.25; /* s */
static const double REMARK_INTERVAL = 20;   /* s, where stderr is no terminal */
static const size_t LARGEST_OUTPUT = 1024;  /* MiB */

/* Words lie end to end, each with its terminator. */
void add_word(Words *words, const char *format, ...) {
    va_list values;
    va_start(values, format);
    tc_buffer_print_list(words, format, values);
    va_end(values);
    tc_buffer_append(words, "", 1);
}

typedef struct Following {
    Supervisor *supervisor;
    const char *label;
    Ending *ending;
    GrowingBuffer line; /* as far as it has come */
    GrowingBuffer build_log;
    bool in_build_log;
    bool erred; /* with an error that was not called the device's */
    char progress[96];
    double heard; /* when it last made progress */
    double shown;
} Following;

/* What follows `start` in the line, or NULL if it starts otherwise. */
static const char *after(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

/* False for any other line. */
static bool take_activity(Following *own, const char *line) {
    Ending *ending = own->ending;
    const char *progress = after(line, SAYS_PROGRESS);
    const char *compiled = after(line, SAYS_COMPILING);
    const char *kernels = compiled ? compiled : after(line, SAYS_RUNNING);
    if (progress) {
        const char *counts = strrchr(progress, ' ');
        snprintf(own->progress, sizeof own->progress, "%s", progress);
        snprintf(ending->label, sizeof ending->label, "%.*s", counts ? (int)(counts - progress) : 0,
                 progress);
    } else if (!kernels && !after(line, SAYS_IDLE)) {
        return false;
    } else {
        ending->compiling = compiled != NULL;
        snprintf(ending->kernels, sizeof ending->kernels, "%s", kernels ? kernels : "");
    }
    return true;
}

static void take_line(Following *own, const char *line) {
    if (take_activity(own, line)) {
        own->heard = monotonic_seconds();
        own->in_build_log = false;
        return;
    }
    if (after(line, SAYS_DEVICE_ERROR)) {
        own->erred = false;
        return;
    }
    fprintf(own->supervisor->messages, "%s\n", line);
    own->in_build_log = own->in_build_log && !after(line, SAYS_ERROR);
    if (own->in_build_log) {
        tc_buffer_append_text(&own->build_log, line);
        tc_buffer_append_text(&own->build_log, "\n");
    } else if (after(line, SAYS_BUILD_LOG)) {
        own->in_build_log = true;
        tc_buffer_append_text(&own->build_log, "");
    } else if (after(line, SAYS_ERROR)) {
        own->erred = true;
        snprintf(own->ending->how, sizeof own->ending->how, "stopped (%s)",
                 after(line, SAYS_ERROR));
    }
}

static void end_line(Following *own) {
    if (own->line.bytes > 0) {
        take_line(own, own->line.data);
    }
    free(own->line.data);
    own->line = (GrowingBuffer){0};
}

static void read_news(Following *own, FILE *said) {
    clearerr(said);
    for (int letter = fgetc(said); letter != EOF; letter = fgetc(said)) {
        if (letter == '\n' || letter == '\r') {
            end_line(own);
        } else {
            tc_buffer_append(&own->line, &(char){(char)letter}, 1);
        }
    }
}

static void show_waiting(Following *own, double now) {
    const Ending *ending = own->ending;
    const bool terminal = stderr_is_terminal();
    if (now - own->shown < (terminal ? STATUS_INTERVAL : REMARK_INTERVAL)) {
        return;
    }
    own->shown = now;
    /* Some drivers compile a kernel only at its first launch. */
    const bool on_kernel = ending->kernels[0] && (ending->compiling || now - own->heard > 1);
    char line[256];
    if (on_kernel) {
        snprintf(line, sizeof line, "%s: %.0f s %s %.120s", own->label, now - own->heard,
                 ending->compiling ? "compiling" : "in", ending->kernels);
    } else {
        snprintf(line, sizeof line, "%s: %s (%.0f s)", own->label,
                 own->progress[0] ? own->progress : "starting", now - own->heard);
    }
    if (terminal) {
        show_status("%s", line);
    } else {
        fprintf(stderr, "%s\n", line);
    }
}

/* False if it had to be ended. */
static bool follow(Following *own, Process *process, FILE *said) {
    own->heard = own->shown = monotonic_seconds();
    while (!has_ended(process)) {
        pause_for(POLL_INTERVAL);
        read_news(own, said);
        const double now = monotonic_seconds();
        if (interrupted() || now - own->heard > own->supervisor->timeout) {
            kill_process(process);
            return false;
        }
        show_waiting(own, now);
    }
    read_news(own, said);
    end_line(own);
    return true;
}

/* A driver may print before the result, or after it. */
static json_t *read_result(const char *path) {
    GrowingBuffer text = {0};
    json_t *result = NULL;
    if (tc_read_text(path, LARGEST_OUTPUT, &text, NULL) == TRICOT_OK && text.data) {
        const char *start = strstr(text.data, "{\n  \"");
        result = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    }
    free(text.data);
    return result;
}

static void explain(Ending *ending, const Process *process, bool stalled, double timeout) {
    if (stalled) {
        snprintf(ending->how, sizeof ending->how, "hung for %g s", timeout);
    } else if (process->crashed) {
        snprintf(ending->how, sizeof ending->how,
                 process->code > UINT8_MAX ? "crashed with exception 0x%08x"
                                           : "crashed with signal %u",
                 (unsigned)process->code);
    } else if (!ending->how[0]) {
        snprintf(ending->how, sizeof ending->how, "exited with status %u", (unsigned)process->code);
    }
}

static bool start(Supervisor *supervisor, const Words *words, const char *output, const char *log,
                  Process *process) {
    char *program = executable_path();
    const char **list = words->failed ? NULL : calloc(words->bytes + 2, sizeof *list);
    size_t count = 1;
    fputs("== tricot", supervisor->messages);
    for (size_t at = 0; list && at < words->bytes; at += strlen(list[count++]) + 1) {
        list[count] = (const char *)words->data + at;
        tc_print(supervisor->messages, " %s", list[count]);
    }
    fputc('\n', supervisor->messages);
    bool started = false;
    errno = ENOMEM;
    if (list && program && output && log) {
        list[0] = program;
        started = start_process(list, output, log, process);
    }
    if (!started) {
        print_error("cannot start %s again: %s", program ? program : "tricot", strerror(errno));
    }
    free(list);
    free(program);
    return started;
}

static void supervise(Following *own, Process *process, const char *output, const char *log) {
    Ending *ending = own->ending;
    FILE *said = tc_file_open(log, "rb");
    if (!said) {
        print_error("cannot read %s: %s", log, strerror(errno));
        kill_process(process);
        own->supervisor->broke = true;
        return;
    }
    const bool stalled = !follow(own, process, said);
    fclose(said);
    explain(ending, process, stalled, own->supervisor->timeout);
    if (!stalled && !process->crashed && process->code <= EXIT_FAILED) {
        ending->result = read_result(output);
        ending->passed = process->code == EXIT_OK;
    }
    ending->blameless = own->erred && !stalled && !process->crashed && !ending->kernels[0];
    ending->build_log = own->build_log.data ? json_text(own->build_log.data) : NULL;
    fprintf(own->supervisor->messages, "== it %s\n", ending->how);
    fflush(own->supervisor->messages);
}

Ending run_child(Supervisor *supervisor, const char *label, Words *words, const char *keep) {
    Ending ending = {0};
    Following own = {.supervisor = supervisor, .label = label, .ending = &ending};
    char *output = tc_format("%s/%s", supervisor->folder, keep ? keep : "child.out");
    char *log = tc_format("%s/child.log", supervisor->folder);
    Process process;
    if (start(supervisor, words, output, log, &process)) {
        supervise(&own, &process, output, log);
        tc_file_remove(log);
        if (!keep) {
            tc_file_remove(output);
        }
    } else {
        supervisor->broke = true;
    }
    free(output);
    free(log);
    free(own.line.data);
    free(own.build_log.data);
    free(words->data);
    *words = (Words){0};
    return ending;
}

void free_ending(Ending *ending) {
    json_decref(ending->result);
    json_decref(ending->build_log);
    *ending = (Ending){0};
}
