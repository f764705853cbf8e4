/* The animation that `run --gltf` writes. Without a path, these functions do nothing. */
#ifndef TRICOT_CLI_RUN_ANIMATION_H
#define TRICOT_CLI_RUN_ANIMATION_H

#include "cli/stepper.h"

#include <tricot/gltf.h>

typedef struct RunAnimation {
    const char *path;
    uint64_t every; /* it has the first step, the last, and the multiples of this */
    tricot_gltf *frames;
} RunAnimation;

/* Adds the first frame, unless the run would not fit in a file. */
tricot_status start_animation(RunAnimation *animation, const Stepper *stepper, tricot_error *error);

/* Call it after every step. */
tricot_status add_frame_if_due(RunAnimation *animation, const Stepper *stepper,
                               tricot_error *error);

#endif
