/* What the benchmark needs of other processes. The command supplies it. */
#ifndef TRICOT_BENCH_SPAWNER_H
#define TRICOT_BENCH_SPAWNER_H

#include "support/buffer.h"

typedef struct Spawner {
    /* The path of a file in a temporary folder, which the command removes. The caller frees it. */
    tricot_status (*scratch_path)(const char *name, char **path, tricot_error *error);

    /* Runs the program that is the first of `words`, which end with NULL, and gives what it
     * printed. It fails, in the program's own words, unless that exits with 0 within `patience`
     * seconds. */
    tricot_status (*run)(const char *const *words, double patience, GrowingBuffer *output,
                         tricot_error *error);

    /* While `shared`, the caller and the programs that it runs keep to one core. */
    tricot_status (*share_core)(bool shared, tricot_error *error);

    /* Starts and stops work that keeps one core busy. Stopping fails if the work had ended. */
    tricot_status (*start_busy_work)(tricot_error *error);
    tricot_status (*stop_busy_work)(tricot_error *error);
} Spawner;

#endif
