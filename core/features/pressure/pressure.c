/* Pressure: `pressure` pushes each particle along its share of the triangles round it. More than
 * the substeps can hold is cut down. docs/tailoring.md has the equations. */
#include "core/features/pressure/pressure.h"

#include "core/base/arguments.h"
#include "core/features/seams/seams.h"
#include "core/generated/edits.h"

/* Pressure acts on up to this many times a particle's area at rest. */
#define LARGEST_SWELLING 4
/* The tension that one iteration carries with a strain of a few percent, over a particle's mass /
 * h^2. At several times this a cushion swells without end. Under Jacobi, links carry an eighth. */
#define BEARABLE_TENSION 0.05

tricot_status tc_cloth_set_pressure(tricot_world *world, tricot_cloth cloth, double pressure) {
    Cloth *own = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    REQUIRE(tc_within(&world->host, "pressure", pressure, -LARGEST, LARGEST));
    Pressure *part = pressure_of(own);
    if (pressure != part->pressure) {
        wake(own);
        own->group->loads_changed = true;
    }
    if (!part->pressed) {
        tc_refill(world, own, 0);
    }
    part->pressed = true;
    part->pressure = pressure;
    return TRICOT_OK;
}

static bool is_pressed(const Cloth *cloth) {
    return pressure_of(cloth)->pressed;
}

static void fill(const Cloth *cloth, Writer *out) {
    Pressure *own = pressure_of(cloth);
    own->mean_mass = 0;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        own->mean_mass += particle_mass(cloth, slot) / cloth->particles;
        tc_put(out, BUFFER_largest_area, LARGEST_SWELLING * cloth->areas[slot]);
    }
}

static void emit_pressure(Plan *plan) {
    emit_pass(plan, PASS_pressure);
}

static Pressure *garment_of(Cloth *cloth) {
    return pressure_of(tc_garment_of(cloth));
}

/* A garment is taken for a sphere of its area, whose tension is pressure * radius / 2. */
static double bearable_pressure(Cloth *cloth) {
    const double h = substep_length(settings_of(cloth));
    const bool jacobi = group_uses(cloth->group, FEATURE_jacobi) && !uses(cloth, FEATURE_membrane);
    const double iterations = settings_of(cloth)->iterations / (jacobi ? 8.0 : 1.0);
    const double radius = sqrt(garment_of(cloth)->garment_area / (4 * PI));
    return 2 * BEARABLE_TENSION * iterations * pressure_of(cloth)->mean_mass / (h * h * radius);
}

/* All panels of a garment give up the same part of their pressure, or it would propel itself. */
static void note_excess(Cloth *cloth) {
    Pressure *own = pressure_of(cloth);
    const double bearable = bearable_pressure(cloth);
    const double excess = fabs(own->pressure) / bearable;
    if (excess > 1 && !own->warned && settings_of(cloth)->method == TRICOT_METHOD_REALTIME) {
        tc_warn(&cloth->world->host,
                "cloths[%u] gets %.3g of its %.3g Pa, since more would burst it at this "
                "substep: use %.0f substeps",
                cloth->index, bearable, fabs(own->pressure),
                ceil(settings_of(cloth)->substeps * sqrt(excess)));
    }
    own->warned = excess > 1;
    Pressure *garment = garment_of(cloth);
    garment->garment_excess = fmax(garment->garment_excess, excess);
}

/* The push comes before the prediction, so it allows for what damping will take from it. */
static void stream_group(Group *group, const Stream *stream) {
    Cloth *const *const end = group->cloths + group->cloth_count;
    for (Cloth *const *at = group->cloths; at < end; at++) {
        pressure_of(*at)->garment_area = 0;
        pressure_of(*at)->garment_excess = 1;
        garment_of(*at)->garment_area += pressure_of(*at)->pressed ? (*at)->area : 0;
    }
    for (Cloth *const *at = group->cloths; at < end; at++) {
        if (pressure_of(*at)->pressed) {
            note_excess(*at);
        }
    }
    const double h = substep_length(&group->settings);
    const double factor = h * h / fmax(tc_decay(group->settings.damping * h), 1e-6);
    for (Cloth *const *at = group->cloths; at < end; at++) {
        tc_seek(stream->out, BUFFER_pressures, seat_of(*at));
        tc_put(stream->out, BUFFER_pressures,
               pressure_of(*at)->pressure * factor / garment_of(*at)->garment_excess);
    }
}

static tricot_status copy(const Cloth *from, Cloth *to) {
    *pressure_of(to) = *pressure_of(from);
    return TRICOT_OK;
}

const Feature tc_pressure_feature = {
    .id = FEATURE_pressure,
    .cloth_bytes = sizeof(Pressure),
    .inputs = INPUT_MASSES,
    .copy = copy,
    .uses = is_pressed,
    .fill = fill,
    .emit = {[PHASE_FORCES] = emit_pressure},
    .stream_group = stream_group,
};
