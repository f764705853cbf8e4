/* Coarser copies of a cloth, after Mueller, "Hierarchical Position Based Dynamics" (2008).
 *
 * A level's nodes are some of the next finer level's, and the finest level's are some of the
 * particles. A link's length is one that the cloth's own constraints already forbid its ends to
 * exceed, so the levels speed up convergence and add no stiffness. */
#ifndef TRICOT_MULTIGRID_LEVELS_H
#define TRICOT_MULTIGRID_LEVELS_H

#include "core/model/cloth.h"

enum {
    MAX_COARSE_LEVELS = 10,
    COARSE_PARENTS = 4,
    FINEST_STRIDE = 4 /* in particles; it doubles with each level */
};

/* The nodes whose corrections a child takes, with weights that sum to 1. Those in use come first.
 * A pinned child has none. */
typedef struct {
    uint32_t nodes[COARSE_PARENTS];
    float weights[COARSE_PARENTS];
} Parents;

typedef struct {
    uint32_t node_count;
    uint32_t *slots; /* each node's particle */
    uint32_t child_count;
    Parents *parents;    /* of each particle, or of each node of the finer level */
    ConstraintSet links; /* between nodes; a link's weight is its length at rest */
    uint32_t first_node; /* within the cloth's ranges */
    uint32_t first_link;
} CoarseLevel;

/* The levels follow from the rest shape and the first three members alone, never from the order of
 * edits, so a world that is saved and loaded gets the same ones. */
typedef struct {
    bool *pinned;   /* by slot: whether a rigid pin holds it */
    bool diagonals; /* whether a grid's shear is rigid */
    bool isometric; /* whether triangles keep their shape, so that lengths may run across them */
    double spacing; /* of the cloth, which scaling changes */
    uint32_t count;
    CoarseLevel levels[MAX_COARSE_LEVELS]; /* the finest first */
} CoarseLevels;

/* The particle of a child of level `index`. */
static inline uint32_t child_slot(const CoarseLevels *coarse, uint32_t index, uint32_t child) {
    return index == 0 ? child : coarse->levels[index - 1].slots[child];
}

/* How many cells across the next level must have. A copy that is too crude to follow the cloth's
 * curves adds strain, and lumps its mass so badly that it changes how the cloth swings. */
static inline uint32_t least_cells(const CoarseLevels *coarse) {
    return coarse->count == 0 ? 2 : 6;
}

/* Says what the levels depend on, and has none yet. NULL if memory runs out. */
CoarseLevels *tc_describe_coarse_levels(Host *host, const Cloth *cloth);
void tc_free_coarse_levels(Host *host, CoarseLevels *coarse);

/* Adds a level with room for its nodes, parents and links, or returns NULL. */
CoarseLevel *tc_add_coarse_level(Host *host, const Cloth *cloth, CoarseLevels *coarse,
                                 uint32_t nodes, uint32_t links_per_node);
/* These two work on the level last added. The weights need not sum to 1. */
void tc_set_parents(CoarseLevels *coarse, uint32_t child, const uint32_t nodes[COARSE_PARENTS],
                    const double weights[COARSE_PARENTS]);
void tc_add_coarse_link(CoarseLevels *coarse, uint32_t a, uint32_t b, double length);

#endif
