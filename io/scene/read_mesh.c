/* Reads a mesh, from a file or from the scene itself, and welds it. */
#include "io/import/import.h"
#include "io/numbers.h"
#include "io/scene/json.h"
#include "io/scene/reader.h"
#include "support/files.h"
#include "support/formats.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Few cloths are this many metres across, but most garments are as many centimetres. */
static const double SUSPICIOUS_SIZE = 10;

/* Has the scene free the mesh. `source` is the object whose "file" it is to hold, or NULL. */
static bool own(Reader *reader, const json_t *source, IndexedMesh *mesh) {
    const OwnedMesh owned = {source, mesh};
    tc_buffer_append(&reader->scene->meshes, &owned, sizeof owned);
    if (reading(reader) && reader->scene->meshes.failed) {
        reader->status = tc_error_no_memory(reader->error);
    }
    return reading(reader);
}

/* A short scene can name one large file many times, so the limits hold for the sum. */
static void tally(Reader *reader, const Node *node, const IndexedMesh *mesh) {
    reader->mesh_vertices += mesh->vertex_count;
    reader->mesh_triangles += mesh->triangle_count;
    if (reader->mesh_vertices > TRICOT_MAX_PARTICLES ||
        reader->mesh_triangles > MAX_MESH_TRIANGLES) {
        char cause[96];
        snprintf(cause, sizeof cause,
                 "takes the scene's meshes over the limit of %d vertices or %d triangles",
                 TRICOT_MAX_PARTICLES, MAX_MESH_TRIANGLES);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
}

static NumberText to_three_places(double value) {
    return tc_format_double(floor(1000 * value + 0.5) / 1000);
}

static void hint_at_units(const Reader *reader, const char *path, const IndexedMesh *mesh) {
    double low[3];
    double high[3];
    const double size = tc_mesh_bounds(mesh, low, high);
    if (size > SUSPICIOUS_SIZE) {
        tc_log_warning(reader->options->log, reader->options->user,
                       "%s: the mesh is %s m across; if it is in centimetres or millimetres, set "
                       "mesh.scale to 0.01 or 0.001 (1 keeps the size and ends this warning)",
                       path, to_three_places(size).text);
    }
}

/* Keeps a copy of a path for tricot_scene_file. Each of them is NULL if memory ran out. */
static const char *note_file(Reader *reader, const char *path) {
    const size_t bytes = path ? strlen(path) + 1 : 0;
    char *copy = path ? tc_reader_allocate(reader, bytes, 1) : NULL;
    if (copy) {
        memcpy(copy, path, bytes);
        tc_buffer_append(&reader->scene->files, &copy, sizeof copy);
    }
    tc_reader_needs_memory(reader, copy && !reader->scene->files.failed);
    return reading(reader) ? copy : NULL;
}

/* The geometry goes straight to `mesh`, since an OBJ file may be huge. For the same reason its
 * groups go to `model` only in a scene that names some. */
static tricot_status read_obj(Reader *reader, const char *path, IndexedMesh *mesh, json_t **model,
                              tricot_error *cause) {
    GrowingBuffer text = {0};
    GroupList groups = {0};
    tricot_status status = tc_read_text(path, MAX_OBJ_MEBIBYTES, &text, cause);
    if (status == TRICOT_OK) {
        status = tc_obj_parse(text.data, path, reader->options, mesh,
                              reader->names_groups ? &groups : NULL, cause);
    }
    free(text.data);
    if (reader->names_groups) {
        *model = json_pack("{so}", "vertex_groups", tc_groups_finish(&groups, NULL));
        status = *model ? status : tc_error_no_memory(cause);
    }
    return tc_explain_file_format(path, ".obj", status, cause);
}

static tricot_status read_imported(const char *path, const char *part, json_t **model,
                                   tricot_error *cause) {
    GrowingBuffer text = {0};
    tricot_status status = tc_import(path, part, &text, cause);
    if (status == TRICOT_OK) {
        status = tc_json_parse_document(text.data, path, &tc_mesh_json, model, cause);
    }
    free(text.data);
    return tc_explain_file_format(path, strrchr(path, '.'), status, cause);
}

/* Gives the node those of its `keys` that the model has. Its own lists are kept in front. */
static void adopt(Reader *reader, const Node *node, const Key *keys, json_t *model) {
    for (const Key *key = keys; key->name && reading(reader); key++) {
        json_t *own = json_object_get(node->value, key->name);
        json_t *given = json_object_get(model, key->name);
        if (key->longest == 0 || !given || strcmp(key->name, "keyframes") == 0) {
            continue;
        }
        if (json_is_array(own) && json_is_array(given)) {
            tc_reader_needs_memory(reader, json_array_extend(own, given) == 0);
        } else if (!own) {
            tc_reader_needs_memory(reader, json_object_set(node->value, key->name, given) == 0);
        }
    }
}

static tricot_status read_by_extension(Reader *reader, const Node *node, const char *path,
                                       IndexedMesh *mesh, json_t **model, tricot_error *cause) {
    const char *part = json_string_value(json_object_get(node->value, "part"));
    if (tc_is_imported(path)) {
        return read_imported(path, part, model, cause);
    }
    if (part) {
        return tc_error_set(cause, TRICOT_ERROR_FORMAT,
                            "%s: an OBJ or JSON file is one mesh, and has no \"part\"", path);
    }
    if (tc_has_extension(path, "json")) {
        const tricot_status status = tc_json_read_document(path, &tc_mesh_json, model, cause);
        return status != TRICOT_OK || json_object_get(*model, "vertices")
                   ? status
                   : tc_error_set(cause, TRICOT_ERROR_FORMAT,
                                  "%s: the file has no \"vertices\", so it is no mesh", path);
    }
    return own(reader, node->value, mesh) ? read_obj(reader, path, mesh, model, cause)
                                          : reader->status;
}

/* Reads the `file` of `node`: an OBJ into `mesh`, and any other into the document in its place.
 * Gives its path, or NULL. */
static const char *read_file(Reader *reader, const Node *node, const Key *keys, IndexedMesh *mesh) {
    const Node key = tc_member(node, "file");
    const char *file = "";
    char *located = tc_read_value(reader, &key, KEY_geometry_file, &file)
                        ? tc_file_beside(reader->scene->path, file)
                        : NULL;
    const char *path = note_file(reader, located);
    free(located);
    if (!path) {
        return NULL;
    }
    json_t *model = NULL;
    tricot_error cause = {""};
    const tricot_status status = read_by_extension(reader, node, path, mesh, &model, &cause);
    if (status != TRICOT_OK && reading(reader) && strcmp(path, reader->scene->path) == 0) {
        reader->status = tc_error_set(reader->error, status, "%s", cause.message);
    } else if (status != TRICOT_OK) {
        if (tc_file_kind(path) == FILE_KIND_ABSENT) {
            tc_error_set(&cause, status, "%s%s", cause.message, tc_json_path_hint(file));
        }
        tc_reject_as(reader, &key, status, cause.message);
    }
    adopt(reader, node, keys, model);
    json_decref(model);
    if (!mesh->positions) {
        json_object_del(node->value, "file");
        json_object_del(node->value, "part");
    }
    return path;
}

static void read_triangles(Reader *reader, const Node *list, IndexedMesh *mesh) {
    const Key index = {.type = KEY_UINT32, .most = mesh->vertex_count - 1};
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
    if (json_array_size(list->value) != mesh->triangle_count) {
        tc_reject_value(reader, list, "a list with an entry for each triangle");
    }
    for (size_t i = 0; i < mesh->triangle_count && reading(reader); i++) {
        const Node triangle = tc_element(list, i);
        double values[6] = {0};
        tc_read_numbers(reader, &triangle, KEY_mesh_uvs, 6, values);
        for (size_t value = 0; value < 6; value++) {
            mesh->uvs[6 * i + value] = (float)values[value];
        }
    }
}

/* Allocates the mesh, for the counts that it holds, and reads its positions. */
static void read_vertices(Reader *reader, const Node *list, bool with_uvs, IndexedMesh *mesh) {
    if (own(reader, NULL, mesh) && !tc_mesh_allocate(mesh, with_uvs)) {
        reader->status = tc_error_no_memory(reader->error);
    }
    for (size_t i = 0; i < mesh->vertex_count && reading(reader); i++) {
        const Node vertex = tc_element(list, i);
        tc_read_numbers(reader, &vertex, KEY_geometry_vertices, 3, mesh->positions + 3 * i);
    }
}

static void read_inline(Reader *reader, const Node *node, IndexedMesh *mesh) {
    const Node vertices = tc_member(node, "vertices");
    const Node triangles = tc_member(node, "triangles");
    const Node uvs = tc_member(node, "uvs");
    if (!vertices.value || !triangles.value) {
        tc_reject(reader, node, "needs the key \"file\", or \"vertices\" and \"triangles\"");
    }
    mesh->vertex_count = (uint32_t)tc_read_length(reader, &vertices, KEY_geometry_vertices);
    mesh->triangle_count = (uint32_t)tc_read_length(reader, &triangles, KEY_geometry_triangles);
    read_vertices(reader, &vertices, uvs.value != NULL, mesh);
    read_triangles(reader, &triangles, mesh);
    if (uvs.value) {
        read_uvs(reader, &uvs, mesh);
    }
}

static void weld(Reader *reader, const Node *mesh_node, SceneMesh *mesh) {
    const Node node = tc_member(mesh_node, "weld");
    double distance = 0;
    if (tc_read_value(reader, &node, KEY_geometry_weld, &distance) &&
        own(reader, NULL, &mesh->welded)) {
        mesh->places = tc_reader_allocate(reader, mesh->given.vertex_count, sizeof *mesh->places);
    }
    if (!mesh->places) {
        return;
    }
    if (!tc_mesh_weld(&mesh->given, distance / mesh->scale, &mesh->welded, mesh->places)) {
        reader->status = tc_error_no_memory(reader->error);
        return;
    }
    const uint32_t collapsed = mesh->given.triangle_count - mesh->welded.triangle_count;
    if (mesh->welded.triangle_count == 0) {
        tc_reject(reader, &node, "%s m collapses every triangle", tc_format_double(distance).text);
    } else if (collapsed > 0) {
        tc_caution(reader, &node, "dropped %" PRIu32 " triangle(s) whose corners were joined",
                   collapsed);
    }
}

static void check_source(Reader *reader, const Node *node) {
    static const char *const inline_keys[] = {"vertices", "triangles", "uvs", "joints", "tube"};
    const Node part = tc_member(node, "part");
    const bool has_file = json_object_get(node->value, "file") != NULL;
    const char *name = "";
    if (tc_read_value(reader, &part, KEY_geometry_part, &name) && !has_file) {
        tc_reject(reader, &part, "needs a \"file\"");
    }
    const char *source = has_file ? "file" : "tube";
    for (size_t i = 0; i < sizeof inline_keys / sizeof *inline_keys; i++) {
        if (json_object_get(node->value, source) && json_object_get(node->value, inline_keys[i]) &&
            strcmp(source, inline_keys[i]) != 0) {
            tc_reject(reader, node, "has a \"%s\", so it cannot have %s", source,
                      i < 3 ? "vertices, triangles or uvs" : inline_keys[i]);
        }
    }
}

void tc_read_mesh(Reader *reader, const Node *node, const Key *keys, SceneMesh *mesh,
                  tricot_grid *grid) {
    tricot_mesh defaults;
    tricot_mesh_default(&defaults, sizeof defaults);
    mesh->scale = defaults.scale;
    if (!tc_read_object(reader, node, keys, mesh)) {
        return;
    }
    check_source(reader, node);
    const Node tube = tc_member(node, "tube");
    const char *path = NULL;
    if (json_object_get(node->value, "file")) {
        path = read_file(reader, node, keys, &mesh->given);
    }
    if (tube.value && own(reader, NULL, &mesh->given)) {
        tc_read_tube(reader, &tube, &mesh->given, grid);
    } else if (!mesh->given.positions) {
        read_inline(reader, node, &mesh->given);
    }
    if (path && reading(reader) && !json_object_get(node->value, "scale")) {
        hint_at_units(reader, path, &mesh->given);
    }
    tc_read_vertex_groups(reader, node, mesh);
    tally(reader, node, &mesh->given);
    weld(reader, node, mesh);
}

void tc_read_cloth_mesh(Reader *reader, const Node *node, SceneCloth *cloth) {
    cloth->grid.columns = 0;
    tc_read_mesh(reader, node, tc_mesh_keys, &cloth->mesh, &cloth->grid);
    cloth->vertices = cloth->mesh.given.vertex_count;
    cloth->particles = simulated_mesh(&cloth->mesh)->vertex_count;
}

void tc_read_shape(Reader *reader, const Node *node, const IndexedMesh *first, IndexedMesh *shape) {
    if (json_object_get(node->value, "file") && json_object_get(node->value, "vertices")) {
        tc_reject(reader, node, "has a \"file\", so it cannot have vertices");
    } else if (json_object_get(node->value, "file")) {
        read_file(reader, node, tc_shape_keyframe_keys, shape);
    }
    const Node vertices = tc_member(node, "vertices");
    if (vertices.value) {
        shape->vertex_count =
            (uint32_t)tc_read_length(reader, &vertices, KEY_shape_keyframe_vertices);
        read_vertices(reader, &vertices, false, shape);
    }
    if (shape->vertex_count != first->vertex_count) {
        tc_reject(reader, node, "has %" PRIu32 " vertices, but the mesh has %" PRIu32,
                  shape->vertex_count, first->vertex_count);
    }
    /* Only a warning, because a polygon that bends may be triangulated differently. */
    if (reading(reader) && !vertices.value && first->triangles &&
        (shape->triangle_count != first->triangle_count ||
         memcmp(shape->triangles, first->triangles, 3 * sizeof(uint32_t) * first->triangle_count) !=
             0)) {
        tc_caution(reader, node,
                   "its triangles are not the mesh's, and are ignored; were its vertices saved in "
                   "the same order?");
    }
    free(shape->triangles);
    free(shape->uvs);
    *shape = (IndexedMesh){.positions = shape->positions, .vertex_count = shape->vertex_count};
    tally(reader, node, shape);
}

/* ---- Colliders ------------------------------------------------------------------------------- */

/* Scales and welds `shape`, which has the vertices of `mesh`, as the solver is to have them. */
static float *solver_vertices(Reader *reader, const SceneMesh *mesh, const IndexedMesh *shape) {
    float *vertices =
        tc_reader_allocate(reader, simulated_mesh(mesh)->vertex_count, 3 * sizeof *vertices);
    /* Backwards, so that the first of the vertices that were joined is the one that stays. */
    for (size_t i = 3 * (size_t)shape->vertex_count; vertices && i-- > 0;) {
        const size_t place = mesh->places ? mesh->places[i / 3] : i / 3;
        vertices[3 * place + i % 3] = (float)(mesh->scale * shape->positions[i]);
    }
    return vertices;
}

void tc_read_collider_mesh(Reader *reader, const Node *node, SceneCollider *collider) {
    SceneMesh *mesh = &collider->mesh;
    tc_read_mesh(reader, node, tc_collider_mesh_keys, mesh, NULL);
    free(mesh->given.uvs);
    mesh->given.uvs = NULL;
    tc_read_timing(reader, node, tc_shape_keyframe_keys, &collider->deformation);
    const Node keyframes = tc_member(node, "keyframes");
    const size_t count = json_array_size(keyframes.value);
    IndexedMesh *shapes = tc_reader_allocate(reader, count, sizeof *shapes);
    collider->shapes = tc_reader_allocate(reader, count + 1, sizeof *collider->shapes);
    if (!collider->shapes) {
        return;
    }
    collider->options.vertices = collider->shapes[0] = solver_vertices(reader, mesh, &mesh->given);
    collider->options.triangles = simulated_mesh(mesh)->triangles;
    collider->options.vertex_count = simulated_mesh(mesh)->vertex_count;
    collider->options.triangle_count = simulated_mesh(mesh)->triangle_count;
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node keyframe = tc_element(&keyframes, i);
        tc_read_shape(reader, &keyframe, &mesh->given, &shapes[i]);
        collider->shapes[i + 1] = solver_vertices(reader, mesh, &shapes[i]);
    }
}
