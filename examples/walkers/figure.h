/* A figure of capsules in a skirt and a cape. It stands at its group's origin, and faces +Z. */
#ifndef WALKERS_FIGURE_H
#define WALKERS_FIGURE_H

#include <tricot/tricot.h>

#define TURN 6.283185307179586

/* Fills an empty group. */
tricot_status figure_build(tricot_world *world, tricot_group group);

/* Sends a figure's limbs and bones to a pose of its walk. `phase` counts strides, and a `vigour` of
 * 0 is the pose that it was built in. */
tricot_status figure_move(tricot_world *world, tricot_group group, double phase, double vigour);

#endif
