/* Giving a cloth a skin, and posing its bones. */
#include "core/features/pins/pins.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"
#include "core/world/state.h"

static bool check_floats(Host *host, const char *name, const float *values, size_t count,
                         double high) {
    return tc_all_within(host, name, values, sizeof *values, count, 0, high);
}

static bool check_bones(Host *host, const tricot_skin *skin) {
    for (size_t i = 0; i < INFLUENCES * (size_t)skin->particle_count; i++) {
        if (skin->bones[i] >= skin->bone_count) {
            tc_explain(host, "skin.bones[%zu] is %u, but the skin's %u bones are numbered from 0",
                       i, skin->bones[i], skin->bone_count);
            return false;
        }
    }
    return true;
}

static bool check_weights(Host *host, const float *weights, size_t particles) {
    for (size_t i = 0; i < particles; i++) {
        const float *own = weights + INFLUENCES * i;
        if (own[0] == 0 && own[1] == 0 && own[2] == 0 && own[3] == 0) {
            tc_explain(host, "skin.weights are all 0 for particle %zu; one must be above 0", i);
            return false;
        }
    }
    return true;
}

static bool take_skin(Host *host, const tricot_skin *given, size_t particles, tricot_skin *skin) {
    if (!tc_given(host, "skin", given) || !tc_take_skin(host, given, skin)) {
        return false;
    }
    if (skin->particle_count != particles) {
        tc_explain(host, "skin.particle_count is %u, and the cloth has %zu particles",
                   skin->particle_count, particles);
        return false;
    }
    return tc_given(host, "skin.bones", skin->bones) &&
           tc_given(host, "skin.weights", skin->weights) && check_bones(host, skin) &&
           check_floats(host, "skin.weights", skin->weights, INFLUENCES * particles, LARGEST) &&
           check_weights(host, skin->weights, particles) &&
           check_floats(host, "skin.max_distances", skin->max_distances, particles, INFINITY) &&
           check_floats(host, "skin.backstop_distances", skin->backstop_distances, particles,
                        INFINITY);
}

static void replace_skin(tricot_world *world, Cloth *cloth, Skin *skin) {
    tc_free_skin(&world->host, skin_of(cloth));
    *(Skin **)cloth->parts[FEATURE_skinning] = skin;
    pins_of(cloth)->aim = skin ? tc_aim_pins : NULL;
    tc_aim_pins(cloth);
    tc_refill(world, cloth, FEATURE_BIT(FEATURE_skinning));
    wake(cloth);
}

tricot_status tc_cloth_set_skin(tricot_world *world, tricot_cloth cloth, const tricot_skin *skin) {
    Cloth *own = NULL;
    tricot_skin taken;
    TRY(tc_edit_cloth(world, cloth, &own));
    REQUIRE(take_skin(&world->host, skin, own->particles, &taken));
    Skin *made = tc_make_skin(&world->host, own, &taken);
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

static tricot_status find_bones(tricot_world *world, tricot_cloth id, const double *matrices,
                                uint32_t bone_count, Cloth **cloth) {
    TRY(tc_edit_cloth(world, id, cloth));
    Host *host = &world->host;
    if (!skin_of(*cloth)) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "cloth %u has no skin: call tricot_cloth_set_skin first", id);
    }
    if (bone_count != bone_count_of(*cloth)) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT, "bone_count is %u, and the skin has %u bones",
                       bone_count, bone_count_of(*cloth));
    }
    REQUIRE(tc_given(host, "matrices", matrices) &&
            tc_bounded(host, "matrices", matrices, 12 * (size_t)bone_count));
    for (size_t i = 0; i < 12 * (size_t)bone_count; i++) {
        if (i % 4 < 3 && fabs(matrices[i]) > 1000) {
            return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                           "matrices[%zu] is %g; a bone may scale by at most 1000", i, matrices[i]);
        }
    }
    return TRICOT_OK;
}

/* The caller's matrices work in world space, and the bones relative to the origin. */
static Affine bone_from(const tricot_world *world, const double *matrices, uint32_t bone) {
    const double *m = matrices + 12 * (size_t)bone;
    Affine map = {{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}, {0, 0, 0}};
    map.shift = add(subtract(mapped_direction(&map, world->origin), world->origin),
                    (Vector){m[3], m[7], m[11]});
    return map;
}

static double angle_between(Vector a, Vector b) {
    return tc_angle(norm(cross(a, b)), dot(a, b));
}

/* One bone speaks for all: the heaviest at the cloth's first pin, or else at its first particle. */
static bool bones_jump(const Cloth *cloth, const double *matrices) {
    const uint32_t slot =
        cloth->slot_of[pins_of(cloth)->count > 0 ? pins_of(cloth)->items->vertex : 0];
    const Binding *binding = &skin_of(cloth)->bindings[slot];
    int heaviest = 0;
    for (int i = 1; i < INFLUENCES; i++) {
        heaviest = binding->weights[i] > binding->weights[heaviest] ? i : heaviest;
    }
    const Affine *from = &skin_of(cloth)->bones[binding->bones[heaviest]].target;
    const Affine to = bone_from(cloth->world, matrices, binding->bones[heaviest]);
    const Vector bound = cloth_start(cloth, slot);
    const double angle = fmax(angle_between(from->x, to.x),
                              fmax(angle_between(from->y, to.y), angle_between(from->z, to.z)));
    return is_jump(cloth->group, distance(mapped(from, bound), mapped(&to, bound)), angle);
}

static tricot_status send_bones(Cloth *cloth, const double *matrices, bool jumps) {
    TRY(jumps ? tc_stage(cloth->world, cloth) : TRICOT_OK);
    for (uint32_t i = 0; i < skin_of(cloth)->bone_count; i++) {
        skin_of(cloth)->bones[i].target = bone_from(cloth->world, matrices, i);
    }
    tc_aim_pins(cloth);
    cloth->streams = true;
    if (jumps) {
        tc_land_bones(cloth);
    } else if (tc_bones_move(cloth)) {
        wake(cloth);
    }
    return TRICOT_OK;
}

tricot_status tc_cloth_move_bones(tricot_world *world, tricot_cloth cloth, const double *matrices,
                                  uint32_t bone_count) {
    Cloth *own = NULL;
    TRY(find_bones(world, cloth, matrices, bone_count, &own));
    return send_bones(own, matrices, bones_jump(own, matrices));
}

tricot_status tc_cloth_set_bones(tricot_world *world, tricot_cloth cloth, const double *matrices,
                                 uint32_t bone_count) {
    Cloth *own = NULL;
    TRY(find_bones(world, cloth, matrices, bone_count, &own));
    return send_bones(own, matrices, true);
}
