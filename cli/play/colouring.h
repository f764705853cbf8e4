/* Colours cloth by a measure of its state. */
#ifndef TRICOT_CLI_PLAY_COLOURING_H
#define TRICOT_CLI_PLAY_COLOURING_H

#include "cli/play/bodies.h"
#include "cli/play/session.h"
#include "window/interface.h"

typedef enum Measure {
    MEASURE_NONE,
    MEASURE_STRAIN,
    MEASURE_SPEED,
    MEASURE_STRESS,
    MEASURE_DIFFERENCE,
    MEASURE_COUNT
} Measure;

/* Up to a NULL. */
extern const char *const measure_names[MEASURE_COUNT + 1];

enum {
    RAMP_STOPS = 5
};
extern const Colour colour_ramp[RAMP_STOPS];

typedef struct Colouring {
    Measure measure;
    double top;               /* the value at the ramp's end */
    tricot_forces scenes_own; /* what the world measured before stresses were asked for */
    const char *lack;         /* why some cloth has no values, or NULL */
} Colouring;

void choose_measure(Colouring *colouring, Session *session, Measure measure);

/* Gives the cloths their values, and fits the scale to them. */
tricot_status measure_bodies(Colouring *colouring, const Session *session, Bodies *bodies,
                             tricot_error *error);

Colour colour_for(const Colouring *colouring, double value);

/* The top of the scale, with its unit. */
void describe_top(const Colouring *colouring, char *text, size_t size);

#endif
