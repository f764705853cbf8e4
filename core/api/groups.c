/* Adding, copying, pausing, describing and removing groups. */
#include "core/runtime/groups.h"

#include "core/api/saving.h"
#include "core/base/arguments.h"
#include "core/features/colliders/roster.h"
#include "core/features/seams/seams.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/runtime/cloths.h"
#include "core/world/state.h"

tricot_status tc_world_add_group(tricot_world *world, tricot_group *group) {
    Group *made = NULL;
    TRY(tc_enter_edit(world));
    TRY(tc_append_group(world, own_group(world), &made));
    if (group) {
        *group = made->id;
    }
    return TRICOT_OK;
}

static void discard(tricot_world *world, Group *group) {
    while (group->cloth_count > 0) {
        Cloth *cloth = group->cloths[group->cloth_count - 1];
        tc_unpick(world, cloth);
        tc_replace_cloth(world, cloth, NULL);
    }
    tc_remove_group(group);
}

static tricot_status copy_contents(const tricot_world *world, const Group *from, Group *to) {
    to->paused = from->paused;
    to->resumed = from->resumed;
    to->frame_jumps = from->frame_jumps;
    for (uint32_t i = 0; i < from->cloth_count; i++) {
        TRY(tc_copy_cloth(from->cloths[i], to));
    }
    to->check_crossings = from->check_crossings;
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        TRY(feature->copy_group ? feature->copy_group(from, to) : TRICOT_OK);
    }
    return TRICOT_OK;
}

/* A copy that fails uses up no handle, since a capture does not record it. */
tricot_status tc_group_copy(tricot_world *world, tricot_group group, tricot_group *copy) {
    Group *from = NULL;
    Group *to = NULL;
    TRY(tc_edit_group(world, group, &from));
    const Handles before = world->last;
    TRY(tc_append_group(world, from, &to));
    const tricot_status status = copy_contents(world, from, to);
    if (status != TRICOT_OK) {
        discard(world, to);
        world->last = before;
    } else if (copy) {
        *copy = to->id;
    }
    return status;
}

tricot_status tc_group_remove(tricot_world *world, tricot_group group) {
    Group *own = NULL;
    TRY(tc_edit_group(world, group, &own));
    if (own == own_group(world)) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "group %u is the world's own, and cannot be removed", group);
    }
    tc_hash_before_removal(world);
    discard(world, own);
    return TRICOT_OK;
}

tricot_status tc_group_pause(tricot_world *world, tricot_group group) {
    Group *own = NULL;
    TRY(tc_edit_group(world, group, &own));
    if (!own->paused) {
        own->paused = true;
        tc_refill_group(own, 0);
    }
    return TRICOT_OK;
}

tricot_status tc_group_resume(tricot_world *world, tricot_group group) {
    Group *own = NULL;
    TRY(tc_edit_group(world, group, &own));
    if (!own->paused) {
        return TRICOT_OK;
    }
    for (uint32_t i = 0; i < own->cloth_count; i++) {
        TRY(tc_skin_moves(skin_of(own->cloths[i])) ? tc_stage(world, own->cloths[i]) : TRICOT_OK);
    }
    for (uint32_t i = 0; i < own->cloth_count; i++) {
        if (tc_skin_moves(skin_of(own->cloths[i]))) {
            tc_land_bones(own->cloths[i]);
        }
    }
    for (uint32_t i = 0; i < colliders_of(own)->count; i++) {
        tc_land_collider(&colliders_of(own)->items[i]);
    }
    own->paused = false;
    own->resumed = true;
    tc_refill_group(own, 0);
    return TRICOT_OK;
}

uint32_t tricot_world_group_count(const tricot_world *world) {
    return world ? world->group_count : 0;
}

tricot_group tricot_world_group_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_group_count(world) ? world->groups[index]->id : 0;
}

tricot_cloth tricot_group_cloth_at(const tricot_world *world, tricot_group group, uint32_t index) {
    const Group *own = world ? tc_group_with(world, group) : NULL;
    return own && index < own->cloth_count ? own->cloths[index]->id : 0;
}

tricot_collider tricot_group_collider_at(const tricot_world *world, tricot_group group,
                                         uint32_t index) {
    const Group *own = world ? tc_group_with(world, group) : NULL;
    return own && index < colliders_of(own)->count ? colliders_of(own)->items[index].id : 0;
}

tricot_status tricot_group_get_info(tricot_world *world, tricot_group group,
                                    tricot_group_info *info, size_t size) {
    Group *own = NULL;
    TRY(tc_find_group(world, group, &own));
    const tricot_group_info facts = {.cloths = own->cloth_count,
                                     .colliders = colliders_of(own)->count,
                                     .substeps = own->settings.substeps,
                                     .paused = own->paused};
    return tc_give(&world->host, info, size, &facts, sizeof facts);
}
