/* Lists and colours a cloth's constraints, of every type. */
#ifndef TRICOT_CORE_CONSTRAINTS_SETS_H
#define TRICOT_CORE_CONSTRAINTS_SETS_H

#include "core/world/world.h"

/* Gives the cloth a checked material, with the constraints and the sizes that follow from it. On
 * failure it keeps the old. A cloth that is not new is staged if its sizes change. */
tricot_status tc_adopt_material(tricot_world *world, Cloth *cloth, const tricot_material *material);

/* 0 for a type that the cloth's material leaves out. */
static inline uint32_t solved_count(const Cloth *cloth, ConstraintId id) {
    return cloth->sets[id].solved ? cloth->sets[id].count : 0;
}

/* Whether Jacobi relaxation applies to a type. */
static inline bool is_relaxed(const ConstraintType *type) {
    return !type->emit && !type->in_turn;
}

static inline uint32_t relaxed_count(const Cloth *cloth, const ConstraintType *type) {
    return is_relaxed(type) ? solved_count(cloth, type->id) : 0;
}

static inline uint32_t colour_size(const ConstraintSet *set, uint32_t colour) {
    return set->colour_start[colour + 1] - set->colour_start[colour];
}

/* Walks a set in the order of solving. Start with zeros. */
typedef struct {
    uint32_t colour;
    uint32_t done;
    Constraint constraint;
} ConstraintCursor;

bool tc_next_constraint(const Cloth *cloth, ConstraintId id, ConstraintCursor *cursor);

/* An `on_edge` for two triangles with a plane each: the edge, then the two wing tips. */
bool tc_wings(const Cloth *cloth, const Side *sides, size_t count, Constraint *wings);

#endif
