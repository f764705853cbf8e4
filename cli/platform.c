/* The operating system's clock, terminal, folders and signals, on Windows and on POSIX systems. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */

#include "cli/platform.h"

#include "support/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static volatile sig_atomic_t caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>

#include "support/wide.h"

#include <shellapi.h>

static char *narrow(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

/* The words that main gets are in the ANSI code page, which cannot spell every path. The new ones
 * last as long as the process. */
char **start_platform(int *count, char **words) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    words = wide ? calloc((size_t)*count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < *count; i++) {
        words[i] = narrow(wide[i]);
        words = words[i] ? words : NULL;
    }
    LocalFree(wide);
    return words;
}

double monotonic_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

void pause_for(double seconds) {
    Sleep((DWORD)(1e3 * seconds));
}

uint32_t share_of_cores(uint32_t sharers) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors > sharers ? system.dwNumberOfProcessors / sharers : 1;
}

bool keep_to_this_core(bool kept) {
    static DWORD_PTR allowed;
    DWORD_PTR all;
    const HANDLE process = GetCurrentProcess();
    return kept ? GetProcessAffinityMask(process, &allowed, &all) &&
                      SetProcessAffinityMask(process, (DWORD_PTR)1 << GetCurrentProcessorNumber())
                : SetProcessAffinityMask(process, allowed);
}

bool stderr_is_terminal(void) {
    return _isatty(_fileno(stderr));
}

char *executable_path(void) {
    wchar_t path[MAX_WIDE];
    const DWORD length = GetModuleFileNameW(NULL, path, MAX_WIDE);
    return length > 0 && length < MAX_WIDE ? narrow(path) : NULL;
}

static char *read_variable(const char *name) {
    wchar_t wide[MAX_WIDE];
    const wchar_t *value = _wgetenv(widen(name, wide));
    return value ? narrow(value) : NULL;
}

static char *users_cache_folder(void) {
    return read_variable("LOCALAPPDATA");
}

bool list_folder(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    char *pattern = tc_format("%s/*", folder);
    wchar_t wide[MAX_WIDE];
    WIN32_FIND_DATAW entry;
    HANDLE search = pattern ? FindFirstFileW(widen(pattern, wide), &entry) : INVALID_HANDLE_VALUE;
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    do {
        char *name = narrow(entry.cFileName);
        if (name) {
            visit(user, name);
        }
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool remove_empty_folder(const char *folder) {
    wchar_t wide[MAX_WIDE];
    return _wrmdir(widen(folder, wide)) == 0;
}

/* GetVersionEx gives the version that the program's manifest asks for, and the registry the truth.
 */
SystemNames system_names(void) {
    SystemNames names = {"unknown", ""};
    char build[64] = "unknown";
    GetComputerNameA(names.host, &(DWORD){sizeof names.host});
    RegGetValueA(HKEY_LOCAL_MACHINE, "SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion",
                 "CurrentBuildNumber", RRF_RT_REG_SZ, NULL, build, &(DWORD){sizeof build});
    snprintf(names.release, sizeof names.release, "Windows build %s", build);
    return names;
}

bool flush_to_disk(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

LockOutcome lock_file(FILE *stream) {
    if (LockFile((HANDLE)_get_osfhandle(_fileno(stream)), 0, 0, 1, 0)) {
        return LOCK_TAKEN;
    }
    return GetLastError() == ERROR_LOCK_VIOLATION ? LOCK_BUSY : LOCK_UNSUPPORTED;
}

void catch_interrupts(void) {
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
}

#else
#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <sys/auxv.h>
#endif

/* A closed pipe or a full quota then fails the write, which is reported, instead of killing. */
char **start_platform(int *count, char **words) {
    (void)count;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return words;
}

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void pause_for(double seconds) {
    const long long nanoseconds = (long long)(1e9 * seconds);
    nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
}

/* A launcher may already have bound the process to fewer cores than its share. */
uint32_t share_of_cores(uint32_t sharers) {
    long share = sysconf(_SC_NPROCESSORS_ONLN) / (long)sharers;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) < share) {
        share = CPU_COUNT(&allowed);
    }
#endif
    return share > 1 ? (uint32_t)share : 1;
}

bool keep_to_this_core(bool kept) {
#ifdef CPU_COUNT
    static cpu_set_t allowed;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    return (!kept || sched_getaffinity(0, sizeof allowed, &allowed) == 0) &&
           sched_setaffinity(0, sizeof one, kept ? &one : &allowed) == 0;
#else
    (void)kept; /* such a system has no call for it */
    return true;
#endif
}

bool stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

/* Where the dynamic linker is run as a program, the kernel knows only of that. */
char *executable_path(void) {
#ifdef __GLIBC__
    if (getauxval(AT_BASE) == 0) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        return realpath((const char *)getauxval(AT_EXECFN), NULL);
    }
#endif
    return realpath("/proc/self/exe", NULL);
}

static char *read_variable(const char *name) {
    const char *value = getenv(name);
    return value ? tc_format("%s", value) : NULL;
}

/* XDG's specification has a relative path ignored. */
static char *users_cache_folder(void) {
    const char *named = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (named && named[0] == '/') {
        return tc_format("%s", named);
    }
    return home && *home ? tc_format("%s/.cache", home) : NULL;
}

bool list_folder(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return false;
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        visit(user, entry->d_name);
    }
    closedir(entries);
    return true;
}

bool remove_empty_folder(const char *folder) {
    return rmdir(folder) == 0;
}

SystemNames system_names(void) {
    SystemNames names = {"unknown", "unknown"};
    struct utsname system;
    if (uname(&system) >= 0) {
        snprintf(names.host, sizeof names.host, "%.255s", system.nodename);
        snprintf(names.release, sizeof names.release, "%.100s %.200s %.100s", system.sysname,
                 system.release, system.machine);
    }
    return names;
}

bool flush_to_disk(FILE *stream) {
    return fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

LockOutcome lock_file(FILE *stream) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(fileno(stream), F_SETLK, &whole) == 0) {
        return LOCK_TAKEN;
    }
    return errno == EAGAIN || errno == EACCES ? LOCK_BUSY : LOCK_UNSUPPORTED;
}

void catch_interrupts(void) {
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = note_signal;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) { /* as by nohup */
        sigaction(SIGHUP, &action, NULL);
    }
}

#endif

bool interrupted(void) {
    return caught_signal != 0;
}

void end_if_interrupted(void) {
    if (interrupted()) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}

static void remove_file(void *folder, const char *name) {
    char *path = tc_format("%s/%s", (const char *)folder, name);
    if (path && tc_file_kind(path) == FILE_KIND_REGULAR) {
        tc_file_remove(path);
    }
    free(path);
}

void remove_folder_of_files(const char *folder) {
    if (list_folder(folder, remove_file, (void *)folder)) {
        remove_empty_folder(folder);
    }
}

char *temporary_folder(void) {
    static const char *const variables[] = {"TMPDIR", "TEMP"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        char *named = read_variable(variables[i]);
        if (named && *named) {
            return named;
        }
        free(named);
    }
    return tc_format("/tmp");
}

/* A path that is cut short here is too long for the library too, which says so. */
const char *kernel_cache_folder(void) {
    static char folder[4096];
    char *named = read_variable("TRICOT_CACHE");
    char *users = named ? NULL : users_cache_folder();
    if (users) {
        snprintf(folder, sizeof folder, "%s/tricot/kernels", users);
    } else {
        snprintf(folder, sizeof folder, "%s", named && strcmp(named, "off") != 0 ? named : "");
    }
    free(named);
    free(users);
    return *folder ? folder : NULL;
}
