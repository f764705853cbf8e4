/* Finds a scene by its name. */
#include "bench/load.h"

#include "bench/bullet/mirror.h"
#include "bench/catalogue.h"
#include "support/error.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

static tricot_status load_bundled(const char *name, const SuiteOptions *options,
                                  tricot_scene **scene, tricot_error *error) {
    if (!options->bundled_folder) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "%s is no file, and the bundled scenes cannot be found", name);
    }
    char *path = tc_format("%s/%s.json", options->bundled_folder, name);
    tricot_status status = TRICOT_OK;
    if (!path) {
        status = tc_error_no_memory(error);
    } else if (tc_file_kind(path) == FILE_KIND_ABSENT) {
        status = tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                              "%s is no file, bundled scene or benchmark scene (see tricot bench "
                              "--help)",
                              name);
    } else {
        status = tricot_scene_load(path, &options->scene, scene, error);
    }
    free(path);
    return status;
}

tricot_status tc_suite_load(const char *name, bool files_win, const SuiteOptions *options,
                            Trial *trial, tricot_error *error) {
    const FileKind kind = files_win ? tc_file_kind(name) : FILE_KIND_ABSENT;
    const bool is_file =
        strpbrk(name, "./\\") || (kind != FILE_KIND_ABSENT && kind != FILE_KIND_FOLDER);
    *trial = (Trial){.name = name,
                     .world = options->world,
                     .overrides = options->scene.overrides,
                     .override_count = options->scene.override_count,
                     .bullet = !is_file && tc_catalogue_is_bullet(name),
                     .window = options->window};
    trial->against.rival = trial->bullet ? NULL : options->rival;
    tricot_status status = trial->bullet ? tc_mirror_check(&options->scene, error) : TRICOT_OK;
    if (status != TRICOT_OK) {
        return status;
    }
    if (is_file) {
        status = tricot_scene_load(name, &options->scene, &trial->scene, error);
    } else if (tc_catalogue_has(name)) {
        trial->world.log =
            NULL; /* their substeps are fixed, and the strain shows what that costs */
        status = tc_catalogue_scene(name, &options->scene, &trial->scene, error);
    } else {
        status = load_bundled(name, options, &trial->scene, error);
    }
    if (status == TRICOT_OK) {
        trial->steps = options->steps > 0 ? options->steps : tricot_scene_steps(trial->scene);
    }
    return status;
}
