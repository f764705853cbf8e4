/* For each particle: bounds how near it comes to the swept colliders in this substep. */
#include "core/features/swept_colliders/kernels/bounds.h"

FUNCTION void swept_bounds_kernel(Launch launch, uint item) {
    if (!cloth_sleeps(cloth_of(item))) {
        store4(swept_bound, item, bound_of(launch, load_model(item), load_particle(item)));
    }
}
