/* Follows the cloth's triangles and the colliders' shapes for the player's page. */
#include "validation/player/meshes.h"

#include "support/json_values.h"
#include "validation/player/pack.h"
#include "validation/replay/summary.h"

#include <stdlib.h>

static json_t *indices_json(Failure *failure, const uint32_t *indices, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count && failure->status == TRICOT_OK; i++) {
        tc_failure_memory(failure, json_array_append_new(list, json_integer(indices[i])) == 0);
    }
    return list;
}

static bool read_corners(PageMeshes *meshes, uint64_t frame) {
    const Recording *recording = meshes->replay->recording;
    Failure *failure = recording->failure;
    if (failure->status == TRICOT_OK) {
        failure->status =
            tricot_trace_read_triangles(recording->trace, frame, meshes->corners,
                                        3 * (size_t)recording->info.triangles, &failure->error);
    }
    return failure->status == TRICOT_OK;
}

bool tc_meshes_open(PageMeshes *meshes, const Replay *replay) {
    const Run *run = &replay->run;
    size_t triangles = replay->recording->info.triangles;
    *meshes =
        (PageMeshes){.replay = replay,
                     .corners = tc_failure_allocate(run->failure, 3 * triangles, sizeof(uint32_t)),
                     .torn = tc_failure_allocate(run->failure, triangles, sizeof(bool)),
                     .shown_vertices = json_object()};
    for (uint32_t i = 0; i < tricot_world_collider_count(run->world); i++) {
        meshes->has_mesh_colliders |= tc_run_collider(run, i).shape == TRICOT_SHAPE_MESH;
    }
    if (read_corners(meshes, 0)) {
        meshes->triangles = indices_json(run->failure, meshes->corners, 3 * triangles);
    }
    return run->failure->status == TRICOT_OK;
}

void tc_meshes_close(PageMeshes *meshes) {
    json_decref(meshes->triangles);
    json_decref(meshes->shown_vertices);
    free(meshes->corners);
    free(meshes->torn);
}

json_t *tc_meshes_collider(const Replay *replay, uint32_t index) {
    static const char *const shapes[] = {"plane", "sphere", "capsule", "box", "convex", "mesh"};
    tricot_collider_options shape = tc_run_collider(&replay->run, index);
    size_t corners = shape.shape == TRICOT_SHAPE_MESH ? 3 * (size_t)shape.triangle_count : 0;
    // clang-format off
    return json_pack("{so ss so sf sf so so so so so}",
        "name", json_text(tricot_scene_collider_name(replay->scene, index)),
        "shape", shapes[shape.shape],
        "normal", tc_pack_numbers(shape.normal, 3),
        "radius", shape.radius,
        "endRadius", shape.end_radius,
        "start", tc_pack_numbers(shape.start, 3),
        "end", tc_pack_numbers(shape.end, 3),
        "halfExtents", tc_pack_numbers(shape.half_extents, 3),
        "planes", tc_pack_numbers(shape.planes, 4 * shape.plane_count),
        "triangles", indices_json(replay->run.failure, shape.triangles, corners));
    // clang-format on
}

json_t *tc_meshes_newly_torn(PageMeshes *meshes, uint64_t frame) {
    const Recording *recording = meshes->replay->recording;
    json_t *list = json_array();
    uint32_t triangles = read_corners(meshes, frame) ? recording->info.triangles : 0;
    const uint32_t *corner = meshes->corners;
    for (uint32_t i = 0; i < triangles; i++, corner += 3) {
        if (!meshes->torn[i] && corner[0] == corner[1] && corner[0] == corner[2]) {
            meshes->torn[i] = true;
            tc_failure_memory(recording->failure,
                              json_array_append_new(list, json_integer(i)) == 0);
        }
    }
    return list;
}

static json_t *vertices_json(Failure *failure, const tricot_collider_options *shape) {
    size_t count = 3 * (size_t)shape->vertex_count;
    double *values = tc_failure_allocate(failure, count, sizeof *values);
    for (size_t i = 0; values && i < count; i++) {
        values[i] = shape->vertices[i];
    }
    json_t *packed = values ? tc_pack_linear(values, shape->vertex_count, 3) : NULL;
    free(values);
    return packed;
}

json_t *tc_meshes_moved_vertices(PageMeshes *meshes) {
    const Run *run = &meshes->replay->run;
    json_t *moved = json_object();
    for (uint32_t i = 0; i < tricot_world_collider_count(run->world); i++) {
        tricot_collider_options shape = tc_run_collider(run, i);
        if (shape.shape != TRICOT_SHAPE_MESH) {
            continue;
        }
        char key[16];
        snprintf(key, sizeof key, "%u", (unsigned)i);
        json_t *vertices = vertices_json(run->failure, &shape);
        if (!json_equal(vertices, json_object_get(meshes->shown_vertices, key))) {
            tc_failure_memory(run->failure,
                              json_object_set(moved, key, vertices) == 0 &&
                                  json_object_set(meshes->shown_vertices, key, vertices) == 0);
        }
        json_decref(vertices);
    }
    return moved;
}
