/* Coarse links in the same software pipeline as links. */
#include "core/features/multigrid/kernels/coarse_links.h"

#include "core/features/links/wide/pipeline.h"

FUNCTION void coarse_links_override(Launch launch, uint32_t first, uint32_t end) {
    const LinkBuffers buffers = {BUFFER(node_start), BUFFER(node_shift), BUFFER(coarse_a),
                                 BUFFER(coarse_b)};
    pipeline_links(launch, buffers, first, end, coarse_link_shares);
}
