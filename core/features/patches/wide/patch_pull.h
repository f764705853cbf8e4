/* Sums each particle's terms as they lie in memory, and transposes only the sums. */
#include "core/features/patches/kernels/patch_pull.h"

FUNCTION void patch_pull_override(Launch launch, uint32_t first, uint32_t end) {
    const quad *warps = (const quad *)BUFFER(warp_stress);
    const quad *wefts = (const quad *)BUFFER(weft_stress);
    for (uint item = first; item < end; item += LANES) {
        quad sums[LANES];
        for (uint lane = 0; lane < LANES; lane++) {
            const uint last = fetch(slot_term_end, item + lane);
            quad pull = {0};
            for (uint term = fetch(slot_term_start, item + lane); term < last; term++) {
                const uint source = fetch(term_source, term);
                pull +=
                    warps[source] * fetch(term_warp, term) + wefts[source] * fetch(term_weft, term);
            }
            sums[lane] = pull;
        }
        apply_pull(launch, item, first_three(load_elements(sums)));
    }
}
