/* The vertex buffer that a host draws from or reads back. `normals`, which follows the step in the
 * plan, fills it on request. Its cloths lie end to end in the world's order, wherever their slots
 * are. */
#include "core/features/vertices/vertices.h"

#include "core/base/arguments.h"
#include "core/features/seams/seams.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"
#include "core/world/state.h"

/* A group that has just been paused would be drawn going through its last step over and over.
 * Staging its cloths makes that step's start the same as its end. */
static tricot_status adapt(tricot_world *world, bool steps) {
    (void)steps;
    for (uint32_t i = 0; world->plan_stale && i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        const bool stops = cloth->group->paused && cloth->tier != NO_INDEX && !is_on_host(cloth);
        TRY(stops ? tc_stage(world, cloth) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    lengths[BUFFER_vertices] = 2 * (size_t)world->pools[POOL_slots].capacity;
    vertices_of(world)->readback_queued = false;
    return TRICOT_OK;
}

static void fill(const Cloth *cloth, Writer *out) {
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        tc_put(out, BUFFER_slot_vertex, cloth->vertex_of[slot]);
    }
}

static void fill_world(tricot_world *world, Writer *out) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_seek(out, BUFFER_first_vertex, seat_of(world->cloths[i]));
        tc_put(out, BUFFER_first_vertex, world->cloths[i]->first_vertex);
    }
}

static Range select_particles(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    return (Range){first_slot(cloth), cloth->particles, 0, true};
}

static void emit_normals(Plan *plan) {
    tc_emit(plan,
            (Stage){.pass = PASS_normals, .flags = sewn_flag(plan), .select = select_particles});
    plan->program->vertex_dispatches = 1;
}

static tricot_status prepared(tricot_world *world) {
    vertices_of(world)->current = false;
    return TRICOT_OK;
}

static void stream_world(tricot_world *world, const Stream *stream) {
    vertices_of(world)->current = false;
    stream->record[SETTING_BLEND] = 1;
}

const Feature tc_vertices_feature = {
    .id = FEATURE_vertices,
    .world_bytes = sizeof(Vertices),
    .world_inputs = INPUT_CLOTHS,
    .adapt = adapt,
    .build_world = build_world,
    .fill = fill,
    .fill_world = fill_world,
    .emit = {[PHASE_VERTICES] = emit_normals},
    .prepared = prepared,
    .stream_world = stream_world,
};

static tricot_status refresh_vertices(tricot_world *world, double blend) {
    TRY(tc_prepare(world));
    if (world->cloth_count == 0 || (blend == 1 && vertices_of(world)->current)) {
        return TRICOT_OK;
    }
    vertices_of(world)->current = false;
    Writer out;
    tc_open_writer(&out, &world->storage, NULL);
    tc_seek(&out, BUFFER_settings, SETTING_BLEND);
    tc_put(&out, BUFFER_settings, blend);
    TRY(tc_close_writer(&out));
    TRY(tc_upload_mirrors(&world->storage));
    TRY(tc_run(&world->storage, step_dispatches(world), world->storage.program.vertex_dispatches,
               NULL));
    vertices_of(world)->current = blend == 1 && !world->step_open;
    return TRICOT_OK;
}

tricot_status tc_show_state(tricot_world *world) {
    return refresh_vertices(world, 1);
}

tricot_status tricot_world_update_vertices(tricot_world *world) {
    TRY(tc_enter_edit(world));
    const double along = world->clock.leftover * steps_per_second(world);
    return refresh_vertices(world, world->clock.between_steps ? fmin(fmax(along, 0), 1) : 1);
}

tricot_status tricot_world_begin_readback(tricot_world *world) {
    TRY(tc_show_state(world));
    if (world->cloth_count == 0) {
        return TRICOT_OK;
    }
    Storage *storage = &world->storage;
    const tricot_status status = storage->backend->begin_readback(
        storage->device, READBACK_VERTICES, storage->program.buffers[BUFFER_vertices],
        2 * element_size(storage, BUFFER_vertices) * world->particles);
    vertices_of(world)->readback_queued = status == TRICOT_OK;
    return tc_from_device(storage, status);
}

static void unpack_vertices(const tricot_world *world, uint32_t count, float *positions,
                            float *normals) {
    const size_t real_size = world->storage.backend->real_size;
    double origin[3];
    vector_to(world->origin, origin);
    for (size_t i = 0; i < 3 * (size_t)count; i++) {
        const size_t at = i / 3 * 8 + i % 3;
        if (positions) {
            positions[i] = (float)(real_at(world->storage.staging, real_size, at) + origin[i % 3]);
        }
        if (normals) {
            normals[i] = (float)real_at(world->storage.staging, real_size, at + 4);
        }
    }
}

tricot_status tricot_cloth_poll_readback(tricot_world *world, tricot_cloth cloth, float *positions,
                                         float *normals, size_t count) {
    Cloth *own = NULL;
    TRY(tc_find_cloth(world, cloth, &own));
    if (!vertices_of(world)->readback_queued || world->stale & FEATURE_BIT(FEATURE_vertices)) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "no readback has begun since the cloths last changed: call "
                       "tricot_world_begin_readback");
    }
    REQUIRE(tc_array_fits(&world->host, own, count, 3 * (size_t)own->particles));
    Storage *storage = &world->storage;
    const size_t bytes = 2 * element_size(storage, BUFFER_vertices);
    const uint32_t batch = (uint32_t)(STAGING_BYTES / bytes);
    for (uint32_t done = 0; done < own->particles; done += batch) {
        const uint32_t taken = own->particles - done < batch ? own->particles - done : batch;
        const tricot_status status = storage->backend->poll_readback(
            storage->device, READBACK_VERTICES, (own->first_vertex + done) * bytes, taken * bytes,
            storage->staging);
        TRY(status == TRICOT_NOT_READY
                ? tc_fail(&world->host, status, "the readback has not arrived yet")
                : tc_from_device(storage, status));
        unpack_vertices(world, taken, positions ? positions + 3 * (size_t)done : NULL,
                        normals ? normals + 3 * (size_t)done : NULL);
    }
    return TRICOT_OK;
}
