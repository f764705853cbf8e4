/* Builds and plays one instance of a scene in a world. */
#ifndef TRICOT_IO_SCENE_PLAYER_H
#define TRICOT_IO_SCENE_PLAYER_H

#include "io/scene/scene.h"
#include "support/error.h"

typedef struct Player {
    const tricot_scene *scene;
    const SceneGroup *group;
    const double *offset; /* of the instance, which is added to every target */
    tricot_world *world;
    tricot_group handle;
    uint64_t step; /* of its own keyframes, that it has taken */
    bool waiting;  /* its delay has not passed */
    tricot_error *error;
} Player;

/* For a world that has taken `step` steps. */
static inline Player player_for(const tricot_scene *scene, tricot_world *world, uint32_t index,
                                uint64_t step, tricot_error *error) {
    const Instance *instance = (const Instance *)scene->instances.data + index;
    return (Player){.scene = scene,
                    .group = &scene->groups[instance->group],
                    .offset = instance->offset,
                    .world = world,
                    .handle = tricot_world_group_at(world, index),
                    .step = step < instance->delay ? 0 : step - instance->delay,
                    .waiting = step < instance->delay,
                    .error = error};
}

static inline tricot_cloth cloth_handle(const Player *player, const SceneCloth *cloth) {
    return tricot_group_cloth_at(player->world, player->handle, cloth->place);
}

static inline tricot_collider collider_handle(const Player *player, const SceneCollider *collider) {
    return tricot_group_collider_at(player->world, player->handle, collider->place);
}

static inline tricot_status relay(const Player *player, tricot_status status) {
    return tc_error_relay(player->error, player->world, status);
}

static inline void shift_point(const Player *player, double point[3]) {
    for (int axis = 0; axis < 3; axis++) {
        point[axis] += player->offset[axis];
    }
}

static inline void shift_matrices(const Player *player, Affine *matrices, size_t count) {
    for (size_t i = 0; i < 3 * count; i++) {
        matrices[i / 3].rows[i % 3][3] += player->offset[i % 3];
    }
}

/* ---- animate.c ---- */

/* Sets what keyframes change of the model, for the step that follows `step` steps: the wind, the
 * acceleration, pauses, pressures and the scales of maximum distances. */
tricot_status tc_scene_set_conditions(const tricot_scene *scene, tricot_world *world, uint64_t step,
                                      tricot_error *error);

/* ---- pins.c ---- */

/* Gives the cloth the pins that hold after `step` steps, and tethers to suit. */
tricot_status tc_scene_set_pins(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                uint64_t step, tricot_error *error);

/* Sends the cloth's keyframed pins to where they are to be after one more step. */
tricot_status tc_scene_move_pins(const Player *player, const SceneCloth *cloth);

/* ---- play.c ---- */

/* Gives a character's skin colliders their bones, and poses all its colliders for time 0. */
tricot_status tc_scene_place_character(const Player *player, const SceneCharacter *character);

/* Sends those, and the bones of the cloths that it wears, to their pose at `time`. */
tricot_status tc_scene_move_character(const Player *player, const SceneCharacter *character,
                                      double time);

/* ---- skin.c ---- */

/* Binds a cloth that is in its starting shape, and poses its bones for time 0. `sewn` is its scene
 * if it has been sewn, and otherwise NULL. */
tricot_status tc_scene_set_skin(const tricot_scene *sewn, const SceneCloth *cloth,
                                tricot_world *world, tricot_cloth handle, tricot_error *error);

/* Gives a mesh that lies on a skinned cloth, and whose `skin` starts zeroed, weights for its bones.
 */
tricot_status tc_scene_weigh_mesh(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                  const IndexedMesh *mesh, Influences skin, tricot_error *error);

/* Sends a cloth's own bones to their pose at `time`. */
tricot_status tc_scene_move_bones(const Player *player, const SceneCloth *cloth, double time);

/* ---- garment.c ---- */

/* Gives a cloth that has been sewn the weights of its character. */
tricot_status tc_scene_weigh_panel(const tricot_scene *scene, const SceneCloth *cloth,
                                   tricot_world *world, Influences skin, tricot_error *error);

/* ---- render_meshes.c ---- */

tricot_status tc_scene_add_render_meshes(const SceneCloth *cloth, tricot_world *world,
                                         tricot_cloth handle, tricot_error *error);

/* ---- build_cloth.c ---- */

/* Adds a cloth to a group. In a scene that `sews`, a skinned one with seams is left without its
 * skin, and until it has been sewn without its pins. */
tricot_status tc_scene_add_cloth(const SceneCloth *cloth, bool sews, tricot_world *world,
                                 tricot_group group, tricot_cloth *handle, tricot_error *error);

/* Once all have been added: gives such a cloth its skin, and any cloth its render meshes. */
tricot_status tc_scene_finish_cloth(const tricot_scene *scene, const SceneCloth *cloth,
                                    tricot_world *world, tricot_cloth handle, tricot_error *error);

/* Writes the particle values that the scene has for one field. */
tricot_status tc_scene_write_field(const SceneCloth *cloth, tricot_field field, tricot_world *world,
                                   tricot_cloth handle, tricot_error *error);

#endif
