/* A pool numbers the items that some buffers share, such as particles or links, and gives each
 * cloth a range of them. A range stays where it is until its own length changes. */
#ifndef TRICOT_CORE_DEVICE_POOL_H
#define TRICOT_CORE_DEVICE_POOL_H

#include "core/base/host.h"

typedef struct {
    uint32_t first;
    uint32_t count;
} Extent;

typedef struct {
    Extent *holes; /* below `top`, ascending, and never adjacent */
    uint32_t hole_count;
    uint32_t hole_capacity; /* at least the owners, so that giving a range back cannot fail */
    uint32_t owners;
    uint32_t top;      /* past the last range */
    uint32_t dirty;    /* past the last range that was ever given back */
    uint32_t capacity; /* of the buffers */
} Pool;

/* Takes the first hole that fits, or else goes on top. `count` is not 0. */
tricot_status tc_claim_range(Host *host, Pool *pool, uint32_t count, Extent *range);
/* Empties the range, which may be empty already. */
void tc_return_range(Pool *pool, Extent *range);
/* Makes the capacity hold every range. A pool that several cloths share gets room to spare. */
void tc_fit_capacity(Pool *pool);

#endif
