/* What a backend is given to run: buffers, and the dispatches that make up a step. */
#ifndef TRICOT_CORE_DEVICE_PROGRAM_H
#define TRICOT_CORE_DEVICE_PROGRAM_H

#include "core/device/pool.h"
#include "core/device/tables.h"
#include "core/lang/constants.h"

/* Each backend has its own type behind this. */
typedef void DeviceBuffer;

/* Items from `first` to `first + count - 1`, whose kernel gets `offset` as its LAUNCH_OFFSET. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t offset;
    bool touched; /* in a cover: the stage reads or writes this cloth, even if `count` is 0 */
} Range;

/* The cloths that a stage touches, and its items in each. A cloth is known by its seat, a small
 * number that it keeps while it is in the world. The seats are in no order, and some may be
 * empty. */
typedef struct {
    Range *ranges; /* by seat */
    uint32_t seats;
    uint32_t cloths; /* how many are touched */
    uint32_t items;
    uint32_t first_use; /* the first dispatch that takes its items from here: see used_before */
} Cover;

/* Runs a pass's kernel for some items, of which there is at least one. They are those of the cover
 * if the pass has a pool, and otherwise those of `own`. Many dispatches share a cover. */
typedef struct {
    const Cover *cover;
    Range own;
    uint32_t pass;     /* a PassId */
    uint32_t flags;    /* the kernel's LAUNCH_FLAGS */
    uint32_t argument; /* its LAUNCH_ARGUMENT */
    uint32_t substep;  /* for reports: no kernel sees it */
} Dispatch;

enum {
    GRID_LINK_COLOURS = 12
};

/* Says that a cloth is a grid, stored and linked as core/model/grid_order.h describes. A backend
 * may ignore it. */
typedef struct {
    uint32_t columns; /* 0 for any other cloth, and for an empty seat */
    uint32_t rows;
    uint32_t first_slot;
    uint32_t first_link[GRID_LINK_COLOURS]; /* in the order of solving; NO_INDEX if absent */
    uint32_t flags;                         /* the variant of its links */
} GridHint;

/* After changing any of this, the core runs nothing before a `bind`. */
typedef struct {
    /* NULL if empty: no kernel then uses what it reads there. */
    DeviceBuffer *buffers[BUFFER_COUNT];
    size_t elements[BUFFER_COUNT];
    Dispatch *dispatches;
    uint32_t dispatch_count;
    GridHint *grids;       /* by seat */
    const Extent **ranges; /* by seat, then pool; NULL for an empty seat */
    uint32_t seats;
    uint32_t vertex_dispatches; /* so many at the end are no part of a step, and run on request */
} Program;

static inline uint32_t step_length(const Program *program) {
    const uint32_t count = program->dispatch_count;
    return count > program->vertex_dispatches ? count - program->vertex_dispatches : 0;
}

static inline bool has_cloth_items(const Dispatch *dispatch) {
    return tc_passes[dispatch->pass].pool != POOL_COUNT;
}

static inline uint32_t dispatch_items(const Dispatch *dispatch) {
    return has_cloth_items(dispatch) ? dispatch->cover->items : dispatch->own.count;
}

/* Whether a dispatch before `index`, namely the cover's `first_use`, has the cover's items. */
static inline bool used_before(const Program *program, const Cover *cover, uint32_t index) {
    return cover->first_use < index && program->dispatches[cover->first_use].cover == cover &&
           has_cloth_items(&program->dispatches[cover->first_use]);
}

static inline bool touches(const Dispatch *dispatch, uint32_t seat) {
    return seat < dispatch->cover->seats && dispatch->cover->ranges[seat].touched;
}

/* Steps through a dispatch's items, joining the ranges of cloths that lie end to end. Start with
 * `*seat` at 0. It returns false past the last. */
static inline bool next_range(const Dispatch *dispatch, uint32_t *seat, Range *range) {
    if (!has_cloth_items(dispatch)) {
        *range = dispatch->own;
        return (*seat)++ == 0;
    }
    *range = (Range){0};
    for (; *seat < dispatch->cover->seats; ++*seat) {
        const Range *next = &dispatch->cover->ranges[*seat];
        if (range->count == 0) {
            *range = *next;
        } else if (next->first == range->first + range->count && next->offset == range->offset) {
            range->count += next->count;
        } else if (next->count > 0) {
            break;
        }
    }
    return range->count > 0;
}

#endif
