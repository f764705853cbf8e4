/* Plays a scene as the window's loop does, but without a window or a clock. */
#ifndef TRICOT_TESTS_PLAY_PLAYING_H
#define TRICOT_TESTS_PLAY_PLAYING_H

#include "cli/play/controls.h"
#include "tests/support/support.h"

/* `text` is a scene as JSON, or the path of one. The view is from +Z. */
Play *start_playing(const char *text);
void stop_playing(Play *play);

void take_steps(Play *play, int count);
void hold_arrows(Play *play, int right, int up, int steps);
void use_backend(Play *play, Side side, const char *backend);

/* Of the first cloth. */
Point particle_at(const Play *play, uint32_t particle);
Pixel pixel_of(const Play *play, uint32_t particle);

void press_at(Play *play, Pixel pixel, Button button);
void move_to(Play *play, Pixel pixel);
void release(Play *play);
void type_keys(Play *play, const char *keys);

#endif
