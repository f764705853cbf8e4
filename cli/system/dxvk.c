/* Sets DXVK's variables, and starts the command again on the C library that DXVK needs.
 *
 * A newer C library works only with its own dynamic linker. The second archive brings both, for a
 * machine whose own is older, and scripts/with-dxvk names them in the environment. A child process
 * starts on the machine's own, and so comes this way too. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for strverscmp */

#include "cli/system/dxvk.h"

#include <stdlib.h>

#ifndef __GLIBC__

void reach_dxvk(int count, char **words) {
    (void)count, (void)words;
}

#else
#include "cli/console.h"
#include "cli/platform.h"
#include "support/files.h"

#include <errno.h>
#include <gnu/libc-version.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

/* It returns only if that has been done already, or fails. */
static void start_again(char *loader, const char *libraries, char *program, int count,
                        char **words) {
    if (getauxval(AT_BASE) == 0) {
        return;
    }
    const char *own = getenv("LD_LIBRARY_PATH");
    char *path = own && *own ? tc_format("%s:%s", libraries, own) : tc_format("%s", libraries);
    char **command = (char **)calloc((size_t)count + 4, sizeof *command);
    if (path && command) {
        char *const start[] = {loader, "--library-path", path, program};
        memcpy((void *)command, (const void *)start, sizeof start);
        memcpy((void *)(command + 4), (const void *)(words + 1), (size_t)count * sizeof *words);
        execv(loader, command);
    }
    tc_print(stderr, "tricot: warning: %s, which DXVK needs, cannot be run: %s\n", loader,
             strerror(errno));
    free((void *)command);
    free(path);
}

static bool is_newer_than_ours(const char *glibc) {
    char version[32] = "";
    char *path = tc_format("%s/version", glibc);
    FILE *file = path ? fopen(path, "r") : NULL;
    const bool known = file && fscanf(file, "%31s", version) == 1;
    if (file) {
        fclose(file);
    }
    free(path);
    return known && strverscmp(version, gnu_get_libc_version()) > 0;
}

static void reach_carried(char *program, int count, char **words) {
    const int length = (int)(tc_file_name(program) - program);
    char *glibc = tc_format("%.*s../lib/tricot/dxvk/glibc", length, program);
    char *loader = glibc ? tc_format("%s/ld.so", glibc) : NULL;
    if (loader && tc_file_kind(glibc) == FILE_KIND_FOLDER) {
        setenv("DXVK_WSI_DRIVER", "SDL3", 0);
        setenv("DXVK_LOG_PATH", "none", 0);
        setenv("DXVK_LOG_LEVEL", "none", 0);
        if (is_newer_than_ours(glibc)) {
            setenv("GCONV_PATH", glibc, 1);
            start_again(loader, glibc, program, count, words);
        }
    }
    free(loader);
    free(glibc);
}

void reach_dxvk(int count, char **words) {
    char *loader = getenv("TRICOT_LOADER");
    const char *libraries = getenv("TRICOT_LOADER_PATH");
    char *program = count > 0 ? executable_path() : NULL;
    if (program && loader && libraries) {
        start_again(loader, libraries, program, count, words);
    } else if (program) {
        reach_carried(program, count, words);
    }
    free(program);
}

#endif
