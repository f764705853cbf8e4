/* Sleep. Before a step, `wake_by_colliders` and `wake` wake what something disturbed. After it,
 * `pair_sleep` and `count_calm` find what each cloth lies on and which particles rest, and `sleep`
 * puts to sleep each cloth whose particles all do. `sleep_by_garment` keeps sewn cloths together.
 * docs/physics.md has the rules. */
#include "core/features/air/air.h"
#include "core/features/colliders/colliders.h"
#include "core/features/frame/frame.h"
#include "core/features/particle_contact/distances.h"
#include "core/features/pressure/pressure.h"
#include "core/features/seams/seams.h"
#include "core/features/skinning/skin.h"
#include "core/features/triangle_contact/triangle_contact.h"

/* How long a particle must stay below the rest speed before it rests. */
#define CALM_SECONDS 0.25

static bool can_sleep(const Cloth *cloth) {
    return cloth->world->settings.rest_speed > 0;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    lengths[BUFFER_cloth_list] = lengths[BUFFER_garment_list] = world->pools[POOL_cloths].capacity;
    return TRICOT_OK;
}

static void fill_world(tricot_world *world, Writer *out) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_put(out, BUFFER_cloth_list, seat_of(world->cloths[i]));
        tc_put(out, BUFFER_garment_list, seat_of(tc_garment_of(world, world->cloths[i])));
    }
}

static void emit_waking(Plan *plan) {
    if (colliders_of(plan->world)->count > 0) {
        emit_pass(plan, PASS_wake_by_colliders);
    }
    emit_items(plan, PASS_wake, 1);
    emit_items(plan, PASS_sleep_by_garment, is_active(plan->world, FEATURE_seams));
}

static void emit_sleeping(Plan *plan) {
    const tricot_world *world = plan->world;
    if (is_active(world, FEATURE_triangle_contact)) {
        emit_items(plan, PASS_pair_sleep, triangle_contact_of(world)->leaf_count);
    }
    tc_emit(plan, (Stage){.pass = PASS_count_calm, .argument = neighbour_stride(world)});
    emit_items(plan, PASS_sleep, 1);
    emit_items(plan, PASS_sleep_by_garment, is_active(world, FEATURE_seams));
}

static void stream_world(tricot_world *world, const Stream *stream) {
    const tricot_settings *settings = &world->settings;
    const double calm_travel = settings->rest_speed / settings->steps_per_second;
    stream->record[SETTING_CALM_TRAVEL] = calm_travel * calm_travel;
    stream->record[SETTING_CALM_STEPS] = fmax(ceil(CALM_SECONDS * settings->steps_per_second), 2);
}

static bool feels_force(const tricot_world *world, const Cloth *cloth) {
    const double airspeed =
        distance(vector_from(air_of(world)->wind), frame_of(world)->state.velocity);
    return norm(total_acceleration(&world->settings)) > 0 || pressure_of(cloth)->pressure != 0 ||
           drag_of(world, cloth) * airspeed > 0;
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const bool tied = uses(cloth, FEATURE_pins) || (skin_of(cloth) && skin_of(cloth)->holds);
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
    .stream_world = stream_world,
    .stream = stream_cloth,
};
