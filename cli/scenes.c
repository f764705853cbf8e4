/* Turns a command's arguments into scenes and worlds, and finds the bundled scenes. */
#include "cli/scenes.h"

#include "bench/catalogue.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "support/buffer.h"
#include "support/files.h"
#include "support/nearest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A bundled scene, which tells the folder from any other that is called "scenes". */
static const char *const LANDMARK = "drape.json";

static bool holds_bundled_scenes(const char *folder) {
    char *landmark = folder ? tc_format("%s/%s", folder, LANDMARK) : NULL;
    const bool found = landmark && tc_file_kind(landmark) == FILE_KIND_REGULAR;
    free(landmark);
    return found;
}

char *bundled_scenes_folder(void) {
    static const char *const from_program[] = {"../share/tricot/scenes", "scenes", "../scenes"};
    char *program = executable_path();
    for (size_t i = 0; program && i < sizeof from_program / sizeof *from_program; i++) {
        const int length = (int)(tc_file_name(program) - program);
        char *folder = tc_format("%.*s%s", length, program, from_program[i]);
        if (holds_bundled_scenes(folder)) {
            free(program);
            return folder;
        }
        free(folder);
    }
    free(program);
    const char *source = TRICOT_SOURCE_DIR "/scenes";
    return holds_bundled_scenes(source) ? tc_format("%s", source) : NULL;
}

typedef struct Listing {
    const char *folder;
    PathList *list;
    bool out_of_memory;
} Listing;

static void list_scene(void *user, const char *name) {
    Listing *listing = user;
    PathList *list = listing->list;
    const char *extension = strrchr(name, '.');
    if (!extension || strcmp(extension, ".json") != 0) {
        return;
    }
    char **paths = realloc(list->paths, (list->count + 1) * sizeof *paths);
    if (paths) {
        list->paths = paths;
        paths[list->count] = tc_format("%s/%s", listing->folder, name);
    }
    if (paths && paths[list->count]) {
        list->count++;
    } else {
        listing->out_of_memory = true;
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

ExitCode list_bundled_scenes(PathList *list) {
    *list = (PathList){0};
    char *folder = bundled_scenes_folder();
    Listing listing = {.folder = folder, .list = list};
    const bool listed = folder && list_folder(folder, list_scene, &listing);
    free(folder);
    if (listing.out_of_memory) {
        return report_out_of_memory();
    }
    if (!listed || list->count == 0) {
        print_error("the bundled scenes are not in ../share/tricot/scenes or in scenes beside the "
                    "program; name a scene file");
        return EXIT_USAGE;
    }
    qsort(list->paths, list->count, sizeof *list->paths, compare_paths);
    return EXIT_OK;
}

void free_path_list(PathList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}

bool is_bare_name(const char *name) {
    return !strpbrk(name, "./\\");
}

char *bundled_scene(const char *name) {
    if (!is_bare_name(name)) {
        return NULL;
    }
    char *folder = bundled_scenes_folder();
    char *path = folder ? tc_format("%s/%s.json", folder, name) : NULL;
    free(folder);
    if (path && tc_file_kind(path) != FILE_KIND_REGULAR) {
        free(path);
        return NULL;
    }
    return path;
}

ExitCode report_unknown_scene(const char *name) {
    PathList bundled;
    const ExitCode listed = list_bundled_scenes(&bundled);
    Nearest nearest = {.typed = name};
    GrowingBuffer names = {0};
    for (size_t i = 0; listed == EXIT_OK && i < bundled.count; i++) {
        *strrchr(bundled.paths[i], '.') = '\0';
        tc_nearest_offer(&nearest, tc_file_name(bundled.paths[i]));
        tc_buffer_print(&names, "%s%s", i > 0 ? ", " : "", tc_file_name(bundled.paths[i]));
    }
    if (names.data) {
        print_error("%s is no file, bundled scene or benchmark scene; the nearest is %s. The "
                    "bundled scenes are %s, and `tricot bench --help` lists the others",
                    name, nearest.name, (const char *)names.data);
    } else {
        print_error("%s is no file or benchmark scene", name);
    }
    free(names.data);
    free_path_list(&bundled);
    return EXIT_USAGE;
}

/* "flag.json" for the bundled "flag". */
static bool adds_an_extension(const char *path) {
    char stem[64];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(path, "."), path);
    char *bundled = tc_has_extension(path, "json") ? bundled_scene(stem) : NULL;
    const bool found = bundled != NULL;
    if (found) {
        print_error("cannot read %s: %s; the bundled scene is called %s", path, strerror(ENOENT),
                    stem);
    }
    free(bundled);
    return found;
}

ExitCode check_scene_name(const char *name) {
    if (tc_file_kind(name) != FILE_KIND_ABSENT || tc_catalogue_has(name)) {
        return EXIT_OK;
    }
    if (!is_bare_name(name)) {
        return adds_an_extension(name) ? EXIT_USAGE : EXIT_OK;
    }
    char *bundled = bundled_scene(name);
    const ExitCode code = bundled ? EXIT_OK : report_unknown_scene(name);
    free(bundled);
    return code;
}

static ExitCode read_scene(const Arguments *arguments, const char *path, tricot_scene **scene) {
    tricot_scene_options options;
    tricot_scene_options_default(&options, sizeof options);
    options.overrides = arguments->overrides;
    options.override_count = arguments->override_count;
    options.log = print_warning;
    const FileKind kind = tc_file_kind(path);
    const bool is_name = kind == FILE_KIND_ABSENT || kind == FILE_KIND_FOLDER;
    tricot_error error;
    if (is_name && tc_catalogue_has(path) && !tc_catalogue_is_bullet(path)) {
        return report_status(tc_catalogue_scene(path, &options, scene, &error), error.message);
    }
    char *bundled = is_name ? bundled_scene(path) : NULL;
    const tricot_status status =
        tricot_scene_load(bundled ? bundled : path, &options, scene, &error);
    free(bundled);
    return report_status(status, error.message);
}

ExitCode load_scene(const Arguments *arguments, const char *path, tricot_scene **scene) {
    *scene = NULL;
    ExitCode code = check_scene_name(path);
    code = code == EXIT_OK ? read_scene(arguments, path, scene) : code;
    code = code == EXIT_OK ? check_outputs_against_scene(arguments, *scene) : code;
    if (code != EXIT_OK) {
        tricot_scene_destroy(*scene);
        *scene = NULL;
    }
    return code;
}

uint64_t steps_to_take(const Arguments *arguments, const tricot_scene *scene) {
    return arguments->has_steps ? arguments->steps : tricot_scene_steps(scene);
}

tricot_world_options world_options(const Arguments *arguments) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    if (arguments->backend) {
        options.backend = arguments->backend;
    }
    if (arguments->group_size) {
        options.group_size = arguments->group_size;
    }
    options.simd = arguments->simd;
    options.launches = arguments->launches;
    options.math = arguments->math;
    options.threads = arguments->threads;
    options.cache = kernel_cache_folder();
    options.log = print_warning;
    options.watch = show_activity;
    options.isolate = option_text(arguments, "--isolate") != NULL;
    return options;
}

ExitCode require_backend(const char *backend) {
    tricot_device_info info;
    tricot_error error;
    return report_status(tricot_device_describe(backend, &info, sizeof info, &error),
                         error.message);
}

tricot_status list_devices(const char *backend, json_t *names, tricot_error *error) {
    uint32_t count = 0;
    const tricot_status status = tricot_device_count(backend, &count, error);
    for (uint32_t i = 0; status == TRICOT_OK && i < count; i++) {
        json_t *name = count > 1 ? json_sprintf("%s:%u", backend, i) : json_string(backend);
        if (json_array_append_new(names, name) != 0) {
            return tc_error_no_memory(error);
        }
    }
    return status;
}
