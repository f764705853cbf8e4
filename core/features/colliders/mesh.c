/* Builds a mesh collider's BVH, and follows its vertices. */
#include "core/features/colliders/mesh.h"

#include "core/features/colliders/constants.h"

#include <string.h>

/* m from its own origin, past which a mesh gets another centre. */
#define FAR_MESH 4

Vector tc_collider_vertex(const ColliderMesh *mesh, uint32_t vertex, double portion) {
    const float *from = mesh->places + 3 * (size_t)vertex;
    const float *to = mesh->targets + 3 * (size_t)vertex;
    return subtract(
        interpolate((Vector){from[0], from[1], from[2]}, (Vector){to[0], to[1], to[2]}, portion),
        mesh->centre);
}

static tricot_status build_bvh(Host *host, ColliderMesh *mesh) {
    BvhLeaf *leaves = tc_allocate(host, mesh->triangle_count, sizeof *leaves);
    TRY(allocated(leaves));
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        leaves[t].triangle = t;
        for (size_t corner = 0; corner < 3; corner++) {
            const uint32_t vertex = mesh->triangles[3 * (size_t)t + corner];
            leaves[t].centre = add(leaves[t].centre, tc_collider_vertex(mesh, vertex, 0));
        }
    }
    const tricot_status status = tc_build_bvh(host, leaves, mesh->triangle_count, &mesh->bvh);
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        memcpy(mesh->leaves[leaf], mesh->triangles + 3 * (size_t)leaves[leaf].triangle,
               3 * sizeof(uint32_t));
    }
    tc_free(host, leaves);
    return status;
}

/* In float32, contact with a mesh is as coarse as its coordinates are large. */
static Vector choose_centre(const ColliderMesh *mesh) {
    const Vector zero = {0, 0, 0};
    Aabb box = {.low = tc_collider_vertex(mesh, mesh->triangles[0], 0)};
    box.high = box.low;
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        const Vector at = tc_collider_vertex(mesh, mesh->triangles[corner], 0);
        box = aabb_union(box, (Aabb){at, at});
    }
    const Vector nearest = nearest_in_aabb(box, zero);
    const Vector middle = interpolate(box.low, box.high, 0.5);
    return norm(nearest) > FAR_MESH ? (Vector){round(middle.x), round(middle.y), round(middle.z)}
                                    : zero;
}

static tricot_status fill_mesh(Host *host, const tricot_collider_options *options,
                               ColliderMesh *mesh) {
    const size_t vertices = mesh->vertex_count = options->vertex_count;
    const size_t triangles = mesh->triangle_count = options->triangle_count;
    mesh->triangles = tc_duplicate(host, options->triangles, triangles, 3 * sizeof(uint32_t));
    mesh->home = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->places = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->targets = tc_duplicate(host, options->vertices, vertices, 3 * sizeof(float));
    mesh->leaves = tc_allocate(host, triangles, sizeof *mesh->leaves);
    TRY(allocated(mesh->triangles && mesh->home && mesh->places && mesh->targets && mesh->leaves));
    mesh->centre = options->shape == TRICOT_SHAPE_MESH ? choose_centre(mesh) : (Vector){0};
    TRY(build_bvh(host, mesh));
    mesh->boxes = tc_allocate(host, mesh->bvh.nodes, sizeof *mesh->boxes);
    mesh->sharpness = tc_allocate(host, mesh->bvh.nodes, sizeof *mesh->sharpness);
    mesh->wings = tc_allocate(host, triangles, sizeof *mesh->wings);
    TRY(allocated(mesh->boxes && mesh->sharpness && mesh->wings));
    tc_refit_mesh(mesh, 0);
    return TRICOT_OK;
}

tricot_status tc_create_collider_mesh(Host *host, const tricot_collider_options *options,
                                      ColliderMesh **mesh) {
    *mesh = tc_allocate(host, 1, sizeof **mesh);
    const tricot_status status = *mesh ? fill_mesh(host, options, *mesh) : TRICOT_ERROR_MEMORY;
    if (status != TRICOT_OK) {
        tc_destroy_collider_mesh(host, *mesh);
        *mesh = NULL;
    }
    return status;
}

void tc_destroy_collider_mesh(Host *host, ColliderMesh *mesh) {
    if (mesh) {
        tc_free(host, mesh->triangles);
        tc_free(host, mesh->home);
        tc_free(host, mesh->places);
        tc_free(host, mesh->targets);
        tc_free_bvh(host, &mesh->bvh);
        tc_free(host, mesh->leaves);
        tc_free(host, mesh->boxes);
        tc_free(host, mesh->sharpness);
        tc_free(host, mesh->wings);
        tc_free_skin(host, mesh->skin);
        tc_free(host, mesh->bone_boxes);
        tc_free(host, mesh);
    }
}

void tc_place_mesh(ColliderMesh *mesh, const float *places, const float *targets) {
    mesh->moving = false;
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        const float place = places[i];
        const float target = targets[i];
        mesh->stale |= place != mesh->places[i] || target != mesh->targets[i];
        mesh->moving |= place != target;
        mesh->places[i] = place;
        mesh->targets[i] = target;
    }
}

static Aabb aabb_of_path(const ColliderMesh *mesh, uint32_t vertex, double portion) {
    return aabb_between(tc_collider_vertex(mesh, vertex, 0),
                        tc_collider_vertex(mesh, vertex, portion));
}

void tc_refit_mesh(ColliderMesh *mesh, double portion) {
    mesh->reach = mesh->travel = 0;
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector from = tc_collider_vertex(mesh, vertex, 0);
        /* With fmax, GCC 12 for Arm fails as it vectorises this loop. */
        mesh->reach = max_double(norm(add(from, mesh->centre)), mesh->reach);
        mesh->travel =
            max_double(distance(from, tc_collider_vertex(mesh, vertex, portion)), mesh->travel);
    }
    mesh->reach += mesh->travel;
    Aabb *boxes = mesh->boxes;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t *at = mesh->leaves[leaf];
        boxes[leaf] = aabb_union(
            aabb_union(aabb_of_path(mesh, at[0], portion), aabb_of_path(mesh, at[1], portion)),
            aabb_of_path(mesh, at[2], portion));
    }
    for (uint32_t node = mesh->triangle_count; node < mesh->bvh.nodes; node++) {
        const uint32_t *below = mesh->bvh.children[node];
        boxes[node] = aabb_union(aabb_union(boxes[below[0]], boxes[below[1]]),
                                 aabb_union(boxes[below[2]], boxes[below[3]]));
    }
}

void tc_advance_mesh(ColliderMesh *mesh, double portion) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector now = add(tc_collider_vertex(mesh, vertex, portion), mesh->centre);
        float *place = mesh->places + 3 * (size_t)vertex;
        place[0] = (float)now.x;
        place[1] = (float)now.y;
        place[2] = (float)now.z;
    }
    tc_place_mesh(mesh, mesh->places, mesh->targets);
    mesh->stale = true;
}

static Vector home_of(const ColliderMesh *mesh, uint32_t vertex) {
    const float *home = mesh->home + 3 * (size_t)vertex;
    return (Vector){home[0], home[1], home[2]};
}

static const Aabb nowhere = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

tricot_status tc_skin_mesh(Host *host, ColliderMesh *mesh, Skin *skin) {
    Aabb *boxes = skin ? tc_allocate(host, skin->bone_count, sizeof *boxes) : NULL;
    if (!boxes) {
        tc_free_skin(host, skin);
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t bone = 0; bone < skin->bone_count; bone++) {
        boxes[bone] = nowhere;
    }
    for (size_t i = 0; i < INFLUENCES * (size_t)mesh->vertex_count; i++) {
        const Binding *binding = &skin->bindings[i / INFLUENCES];
        const Vector home = home_of(mesh, (uint32_t)(i / INFLUENCES));
        Aabb *box = &boxes[binding->bones[i % INFLUENCES]];
        *box = binding->weights[i % INFLUENCES] > 0 ? aabb_union(*box, (Aabb){home, home}) : *box;
    }
    tc_free_skin(host, mesh->skin);
    tc_free(host, mesh->bone_boxes);
    mesh->skin = skin;
    mesh->bone_boxes = boxes;
    tc_place_mesh(mesh, mesh->home, mesh->home);
    return TRICOT_OK;
}

/* Its first vertex speaks for all. */
bool tc_is_inside_out(const ColliderMesh *mesh) {
    if (!mesh || !mesh->skin) {
        return false;
    }
    const Affine blend = tc_blend(mesh->skin, 0, true);
    return (dot(blend.x, cross(blend.y, blend.z)) < 0) != mesh->mirrored;
}

static void swap_last_corners(uint32_t corners[3]) {
    const uint32_t second = corners[1];
    corners[1] = corners[2];
    corners[2] = second;
}

void tc_reverse_winding(ColliderMesh *mesh) {
    const uint32_t first = RIM_EDGE | RIM_CORNER;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t bits = mesh->leaves[leaf][3];
        swap_last_corners(mesh->leaves[leaf]);
        swap_last_corners(mesh->wings[leaf]);
        mesh->leaves[leaf][3] =
            (bits & first) | (bits & first << 1) << 1 | (bits & first << 2) >> 1;
    }
    mesh->mirrored = !mesh->mirrored;
}

void tc_pose_mesh(ColliderMesh *mesh) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Affine blend = tc_blend(mesh->skin, vertex, false);
        double place[3];
        vector_to(mapped(&blend, home_of(mesh, vertex)), place);
        for (size_t axis = 0; axis < 3; axis++) {
            mesh->places[3 * (size_t)vertex + axis] = mesh->targets[3 * (size_t)vertex + axis] =
                (float)place[axis];
        }
    }
    tc_refit_mesh(mesh, 0);
}

/* Widens the root's AABB, and the mesh's reach and travel, round a point that goes between two
 * places. */
static void include_path(ColliderMesh *mesh, Vector from, Vector to) {
    Aabb *root = &mesh->boxes[mesh->bvh.nodes - 1];
    *root = aabb_union(*root, (Aabb){subtract(least_of(from, to), mesh->centre),
                                     subtract(greatest_of(from, to), mesh->centre)});
    mesh->reach = worse(mesh->reach, worse(norm(from), norm(to)));
    mesh->travel = worse(mesh->travel, distance(from, to));
}

/* A vertex is a weighted mean of where its bones put it, and each puts it within the image of that
 * bone's AABB. So the corners of those bound both its place and its travel. */
void tc_bound_skinned_mesh(ColliderMesh *mesh, double portion) {
    mesh->boxes[mesh->bvh.nodes - 1] = nowhere;
    mesh->reach = mesh->travel = 0;
    for (uint32_t i = 0; i < mesh->skin->bone_count; i++) {
        const Aabb box = mesh->bone_boxes[i];
        const Bone *bone = &mesh->skin->bones[i];
        const Affine end = tc_interpolate_affine(&bone->pose, &bone->target, portion);
        for (unsigned bits = 0; box.low.x <= box.high.x && bits < 8; bits++) {
            const Vector corner = {bits & 1 ? box.high.x : box.low.x,
                                   bits & 2 ? box.high.y : box.low.y,
                                   bits & 4 ? box.high.z : box.low.z};
            include_path(mesh, mapped(&bone->pose, corner), mapped(&end, corner));
        }
    }
}
