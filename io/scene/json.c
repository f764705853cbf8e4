/* Scenes and meshes, as kinds of JSON document. */
#include "io/scene/json.h"

#include "io/scene/scene.h"
#include "support/error.h"

/* Jansson takes up to 80 bytes for each byte of text, so a file is counted before it is parsed. */
static tricot_status check_counts(const char *text, const char *path, tricot_error *error) {
    size_t values = 1;
    size_t objects = 0;
    bool quoted = false;
    for (const char *at = text; *at; at++) {
        quoted = quoted != (*at == '"');
        objects += !quoted && *at == '{';
        values += !quoted && (*at == '{' || *at == '[' || *at == ',');
        at += *at == '\\' && at[1];
    }
    if (values > MAX_SCENE_VALUES || objects > MAX_SCENE_OBJECTS) {
        return tc_error_set(
            error, TRICOT_ERROR_LIMIT,
            "%s: the file is over the limit of %d values or %d objects; large meshes "
            "belong in OBJ files",
            path, MAX_SCENE_VALUES, MAX_SCENE_OBJECTS);
    }
    return TRICOT_OK;
}

const JsonKind tc_scene_json = {"scene", TYPED_JSON_FLAGS, MAX_SCENE_MEBIBYTES, check_counts};
const JsonKind tc_mesh_json = {"mesh", TYPED_JSON_FLAGS, MAX_SCENE_MEBIBYTES, check_counts};
