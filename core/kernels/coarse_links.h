/* For each link of a colour of a coarse level: shortens it if it is too long. It never pushes, so
 * the cloth between its ends folds freely. */
#include "core/kernels/common/access.h"
#include "core/physics/link.h"

FUNCTION void coarse_links_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word node_a = load_word(coarse_a, item);
    word node_b = load_word(coarse_b, item);
    Particle a = make_particle(gather3(node_start, node_a), gather3(node_shift, node_a));
    Particle b = make_particle(gather3(node_start, node_b), gather3(node_shift, node_b));

    vec3 span = reach(a, b);
    real pull = positive_part(link_excess(inverse_length(span), load(coarse_longest, item)));
    LinkShares shares = link_shares(pull, load(coarse_share, item));

    scatter3(node_shift, node_a, plus_scaled(a.displacement, span, shares.a));
    scatter3(node_shift, node_b, plus_scaled(b.displacement, span, shares.b));
}
