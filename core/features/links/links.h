/* A cloth's edges, which are its stretch links whether or not its material solves them. */
#ifndef TRICOT_LINKS_LINKS_H
#define TRICOT_LINKS_LINKS_H

#include "core/constraints/sets.h"

#include <tricot/model.h>

/* 0 for an edge that is torn, or has no rest length. */
double tc_edge_strain(const Cloth *cloth, const ClothState *state, const Constraint *edge);

/* Gives a solved link's spring, and then its limit on length if it has one, and returns how many.
 * Their ends are slots. */
uint32_t tc_describe_link(const Cloth *cloth, ConstraintId id, const Constraint *link,
                          tricot_model_link described[2]);

#endif
