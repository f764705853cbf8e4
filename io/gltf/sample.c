/* Reads a world's cloths and colliders as takes of one frame. */
#include "io/gltf/sample.h"

#include "io/mesh/cloth_mesh.h"
#include "io/scene/scene.h"
#include "support/solids.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const double ZERO[3] = {0, 0, 0};
static const double NO_TURN[4] = {0, 0, 0, 1};

typedef struct Sampler {
    tricot_world *world;
    const tricot_scene *scene;
    double centre[3];     /* what cloth is measured from, so that float32 holds it */
    GrowingBuffer *takes; /* so far */
    tricot_error *error;
} Sampler;

/* `inner`, and then `outer`. */
static Pose compose(const Pose *outer, const Pose *inner) {
    const double *a = outer->rotation;
    const double *b = inner->rotation;
    Pose both = {.rotation = {a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
                              a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
                              a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0],
                              a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]}};
    tc_pose_point(outer, ZERO, inner->offset, both.offset);
    return both;
}

static Pose inverse(const Pose *pose) {
    const double *turn = pose->rotation;
    const Pose turn_back = {.rotation = {-turn[0], -turn[1], -turn[2], turn[3]}};
    const Pose move_back = {{-pose->offset[0], -pose->offset[1], -pose->offset[2]}, {0, 0, 0, 1}};
    return compose(&turn_back, &move_back);
}

static Pose pose_from(const double position[3], const double rotation[4]) {
    Pose pose;
    memcpy(pose.offset, position, sizeof pose.offset);
    memcpy(pose.rotation, rotation, sizeof pose.rotation);
    return pose;
}

/* Gives a take that has its mesh all the rest. `pose` is in its group's coordinates. */
static tricot_status complete(const Sampler *sampler, Take *take, const char *name,
                              const Pose *pose) {
    tricot_frame frame;
    const tricot_status status =
        tricot_group_get_frame(sampler->world, take->group, &frame, sizeof frame);
    if (status != TRICOT_OK) {
        return tc_error_relay(sampler->error, sampler->world, status);
    }
    const Pose of_frame = pose_from(frame.position, frame.rotation);
    const Pose outside = compose(&of_frame, pose);
    tc_buffer_append(&take->poses, &outside, sizeof outside);
    if (*name) {
        tc_buffer_append_text(&take->name, name);
    } else {
        tc_buffer_print(&take->name, "%s%" PRIu32, take->kind == TAKE_CLOTH ? "cloth" : "collider",
                        take->place);
    }
    const uint32_t(*corners)[3] = take->triangles.data;
    for (uint32_t i = 0; i < triangles_in(take); i++) {
        const uint32_t torn_in = is_torn(corners[i]) ? take->first_frame : NEVER_TORN;
        tc_buffer_append(&take->torn_in, &torn_in, sizeof torn_in);
    }
    return TRICOT_OK;
}

static tricot_status sample_positions(const Sampler *sampler, Take *take, const double *positions) {
    for (uint32_t vertex = 0; vertex < take->vertex_count; vertex++) {
        const double *point = positions + 3 * (size_t)vertex;
        double local[3];
        for (int axis = 0; axis < 3; axis++) {
            local[axis] = point[axis] - sampler->centre[axis];
        }
        /* The limit leaves room for a morph target, which is the difference of two positions. */
        if (!(fabs(local[0]) + fabs(local[1]) + fabs(local[2]) < 1e38)) {
            return tc_error_set(sampler->error, TRICOT_ERROR_ARGUMENT,
                                "particle %" PRIu32 " of cloths[%" PRIu32
                                "] is not finite, or too far away for glTF",
                                vertex, take->place);
        }
        tc_append_vector(&take->positions, local);
    }
    return TRICOT_OK;
}

/* glTF wants every normal of unit length, even that of a particle with no triangle left. */
static void sample_normals(Take *take, double *normals) {
    static const double up[3] = {0, 1, 0};
    for (size_t vertex = 0; vertex < take->vertex_count; vertex++) {
        double *normal = normals + 3 * vertex;
        const bool usable =
            isfinite(normal[0] + normal[1] + normal[2]) && tc_scale_to_unit(normal, 3);
        tc_append_vector(&take->normals, usable ? normal : up);
    }
}

/* Gives a take that has its positions and normals all the rest. */
static tricot_status complete_cloth(const Sampler *sampler, Take *take, const IndexedMesh *mesh) {
    tricot_cloth_info info = {0};
    const tricot_status status =
        tricot_cloth_get_info(sampler->world, take->handle, &info, sizeof info);
    if (status != TRICOT_OK) {
        return tc_error_relay(sampler->error, sampler->world, status);
    }
    take->group = (tricot_group)info.group;
    const size_t corners = 3 * (size_t)mesh->triangle_count;
    tc_buffer_append(&take->triangles, mesh->triangles, corners * sizeof *mesh->triangles);
    if (mesh->uvs) {
        tc_buffer_append(&take->uvs, mesh->uvs, 2 * corners * sizeof *mesh->uvs);
    }
    const Pose pose = pose_from(sampler->centre, NO_TURN);
    return complete(sampler, take, tricot_scene_cloth_name(sampler->scene, take->place), &pose);
}

static tricot_status sample_cloth(const Sampler *sampler, Take *take) {
    IndexedMesh mesh = {0};
    tricot_status status = tc_mesh_of_cloth(sampler->world, take->handle, TRICOT_FIELD_POSITIONS,
                                            &mesh, sampler->error);
    take->vertex_count = mesh.vertex_count;
    status = status == TRICOT_OK ? sample_positions(sampler, take, mesh.positions) : status;
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_f64(sampler->world, take->handle, TRICOT_FIELD_NORMALS,
                                       mesh.positions, 3 * (size_t)take->vertex_count);
        tc_error_relay(sampler->error, sampler->world, status);
    }
    if (status == TRICOT_OK) {
        sample_normals(take, mesh.positions);
        status = complete_cloth(sampler, take, &mesh);
    }
    tc_mesh_free(&mesh);
    return status;
}

/* Only a scene knows a render mesh's triangles. The mesh's own vertices come first. */
static tricot_status sample_render_mesh(const Sampler *sampler, Take *take,
                                        const IndexedMesh *mesh) {
    tricot_render_mesh_info info;
    tricot_status status =
        tricot_render_mesh_get_info(sampler->world, take->render_mesh, &info, sizeof info);
    if (status != TRICOT_OK) {
        return tc_error_relay(sampler->error, sampler->world, status);
    }
    if (info.vertices < mesh->vertex_count) {
        return tc_error_set(sampler->error, TRICOT_ERROR_ARGUMENT,
                            "cloths[%" PRIu32 "] no longer has its scene's render meshes",
                            take->place);
    }
    const size_t count = 3 * (size_t)info.vertices;
    float *read = calloc(count, 2 * sizeof *read);
    double *values = calloc(count, 2 * sizeof *values);
    if (!read || !values) {
        status = tc_error_no_memory(sampler->error);
    } else {
        status = tricot_render_mesh_read(sampler->world, take->render_mesh, read, read + count,
                                         NULL, info.vertices);
        for (size_t i = 0; i < 2 * count; i++) {
            values[i] = read[i];
        }
        take->vertex_count = mesh->vertex_count;
        sample_normals(take, values + count);
        status = status == TRICOT_OK ? sample_positions(sampler, take, values)
                                     : tc_error_relay(sampler->error, sampler->world, status);
    }
    free(read);
    free(values);
    return status == TRICOT_OK ? complete_cloth(sampler, take, mesh) : status;
}

/* The turn that takes +Y to a normal, by the shortest way. */
static Pose tilt_to(const double normal[3]) {
    const double length = hypot(normal[0], hypot(normal[1], normal[2]));
    Pose tilt = {.rotation = {normal[2], 0, -normal[0], length + normal[1]}};
    return tc_scale_to_unit(tilt.rotation, 4) ? tilt : (Pose){.rotation = {1, 0, 0, 0}};
}

/* Grows a box in a plane's frame round a cloth. */
static void bound_cloth(const Take *cloth, const Pose *to_plane, double low[3], double high[3]) {
    const float(*positions)[3] = cloth->positions.data;
    for (uint32_t vertex = 0; vertex < cloth->vertex_count; vertex++) {
        const double point[3] = {positions[vertex][0], positions[vertex][1], positions[vertex][2]};
        double local[3];
        tc_pose_point(to_plane, ZERO, point, local);
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = fmin(low[axis], local[axis]);
            high[axis] = fmax(high[axis], local[axis]);
        }
    }
}

/* Meshes the part of a plane that lies under its group's cloths, or else round its own point, with
 * a margin. */
static void mesh_plane(const Sampler *sampler, const Take *take, const Pose *pose,
                       SolidMesh *mesh) {
    const Pose from_group = inverse(pose);
    const Pose of_cloths = pose_from(sampler->centre, NO_TURN);
    const Pose to_plane = compose(&from_group, &of_cloths);
    double low[3] = {INFINITY, INFINITY, INFINITY};
    double high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < count_of_takes(sampler->takes); i++) {
        const Take *other = (const Take *)sampler->takes->data + i;
        if (other->kind == TAKE_CLOTH && other->group == take->group) {
            bound_cloth(other, &to_plane, low, high);
        }
    }
    if (low[0] > high[0]) {
        memcpy(low, ZERO, sizeof low);
        memcpy(high, ZERO, sizeof high);
    }
    const double margin = 0.1 + fmax(high[0] - low[0], high[2] - low[2]) / 2;
    for (int axis = 0; axis < 3; axis++) {
        low[axis] -= margin;
        high[axis] += margin;
    }
    tc_mesh_rectangle(mesh, low, high);
}

static tricot_status sample_collider(const Sampler *sampler, Take *take) {
    tricot_collider_options solid;
    const tricot_status status =
        tricot_collider_get(sampler->world, take->handle, &solid, sizeof solid);
    if (status != TRICOT_OK) {
        return tc_error_relay(sampler->error, sampler->world, status);
    }
    Pose pose = pose_from(solid.position, solid.rotation);
    take->kind = solid.shape == TRICOT_SHAPE_PLANE ? TAKE_PLANE : TAKE_SOLID;
    SolidMesh mesh = {0};
    if (take->kind == TAKE_PLANE) {
        const Pose tilt = tilt_to(solid.normal);
        pose = compose(&pose, &tilt);
        mesh_plane(sampler, take, &pose, &mesh);
    } else {
        tc_mesh_solid(&mesh, &solid);
    }
    take->vertex_count = mesh.vertex_count;
    take->positions = mesh.positions;
    take->normals = mesh.normals;
    take->triangles = mesh.triangles;
    return complete(sampler, take, tricot_scene_collider_name(sampler->scene, take->place), &pose);
}

/* Moves a take into the list if it was sampled and has a surface, and otherwise frees it. */
static tricot_status keep(const Sampler *sampler, Take *take, tricot_status status) {
    const bool wanted = status == TRICOT_OK && !tc_take_failed(take) && triangles_in(take) > 0;
    if (wanted) {
        tc_buffer_append(sampler->takes, take, sizeof *take);
    }
    const bool failed = tc_take_failed(take) || sampler->takes->failed;
    if (!wanted || failed) {
        tc_take_free(take);
    }
    return status == TRICOT_OK && failed ? tc_error_no_memory(sampler->error) : status;
}

/* Takes the render meshes that its scene gave a cloth, or else the cloth itself. */
static tricot_status sample_garment(const Sampler *sampler, uint32_t place, uint32_t frame) {
    const SceneCloth *given = tc_scene_cloth_at(sampler->scene, place);
    const Take blank = {.kind = TAKE_CLOTH,
                        .handle = tricot_world_cloth_at(sampler->world, place),
                        .place = place,
                        .first_frame = frame};
    Take take = blank;
    if (!given || given->render_mesh_count == 0) {
        return keep(sampler, &take, sample_cloth(sampler, &take));
    }
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < given->render_mesh_count && status == TRICOT_OK; i++) {
        take = blank;
        take.render_mesh = tricot_cloth_render_mesh_at(sampler->world, take.handle, i);
        const IndexedMesh *mesh = simulated_mesh(&given->render_meshes[i].shape.mesh);
        status = keep(sampler, &take, sample_render_mesh(sampler, &take, mesh));
    }
    return status;
}

static uint32_t place_of_collider(const tricot_world *world, tricot_collider collider) {
    uint32_t place = 0;
    while (place < tricot_world_collider_count(world) &&
           tricot_world_collider_at(world, place) != collider) {
        place++;
    }
    return place;
}

static tricot_status sample_colliders(const Sampler *sampler, tricot_group group, uint32_t frame) {
    const tricot_world *world = sampler->world;
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && tricot_group_collider_at(world, group, i); i++) {
        Take take = {.handle = tricot_group_collider_at(world, group, i),
                     .group = group,
                     .first_frame = frame};
        take.place = place_of_collider(world, take.handle);
        status = keep(sampler, &take, sample_collider(sampler, &take));
    }
    return status;
}

tricot_status tc_sample_world(tricot_world *world, const tricot_scene *scene, uint32_t frame,
                              GrowingBuffer *takes, tricot_error *error) {
    Sampler sampler = {.world = world, .scene = scene, .takes = takes, .error = error};
    tricot_progress progress = {0};
    tricot_status status =
        tc_error_relay(error, world, tricot_world_get_progress(world, &progress, sizeof progress));
    memcpy(sampler.centre, is_far(progress.origin) ? progress.origin : ZERO, sizeof ZERO);
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        status = sample_garment(&sampler, i, frame);
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_group_count(world); i++) {
        status = sample_colliders(&sampler, tricot_world_group_at(world, i), frame);
    }
    return status;
}
