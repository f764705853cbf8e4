/* How a subcommand declares itself and reads its arguments. Each file cli/commands/NAME.c defines
 * `const Command command_NAME`, and the build lists them. */
#ifndef TRICOT_CLI_COMMAND_H
#define TRICOT_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ExitCode {
    EXIT_OK = 0,
    EXIT_FAILED = 1,     /* divergence, a failed experiment or solve, or a non-finite state */
    EXIT_USAGE = 2,      /* bad usage or input */
    EXIT_UNAVAILABLE = 3 /* a backend is unavailable or lost, or output cannot be written */
} ExitCode;

/* The options that several commands share. */
enum {
    TAKES_BACKEND = 1 << 0,
    TAKES_STEPS = 1 << 1,
    TAKES_THREADS = 1 << 2,
    TAKES_MATH = 1 << 3,
    TAKES_SIMD = 1 << 4,
    TAKES_LAUNCH_SHAPE = 1 << 5,
    TAKES_SET = 1 << 6,
    TAKES_JSON = 1 << 7,
    TAKES_TUNING = TAKES_THREADS | TAKES_MATH | TAKES_SIMD | TAKES_LAUNCH_SHAPE
};

typedef struct Option {
    const char *name;  /* such as "--report" */
    const char *value; /* its placeholder in the help, or NULL if it takes none; see outputs.h */
    const char *help;
    const char *alias; /* such as "-o", or NULL */
} Option;

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *summary;  /* one line */
    const char *operands; /* as in the usage line, such as "SCENE..."; NULL for none */
    size_t min_operands;
    size_t max_operands;   /* SIZE_MAX for any number */
    unsigned common;       /* TAKES_ flags */
    const Option *options; /* its own, up to one with no name; or NULL */
    const char *details;   /* printed below the options; or NULL */
    ExitCode (*run)(const Arguments *arguments);
} Command;

/* Up to a NULL. */
extern const Command *const all_commands[];

typedef struct GivenOption {
    const Option *option;
    const char *value; /* "" for an option that takes none */
} GivenOption;

struct Arguments {
    const Command *command;
    const char **operands;
    size_t operand_count;
    GivenOption *given; /* in the order of the command line */
    size_t given_count;

    /* The common options, checked. Each is NULL, 0 or false when it was not given. */
    const char *backend;
    const char *simd;
    const char **overrides;
    size_t override_count;
    uint64_t steps;
    bool has_steps;
    uint32_t threads;
    uint32_t group_size;
    uint32_t launches; /* a tricot_launches */
    uint32_t math;     /* a tricot_math */
    bool json;
    bool help;
    bool version;
};

/* Parses the words after the command's name. Free the arguments whatever it returns. */
ExitCode parse_arguments(const Command *command, int count, char **words, Arguments *arguments);
void free_arguments(Arguments *arguments);

void print_command_help(const Command *command);

/* The last value given for an option: "" for one that takes none, NULL if it was not given. */
const char *option_text(const Arguments *arguments, const char *name);

/* These leave `value` alone if the option was not given. For a bad value they print an error and
 * return false, upon which the command exits with EXIT_USAGE. `choices` ends with NULL. */
bool option_integer(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                    uint64_t *value);
bool option_number(const Arguments *arguments, const char *name, double least, double *value);
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   uint32_t *value);

#endif
