/* For each link of a colour that a tile needs: solves it in the window, as `links` does in the
 * buffers. */
#include "core/features/links/kernels/link.h"
#include "core/gpu/kernels/window.h"

FUNCTION void window_links_kernel(Launch launch, uint item) {
    uint link = LAUNCH_OFFSET + listed_in_tile(2u * item);
    uint cell_a = listed_in_tile(2u * item + 1u) & 0xffffu;
    uint cell_b = listed_in_tile(2u * item + 1u) >> 16u;
    Particle a = window_particle(launch, cell_a);
    Particle b = window_particle(launch, cell_b);
    LinkMoves moves = link_moves(launch, link, a, b);
    set_window_vector(launch, WINDOW_DISPLACEMENT + cell_a, plus(a.displacement, moves.a));
    set_window_vector(launch, WINDOW_DISPLACEMENT + cell_b, plus(b.displacement, moves.b));
}
