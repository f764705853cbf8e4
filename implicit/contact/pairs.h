/* The broad phase: which simplices may meet, and on what terms. */
#ifndef TRICOT_IMPLICIT_PAIRS_H
#define TRICOT_IMPLICIT_PAIRS_H

#include "implicit/contact/distance.h"
#include "implicit/contact/solids.h"
#include "implicit/terms/assembly.h"

typedef struct {
    Stencil stencil;
    uint32_t solid;    /* its collider's place, or TRICOT_MODEL_NONE between cloths */
    double thickness;  /* the distance at which the barrier begins */
    double activation; /* a spring begins this much further out */
    double barrier;    /* N/m, as it begins */
    double spring;     /* N/m */
    double friction;
    double spacing;   /* of its finer cloth */
    double mollifier; /* of two edges: the squared cross product below which they count for less */
    Vector axis; /* its latest normal, along which it is cheap to show that it is still apart */
    StrainMemory memory;
} Pair;

/* Solids may be given a cushion: a barrier that is thicker and softer. */
typedef struct {
    double spacings;     /* added to the thickness; 0 for none */
    double acceleration; /* m/s^2 of the weight that would press it flat, if it were linear */
} Cushion;

typedef struct {
    const tricot_model *model;
    const uint8_t *widths; /* of each node: 0 if it is fixed */
    uint32_t node_count;
    Cushion cushion;

    Solid *solids;
    uint32_t solid_count;
    uint32_t *owners; /* each node's collider, or TRICOT_MODEL_NONE */
    double *radii;
    Vector *rest;

    GrowingBuffer simplices[DIMENSIONS]; /* of all cloth */
    SimplexBvh bvhs[DIMENSIONS];

    /* The list has every pair that can touch while each node stays in its room, an AABB round its
     * path. */
    GrowingBuffer list;
    Aabb *rooms;
    Aabb *boxes;   /* those, widened by the range of contact */
    double travel; /* the longest way that it was made for; negative if it is out of date */
    GrowingBuffer found;
} Pairs;

/* The solids' nodes start at `first_solid_node`, and this sets `node_count`. These two return false
 * if memory ran out; close it either way. The second needs `widths`. */
bool tc_open_solids(Pairs *pairs, const tricot_model *model, uint32_t first_solid_node);
bool tc_open_pairs(Pairs *pairs, const Vector *x);
void tc_close_pairs(Pairs *pairs);

static inline bool may_touch(const Pairs *pairs) {
    bool any = pairs->solid_count > 0;
    for (uint32_t i = 0; i < pairs->model->cloth_count; i++) {
        any |= pairs->model->cloths[i].options->self_collision != TRICOT_SELF_COLLISION_NONE;
    }
    return any;
}

/* Makes the list hold for the straight way from `x` to `ends`. Lack of memory sets its `failed`. */
void tc_cover_path(Pairs *pairs, const Vector *x, const Vector *ends);

/* Whether a cloth meets a collider at all, and whether its triangles do. */
bool tc_meets_solid(const tricot_model *model, uint32_t cloth, uint32_t solid);
bool tc_is_swept_for(const tricot_model *model, uint32_t cloth, uint32_t solid);
/* Whether two simplices of cloth may meet: they are apart in the mesh, and their cloths collide. */
bool tc_cloth_meets(const Pairs *pairs, const Simplex *a, const Simplex *b);

/* For qsort and bsearch, on anything that starts with a Stencil. */
int tc_compare_stencils(const void *a, const void *b);

#endif
