/* The frame that a group's coordinates belong to. */
#ifndef TRICOT_FRAME_FRAME_H
#define TRICOT_FRAME_FRAME_H

#include "core/world/world.h"

/* As seen from outside. The speeds are those of the last step. */
typedef struct {
    Pose pose;
    Pose target;
    Vector velocity;
    Vector spin; /* rad/s */
} FrameState;

typedef struct {
    bool used;
    tricot_frame home; /* as last set */
    FrameState state;
} MovingFrame;

static inline MovingFrame *frame_of(const Group *group) {
    return group->parts[FEATURE_frame];
}

FrameState tc_frame_at_home(const tricot_frame *frame);
/* From now on, steps allow for a frame that moves. */
void tc_use_frame(Group *group);

#endif
