/* Checks the names of output files, and writes them whole or not at all. */
#include "cli/outputs.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "support/files.h"
#include "support/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool clashes(const char *option, const char *output, const char *other) {
    const bool same = other && (strcmp(output, other) == 0 || tc_file_same(output, other));
    if (same) {
        print_error("%s would overwrite %s, which this command uses; choose another name", option,
                    other);
    }
    return same;
}

bool would_overwrite(const Arguments *arguments, const char *option, const char *const *others) {
    const char *output = option_text(arguments, option);
    if (!output || tc_file_kind(output) == FILE_KIND_DEVICE) {
        return false;
    }
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (clashes(option, output, arguments->operands[i])) {
            return true;
        }
    }
    for (; others && *others; others++) {
        if (clashes(option, output, option_text(arguments, *others))) {
            return true;
        }
    }
    return false;
}

bool would_overwrite_scene(const Arguments *arguments, const char *option,
                           const tricot_scene *scene) {
    const char *output = option_text(arguments, option);
    if (!output || tc_file_kind(output) == FILE_KIND_DEVICE) {
        return false;
    }
    for (uint32_t i = 0; tricot_scene_file(scene, i); i++) {
        if (clashes(option, output, tricot_scene_file(scene, i))) {
            return true;
        }
    }
    return false;
}

static ExitCode try_writing(const char *path) {
    OutputFile file;
    tricot_error error;
    const tricot_status status = tc_output_open(&file, path, &error);
    tc_output_discard(&file);
    return report_status(status, error.message);
}

ExitCode check_output(const Arguments *arguments, const char *option, const char *const *others) {
    if (would_overwrite(arguments, option, others)) {
        return EXIT_USAGE;
    }
    const char *path = option_text(arguments, option);
    /* Opening a pipe would end it. */
    if (!path || tc_file_kind(path) == FILE_KIND_DEVICE) {
        return EXIT_OK;
    }
    return try_writing(path);
}

bool would_share_standard_output(const Arguments *arguments, const char *const *options) {
    const char *first = arguments->json ? "--json" : NULL;
    for (; *options; options++) {
        if (!is_standard_output(option_text(arguments, *options))) {
            continue;
        }
        if (first) {
            print_error("%s and %s /dev/stdout would both write to standard output", first,
                        *options);
            return true;
        }
        first = *options;
    }
    return false;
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
        code = inside ? try_writing(inside) : report_out_of_memory();
        free(inside);
        if (!existed) {
            remove_empty_folder(path);
        }
    }
    return code;
}

ExitCode write_output(const char *path, bool (*write)(FILE *stream, const void *content),
                      const void *content) {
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

bool is_standard_output(const char *path) {
    return path && strcmp(path, "/dev/stdout") == 0;
}
