/* Chooses the stretches of a run that a quick comparison covers: the start, the first contact, the
 * first tear (the middle, if there is neither) and the last in which most of the cloth is awake,
 * since sleeping cloth skips its passes. */
#ifndef TRICOT_VALIDATION_COMPARE_WINDOWS_H
#define TRICOT_VALIDATION_COMPARE_WINDOWS_H

#include "validation/compare/run.h"

enum {
    FEWEST_WINDOWS = 3,
    MOST_WINDOWS = 4
};

/* Runs `lookahead` through `steps`, which must exceed FEWEST_WINDOWS * length, saves the state at
 * which each window of `length` steps starts, and gives how many there are. They are in order and
 * never overlap. `starts` begins zeroed. */
int tc_windows_find(const Run *lookahead, uint64_t steps, uint64_t length,
                    Checkpoint starts[MOST_WINDOWS]);

#endif
