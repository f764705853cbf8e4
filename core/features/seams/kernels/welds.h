/* Welds: particles that are sewn tightly together never collide with each other. */
#ifndef TRICOT_SEAMS_WELDS_H
#define TRICOT_SEAMS_WELDS_H

#include "core/lang/access.h"

/* The arguments are values of `weld`. */
FUNCTION mask welded(word a, word b) {
    return (a == b) & (a != 0u);
}

#endif
