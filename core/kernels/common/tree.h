/* The tree of boxes over the triangles that collide as triangles.
 *
 * Its leaves are the first nodes and its root is the last. A walk needs no stack: it goes to a
 * node's first child, or on to the node after everything below it. Each node has two boxes. In the
 * search for pairs they are the ends of the foreseen step. In a substep they are the space that the
 * triangles sweep, and how far they have strayed from what was foreseen. */
#ifndef TRICOT_KERNELS_TREE_H
#define TRICOT_KERNELS_TREE_H

#include "core/kernels/common/access.h"
#include "core/physics/box.h"

FUNCTION uint leaf_count(Launch launch) {
    return fetch(tree_size, TREE_LEAVES);
}

FUNCTION uint tree_root(Launch launch) {
    return fetch(tree_size, TREE_ROOT);
}

FUNCTION uint next_node(Launch launch, uint node, bool descend) {
    uint next = fetch(node_next, node);
    if (descend && node >= leaf_count(launch)) {
        next = fetch(node_children, node).x;
    }
    return next;
}

FUNCTION Box fetch_box(Launch launch, uint node, uint which) {
    uint index = 4u * node + 2u * which;
    return make_box(fetch_vector(node_boxes, index), fetch_vector(node_boxes, index + 1u));
}

FUNCTION Box gather_box(Launch launch, word node, uint which) {
    word index = 4u * node + 2u * which;
    return make_box(gather3(node_boxes, index), gather3(node_boxes, index + 1u));
}

#endif
