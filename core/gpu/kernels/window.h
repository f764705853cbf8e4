/* A tile's window: the positions and displacements of its particles, in group memory.
 *
 * The routines on a window number their items from 0. LAUNCH_ARGUMENT is where their list starts in
 * tile_lists, and LAUNCH_OFFSET what to add to the slots or links in it: see core/gpu/tiling.h. */
#ifndef TRICOT_GPU_WINDOW_H
#define TRICOT_GPU_WINDOW_H

#include "core/lang/group.h"

#define WINDOW_POSITION 0u
#define WINDOW_DISPLACEMENT (3u * WINDOW_CELLS)

#define listed_in_tile(entry) fetch(tile_lists, LAUNCH_ARGUMENT + (entry))

FUNCTION vec3 window_vector(Launch launch, uint index) {
    return make3(GROUP_REAL(index), GROUP_REAL(index + WINDOW_CELLS),
                 GROUP_REAL(index + 2u * WINDOW_CELLS));
}

FUNCTION void set_window_vector(Launch launch, uint index, vec3 value) {
    GROUP_REAL(index) = value.x;
    GROUP_REAL(index + WINDOW_CELLS) = value.y;
    GROUP_REAL(index + 2u * WINDOW_CELLS) = value.z;
}

FUNCTION Particle window_particle(Launch launch, uint cell) {
    return make_particle(window_vector(launch, WINDOW_POSITION + cell),
                         window_vector(launch, WINDOW_DISPLACEMENT + cell));
}

#endif
