/* Brings the device up to date with the edits made since the last step.
 *
 * A failure leaves the world stale, with every state either on the device or parked, so that a
 * later attempt starts afresh and nothing is lost. */
#include "core/assembly/assembly.h"

#include "core/cloth/coarse.h"
#include "core/cloth/constraints.h"
#include "core/cloth/geodesics.h"
#include "core/cloth/grid.h"
#include "core/cloth/tears.h"

#include <float.h>

tricot_status tc_resize_buffer(tricot_world *world, BufferId id, size_t elements) {
    Program *program = &world->program;
    if (program->elements[id] == elements) {
        return TRICOT_OK;
    }
    if (program->buffers[id]) {
        world->backend->destroy_buffer(world->device, program->buffers[id]);
    }
    program->buffers[id] = NULL;
    program->elements[id] = 0;
    DeviceBuffer *buffer = NULL;
    const tricot_status status =
        elements > 0 ? world->backend->create_buffer(world->device, id, elements, &buffer)
                     : TRICOT_OK;
    if (status == TRICOT_OK) {
        program->buffers[id] = buffer;
        program->elements[id] = elements;
    }
    return tc_from_device(world, status);
}

void tc_release_program(tricot_world *world) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        tc_resize_buffer(world, id, 0);
    }
    tc_free(&world->host, world->program.dispatches);
    tc_free(&world->host, world->program.grids);
    tc_set_free(&world->host, &world->stitches);
    world->program = (Program){0};
}

static tricot_status build_missing_tethers(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        if (!cloth->tethers && cloth->pin_count > 0 && tc_cloth_is_tethered(cloth)) {
            status = tc_build_tethers(&world->host, cloth);
        }
    }
    return status;
}

static tricot_status update_tearing(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        status = tc_update_tearing(&world->host, world->cloths[i]);
    }
    return status;
}

static tricot_status update_coarse_levels(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        world->cloths[i]->index = i; /* for a warning, ahead of the layout */
        status =
            tc_update_coarse_levels(&world->host, world->cloths[i], world->settings.coarse_levels);
    }
    return status;
}

static tricot_status resize_buffers(tricot_world *world) {
    size_t elements[BUFFER_COUNT] = {0};
    tricot_status status = tc_lay_out(world, elements);
    for (BufferId id = 0; status == TRICOT_OK && id < BUFFER_COUNT; id++) {
        status = tc_resize_buffer(world, id, elements[id]);
    }
    return status;
}

static tricot_status fill_buffers(tricot_world *world) {
    double *masses = tc_allocate(&world->host, world->layout.slots, sizeof *masses);
    if (!masses) {
        return TRICOT_ERROR_MEMORY;
    }
    tc_inverse_masses(world, masses);
    tricot_status status = tc_fill_particle_buffers(world, masses);
    status = status == TRICOT_OK ? tc_fill_seam_buffers(world, masses) : status;
    status = status == TRICOT_OK ? tc_fill_pressure_buffers(world, masses) : status;
    if (status == TRICOT_OK) {
        status = tc_fill_constraint_buffers(world, masses);
    }
    tc_free(&world->host, masses);
    return status;
}

static GridHint hint_of(const Cloth *cloth) {
    GridHint hint = {
        .first_slot = cloth->first_slot, .columns = cloth->columns, .rows = cloth->rows};
    for (uint32_t i = 0; i < GRID_LINK_COLOURS; i++) {
        const Kind kind = KIND_BEND_LINKS + i / GRID_COLOURS;
        const bool solved = tc_solved_colours(cloth, kind) > 0;
        hint.first_link[i] = solved ? cloth->sets[kind].device_start[i % GRID_COLOURS] : NO_INDEX;
    }
    return hint;
}

static tricot_status list_grids(tricot_world *world) {
    Program *program = &world->program;
    tc_free(&world->host, program->grids);
    program->grid_count = 0;
    program->grids = tc_allocate(&world->host, world->cloth_count, sizeof *program->grids);
    for (uint32_t i = 0; program->grids && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        if (cloth->columns > 0 && !tracks_tears(cloth) &&
            tc_solved_count(cloth, KIND_HINGES) == 0 && tc_solved_count(cloth, KIND_FACES) == 0) {
            program->grids[program->grid_count++] = hint_of(cloth);
        }
    }
    return allocated(program->grids);
}

/* Rounding strains cloth once positions are coarse against its spacing. Much sooner, at a fraction
 * of a substep's fall, it drowns the load that friction works from. */
static void warn_of_coarse_positions(tricot_world *world) {
    if (world->warned_of_precision || world->backend->real_size != sizeof(float)) {
        return;
    }
    double furthest = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        double own = 0;
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            const Vector at = cloth->rest[slot];
            own = fmax(own, fmax(fabs(at.x), fmax(fabs(at.y), fabs(at.z))));
        }
        if (own * FLT_EPSILON > cloth->spacing / 100) {
            world->warned_of_precision = true;
            tc_warn(&world->host,
                    "cloths[%u] lies %.3g m from the world's origin, where float32 positions are "
                    "coarse against its spacing of %.2g m: move the origin nearer",
                    i, own, cloth->spacing);
            return;
        }
        furthest = fmax(furthest, own);
    }
    const double h = substep_length(&world->settings);
    const double fall = norm(vector_from(world->settings.gravity)) * h * h;
    if (world->collider_count > 0 && fall > 0 && furthest * FLT_EPSILON / 2 > fall / 4) {
        world->warned_of_precision = true;
        tc_warn(&world->host,
                "cloth lies %.3g m from the world's origin, where float32 positions are coarse "
                "against a substep's fall of %.2g m, so sticking may creep: move the origin "
                "nearer, or use fewer substeps",
                furthest, fall);
    }
}

static tricot_status bind_program(tricot_world *world) {
    return tc_from_device(world, world->backend->bind(world->device, &world->program));
}

static tricot_status assemble(tricot_world *world) {
    static tricot_status (*const stages[])(tricot_world *) = {build_missing_tethers,
                                                              update_tearing,
                                                              update_coarse_levels,
                                                              resize_buffers,
                                                              fill_buffers,
                                                              tc_fill_coarse_buffers,
                                                              tc_fill_skin_buffers,
                                                              tc_fill_tear_buffers,
                                                              tc_fill_triangle_contact,
                                                              tc_fill_collider_buffers,
                                                              tc_build_schedule,
                                                              list_grids,
                                                              bind_program};
    tricot_status status = TRICOT_OK;
    if (world->stale & STALE_PLACES) {
        status = tc_park_all(world);
        world->readback_queued = false;
    }
    for (size_t i = 0; status == TRICOT_OK && i < sizeof stages / sizeof stages[0]; i++) {
        status = stages[i](world);
    }
    if (status == TRICOT_OK) {
        world->stale = (world->stale & STALE_STATE) | STALE_STREAMS;
        warn_of_coarse_positions(world);
    }
    return status;
}

tricot_status tc_prepare(tricot_world *world) {
    tricot_status status = tc_enter(world);
    if (status == TRICOT_OK && world->stale & (STALE_MODEL | STALE_PLACES)) {
        status = assemble(world);
    }
    if (status == TRICOT_OK && world->stale & STALE_STATE) {
        status = tc_upload_parked(world);
    }
    return status == TRICOT_OK && world->start_unchecked ? tc_check_start(world) : status;
}
