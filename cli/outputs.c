/* Checks the names of output files, and writes them whole or not at all. */
#include "cli/outputs.h"

#include "cli/console.h"
#include "support/files.h"
#include "support/output.h"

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

ExitCode check_output(const Arguments *arguments, const char *option, const char *const *others) {
    if (would_overwrite(arguments, option, others)) {
        return EXIT_USAGE;
    }
    const char *path = option_text(arguments, option);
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
