/* Builds, places and fills what the edits since the last step have made stale, and nothing else.
 *
 * A mark is cleared only when its work is done. So a failure leaves every state either on the
 * device or staged, and a later attempt finishes the job. */
#include "core/runtime/prepare.h"

#include "core/constraints/solve.h"
#include "core/runtime/layout.h"
#include "core/runtime/tiers.h"
#include "core/runtime/twins.h"

static bool is_universal(const Feature *feature) {
    return !feature->uses && !feature->constraints;
}

static FeatureSet wanted_features(const tricot_world *world, const Cloth *cloth) {
    FeatureSet wanted = 0;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        bool used = feature->uses ? feature->uses(cloth) : is_universal(feature);
        for (uint32_t type = 0; type < feature->constraint_count; type++) {
            used |= cloth->sets[feature->constraints[type].id].solved;
        }
        wanted |= used ? FEATURE_BIT(feature->id) : 0;
    }
    return wanted;
}

static tricot_status choose_features(tricot_world *world, Cloth *cloth) {
    const FeatureSet wanted = wanted_features(world, cloth);
    const FeatureSet either = wanted | cloth->features;
    cloth->stale |= wanted ^ cloth->features;
    /* Tears switch constraints off in the model buffers themselves, and are applied again only to
     * whole triangles. So a cloth that can tear is filled all at once. */
    if (cloth->stale && either & FEATURE_BIT(FEATURE_tearing)) {
        cloth->stale |= either;
    }
    if (cloth->stale) {
        tc_touch_users(cloth->group, cloth->stale & either);
    }
    TRY(tc_clear_features(world, cloth, cloth->features & ~wanted));
    tc_set_features(world, cloth, wanted);
    return TRICOT_OK;
}

static tricot_status build_cloth(tricot_world *world, Cloth *cloth) {
    TRY(choose_features(world, cloth));
    /* Tears are state, and yet decide which tables a cloth has. */
    if (cloth->twin && uses(cloth, FEATURE_tearing) != uses(cloth->twin, FEATURE_tearing)) {
        cloth->twin = NULL;
    }
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->build && cloth->stale & FEATURE_BIT(feature->id)) {
            TRY(feature->build(cloth));
        }
    }
    return tc_place_cloth(world, cloth);
}

static tricot_status fill_feature(tricot_world *world, Cloth *cloth, const Feature *feature) {
    Writer out;
    tc_open_writer(&out, &world->storage, cloth->ranges);
    if (feature->constraints) {
        tc_fill_constraints(world, feature, cloth, &out);
    }
    if (feature->fill) {
        feature->fill(cloth, &out);
    }
    TRY(tc_close_writer(&out));
    const bool copied = (tc_copyable_features & FEATURE_BIT(feature->id)) != 0;
    return copied ? tc_note_fill(cloth, feature->id, &out) : TRICOT_OK;
}

static tricot_status fill_cloth(tricot_world *world, Cloth *cloth) {
    const FeatureSet features = cloth->stale & cloth->features & ~tc_copied_features(cloth);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        if (features & FEATURE_BIT(world->features[i]->id)) {
            TRY(fill_feature(world, cloth, world->features[i]));
        }
    }
    return TRICOT_OK;
}

static void seat(tricot_world *world, Cloth *cloth) {
    cloth->tier = cloth->group->paused ? NO_INDEX : cloth->group->tier;
    tc_seat(&world->plan, seat_of(cloth), cloth);
    world->storage.program.grids[seat_of(cloth)] = tc_grid_hint(world, cloth);
    cloth->streams = true;
}

static tricot_status finish_cloth(tricot_world *world, Cloth *cloth) {
    TRY(is_on_host(cloth) ? tc_upload_state(world, cloth) : TRICOT_OK);
    if (cloth->stale) {
        seat(world, cloth);
        cloth->stale = 0;
        cloth->gauged = true;
    }
    cloth->edited = false;
    cloth->twin = NULL;
    return TRICOT_OK;
}

static FeatureSet features_in_use(const tricot_world *world, const uint32_t users[FEATURE_COUNT]) {
    FeatureSet used = 0;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        used |= users[feature->id] > 0 || is_universal(feature) ? FEATURE_BIT(feature->id) : 0;
    }
    return used;
}

static tricot_status build_group(tricot_world *world, Group *group) {
    const FeatureSet used = features_in_use(world, group->users);
    group->stale |= used ^ group->features;
    group->features = used;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->build_group && group->stale & FEATURE_BIT(feature->id)) {
            TRY(feature->build_group(group));
        }
    }
    return tc_place_group(group);
}

/* A cloth's entries in the covers, and its record, may follow from what its group has. */
static tricot_status fill_group(tricot_world *world, Group *group) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->fill_group && group->stale & group->features & FEATURE_BIT(feature->id)) {
            Writer out;
            tc_open_writer(&out, &world->storage, group->ranges);
            feature->fill_group(group, &out);
            TRY(tc_close_writer(&out));
        }
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        if (group->stale || group->cloths[i]->tier != (group->paused ? NO_INDEX : group->tier)) {
            seat(world, group->cloths[i]);
        }
    }
    group->stale = 0;
    group->edited = false;
    return TRICOT_OK;
}

static tricot_status build_world(tricot_world *world) {
    const FeatureSet active = features_in_use(world, world->users);
    TRY(tc_sort_into_tiers(world));
    world->stale = (world->stale | ~world->active) & active;
    world->active = active;
    TRY(tc_reserve_seats(&world->plan, world->pools[POOL_cloths].capacity));
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->build_world && world->stale & FEATURE_BIT(feature->id)) {
            TRY(feature->build_world(world, world->lengths));
        }
    }
    return tc_resize_buffers(world);
}

/* If the buffers cannot grow, the pools keep their capacities. So the world works again once the
 * cloth that did not fit is removed. */
static tricot_status grow_world(tricot_world *world) {
    Pool before[POOL_COUNT];
    for (PoolId id = 0; id < POOL_COUNT; id++) {
        before[id] = world->pools[id];
        tc_fit_capacity(&world->pools[id]);
    }
    const tricot_status status = build_world(world);
    for (PoolId id = 0; status != TRICOT_OK && id < POOL_COUNT; id++) {
        world->pools[id] = before[id];
    }
    return status;
}

static tricot_status fill_world(tricot_world *world) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->fill_world && world->stale & FEATURE_BIT(feature->id)) {
            Writer out;
            tc_open_writer(&out, &world->storage, NULL);
            feature->fill_world(world, &out);
            TRY(tc_close_writer(&out));
        }
    }
    return tc_upload_mirrors(&world->storage);
}

static tricot_status make_plan(tricot_world *world) {
    tc_emit_tiers(world);
    TRY(world->plan.status);
    TRY(tc_bind(&world->storage));
    world->stale = 0;
    world->plan_stale = false;
    return TRICOT_OK;
}

static tricot_status for_each_edited(tricot_world *world,
                                     tricot_status (*work)(tricot_world *world, Cloth *cloth)) {
    for (uint32_t i = 0; world->cloths_edited && i < world->cloth_count; i++) {
        TRY(world->cloths[i]->edited ? work(world, world->cloths[i]) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status for_each_edited_group(tricot_world *world,
                                           tricot_status (*work)(tricot_world *world,
                                                                 Group *group)) {
    for (uint32_t i = 0; world->plan_stale && i < world->group_count; i++) {
        TRY(world->groups[i]->edited ? work(world, world->groups[i]) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status apply_edits(tricot_world *world) {
    TRY(tc_compact_if_sparse(world));
    tc_match_twins(world); /* again, since adapting and compacting may edit any cloth */
    TRY(for_each_edited(world, build_cloth));
    TRY(for_each_edited_group(world, build_group));
    TRY(world->plan_stale ? grow_world(world) : TRICOT_OK);
    TRY(for_each_edited(world, fill_cloth));
    TRY(world->cloths_edited ? tc_copy_fills(world) : TRICOT_OK);
    TRY(for_each_edited(world, finish_cloth));
    world->cloths_edited = false;
    TRY(for_each_edited_group(world, fill_group));
    TRY(fill_world(world));
    TRY(world->plan_stale ? make_plan(world) : TRICOT_OK);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->prepared && is_active(world, feature->id)) {
            TRY(feature->prepared(world));
        }
    }
    world->pending = false;
    return TRICOT_OK;
}

static tricot_status prepare(tricot_world *world, bool steps) {
    tc_match_twins(world);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        TRY(feature->adapt ? feature->adapt(world, steps && !world->step_open) : TRICOT_OK);
    }
    return world->pending ? apply_edits(world) : TRICOT_OK;
}

static bool chooses_substeps(const tricot_world *world) {
    bool chooses = false;
    for (uint32_t i = 0; i < world->group_count; i++) {
        chooses |= world->groups[i]->automatic_substeps && world->groups[i]->loads_changed;
    }
    return chooses;
}

/* A read may be what prepares, and so decide the substeps and where a cloth is placed. A capture
 * therefore has every prepare that has work to do. */
tricot_status tc_prepare_as(tricot_world *world, bool before_step) {
    TRY(tc_enter(world));
    if (!world->capture || !(world->pending || (before_step && chooses_substeps(world)))) {
        return prepare(world, before_step);
    }
    tc_capture_prepare(world->capture, before_step);
    const tricot_status status = prepare(world, before_step);
    if (status != TRICOT_OK) {
        tc_capture_failure(world->capture, false);
    }
    return status;
}

tricot_status tc_prepare(tricot_world *world) {
    return tc_prepare_as(world, world && world->clock.steps == 0);
}

tricot_status tc_prepare_step(tricot_world *world) {
    return tc_prepare_as(world, true);
}

tricot_status tc_ready(tricot_world *world) {
    TRY(tc_enter_edit(world));
    return tc_prepare_step(world);
}

tricot_status tc_ready_to_solve(tricot_world *world) {
    TRY(tc_ready(world));
    return own_group(world)->settings.method == TRICOT_METHOD_REALTIME
               ? TRICOT_OK
               : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                         "solver.method is \"implicit\", and this needs \"realtime\": only `tricot "
                         "run` and tricot_implicit_step take the reference's steps");
}

tricot_status tc_read_state(tricot_world *world, const Cloth *cloth, ClothState *state) {
    *state = (ClothState){0};
    TRY(tc_prepare(world));
    return tc_download_state(world, cloth, state);
}

tricot_status tc_measure_cloths(tricot_world *world, Measure measure, void *result) {
    TRY(tc_enter(world));
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        ClothState state;
        TRY(tc_read_state(world, world->cloths[i], &state));
        measure(world->cloths[i], &state, result);
        tc_free_state(&world->host, &state);
    }
    return TRICOT_OK;
}
