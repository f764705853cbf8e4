/* For each strain gauge: the part of its direction's stretch that the solver added. A torn triangle
 * has collapsed, and reads 0. */
#include "core/lang/access.h"

FUNCTION void strain_gauges_kernel(Launch launch, uint item) {
    Corners at = gather_corners(triangle_corners, load_word(gauge_triangle, item));
    StrainGauge gauge = as_strain_gauge(load4(strain_gauge, item));
    vec3 a = gather3(position, at.a);
    vec3 direction = plus_scaled(scaled(minus(gather3(position, at.b), a), gauge.b),
                                 minus(gather3(position, at.c), a), gauge.c);
    real strain = positive_part(root(squared(direction)) - 1.0f);
    real added = max_real(strain * gauge.false_part, strain - gauge.limit);
    store(false_strain, item, snapped(added * load(gauge_weight, item)));
}
