/* What each precision keeps: float64 its tiny values, and float32 a cloth that lies far away. */
#include "tests/core/worlds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static tricot_world *world_with_gravity(const char *backend, double gravity, uint32_t substeps) {
    tricot_world *world = open_world(backend);
    tricot_settings settings = settings_of(world);
    settings.gravity[1] = -gravity;
    settings.substeps = substeps;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    return world;
}

/* Level, at a height of 0, with no pins. */
static Sheet free_sheet(void) {
    Sheet sheet = sheet_of(3, 3);
    sheet.grid.pin_preset = TRICOT_PINS_NONE;
    return sheet;
}

static double first_value(tricot_world *world, tricot_field field, int axis) {
    double *values = vectors_of(world, 1, field);
    const double value = values[axis];
    free(values);
    return value;
}

static const struct {
    double gravity;
    uint32_t substeps;
} falls[] = {{1e-7, 10}, {1e-3, 1000}, {1e-28, 10}};

START_TEST(float64_falls_however_little_a_substep_adds) {
    const double gravity = falls[_i].gravity;
    tricot_world *world = world_with_gravity("cpu-f64", gravity, falls[_i].substeps);
    const Sheet sheet = free_sheet();
    add_sheet(world, &sheet);
    assert_ok(world, tricot_world_step(world, 6));
    const double substeps = 6.0 * falls[_i].substeps;
    const double drop = gravity * 0.1 * 0.1 / 2 * (1 + 1 / substeps);
    ck_assert_double_eq_tol(first_value(world, TRICOT_FIELD_POSITIONS, 1) / -drop, 1, 1e-9);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(only_float32_snaps_a_tiny_velocity) {
    const bool float64 = strcmp(backend_at(_i), "cpu-f64") == 0;
    tricot_world *world = world_with_gravity(backend_at(_i), 0, 10);
    const Sheet sheet = free_sheet();
    add_sheet(world, &sheet);
    double velocities[3 * 9] = {0};
    for (int i = 0; i < 9; i++) {
        velocities[3 * i + 1] = 1e-35;
    }
    /* The second write finds the state staged. */
    double *positions = vectors_of(world, 1, TRICOT_FIELD_POSITIONS);
    assert_ok(world, tricot_cloth_write_f64(world, 1, TRICOT_FIELD_VELOCITIES, velocities, 27));
    assert_ok(world, tricot_cloth_write_f64(world, 1, TRICOT_FIELD_POSITIONS, positions, 27));
    free(positions);
    assert_ok(world, tricot_world_step(world, 1));
    ck_assert_double_eq_tol(first_value(world, TRICOT_FIELD_VELOCITIES, 1) / 1e-35, float64, 1e-9);
    tricot_world_destroy(world);
}
END_TEST

/* A tiny slip must stick as a large one does, though its square is far below float32's range. */
START_TEST(float64_friction_holds_under_a_tiny_load) {
    tricot_world *world = world_with_gravity("cpu-f64", 1e-12, 10);
    tricot_settings settings = settings_of(world);
    settings.gravity[0] = 1e-12;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    Sheet sheet = free_sheet();
    sheet.material.thickness = sheet.material.stretch = sheet.material.shear = 0;
    sheet.material.bending = 0;
    add_sheet(world, &sheet);
    tricot_collider_options ground;
    tricot_collider_options_default(&ground, sizeof ground);
    ground.shape = TRICOT_SHAPE_PLANE;
    ground.friction = 0.25;
    assert_ok(world, tricot_world_add_collider(world, &ground, NULL));
    assert_ok(world, tricot_world_step(world, 6));
    const double coulomb = (1 - 0.25) * 1e-12 * 0.1;
    ck_assert_double_eq_tol(first_value(world, TRICOT_FIELD_VELOCITIES, 0) / coulomb, 1, 1e-6);
    tricot_world_destroy(world);
}
END_TEST

/* The speed that a sheet has after a cube's vertices, sent along an axis, strike it in mid-call. */
static double speed_after_strike(int axis) {
    static const double turns[3][4] = {{0, 0, 1, 1}, {0, 0, 0, 1}, {1, 0, 0, 1}};
    tricot_world *world = world_with_gravity("cpu-f64", 0, 2);
    Sheet sheet = free_sheet();
    memcpy(sheet.options.rotation, turns[axis], sizeof turns[axis]);
    sheet.options.origin[axis] = 0.51;
    add_sheet(world, &sheet);
    float vertices[CUBE_VALUES];
    const tricot_collider_options cube = cube_options(vertices, 0.5F);
    assert_ok(world, tricot_world_add_collider(world, &cube, NULL));
    for (int i = axis; i < CUBE_VALUES; i += 3) {
        vertices[i] += 0.125F;
    }
    assert_ok(world, tricot_collider_move_vertices(world, 1, vertices, CUBE_VALUES));
    assert_ok(world, tricot_world_step(world, 7));
    const double speed = first_value(world, TRICOT_FIELD_VELOCITIES, axis);
    tricot_world_destroy(world);
    return speed;
}

START_TEST(a_mesh_colliders_vertices_move_alike_along_each_axis) {
    const double along_x = speed_after_strike(0);
    ck_assert_double_eq_tol(along_x, 0.125 * 60 / 7, 1e-4);
    ck_assert_double_eq_tol(speed_after_strike(1), along_x, 1e-11);
    ck_assert_double_eq_tol(speed_after_strike(2), along_x, 1e-11);
}
END_TEST

enum {
    WARNING_BYTES = 512
};

static void keep_warning(void *user, const char *message) {
    snprintf(user, WARNING_BYTES, "%s", message);
}

/* How far a triangle 2 km out drifts in a second at 1 cm/s. */
static double far_drift(double origin, char warning[WARNING_BYTES]) {
    tricot_world_options options = options_for("cpu");
    options.origin[0] = origin;
    options.log = keep_warning;
    options.user = warning;
    tricot_world *world = open_world_with(&options);
    tricot_settings settings = settings_of(world);
    settings.gravity[1] = 0;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = (const double[]){2000.0001, 0, 0, 2000.1, 0, 0, 2000, 0, 0.1};
    mesh.triangles = (const uint32_t[]){0, 2, 1};
    mesh.vertex_count = 3;
    mesh.triangle_count = 1;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, NULL));
    assert_ok(world,
              tricot_cloth_write_f64(world, 1, TRICOT_FIELD_VELOCITIES,
                                     (const double[]){0.01, 0, 0, 0.01, 0, 0, 0.01, 0, 0}, 9));
    assert_ok(world, tricot_world_step(world, 60));
    const double drift = first_value(world, TRICOT_FIELD_POSITIONS, 0) - 2000.0001;
    tricot_world_destroy(world);
    return drift;
}

START_TEST(a_far_mesh_keeps_its_precision_at_the_origin_that_the_log_names) {
    char warning[WARNING_BYTES] = "";
    ck_assert_double_eq_tol(far_drift(2000, warning), 0.01, 1e-5);
    ck_assert_str_eq(warning, "");
    far_drift(0, warning);
    ck_assert_ptr_nonnull(strstr(warning, "move the origin nearer, to about (2000, 0, 0)"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("precision");
    TCase *cases = add_case(suite, "precision");
    add_table_test(cases, float64_falls_however_little_a_substep_adds, falls);
    add_backend_test(cases, only_float32_snaps_a_tiny_velocity);
    tcase_add_test(cases, float64_friction_holds_under_a_tiny_load);
    tcase_add_test(cases, a_mesh_colliders_vertices_move_alike_along_each_axis);
    tcase_add_test(cases, a_far_mesh_keeps_its_precision_at_the_origin_that_the_log_names);
    return suite;
}
