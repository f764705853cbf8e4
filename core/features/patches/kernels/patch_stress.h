/* For each patch of a level: the stress of its own springs, and its share of its parents'. The
 * springs lie along the warp, the weft and both diagonals, and only pull. */
#include "core/lang/access.h"

#define ROOT_HALF 0.70710678118654752f

FUNCTION vec3 spring_pull(vec3 mean, real stiffness) {
    return scaled(mean, stiffness * positive_part(1.0f - inverse_length(mean)));
}

FUNCTION void patch_stress_kernel(Launch launch, uint item) {
    PatchSprings springs = as_patch_springs(load4(patch_springs, item));
    vec3 warp = load3(mean_warp, item);
    vec3 weft = load3(mean_weft, item);
    real bias = springs.bias * ROOT_HALF;
    vec3 rising = spring_pull(scaled(plus(warp, weft), splat(ROOT_HALF)), bias);
    vec3 falling = spring_pull(scaled(minus(warp, weft), splat(ROOT_HALF)), bias);
    vec3 on_warp = plus(spring_pull(warp, springs.warp), plus(rising, falling));
    vec3 on_weft = plus(spring_pull(weft, springs.weft), minus(rising, falling));

    PatchTerms terms = as_patch_terms(load_corners(patch_terms, item));
    LOOP for (word next = terms.first_parent; any_lane(next < terms.parent_end); next += 1u) {
        mask counts = next < terms.parent_end;
        word term = choose_word(counts, next, terms.first_child);
        word parent = choose_word(counts, gather_word(term_source, term), lane_items(item));
        real weight = gather(term_warp, term);
        on_warp =
            choose3(counts, plus_scaled(on_warp, gather3(warp_stress, parent), weight), on_warp);
        on_weft =
            choose3(counts, plus_scaled(on_weft, gather3(weft_stress, parent), weight), on_weft);
    }
    store3(warp_stress, item, on_warp);
    store3(weft_stress, item, on_weft);
}
