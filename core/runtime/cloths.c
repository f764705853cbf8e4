/* Makes and frees cloths, and keeps the world's list of them and its totals. */
#include "core/runtime/cloths.h"

#include "core/constraints/sets.h"
#include "core/runtime/layout.h"
#include "core/runtime/parts.h"
#include "core/world/state.h"

#include <string.h>

Cloth *tc_new_cloth(tricot_world *world) {
    Cloth *cloth = tc_allocate_with_parts(world, OWNER_CLOTH);
    if (cloth) {
        cloth->world = world;
    }
    return cloth;
}

/* Triangles count too, so that no index of a corner or a constraint can overflow. */
tricot_status tc_check_room(tricot_world *world, uint64_t particles, uint64_t triangles,
                            const Cloth *replaced) {
    particles += world->slots - (replaced ? cloth_slots(replaced) : 0);
    triangles += world->triangles - (replaced ? replaced->triangle_count : 0);
    if (particles > TRICOT_MAX_PARTICLES || triangles > 3 * (uint64_t)TRICOT_MAX_PARTICLES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the world would hold %.0f particles and %.0f triangles, past the limit of "
                       "%d particles and three triangles for each",
                       (double)particles, (double)triangles, TRICOT_MAX_PARTICLES);
    }
    return TRICOT_OK;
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

static void renumber_group(Group *group, uint32_t place) {
    const Cloth *last = place > 0 ? group->cloths[place - 1] : NULL;
    group->slots = last ? last->slots_before + cloth_slots(last) : 0;
    for (; place < group->cloth_count; place++) {
        group->cloths[place]->slots_before = group->slots;
        group->slots += cloth_slots(group->cloths[place]);
    }
}

/* `index` is its place in the world, and `place` in its group. */
static void admit(tricot_world *world, Cloth *cloth, tricot_cloth id, uint32_t index,
                  uint32_t place) {
    cloth->id = id;
    world->cloths[index] = cloth->group->cloths[place] = cloth;
    if (!cloth->built.rest) { /* a scaled shape is not that of its grid or mesh */
        tc_list_cloth(&world->directory, LISTING_SHAPE, cloth, cloth->listings[LISTING_SHAPE].hash);
    }
    world->slots += cloth_slots(cloth);
    cloth->group->check_crossings |= collides_as_triangles(cloth);
    tc_refill(world, cloth, 0);
    tc_touch_group(cloth->group, INPUT_CLOTHS);
    wake(cloth);
}

static tricot_status make_room(Host *host, Cloth ***cloths, uint32_t count, uint32_t *capacity) {
    Cloth **room = tc_make_room(host, *cloths, count, capacity, sizeof(Cloth *));
    *cloths = room ? room : *cloths;
    return allocated(room);
}

tricot_status tc_append_cloth(tricot_world *world, Cloth *cloth) {
    Group *group = cloth->group;
    TRY(tc_reserve_directory(&world->host, &world->directory, world->cloth_count + 1));
    TRY(make_room(&world->host, &world->cloths, world->cloth_count, &world->cloth_capacity));
    TRY(make_room(&world->host, &group->cloths, group->cloth_count, &group->cloth_capacity));
    admit(world, cloth, ++world->last.cloth, world->cloth_count++, group->cloth_count++);
    renumber_from(world, world->cloth_count - 1);
    renumber_group(group, group->cloth_count - 1);
    return TRICOT_OK;
}

static void close_gap(Cloth **cloths, uint32_t *count, uint32_t gap) {
    memmove(cloths + gap, cloths + gap + 1, (--*count - gap) * sizeof(Cloth *));
}

void tc_replace_cloth(tricot_world *world, Cloth *old, Cloth *cloth) {
    Group *group = old->group;
    const uint32_t index = old->index;
    uint32_t place = group->cloth_count - 1;
    while (group->cloths[place] != old) {
        place--;
    }
    if (cloth) {
        admit(world, cloth, old->id, index, place);
    } else {
        close_gap(world->cloths, &world->cloth_count, index);
        close_gap(group->cloths, &group->cloth_count, place);
    }
    renumber_from(world, index);
    renumber_group(group, place);
    world->slots -= cloth_slots(old);
    group->loads_changed = true;
    tc_wake_around(old);
    tc_unplace_cloth(world, old);
    tc_free_cloth(world, old);
}

static tricot_status fill_copy(const Cloth *from, Cloth *to) {
    tricot_world *world = from->world;
    to->options = from->options;
    to->placement = from->placement;
    to->gather_used = from->gather_used;
    to->floor_used = from->floor_used;
    to->listings[LISTING_SHAPE].hash = from->listings[LISTING_SHAPE].hash;
    to->unstarted = true;
    tc_share_shape(to, from);
    to->start = tc_share(from->start);
    to->masses = tc_share(from->masses);
    to->thicknesses = tc_share(from->thicknesses);
    to->held = tc_share(from->held);
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        to->paints[paint] = tc_share(from->paints[paint]);
    }
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        TRY(world->features[i]->copy ? world->features[i]->copy(from, to) : TRICOT_OK);
    }
    TRY(tc_adopt_material(world, to, &from->material));
    TRY(tc_copy_state(from, to));
    return tc_append_cloth(world, to);
}

tricot_status tc_copy_cloth(const Cloth *from, Group *group) {
    TRY(tc_check_room(from->world, from->particles, from->triangle_count, NULL));
    Cloth *to = tc_new_cloth(from->world);
    TRY(allocated(to));
    to->group = group;
    const tricot_status status = fill_copy(from, to);
    if (status != TRICOT_OK) {
        tc_free_cloth(from->world, to);
    }
    return status;
}
