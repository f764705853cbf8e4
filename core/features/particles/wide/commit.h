/* Committing treats x, y and z alike, so it takes elements as they lie in memory. */
#include "core/features/particles/kernels/commit.h"

FUNCTION void commit_override(Launch launch, uint32_t first, uint32_t end) {
    if (!only_commits(launch, cloth_of(first))) {
        for (uint item = first; item < end; item += LANES) {
            commit_kernel(launch, item);
        }
        return;
    }
    loose_real *positions = (loose_real *)&fetch(position, first);
    loose_real *displacements = (loose_real *)&fetch(displacement, first);
    for (size_t i = 0; i < (end - first) / (LANES / 4); i++) {
        const real moved = snapped(displacements[i]);
        displacements[i] = moved;
        positions[i] += moved;
    }
}
