/* Flawed and awkward meshes are reported, and still run. */
#include "tests/core/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[4096];
} Log;

static void append(void *user, const char *message) {
    Log *log = user;
    const size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s\n", message);
}

static tricot_mesh mesh_of(const float *positions, size_t vertices, const uint32_t *triangles,
                           size_t count) {
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions = positions;
    mesh.vertex_count = (uint32_t)vertices;
    mesh.triangles = triangles;
    mesh.triangle_count = (uint32_t)count;
    return mesh;
}

static void assert_runs(tricot_world *world, uint32_t steps) {
    tricot_finite_check finite;
    assert_ok(world, tricot_world_step(world, steps));
    assert_ok(world, tricot_world_check_finite(world, &finite, sizeof finite));
    ck_assert_uint_eq(finite.bad_particles, 0);
}

START_TEST(each_flaw_gets_one_counted_warning) {
    static const float positions[][3] = {
        {0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, /* three faces on edge 0-1 */
        {5, 5, 5},                                              /* loose */
        {3, 0, 0}, {4, 0, 0}, {3, 0, 1}, {4, 0, 1},  {3, 0, 0}, {3.5F, 0, -0.001F}};
    static const uint32_t triangles[][3] = {{0, 1, 2}, {1, 0, 3}, {0, 1, 4},  {2, 0, 1}, {2, 2, 1},
                                            {6, 7, 8}, {7, 8, 9}, {10, 6, 8}, {7, 6, 11}};
    Log log = {""};
    tricot_world_options options = options_for(backend_at(_i));
    options.log = append;
    options.user = &log;
    tricot_world *world = open_world_with(&options);
    const tricot_mesh mesh = mesh_of(positions[0], 12, triangles[0], 9);
    const Sheet rich = rich_sheet_of(2, 2);
    tricot_cloth cloth;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, &cloth));
    const char *expected[] = {"degenerate triangles (2)", "sliver triangles (1)",
                              "duplicate triangles (1)",  "loose vertices (1)",
                              "non-manifold edges (1)",   "mixed winding (1)",
                              "separate pieces (2)"};
    for (size_t i = 0; i < sizeof expected / sizeof expected[0]; i++) {
        ck_assert_msg(strstr(log.text, expected[i]), "no \"%s\" in:\n%s", expected[i], log.text);
    }
    assert_ok(world, tricot_world_add_mesh(world, &mesh, &rich.material, &rich.options, NULL));
    assert_runs(world, 3);

    /* Everything falls alike: a vertex without area has mass, and is no pin. */
    double *velocities = vectors_of(world, cloth, TRICOT_FIELD_VELOCITIES);
    for (size_t vertex = 0; vertex < 12; vertex++) {
        ck_assert_double_eq_tol(velocities[3 * vertex + 1], -9.81 * 3 / 60, 0.01);
    }
    free(velocities);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_mesh_without_area_or_with_a_wild_index_is_refused) {
    static const float positions[][3] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}};
    tricot_world *world = open_world("cpu");
    tricot_mesh mesh = mesh_of(positions[0], 3, (const uint32_t[]){0, 1, 2}, 1);
    assert_error(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, NULL),
                 TRICOT_ERROR_ARGUMENT, "no area");
    mesh.triangles = (const uint32_t[]){0, 1, 3};
    assert_error(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, NULL),
                 TRICOT_ERROR_ARGUMENT, "mesh.triangles[2] is 3");
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_hub_with_thousands_of_neighbours_holds_its_rim) {
    enum {
        RIM = 3000
    };
    static float positions[RIM + 1][3];
    static uint32_t triangles[RIM][3];
    for (uint32_t i = 0; i < RIM; i++) {
        positions[i + 1][0] = cosf(6.2831853F * (float)i / RIM);
        positions[i + 1][2] = sinf(6.2831853F * (float)i / RIM);
        triangles[i][1] = 1 + i;
        triangles[i][2] = 1 + (i + 1) % RIM;
    }
    tricot_world *world = open_world("cpu");
    const tricot_mesh mesh = mesh_of(positions[0], RIM + 1, triangles[0], RIM);
    Sheet sheet = sheet_of(2, 2);
    sheet.options.pins = (const uint32_t[]){0};
    sheet.options.pin_count = 1;
    tricot_cloth cloth;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, &sheet.options, &cloth));
    assert_runs(world, 10);
    double *at = vectors_of(world, cloth, TRICOT_FIELD_POSITIONS);
    for (size_t i = 3; i < 3 * (RIM + 1); i += 3) {
        ck_assert_double_eq_tol(hypot(hypot(at[i], at[i + 2]), at[i + 1]), 1, 0.005);
    }
    free(at);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("meshes");
    TCase *cases = add_case(suite, "meshes");
    add_backend_test(cases, each_flaw_gets_one_counted_warning);
    tcase_add_test(cases, a_mesh_without_area_or_with_a_wild_index_is_refused);
    tcase_add_test(cases, a_hub_with_thousands_of_neighbours_holds_its_rim);
    return suite;
}
