/* For each node of one height in a skinned collider's BVH: refits its AABB round its children's.
 * Each child's next node is its sibling, and the last one's is its parent's. */
#include "core/lang/aabb.h"
#include "core/lang/access.h"

FUNCTION Aabb box_of_node(Launch launch, uint node) {
    return make_aabb(load3(mesh_boxes, 2u * node), load3(mesh_boxes, 2u * node + 1u));
}

FUNCTION void refit_meshes_kernel(Launch launch, uint item) {
    uint node = load_word(skinned_node, item);
    uint end = load_word(mesh_next, node);
    uint first = fetch(mesh_nodes, node).x;
    Aabb box = box_of_node(launch, first);
    LOOP for (uint child = load_word(mesh_next, first); child != end;
              child = load_word(mesh_next, child)) {
        box = aabb_union(box, box_of_node(launch, child));
    }
    store3(mesh_boxes, 2u * node, box.low);
    store3(mesh_boxes, 2u * node + 1u, box.high);
}
