/* What the rest of the library asks about convergence. */
#ifndef TRICOT_CONVERGENCE_CONVERGENCE_H
#define TRICOT_CONVERGENCE_CONVERGENCE_H

#include "core/features/convergence/softness.h"

/* The part of their bending that the solver may add to hinges. */
#define BENDING_TOLERANCE 0.1

/* A cloth's part, as of the last prepare. */
typedef struct {
    Softness softness;
    double mean_density; /* kg/m^2 */
    double reach;        /* m: how far, on average, a load has to be carried */
    double level_gain;   /* coarse levels divide the strain of its weight by at least this */
    bool tethered;
    bool warned;
} Demand;

static inline Demand *demand_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_convergence];
}

/* The world's part. */
typedef struct {
    double last_look; /* the time at which tc_watch_convergence last read the gauges */
} Watch;

/* The substeps in which hinges of such a softness, at h = 1 s, are within their tolerance. */
static inline double substeps_for_bending(const tricot_settings *settings, double softness) {
    return sqrt(softness / (0.9 * BENDING_TOLERANCE)) / settings->steps_per_second;
}

/* For calls that wait for the device anyway: reads the gauges, at most once in each simulated
 * second, so that the log hears of a world that is not converged. */
tricot_status tc_watch_convergence(tricot_world *world);

#endif
