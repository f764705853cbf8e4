/* One OpenMP region, in which the threads wait for tasks by spinning. */
#include "cpu_ref/threads/team.h"

#include "cpu_ref/atomics.h"
#include "cpu_ref/float_mode.h"
#include "cpu_ref/threads/system.h"

#include <omp.h>

enum {
    SPINS_BEFORE_YIELDING = 2048
};

/* A word with a cache line to itself. */
typedef struct {
    uint32_t value;
    char padding[60];
} Lone;

/* A hand is the tasks that a thread has been dealt and no one has begun: the first in the low half
 * of a word, and their end in the high half. A thread reads the job only once it has taken a task,
 * and the leader changes it only when none is unfinished. */
struct Team {
    Lone unfinished;
    Lone dismissed;
    union {
        struct {
            tricot_task_function task;
            void *context;
            uint32_t threads;
        };
        Lone line;
    };
    Lone hands[];
};

Team *tc_new_team(Host *host, uint32_t threads) {
    return tc_allocate(host, 1, sizeof(Team) + threads * sizeof(Lone));
}

static bool is_empty(uint32_t hand) {
    return (hand & MOST_TASKS) == hand >> 16;
}

/* Its owner takes from the front, and a thief from the back. */
static void play_hand(Team *team, uint32_t *hand, bool steals) {
    uint32_t done = 0;
    for (uint32_t seen = load_atomically(hand); !is_empty(seen); seen = load_atomically(hand)) {
        if (swap_atomically(hand, seen, steals ? seen - (1U << 16) : seen + 1) == seen) {
            team->task(team->context, steals ? (seen >> 16) - 1 : seen & MOST_TASKS);
            done++;
        }
    }
    if (done > 0) {
        add_and_release(&team->unfinished.value, 0 - done);
    }
}

static void play_hands(Team *team, uint32_t own) {
    for (uint32_t i = 0; i < team->threads; i++) {
        play_hand(team, &team->hands[(own + i) % team->threads].value, i > 0);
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
#endif
}

static void help(Team *team, uint32_t own) {
    for (uint32_t spins = 0; !load_atomically(&team->dismissed.value);) {
        if (is_empty(load_atomically(&team->hands[own].value))) {
            relax(&spins);
        } else {
            play_hands(team, own);
            spins = 0;
        }
    }
}

void tc_deal(Team *team, tricot_task_function task, void *context, uint32_t count) {
    team->task = task;
    team->context = context;
    team->unfinished.value = count;
    const uint32_t threads = count < team->threads ? count : team->threads;
    for (uint32_t i = threads; i-- > 0;) {
        store_and_release(&team->hands[i].value,
                          count * i / threads | count * (i + 1) / threads << 16);
    }
    play_hands(team, 0);
    for (uint32_t spins = 0; load_and_acquire(&team->unfinished.value) > 0;) {
        relax(&spins);
    }
}

double tc_lead_team(Team *team, uint32_t threads, void (*lead)(void *context), void *context) {
    double seconds = 0;
    team->threads = threads;
    team->dismissed.value = false;
#pragma omp parallel num_threads((int)threads) reduction(+ : seconds)
    {
        const double start = tc_thread_seconds();
        const FloatMode callers = swap_float_mode(SOLVER_MODE);
        if (omp_get_thread_num() == 0) {
            lead(context);
            store_and_release(&team->dismissed.value, true);
        } else {
            help(team, (uint32_t)omp_get_thread_num());
        }
        swap_float_mode(callers);
        seconds += tc_thread_seconds() - start;
    }
    return seconds;
}
