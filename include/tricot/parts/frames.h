/* The moving frame. Part of tricot.h. */
#ifndef TRICOT_PARTS_FRAMES_H
#define TRICOT_PARTS_FRAMES_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The world's coordinates may be those of a frame that moves, such as a character's root. Gravity,
 * acceleration and wind are then given outside it. Each scale is how much the cloth feels. */
typedef struct tricot_frame {
    size_t size;
    double position[3];     /* m, of the frame's point 0, from outside; default 0 */
    double rotation[4];     /* normalised on entry; default 0, 0, 0, 1 */
    double velocity[3];     /* m/s, from outside; default 0 */
    double linear_inertia;  /* of the frame's acceleration, 0 to 1; default 1 */
    double angular_inertia; /* of its turning, 0 to 1; default 1 */
} tricot_frame;

TRICOT_API void tricot_frame_default(tricot_frame *frame, size_t size);

/* Puts the frame somewhere at once, not turning. The cloth feels nothing of the jump. Given the
 * pose and velocity that the frame has already, it changes only the scales. */
TRICOT_API tricot_status tricot_world_set_frame(tricot_world *world, const tricot_frame *frame);
TRICOT_API tricot_status tricot_world_get_frame(tricot_world *world, tricot_frame *frame,
                                                size_t size);

/* Sends the frame to a pose over the next call that steps. NULL keeps that part of the pose. A
 * frame that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare.
 */
TRICOT_API tricot_status tricot_world_move_frame(tricot_world *world, const double position[3],
                                                 const double rotation[4]);

#ifdef __cplusplus
}
#endif

#endif
