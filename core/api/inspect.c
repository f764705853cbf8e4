/* inspect.h: buffers and single dispatches. */
#include "core/base/arguments.h"
#include "core/features/vertices/vertices.h"
#include "core/runtime/layout.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"

uint32_t tricot_solver_revision(void) {
    return SOLVER_REVISION;
}

uint32_t tricot_inspect_buffer_count(void) {
    return BUFFER_COUNT;
}

uint32_t tricot_inspect_pass_count(void) {
    return PASS_COUNT;
}

const char *tricot_inspect_pass_name(uint32_t pass) {
    return pass < PASS_COUNT ? tc_passes[pass].name : NULL;
}

static bool has_one_for_each(BufferId buffer, PoolId pool) {
    return tc_buffers[buffer].pool == pool && elements_for(buffer, BLOCK_SLOTS) == BLOCK_SLOTS;
}

static tricot_status find_buffer(tricot_world *world, uint32_t buffer) {
    TRY(tc_prepare(world));
    return accepted(tc_within(&world->host, "buffer", buffer, 0, BUFFER_COUNT - 1));
}

tricot_status tricot_inspect_buffer(tricot_world *world, uint32_t buffer, tricot_buffer_info *info,
                                    size_t size) {
    TRY(find_buffer(world, buffer));
    const BufferEntry *entry = &tc_buffers[buffer];
    const tricot_buffer_info own = {
        .name = entry->name,
        .unit = entry->unit,
        .elements = world->storage.program.elements[buffer],
        .components = entry->components,
        .integer = entry->integer,
        .role = entry->role,
        .particles = has_one_for_each(buffer, POOL_slots),
        .traits = entry->traits,
        .ordered_by = entry->ordered_by == BUFFER_COUNT ? UINT32_MAX : entry->ordered_by};
    return tc_give(&world->host, info, size, &own, sizeof own);
}

static tricot_status find_values(tricot_world *world, uint32_t buffer, const double *values,
                                 size_t count) {
    TRY(find_buffer(world, buffer));
    const size_t expected = world->storage.program.elements[buffer] * tc_buffers[buffer].components;
    return accepted(tc_array_fits(&world->host, values, count, expected));
}

tricot_status tricot_inspect_read(tricot_world *world, uint32_t buffer, double *values,
                                  size_t count) {
    TRY(find_values(world, buffer, values, count));
    return tc_read_values(&world->storage, buffer, 0, world->storage.program.elements[buffer],
                          tc_buffers[buffer].components, values);
}

tricot_status tricot_inspect_write(tricot_world *world, uint32_t buffer, const double *values,
                                   size_t count) {
    TRY(find_values(world, buffer, values, count));
    TRY(tc_refuse_if_capturing(world->capture, "tricot_inspect_write"));
    for (size_t i = 0; tc_buffers[buffer].integer && i < count; i++) {
        REQUIRE(tc_within(&world->host, "an integer value", values[i], 0, UINT32_MAX));
    }
    Writer out;
    tc_open_writer(&out, &world->storage, NULL);
    out.exact = true;
    tc_put_all(&out, buffer, values, count);
    vertices_of(world)->current = false;
    TRY(tc_close_writer(&out));
    return tc_upload_mirrors(&world->storage);
}

tricot_status tricot_inspect_compact(tricot_world *world) {
    TRY(tc_enter_edit(world));
    TRY(tc_refuse_if_capturing(world->capture, "tricot_inspect_compact"));
    TRY(tc_prepare_step(world));
    if (!world->rearranged || world->playback.active) {
        return TRICOT_OK;
    }
    TRY(tc_compact(world));
    return tc_prepare_step(world);
}

/* The caller's index of the cloth's constraint at `element`, for a type that callers can list. */
static uint32_t locate_constraint(const Cloth *cloth, ConstraintId id, uint64_t element) {
    const ConstraintSet *set = &cloth->sets[id];
    const uint64_t item = element - cloth->ranges[tc_constraints[id].pool].first - set->first;
    for (uint32_t i = 0; set->solved && set->order && item < set->count && i < set->count; i++) {
        if (set->order[i] == item) {
            return i;
        }
    }
    return NO_INDEX;
}

static uint32_t locate_in(const Cloth *cloth, uint32_t buffer, uint64_t element) {
    const uint64_t slot = element - first_slot(cloth);
    const uint64_t vertex = element / 2 - cloth->first_vertex;
    if (buffer == BUFFER_vertices) {
        return vertex < cloth->particles ? (uint32_t)vertex : NO_INDEX;
    }
    if (has_one_for_each(buffer, POOL_slots)) {
        return slot < cloth->particles ? cloth->vertex_of[slot] : NO_INDEX;
    }
    const uint64_t skinned = element - cloth->ranges[POOL_skinned].first;
    if (has_one_for_each(buffer, POOL_skinned)) {
        return uses(cloth, FEATURE_skinning) && skinned < cloth->particles
                   ? cloth->vertex_of[skinned]
                   : NO_INDEX;
    }
    uint32_t found = NO_INDEX;
    for (ConstraintId id = 0; found == NO_INDEX && id < CONSTRAINT_COUNT; id++) {
        found = has_one_for_each(buffer, tc_constraints[id].pool)
                    ? locate_constraint(cloth, id, element)
                    : NO_INDEX;
    }
    return found;
}

tricot_status tricot_inspect_locate(tricot_world *world, uint32_t buffer, uint64_t element,
                                    tricot_cloth *cloth, uint64_t *index) {
    TRY(find_buffer(world, buffer));
    Host *host = &world->host;
    REQUIRE(tc_given(host, "cloth", cloth) && tc_given(host, "index", index) &&
            tc_within(host, "element", (double)element, 0,
                      (double)world->storage.program.elements[buffer] - 1));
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
    TRY(tc_prepare(world));
    REQUIRE(tc_given(&world->host, "count", count));
    *count = world->storage.program.dispatch_count;
    return TRICOT_OK;
}

static tricot_status find_dispatch(tricot_world *world, uint32_t dispatch) {
    TRY(tc_prepare(world));
    const uint32_t count = world->storage.program.dispatch_count;
    return accepted(tc_within(&world->host, "dispatch", dispatch, 0, count - 1.0));
}

static uint32_t lowest_item(const Dispatch *dispatch) {
    uint32_t lowest = UINT32_MAX;
    Range range;
    for (uint32_t seat = 0; next_range(dispatch, &seat, &range);) {
        lowest = range.first < lowest ? range.first : lowest;
    }
    return lowest;
}

tricot_status tricot_inspect_dispatch(tricot_world *world, uint32_t dispatch,
                                      tricot_dispatch_info *info, size_t size) {
    TRY(find_dispatch(world, dispatch));
    const Dispatch *found = &world->storage.program.dispatches[dispatch];
    const PassEntry *pass = &tc_passes[found->pass];
    const tricot_dispatch_info own = {.pass = pass->name,
                                      .reads = pass->reads,
                                      .writes = pass->writes,
                                      .read_count = pass->read_count,
                                      .write_count = pass->write_count,
                                      .substep = found->substep,
                                      .first = lowest_item(found),
                                      .count = dispatch_items(found),
                                      .flags = found->flags,
                                      .traits = pass->traits,
                                      .cloths = found->cover->cloths};
    return tc_give(&world->host, info, size, &own, sizeof own);
}

/* Counts a dispatch's ranges, and gives the one numbered `wanted` if there is one. */
static uint32_t list_ranges(const tricot_world *world, uint32_t dispatch, uint32_t wanted,
                            tricot_dispatch_range *found) {
    const Dispatch *own = &world->storage.program.dispatches[dispatch];
    if (!has_cloth_items(own)) {
        *found = (tricot_dispatch_range){.first = own->own.first, .count = own->own.count};
        return 1;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Range range = own->cover->ranges[seat_of(world->cloths[i])];
        if (range.count > 0 && count++ == wanted) {
            *found = (tricot_dispatch_range){.cloth = world->cloths[i]->id,
                                             .first = range.first,
                                             .count = range.count,
                                             .offset = range.offset};
        }
    }
    return count;
}

tricot_status tricot_inspect_range_count(tricot_world *world, uint32_t dispatch, uint32_t *count) {
    TRY(find_dispatch(world, dispatch));
    REQUIRE(tc_given(&world->host, "count", count));
    *count = list_ranges(world, dispatch, 0, &(tricot_dispatch_range){0});
    return TRICOT_OK;
}

tricot_status tricot_inspect_range(tricot_world *world, uint32_t dispatch, uint32_t range,
                                   tricot_dispatch_range *info, size_t size) {
    TRY(find_dispatch(world, dispatch));
    tricot_dispatch_range own = {0};
    const uint32_t count = list_ranges(world, dispatch, range, &own);
    REQUIRE(tc_within(&world->host, "range", range, 0, count - 1.0));
    return tc_give(&world->host, info, size, &own, sizeof own);
}

tricot_status tricot_inspect_begin_step(tricot_world *world) {
    TRY(tc_ready_to_solve(world));
    TRY(tc_refuse_if_capturing(world->capture, "tricot_inspect_begin_step"));
    TRY(tc_stream_step(world, 1));
    world->step_open = true;
    return TRICOT_OK;
}

tricot_status tricot_inspect_run(tricot_world *world, uint32_t first, uint32_t count) {
    TRY(tc_enter_open_step(world));
    REQUIRE(tc_within(&world->host, "first + count", (double)first + count, 0,
                      world->storage.program.dispatch_count));
    return tc_run(&world->storage, first, count, NULL);
}

tricot_status tricot_inspect_end_step(tricot_world *world) {
    TRY(tc_enter_open_step(world));
    tc_finish_step(world, 1);
    world->clock.between_steps = false;
    world->step_open = false;
    return TRICOT_OK;
}

tricot_status tricot_inspect_time_step(tricot_world *world, double *seconds, uint32_t count) {
    TRY(tc_ready_to_solve(world));
    REQUIRE(tc_array_fits(&world->host, seconds, count, world->storage.program.dispatch_count));
    TRY(capture_steps(world, 1, 0));
    tricot_status status = tc_stream_step(world, 1);
    status = status == TRICOT_OK ? tc_run(&world->storage, 0, count, seconds) : status;
    if (status != TRICOT_OK) {
        tc_capture_failure(world->capture, true);
        return status;
    }
    world->step_open = true;
    return tricot_inspect_end_step(world);
}
