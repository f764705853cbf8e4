/* A cloth's edges, which are its stretch links whether or not its material solves them. */
#ifndef TRICOT_LINKS_LINKS_H
#define TRICOT_LINKS_LINKS_H

#include "core/constraints/sets.h"

/* 0 for an edge that is torn, or has no rest length. */
double tc_edge_strain(const Cloth *cloth, const ClothState *state, const Constraint *edge);

#endif
