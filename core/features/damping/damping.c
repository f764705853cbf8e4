/* Damping that is painted on particles, and a limit on their speed. `damp` applies both before each
 * prediction, to the cloths that have either. docs/characters.md has the equations. */
#include "core/world/world.h"

static bool is_damped(const Cloth *cloth) {
    return cloth->paints[PAINT_DAMPING] || settings_of(cloth)->max_speed < TRICOT_UNLIMITED;
}

static void fill(const Cloth *cloth, Writer *out) {
    const double h = substep_length(settings_of(cloth));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        tc_put(out, BUFFER_particle_decay, tc_decay(painted(cloth, PAINT_DAMPING, &slot, 1) * h));
    }
}

static void emit_damping(Plan *plan) {
    emit_pass(plan, PASS_damp);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const tricot_settings *settings = settings_of(cloth);
    stream->record[CLOTH_MAX_TRAVEL] =
        fmin(settings->max_speed * substep_length(settings), ENDLESS);
}

const Feature tc_damping_feature = {
    .id = FEATURE_damping,
    .inputs = INPUT_MATERIAL | INPUT_SETTINGS,
    .uses = is_damped,
    .fill = fill,
    .emit = {[PHASE_FORCES] = emit_damping},
    .stream = stream_cloth,
};
