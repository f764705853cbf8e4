/* A list scheduler. Jobs come in the plan's order, and each joins the earlier of the last two
 * batches that can take it, or else opens a new one.
 *
 * A job conflicts with a batch if one of them writes a buffer that the other touches. It may never
 * pass a batch that it conflicts with, and may join one only where the conflict stays in one group:
 *
 *   - A resident kernel gives each cloth a group, and the world one, with a barrier after each job.
 *     Its passes keep to their own cloth's part of a pooled buffer.
 *   - Any other splits the items among groups, so both must touch only each item's own part. */
#include "core/gpu/schedule.h"

enum {
    /* A group takes a job in rounds of one item a thread. About so many rounds take as long as the
     * gap between two launches: see docs/gpu.md. */
    ROUNDS_IN_A_LAUNCH = 8,
    /* A group's launch has a round for so many of `max_groups`: 4,096 by default. */
    GROUPS_A_ROUND = 16,
    /* So many cloths keep a GPU busy with a group each. */
    CROWD = 16
};

enum {
    BY_CLOTHS = 1,
    BY_WORLD = 2
};

/* How a batch's jobs touch one buffer. */
typedef struct {
    uint8_t by;
    bool read; /* by a job that does not write it */
    bool written;
    bool shared;     /* some item touches more than its own part */
    uint64_t domain; /* of the items, unless it is shared */
} Use;

typedef struct {
    Batch *batch; /* NULL before there is one */
    FusedSet kernels;
    uint32_t rounds;
    Use uses[GPU_BUFFER_COUNT];
} OpenBatch;

/* Whether a job conflicts with a batch, and which kinds of kernel could then not hold both. */
typedef struct {
    bool any;
    bool between_cloths;
    bool between_items;
} Conflict;

static uint32_t within_limit(uint32_t wanted, uint32_t limit) {
    return limit > 0 && limit < wanted ? limit : wanted;
}

static uint32_t most_rounds(const Shaping *shaping) {
    return within_limit((shaping->max_groups - 1) / GROUPS_A_ROUND + 1, shaping->limits.rounds);
}

static FusedSet kernels_that_fit(const Shaping *shaping, bool resident) {
    const uint32_t bindings = within_limit(MAX_KERNEL_BINDINGS, shaping->limits.bindings);
    FusedSet set = 0;
    for (uint32_t id = PASS_COUNT; shaping->fuses && id < KERNEL_COUNT; id++) {
        const bool fits = tc_kernels[id].group_bytes <= shaping->limits.group_bytes &&
                          binding_count(&tc_kernels[id]) <= bindings;
        set |= fits && tc_kernels[id].resident == resident ? FUSED_BIT(id) : 0;
    }
    return set & ~shaping->limits.lacking;
}

FusedSet tc_fused_kernels(const Shaping *shaping) {
    return kernels_that_fit(shaping, true) | kernels_that_fit(shaping, false);
}

static uint32_t first_of(FusedSet kernels) {
    uint32_t id = PASS_COUNT;
    while (!(kernels & FUSED_BIT(id))) {
        id++;
    }
    return id;
}

/* Of the busiest group, in a resident kernel. */
static uint32_t rounds_of(const Shaping *shaping, const Dispatch *dispatch) {
    uint32_t most = dispatch->own.count;
    for (uint32_t seat = 0; is_by_cloths(dispatch) && seat < dispatch->cover->seats; seat++) {
        const uint32_t count = dispatch->cover->ranges[seat].count;
        most = count > most ? count : most;
    }
    const uint32_t threads = threads_of(shaping, KERNEL_fused_cloth);
    return (most + threads - 1) / threads;
}

/* A link in several tiles is solved by each, so it can keep no multiplier and list no
 * correction. */
static bool suits_tiles(const Dispatch *dispatch) {
    return dispatch->pass == PASS_links &&
           !(dispatch->flags & (LAUNCH_JACOBI | LAUNCH_KEEP | LAUNCH_RECALL));
}

/* What a dispatch would cost, in rounds, if its cloths did not stay in their groups. A long one
 * takes a launch, and what follows it another. Tiles take one more, for their snapshot. */
static uint32_t rounds_to_leave(const Dispatch *dispatch, uint32_t rounds, bool first, bool tiled) {
    if (tiled && suits_tiles(dispatch)) {
        return 1 + (first || !suits_tiles(dispatch - 1) ? 3 * ROUNDS_IN_A_LAUNCH : 0);
    }
    return rounds < 2 * ROUNDS_IN_A_LAUNCH ? rounds : 2 * ROUNDS_IN_A_LAUNCH;
}

/* A stretch of dispatches that cloths could take as residents, and whether they are small enough
 * that staying costs no more than leaving. */
typedef struct {
    uint32_t end;
    bool small;
} Stay;

static Stay stay_from(const Program *program, const Shaping *shaping, uint32_t first, bool tiled) {
    const FusedSet resident = kernels_that_fit(shaping, true);
    uint64_t staying = 0;
    uint64_t leaving = 0;
    uint32_t end = first;
    for (; end < program->dispatch_count; end++) {
        const Dispatch *dispatch = &program->dispatches[end];
        if (!is_by_cloths(dispatch) || !(tc_routines[dispatch->pass].kernels & resident)) {
            break;
        }
        const uint32_t rounds = rounds_of(shaping, dispatch);
        staying += rounds;
        leaving += rounds_to_leave(dispatch, rounds, end == first, tiled && program->seats < CROWD);
    }
    return end == first ? (Stay){first + 1, false} : (Stay){end, staying <= leaving};
}

LinkRun tc_links_to_tile(const Program *program, const Shaping *shaping) {
    const FusedSet needed = FUSED_BIT(KERNEL_fused_tiles) | FUSED_BIT(KERNEL_fused_chain);
    const bool able = (kernels_that_fit(shaping, false) & needed) == needed;
    LinkRun run = {0};
    Stay stay = {0};
    for (uint32_t i = 0; able && i < program->dispatch_count; i++) {
        stay = i < stay.end ? stay : stay_from(program, shaping, i, true);
        if (!stay.small && suits_tiles(&program->dispatches[i])) {
            run.colours = run.colours ? run.colours : &program->dispatches[i];
            run.count++;
        } else if (run.count > 0) {
            break;
        }
    }
    return run.count > 2 ? run : (LinkRun){0};
}

static Use use_of(const Job *job, const RoutineEntry *routine, uint32_t id, bool writes) {
    const bool by_cloths = is_by_cloths(&job->dispatch);
    const Range own = job->dispatch.own;
    return (Use){.by = by_cloths ? BY_CLOTHS : BY_WORLD,
                 .read = !writes,
                 .written = writes,
                 .shared = !lists_buffer(routine->own, routine->own_count, id),
                 .domain = by_cloths ? 0 : (uint64_t)own.first << 32U | own.count};
}

static void note_conflict(Conflict *conflict, uint32_t id, Use earlier, Use later) {
    const bool by_cloths = (earlier.by | later.by) == BY_CLOTHS;
    const bool planned = id < BUFFER_COUNT;
    const bool summed =
        planned && tc_buffers[id].summed && by_cloths && !earlier.read && !later.read;
    if (earlier.by != 0 && (earlier.written || later.written) && !summed) {
        const bool pooled =
            planned && (tc_buffers[id].pool != POOL_COUNT || tc_buffers[id].partitioned);
        conflict->any = true;
        conflict->between_cloths |= by_cloths ? !pooled : (earlier.by | later.by) != BY_WORLD;
        conflict->between_items |= earlier.shared || later.shared || earlier.domain != later.domain;
    }
}

static Use joint_use(Use a, Use b) {
    return (Use){.by = a.by | b.by,
                 .read = a.read || b.read,
                 .written = a.written || b.written,
                 .shared = a.shared || b.shared || (a.by != 0 && a.domain != b.domain),
                 .domain = b.domain};
}

typedef struct {
    uint32_t count;
    uint32_t ids[GPU_BUFFER_COUNT];
    Use uses[GPU_BUFFER_COUNT];
} Footprint;

/* Tiles run all three routines on a window. A buffer that the world lacks is never touched. */
static void find_footprint(const Program *program, const Job *job, Footprint *footprint) {
    const bool tiles = job->colours > 0;
    footprint->count = 0;
    for (uint32_t pass = tiles ? PASS_load_window : job->dispatch.pass;
         pass <= (tiles ? PASS_store_window : job->dispatch.pass); pass++) {
        const RoutineEntry *routine = &tc_routines[pass];
        for (uint32_t i = 0; i < routine->read_count + routine->write_count; i++) {
            const bool writes = i >= routine->read_count;
            const uint32_t id =
                writes ? routine->writes[i - routine->read_count] : routine->reads[i];
            if (id >= BUFFER_COUNT || program->buffers[id]) {
                footprint->ids[footprint->count] = id;
                footprint->uses[footprint->count++] = use_of(job, routine, id, writes);
            }
        }
    }
}

typedef struct {
    Schedule *schedule;
    FusedSet resident;
    FusedSet split;
    OpenBatch open[2]; /* the last but one, and the last */
    Footprint footprint;
} Scheduler;

static Conflict conflict_with(const OpenBatch *open, const Footprint *footprint) {
    Conflict conflict = {0};
    for (uint32_t i = 0; i < footprint->count; i++) {
        const uint32_t id = footprint->ids[i];
        note_conflict(&conflict, id, open->uses[id], footprint->uses[i]);
    }
    return conflict;
}

static FusedSet kernels_for_both(const Scheduler *own, const OpenBatch *open, Conflict conflict,
                                 FusedSet kernels, uint32_t rounds) {
    const bool stays =
        !conflict.between_cloths && open->rounds + rounds <= most_rounds(own->schedule->shaping);
    return open->kernels & kernels &
           ((stays ? own->resident : 0) | (conflict.between_items ? 0 : own->split));
}

/* A pass alone needs a fused kernel only to balance its lanes. */
static void join(Scheduler *own, OpenBatch *open, FusedSet kernels, uint32_t rounds) {
    Schedule *schedule = own->schedule;
    Batch *batch = open->batch;
    const uint32_t index = schedule->job_count - 1;
    const uint32_t pass = schedule->jobs[index].dispatch.pass;
    const bool plain = batch->first_job == index && pass < PASS_COUNT &&
                       !(kernels && tc_kernels[first_of(kernels)].balanced);
    batch->kernel = plain ? pass : first_of(kernels);
    schedule->jobs[batch->last_job].next = index;
    schedule->jobs[index].next = NO_INDEX;
    schedule->jobs[index].batch = (uint32_t)(batch - schedule->batches);
    batch->last_job = index;
    open->kernels = kernels;
    open->rounds += rounds;
    for (uint32_t i = 0; i < own->footprint.count; i++) {
        Use *use = &open->uses[own->footprint.ids[i]];
        *use = joint_use(*use, own->footprint.uses[i]);
    }
}

static void add_job(Scheduler *own, Job job, bool stays) {
    Schedule *schedule = own->schedule;
    const uint32_t index = schedule->job_count++;
    schedule->jobs[index] = job;
    FusedSet kernels = tc_routines[job.dispatch.pass].kernels & (own->resident | own->split);
    const uint32_t rounds =
        kernels & own->resident ? rounds_of(schedule->shaping, &job.dispatch) : 0;
    kernels &= (stays && rounds <= most_rounds(schedule->shaping)) || rounds <= ROUNDS_IN_A_LAUNCH
                   ? kernels
                   : own->split;
    find_footprint(schedule->program, &job, &own->footprint);

    const Conflict last = conflict_with(&own->open[1], &own->footprint);
    for (uint32_t i = last.any; i < 2; i++) {
        OpenBatch *open = &own->open[i];
        const Conflict conflict = i == 1 ? last : conflict_with(open, &own->footprint);
        const FusedSet both = kernels_for_both(own, open, conflict, kernels, rounds);
        if (both) {
            join(own, open, both, rounds);
            return;
        }
    }
    own->open[0] = own->open[1];
    own->open[1] = (OpenBatch){.batch = &schedule->batches[schedule->batch_count++]};
    *own->open[1].batch = (Batch){.first_job = index, .last_job = index};
    join(own, &own->open[1], kernels, rounds);
}

/* The colours from `first` on that the tiling has, in its order; none if that is only one. */
static Job tiles_from(const Tiling *tiling, const Dispatch *first, const Dispatch *end) {
    const LinkRun run = tiling->run;
    Job job = {.dispatch = {.cover = &tiling->slots, .pass = PASS_window_links}};
    while (job.first_colour < run.count && run.colours[job.first_colour].cover != first->cover) {
        job.first_colour++;
    }
    const Dispatch *next = first;
    for (uint32_t colour = job.first_colour; colour < run.count && next < end; colour++, next++) {
        if (next->pass != PASS_links || next->cover != run.colours[colour].cover ||
            next->flags != run.colours[colour].flags) {
            break;
        }
    }
    job.colours = next - first > 1 ? (uint32_t)(next - first) : 0;
    return job;
}

static void add_jobs(Scheduler *own, uint32_t first, uint32_t end) {
    const Schedule *schedule = own->schedule;
    const Dispatch *list = schedule->program->dispatches;
    Stay stay = {0};
    for (uint32_t i = first; i < end; i++) {
        while (own->resident && stay.end <= i) {
            stay = stay_from(schedule->program, schedule->shaping, stay.end,
                             schedule->tiling->run.count > 0);
        }
        const Job tiles = tiles_from(schedule->tiling, &list[i], &list[end]);
        if (tiles.colours == 0 || stay.small) {
            add_job(own, (Job){.dispatch = list[i]}, stay.small);
            continue;
        }
        const Dispatch snapshot = {.cover = &schedule->tiling->slots,
                                   .pass = PASS_take_snapshot,
                                   .flags = list[i].flags & LAUNCH_GATED};
        add_job(own, (Job){.dispatch = snapshot}, false);
        add_job(own, tiles, false);
        i += tiles.colours - 1;
    }
}

tricot_status tc_schedule(Schedule *schedule, uint32_t first, uint32_t count) {
    Host *host = schedule->host;
    schedule->jobs = tc_allocate(host, count, sizeof *schedule->jobs);
    schedule->batches = schedule->jobs ? tc_allocate(host, count, sizeof *schedule->batches) : NULL;
    Scheduler *own = schedule->batches ? tc_allocate(host, 1, sizeof *own) : NULL;
    TRY(allocated(own));
    own->schedule = schedule;
    if (count > 1) {
        own->resident = kernels_that_fit(schedule->shaping, true);
        own->split = kernels_that_fit(schedule->shaping, false);
    }
    add_jobs(own, first, first + count);
    tc_free(host, own);
    return TRICOT_OK;
}

void tc_free_schedule(const Schedule *schedule) {
    tc_free(schedule->host, schedule->jobs);
    tc_free(schedule->host, schedule->batches);
}
