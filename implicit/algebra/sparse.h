/* The Hessian: a symmetric sparse matrix of blocks, one for each pair of nodes that share a term.
 *
 * It is kept as two parts. The first is positive semidefinite by construction, and the second is
 * the rest of the exact Hessian. The pattern is learnt from the blocks that are added. */
#ifndef TRICOT_IMPLICIT_SPARSE_H
#define TRICOT_IMPLICIT_SPARSE_H

#include "implicit/algebra/blocks.h"
#include "implicit/algebra/list.h"

typedef enum {
    PART_DEFINITE,
    PART_INDEFINITE,
    PART_COUNT
} Part;

typedef struct {
    uint32_t row;    /* a node */
    uint32_t offset; /* of its values in each column */
    uint32_t used;   /* the latest assembly that added to it */
} SparseEntry;

typedef struct {
    uint32_t node_count;
    int32_t *first_unknown; /* of each node, and one more: a node has 3, 1 or none */
    int32_t unknowns;

    uint32_t *first_entry; /* of each node's column, and one more */
    SparseEntry *entries;  /* the upper triangle, by ascending row */
    GrowingBuffer missing; /* the blocks that were added and have no entry */
    uint32_t assemblies;

    /* The same as compressed columns of numbers. Blocks on the diagonal are whole. */
    int32_t *column_starts;
    int32_t *rows;
    double *parts[PART_COUNT];
    double *values; /* see tc_sparse_blend */
} Sparse;

static inline int32_t width_of(const Sparse *matrix, uint32_t node) {
    return matrix->first_unknown[node + 1] - matrix->first_unknown[node];
}

/* `widths` has each node's number of unknowns. Close it whether or not there was memory. */
bool tc_sparse_open(Sparse *matrix, const uint8_t *widths, uint32_t node_count);
void tc_sparse_close(Sparse *matrix);

void tc_sparse_clear(Sparse *matrix);
/* Adds the block at (row, column), and for two nodes its transpose at (column, row). */
void tc_sparse_add(Sparse *matrix, uint32_t row, uint32_t column, Block block, Part part);

/* Gives the missing blocks entries, and drops those long unused. The values must then be added
 * again. False if there is no memory, or the matrix would pass 32-bit indices. */
bool tc_sparse_grow(Sparse *matrix);

/* Sets `values` to the definite part, plus `share` of the other, plus `shift` times the masses. */
void tc_sparse_blend(Sparse *matrix, double share, double shift, const double *masses);

/* These move between a Vector for each node and a number for each unknown. */
void tc_sparse_gather(const Sparse *matrix, const Vector *nodes, double *unknowns);
void tc_sparse_scatter(const Sparse *matrix, const double *unknowns, Vector *nodes);

/* Adds one part times `x` to `product`. */
void tc_sparse_multiply(const Sparse *matrix, Part part, const Vector *x, Vector *product);

#endif
