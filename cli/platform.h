/* What the command needs from the operating system. Text is UTF-8 everywhere. */
#ifndef TRICOT_CLI_PLATFORM_H
#define TRICOT_CLI_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Readies the process, and gives the command line in UTF-8, or NULL if memory ran out. */
char **start_platform(int *count, char **words);

/* Seconds from an arbitrary start, on a clock that never goes back. */
double monotonic_seconds(void);

void pause_for(double seconds);

/* The threads that this process should use if `sharers` processes share the machine. */
uint32_t share_of_cores(uint32_t sharers);

/* Keeps this thread, and the processes that it starts, on the core that it is on now, or lets it go
 * again. False if the system refuses. */
bool keep_to_this_core(bool kept);

bool stderr_is_terminal(void);

typedef struct SystemNames {
    char host[256];
    char release[512]; /* of the operating system */
} SystemNames;

SystemNames system_names(void);

/* The running program's file, or NULL if it is unknown. The caller frees it. */
char *executable_path(void);

/* Where the command keeps compiled kernels, or NULL for nowhere. It is the variable TRICOT_CACHE,
 * unless that is empty or "off", or else in the user's cache folder. Every call gives the same
 * memory. */
const char *kernel_cache_folder(void);

/* The system's folder for temporary files, or NULL if memory ran out. The caller frees it. */
char *temporary_folder(void);

/* Calls `visit` with the name of each entry of a folder. False if the folder cannot be read. */
bool list_folder(const char *folder, void (*visit)(void *user, const char *name), void *user);

/* Removes a folder with the files in it. One that holds a folder stays. */
void remove_folder_of_files(const char *folder);

/* These set errno when they fail. */
bool remove_empty_folder(const char *folder);
bool flush_to_disk(FILE *stream);

typedef enum LockOutcome {
    LOCK_TAKEN,
    LOCK_BUSY,
    LOCK_UNSUPPORTED
} LockOutcome;

/* Locks a file against other processes, until it is closed or the process ends in any way. */
LockOutcome lock_file(FILE *stream);

/* From now on Ctrl-C, SIGTERM and SIGHUP only set a flag, so that the command can close its files.
 * When it returns, the process ends by that signal. */
void catch_interrupts(void);
bool interrupted(void);
void end_if_interrupted(void);

#endif
