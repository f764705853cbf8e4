/* Looks for pairs that touch, particles inside solids, and edges through triangles. */
#include "implicit/contact/start.h"

#include <stdlib.h>

static const Crossing none = {TRICOT_MODEL_NONE, TRICOT_MODEL_NONE};

static bool is_found(Crossing crossing) {
    return crossing.particle != TRICOT_MODEL_NONE;
}

/* Cloth has the lower nodes. */
static Crossing between(uint32_t a, uint32_t b) {
    return a < b ? (Crossing){a, b} : (Crossing){b, a};
}

static Crossing find_touching(const Pairs *pairs, const Vector *x) {
    const Pair *list = pairs->list.data;
    for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
        const Stencil *stencil = &list[i].stencil;
        const Simplices now = tc_simplices(stencil, x, pairs->radii);
        if (!(tc_nearest(&now).distance > 1e-6 * list[i].thickness)) {
            return between(stencil->nodes[0], stencil->nodes[stencil->split]);
        }
    }
    return none;
}

static bool may_be_pierced(const Pairs *pairs, const Simplex *seeker, const Simplex *cloth) {
    const uint32_t solid = pairs->owners[seeker->nodes[0]];
    return solid == TRICOT_MODEL_NONE
               ? tc_cloth_meets(pairs, seeker, cloth)
               : tc_is_swept_for(pairs->model, pairs->model->particles[cloth->nodes[0]].cloth,
                                 solid);
}

/* The seekers are edges or triangles, and look for the other kind in cloth. */
static Crossing find_piercing(Pairs *pairs, const GrowingBuffer *seekers, const Vector *x) {
    const Simplex *first = seekers->data;
    for (size_t i = 0; i < LIST_COUNT(seekers, Simplex); i++) {
        const bool is_edge = first[i].count == 2;
        tc_search_simplex_bvh(&pairs->bvhs[is_edge ? TRIANGLES : EDGES],
                              simplex_aabb(&first[i], pairs->boxes), &pairs->found);
        const Simplex *found = pairs->found.data;
        for (size_t j = 0; j < LIST_COUNT(&pairs->found, Simplex); j++) {
            const uint32_t *ends = is_edge ? first[i].nodes : found[j].nodes;
            const uint32_t *at = is_edge ? found[j].nodes : first[i].nodes;
            if (may_be_pierced(pairs, &first[i], &found[j]) &&
                tc_pierces((Vector[]){x[ends[0]], x[ends[1]]},
                           (Vector[]){x[at[0]], x[at[1]], x[at[2]]})) {
                return between(ends[0], at[0]);
            }
        }
    }
    return none;
}

/* A particle's nearest triangle of a mesh. */
typedef struct {
    double closeness; /* the mesh's depth, less the distance */
    double facing;    /* the cosine between its normal and the way to the particle */
} Side;

/* Where several are equally near, the one that faces the particle most squarely decides. */
static void offer_side(Side *side, const Simplex *triangle, uint32_t particle, double depth,
                       const Vector *x) {
    const uint32_t *at = triangle->nodes;
    const Simplices pair = tc_simplices(&(Stencil){{particle, at[0], at[1], at[2]}, 1, 4}, x, NULL);
    const Nearest nearest = tc_nearest(&pair);
    const Vector normal = unit(area_normal(x[at[0]], x[at[1]], x[at[2]]));
    const Side own = {depth - nearest.distance, dot(normal, nearest.normal)};
    const double lead = own.closeness - side->closeness;
    if (lead > 1e-9 || (lead > -1e-9 && fabs(own.facing) > fabs(side->facing))) {
        *side = own;
    }
}

static void find_sides(Pairs *pairs, uint32_t solid, const Vector *x, Side *sides) {
    const tricot_collider_options *options = pairs->model->colliders[solid].options;
    const GrowingBuffer *list = &pairs->solids[solid].simplices[TRIANGLES];
    const Simplex *triangles = list->data;
    for (size_t i = 0; i < LIST_COUNT(list, Simplex); i++) {
        tc_search_simplex_bvh(&pairs->bvhs[VERTICES],
                              widened(simplex_aabb(&triangles[i], pairs->boxes), options->depth),
                              &pairs->found);
        const Simplex *found = pairs->found.data;
        for (size_t j = 0; j < LIST_COUNT(&pairs->found, Simplex); j++) {
            offer_side(&sides[found[j].nodes[0]], &triangles[i], found[j].nodes[0], options->depth,
                       x);
        }
    }
}

/* Beside the rim of an open mesh, a particle is not squarely behind anything. */
static Crossing find_inside(Pairs *pairs, uint32_t solid, const Vector *x) {
    const tricot_model *model = pairs->model;
    const tricot_model_collider *collider = &model->colliders[solid];
    Side *sides = calloc(model->particle_count, sizeof *sides);
    pairs->list.failed |= !sides;
    if (sides && collider->options->shape == TRICOT_SHAPE_MESH && !collider->options->two_sided) {
        find_sides(pairs, solid, x, sides);
    }
    Crossing crossing = none;
    for (uint32_t i = 0; sides && i < model->particle_count && !is_found(crossing); i++) {
        if (pairs->widths[i] > 0 && tc_meets_solid(model, model->particles[i].cloth, solid) &&
            (sides[i].facing < -0.999 || tc_is_behind_planes(collider, x[i]))) {
            crossing = (Crossing){i, pairs->solids[solid].first_node};
        }
    }
    free(sides);
    return crossing;
}

Crossing tc_find_crossing(Pairs *pairs, const Vector *x) {
    pairs->travel = -1;
    tc_cover_path(pairs, x, x);
    Crossing crossing = find_touching(pairs, x);
    for (uint32_t solid = 0; solid < pairs->solid_count && !is_found(crossing); solid++) {
        const GrowingBuffer *own = pairs->solids[solid].simplices;
        crossing = find_inside(pairs, solid, x);
        crossing = is_found(crossing) ? crossing : find_piercing(pairs, &own[EDGES], x);
        crossing = is_found(crossing) ? crossing : find_piercing(pairs, &own[TRIANGLES], x);
    }
    crossing = is_found(crossing) ? crossing : find_piercing(pairs, &pairs->simplices[EDGES], x);
    pairs->list.failed |= pairs->found.failed;
    return crossing;
}
