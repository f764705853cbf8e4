/* A glTF document with its binary buffer, and the GLB file that holds the two. */
#ifndef TRICOT_IO_GLTF_GLB_H
#define TRICOT_IO_GLTF_GLB_H

#include "support/buffer.h"

#include <jansson.h>

/* Lack of memory sets `failed`, so that a writer checks once. Functions that are given JSON take
 * over its reference, and count NULL as such a failure. */
typedef struct Glb {
    json_t *document;
    GrowingBuffer binary;
    bool failed;
} Glb;

/* What an accessor is for. */
typedef enum AccessorUse {
    ACCESSOR_INDICES,   /* uint32_t; the others are float */
    ACCESSOR_POSITIONS, /* and their differences */
    ACCESSOR_NORMALS,   /* likewise */
    ACCESSOR_UVS,
    ACCESSOR_TIMES,
    ACCESSOR_WEIGHTS,
    ACCESSOR_VECTORS, /* translations and scales */
    ACCESSOR_ROTATIONS
} AccessorUse;

void tc_glb_set(Glb *glb, json_t *object, const char *key, json_t *value);

/* Appends to one of an object's lists, which it makes on first use, since glTF allows no empty
 * one. Gives the value's index. */
int tc_glb_append(Glb *glb, json_t *object, const char *key, json_t *value);

/* Makes an accessor of what has been appended to `binary` from byte `start` on, which must not be
 * nothing. Gives its index. */
int tc_glb_accessor(Glb *glb, AccessorUse use, size_t start);

tricot_status tc_glb_write(Glb *glb, const char *path, tricot_error *error);
void tc_glb_free(Glb *glb);

#endif
