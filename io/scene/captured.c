/* Puts a capture into a scene's document, and takes it out again. */
#include "io/scene/captured.h"

#include "support/base64.h"
#include "support/files.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CAPTURE_MEBIBYTES = 1024
};

tricot_status tc_scene_wrap_capture(const char *path, json_t **document, tricot_error *error) {
    GrowingBuffer file = {0};
    const tricot_status status = tc_read_file(path, MAX_CAPTURE_MEBIBYTES, &file, error);
    if (status == TRICOT_OK) {
        *document = json_pack("{si so}", "version", SCENE_VERSION, "capture",
                              tc_base64_string(file.data, file.bytes));
    }
    free(file.data);
    return status == TRICOT_OK && !*document ? tc_error_no_memory(error) : status;
}

bool tc_scene_is_captured(const json_t *document) {
    return json_is_string(json_object_get(document, "capture")) &&
           json_number_value(json_object_get(document, "version")) == SCENE_VERSION &&
           json_object_size(document) == 2;
}

typedef struct {
    const tricot_scene *scene;
    const tricot_scene_options *options;
} Listener;

static void pass_on_warning(void *user, const char *message) {
    const Listener *to = user;
    tc_log_warning(to->options->log, to->options->user, "%s: %s", to->scene->path, message);
}

static tricot_status decode(tricot_scene *scene, const char *text,
                            const tricot_scene_options *options, tricot_error *error) {
    unsigned char *bytes = malloc(strlen(text) + 1);
    if (!bytes) {
        return tc_error_no_memory(error);
    }
    size_t count = 0;
    tricot_error cause = {"the capture is not in Base64"};
    const tricot_status status =
        tc_base64_decode(text, bytes, &count)
            ? tricot_capture_parse(bytes, count, pass_on_warning, &(Listener){scene, options},
                                   &scene->capture, &cause)
            : TRICOT_ERROR_FORMAT;
    free(bytes);
    return status == TRICOT_OK ? status
                               : tc_error_set(error, status, "%s: %s", scene->path, cause.message);
}

tricot_status tc_scene_read_capture(tricot_scene *scene, const tricot_scene_options *options,
                                    tricot_error *error) {
    if (!scene->path || !scene->name) {
        return tc_error_no_memory(error);
    }
    if (options->override_count > 0) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "%s is a capture of a program's calls, and has no keys to set: \"%s\"",
                            scene->path, options->overrides[0]);
    }
    const char *text = json_string_value(json_object_get(scene->document, "capture"));
    const tricot_status status = decode(scene, text, options, error);
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_capture_info info;
    tricot_capture_get_info(scene->capture, &info, sizeof info);
    scene->steps = info.steps;
    scene->text = tc_format("{\"version\": %d, \"capture\": \"%s\"}\n", SCENE_VERSION, text);
    json_decref(scene->document);
    scene->document = NULL;
    return scene->text ? TRICOT_OK : tc_error_no_memory(error);
}
