/* Choosing which build of the kernels a CPU device runs. */
#ifndef TRICOT_CPU_PATHS_H
#define TRICOT_CPU_PATHS_H

#include "core/base/host.h"
#include "cpu_ref/bindings.h"

enum {
    MOST_SETS = 4
};

typedef struct {
    const char *name;
    /* Widest first, down to a set of one lane. Each takes the items that are short of a vector of
     * the one before, and the last takes the narrow passes too. */
    const KernelSet *sets[MOST_SETS];
} Path;

Path tc_scalar_path(uint32_t math);
Path tc_float64_path(void);
/* `name` is a tricot_simd_name, or NULL for the widest. */
tricot_status tc_vector_path(Host *host, const char *name, uint32_t math, Path *path);

void tc_processor_name(char *name, size_t size);

#endif
