/* What every call on a world begins with, and the bookkeeping that edits share. */
#include "core/world.h"

#include <stdlib.h>
#include <string.h>

tricot_status tc_enter(tricot_world *world) {
    if (!world) {
        return TRICOT_ERROR_ARGUMENT;
    }
    if (world->lost) {
        world->host.error = world->loss;
        return TRICOT_ERROR_DEVICE_LOST;
    }
    return TRICOT_OK;
}

tricot_status tc_enter_edit(tricot_world *world) {
    const tricot_status status = tc_enter(world);
    if (status == TRICOT_OK && world->step_open) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "a step is open: call tricot_inspect_end_step first");
    }
    return status;
}

static int compare_to_cloth(const void *key, const void *entry) {
    const tricot_cloth wanted = *(const tricot_cloth *)key;
    const tricot_cloth id = (*(Cloth *const *)entry)->id;
    return (wanted > id) - (wanted < id);
}

tricot_status tc_find_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth) {
    const tricot_status status = tc_enter(world);
    if (status != TRICOT_OK) {
        return status;
    }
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
    const tricot_status status = tc_enter_edit(world);
    return status == TRICOT_OK ? tc_find_cloth(world, id, cloth) : status;
}

tricot_status tc_from_device(tricot_world *world, tricot_status status) {
    if (status == TRICOT_ERROR_DEVICE_LOST && !world->lost) {
        world->lost = true;
        world->loss = world->host.error;
    }
    return status;
}

uint32_t tc_particle_count(const tricot_world *world) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        count += world->cloths[i]->particles;
    }
    return count;
}

void tc_stir(tricot_world *world, Cloth *cloth) {
    cloth->stirred = true;
    world->stale |= STALE_CLOTHS;
}

void tc_stir_all(tricot_world *world) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_stir(world, world->cloths[i]);
    }
}

void tc_stir_around(tricot_world *world, Cloth *cloth) {
    tc_stir(world, cloth);
    const uint32_t mode = cloth->options.self_collision;
    world->start_unchecked |= collides_as_triangles(cloth);
    for (uint32_t i = 0; mode != TRICOT_SELF_COLLISION_NONE && i < world->cloth_count; i++) {
        world->cloths[i]->stirred |= world->cloths[i]->options.self_collision == mode;
    }
}

void tc_forget_tethers(tricot_world *world, Cloth *cloth) {
    tc_free(&world->host, cloth->tethers);
    cloth->tethers = NULL;
    world->stale |= STALE_MODEL;
    tc_stir(world, cloth);
}

void tc_send_home(tricot_world *world, Collider *collider) {
    const tricot_collider_options *options = &collider->options;
    collider->pose = (Pose){subtract(vector_from(options->position), world->origin),
                            tc_rotation_from(options->rotation)};
    collider->target = collider->pose;
    if (collider->mesh) {
        tc_place_mesh(collider->mesh, collider->mesh->home, collider->mesh->home);
    }
    world->stale |= STALE_COLLIDERS;
}

void tc_free_shape(Host *host, Collider *collider) {
    tc_free(host, (void *)collider->options.planes);
    tc_destroy_collider_mesh(host, collider->mesh);
}

void *tc_make_room(Host *host, void *items, uint32_t count, uint32_t *capacity, size_t size) {
    if (count < *capacity) {
        return items;
    }
    const uint32_t larger = count < 4 ? 8 : 2 * count;
    void *moved = tc_allocate(host, larger, size);
    if (moved) {
        if (count > 0) {
            memcpy(moved, items, count * size);
        }
        tc_free(host, items);
        *capacity = larger;
    }
    return moved;
}
