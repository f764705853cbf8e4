/* Stream compaction, for a pass in which few items have work to do.
 *
 * A cheap test runs over all items. Those that pass it are packed into whole vectors, so the dear
 * part runs with its lanes full. */
#ifndef TRICOT_CPU_WIDE_PACKING_H
#define TRICOT_CPU_WIDE_PACKING_H

#include "cpu_ref/wide/prelude.h"

/* The vectors that are tested in one go. */
#define CULLED_VECTORS 32u

/* The vectors of the run that starts at `item`. */
FUNCTION uint run_length(uint item, uint end) {
    const uint left = (end - item) / LANES;
    return left < CULLED_VECTORS ? left : CULLED_VECTORS;
}

/* Sets a mask for each of `vectors` from the item `first` on. It may let too many through. */
typedef void Cull(Launch launch, uint first, uint vectors, mask *wanted);
/* A lane that is not `live` repeats another's item, and must write nothing. */
typedef void PackedWork(Launch launch, word items, mask live);

FUNCTION void run_packed(Launch launch, uint first, uint end, Cull *cull, PackedWork *work) {
    uint items[(CULLED_VECTORS + 1) * LANES];
    uint count = 0;
    for (uint item = first; item < end;) {
        const uint vectors = run_length(item, end);
        mask wanted[CULLED_VECTORS];
        cull(launch, item, vectors, wanted);
        for (uint k = 0; k < vectors; k++, item += LANES) {
            for (uint lanes = lane_bits(wanted[k]); lanes != 0; lanes &= lanes - 1) {
                items[count++] = item + (uint)__builtin_ctz(lanes);
            }
        }
        uint done = 0;
        for (; done + LANES <= count || (item == end && done < count); done += LANES) {
            const mask live = lane_items(done) < count;
            work(launch,
                 choose_word(live, *(const loose_word *)&items[done], splat_word(items[done])),
                 live);
        }
        count = done < count ? count - done : 0;
        __builtin_memmove(items, items + done, count * sizeof *items);
    }
}

#endif
