/* Contact, by a barrier that grows without bound as a pair's distance goes to 0 (Li et al., 2020).
 *
 * With the distance d, the thickness T and the activation distance A, the force is
 *
 *     spring max(T + A - d, 0) + barrier max(T - d, 0) T / d
 *
 * So it starts as the real-time solver's does, and the barrier is the cloth's own compression. */
#ifndef TRICOT_IMPLICIT_BARRIER_H
#define TRICOT_IMPLICIT_BARRIER_H

#include "implicit/contact/pairs.h"

/* The list must cover the assembly's positions. */
void tc_add_barriers(Assembly *assembly, Pairs *pairs);

/* The force with which a pair presses, and where. */
double tc_pressing_force(const Pairs *pairs, const Pair *pair, const Vector *x, Nearest *nearest);

/* A fraction of the straight way to `ends` on which no pair touches, nor goes deep into its
 * barrier. If that is below 1, `blocker` gets the pair that set it. */
double tc_free_fraction(Pairs *pairs, const Vector *x, const Vector *ends, Stencil *blocker);

#endif
