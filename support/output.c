/* Writes a file under a temporary name and renames it once it is whole. */
#include "support/output.h"

#include "support/error.h"
#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TEMPORARY_NAMES = 10000
};

static tricot_status give_up(OutputFile *file, const char *path, tricot_error *error) {
    const tricot_status status =
        errno == ENOMEM ? tc_error_no_memory(error)
                        : tc_error_set(error, TRICOT_ERROR_OUTPUT, "cannot write %s: %s", path,
                                       strerror(errno ? errno : EIO));
    tc_output_discard(file);
    return status;
}

/* A rename would replace a read-only file without asking. */
static bool may_replace(const char *path) {
    FILE *stream = tc_file_open(path, "r+b");
    return stream && fclose(stream) == 0;
}

/* The temporary file lies beside the target, since a rename cannot cross file systems. */
static void create_temporary(OutputFile *file) {
    const int folder_length = (int)(tc_file_name(file->target) - file->target);
    for (int attempt = 0; attempt < MAX_TEMPORARY_NAMES; attempt++) {
        char *name = tc_format("%.*s.tricot-%d.partial", folder_length, file->target, attempt);
        file->stream = name ? tc_file_create(name) : NULL;
        if (file->stream) {
            file->temporary = name;
            return;
        }
        const bool taken = name && errno == EEXIST;
        free(name);
        if (!taken) {
            return;
        }
    }
}

/* These names lead to a regular file when the shell has redirected them to one. */
static bool names_a_descriptor(const char *path) {
    return strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

tricot_status tc_output_open(OutputFile *file, const char *path, tricot_error *error) {
    *file = (OutputFile){.path = tc_format("%s", path), .target = tc_file_resolve(path)};
    if (!file->path || !file->target) {
        tc_output_discard(file);
        return tc_error_no_memory(error);
    }
    const FileKind kind = tc_file_kind(path);
    if (strcmp(path, "/dev/stdout") == 0) {
        file->stream = stdout;
    } else if (kind == FILE_KIND_DEVICE || names_a_descriptor(path)) {
        file->stream = tc_file_open(path, "ab");
    } else if (kind == FILE_KIND_FOLDER || !*tc_file_name(path)) {
        errno = *path ? EISDIR : ENOENT;
    } else if (kind == FILE_KIND_ABSENT || may_replace(path)) {
        create_temporary(file);
    }
    return file->stream ? TRICOT_OK : give_up(file, path, error);
}

static bool close_stream(OutputFile *file) {
    FILE *stream = file->stream;
    file->stream = NULL;
    if (!stream) {
        return true;
    }
    const bool written = fflush(stream) == 0 && !ferror(stream);
    return (stream == stdout || fclose(stream) == 0) && written;
}

tricot_status tc_output_commit(OutputFile *file, tricot_error *error) {
    if (!close_stream(file) ||
        (file->temporary && !tc_file_replace(file->temporary, file->target))) {
        return give_up(file, file->path, error);
    }
    free(file->temporary);
    file->temporary = NULL;
    tc_output_discard(file);
    return TRICOT_OK;
}

void tc_output_discard(OutputFile *file) {
    close_stream(file);
    if (file->temporary) {
        tc_file_remove(file->temporary);
    }
    free(file->temporary);
    free(file->target);
    free(file->path);
    *file = (OutputFile){0};
}
