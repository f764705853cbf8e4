/* Threads that stay together for a whole step, and steal work from one another.
 *
 * The leader deals each job's tasks out in order, so a thread gets the same part of a cloth in
 * each, and finds it in its own cache. One that runs out takes what the others have not begun. So a
 * thread that is late holds up no job, unless it has begun a task. The step's end waits for all. */
#ifndef TRICOT_CPU_THREADS_TEAM_H
#define TRICOT_CPU_THREADS_TEAM_H

#include "core/base/host.h"

enum {
    MOST_TASKS = 0xffff /* in a job */
};

typedef struct Team Team;

/* For up to so many threads. Returns NULL if memory runs out; free it with tc_free. */
Team *tc_new_team(Host *host, uint32_t threads);

/* Calls `lead` on this thread, while the others of `threads` help. All are in the solver's
 * floating-point mode meanwhile. Returns the processor time that they had in all. */
double tc_lead_team(Team *team, uint32_t threads, void (*lead)(void *context), void *context);

/* Where the `index`th of `count` tasks should begin, as a fraction of their work. With one for each
 * thread, a thread on a slower core gets less. `team` may be NULL. */
double tc_portion_start(const Team *team, uint32_t index, uint32_t count);

/* For the leader: calls the task for each index below `count`, and returns when all are done. */
void tc_deal(Team *team, tricot_task_function task, void *context, uint32_t count);

#endif
