/* First-fit allocation of ranges. */
#include "core/device/pool.h"

#include "core/lang/constants.h"

#include <string.h>

static void remove_hole(Pool *pool, Extent *hole) {
    const size_t after = (size_t)(pool->holes + --pool->hole_count - hole);
    memmove(hole, hole + 1, after * sizeof *hole);
}

tricot_status tc_claim_range(Host *host, Pool *pool, uint32_t count, Extent *range) {
    Extent *holes =
        tc_make_room(host, pool->holes, pool->owners, &pool->hole_capacity, sizeof *holes);
    TRY(allocated(holes));
    pool->holes = holes;
    Extent *hole = holes;
    while (hole < holes + pool->hole_count && hole->count < count) {
        hole++;
    }
    if (hole < holes + pool->hole_count) {
        *range = (Extent){hole->first, count};
        *hole = (Extent){hole->first + count, hole->count - count};
        if (hole->count == 0) {
            remove_hole(pool, hole);
        }
    } else if ((uint64_t)pool->top + count > INT32_MAX) {
        return tc_fail(host, TRICOT_ERROR_LIMIT, "a buffer would need over %d elements", INT32_MAX);
    } else {
        *range = (Extent){pool->top, count};
        pool->top += count;
    }
    pool->owners++;
    return TRICOT_OK;
}

void tc_return_range(Pool *pool, Extent *range) {
    if (range->count == 0) {
        return;
    }
    uint32_t first = range->first;
    uint32_t end = first + range->count;
    pool->dirty = end > pool->dirty ? end : pool->dirty;
    Extent *next = pool->holes;
    while (next < pool->holes + pool->hole_count && next->first < first) {
        next++;
    }
    if (next < pool->holes + pool->hole_count && next->first == end) {
        end += next->count;
        remove_hole(pool, next);
    }
    if (next > pool->holes && next[-1].first + next[-1].count == first) {
        first = next[-1].first;
        remove_hole(pool, --next);
    }
    if (end == pool->top) {
        pool->top = first;
    } else {
        memmove(next + 1, next, (size_t)(pool->holes + pool->hole_count++ - next) * sizeof *next);
        *next = (Extent){first, end - first};
    }
    pool->owners--;
    *range = (Extent){0};
}

void tc_fit_capacity(Pool *pool) {
    if (pool->top == 0) {
        pool->capacity = 0;
    } else if (pool->top > pool->capacity) {
        const uint32_t spare_blocks = pool->owners > 1 ? pool->top / (8 * BLOCK_SLOTS) + 1 : 0;
        pool->capacity = pool->top + spare_blocks * BLOCK_SLOTS;
    }
}
