/* Makes stale what a change of settings bears on. */
#include "core/world/settings.h"

#include "core/world/state.h"

bool tc_same_program(const tricot_settings *a, const tricot_settings *b) {
    return a->steps_per_second == b->steps_per_second && a->substeps == b->substeps &&
           a->iterations == b->iterations && a->contact_iterations == b->contact_iterations &&
           a->bending_iterations == b->bending_iterations && a->relaxation == b->relaxation &&
           a->max_neighbours == b->max_neighbours && a->coarse_levels == b->coarse_levels &&
           (a->rest_speed > 0) == (b->rest_speed > 0);
}

static bool same_forces(const tricot_settings *a, const tricot_settings *b) {
    return same_vector(vector_from(a->gravity), vector_from(b->gravity)) &&
           same_vector(vector_from(a->acceleration), vector_from(b->acceleration)) &&
           a->rest_speed == b->rest_speed;
}

/* Displacements stand for velocities, so they follow the substep's length. */
static tricot_status adapt_states(tricot_world *world, const tricot_settings *next) {
    const double ratio = substep_length(next) / substep_length(&world->settings);
    if (ratio == 1 && (next->rest_speed > 0) == (world->settings.rest_speed > 0)) {
        return TRICOT_OK;
    }
    TRY(tc_stage_all(world));
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        if (is_staged(world->cloths[i])) {
            tc_rescale_state(world->cloths[i], &world->cloths[i]->staged, ratio);
        }
    }
    return TRICOT_OK;
}

tricot_status tc_adopt_settings(tricot_world *world, const tricot_settings *next) {
    TRY(adapt_states(world, next));
    const bool reprogrammed = !tc_same_program(next, &world->settings);
    if (reprogrammed || !same_forces(next, &world->settings)) {
        world->all_woken = true;
    }
    if (reprogrammed) {
        tc_touch_all(world, INPUT_SETTINGS);
    }
    world->settings = *next;
    return TRICOT_OK;
}
