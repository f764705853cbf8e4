/* Turns a command's arguments into scenes and worlds. These functions print their own errors. */
#ifndef TRICOT_CLI_SCENES_H
#define TRICOT_CLI_SCENES_H

#include "cli/command.h"

#include <jansson.h>
#include <tricot/io.h>

/* Loads a file, or a bundled or benchmark scene by its bare name, with the --set overrides. It
 * fails if one of the command's outputs would replace a file of the scene. */
ExitCode load_scene(const Arguments *arguments, const char *path, tricot_scene **scene);

/* Fails for a name that was meant for a bundled scene's, and is none. load_scene calls it. */
ExitCode check_scene_name(const char *name);

/* Says that no scene has this bare name, and lists the bundled ones. */
ExitCode report_unknown_scene(const char *name);

/* Whether it has neither a folder nor an extension. */
bool is_bare_name(const char *name);

/* --steps if it was given, and otherwise the scene's steps. */
uint64_t steps_to_take(const Arguments *arguments, const tricot_scene *scene);

/* The defaults, changed by --backend and the tuning options, with warnings going to stderr. */
tricot_world_options world_options(const Arguments *arguments);

/* Fails for a backend that is unknown or has no such device. */
ExitCode require_backend(const char *backend);

/* Appends the name of each of a backend's devices: "opencl" for the only one, and otherwise
 * "opencl:0" and so on. It opens none. */
tricot_status list_devices(const char *backend, json_t *names, tricot_error *error);

/* The file of the bundled scene with this bare name, or NULL. The caller frees it. */
char *bundled_scene(const char *name);

typedef struct PathList {
    char **paths;
    size_t count;
} PathList;

/* The bundled scenes' files, sorted. Free the list whatever it returns. */
ExitCode list_bundled_scenes(PathList *list);
void free_path_list(PathList *list);

/* The folder of the bundled scenes, or NULL if there is none. The caller frees it. */
char *bundled_scenes_folder(void);

#endif
