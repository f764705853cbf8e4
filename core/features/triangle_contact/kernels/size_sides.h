/* For each particle of a group with tangles: counts it in its region. */
#include "core/features/triangle_contact/kernels/bvh.h"
#include "core/features/triangle_contact/kernels/regions.h"

/* A region that a rigid pin holds cannot be the one to move, so the pin counts as many. */
#define PINNED_SIZE 64u

FUNCTION void size_sides_kernel(Launch launch, uint item) {
    if (has_tangles(launch)) {
        uint before;
        ATOMIC_ADD(region_size, region_of(launch, item),
                   choose_word(load(inverse_mass, item) > 0.0f, 1u, PINNED_SIZE), before);
    }
}
