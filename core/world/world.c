/* What every call on a world begins with, and the bookkeeping that edits share. */
#include "core/world/world.h"

#include <stdlib.h>

tricot_status tc_enter(tricot_world *world) {
    REQUIRE(world);
    if (world->storage.lost) {
        world->host.error = world->storage.loss;
        return TRICOT_ERROR_DEVICE_LOST;
    }
    return TRICOT_OK;
}

tricot_status tc_enter_edit(tricot_world *world) {
    TRY(tc_enter(world));
    if (world->step_open) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "a step is open: call tricot_inspect_end_step first");
    }
    return TRICOT_OK;
}

tricot_status tc_enter_open_step(tricot_world *world) {
    TRY(tc_enter(world));
    if (!world->step_open) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "no step is open: call tricot_inspect_begin_step first");
    }
    return TRICOT_OK;
}

static int compare_to_cloth(const void *key, const void *entry) {
    const tricot_cloth wanted = *(const tricot_cloth *)key;
    const tricot_cloth id = (*(Cloth *const *)entry)->id;
    return (wanted > id) - (wanted < id);
}

tricot_status tc_find_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth) {
    TRY(tc_enter(world));
    Cloth **found = world->cloth_count == 0 ? NULL
                                            : bsearch(&id, world->cloths, world->cloth_count,
                                                      sizeof(Cloth *), compare_to_cloth);
    if (!found) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no cloth %u", id);
    }
    *cloth = *found;
    return TRICOT_OK;
}

tricot_status tc_edit_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth) {
    TRY(tc_enter_edit(world));
    return tc_find_cloth(world, id, cloth);
}

static int compare_to_group(const void *key, const void *entry) {
    const tricot_group wanted = *(const tricot_group *)key;
    const tricot_group id = (*(Group *const *)entry)->id;
    return (wanted > id) - (wanted < id);
}

Group *tc_group_with(const tricot_world *world, tricot_group id) {
    Group **found =
        bsearch(&id, world->groups, world->group_count, sizeof(Group *), compare_to_group);
    return found ? *found : NULL;
}

tricot_status tc_find_group(tricot_world *world, tricot_group id, Group **group) {
    TRY(tc_enter(world));
    *group = tc_group_with(world, id);
    return *group ? TRICOT_OK
                  : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no group %u", id);
}

tricot_status tc_edit_group(tricot_world *world, tricot_group id, Group **group) {
    TRY(tc_enter_edit(world));
    return tc_find_group(world, id, group);
}

tricot_status tc_chosen_group(tricot_world *world, uint64_t id, Group *present, Group **group) {
    *group = present ? present : own_group(world);
    TRY(id == 0 ? TRICOT_OK : tc_find_group(world, (tricot_group)id, group));
    if (present && *group != present) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "the options name group %u, but it cannot leave group %u: remove it, and "
                       "add it there",
                       (*group)->id, present->id);
    }
    return TRICOT_OK;
}

void tc_refill(tricot_world *world, Cloth *cloth, FeatureSet features) {
    cloth->stale |= features;
    cloth->edited = world->cloths_edited = world->pending = true;
}

static FeatureSet dependents(const tricot_world *world, unsigned inputs) {
    const unsigned of_constraints = INPUT_MATERIAL | INPUT_MASSES | INPUT_SETTINGS;
    FeatureSet features = 0;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        const unsigned own = feature->inputs | (feature->constraints ? of_constraints : 0);
        features |= own & inputs ? FEATURE_BIT(feature->id) : 0;
    }
    return features;
}

void tc_touch(tricot_world *world, Cloth *cloth, unsigned inputs) {
    tc_refill(world, cloth, dependents(world, inputs));
}

static FeatureSet shared_dependents(const tricot_world *world, unsigned inputs, bool of_group) {
    FeatureSet features = 0;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        const unsigned own = of_group ? feature->group_inputs : feature->world_inputs;
        features |= own & inputs ? FEATURE_BIT(feature->id) : 0;
    }
    return features;
}

void tc_refill_world(tricot_world *world, FeatureSet features) {
    world->stale |= features;
    world->plan_stale = world->pending = true;
}

void tc_touch_world(tricot_world *world, unsigned inputs) {
    tc_refill_world(world, shared_dependents(world, inputs, false));
}

void tc_refill_group(Group *group, FeatureSet features) {
    group->stale |= features;
    group->edited = true;
    tc_refill_world(group->world, 0);
}

void tc_touch_group(Group *group, unsigned inputs) {
    tc_refill_group(group, shared_dependents(group->world, inputs, true));
    tc_touch_world(group->world, inputs);
}

void tc_touch_all(Group *group, unsigned inputs) {
    const FeatureSet features = dependents(group->world, inputs);
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        tc_refill(group->world, group->cloths[i], features);
    }
    tc_touch_group(group, inputs);
}

void tc_choose_features_again(tricot_world *world) {
    for (uint32_t i = 0; i < world->group_count; i++) {
        tc_touch_all(world->groups[i], 0);
    }
}

void tc_touch_users(Group *group, FeatureSet features) {
    tc_refill_group(group, features & shared_dependents(group->world, INPUT_USERS, true));
    tc_refill_world(group->world, features & shared_dependents(group->world, INPUT_USERS, false));
}

void tc_wake_around(Cloth *cloth) {
    Group *group = cloth->group;
    wake(cloth);
    if (collides_as_triangles(cloth)) {
        group->check_crossings = group->world->pending = true;
    }
    const uint32_t mode = cloth->options.self_collision;
    for (uint32_t i = 0; mode != TRICOT_SELF_COLLISION_NONE && i < group->cloth_count; i++) {
        if (group->cloths[i]->options.self_collision == mode) {
            wake(group->cloths[i]);
        }
    }
}

void tc_emit_phase(tricot_world *world, Phase phase) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->emit[phase] && is_planned(&world->plan, feature->id)) {
            world->plan.feature = feature->id;
            feature->emit[phase](&world->plan);
        }
    }
}
