/* Colliders that are triangle meshes, still or deforming. */
#include "tests/physics/sheet.h"

#include <stdlib.h>
#include <string.h>

static Setup patch_setup(double height) {
    Setup setup = tc_square_setup(2);
    setup.grid.spacing = 0.02;
    setup.options.origin[1] = height;
    return setup;
}

/* Its top is at a height of 0. */
static tricot_collider add_cube(Sheet *sheet, float vertices[CUBE_VALUES], uint32_t triangles) {
    tricot_collider_options cube = cube_options(vertices, 0.5F);
    cube.position[1] = -0.5;
    cube.triangle_count = triangles;
    return add_collider(sheet, &cube);
}

static void shift_cube(Sheet *sheet, tricot_collider cube, float vertices[CUBE_VALUES], int axis,
                       float by) {
    for (int i = axis; i < CUBE_VALUES; i += 3) {
        vertices[i] += by;
    }
    assert_ok(sheet->world,
              tricot_collider_move_vertices(sheet->world, cube, vertices, CUBE_VALUES));
}

/* Loose particles start all round and inside a turned cube: by its faces, edges and corners. */
START_TEST(a_cube_of_triangles_pushes_as_a_box_does) {
    Setup setup = tc_square_setup(19);
    setup.settings.gravity[1] = 0;
    setup.settings.substeps = 1;
    setup.settings.depenetration_speed = INFINITY;
    setup.material.stretch = 1e-8;
    setup.material.shear = 1e-9;
    setup.material.bending = 0;
    setup.material.thickness = 0.06;
    float vertices[CUBE_VALUES];
    tricot_collider_options options = cube_options(vertices, 0.1F);
    options.half_extents[0] = options.half_extents[1] = options.half_extents[2] = 0.1;
    options.depth = 0.11;
    options.auto_swept = 0;
    options.rotation[0] = 0.2;
    options.rotation[2] = -0.3;
    Sheet sheets[2] = {open_sheet(&setup), open_sheet(&setup)};
    Vector starts[400];
    uint64_t random = 1;
    for (int i = 0; i < 3 * COUNT(starts); i++) {
        ((double *)starts)[i] = 0.15 * random_signed(&random);
    }
    for (Sheet *sheet = sheets; sheet < sheets + 2; sheet++) {
        memcpy(positions_of(sheet), starts, sizeof starts);
        write_field(sheet, TRICOT_FIELD_POSITIONS);
        add_collider(sheet, &options);
        step(sheet, 1);
        options.shape = TRICOT_SHAPE_BOX;
    }
    const Vector *by_mesh = positions_of(&sheets[0]);
    const Vector *by_box = positions_of(&sheets[1]);
    int pushed = 0;
    for (int i = 0; i < COUNT(starts); i++) {
        ck_assert_double_lt(distance(by_mesh[i], by_box[i]), 1e-5);
        pushed += distance(by_mesh[i], starts[i]) > 1e-3;
    }
    ck_assert_int_gt(pushed, 200);
    close_sheet(&sheets[0]);
    close_sheet(&sheets[1]);
}
END_TEST

static const double speeds[] = {0, 5, 100};

START_TEST(cloth_lands_on_a_mesh_at_any_speed) {
    const Setup setup = patch_setup(0.05);
    Sheet sheet = open_sheet(&setup);
    float vertices[CUBE_VALUES];
    add_cube(&sheet, vertices, 2);
    set_velocity(&sheet, (Vector){0, -speeds[_i], 0});
    step(&sheet, 20);
    assert_near(centre_of(&sheet).y, setup.material.thickness / 2, 1e-3);
    close_sheet(&sheet);
}
END_TEST

static const struct {
    double x, y;
    bool lifted;
} depths[] = {{0, -0.025, true}, {0, -0.035, false}, {0.525, -0.005, false}};

START_TEST(an_open_mesh_lifts_cloth_from_its_depth_but_not_from_beyond_its_rim) {
    Setup setup = patch_setup(depths[_i].y);
    setup.options.origin[0] = depths[_i].x;
    setup.settings.gravity[1] = 0;
    Sheet sheet = open_sheet(&setup);
    float vertices[CUBE_VALUES];
    add_cube(&sheet, vertices, 2);
    step(&sheet, 5);
    assert_near(centre_of(&sheet).y, depths[_i].lifted ? 0.001 : depths[_i].y, 1e-3);
    ck_assert_double_lt(top_speed(&sheet), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_deforming_mesh_wakes_cloth_and_carries_it_by_friction) {
    Setup setup = patch_setup(0.001);
    setup.settings.rest_speed = 0.01;
    Sheet sheet = open_sheet(&setup);
    float vertices[CUBE_VALUES];
    const tricot_collider cube = add_cube(&sheet, vertices, 12);
    step(&sheet, 30);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);

    shift_cube(&sheet, cube, vertices, 0, 0.1F);
    shift_cube(&sheet, cube, vertices, 1, 0.05F);
    step(&sheet, 30);
    assert_near(drift_of(&sheet).x, 0.2, 1e-2);
    assert_near(centre_of(&sheet).y, 0.051, 1e-3);
    tricot_collider_options now;
    assert_ok(sheet.world, tricot_collider_get(sheet.world, cube, &now, sizeof now));
    ck_assert_mem_eq(now.vertices, vertices, sizeof vertices);

    step(&sheet, 60);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    close_sheet(&sheet);
}
END_TEST

START_TEST(vertices_travel_with_a_state_and_go_home_at_a_reset) {
    const Setup setup = patch_setup(0.001);
    Sheet sheet = open_sheet(&setup);
    Sheet copy = add_sheet(open_world(backend_at(_i)), &setup);
    float vertices[CUBE_VALUES];
    add_cube(&copy, vertices, 12);
    const tricot_collider cube = add_cube(&sheet, vertices, 12);
    const uint64_t fresh = hash_of(sheet.world);
    shift_cube(&sheet, cube, vertices, 1, 0.002F);
    step(&sheet, 2);
    shift_cube(&sheet, cube, vertices, 1, 0.01F);
    size_t bytes = 0;
    assert_ok(sheet.world, tricot_world_state_size(sheet.world, &bytes));
    void *state = malloc(bytes);
    assert_ok(sheet.world, tricot_world_save(sheet.world, state, bytes));
    assert_ok(copy.world, tricot_world_restore(copy.world, state, bytes));
    free(state);
    step(&sheet, 3);
    step(&copy, 3);
    assert_near(centre_of(&copy).y, 0.013, 1e-3);
    if (strcmp(backend_at(_i), "cpu-f64") != 0) {
        ck_assert_uint_eq(hash_of(copy.world), hash_of(sheet.world));
    }

    assert_ok(sheet.world, tricot_world_reset(sheet.world));
    ck_assert_uint_eq(hash_of(sheet.world), fresh);
    step(&sheet, 3);
    assert_near(centre_of(&sheet).y, 0.001, 1e-3);
    close_sheet(&copy);
    close_sheet(&sheet);
}
END_TEST

START_TEST(each_of_several_meshes_keeps_its_own_triangles) {
    const Setup setup = patch_setup(0.02);
    Sheet sheet = open_sheet(&setup);
    float vertices[CUBE_VALUES];
    tricot_collider_options aside = cube_options(vertices, 0.2F);
    aside.position[0] = 3;
    const tricot_collider first = add_collider(&sheet, &aside);
    const tricot_collider second = add_cube(&sheet, vertices, 12);
    step(&sheet, 10);
    assert_near(centre_of(&sheet).y, 0.001, 1e-3);
    assert_ok(sheet.world, tricot_collider_remove(sheet.world, first));

    /* Its options point into the mesh that they replace. */
    tricot_collider_options own;
    assert_ok(sheet.world, tricot_collider_get(sheet.world, second, &own, sizeof own));
    own.position[1] -= 0.01;
    assert_ok(sheet.world, tricot_collider_set(sheet.world, second, &own));
    step(&sheet, 10);
    assert_near(centre_of(&sheet).y, -0.009, 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_bad_mesh_is_refused_with_its_cause) {
    tricot_world *world = open_world("cpu");
    float vertices[CUBE_VALUES];
    const tricot_collider_options cube = cube_options(vertices, 1);
    tricot_collider_options bad[] = {cube, cube, cube, cube, cube, cube, cube};
    const char *const causes[] = {"collider.vertices is NULL",
                                  "collider.triangles is NULL",
                                  "collider.triangles[",
                                  "collider.triangle_count",
                                  "collider.triangle_count",
                                  "collider.depth",
                                  "collider.margin"};
    bad[0].vertices = NULL;
    bad[1].triangles = NULL;
    bad[2].vertex_count = 7;
    bad[3].triangle_count = 0;
    bad[4].triangle_count = TRICOT_MAX_COLLIDER_TRIANGLES + 1;
    bad[5].depth = 0;
    bad[6].margin = -1;
    for (int i = 0; i < COUNT(bad); i++) {
        assert_error(world, tricot_world_add_collider(world, &bad[i], NULL), TRICOT_ERROR_ARGUMENT,
                     causes[i]);
    }
    assert_ok(world, tricot_world_add_collider(world, NULL, NULL));
    assert_ok(world, tricot_world_add_collider(world, &cube, NULL));
    const uint64_t before = hash_of(world);
    assert_error(world, tricot_collider_move_vertices(world, 1, vertices, CUBE_VALUES),
                 TRICOT_ERROR_ARGUMENT, "collider 1 is not a mesh");
    assert_error(world, tricot_collider_move_vertices(world, 2, vertices, 8), TRICOT_ERROR_ARGUMENT,
                 "24");
    vertices[0] = 2;
    vertices[5] = NAN;
    assert_error(world, tricot_collider_move_vertices(world, 2, vertices, CUBE_VALUES),
                 TRICOT_ERROR_ARGUMENT, "vertices[5]");
    assert_error(world, tricot_collider_set(world, 2, &cube), TRICOT_ERROR_ARGUMENT,
                 "collider.vertices[5]");
    ck_assert_uint_eq(hash_of(world), before);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("mesh_colliders");
    TCase *tests = add_case(suite, "meshes");
    tcase_add_test(tests, a_cube_of_triangles_pushes_as_a_box_does);
    add_table_test(tests, cloth_lands_on_a_mesh_at_any_speed, speeds);
    add_table_test(tests, an_open_mesh_lifts_cloth_from_its_depth_but_not_from_beyond_its_rim,
                   depths);
    tcase_add_test(tests, a_deforming_mesh_wakes_cloth_and_carries_it_by_friction);
    add_backend_test(tests, vertices_travel_with_a_state_and_go_home_at_a_reset);
    tcase_add_test(tests, each_of_several_meshes_keeps_its_own_triangles);
    tcase_add_test(tests, a_bad_mesh_is_refused_with_its_cause);
    return suite;
}
