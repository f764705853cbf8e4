/* Sizes and fills the buffers of pressure, and streams each cloth's. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"

/* Pressure acts on up to this many times a particle's area at rest. */
#define LARGEST_SWELLING 4
/* The tension that one iteration carries with a strain of a few percent, over a particle's mass /
 * h^2. At several times this a cushion swells without end. Jacobi carries an eighth as much. */
#define BEARABLE_TENSION 0.05

void tc_lay_out_pressure(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    Layout *layout = &world->layout;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        layout->pressure |= world->cloths[i]->pressed;
    }
    elements[BUFFER_pressures] = layout->pressure ? world->cloth_count : 0;
    elements[BUFFER_pressure_mobility] = layout->pressure ? layout->slots : 0;
    elements[BUFFER_largest_area] = layout->pressure ? layout->slots : 0;
}

static PressureLimit *garment_limit(const tricot_world *world, const Cloth *cloth) {
    return &world->cloths[world->seam_count > 0 ? cloth->garment : cloth->index]->pressure_limit;
}

/* A garment is taken for a sphere of its area, whose tension is pressure * radius / 2. */
static void find_limits(tricot_world *world) {
    const double h = substep_length(&world->settings);
    const double sweeps = world->settings.iterations / (world->layout.jacobi ? 8.0 : 1.0);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        cloth->pressure_limit.garment_area = 0;
        garment_limit(world, cloth)->garment_area += cloth->pressed ? cloth->area : 0;
    }
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        double mass = 0;
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            mass += tc_cloth_mass(cloth, slot) / cloth->particles;
        }
        const double radius = sqrt(garment_limit(world, cloth)->garment_area / (4 * PI));
        cloth->pressure_limit.bearable =
            radius > 0 ? 2 * BEARABLE_TENSION * sweeps * mass / (h * h * radius) : INFINITY;
    }
}

tricot_status tc_fill_pressure_buffers(tricot_world *world, const double *masses) {
    if (!world->layout.pressure) {
        return TRICOT_OK;
    }
    find_limits(world);
    tricot_status status = TRICOT_OK;
    Stream mobilities = tc_writer(world, 0, BUFFER_pressure_mobility, 0, &status);
    Stream areas = tc_writer(world, 1, BUFFER_largest_area, 0, &status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            tc_put(&mobilities, masses[cloth->first_slot + slot]);
            tc_put(&areas, slot < cloth->particles ? LARGEST_SWELLING * cloth->areas[slot] : 0);
        }
    }
    tc_flush_all((Stream *[]){&mobilities, &areas, NULL});
    return status;
}

/* All panels of a garment give up the same part of their pressure, or it would propel itself. */
static void find_excesses(tricot_world *world) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        PressureLimit *own = &cloth->pressure_limit;
        const double excess = fabs(cloth->pressure) / own->bearable;
        if (excess > 1 && !own->warned) {
            tc_warn(
                &world->host,
                "cloths[%u] gets %.3g of its %.3g Pa, since more would burst it at this substep: "
                "use %.0f substeps",
                cloth->index, own->bearable, fabs(cloth->pressure),
                ceil(world->settings.substeps * sqrt(excess)));
        }
        own->warned = excess > 1;
        own->garment_excess = 1;
        PressureLimit *shared = garment_limit(world, cloth);
        shared->garment_excess = fmax(shared->garment_excess, excess);
    }
}

/* The push comes before the prediction, so it allows for what damping will take from it. */
tricot_status tc_stream_pressures(tricot_world *world) {
    if (!world->layout.pressure) {
        return TRICOT_OK;
    }
    find_excesses(world);
    const double h = substep_length(&world->settings);
    const double factor = h * h / fmax(tc_decay(world->settings.damping * h), 1e-6);
    tricot_status status = TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_pressures, 0, &status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        tc_put(&stream,
               flushed(cloth->pressure * factor / garment_limit(world, cloth)->garment_excess));
    }
    tc_flush(&stream);
    return status;
}
