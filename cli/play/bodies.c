/* Reads the cloths back, and tessellates the colliders where they are now. */
#include "cli/play/bodies.h"

#include "support/fields.h"
#include "support/solids.h"

#include <stdlib.h>
#include <string.h>

static tricot_status read_cloth(tricot_world *world, tricot_cloth cloth, Body *body,
                                tricot_error *error) {
    const tricot_cloth_info info = tc_cloth_info(world, cloth);
    const size_t values = 3 * (size_t)info.particles;
    const size_t corners = 3 * (size_t)info.triangles;
    *body = (Body){.cloth = cloth,
                   .vertex_count = info.particles,
                   .triangle_count = info.triangles,
                   .pin_count = info.pins};
    tricot_status status =
        tc_read_field(world, cloth, TRICOT_FIELD_POSITIONS, values, &body->positions, error);
    if (status == TRICOT_OK) {
        status = tc_read_field(world, cloth, TRICOT_FIELD_NORMALS, values, &body->normals, error);
    }
    if (status == TRICOT_OK) {
        status = tc_read_field(world, cloth, TRICOT_FIELD_UVS, 2 * corners, &body->uvs, error);
    }
    if (status == TRICOT_OK) {
        status = tc_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, corners, &body->triangles,
                                 error);
    }
    return status == TRICOT_OK
               ? tc_read_indices(world, cloth, TRICOT_TOPOLOGY_PINS, info.pins, &body->pins, error)
               : status;
}

/* Frees a buffer of floats, and gives its vectors turned and moved, in new memory. It gives NULL
 * for an empty buffer too. */
static double *posed(GrowingBuffer *floats, const double rotation[4], Point offset) {
    const size_t count = floats->failed ? 0 : floats->bytes / (3 * sizeof(float));
    double *vectors = count > 0 ? calloc(count, sizeof(Point)) : NULL;
    for (size_t i = 0; vectors && i < count; i++) {
        const float *own = (const float *)floats->data + 3 * i;
        const Point at =
            add_scaled(offset, rotated((Point){{own[0], own[1], own[2]}}, rotation), 1);
        memcpy(vectors + 3 * i, at.at, sizeof at.at);
    }
    free(floats->data);
    return vectors;
}

static tricot_status read_collider(tricot_world *world, tricot_collider collider, Body *body,
                                   tricot_error *error) {
    tricot_collider_options solid;
    const tricot_status status = tricot_collider_get(world, collider, &solid, sizeof solid);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    SolidMesh mesh = {0};
    if (solid.shape == TRICOT_SHAPE_PLANE) {
        mesh.vertex_count = 1;
        tc_append_vector(&mesh.positions, (const double[3]){0});
        tc_append_vector(&mesh.normals, solid.normal);
    } else {
        tc_mesh_solid(&mesh, &solid);
    }
    *body = (Body){.collider = collider,
                   .is_plane = solid.shape == TRICOT_SHAPE_PLANE,
                   .vertex_count = mesh.vertex_count,
                   .triangle_count = (uint32_t)(mesh.triangles.bytes / (3 * sizeof(uint32_t))),
                   .positions = posed(&mesh.positions, solid.rotation, point_from(solid.position)),
                   .normals = posed(&mesh.normals, solid.rotation, (Point){{0}}),
                   .triangles = mesh.triangles.data};
    const bool whole = !mesh.positions.failed && !mesh.normals.failed && !mesh.triangles.failed &&
                       (body->positions || mesh.vertex_count == 0) &&
                       (body->normals || mesh.normals.bytes == 0);
    return whole ? TRICOT_OK : tc_error_no_memory(error);
}

tricot_status read_bodies(tricot_world *world, Bodies *bodies, tricot_error *error) {
    free_bodies(bodies);
    const uint32_t cloths = tricot_world_cloth_count(world);
    const uint32_t count = cloths + tricot_world_collider_count(world);
    Body *items = calloc((size_t)count + 1, sizeof *items);
    if (!items) {
        return tc_error_no_memory(error);
    }
    *bodies = (Bodies){items, count, cloths};
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = i < cloths ? read_cloth(world, tricot_world_cloth_at(world, i), &items[i], error)
                            : read_collider(world, tricot_world_collider_at(world, i - cloths),
                                            &items[i], error);
    }
    return status;
}

void free_bodies(Bodies *bodies) {
    for (uint32_t i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->items[i];
        free(body->positions);
        free(body->normals);
        free(body->uvs);
        free(body->values);
        free(body->triangles);
        free(body->pins);
    }
    free(bodies->items);
    *bodies = (Bodies){0};
}
