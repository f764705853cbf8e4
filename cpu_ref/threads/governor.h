/* Chooses the default number of threads, by how many cores they really get.
 *
 * A thread that shares its core with other work stops for milliseconds at a time, and the rest
 * wait for it at the next barrier. It is then quicker to do without it. Threads spin while they
 * wait, so any time for which one did not run is time for which it had no core. */
#ifndef TRICOT_CPU_THREADS_GOVERNOR_H
#define TRICOT_CPU_THREADS_GOVERNOR_H

#include <stdint.h>

/* It starts as zeros. All its seconds are those of stepping. */
typedef struct {
    uint32_t limit;  /* on the threads, or 0 for none */
    uint32_t trials; /* without a limit, that have failed in a row */
    double until_trial;
    double watched; /* since the last verdict */
    double lost;    /* by all threads together, in that time */
} Governor;

/* Tells of work that took `seconds` on so many threads, which ran for `thread_seconds` in all. */
void tc_govern(Governor *governor, uint32_t threads, double seconds, double thread_seconds);

#endif
