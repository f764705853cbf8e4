/* Scenes, meshes and characters. They live in a second library, tricot-io, so that a game need not
 * link it. */
#ifndef TRICOT_IO_H
#define TRICOT_IO_H

#include "capture.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A checked description of a world and of its keyframes. It never changes once it is loaded, and
 * may serve many worlds. */
typedef struct tricot_scene tricot_scene;

typedef struct tricot_scene_options {
    size_t size;
    const char *const *overrides; /* "path=value" each, applied in order; default NULL */
    size_t override_count;        /* default 0 */
    tricot_log_function log;      /* receives warnings; default NULL, silence */
    void *user;                   /* passed to `log`; default NULL */
} tricot_scene_options;

TRICOT_API void tricot_scene_options_default(tricot_scene_options *options, size_t size);

/* Loads a JSON scene, a mesh file as a cloth dropped on the ground, or a capture (see capture.h),
 * whose calls take the place of keyframes. */
TRICOT_API tricot_status tricot_scene_load(const char *path, const tricot_scene_options *options,
                                           tricot_scene **scene, tricot_error *error);

/* Reads a scene from JSON text. `path` names it in messages, and files are found beside it. */
TRICOT_API tricot_status tricot_scene_parse(const char *text, size_t length, const char *path,
                                            const tricot_scene_options *options,
                                            tricot_scene **scene, tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_scene_destroy(tricot_scene *scene);

/* The scene as JSON that needs no other file and parses to the same scene, overrides included. The
 * text belongs to the scene. */
TRICOT_API const char *tricot_scene_text(const tricot_scene *scene);

/* The file's name without its folder and extension. */
TRICOT_API const char *tricot_scene_name(const tricot_scene *scene);

/* How many steps the scene asks for. */
TRICOT_API uint64_t tricot_scene_steps(const tricot_scene *scene);

/* Which solver it asks for. The implicit one is stepped through implicit.h, after
 * tricot_scene_apply. */
TRICOT_API tricot_method tricot_scene_method(const tricot_scene *scene);

/* The name of a cloth or collider, by its place in the scene, or "" if it has none. */
TRICOT_API const char *tricot_scene_cloth_name(const tricot_scene *scene, uint32_t index);
TRICOT_API const char *tricot_scene_collider_name(const tricot_scene *scene, uint32_t index);

/* Builds the scene's world, prepared. The scene's origin takes the place of the options'. */
TRICOT_API tricot_status tricot_scene_create_world(const tricot_scene *scene,
                                                   const tricot_world_options *options,
                                                   tricot_world **world, tricot_error *error);

/* Gives the world what the keyframes ask of its next step. Call it before each step; a second call
 * before the same step changes nothing. A pin that the caller has released is not moved, until
 * the scene next pins or releases any of that cloth's, and so pins it again. */
TRICOT_API tricot_status tricot_scene_apply(const tricot_scene *scene, tricot_world *world,
                                            tricot_error *error);

/* Applies the keyframes and steps, `count` times. */
TRICOT_API tricot_status tricot_scene_step(const tricot_scene *scene, tricot_world *world,
                                           uint64_t count, tricot_error *error);

/* Restores a state that a world of this scene saved after `step` steps and before the next apply.
 * The world may be at any step: it first gets the pins, tethers and forces of that moment. */
TRICOT_API tricot_status tricot_scene_restore(const tricot_scene *scene, tricot_world *world,
                                              uint64_t step, const void *state, size_t bytes,
                                              tricot_error *error);

/* Writes every cloth in world space, in the caller's vertex order, with enough digits to be exact.
 * `scene` supplies the names and may be NULL. A failure leaves an existing file as it was. */
TRICOT_API tricot_status tricot_obj_write(tricot_world *world, const tricot_scene *scene,
                                          const char *path, tricot_error *error);

/* The files that a scene came from: at index 0 the path that it was loaded or parsed with, then the
 * path of each mesh that it read. NULL past the last. The text belongs to the scene. */
TRICOT_API const char *tricot_scene_file(const tricot_scene *scene, uint32_t index);

/* The capture that a scene replays, which belongs to it; or NULL. */
TRICOT_API const tricot_capture *tricot_scene_capture(const tricot_scene *scene);

/* A skinned mesh with its joints and clips. It never changes once it is loaded. */
typedef struct tricot_character tricot_character;

/* Its mesh in the bind pose. The arrays belong to the character. */
typedef struct tricot_character_info {
    size_t size;
    const double *positions;   /* m: x, y, z of each vertex */
    const uint32_t *triangles; /* three vertices each */
    const uint32_t *bones;     /* four joints for each vertex, as a tricot_skin has them */
    const float *weights;      /* likewise; they add up to 1 */
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t joint_count;
    uint32_t clip_count;
} tricot_character_info;

/* Loads a glTF, GLB or FBX file, or a character's mesh as JSON. `part` names the node, mesh or
 * material to take, or is NULL or "" for all. */
TRICOT_API tricot_status tricot_character_load(const char *path, const char *part,
                                               tricot_character **character, tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_character_destroy(tricot_character *character);

TRICOT_API tricot_status tricot_character_get_info(const tricot_character *character,
                                                   tricot_character_info *info, size_t size,
                                                   tricot_error *error);

/* NULL past the last. The text belongs to the character. */
TRICOT_API const char *tricot_character_joint_name(const tricot_character *character,
                                                   uint32_t index);
TRICOT_API const char *tricot_character_clip_name(const tricot_character *character,
                                                  uint32_t index);

/* s from a clip's first keyframe to its last; 0 past the last clip. */
TRICOT_API double tricot_character_clip_duration(const tricot_character *character, uint32_t index);

/* Gives the matrices of tricot_cloth_move_bones, 12 values a joint, at `time` seconds into a clip;
 * its first and last poses hold beyond it. `weight`, 0 to 1, blends to that from the bind pose. */
TRICOT_API tricot_status tricot_character_pose(const tricot_character *character, uint32_t clip,
                                               double time, double weight, double *matrices,
                                               uint32_t joint_count, tricot_error *error);

#ifdef __cplusplus
}
#endif

#endif
