/* A value of a scene's document, and the way to it. */
#ifndef TRICOT_IO_SCENE_NODE_H
#define TRICOT_IO_SCENE_NODE_H

#include <jansson.h>

/* Its parent must outlive it. */
typedef struct Node {
    json_t *value; /* NULL for a key that is absent */
    const struct Node *parent;
    const char *key; /* NULL for an element of a list */
    size_t index;
} Node;

Node tc_member(const Node *object, const char *key);
Node tc_element(const Node *list, size_t index);

/* Writes a path such as "cloths[0].grid", which is empty for the root. */
void tc_node_path(const Node *node, char *path, size_t size);

#endif
