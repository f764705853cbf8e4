/* Teleports and resets, which take along all that holds a cloth. */
#include "core/base/arguments.h"
#include "core/features/colliders/roster.h"
#include "core/features/frame/frame.h"
#include "core/features/pins/pins.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/world/state.h"

typedef struct {
    Vector pivot;
    Rotation rotation;
    Vector offset;
} Teleport;

static Vector teleported(const Teleport *teleport, Vector place) {
    const Vector arm = subtract(place, teleport->pivot);
    return add(add(place, subtract(rotate(teleport->rotation, arm), arm)), teleport->offset);
}

static Affine teleported_map(const Teleport *teleport, const Affine *map) {
    const Rotation rotation = teleport->rotation;
    return (Affine){rotate(rotation, map->x), rotate(rotation, map->y), rotate(rotation, map->z),
                    teleported(teleport, map->shift)};
}

static void teleport_holds(const Teleport *teleport, Cloth *cloth) {
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        pin->place = teleported(teleport, pin->place);
        pin->target = teleported(teleport, pin->target);
    }
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        Bone *bone = &skin_of(cloth)->bones[i];
        *bone =
            (Bone){teleported_map(teleport, &bone->pose), teleported_map(teleport, &bone->target)};
    }
}

static tricot_status take_teleport(tricot_world *world, const double pivot[3],
                                   const double rotation[4], const double offset[3],
                                   Teleport *teleport) {
    static const double still[4] = {0, 0, 0, 1};
    pivot = pivot ? pivot : still;
    rotation = rotation ? rotation : still;
    offset = offset ? offset : still;
    REQUIRE(tc_bounded(&world->host, "pivot", pivot, 3) &&
            tc_directed(&world->host, "rotation", rotation, 4) &&
            tc_bounded(&world->host, "offset", offset, 3));
    *teleport = (Teleport){subtract(vector_from(pivot), world->origin), tc_rotation_from(rotation),
                           vector_from(offset)};
    return TRICOT_OK;
}

/* The cloth is staged. */
static void teleport_cloth(const Teleport *teleport, Cloth *cloth) {
    Vector *positions = positions_in(&cloth->staged);
    Vector *displacements = displacements_in(&cloth->staged);
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        positions[slot] = teleported(teleport, positions[slot]);
        displacements[slot] = rotate(teleport->rotation, displacements[slot]);
    }
    teleport_holds(teleport, cloth);
    tc_suspect_tangles(cloth, &cloth->staged);
    tc_wake_around(cloth);
}

tricot_status tc_cloth_teleport(tricot_world *world, tricot_cloth cloth, const double pivot[3],
                                const double rotation[4], const double offset[3]) {
    Cloth *own = NULL;
    Teleport teleport;
    TRY(tc_edit_cloth(world, cloth, &own));
    TRY(take_teleport(world, pivot, rotation, offset, &teleport));
    TRY(tc_stage(world, own));
    teleport_cloth(&teleport, own);
    return TRICOT_OK;
}

static Pose teleported_pose(const Teleport *teleport, Pose pose) {
    return (Pose){teleported(teleport, pose.position),
                  tc_compose(teleport->rotation, pose.rotation)};
}

tricot_status tc_group_teleport(tricot_world *world, tricot_group group, const double pivot[3],
                                const double rotation[4], const double offset[3]) {
    Group *own = NULL;
    Teleport teleport;
    TRY(tc_edit_group(world, group, &own));
    TRY(take_teleport(world, pivot, rotation, offset, &teleport));
    for (uint32_t i = 0; i < own->cloth_count; i++) {
        TRY(tc_stage(world, own->cloths[i]));
    }
    for (uint32_t i = 0; i < own->cloth_count; i++) {
        teleport_cloth(&teleport, own->cloths[i]);
    }
    Colliders *colliders = colliders_of(own);
    for (Collider *each = colliders->items; each < colliders->items + colliders->count; each++) {
        each->pose = teleported_pose(&teleport, each->pose);
        each->target = teleported_pose(&teleport, each->target);
    }
    colliders->streams = true;
    return TRICOT_OK;
}

typedef struct {
    ClothState state;
    Pin *pins;
} Start;

/* Everything is allocated before anything changes. */
static tricot_status reset_cloths(tricot_world *world, Cloth *const *cloths, uint32_t count) {
    Host *host = &world->host;
    Start *starts = tc_allocate(host, count, sizeof *starts);
    tricot_status status = allocated(starts);
    for (uint32_t i = 0; status == TRICOT_OK && i < count; i++) {
        starts[i].pins = tc_built_pins(host, cloths[i]);
        status = starts[i].pins ? tc_starting_state(world, cloths[i], &starts[i].state)
                                : TRICOT_ERROR_MEMORY;
        status = status == TRICOT_OK ? tc_unshare_pins(host, cloths[i]) : status;
    }
    for (uint32_t i = 0; starts && i < count; i++) {
        if (status == TRICOT_OK) {
            tc_replace_pins(world, cloths[i], starts[i].pins, pins_of(cloths[i])->built_count);
            tc_straighten_bones(cloths[i]);
            tc_replace_state(world, cloths[i], &starts[i].state);
            tc_forget_tethers(world, cloths[i]);
        } else {
            tc_free(host, starts[i].pins);
            tc_free_state(host, &starts[i].state);
        }
    }
    tc_free(host, starts);
    return status;
}

tricot_status tc_cloth_reset(tricot_world *world, tricot_cloth cloth) {
    Cloth *own = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    TRY(reset_cloths(world, &own, 1));
    tc_wake_around(own);
    return TRICOT_OK;
}

static void reset_group(Group *group) {
    for (uint32_t i = 0; i < colliders_of(group)->count; i++) {
        tc_reset_collider(&colliders_of(group)->items[i]);
    }
    frame_of(group)->state = tc_frame_at_home(&frame_of(group)->home);
    group->resumed = group->frame_jumps = false;
}

tricot_status tc_world_reset(tricot_world *world) {
    TRY(tc_enter(world));
    TRY(reset_cloths(world, world->cloths, world->cloth_count));
    for (uint32_t i = 0; i < world->group_count; i++) {
        reset_group(world->groups[i]);
    }
    world->clock = (Clock){0};
    world->step_open = false;
    return tc_zero_elements(&world->storage, BUFFER_counters, 0, COUNTER_FIELDS);
}
