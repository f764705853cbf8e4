/* For each leaf: the two AABBs of CCD. One bounds its motion in this substep. The other bounds its
 * corners' deviations from their predicted paths, and comes with what is left of the leaf's slack
 * after rounding, which may be negative; see deviate_apart in ccd_nearby.h. */
#include "core/features/triangle_contact/kernels/bvh_store.h"
#include "core/features/triangle_contact/kernels/separating_axis.h"

/* What this leaves out covers the rounding of deviate_apart, which is a few parts in 2^24. */
#define USED_SLACK 0.99f

FUNCTION void ccd_bounds_kernel(Launch launch, uint item) {
    Leaf at = as_leaf(load_corners(leaf_corners, item));
    LeafTraits traits = as_leaf_traits(load4(leaf_traits, item));
    Aabb swept = aabb_union(gather_triangle_aabb(start_position, at),
                            gather_triangle_aabb(end_position, at));
    Aabb deviation = aabb_union(gather_triangle_aabb(start_deviation, at),
                                gather_triangle_aabb(end_deviation, at));
    /* Each margin takes in the floor of separating_axis.h, and the first a clamp's rounding too. */
    real size = taxicab_length(minus(swept.high, swept.low)) * (FLOOR_GAP * ROUNDING);
    real blur = taxicab_length(swept.low) * (0.5f * ROUNDING);
    real drift = (taxicab_length(deviation.low) + taxicab_length(deviation.high)) * ROUNDING;
    real slack = traits.slack - (load(path_rounding, item) + size + drift);
    store_aabb(launch, item, 0u,
               leaf_aabb(at, swept, max_real(traits.radius * LEAST_GAP, size + blur)),
               choose(load_word(leaf_held, item) != 0u, splat(-1.0f), splat(0.0f)));
    store_aabb(launch, item, 1u, deviation, min_real(slack * USED_SLACK, slack));
}
