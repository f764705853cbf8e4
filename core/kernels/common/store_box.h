/* Writing the boxes of the tree. */
#ifndef TRICOT_KERNELS_STORE_BOX_H
#define TRICOT_KERNELS_STORE_BOX_H

#include "core/kernels/common/tree.h"

#define gather_triangle_box(buffer, at)                                                            \
    box_round(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c))

FUNCTION void store_box(Launch launch, uint item, uint which, Box box) {
    word index = 4u * lane_items(item) + 2u * which;
    scatter3(node_boxes, index, box.low);
    scatter3(node_boxes, index + 1u, box.high);
}

/* A torn triangle's box is empty. */
FUNCTION Box leaf_box(Corners leaf, Box box, real margin) {
    return widened(box, choose(leaf.d != 0u, margin, splat(-ENDLESS)));
}

#endif
