/* Pinning, releasing and moving particles. */
#include "core/base/arguments.h"
#include "core/features/pins/pins.h"
#include "core/generated/edits.h"
#include "core/world/state.h"

static tricot_status find_particles(tricot_world *world, tricot_cloth id, const uint32_t *particles,
                                    uint32_t count, bool pinned, Cloth **cloth) {
    TRY(tc_edit_cloth(world, id, cloth));
    REQUIRE(tc_indices_below(&world->host, "particles", particles, count, (*cloth)->particles));
    for (uint32_t i = 0; pinned && i < count; i++) {
        if (!tc_find_pin(*cloth, particles[i])) {
            return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                           "particles[%u] is %u, which is not pinned", i, particles[i]);
        }
    }
    return TRICOT_OK;
}

/* Gives the listed particles that stiffness, where 0 releases them. New pins need a staged
 * state. */
static tricot_status change_pins(tricot_world *world, Cloth *cloth, const uint32_t *particles,
                                 uint32_t count, double stiffness) {
    TRY(tc_unshare_pins(&world->host, cloth));
    const Pins *before = pins_of(cloth);
    bool *listed = tc_allocate(&world->host, cloth->particles, sizeof *listed);
    Pin *pins = tc_allocate(&world->host, (size_t)before->count + count, sizeof *pins);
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
        if (old < before->count && before->items[old].vertex == vertex) {
            pin = before->items[old++];
        } else if (listed[vertex]) {
            pin.place = pin.target = positions_in(&cloth->staged)[cloth->slot_of[vertex]];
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
    tc_replace_pins(world, cloth, pins, kept);
    tc_wake_around(cloth);
    return TRICOT_OK;
}

tricot_status tc_cloth_pin(tricot_world *world, tricot_cloth cloth, const uint32_t *particles,
                           uint32_t count, double stiffness) {
    Cloth *own = NULL;
    TRY(find_particles(world, cloth, particles, count, false, &own));
    if (!(stiffness > 0)) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "stiffness is %g; it must be above 0, or TRICOT_RIGID", stiffness);
    }
    TRY(tc_stage(world, own));
    return change_pins(world, own, particles, count, stiffness);
}

tricot_status tc_cloth_release(tricot_world *world, tricot_cloth cloth, const uint32_t *particles,
                               uint32_t count) {
    Cloth *own = NULL;
    TRY(find_particles(world, cloth, particles, count, true, &own));
    return change_pins(world, own, particles, count, 0);
}

tricot_status tc_cloth_move_pins(tricot_world *world, tricot_cloth cloth, const uint32_t *particles,
                                 const double *targets, uint32_t count) {
    Cloth *own = NULL;
    TRY(find_particles(world, cloth, particles, count, true, &own));
    if (count == 0) {
        return TRICOT_OK;
    }
    REQUIRE(tc_given(&world->host, "targets", targets) &&
            tc_bounded(&world->host, "targets", targets, 3 * (size_t)count));
    for (uint32_t i = 0; pins_of(own)->aim && i < count; i++) {
        if (tc_find_pin(own, particles[i])->stiffness == TRICOT_RIGID) {
            return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                           "particles[%u] is %u, whose rigid pin follows the cloth's skin: move "
                           "the bones instead",
                           i, particles[i]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        Pin *pin = tc_find_pin(own, particles[i]);
        pin->target = subtract(vector_from(targets + 3 * (size_t)i), world->origin);
        if (!same_vector(pin->target, pin->place)) {
            wake(own);
        }
    }
    own->streams = true;
    return TRICOT_OK;
}

tricot_status tc_cloth_refresh_tethers(tricot_world *world, tricot_cloth cloth) {
    Cloth *own = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    const Pins *pins = pins_of(own);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        pin->tethered = pin->stiffness == TRICOT_RIGID;
    }
    tc_forget_tethers(world, own);
    return TRICOT_OK;
}
