/* The part of a direction's stretch that the solver added. A torn triangle has collapsed, and reads
 * 0. */
#ifndef TRICOT_CONVERGENCE_FALSE_STRAIN_H
#define TRICOT_CONVERGENCE_FALSE_STRAIN_H

#include "core/lang/access.h"

FUNCTION vec3 gauged_direction(Launch launch, uint item) {
    Corners at = gather_corners(triangle_corners, load_word(gauge_triangle, item));
    StrainGauge gauge = as_strain_gauge(load4(strain_gauge, item));
    vec3 a = gather3(position, at.a);
    return plus_scaled(scaled(minus(gather3(position, at.b), a), gauge.b),
                       minus(gather3(position, at.c), a), gauge.c);
}

/* `earned` is the strain that the material would have under loads that the face does not carry. */
FUNCTION void store_false_strain(Launch launch, uint item, vec3 direction, real earned) {
    StrainGauge gauge = as_strain_gauge(load4(strain_gauge, item));
    real strain = positive_part(root(squared(direction)) - 1.0f);
    real added = max_real(positive_part(strain * gauge.false_part - earned), strain - gauge.limit);
    store(false_strain, item, snapped(added * load(gauge_weight, item)));
}

#endif
