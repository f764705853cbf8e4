/* A cloth's pressure, and how much of it the substeps can hold. */
#ifndef TRICOT_PRESSURE_PRESSURE_H
#define TRICOT_PRESSURE_PRESSURE_H

#include "core/world/world.h"

/* A garment's values are kept by its first cloth. */
typedef struct {
    double pressure; /* Pa, as last set */
    bool pressed;    /* it has been given one, if only of 0 */
    bool warned;
    double mean_mass;
    double garment_area;
    double garment_excess; /* its cloths' greatest pressure over the bearable, from 1 */
} Pressure;

static inline Pressure *pressure_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_pressure];
}

#endif
