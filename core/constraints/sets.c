/* Builds the constraint sets that a material needs, and places them in the cloth's ranges. */
#include "core/constraints/sets.h"

#include "core/model/colouring.h"
#include "core/model/grid.h"
#include "core/world/state.h"

#include <stdlib.h>
#include <string.h>

bool tc_next_constraint(const Cloth *cloth, ConstraintId id, ConstraintCursor *cursor) {
    const ConstraintSet *set = &cloth->sets[id];
    if (cursor->done == set->count) {
        return false;
    }
    while (cursor->done == set->colour_start[cursor->colour + 1]) {
        cursor->colour++;
    }
    const uint32_t within = cursor->done - set->colour_start[cursor->colour];
    cursor->constraint = set->items ? set->items[cursor->done]
                                    : tc_grid_link(cloth, set->pattern, cursor->colour, within);
    cursor->done++;
    return true;
}

bool tc_wings(const Cloth *cloth, const Side *sides, size_t count, Constraint *wings) {
    const Vector *rest = cloth->rest;
    const Vector low = rest[sides->low];
    const Vector high = rest[sides->high];
    if (count != 2 || tc_is_degenerate(low, high, rest[sides[0].opposite]) ||
        tc_is_degenerate(low, high, rest[sides[1].opposite])) {
        return false;
    }
    /* The edge runs from the lower vertex to the higher, so that storage order never shows. */
    const bool forward = cloth->vertex_of[sides->low] < cloth->vertex_of[sides->high];
    const int along = sides[0].ascends == forward ? 0 : 1;
    const double length = distance(low, high);
    const double area = tc_side_area(cloth, &sides[0]) + tc_side_area(cloth, &sides[1]);
    *wings = (Constraint){{forward ? sides->low : sides->high, forward ? sides->high : sides->low,
                           sides[along].opposite, sides[1 - along].opposite},
                          length * length / area};
    return true;
}

static void list_by_edge(const Cloth *cloth, const Sides *sides, const ConstraintType *type,
                         ConstraintSet *set) {
    for (size_t first = 0; first < sides->count;) {
        const size_t count = tc_edge_sides(sides, first);
        set->count += type->on_edge(cloth, &sides->items[first], count, &set->items[set->count]);
        first += count;
    }
}

/* Triangles are listed by their lowest slot, as the edges are. */
static void list_by_triangle(const Cloth *cloth, const Sides *sides, ConstraintSet *set) {
    for (const Side *side = sides->items; side < sides->items + sides->count; side++) {
        const uint32_t *at = corners_of(cloth, side->triangle);
        if (side->opposite > side->high &&
            !tc_is_degenerate(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]])) {
            set->items[set->count++] =
                (Constraint){{at[0], at[1], at[2], side->triangle}, tc_side_area(cloth, side)};
        }
    }
}

static tricot_status list_items(Host *host, const Cloth *cloth, const ConstraintType *type,
                                ConstraintSet *set) {
    Sides sides;
    TRY(tc_build_sides(host, cloth, &sides));
    set->items = tc_allocate(host, sides.count, sizeof(Constraint));
    if (set->items && type->on_edge) {
        list_by_edge(cloth, &sides, type, set);
    } else if (set->items) {
        list_by_triangle(cloth, &sides, set);
    }
    tc_free(host, sides.items);
    const uint32_t corners = type->emit ? 0 : tc_constraints[type->id].corners;
    return set->items ? tc_colour(host, cloth->particles, corners, set) : TRICOT_ERROR_MEMORY;
}

static tricot_status count_pattern(Host *host, const Cloth *cloth, GridPattern pattern,
                                   ConstraintSet *set) {
    set->pattern = pattern;
    set->colours = GRID_COLOURS;
    set->colour_start = tc_allocate(host, GRID_COLOURS + 1, sizeof(uint32_t));
    for (uint32_t colour = 0; set->colour_start && colour < GRID_COLOURS; colour++) {
        set->count += tc_grid_link_count(cloth, pattern, colour);
        set->colour_start[colour + 1] = set->count;
    }
    return allocated(set->colour_start);
}

typedef struct {
    uint64_t edge;
    uint32_t item;
} EdgeKey;

static int compare_keys(const void *left, const void *right) {
    const uint64_t a = ((const EdgeKey *)left)->edge;
    const uint64_t b = ((const EdgeKey *)right)->edge;
    return (a > b) - (a < b);
}

static tricot_status order_by_vertices(Host *host, const Cloth *cloth, ConstraintSet *set) {
    EdgeKey *keys = tc_allocate(host, set->count, sizeof *keys);
    set->order = keys ? tc_allocate(host, set->count, sizeof(uint32_t)) : NULL;
    if (set->order) {
        for (uint32_t i = 0; i < set->count; i++) {
            const uint32_t *at = set->items[i].at;
            keys[i] =
                (EdgeKey){(uint64_t)cloth->vertex_of[at[0]] << 32 | cloth->vertex_of[at[1]], i};
        }
        qsort(keys, set->count, sizeof *keys, compare_keys);
        for (uint32_t i = 0; i < set->count; i++) {
            set->order[i] = keys[i].item;
        }
    }
    tc_free(host, keys);
    return allocated(set->order);
}

static tricot_status measure_at_rest(Host *host, const Cloth *cloth, const ConstraintType *type,
                                     ConstraintSet *set) {
    set->rest_values = tc_allocate(host, set->count, sizeof *set->rest_values);
    for (uint32_t i = 0; set->rest_values && i < set->count; i++) {
        set->rest_values[i] = type->rest_value(cloth, &set->items[i]);
    }
    return allocated(set->rest_values);
}

static tricot_status build_set(Host *host, const Cloth *cloth, const ConstraintType *type,
                               ConstraintSet *set) {
    const bool computed = cloth->columns > 0 && type->pattern != GRID_NONE;
    tricot_status status = computed ? count_pattern(host, cloth, type->pattern, set)
                                    : list_items(host, cloth, type, set);
    if (status == TRICOT_OK && !computed && type->listed) {
        status = order_by_vertices(host, cloth, set);
    }
    if (status == TRICOT_OK && !computed && type->rest_value) {
        status = measure_at_rest(host, cloth, type, set);
    }
    if (status != TRICOT_OK) {
        tc_free_set(host, set);
    }
    return status;
}

/* A set follows from the shape alone, so the first cloth that needs it builds it for all. */
static tricot_status borrow_set(Host *host, Cloth *cloth, const ConstraintType *type) {
    ConstraintSet *shared = &cloth->shape->sets[type->id];
    TRY(shared->colour_start ? TRICOT_OK : build_set(host, cloth, type, shared));
    cloth->sets[type->id] = *shared;
    return TRICOT_OK;
}

static void place_sets(const tricot_world *world, Cloth *cloth, const tricot_material *material) {
    cloth->material = *material;
    cloth->corners = cloth->bending_corners = 0;
    for (ConstraintId id = 0; id < CONSTRAINT_COUNT; id++) {
        cloth->sizes[tc_constraints[id].pool] = 0;
    }
    for (ConstraintId i = 0; i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        const ConstraintEntry *entry = &tc_constraints[type->id];
        ConstraintSet *set = &cloth->sets[type->id];
        set->solved = type->solves(cloth, material);
        set->variant = (type->variant ? type->variant(cloth, material) : 0) |
                       (material->damping_time > 0 ? LAUNCH_DAMPED : 0);
        set->first = cloth->sizes[entry->pool];
        set->first_correction = cloth->corners;
        cloth->sizes[entry->pool] += solved_count(cloth, type->id);
        cloth->corners += entry->corners * relaxed_count(cloth, type);
        cloth->bending_corners = type->bending ? cloth->corners : cloth->bending_corners;
    }
}

/* Constraints that come or go take their state, such as rest angles, with them. */
static tricot_status swap_sets(tricot_world *world, Cloth *cloth, const tricot_material *material) {
    const tricot_material old = cloth->material;
    uint32_t before[POOL_COUNT];
    memcpy(before, cloth->sizes, sizeof before);
    TRY(tc_stage(world, cloth));
    place_sets(world, cloth, material);
    const tricot_status status = tc_resize_state(world, cloth, before);
    if (status != TRICOT_OK) {
        place_sets(world, cloth, &old);
    }
    return status;
}

tricot_status tc_adopt_material(tricot_world *world, Cloth *cloth,
                                const tricot_material *material) {
    bool swaps = false;
    for (ConstraintId i = 0; i < CONSTRAINT_COUNT; i++) {
        const ConstraintType *type = world->types[i];
        const ConstraintSet *set = &cloth->sets[type->id];
        const bool solves = type->solves(cloth, material);
        const bool lacking = (solves || type->measured) && !set->colour_start;
        TRY(lacking ? borrow_set(&world->host, cloth, type) : TRICOT_OK);
        swaps |= solves != set->solved;
    }
    if (swaps && cloth->id != 0) {
        return swap_sets(world, cloth, material);
    }
    place_sets(world, cloth, material);
    return TRICOT_OK;
}
