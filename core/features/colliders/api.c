/* Adding, changing, moving and removing colliders. */
#include "core/features/colliders/roster.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"

#include <stdio.h>

static bool check_planes(Host *host, const tricot_collider_options *options) {
    if (!tc_given(host, "collider.planes", options->planes) ||
        !tc_bounded(host, "collider.planes", options->planes, 4 * options->plane_count)) {
        return false;
    }
    for (size_t plane = 0; plane < options->plane_count; plane++) {
        char name[64];
        snprintf(name, sizeof name, "the normal of collider plane %zu", plane);
        if (!tc_directed(host, name, options->planes + 4 * plane, 3)) {
            return false;
        }
    }
    return true;
}

static bool check_vertices(Host *host, const char *name, const float *values, size_t count) {
    return tc_all_within(host, name, values, sizeof *values, count, -LARGEST, LARGEST);
}

static bool check_mesh(Host *host, const tricot_collider_options *options) {
    return tc_given(host, "collider.vertices", options->vertices) &&
           tc_given(host, "collider.triangles", options->triangles) &&
           check_vertices(host, "collider.vertices", options->vertices,
                          3 * (size_t)options->vertex_count) &&
           tc_indices_below(host, "collider.triangles", options->triangles,
                            3 * (size_t)options->triangle_count, options->vertex_count);
}

static bool take_options(Host *host, const tricot_collider_options *given,
                         tricot_collider_options *own) {
    return tc_take_collider_options(host, given, own) &&
           (own->shape != TRICOT_SHAPE_CONVEX || check_planes(host, own)) &&
           (own->shape != TRICOT_SHAPE_MESH || check_mesh(host, own));
}

tricot_status tc_world_add_collider(tricot_world *world, const tricot_collider_options *options,
                                    tricot_collider *collider) {
    tricot_collider_options taken;
    Group *group = NULL;
    TRY(tc_enter_edit(world));
    REQUIRE(take_options(&world->host, options, &taken));
    TRY(tc_chosen_group(world, taken.group, NULL, &group));
    TRY(tc_add_collider(group, &taken));
    if (collider) {
        *collider = world->last.collider;
    }
    return TRICOT_OK;
}

tricot_status tc_collider_set(tricot_world *world, tricot_collider collider,
                              const tricot_collider_options *options) {
    tricot_collider_options taken;
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), collider, &own));
    REQUIRE(take_options(&world->host, options, &taken));
    TRY(tc_chosen_group(world, taken.group, own->group, &(Group *){NULL}));
    return tc_replace_collider(own, &taken);
}

tricot_status tricot_collider_get(tricot_world *world, tricot_collider collider,
                                  tricot_collider_options *options, size_t size) {
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter(world), collider, &own));
    if (collider_skin(own)) {
        tc_pose_mesh(own->mesh);
    }
    tricot_collider_options now = own->options;
    now.group = own->group->id;
    vector_to(add(own->pose.position, world->origin), now.position);
    rotation_to(own->pose.rotation, now.rotation);
    return tc_give(&world->host, options, size, &now, sizeof now);
}

tricot_status tc_collider_move(tricot_world *world, tricot_collider collider,
                               const double position[3], const double rotation[4]) {
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), collider, &own));
    REQUIRE(tc_is_pose(&world->host, position, rotation));
    const Pose last = own->target;
    if (position) {
        own->target.position = subtract(vector_from(position), world->origin);
    }
    if (rotation) {
        own->target.rotation = tc_rotation_from(rotation);
    }
    if (is_jump(own->group, distance(last.position, own->target.position),
                tc_turn_between(last.rotation, own->target.rotation))) {
        tc_land_collider(own);
    }
    colliders_of(own->group)->streams = true;
    return TRICOT_OK;
}

tricot_status tc_collider_move_vertices(tricot_world *world, tricot_collider collider,
                                        const float *vertices, size_t count) {
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), collider, &own));
    if (!own->mesh) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "collider %u is not a mesh, so it has no vertices", collider);
    }
    if (own->mesh->skin) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "collider %u has a skin: move its bones instead", collider);
    }
    REQUIRE(tc_array_fits(&world->host, vertices, count, 3 * (size_t)own->mesh->vertex_count) &&
            check_vertices(&world->host, "vertices", vertices, count));
    const float *last = own->mesh->targets;
    const Vector stride = {(double)vertices[0] - last[0], (double)vertices[1] - last[1],
                           (double)vertices[2] - last[2]};
    tc_place_mesh(own->mesh, own->mesh->places, vertices);
    if (is_jump(own->group, norm(stride), 0)) {
        tc_land_collider(own);
    }
    colliders_of(own->group)->streams = true;
    return TRICOT_OK;
}

tricot_status tc_collider_remove(tricot_world *world, tricot_collider collider) {
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), collider, &own));
    tc_remove_collider(own);
    return TRICOT_OK;
}

uint32_t tricot_world_collider_count(const tricot_world *world) {
    return world ? collider_list(world)->count : 0;
}

tricot_collider tricot_world_collider_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_collider_count(world) ? collider_list(world)->entries[index].id : 0;
}
