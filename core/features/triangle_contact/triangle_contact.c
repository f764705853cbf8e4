/* Contact between triangles, which never cross. docs/contact.md has the equations.
 *
 * Once a step, the broad phase predicts each particle's path, refits the BVH round those paths, and
 * lists the vertex-face and edge-edge pairs that may come near. Each iteration solves the listed
 * pairs all at once. Before the commit, continuous collision detection (CCD) finds any pair, listed
 * or not, that could cross in the substep, and clamps its motion short of a separating plane. */
#include "core/features/triangle_contact/group_bvh.h"

#include "core/features/particles/particles.h"
#include "core/features/seams/seams.h"
#include "core/features/triangle_contact/constants.h"
#include "core/features/triangle_contact/intersections.h"
#include "core/world/settings.h"
#include "core/world/state.h"

enum {
    LEAST_BUDGET_SHARES = 1024, /* a smaller cloth is cheap whatever it does */
    PAIR_SOLVES = 3             /* in the last iteration: with one, a twisted rope locks */
};

static void fill(const Cloth *cloth, Writer *out) {
    tc_put_rest_positions(out, cloth);
}

static void emit_untangling(Plan *plan) {
    emit_pass(plan, PASS_clear_sides);
    tc_emit_leaves(plan, PASS_find_crossings, sewn_flag(plan), 0);
    tc_emit_leaves(plan, PASS_join_sides, 0, 0);
    tc_emit_bvh_slots(plan, PASS_size_sides, 0, 0);
    tc_emit_leaves(plan, PASS_orient_crossings, 0, 0);
}

static void emit_broad_phase(Plan *plan) {
    emit_items(plan, PASS_clear_tangled, is_first_tier(plan));
    emit_pass(plan, PASS_clear_trees);
    emit_pass(plan, PASS_predict_paths);
    tc_emit_leaves(plan, PASS_path_bounds, 0, 0);
    tc_emit_refit(plan);
    emit_untangling(plan);
    tc_emit_leaves(plan, PASS_broad_phase, sewn_flag(plan), 0);
    tc_emit_leaves(plan, PASS_mark_pairs, 0, 0);
    tc_emit_leaves(plan, PASS_clear_work, 0, 0);
}

static void emit_holding(Plan *plan) {
    if (plan->substep > 0) {
        tc_emit_leaves(plan, PASS_sum_work, 0, 0);
        tc_emit_leaves(plan, PASS_hold_crowded, 0, 0);
        emit_pass(plan, PASS_keep_velocities);
    }
}

static void emit_ending(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_keep_velocities, .flags = LAUNCH_LAST});
    tc_emit_leaves(plan, PASS_count_trouble, 0, 0);
}

/* The spring outside the thickness acts in a substep's first solve alone; LAUNCH_RECALL marks a
 * later iteration. */
static void emit_contact(Plan *plan) {
    const uint32_t left = plan->settings->iterations - plan->iteration;
    const bool again = left < contact_passes(plan->settings);
    if (plan->substep > 0) {
        emit_pass(plan, PASS_ease_jams);
    }
    tc_emit_leaves(plan, PASS_close_pairs, 0, 0);
    for (uint32_t solve = 0; solve < (left == 1 ? PAIR_SOLVES : 1); solve++) {
        tc_emit_leaves(plan, solve == 0 ? PASS_find_contacts : PASS_pair_loads,
                       again ? LAUNCH_RECALL : 0, 0);
        emit_pass(plan, PASS_particle_loads);
        tc_emit_leaves(plan, PASS_pair_pushes, 0, 0);
        emit_pass(plan, PASS_particle_pushes);
    }
}

static void emit_ccd(Plan *plan) {
    emit_pass(plan, PASS_ccd_positions);
    tc_emit_leaves(plan, PASS_ccd_bounds, 0, 0);
    tc_emit_refit(plan);
    tc_emit_leaves(plan, PASS_ccd_listed, 0, 0);
    for (uint32_t round = 0; round < CCD_ROUNDS; round++) {
        const uint32_t stamp = CCD_ROUNDS * (plan->substep + 1) + round;
        const uint32_t flags =
            (round == 0 ? LAUNCH_FIRST : 0) | (round + 1 == CCD_ROUNDS ? LAUNCH_LAST : 0);
        tc_emit_leaves(plan, PASS_ccd_nearby, flags | sewn_flag(plan), stamp);
        tc_emit_bvh_slots(plan, PASS_clamp_motion, flags, stamp);
    }
}

static uint32_t index_of(tricot_world *world, tricot_cloth id) {
    Cloth *cloth = NULL;
    return tc_find_cloth(world, id, &cloth) == TRICOT_OK ? cloth->index : NO_INDEX;
}

/* Warns if triangles cross that contact should keep apart. */
static tricot_status check_start(tricot_world *world, Group *group) {
    tricot_intersection_check check = {0};
    const bool wanted = group->check_crossings && world->host.log;
    const tricot_status status = wanted ? tc_count_intersections(group, true, &check) : TRICOT_OK;
    group->check_crossings = status != TRICOT_OK;
    if (check.intersections > 0) {
        tc_warn(
            &world->host,
            "%llu pairs of triangles start crossed or with no gap, among them triangle %u of "
            "cloths[%u] and triangle %u of cloths[%u]: the guarantee leaves them out until they "
            "are untangled",
            (unsigned long long)check.intersections, check.triangles[0],
            index_of(world, check.cloths[0]), check.triangles[1], index_of(world, check.cloths[1]));
    }
    return status;
}

static tricot_status check_starts(tricot_world *world) {
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(check_start(world, world->groups[i]));
    }
    return TRICOT_OK;
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    (void)world;
    record[SETTING_BUDGET] = fmin(settings->contact_budget, 1e9);
    record[SETTING_STICKING] = settings->sticking_speed * substep_length(settings);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const double h = substep_length(settings_of(cloth));
    stream->record[CLOTH_CONTACT_STIFFNESS] = fmin(cloth->material.contact_stiffness, ENDLESS);
    stream->record[CLOTH_LIGHTNESS] = h * h / cloth->material.density;
    stream->record[CLOTH_CONTACT_THICKNESS] = contact_thickness(cloth, 0);
    stream->record[CLOTH_LAYER_ORDER] = (double)cloth->options.layer;
    stream->record[CLOTH_BUDGET_SHARES] = fmax(cloth->triangle_count, LEAST_BUDGET_SHARES);
}

const Feature tc_triangle_contact_feature = {
    .id = FEATURE_triangle_contact,
    .group_bytes = sizeof(GroupBvh),
    .world_bytes = sizeof(BvhPools),
    .inputs = INPUT_THICKNESSES,
    .group_inputs = INPUT_USERS,
    .world_inputs = INPUT_LAYOUT | INPUT_SETTINGS,
    .uses = collides_as_triangles,
    .start = tc_suspect_tangles,
    .build_group = tc_build_group_bvh,
    .build_world = tc_build_bvh_pools,
    .fill = fill,
    .fill_group = tc_fill_group_bvh,
    .fill_world = tc_fill_bvh_pools,
    .emit = {[PHASE_BEGIN] = emit_broad_phase,
             [PHASE_CLOTH_CONTACT] = emit_contact,
             [PHASE_DRIVE] = emit_holding,
             [PHASE_CCD] = emit_ccd,
             [PHASE_END] = emit_ending},
    .prepared = check_starts,
    .stream_tier = stream_tier,
    .stream = stream_cloth,
    .sections = {{"tangles", .buffer = STATE_tangled, .when = collides_as_triangles},
                 {"lags", .buffer = STATE_lag, .when = collides_as_triangles}},
    .close_group = tc_free_group_bvh,
};
