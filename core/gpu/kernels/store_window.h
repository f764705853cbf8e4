/* For each particle that a tile owns, which are its window's first: stores its displacement. */
#include "core/gpu/kernels/window.h"

FUNCTION void store_window_kernel(Launch launch, uint item) {
    store3(displacement, LAUNCH_OFFSET + listed_in_tile(item),
           window_vector(launch, WINDOW_DISPLACEMENT + item));
}
