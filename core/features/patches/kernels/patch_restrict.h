/* For each patch of a coarser level: its mean threads, from those of its children. */
#include "core/lang/access.h"

FUNCTION void patch_restrict_kernel(Launch launch, uint item) {
    PatchTerms terms = as_patch_terms(load_corners(patch_terms, item));
    vec3 warp = zero3();
    vec3 weft = zero3();
    LOOP for (word next = terms.first_child; any_lane(next < terms.child_end); next += 1u) {
        mask counts = next < terms.child_end;
        word term = choose_word(counts, next, terms.first_child);
        word child = gather_word(term_source, term);
        real weight = gather(term_warp, term);
        warp = choose3(counts, plus_scaled(warp, gather3(mean_warp, child), weight), warp);
        weft = choose3(counts, plus_scaled(weft, gather3(mean_weft, child), weight), weft);
    }
    store3(mean_warp, item, warp);
    store3(mean_weft, item, weft);
}
