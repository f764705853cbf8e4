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

bool tc_same_tier(const tricot_settings *a, const tricot_settings *b) {
    return tc_same_program(a, b) && a->rest_speed == b->rest_speed &&
           a->sticking_speed == b->sticking_speed && a->contact_budget == b->contact_budget &&
           a->depenetration_speed == b->depenetration_speed;
}

static bool same_forces(const tricot_settings *a, const tricot_settings *b) {
    return same_vector(vector_from(a->gravity), vector_from(b->gravity)) &&
           same_vector(vector_from(a->acceleration), vector_from(b->acceleration)) &&
           a->rest_speed == b->rest_speed;
}

/* Displacements stand for velocities, so they follow the substep's length. */
static bool changes_states(const Group *group, const tricot_settings *next) {
    return substep_length(next) != substep_length(&group->settings) ||
           (next->rest_speed > 0) != (group->settings.rest_speed > 0);
}

tricot_status tc_stage_for_settings(Group *group, const tricot_settings *next) {
    return changes_states(group, next) ? tc_stage_all(group) : TRICOT_OK;
}

void tc_adopt_settings(Group *group, const tricot_settings *next) {
    const tricot_settings *last = &group->settings;
    for (uint32_t i = 0; changes_states(group, next) && i < group->cloth_count; i++) {
        Cloth *cloth = group->cloths[i];
        if (is_staged(cloth)) {
            tc_rescale_state(cloth, &cloth->staged, substep_length(next) / substep_length(last));
        }
    }
    group->woken |= !tc_same_program(next, last) || !same_forces(next, last);
    if (next->damping != last->damping || next->max_speed != last->max_speed) {
        stream_cloths(group);
    }
    if (isfinite(next->max_speed) != isfinite(last->max_speed)) {
        tc_touch_all(group, 0);
    }
    if (!tc_same_program(next, last)) {
        tc_touch_all(group, INPUT_SETTINGS);
    } else if (!tc_same_tier(next, last) && group->world->group_count > 1) {
        tc_refill_group(group, 0);
    }
    group->settings = *next;
}
