/* Runs other programs for the benchmark, in a temporary folder. */
#ifndef TRICOT_CLI_BENCH_SPAWNER_H
#define TRICOT_CLI_BENCH_SPAWNER_H

#include "bench/spawner.h"

extern const Spawner spawner;

/* Ends what it started, and removes its folder. */
void close_spawner(void);

/* Once it has a folder, Ctrl-C waits for this call, which closes it and ends the process. */
void stop_spawner_if_interrupted(void);

#endif
