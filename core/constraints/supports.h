/* Which triangles support each constraint. Torn triangles are a cloth's only record of its tears:
 * all that is switched off follows from them. These need a cloth that keeps its fans. */
#ifndef TRICOT_CORE_CONSTRAINTS_SUPPORTS_H
#define TRICOT_CORE_CONSTRAINTS_SUPPORTS_H

#include "core/world/world.h"

/* Goes when either triangle does. */
static inline Supports on_both(uint32_t first, uint32_t second) {
    return (Supports){{first, first, second, second}};
}

/* The first two triangles on an edge, or its only one twice. Both are NO_INDEX if it is no edge. */
void tc_edge_triangles(const Cloth *cloth, uint32_t a, uint32_t b, uint32_t pair[2]);

Supports tc_supports(const ConstraintType *type, const Cloth *cloth, const Constraint *constraint);

/* This one takes any prepared cloth. */
bool tc_is_torn(const ConstraintType *type, const Cloth *cloth, const ClothState *state,
                const Constraint *constraint);

#endif
