/* Carries a running world over to another backend. */
#ifndef TRICOT_CLI_PLAY_TRANSFER_H
#define TRICOT_CLI_PLAY_TRANSFER_H

#include <tricot/tricot.h>

/* Makes `to`, a world of the same scene, go on exactly as `from` would. */
tricot_status transfer_world(tricot_world *from, tricot_world *to, tricot_error *error);

#endif
