/* A world's tables of what is set for pairs of surfaces. */
#ifndef TRICOT_SURFACES_SURFACES_H
#define TRICOT_SURFACES_SURFACES_H

#include "core/world/world.h"

/* By pair of surfaces; negative where nothing is set. */
typedef struct {
    double frictions[SURFACES * SURFACES];
    double stiffnesses[SURFACES * SURFACES];
} Surfaces;

#endif
