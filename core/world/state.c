/* Moves a cloth's ranges of the state buffers between the device and the host. */
#include "core/world/state.h"

static PoolId pool_of(StateId id) {
    return tc_buffers[tc_state_buffers[id]].pool;
}

static uint32_t width_of(StateId id) {
    return tc_buffers[tc_state_buffers[id]].components == 4 ? 3 : 1;
}

void tc_free_state(Host *host, ClothState *state) {
    for (StateId id = 0; id < STATE_COUNT; id++) {
        tc_free(host, state->arrays[id]);
    }
    *state = (ClothState){0};
}

static tricot_status blank_state(Host *host, const Cloth *cloth, ClothState *state) {
    *state = (ClothState){0};
    for (StateId id = 0; id < STATE_COUNT; id++) {
        state->arrays[id] =
            tc_allocate(host, cloth->sizes[pool_of(id)], width_of(id) * sizeof(double));
        if (!state->arrays[id]) {
            tc_free_state(host, state);
            return TRICOT_ERROR_MEMORY;
        }
    }
    return TRICOT_OK;
}

tricot_status tc_starting_state(tricot_world *world, const Cloth *cloth, ClothState *state) {
    TRY(blank_state(&world->host, cloth, state));
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        if (world->features[i]->start) {
            world->features[i]->start(cloth, state);
        }
    }
    return TRICOT_OK;
}

tricot_status tc_download_state(tricot_world *world, const Cloth *cloth, ClothState *state) {
    tricot_status status = blank_state(&world->host, cloth, state);
    for (StateId id = 0; status == TRICOT_OK && id < STATE_COUNT; id++) {
        const BufferId buffer = tc_state_buffers[id];
        const Extent range = cloth->ranges[pool_of(id)];
        if (tc_buffers[buffer].users & cloth->features) {
            status = tc_read_values(&world->storage, buffer, range.first, range.count, width_of(id),
                                    state->arrays[id]);
        }
    }
    if (status != TRICOT_OK) {
        tc_free_state(&world->host, state);
    }
    return status;
}

/* It is made as late as can be, so that a crowd's are not all held at once. */
static tricot_status stage_start(tricot_world *world, Cloth *cloth) {
    TRY(cloth->unstarted ? tc_starting_state(world, cloth, &cloth->staged) : TRICOT_OK);
    cloth->unstarted = false;
    return TRICOT_OK;
}

/* A state that is staged already is rounded as the device would have, so that an edit gives the
 * same result whether or not something prepared the world before it. */
tricot_status tc_stage(tricot_world *world, Cloth *cloth) {
    tc_refill(world, cloth, 0);
    TRY(stage_start(world, cloth));
    if (!is_staged(cloth)) {
        return tc_download_state(world, cloth, &cloth->staged);
    }
    const bool single = world->storage.backend->real_size == sizeof(float);
    for (StateId id = 0; id < STATE_COUNT; id++) {
        double *values = cloth->staged.arrays[id];
        for (size_t i = 0; width_of(id) == 3 && i < 3 * (size_t)cloth->sizes[pool_of(id)]; i++) {
            const double value = flushed(&world->storage, values[i]);
            values[i] = single ? (float)value : value;
        }
    }
    return TRICOT_OK;
}

tricot_status tc_stage_all(Group *group) {
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        TRY(group->cloths[i]->unstarted ? TRICOT_OK : tc_stage(group->world, group->cloths[i]));
    }
    return TRICOT_OK;
}

tricot_status tc_set_start(Cloth *cloth, const Vector *positions) {
    tricot_world *world = cloth->world;
    TRY(cloth->unstarted ? tc_stage(world, cloth) : TRICOT_OK);
    Vector *start = tc_unshare(&world->host, cloth->start, cloth->particles, sizeof *start);
    TRY(allocated(start));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        start[slot] = rotate(inverse_of(cloth->placement.rotation),
                             subtract(positions[slot], cloth->placement.origin));
    }
    cloth->start = start;
    tc_touch(world, cloth, INPUT_START);
    tc_touch_group(cloth->group, INPUT_START);
    return TRICOT_OK;
}

tricot_status tc_copy_state(const Cloth *from, Cloth *to) {
    to->unstarted = from->unstarted;
    if (!is_staged(from)) {
        return from->unstarted ? TRICOT_OK : tc_download_state(from->world, from, &to->staged);
    }
    TRY(blank_state(&from->world->host, from, &to->staged));
    for (StateId id = 0; id < STATE_COUNT; id++) {
        memcpy(to->staged.arrays[id], from->staged.arrays[id],
               sizeof(double) * width_of(id) * from->sizes[pool_of(id)]);
    }
    return TRICOT_OK;
}

void tc_replace_state(tricot_world *world, Cloth *cloth, ClothState *state) {
    tc_free_state(&world->host, &cloth->staged);
    cloth->staged = *state;
    cloth->unstarted = false;
    *state = (ClothState){0};
    /* Only a refill mends what the old state's tears switched off, and clears its gauges. */
    tc_refill(world, cloth,
              cloth->features & (FEATURE_BIT(FEATURE_tearing) | FEATURE_BIT(FEATURE_convergence)));
    cloth->gauged = false;
    cloth->streams = true;
}

tricot_status tc_resize_state(tricot_world *world, Cloth *cloth,
                              const uint32_t before[POOL_COUNT]) {
    ClothState fresh;
    const tricot_status status = tc_starting_state(world, cloth, &fresh);
    for (StateId id = 0; status == TRICOT_OK && id < STATE_COUNT; id++) {
        if (cloth->sizes[pool_of(id)] != before[pool_of(id)]) {
            void *old = cloth->staged.arrays[id];
            cloth->staged.arrays[id] = fresh.arrays[id];
            fresh.arrays[id] = old;
        }
    }
    tc_free_state(&world->host, &fresh);
    return status;
}

tricot_status tc_upload_state(tricot_world *world, Cloth *cloth) {
    TRY(stage_start(world, cloth));
    const ClothState *state = &cloth->staged;
    Writer out;
    tc_open_writer(&out, &world->storage, cloth->ranges);
    for (StateId id = 0; id < STATE_COUNT; id++) {
        const uint32_t items = cloth->sizes[pool_of(id)];
        if (width_of(id) == 1) {
            tc_put_all(&out, tc_state_buffers[id], state->arrays[id], items);
        } else {
            tc_put_vectors(&out, tc_state_buffers[id], state->arrays[id], items);
        }
    }
    tc_put_vectors(&out, BUFFER_previous, positions_in(state), cloth_slots(cloth));
    const tricot_status status = tc_close_writer(&out);
    if (status == TRICOT_OK) {
        tc_free_state(&world->host, &cloth->staged);
    }
    return status;
}

void tc_walk_buffer(const Cloth *cloth, ClothState *state, StateId id, Walk *walk) {
    const bool by_particle = pool_of(id) == POOL_slots;
    const size_t items = by_particle ? cloth->particles : cloth->sizes[pool_of(id)];
    const size_t width = width_of(id);
    walk->unused = true;
    for (size_t i = 0; state->arrays[id] && walk->unused && i < items * width; i++) {
        walk->unused = *value_in(state, id, i) == 0;
    }
    for (size_t item = 0; item < items; item++) {
        const size_t first = width * (by_particle ? cloth->slot_of[item] : item);
        for (size_t i = first; i < first + width; i++) {
            tc_walk_real(walk, value_in(state, id, i));
        }
    }
    walk->unused = false;
}

void tc_rescale_state(const Cloth *cloth, ClothState *state, double ratio) {
    double *calm_steps = state->arrays[STATE_calm_steps];
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        displacements_in(state)[slot] = scale(displacements_in(state)[slot], ratio);
        calm_steps[slot] = 0;
    }
    *(double *)state->arrays[STATE_cloth_sleep] = 0;
}

void tc_suspect_tangles(const Cloth *cloth, ClothState *state) {
    for (uint32_t slot = 0; collides_as_triangles(cloth) && slot < cloth->particles; slot++) {
        *value_in(state, STATE_tangled, slot) = 1;
        ((Vector *)state->arrays[STATE_lag])[slot] = (Vector){0};
    }
}

bool tc_has_tears(const Cloth *cloth, const ClothState *state) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        if (is_torn(state, triangle)) {
            return true;
        }
    }
    return false;
}
