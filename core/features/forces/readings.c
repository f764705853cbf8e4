/* Asking for forces and reading them: at once, which waits for the device, or by a readback. */
#include "core/features/forces/readings.h"

#include "core/base/arguments.h"
#include "core/features/colliders/roster.h"
#include "core/features/forces/constants.h"
#include "core/features/forces/forces.h"
#include "core/features/frame/frame.h"
#include "core/features/membrane/membrane.h"
#include "core/generated/edits.h"

static const BufferId copied_buffers[] = {[READBACK_COLLIDER_SUMS] = BUFFER_force_sums,
                                          [READBACK_PIN_SUMS] = BUFFER_pin_sums,
                                          [READBACK_CONTACT_FORCES] = BUFFER_contact_force,
                                          [READBACK_STRESSES] = BUFFER_face_stress};

tricot_status tc_world_measure_forces(tricot_world *world, tricot_forces forces) {
    TRY(tc_enter_edit(world));
    REQUIRE(tc_within(&world->host, "forces", forces, 0, TRICOT_FORCES_FIELDS));
    Forces *own = forces_of(world);
    if (forces != own->level) {
        own->level = forces;
        own->stepped.level = own->copied.level = TRICOT_FORCES_NONE;
        world->all_woken = true;
        tc_choose_features_again(world);
        tc_refill_world(world, FEATURE_BIT(FEATURE_forces));
    }
    return TRICOT_OK;
}

tricot_forces tricot_world_measured_forces(const tricot_world *world) {
    return world ? forces_of(world)->level : TRICOT_FORCES_NONE;
}

static tricot_status require_measured(tricot_world *world, tricot_forces needed, bool polled) {
    const Forces *own = forces_of(world);
    const char *lack = NULL;
    if (own->level < needed) {
        lack = needed == TRICOT_FORCES_FIELDS
                   ? "this field is not measured: give tricot_world_measure_forces "
                     "TRICOT_FORCES_FIELDS, and then step"
                   : "forces are not measured: call tricot_world_measure_forces, and then step";
    } else if (polled && own->copied.level < needed) {
        lack = "no readback of forces has begun since the world was last built: call "
               "tricot_world_begin_force_readback";
    } else if (!polled && own->stepped.level < needed) {
        lack = "no step has measured forces since they were asked for, or since colliders were "
               "added";
    }
    return lack ? tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "%s", lack) : TRICOT_OK;
}

tricot_status tricot_world_begin_force_readback(tricot_world *world) {
    TRY(tc_enter_edit(world));
    TRY(require_measured(world, TRICOT_FORCES_TOTALS, false));
    Forces *own = forces_of(world);
    const Readback last =
        own->level == TRICOT_FORCES_FIELDS ? READBACK_STRESSES : READBACK_PIN_SUMS;
    own->copied.level = TRICOT_FORCES_NONE;
    for (Readback copy = READBACK_COLLIDER_SUMS; copy <= last; copy++) {
        TRY(tc_begin_copy(&world->storage, copy, copied_buffers[copy]));
    }
    for (uint32_t i = 0; i < own->stepped.count; i++) {
        own->copied.ids[i] = own->stepped.ids[i];
    }
    own->copied.count = own->stepped.count;
    own->copied.level = own->level;
    return TRICOT_OK;
}

static tricot_status fetch_values(tricot_world *world, Readback copy, bool polled, Extent range,
                                  uint32_t width, double *values) {
    const BufferId id = copied_buffers[copy];
    return polled
               ? tc_poll_values(&world->storage, copy, id, range.first, range.count, width, values)
               : tc_read_values(&world->storage, id, range.first, range.count, width, values);
}

static Vector sum_of(const double words[SUM_WORDS]) {
    double parts[3];
    for (size_t i = 0; i < 3; i++) {
        const double high = words[2 * i + 1] - (words[2 * i + 1] >= 0x1p31 ? 0x1p32 : 0);
        parts[i] = (high + words[2 * i] * 0x1p-32) / HIGH_WORD_SCALE;
    }
    return vector_from(parts);
}

/* A collider that came after the step has felt nothing. */
static tricot_status collider_force(tricot_world *world, tricot_collider id, bool polled,
                                    tricot_collider_force *force, size_t size) {
    Collider *collider = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), id, &collider));
    TRY(require_measured(world, TRICOT_FORCES_TOTALS, polled));
    const Measurement *measured = polled ? &forces_of(world)->copied : &forces_of(world)->stepped;
    uint32_t index = device_index(collider);
    index = index < measured->count && measured->ids[index] == id ? index : 0;
    while (index < measured->count && measured->ids[index] != id) {
        index++;
    }
    double words[2 * SUM_WORDS] = {0};
    const Extent range = {index * 2 * SUM_WORDS, index < measured->count ? 2 * SUM_WORDS : 0};
    TRY(fetch_values(world, READBACK_COLLIDER_SUMS, polled, range, 1, words));
    tricot_collider_force own = {0};
    vector_to(sum_of(words), own.force);
    vector_to(sum_of(words + SUM_WORDS), own.torque);
    return tc_give(&world->host, force, size, &own, sizeof own);
}

/* A rigidly pinned particle has no mass on the device. */
static Vector pinned_weight(const Cloth *cloth) {
    double mass = 0;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        mass += cloth->held[slot] ? particle_mass(cloth, slot) : 0;
    }
    const Rotation turn = frame_of(cloth->group)->state.pose.rotation;
    return rotate(inverse_of(turn), scale(total_acceleration(settings_of(cloth)), mass));
}

static tricot_status pin_force(tricot_world *world, tricot_cloth id, bool polled,
                               tricot_pin_force *force, size_t size) {
    Cloth *cloth = NULL;
    TRY(tc_edit_cloth(world, id, &cloth));
    TRY(require_measured(world, TRICOT_FORCES_TOTALS, polled));
    double words[SUM_WORDS] = {0};
    const Extent seat = cloth->ranges[POOL_cloths];
    TRY(fetch_values(world, READBACK_PIN_SUMS, polled,
                     (Extent){seat.first * SUM_WORDS, seat.count * SUM_WORDS}, 1, words));
    tricot_pin_force own = {0};
    vector_to(add(sum_of(words), pinned_weight(cloth)), own.force);
    return tc_give(&world->host, force, size, &own, sizeof own);
}

tricot_status tricot_collider_get_force(tricot_world *world, tricot_collider collider,
                                        tricot_collider_force *force, size_t size) {
    return collider_force(world, collider, false, force, size);
}

tricot_status tricot_collider_poll_force(tricot_world *world, tricot_collider collider,
                                         tricot_collider_force *force, size_t size) {
    return collider_force(world, collider, true, force, size);
}

tricot_status tricot_cloth_get_pin_force(tricot_world *world, tricot_cloth cloth,
                                         tricot_pin_force *force, size_t size) {
    return pin_force(world, cloth, false, force, size);
}

tricot_status tricot_cloth_poll_pin_force(tricot_world *world, tricot_cloth cloth,
                                          tricot_pin_force *force, size_t size) {
    return pin_force(world, cloth, true, force, size);
}

tricot_status tc_read_force_field(tricot_world *world, const Cloth *cloth, tricot_field field,
                                  bool polled, Vector *values) {
    TRY(tc_enter_edit(world));
    TRY(require_measured(world, TRICOT_FORCES_FIELDS, polled));
    const bool stresses = field == TRICOT_FIELD_STRESSES;
    const ConstraintSet *faces = &cloth->sets[CONSTRAINT_faces];
    if (stresses && !faces->solved) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "cloth %u is no membrane, so it has no stresses", cloth->id);
    }
    const Extent quads = cloth->ranges[POOL_quads];
    const Extent range =
        stresses ? (Extent){2 * quads.first, 2 * quads.count} : cloth->ranges[POOL_slots];
    Vector *stored = tc_allocate(&world->host, range.count, sizeof *stored);
    TRY(allocated(stored));
    const tricot_status status =
        fetch_values(world, stresses ? READBACK_STRESSES : READBACK_CONTACT_FORCES, polled, range,
                     3, (double *)stored);
    for (uint32_t i = 0; i < range.count; i++) {
        const uint32_t item = stresses ? face_in(cloth, i) : i;
        if (item < (stresses ? faces->count : cloth->particles)) {
            values[stresses ? faces->items[item].at[3] : cloth->vertex_of[item]] = stored[i];
        }
    }
    tc_free(&world->host, stored);
    return status;
}
