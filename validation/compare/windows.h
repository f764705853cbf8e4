/* Chooses the stretches of a run that a quick comparison covers: the start, the first contact (or
 * the middle, if nothing touches) and the end, where cloth is nearest to rest. */
#ifndef TRICOT_VALIDATION_COMPARE_WINDOWS_H
#define TRICOT_VALIDATION_COMPARE_WINDOWS_H

#include "validation/compare/run.h"

enum {
    WINDOW_COUNT = 3
};

/* Runs `scout` through all `steps`, which must exceed WINDOW_COUNT * length, and saves the state
 * at which each window of `length` steps starts. The windows are in order and never overlap. */
void tc_windows_find(const Run *scout, uint64_t steps, uint64_t length,
                     Checkpoint starts[WINDOW_COUNT]);

#endif
