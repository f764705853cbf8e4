/* The rest deadband and sleep, and the decay of motion to nothing. */
#include "tests/physics/sheet.h"

#include <float.h>
#include <string.h>

static Setup restful_setup(void) {
    Setup setup = tc_square_setup(6);
    setup.grid.spacing = 0.05;
    setup.settings.rest_speed = 0.01;
    setup.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    return setup;
}

/* It sleeps on a floor, which is collider 0. */
static Sheet open_sleeper(void) {
    const Setup setup = restful_setup();
    Sheet sheet = open_sheet(&setup);
    add_floor(&sheet, -0.05);
    step(&sheet, 90);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    return sheet;
}

START_TEST(hanging_cloth_stops_exactly_and_stays) {
    Setup setup = restful_setup();
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    setup.settings.damping = 3;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 10);
    ck_assert_double_lt(diagnostics_of(&sheet).resting_fraction, 0.1);
    step(&sheet, 400);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    const Vector settled = centre_of(&sheet);
    ck_assert_double_eq_tol(settled.z, -0.15, 0.003);
    step(&sheet, 100);
    ck_assert_double_eq(distance(centre_of(&sheet), settled), 0);
    ck_assert_double_eq(top_speed(&sheet), 0);
    close_sheet(&sheet);
}
END_TEST

static void shove(Sheet *sheet) {
    set_velocity(sheet, (Vector){1, 0, 0});
}

static void blow(Sheet *sheet) {
    tricot_air air = restful_setup().air;
    air.density = 1.225;
    air.wind[0] = 30;
    assert_ok(sheet->world, tricot_world_set_air(sheet->world, &air));
}

static void tilt(Sheet *sheet) {
    tricot_settings settings = restful_setup().settings;
    settings.acceleration[0] = GRAVITY;
    assert_ok(sheet->world, tricot_world_set_settings(sheet->world, &settings));
}

static void remove_the_floor(Sheet *sheet) {
    assert_ok(sheet->world,
              tricot_collider_remove(sheet->world, tricot_world_collider_at(sheet->world, 0)));
}

static void lower_the_floor(Sheet *sheet) {
    const double below[3] = {0, -1, 0};
    assert_ok(
        sheet->world,
        tricot_collider_move(sheet->world, tricot_world_collider_at(sheet->world, 0), below, NULL));
}

static void sweep_with_a_box(Sheet *sheet) {
    const tricot_collider_options box = shape_at(TRICOT_SHAPE_BOX, -0.8, 0, 0);
    const tricot_collider broom = add_collider(sheet, &box);
    step(sheet, 90);
    ck_assert_double_eq(diagnostics_of(sheet).resting_fraction, 1);
    const double across[3] = {-0.5, 0, 0};
    assert_ok(sheet->world, tricot_collider_move(sheet->world, broom, across, NULL));
}

static void lift_by_a_pin(Sheet *sheet) {
    const uint32_t corner = 0;
    assert_ok(sheet->world, tricot_cloth_pin(sheet->world, sheet->cloth, &corner, 1, TRICOT_RIGID));
    step(sheet, 90);
    ck_assert_double_eq(diagnostics_of(sheet).resting_fraction, 1);
    move_pin(sheet, corner, (Vector){0, 0.5, 0});
}

static void strike_with_a_cloth(Sheet *sheet) {
    Setup setup = restful_setup();
    setup.material.density = 5;
    setup.options.origin[0] = -0.6;
    setup.options.origin[1] = -0.049;
    Sheet other = add_sheet(sheet->world, &setup);
    step(sheet, 90);
    ck_assert_double_eq(diagnostics_of(sheet).resting_fraction, 1);
    set_velocity(&other, (Vector){2.2, 0, 0});
    free_sheet(&other);
}

static void (*const disturbances[])(Sheet *) = {shove,
                                                blow,
                                                tilt,
                                                remove_the_floor,
                                                lower_the_floor,
                                                sweep_with_a_box,
                                                lift_by_a_pin,
                                                strike_with_a_cloth};

START_TEST(sleeping_cloth_wakes_when_it_is_disturbed) {
    Sheet sheet = open_sleeper();
    const Vector asleep = centre_of(&sheet);
    disturbances[_i](&sheet);
    step(&sheet, 20);
    ck_assert_double_gt(distance(centre_of(&sheet), asleep), 0.02);
    close_sheet(&sheet);
}
END_TEST

START_TEST(cloth_that_falls_slower_than_the_rest_speed_never_freezes_in_the_air) {
    Setup setup = restful_setup();
    setup.settings.gravity[1] = -0.05;
    setup.settings.damping = 10;
    Sheet lower = open_sheet(&setup);
    setup.options.origin[1] = lower.info.collision_distance;
    Sheet upper = add_sheet(lower.world, &setup);
    add_floor(&lower, -1);
    step(&lower, 300);
    ck_assert_double_eq(diagnostics_of(&lower).resting_fraction, 0);
    assert_near(drift_of(&lower).y, -0.005, 0.02);
    assert_near(drift_of(&upper).y, -0.005, 0.02);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(cloth_falls_when_the_cloth_that_it_sleeps_on_is_removed) {
    Sheet lower = open_sleeper();
    Setup setup = restful_setup();
    setup.grid.columns = setup.grid.rows = 3;
    setup.options.origin[0] = setup.options.origin[2] = 0.025;
    Sheet upper = add_sheet(lower.world, &setup);
    step(&lower, 180);
    ck_assert_double_eq(diagnostics_of(&lower).resting_fraction, 1);
    ck_assert_double_gt(centre_of(&upper).y, -0.03);
    assert_ok(lower.world, tricot_cloth_remove(lower.world, lower.cloth));
    step(&upper, 30);
    assert_near(centre_of(&upper).y, -0.049, 1e-3);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

/* A substep leaves 1/e of the velocity, so 60 steps would take it past float32's least subnormal.
 */
static Sheet open_fading_sheet(const char *backend, double shear) {
    Setup setup = tc_square_setup(4);
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 120;
    setup.material.shear = shear;
    setup.settings.substeps = 2;
    Sheet sheet = add_sheet(open_world(backend), &setup);
    Vector *velocities = velocities_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        velocities[i].y = i % 2 ? -1e-3 : pow(0.1, i / 2.0 + 3);
    }
    write_field(&sheet, TRICOT_FIELD_VELOCITIES);
    return sheet;
}

static double final_speed(const char *backend, double shear) {
    Sheet reference = open_fading_sheet("cpu-scalar", shear);
    Sheet sheet = open_fading_sheet(backend, shear);
    tricot_device_info device;
    assert_ok(sheet.world, tricot_world_get_device(sheet.world, &device, sizeof device));
    ck_assert_double_gt(top_speed(&sheet), 0);
    for (int i = 0; i < 60; i++) {
        step(&reference, 1);
        step(&sheet, 1);
        ck_assert(device.precision == 64 || hash_of(sheet.world) == hash_of(reference.world));
    }
    const double speed = top_speed(&sheet);
    close_sheet(&sheet);
    close_sheet(&reference);
    return speed;
}

/* Float32 cannot hold a diagonal's length, so diagonals go on pulling, by too little to change a
 * position. */
START_TEST(speeds_decay_to_zero_with_the_same_bits_everywhere) {
    /* Float64 is not snapped, and is left with its own rounding. */
    const bool single = strcmp(backend_at(_i), "cpu-f64") != 0;
    ck_assert_double_le(final_speed(backend_at(_i), 0) / 120, single ? 0 : DBL_EPSILON);
    ck_assert_double_lt(final_speed(backend_at(_i), 5) / 120, FLT_EPSILON / 8);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rest");
    TCase *tests = add_case(suite, "rest");
    tcase_add_test(tests, hanging_cloth_stops_exactly_and_stays);
    add_table_test(tests, sleeping_cloth_wakes_when_it_is_disturbed, disturbances);
    tcase_add_test(tests, cloth_that_falls_slower_than_the_rest_speed_never_freezes_in_the_air);
    tcase_add_test(tests, cloth_falls_when_the_cloth_that_it_sleeps_on_is_removed);
    add_backend_test(tests, speeds_decay_to_zero_with_the_same_bits_everywhere);
    return suite;
}
