/* A cloth's measured values, for the checks that summarise them. */
#ifndef TRICOT_CORE_API_FIELDS_H
#define TRICOT_CORE_API_FIELDS_H

#include "core/cloth/cloth.h"

/* Walks a cloth's edges in the order of solving. Start with zeros. */
typedef struct {
    uint32_t colour;
    uint32_t index;
} EdgeCursor;

/* There must be an edge left. */
Constraint tc_next_edge(const Cloth *cloth, EdgeCursor *cursor);

/* 0 for an edge that is torn, or has no rest length. */
double tc_edge_strain(const Cloth *cloth, const ClothState *state, const Constraint *edge);

/* `hinge` counts in the order of solving. */
double tc_live_angle(const Cloth *cloth, const ClothState *state, uint32_t hinge);

#endif
