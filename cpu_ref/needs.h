/* Which passes a cloth can take alone, and what the others have to wait for. */
#ifndef TRICOT_CPU_NEEDS_H
#define TRICOT_CPU_NEEDS_H

#include "core/device/program.h"

/* The cloths that must have taken every dispatch before one of this pass. */
typedef enum {
    NEEDS_OWN_CLOTH,  /* each item, only the cloth that it belongs to */
    NEEDS_ITS_CLOTHS, /* all that the dispatch touches */
    NEEDS_ALL_CLOTHS  /* since it shares a buffer of the world's with passes of the first kind */
} Needs;

void tc_find_needs(const Program *program, Needs needs[PASS_COUNT]);

#endif
