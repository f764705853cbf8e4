/* Giving a cloth a skin, and posing its bones. */
#include "core/base/arguments.h"
#include "core/features/pins/pins.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/world/state.h"

static void replace_skin(tricot_world *world, Cloth *cloth, Skin *skin) {
    tc_free_skin(&world->host, skin_of(cloth));
    *(Skin **)cloth->parts[FEATURE_skinning] = skin;
    pins_of(cloth)->aim = skin ? tc_ease_pins_to_skin : NULL;
    tc_ease_pins_to_skin(cloth);
    tc_refill(world, cloth, FEATURE_BIT(FEATURE_skinning));
    wake(cloth);
}

tricot_status tc_cloth_set_skin(tricot_world *world, tricot_cloth cloth, const tricot_skin *skin) {
    Cloth *own = NULL;
    tricot_skin taken;
    TRY(tc_edit_cloth(world, cloth, &own));
    REQUIRE(tc_take_skin_for(&world->host, skin, "cloth", own->particles, &taken));
    REQUIRE(tc_can_keep_pose(&world->host, &taken, skin_of(own)));
    Skin *made = tc_make_skin(&world->host, &taken, own->vertex_of, skin_of(own));
    if (made) {
        replace_skin(world, own, made);
    }
    return allocated(made);
}

tricot_status tc_cloth_clear_skin(tricot_world *world, tricot_cloth cloth) {
    Cloth *own = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    if (skin_of(own)) {
        replace_skin(world, own, NULL);
    }
    return TRICOT_OK;
}

static tricot_status find_skinned(tricot_world *world, tricot_cloth id, Cloth **cloth) {
    TRY(tc_edit_cloth(world, id, cloth));
    return skin_of(*cloth) ? TRICOT_OK
                           : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                                     "cloth %u has no skin: call tricot_cloth_set_skin first", id);
}

/* One particle speaks for all: that of the cloth's first pin, or else its first. */
static bool bones_jump(const Cloth *cloth, const double *matrices) {
    const Pins *pins = pins_of(cloth);
    const uint32_t slot = cloth->slot_of[pins->count > 0 ? pins->items->vertex : 0];
    const Stride stride = tc_stride_of(skin_of(cloth), slot, cloth_start(cloth, slot), matrices,
                                       cloth->world->origin);
    return is_jump(cloth->group, stride.length, stride.angle);
}

static tricot_status send_bones(tricot_world *world, tricot_cloth id, const double *matrices,
                                uint32_t bone_count, bool at_once) {
    Cloth *cloth = NULL;
    TRY(find_skinned(world, id, &cloth));
    REQUIRE(tc_check_matrices(&world->host, skin_of(cloth), matrices, bone_count));
    const bool jumps = at_once || bones_jump(cloth, matrices);
    TRY(jumps ? tc_stage(world, cloth) : TRICOT_OK);
    tc_aim_bones(skin_of(cloth), matrices, world->origin);
    tc_aim_pins(cloth);
    tc_follow_scale(cloth);
    cloth->streams = true;
    const bool moves = tc_skin_moves(skin_of(cloth));
    if (at_once || (jumps && moves)) {
        tc_land_bones(cloth);
    } else if (moves) {
        wake(cloth);
    }
    return TRICOT_OK;
}

tricot_status tc_cloth_move_bones(tricot_world *world, tricot_cloth cloth, const double *matrices,
                                  uint32_t bone_count) {
    return send_bones(world, cloth, matrices, bone_count, false);
}

tricot_status tc_cloth_set_bones(tricot_world *world, tricot_cloth cloth, const double *matrices,
                                 uint32_t bone_count) {
    return send_bones(world, cloth, matrices, bone_count, true);
}

static tricot_status set_scale(tricot_world *world, tricot_cloth id, double scale, bool of_pulls) {
    Cloth *cloth = NULL;
    TRY(find_skinned(world, id, &cloth));
    REQUIRE(tc_within(&world->host, "scale", scale, 0, 1000));
    double *own = of_pulls ? &skin_of(cloth)->pull_scale : &skin_of(cloth)->distance_scale;
    if (scale != *own) {
        wake(cloth);
    }
    *own = scale;
    return TRICOT_OK;
}

tricot_status tc_cloth_scale_max_distances(tricot_world *world, tricot_cloth cloth, double scale) {
    return set_scale(world, cloth, scale, false);
}

tricot_status tc_cloth_scale_pulls(tricot_world *world, tricot_cloth cloth, double scale) {
    return set_scale(world, cloth, scale, true);
}
