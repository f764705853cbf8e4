/* Works out the inner steps by Chebyshev's recurrence, which rounds alike on every machine. */
#include "core/features/membrane/chebyshev.h"

/* With these, R lies between -0.1 and 0.35 for all but the slow modes. */
#define BLEND 0.88
#define OVERHANG 2.1 /* (w0 - 1) K^2 */

Chebyshev tc_chebyshev(uint32_t steps) {
    const double w0 = 1 + OVERHANG / (steps * steps);
    double values[MOST_INNER_STEPS + 1] = {1, w0};
    double slopes[MOST_INNER_STEPS + 1] = {0, 1};
    for (uint32_t j = 2; j <= steps; j++) {
        values[j] = 2 * w0 * values[j - 1] - values[j - 2];
        slopes[j] = 2 * values[j - 1] + 2 * w0 * slopes[j - 1] - slopes[j - 2];
    }
    const double w1 = values[steps] / (BLEND * slopes[steps]);
    Chebyshev made = {.bound = (w0 + 1) / w1, .steps[0].gain = w1 / w0};
    for (uint32_t j = 1; j < steps; j++) {
        made.steps[j].momentum = values[j - 1] / values[j + 1];
        made.steps[j].gain = 2 * w1 * values[j] / values[j + 1];
    }
    made.steps[steps - 1].blend = BLEND;
    double carried = 1;
    for (uint32_t j = steps; j-- > 0;) {
        made.steps[j].share = BLEND * made.steps[j].gain * carried;
        carried = 1 + made.steps[j].momentum * carried;
    }
    return made;
}
