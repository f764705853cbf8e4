/* Finds when cloths must work off their backlogs, and sorts them into lots for that. */
#include "cpu_ref/schedule.h"

#include "cpu_ref/atomics.h"
#include "cpu_ref/dispatch.h"

#include <string.h>

static void free_lists(Schedule *schedule, Host *host) {
    tc_free(host, schedule->reached);
    tc_free(host, schedule->due);
    tc_free(host, schedule->sorted);
    tc_free(host, schedule->lots);
}

static tricot_status make_room(Schedule *schedule, Host *host, uint32_t seats) {
    if (seats > schedule->capacity) {
        free_lists(schedule, host);
        schedule->reached = tc_allocate(host, seats, sizeof(Dispatch *));
        schedule->due = tc_allocate(host, seats, sizeof *schedule->due);
        schedule->sorted = tc_allocate(host, seats, sizeof *schedule->sorted);
        schedule->lots = tc_allocate(host, seats, sizeof *schedule->lots);
        const bool made = schedule->reached && schedule->due && schedule->sorted && schedule->lots;
        schedule->capacity = made ? seats : 0;
    }
    return allocated(seats <= schedule->capacity);
}

tricot_status tc_bind_schedule(Schedule *schedule, Cpu *cpu, uint32_t threads) {
    const Program *program = cpu->program;
    size_t particles = 0;
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        particles += range_in(program, seat, POOL_slots).count;
    }
    cpu->workers = workers_for(particles, threads);
    tc_find_needs(program, cpu->needs);
    schedule->cpu = cpu;
    schedule->current = false;
    TRY(make_room(schedule, cpu->host, program->seats));
    TRY(tc_bind_packs(&schedule->packs, cpu));
    TRY(tc_wavefront_bind(&schedule->wavefront, cpu));
    memset(cpu->written, 0, sizeof cpu->written);
    schedule->current = true;
    return TRICOT_OK;
}

void tc_unbind_schedule(Schedule *schedule, Host *host) {
    free_lists(schedule, host);
    tc_free_packs(&schedule->packs, host);
    tc_wavefront_free(&schedule->wavefront, host);
}

/* The dispatches that some cloths have put off. */
typedef struct {
    Schedule *schedule;
    const Dispatch *first;
    const Dispatch *end;
    uint32_t lot_count;
    uint32_t in_lots;  /* the cloths at the front of `sorted` */
    uint32_t divided;  /* and those at its back */
    uint32_t next_lot; /* that no thread has taken */
} Backlog;

/* Returns how many launches it took. */
static uint32_t run_batch(const Backlog *backlog, const Batch *batch) {
    Wavefront *wavefront = &backlog->schedule->wavefront;
    const Dispatch *due = tc_wavefront_rewind(wavefront, batch, backlog->first, backlog->end);
    const bool fuses = due < backlog->end;
    uint32_t launches = 0;
    for (const Dispatch *dispatch = backlog->first; dispatch < backlog->end; dispatch++) {
        if (!is_put_off(batch->cpu, dispatch)) {
            continue;
        }
        if (dispatch >= due) {
            due = tc_wavefront_advance(wavefront, batch, dispatch, backlog->end, &launches);
        }
        const bool fusable = fuses && tc_wavefront_fusion.positions[dispatch->pass] > 0;
        launches += tc_run_plain(batch, fusable ? wavefront->seats : NULL, dispatch);
    }
    return launches;
}

static void take_lots(void *context, uint32_t worker) {
    Backlog *backlog = context;
    const Schedule *schedule = backlog->schedule;
    Threads alone = {.count = 1};
    for (uint32_t next; (next = add_atomically(&backlog->next_lot, 1)) < backlog->lot_count;) {
        const Lot *lot = &schedule->lots[next];
        const Batch batch = {schedule->cpu, &alone, worker, schedule->sorted + lot->first,
                             lot->count};
        if (lot->packed) {
            tc_run_pack(&schedule->packs, &batch, backlog->first, backlog->end);
        } else {
            run_batch(backlog, &batch);
        }
    }
}

static void add_lot(Backlog *backlog, const uint32_t *seats, uint32_t count, bool packed) {
    Schedule *schedule = backlog->schedule;
    memcpy(schedule->sorted + backlog->in_lots, seats, count * sizeof *seats);
    schedule->lots[backlog->lot_count++] = (Lot){backlog->in_lots, count, packed};
    backlog->in_lots += count;
}

static uint32_t slots_of(const Schedule *schedule, uint32_t seat) {
    return within(range_in(schedule->cpu->program, seat, POOL_slots).count, 1, UINT32_MAX);
}

/* Puts packs into lots, and sets aside the cloths that would keep one thread busy for longer than
 * half its `share` of slots. Returns how many are left, at the front of `due`. */
static uint32_t sort_out(Backlog *backlog, uint32_t count, size_t share, bool divides) {
    Schedule *schedule = backlog->schedule;
    uint32_t *due = schedule->due;
    uint32_t left = 0;
    for (uint32_t i = 0; i < count;) {
        const size_t slots = slots_of(schedule, due[i]);
        const uint32_t twins = tc_pack_size(&schedule->packs, schedule->cpu, due + i,
                                            within(share / slots, 1, count - i));
        if (twins > 0) {
            add_lot(backlog, due + i, twins, true);
            i += twins;
        } else if (divides && 2 * slots > share) {
            schedule->sorted[count - ++backlog->divided] = due[i++];
        } else {
            due[left++] = due[i++];
        }
    }
    return left;
}

/* Small cloths go several to a lot, so that the remainders of their colours fill vectors. */
static void add_other_lots(Backlog *backlog, uint32_t count) {
    const uint32_t *due = backlog->schedule->due;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        for (size_t slots = 0; end < count && slots < LEAST_BATCH; end++) {
            slots += slots_of(backlog->schedule, due[end]);
        }
        add_lot(backlog, due + first, end - first, false);
    }
}

/* For the first `count` cloths that are due. Returns how many launches it took. */
static uint32_t run_backlog(Backlog *backlog, Threads *threads, uint32_t count) {
    Schedule *schedule = backlog->schedule;
    size_t slots = 0;
    for (uint32_t i = 0; i < count; i++) {
        slots += slots_of(schedule, schedule->due[i]);
    }
    const size_t share = (slots + threads->count - 1) / threads->count;
    add_other_lots(backlog, sort_out(backlog, count, share, threads->count > 1));
    const uint32_t workers = within(threads->count, 1, schedule->cpu->workers);
    tc_share_out(threads, take_lots, backlog, within(backlog->lot_count, 0, workers));
    const Batch large = {schedule->cpu, threads, 0, schedule->sorted + backlog->in_lots,
                         backlog->divided};
    return (backlog->lot_count > 0) + (large.count > 0 ? run_batch(backlog, &large) : 0);
}

/* Takes the cloths that `waiting` touches, or without it all, as far as `end`. Those that start
 * from the same place go together. Returns how many launches it took. */
static uint32_t catch_up(Schedule *schedule, Threads *threads, const Dispatch *waiting,
                         const Dispatch *end) {
    const Twins *twins = &schedule->packs.twins;
    for (uint32_t launches = 0;;) {
        Backlog backlog = {.schedule = schedule, .end = end};
        uint32_t count = 0;
        for (const uint32_t *seat = twins->order; seat < twins->order + twins->cloths; seat++) {
            const Dispatch *reached = schedule->reached[*seat];
            if (reached < end && (count == 0 || reached == backlog.first) &&
                (!waiting || touches(waiting, *seat))) {
                backlog.first = reached;
                schedule->reached[*seat] = end;
                schedule->due[count++] = *seat;
            }
        }
        if (count == 0) {
            return launches;
        }
        launches += run_backlog(&backlog, threads, count);
    }
}

uint32_t tc_run_schedule(Schedule *schedule, Threads *threads, const Dispatch *first,
                         const Dispatch *end) {
    const Cpu *cpu = schedule->cpu;
    const Batch all = {cpu, threads, 0, schedule->packs.twins.order, schedule->packs.twins.cloths};
    for (uint32_t i = 0; i < all.count; i++) {
        schedule->reached[all.seats[i]] = first;
    }
    const bool fuses = cpu->fuses && end - first > 1;
    const Dispatch *put_off = first; /* just past the last that has been put off */
    uint32_t launches = 0;
    for (const Dispatch *dispatch = first; dispatch < end; dispatch++) {
        if (fuses && is_put_off(cpu, dispatch)) {
            put_off = dispatch + 1;
        } else if (!is_gated_off(cpu->program, dispatch)) {
            const bool needs_all = cpu->needs[dispatch->pass] == NEEDS_ALL_CLOTHS;
            launches += catch_up(schedule, threads, needs_all ? NULL : dispatch, put_off);
            launches += tc_run_plain(&all, NULL, dispatch);
        }
    }
    return launches + catch_up(schedule, threads, NULL, put_off);
}
