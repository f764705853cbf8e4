/* For each strain gauge of a cloth with patches: its false strain, allowing for the tension that
 * they carried along its direction in the last substep. */
#include "core/features/convergence/kernels/false_strain.h"

FUNCTION void patch_gauges_kernel(Launch launch, uint item) {
    word nearest = load_word(gauge_patch, item);
    vec3 direction = gauged_direction(launch, item);
    vec3 along = direction_of(direction);
    real tension = dot3(along, gather3(warp_stress, nearest)) *
                       dot3(along, direction_of(gather3(mean_warp, nearest))) +
                   dot3(along, gather3(weft_stress, nearest)) *
                       dot3(along, direction_of(gather3(mean_weft, nearest)));
    store_false_strain(launch, item, direction, positive_part(tension) * load(patch_strain, item));
}
