/* Steering a cloth while it runs: pins, teleports and resets. */
#include "core/api/arguments.h"
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/skin.h"

static tricot_status find_particles(tricot_world *world, tricot_cloth id, const uint32_t *particles,
                                    uint32_t count, bool pinned, Cloth **cloth) {
    const tricot_status status = tc_edit_cloth(world, id, cloth);
    if (status != TRICOT_OK) {
        return status;
    }
    if (!tc_indices_below(&world->host, "particles", particles, count, (*cloth)->particles)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    for (uint32_t i = 0; pinned && i < count; i++) {
        if (!tc_cloth_pin(*cloth, particles[i])) {
            return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                           "particles[%u] is %u, which is not pinned", i, particles[i]);
        }
    }
    return TRICOT_OK;
}

/* Gives the listed particles that stiffness, where 0 releases them. New pins need a parked state.
 */
static tricot_status change_pins(tricot_world *world, Cloth *cloth, const uint32_t *particles,
                                 uint32_t count, double stiffness) {
    bool *listed = tc_allocate(&world->host, cloth->particles, sizeof *listed);
    Pin *pins = tc_allocate(&world->host, (size_t)cloth->pin_count + count, sizeof *pins);
    if (!listed || !pins) {
        tc_free(&world->host, listed);
        tc_free(&world->host, pins);
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        listed[particles[i]] = true;
    }
    uint32_t kept = 0;
    for (uint32_t vertex = 0, old = 0; vertex < cloth->particles; vertex++) {
        Pin pin = {.vertex = vertex};
        if (old < cloth->pin_count && cloth->pins[old].vertex == vertex) {
            pin = cloth->pins[old++];
        } else if (listed[vertex]) {
            pin.place = pin.target = cloth->parked.positions[cloth->slot_of[vertex]];
        }
        pin.stiffness = listed[vertex] ? stiffness : pin.stiffness;
        if (pin.tethered && pin.stiffness < TRICOT_RIGID) {
            pin.tethered = false;
            tc_forget_tethers(world, cloth);
        }
        if (pin.stiffness > 0) {
            pins[kept++] = pin;
        }
    }
    tc_free(&world->host, listed);
    tc_free(&world->host, cloth->pins);
    cloth->pins = pins;
    cloth->pin_count = kept;
    tc_aim_pins(cloth);
    world->stale |= STALE_MODEL;
    tc_stir_around(world, cloth);
    return TRICOT_OK;
}

tricot_status tricot_cloth_pin(tricot_world *world, tricot_cloth cloth, const uint32_t *particles,
                               uint32_t count, double stiffness) {
    Cloth *own = NULL;
    tricot_status status = find_particles(world, cloth, particles, count, false, &own);
    if (status == TRICOT_OK && !(stiffness > 0)) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "stiffness is %g; it must be above 0, or TRICOT_RIGID", stiffness);
    }
    status = status == TRICOT_OK ? tc_park(world, own) : status;
    return status == TRICOT_OK ? change_pins(world, own, particles, count, stiffness) : status;
}

tricot_status tricot_cloth_release(tricot_world *world, tricot_cloth cloth,
                                   const uint32_t *particles, uint32_t count) {
    Cloth *own = NULL;
    const tricot_status status = find_particles(world, cloth, particles, count, true, &own);
    return status == TRICOT_OK ? change_pins(world, own, particles, count, 0) : status;
}

tricot_status tricot_cloth_move_pins(tricot_world *world, tricot_cloth cloth,
                                     const uint32_t *particles, const double *targets,
                                     uint32_t count) {
    Cloth *own = NULL;
    const tricot_status status = find_particles(world, cloth, particles, count, true, &own);
    if (status != TRICOT_OK || count == 0) {
        return status;
    }
    if (!tc_given(&world->host, "targets", targets) ||
        !tc_bounded(&world->host, "targets", targets, 3 * (size_t)count)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    for (uint32_t i = 0; own->skin && i < count; i++) {
        if (tc_cloth_pin(own, particles[i])->stiffness == TRICOT_RIGID) {
            return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                           "particles[%u] is %u, whose rigid pin follows the cloth's skin: move "
                           "the bones instead",
                           i, particles[i]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        Pin *pin = tc_cloth_pin(own, particles[i]);
        pin->target = subtract(vector_from(targets + 3 * (size_t)i), world->origin);
        if (!same_vector(pin->target, pin->place)) {
            tc_stir(world, own);
        }
    }
    world->stale |= STALE_PINS;
    return TRICOT_OK;
}

tricot_status tricot_cloth_refresh_tethers(tricot_world *world, tricot_cloth cloth) {
    Cloth *own = NULL;
    const tricot_status status = tc_edit_cloth(world, cloth, &own);
    if (status != TRICOT_OK) {
        return status;
    }
    for (Pin *pin = own->pins; pin < own->pins + own->pin_count; pin++) {
        pin->tethered = pin->stiffness == TRICOT_RIGID;
    }
    tc_forget_tethers(world, own);
    return TRICOT_OK;
}

typedef struct {
    Vector pivot;
    Rotation rotation;
    Vector offset;
} Teleport;

static Vector teleported(const Teleport *teleport, Vector place) {
    const Vector arm = subtract(place, teleport->pivot);
    return add(add(place, subtract(rotate(teleport->rotation, arm), arm)), teleport->offset);
}

static Affine teleported_map(const Teleport *teleport, const Affine *map) {
    const Rotation rotation = teleport->rotation;
    return (Affine){rotate(rotation, map->x), rotate(rotation, map->y), rotate(rotation, map->z),
                    teleported(teleport, map->shift)};
}

static void teleport_holds(const Teleport *teleport, Cloth *cloth) {
    for (Pin *pin = cloth->pins; pin < cloth->pins + cloth->pin_count; pin++) {
        pin->place = teleported(teleport, pin->place);
        pin->target = teleported(teleport, pin->target);
    }
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        Bone *bone = &cloth->skin->bones[i];
        *bone =
            (Bone){teleported_map(teleport, &bone->pose), teleported_map(teleport, &bone->target)};
    }
}

tricot_status tricot_cloth_teleport(tricot_world *world, tricot_cloth cloth, const double pivot[3],
                                    const double rotation[4], const double offset[3]) {
    static const double still[4] = {0, 0, 0, 1};
    pivot = pivot ? pivot : still;
    rotation = rotation ? rotation : still;
    offset = offset ? offset : still;
    Cloth *own = NULL;
    tricot_status status = tc_edit_cloth(world, cloth, &own);
    if (status == TRICOT_OK) {
        status = accepted(tc_bounded(&world->host, "pivot", pivot, 3) &&
                          tc_directed(&world->host, "rotation", rotation, 4) &&
                          tc_bounded(&world->host, "offset", offset, 3));
    }
    status = status == TRICOT_OK ? tc_park(world, own) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    const Teleport teleport = {subtract(vector_from(pivot), world->origin),
                               tc_rotation_from(rotation), vector_from(offset)};
    ClothState *state = &own->parked;
    for (uint32_t slot = 0; slot < own->particles; slot++) {
        state->positions[slot] = teleported(&teleport, state->positions[slot]);
        state->displacements[slot] = rotate(teleport.rotation, state->displacements[slot]);
    }
    teleport_holds(&teleport, own);
    world->stale |= STALE_PINS;
    tc_stir_around(world, own);
    return TRICOT_OK;
}

typedef struct {
    ClothState state;
    Pin *pins;
} Start;

/* Everything is allocated before anything changes. */
static tricot_status reset_cloths(tricot_world *world, Cloth *const *cloths, uint32_t count) {
    Host *host = &world->host;
    Start *starts = tc_allocate(host, count, sizeof *starts);
    tricot_status status = allocated(starts);
    for (uint32_t i = 0; status == TRICOT_OK && i < count; i++) {
        starts[i].pins = tc_cloth_built_pins(host, cloths[i]);
        status = starts[i].pins ? tc_state_at_start(host, cloths[i], &starts[i].state)
                                : TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; starts && i < count; i++) {
        if (status == TRICOT_OK) {
            tc_free(host, cloths[i]->pins);
            cloths[i]->pins = starts[i].pins;
            cloths[i]->pin_count = cloths[i]->built_pin_count;
            tc_straighten_bones(cloths[i]);
            tc_replace_state(world, cloths[i], &starts[i].state);
            tc_forget_tethers(world, cloths[i]);
        } else {
            tc_free(host, starts[i].pins);
            tc_state_free(host, &starts[i].state);
        }
    }
    tc_free(host, starts);
    return status;
}

tricot_status tricot_cloth_reset(tricot_world *world, tricot_cloth cloth) {
    Cloth *own = NULL;
    tricot_status status = tc_edit_cloth(world, cloth, &own);
    status = status == TRICOT_OK ? reset_cloths(world, &own, 1) : status;
    if (status == TRICOT_OK) {
        tc_stir_around(world, own);
    }
    return status;
}

tricot_status tricot_world_reset(tricot_world *world) {
    tricot_status status = tc_enter(world);
    status = status == TRICOT_OK ? reset_cloths(world, world->cloths, world->cloth_count) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    for (uint32_t i = 0; i < world->collider_count; i++) {
        tc_send_home(world, &world->colliders[i]);
    }
    tc_send_frame_home(world);
    world->clock = (Clock){0};
    world->step_open = false;
    Stream counters = tc_writer(world, 0, BUFFER_counters, 0, &status);
    tc_put_all(&counters, (const double[COUNTER_FIELDS]){0}, COUNTER_FIELDS);
    tc_flush(&counters);
    return status;
}
