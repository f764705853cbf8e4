/* For each strain gauge of a cloth without patches: its false strain. */
#include "core/features/convergence/kernels/false_strain.h"

FUNCTION void strain_gauges_kernel(Launch launch, uint item) {
    store_false_strain(launch, item, gauged_direction(launch, item), splat(0.0f));
}
