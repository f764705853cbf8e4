/* Parses a command line against a command's table of options, and prints that table as help. */
#include "cli/command.h"
#include "cli/console.h"
#include "support/nearest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_THREADS = 1024,
    HELP_COLUMN = 26
};

static const struct {
    unsigned flag; /* 0 for an option that every command takes */
    Option option;
} common_options[] = {
    {TAKES_BACKEND,
     {"--backend", "B", "cpu, cpu-scalar, cpu-f64, opencl[:N], d3d11[:N] or vulkan[:N]", NULL}},
    {TAKES_STEPS, {"--steps", "N", "steps to take, in place of the scene's", NULL}},
    {TAKES_SET, {"--set", "PATH=VALUE", "override a scene key; may be repeated", NULL}},
    {TAKES_THREADS, {"--threads", "N", "CPU threads; by default one for each free core", NULL}},
    {TAKES_MATH, {"--math", "strict|fast", "arithmetic; by default strict", NULL}},
    {TAKES_SIMD, {"--simd", "NAME", "vector path of cpu; by default the widest", NULL}},
    {TAKES_LAUNCH_SHAPE, {"--group-size", "N", "GPU work-group size: 32, 64, 128 or 256", NULL}},
    {TAKES_LAUNCH_SHAPE,
     {"--launches", "auto|fused|plain", "several dispatches in a launch, or one; by default auto",
      NULL}},
    {TAKES_LAUNCH_SHAPE,
     {"--isolate", NULL, "compile each kernel alone, and wait for each launch", NULL}},
    {TAKES_LAUNCH_SHAPE, {"--verbose", NULL, "log progress, and what the driver is doing", NULL}},
    {TAKES_JSON, {"--json", NULL, "print the result as one JSON object", NULL}},
    {0, {"--help", NULL, "print this help", "-h"}},
    {0, {"--version", NULL, "print the version", NULL}},
};

/* A command's own options, then the common ones that it takes, then NULL. */
static const Option *option_at(const Command *command, size_t index) {
    for (const Option *own = command->options; own && own->name; own++) {
        if (index-- == 0) {
            return own;
        }
    }
    for (size_t i = 0; i < sizeof common_options / sizeof *common_options; i++) {
        const unsigned flag = common_options[i].flag;
        if ((command->common & flag) == flag && index-- == 0) {
            return &common_options[i].option;
        }
    }
    return NULL;
}

static const char *hint_at_set(const Command *command) {
    return command->common & TAKES_SET ? "; a scene's key is changed with --set PATH=VALUE" : "";
}

static const Option *find_option(const Command *command, const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Nearest nearest = {.typed = name};
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (strcmp(name, option->name) == 0 || (option->alias && !strcmp(name, option->alias))) {
            return option;
        }
        tc_nearest_offer(&nearest, option->name);
    }
    print_error("%s has no option %s; the nearest is %s%s (see tricot %s --help)", command->name,
                name, nearest.name, nearest.distance > ONE_SLIP ? hint_at_set(command) : "",
                command->name);
    return NULL;
}

/* Takes the option at words[*at], and moves `at` on to its value if that is the next word. */
static bool take_option(Arguments *arguments, int count, char **words, int *at) {
    const Option *option = find_option(arguments->command, words[*at]);
    if (!option) {
        return false;
    }
    const char *equals = strchr(words[*at], '=');
    const char *value = equals ? equals + 1 : "";
    if (equals && !option->value) {
        print_error("%s takes no value", option->name);
        return false;
    }
    if (option->value && !equals && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0) {
        value = words[++*at];
    }
    if (option->value && !*value) {
        print_error("%s needs a value: %s %s", option->name, option->name, option->value);
        return false;
    }
    arguments->given[arguments->given_count++] = (GivenOption){option, value};
    if (strcmp(option->name, "--set") == 0) {
        arguments->overrides[arguments->override_count++] = value;
    }
    return true;
}

static bool read_common_options(Arguments *arguments) {
    static const char *const maths[] = {"strict", "fast", NULL};
    static const char *const group_sizes[] = {"32", "64", "128", "256", NULL};
    static const char *const shapes[] = {"auto", "fused", "plain", NULL};
    const unsigned common = arguments->command->common;
    uint64_t threads = 0;
    uint32_t group_size = 0;
    /* A command may give one of these names a meaning of its own, such as a list of values. */
    if ((common & TAKES_STEPS &&
         !option_integer(arguments, "--steps", 0, UINT32_MAX, &arguments->steps)) ||
        (common & TAKES_THREADS &&
         !option_integer(arguments, "--threads", 0, MAX_THREADS, &threads)) ||
        (common & TAKES_MATH && !option_choice(arguments, "--math", maths, &arguments->math)) ||
        (common & TAKES_LAUNCH_SHAPE &&
         (!option_choice(arguments, "--group-size", group_sizes, &group_size) ||
          !option_choice(arguments, "--launches", shapes, &arguments->launches)))) {
        return false;
    }
    arguments->threads = (uint32_t)threads;
    arguments->group_size = option_text(arguments, "--group-size") ? 32U << group_size : 0;
    arguments->has_steps = option_text(arguments, "--steps") != NULL;
    arguments->backend = option_text(arguments, "--backend");
    arguments->simd = option_text(arguments, "--simd");
    arguments->json = option_text(arguments, "--json") != NULL;
    return true;
}

static bool check_operands(const Arguments *arguments) {
    const Command *command = arguments->command;
    if (arguments->operand_count < command->min_operands) {
        print_error("%s needs %s (see tricot %s --help)", command->name, command->operands,
                    command->name);
        return false;
    }
    if (arguments->operand_count > command->max_operands) {
        const char *extra = arguments->operands[command->max_operands];
        print_error("unexpected argument \"%s\"%s (see tricot %s --help)", extra,
                    strchr(extra, '=') ? hint_at_set(command) : "", command->name);
        return false;
    }
    return true;
}

ExitCode parse_arguments(const Command *command, int count, char **words, Arguments *arguments) {
    const size_t capacity = (size_t)count + 1;
    *arguments = (Arguments){.command = command,
                             .operands = calloc(capacity, sizeof(const char *)),
                             .given = calloc(capacity, sizeof(GivenOption)),
                             .overrides = calloc(capacity, sizeof(const char *))};
    if (!arguments->operands || !arguments->given || !arguments->overrides) {
        return report_out_of_memory();
    }
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || words[at][0] != '-' || words[at][1] == '\0') {
            arguments->operands[arguments->operand_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(arguments, count, words, &at)) {
            return EXIT_USAGE;
        }
    }
    arguments->help = option_text(arguments, "--help") != NULL;
    arguments->version = option_text(arguments, "--version") != NULL;
    if (arguments->help || arguments->version) {
        return EXIT_OK;
    }
    return read_common_options(arguments) && check_operands(arguments) ? EXIT_OK : EXIT_USAGE;
}

void free_arguments(Arguments *arguments) {
    free(arguments->operands);
    free(arguments->given);
    free(arguments->overrides);
}

void print_command_help(const Command *command) {
    printf("Usage: tricot %s%s%s [OPTIONS]\n\n%s\n\nOptions:\n", command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)) != NULL; i++) {
        const int width =
            printf("  %s%s%s %s", option->alias ? option->alias : "", option->alias ? ", " : "",
                   option->name, option->value ? option->value : "");
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", option->help);
    }
    if (command->details) {
        printf("\n%s\n", command->details);
    }
}

const char *option_text(const Arguments *arguments, const char *name) {
    for (size_t i = arguments->given_count; i-- > 0;) {
        if (strcmp(arguments->given[i].option->name, name) == 0) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

bool option_integer(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                    uint64_t *value) {
    const char *text = option_text(arguments, name);
    if (!text) {
        return true;
    }
    errno = 0;
    const uint64_t parsed = strtoull(text, NULL, 10);
    if (text[strspn(text, "0123456789")] != '\0' || errno || parsed < least || parsed > most) {
        print_error("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name,
                    least, most, text);
        return false;
    }
    *value = parsed;
    return true;
}

bool option_number(const Arguments *arguments, const char *name, double least, double *value) {
    const char *text = option_text(arguments, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    const double parsed = strtod(text, &end);
    if (*end != '\0' || !isfinite(parsed) || parsed < least) {
        print_error("%s must be a number from %g, not \"%s\"", name, least, text);
        return false;
    }
    *value = parsed;
    return true;
}

bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   uint32_t *value) {
    const char *text = option_text(arguments, name);
    if (!text) {
        return true;
    }
    char list[256] = "";
    for (uint32_t i = 0; choices[i]; i++) {
        if (strcmp(text, choices[i]) == 0) {
            *value = i;
            return true;
        }
        const size_t used = strlen(list);
        const char *separator = choices[i + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", i ? separator : "", choices[i]);
    }
    print_error("%s must be %s, not \"%s\"", name, list, text);
    return false;
}
