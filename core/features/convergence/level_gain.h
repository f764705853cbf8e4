/* How much automatic substeps may count on coarse levels. */
#ifndef TRICOT_CONVERGENCE_LEVEL_GAIN_H
#define TRICOT_CONVERGENCE_LEVEL_GAIN_H

#include "core/world/world.h"

/* The factor, 1 or more, by which they will lessen the false strain of the cloth's weight. It comes
 * from the model alone, before any levels are built. */
double tc_level_gain(const Cloth *cloth);

#endif
