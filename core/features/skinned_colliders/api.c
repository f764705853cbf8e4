/* Giving a mesh collider a skin, and posing its bones. */
#include "core/features/colliders/roster.h"
#include "core/generated/edits.h"

tricot_status tc_collider_set_skin(tricot_world *world, tricot_collider collider,
                                   const tricot_skin *skin) {
    Collider *own = NULL;
    tricot_skin taken;
    TRY(tc_find_collider(world, tc_enter_edit(world), collider, &own));
    if (!own->mesh) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "collider %u is not a mesh, so it has no vertices", collider);
    }
    REQUIRE(tc_take_skin_for(&world->host, skin, "collider", own->mesh->vertex_count, &taken));
    if (taken.max_distances || taken.backstop_distances || taken.pulls) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "a collider's skin has only bones and weights: no distances and no pulls");
    }
    REQUIRE(tc_can_keep_pose(&world->host, &taken, collider_skin(own)));
    return tc_skin_collider(own, tc_make_skin(&world->host, &taken, NULL, collider_skin(own)));
}

static tricot_status send_bones(tricot_world *world, tricot_collider id, const double *matrices,
                                uint32_t bone_count, bool at_once) {
    Collider *own = NULL;
    TRY(tc_find_collider(world, tc_enter_edit(world), id, &own));
    Skin *skin = collider_skin(own);
    if (!skin) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                       "collider %u has no skin: call tricot_collider_set_skin first", id);
    }
    REQUIRE(tc_check_matrices(&world->host, skin, matrices, bone_count));
    const float *home = own->mesh->home; /* its first vertex speaks for all */
    const Stride stride =
        tc_stride_of(skin, 0, (Vector){home[0], home[1], home[2]}, matrices, (Vector){0});
    tc_aim_bones(skin, matrices, (Vector){0});
    tc_follow_mirror(own);
    if (at_once || is_jump(own->group, stride.length, stride.angle)) {
        tc_land_collider(own);
    }
    colliders_of(own->group)->streams = true;
    return TRICOT_OK;
}

tricot_status tc_collider_set_bones(tricot_world *world, tricot_collider collider,
                                    const double *matrices, uint32_t bone_count) {
    return send_bones(world, collider, matrices, bone_count, true);
}

tricot_status tc_collider_move_bones(tricot_world *world, tricot_collider collider,
                                     const double *matrices, uint32_t bone_count) {
    return send_bones(world, collider, matrices, bone_count, false);
}
