/* inspect.h: buffers, single dispatches and the arithmetic probe. */
#include "core/api/arguments.h"
#include "core/api/stepping.h"
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/constraints.h"

uint32_t tricot_solver_revision(void) {
    return SOLVER_REVISION;
}

uint32_t tricot_inspect_buffer_count(void) {
    return BUFFER_COUNT;
}

static tricot_status find_buffer(tricot_world *world, uint32_t buffer) {
    const tricot_status status = tc_prepare(world);
    return status == TRICOT_OK
               ? accepted(tc_within(&world->host, "buffer", buffer, 0, BUFFER_COUNT - 1))
               : status;
}

tricot_status tricot_inspect_buffer(tricot_world *world, uint32_t buffer, tricot_buffer_info *info,
                                    size_t size) {
    const tricot_status status = find_buffer(world, buffer);
    if (status != TRICOT_OK) {
        return status;
    }
    const BufferEntry *entry = &tc_buffers[buffer];
    const tricot_buffer_info own = {.name = entry->name,
                                    .unit = entry->unit,
                                    .elements = world->program.elements[buffer],
                                    .components = entry->components,
                                    .integer = entry->integer,
                                    .role = entry->role,
                                    .particles = entry->extent == EXTENT_SLOTS};
    return tc_give(&world->host, info, size, &own, sizeof own);
}

static tricot_status find_values(tricot_world *world, uint32_t buffer, const double *values,
                                 size_t count) {
    const tricot_status status = find_buffer(world, buffer);
    if (status != TRICOT_OK) {
        return status;
    }
    const size_t expected = world->program.elements[buffer] * tc_buffers[buffer].components;
    return accepted(tc_array_fits(&world->host, values, count, expected));
}

tricot_status tricot_inspect_read(tricot_world *world, uint32_t buffer, double *values,
                                  size_t count) {
    tricot_status status = find_values(world, buffer, values, count);
    if (status == TRICOT_OK) {
        Stream stream = tc_reader(world, 0, buffer, 0, world->program.elements[buffer], &status);
        for (size_t i = 0; i < count; i++) {
            values[i] = tc_get(&stream);
        }
    }
    return status;
}

tricot_status tricot_inspect_write(tricot_world *world, uint32_t buffer, const double *values,
                                   size_t count) {
    tricot_status status = find_values(world, buffer, values, count);
    for (size_t i = 0; status == TRICOT_OK && tc_buffers[buffer].integer && i < count; i++) {
        status = accepted(tc_within(&world->host, "an integer value", values[i], 0, UINT32_MAX));
    }
    if (status == TRICOT_OK) {
        Stream stream = tc_writer(world, 0, buffer, 0, &status);
        for (size_t i = 0; i < count; i++) {
            tc_put(&stream, values[i]);
        }
        tc_flush(&stream);
        world->vertices_current = false;
    }
    return status;
}

/* The caller's index of the cloth's hinge at `element`, or NO_INDEX. */
static uint32_t locate_hinge(const Cloth *cloth, uint64_t element) {
    const ConstraintSet *set = &cloth->sets[KIND_HINGES];
    for (uint32_t colour = 0; colour < tc_solved_colours(cloth, KIND_HINGES); colour++) {
        const uint64_t offset = element - set->device_start[colour];
        for (uint32_t i = 0; offset < colour_size(set, colour) && i < set->count; i++) {
            if (cloth->hinge_order[i] == set->colour_start[colour] + offset) {
                return i;
            }
        }
    }
    return NO_INDEX;
}

static uint32_t locate_in(const Cloth *cloth, uint32_t buffer, uint64_t element) {
    const uint64_t slot = element - cloth->first_slot;
    const uint64_t vertex = element / 2 - cloth->first_vertex;
    if (buffer == BUFFER_vertices) {
        return vertex < cloth->particles ? (uint32_t)vertex : NO_INDEX;
    }
    if (tc_buffers[buffer].extent == EXTENT_SLOTS) {
        return slot < cloth->particles ? cloth->vertex_of[slot] : NO_INDEX;
    }
    return tc_buffers[buffer].extent == EXTENT_HINGES ? locate_hinge(cloth, element) : NO_INDEX;
}

tricot_status tricot_inspect_locate(tricot_world *world, uint32_t buffer, uint64_t element,
                                    tricot_cloth *cloth, uint64_t *index) {
    const tricot_status status = find_buffer(world, buffer);
    if (status != TRICOT_OK) {
        return status;
    }
    Host *host = &world->host;
    if (!tc_given(host, "cloth", cloth) || !tc_given(host, "index", index) ||
        !tc_within(host, "element", (double)element, 0,
                   (double)world->program.elements[buffer] - 1)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    *cloth = 0;
    *index = element;
    for (uint32_t i = 0; *cloth == 0 && i < world->cloth_count; i++) {
        const uint32_t found = locate_in(world->cloths[i], buffer, element);
        if (found != NO_INDEX) {
            *cloth = world->cloths[i]->id;
            *index = found;
        }
    }
    return TRICOT_OK;
}

tricot_status tricot_inspect_dispatch_count(tricot_world *world, uint32_t *count) {
    tricot_status status = tc_prepare(world);
    status = status == TRICOT_OK ? accepted(tc_given(&world->host, "count", count)) : status;
    if (status == TRICOT_OK) {
        *count = world->program.dispatch_count;
    }
    return status;
}

tricot_status tricot_inspect_dispatch(tricot_world *world, uint32_t dispatch,
                                      tricot_dispatch_info *info, size_t size) {
    const tricot_status status = tc_prepare(world);
    if (status != TRICOT_OK) {
        return status;
    }
    if (!tc_within(&world->host, "dispatch", dispatch, 0, world->program.dispatch_count - 1.0)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const Dispatch *found = &world->program.dispatches[dispatch];
    const PassEntry *pass = &tc_passes[found->pass];
    const tricot_dispatch_info own = {.pass = pass->name,
                                      .reads = pass->reads,
                                      .writes = pass->writes,
                                      .read_count = pass->read_count,
                                      .write_count = pass->write_count,
                                      .substep = found->substep,
                                      .first = found->first,
                                      .count = found->count,
                                      .flags = found->flags};
    return tc_give(&world->host, info, size, &own, sizeof own);
}

tricot_status tricot_inspect_begin_step(tricot_world *world) {
    tricot_status status = tc_ready(world);
    status = status == TRICOT_OK ? tc_stream_step(world, 1) : status;
    if (status == TRICOT_OK) {
        world->step_open = true;
    }
    return status;
}

static tricot_status enter_open_step(tricot_world *world) {
    const tricot_status status = tc_enter(world);
    if (status == TRICOT_OK && !world->step_open) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "no step is open: call tricot_inspect_begin_step first");
    }
    return status;
}

tricot_status tricot_inspect_run(tricot_world *world, uint32_t first, uint32_t count) {
    tricot_status status = enter_open_step(world);
    if (status == TRICOT_OK) {
        status = accepted(tc_within(&world->host, "first + count", (double)first + count, 0,
                                    world->program.dispatch_count));
    }
    return status == TRICOT_OK ? tc_run(world, first, count, NULL) : status;
}

tricot_status tricot_inspect_end_step(tricot_world *world) {
    const tricot_status status = enter_open_step(world);
    if (status == TRICOT_OK) {
        tc_finish_step(world, 1);
        world->clock.between_steps = false;
        world->step_open = false;
    }
    return status;
}

tricot_status tricot_inspect_time_step(tricot_world *world, double *seconds, uint32_t count) {
    tricot_status status = tc_ready(world);
    if (status == TRICOT_OK) {
        status =
            accepted(tc_array_fits(&world->host, seconds, count, world->program.dispatch_count));
    }
    status = status == TRICOT_OK ? tricot_inspect_begin_step(world) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    status = tc_run(world, 0, count, seconds);
    world->step_open = status == TRICOT_OK;
    return status == TRICOT_OK ? tricot_inspect_end_step(world) : status;
}

/* The probe borrows the world's program, which the next prepare builds again. */
static tricot_status bind_probe(tricot_world *world, const double *triples, uint32_t count) {
    Program *program = &world->program;
    const Dispatch dispatch = {.pass = PASS_probe, .count = count, .argument = count};
    world->stale |= STALE_MODEL;
    tc_free(&world->host, program->dispatches);
    program->dispatches = tc_duplicate(&world->host, &dispatch, 1, sizeof dispatch);
    program->dispatch_count = program->dispatches ? 1 : 0;
    tricot_status status = allocated(program->dispatches);
    status = status == TRICOT_OK ? tc_resize_buffer(world, BUFFER_probe_inputs, count) : status;
    if (status == TRICOT_OK) {
        status =
            tc_resize_buffer(world, BUFFER_probe_results, (size_t)count * TRICOT_PROBE_RESULTS);
    }
    Stream inputs = tc_writer(world, 0, BUFFER_probe_inputs, 0, &status);
    for (size_t i = 0; i < 4 * (size_t)count; i++) {
        tc_put(&inputs, triples[i / 4 * 3 + i % 4 % 3]);
    }
    tc_flush(&inputs);
    return status == TRICOT_OK ? tc_from_device(world, world->backend->bind(world->device, program))
                               : status;
}

tricot_status tricot_inspect_probe(tricot_world *world, const double *triples, uint32_t count,
                                   double *results, uint32_t result_count) {
    tricot_status status = tc_ready(world);
    if (status != TRICOT_OK) {
        return status;
    }
    Host *host = &world->host;
    if (!tc_given(host, "triples", triples) || !tc_given(host, "results", results) ||
        !tc_within(host, "count", count, 1, TRICOT_MAX_PARTICLES) ||
        !tc_within(host, "result_count", result_count, 1, TRICOT_PROBE_RESULTS)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    status = bind_probe(world, triples, count);
    status = status == TRICOT_OK ? tc_run(world, 0, 1, NULL) : status;
    Stream stream =
        tc_reader(world, 0, BUFFER_probe_results, 0, (size_t)count * result_count, &status);
    for (size_t i = 0; i < (size_t)count * result_count; i++) {
        results[i % count * result_count + i / count] = tc_get(&stream);
    }
    return status;
}
