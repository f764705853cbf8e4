/* Sizes and fills the buffers of tearing.
 *
 * Tears switch constraints off in the model buffers themselves, which a prepare fills whole. So the
 * device then cuts them again, by the same passes, from the triangles that it knows to be torn. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/constraints.h"
#include "core/cloth/tears.h"

uint32_t tc_first_footing(const Layout *layout, Kind kind) {
    const uint32_t hinges = layout->constraints[KIND_HINGES];
    return kind == KIND_HINGES ? 0 : kind == KIND_FACES ? hinges + layout->links : hinges;
}

void tc_lay_out_tears(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    Layout *layout = &world->layout;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        layout->tears |= tracks_tears(world->cloths[i]);
    }
    if (!layout->tears) {
        return;
    }
    const size_t triangles = layout->triangles;
    elements[BUFFER_torn] = triangles + 1;
    elements[BUFFER_tear_lengths] = elements[BUFFER_tear_bounds] = triangles;
    elements[BUFFER_fresh_tears] = triangles;
    elements[BUFFER_indices] = 3 * triangles;
    elements[BUFFER_tear_counts] = TEARS_FIELDS;
    elements[BUFFER_footings] =
        (size_t)tc_first_footing(layout, KIND_FACES) + layout->constraints[KIND_FACES];
    if (layout->pins > 0) {
        elements[BUFFER_rest_position] = layout->slots;
        elements[BUFFER_pin_slot] = layout->pins;
    }
}

/* Squared. A grid's diagonals are no threads, and an edge without length has no strain. */
static double tear_length(const Cloth *cloth, uint32_t a, uint32_t b) {
    const double rest = distance(cloth->rest[a], cloth->rest[b]);
    const double longest = rest * (1 + cloth->material.tear_strain);
    const bool diagonal = cloth->columns > 0 && rest > 1.2 * cloth->spacing;
    return rest == 0 || diagonal ? ENDLESS * ENDLESS : fmin(longest * longest, ENDLESS * ENDLESS);
}

static void put_bounds(Stream *stream, const Cloth *cloth, const uint32_t *at) {
    const Vector *rest = cloth->rest;
    const Vector centre = scale(add(add(rest[at[0]], rest[at[1]]), rest[at[2]]), 1.0 / 3);
    double radius = 0;
    for (int i = 0; i < 3; i++) {
        radius = fmax(radius, distance(centre, rest[at[i]]));
    }
    tc_put_vector(stream, centre, 1.01 * radius); /* with a margin for rounding */
}

static void fill_triangles(tricot_world *world, tricot_status *status) {
    Stream lengths = tc_writer(world, 0, BUFFER_tear_lengths, 0, status);
    Stream bounds = tc_writer(world, 1, BUFFER_tear_bounds, 0, status);
    Stream indices = tc_writer(world, 2, BUFFER_indices, 0, status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
            const uint32_t *at = cloth->triangles + 3 * (size_t)triangle;
            for (int corner = 0; corner < 3; corner++) {
                tc_put(&lengths, flushed(tear_length(cloth, at[corner], at[(corner + 1) % 3])));
                tc_put(&indices, cloth->vertex_of[at[corner]]);
            }
            tc_put(&lengths, 0);
            put_bounds(&bounds, cloth, at);
        }
    }
    tc_flush_all((Stream *[]){&lengths, &bounds, &indices, NULL});
}

/* The element past the last triangle stands for one that never tears. */
static void put_footings(const tricot_world *world, Kind kind, uint32_t colour, Stream *stream) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        const bool has_colour = colour < tc_solved_colours(cloth, kind);
        for (uint32_t k = 0; has_colour && k < colour_size(&cloth->sets[kind], colour); k++) {
            const Constraint constraint = tc_constraint(cloth, kind, colour, k);
            const Footing footing = tc_footing(cloth, kind, &constraint);
            for (const uint32_t *at = footing.at; at < footing.at + 4; at++) {
                tc_put(stream,
                       *at == NO_INDEX ? world->layout.triangles : cloth->first_triangle + *at);
            }
        }
    }
}

tricot_status tc_fill_tear_buffers(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    if (!world->layout.tears) {
        return status;
    }
    fill_triangles(world, &status);
    Stream footings = tc_writer(world, 0, BUFFER_footings, 0, &status);
    Stream counts = tc_writer(world, 1, BUFFER_tear_counts, 0, &status);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (uint32_t colour = 0; colour < world->layout.colours[kind]; colour++) {
            put_footings(world, kind, colour, &footings);
        }
    }
    tc_put_all(&counts, (const double[TEARS_FIELDS]){0}, TEARS_FIELDS);
    tc_flush_all((Stream *[]){&footings, &counts, NULL});
    world->stale |= STALE_STATE; /* so that the tears are applied, once the states are there */
    return status;
}

/* The next step works out afresh whether the world is awake. */
tricot_status tc_apply_tears(tricot_world *world) {
    const Program *program = &world->program;
    tricot_status status = TRICOT_OK;
    if (!world->layout.tears) {
        return status;
    }
    Stream awake = tc_writer(world, 0, BUFFER_awake, 0, &status);
    tc_put(&awake, 1);
    tc_flush(&awake);
    uint32_t first = program->dispatch_count - 1;
    while (program->dispatches[first].pass != PASS_cut_triangles) {
        first--;
    }
    uint32_t count = 1;
    while (program->dispatches[first + count - 1].pass != PASS_count_tears) {
        count++;
    }
    return status == TRICOT_OK
               ? tc_from_device(world, world->backend->run(world->device, first, count, NULL))
               : status;
}
