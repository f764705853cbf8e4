/* The tricot command: picks a subcommand and runs it. */
#include "cli/command.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/system/dxvk.h"
#include "cli/traces.h"
#include "support/nearest.h"

#include <string.h>
#include <tricot/inspect.h>

static ExitCode print_version(void) {
    printf("tricot %s (solver revision %u)\n", tricot_version(),
           (unsigned)tricot_solver_revision());
    return EXIT_OK;
}

static void print_overview(FILE *stream) {
    fputs("Usage: tricot COMMAND [ARGUMENTS]\n\n"
          "Simulates cloth on Direct3D 11, Vulkan, OpenCL and the CPU, and checks that they "
          "agree.\n\n"
          "Commands:\n",
          stream);
    for (const Command *const *command = all_commands; *command; command++) {
        fprintf(stream, "  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    fputs(
        "\n`tricot COMMAND --help` lists a command's options, and --version prints the version.\n"
        "Exit status: 0 success; 1 divergence, a failed experiment or solve, or a non-finite "
        "state;\n"
        "2 bad usage or input; 3 a backend is unavailable or lost, or output cannot be written.\n",
        stream);
}

static const Command *find_command(const char *name) {
    Nearest nearest = {.typed = name};
    for (const Command *const *command = all_commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return *command;
        }
        tc_nearest_offer(&nearest, (*command)->name);
    }
    if (name[0] == '-') {
        print_error("a command comes before %s (see tricot --help)", name);
    } else {
        print_error("there is no command \"%s\"; the nearest is %s (see tricot --help)", name,
                    nearest.name);
    }
    return NULL;
}

static ExitCode run_command(const Command *command, int count, char **words) {
    Arguments arguments;
    ExitCode code = parse_arguments(command, count, words, &arguments);
    if (code == EXIT_OK && arguments.help) {
        print_command_help(command);
    } else if (code == EXIT_OK && arguments.version) {
        print_version();
    } else if (code == EXIT_OK) {
        set_verbose(option_text(&arguments, "--verbose") != NULL);
        code = check_outputs(&arguments);
        code = code == EXIT_OK ? command->run(&arguments) : code;
    }
    free_arguments(&arguments);
    return code;
}

static ExitCode dispatch(int count, char **words) {
    if (count < 1) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        return print_version();
    }
    if (count == 2 && strcmp(words[0], opening_a_trace.word) == 0) {
        undergo(&opening_a_trace, words[1]);
        return EXIT_OK;
    }
    const bool help =
        !strcmp(words[0], "--help") || !strcmp(words[0], "-h") || !strcmp(words[0], "help");
    if (help && count == 1) {
        print_overview(stdout);
        return EXIT_OK;
    }
    const Command *command = find_command(words[help ? 1 : 0]);
    if (!command) {
        return EXIT_USAGE;
    }
    if (help) {
        print_command_help(command);
        return EXIT_OK;
    }
    return run_command(command, count - 1, words + 1);
}

int main(int count, char **words) {
    reach_dxvk(count, words);
    words = start_platform(&count, words);
    const ExitCode code =
        finish_console(words ? dispatch(count - 1, words + 1) : report_out_of_memory());
    end_if_interrupted();
    return (int)code;
}
