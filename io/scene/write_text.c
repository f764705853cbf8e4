/* Writes a scene as JSON that stands alone. Meshes go straight from their arrays to the text, since
 * a JSON value for each number would take ten times the memory. */
#include "io/numbers.h"
#include "io/scene/scene.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct TextWriter {
    GrowingBuffer text;
    const tricot_scene *scene;
} TextWriter;

static void put(TextWriter *writer, const char *text) {
    tc_buffer_append_text(&writer->text, text);
}

typedef NumberText (*MeshNumber)(const IndexedMesh *mesh, size_t index);

static NumberText coordinate(const IndexedMesh *mesh, size_t index) {
    return tc_format_double(mesh->positions[index]);
}

static NumberText corner(const IndexedMesh *mesh, size_t index) {
    NumberText number;
    snprintf(number.text, sizeof number.text, "%" PRIu32, mesh->triangles[index]);
    return number;
}

static NumberText uv(const IndexedMesh *mesh, size_t index) {
    return tc_format_float(mesh->uvs[index]);
}

static void write_rows(TextWriter *writer, const IndexedMesh *mesh, MeshNumber number, size_t rows,
                       size_t width) {
    put(writer, "[[");
    for (size_t i = 0; i < rows * width; i++) {
        if (i > 0) {
            put(writer, i % width ? "," : "],[");
        }
        put(writer, number(mesh, i).text);
    }
    put(writer, "]]");
}

static void write_mesh(TextWriter *writer, const IndexedMesh *mesh) {
    put(writer, "\"vertices\":");
    write_rows(writer, mesh, coordinate, mesh->vertex_count, 3);
    if (mesh->triangles) {
        put(writer, ",\"triangles\":");
        write_rows(writer, mesh, corner, mesh->triangle_count, 3);
    }
    if (mesh->uvs) {
        put(writer, ",\"uvs\":");
        write_rows(writer, mesh, uv, mesh->triangle_count, 6);
    }
}

static int compare_sources(const void *a, const void *b) {
    const uintptr_t first = (uintptr_t)((const OwnedMesh *)a)->source;
    const uintptr_t second = (uintptr_t)((const OwnedMesh *)b)->source;
    return (first > second) - (first < second);
}

static const IndexedMesh *mesh_from(const tricot_scene *scene, const json_t *source) {
    const OwnedMesh key = {.source = source};
    const OwnedMesh *found = bsearch(&key, scene->meshes.data, scene->meshes.bytes / sizeof key,
                                     sizeof key, compare_sources);
    return found->mesh;
}

static void write_value(TextWriter *writer, json_t *value);

/* The document has been checked, so its keys need no escapes, and each "file" has been read. */
static void write_object(TextWriter *writer, json_t *object) {
    const char *separator = "";
    put(writer, "{");
    for (void *entry = json_object_iter(object); entry;
         entry = json_object_iter_next(object, entry), separator = ",") {
        const char *key = json_object_iter_key(entry);
        put(writer, separator);
        if (strcmp(key, "file") == 0) {
            write_mesh(writer, mesh_from(writer->scene, object));
            continue;
        }
        put(writer, "\"");
        put(writer, key);
        put(writer, "\":");
        write_value(writer, json_object_iter_value(entry));
    }
    put(writer, "}");
}

static void write_value(TextWriter *writer, json_t *value) {
    if (json_is_object(value)) {
        write_object(writer, value);
    } else if (json_is_array(value)) {
        put(writer, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            put(writer, i > 0 ? "," : "");
            write_value(writer, json_array_get(value, i));
        }
        put(writer, "]");
    } else if (json_is_number(value)) {
        put(writer, tc_format_double(json_number_value(value)).text);
    } else {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        writer->text.failed = writer->text.failed || !text;
        put(writer, text ? text : "");
        free(text);
    }
}

char *tc_scene_write_text(tricot_scene *scene) {
    if (scene->meshes.data) {
        qsort(scene->meshes.data, scene->meshes.bytes / sizeof(OwnedMesh), sizeof(OwnedMesh),
              compare_sources);
    }
    TextWriter writer = {.scene = scene};
    write_value(&writer, scene->document);
    if (writer.text.failed) {
        free(writer.text.data);
        return NULL;
    }
    return writer.text.data;
}
