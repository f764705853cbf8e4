/* Places a cloth's gauges, which are a fixed sample of its triangles and hinges. */
#ifndef TRICOT_CONVERGENCE_GAUGES_H
#define TRICOT_CONVERGENCE_GAUGES_H

#include "core/world/world.h"

tricot_status tc_count_gauges(Cloth *cloth);
void tc_fill_gauges(const Cloth *cloth, Writer *out);

#endif
