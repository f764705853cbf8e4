/* Lists of points, edges or triangles, and a bounding volume hierarchy (BVH) over one. */
#ifndef TRICOT_IMPLICIT_SIMPLICES_H
#define TRICOT_IMPLICIT_SIMPLICES_H

#include "implicit/algebra/blocks.h"
#include "implicit/algebra/list.h"

typedef struct {
    uint32_t nodes[3]; /* those past its count repeat the last */
    uint32_t count;
} Simplex;

enum {
    VERTICES,
    EDGES,
    TRIANGLES,
    DIMENSIONS
};

static inline Simplex point_simplex(uint32_t node) {
    return (Simplex){{node, node, node}, 1};
}

static inline Simplex edge_simplex(uint32_t a, uint32_t b) {
    return a < b ? (Simplex){{a, b, b}, 2} : (Simplex){{b, a, a}, 2};
}

/* Adds each edge of a list of triangles once. */
void tc_list_edges(const GrowingBuffer *triangles, GrowingBuffer *edges);

/* An axis-aligned bounding box. */
typedef struct {
    Vector low, high;
} Aabb;

static inline Aabb aabb_union(Aabb a, Aabb b) {
    return (Aabb){
        {min_double(a.low.x, b.low.x), min_double(a.low.y, b.low.y), min_double(a.low.z, b.low.z)},
        {max_double(a.high.x, b.high.x), max_double(a.high.y, b.high.y),
         max_double(a.high.z, b.high.z)}};
}

static inline Aabb widened(Aabb box, double margin) {
    const Vector corner = {margin, margin, margin};
    return (Aabb){subtract(box.low, corner), add(box.high, corner)};
}

static inline Aabb simplex_aabb(const Simplex *simplex, const Aabb *node_boxes) {
    const uint32_t *at = simplex->nodes;
    return aabb_union(node_boxes[at[0]], aabb_union(node_boxes[at[1]], node_boxes[at[2]]));
}

/* Each node of the BVH halves its run of the list, so the BVH needs only its boxes. */
typedef struct {
    Simplex *leaves;
    size_t count;
    Aabb *boxes; /* depth first */
} SimplexBvh;

/* Puts the list in the BVH's order. False if memory ran out. The caller frees `boxes`. */
bool tc_build_simplex_bvh(SimplexBvh *bvh, GrowingBuffer *simplices, const Vector *x);
void tc_refit_simplex_bvh(SimplexBvh *bvh, const Aabb *node_boxes);
/* Replaces `found` by the simplices whose boxes overlap this one. */
void tc_search_simplex_bvh(const SimplexBvh *bvh, Aabb box, GrowingBuffer *found);

#endif
