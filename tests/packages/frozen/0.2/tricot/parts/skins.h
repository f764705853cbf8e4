/* Skins, which tie cloth to a character's bones. Part of tricot.h. */
#ifndef TRICOT_PARTS_SKINS_H
#define TRICOT_PARTS_SKINS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Ties each particle to a target that bones carry. The arrays have a value for each particle, and
 * the first two have four. */
typedef struct tricot_skin {
    size_t size;
    const uint32_t *bones;           /* each below bone_count; default NULL */
    const float *weights;            /* from 0, normalised on entry; default NULL */
    const float *max_distances;      /* m from the target, from 0; default NULL, unlimited */
    const float *backstop_distances; /* m that it may sink behind the target; default NULL, any */
    uint32_t particle_count;         /* as the cloth's; default 0 */
    uint32_t bone_count;             /* 1 to TRICOT_MAX_BONES; default 0 */
    double backstop_radius;          /* m, of the sphere that stops it, (0, 1000]; default 0.5 */
    const float *pulls;  /* 1/s: the rate at which it closes on the target, from 0; default NULL */
    uint32_t fixed_size; /* 1 keeps the cloth's size when its bones are scaled; default 0 */
    uint32_t keep_pose;  /* 1 takes the bones and scales of the skin that it replaces; default 0 */
} tricot_skin;

TRICOT_API void tricot_skin_default(tricot_skin *skin, size_t size);

/* Binds the cloth's starting shape to bones that start as the identity, and that a reset puts back.
 * It replaces an earlier skin. The cloth's rigid pins then follow their targets. */
TRICOT_API tricot_status tricot_cloth_set_skin(tricot_world *world, tricot_cloth cloth,
                                               const tricot_skin *skin);
TRICOT_API tricot_status tricot_cloth_clear_skin(tricot_world *world, tricot_cloth cloth);

/* `matrices` has 12 values a bone: three rows of a matrix that takes the bound shape to the posed
 * one. `set` poses the bones at once and carries the cloth with them, as a teleport does. For
 * `move`, see tricot_world_update. */
TRICOT_API tricot_status tricot_cloth_set_bones(tricot_world *world, tricot_cloth cloth,
                                                const double *matrices, uint32_t bone_count);
TRICOT_API tricot_status tricot_cloth_move_bones(tricot_world *world, tricot_cloth cloth,
                                                 const double *matrices, uint32_t bone_count);

/* Multiplies every finite maximum distance, and every pull, by a scale from 0 to 1000. It needs no
 * prepare. A new skin's are 1. */
TRICOT_API tricot_status tricot_cloth_scale_max_distances(tricot_world *world, tricot_cloth cloth,
                                                          double scale);
TRICOT_API tricot_status tricot_cloth_scale_pulls(tricot_world *world, tricot_cloth cloth,
                                                  double scale);

/* Has the device move a mesh collider's vertices by bones, which act in the collider's own frame.
 * The skin has only bones and weights, for each vertex as it was added. tricot_collider_set takes
 * it away. */
TRICOT_API tricot_status tricot_collider_set_skin(tricot_world *world, tricot_collider collider,
                                                  const tricot_skin *skin);
/* These are as for a cloth. */
TRICOT_API tricot_status tricot_collider_set_bones(tricot_world *world, tricot_collider collider,
                                                   const double *matrices, uint32_t bone_count);
TRICOT_API tricot_status tricot_collider_move_bones(tricot_world *world, tricot_collider collider,
                                                    const double *matrices, uint32_t bone_count);

#ifdef __cplusplus
}
#endif

#endif
