/* Chooses the stretches of a run that a quick comparison covers. */
#include "validation/compare/windows.h"

#include <stdlib.h>
#include <string.h>

/* A digest of the particle buffers that a dispatch may write. */
static uint64_t digest_writes(const Run *run, const tricot_dispatch_info *dispatch) {
    uint64_t digest = 0;
    for (uint32_t i = 0; i < dispatch->write_count; i++) {
        tricot_buffer_info info = tc_run_buffer(run, dispatch->writes[i]);
        if (!info.particles || info.elements == 0) {
            continue;
        }
        size_t count = info.elements * info.components;
        double *values = tc_failure_allocate(run->failure, count, sizeof *values);
        if (values && tc_run_check(run, tricot_inspect_read(run->world, dispatch->writes[i], values,
                                                            count))) {
            for (size_t k = 0; k < count; k++) {
                uint64_t bits;
                memcpy(&bits, &values[k], sizeof bits);
                digest = (digest ^ (digest >> 32) ^ bits) * 0x9e3779b97f4a7c15u;
            }
        }
        free(values);
    }
    return digest;
}

/* Takes a step, and says whether contact moved anything in its last substep. */
static bool step_touches(const Run *run) {
    tc_run_begin_step(run);
    uint32_t last = tc_run_dispatch_count(run) - 1;
    uint32_t last_substep = tc_run_dispatch(run, last).substep;
    uint32_t done = 0;
    bool touches = false;
    for (uint32_t i = 0; i < last && run->failure->status == TRICOT_OK; i++) {
        tricot_dispatch_info dispatch = tc_run_dispatch(run, i);
        if (dispatch.substep == last_substep && tc_dispatch_solves_contact(&dispatch)) {
            tc_run_check(run, tricot_inspect_run(run->world, done, i - done));
            uint64_t before = digest_writes(run, &dispatch);
            tc_run_check(run, tricot_inspect_run(run->world, i, 1));
            touches |= digest_writes(run, &dispatch) != before;
            done = i + 1;
        }
    }
    tc_run_check(run, tricot_inspect_run(run->world, done, last - done));
    tc_run_check(run, tricot_inspect_end_step(run->world));
    return touches;
}

void tc_windows_find(const Run *scout, uint64_t steps, uint64_t length,
                     Checkpoint starts[WINDOW_COUNT]) {
    tc_run_save(scout, &starts[0]);
    tc_run_step(scout, length);
    uint64_t step = length;
    Checkpoint middle = {0};
    bool touched = false;
    for (; step <= steps - 2 * length && !touched && scout->failure->status == TRICOT_OK; step++) {
        tc_run_save(scout, &starts[1]);
        if (step == (steps - length) / 2) {
            tc_run_save(scout, &middle);
        }
        touched = step_touches(scout);
    }
    if (touched) {
        free(middle.state);
    } else {
        free(starts[1].state);
        starts[1] = middle;
    }
    if (scout->failure->status == TRICOT_OK) {
        tc_run_step(scout, steps - length - step);
        tc_run_save(scout, &starts[2]);
    }
}
