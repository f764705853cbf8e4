/* Sums each patch's terms as they lie in memory, and transposes only the sums. */
#include "core/features/patches/kernels/patch_threads.h"

FUNCTION void patch_threads_override(Launch launch, uint32_t first, uint32_t end) {
    const quad *positions = (const quad *)BUFFER(position);
    const quad *displacements = (const quad *)BUFFER(displacement);
    for (uint item = first; item < end; item += LANES) {
        const PatchTerms terms = as_patch_terms(load_corners(patch_terms, item));
        quad warps[LANES];
        quad wefts[LANES];
        for (uint lane = 0; lane < LANES; lane++) {
            const quad origin = positions[fetch(patch_origin, item + lane)];
            quad warp = {0};
            quad weft = {0};
            for (uint term = terms.first_child[lane]; term < terms.child_end[lane]; term++) {
                const uint slot = fetch(term_source, term);
                const quad place = positions[slot] - origin + displacements[slot];
                warp += place * fetch(term_warp, term);
                weft += place * fetch(term_weft, term);
            }
            warps[lane] = warp;
            wefts[lane] = weft;
        }
        store_means(launch, item, first_three(load_elements(warps)),
                    first_three(load_elements(wefts)));
    }
}
