/* Finds the known name that a mistyped one most likely meant. */
#ifndef TRICOT_SUPPORT_NEAREST_H
#define TRICOT_SUPPORT_NEAREST_H

#include <stddef.h>

enum {
    ONE_SLIP = 2 /* the distance of a letter that is added, dropped or changed */
};

/* Start it as {.typed = name}, offer each known name, then read `name`. */
typedef struct Nearest {
    const char *typed;
    const char *name; /* the best offer so far, the earliest among equals; NULL before any */
    size_t distance;
} Nearest;

void tc_nearest_offer(Nearest *nearest, const char *known);

#endif
