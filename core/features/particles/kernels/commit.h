/* For each particle: ends the substep by adding its displacement to its position, unless its cloth
 * sleeps. Under particle contact it also keeps the step's largest displacement, for
 * measure_motion. */
#include "core/lang/access.h"

FUNCTION bool keeps_peak_motion(Launch launch, uint cloth) {
    return cloth_value(cloth, CLOTH_CONTACT_RADIUS) > 0.0f;
}

/* Whether commit_particle is just `committed`, for the CPU's loops. */
#define only_commits(launch, cloth) (!cloth_sleeps(cloth) && !keeps_peak_motion(launch, cloth))

FUNCTION Particle commit_particle(Launch launch, uint item, Particle particle) {
    Particle moved = make_particle(particle.position, zero3());
    if (!cloth_sleeps(cloth_of(item))) {
        moved = committed(particle);
    }
    if (keeps_peak_motion(launch, cloth_of(item))) {
        real peak = squared(moved.displacement);
        if (!has_flag(LAUNCH_FIRST)) {
            peak = max_real(peak, load(peak_motion, item));
        }
        store(peak_motion, item, peak);
    }
    return moved;
}

FUNCTION void commit_kernel(Launch launch, uint item) {
    Particle moved = commit_particle(launch, item, load_particle(item));
    store3(position, item, moved.position);
    store3(displacement, item, moved.displacement);
}
