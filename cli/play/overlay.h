/* What is drawn flat over the scene: hints, notices, the hand, the wind and where backends part. */
#ifndef TRICOT_CLI_PLAY_OVERLAY_H
#define TRICOT_CLI_PLAY_OVERLAY_H

#include "cli/play/play.h"

/* Whether the latest notice is still shown. */
bool has_notice(const Play *play);

void show_overlay(const Play *play, const Widgets *ui);

#endif
