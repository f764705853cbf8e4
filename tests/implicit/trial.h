/* A scene's world, with the reference open on it. */
#ifndef TRICOT_TESTS_IMPLICIT_TRIAL_H
#define TRICOT_TESTS_IMPLICIT_TRIAL_H

#include "tests/support/support.h"

#include <tricot/implicit.h>
#include <tricot/io.h>

typedef struct {
    tricot_scene *scene;
    tricot_world *world;
    tricot_implicit *solver;
    tricot_error error;
} Trial;

/* The scene is JSON with ' for ". `options` may be NULL. */
Trial open_trial(const char *scene, const tricot_implicit_options *options);
void close_trial(Trial *trial);

#endif
