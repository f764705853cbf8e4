/* Searches all the tables of a scene's keys, to say where a misplaced key belongs. */
#ifndef TRICOT_IO_SCENE_KEY_SEARCH_H
#define TRICOT_IO_SCENE_KEY_SEARCH_H

#include "io/scene/node.h"
#include "support/nearest.h"

#include <stdbool.h>

enum {
    MAX_KEY_PLACES = 3
};

/* Paths as --set takes them, the likeliest first. */
typedef struct KeyPlaces {
    char paths[MAX_KEY_PLACES][120];
    size_t count;
} KeyPlaces;

/* Where else a key belongs that is unknown at `member`. `here` has been offered the keys that are
 * known there, and it finds no place if one of those is as good a guess. */
KeyPlaces tc_find_key_places(const Node *member, const Nearest *here);

/* Whether any object has a key of that name whose value is text. */
bool tc_is_text_key(const char *name);

#endif
