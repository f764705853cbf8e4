/* Writes each batch's blocks, or its lines, ranges and scripts, and splits it into launches. */
#include "core/gpu/table.h"

#include "core/gpu/constants.h"

enum {
    /* For each of `max_groups`, in one launch and between two flushes: 16 million by default. */
    MOST_ITEMS = 256
};

/* The first failure stops the writing, and stays in `status`. */
typedef struct {
    const Schedule *schedule;
    LaunchList *list;
    uint32_t launch_capacity;
    Table *table;
    tricot_status status;
    uint32_t batch;       /* the one in hand */
    uint64_t unflushed;   /* items */
    uint32_t tile_ranges; /* where the tiles' ranges are, or NO_INDEX until a batch needs them */
    /* For each dispatch that is its cover's first use: its blocks, once they are written. */
    Extent *blocks;
    const Dispatch **columns; /* of the batch in hand: a job for each of a group's ranges */
    uint32_t column_count;
} Writing;

static void append(Writing *out, TableElement element) {
    Table *table = out->table;
    TableElement *room = out->status == TRICOT_OK
                             ? tc_make_room(out->schedule->host, table->elements, table->count,
                                            &table->capacity, sizeof *room)
                             : NULL;
    out->status = allocated(room);
    if (room) {
        table->elements = room;
        room[table->count++] = element;
    }
}

static uint64_t most_items(const Writing *out) {
    return (uint64_t)MOST_ITEMS * out->schedule->shaping->max_groups;
}

static void add_launch(Writing *out, GpuLaunch launch, uint64_t items) {
    LaunchList *list = out->list;
    GpuLaunch *room = out->status == TRICOT_OK
                          ? tc_make_room(out->schedule->host, list->launches, list->count,
                                         &out->launch_capacity, sizeof *room)
                          : NULL;
    out->status = allocated(room);
    if (!room) {
        return;
    }
    list->launches = room;
    if (list->count > 0 && out->unflushed + items > most_items(out)) {
        room[list->count - 1].flushes = true;
        out->unflushed = 0;
    }
    out->unflushed += items;
    launch.constants.threads = threads_of(out->schedule->shaping, launch.kernel);
    launch.batch = out->batch;
    const Batch *batch = &out->schedule->batches[out->batch];
    launch.first_routine = out->schedule->jobs[batch->first_job].dispatch.pass;
    launch.last_routine = out->schedule->jobs[batch->last_job].dispatch.pass;
    room[list->count++] = launch;
}

static uint32_t min_count(uint64_t a, uint32_t b) {
    return a < b ? (uint32_t)a : b;
}

static Extent blocks_of(Writing *out, const Dispatch *dispatch) {
    const uint32_t size = out->schedule->shaping->group_size;
    const Dispatch *all = out->schedule->program->dispatches;
    const uint32_t first_use = dispatch->cover->first_use;
    const bool shared = first_use < out->schedule->program->dispatch_count &&
                        all[first_use].cover == dispatch->cover;
    if (shared && out->blocks[first_use].count > 0) {
        return out->blocks[first_use];
    }
    Extent blocks = {out->table->count, 0};
    Range range;
    for (uint32_t seat = 0; next_range(dispatch, &seat, &range);) {
        for (uint32_t done = 0; done < range.count; done += size, blocks.count++) {
            append(out,
                   (TableElement){.range = {range.first + done, min_count(range.count - done, size),
                                            range.offset}});
        }
    }
    if (shared) {
        out->blocks[first_use] = blocks;
    }
    return blocks;
}

static void write_plain(Writing *out, const Dispatch *dispatch) {
    const Shaping *shaping = out->schedule->shaping;
    uint32_t seat = 0;
    Range all;
    next_range(dispatch, &seat, &all);
    const bool listed = all.count < dispatch_items(dispatch);
    if (listed) {
        const Extent blocks = blocks_of(out, dispatch);
        all = (Range){.first = blocks.first, .count = blocks.count};
    }
    const uint32_t per_group = listed ? 1 : shaping->group_size;
    for (uint32_t done = 0, count = 0; done < all.count; done += count) {
        count = min_count((uint64_t)per_group * shaping->max_groups, all.count - done);
        const LaunchConstants constants = {.first = all.first + done,
                                           .count = count,
                                           .offset = all.offset,
                                           .flags = dispatch->flags | (listed ? LAUNCH_LISTED : 0),
                                           .argument = dispatch->argument};
        const uint32_t groups = (count - 1) / per_group + 1;
        add_launch(out,
                   (GpuLaunch){.constants = constants, .kernel = dispatch->pass, .groups = groups},
                   (uint64_t)groups * shaping->group_size);
    }
}

static bool have_same_items(const Dispatch *a, const Dispatch *b) {
    return is_by_cloths(a)
               ? is_by_cloths(b) && a->cover == b->cover
               : !is_by_cloths(b) && a->own.first == b->own.first && a->own.count == b->own.count;
}

static uint32_t column_of(Writing *out, const Dispatch *dispatch) {
    uint32_t column = 0;
    while (column < out->column_count && !have_same_items(out->columns[column], dispatch)) {
        column++;
    }
    out->columns[column] = dispatch;
    out->column_count += column == out->column_count;
    return column;
}

/* A line for each of the batch's jobs but tiles. Returns where they are. */
static Extent write_lines(Writing *out, const Batch *batch) {
    const uint32_t split = tc_kernels[batch->kernel].resident ? 0 : LINE_SPLIT;
    const uint32_t first = out->table->count;
    out->column_count = 0;
    for (uint32_t i = batch->first_job; i != NO_INDEX; i = out->schedule->jobs[i].next) {
        const Dispatch *job = &out->schedule->jobs[i].dispatch;
        if (job->pass != PASS_window_links) {
            append(out, (TableElement){.line = {job->pass | split, job->flags, job->argument,
                                                column_of(out, job)}});
        }
    }
    return (Extent){first, out->table->count - first};
}

/* The ranges of each cloth in turn, and then the world's. */
static void write_ranges(Writing *out) {
    const uint32_t seats = out->schedule->program->seats;
    for (uint32_t seat = 0; seat <= seats; seat++) {
        for (uint32_t i = 0; i < out->column_count; i++) {
            const Dispatch *job = out->columns[i];
            Range range = {0};
            if (is_by_cloths(job) == (seat < seats)) {
                range = seat < seats ? job->cover->ranges[seat] : job->own;
            }
            append(out, (TableElement){.range = {range.first, range.count, range.offset}});
        }
    }
}

static void write_tile_ranges(Writing *out, uint32_t seat, uint32_t tile) {
    const Tiling *tiling = out->schedule->tiling;
    const TiledCloth *cloth = &tiling->cloths[seat];
    const ItemRange *next = &cloth->partition.ranges[(size_t)tile * (TILE_LINKS + cloth->colours)];
    for (uint32_t i = 0; i < tile_columns(tiling); i++) {
        const Range all = i < TILE_LINKS ? tiling->slots.ranges[seat]
                                         : tiling->run.colours[i - TILE_LINKS].cover->ranges[seat];
        ItemRange range = all.count > 0 ? *next++ : (ItemRange){0};
        range.offset += all.first;
        range.argument += cloth->first_word;
        append(out, (TableElement){.range = range});
    }
}

static Extent write_tile_lines(Writing *out, const Job *job) {
    const Tiling *tiling = out->schedule->tiling;
    const Dispatch *colours = tiling->run.colours;
    const uint32_t gate = colours->flags & LAUNCH_GATED;
    if (out->tile_ranges == NO_INDEX) {
        out->tile_ranges = out->table->count;
        for (uint32_t seat = 0; seat < tiling->slots.seats; seat++) {
            for (uint32_t tile = 0; tile < tiling->cloths[seat].partition.tiles; tile++) {
                write_tile_ranges(out, seat, tile);
            }
        }
    }
    const uint32_t first = out->table->count;
    append(out, (TableElement){.line = {PASS_load_window, gate, 0, TILE_WINDOW}});
    for (uint32_t i = job->first_colour; i < job->first_colour + job->colours; i++) {
        append(out,
               (TableElement){.line = {PASS_window_links, colours[i].flags, 0, TILE_LINKS + i}});
    }
    append(out, (TableElement){.line = {PASS_store_window, gate, 0, TILE_OWNED}});
    return (Extent){first, job->colours + 2};
}

/* The launch whose scripts are being written. */
typedef struct {
    GpuLaunch launch;
    uint64_t items;
} Filling;

static void finish_launch(Writing *out, Filling *filling) {
    GpuLaunch *launch = &filling->launch;
    if (launch->groups > 0) {
        launch->constants.first = out->table->count - launch->groups;
        launch->constants.count = launch->groups;
        add_launch(out, *launch, filling->items);
    }
    launch->groups = 0;
    filling->items = 0;
}

static void add_group(Writing *out, Filling *filling, Extent lines, uint32_t ranges,
                      uint32_t skipped, uint64_t items) {
    if (filling->launch.groups == out->schedule->shaping->max_groups ||
        filling->items + items > most_items(out)) {
        finish_launch(out, filling);
    }
    append(out,
           (TableElement){.script = {lines.first, lines.first + lines.count, ranges, skipped}});
    filling->launch.groups++;
    filling->items += items;
}

typedef struct {
    uint64_t items;
    uint32_t longest; /* line */
} Load;

static Load load_of(const Table *table, Extent lines, uint32_t ranges) {
    Load load = {0};
    for (uint32_t i = lines.first; i < lines.first + lines.count; i++) {
        const uint32_t count = table->elements[ranges + table->elements[i].line.range].range.count;
        load.items += count;
        load.longest = count > load.longest ? count : load.longest;
    }
    return load;
}

static void write_fused(Writing *out, const Batch *batch) {
    const Schedule *schedule = out->schedule;
    const KernelEntry *kernel = &tc_kernels[batch->kernel];
    Extent tile_lines = {0};
    for (uint32_t i = batch->first_job; i != NO_INDEX; i = schedule->jobs[i].next) {
        tile_lines =
            schedule->jobs[i].colours ? write_tile_lines(out, &schedule->jobs[i]) : tile_lines;
    }
    const Extent lines = write_lines(out, batch);
    const uint32_t first_range = out->table->count;
    write_ranges(out);

    Filling filling = {.launch = {.constants.argument = kernel->threads, .kernel = batch->kernel}};
    const uint32_t tiles = tile_lines.count > 0 ? schedule->tiling->tiles : 0;
    for (uint32_t tile = 0; out->status == TRICOT_OK && tile < tiles; tile++) {
        const uint32_t ranges = out->tile_ranges + tile * tile_columns(schedule->tiling);
        add_group(out, &filling, tile_lines, ranges, 0,
                  load_of(out->table, tile_lines, ranges).items);
    }
    for (uint32_t seat = 0; out->status == TRICOT_OK && seat <= schedule->program->seats; seat++) {
        const uint32_t ranges = first_range + seat * out->column_count;
        const Load load = load_of(out->table, lines, ranges);
        const uint32_t share = kernel->resident ? load.longest : kernel->threads;
        for (uint32_t skipped = 0; skipped < load.longest; skipped += share) {
            add_group(out, &filling, lines, ranges, skipped, load.items * share / load.longest);
        }
    }
    finish_launch(out, &filling);
}

tricot_status tc_write_launches(const Schedule *schedule, LaunchList *list, Table *table) {
    Host *host = schedule->host;
    Writing out = {.schedule = schedule, .list = list, .table = table, .tile_ranges = NO_INDEX};
    out.blocks = tc_allocate(host, schedule->program->dispatch_count, sizeof *out.blocks);
    out.columns = out.blocks ? tc_allocate(host, schedule->job_count, sizeof(Dispatch *)) : NULL;
    out.status = allocated(out.columns);
    for (; out.status == TRICOT_OK && out.batch < schedule->batch_count; out.batch++) {
        const Batch *batch = &schedule->batches[out.batch];
        if (batch->kernel < PASS_COUNT) {
            write_plain(&out, &schedule->jobs[batch->first_job].dispatch);
        } else {
            write_fused(&out, batch);
        }
    }
    tc_free(host, out.columns);
    tc_free(host, out.blocks);
    return out.status;
}
