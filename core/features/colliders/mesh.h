/* The triangles of a mesh collider, with a BVH over them, and where its vertices are going. */
#ifndef TRICOT_COLLIDERS_MESH_H
#define TRICOT_COLLIDERS_MESH_H

#include "core/base/aabb.h"
#include "core/features/skinning/bones.h"
#include "core/model/bvh.h"

typedef struct {
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t *triangles; /* as given */
    float *home;         /* likewise: x, y, z of each vertex */
    float *places;
    float *targets;

    /* With a skin the device moves the vertices, and `places` are posed only on demand. */
    Skin *skin;
    Aabb *bone_boxes; /* round the vertices that each bone has a weight in; copies share them */

    bool mirrored; /* its leaves are wound the other way, as the bones last needed */

    Vector centre; /* what the device's vertices are relative to: 0, unless they lie far from it */

    Bvh bvh;
    uint32_t (*leaves)[4]; /* three vertices and the rim bits of constants.h */
    Aabb *boxes;           /* of each node */

    /* Found by tc_inspect_edges, as the buffers of these names hold them. */
    uint32_t (*wings)[3];
    double *sharpness;
    bool open; /* it has a rim */

    /* Measured by tc_refit_mesh. */
    double reach;  /* the furthest that a vertex lies from the origin */
    double travel; /* the furthest that one goes in the step */

    bool moving; /* some place may not be its target */
    bool stale;  /* the device has other vertices */
    uint32_t first_vertex;
    uint32_t first_node;
} ColliderMesh;

/* Takes options that have been checked. */
tricot_status tc_create_collider_mesh(Host *host, const tricot_collider_options *options,
                                      ColliderMesh **mesh);
/* NULL is allowed. */
void tc_destroy_collider_mesh(Host *host, ColliderMesh *mesh);

/* Either array may be the mesh's own. */
void tc_place_mesh(ColliderMesh *mesh, const float *places, const float *targets);
/* Where a vertex is after `portion` of the way to its target, from the mesh's centre. */
Vector tc_collider_vertex(const ColliderMesh *mesh, uint32_t vertex, double portion);
/* Refits the AABBs round a step that goes `portion` of the way. */
void tc_refit_mesh(ColliderMesh *mesh, double portion);
void tc_advance_mesh(ColliderMesh *mesh, double portion);
/* Gives the mesh a skin, which it then owns. */
tricot_status tc_skin_mesh(Host *host, ColliderMesh *mesh, Skin *skin);
/* Bones that mirror a mesh turn it inside out. The first says whether its winding must be reversed
 * for their targets, and the second does that. */
bool tc_is_inside_out(const ColliderMesh *mesh);
void tc_reverse_winding(ColliderMesh *mesh);
/* For a skinned mesh. The first brings its places up to date, and all its AABBs. The second
 * measures it as tc_refit_mesh would, but from the bones alone, and gives only the root its
 * AABB. */
void tc_pose_mesh(ColliderMesh *mesh);
void tc_bound_skinned_mesh(ColliderMesh *mesh, double portion);

#endif
