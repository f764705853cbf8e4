/* Loads scenes from files and from text, and answers questions about them. */
#include "io/import/import.h"
#include "io/scene/captured.h"
#include "io/scene/json.h"
#include "io/scene/reader.h"
#include "support/files.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

void tricot_scene_options_default(tricot_scene_options *options, size_t size) {
    if (options && size >= sizeof options->size) {
        memset(options, 0, size);
        options->size = size;
    }
}

/* An older program's struct is shorter, and the fields that it lacks keep their defaults. */
static tricot_status adopt_options(const tricot_scene_options *given, tricot_scene_options *options,
                                   tricot_error *error) {
    tricot_scene_options_default(options, sizeof *options);
    if (given && given->size < sizeof given->size) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "options.size is unset: call tricot_scene_options_default first");
    }
    if (given) {
        memcpy(options, given, given->size < sizeof *options ? given->size : sizeof *options);
    }
    for (size_t i = 0; i < options->override_count; i++) {
        if (!options->overrides || !options->overrides[i]) {
            return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "options.overrides[%zu] is NULL", i);
        }
    }
    return TRICOT_OK;
}

static tricot_status read_document(tricot_scene *scene, const tricot_scene_options *options,
                                   bool dropped, tricot_error *error) {
    Reader reader = tc_reader_open(scene, options, error);
    tc_reader_needs_memory(&reader, scene->name != NULL);
    for (size_t i = 0; i < options->override_count && reading(&reader); i++) {
        reader.status = tc_scene_override(scene->document, options->overrides[i], options, error);
    }
    if (reading(&reader)) {
        tc_read_scene(&reader, dropped);
    }
    return tc_reader_close(&reader);
}

/* Takes over the document, which is NULL if memory ran out. */
static tricot_status make_scene(json_t *document, const char *path, bool dropped,
                                const tricot_scene_options *given, tricot_scene **result,
                                tricot_error *error) {
    tricot_scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        json_decref(document);
        return tc_error_no_memory(error);
    }
    const char *name = tc_file_name(path);
    const char *dot = strrchr(name, '.');
    scene->document = document;
    scene->path = tc_format("%s", path);
    scene->name =
        tc_format("%.*s", (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name)), name);
    tricot_scene_options options;
    tricot_status status = adopt_options(given, &options, error);
    if (status == TRICOT_OK) {
        status = tc_scene_is_captured(document) ? tc_scene_read_capture(scene, &options, error)
                                                : read_document(scene, &options, dropped, error);
    }
    if (status == TRICOT_OK && !scene->text) {
        scene->text = tc_scene_write_text(scene);
        status = scene->text ? TRICOT_OK : tc_error_no_memory(error);
    }
    if (status != TRICOT_OK) {
        tricot_scene_destroy(scene);
        return status;
    }
    *result = scene;
    return TRICOT_OK;
}

/* Finishes what `status` began, and takes over the document. */
static tricot_status scene_from_json(tricot_status status, json_t *document, const char *path,
                                     const tricot_scene_options *options, tricot_scene **scene,
                                     tricot_error *error) {
    if (status != TRICOT_OK) {
        json_decref(document);
        return status;
    }
    return make_scene(document, path, false, options, scene, error);
}

tricot_status tricot_scene_load(const char *path, const tricot_scene_options *options,
                                tricot_scene **scene, tricot_error *error) {
    if (!path || !scene) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "path and scene must not be NULL");
    }
    *scene = NULL;
    if (tc_file_starts_with(path, TRICOT_CAPTURE_MAGIC)) {
        json_t *document = NULL;
        const tricot_status status = tc_scene_wrap_capture(path, &document, error);
        return status == TRICOT_OK ? make_scene(document, path, false, options, scene, error)
                                   : status;
    }
    if (tc_has_extension(path, "obj") || tc_is_imported(path)) {
        json_t *document =
            json_pack("{sf s[{s{so}}] s[{ss ss}]}", "version", (double)SCENE_VERSION, "cloths",
                      "mesh", "file", json_string_nocheck(tc_file_name(path)), "colliders", "name",
                      "ground", "shape", "plane");
        return make_scene(document, path, true, options, scene, error);
    }
    json_t *document = NULL;
    const tricot_status status = tc_json_read_document(path, &tc_scene_json, &document, error);
    return scene_from_json(status, document, path, options, scene, error);
}

tricot_status tricot_scene_parse(const char *text, size_t length, const char *path,
                                 const tricot_scene_options *options, tricot_scene **scene,
                                 tricot_error *error) {
    if (!text || !scene) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "text and scene must not be NULL");
    }
    *scene = NULL;
    path = path ? path : "scene";
    GrowingBuffer decoded = {0};
    json_t *document = NULL;
    tricot_status status = tc_decode_text(text, length, path, &decoded, error);
    if (status == TRICOT_OK) {
        status = tc_json_parse_document(decoded.data, path, &tc_scene_json, &document, error);
    }
    free(decoded.data);
    return scene_from_json(status, document, path, options, scene, error);
}

void tricot_scene_destroy(tricot_scene *scene) {
    if (!scene) {
        return;
    }
    OwnedMesh *meshes = scene->meshes.data;
    for (size_t i = 0; i < scene->meshes.bytes / sizeof *meshes; i++) {
        tc_mesh_free(meshes[i].mesh);
    }
    free(meshes);
    void **blocks = scene->blocks.data;
    for (size_t i = 0; i < scene->blocks.bytes / sizeof *blocks; i++) {
        free(blocks[i]);
    }
    free(blocks);
    free(scene->files.data);
    free(scene->instances.data);
    free(scene->cloth_copies.data);
    free(scene->collider_copies.data);
    json_decref(scene->document);
    free(scene->path);
    free(scene->name);
    free(scene->text);
    tricot_capture_destroy(scene->capture);
    free(scene);
}

const char *tricot_scene_text(const tricot_scene *scene) {
    return scene ? scene->text : "";
}

const char *tricot_scene_name(const tricot_scene *scene) {
    return scene ? scene->name : "";
}

const char *tricot_scene_file(const tricot_scene *scene, uint32_t index) {
    if (!scene || index > scene->files.bytes / sizeof(char *)) {
        return NULL;
    }
    char *const *meshes = scene->files.data;
    return index == 0 ? scene->path : meshes[index - 1];
}

const tricot_capture *tricot_scene_capture(const tricot_scene *scene) {
    return scene ? scene->capture : NULL;
}

uint64_t tricot_scene_steps(const tricot_scene *scene) {
    return scene ? scene->steps : 0;
}

tricot_method tricot_scene_method(const tricot_scene *scene) {
    return scene ? (tricot_method)scene->settings.method : TRICOT_METHOD_REALTIME;
}

/* The copies follow the scene's own, of which there are `own`. NULL past the last. */
static const Copy *copy_at(const GrowingBuffer *copies, uint32_t own, uint32_t index) {
    return index - own < copies->bytes / sizeof(Copy) ? (const Copy *)copies->data + (index - own)
                                                      : NULL;
}

const SceneCloth *tc_scene_cloth_at(const tricot_scene *scene, uint32_t index) {
    if (!scene || index < scene->cloth_count) {
        return scene ? &scene->cloths[index] : NULL;
    }
    const Copy *copy = copy_at(&scene->cloth_copies, scene->cloth_count, index);
    return copy ? copy->cloth : NULL;
}

const char *tricot_scene_cloth_name(const tricot_scene *scene, uint32_t index) {
    if (!scene || index < scene->cloth_count) {
        return scene ? scene->cloths[index].name : "";
    }
    const Copy *copy = copy_at(&scene->cloth_copies, scene->cloth_count, index);
    return copy ? copy->name : "";
}

const char *tricot_scene_collider_name(const tricot_scene *scene, uint32_t index) {
    if (!scene || index < scene->collider_count) {
        return scene ? scene->colliders[index].name : "";
    }
    const Copy *copy = copy_at(&scene->collider_copies, scene->collider_count, index);
    return copy ? copy->name : "";
}
