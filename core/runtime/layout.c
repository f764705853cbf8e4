/* Hands out the ranges of the pools, and sizes the buffers by them. */
#include "core/runtime/layout.h"

#include "core/world/state.h"

static tricot_status zero_range(tricot_world *world, BufferId id, Extent range) {
    return tc_zero_elements(&world->storage, id, elements_for(id, range.first),
                            elements_for(id, range.count));
}

static tricot_status claim(tricot_world *world, PoolId id, uint32_t size, Extent *range) {
    Pool *pool = &world->pools[id];
    tricot_status status = tc_claim_range(&world->host, pool, size, range);
    for (BufferId buffer = 0;
         status == TRICOT_OK && range->first < pool->dirty && buffer < BUFFER_COUNT; buffer++) {
        status = tc_buffers[buffer].pool == id ? zero_range(world, buffer, *range) : TRICOT_OK;
    }
    if (status != TRICOT_OK) {
        tc_return_range(pool, range);
    }
    return status;
}

static tricot_status place(tricot_world *world, const uint32_t *sizes, Extent *ranges,
                           unsigned inputs) {
    for (PoolId id = 0; id < POOL_COUNT; id++) {
        if (ranges[id].count != sizes[id]) {
            /* The pools have no capacity yet while all cloths are placed at once. */
            world->rearranged |= world->pools[POOL_slots].capacity > 0;
            tc_touch_world(world, inputs);
            tc_return_range(&world->pools[id], &ranges[id]);
            TRY(sizes[id] > 0 ? claim(world, id, sizes[id], &ranges[id]) : TRICOT_OK);
        }
    }
    return TRICOT_OK;
}

static void unplace(tricot_world *world, Extent *ranges) {
    for (PoolId id = 0; id < POOL_COUNT; id++) {
        tc_return_range(&world->pools[id], &ranges[id]);
    }
    world->rearranged = true;
}

tricot_status tc_place_cloth(tricot_world *world, Cloth *cloth) {
    return place(world, cloth->sizes, cloth->ranges, 0);
}

tricot_status tc_place_group(Group *group) {
    return place(group->world, group->sizes, group->ranges, INPUT_LAYOUT);
}

void tc_set_features(tricot_world *world, Cloth *cloth, FeatureSet features) {
    for (FeatureId id = 0; id < FEATURE_COUNT; id++) {
        const uint32_t change = (uint32_t)(features >> id & 1) - uses(cloth, id);
        world->users[id] += change;
        cloth->group->users[id] += change;
    }
    cloth->features = features;
}

void tc_unplace_cloth(tricot_world *world, Cloth *cloth) {
    if (cloth->ranges[POOL_cloths].count > 0) {
        tc_seat(&world->plan, seat_of(cloth), NULL);
    }
    unplace(world, cloth->ranges);
    tc_touch_users(cloth->group, cloth->features | cloth->stale);
    tc_touch_group(cloth->group, INPUT_CLOTHS);
    tc_set_features(world, cloth, 0);
    cloth->gauged = false;
}

void tc_unplace_group(Group *group) {
    unplace(group->world, group->ranges);
    tc_refill_group(group, group->features);
    tc_touch_world(group->world, INPUT_LAYOUT);
}

tricot_status tc_clear_features(tricot_world *world, const Cloth *cloth, FeatureSet features) {
    for (BufferId id = 0; features && id < BUFFER_COUNT; id++) {
        const BufferEntry *entry = &tc_buffers[id];
        if (entry->pool != POOL_COUNT && entry->users & features &&
            !(entry->users & cloth->features & ~features)) {
            TRY(zero_range(world, id, cloth->ranges[entry->pool]));
        }
    }
    return TRICOT_OK;
}

static tricot_status clear_free_ranges(tricot_world *world, const Pool *pool, BufferId id) {
    for (uint32_t i = 0; i < pool->hole_count; i++) {
        TRY(zero_range(world, id, pool->holes[i]));
    }
    return pool->dirty > pool->top
               ? zero_range(world, id, (Extent){pool->top, pool->dirty - pool->top})
               : TRICOT_OK;
}

tricot_status tc_clear_leftovers(tricot_world *world) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        const PoolId pool = tc_buffers[id].pool;
        if (pool != POOL_COUNT && tc_buffers[id].role == TRICOT_BUFFER_STATE) {
            TRY(clear_free_ranges(world, &world->pools[pool], id));
        }
    }
    const size_t spare =
        world->pools[POOL_slots].dirty > 0 ? world->storage.program.elements[BUFFER_vertices] : 0;
    return tc_zero_elements(&world->storage, BUFFER_vertices, 2 * (size_t)world->particles, spare);
}

tricot_status tc_compact(tricot_world *world) {
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(tc_stage_all(world->groups[i]));
    }
    for (uint32_t i = 0; i < world->group_count; i++) {
        tc_unplace_group(world->groups[i]);
    }
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_refill(world, world->cloths[i], world->cloths[i]->features);
        tc_unplace_cloth(world, world->cloths[i]);
    }
    for (PoolId id = 0; id < POOL_COUNT; id++) {
        world->pools[id].capacity = world->pools[id].dirty = 0;
    }
    world->rearranged = false;
    tc_free_plan(&world->plan);
    return tc_resize_buffers(world);
}

tricot_status tc_compact_if_sparse(tricot_world *world) {
    return world->slots < world->pools[POOL_slots].capacity / 4 ? tc_compact(world) : TRICOT_OK;
}

static bool any_iterates(const tricot_world *world) {
    bool any = false;
    for (uint32_t i = 0; i < world->group_count; i++) {
        any |= world->groups[i]->settings.iterations > 1;
    }
    return any;
}

static size_t length_of(const tricot_world *world, BufferId id) {
    const BufferEntry *entry = &tc_buffers[id];
    if (!(entry->users & world->active) || (entry->optional && world->lengths[id] == 0) ||
        (entry->iterated && !any_iterates(world))) {
        return 0;
    }
    return entry->pool == POOL_COUNT ? world->lengths[id]
                                     : elements_for(id, world->pools[entry->pool].capacity);
}

tricot_status tc_resize_buffers(tricot_world *world) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        TRY(tc_resize_buffer(&world->storage, id, length_of(world, id)));
    }
    return TRICOT_OK;
}
