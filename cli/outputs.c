/* Checks the names of output files, and writes them whole or not at all. */
#include "cli/outputs.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "support/files.h"
#include "support/formats.h"
#include "support/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FILE_PLACEHOLDER "OUT."

static bool writes_a_file(const Option *option) {
    return option->value && strncmp(option->value, FILE_PLACEHOLDER, strlen(FILE_PLACEHOLDER)) == 0;
}

static bool has_placeholder(const Option *option, const char *placeholder) {
    return option->value && strcmp(option->value, placeholder) == 0;
}

static bool writes_a_trace(const Option *option) {
    return has_placeholder(option, "OUT.vtkhdf");
}

/* Of an option that is repeated, only the last counts. */
static bool counts(const Arguments *arguments, const GivenOption *given) {
    return option_text(arguments, given->option->name) == given->value;
}

static bool is_file_output(const Arguments *arguments, const GivenOption *given) {
    return writes_a_file(given->option) && counts(arguments, given);
}

bool would_overwrite(const char *writer, const char *output, const char *used) {
    const bool same = tc_file_kind(output) != FILE_KIND_DEVICE &&
                      (strcmp(output, used) == 0 || tc_file_same(output, used));
    if (same) {
        print_error("%s would overwrite %s, which this command uses; choose another name", writer,
                    used);
    }
    return same;
}

/* A trace or a capture may be all that is left of a long run, and often has no telling name. */
static bool replaces_a_recording(const GivenOption *output) {
    const FileFormat *format = tc_file_format_by_content(output->value);
    const bool replaces =
        format == tc_file_format_by_name(".capture") ||
        (format == tc_file_format_by_name(".vtkhdf") && !writes_a_trace(output->option));
    if (replaces) {
        print_error("%s is %s, which %s would overwrite; choose another name", output->value,
                    format->name, output->option->name);
    }
    return replaces;
}

/* An operand that is no file is a scene's name, which only that very spelling would hide. */
static bool replaces_an_operand(const Arguments *arguments, const GivenOption *output) {
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        if ((tc_file_kind(operand) != FILE_KIND_ABSENT || strcmp(operand, output->value) == 0) &&
            would_overwrite(output->option->name, output->value, operand)) {
            return true;
        }
    }
    return false;
}

/* A trace may continue the one that it resumes. */
static bool replaces_another_option(const Arguments *arguments, const GivenOption *output) {
    for (size_t i = 0; i < arguments->given_count; i++) {
        const GivenOption *other = &arguments->given[i];
        const bool used =
            writes_a_file(other->option) || has_placeholder(other->option, "DIR") ||
            has_placeholder(other->option, "PROGRAM") ||
            (has_placeholder(other->option, "TRACE") && !writes_a_trace(output->option));
        if (used && other->option != output->option && counts(arguments, other) &&
            would_overwrite(output->option->name, output->value, other->value)) {
            return true;
        }
    }
    return false;
}

/* A name with no extension, or with one that no known format has, is the user's own affair. */
static bool is_misnamed(const GivenOption *output) {
    const FileFormat *named = tc_file_format_by_name(output->value);
    const FileFormat *written = tc_file_format_by_name(output->option->value);
    const FileKind kind = tc_file_kind(output->value);
    if (!named || named == written || kind == FILE_KIND_DEVICE || kind == FILE_KIND_FOLDER) {
        return false;
    }
    const char *extension = strchr(output->option->value, '.');
    const char *name = tc_file_name(output->value);
    if (kind == FILE_KIND_REGULAR) {
        print_error("%s would overwrite %s, the name of %s, with %s; end it in %s",
                    output->option->name, name, named->name, written->name, extension);
    } else {
        print_error("%s writes %s, but %s is the name of %s; end it in %s", output->option->name,
                    written->name, name, named->name, extension);
    }
    return true;
}

/* Whatever exists already is for the command to take or refuse. */
static bool is_misnamed_folder(const GivenOption *output) {
    const FileFormat *named = tc_file_format_by_name(output->value);
    const bool misnamed = named && tc_file_kind(output->value) == FILE_KIND_ABSENT;
    if (misnamed) {
        print_error("%s names a folder, but %s is the name of %s; leave out the extension",
                    output->option->name, tc_file_name(output->value), named->name);
    }
    return misnamed;
}

/* `earlier` is the option that has standard output so far, or NULL. */
static bool shares_standard_output(const GivenOption *output, const char **earlier) {
    if (!is_standard_output(output->value)) {
        return false;
    }
    const bool shares = *earlier != NULL;
    if (shares) {
        print_error("%s and %s /dev/stdout would both write to standard output", *earlier,
                    output->option->name);
    }
    *earlier = output->option->name;
    return shares;
}

static bool are_names_sound(const Arguments *arguments) {
    const char *on_standard_output = arguments->json ? "--json" : NULL;
    for (size_t i = 0; i < arguments->given_count; i++) {
        const GivenOption *given = &arguments->given[i];
        const bool refused =
            is_file_output(arguments, given)
                ? shares_standard_output(given, &on_standard_output) ||
                      replaces_a_recording(given) || replaces_an_operand(arguments, given) ||
                      replaces_another_option(arguments, given) || is_misnamed(given)
                : has_placeholder(given->option, "DIR") && counts(arguments, given) &&
                      is_misnamed_folder(given);
        if (refused) {
            return false;
        }
    }
    return true;
}

ExitCode check_writable(const char *path) {
    /* Opening a pipe would end it. */
    if (!path || tc_file_kind(path) == FILE_KIND_DEVICE) {
        return EXIT_OK;
    }
    OutputFile file;
    tricot_error error;
    const tricot_status status = tc_output_open(&file, path, &error);
    tc_output_discard(&file);
    return report_status(status, error.message);
}

/* A trace that exists is left to the recorder, which can go on while another program has it open.
 */
ExitCode check_outputs(const Arguments *arguments) {
    ExitCode code = are_names_sound(arguments) ? EXIT_OK : EXIT_USAGE;
    for (size_t i = 0; i < arguments->given_count && code == EXIT_OK; i++) {
        const GivenOption *given = &arguments->given[i];
        if (is_file_output(arguments, given) &&
            (!writes_a_trace(given->option) || tc_file_kind(given->value) == FILE_KIND_ABSENT)) {
            code = check_writable(given->value);
        }
    }
    return code;
}

ExitCode check_outputs_against_scene(const Arguments *arguments, const tricot_scene *scene) {
    for (size_t i = 0; i < arguments->given_count; i++) {
        const GivenOption *given = &arguments->given[i];
        const bool is_output = is_file_output(arguments, given);
        for (uint32_t file = 0; is_output && tricot_scene_file(scene, file); file++) {
            if (would_overwrite(given->option->name, given->value,
                                tricot_scene_file(scene, file))) {
                return EXIT_USAGE;
            }
        }
    }
    return EXIT_OK;
}

static void note_entry(void *found, const char *name) {
    *(bool *)found |= strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

ExitCode make_empty_folder(const char *option, const char *path) {
    bool occupied = false;
    if (tc_file_kind(path) != FILE_KIND_ABSENT) {
        if (!list_folder(path, note_entry, &occupied) || occupied) {
            print_error("%s exists already; give %s a new or an empty folder", path, option);
            return EXIT_USAGE;
        }
    } else if (!tc_folder_create(path)) {
        print_error("cannot make the folder %s: %s", path, strerror(errno));
        return EXIT_UNAVAILABLE;
    }
    return EXIT_OK;
}

ExitCode check_output_folder(const Arguments *arguments, const char *option) {
    const char *path = option_text(arguments, option);
    if (!path) {
        return EXIT_OK;
    }
    const bool existed = tc_file_kind(path) != FILE_KIND_ABSENT;
    ExitCode code = make_empty_folder(option, path);
    if (code == EXIT_OK) {
        char *inside = tc_format("%s/README.txt", path);
        code = inside ? check_writable(inside) : report_out_of_memory();
        free(inside);
        if (!existed) {
            remove_empty_folder(path);
        }
    }
    return code;
}

ExitCode write_output(const char *path, Writer write, const void *content) {
    if (!path) {
        return EXIT_OK;
    }
    OutputFile file;
    tricot_error error;
    tricot_status status = tc_output_open(&file, path, &error);
    if (status == TRICOT_OK) {
        /* The commit explains a failed stream. */
        status = write(file.stream, content) || ferror(file.stream)
                     ? tc_output_commit(&file, &error)
                     : tc_error_no_memory(&error);
    }
    tc_output_discard(&file);
    return report_status(status, error.message);
}

ExitCode write_output_in(const char *folder, const char *name, Writer write, const void *content) {
    char *path = tc_format("%s/%s", folder, name);
    const ExitCode code = path ? write_output(path, write, content) : report_out_of_memory();
    free(path);
    return code;
}

bool is_standard_output(const char *path) {
    return path && strcmp(path, "/dev/stdout") == 0;
}
