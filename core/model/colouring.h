/* Graph colouring, which lets Gauss-Seidel run in parallel and still be deterministic. */
#ifndef TRICOT_CORE_MODEL_COLOURING_H
#define TRICOT_CORE_MODEL_COLOURING_H

#include "core/model/cloth.h"

/* Sorts a set's items by colour, keeping their order within each, and fills its colour_start. */
tricot_status tc_colour(Host *host, uint32_t particles, uint32_t corners, ConstraintSet *set);

#endif
