/* For each particle: starts the inner steps from its predicted position, at rest. */
#include "core/features/membrane/kernels/inner_steps.h"

FUNCTION void membrane_start_kernel(Launch launch, uint item) {
    store3(inner_displacement, item, inner_origin(launch, item));
    store3(inner_change, item, zero3());
}
