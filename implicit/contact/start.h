/* Checks a start. A barrier can keep things apart but cannot part them, so a start must have no
 * crossing. */
#ifndef TRICOT_IMPLICIT_START_H
#define TRICOT_IMPLICIT_START_H

#include "implicit/contact/pairs.h"

typedef struct {
    uint32_t particle; /* at the crossing, or TRICOT_MODEL_NONE if there is none */
    uint32_t other;    /* a node of what it crosses */
} Crossing;

/* Lack of memory sets `failed` in the list of pairs. */
Crossing tc_find_crossing(Pairs *pairs, const Vector *x);

#endif
