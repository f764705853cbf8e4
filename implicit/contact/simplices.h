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
} Box;

static inline Box box_round(Box a, Box b) {
    return (Box){
        {lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)},
        {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z)}};
}

static inline Box widened(Box box, double margin) {
    const Vector corner = {margin, margin, margin};
    return (Box){subtract(box.low, corner), add(box.high, corner)};
}

static inline Box simplex_box(const Simplex *simplex, const Box *node_boxes) {
    const uint32_t *at = simplex->nodes;
    return box_round(node_boxes[at[0]], box_round(node_boxes[at[1]], node_boxes[at[2]]));
}

/* Each node of the tree halves its run of the list, so the tree needs only its boxes. */
typedef struct {
    Simplex *leaves;
    size_t count;
    Box *boxes; /* depth first */
} Tree;

/* Puts the list in the tree's order. False if memory ran out. The caller frees `boxes`. */
bool tc_build_simplex_tree(Tree *tree, GrowingBuffer *simplices, const Vector *x);
void tc_refit_tree(Tree *tree, const Box *node_boxes);
/* Replaces `found` by the simplices whose boxes overlap this one. */
void tc_search_tree(const Tree *tree, Box box, GrowingBuffer *found);

#endif
