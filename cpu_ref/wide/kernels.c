/* Every WIDE kernel, a vector of items at a time. It is compiled once for each vector path and math
 * mode, and KERNEL_SET names the result. */
#include "cpu_ref/wide/prelude.h"

#include "wide_kernels.h"

#define PASS(name, width, footprint, buffers) RANGE_##width(name)
#define RANGE_NARROW(name)
#define RANGE_WIDE(name) RANGE_KERNEL(name, LANES)
#include "core/passes.def"
#undef PASS

#include "cpu_ref/wide/sweep.h"

/* These passes have faster loops round the same physics. */
#define predict_range predict_batches
#define links_range staggered_links
#define coarse_links_range staggered_coarse_links

const KernelSet KERNEL_SET = {.lanes = LANES,
                              .enter_rows = enter_rows,
                              .solve_strands = solve_strands,
                              .leave_row = leave_row,
                              .passes = {
#define PASS(name, width, footprint, buffers) ENTRY_##width(name),
#define ENTRY_NARROW(name) NULL
#define ENTRY_WIDE(name) name##_range
#include "core/passes.def"
#undef PASS
                              }};
