/* The coefficients of the membrane's inner steps.
 *
 * Take a mode of the cloth whose frequency times h, squared, is z. Backward Euler would multiply
 * its predicted displacement by 1 / (1 + z). K inner steps multiply it by a polynomial,
 *
 *     R(z) = 1 - BLEND + BLEND T_K(w0 - w1 z) / T_K(w0),
 *
 * where T_K is Chebyshev's. w1 makes R'(0) = -1, so slow modes feel their true stiffness. Up to a z
 * of about K^2, R stays above -1/3, below which the substeps would diverge. This is a stabilised
 * explicit method, like the leapfrog-Chebyshev schemes of Carle, Hochbruck and Sturm (2020). */
#ifndef TRICOT_MEMBRANE_CHEBYSHEV_H
#define TRICOT_MEMBRANE_CHEBYSHEV_H

#include "core/generated/host_records.h"
#include "core/lang/constants.h"

#include <stdint.h>

typedef struct {
    double bound; /* the greatest z that it bears */
    InnerStepRecord steps[MOST_INNER_STEPS];
} Chebyshev;

Chebyshev tc_chebyshev(uint32_t steps);

#endif
