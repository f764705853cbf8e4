/* Reads the gauges, and advises on substeps. */
#include "core/base/arguments.h"
#include "core/features/convergence/convergence.h"
#include "core/generated/host_records.h"
#include "core/runtime/prepare.h"

enum {
    MOST_SUBSTEPS = 4096
};

/* Advice aims a little inside the tolerance, since stiffer cloth moves differently. */
#define ADVICE_MARGIN 1.15

/* Both errors fall with the square of the substeps. A part of the bending that is near 1 hides how
 * soft the hinges are, so the model has a say there. */
static tricot_convergence judge(const Cloth *cloth, const WorstReadingRecord *reading) {
    const tricot_settings *settings = settings_of(cloth);
    const double strain = reading->strain;
    const double bending = reading->bending;
    double advised = 0;
    if (strain > settings->tolerance) {
        advised = reading->strain_substeps * ADVICE_MARGIN * sqrt(strain / settings->tolerance);
    }
    if (bending > BENDING_TOLERANCE) {
        const double rate = settings->steps_per_second * reading->bending_substeps;
        const double measured = bending / fmax(1 - bending, 1e-6) * rate * rate;
        advised = fmax(advised, ADVICE_MARGIN * substeps_for_bending(settings, measured));
        advised = fmax(advised, substeps_for_bending(settings, demand_of(cloth)->softness.bending));
    }
    advised = fmax(advised, settings->substeps);
    return (tricot_convergence){.false_strain = strain,
                                .false_bending = bending,
                                .converged =
                                    strain <= settings->tolerance && bending <= BENDING_TOLERANCE,
                                .substeps_advised = (uint32_t)fmin(ceil(advised), MOST_SUBSTEPS)};
}

static void warn_of(const tricot_world *world, const Cloth *cloth,
                    const WorstReadingRecord *reading) {
    const tricot_convergence own = judge(cloth, reading);
    const tricot_settings *settings = settings_of(cloth);
    const bool stretched = own.false_strain > settings->tolerance;
    tc_warn(&world->host,
            "cloths[%u] is not converged at %.0f substeps: the solver adds %.3g%% %s, where %.3g%% "
            "is allowed; use %u substeps%s",
            cloth->index, stretched ? reading->strain_substeps : reading->bending_substeps,
            100 * (stretched ? own.false_strain : own.false_bending),
            stretched ? "of strain to its material's" : "of its bending",
            100 * (stretched ? settings->tolerance : BENDING_TOLERANCE), own.substeps_advised,
            own.substeps_advised == MOST_SUBSTEPS ? " and more steps a second" : "");
}

/* Each cloth is warned of once, but only the one that needs most is named. */
static tricot_status read_gauges(tricot_world *world, tricot_convergence *all) {
    TRY(tc_prepare(world));
    const uint32_t seats = world->pools[POOL_cloths].capacity;
    WorstReadingRecord *readings = tc_allocate(&world->host, seats, sizeof *readings);
    const tricot_status status = readings ? tc_read_values(&world->storage, BUFFER_worst_reading, 0,
                                                           seats, 4, (double *)readings)
                                          : TRICOT_ERROR_MEMORY;
    *all = (tricot_convergence){
        .converged = 1,
        .substeps_advised = world->cloth_count > 0 ? 0 : own_group(world)->settings.substeps};
    const Cloth *named = NULL;
    uint32_t most = 0;
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        const tricot_convergence own = judge(cloth, &readings[seat_of(cloth)]);
        all->false_strain = worse(all->false_strain, own.false_strain);
        all->false_bending = worse(all->false_bending, own.false_bending);
        all->converged &= own.converged;
        all->substeps_advised = (uint32_t)fmax(all->substeps_advised, own.substeps_advised);
        if (!own.converged && !demand_of(cloth)->warned && own.substeps_advised > most) {
            named = cloth;
            most = own.substeps_advised;
        }
        demand_of(cloth)->warned |= !own.converged;
    }
    if (named) {
        warn_of(world, named, &readings[seat_of(named)]);
    }
    tc_free(&world->host, readings);
    return status;
}

tricot_status tricot_world_get_convergence(tricot_world *world, tricot_convergence *convergence,
                                           size_t size) {
    tricot_convergence own;
    TRY(read_gauges(world, &own));
    return tc_give(&world->host, convergence, size, &own, sizeof own);
}

tricot_status tc_watch_convergence(tricot_world *world) {
    Watch *watch = world->parts[FEATURE_convergence];
    if (!world->host.log || fabs(world->clock.time - watch->last_look) < 1) {
        return TRICOT_OK;
    }
    watch->last_look = world->clock.time;
    tricot_convergence unused;
    return read_gauges(world, &unused);
}
