/* For each link of a colour of a coarse level: shortens it if it is too long. It never pushes, so
 * the cloth between its ends folds freely. */
#include "core/constraints/kernels/distance.h"
#include "core/lang/access.h"

FUNCTION LinkShares coarse_link_shares(Launch launch, uint item, LinkLength span) {
    real pull = positive_part(link_excess(span.inverse, load(coarse_longest, item)));
    return link_shares(pull, load(coarse_share, item));
}

FUNCTION void coarse_links_kernel(Launch launch, uint item) {
    word node_a = load_word(coarse_a, item);
    word node_b = load_word(coarse_b, item);
    Particle a = make_particle(gather3(node_start, node_a), gather3(node_shift, node_a));
    Particle b = make_particle(gather3(node_start, node_b), gather3(node_shift, node_b));

    vec3 span = span_of(a, b);
    LinkShares shares = coarse_link_shares(launch, item, link_length(span));

    scatter3(node_shift, node_a, plus_scaled(a.displacement, span, shares.a));
    scatter3(node_shift, node_b, plus_scaled(b.displacement, span, shares.b));
}
