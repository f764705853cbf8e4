/* Streams the constants of a step: the world's always, and a cloth's only if they may have
 * changed. */
#include "core/runtime/step.h"

static tricot_status stream_group(const tricot_world *world, Group *group, double portion) {
    Writer out;
    tc_open_writer(&out, &group->world->storage, group->ranges);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->stream_group && group_uses(group, feature->id)) {
            feature->stream_group(group, &(Stream){&out, NULL, portion});
        }
    }
    return tc_close_writer(&out);
}

static void put_tier(const tricot_world *world, const Tier *tier, const Stream *stream) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->stream_tier && is_active(world, feature->id)) {
            feature->stream_tier(world, &tier->first->settings, stream->record);
        }
    }
    tc_put_all(stream->out, BUFFER_settings, stream->record, SETTING_FIELDS);
}

static tricot_status stream_world(tricot_world *world, double portion) {
    double record[SETTING_FIELDS] = {0};
    Writer out;
    const Stream stream = {&out, record, portion};
    tc_open_writer(&out, &world->storage, NULL);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->stream_world && is_active(world, feature->id)) {
            feature->stream_world(world, &stream);
        }
    }
    for (uint32_t tier = 0; tier < world->tier_count; tier++) {
        put_tier(world, &world->tiers[tier], &stream);
    }
    return tc_close_writer(&out);
}

static tricot_status stream_cloth(tricot_world *world, const Cloth *cloth, double portion) {
    double record[CLOTH_FIELDS] = {0};
    Writer out;
    tc_open_writer(&out, &world->storage, cloth->ranges);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->stream && uses(cloth, feature->id)) {
            feature->stream(cloth, &(Stream){&out, record, portion});
        }
    }
    tc_put_all(&out, BUFFER_cloths, record, CLOTH_FIELDS);
    return tc_close_writer(&out);
}

/* A replay takes one step at a time, where the program may have taken several in a call. */
static double portion_of(const tricot_world *world, double steps_to_go) {
    const Playback *playback = &world->playback;
    return 1 / (playback->steps_left > 0 ? playback->steps_left + playback->lag : steps_to_go);
}

static tricot_status stream_members(tricot_world *world, Group *group, double portion) {
    TRY(group->paused ? TRICOT_OK : stream_group(world, group, portion));
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        Cloth *cloth = group->cloths[i];
        if (group->woken || world->all_woken) {
            wake(cloth);
        }
        TRY(cloth->streams ? stream_cloth(world, cloth, group->paused ? 0 : portion) : TRICOT_OK);
    }
    group->woken = false;
    return TRICOT_OK;
}

tricot_status tc_stream_step(tricot_world *world, double steps_to_go) {
    const double portion = portion_of(world, steps_to_go);
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(stream_members(world, world->groups[i], portion));
    }
    world->all_woken = false;
    TRY(stream_world(world, portion));
    return tc_upload_mirrors(&world->storage);
}

/* Whatever woke the cloth or moved in it has to be seen to stop, so it streams once more. */
static void advance_cloth(const tricot_world *world, Cloth *cloth, double portion) {
    bool moved = false;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        moved |= feature->advance && uses(cloth, feature->id) && feature->advance(cloth, portion);
    }
    cloth->streams = cloth->woken || moved;
    cloth->woken = moved && portion < 1;
}

static void advance_group(const tricot_world *world, Group *group, double portion) {
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        group->cloths[i]->streams &= !group->paused;
        if (group->cloths[i]->streams) {
            advance_cloth(world, group->cloths[i], portion);
        }
    }
    for (FeatureId i = 0; !group->paused && i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->advance_group) {
            feature->advance_group(group, portion);
        }
    }
    group->resumed = group->frame_jumps = false;
}

void tc_finish_step(tricot_world *world, double steps_to_go) {
    for (uint32_t i = 0; i < world->group_count; i++) {
        advance_group(world, world->groups[i], portion_of(world, steps_to_go));
    }
    world->clock.dropped = 0;
    world->clock.steps++;
    world->clock.time += 1 / steps_per_second(world);
    world->playback.steps++;
    world->playback.time += 1 / steps_per_second(world);
    world->playback.steps_left -= world->playback.steps_left > 0;
}
