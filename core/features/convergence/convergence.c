/* Convergence, before and after. Automatic substeps come from the loads that the model foresees. In
 * each step `strain_gauges` and `bend_gauges` sample what really happened, and `read_gauges` keeps
 * the score. docs/accuracy.md has the formulas.
 *
 * The choice depends on nothing but the model as it stands, so a restored world makes the same. */
#include "core/features/convergence/convergence.h"

#include "core/features/air/air.h"
#include "core/features/convergence/gauges.h"
#include "core/features/convergence/level_gain.h"
#include "core/features/patches/patches.h"
#include "core/features/pins/pins.h"
#include "core/features/pressure/pressure.h"
#include "core/model/weave.h"
#include "core/world/settings.h"

enum {
    FEWEST_SUBSTEPS = 10,
    MOST_COLOUR_DISPATCHES = 1 << 18 /* in a step; a fan has a colour for each triangle */
};

/* Cloth that swings, or hangs from a few points, bears more than a strip at rest. */
#define WEIGHT_MARGIN 1.5
/* Tethers carry the rest of the weight and of the wind. */
#define UNTETHERED_PART 0.5
/* Cloth gives way to the wind, and so feels only a part of the drag that it would face on. */
#define EXPOSED_PART 0.12
#define WINDOW 1.0 /* s */

/* sqrt(3) times the radius of gyration is half a strip's length, or half a square's diagonal. */
static tricot_status measure_demand(Host *host, const Cloth *cloth) {
    Demand *own = demand_of(cloth);
    if (cloth->twin) {
        const bool warned = own->warned;
        *own = *demand_of(cloth->twin);
        own->warned = warned;
        return TRICOT_OK;
    }
    Vector centre = {0};
    double mass = 0;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        centre = add(centre, scale(cloth->rest[slot], particle_mass(cloth, slot)));
        mass += particle_mass(cloth, slot);
    }
    double inertia = 0;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const Vector arm = subtract(cloth->rest[slot], scale(centre, 1 / mass));
        inertia += particle_mass(cloth, slot) * dot(arm, arm);
    }
    own->mean_density = mass / cloth->area;
    own->reach = sqrt(3 * inertia / mass);
    own->level_gain = tc_level_gain(cloth);
    own->tethered = false;
    for (uint32_t i = 0; tc_is_tethered(cloth) && i < pins_of(cloth)->count; i++) {
        own->tethered |= pins_of(cloth)->items[i].tethered;
    }
    return tc_measure_softness(host, cloth, &own->softness);
}

/* The mean of the tensions along warp and weft, summed, in N/m. Under pressure a cloth is taken for
 * a sphere. */
static double expected_tension(const tricot_world *world, const Cloth *cloth) {
    const Demand *own = demand_of(cloth);
    const tricot_air *air = air_of(world);
    const double speed = norm(vector_from(air->wind)) + gust_speed(air);
    const double load = WEIGHT_MARGIN * own->mean_density *
                            norm(total_acceleration(settings_of(cloth))) / own->level_gain +
                        EXPOSED_PART * air->density * cloth->material.drag * speed * speed / 2;
    return load * own->reach * (own->tethered ? UNTETHERED_PART : 1) +
           fabs(pressure_of(cloth)->pressure) * sqrt(cloth->area / (4 * PI));
}

/* The solver's compliance adds to that of links, but takes the place of a membrane's. Only half of
 * that is counted on, since a mesh's small faces fall short first. */
static double substeps_for(const tricot_world *world, const Cloth *cloth) {
    const tricot_settings *settings = settings_of(cloth);
    const Softness *softness = &demand_of(cloth)->softness;
    const double tension = expected_tension(world, cloth);
    const double stiffness = greatest_stretch(&cloth->material);
    const bool membrane = cloth->sets[CONSTRAINT_faces].solved && stiffness > 0;
    const double allowed = settings->tolerance + (membrane ? tension / stiffness / 2 : 0);
    return fmax(sqrt(tension * softness->stretch / allowed) / settings->steps_per_second,
                substeps_for_bending(settings, softness->bending));
}

static double affordable_substeps(const Cloth *cloth) {
    double colours = 1;
    for (ConstraintId id = 0; id < CONSTRAINT_COUNT; id++) {
        colours += cloth->sets[id].solved ? cloth->sets[id].colours : 0;
    }
    return MOST_COLOUR_DISPATCHES / (colours * settings_of(cloth)->iterations);
}

/* It is rounded up to four binary digits, so that a wind that rises slowly seldom changes it. */
static uint32_t chosen_substeps(const Group *group) {
    double wanted = FEWEST_SUBSTEPS;
    double affordable = INFINITY;
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        wanted = fmax(wanted, substeps_for(group->world, group->cloths[i]));
        affordable = fmin(affordable, affordable_substeps(group->cloths[i]));
    }
    wanted = fmin(wanted, affordable);
    uint32_t substeps = FEWEST_SUBSTEPS;
    for (uint32_t stride = 1; substeps < wanted && substeps < group->settings.max_substeps;) {
        substeps += stride;
        stride *= substeps == 16 * stride ? 2 : 1;
    }
    return (uint32_t)fmin(substeps, (double)group->settings.max_substeps);
}

static tricot_status choose_substeps(Group *group) {
    tricot_settings next = group->settings;
    next.substeps = chosen_substeps(group);
    TRY(tc_stage_for_settings(group, &next));
    tc_adopt_settings(group, &next);
    group->loads_changed = false;
    return TRICOT_OK;
}

static tricot_status adapt(tricot_world *world, bool steps) {
    for (uint32_t i = 0; world->cloths_edited && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        if (!uses(cloth, FEATURE_convergence) || cloth->stale & FEATURE_BIT(FEATURE_convergence)) {
            TRY(measure_demand(&world->host, cloth));
            cloth->group->loads_changed = true;
        }
    }
    for (uint32_t i = 0; steps && i < world->group_count; i++) {
        Group *group = world->groups[i];
        TRY(group->automatic_substeps && group->loads_changed ? choose_substeps(group) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status build(Cloth *cloth) {
    if (!cloth->gauged) {
        demand_of(cloth)->warned = false;
        ((Watch *)cloth->world->parts[FEATURE_convergence])->last_look = cloth->world->clock.time;
        const Extent seat = cloth->ranges[POOL_cloths]; /* a new one holds zeros */
        TRY(tc_zero_elements(&cloth->world->storage, BUFFER_recent_reading, seat.first,
                             seat.count));
        TRY(tc_zero_elements(&cloth->world->storage, BUFFER_worst_reading, seat.first, seat.count));
    }
    return tc_count_gauges(cloth);
}

static Range select_bend_gauges(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    return whole_range(cloth, POOL_bend_gauges, cloth->ranges[POOL_bend_gauges].count > 0);
}

static bool has_no_patches(const Cloth *cloth) {
    return !has_patches(cloth);
}

static void emit_gauges(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_strain_gauges, .when = has_no_patches});
    tc_emit(plan, (Stage){.pass = PASS_patch_gauges, .when = has_patches});
    tc_emit(plan, (Stage){.pass = PASS_bend_gauges, .select = select_bend_gauges});
    emit_pass(plan, PASS_sum_gauges);
    emit_pass(plan, PASS_read_gauges);
}

static void stream_world(tricot_world *world, const Stream *stream) {
    stream->record[SETTING_GAUGE_WINDOW] = ceil(WINDOW * steps_per_second(world));
}

const Feature tc_convergence_feature = {
    .id = FEATURE_convergence,
    .cloth_bytes = sizeof(Demand),
    .world_bytes = sizeof(Watch),
    .inputs = INPUT_MATERIAL | INPUT_MASSES | INPUT_PINS | INPUT_SETTINGS,
    .adapt = adapt,
    .build = build,
    .fill = tc_fill_gauges,
    .emit = {[PHASE_END] = emit_gauges},
    .stream_world = stream_world,
};
