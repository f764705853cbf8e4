/* A model of a GPU: a driver that runs the real launches on the CPU, and counts what they do.
 * cpu_ref/model implements it. */
#ifndef TRICOT_CORE_GPU_MODEL_H
#define TRICOT_CORE_GPU_MODEL_H

#include "core/gpu/driver.h"

extern const Driver tc_gpu_model;

/* Of the list that ran last. `size` and `device_bytes` are left at 0. */
tricot_step_cost tc_modelled_cost(const NativeDevice *device);
/* The name of the last buffer that a kernel has reached past the end of, or NULL. */
const char *tc_modelled_overrun(const NativeDevice *device);

#endif
