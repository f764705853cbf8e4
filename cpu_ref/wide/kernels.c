/* Every WIDE kernel, a vector of items at a time. It is compiled once for each vector path and math
 * mode, and KERNEL_SET names the result. */
#include "cpu_ref/wide/prelude.h"

#include "wide_kernels.h"

#define PASS(name, width, footprint, buffers) RANGE_##width(name)
#define RANGE_NARROW(name)
#define RANGE_WIDE(name) RANGE_KERNEL(name, LANES)
#include "core/passes.def"
#undef PASS

#include "cpu_ref/wide/neighbours.h"
#include "cpu_ref/wide/sweep.h"

/* These passes have faster loops round the same physics. */
#define predict_range predict_batches
#define self_contact_range self_contact_by_pair
#define links_range staggered_links
#define coarse_links_range staggered_coarse_links

const KernelSet KERNEL_SET = {.lanes = LANES,
                              .enter_rows = enter_rows,
                              .solve_strands = solve_strands,
                              .leave_row = leave_row,
                              .passes = {
#define PASS(name, width, footprint, buffers) ENTRY_##width(name)
#define ENTRY_NARROW(name)
#define ENTRY_WIDE(name) [PASS_##name] = name##_range,
#include "core/passes.def"
#undef PASS
                                  [PASS_find_neighbours] = find_neighbours_by_pair}};
