/* Says where and from what a benchmark was run. */
#ifndef TRICOT_BENCH_MACHINE_H
#define TRICOT_BENCH_MACHINE_H

#include <jansson.h>

extern const char tc_bench_commit[];

/* The processor, system, compiler, commit and date. NULL if memory ran out. */
json_t *tc_bench_machine(void);

#endif
