/* Loads the window's module, and opens the window. */
#ifndef TRICOT_CLI_PLAY_MODULE_H
#define TRICOT_CLI_PLAY_MODULE_H

#include "window/interface.h"

/* On failure it prints why, and gives NULL. */
const WindowModule *open_window(const WindowOptions *options);

#endif
