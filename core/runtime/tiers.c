/* Finds the groups that can share a step, and emits that step for each tier.
 *
 * Tiers are numbered by their first groups, paused or not, so that a pause moves no other group. */
#include "core/runtime/tiers.h"

#include "core/world/settings.h"

static tricot_status join_tier(tricot_world *world, Group *group) {
    uint32_t tier = 0;
    while (tier < world->tier_count &&
           !tc_same_tier(&world->tiers[tier].first->settings, &group->settings)) {
        tier++;
    }
    if (tier == MOST_TIERS) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the groups have over %u different settings", MOST_TIERS);
    }
    if (tier == world->tier_count) {
        Tier *room =
            tc_make_room(&world->host, world->tiers, tier, &world->tier_capacity, sizeof *room);
        TRY(allocated(room));
        world->tiers = room;
        room[world->tier_count++] = (Tier){.first = group};
    }
    world->tiers[tier].features |= group->paused || group->cloth_count == 0 ? 0 : group->features;
    group->edited |= group->tier != tier;
    group->tier = tier;
    return TRICOT_OK;
}

tricot_status tc_sort_into_tiers(tricot_world *world) {
    world->tier_count = 0;
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(join_tier(world, world->groups[i]));
    }
    world->lengths[BUFFER_settings] = (size_t)world->tier_count * SETTING_FIELDS;
    return TRICOT_OK;
}

static void emit_for_each(tricot_world *world, void (*emit)(tricot_world *world)) {
    Plan *plan = &world->plan;
    plan->earlier = 0;
    for (plan->tier = 0; plan->tier < world->tier_count; plan->tier++) {
        plan->settings = &world->tiers[plan->tier].first->settings;
        plan->features = world->tiers[plan->tier].features;
        plan->substep = plan->iteration = plan->iteration_flags = 0;
        if (plan->features) {
            emit(world);
        }
        plan->earlier |= plan->features;
    }
}

static bool all_can_sleep(const tricot_world *world) {
    bool all = is_active(world, FEATURE_sleep);
    for (const Tier *tier = world->tiers; tier < world->tiers + world->tier_count; tier++) {
        all &= !tier->features || tier->features & FEATURE_BIT(FEATURE_sleep);
    }
    return all;
}

/* All tiers wake before any steps, so that one word can tell every stage whether to run. */
void tc_emit_tiers(tricot_world *world) {
    Plan *plan = &world->plan;
    tc_begin_plan(plan, all_can_sleep(world));
    emit_for_each(world, world->solver->emit_waking);
    emit_for_each(world, world->solver->emit_step);
    plan->tier = EVERY_TIER;
    plan->settings = &own_group(world)->settings;
    plan->features = world->cloth_count > 0 ? world->active : 0;
    world->solver->emit_vertices(world);
}
