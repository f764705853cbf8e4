/* A bounding volume hierarchy (BVH) over triangles. Its shape is built once, and its AABBs are
 * refitted as they move. */
#ifndef TRICOT_CORE_MODEL_BVH_H
#define TRICOT_CORE_MODEL_BVH_H

#include "core/base/geometry.h"
#include "core/base/host.h"

enum {
    BVH_BRANCHES = 4,
    MAX_BVH_HEIGHT = 40
};

typedef struct {
    Vector centre;
    uint32_t
        cloth; /* its place in some list, or 0 for a collider's: a cloth's leaves stay together */
    uint32_t triangle;
} BvhLeaf;

/* Nodes are numbered by height, so the leaves come first and the root last. */
typedef struct {
    uint32_t nodes;
    uint32_t height_start[MAX_BVH_HEIGHT + 1];
    uint32_t (*children)[BVH_BRANCHES]; /* the last is repeated if there are fewer */
    uint32_t *next;                     /* the node after all below this one, or NO_INDEX */
} Bvh;

/* Takes at least one leaf, by ascending cloth, and sorts them so that node i is leaves[i]. A
 * cloth's part of the BVH does not depend on the other cloths. */
tricot_status tc_build_bvh(Host *host, BvhLeaf *leaves, uint32_t count, Bvh *bvh);
void tc_free_bvh(Host *host, Bvh *bvh);

#endif
