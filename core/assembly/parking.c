/* Moves a cloth's state between the device and the host. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/constraints.h"
#include "core/cloth/tears.h"

static tricot_status download(tricot_world *world, const Cloth *cloth, ClothState *state) {
    tricot_status status = tc_state_allocate(&world->host, cloth, state);
    if (status != TRICOT_OK) {
        return status;
    }
    const uint32_t first = cloth->first_slot;
    const uint32_t count = cloth->particles;
    Stream positions = tc_reader(world, 0, BUFFER_position, first, count, &status);
    Stream displacements = tc_reader(world, 1, BUFFER_displacement, first, count, &status);
    Stream calm_steps = tc_reader(world, 2, BUFFER_calm_steps, first, count, &status);
    for (uint32_t slot = 0; slot < count; slot++) {
        state->positions[slot] = tc_get_vector(&positions);
        state->displacements[slot] = tc_get_vector(&displacements);
        state->calm_steps[slot] = (uint32_t)tc_get(&calm_steps);
    }
    if (calm_steps.buffer) {
        Stream sleep = tc_reader(world, 0, BUFFER_cloth_sleep, cloth->index, 1, &status);
        state->sleep = (uint32_t)tc_get(&sleep);
    }
    Stream torn =
        tc_reader(world, 0, BUFFER_torn, cloth->first_triangle, cloth->triangle_count, &status);
    for (uint32_t i = 0; tracks_tears(cloth) && i < cloth->triangle_count; i++) {
        state->torn[i] = tc_get(&torn) != 0;
    }
    const ConstraintSet *set = &cloth->sets[KIND_HINGES];
    for (uint32_t colour = 0; colour < tc_solved_colours(cloth, KIND_HINGES); colour++) {
        Stream angles = tc_reader(world, 0, BUFFER_rest_angle, set->device_start[colour],
                                  colour_size(set, colour), &status);
        for (uint32_t i = set->colour_start[colour]; i < set->colour_start[colour + 1]; i++) {
            state->rest_angles[i] = tc_get(&angles);
        }
    }
    if (status != TRICOT_OK) {
        tc_state_free(&world->host, state);
    }
    return status;
}

tricot_status tc_read_state(tricot_world *world, const Cloth *cloth, ClothState *state) {
    *state = (ClothState){0};
    const tricot_status status = tc_prepare(world);
    return status == TRICOT_OK ? download(world, cloth, state) : status;
}

void tc_replace_state(tricot_world *world, Cloth *cloth, ClothState *state) {
    tc_state_free(&world->host, &cloth->parked);
    cloth->parked = *state;
    *state = (ClothState){0};
    world->stale |= STALE_STATE;
    if (tracks_tears(cloth) || tc_has_tears(cloth, &cloth->parked)) {
        world->stale |= STALE_MODEL; /* only a refill mends what other tears have cut */
    }
}

static double as_stored(const tricot_world *world, double value) {
    return world->backend->real_size == sizeof(float) ? (float)flushed(value) : flushed(value);
}

static void round_vectors(const tricot_world *world, Vector *vectors, uint32_t count) {
    for (Vector *v = vectors; v < vectors + count; v++) {
        *v = (Vector){as_stored(world, v->x), as_stored(world, v->y), as_stored(world, v->z)};
    }
}

/* A state that is parked already is rounded as the device would have, so that an edit gives the
 * same result whether or not something prepared the world before it. */
tricot_status tc_park(tricot_world *world, Cloth *cloth) {
    world->stale |= STALE_STATE;
    if (!cloth->parked.positions) {
        return download(world, cloth, &cloth->parked);
    }
    round_vectors(world, cloth->parked.positions, cloth->particles);
    round_vectors(world, cloth->parked.displacements, cloth->particles);
    return TRICOT_OK;
}

tricot_status tc_park_all(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        status = tc_park(world, world->cloths[i]);
    }
    return status;
}

static tricot_status upload(tricot_world *world, const Cloth *cloth) {
    const ClothState *state = &cloth->parked;
    tricot_status status = TRICOT_OK;
    Stream positions = tc_writer(world, 0, BUFFER_position, cloth->first_slot, &status);
    Stream previous = tc_writer(world, 1, BUFFER_previous, cloth->first_slot, &status);
    Stream displacements = tc_writer(world, 2, BUFFER_displacement, cloth->first_slot, &status);
    Stream calm_steps = tc_writer(world, 3, BUFFER_calm_steps, cloth->first_slot, &status);
    Stream sleep = tc_writer(world, 4, BUFFER_cloth_sleep, cloth->index, &status);
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
        const bool used = slot < cloth->particles;
        tc_put_vector(&positions, used ? state->positions[slot] : (Vector){0}, 0);
        tc_put_vector(&previous, used ? state->positions[slot] : (Vector){0}, 0);
        tc_put_vector(&displacements, used ? state->displacements[slot] : (Vector){0}, 0);
        tc_put(&calm_steps, used ? state->calm_steps[slot] : 0);
    }
    Stream torn = tc_writer(world, 5, BUFFER_torn, cloth->first_triangle, &status);
    for (uint32_t i = 0; torn.buffer && i < cloth->triangle_count; i++) {
        tc_put(&torn, state->torn[i]);
    }
    tc_put(&sleep, world->layout.sleep ? state->sleep : 0);
    tc_flush_all(
        (Stream *[]){&positions, &previous, &displacements, &calm_steps, &sleep, &torn, NULL});

    const ConstraintSet *set = &cloth->sets[KIND_HINGES];
    for (uint32_t colour = 0; colour < tc_solved_colours(cloth, KIND_HINGES); colour++) {
        Stream angles = tc_writer(world, 0, BUFFER_rest_angle, set->device_start[colour], &status);
        tc_put_all(&angles, state->rest_angles + set->colour_start[colour],
                   colour_size(set, colour));
        tc_flush(&angles);
    }
    return status;
}

tricot_status tc_upload_parked(tricot_world *world) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        const tricot_status status = cloth->parked.positions ? upload(world, cloth) : TRICOT_OK;
        if (status != TRICOT_OK) {
            return status;
        }
        tc_state_free(&world->host, &cloth->parked);
    }
    const tricot_status status = tc_apply_tears(world);
    if (status == TRICOT_OK) {
        world->stale &= ~(unsigned)STALE_STATE;
    }
    world->vertices_current = false;
    return status;
}
