/* Reads a cloth's mesh from its world, and splits its vertices along the UV seams. */
#include "io/mesh/cloth_mesh.h"

#include "support/error.h"

#include <stdlib.h>

/* The library gives zeros for a mesh that came without UVs. */
static void drop_absent_uvs(IndexedMesh *mesh) {
    for (size_t i = 0; i < 6 * (size_t)mesh->triangle_count; i++) {
        if (mesh->uvs[i] != 0) {
            return;
        }
    }
    free(mesh->uvs);
    mesh->uvs = NULL;
}

tricot_status tc_mesh_of_cloth(tricot_world *world, tricot_cloth cloth, tricot_field positions,
                               IndexedMesh *mesh, tricot_error *error) {
    tricot_cloth_info info;
    tricot_status status = tricot_cloth_get_info(world, cloth, &info, sizeof info);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    *mesh = (IndexedMesh){.vertex_count = info.particles, .triangle_count = info.triangles};
    if (!tc_mesh_allocate(mesh, true)) {
        return tc_error_no_memory(error);
    }
    const size_t corners = 3 * (size_t)info.triangles;
    status =
        tricot_cloth_read_f64(world, cloth, positions, mesh->positions, 3 * (size_t)info.particles);
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, mesh->triangles,
                                           corners);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_read(world, cloth, TRICOT_FIELD_UVS, mesh->uvs, 2 * corners);
        drop_absent_uvs(mesh);
    }
    return tc_error_relay(error, world, status);
}

/* Gives the copy of `source` that has this UV, and makes it if there is none. */
static uint32_t place_corner(UvSplit *split, uint32_t source, const float uv[2]) {
    UvVertex *vertices = split->vertices;
    uint32_t at = source;
    while (vertices[at].used && (vertices[at].uv[0] != uv[0] || vertices[at].uv[1] != uv[1])) {
        if (vertices[at].next == 0) {
            vertices[at].next = split->vertex_count++;
        }
        at = vertices[at].next;
    }
    vertices[at] =
        (UvVertex){.uv = {uv[0], uv[1]}, .source = source, .next = vertices[at].next, .used = true};
    return at;
}

bool tc_split_uv_seams(const IndexedMesh *mesh, UvSplit *split) {
    static const float no_uv[2] = {0, 0};
    const size_t corners = 3 * (size_t)mesh->triangle_count;
    *split = (UvSplit){.vertices = calloc(mesh->vertex_count + corners, sizeof *split->vertices),
                       .triangles = calloc(corners, sizeof *split->triangles),
                       .vertex_count = mesh->vertex_count};
    if (!split->vertices || !split->triangles) {
        return false;
    }
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        split->vertices[vertex].source = vertex;
    }
    for (size_t corner = 0; corner < corners; corner++) {
        if (!is_torn(mesh->triangles + corner - corner % 3)) {
            const float *uv = mesh->uvs ? mesh->uvs + 2 * corner : no_uv;
            split->triangles[corner] = place_corner(split, mesh->triangles[corner], uv);
        }
    }
    return true;
}

void tc_uv_split_free(UvSplit *split) {
    free(split->vertices);
    free(split->triangles);
    *split = (UvSplit){0};
}
