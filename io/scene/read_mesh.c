/* Reads a cloth's mesh, from an OBJ file or from the scene itself, and welds it. */
#include "io/files.h"
#include "io/numbers.h"
#include "io/scene/reader.h"
#include "io/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Few cloths are this many metres across, but most garments are as many centimetres. */
static const double SUSPICIOUS_SIZE = 10;

typedef struct MeshKeys {
    const char *file;
    double scale;
    double weld; /* negative for none */
} MeshKeys;

static const Key mesh_keys[] = {{"file", INTO(MeshKeys, file, KEY_TEXT)},
                                {.name = "vertices"},
                                {.name = "triangles"},
                                {.name = "uvs"},
                                {"scale", INTO(MeshKeys, scale, KEY_NUMBER), ABOVE_ZERO},
                                {"weld", INTO(MeshKeys, weld, KEY_NUMBER), FROM_ZERO},
                                {0}};

/* Backslashes count as separators everywhere, so that a scene written on Windows travels. */
static char *locate_file(const char *scene_path, const char *file) {
    const bool absolute = file[0] == '/' || file[0] == '\\' || (file[0] && file[1] == ':');
    const int folder_length = absolute ? 0 : (int)(tc_file_name(scene_path) - scene_path);
    char *path = tc_format("%.*s%s", folder_length, scene_path, file);
    if (path && tc_file_kind(path) == FILE_KIND_ABSENT) {
        for (char *slash = strchr(path + folder_length, '\\'); slash; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
    }
    return path;
}

static NumberText to_three_places(double value) {
    return tc_format_double(floor(1000 * value + 0.5) / 1000);
}

static void hint_at_units(const Reader *reader, const char *path, const IndexedMesh *mesh) {
    double low[3];
    double high[3];
    const double size = tc_mesh_bounds(mesh, low, high);
    if (size > SUSPICIOUS_SIZE) {
        tc_io_warn(reader->options->log, reader->options->user,
                   "%s: the mesh is %s m across; if it is in centimetres or millimetres, set the "
                   "cloth's mesh.scale to 0.01 or 0.001 (1 keeps the size and ends this warning)",
                   path, to_three_places(size).text);
    }
}

static void read_file(Reader *reader, const Node *node, const char *file, IndexedMesh *mesh) {
    char *path = locate_file(reader->scene->path, file);
    GrowingBuffer text = {0};
    tricot_error cause;
    tricot_status status =
        path ? tc_read_text(path, MAX_OBJ_MEBIBYTES, &text, &cause) : tc_io_out_of_memory(&cause);
    if (status == TRICOT_OK) {
        status = tc_obj_parse(text.data, path, reader->options, mesh, &cause);
    }
    if (status == TRICOT_OK && !json_object_get(node->value, "scale")) {
        hint_at_units(reader, path, mesh);
    } else if (status != TRICOT_OK && path && strcmp(path, reader->scene->path) == 0) {
        reader->status = tc_io_fail(reader->error, status, "%s", cause.message);
    } else if (status != TRICOT_OK) {
        const Node key = tc_member(node, "file");
        tc_reject_as(reader, &key, status, cause.message);
    }
    free(text.data);
    free(path);
}

static void read_triangles(Reader *reader, const Node *list, IndexedMesh *mesh) {
    const Key index = {.type = KEY_UINT32, FROM_TO(0, mesh->vertex_count - 1)};
    for (size_t i = 0; i < mesh->triangle_count && reading(reader); i++) {
        const Node triangle = tc_element(list, i);
        double corners[3] = {0};
        tc_read_numbers(reader, &triangle, &index, 3, corners);
        for (size_t corner = 0; corner < 3; corner++) {
            mesh->triangles[3 * i + corner] = (uint32_t)corners[corner];
        }
    }
}

static void read_uvs(Reader *reader, const Node *list, IndexedMesh *mesh) {
    static const Key coordinate = {.type = KEY_NUMBER, ANY_SIZE};
    if (json_array_size(list->value) != mesh->triangle_count) {
        tc_reject_value(reader, list, "a list with an entry for each triangle");
    }
    for (size_t i = 0; i < mesh->triangle_count && reading(reader); i++) {
        const Node triangle = tc_element(list, i);
        double values[6] = {0};
        tc_read_numbers(reader, &triangle, &coordinate, 6, values);
        for (size_t value = 0; value < 6; value++) {
            mesh->uvs[6 * i + value] = (float)values[value];
        }
    }
}

static void read_inline(Reader *reader, const Node *node, IndexedMesh *mesh) {
    static const Key coordinate = {.type = KEY_NUMBER, ANY_SIZE};
    const Node vertices = tc_member(node, "vertices");
    const Node triangles = tc_member(node, "triangles");
    const Node uvs = tc_member(node, "uvs");
    if (!vertices.value || !triangles.value) {
        tc_reject(reader, node, "needs the key \"file\", or \"vertices\" and \"triangles\"");
    }
    mesh->vertex_count = (uint32_t)tc_read_length(reader, &vertices, 3, TRICOT_MAX_PARTICLES);
    mesh->triangle_count = (uint32_t)tc_read_length(reader, &triangles, 1, MAX_MESH_TRIANGLES);
    if (reading(reader) && !tc_mesh_allocate(mesh, uvs.value != NULL)) {
        reader->status = tc_io_out_of_memory(reader->error);
    }
    for (size_t i = 0; i < mesh->vertex_count && reading(reader); i++) {
        const Node vertex = tc_element(&vertices, i);
        tc_read_numbers(reader, &vertex, &coordinate, 3, mesh->positions + 3 * i);
    }
    read_triangles(reader, &triangles, mesh);
    if (uvs.value) {
        read_uvs(reader, &uvs, mesh);
    }
}

static void weld(Reader *reader, const Node *mesh_node, double distance, SceneCloth *cloth) {
    const Node node = tc_member(mesh_node, "weld");
    cloth->places = tc_reader_allocate(reader, cloth->vertices, sizeof *cloth->places);
    if (!cloth->places) {
        return;
    }
    if (!tc_mesh_weld(&cloth->mesh, distance / cloth->scale, &cloth->welded, cloth->places)) {
        reader->status = tc_io_out_of_memory(reader->error);
        return;
    }
    cloth->particles = cloth->welded.vertex_count;
    const uint32_t collapsed = cloth->mesh.triangle_count - cloth->welded.triangle_count;
    if (cloth->welded.triangle_count == 0) {
        tc_reject(reader, &node, "%s m collapses every triangle", tc_format_double(distance).text);
    } else if (collapsed > 0) {
        tc_io_warn(reader->options->log, reader->options->user,
                   "%s: cloths[%zu].mesh.weld: dropped %" PRIu32
                   " triangle(s) whose corners were joined",
                   reader->scene->path, mesh_node->parent->index, collapsed);
    }
}

void tc_read_mesh(Reader *reader, const Node *node, SceneCloth *cloth) {
    MeshKeys keys = {.scale = 1, .weld = -1};
    if (!tc_read_object(reader, node, mesh_keys, &keys)) {
        return;
    }
    if (!keys.file) {
        read_inline(reader, node, &cloth->mesh);
    } else if (json_object_get(node->value, "vertices") ||
               json_object_get(node->value, "triangles") || json_object_get(node->value, "uvs")) {
        tc_reject(reader, node, "has a \"file\", so it cannot have vertices, triangles or uvs");
    } else {
        read_file(reader, node, keys.file, &cloth->mesh);
    }
    cloth->scale = keys.scale;
    cloth->vertices = cloth->particles = cloth->mesh.vertex_count;
    if (keys.weld >= 0) {
        weld(reader, node, keys.weld, cloth);
    }
}
