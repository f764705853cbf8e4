/* For each patch of the finest level: the means of its warp and weft vectors, as predicted. They
 * are linear in the positions, with weights that sum to 0. */
#include "core/lang/access.h"

/* Gravity is taken out of the prediction. Otherwise cloth that hangs in balance would seem
 * stretched beside its pins, and be lifted by one substep's fall. */
FUNCTION void store_means(Launch launch, uint item, vec3 warp, vec3 weft) {
    PatchFree falling = as_patch_free(load4(patch_free, item));
    vec3 fall = cloth_fall(OFFSET_CLOTH);
    store3(mean_warp, item, minus_scaled(warp, fall, falling.warp));
    store3(mean_weft, item, minus_scaled(weft, fall, falling.weft));
}

FUNCTION void patch_threads_kernel(Launch launch, uint item) {
    PatchTerms terms = as_patch_terms(load_corners(patch_terms, item));
    vec3 origin = gather3(position, load_word(patch_origin, item));
    vec3 warp = zero3();
    vec3 weft = zero3();
    LOOP for (word next = terms.first_child; any_lane(next < terms.child_end); next += 1u) {
        mask counts = next < terms.child_end;
        word term = choose_word(counts, next, terms.first_child);
        word slot = choose_word(counts, gather_word(term_source, term), splat_word(0u));
        vec3 place = plus(minus(gather3(position, slot), origin), gather3(displacement, slot));
        warp = choose3(counts, plus_scaled(warp, place, gather(term_warp, term)), warp);
        weft = choose3(counts, plus_scaled(weft, place, gather(term_weft, term)), weft);
    }
    store_means(launch, item, warp, weft);
}
