/* Scenes and OBJ files. They live in a second library, tricot-io, so that a game need not link it.
 */
#ifndef TRICOT_IO_H
#define TRICOT_IO_H

#include "tricot.h"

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

/* Loads a JSON scene, or an OBJ file as a cloth dropped on the ground. */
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

/* The name of a cloth or collider, by its place in the scene, or "" if it has none. */
TRICOT_API const char *tricot_scene_cloth_name(const tricot_scene *scene, uint32_t index);
TRICOT_API const char *tricot_scene_collider_name(const tricot_scene *scene, uint32_t index);

/* Builds the scene's world, prepared. The scene's origin takes the place of the options'. */
TRICOT_API tricot_status tricot_scene_create_world(const tricot_scene *scene,
                                                   const tricot_world_options *options,
                                                   tricot_world **world, tricot_error *error);

/* Gives the world what the keyframes ask of its next step. Call it before each step; a second call
 * before the same step changes nothing. */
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

#ifdef __cplusplus
}
#endif

#endif
