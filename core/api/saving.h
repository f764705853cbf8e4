/* The hash that a capture ends with. */
#ifndef TRICOT_CORE_API_SAVING_H
#define TRICOT_CORE_API_SAVING_H

#include "core/world/world.h"

/* Gives a capture the hash of a world with cloth that has stepped since the latest one. */
void tc_hash_for_capture(tricot_world *world);
/* The same, since a program may clear its world before it destroys it. It prepares nothing. */
void tc_hash_before_removal(tricot_world *world);

#endif
