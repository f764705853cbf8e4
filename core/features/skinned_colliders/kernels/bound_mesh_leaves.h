/* For each triangle of a skinned collider: an AABB round its path through the step. */
#include "core/lang/aabb.h"
#include "core/lang/access.h"
#include "core/lang/facet.h"

FUNCTION void bound_mesh_leaves_kernel(Launch launch, uint item) {
    word node = load_word(skinned_node, item);
    MeshNode at = as_mesh_node(gather_corners(mesh_nodes, node));
    Facet from = gather_facet(mesh_start, at);
    Facet to = facet_moved(from, gather_facet(mesh_travel, at), splat(1.0f));
    Aabb box =
        aabb_union(aabb_of_triangle(from.a, from.b, from.c), aabb_of_triangle(to.a, to.b, to.c));
    scatter3(mesh_boxes, 2u * node, box.low);
    scatter3(mesh_boxes, 2u * node + 1u, box.high);
}
