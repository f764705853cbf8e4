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

void tc_touch_all(tricot_world *world, unsigned inputs) {
    const FeatureSet features = dependents(world, inputs);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_refill(world, world->cloths[i], features);
    }
    tc_touch_world(world, inputs);
}

FeatureSet tc_world_dependents(const tricot_world *world, unsigned inputs) {
    FeatureSet features = 0;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        features |= feature->world_inputs & inputs ? FEATURE_BIT(feature->id) : 0;
    }
    return features;
}

void tc_refill_world(tricot_world *world, FeatureSet features) {
    world->stale |= features;
    world->plan_stale = world->pending = true;
}

void tc_touch_world(tricot_world *world, unsigned inputs) {
    tc_refill_world(world, tc_world_dependents(world, inputs));
}

void tc_wake_around(tricot_world *world, Cloth *cloth) {
    wake(cloth);
    if (collides_as_triangles(cloth)) {
        world->check_crossings = world->pending = true;
    }
    const uint32_t mode = cloth->options.self_collision;
    for (uint32_t i = 0; mode != TRICOT_SELF_COLLISION_NONE && i < world->cloth_count; i++) {
        if (world->cloths[i]->options.self_collision == mode) {
            wake(world->cloths[i]);
        }
    }
}

void tc_emit_phase(tricot_world *world, Phase phase) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->emit[phase] && is_active(world, feature->id)) {
            world->plan.feature = feature->id;
            feature->emit[phase](&world->plan);
        }
    }
}
