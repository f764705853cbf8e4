/* Links in a software pipeline. */
#ifndef TRICOT_LINKS_WIDE_LINKS_H
#define TRICOT_LINKS_WIDE_LINKS_H

#include "core/features/links/kernels/links.h"
#include "core/features/links/wide/pipeline.h"

/* Links without these flags are the usual case, and get loops of their own that test none. */
#define LINK_VARIANTS (LAUNCH_LIMITS | LAUNCH_RECALL | LAUNCH_KEEP)

FUNCTION LinkShares solve_shares(Launch launch, uint item, LinkLength span) {
    const LinkSolution solution = solve_link(launch, item, span);
    keep_multiplier(link_multiplier, item, solution.multiplier);
    return link_shares(solution.pull, load(link_share, item));
}

FUNCTION void links_override(Launch launch, uint32_t first, uint32_t end) {
    const Bindings plain = {.buffers = launch->buffers};
    const Bindings capped = {.buffers = launch->buffers, .flags = LAUNCH_CAPPED};
    const LinkBuffers buffers = {BUFFER(position), BUFFER(displacement), BUFFER(link_a),
                                 BUFFER(link_b)};
    if (has_flag(LAUNCH_JACOBI | LAUNCH_DAMPED)) {
        for (uint item = first; item < end; item += LANES) {
            links_kernel(launch, item);
        }
    } else if (has_flag(LINK_VARIANTS)) {
        pipeline_links(launch, buffers, first, end, solve_shares);
    } else if (has_flag(LAUNCH_CAPPED)) {
        pipeline_links(&capped, buffers, first, end, solve_shares);
    } else {
        pipeline_links(&plain, buffers, first, end, solve_shares);
    }
}

#endif
