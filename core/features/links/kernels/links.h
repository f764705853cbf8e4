/* For each link of a colour: draws it towards its rest length. */
#include "core/features/links/kernels/link.h"

FUNCTION void links_kernel(Launch launch, uint item) {
    Corner a = gather_massless(launch, item, load_word(link_a, item), 0u, 2u);
    Corner b = gather_massless(launch, item, load_word(link_b, item), 1u, 2u);
    LinkMoves moves = link_moves(launch, item, a.particle, b.particle);
    keep_multiplier(link_multiplier, item, moves.multiplier);
    move_corner(launch, a, moves.a);
    move_corner(launch, b, moves.b);
}
