/* CCD on the listed pairs, with a lane for each pair. See worklist.h. */
#include "core/features/triangle_contact/kernels/ccd_listed.h"
#include "core/features/triangle_contact/wide/worklist.h"

static void ccd_all(Launch launch, Worklist *work) {
    for (uint first = 0; first < work->count; first += LANES) {
        const WorkLanes lanes = work_lanes(work, first);
        ccd_listed_pair(launch, pair_in_lanes(launch, lanes), gather_traits(launch, lanes.leaf));
    }
    work->count = 0;
}

FUNCTION void ccd_listed_override(Launch launch, uint first, uint end) {
    Worklist work;
    work.count = 0;
    for (uint item = first; item < end; item += LANES) {
        const word count = active_pairs(item);
        for (uint rank = 0; any_lane(count > rank); rank++) {
            add_lanes_to_worklist(&work, item, rank,
                                  tests_listed(launch, item, rank, count > rank));
            if (work.count >= FULL_WORKLIST) {
                ccd_all(launch, &work);
            }
        }
    }
    ccd_all(launch, &work);
}
