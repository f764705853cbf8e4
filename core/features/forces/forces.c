/* Forces, as means over a step (docs/forces.md).
 *
 * Every force shows as a change of some particles' displacements. Between the phases of a substep,
 * `book` puts each particle's change down to contact, or to what holds the cloth. `sum_pins` adds
 * up the latter. The colliders' passes add each reaction to their own sums, and the membrane emits
 * `sum_stress` in its inner steps. Nothing here changes the state. */
#include "core/features/forces/forces.h"

#include "core/features/colliders/roster.h"
#include "core/features/forces/constants.h"

static bool is_measured(const Cloth *cloth) {
    return forces_of(cloth->world)->level != TRICOT_FORCES_NONE;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    Forces *own = forces_of(world);
    const uint32_t capacity = world->pools[POOL_colliders].capacity;
    if (capacity != own->capacity || !own->stepped.ids) {
        tricot_collider *ids = tc_allocate(&world->host, capacity, 2 * sizeof *ids);
        TRY(allocated(ids));
        tc_free(&world->host, own->stepped.ids);
        own->stepped = (Measurement){.ids = ids};
        own->copied = (Measurement){.ids = ids + capacity};
        own->capacity = capacity;
    }
    lengths[BUFFER_force_sums] = (size_t)capacity * 2 * SUM_WORDS;
    lengths[BUFFER_face_stress] = own->level == TRICOT_FORCES_FIELDS;
    return TRICOT_OK;
}

/* Cloths that come or go may move the others' ranges. */
static void fill_world(tricot_world *world, Writer *out) {
    (void)out;
    forces_of(world)->copied.level = TRICOT_FORCES_NONE;
}

static void emit_clearing(Plan *plan) {
    if (is_first_tier(plan)) {
        emit_items(plan, PASS_clear_sums, (uint32_t)plan->world->lengths[BUFFER_force_sums]);
    }
    emit_pass(plan, PASS_clear_pin_sums);
}

static void emit_opening(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_open_books, .flags = plan->substep == 0 ? LAUNCH_FIRST : 0});
    forces_of(plan->world)->account = ACCOUNT_PINS;
    forces_of(plan->world)->booked_at = plan->program->dispatch_count;
}

void tc_charge_to(tricot_world *world, uint32_t account) {
    Forces *own = forces_of(world);
    Plan *plan = &world->plan;
    if (is_planned(plan, FEATURE_forces) && plan->program->dispatch_count > own->booked_at &&
        account != own->account) {
        plan->feature = FEATURE_forces;
        tc_emit(plan, (Stage){.pass = PASS_book, .argument = own->account});
        own->booked_at = plan->program->dispatch_count;
    }
    own->account = account;
}

static bool is_held(const Cloth *cloth) {
    return uses(cloth, FEATURE_pins) || uses(cloth, FEATURE_skinning);
}

static void emit_sums(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_sum_pins, .when = is_held});
}

static void stream_world(tricot_world *world, const Stream *stream) {
    (void)stream;
    Measurement *stepped = &forces_of(world)->stepped;
    stepped->level = forces_of(world)->level;
    stepped->count = forces_of(world)->capacity;
    memset(stepped->ids, 0, stepped->count * sizeof *stepped->ids);
    for (uint32_t i = 0; i < world->group_count; i++) {
        const Colliders *all = colliders_of(world->groups[i]);
        for (const Collider *each = all->items; each < all->items + all->count; each++) {
            stepped->ids[device_index(each)] = each->id;
        }
    }
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    (void)world;
    const double h = substep_length(settings);
    record[SETTING_FORCE_SCALE] = 1 / (h * h * settings->substeps);
}

static void close_forces(tricot_world *world) {
    tc_free(&world->host, forces_of(world)->stepped.ids);
}

const Feature tc_forces_feature = {
    .id = FEATURE_forces,
    .world_bytes = sizeof(Forces),
    .world_inputs = INPUT_CLOTHS | INPUT_LAYOUT,
    .uses = is_measured,
    .build_world = build_world,
    .fill_world = fill_world,
    .emit = {[PHASE_BEGIN] = emit_clearing, [PHASE_FORCES] = emit_opening, [PHASE_END] = emit_sums},
    .stream_world = stream_world,
    .stream_tier = stream_tier,
    .close = close_forces,
};
