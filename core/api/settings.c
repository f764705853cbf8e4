/* The settings of a world and of its groups. */
#include "core/world/settings.h"

#include "core/generated/edits.h"
#include "core/generated/options.h"

static tricot_settings as_given(const Group *group) {
    tricot_settings settings = group->settings;
    settings.substeps = group->automatic_substeps ? TRICOT_AUTO_SUBSTEPS : settings.substeps;
    return settings;
}

/* Automatic substeps stay as they are until a prepare chooses again. */
static tricot_settings in_use(const Group *group, tricot_settings given) {
    given.substeps =
        given.substeps == TRICOT_AUTO_SUBSTEPS ? group->settings.substeps : given.substeps;
    return given;
}

static tricot_status stage_for(Group *group, tricot_settings given) {
    const tricot_settings next = in_use(group, given);
    return tc_stage_for_settings(group, &next);
}

static void adopt(Group *group, tricot_settings given) {
    const tricot_settings next = in_use(group, given);
    const bool reprogrammed = !tc_same_program(&next, &group->settings);
    tc_adopt_settings(group, &next);
    for (uint32_t i = 0; reprogrammed && i < group->cloth_count; i++) {
        group->cloths[i]->gauged = false;
    }
    group->automatic_substeps = given.substeps == TRICOT_AUTO_SUBSTEPS;
    group->loads_changed = true;
}

/* What a group's settings become when the world's are `next`. */
static tricot_settings under(const Group *group, const tricot_settings *next) {
    tricot_settings own = group->follows ? *next : as_given(group);
    own.steps_per_second = next->steps_per_second;
    own.max_steps_per_update = next->max_steps_per_update;
    own.max_neighbours = next->max_neighbours;
    own.method = next->method;
    own.residual_tolerance = next->residual_tolerance;
    return own;
}

tricot_status tc_world_set_settings(tricot_world *world, const tricot_settings *settings) {
    TRY(tc_enter_edit(world));
    tricot_settings next;
    REQUIRE(tc_take_settings(&world->host, settings, &next));
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(stage_for(world->groups[i], under(world->groups[i], &next)));
    }
    for (uint32_t i = 0; i < world->group_count; i++) {
        adopt(world->groups[i], under(world->groups[i], &next));
    }
    return TRICOT_OK;
}

static bool is_the_worlds(Host *host, const char *name, double given, double wanted) {
    if (given != wanted) {
        tc_explain(host, "%s is %g, but a group's must be the world's, %g", name, given, wanted);
    }
    return given == wanted;
}

tricot_status tc_group_set_settings(tricot_world *world, tricot_group group,
                                    const tricot_settings *settings) {
    Group *own = NULL;
    TRY(tc_edit_group(world, group, &own));
    if (own == own_group(world)) {
        return tc_world_set_settings(world, settings);
    }
    Host *host = &world->host;
    const tricot_settings shared = as_given(own_group(world));
    tricot_settings next = shared;
    REQUIRE(
        (!settings || tc_take_settings(host, settings, &next)) &&
        is_the_worlds(host, "steps_per_second", next.steps_per_second, shared.steps_per_second) &&
        is_the_worlds(host, "max_steps_per_update", next.max_steps_per_update,
                      shared.max_steps_per_update) &&
        is_the_worlds(host, "max_neighbours", next.max_neighbours, shared.max_neighbours) &&
        is_the_worlds(host, "method (0 for realtime, 1 for implicit)", (double)next.method,
                      (double)shared.method) &&
        is_the_worlds(host, "residual_tolerance", next.residual_tolerance,
                      shared.residual_tolerance));
    TRY(stage_for(own, next));
    adopt(own, next);
    own->follows = !settings;
    return TRICOT_OK;
}

/* A program whose header has no TRICOT_AUTO_SUBSTEPS, and so no `tolerance`, gets the number. */
static tricot_status give(const Group *group, tricot_settings *settings, size_t size) {
    const tricot_settings own =
        size > offsetof(tricot_settings, tolerance) ? as_given(group) : group->settings;
    return tc_give(&group->world->host, settings, size, &own, sizeof own);
}

tricot_status tricot_world_get_settings(tricot_world *world, tricot_settings *settings,
                                        size_t size) {
    REQUIRE(world);
    return give(own_group(world), settings, size);
}

tricot_status tricot_group_get_settings(tricot_world *world, tricot_group group,
                                        tricot_settings *settings, size_t size) {
    Group *own = NULL;
    TRY(tc_find_group(world, group, &own));
    return give(own, settings, size);
}
