/* Prints errors, warnings and progress to stderr, and JSON to stdout. */
#include "cli/console.h"

#include "cli/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ERROR = 16384 /* room for a few of the longest paths */
};

static const double PROGRESS_INTERVAL = 0.1; /* s */
static const size_t LONGEST_QUOTED_LOG = 400;

static json_t *printed_warnings; /* used as a set */
static int progress_width;
static double progress_time;
static bool verbose;

void set_verbose(bool on) {
    verbose = on;
}

bool is_verbose(void) {
    return verbose;
}

void clear_progress(void) {
    if (progress_width > 0) {
        fprintf(stderr, "\r%*s\r", progress_width, "");
        progress_width = 0;
    }
}

void show_status(const char *format, ...) {
    char line[80];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (stderr_is_terminal()) {
        clear_progress();
        tc_make_printable(line);
        progress_width = fprintf(stderr, "%s", line);
    }
}

static void log_line(const char *start, const char *text) {
    clear_progress();
    fprintf(stderr, "%s%s\n", start, text);
    fflush(stderr);
}

void show_progress(const char *label, uint64_t done, uint64_t total) {
    const double now = monotonic_seconds();
    if (done > 0 && now - progress_time < PROGRESS_INTERVAL) {
        return;
    }
    progress_time = now;
    char line[128];
    snprintf(line, sizeof line, "%.56s %" PRIu64 "/%" PRIu64, label, done, total);
    tc_make_printable(line);
    if (verbose) {
        log_line(SAYS_PROGRESS, line);
    } else {
        show_status("%s", line);
    }
}

void show_activity(void *user, uint32_t activity, const char *text) {
    static const char *const starts[] = {[TRICOT_ACTIVITY_IDLE] = SAYS_IDLE,
                                         [TRICOT_ACTIVITY_COMPILING] = SAYS_COMPILING,
                                         [TRICOT_ACTIVITY_RUNNING] = SAYS_RUNNING,
                                         [TRICOT_ACTIVITY_REFUSED] = SAYS_BUILD_LOG "\n"};
    (void)user;
    if (verbose || (activity == TRICOT_ACTIVITY_REFUSED && strlen(text) > LONGEST_QUOTED_LOG)) {
        log_line(starts[activity], text);
    } else if (activity == TRICOT_ACTIVITY_COMPILING) {
        show_status("compiling %s", text);
    } else if (activity == TRICOT_ACTIVITY_IDLE) {
        clear_progress();
    }
}

/* It allocates nothing, since the error may be that memory ran out. */
void print_error(const char *format, ...) {
    char message[LONGEST_ERROR];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    tc_make_printable(message);
    log_line(SAYS_ERROR, message);
}

void print_warning(void *user, const char *message) {
    (void)user;
    if (!printed_warnings) {
        printed_warnings = json_object();
    }
    if (!json_object_get(printed_warnings, message)) {
        json_object_set_new_nocheck(printed_warnings, message, json_true());
        clear_progress();
        tc_print(stderr, "tricot: warning: %s\n", message);
    }
}

ExitCode exit_code_for(tricot_status status) {
    switch (status) {
    case TRICOT_OK:
        return EXIT_OK;
    case TRICOT_ERROR_ARGUMENT:
    case TRICOT_ERROR_FORMAT:
    case TRICOT_ERROR_LIMIT:
        return EXIT_USAGE;
    case TRICOT_ERROR_UNSOLVED:
    case TRICOT_ERROR_INTERRUPTED:
        return EXIT_FAILED;
    default:
        return EXIT_UNAVAILABLE;
    }
}

ExitCode report_status(tricot_status status, const char *message) {
    if (status != TRICOT_OK) {
        print_error("%s", message);
    }
    if (verbose && (status == TRICOT_ERROR_UNAVAILABLE || status == TRICOT_ERROR_DEVICE_LOST)) {
        log_line(SAYS_DEVICE_ERROR, "");
    }
    return exit_code_for(status);
}

ExitCode report_out_of_memory(void) {
    return report_status(TRICOT_ERROR_MEMORY, "out of memory");
}

json_t *json_hash(uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    return json_string(digits);
}

/* Escapes keep a name exact, and its control characters from the terminal. Jansson leaves DEL. */
ExitCode print_json(json_t *value) {
    char *text = json_dumps(value, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    json_decref(value);
    if (!text) {
        return report_out_of_memory();
    }
    clear_progress();
    for (const char *at = text; *at; at++) {
        fputs(*at == '\x7f' ? "\\u007f" : (const char[]){*at, '\0'}, stdout);
    }
    putchar('\n');
    free(text);
    return EXIT_OK;
}

ExitCode finish_console(ExitCode code) {
    clear_progress();
    json_decref(printed_warnings);
    printed_warnings = NULL;
    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        /* The cause of an earlier write's failure is lost by now. */
        print_error("cannot write to standard output: %s",
                    errno ? strerror(errno) : "it was closed, or is full");
        return EXIT_UNAVAILABLE;
    }
    return code;
}
