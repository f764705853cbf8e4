/* Finds the triangles under a constraint. */
#include "core/constraints/supports.h"

#include "core/world/state.h"

void tc_edge_triangles(const Cloth *cloth, uint32_t a, uint32_t b, uint32_t pair[2]) {
    const Buckets *fans = &cloth->fans;
    const uint32_t hub = bucket_length(fans, a) < bucket_length(fans, b) ? a : b;
    const uint32_t tip = hub == a ? b : a;
    pair[0] = pair[1] = NO_INDEX;
    for (uint32_t entry = fans->start[hub]; pair[0] == pair[1] && entry < fans->start[hub + 1];
         entry++) {
        const uint32_t *at = corners_of(cloth, fans->values[entry]);
        if (has_corner(at, tip)) {
            pair[1] = fans->values[entry];
            pair[0] = pair[0] == NO_INDEX ? pair[1] : pair[0];
        }
    }
}

Supports tc_supports(const ConstraintType *type, const Cloth *cloth, const Constraint *constraint) {
    if (type->supports) {
        return type->supports(cloth, type->id, constraint);
    }
    uint32_t pair[2] = {constraint->at[3], constraint->at[3]};
    if (type->on_edge) {
        tc_edge_triangles(cloth, constraint->at[0], constraint->at[1], pair);
    }
    return on_both(pair[0], pair[1]);
}

bool tc_is_torn(const ConstraintType *type, const Cloth *cloth, const ClothState *state,
                const Constraint *constraint) {
    if (!uses(cloth, FEATURE_tearing)) {
        return false;
    }
    const Supports supports = tc_supports(type, cloth, constraint);
    const uint32_t *at = supports.at;
    return (is_torn(state, at[0]) && is_torn(state, at[1])) ||
           (is_torn(state, at[2]) && is_torn(state, at[3]));
}
