/* Running one dispatch, unfused. */
#ifndef TRICOT_CPU_DISPATCH_H
#define TRICOT_CPU_DISPATCH_H

#include "cpu_ref/wavefront/wavefront.h"

/* Runs the batch's items of the dispatch, or the world's, and returns whether there were any.
 * With `fused`, by seat, it leaves out those that a span stands for. */
bool tc_run_plain(const Batch *batch, const Seat *fused, const Dispatch *dispatch);

/* How many threads the largest of these dispatches has work for. */
uint32_t tc_useful_threads(const Dispatch *first, const Dispatch *end);

#endif
