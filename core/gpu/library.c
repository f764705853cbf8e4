/* Loads a driver's library on Windows and elsewhere. */
#include "core/gpu/library.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

void *tc_try_library(const char *name, LoadFailure *failure) {
    void *library = LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library) {
        const DWORD code = GetLastError();
        failure->absent = code == ERROR_MOD_NOT_FOUND;
        snprintf(failure->text, sizeof failure->text, "%s: %s, error %lu", name,
                 failure->absent ? "not found" : "cannot be loaded", (unsigned long)code);
    }
    return library;
}

#else
#include <dlfcn.h>
#include <errno.h>

/* dlerror's text starts with the file at fault, which may be one that the library needs. */
static bool says_absent(const char *error, const char *name) {
    const char *slash = strrchr(name, '/');
    const char *file = slash ? slash + 1 : name;
    const char *end = strstr(error, ": ");
    const size_t length = strlen(file);
    return end && (size_t)(end - error) >= length && strncmp(end - length, file, length) == 0 &&
           (strstr(end, strerror(ENOENT)) || strstr(end, "ELFCLASS"));
}

/* Binding is lazy, as it is in the APIs' loaders: a driver may name functions that it never
 * calls. */
void *tc_try_library(const char *name, LoadFailure *failure) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        const char *error = dlerror();
        error = error ? error : "unknown error";
        failure->absent = says_absent(error, name);
        snprintf(failure->text, sizeof failure->text, "%s", error);
    }
    return library;
}

#endif

void *tc_load_library(const char *name) {
    LoadFailure ignored;
    return tc_try_library(name, &ignored);
}

void *tc_load_loader(const char *name, LoadFailure *failure) {
    char carried[128];
    snprintf(carried, sizeof carried, "%s.carried", name);
    void *library = tc_try_library(name, failure);
    return library ? library : tc_load_library(carried);
}

bool tc_load_function(void *library, const char *name, void *function) {
#ifdef _WIN32
    const FARPROC found = GetProcAddress(library, name);
#else
    const void *found = dlsym(library, name);
#endif
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}
