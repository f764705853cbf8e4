/* Taking twins through a backlog together. pack.h has the method. */
#ifndef TRICOT_CPU_PACKS_PACKS_H
#define TRICOT_CPU_PACKS_PACKS_H

#include "cpu_ref/packs/twins.h"

/* It starts as zeros. */
typedef struct {
    Twins twins;
    float *windows; /* one for each worker */
    size_t window_floats;
    uint32_t window_count;
} Packs;

tricot_status tc_bind_packs(Packs *packs, const Cpu *cpu);
void tc_free_packs(Packs *packs, Host *host);

/* How many of the first `most` cloths should make a pack in the coming backlog, or else 0. */
uint32_t tc_pack_size(const Packs *packs, const Cpu *cpu, const uint32_t *seats, uint32_t most);
/* Runs the dispatches that the batch has put off. Those that have no kernel for packs run plain. */
void tc_run_pack(const Packs *packs, const Batch *batch, const Dispatch *first,
                 const Dispatch *end);

#endif
