/* The panel of controls and readings beside the scene. */
#ifndef TRICOT_CLI_PLAY_PANEL_H
#define TRICOT_CLI_PLAY_PANEL_H

#include "cli/play/play.h"

/* Shows it for one frame, and does what the user has asked in it. */
void show_panel(Play *play, const Widgets *ui);

#endif
