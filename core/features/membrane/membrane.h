/* A cloth's membrane, and how stiff the inner steps can make it. */
#ifndef TRICOT_MEMBRANE_MEMBRANE_H
#define TRICOT_MEMBRANE_MEMBRANE_H

#include "core/features/membrane/quads.h"

typedef struct {
    uint32_t inner_steps;
    Quads *quads; /* shared with its twins */
} Membrane;

static inline Membrane *membrane_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_membrane];
}

/* The item of the set of faces at a QUAD_FACE, or NO_INDEX. */
static inline uint32_t face_in(const Cloth *cloth, uint32_t place) {
    const Quads *quads = membrane_of(cloth)->quads;
    return quads && place < 2 * quads->count ? quads->faces[place] : NO_INDEX;
}

/* Gives each face, by its triangle, the least compliance that one iteration of inner steps can give
 * it, in m/N over h^2. That is 0 if all its corners are pinned. */
tricot_status tc_membrane_compliances(Host *host, const Cloth *cloth, double *by_triangle);

#endif
