/* Stream compaction, for a pass in which few items have work to do.
 *
 * A cheap test runs over all items. Those that pass it are gathered into whole vectors, so the dear
 * part runs with its lanes full. */
#ifndef TRICOT_CPU_WIDE_COMPACTION_H
#define TRICOT_CPU_WIDE_COMPACTION_H

#include "cpu_ref/wide/prelude.h"

/* The vectors that are tested in one go. */
#define CULLED_VECTORS 32u

/* Sets a mask for each of `vectors` from the item `first` on. It may let too many through. */
typedef void Cull(Launch launch, uint first, uint vectors, mask *wanted);
/* A lane that is not `live` repeats another's item, and must write nothing. */
typedef void CompactedWork(Launch launch, word items, mask live);

FUNCTION void run_compacted(Launch launch, uint first, uint end, Cull *cull, CompactedWork *work) {
    uint items[(CULLED_VECTORS + 1) * LANES];
    uint count = 0;
    for (uint item = first; item < end;) {
        const uint vectors = batch_size(item, end, CULLED_VECTORS);
        mask wanted[CULLED_VECTORS];
        cull(launch, item, vectors, wanted);
        for (uint k = 0; k < vectors; k++, item += LANES) {
            FOR_EACH_BIT(lane, lane_bits(wanted[k])) {
                items[count++] = item + lane;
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
