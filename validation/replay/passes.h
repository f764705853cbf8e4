/* Holds pass records against a replay, or against those of another trace. */
#ifndef TRICOT_VALIDATION_REPLAY_PASSES_H
#define TRICOT_VALIDATION_REPLAY_PASSES_H

#include "validation/replay/replay.h"
#include "validation/replay/verdict.h"

/* Verifies the records, from `first` on, of the steps up to `step`. Gives the first of the rest. */
uint64_t tc_verify_passes(Replay *replay, uint64_t first, uint64_t step, Verdict *verdict);

/* Compares the records that both traces have. `run` is of the first's scene. */
void tc_diff_passes(const Run *run, Recording *expected, const Recording *actual, Verdict *verdict);

#endif
