/* Keeps a pack in its window for as long as its dispatches have kernels there. */
#include "cpu_ref/packs/packs.h"

#include "cpu_ref/dispatch.h"
#include "cpu_ref/packs/pack.h"

static size_t floats_needed(const Twins *twins, const Cpu *cpu) {
    size_t most = 0;
    for (uint32_t i = 0; i + LEAST_PACK <= twins->cloths; i++) {
        const Kinship *own = &twins->sorted[i];
        if (own->kind != 0 && own[LEAST_PACK - 1].kind == own->kind) {
            const size_t vectors = 6 * (size_t)range_in(cpu->program, own->seat, POOL_slots).count +
                                   3 * (size_t)range_in(cpu->program, own->seat, POOL_pins).count;
            most = vectors > most ? vectors : most;
        }
    }
    return rounded_up(most * cpu->path.sets[0]->lanes, MAX_LANES);
}

tricot_status tc_bind_packs(Packs *packs, const Cpu *cpu) {
    TRY(tc_find_twins(&packs->twins, cpu));
    const size_t floats = floats_needed(&packs->twins, cpu);
    if (floats != packs->window_floats || cpu->workers != packs->window_count) {
        tc_free(cpu->host, packs->windows);
        packs->windows = tc_allocate(cpu->host, cpu->workers * floats, sizeof *packs->windows);
        packs->window_floats = floats;
        packs->window_count = packs->windows ? cpu->workers : 0;
    }
    return allocated(packs->windows);
}

void tc_free_packs(Packs *packs, Host *host) {
    tc_free_twins(&packs->twins, host);
    tc_free(host, packs->windows);
}

static float cloth_field(const Program *program, uint32_t seat, uint32_t field) {
    return ((const float *)program->buffers[BUFFER_cloths])[(size_t)seat * CLOTH_FIELDS + field];
}

/* The kernels branch on the leader's sleep, and on these two of its constants. */
static bool can_follow(const Packs *packs, const Program *program, uint32_t leader, uint32_t seat) {
    return packs->twins.seats[seat].kind == packs->twins.seats[leader].kind &&
           packs->twins.seats[seat].tier == packs->twins.seats[leader].tier &&
           !is_asleep(program, seat) &&
           cloth_field(program, seat, CLOTH_TETHERS) ==
               cloth_field(program, leader, CLOTH_TETHERS) &&
           (cloth_field(program, seat, CLOTH_CONTACT_RADIUS) > 0) ==
               (cloth_field(program, leader, CLOTH_CONTACT_RADIUS) > 0);
}

uint32_t tc_pack_size(const Packs *packs, const Cpu *cpu, const uint32_t *seats, uint32_t most) {
    uint32_t count = 0;
    while (packs->twins.seats[*seats].kind != 0 && count < most &&
           count < cpu->path.sets[0]->lanes &&
           can_follow(packs, cpu->program, *seats, seats[count])) {
        count++;
    }
    return count < LEAST_PACK ? 0 : count;
}

static const PackKernels *narrowest_for(const Batch *batch) {
    const KernelSet *const *set = batch->cpu->path.sets;
    while (set[1]->lanes >= batch->count) {
        set++;
    }
    return (*set)->packs;
}

static Pack pack_of(const Packs *packs, const Batch *batch) {
    const Program *program = batch->cpu->program;
    Pack pack = {.buffers = program->buffers,
                 .window = packs->windows + batch->worker * packs->window_floats,
                 .slots = range_in(program, *batch->seats, POOL_slots),
                 .pins = range_in(program, *batch->seats, POOL_pins)};
    for (uint32_t lane = 0; lane < MAX_LANES; lane++) {
        const uint32_t seat = batch->seats[within(lane, 0, batch->count - 1)];
        pack.slot_offsets[lane] = range_in(program, seat, POOL_slots).first - pack.slots.first;
        pack.pin_offsets[lane] = range_in(program, seat, POOL_pins).first - pack.pins.first;
    }
    return pack;
}

/* NULL if there is none, or if the cloths do not all have as many items. */
static PackKernel *kernel_for(const PackKernels *kernels, const Batch *batch,
                              const Dispatch *dispatch) {
    PackKernel *kernel = dispatch->pass == PASS_links     ? kernels->links
                         : dispatch->pass == PASS_predict ? kernels->predict
                         : dispatch->pass == PASS_commit  ? kernels->commit
                                                          : NULL;
    const Range *ranges = dispatch->cover->ranges;
    for (uint32_t i = 1; i < batch->count; i++) {
        kernel = ranges[batch->seats[i]].count == ranges[*batch->seats].count ? kernel : NULL;
    }
    return kernel;
}

/* The batch's next dispatch from `next` on, or else `end`. */
static const Dispatch *next_of(const Batch *batch, const Dispatch *next, const Dispatch *end) {
    for (; next < end; next++) {
        for (uint32_t i = 0; is_put_off(batch->cpu, next) && i < batch->count; i++) {
            if (next->cover->ranges[batch->seats[i]].count > 0) {
                return next;
            }
        }
    }
    return end;
}

/* Only links repay the copying. */
static bool leads_to_links(const Dispatch *dispatch, const Dispatch *next, const Dispatch *end) {
    return dispatch->pass == PASS_links || (next < end && next->pass == PASS_links);
}

void tc_run_pack(const Packs *packs, const Batch *batch, const Dispatch *first,
                 const Dispatch *end) {
    const PackKernels *kernels = narrowest_for(batch);
    const Pack pack = pack_of(packs, batch);
    bool inside = false;
    bool moved = false; /* its positions have changed in the window */
    for (const Dispatch *dispatch = next_of(batch, first, end), *next; dispatch < end;
         dispatch = next) {
        next = next_of(batch, dispatch + 1, end);
        PackKernel *kernel = kernel_for(kernels, batch, dispatch);
        if (kernel && !inside && leads_to_links(dispatch, next, end)) {
            kernels->enter(&pack);
            inside = true;
            moved = false;
        }
        if (kernel && inside) {
            const Range items = dispatch->cover->ranges[*batch->seats];
            kernel(&pack, dispatch->flags, items.first, items.first + items.count);
            moved |= dispatch->pass == PASS_commit;
            continue;
        }
        if (inside && uses_particles(dispatch->pass)) {
            kernels->leave(&pack, moved);
            inside = false;
        }
        tc_run_plain(batch, NULL, dispatch);
    }
    if (inside) {
        kernels->leave(&pack, moved);
    }
}
