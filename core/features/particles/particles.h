/* What other features ask of the particles. */
#ifndef TRICOT_PARTICLES_PARTICLES_H
#define TRICOT_PARTICLES_PARTICLES_H

#include "core/world/world.h"

/* For the features that read rest_position. */
void tc_put_rest_positions(Writer *out, const Cloth *cloth);

/* Warns, once, if positions are too coarse for friction to hold cloth still. */
void tc_warn_of_creep(const Cloth *cloth);

#endif
