/* Keeps the covers current, and turns stages into dispatches. */
#include "core/plan/plan.h"

#include <string.h>

enum {
    MAX_DISPATCHES = 1 << 22
};

static void free_covers(Plan *plan) {
    for (uint32_t i = 0; i < plan->family_count; i++) {
        for (uint32_t part = 0; part < plan->families[i].part_count; part++) {
            tc_free(plan->host, plan->families[i].parts[part]);
        }
        tc_free(plan->host, plan->families[i].parts);
    }
    plan->family_count = 0;
    plan->program->dispatch_count = 0;
}

void tc_free_plan(Plan *plan) {
    Program *program = plan->program;
    free_covers(plan);
    tc_free(plan->host, plan->families);
    tc_free(plan->host, plan->seated);
    tc_free(plan->host, program->dispatches);
    tc_free(plan->host, program->grids);
    tc_free(plan->host, program->ranges);
    program->dispatches = NULL;
    program->grids = NULL;
    program->ranges = NULL;
    program->seats = 0;
    *plan = (Plan){.world = plan->world, .host = plan->host, .program = program};
}

tricot_status tc_reserve_seats(Plan *plan, uint32_t seats) {
    Program *program = plan->program;
    if (seats <= program->seats) {
        return TRICOT_OK;
    }
    const Cloth **seated = tc_allocate(plan->host, seats, sizeof(Cloth *));
    GridHint *grids = seated ? tc_allocate(plan->host, seats, sizeof *grids) : NULL;
    const Extent **ranges = grids ? tc_allocate(plan->host, seats, sizeof(Extent *)) : NULL;
    if (!ranges) {
        tc_free(plan->host, seated);
        tc_free(plan->host, grids);
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        seated[seat] = plan->seated[seat];
        grids[seat] = program->grids[seat];
        ranges[seat] = program->ranges[seat];
    }
    tc_free_plan(plan);
    plan->seated = seated;
    program->grids = grids;
    program->ranges = ranges;
    program->seats = seats;
    return TRICOT_OK;
}

static void select_range(const Plan *plan, const CoverFamily *family, uint32_t part,
                         uint32_t seat) {
    Cover *cover = family->parts[part];
    const Cloth *cloth = plan->seated[seat];
    const bool wanted = cloth && (family->tier == EVERY_TIER || family->tier == cloth->tier) &&
                        (!family->when || family->when(cloth));
    const Range range = wanted ? family->select(cloth, family->key, part) : (Range){0};
    cover->cloths += (uint32_t)range.touched - cover->ranges[seat].touched;
    cover->items += range.count - cover->ranges[seat].count;
    cover->ranges[seat] = range;
}

void tc_seat(Plan *plan, uint32_t seat, const Cloth *cloth) {
    if (seat >= plan->program->seats) {
        return; /* The prepare that gave the cloth its seat failed before making room for it. */
    }
    plan->seated[seat] = cloth;
    plan->program->grids[seat] = (GridHint){0};
    plan->program->ranges[seat] = cloth ? cloth->ranges : NULL;
    for (uint32_t i = 0; i < plan->family_count; i++) {
        for (uint32_t part = 0; part < plan->families[i].part_count; part++) {
            if (plan->families[i].parts[part]) {
                select_range(plan, &plan->families[i], part, seat);
            }
        }
    }
}

static CoverFamily *find_family(Plan *plan, const Stage *stage) {
    for (uint32_t i = 0; i < plan->family_count; i++) {
        CoverFamily *family = &plan->families[i];
        if (family->select == stage->select && family->key == stage->key &&
            family->when == stage->when && family->tier == plan->tier) {
            return family;
        }
    }
    CoverFamily *room = tc_make_room(plan->host, plan->families, plan->family_count,
                                     &plan->family_capacity, sizeof *room);
    if (!room) {
        return NULL;
    }
    plan->families = room;
    room[plan->family_count] = (CoverFamily){
        .when = stage->when, .select = stage->select, .key = stage->key, .tier = plan->tier};
    return &room[plan->family_count++];
}

/* NULL if memory runs out. */
static Cover *find_cover(Plan *plan, const Stage *stage) {
    const uint32_t part = stage->part;
    CoverFamily *family = find_family(plan, stage);
    while (family && family->part_count <= part) {
        Cover **room = tc_make_room(plan->host, family->parts, family->part_count,
                                    &family->part_capacity, sizeof(Cover *));
        if (!room) {
            return NULL;
        }
        family->parts = room;
        family->part_count++;
    }
    if (!family || family->parts[part]) {
        return family ? family->parts[part] : NULL;
    }
    const uint32_t seats = plan->program->seats;
    Cover *cover = tc_allocate(plan->host, 1, sizeof *cover + seats * sizeof(Range));
    if (cover) {
        *cover = (Cover){.ranges = (Range *)(cover + 1), .seats = seats};
        family->parts[part] = cover;
    }
    for (uint32_t seat = 0; cover && seat < seats; seat++) {
        select_range(plan, family, part, seat);
    }
    return cover;
}

static Range select_users(const Cloth *cloth, uint32_t feature, uint32_t pool) {
    return pool == POOL_COUNT ? (Range){.touched = uses(cloth, feature)}
                              : whole_range(cloth, pool, uses(cloth, feature));
}

static Range select_blocks(const Cloth *cloth, uint32_t feature, uint32_t pool) {
    const Range slots = select_users(cloth, feature, pool);
    return (Range){slots.first / BLOCK_SLOTS, slots.count / BLOCK_SLOTS, 0, slots.touched};
}

static Range select_parts(const Cloth *cloth, uint32_t feature, uint32_t pool) {
    const Range all = select_users(cloth, feature, pool);
    return (Range){all.first * CLOTH_PARTS, all.count * CLOTH_PARTS, 0, all.touched};
}

static bool is_empty(const Cover *cover) {
    return cover && cover->cloths == 0;
}

/* Frees the colours that no cloth has any more, but for the first, which ends the list. */
static void trim_family(Host *host, CoverFamily *family) {
    while (family->part_count > 1 && is_empty(family->parts[family->part_count - 1]) &&
           is_empty(family->parts[family->part_count - 2])) {
        tc_free(host, family->parts[--family->part_count]);
        family->parts[family->part_count] = NULL;
    }
}

void tc_begin_plan(Plan *plan, bool gated) {
    for (uint32_t i = 0; i < plan->family_count; i++) {
        trim_family(plan->host, &plan->families[i]);
    }
    plan->program->dispatch_count = 0;
    plan->gated = gated;
    plan->status = TRICOT_OK;
}

static tricot_status append(Plan *plan, Cover *cover, const Dispatch *dispatch) {
    Program *program = plan->program;
    if (program->dispatch_count == MAX_DISPATCHES) {
        return tc_fail(plan->host, TRICOT_ERROR_LIMIT,
                       "a step would take over %d dispatches: use fewer substeps or "
                       "iterations, or Jacobi relaxation",
                       MAX_DISPATCHES);
    }
    Dispatch *room = tc_make_room(plan->host, program->dispatches, program->dispatch_count,
                                  &plan->dispatch_capacity, sizeof *room);
    TRY(allocated(room));
    program->dispatches = room;
    if (has_cloth_items(dispatch) && !used_before(program, cover, program->dispatch_count)) {
        cover->first_use = program->dispatch_count;
    }
    room[program->dispatch_count++] = *dispatch;
    return TRICOT_OK;
}

bool tc_emit(Plan *plan, Stage stage) {
    if (plan->status != TRICOT_OK) {
        return false;
    }
    const PassEntry *pass = &tc_passes[stage.pass];
    if (!stage.select) {
        stage.select = pass->every == BLOCK_SLOTS ? select_blocks
                       : pass->parts              ? select_parts
                                                  : select_users;
        stage.key = plan->feature;
        stage.part = pass->pool;
    }
    Cover *cover = find_cover(plan, &stage);
    const uint32_t tier = plan->tier == EVERY_TIER ? 0 : plan->tier;
    const Dispatch dispatch = {.cover = cover,
                               .own = {.first = stage.first, .count = stage.count},
                               .pass = stage.pass,
                               .flags = stage.flags | tier << TIER_SHIFT |
                                        (plan->gated && pass->gated ? LAUNCH_GATED : 0),
                               .argument = pass->takes_substep ? plan->substep : stage.argument,
                               .substep = plan->substep};
    if (!cover) {
        plan->status = TRICOT_ERROR_MEMORY;
        return false;
    }
    if (dispatch_items(&dispatch) > 0) {
        plan->status = append(plan, cover, &dispatch);
    }
    return cover->cloths > 0;
}
