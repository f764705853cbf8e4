/* A value of a scene's document, and the way to it. */
#include "io/scene/node.h"

#include <stdio.h>
#include <string.h>

Node tc_member(const Node *object, const char *key) {
    return (Node){.value = json_object_get(object->value, key), .parent = object, .key = key};
}

Node tc_element(const Node *list, size_t index) {
    return (Node){.value = json_array_get(list->value, index), .parent = list, .index = index};
}

void tc_node_path(const Node *node, char *path, size_t size) {
    *path = '\0';
    if (!node->parent) {
        return;
    }
    tc_node_path(node->parent, path, size);
    const size_t used = strlen(path);
    if (node->key) {
        snprintf(path + used, size - used, "%s%.60s", node->parent->parent ? "." : "", node->key);
    } else {
        snprintf(path + used, size - used, "[%zu]", node->index);
    }
}
