/* Runs Assimp in a child process, which sends back JSON.
 *
 * Assimp crashes, hangs or takes all memory on some damaged files, and that must be an error like
 * any other. Only the child loads it, so no program pays for it at the start, and its C++ run-time
 * library never meets that of a GPU's driver. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for pipe2 */
#include "io/import/import.h"

#include "support/files.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool tc_is_imported(const char *path) {
    static const char *const extensions[] = {"gltf", "glb", "fbx", "ply", "stl"};
    bool known = false;
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        known = known || tc_has_extension(path, extensions[i]);
    }
    return known;
}

#ifdef ASSIMP_LIBRARY
#include "io/import/assimp/child.h"
#include "io/import/assimp/complete.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_IMPORT_MEBIBYTES = 256
};

/* Reads until the child closes the pipe. One that sends more than fits is ended by that too. */
static void receive(int descriptor, GrowingBuffer *text) {
    char block[1 << 14];
    while (!text->failed) {
        const ssize_t count = read(descriptor, block, sizeof block);
        if (count > 0) {
            tc_buffer_append(text, block, (size_t)count);
        } else if (count == 0 || errno != EINTR) {
            return;
        }
    }
}

static tricot_status run_child(const ImportJob *job, GrowingBuffer *text, tricot_error *error) {
    int ends[2] = {-1, -1};
    const pid_t child = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    const int cause = errno;
    if (child == 0) {
        close(ends[0]);
        tc_import_in_child(job, ends[1]);
    }
    if (ends[0] >= 0) {
        close(ends[1]);
        receive(ends[0], text);
        close(ends[0]);
    }
    if (child < 0) {
        return tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                            "%s: cannot start a process to read it: %s", job->path,
                            strerror(cause));
    }
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
    return text->failed ? tc_error_no_memory(error) : TRICOT_OK;
}

/* The child's last byte is its status, as a digit. Before that is the JSON, or the cause. */
static tricot_status take_verdict(const char *path, GrowingBuffer *text, tricot_error *error) {
    char *data = text->data;
    if (text->bytes < 2 || data[text->bytes - 2] != '\0') {
        return tc_error_set(error, TRICOT_ERROR_FORMAT,
                            "%s: the file is damaged: Assimp crashed on it, or ran out of time or "
                            "memory; export it again",
                            path);
    }
    const tricot_status status = (tricot_status)(data[text->bytes - 1] - '0');
    return status == TRICOT_OK ? status : tc_error_set(error, status, "%s: %s", path, data);
}

tricot_status tc_import(const char *path, const char *part, GrowingBuffer *text,
                        tricot_error *error) {
    GrowingBuffer bytes = {0};
    tricot_status status = tc_read_file(path, MAX_IMPORT_MEBIBYTES, &bytes, error);
    if (status == TRICOT_OK) {
        ImportJob job = {.path = path, .part = part, .bytes = bytes.data, .size = bytes.bytes};
        if (tc_has_extension(path, "ply")) {
            job.find_fault = tc_ply_fault;
        } else if (tc_has_extension(path, "stl")) {
            job.find_fault = tc_stl_fault;
        }
        status = run_child(&job, text, error);
    }
    free(bytes.data);
    return status == TRICOT_OK ? take_verdict(path, text, error) : status;
}

#else

tricot_status tc_import(const char *path, const char *part, GrowingBuffer *text,
                        tricot_error *error) {
    (void)part;
    (void)text;
    return tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                        "%s: this build reads no glTF, GLB, FBX, PLY or STL: that needs Assimp "
                        "(Debian: libassimp-dev) and Linux",
                        path);
}

#endif
