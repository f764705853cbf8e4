/* Divides a dispatch into parts for the threads, and each part into vectors. */
#include "cpu_ref/dispatch.h"

enum {
    MOST_REMAINDERS = 256,
    /* For each thread, where some items cost far more than others: a thread that is done early then
     * finds a part to steal. */
    UNEVEN_PARTS = 8
};

/* The parts divide the items of all the ranges, taken end to end. */
typedef struct {
    const Batch *batch;
    const Seat *fused;
    const Dispatch *dispatch;
    size_t items;
    uint32_t count;
} Parts;

/* The constraints of a colour that are left over from each cloth's whole vectors. */
typedef struct {
    RangeKernel *kernel; /* NULL if narrower kernels take the remainders instead */
    uint32_t count;
    uint32_t items[MOST_REMAINDERS + 2 * MAX_LANES];
} Remainders;

static uint32_t range_count(const Parts *parts) {
    return has_cloth_items(parts->dispatch) ? parts->batch->count : 1;
}

static Range range_at(const Parts *parts, uint32_t index) {
    if (!has_cloth_items(parts->dispatch)) {
        return parts->dispatch->own;
    }
    const uint32_t seat = parts->batch->seats[index];
    return parts->fused && replaces(&tc_wavefront_fusion, &parts->fused[seat].span, parts->dispatch)
               ? (Range){0}
               : parts->dispatch->cover->ranges[seat];
}

/* The last item fills the spare lanes, which then all store the same results. */
static void run_remainders(const Parts *parts, Remainders *left) {
    const Dispatch *dispatch = parts->dispatch;
    const Bindings bindings = {parts->batch->cpu->program->buffers, dispatch->flags,
                               dispatch->argument, 0, left->items};
    for (; left->count & (parts->batch->cpu->path.sets[0]->lanes - 1); left->count++) {
        left->items[left->count] = left->items[left->count - 1];
    }
    left->kernel(&bindings, 0, left->count);
    left->count = 0;
}

static void run_items(const Parts *parts, const Range *range, uint32_t first, uint32_t end,
                      Remainders *left) {
    const Dispatch *dispatch = parts->dispatch;
    const Bindings bindings = {parts->batch->cpu->program->buffers, dispatch->flags,
                               dispatch->argument, range->offset, NULL};
    for (const KernelSet *const *set = parts->batch->cpu->path.sets; first < end; set++) {
        RangeKernel *kernel = (*set)->passes[dispatch->pass];
        const uint32_t rest = kernel ? end - ((end - first) & ((*set)->lanes - 1)) : first;
        if (first < rest) {
            kernel(&bindings, range->first + first, range->first + rest);
        }
        for (first = rest; left->kernel && first < end; first++) {
            left->items[left->count++] = range->first + first;
        }
    }
    if (left->count >= MOST_REMAINDERS) {
        run_remainders(parts, left);
    }
}

/* Where a part's boundary falls in a range of `count` items with so many `before` it. It moves up
 * to a whole block, so that a vector of slots stays within one. */
static uint32_t boundary_in(size_t boundary, size_t before, uint32_t count) {
    const size_t items = boundary > before ? rounded_up(boundary - before, BLOCK_SLOTS) : 0;
    return items < count ? (uint32_t)items : count;
}

static void run_part(void *context, uint32_t part) {
    const Parts *parts = context;
    const size_t first = tc_part_start(parts->batch->threads, parts->items, part, parts->count);
    const size_t end = tc_part_start(parts->batch->threads, parts->items, part + 1, parts->count);
    size_t before = 0;
    /* Jacobi's kernels need each cloth's own offset, and have one remainder to a cloth. */
    Remainders left;
    left.kernel = parts->dispatch->flags & LAUNCH_JACOBI
                      ? NULL
                      : parts->batch->cpu->path.sets[0]->listed[parts->dispatch->pass];
    left.count = 0;
    for (uint32_t i = 0; i < range_count(parts) && before < end; i++) {
        const Range range = range_at(parts, i);
        run_items(parts, &range, boundary_in(first, before, range.count),
                  boundary_in(end, before, range.count), &left);
        before += range.count;
    }
    if (left.count > 0) {
        run_remainders(parts, &left);
    }
}

static uint32_t most_parts(const Dispatch *dispatch, size_t items) {
    return within(items * tc_passes[dispatch->pass].every / LEAST_PART, 1, MOST_TASKS);
}

static bool is_uneven(const Dispatch *dispatch) {
    return !tc_passes[dispatch->pass].resident || tc_passes[dispatch->pass].traits != 0;
}

bool tc_run_plain(const Batch *batch, const Seat *fused, const Dispatch *dispatch) {
    Parts parts = {.batch = batch, .fused = fused, .dispatch = dispatch};
    for (uint32_t i = 0; i < range_count(&parts); i++) {
        parts.items += range_at(&parts, i).count;
    }
    if (parts.items == 0) {
        return false;
    }
    const uint32_t threads = batch->threads->count;
    parts.count = within(most_parts(dispatch, parts.items), 1,
                         threads > 1 && is_uneven(dispatch) ? threads * UNEVEN_PARTS : threads);
    tc_share_out(batch->threads, run_part, &parts, parts.count);
    return true;
}

uint32_t tc_useful_threads(const Dispatch *first, const Dispatch *end) {
    uint32_t most = 1;
    for (const Dispatch *dispatch = first; dispatch < end; dispatch++) {
        const uint32_t parts = most_parts(dispatch, dispatch_items(dispatch));
        most = parts > most ? parts : most;
    }
    return most;
}
