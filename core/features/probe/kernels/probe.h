/* For each triple a, b, c: computes the results of tricot_probe_result, one row for each. */
#include "core/lang/access.h"

FUNCTION void probe_kernel(Launch launch, uint item) {
    vec3 given = load3(probe_inputs, item);
    real a = given.x;
    real b = given.y;
    uint stride = ARGUMENT_TRIPLES;
    store(probe_results, item, a + b);
    store(probe_results, item + stride, a * b);
    /* w repeats a, so that a compiler cannot share the product above and leave this one unfused. */
    vec4 again = load4(probe_inputs, item);
    store(probe_results, item + 2u * stride, again.w * b + given.z);
    store(probe_results, item + 3u * stride, (a + b) - a);
    store(probe_results, item + 4u * stride, reciprocal(a));
    store(probe_results, item + 5u * stride, reciprocal_root(a));
    store(probe_results, item + 6u * stride, angle_of(a, b));
    store(probe_results, item + 7u * stride,
          real_of(truncated(clamped(a, splat(0.0f), splat(16777216.0f)))));
    store(probe_results, item + 8u * stride, snapped(a));
}
