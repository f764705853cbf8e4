/* One OpenMP region, in which the threads wait for tasks by spinning. */
#include "cpu_ref/threads/team.h"

#include "cpu_ref/atomics.h"
#include "cpu_ref/float_mode.h"
#include "cpu_ref/threads/system.h"

#include <omp.h>

/* The portions are set again each time that the leader's tasks have taken this long. */
#define PACING_SECONDS 0.0005

enum {
    SPINS_BEFORE_YIELDING = 2048
};

/* The tasks that one thread has been dealt. All that a job takes is on one cache line, since a line
 * can take a fifth of a microsecond to pass between cores. A thread reads the job only once it has
 * taken a task, and the leader changes it only when none is unfinished. */
typedef union {
    struct {
        uint32_t tasks; /* that no one has begun: the first in the low half, and the end above */
        uint32_t unfinished;
        tricot_task_function task;
        void *context;
        bool paced;     /* the job has one task for each thread */
        double seconds; /* that such tasks have taken, since the portions were last set */
        double pace;
    };
    char line[64];
} Hand;

struct Team {
    union {
        struct {
            uint32_t threads;
            uint32_t dismissed;
            double *starts; /* of each thread's portion, and then 1 */
        };
        char line[64];
    };
    Hand hands[];
};

Team *tc_new_team(Host *host, uint32_t threads) {
    Team *team = tc_allocate(host, 1, sizeof *team + threads * (sizeof(Hand) + 2 * sizeof(double)));
    if (team) {
        team->starts = (double *)&team->hands[threads];
    }
    return team;
}

double tc_portion_start(const Team *team, uint32_t index, uint32_t count) {
    return team && count == team->threads ? team->starts[index] : (double)index / count;
}

/* Moves the portions towards those that would have taken equally long. The part of an equal share
 * in each keeps a thread that has stalled from being left with nothing. */
static void set_portions(Team *team) {
    double *starts = team->starts;
    double total = 0;
    for (uint32_t i = 0; i < team->threads; i++) {
        team->hands[i].pace = (starts[i + 1] - starts[i]) / (team->hands[i].seconds + 1e-6);
        team->hands[i].seconds = 0;
        total += team->hands[i].pace;
    }
    double before = 0;
    for (uint32_t i = 1; i < team->threads; i++) {
        before += team->hands[i - 1].pace;
        starts[i] += 0.25 * (0.9 * before / total + 0.1 * i / team->threads - starts[i]);
    }
}

static bool is_empty(uint32_t tasks) {
    return (tasks & MOST_TASKS) == tasks >> 16;
}

static void run_task(Hand *hand, uint32_t index) {
    const double start = hand->paced ? omp_get_wtime() : 0;
    hand->task(hand->context, index);
    if (hand->paced) {
        hand->seconds += omp_get_wtime() - start;
    }
}

/* Its owner takes from the front, and a thief from the back. Returns whether it took any. */
static bool play(Hand *hand, bool steals) {
    uint32_t done = 0;
    for (uint32_t seen; !is_empty(seen = load_atomically(&hand->tasks));) {
        if (swap_atomically(&hand->tasks, seen, steals ? seen - (1U << 16) : seen + 1) == seen) {
            run_task(hand, steals ? (seen >> 16) - 1 : seen & MOST_TASKS);
            done++;
        }
    }
    if (done > 0) {
        add_and_release(&hand->unfinished, 0 - done);
    }
    return done > 0;
}

static void steal(Team *team, uint32_t thief) {
    for (uint32_t i = 1; i < team->threads; i++) {
        play(&team->hands[(thief + i) % team->threads], true);
    }
}

/* A long wait may be for a thread that has no core, and could have this one. */
static void relax(uint32_t *spins) {
    if (*spins == SPINS_BEFORE_YIELDING) {
        tc_yield();
        return;
    }
    ++*spins;
#if defined(__x86_64__) || defined(_M_X64)
    _mm_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

static void help(Team *team, uint32_t own) {
    for (uint32_t spins = 0; !load_atomically(&team->dismissed);) {
        if (play(&team->hands[own], false)) {
            steal(team, own);
            spins = 0;
        } else {
            relax(&spins);
        }
    }
}

void tc_deal(Team *team, tricot_task_function task, void *context, uint32_t count) {
    const uint32_t threads = count < team->threads ? count : team->threads;
    for (uint32_t i = threads; i-- > 0;) {
        Hand *hand = &team->hands[i];
        const uint32_t first = count * i / threads;
        const uint32_t end = count * (i + 1) / threads;
        hand->task = task;
        hand->context = context;
        hand->paced = count == team->threads;
        hand->unfinished = end - first;
        store_and_release(&hand->tasks, first | end << 16);
    }
    play(team->hands, false);
    steal(team, 0);
    for (uint32_t i = 0, spins = 0; i < threads; i++) {
        while (load_and_acquire(&team->hands[i].unfinished) > 0) {
            relax(&spins);
        }
    }
    if (team->hands->seconds > PACING_SECONDS) {
        set_portions(team);
    }
}

double tc_lead_team(Team *team, uint32_t threads, void (*lead)(void *context), void *context) {
    double seconds = 0;
    for (uint32_t i = 0; threads != team->threads && i <= threads; i++) {
        team->starts[i] = (double)i / threads;
    }
    team->threads = threads;
    team->dismissed = false;
#pragma omp parallel num_threads((int)threads) reduction(+ : seconds)
    {
        const double start = tc_thread_seconds();
        const FloatMode callers = swap_float_mode(SOLVER_MODE);
        if (omp_get_thread_num() == 0) {
            lead(context);
            store_and_release(&team->dismissed, true);
        } else {
            help(team, (uint32_t)omp_get_thread_num());
        }
        swap_float_mode(callers);
        seconds += tc_thread_seconds() - start;
    }
    return seconds;
}
