/* The meshes of the player's page: the cloth's triangles as they tear, and the colliders' shapes as
 * they deform. A frame holds only what changed since the frame shown before it. */
#ifndef TRICOT_VALIDATION_PLAYER_MESHES_H
#define TRICOT_VALIDATION_PLAYER_MESHES_H

#include "validation/replay/replay.h"

#include <jansson.h>

typedef struct PageMeshes {
    const Replay *replay;
    json_t *triangles; /* the corners in the trace's first frame */
    uint32_t *corners;
    bool *torn;             /* for each triangle, in the frame shown last */
    json_t *shown_vertices; /* for each collider, likewise */
    bool has_mesh_colliders;
} PageMeshes;

/* Close the meshes even if this returns false. */
bool tc_meshes_open(PageMeshes *meshes, const Replay *replay);
void tc_meshes_close(PageMeshes *meshes);

/* A collider's name and shape. */
json_t *tc_meshes_collider(const Replay *replay, uint32_t index);

/* A list of the triangles that are torn in a frame of the trace, and were not when last asked. */
json_t *tc_meshes_newly_torn(PageMeshes *meshes, uint64_t frame);

/* Packed vertices by collider number, for the replay's meshes that differ from when last asked. */
json_t *tc_meshes_moved_vertices(PageMeshes *meshes);

#endif
