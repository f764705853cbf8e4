/* Hashes the tables of each cloth that may be packed, and compares those whose hashes agree. */
#include "cpu_ref/packs/twins.h"

#include "core/base/mix.h"
#include "cpu_ref/packs/pack.h"

#include <stdlib.h>

enum {
    /* Past this a window is so far out of the cache that gathering is as quick. */
    MOST_SLOTS = 2048,
    /* Fewer would not repay the copying, since other constraints then run between them. */
    LEAST_LINKS_A_SLOT = 3
};

/* The model buffers that a pack's kernels read. */
static const struct {
    BufferId id;
    PoolId indexes; /* the pool that its values point into, or POOL_COUNT */
} tables[] = {
    {BUFFER_inverse_mass, POOL_COUNT},   {BUFFER_near_pin, POOL_pins},
    {BUFFER_near_length, POOL_COUNT},    {BUFFER_far_pin, POOL_pins},
    {BUFFER_far_length, POOL_COUNT},     {BUFFER_link_a, POOL_slots},
    {BUFFER_link_b, POOL_slots},         {BUFFER_link_rest, POOL_COUNT},
    {BUFFER_link_stiffness, POOL_COUNT}, {BUFFER_link_share, POOL_COUNT},
    {BUFFER_link_shortest, POOL_COUNT},  {BUFFER_link_longest, POOL_COUNT},
    {BUFFER_link_most_push, POOL_COUNT}, {BUFFER_link_most_pull, POOL_COUNT},
};

#define TABLE_COUNT (sizeof tables / sizeof tables[0])

/* A cloth's part of a table, whose words count from `origin`. */
typedef struct {
    const uint32_t *words;
    uint32_t count;
    uint32_t origin;
} Table;

static Table table_of(const Program *program, uint32_t seat, size_t index) {
    const uint32_t *words = program->buffers[tables[index].id];
    const Extent own = range_in(program, seat, tc_buffers[tables[index].id].pool);
    const PoolId indexes = tables[index].indexes;
    return words ? (Table){words + own.first, own.count,
                           indexes == POOL_COUNT ? 0 : range_in(program, seat, indexes).first}
                 : (Table){0};
}

/* A table of zeros adds nothing, so it does not matter whether other cloths have made it exist. */
static uint64_t hash_of(const Program *program, uint32_t seat) {
    uint64_t hash = 0;
    for (size_t index = 0; index < TABLE_COUNT; index++) {
        const Table table = table_of(program, seat, index);
        uint64_t sum = 0;
        for (uint32_t i = 0; i < table.count; i++) {
            sum += (uint64_t)(table.words[i] - table.origin) * (i + 1);
        }
        hash = sum == 0 ? hash : mixed(hash + index, sum);
    }
    return hash;
}

static bool are_twins(const Program *program, uint32_t seat, uint32_t other) {
    uint32_t differences =
        range_in(program, seat, POOL_pins).count ^ range_in(program, other, POOL_pins).count;
    for (size_t index = 0; differences == 0 && index < TABLE_COUNT; index++) {
        const Table a = table_of(program, seat, index);
        const Table b = table_of(program, other, index);
        differences = a.count ^ b.count;
        for (uint32_t i = 0; a.count == b.count && i < a.count; i++) {
            differences |= (a.words[i] - a.origin) ^ (b.words[i] - b.origin);
        }
    }
    return differences == 0;
}

/* Whether the dispatch changes a cloth's tables, or solves its links as a pack cannot. */
static bool rules_out(const Dispatch *dispatch, const bool *writes_tables) {
    return writes_tables[dispatch->pass] ||
           (dispatch->pass == PASS_links && dispatch->substep == 0 &&
            dispatch->flags % (1U << TIER_SHIFT) & ~(PACKED_LINK_VARIANTS | LAUNCH_GATED));
}

/* A cloth that is paused has none, and is not for packing. */
static void find_tiers(Twins *twins, const Program *program) {
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        twins->seats[seat].tier = NO_INDEX;
    }
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        const Dispatch *dispatch = &program->dispatches[i];
        const bool opens = dispatch->pass == PASS_predict && dispatch->substep == 0;
        for (uint32_t seat = 0; opens && seat < program->seats; seat++) {
            if (touches(dispatch, seat)) {
                twins->seats[seat].tier = dispatch->flags >> TIER_SHIFT;
            }
        }
    }
}

static void choose_suitable(Twins *twins, const Cpu *cpu) {
    const Program *program = cpu->program;
    const bool packs = cpu->fuses && cpu->path.sets[0]->packs && program->seats >= LEAST_PACK;
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        const uint32_t slots = range_in(program, seat, POOL_slots).count;
        twins->seats[seat].suitable =
            packs && twins->seats[seat].tier != NO_INDEX && slots <= MOST_SLOTS &&
            range_in(program, seat, POOL_links).count >= LEAST_LINKS_A_SLOT * slots;
    }
    bool writes_tables[PASS_COUNT] = {false};
    for (uint32_t pass = 0; packs && pass < PASS_COUNT; pass++) {
        for (size_t index = 0; index < TABLE_COUNT; index++) {
            writes_tables[pass] |= pass_writes(pass, tables[index].id);
        }
    }
    for (uint32_t i = 0; packs && i < program->dispatch_count; i++) {
        const Dispatch *dispatch = &program->dispatches[i];
        for (uint32_t seat = 0; rules_out(dispatch, writes_tables) && seat < program->seats;
             seat++) {
            twins->seats[seat].suitable &= !touches(dispatch, seat);
        }
    }
}

static void refresh(Kinship *own, const Cpu *cpu) {
    own->known &= own->suitable;
    for (size_t index = 0; own->known && index < TABLE_COUNT; index++) {
        own->known = !was_written(cpu, own->seat, tables[index].id);
    }
    if (!own->known) {
        own->kind = own->suitable ? hash_of(cpu->program, own->seat) : 0;
    }
}

/* Of one kind, the cloths that are known to have it come first. */
static int compare_kinships(const void *left, const void *right) {
    const Kinship *a = left;
    const Kinship *b = right;
    return a->kind != b->kind     ? (a->kind > b->kind) - (a->kind < b->kind)
           : a->known != b->known ? b->known - a->known
                                  : (a->seat > b->seat) - (a->seat < b->seat);
}

static int compare_for_packing(const void *left, const void *right) {
    const Kinship *a = left;
    const Kinship *b = right;
    return a->tier != b->tier ? (a->tier > b->tier) - (a->tier < b->tier) : compare_kinships(a, b);
}

/* A cloth whose hash agrees only by chance is left to run alone. */
static void confirm(Twins *twins, const Program *program) {
    const Kinship *first = twins->sorted;
    for (uint32_t i = 0; i < twins->cloths; i++) {
        const Kinship *next = &twins->sorted[i];
        Kinship *own = &twins->seats[next->seat];
        first = next->kind == first->kind ? first : next;
        if (next->kind != 0 && !next->known && next != first &&
            !are_twins(program, next->seat, first->seat)) {
            own->kind = 0;
        }
        own->known = own->suitable;
    }
}

static tricot_status make_room(Twins *twins, Host *host, uint32_t seats) {
    if (seats > twins->capacity) {
        tc_free_twins(twins, host);
        twins->seats = tc_allocate(host, seats, sizeof *twins->seats);
        twins->sorted = tc_allocate(host, seats, sizeof *twins->sorted);
        twins->order = tc_allocate(host, seats, sizeof *twins->order);
        twins->capacity = twins->seats && twins->sorted && twins->order ? seats : 0;
    }
    return allocated(seats <= twins->capacity);
}

tricot_status tc_find_twins(Twins *twins, const Cpu *cpu) {
    const Program *program = cpu->program;
    TRY(make_room(twins, cpu->host, program->seats));
    find_tiers(twins, program);
    choose_suitable(twins, cpu);
    twins->cloths = 0;
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        twins->seats[seat].seat = seat;
        refresh(&twins->seats[seat], cpu);
        if (program->ranges[seat]) {
            twins->sorted[twins->cloths++] = twins->seats[seat];
        }
    }
    if (twins->cloths > 0) {
        qsort(twins->sorted, twins->cloths, sizeof *twins->sorted, compare_kinships);
        confirm(twins, program);
        qsort(twins->sorted, twins->cloths, sizeof *twins->sorted, compare_for_packing);
    }
    for (uint32_t i = 0; i < twins->cloths; i++) {
        twins->order[i] = twins->sorted[i].seat;
    }
    return TRICOT_OK;
}

void tc_free_twins(Twins *twins, Host *host) {
    tc_free(host, twins->seats);
    tc_free(host, twins->sorted);
    tc_free(host, twins->order);
    *twins = (Twins){0};
}
