/* Finding a render mesh in the device's buffer, and reading it back. */
#include "core/base/arguments.h"
#include "core/features/render/meshes.h"
#include "core/runtime/prepare.h"

#include <tricot/vertex.hlsli>

enum {
    VERTEX_VALUES = 4 * TRICOT_RENDER_VERTEX_ELEMENTS,
    BATCH = STAGING_BYTES / (VERTEX_VALUES * sizeof(double))
};

/* The caller's arrays, any of which may be NULL. */
typedef struct {
    float *positions, *normals, *tangents;
} Arrays;

/* As of the last prepare. */
static uint32_t first_vertex_of(const RenderMesh *mesh) {
    uint32_t first = mesh->cloths[0]->ranges[POOL_drawn].first;
    for (const RenderMesh *other = meshes_of(mesh->cloths[0])->first; other != mesh;
         other = other->next) {
        first += other->vertex_count;
    }
    return first;
}

tricot_status tricot_render_mesh_get_info(tricot_world *world, tricot_render_mesh mesh,
                                          tricot_render_mesh_info *info, size_t size) {
    RenderMesh *own = NULL;
    TRY(tc_find_render_mesh(world, mesh, &own));
    TRY(tc_prepare(world));
    const tricot_render_mesh_info facts = {.cloth = own->cloths[0]->id,
                                           .cloths = own->cloth_count,
                                           .vertices = own->vertex_count,
                                           .first_vertex = first_vertex_of(own),
                                           .furthest = own->furthest};
    return tc_give(&world->host, info, size, &facts, sizeof facts);
}

static void unpack_vertex(const double *values, Vector origin, size_t vertex, Arrays to) {
    const double shift[3] = {origin.x, origin.y, origin.z};
    for (size_t i = 0; to.positions && i < 3; i++) {
        to.positions[3 * vertex + i] = (float)(values[4 * TRICOT_VERTEX_POSITION + i] + shift[i]);
    }
    for (size_t i = 0; to.normals && i < 3; i++) {
        to.normals[3 * vertex + i] = (float)values[4 * TRICOT_VERTEX_NORMAL + i];
    }
    for (size_t i = 0; to.tangents && i < 4; i++) {
        to.tangents[4 * vertex + i] = (float)values[4 * TRICOT_VERTEX_TANGENT + i];
    }
}

static tricot_status fetch_mesh(tricot_world *world, const RenderMesh *mesh, bool polled,
                                Arrays to) {
    double *values = tc_allocate(&world->host, BATCH, VERTEX_VALUES * sizeof *values);
    tricot_status status = allocated(values);
    for (size_t done = 0; status == TRICOT_OK && done < mesh->vertex_count; done += BATCH) {
        const size_t taken = mesh->vertex_count - done < BATCH ? mesh->vertex_count - done : BATCH;
        const size_t first = elements_for(BUFFER_render_vertices, first_vertex_of(mesh) + done);
        const size_t count = elements_for(BUFFER_render_vertices, taken);
        status = polled ? tc_poll_values(&world->storage, READBACK_RENDER_VERTICES,
                                         BUFFER_render_vertices, first, count, 4, values)
                        : tc_read_values(&world->storage, BUFFER_render_vertices, first, count, 4,
                                         values);
        for (size_t i = 0; status == TRICOT_OK && i < taken; i++) {
            unpack_vertex(values + VERTEX_VALUES * i, world->origin, done + i, to);
        }
    }
    tc_free(&world->host, values);
    return status == TRICOT_NOT_READY
               ? tc_fail(&world->host, status, "the readback has not arrived yet")
               : status;
}

static tricot_status find_to_read(tricot_world *world, tricot_render_mesh id, uint32_t vertex_count,
                                  RenderMesh **mesh) {
    TRY(tc_find_render_mesh(world, id, mesh));
    if (vertex_count != (*mesh)->vertex_count) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "vertex_count is %u, and render mesh %u has %u vertices", vertex_count, id,
                       (*mesh)->vertex_count);
    }
    return TRICOT_OK;
}

tricot_status tricot_render_mesh_read(tricot_world *world, tricot_render_mesh mesh,
                                      float *positions, float *normals, float *tangents,
                                      uint32_t vertex_count) {
    RenderMesh *own = NULL;
    TRY(find_to_read(world, mesh, vertex_count, &own));
    TRY(tricot_world_update_vertices(world));
    return fetch_mesh(world, own, false, (Arrays){positions, normals, tangents});
}

tricot_status tricot_world_begin_render_readback(tricot_world *world) {
    TRY(tricot_world_update_vertices(world));
    const tricot_status status =
        tc_begin_copy(&world->storage, READBACK_RENDER_VERTICES, BUFFER_render_vertices);
    render_meshes_of(world)->readback_queued = status == TRICOT_OK;
    return status;
}

tricot_status tricot_render_mesh_poll_readback(tricot_world *world, tricot_render_mesh mesh,
                                               float *positions, float *normals, float *tangents,
                                               uint32_t vertex_count) {
    RenderMesh *own = NULL;
    TRY(find_to_read(world, mesh, vertex_count, &own));
    if (!render_meshes_of(world)->readback_queued ||
        own->cloths[0]->ranges[POOL_drawn].count == 0) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "no readback has begun since the render meshes last changed: call "
                       "tricot_world_begin_render_readback");
    }
    return fetch_mesh(world, own, true, (Arrays){positions, normals, tangents});
}
