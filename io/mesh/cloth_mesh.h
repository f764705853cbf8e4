/* A cloth's mesh on its way from the solver to a file. */
#ifndef TRICOT_IO_CLOTH_MESH_H
#define TRICOT_IO_CLOTH_MESH_H

#include "io/mesh/mesh.h"

/* Reads a cloth with the positions of that field. `uvs` is NULL if it has none. */
tricot_status tc_mesh_of_cloth(tricot_world *world, tricot_cloth cloth, tricot_field positions,
                               IndexedMesh *mesh, tricot_error *error);

static inline bool is_torn(const uint32_t corners[3]) {
    return corners[0] == corners[1] && corners[0] == corners[2];
}

typedef struct UvVertex {
    float uv[2];
    uint32_t source; /* the mesh's vertex */
    uint32_t next;   /* another with the same source, or 0 */
    bool used;
} UvVertex;

/* A mesh with one UV a vertex. Its vertices start with the mesh's own, in their order, and go on
 * with the copies that UV seams need. */
typedef struct UvSplit {
    UvVertex *vertices;
    uint32_t *triangles; /* 3 a triangle; a torn one's are left at 0 */
    uint32_t vertex_count;
} UvSplit;

/* It reads no positions. False if memory ran out. Free the split either way. */
bool tc_split_uv_seams(const IndexedMesh *mesh, UvSplit *split);
void tc_uv_split_free(UvSplit *split);

#endif
