/* Distance constraints: links that stretch along edges, shear across a grid's cells, and bend by
 * skipping a particle. `links` solves them all. Each is weighed so that stiffness belongs to the
 * sheet and not to its tessellation, as docs/physics.md derives. */
#include "core/features/links/links.h"

#include "core/base/arguments.h"
#include "core/constraints/solve.h"
#include "core/constraints/supports.h"
#include "core/runtime/prepare.h"

static bool solves_bending(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return material->bending > 0 && material->bending_model == TRICOT_BENDING_LINKS;
}

static bool solves_shear(const Cloth *cloth, const tricot_material *material) {
    return material->in_plane == TRICOT_IN_PLANE_LINKS && cloth->columns > 0 && material->shear > 0;
}

static bool solves_stretch(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return material->in_plane == TRICOT_IN_PLANE_LINKS &&
           (material->stretch > 0 || material->max_stretch < TRICOT_UNLIMITED);
}

static bool has_limits(const tricot_material *material) {
    return material->compression_slack > 0 || material->max_stretch < TRICOT_UNLIMITED;
}

/* An edge without length is rigid. One without area is given a right triangle's. */
static bool stretch_link(const Cloth *cloth, const Side *sides, size_t count, Constraint *link) {
    const double length = distance(cloth->rest[sides->low], cloth->rest[sides->high]);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        area += tc_side_area(cloth, &sides[i]);
    }
    const double weight = length > 0 ? area / (length * length) : TRICOT_RIGID;
    *link = (Constraint){{sides->low, sides->high}, weight > 1e-6 ? weight : 0.5};
    return true;
}

static bool bend_link(const Cloth *cloth, const Side *sides, size_t count, Constraint *link) {
    Constraint wings;
    if (!tc_wings(cloth, sides, count, &wings)) {
        return false;
    }
    const double length = distance(cloth->rest[wings.at[2]], cloth->rest[wings.at[3]]);
    *link =
        (Constraint){{sides[0].opposite, sides[1].opposite, sides[0].triangle, sides[1].triangle},
                     length > 0 ? 64 * wings.weight / (length * length) : 0};
    return length > 0;
}

/* A link along an edge holds until both triangles on it tear. A grid's bend link runs along two
 * edges, and one diagonal of each cell crosses the other. */
static Supports supports_of(const Cloth *cloth, ConstraintId id, const Constraint *link) {
    const uint32_t *at = link->at;
    if (id == CONSTRAINT_bend_links && cloth->columns == 0) {
        return on_both(at[2], at[3]);
    }
    const uint32_t a = cloth->vertex_of[at[0]];
    const uint32_t b = cloth->vertex_of[at[1]];
    Supports found;
    if (id == CONSTRAINT_bend_links) {
        tc_edge_triangles(cloth, at[0], cloth->slot_of[(a + b) / 2], found.at);
        tc_edge_triangles(cloth, at[1], cloth->slot_of[(a + b) / 2], found.at + 2);
        return found;
    }
    tc_edge_triangles(cloth, at[0], at[1], found.at);
    if (found.at[0] != NO_INDEX) {
        return (Supports){{found.at[0], found.at[1], found.at[0], found.at[1]}};
    }
    const uint32_t shift = b % cloth->columns - a % cloth->columns;
    tc_edge_triangles(cloth, cloth->slot_of[a + shift], cloth->slot_of[b - shift], found.at);
    return on_both(found.at[0], found.at[1]);
}

/* In N/m; infinite if it is rigid. */
static double stiffness_of(const Cloth *cloth, ConstraintId id, const Constraint *link) {
    const tricot_material *material = &cloth->material;
    double modulus = id == CONSTRAINT_shear_links ? material->shear : material->bending;
    if (id == CONSTRAINT_stretch_links) {
        /* A grid's diagonals carry a part of the stretch. */
        const bool shared = cloth->columns > 0 && isfinite(material->stretch);
        modulus = shared ? material->stretch - material->shear : material->stretch;
    }
    return modulus > 0 ? modulus * link->weight : 0;
}

static void put_link(Writer *out, const Filling *filling, const Constraint *link) {
    const Cloth *cloth = filling->cloth;
    const tricot_material *material = &cloth->material;
    const double first = filling->inverse_masses[link->at[0]];
    const double both = first + filling->inverse_masses[link->at[1]];
    const double rest = distance(cloth->rest[link->at[0]], cloth->rest[link->at[1]]);
    tc_put(out, BUFFER_link_rest, rest);
    tc_put(out, BUFFER_link_stiffness,
           tc_stiffness_factor(both, stiffness_of(cloth, filling->id, link), filling->h));
    tc_put(out, BUFFER_link_share, both > 0 ? first / both : 0);
    if (has_limits(material)) {
        const bool limited = both > 0 && material->max_stretch < TRICOT_UNLIMITED;
        tc_put(out, BUFFER_link_shortest, rest * (1 - material->compression_slack));
        tc_put(out, BUFFER_link_longest,
               limited ? fmin(rest * (1 + material->max_stretch), ENDLESS) : ENDLESS);
    }
}

enum {
    BEND,
    SHEAR,
    STRETCH
};

static const ConstraintType types[] = {[BEND] = {.id = CONSTRAINT_bend_links,
                                                 .solves = solves_bending,
                                                 .put = put_link,
                                                 .on_edge = bend_link,
                                                 .pattern = GRID_SKIPS,
                                                 .supports = supports_of,
                                                 .needs_variant = has_limits,
                                                 .variant_flag = LAUNCH_LIMITS,
                                                 .bending = true},
                                       [SHEAR] = {.id = CONSTRAINT_shear_links,
                                                  .solves = solves_shear,
                                                  .put = put_link,
                                                  .pattern = GRID_DIAGONALS,
                                                  .supports = supports_of,
                                                  .needs_variant = has_limits,
                                                  .variant_flag = LAUNCH_LIMITS},
                                       [STRETCH] = {.id = CONSTRAINT_stretch_links,
                                                    .solves = solves_stretch,
                                                    .put = put_link,
                                                    .on_edge = stretch_link,
                                                    .pattern = GRID_THREADS,
                                                    .supports = supports_of,
                                                    .needs_variant = has_limits,
                                                    .variant_flag = LAUNCH_LIMITS,
                                                    .measured = true}};

static const ConstraintType *const edges = &types[STRETCH];

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    bool limits = false;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        limits |= uses(world->cloths[i], FEATURE_links) && has_limits(&world->cloths[i]->material);
    }
    lengths[BUFFER_link_shortest] = lengths[BUFFER_link_longest] = limits;
    return TRICOT_OK;
}

const Feature tc_links_feature = {
    .id = FEATURE_links,
    .world_inputs = INPUT_USERS,
    .constraints = types,
    .constraint_count = sizeof types / sizeof types[0],
    .build_world = build_world,
};

double tc_edge_strain(const Cloth *cloth, const ClothState *state, const Constraint *edge) {
    const double rest = distance(cloth->rest[edge->at[0]], cloth->rest[edge->at[1]]);
    const double live =
        distance(positions_in(state)[edge->at[0]], positions_in(state)[edge->at[1]]);
    return rest > 0 && !tc_is_torn(edges, cloth, state, edge) ? live / rest - 1 : 0;
}

typedef struct {
    tricot_strain_check check;
    double edges;
} StrainSum;

static void measure_strain(const Cloth *cloth, const ClothState *state, void *result) {
    StrainSum *sum = result;
    for (ConstraintCursor at = {0}; tc_next_constraint(cloth, edges->id, &at);) {
        const double strain = fabs(tc_edge_strain(cloth, state, &at.constraint));
        sum->check.mean += strain;
        sum->check.max = worse(sum->check.max, strain);
        sum->edges += !tc_is_torn(edges, cloth, state, &at.constraint);
    }
}

tricot_status tricot_world_check_strain(tricot_world *world, tricot_strain_check *check,
                                        size_t size) {
    StrainSum sum = {0};
    TRY(tc_measure_cloths(world, measure_strain, &sum));
    sum.check.mean /= fmax(sum.edges, 1);
    return tc_give(&world->host, check, size, &sum.check, sizeof sum.check);
}
