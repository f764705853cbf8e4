/* Makes and frees cloths, and keeps the world's list of them and its totals. */
#include "core/runtime/cloths.h"

#include "core/runtime/layout.h"
#include "core/world/state.h"

#include <string.h>

/* Every part starts on a multiple of this. */
enum {
    PART_ALIGNMENT = 16
};

static size_t aligned(size_t bytes) {
    return (bytes + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
}

Cloth *tc_new_cloth(tricot_world *world) {
    size_t offsets[FEATURE_COUNT];
    size_t bytes = aligned(sizeof(Cloth));
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        offsets[world->features[i]->id] = bytes;
        bytes += aligned(world->features[i]->cloth_bytes);
    }
    Cloth *cloth = tc_allocate(&world->host, 1, bytes);
    for (FeatureId id = 0; cloth && id < FEATURE_COUNT; id++) {
        cloth->world = world;
        cloth->parts[id] = (char *)cloth + offsets[id];
    }
    return cloth;
}

void tc_free_cloth(tricot_world *world, Cloth *cloth) {
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        if (world->features[i]->release) {
            world->features[i]->release(cloth);
        }
    }
    tc_unlist_cloth(LISTING_SHAPE, cloth);
    tc_unlist_cloth(LISTING_MODEL, cloth);
    tc_free(&world->host, cloth->manifest);
    tc_free_state(&world->host, &cloth->staged);
    tc_free_shape(&world->host, cloth);
    tc_free(&world->host, cloth);
}

static void renumber_from(tricot_world *world, uint32_t index) {
    const Cloth *last = index > 0 ? world->cloths[index - 1] : NULL;
    world->particles = last ? last->first_vertex + last->particles : 0;
    world->triangles = last ? last->triangles_before + last->triangle_count : 0;
    for (; index < world->cloth_count; index++) {
        Cloth *cloth = world->cloths[index];
        cloth->index = index;
        cloth->first_vertex = world->particles;
        cloth->triangles_before = world->triangles;
        world->particles += cloth->particles;
        world->triangles += cloth->triangle_count;
    }
}

static void admit(tricot_world *world, Cloth *cloth, tricot_cloth id, uint32_t index) {
    cloth->id = id;
    world->cloths[index] = cloth;
    tc_list_cloth(&world->directory, LISTING_SHAPE, cloth, cloth->listings[LISTING_SHAPE].hash);
    world->slots += cloth_slots(cloth);
    world->check_crossings |= collides_as_triangles(cloth);
    tc_refill(world, cloth, 0);
    tc_touch_world(world, INPUT_CLOTHS);
    wake(cloth);
}

tricot_status tc_append_cloth(tricot_world *world, Cloth *cloth) {
    TRY(tc_reserve_directory(&world->host, &world->directory, world->cloth_count + 1));
    Cloth **room = tc_make_room(&world->host, world->cloths, world->cloth_count,
                                &world->cloth_capacity, sizeof(Cloth *));
    if (room) {
        world->cloths = room;
        admit(world, cloth, ++world->last_cloth, world->cloth_count++);
        renumber_from(world, world->cloth_count - 1);
    }
    return allocated(room);
}

void tc_replace_cloth(tricot_world *world, Cloth *old, Cloth *cloth) {
    const uint32_t index = old->index;
    if (cloth) {
        admit(world, cloth, old->id, index);
    } else {
        memmove(world->cloths + index, world->cloths + index + 1,
                (--world->cloth_count - index) * sizeof(Cloth *));
    }
    renumber_from(world, index);
    world->slots -= cloth_slots(old);
    world->loads_changed = true;
    tc_wake_around(world, old);
    tc_unplace_cloth(world, old);
    tc_free_cloth(world, old);
}
