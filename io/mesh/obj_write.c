/* Writes a world's cloths as a Wavefront OBJ file. */
#include "io/numbers.h"
#include "io/scene/scene.h"
#include "support/error.h"
#include "support/output.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct ObjWriter {
    FILE *stream;
    tricot_world *world;
    const tricot_scene *scene;
    uint32_t first_vertex; /* of the next cloth, counted from 1 */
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

static void write_face(const ObjWriter *writer, const uint32_t corners[3]) {
    const uint32_t first = writer->first_vertex;
    fprintf(writer->stream, "f %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", first + corners[0],
            first + corners[1], first + corners[2]);
}

/* Writes the source mesh `mesh` with the positions of the simulated mesh `live`, leaving out torn
 * triangles. `places` maps source vertices to simulated ones. `live` lacks the triangles that
 * welding collapsed. */
static void write_mesh(ObjWriter *writer, const IndexedMesh *mesh, const IndexedMesh *live,
                       const uint32_t *places) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const double *point = live->positions + 3 * (size_t)(places ? places[vertex] : vertex);
        fprintf(writer->stream, "v %s %s %s\n", tc_format_double(point[0]).text,
                tc_format_double(point[1]).text, tc_format_double(point[2]).text);
    }
    const uint32_t *now = live->triangles;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        const uint32_t *corners = mesh->triangles + 3 * triangle;
        const bool collapsed = places && tc_weld_collapses(corners, places);
        if (collapsed || now[0] != now[1] || now[0] != now[2]) {
            write_face(writer, corners);
        }
        now += collapsed ? 0 : 3;
    }
    writer->first_vertex += mesh->vertex_count;
}

static tricot_status read_cloth(tricot_world *world, tricot_cloth cloth, IndexedMesh *mesh,
                                tricot_error *error) {
    tricot_cloth_info info;
    tricot_status status = tricot_cloth_get_info(world, cloth, &info, sizeof info);
    if (status == TRICOT_OK) {
        *mesh = (IndexedMesh){.vertex_count = info.particles, .triangle_count = info.triangles};
        if (!tc_mesh_allocate(mesh, false)) {
            return tc_error_no_memory(error);
        }
        status = tricot_cloth_read_f64(world, cloth, TRICOT_FIELD_POSITIONS, mesh->positions,
                                       3 * (size_t)info.particles);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, mesh->triangles,
                                           3 * (size_t)info.triangles);
    }
    return tc_error_relay(error, world, status);
}

static tricot_status write_cloth(ObjWriter *writer, uint32_t index, tricot_error *error) {
    IndexedMesh live = {0};
    const tricot_status status =
        read_cloth(writer->world, tricot_world_cloth_at(writer->world, index), &live, error);
    if (status == TRICOT_OK) {
        const SceneCloth *cloth = writer->scene && index < writer->scene->cloth_count
                                      ? &writer->scene->cloths[index]
                                      : NULL;
        /* A welded mesh goes out as it came in, so that its vertices keep their numbers. */
        const bool welded = cloth && cloth->mesh.places && cloth->particles == live.vertex_count &&
                            cloth->mesh.welded.triangle_count == live.triangle_count;
        write_name(writer, index);
        write_mesh(writer, welded ? &cloth->mesh.given : &live, &live,
                   welded ? cloth->mesh.places : NULL);
    }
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
    ObjWriter writer = {.stream = file.stream, .world = world, .scene = scene, .first_vertex = 1};
    for (uint32_t i = 0; i < tricot_world_cloth_count(world) && status == TRICOT_OK; i++) {
        status = write_cloth(&writer, i, error);
    }
    if (status != TRICOT_OK) {
        tc_output_discard(&file);
        return status;
    }
    return tc_output_commit(&file, error);
}
