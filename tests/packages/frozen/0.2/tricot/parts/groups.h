/* Groups, such as characters, and the frames that they move in. Part of tricot.h.
 *
 * A group is some cloths and colliders with their own settings and frame. They meet nothing in any
 * other group. Each joins one as it is added, by the `group` of its options. A world starts with
 * one group, its own, to which the world's settings and frame belong. */
#ifndef TRICOT_PARTS_GROUPS_H
#define TRICOT_PARTS_GROUPS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A handle within one world, as a cloth's is. The world's own group is the first. */
typedef uint32_t tricot_group;

/* Adds an empty group, which follows the world's settings. `group` may be NULL. */
TRICOT_API tricot_status tricot_world_add_group(tricot_world *world, tricot_group *group);

/* Adds a group with copies of all that this one holds, in the state that they have now. It waits
 * for the device. `copy` may be NULL. */
TRICOT_API tricot_status tricot_group_copy(tricot_world *world, tricot_group group,
                                           tricot_group *copy);

/* Removes a group with all that it holds. The world's own cannot be removed. */
TRICOT_API tricot_status tricot_group_remove(tricot_world *world, tricot_group group);

/* Groups, and a group's cloths and colliders, in the order of their adding. An index past the last
 * gives 0. */
TRICOT_API uint32_t tricot_world_group_count(const tricot_world *world);
TRICOT_API tricot_group tricot_world_group_at(const tricot_world *world, uint32_t index);
TRICOT_API tricot_cloth tricot_group_cloth_at(const tricot_world *world, tricot_group group,
                                              uint32_t index);
TRICOT_API tricot_collider tricot_group_collider_at(const tricot_world *world, tricot_group group,
                                                    uint32_t index);

typedef struct tricot_group_info {
    size_t size;
    uint32_t cloths;
    uint32_t colliders;
    uint32_t substeps; /* in a step; if they are automatic, as of the last prepare */
    uint32_t paused;   /* 1 if it is paused */
} tricot_group_info;

TRICOT_API tricot_status tricot_group_get_info(tricot_world *world, tricot_group group,
                                               tricot_group_info *info, size_t size);

/* Gives a group settings of its own, or with NULL has it follow the world's again. Its
 * steps_per_second, max_steps_per_update, max_neighbours, method and residual_tolerance must be the
 * world's. */
TRICOT_API tricot_status tricot_group_set_settings(tricot_world *world, tricot_group group,
                                                   const tricot_settings *settings);
TRICOT_API tricot_status tricot_group_get_settings(tricot_world *world, tricot_group group,
                                                   tricot_settings *settings, size_t size);

/* Leaves a group out of the steps. It keeps its velocities. A reset leaves it paused. */
TRICOT_API tricot_status tricot_group_pause(tricot_world *world, tricot_group group);
/* Steps it again. Wherever its frame, bones and colliders were sent since the pause, or are sent
 * before its next step, they jump to. */
TRICOT_API tricot_status tricot_group_resume(tricot_world *world, tricot_group group);

/* Does to a group's cloths and colliders what tricot_cloth_teleport does to one cloth. */
TRICOT_API tricot_status tricot_group_teleport(tricot_world *world, tricot_group group,
                                               const double pivot[3], const double rotation[4],
                                               const double offset[3]);

/* A group's coordinates may be those of a frame that moves, such as a character's root. Gravity,
 * acceleration and wind are then given outside it. Each scale is how much the cloth feels. */
typedef struct tricot_frame {
    size_t size;
    double position[3];     /* m, of the frame's point 0, from outside; default 0 */
    double rotation[4];     /* normalised on entry; default 0, 0, 0, 1 */
    double velocity[3];     /* m/s, from outside; default 0 */
    double linear_inertia;  /* of the frame's acceleration, 0 to 1; default 1 */
    double angular_inertia; /* of its turning, 0 to 1; default 1 */
    double headwind;        /* of its motion through the air, 0 to 1; default 1 */
    double max_speed;       /* m/s, past which it feels no faster; default TRICOT_UNLIMITED */
    double max_spin;        /* rad/s, likewise; default TRICOT_UNLIMITED */
} tricot_frame;

TRICOT_API void tricot_frame_default(tricot_frame *frame, size_t size);

/* Puts the frame somewhere at once, not turning. The cloth feels nothing of the jump. Given the
 * pose and velocity that the frame has already, it changes only the scales and limits. */
TRICOT_API tricot_status tricot_group_set_frame(tricot_world *world, tricot_group group,
                                                const tricot_frame *frame);
TRICOT_API tricot_status tricot_group_get_frame(tricot_world *world, tricot_group group,
                                                tricot_frame *frame, size_t size);

/* Sends the frame to a pose: see tricot_world_update. NULL keeps that part of the pose. A frame
 * that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare. */
TRICOT_API tricot_status tricot_group_move_frame(tricot_world *world, tricot_group group,
                                                 const double position[3],
                                                 const double rotation[4]);

/* These are the same for the world's own group. */
TRICOT_API tricot_status tricot_world_set_frame(tricot_world *world, const tricot_frame *frame);
TRICOT_API tricot_status tricot_world_get_frame(tricot_world *world, tricot_frame *frame,
                                                size_t size);
TRICOT_API tricot_status tricot_world_move_frame(tricot_world *world, const double position[3],
                                                 const double rotation[4]);

#ifdef __cplusplus
}
#endif

#endif
