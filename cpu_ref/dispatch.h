/* Running dispatches on the CPU. */
#ifndef TRICOT_CPU_DISPATCH_H
#define TRICOT_CPU_DISPATCH_H

#include "cpu_ref/wavefront/wavefront.h"

/* The caller must be in the solver's floating-point mode. A dispatch on its own is never fused. */
/* Returns how many pieces of work they came to, after fusing. */
uint32_t tc_cpu_run(const Cpu *cpu, Wavefront *wavefront, const Dispatch *dispatches,
                    uint32_t count);

#endif
