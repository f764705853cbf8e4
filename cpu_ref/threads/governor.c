/* Gives up the threads that lack a core, and tries them again at growing intervals. */
#include "cpu_ref/threads/governor.h"

#include "cpu_ref/threads/system.h"

#include <math.h>

/* In cores, for all threads together. A thread that shares one with a busy process loses a half. */
#define TOLERATED_LOSS 0.25

enum {
    MOST_DOUBLINGS = 4
};

static void judge(Governor *governor, uint32_t threads) {
    const double cores_lost = governor->lost / governor->watched;
    if (cores_lost > TOLERATED_LOSS) {
        governor->limit = (uint32_t)fmax(threads - ceil(2 * (cores_lost - TOLERATED_LOSS)), 1);
        governor->until_trial = 2 * TELLING_SECONDS * (1U << governor->trials);
        governor->trials += governor->trials < MOST_DOUBLINGS;
    } else if (governor->limit == 0) {
        governor->trials = 0;
    }
    governor->watched = governor->lost = 0;
}

void tc_govern(Governor *governor, uint32_t threads, double seconds, double thread_seconds) {
    governor->until_trial -= seconds;
    if (threads > 1) {
        governor->watched += seconds;
        governor->lost += threads * seconds - thread_seconds;
    }
    /* A heavy loss is judged at once. */
    if (governor->watched >= TELLING_SECONDS || governor->lost > TOLERATED_LOSS * TELLING_SECONDS) {
        judge(governor, threads);
    } else if (governor->limit > 0 && governor->until_trial <= 0) {
        *governor = (Governor){.trials = governor->trials};
    }
}
