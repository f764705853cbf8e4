/* Starts another program, and can end it. */
#ifndef TRICOT_CLI_SYSTEM_PROCESS_H
#define TRICOT_CLI_SYSTEM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Process {
    intptr_t handle;
    bool ended;
    bool crashed;  /* a signal or an exception ended it, and `code` is its number */
    uint32_t code; /* otherwise its exit status */
} Process;

/* `words` end with NULL, and the first is the program's file. Its stdout and stderr go to the two
 * files, which it replaces. False, with errno set, if it cannot start. On Linux and Windows it does
 * not outlive this process. */
bool start_process(const char *const *words, const char *output, const char *messages,
                   Process *process);

/* Does not wait. Once this has said true, the process holds nothing. */
bool has_ended(Process *process);

/* Gives up after some seconds on a process that is stuck in the kernel. */
void kill_process(Process *process);

/* A call that may crash or never return. */
typedef struct Trial {
    void (*call)(const char *argument);
    unsigned seconds; /* of processor time, after which its process is ended */
    const char *word; /* Windows cannot fork, so there `tricot WORD ARGUMENT` must undergo it */
} Trial;

/* Says whether a child process gets through the trial. Call it before any thread starts. True where
 * no child can be started. */
bool survives(const Trial *trial, const char *argument);

/* The child's part. */
void undergo(const Trial *trial, const char *argument);

/* For this process and those that it starts. */
bool set_variable(const char *name, const char *value);

#endif
