/* What it costs to add a cloth to a world that already has one like it. */
#ifndef TRICOT_BENCH_COPIES_H
#define TRICOT_BENCH_COPIES_H

#include "bench/trial.h"

/* Of the second copy over the first. */
typedef struct CopyCost {
    Spread time;        /* to add it and prepare */
    double host_memory; /* without the backend's buffers, which on a GPU are not the host's */
    double all_memory;
} CopyCost;

/* Copies the mesh, material and pins of the first cloth of a trial's scene. Each repeat adds two to
 * a new world, a metre apart. The trial's backend is a CPU's. */
tricot_status tc_measure_copies(const Trial *trial, const Method *method, CopyCost *cost,
                                tricot_error *error);

#endif
