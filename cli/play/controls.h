/* What the mouse and the keys do in the scene. */
#ifndef TRICOT_CLI_PLAY_CONTROLS_H
#define TRICOT_CLI_PLAY_CONTROLS_H

#include "cli/play/play.h"

void handle_event(Play *play, const Event *event);

#endif
