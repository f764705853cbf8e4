/* Fills the model buffers of particles, triangles, pins and tethers. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/topology.h"

void tc_inverse_masses(const tricot_world *world, double *masses) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        double *own = masses + cloth->first_slot;
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            own[slot] = 1 / tc_cloth_mass(cloth, slot);
        }
        for (uint32_t pin = 0; pin < cloth->pin_count; pin++) {
            if (cloth->pins[pin].stiffness == TRICOT_RIGID) {
                own[cloth->slot_of[cloth->pins[pin].vertex]] = 0;
            }
        }
    }
}

/* Padding writes its vertices after those of the particles, where nobody looks. */
static void fill_slots(tricot_world *world, const double *masses, tricot_status *status) {
    Stream blocks = tc_writer(world, 0, BUFFER_block_cloth, 0, status);
    Stream radii = tc_writer(world, 1, BUFFER_radius, 0, status);
    Stream vertices = tc_writer(world, 2, BUFFER_slot_vertex, 0, status);
    Stream rest = tc_writer(world, 3, BUFFER_rest_position, 0, status);
    uint32_t spare_vertex = world->layout.particles;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            const bool used = slot < cloth->particles;
            const double mass = masses[cloth->first_slot + slot];
            if (slot % BLOCK_SLOTS == 0) {
                tc_put(&blocks, i);
            }
            tc_put(&radii, used ? flushed(tc_cloth_thickness(cloth, slot) / 2) : -1);
            tc_put(&vertices, used ? cloth->first_vertex + cloth->vertex_of[slot] : spare_vertex++);
            tc_put_vector(&rest, used ? cloth->rest[slot] : (Vector){0}, mass);
        }
    }
    tc_flush_all((Stream *[]){&blocks, &radii, &vertices, &rest, NULL});
}

/* The air pass gives a particle a third of each of its triangles, but a grid's masses are quarters
 * of cells. Without this factor a flat sheet would ripple along its edges as it fell. */
static double exposure(const Cloth *cloth, const Buckets *fans, uint32_t slot) {
    if (cloth->columns == 0 || slot >= cloth->particles) {
        return 1;
    }
    return 6 * cloth->areas[slot] / (bucket_length(fans, slot) * cloth->spacing * cloth->spacing);
}

static void fill_triangles(tricot_world *world, const double *masses, tricot_status *status) {
    Stream corners = tc_writer(world, 0, BUFFER_triangle_corners, 0, status);
    Stream starts = tc_writer(world, 1, BUFFER_fan_start, 0, status);
    Stream entries = tc_writer(world, 2, BUFFER_fan, 0, status);
    Stream mobilities = tc_writer(world, 3, BUFFER_air_mobility, 0, status);
    uint32_t first_entry = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        Buckets fans;
        if (tc_build_fans(&world->host, cloth, &fans) != TRICOT_OK) {
            *status = TRICOT_ERROR_MEMORY;
            return;
        }
        for (size_t corner = 0; corner < 3 * (size_t)cloth->triangle_count; corner++) {
            tc_put(&corners, cloth->first_slot + cloth->triangles[corner]);
            if (corner % 3 == 2) {
                tc_put(&corners, i);
            }
        }
        const uint32_t total = fans.start[cloth->particles];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            tc_put(&starts, first_entry + (slot < cloth->particles ? fans.start[slot] : total));
            tc_put(&mobilities, masses[cloth->first_slot + slot] * exposure(cloth, &fans, slot));
        }
        for (uint32_t entry = 0; entry < total; entry++) {
            tc_put(&entries, cloth->first_triangle + fans.values[entry]);
        }
        first_entry += total;
        buckets_close(&world->host, &fans);
    }
    tc_put(&starts, first_entry);
    tc_flush_all((Stream *[]){&corners, &starts, &entries, &mobilities, NULL});
}

/* `rank` is 0 for a particle's nearest pin and 1 for the next. */
static Tether tether_of(const Cloth *cloth, const double *masses, uint32_t slot, int rank) {
    const Tether none = {NO_INDEX, ENDLESS};
    if (slot >= cloth->particles) {
        return none;
    }
    if (masses[slot] == 0) {
        return rank == 0 ? (Tether){slot, 0} : none;
    }
    if (!cloth->tethers || !tc_cloth_is_tethered(cloth)) {
        return none;
    }
    const Tether tether = cloth->tethers[2 * (size_t)slot + rank];
    return tether.pin_slot == NO_INDEX ? none : tether;
}

static void fill_tethers(tricot_world *world, const double *masses, int rank,
                         tricot_status *status) {
    Stream pins = tc_writer(world, 0, rank == 0 ? BUFFER_near_pin : BUFFER_far_pin, 0, status);
    Stream lengths =
        tc_writer(world, 1, rank == 0 ? BUFFER_near_length : BUFFER_far_length, 0, status);
    for (uint32_t i = 0; pins.buffer && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            const Tether tether = tether_of(cloth, masses + cloth->first_slot, slot, rank);
            const Pin *pin = tether.pin_slot == NO_INDEX
                                 ? NULL
                                 : tc_cloth_pin(cloth, cloth->vertex_of[tether.pin_slot]);
            tc_put(&pins, pin ? cloth->first_pin + (uint32_t)(pin - cloth->pins) : 0);
            tc_put(&lengths, flushed(tether.length));
        }
    }
    tc_flush_all((Stream *[]){&pins, &lengths, NULL});
}

static void fill_soft_pins(tricot_world *world, const double *masses, tricot_status *status) {
    Stream slots = tc_writer(world, 0, BUFFER_pin_slot, 0, status);
    Stream stiffnesses = tc_writer(world, 1, BUFFER_pin_stiffness, 0, status);
    const double h = substep_length(&world->settings);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (const Pin *pin = cloth->pins; pin < cloth->pins + cloth->pin_count; pin++) {
            const uint32_t slot = cloth->first_slot + cloth->slot_of[pin->vertex];
            tc_put(&slots, slot);
            tc_put(&stiffnesses, tc_stiffness_factor(masses[slot], pin->stiffness, h));
        }
    }
    tc_flush_all((Stream *[]){&slots, &stiffnesses, NULL});
}

static void fill_frictions(tricot_world *world, tricot_status *status) {
    Stream frictions = tc_writer(world, 0, BUFFER_frictions, 0, status);
    tc_put_all(&frictions, world->frictions, SURFACES * SURFACES);
    tc_flush(&frictions);
}

tricot_status tc_fill_particle_buffers(tricot_world *world, const double *masses) {
    tricot_status status = TRICOT_OK;
    fill_slots(world, masses, &status);
    fill_triangles(world, masses, &status);
    fill_tethers(world, masses, 0, &status);
    fill_tethers(world, masses, 1, &status);
    fill_soft_pins(world, masses, &status);
    fill_frictions(world, &status);
    return status;
}
