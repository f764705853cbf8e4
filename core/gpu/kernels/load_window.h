/* For each cell of a tile's window: loads its particle. */
#include "core/gpu/kernels/window.h"

FUNCTION void load_window_kernel(Launch launch, uint item) {
    uint slot = LAUNCH_OFFSET + listed_in_tile(item);
    set_window_vector(launch, WINDOW_POSITION + item, load3(position, slot));
    set_window_vector(launch, WINDOW_DISPLACEMENT + item, load3(snapshot, slot));
}
