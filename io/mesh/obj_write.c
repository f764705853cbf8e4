/* Writes a world's cloths as a Wavefront OBJ file. */
#include "io/mesh/cloth_mesh.h"
#include "io/numbers.h"
#include "io/scene/scene.h"
#include "support/error.h"
#include "support/output.h"

#include <inttypes.h>

typedef struct ObjWriter {
    FILE *stream;
    tricot_world *world;
    const tricot_scene *scene;
    uint32_t first_vertex; /* of the next cloth, counted from 1 */
    uint32_t first_uv;     /* likewise */
} ObjWriter;

/* A name is one word in OBJ, and must not start a comment or continue the line. */
static void write_name(const ObjWriter *writer, uint32_t index) {
    const char *name = tricot_scene_cloth_name(writer->scene, index);
    fputs("o ", writer->stream);
    if (!*name) {
        fprintf(writer->stream, "cloth%" PRIu32, index);
    }
    for (; *name; name++) {
        const bool plain = (unsigned char)*name > ' ' && *name != '#' && *name != '\\';
        fputc(plain ? *name : '_', writer->stream);
    }
    fputc('\n', writer->stream);
}

/* `uv_corners` is NULL for a mesh without UVs. */
static void write_face(const ObjWriter *writer, const uint32_t corners[3],
                       const uint32_t *uv_corners) {
    fputc('f', writer->stream);
    for (int i = 0; i < 3; i++) {
        fprintf(writer->stream, " %" PRIu32, writer->first_vertex + corners[i]);
        if (uv_corners) {
            fprintf(writer->stream, "/%" PRIu32, writer->first_uv + uv_corners[i]);
        }
    }
    fputc('\n', writer->stream);
}

/* Writes the source mesh `mesh` with the positions of the simulated mesh `live`, leaving out torn
 * triangles. `places` maps source vertices to simulated ones. `live` lacks the triangles that
 * welding collapsed. `split` is the source's, or empty if that has no UVs. */
static void write_mesh(ObjWriter *writer, const IndexedMesh *mesh, const UvSplit *split,
                       const IndexedMesh *live, const uint32_t *places) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const double *point = live->positions + 3 * (size_t)(places ? places[vertex] : vertex);
        fprintf(writer->stream, "v %s %s %s\n", tc_format_double(point[0]).text,
                tc_format_double(point[1]).text, tc_format_double(point[2]).text);
    }
    for (uint32_t vertex = 0; vertex < split->vertex_count; vertex++) {
        const float *uv = split->vertices[vertex].uv;
        fprintf(writer->stream, "vt %s %s\n", tc_format_float(uv[0]).text,
                tc_format_float(uv[1]).text);
    }
    const uint32_t *now = live->triangles;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        const uint32_t *corners = mesh->triangles + 3 * triangle;
        const bool collapsed = places && tc_weld_collapses(corners, places);
        if (collapsed || !is_torn(now)) {
            write_face(writer, corners, split->triangles ? split->triangles + 3 * triangle : NULL);
        }
        now += collapsed ? 0 : 3;
    }
    writer->first_vertex += mesh->vertex_count;
    writer->first_uv += split->vertex_count;
}

/* A welded mesh goes out as it came in, so that its vertices keep their numbers. NULL for others.
 */
static const SceneMesh *welded_source(const SceneCloth *cloth, const IndexedMesh *live) {
    const bool welded = cloth && cloth->mesh.places && cloth->particles == live->vertex_count &&
                        cloth->mesh.welded.triangle_count == live->triangle_count;
    return welded ? &cloth->mesh : NULL;
}

/* Programs read the faces of a scene's grid as plain numbers, and no UVs were given for it. */
static bool is_grid(const SceneCloth *cloth) {
    return cloth && !cloth->mesh.given.positions;
}

static tricot_status write_cloth(ObjWriter *writer, uint32_t index, tricot_error *error) {
    IndexedMesh live = {0};
    UvSplit split = {0};
    const tricot_cloth cloth = tricot_world_cloth_at(writer->world, index);
    tricot_status status =
        tc_mesh_of_cloth(writer->world, cloth, TRICOT_FIELD_POSITIONS, &live, error);
    const SceneCloth *original = tc_scene_cloth_at(writer->scene, index);
    const SceneMesh *source = welded_source(original, &live);
    const IndexedMesh *mesh = source ? &source->given : &live;
    const bool with_uvs = mesh->uvs && !is_grid(original);
    if (status == TRICOT_OK && with_uvs && !tc_split_uv_seams(mesh, &split)) {
        status = tc_error_no_memory(error);
    } else if (status == TRICOT_OK) {
        write_name(writer, index);
        write_mesh(writer, mesh, &split, &live, source ? source->places : NULL);
    }
    tc_uv_split_free(&split);
    tc_mesh_free(&live);
    return status;
}

tricot_status tricot_obj_write(tricot_world *world, const tricot_scene *scene, const char *path,
                               tricot_error *error) {
    if (!world || !path) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "world and path must not be NULL");
    }
    OutputFile file;
    tricot_status status = tc_output_open(&file, path, error);
    ObjWriter writer = {
        .stream = file.stream, .world = world, .scene = scene, .first_vertex = 1, .first_uv = 1};
    for (uint32_t i = 0; i < tricot_world_cloth_count(world) && status == TRICOT_OK; i++) {
        status = write_cloth(&writer, i, error);
    }
    if (status != TRICOT_OK) {
        tc_output_discard(&file);
        return status;
    }
    return tc_output_commit(&file, error);
}
