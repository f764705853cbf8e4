/* Detailed meshes that cloth drives, and levels of detail. Part of tricot.h. */
#ifndef TRICOT_PARTS_RENDER_H
#define TRICOT_PARTS_RENDER_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A handle within one world, as a cloth's is. */
typedef uint32_t tricot_render_mesh;

/* The vertices of a mesh that a cloth drives, as they lie on the cloth's starting shape. They are
 * in the cloth's own frame, before its origin and rotation. The triangles and UVs stay with the
 * caller. */
typedef struct tricot_render_mesh_options {
    size_t size;
    const float *positions;     /* x, y, z of each vertex; default NULL */
    const float *normals;       /* x, y, z, normalised on entry; default NULL */
    const float *tangents;      /* x, y, z and a handedness of 1 or -1; default NULL, all zeros */
    const float *cloth_weights; /* 1 follows the cloth and 0 the bones; default NULL, all 1 */
    const uint32_t *bones;      /* four a vertex, of the cloth's skin; default NULL */
    const float *bone_weights;  /* four a vertex, from 0, normalised on entry; default NULL */
    uint32_t vertex_count;      /* from 1; default 0 */
    uint32_t whole_garment; /* 1 binds it also to the cloths that are sewn to this one; default 0 */
    double scale;           /* m for each unit of the positions, above 0; default 1 */
} tricot_render_mesh_options;

TRICOT_API void tricot_render_mesh_options_default(tricot_render_mesh_options *options,
                                                   size_t size);

/* Binds each vertex to the cloth's nearest point. The mesh goes when a cloth that it is bound to is
 * removed or rebuilt. `mesh` may be NULL. */
TRICOT_API tricot_status tricot_cloth_add_render_mesh(tricot_world *world, tricot_cloth cloth,
                                                      const tricot_render_mesh_options *options,
                                                      tricot_render_mesh *mesh);
/* Binds it afresh, under the same handle, to a cloth that starts in the same place as its own. */
TRICOT_API tricot_status tricot_render_mesh_rebind(tricot_world *world, tricot_render_mesh mesh,
                                                   tricot_cloth cloth);
TRICOT_API tricot_status tricot_render_mesh_remove(tricot_world *world, tricot_render_mesh mesh);

/* Render meshes in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_render_mesh_count(const tricot_world *world);
TRICOT_API tricot_render_mesh tricot_world_render_mesh_at(const tricot_world *world,
                                                          uint32_t index);
/* Likewise for those of one cloth, such as a cloth in a copy of a group. */
TRICOT_API tricot_render_mesh tricot_cloth_render_mesh_at(const tricot_world *world,
                                                          tricot_cloth cloth, uint32_t index);

typedef struct tricot_render_mesh_info {
    size_t size;
    tricot_cloth cloth; /* the one that it was added to, or last bound to */
    uint32_t cloths;    /* how many drive it */
    uint32_t vertices;
    uint32_t first_vertex; /* where it starts in the world's buffer of render vertices */
    double furthest;       /* m, the greatest distance from the cloth of a vertex that follows it */
} tricot_render_mesh_info;

/* It prepares the world. Any edit that needs a prepare may change first_vertex. */
TRICOT_API tricot_status tricot_render_mesh_get_info(tricot_world *world, tricot_render_mesh mesh,
                                                     tricot_render_mesh_info *info, size_t size);

/* Calls tricot_world_update_vertices, waits for the device, and gives the mesh in world space:
 * three values a vertex, and four for a tangent. Any array may be NULL. */
TRICOT_API tricot_status tricot_render_mesh_read(tricot_world *world, tricot_render_mesh mesh,
                                                 float *positions, float *normals, float *tangents,
                                                 uint32_t vertex_count);

/* Calls tricot_world_update_vertices, and queues a copy of every render mesh without waiting. */
TRICOT_API tricot_status tricot_world_begin_render_readback(tricot_world *world);
/* Takes one mesh from that copy, or returns TRICOT_NOT_READY. */
TRICOT_API tricot_status tricot_render_mesh_poll_readback(tricot_world *world,
                                                          tricot_render_mesh mesh, float *positions,
                                                          float *normals, float *tangents,
                                                          uint32_t vertex_count);

/* Gives a cloth the drape, the velocities, the bones' poses and the pins' places of `source`, which
 * is another mesh of the same garment and starts in the same place. It waits for the device. */
TRICOT_API tricot_status tricot_cloth_take_state(tricot_world *world, tricot_cloth cloth,
                                                 tricot_cloth source);

#ifdef __cplusplus
}
#endif

#endif
