/* Collects a file's named groups of vertices, as the `vertex_groups` of a scene's mesh. */
#ifndef TRICOT_IO_MESH_GROUPS_H
#define TRICOT_IO_MESH_GROUPS_H

#include "support/buffer.h"

#include <jansson.h>

/* Start it zeroed. Lack of memory sticks, and shows when it is finished. */
typedef struct GroupList {
    json_t *numbers; /* each name, with its group's number */
    GrowingBuffer members;
} GroupList;

/* A name as JSON. Bytes that are not UTF-8 become '_'. */
json_t *tc_name_to_json(const char *name);

/* The number of the group called `prefix` and then `name`, which is made if it is new. */
uint32_t tc_groups_find(GroupList *list, const char *prefix, const char *name, size_t length);

/* That of a channel, from 0 for red, of one of a mesh's sets of colours. */
uint32_t tc_groups_find_colour(GroupList *list, unsigned set, unsigned channel);

/* A vertex that is added twice keeps the greater weight, and one of weight 0 is left out. */
void tc_groups_add(GroupList *list, uint32_t group, uint32_t vertex, double weight);

/* Frees the list and gives its JSON, or NULL if memory ran out. `places`, unless it is NULL, gives
 * each vertex a new number. */
json_t *tc_groups_finish(GroupList *list, const uint32_t *places);

#endif
