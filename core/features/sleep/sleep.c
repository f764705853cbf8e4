/* Sleep. Before a step, `wake_by_colliders` and `wake` wake what something disturbed. After it,
 * `pair_sleep` and `count_calm` find what each cloth lies on and which particles rest, and `sleep`
 * puts to sleep each cloth whose particles all do. `sleep_by_garment` keeps sewn cloths together.
 * docs/physics.md has the rules. */
#include "core/features/air/air.h"
#include "core/features/colliders/roster.h"
#include "core/features/frame/frame.h"
#include "core/features/particle_contact/distances.h"
#include "core/features/pressure/pressure.h"
#include "core/features/seams/seams.h"
#include "core/features/skinning/skin.h"
#include "core/features/triangle_contact/group_bvh.h"
#include "core/generated/host_records.h"

/* How long a particle must stay below the rest speed before it rests. */
#define CALM_SECONDS 0.25

static bool can_sleep(const Cloth *cloth) {
    return settings_of(cloth)->rest_speed > 0;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    lengths[BUFFER_garment_links] = world->pools[POOL_cloths].capacity;
    return TRICOT_OK;
}

/* A garment's first cloth comes before its others in the world, and each goes in straight after
 * it. */
static void fill_world(tricot_world *world, Writer *out) {
    const uint32_t seats = world->pools[POOL_cloths].top;
    GarmentLinkRecord *links = scratch_for(out, seats, sizeof *links);
    for (uint32_t i = 0; links && i < world->cloth_count; i++) {
        const uint32_t seat = seat_of(world->cloths[i]);
        const uint32_t first = seat_of(tc_garment_of(world->cloths[i]));
        const double next = first == seat ? NO_INDEX : links[first].next;
        links[first].next = seat;
        links[seat] = (GarmentLinkRecord){.first = first, .next = next};
    }
    for (uint32_t seat = 0; links && seat < seats; seat++) {
        tc_put_record(out, BUFFER_garment_links, links[seat].values);
    }
    tc_free(&world->host, links);
}

static void emit_garments(Plan *plan) {
    if (is_planned(plan, FEATURE_seams)) {
        emit_pass(plan, PASS_sleep_by_garment);
    }
}

static void emit_waking(Plan *plan) {
    emit_items(plan, PASS_clear_sleep, is_first_tier(plan));
    tc_emit(plan, (Stage){.pass = PASS_wake_by_colliders, .when = has_colliders});
    emit_pass(plan, PASS_wake);
    emit_garments(plan);
}

static void emit_sleeping(Plan *plan) {
    tc_emit_leaves(plan, PASS_pair_sleep, 0, 0);
    tc_emit(plan, (Stage){.pass = PASS_count_calm, .argument = neighbour_stride(plan->world)});
    emit_pass(plan, PASS_sleep);
    emit_garments(plan);
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    (void)world;
    const double calm_travel = settings->rest_speed / settings->steps_per_second;
    record[SETTING_CALM_TRAVEL] = calm_travel * calm_travel;
    record[SETTING_CALM_STEPS] = fmax(ceil(CALM_SECONDS * settings->steps_per_second), 2);
}

static bool feels_force(const tricot_world *world, const Cloth *cloth) {
    const double airspeed =
        distance(vector_from(air_of(world)->wind), frame_of(cloth->group)->state.velocity);
    return norm(total_acceleration(settings_of(cloth))) > 0 || pressure_of(cloth)->pressure != 0 ||
           drag_of(world, cloth) * airspeed > 0;
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const bool tied = uses(cloth, FEATURE_pins) ||
                      (skin_of(cloth) && (skin_of(cloth)->holds || skin_of(cloth)->pulls));
    const uint32_t whole_blocks = cloth->particles / BLOCK_SLOTS;
    stream->record[CLOTH_HELD] = tied || !feels_force(cloth->world, cloth);
    stream->record[CLOTH_WOKEN] =
        cloth->woken || uses(cloth, FEATURE_forces) ||
        drag_of(cloth->world, cloth) * gust_speed(air_of(cloth->world)) > 0;
    stream->record[CLOTH_BLOCKS] = whole_blocks;
    stream->record[CLOTH_REMAINDER] = cloth->particles % BLOCK_SLOTS;
}

const Feature tc_sleep_feature = {
    .id = FEATURE_sleep,
    .world_inputs = INPUT_CLOTHS | INPUT_SEAMS,
    .uses = can_sleep,
    .build_world = build_world,
    .fill_world = fill_world,
    .emit = {[PHASE_WAKE] = emit_waking, [PHASE_SLEEP] = emit_sleeping},
    .stream_tier = stream_tier,
    .stream = stream_cloth,
};
