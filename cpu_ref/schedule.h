/* Decides in what order the CPU takes cloths through a step, and on which threads.
 *
 * Most passes keep to each cloth's own data. Those are put off, until a dispatch that joins cloths
 * needs their results or the step ends. Each cloth then goes through its whole backlog at once, in
 * one thread's cache and with no barrier. Only cloths that are too large for that are divided. */
#ifndef TRICOT_CPU_SCHEDULE_H
#define TRICOT_CPU_SCHEDULE_H

#include "cpu_ref/packs/packs.h"
#include "cpu_ref/wavefront/wavefront.h"

/* Consecutive cloths of `Schedule.sorted`, which one thread takes. */
typedef struct {
    uint32_t first;
    uint32_t count;
    bool packed;
} Lot;

/* It starts as zeros. */
typedef struct {
    const Cpu *cpu;
    bool current; /* it has been bound since the model was last written */
    Packs packs;
    Wavefront wavefront;

    /* Each has room for every seat. */
    uint32_t capacity;
    const Dispatch **reached; /* by seat: the first that the cloth has still to take */
    uint32_t *due;            /* the cloths of a backlog */
    uint32_t *sorted;         /* the same, by lot */
    Lot *lots;
} Schedule;

/* Brings all that depends on the program up to date, and forgets what was `written`. */
tricot_status tc_bind_schedule(Schedule *schedule, Cpu *cpu, uint32_t threads);
void tc_unbind_schedule(Schedule *schedule, Host *host);

/* Returns how many launches the dispatches came to. One alone is never fused. */
uint32_t tc_run_schedule(Schedule *schedule, Threads *threads, const Dispatch *first,
                         const Dispatch *end);

#endif
