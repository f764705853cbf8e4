/* Reads any bytes as an OBJ file. What is accepted is welded, and simulated for a step. */
#include "io/mesh/mesh.h"
#include "support/text.h"
#include "tests/fuzz/fuzz.h"

static void check_indices(const IndexedMesh *mesh) {
    for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
        insist(mesh->triangles[i] < mesh->vertex_count, "every corner is a vertex");
    }
}

static void simulate(const IndexedMesh *source, bool membrane) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = "cpu-scalar";
    tricot_material material;
    tricot_material_default(&material, sizeof material);
    material.in_plane = membrane ? TRICOT_IN_PLANE_MEMBRANE : TRICOT_IN_PLANE_LINKS;
    material.bending_model = membrane ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = source->positions;
    mesh.triangles = source->triangles;
    mesh.uvs = source->uvs;
    mesh.vertex_count = source->vertex_count;
    mesh.triangle_count = source->triangle_count;
    tricot_world *world = NULL;
    insist(tricot_world_create(&options, &world, NULL) == TRICOT_OK, "a world opens");
    if (tricot_world_add_mesh(world, &mesh, &material, NULL, NULL) == TRICOT_OK) {
        tricot_intersection_check check;
        insist(tricot_world_step(world, 1) == TRICOT_OK, "an accepted mesh steps");
        insist(tricot_world_check_intersections(world, &check, sizeof check) == TRICOT_OK,
               "an accepted mesh can be checked");
    }
    tricot_world_destroy(world);
}

static void weld(const IndexedMesh *mesh, double distance) {
    IndexedMesh welded = {0};
    uint32_t *places = calloc(mesh->vertex_count, sizeof *places);
    insist(places && tc_mesh_weld(mesh, distance, &welded, places), "there is memory to weld");
    check_indices(&welded);
    tc_mesh_free(&welded);
    free(places);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    tricot_scene_options options;
    tricot_scene_options_default(&options, sizeof options);
    GrowingBuffer text = {0};
    IndexedMesh mesh = {0};
    GroupList groups = {0};
    tricot_error error = {""};
    if (tc_decode_text((const char *)bytes, length, "input", &text, &error) == TRICOT_OK &&
        tc_obj_parse(text.data, "input", &options, &mesh, &groups, &error) == TRICOT_OK) {
        check_indices(&mesh);
        weld(&mesh, length % 3 ? 0.1 : 0);
        simulate(&mesh, length % 2 == 1);
    } else {
        insist(error.message[0] != '\0', "a refusal has a message");
    }
    json_decref(tc_groups_finish(&groups, NULL));
    tc_mesh_free(&mesh);
    free(text.data);
    return 0;
}
