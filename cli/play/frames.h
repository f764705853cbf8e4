/* The window's loop. */
#ifndef TRICOT_CLI_PLAY_FRAMES_H
#define TRICOT_CLI_PLAY_FRAMES_H

#include "cli/play/play.h"

/* Plays in real time until the user closes the window or interrupts, or until the last step. With a
 * last step, a state that is not finite also ends it. The window keeps the last frame. */
tricot_status run_frames(Play *play, const WindowModule *window, tricot_error *error);

#endif
