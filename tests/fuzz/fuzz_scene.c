/* Reads any bytes as a scene. What is accepted must write itself out faithfully, and is stepped. */
#include "io/scene/json.h"
#include "io/scene/scene.h"
#include "support/text.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const char *const PATH = TRICOT_SOURCE_DIR "/tests/io/data/input.json";

/* False for a scene that rightly takes long, or that names a file outside the folder of PATH. */
static bool is_modest(const char *key, json_t *value) {
    static const struct {
        const char *key;
        double most;
    } costs[] = {
        {"columns", 12}, {"rows", 12}, {"steps", 300}, {"substeps", 10}, {"iterations", 4}};
    bool modest = strcmp(key, "file") != 0 || !json_is_string(value) ||
                  !strpbrk(json_string_value(value), "/\\:");
    for (size_t i = 0; i < sizeof costs / sizeof *costs; i++) {
        modest =
            modest && (strcmp(key, costs[i].key) != 0 || json_number_value(value) <= costs[i].most);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        modest = modest && is_modest("", json_array_get(value, i));
    }
    for (void *entry = json_object_iter(value); entry;
         entry = json_object_iter_next(value, entry)) {
        modest = modest && is_modest(json_object_iter_key(entry), json_object_iter_value(entry));
    }
    return modest;
}

static bool is_worth_trying(const uint8_t *bytes, size_t length) {
    GrowingBuffer text = {0};
    json_t *document = tc_decode_text((const char *)bytes, length, PATH, &text, NULL) == TRICOT_OK
                           ? json_loads(text.data, TYPED_JSON_FLAGS, NULL)
                           : NULL;
    const bool worth = is_modest("", document);
    json_decref(document);
    free(text.data);
    return worth;
}

static void use(const tricot_scene *scene) {
    const char *text = tricot_scene_text(scene);
    tricot_scene *copy = NULL;
    tricot_error error = {""};
    insist(tricot_scene_parse(text, strlen(text), NULL, NULL, &copy, &error) == TRICOT_OK,
           error.message);
    insist(strcmp(tricot_scene_text(copy), text) == 0, "the text gives the same scene");
    tricot_scene_destroy(copy);

    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    tricot_world *world = NULL;
    insist((tricot_scene_create_world(scene, &options, &world, &error) == TRICOT_OK &&
            tricot_scene_step(scene, world, 1, &error) == TRICOT_OK) ||
               error.message[0] != '\0',
           "a failure has a message");
    tricot_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (!is_worth_trying(bytes, length)) {
        return 0;
    }
    tricot_scene *scene = NULL;
    tricot_error error = {""};
    if (tricot_scene_parse((const char *)bytes, length, PATH, NULL, &scene, &error) == TRICOT_OK) {
        use(scene);
    } else {
        insist(!scene && error.message[0] != '\0', "a refusal has a message");
    }
    tricot_scene_destroy(scene);
    return 0;
}
