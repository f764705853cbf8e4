/* For each particle: the pull of the finest patches round it. Its terms are the transpose of
 * patch_threads', so the pulls have no sum and no moment. */
#include "core/lang/access.h"

/* Links follow from where the pull moves a particle. A membrane's inner steps would magnify the
 * rough part of such a move, so they take the pull as a steady load, beside their faces'. */
FUNCTION void apply_pull(Launch launch, uint item, vec3 pull) {
    if (ARGUMENT_MEMBRANE != 0u) {
        store3(patch_pulls, item, pull);
    } else {
        store3(displacement, item, minus(load3(displacement, item), pull));
    }
}

FUNCTION void patch_pull_kernel(Launch launch, uint item) {
    vec3 pull = zero3();
    word end = load_word(slot_term_end, item);
    LOOP for (word next = load_word(slot_term_start, item); any_lane(next < end); next += 1u) {
        word term = choose_word(next < end, next, splat_word(0u));
        word source = choose_word(next < end, gather_word(term_source, term), splat_word(0u));
        vec3 more = plus_scaled(scaled(gather3(warp_stress, source), gather(term_warp, term)),
                                gather3(weft_stress, source), gather(term_weft, term));
        pull = choose3(next < end, plus(pull, more), pull);
    }
    apply_pull(launch, item, pull);
}
