/* What `verify` and `diff` say, as JSON and as text. JSON is NULL if memory ran out. */
#ifndef TRICOT_VALIDATION_REPLAY_SUMMARY_H
#define TRICOT_VALIDATION_REPLAY_SUMMARY_H

#include "validation/replay/replay.h"
#include "validation/replay/verdict.h"

#include <stdio.h>

/* Where a trace came from. */
json_t *tc_summary_of_trace(const Recording *recording);

json_t *tc_summary_of_verify(const Verdict *verdict, const Replay *replay);
json_t *tc_summary_of_mismatch(const Recording *recording);
json_t *tc_summary_of_diff(const Verdict *verdict, const Recording *expected,
                           const Recording *actual);

void tc_summary_print_trace(FILE *file, const char *label, const Recording *recording);

/* `summary` is the verdict's JSON. */
void tc_summary_print(FILE *file, const Verdict *verdict, const json_t *summary);

#endif
