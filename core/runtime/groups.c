/* Makes and frees groups, and keeps the world's list of them. */
#include "core/runtime/groups.h"

#include "core/runtime/layout.h"
#include "core/runtime/parts.h"

static void take_settings(Group *group, const Group *model) {
    tricot_settings_default(&group->settings, sizeof group->settings);
    group->settings = model ? model->settings : group->settings;
    group->automatic_substeps = model && model->automatic_substeps;
    group->follows = !model || model->follows;
    group->loads_changed = true;
}

tricot_status tc_append_group(tricot_world *world, const Group *model, Group **group) {
    Group **room = tc_make_room(&world->host, world->groups, world->group_count,
                                &world->group_capacity, sizeof(Group *));
    TRY(allocated(room));
    world->groups = room;
    Group *made = tc_allocate_with_parts(world, OWNER_GROUP);
    TRY(allocated(made));
    made->world = world;
    made->id = ++world->last.group;
    made->sizes[POOL_groups] = 1;
    take_settings(made, model);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        if (world->features[i]->open_group) {
            world->features[i]->open_group(made);
        }
    }
    tc_refill_group(made, 0);
    *group = room[world->group_count++] = made;
    return TRICOT_OK;
}

void tc_remove_group(Group *group) {
    tricot_world *world = group->world;
    uint32_t index = world->group_count - 1;
    while (world->groups[index] != group) {
        index--;
    }
    memmove(world->groups + index, world->groups + index + 1,
            (--world->group_count - index) * sizeof(Group *));
    tc_unplace_group(group);
    tc_free_group(group);
}

void tc_free_group(Group *group) {
    tricot_world *world = group->world;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        if (world->features[i]->close_group) {
            world->features[i]->close_group(group);
        }
    }
    tc_free(&world->host, group->cloths);
    tc_free(&world->host, group);
}
