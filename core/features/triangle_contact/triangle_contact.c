/* Contact between triangles, which never cross. docs/contact.md has the equations.
 *
 * Once a step, the broad phase predicts each particle's path, refits the BVH round those paths, and
 * lists the vertex-face and edge-edge pairs that may come near. Each iteration solves the listed
 * pairs all at once. Before the commit, continuous collision detection (CCD) finds any pair, listed
 * or not, that could cross in the substep, and clamps its motion short of a separating plane. */
#include "core/features/triangle_contact/triangle_contact.h"

#include "core/features/particles/particles.h"
#include "core/features/seams/seams.h"
#include "core/features/triangle_contact/constants.h"
#include "core/features/triangle_contact/intersections.h"
#include "core/generated/host_records.h"
#include "core/world/settings.h"
#include "core/world/state.h"

/* How far past the least gap a leaf looks for pairs: a part of its smallest height, so that a flat
 * sheet lists none, but no further than would reach through a layer to the next. */
#define SLACK_OF_HEIGHT 0.3
#define SLACK_OF_RANGE 1.5

enum {
    LEAST_BUDGET_SHARES = 1024, /* a smaller cloth is cheap whatever it does */
    PAIR_SOLVES = 3             /* in the last iteration: with one, a twisted rope locks */
};

static bool collides(const Cloth *cloth) {
    return collides_as_triangles(cloth);
}

static uint32_t pair_capacity(const tricot_world *world) {
    return 2 * world->settings.max_neighbours;
}

/* Counts the leaves, and lists them if there is a list. */
static uint32_t list_leaves(const tricot_world *world, BvhLeaf *leaves) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t t = 0; collides_as_triangles(cloth) && t < cloth->triangle_count; t++) {
            const uint32_t *at = corners_of(cloth, t);
            if (leaves && triangle_is_used(cloth, t)) {
                const Vector two = add(placed_rest(cloth, at[0]), placed_rest(cloth, at[1]));
                leaves[count] = (BvhLeaf){add(two, placed_rest(cloth, at[2])), i, t};
            }
            count += triangle_is_used(cloth, t);
        }
    }
    return count;
}

static void free_arrays(tricot_world *world) {
    TriangleContact *own = triangle_contact_of(world);
    Bvh arrays = own->bvh;
    tc_free_bvh(&world->host, &arrays);
    tc_free(&world->host, own->leaves);
    own->leaves = NULL;
    own->bvh.children = NULL;
    own->bvh.next = NULL;
}

static tricot_status build_bvh(tricot_world *world, TriangleContact *own) {
    free_arrays(world);
    own->leaf_count = list_leaves(world, NULL);
    if (own->leaf_count > UINT32_MAX / PAIR_CODES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "%u triangles collide as triangles, past the limit of %u", own->leaf_count,
                       UINT32_MAX / PAIR_CODES);
    }
    own->leaves = tc_allocate(&world->host, own->leaf_count, sizeof *own->leaves);
    TRY(allocated(own->leaves));
    return tc_build_bvh(&world->host, own->leaves, list_leaves(world, own->leaves), &own->bvh);
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    TriangleContact *own = triangle_contact_of(world);
    TRY(build_bvh(world, own));
    const size_t leaves = own->leaf_count;
    lengths[BUFFER_bvh_size] = BVH_FIELDS;
    lengths[BUFFER_bvh_children] = lengths[BUFFER_bvh_next] = own->bvh.nodes;
    lengths[BUFFER_bvh_boxes] = 4 * (size_t)own->bvh.nodes;
    lengths[BUFFER_leaf_triangle] = lengths[BUFFER_leaf_traits] = lengths[BUFFER_leaf_corners] =
        leaves;
    lengths[BUFFER_pair_count] = lengths[BUFFER_close_count] = lengths[BUFFER_overflowed] = leaves;
    lengths[BUFFER_partners] = (leaves + BLOCK_SLOTS - 1) * QUEUE_LENGTH * 2; /* whole blocks */
    lengths[BUFFER_pair_entries] = lengths[BUFFER_pair_scales] = leaves * pair_capacity(world);
    lengths[BUFFER_contacts] = leaves * pair_capacity(world) * CONTACT_FIELDS;
    lengths[BUFFER_path_rounding] = lengths[BUFFER_cut_edges] = leaves;
    lengths[BUFFER_leaf_work] = leaves;
    lengths[BUFFER_leaf_held] = lengths[BUFFER_times_held] = leaves;
    lengths[BUFFER_last_clamp] = lengths[BUFFER_tangles] = 1;
    return TRICOT_OK;
}

static void fill(const Cloth *cloth, Writer *out) {
    tc_put_rest_positions(out, cloth);
}

static LeafTraitsRecord traits_of(const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    double radius = 0;
    for (int corner = 0; corner < 3; corner++) {
        radius = fmax(radius, contact_thickness(cloth, at[corner]) / 2);
    }
    const double longest = tc_longest_edge(cloth, triangle);
    const double area = triangle_area(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
    const double height = fmax(longest > 0 ? 2 * area / longest : 0, cloth->spacing / 8);
    const double activation = fmax(cloth->options.activation_distance,
                                   cloth->options.activation_fraction * cloth->spacing) /
                              2;
    return (LeafTraitsRecord){
        .radius = radius,
        .activation = activation,
        .slack = fmin(SLACK_OF_HEIGHT * height, SLACK_OF_RANGE * (radius + activation)),
        .cloth = seat_of(cloth)};
}

static void fill_world(tricot_world *world, Writer *out) {
    const TriangleContact *own = triangle_contact_of(world);
    for (const BvhLeaf *leaf = own->leaves; leaf < own->leaves + own->leaf_count; leaf++) {
        const Cloth *cloth = world->cloths[leaf->group];
        const LeafTraitsRecord traits = traits_of(cloth, leaf->triangle);
        tc_put(out, BUFFER_leaf_triangle, first_triangle(cloth) + leaf->triangle);
        tc_put_record(out, BUFFER_leaf_traits, traits.values);
    }
    for (uint32_t node = 0; node < own->bvh.nodes; node++) {
        for (int i = 0; i < BVH_BRANCHES; i++) {
            tc_put(out, BUFFER_bvh_children, own->bvh.children[node][i]);
        }
        tc_put(out, BUFFER_bvh_next, own->bvh.next[node]);
    }
    const double size[BVH_FIELDS] = {[BVH_LEAVES] = own->leaf_count,
                                     [BVH_ROOT] = own->bvh.nodes - 1,
                                     [BVH_CAPACITY] = pair_capacity(world)};
    tc_put_all(out, BUFFER_bvh_size, size, BVH_FIELDS);
    free_arrays(world);
}

static void emit_leaves(Plan *plan, PassId pass, uint32_t flags, uint32_t argument) {
    tc_emit(plan, (Stage){.pass = pass,
                          .flags = flags,
                          .argument = argument,
                          .count = triangle_contact_of(plan->world)->leaf_count});
}

static void emit_refit(Plan *plan, PassId leaf_pass) {
    const uint32_t *start = triangle_contact_of(plan->world)->bvh.height_start;
    emit_leaves(plan, leaf_pass, 0, 0);
    for (uint32_t height = 1; height < MAX_BVH_HEIGHT && start[height] < start[height + 1];
         height++) {
        tc_emit(plan, (Stage){.pass = PASS_bvh_refit,
                              .first = start[height],
                              .count = start[height + 1] - start[height]});
    }
}

static void emit_untangling(Plan *plan) {
    emit_pass(plan, PASS_clear_sides);
    emit_leaves(plan, PASS_find_crossings, sewn_flag(plan->world), 0);
    emit_leaves(plan, PASS_join_sides, 0, 0);
    emit_pass(plan, PASS_size_sides);
    emit_leaves(plan, PASS_orient_crossings, 0, 0);
}

static void emit_broad_phase(Plan *plan) {
    emit_pass(plan, PASS_predict_paths);
    emit_refit(plan, PASS_path_bounds);
    emit_untangling(plan);
    emit_leaves(plan, PASS_broad_phase, sewn_flag(plan->world), 0);
    emit_leaves(plan, PASS_mark_pairs, 0, 0);
    emit_leaves(plan, PASS_clear_work, 0, 0);
}

static void emit_holding(Plan *plan) {
    if (plan->substep > 0) {
        emit_leaves(plan, PASS_sum_work, 0, 0);
        emit_leaves(plan, PASS_hold_crowded, 0, 0);
        emit_pass(plan, PASS_keep_velocities);
    }
}

static void emit_ending(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_keep_velocities, .flags = LAUNCH_LAST});
    emit_leaves(plan, PASS_count_trouble, 0, 0);
}

/* The spring outside the thickness acts in a substep's first solve alone; LAUNCH_RECALL marks a
 * later iteration. */
static void emit_contact(Plan *plan) {
    const uint32_t left = plan->world->settings.iterations - plan->iteration;
    const bool again = left < contact_passes(&plan->world->settings);
    if (plan->substep > 0) {
        emit_pass(plan, PASS_ease_jams);
    }
    emit_leaves(plan, PASS_close_pairs, 0, 0);
    for (uint32_t solve = 0; solve < (left == 1 ? PAIR_SOLVES : 1); solve++) {
        emit_leaves(plan, solve == 0 ? PASS_find_contacts : PASS_pair_loads,
                    again ? LAUNCH_RECALL : 0, 0);
        emit_pass(plan, PASS_particle_loads);
        emit_leaves(plan, PASS_pair_pushes, 0, 0);
        emit_pass(plan, PASS_particle_pushes);
    }
}

static void emit_ccd(Plan *plan) {
    emit_pass(plan, PASS_ccd_positions);
    emit_refit(plan, PASS_ccd_bounds);
    emit_leaves(plan, PASS_ccd_listed, 0, 0);
    for (uint32_t round = 0; round < CCD_ROUNDS; round++) {
        const uint32_t stamp = CCD_ROUNDS * (plan->substep + 1) + round;
        const uint32_t flags =
            (round == 0 ? LAUNCH_FIRST : 0) | (round + 1 == CCD_ROUNDS ? LAUNCH_LAST : 0);
        emit_leaves(plan, PASS_ccd_nearby, flags | sewn_flag(plan->world), stamp);
        tc_emit(plan, (Stage){.pass = PASS_clamp_motion, .flags = flags, .argument = stamp});
    }
}

static uint32_t index_of(tricot_world *world, tricot_cloth id) {
    Cloth *cloth = NULL;
    return tc_find_cloth(world, id, &cloth) == TRICOT_OK ? cloth->index : NO_INDEX;
}

/* Warns if triangles cross that contact should keep apart. */
static tricot_status check_start(tricot_world *world) {
    tricot_intersection_check check = {0};
    const bool wanted = world->check_crossings && world->host.log;
    const tricot_status status = wanted ? tc_count_intersections(world, true, &check) : TRICOT_OK;
    world->check_crossings = status != TRICOT_OK;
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

static void stream_world(tricot_world *world, const Stream *stream) {
    stream->record[SETTING_BUDGET] = fmin(world->settings.contact_budget, 1e9);
    stream->record[SETTING_STICKING] =
        world->settings.sticking_speed * substep_length(&world->settings);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const double h = substep_length(&cloth->world->settings);
    stream->record[CLOTH_CONTACT_STIFFNESS] = fmin(cloth->material.contact_stiffness, ENDLESS);
    stream->record[CLOTH_LIGHTNESS] = h * h / cloth->material.density;
    stream->record[CLOTH_CONTACT_THICKNESS] = contact_thickness(cloth, 0);
    stream->record[CLOTH_LAYER_ORDER] = (double)cloth->options.layer;
    stream->record[CLOTH_BUDGET_SHARES] = fmax(cloth->triangle_count, LEAST_BUDGET_SHARES);
}

const Feature tc_triangle_contact_feature = {
    .id = FEATURE_triangle_contact,
    .world_bytes = sizeof(TriangleContact),
    .inputs = INPUT_THICKNESSES,
    .world_inputs = INPUT_USERS | INPUT_SETTINGS,
    .uses = collides,
    .start = tc_suspect_tangles,
    .build_world = build_world,
    .fill = fill,
    .fill_world = fill_world,
    .emit = {[PHASE_BEGIN] = emit_broad_phase,
             [PHASE_CLOTH_CONTACT] = emit_contact,
             [PHASE_DRIVE] = emit_holding,
             [PHASE_CCD] = emit_ccd,
             [PHASE_END] = emit_ending},
    .prepared = check_start,
    .stream_world = stream_world,
    .stream = stream_cloth,
    .sections = {{"tangles", .buffer = STATE_tangled, .when = collides},
                 {"lags", .buffer = STATE_lag, .when = collides}},
    .close = free_arrays,
};
