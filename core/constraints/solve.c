/* Fills the buffers of constraints, and emits their stages under either relaxation.
 *
 * In a cloth's range, constraints lie by type and then by colour. A dispatch takes one colour of
 * every cloth, so their number does not grow with the cloths. */
#include "core/constraints/solve.h"

#include "core/constraints/supports.h"
#include "core/model/grid_order.h"

/* Softer than this does nothing, and would take products out of float32's range. */
#define GREATEST_COMPLIANCE 1e25

double tc_stiffness_factor(double inverse_mass, double stiffness, double h) {
    if (inverse_mass == 0 || stiffness == 0) {
        return 0;
    }
    const double factor = inverse_mass / (inverse_mass + 1 / (stiffness * h * h));
    return factor < 1e-15 ? 0 : factor;
}

double tc_compliance(double stiffness, double h) {
    return stiffness > 0 ? fmin(1 / (stiffness * h * h), GREATEST_COMPLIANCE) : -1;
}

static void count_corners(const Cloth *cloth, const ConstraintType *type, double *counts) {
    for (ConstraintCursor at = {0};
         relaxed_count(cloth, type) > 0 && tc_next_constraint(cloth, type->id, &at);) {
        for (uint32_t i = 0; i < tc_constraints[type->id].corners; i++) {
            counts[at.constraint.at[i]]++;
        }
    }
}

double *tc_constraint_masses(Host *host, const Cloth *cloth) {
    double *masses = tc_allocate(host, cloth->particles, sizeof *masses);
    const bool splits = settings_of(cloth)->relaxation == TRICOT_RELAXATION_JACOBI;
    for (ConstraintId id = 0; masses && splits && id < CONSTRAINT_COUNT; id++) {
        count_corners(cloth, cloth->world->types[id], masses);
    }
    for (uint32_t slot = 0; masses && slot < cloth->particles; slot++) {
        masses[slot] = split_inverse_mass(cloth, slot, masses[slot]);
    }
    return masses;
}

static void put_constraint(Writer *out, const ConstraintType *type, const Filling *filling,
                           const Constraint *constraint) {
    const Cloth *cloth = filling->cloth;
    const ConstraintEntry *entry = &tc_constraints[type->id];
    const bool two = entry->corners == 2;
    for (uint32_t i = 0; i < (two ? 2U : 4U); i++) {
        tc_put(out, entry->corner_buffers[two ? i : 0],
               i < entry->corners ? first_slot(cloth) + constraint->at[i] : 0);
    }
    if (uses(cloth, FEATURE_tearing)) {
        const Supports supports = tc_supports(type, cloth, constraint);
        for (int i = 0; i < 4; i++) {
            tc_put(out, entry->supports, first_triangle(cloth) + supports.at[i]);
        }
    }
    if (type->put) {
        type->put(out, filling, constraint);
    }
}

void tc_fill_constraints(const tricot_world *world, const Feature *feature, const Cloth *cloth,
                         Writer *out) {
    double *masses = tc_constraint_masses(out->storage->host, cloth);
    out->status = masses ? out->status : TRICOT_ERROR_MEMORY;
    for (ConstraintId i = 0; masses && i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        if (tc_constraints[type->id].pool != tc_constraints[feature->constraints->id].pool ||
            !cloth->sets[type->id].solved) {
            continue;
        }
        const Filling filling = {cloth, type->id, masses, substep_length(settings_of(cloth))};
        for (ConstraintCursor at = {0}; tc_next_constraint(cloth, type->id, &at);) {
            put_constraint(out, type, &filling, &at.constraint);
        }
    }
    tc_free(out->storage->host, masses);
}

static uint32_t first_item(const Cloth *cloth, ConstraintId id) {
    return cloth->ranges[tc_constraints[id].pool].first + cloth->sets[id].first;
}

GridHint tc_grid_hint(const tricot_world *world, const Cloth *cloth) {
    GridHint hint = {.rows = cloth->rows, .first_slot = first_slot(cloth)};
    for (uint32_t i = 0; i < GRID_LINK_COLOURS; i++) {
        hint.first_link[i] = NO_INDEX;
    }
    for (ConstraintId i = 0; i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        const ConstraintSet *set = &cloth->sets[type->id];
        for (uint32_t colour = 0; set->solved && set->pattern && colour < GRID_COLOURS; colour++) {
            hint.columns = cloth->columns;
            hint.flags = set->variant;
            hint.first_link[(set->pattern - GRID_SKIPS) * GRID_COLOURS + colour] =
                first_item(cloth, type->id) + set->colour_start[colour];
        }
    }
    return hint;
}

bool tc_any_variant(const tricot_world *world, ConstraintId id, uint32_t flag) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const ConstraintSet *set = &world->cloths[i]->sets[id];
        if (set->solved && set->variant & flag) {
            return true;
        }
    }
    return false;
}

/* A key is the type, plus CONSTRAINT_COUNT times its variant. */
static const ConstraintSet *set_for(const Cloth *cloth, uint32_t key) {
    const ConstraintSet *set = &cloth->sets[key % CONSTRAINT_COUNT];
    return set->solved && set->variant == key / CONSTRAINT_COUNT ? set : NULL;
}

static Range select_colour(const Cloth *cloth, uint32_t key, uint32_t colour) {
    const ConstraintSet *set = set_for(cloth, key);
    if (!set || colour >= set->colours) {
        return (Range){0};
    }
    return (Range){first_item(cloth, key % CONSTRAINT_COUNT) + set->colour_start[colour],
                   colour_size(set, colour), 0, true};
}

/* The offset takes an item, times its corners, to its first correction. */
static Range select_jacobi_colour(const Cloth *cloth, uint32_t key, uint32_t colour) {
    const ConstraintId id = key % CONSTRAINT_COUNT;
    Range range = select_colour(cloth, key, colour);
    if (range.touched) {
        range.offset = cloth->ranges[POOL_corrections].first + cloth->sets[id].first_correction -
                       first_item(cloth, id) * tc_constraints[id].corners;
    }
    return range;
}

static Range select_all_colours(const Cloth *cloth, uint32_t key, uint32_t part) {
    Range range = part == 0 ? select_jacobi_colour(cloth, key, 0) : (Range){0};
    range.count = range.touched ? set_for(cloth, key)->count : 0;
    return range;
}

/* The offset is the first correction that this iteration made. */
static Range select_corrected(const Cloth *cloth, uint32_t bends, uint32_t part) {
    (void)part;
    Range range = whole_range(cloth, POOL_slots, uses(cloth, FEATURE_jacobi));
    range.offset = cloth->ranges[POOL_corrections].first + (bends ? 0 : cloth->bending_corners);
    return range;
}

/* Gauss-Seidel takes a dispatch for each colour, and Jacobi one for the whole type. Each subset of
 * the type's flags is a variant. */
static void emit_type(Plan *plan, const ConstraintType *type, bool jacobi) {
    const uint32_t flags = type->variant_flags | LAUNCH_DAMPED;
    const Select listing = type->coupled ? select_jacobi_colour : select_all_colours;
    uint32_t variant = 0;
    do {
        emit_colours(
            plan, (Stage){.pass = tc_constraints[type->id].solve,
                          .flags = plan->iteration_flags | variant | (jacobi ? LAUNCH_JACOBI : 0),
                          .select = jacobi ? listing : select_colour,
                          .key = type->id + CONSTRAINT_COUNT * variant});
        variant = (variant - flags) & flags;
    } while (variant != 0);
}

/* Under Jacobi, the types that it does not apply to wait until its corrections are made. */
void tc_emit_constraints(tricot_world *world, bool bends) {
    const bool jacobi = is_planned(&world->plan, FEATURE_jacobi);
    for (ConstraintId i = 0; jacobi && i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        if (is_relaxed(type) && (bends || !type->bending)) {
            emit_type(&world->plan, type, true);
        }
    }
    if (jacobi) {
        tc_emit(&world->plan,
                (Stage){.pass = PASS_jacobi_average, .select = select_corrected, .key = bends});
    }
    for (ConstraintId i = 0; i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        if (type->emit) {
            type->emit(&world->plan);
        } else if (!(jacobi && is_relaxed(type)) && (bends || !type->bending)) {
            emit_type(&world->plan, type, false);
        }
    }
}
