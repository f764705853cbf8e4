/* Choosing which build of the kernels a CPU device runs. */
#ifndef TRICOT_CPU_PATHS_H
#define TRICOT_CPU_PATHS_H

#include "core/host.h"
#include "cpu_ref/bindings.h"

typedef struct {
    const char *name;
    const KernelSet *wide;   /* the same as `scalar` when there are no vectors */
    const KernelSet *scalar; /* for NARROW passes and for items short of a vector */
} Path;

Path tc_scalar_path(uint32_t math);
Path tc_float64_path(void);
/* `name` is a tricot_simd_name, or NULL for the widest. */
tricot_status tc_vector_path(Host *host, const char *name, uint32_t math, Path *path);

void tc_processor_name(char *name, size_t size);

#endif
