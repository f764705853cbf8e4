/* The wind as the user sets and steers it. It is the scene's own until they first do. */
#ifndef TRICOT_CLI_PLAY_WIND_H
#define TRICOT_CLI_PLAY_WIND_H

#include "cli/play/camera.h"
#include "cli/play/session.h"

typedef struct Wind {
    bool taken;
    bool dialled;      /* by a slider, and not only steered */
    tricot_air before; /* as it was taken */
    double speed;      /* m/s over the ground */
    double heading;    /* degrees that it blows to the right of the level axes' `ahead` */
    double gustiness;  /* as a tricot_air's gust */
    double updraught;  /* m/s */
    Point steered;     /* m/s that the arrow keys have added */
} Wind;

/* Until it is taken, has it show the world's own. */
void watch_wind(Wind *wind, tricot_world *world, Axes level);

/* Before each step: ramps towards the way that the arrow keys point on the screen, or dies down. */
void advance_wind(Wind *wind, const Camera *camera, const int arrows[2], double seconds);
/* Then gives it to each world, which gets air if it was a vacuum. */
void steer_by_wind(const Wind *wind, Axes level, Session *session, tricot_world *world);

/* Leaves what the sliders have set blowing, unless the scene has keyframes for it. If they have
 * set nothing, the air is again as it was. */
void give_back_wind(Wind *wind, Axes level, Session *session);

Point velocity_of(const Wind *wind, Axes level);

#endif
