/* Solids that cloth cannot enter. Part of tricot.h. */
#ifndef TRICOT_PARTS_COLLIDERS_H
#define TRICOT_PARTS_COLLIDERS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tricot_shape {
    TRICOT_SHAPE_PLANE = 0,
    TRICOT_SHAPE_SPHERE = 1,
    TRICOT_SHAPE_CAPSULE = 2,
    TRICOT_SHAPE_BOX = 3,
    TRICOT_SHAPE_CONVEX = 4,
    TRICOT_SHAPE_MESH = 5
} tricot_shape;

/* A shape is described in its own frame, which `rotation` turns and `position` then moves. */
typedef struct tricot_collider_options {
    size_t size;
    uint32_t shape;         /* a tricot_shape; default plane */
    uint32_t surface;       /* below TRICOT_MAX_SURFACES; default 0 */
    double position[3];     /* m; default 0 */
    double rotation[4];     /* normalised on entry; default 0, 0, 0, 1 */
    double friction;        /* Coulomb coefficient, from 0; default 0.5 */
    double normal[3];       /* plane: out of the solid, normalised on entry; default 0, 1, 0 */
    double radius;          /* m, above 0: of a sphere, or of a capsule's start; default 0.5 */
    double end_radius;      /* m, above 0: of a capsule's end; default 0.5 */
    double start[3];        /* m, capsule; default 0, -0.5, 0 */
    double end[3];          /* m, capsule; default 0, 0.5, 0 */
    double half_extents[3]; /* m, box, each above 0; default 0.5 */
    const double *planes;   /* convex: nx, ny, nz, d of each, solid where n.x <= d; default NULL */
    size_t plane_count;     /* convex: 1 to TRICOT_MAX_PLANES; default 0 */
    const float *vertices;  /* m, mesh: x, y, z of each; default NULL */
    const uint32_t *triangles; /* mesh: three vertices each, anticlockwise outside; default NULL */
    uint32_t vertex_count;     /* mesh: from 3; default 0 */
    uint32_t triangle_count;   /* mesh: from 1; default 0 */
    double depth;   /* m, mesh: cloth this far behind its surface is lifted out; default 0.03 */
    uint64_t swept; /* 1 keeps it from passing between the particles of any cloth; default 0 */
    uint32_t auto_swept; /* 1 does so wherever it is too sharp for a cloth's spacing; default 1 */
    uint32_t two_sided;  /* mesh: 1 makes it a shell that stops cloth on both sides; default 0 */
    double margin;       /* m by which cloth stays further out, from 0; default 0 */
    uint64_t mask;       /* 16 bits: it meets the cloths whose category shares one; default 65535 */
    uint64_t group;      /* the handle of its group; default 0, the world's own or the one it has */
} tricot_collider_options;

TRICOT_API void tricot_collider_options_default(tricot_collider_options *options, size_t size);

/* `collider` may be NULL. */
TRICOT_API tricot_status tricot_world_add_collider(tricot_world *world,
                                                   const tricot_collider_options *options,
                                                   tricot_collider *collider);

/* Replaces a collider's shape and pose at once, giving it no velocity. */
TRICOT_API tricot_status tricot_collider_set(tricot_world *world, tricot_collider collider,
                                             const tricot_collider_options *options);

/* Gives the options with the pose and the vertices that the collider has now. Its arrays point into
 * the world, and last until the collider is set or removed. */
TRICOT_API tricot_status tricot_collider_get(tricot_world *world, tricot_collider collider,
                                             tricot_collider_options *options, size_t size);

/* Sends a collider to a pose: see tricot_world_update. Friction carries cloth along. NULL keeps
 * that part of the pose. */
TRICOT_API tricot_status tricot_collider_move(tricot_world *world, tricot_collider collider,
                                              const double position[3], const double rotation[4]);

/* Sends a mesh's vertices, in its own frame, to new places in the same way. `count` is the number
 * of values. */
TRICOT_API tricot_status tricot_collider_move_vertices(tricot_world *world,
                                                       tricot_collider collider,
                                                       const float *vertices, size_t count);

TRICOT_API tricot_status tricot_collider_remove(tricot_world *world, tricot_collider collider);

/* Colliders in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_collider_count(const tricot_world *world);
TRICOT_API tricot_collider tricot_world_collider_at(const tricot_world *world, uint32_t index);

#ifdef __cplusplus
}
#endif

#endif
