/* Distance constraints: links that stretch along edges, shear across a grid's cells, and bend by
 * skipping a particle. `links` solves them all. Each is weighed so that stiffness belongs to the
 * sheet and not to its tessellation, as docs/physics.md derives. */
#include "core/features/links/links.h"

#include "core/base/arguments.h"
#include "core/constraints/solve.h"
#include "core/constraints/supports.h"
#include "core/model/weave.h"
#include "core/runtime/prepare.h"

static bool solves_bending(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return greatest_bending(material) > 0 && material->bending_model == TRICOT_BENDING_LINKS;
}

static bool solves_shear(const Cloth *cloth, const tricot_material *material) {
    return material->in_plane == TRICOT_IN_PLANE_LINKS && cloth->columns > 0 && material->shear > 0;
}

static bool solves_stretch(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return material->in_plane == TRICOT_IN_PLANE_LINKS &&
           (greatest_stretch(material) > 0 || material->max_stretch < TRICOT_UNLIMITED);
}

static bool solves_faceless(const Cloth *cloth, const tricot_material *material) {
    return material->in_plane == TRICOT_IN_PLANE_MEMBRANE && cloth->degenerate > 0 &&
           greatest_stretch(material) > 0;
}

/* A bend link that went on pulling once its cloth lay flat would add to a finite stretch. */
static bool bend_links_let_go(const Cloth *cloth, const tricot_material *material) {
    return solves_bending(cloth, material) && least_stretch(material) < TRICOT_RIGID;
}

/* A grid of links shears freely, so it cannot lock. Links that buckle across a load let the mesh
 * lengthen a little along it, so those of a finite stretch are left as exact springs. */
static bool buckles(const Cloth *cloth, const tricot_material *material) {
    return cloth->columns == 0 && material->in_plane == TRICOT_IN_PLANE_LINKS &&
           material->stretch == TRICOT_RIGID && material->bending > 0 &&
           material->bending_model != TRICOT_BENDING_NONE;
}

static uint32_t limits_of(const Cloth *cloth, const tricot_material *material) {
    const bool limits = material->compression_slack > 0 ||
                        material->max_stretch < TRICOT_UNLIMITED ||
                        (cloth->columns > 0 && bend_links_let_go(cloth, material));
    return limits ? LAUNCH_LIMITS : 0;
}

static uint32_t bend_variant(const Cloth *cloth, const tricot_material *material) {
    const bool caps = cloth->columns == 0 && bend_links_let_go(cloth, material);
    return limits_of(cloth, material) | (caps ? LAUNCH_CAPPED : 0);
}

static uint32_t stretch_variant(const Cloth *cloth, const tricot_material *material) {
    return limits_of(cloth, material) | (buckles(cloth, material) ? LAUNCH_CAPPED : 0);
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

/* An edge that no face of the membrane holds. */
static bool faceless_link(const Cloth *cloth, const Side *sides, size_t count, Constraint *link) {
    for (size_t i = 0; i < count; i++) {
        if (tc_is_face(cloth, sides[i].triangle)) {
            return false;
        }
    }
    return stretch_link(cloth, sides, count, link);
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

/* In N/m; infinite if it is rigid. A grid's columns are its weft. A mesh's links run every way, and
 * all take the warp's stiffness. */
static double stiffness_of(const Cloth *cloth, ConstraintId id, const Constraint *link) {
    const tricot_material *material = &cloth->material;
    const bool grid = cloth->columns > 0;
    const bool weft = grid && link->at[0] / cloth->columns != link->at[1] / cloth->columns;
    double modulus = weft ? weft_stretch(material) : material->stretch;
    if (id == CONSTRAINT_bend_links) {
        modulus = weft ? weft_bending(material) : material->bending;
    } else if (id == CONSTRAINT_shear_links) {
        modulus = material->shear;
    } else if (id == CONSTRAINT_faceless_links) {
        modulus = greatest_stretch(material);
    } else if (grid && isfinite(modulus)) {
        modulus -= material->shear; /* the diagonals carry that part */
    }
    const Paint paint = id == CONSTRAINT_bend_links ? PAINT_BENDING : PAINT_STRETCH;
    return modulus > 0 ? modulus * link->weight * painted(cloth, paint, link->at, 2) : 0;
}

/* The length of a mesh's bend link once its two triangles lie flat. */
static double unfolded_length(const Cloth *cloth, const Constraint *link) {
    const uint32_t *at = corners_of(cloth, link->at[2]);
    const int tip = at[0] == link->at[0] ? 0 : at[1] == link->at[0] ? 1 : 2;
    const Vector start = cloth->rest[at[(tip + 1) % 3]];
    const Vector axis = unit(subtract(cloth->rest[at[(tip + 2) % 3]], start));
    const Vector to_a = subtract(cloth->rest[link->at[0]], start);
    const Vector to_b = subtract(cloth->rest[link->at[1]], start);
    const double along = dot(to_a, axis) - dot(to_b, axis);
    const double across = norm(cross(to_a, axis)) + norm(cross(to_b, axis));
    return sqrt(along * along + across * across);
}

/* In N. A mesh's stretch link carries a strip of its weight times its length in width. */
static double buckling_force(const Cloth *cloth, const Constraint *link, double rest) {
    const tricot_material *material = &cloth->material;
    const double bending = material->bending * painted(cloth, PAINT_BENDING, link->at, 2);
    return buckling_load(material, bending, rest * rest) * link->weight * rest;
}

static void put_caps(Writer *out, const Filling *filling, const Constraint *link, double rest,
                     double inverse_mass) {
    const Cloth *cloth = filling->cloth;
    const tricot_material *material = &cloth->material;
    double push = ENDLESS;
    double pull = ENDLESS;
    if (filling->id == CONSTRAINT_stretch_links && buckles(cloth, material) && rest > 0 &&
        inverse_mass > 0) {
        push = buckling_force(cloth, link, rest) * inverse_mass * filling->h * filling->h;
    } else if (filling->id == CONSTRAINT_bend_links && bend_links_let_go(cloth, material)) {
        pull =
            fmax(unfolded_length(cloth, link) - rest, 0) *
            tc_stiffness_factor(inverse_mass, stiffness_of(cloth, filling->id, link), filling->h);
    }
    tc_put(out, BUFFER_link_most_push, fmin(push, ENDLESS));
    tc_put(out, BUFFER_link_most_pull, pull);
}

static double end_inverse_mass(const Filling *filling, uint32_t slot) {
    return filling->id == CONSTRAINT_faceless_links ? inverse_mass_of(filling->cloth, slot)
                                                    : filling->inverse_masses[slot];
}

static void put_link(Writer *out, const Filling *filling, const Constraint *link) {
    const Cloth *cloth = filling->cloth;
    const tricot_material *material = &cloth->material;
    const double first = end_inverse_mass(filling, link->at[0]);
    const double both = first + end_inverse_mass(filling, link->at[1]);
    const double rest = distance(cloth->rest[link->at[0]], cloth->rest[link->at[1]]);
    /* If one type has caps, all fill those buffers. */
    const uint32_t variant =
        cloth->sets[CONSTRAINT_bend_links].variant | cloth->sets[CONSTRAINT_stretch_links].variant;
    const bool only_pushes = filling->id == CONSTRAINT_bend_links && cloth->columns > 0 &&
                             bend_links_let_go(cloth, material);
    tc_put(out, BUFFER_link_rest, only_pushes ? ENDLESS : rest);
    tc_put(out, BUFFER_link_stiffness,
           tc_stiffness_factor(both, stiffness_of(cloth, filling->id, link), filling->h));
    tc_put(out, BUFFER_link_share, both > 0 ? first / both : 0);
    if (variant & LAUNCH_CAPPED) {
        put_caps(out, filling, link, rest, both);
    }
    if (variant & LAUNCH_LIMITS) {
        const bool limited = both > 0 && material->max_stretch < TRICOT_UNLIMITED;
        tc_put(out, BUFFER_link_shortest, rest * (1 - material->compression_slack));
        tc_put(out, BUFFER_link_longest,
               limited ? fmin(rest * (1 + material->max_stretch), ENDLESS) : ENDLESS);
    }
}

uint32_t tc_describe_link(const Cloth *cloth, ConstraintId id, const Constraint *link,
                          tricot_model_link described[2]) {
    const tricot_material *material = &cloth->material;
    const double rest = distance(cloth->rest[link->at[0]], cloth->rest[link->at[1]]);
    tricot_model_link spring = {.length = rest,
                                .stiffness = stiffness_of(cloth, id, link),
                                .slack = rest * material->compression_slack,
                                .most_push = INFINITY,
                                .most_pull = INFINITY,
                                .ends = {link->at[0], link->at[1]}};
    described[1] = spring;
    described[1].length = described[1].slack = rest * (1 + material->max_stretch);
    described[1].stiffness = TRICOT_RIGID;
    if (id == CONSTRAINT_stretch_links && buckles(cloth, material) && rest > 0) {
        spring.most_push = buckling_force(cloth, link, rest);
        spring.buckled = rest * 31 / 32;
    } else if (id == CONSTRAINT_bend_links && bend_links_let_go(cloth, material)) {
        const double give = cloth->columns > 0 ? 0 : unfolded_length(cloth, link) - rest;
        spring.most_pull = give > 0 ? give * spring.stiffness : 0;
    }
    described[0] = spring;
    return material->max_stretch < TRICOT_UNLIMITED ? 2 : 1;
}

enum {
    BEND,
    SHEAR,
    STRETCH,
    FACELESS,
    TYPE_COUNT
};

#define LINKS                                                                                      \
    .put = put_link, .supports = supports_of, .variant_flags = LAUNCH_LIMITS | LAUNCH_CAPPED

static const ConstraintType types[TYPE_COUNT] = {[BEND] = {.id = CONSTRAINT_bend_links,
                                                           .solves = solves_bending,
                                                           .on_edge = bend_link,
                                                           .pattern = GRID_SKIPS,
                                                           .bending = true,
                                                           .variant = bend_variant,
                                                           LINKS},
                                                 [SHEAR] = {.id = CONSTRAINT_shear_links,
                                                            .solves = solves_shear,
                                                            .pattern = GRID_DIAGONALS,
                                                            .variant = limits_of,
                                                            LINKS},
                                                 [STRETCH] = {.id = CONSTRAINT_stretch_links,
                                                              .solves = solves_stretch,
                                                              .on_edge = stretch_link,
                                                              .pattern = GRID_THREADS,
                                                              .measured = true,
                                                              .variant = stretch_variant,
                                                              LINKS},
                                                 [FACELESS] = {.id = CONSTRAINT_faceless_links,
                                                               .solves = solves_faceless,
                                                               .on_edge = faceless_link,
                                                               .in_turn = true,
                                                               .variant = limits_of,
                                                               LINKS}};

static const ConstraintType *const edges = &types[STRETCH];

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    bool limits = false;
    bool caps = false;
    for (const ConstraintType *type = types; type < types + TYPE_COUNT; type++) {
        limits = limits || tc_any_variant(world, type->id, LAUNCH_LIMITS);
        caps = caps || tc_any_variant(world, type->id, LAUNCH_CAPPED);
    }
    lengths[BUFFER_link_shortest] = lengths[BUFFER_link_longest] = limits;
    lengths[BUFFER_link_most_push] = lengths[BUFFER_link_most_pull] = caps;
    return TRICOT_OK;
}

const Feature tc_links_feature = {
    .id = FEATURE_links,
    .world_inputs = INPUT_USERS,
    .constraints = types,
    .constraint_count = TYPE_COUNT,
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
