/* For each particle: ends the substep by moving it, unless its cloth sleeps. */
#include "core/kernels/common/access.h"

FUNCTION Particle commit_particle(Launch launch, uint item, Particle particle) {
    Particle moved = make_particle(particle.position, zero3());
    if (!cloth_sleeps(cloth_of(item))) {
        moved = committed(particle);
    }
    if (has_flag(LAUNCH_SELF)) {
        real peak = squared(moved.displacement);
        if (!has_flag(LAUNCH_FIRST)) {
            peak = greater(peak, load(peak_motion, item));
        }
        store(peak_motion, item, peak);
    }
    return moved;
}

FUNCTION void commit_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Particle moved = commit_particle(launch, item, load_particle(item));
    store3(position, item, moved.position);
    store3(displacement, item, moved.displacement);
}
