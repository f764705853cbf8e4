/* Turns Assimp's scene into JSON. This runs only in the child process, which ends at the first
 * failure and frees nothing. */
#ifndef TRICOT_IO_IMPORT_CONVERT_H
#define TRICOT_IO_IMPORT_CONVERT_H

#include "io/affine.h"
#include "support/error.h"

#include <assimp/scene.h>
#include <jansson.h>

typedef struct ImportNode {
    const struct aiNode *source;
    struct ImportNode *parent; /* an earlier node, or NULL */
    const char *name;          /* that no other node has */
    Affine local;              /* as the file has it, which need not be the bind pose */
    Affine rest;               /* `local`, with all its ancestors' */
    Affine bind;               /* likewise, in the pose that the meshes have */
    bool is_bone;              /* a mesh gave it its `bind` */
    bool is_joint;             /* it moves some chosen mesh */
    bool has_namesake;
} ImportNode;

typedef struct Import {
    const struct aiScene *scene;
    ImportNode *nodes;
    size_t node_count;
    json_t *node_numbers; /* by name */
} Import;

/* ---- reply.c ---- */

void tc_reply_to(int descriptor);
_Noreturn void tc_reply(const json_t *model);
TC_PRINTF(2, 3) _Noreturn void tc_reply_failure(tricot_status status, const char *format, ...);

/* These fail if memory runs out, or if a number is not finite. `what` names the numbers. */
void *tc_reply_needs(void *pointer);
void tc_reply_append(json_t *list, json_t *value);
void tc_reply_set(json_t *object, const char *key, json_t *value);
json_t *tc_reply_numbers(const double *values, size_t count, const char *what);

/* ---- nodes.c ---- */

Affine tc_affine_of(const struct aiMatrix4x4 *matrix);
Affine tc_inverse_of(const Affine *map, const char *name);
void tc_list_nodes(Import *import);

/* The node that a bone or a channel names; NULL if there is none. */
ImportNode *tc_find_node(const Import *import, const struct aiString *name);

/* These two follow the meshes, which decide the joints and their bind pose. */
json_t *tc_convert_joints(const Import *import);
json_t *tc_convert_clips(const Import *import);

/* ---- meshes.c ---- */

/* Gives the keys of one welded mesh. */
json_t *tc_convert_meshes(Import *import, const char *part);

#endif
