/* Times scenes against one another.
 *
 * A trial first runs its whole scene untimed, which warms it up and gives the strain and the hash.
 * Each repeat then replays the same window of steps from the middle of that run. The trials take
 * turns, so that a change in the machine's speed touches them all alike. Before the repeats, a few
 * steps of that window are checked against the CPU reference.
 *
 * A trial with a rival gives it a turn at the same window just before each repeat.
 *
 * A GPU raises its clock only under a load that lasts, and a window may take it a millisecond. So
 * there a repeat replays its window many times: first to warm up, and then to be timed. */
#ifndef TRICOT_BENCH_TRIAL_H
#define TRICOT_BENCH_TRIAL_H

#include "bench/check.h"
#include "bench/contender.h"
#include "bench/rival.h"

enum {
    MAX_REPEATS = 1000,
    MAX_REPLAYS = 250, /* in a GPU's warm-up or timing, since each also costs a restore */
    LEAST_STEPS = 2    /* one to warm a repeat up, and one to time */
};

#define GPU_SPAN 0.25 /* s of stepping in a GPU's warm-up, and again in its timing */

typedef struct Method {
    uint32_t repeats;
    double budget;         /* s, about, to which a trial is shortened; 0 for no limit */
    double (*clock)(void); /* s */
    void (*progress)(const char *label, uint64_t done, uint64_t total); /* may be NULL */
    bool
        brief; /* the times are not wanted, so nothing is checked and a GPU replays a window once */
    bool chooses_repeats; /* the user gave no number, so a rival may get more turns */
} Method;

/* The rival's part in a trial. */
typedef struct Against {
    const Rival *rival;     /* or NULL */
    tricot_scene *scene;    /* its own; NULL for the trial's */
    uint32_t substeps;      /* 0 for the trial's */
    tricot_error shortfall; /* if it has a message: why we match its stretch, and not its strain */
    RivalTurn last_turn;
    double step_seconds[MAX_REPEATS];
    double stretch; /* after the run */
} Against;

/* How a CPU's threads shared the window of the untimed run: sums over its steps. */
typedef struct Sharing {
    uint64_t steps; /* 0 on a GPU, and on one thread */
    uint64_t barriers;
    double seconds;
    double shared_seconds;
} Sharing;

typedef struct Trial {
    /* What to time. A budget may shorten the steps and the window. */
    const char *name;
    tricot_scene *scene; /* the trial's own */
    tricot_world_options world;
    const char *const *overrides; /* those that the scene was loaded with */
    size_t override_count;
    uint64_t steps;       /* of the whole run */
    uint64_t window;      /* timed in each repeat; 0 chooses by the scene's size and the device */
    double strain_wanted; /* that its substeps were chosen to reach, or 0 */
    bool bullet;
    bool ramps; /* building also sets this, by tc_device_ramps */

    /* What was measured. */
    bool on_cpu;
    bool threaded; /* it is on a CPU, and may take several threads */
    bool shortened;
    bool repeatable; /* every repeat ended in the state that the run had there */
    uint32_t particles;
    uint32_t substeps;
    uint32_t repeats;
    uint64_t untimed_steps; /* before the window */
    double build_seconds;
    double step_seconds[MAX_REPEATS];
    tricot_strain_check strain; /* after the run */
    double strain_mean_run;
    double stretch;       /* after the run; measured only beside a rival, or in a brief trial */
    uint64_t hash;        /* after the run */
    uint64_t window_hash; /* after the window */
    Sharing sharing;
    Check check;
    Contender contender;
    Against against;
} Trial;

/* A time means nothing if the backend computed something else, or other things in each repeat. */
static inline bool trial_is_wrong(const Trial *trial) {
    return trial->check.difference.kind != DIFFERENCE_NONE || !trial->repeatable;
}

/* Whether its clock rises with the load, as a hardware GPU's does. */
bool tc_device_ramps(const tricot_device_info *device);

/* Leaves each trial's world at the end of its window. Close the trials whatever this returns. */
tricot_status tc_run_trials(Trial *trials, size_t count, const Method *method, tricot_error *error);
void tc_close_trials(Trial *trials, size_t count);

typedef struct Spread {
    double median;
    double least;
    double most;
} Spread;

/* Of up to MAX_REPEATS values. One value has no range, and none no median: those are NaN. */
Spread tc_spread(const double *values, uint32_t count);

/* Of the ratios of two trials' step times, round by round. */
Spread tc_time_ratio(const Trial *numerator, const Trial *denominator);

/* Of the rival's step times over the trial's, turn by turn. */
Spread tc_speed_over_rival(const Trial *trial);

RivalWork tc_rival_work(const Trial *trial);

#endif
