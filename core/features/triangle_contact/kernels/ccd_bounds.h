/* For each leaf: the two AABBs of CCD. One bounds its motion in this substep. The other bounds its
 * corners' deviations from their predicted paths, and is shrunk by the leaf's slack, so it may be
 * inside out; see deviate_apart in ccd_nearby.h. */
#include "core/features/triangle_contact/kernels/bvh_store.h"
#include "core/features/triangle_contact/kernels/separating_axis.h"

/* Just under 1 / sqrt(3): a vector with components within this has a length within 1. */
#define SLACK_ON_AN_AXIS 0.57f

FUNCTION void ccd_bounds_kernel(Launch launch, uint item) {
    Leaf at = as_leaf(load_corners(leaf_corners, item));
    LeafTraits traits = as_leaf_traits(load4(leaf_traits, item));
    Aabb swept = aabb_union(gather_triangle_aabb(start_position, at),
                            gather_triangle_aabb(end_position, at));
    Aabb deviation = aabb_union(gather_triangle_aabb(start_deviation, at),
                                gather_triangle_aabb(end_deviation, at));
    /* Each margin takes in the floor of separating_axis.h, and the first a clamp's rounding too. */
    real size = taxicab(minus(swept.high, swept.low)) * (FLOOR_GAP * ROUNDING);
    real blur = taxicab(swept.low) * (0.5f * ROUNDING);
    real drift = (taxicab(deviation.low) + taxicab(deviation.high)) * ROUNDING;
    real slack = traits.slack - (load(path_rounding, item) + size + drift);
    store_aabb(launch, item, 0u,
               leaf_aabb(at, swept, max_real(traits.radius * LEAST_GAP, size + blur)));
    store_aabb(launch, item, 1u,
               leaf_aabb(at, deviation, 0.0f - min_real(slack * SLACK_ON_AN_AXIS, slack)));
}
