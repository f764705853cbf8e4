/* Every kernel, one item at a time. It is compiled once for each precision and math mode, and
 * KERNEL_SET names the result. */
#include "cpu_ref/scalar_prelude.h"

#include "all_kernels.h"

#define PASS(name, width, footprint, buffers) RANGE_KERNEL(name, 1u)
#include "core/passes.def"
#undef PASS

const KernelSet KERNEL_SET = {.lanes = 1,
                              .passes = {
#define PASS(name, width, footprint, buffers) name##_range,
#include "core/passes.def"
#undef PASS
                              }};
