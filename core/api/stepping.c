/* Fixed steps, the clock that feeds them, and the vertices that they leave to draw. */
#include "core/api/stepping.h"

#include "core/api/arguments.h"
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"

tricot_status tc_ready(tricot_world *world) {
    const tricot_status status = tc_enter_edit(world);
    return status == TRICOT_OK ? tc_prepare(world) : status;
}

tricot_status tc_run(tricot_world *world, uint32_t first, uint32_t count, double *seconds) {
    return count == 0
               ? TRICOT_OK
               : tc_from_device(world, world->backend->run(world->device, first, count, seconds));
}

tricot_status tricot_world_prepare(tricot_world *world) {
    return tc_prepare(world);
}

tricot_status tricot_world_step(tricot_world *world, uint32_t count) {
    tricot_status status = tc_ready(world);
    for (uint32_t left = count; status == TRICOT_OK && left > 0; left--) {
        status = tc_stream_step(world, 1.0 / left);
        if (status == TRICOT_OK) {
            status = tc_run(world, 0, step_dispatches(&world->program), NULL);
        }
        if (status == TRICOT_OK) {
            tc_finish_step(world, 1.0 / left);
            world->clock.between_steps = false;
        }
    }
    return status;
}

tricot_status tricot_world_update(tricot_world *world, double elapsed) {
    tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    if (!tc_within(&world->host, "elapsed", elapsed, 0, 1e300)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    Clock *clock = &world->clock;
    const double rate = world->settings.steps_per_second;
    const double owed = (clock->leftover + elapsed) * rate;
    /* The margin keeps frames that add up to a whole step from falling short by rounding. */
    const double due = elapsed > 0 ? floor(owed + 1e-6) : 0;
    const uint32_t count = (uint32_t)fmin(due, world->settings.max_steps_per_update);
    status = tricot_world_step(world, count);
    if (status == TRICOT_OK) {
        clock->leftover = elapsed > 0 ? (owed - due) / rate : clock->leftover;
        clock->steps_in_last_update = count;
        clock->saturated = count < due;
        clock->between_steps = clock->between_steps || elapsed > 0;
    }
    return status;
}

tricot_status tricot_world_wait(tricot_world *world) {
    const tricot_status status = tc_enter(world);
    return status == TRICOT_OK ? tc_from_device(world, world->backend->wait(world->device))
                               : status;
}

static tricot_status refresh_vertices(tricot_world *world, double blend) {
    tricot_status status = tc_prepare(world);
    if (status != TRICOT_OK || world->cloth_count == 0 ||
        (blend == 1 && world->vertices_current && !world->step_open)) {
        return status;
    }
    status = tc_stream_settings(world, blend);
    if (status == TRICOT_OK) {
        status = tc_run(world, step_dispatches(&world->program), 1, NULL);
    }
    world->vertices_current = status == TRICOT_OK && blend == 1;
    return status;
}

tricot_status tc_show_state(tricot_world *world) {
    return refresh_vertices(world, 1);
}

tricot_status tricot_world_update_vertices(tricot_world *world) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    const double along = world->clock.leftover * world->settings.steps_per_second;
    return refresh_vertices(world, world->clock.between_steps ? fmin(fmax(along, 0), 1) : 1);
}

static size_t vertex_bytes(const tricot_world *world) {
    return 2 * tc_element_size(BUFFER_vertices, world->backend->real_size);
}

tricot_status tricot_world_begin_readback(tricot_world *world) {
    tricot_status status = tc_show_state(world);
    if (status != TRICOT_OK || world->cloth_count == 0) {
        return status;
    }
    status = world->backend->begin_readback(world->device, world->program.buffers[BUFFER_vertices],
                                            world->layout.particles * vertex_bytes(world));
    world->readback_queued = status == TRICOT_OK;
    return tc_from_device(world, status);
}

static void unpack_vertices(const tricot_world *world, uint32_t count, float *positions,
                            float *normals) {
    const size_t real_size = world->backend->real_size;
    double origin[3];
    vector_to(world->origin, origin);
    for (size_t i = 0; i < 3 * (size_t)count; i++) {
        const size_t at = i / 3 * 8 + i % 3;
        if (positions) {
            positions[i] = (float)(tc_real_at(world->staging, real_size, at) + origin[i % 3]);
        }
        if (normals) {
            normals[i] = (float)tc_real_at(world->staging, real_size, at + 4);
        }
    }
}

tricot_status tricot_cloth_poll_readback(tricot_world *world, tricot_cloth cloth, float *positions,
                                         float *normals, size_t count) {
    Cloth *own = NULL;
    tricot_status status = tc_find_cloth(world, cloth, &own);
    if (status != TRICOT_OK) {
        return status;
    }
    if (!world->readback_queued || world->stale & STALE_PLACES) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "no readback has begun since the cloths last changed: call "
                       "tricot_world_begin_readback");
    }
    if (!tc_array_fits(&world->host, own, count, 3 * (size_t)own->particles)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const size_t bytes = vertex_bytes(world);
    const uint32_t batch = (uint32_t)(STREAM_LANES * STREAM_BYTES / bytes);
    for (uint32_t done = 0; status == TRICOT_OK && done < own->particles; done += batch) {
        const uint32_t taken = own->particles - done < batch ? own->particles - done : batch;
        status = world->backend->poll_readback(world->device, (own->first_vertex + done) * bytes,
                                               taken * bytes, world->staging);
        if (status == TRICOT_OK) {
            unpack_vertices(world, taken, positions ? positions + 3 * (size_t)done : NULL,
                            normals ? normals + 3 * (size_t)done : NULL);
        }
    }
    return status == TRICOT_NOT_READY
               ? tc_fail(&world->host, status, "the readback has not arrived yet")
               : tc_from_device(world, status);
}

tricot_status tricot_world_get_progress(tricot_world *world, tricot_progress *progress,
                                        size_t size) {
    if (!world) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const Clock *clock = &world->clock;
    tricot_progress own = {.time = clock->time,
                           .leftover = fmax(clock->leftover, 0),
                           .steps = clock->steps,
                           .host_bytes = world->host.bytes,
                           .steps_in_last_update = clock->steps_in_last_update,
                           .saturated = clock->saturated,
                           .dispatches_per_step = step_dispatches(&world->program),
                           .particles = tc_particle_count(world)};
    vector_to(world->origin, own.origin);
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        own.device_bytes +=
            world->program.elements[id] * tc_element_size(id, world->backend->real_size);
    }
    return tc_give(&world->host, progress, size, &own, sizeof own);
}
