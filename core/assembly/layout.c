/* Where everything lies in the world's buffers, and how long each buffer is.
 *
 * Particles lie cloth after cloth. Constraints lie by kind, then colour, then cloth, so that one
 * dispatch solves a colour of every cloth. */
#include "core/assembly/assembly.h"

#include "core/cloth/constraints.h"

uint32_t tc_world_colour_size(const tricot_world *world, Kind kind, uint32_t colour) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        size +=
            colour < tc_solved_colours(cloth, kind) ? colour_size(&cloth->sets[kind], colour) : 0;
    }
    return size;
}

uint32_t tc_first_constraint(const Layout *layout, Kind kind) {
    uint32_t first = 0;
    for (Kind before = KIND_BEND_LINKS; kind_corners(kind) == 2 && before < kind; before++) {
        first += layout->constraints[before];
    }
    return first;
}

uint32_t tc_first_correction(const Layout *layout, Kind kind) {
    uint32_t first = 0;
    for (Kind before = 0; before < kind; before++) {
        first += kind_corners(before) * layout->constraints[before];
    }
    return first;
}

static void note_features(Layout *layout, const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    layout->limits |= material->compression_slack > 0 || material->max_stretch < TRICOT_UNLIMITED;
    layout->plastic |= material->yield_angle < PI && tc_solved_count(cloth, KIND_HINGES) > 0;
    layout->self_collision |= tc_cloth_collision_distance(cloth) > 0;
    for (uint32_t i = 0; i < cloth->pin_count; i++) {
        layout->soft_pins |= cloth->pins[i].stiffness < TRICOT_RIGID;
    }
}

static void place_cloth(Layout *layout, Cloth *cloth, uint32_t index) {
    cloth->index = index;
    cloth->first_slot = layout->slots;
    cloth->first_vertex = layout->particles;
    cloth->first_triangle = layout->triangles;
    cloth->first_pin = layout->pins;
    layout->slots += cloth_slots(cloth);
    layout->particles += cloth->particles;
    layout->triangles += cloth->triangle_count;
    layout->pins += cloth->pin_count;
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        layout->fan_entries += triangle_is_used(cloth, triangle) ? 3 : 0;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const uint32_t colours = tc_solved_colours(cloth, kind);
        layout->colours[kind] = colours > layout->colours[kind] ? colours : layout->colours[kind];
        layout->constraints[kind] += tc_solved_count(cloth, kind);
        layout->links += kind_corners(kind) == 2 ? tc_solved_count(cloth, kind) : 0;
        layout->corners += (size_t)kind_corners(kind) * tc_solved_count(cloth, kind);
    }
}

static void place_constraints(tricot_world *world, Kind kind) {
    uint32_t next = tc_first_constraint(&world->layout, kind);
    for (uint32_t colour = 0; colour < world->layout.colours[kind]; colour++) {
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            ConstraintSet *set = &world->cloths[i]->sets[kind];
            if (colour < tc_solved_colours(world->cloths[i], kind)) {
                set->device_start[colour] = next;
                next += colour_size(set, colour);
            }
        }
    }
}

static void size_particle_buffers(const Layout *layout, size_t *elements) {
    const size_t slots = layout->slots;
    elements[BUFFER_block_cloth] = slots / BLOCK_SLOTS;
    elements[BUFFER_position] = elements[BUFFER_displacement] = elements[BUFFER_previous] = slots;
    elements[BUFFER_inverse_mass] = elements[BUFFER_radius] = elements[BUFFER_slot_vertex] = slots;
    elements[BUFFER_triangle_corners] = layout->triangles;
    elements[BUFFER_fan_start] = slots + 1;
    elements[BUFFER_fan] = layout->fan_entries;
    elements[BUFFER_vertices] = 2 * slots;
    if (layout->pins > 0) {
        elements[BUFFER_pin_from] = elements[BUFFER_pin_to] = elements[BUFFER_anchor] =
            layout->pins;
        elements[BUFFER_near_pin] = elements[BUFFER_near_length] = slots;
        elements[BUFFER_far_pin] = elements[BUFFER_far_length] = slots;
    }
    if (layout->soft_pins) {
        elements[BUFFER_pin_slot] = elements[BUFFER_pin_stiffness] = layout->pins;
        elements[BUFFER_pin_closure] = layout->pins;
    }
    if (layout->air) {
        elements[BUFFER_air_mobility] = elements[BUFFER_wind] = slots;
        elements[BUFFER_triangle_air] = layout->triangles;
    }
}

static void size_constraint_buffers(const Layout *layout, bool iterated, size_t *elements) {
    const size_t links = layout->links;
    const size_t hinges = layout->constraints[KIND_HINGES];
    const size_t faces = layout->constraints[KIND_FACES];
    elements[BUFFER_link_a] = elements[BUFFER_link_b] = elements[BUFFER_link_rest] = links;
    elements[BUFFER_link_stiffness] = elements[BUFFER_link_share] = links;
    elements[BUFFER_link_shortest] = elements[BUFFER_link_longest] = layout->limits ? links : 0;
    elements[BUFFER_hinge_corners] = elements[BUFFER_hinge_compliance] = hinges;
    elements[BUFFER_rest_angle] = hinges;
    elements[BUFFER_face_corners] = elements[BUFFER_face_frame] = faces;
    elements[BUFFER_face_material] = faces;
    if (iterated) {
        elements[BUFFER_link_closure] = links;
        elements[BUFFER_hinge_multiplier] = hinges;
        elements[BUFFER_face_multiplier] = faces;
    }
    if (layout->jacobi) {
        elements[BUFFER_corrections] = elements[BUFFER_incident] = layout->corners;
        elements[BUFFER_incident_start] = (size_t)layout->slots + 1;
    }
}

static void size_self_collision_buffers(const Layout *layout, size_t neighbours, size_t *elements) {
    const size_t slots = layout->slots;
    const size_t buckets = (size_t)1 << layout->bucket_bits;
    elements[BUFFER_bucket_size] = buckets;
    elements[BUFFER_bucket_start] = buckets + 1;
    elements[BUFFER_chunk_size] = elements[BUFFER_chunk_start] = buckets / CHUNK_BUCKETS;
    elements[BUFFER_rest_position] = elements[BUFFER_bucket_of] = elements[BUFFER_ticket] = slots;
    elements[BUFFER_arrivals] = elements[BUFFER_members] = elements[BUFFER_member_points] = slots;
    elements[BUFFER_neighbour_count] = elements[BUFFER_contact_traits] = slots;
    elements[BUFFER_separation] = elements[BUFFER_peak_motion] = slots;
    elements[BUFFER_neighbours] = slots * neighbours;
}

static void size_buffers(const tricot_world *world, size_t *elements) {
    const Layout *layout = &world->layout;
    const size_t cloths = world->cloth_count;
    const size_t colliders = world->collider_count;
    elements[BUFFER_settings] = SETTING_FIELDS;
    elements[BUFFER_counters] = COUNTER_FIELDS;
    elements[BUFFER_awake] = 1;
    elements[BUFFER_frame] = world->frame.used ? (world->settings.substeps + 1) * FRAME_FIELDS : 0;
    elements[BUFFER_cloths] = cloths * CLOTH_FIELDS;
    elements[BUFFER_cloth_sleep] = cloths;
    elements[BUFFER_frictions] = colliders > 0 || layout->self_collision ? SURFACES * SURFACES : 0;
    elements[BUFFER_signals] = layout->sleep ? cloths * SIGNAL_FIELDS : 0;
    elements[BUFFER_calm_steps] = layout->sleep ? layout->slots : 0;
    size_particle_buffers(layout, elements);
    size_constraint_buffers(layout, world->settings.iterations > 1, elements);
    if (layout->self_collision) {
        size_self_collision_buffers(layout, world->settings.max_neighbours, elements);
    }
}

tricot_status tc_lay_out(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    Layout *layout = &world->layout;
    *layout = (Layout){.air = world->air.density > 0, .sleep = world->settings.rest_speed > 0};
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        place_cloth(layout, world->cloths[i], i);
        note_features(layout, world->cloths[i]);
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        place_constraints(world, kind);
    }
    layout->jacobi = world->settings.relaxation == TRICOT_RELAXATION_JACOBI && layout->corners > 0;
    for (layout->bucket_bits = 10; 1U << layout->bucket_bits < 2 * layout->slots;) {
        layout->bucket_bits++;
    }
    size_buffers(world, elements);
    tc_lay_out_colliders(world, elements);
    tc_lay_out_coarse_levels(world, elements);
    tc_lay_out_skins(world, elements);
    tc_lay_out_tears(world, elements);
    tc_lay_out_seams(world, elements);
    tc_lay_out_pressure(world, elements);
    tc_lay_out_triangle_contact(world, elements);
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        if (elements[id] > INT32_MAX) {
            return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                           "the %s buffer would need %zu elements, past the limit of %d",
                           tc_buffers[id].name, elements[id], INT32_MAX);
        }
    }
    return TRICOT_OK;
}
