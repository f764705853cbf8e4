/* Driving a cloth: pins, written state, teleporting and resetting. */
#include "tests/physics/sheet.h"

START_TEST(a_moved_pin_travels_evenly_and_arrives) {
    const Setup setup = hanging_setup(4, TRICOT_PINS_TOP_CORNERS);
    Sheet sheet = open_sheet(&setup);
    const Vector target = {-0.5, 0.5, 0.25};
    move_pin(&sheet, 0, target);
    step(&sheet, 1 + _i);
    ck_assert_double_eq(distance(positions_of(&sheet)[0], target), 0);
    assert_near(velocities_of(&sheet)[0].z, 0.25 * 60 / (1 + _i), 1e-4);
    ck_assert_double_gt(positions_of(&sheet)[1].z, 0.05);
    step(&sheet, 1);
    ck_assert_double_eq(length_of(velocities_of(&sheet)[0]), 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(soft_pins_sag_by_weight_over_stiffness) {
    const uint32_t corners[] = {0, 1, 2, 3};
    Setup setup = tc_square_setup(1);
    setup.settings.damping = 20;
    setup.settings.relaxation = _i % 2;
    setup.settings.iterations = 1 + 2 * (_i / 2);
    Sheet sheet = open_sheet(&setup);
    assert_ok(sheet.world, tricot_cloth_pin(sheet.world, sheet.cloth, corners, 4, 20));
    step(&sheet, 120);
    assert_near(centre_of(&sheet).y, -sheet.info.mass * GRAVITY / (4 * 20), 0.005);
    close_sheet(&sheet);
}
END_TEST

START_TEST(falling_cloth_can_be_caught_by_a_pin_and_let_go) {
    const uint32_t middle = 2;
    Setup setup = hanging_setup(4, TRICOT_PINS_NONE);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 10);
    const Vector caught = positions_of(&sheet)[middle];
    assert_ok(sheet.world, tricot_cloth_pin(sheet.world, sheet.cloth, &middle, 1, TRICOT_RIGID));
    assert_ok(sheet.world, tricot_cloth_refresh_tethers(sheet.world, sheet.cloth));
    step(&sheet, 60);
    ck_assert_double_eq(distance(positions_of(&sheet)[middle], caught), 0);
    ck_assert_double_lt(distance(centre_of(&sheet), caught), 1);

    assert_ok(sheet.world, tricot_cloth_release(sheet.world, sheet.cloth, &middle, 1));
    const double before = drift_of(&sheet).y;
    step(&sheet, 30);
    assert_near(drift_of(&sheet).y - before, -GRAVITY / 2, 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(written_positions_and_velocities_are_where_the_motion_goes_on_from) {
    const Setup setup = tc_square_setup(4);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 10);
    Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        positions[i].y = 2;
    }
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    set_velocity(&sheet, (Vector){1, GRAVITY / 2, 0});
    step(&sheet, 60);
    ck_assert_double_lt(distance(centre_of(&sheet), (Vector){1, 2, 0}), 0.01);
    close_sheet(&sheet);
}
END_TEST

static Setup swinging_setup(void) {
    Setup setup = tc_square_setup(6);
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.material.yield_angle = 0.05;
    return setup;
}

START_TEST(a_teleported_cloth_moves_on_like_its_twin) {
    const Setup setup = swinging_setup();
    Sheet moved = open_sheet(&setup);
    Sheet twin = open_sheet(&setup);
    const double quarter_turn[4] = {0, sqrt(0.5), 0, sqrt(0.5)};
    const double offset[3] = {3, 1, -2};
    step(&moved, 10);
    assert_ok(moved.world,
              tricot_cloth_teleport(moved.world, moved.cloth, NULL, quarter_turn, offset));
    step(&moved, 5);
    step(&twin, 15);
    const Vector *positions = positions_of(&moved);
    const Vector *expected = positions_of(&twin);
    for (uint32_t i = 0; i < moved.info.particles; i++) {
        const Vector at = expected[i];
        ck_assert_double_lt(distance(positions[i], (Vector){at.z + 3, at.y + 1, -at.x - 2}), 1e-3);
    }
    close_sheet(&moved);
    close_sheet(&twin);
}
END_TEST

START_TEST(a_reset_cloth_forgets_motion_creases_and_pin_changes) {
    const Setup setup = swinging_setup();
    Sheet used = open_sheet(&setup);
    Sheet fresh = open_sheet(&setup);
    const uint32_t corner = 6;
    move_pin(&used, 0, (Vector){0, 0, -0.5});
    assert_ok(used.world, tricot_cloth_release(used.world, used.cloth, &corner, 1));
    step(&used, 30);
    assert_ok(used.world, tricot_cloth_reset(used.world, used.cloth));
    step(&used, 20);
    step(&fresh, 20);
    ck_assert_mem_eq(positions_of(&used), positions_of(&fresh),
                     used.info.particles * sizeof(Vector));
    close_sheet(&used);
    close_sheet(&fresh);
}
END_TEST

START_TEST(settings_go_back_to_their_defaults_and_velocities_survive) {
    Setup setup = tc_square_setup(2);
    setup.settings.gravity[1] = 1;
    setup.settings.substeps = 3;
    setup.settings.steps_per_second = 30;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 30);
    assert_ok(sheet.world, tricot_world_set_settings(sheet.world, NULL));
    step(&sheet, 60);
    assert_near(drift_of(&sheet).y, 1 - GRAVITY, 1e-4);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pins");
    TCase *tests = add_case(suite, "pins");
    tcase_add_loop_test(tests, a_moved_pin_travels_evenly_and_arrives, 0, 3);
    tcase_add_loop_test(tests, soft_pins_sag_by_weight_over_stiffness, 0, 4);
    tcase_add_test(tests, falling_cloth_can_be_caught_by_a_pin_and_let_go);
    tcase_add_test(tests, written_positions_and_velocities_are_where_the_motion_goes_on_from);
    tcase_add_test(tests, a_teleported_cloth_moves_on_like_its_twin);
    tcase_add_test(tests, a_reset_cloth_forgets_motion_creases_and_pin_changes);
    tcase_add_test(tests, settings_go_back_to_their_defaults_and_velocities_survive);
    return suite;
}
