/* A tree of nested groups of triangles, whose shape is fixed while their boxes move. */
#ifndef TRICOT_CORE_TREE_H
#define TRICOT_CORE_TREE_H

#include "core/geometry.h"
#include "core/host.h"

enum {
    TREE_BRANCHES = 4,
    MAX_TREE_HEIGHT = 40
};

typedef struct {
    Vector centre;
    uint32_t group; /* such as its cloth: the leaves of a group stay together */
    uint32_t triangle;
} Leaf;

/* Nodes are numbered by height, so the leaves come first and the root last. */
typedef struct {
    uint32_t nodes;
    uint32_t height_start[MAX_TREE_HEIGHT + 1];
    uint32_t (*children)[TREE_BRANCHES]; /* the last is repeated if there are fewer */
    uint32_t *next;                      /* the node after all below this one, or NO_INDEX */
} Tree;

/* Takes at least one leaf, by ascending group, and sorts them so that node i is leaves[i]. A
 * group's part of the tree does not depend on the other groups. */
tricot_status tc_build_tree(Host *host, Leaf *leaves, uint32_t count, Tree *tree);
void tc_free_tree(Host *host, Tree *tree);

#endif
