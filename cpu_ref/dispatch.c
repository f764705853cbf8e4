/* Runs each dispatch over the cloths that the wavefront leaves to it, in a part for each thread. */
#include "cpu_ref/dispatch.h"

enum {
    LEAST_PART = 512, /* items: fewer cost more to hand over than to run */
    MOST_REMAINDERS = 256
};

/* The parts divide the items of all the ranges, taken end to end. */
typedef struct {
    const Cpu *cpu;
    const Dispatch *dispatch;
    const Range *ranges;
    uint32_t range_count;
    const Seat *seats; /* one for each range, or NULL if nothing is fused */
    size_t part_size;
} Parts;

/* The constraints of a colour that are left over from each cloth's whole vectors. */
typedef struct {
    RangeKernel *kernel; /* NULL if narrower kernels take the remainders instead */
    uint32_t count;
    uint32_t items[MOST_REMAINDERS + 2 * MAX_LANES];
} Remainders;

static uint32_t unfused_items(const Parts *parts, uint32_t index) {
    const bool fused =
        parts->seats && replaces(&tc_wavefront_fusion, &parts->seats[index].span, parts->dispatch);
    return fused ? 0 : parts->ranges[index].count;
}

/* The last item fills the spare lanes, which then all store the same results. */
static void run_remainders(const Parts *parts, Remainders *left) {
    const Dispatch *dispatch = parts->dispatch;
    const Bindings bindings = {parts->cpu->program->buffers, dispatch->flags, dispatch->argument, 0,
                               left->items};
    for (; left->count & (parts->cpu->path.sets[0]->lanes - 1); left->count++) {
        left->items[left->count] = left->items[left->count - 1];
    }
    left->kernel(&bindings, 0, left->count);
    left->count = 0;
}

static void run_items(const Parts *parts, const Range *range, uint32_t first, uint32_t end,
                      Remainders *left) {
    const Dispatch *dispatch = parts->dispatch;
    const Bindings bindings = {parts->cpu->program->buffers, dispatch->flags, dispatch->argument,
                               range->offset, NULL};
    for (const KernelSet *const *set = parts->cpu->path.sets; first < end; set++) {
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
    const size_t first = part * parts->part_size;
    const size_t end = first + parts->part_size;
    size_t before = 0;
    /* Jacobi's kernels need each cloth's own offset, and have one remainder to a cloth. */
    Remainders left;
    left.kernel = parts->dispatch->flags & LAUNCH_JACOBI
                      ? NULL
                      : parts->cpu->path.sets[0]->listed[parts->dispatch->pass];
    left.count = 0;
    for (uint32_t i = 0; i < parts->range_count && before < end; i++) {
        const uint32_t count = unfused_items(parts, i);
        if (count > 0) {
            run_items(parts, &parts->ranges[i], boundary_in(first, before, count),
                      boundary_in(end, before, count), &left);
            before += count;
        }
    }
    if (left.count > 0) {
        run_remainders(parts, &left);
    }
}

/* Returns whether fused work left it any items. */
static bool run_dispatch(const Cpu *cpu, const Seat *seats, const Dispatch *dispatch) {
    Parts parts = {cpu, dispatch, &dispatch->own, 1, NULL, dispatch_items(dispatch)};
    if (has_cloth_items(dispatch)) {
        parts.ranges = dispatch->cover->ranges;
        parts.range_count = dispatch->cover->seats;
        parts.seats = seats;
    }
    size_t items = parts.seats ? 0 : parts.part_size;
    for (uint32_t i = 0; parts.seats && i < parts.range_count; i++) {
        items += unfused_items(&parts, i);
    }
    if (items == 0) {
        return false;
    }
    if (items <= LEAST_PART || cpu->threads.count == 1) {
        run_part(&parts, 0);
        return true;
    }
    const size_t even = (items + cpu->threads.count - 1) / cpu->threads.count;
    parts.part_size = rounded_up(even > LEAST_PART ? even : LEAST_PART, BLOCK_SLOTS);
    tc_cpu_share(&cpu->threads, run_part, &parts,
                 (uint32_t)((items + parts.part_size - 1) / parts.part_size));
    return true;
}

uint32_t tc_cpu_run(const Cpu *cpu, Wavefront *wavefront, const Dispatch *dispatches,
                    uint32_t count) {
    const uint32_t *awake = cpu->program->buffers[BUFFER_awake];
    const Dispatch *end = dispatches + count;
    const bool fuses = cpu->fuses && count > 1 && wavefront->grid_count > 0;
    const Dispatch *due = fuses ? tc_wavefront_rewind(wavefront, dispatches) : end;
    uint32_t launches = 0;
    for (const Dispatch *dispatch = dispatches; dispatch < end; dispatch++) {
        if (dispatch->flags & LAUNCH_GATED && *awake == 0) {
            continue;
        }
        if (dispatch >= due) {
            due = tc_wavefront_advance(wavefront, cpu, dispatch, end, &launches);
        }
        const bool fusable = fuses && tc_wavefront_fusion.positions[dispatch->pass] > 0;
        launches += run_dispatch(cpu, fusable ? wavefront->seats : NULL, dispatch);
    }
    return launches;
}
