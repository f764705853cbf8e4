/* Steps a scene's world as `run`, `sweep` and `play` do: it times each step, checks that the state
 * stays finite, and samples the strain. */
#ifndef TRICOT_CLI_STEPPER_H
#define TRICOT_CLI_STEPPER_H

#include "cli/run_summary.h"

typedef struct Stepper {
    const tricot_scene *scene;
    tricot_world *world;
    uint64_t step; /* how many the world has taken */
    uint64_t last_step;
    uint64_t check_every; /* steps between checks for intersections; 0 for none */
    bool wants_forces;    /* of the last step, even if the scene measures none */
    tricot_finite_check finite;
    tricot_intersection_check crossing; /* the first check that found any */
    RunTotals totals;
    /* Has the last word before each real-time step, after the scene's keyframes; or NULL. */
    void (*steer)(void *user, tricot_world *world);
    void *user;
} Stepper;

/* Checks the state that the world starts in. */
tricot_status start_stepping(Stepper *stepper, tricot_error *error);

/* False at the last step, at a state that is not finite, and after an interrupt. */
bool keeps_stepping(const Stepper *stepper);

tricot_status take_step(Stepper *stepper, tricot_error *error);

/* At the end of a capture, makes the calls that follow its last step. */
tricot_status finish_stepping(Stepper *stepper, tricot_error *error);

#endif
