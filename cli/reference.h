/* The implicit reference as commands use it: with its progress shown, and open to Ctrl-C. */
#ifndef TRICOT_CLI_REFERENCE_H
#define TRICOT_CLI_REFERENCE_H

#include "cli/command.h"

#include <tricot/implicit.h>

#define REFERENCE_BACKEND "cpu-f64"

/* For a command's list of options. */
#define REFERENCE_OPTIONS                                                                          \
    {"--max-iterations", "N", "of the implicit reference, in one solve; by default 2000", NULL}, { \
        "--max-memory", "MB", "that it may need; by default the machine's", NULL                   \
    }

typedef struct Reference {
    tricot_implicit_options options;
    tricot_implicit *solver; /* NULL until it is opened */
    char label[96];          /* goes before its progress */
    /* Of all its calls: the worst residual and violation, and the sums of the work. The rest are
     * the latest call's. */
    tricot_implicit_report report;
} Reference;

/* Takes the REFERENCE_OPTIONS. For a bad one it prints an error and returns false. */
bool read_reference_options(const Arguments *arguments, Reference *reference);

/* The reference must stay where it is from then on. Destroy its `solver` before the world. */
tricot_status open_reference(Reference *reference, tricot_world *world, tricot_error *error);

/* `call` is tricot_implicit_step or tricot_implicit_settle. */
tricot_status call_reference(Reference *reference,
                             tricot_status (*call)(tricot_implicit *, tricot_error *),
                             tricot_error *error);

#endif
