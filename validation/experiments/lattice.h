/* Meshes for experiments: a rectangle or a disc, cut into triangles in one of four patterns. */
#ifndef TRICOT_EXPERIMENTS_LATTICE_H
#define TRICOT_EXPERIMENTS_LATTICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Vector {
    double x, y, z;
} Vector;

typedef enum Pattern {
    PATTERN_CHEVRON,      /* the diagonal flips with each column, as a grid's does */
    PATTERN_ONE_DIAGONAL, /* it never flips */
    PATTERN_UNION_JACK,   /* it flips with each column and each row */
    PATTERN_IRREGULAR     /* seeded jitter, and whichever diagonal makes the better triangles */
} Pattern;

typedef enum Support {
    SUPPORT_NONE,
    SUPPORT_FIRST_ROW,
    SUPPORT_RIM
} Support;

/* A level sheet centred on 0. Its points are numbered row by row, and rows follow along +Z. In any
 * pattern the outline is exact, and even numbers of cells put a point at the centre. */
typedef struct Lattice {
    uint32_t cells_across, cells_along;
    double width, length; /* m, along X and Z */
    Support support;      /* which points are pinned */
    bool clamped;         /* a thin pinned band outside the support holds the slope too */
    bool round;           /* the ellipse within the rectangle; it cannot be clamped */
    bool warp_along;      /* the warp runs along Z, not X */
} Lattice;

typedef struct LatticeMesh {
    Vector *points;
    uint32_t *triangles;
    float *uvs;
    uint32_t *pins;
    uint32_t point_count, triangle_count, pin_count;
} LatticeMesh;

/* False if memory ran out. Free the mesh either way. */
bool tc_lattice_mesh(const Lattice *lattice, Pattern pattern, LatticeMesh *mesh);
void tc_lattice_mesh_free(LatticeMesh *mesh);

#endif
