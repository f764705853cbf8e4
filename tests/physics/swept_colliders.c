/* Spheres and capsules that meet the triangles of a cloth along their whole path. */
#include "tests/physics/sheet.h"

/* A free sheet of 10 cm cells. */
static Setup net_setup(void) {
    Setup setup = tc_square_setup(3);
    setup.grid.spacing = 0.1;
    setup.settings.gravity[1] = 0;
    setup.material.shear = TRICOT_RIGID;
    setup.material.bending = TRICOT_RIGID;
    return setup;
}

/* It is 2 cm thick, and a capsule lies between two rows of particles. */
static tricot_collider_options thin_shape(tricot_shape shape, double y) {
    tricot_collider_options options = shape_at(shape, 0.004, y, 0.003);
    options.radius = options.end_radius = 0.01;
    options.start[1] = options.end[1] = 0;
    options.start[0] = -0.4;
    options.end[0] = 0.4;
    options.swept = 1;
    return options;
}

static const struct {
    tricot_shape shape;
    double speed;
    bool swept;
} shots[] = {{TRICOT_SHAPE_SPHERE, 2, true},   {TRICOT_SHAPE_SPHERE, 30, true},
             {TRICOT_SHAPE_SPHERE, 100, true}, {TRICOT_SHAPE_CAPSULE, 2, true},
             {TRICOT_SHAPE_CAPSULE, 30, true}, {TRICOT_SHAPE_CAPSULE, 100, true},
             {TRICOT_SHAPE_SPHERE, 2, false},  {TRICOT_SHAPE_CAPSULE, 30, false}};

START_TEST(a_thin_shape_carries_a_coarse_sheet_before_it) {
    const Setup setup = net_setup();
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options options = thin_shape(shots[_i].shape, -0.025);
    options.swept = options.auto_swept = shots[_i].swept;
    const tricot_collider collider = add_collider(&sheet, &options);
    options.position[1] += shots[_i].speed / 30;
    assert_ok(sheet.world, tricot_collider_move(sheet.world, collider, options.position, NULL));
    step(&sheet, 2);
    const Vector *at = positions_of(&sheet);
    const double middle = (at[5].y + at[6].y + at[9].y + at[10].y) / 4;
    if (shots[_i].swept) {
        ck_assert_double_gt(middle, options.position[1]);
        ck_assert_double_lt(drift_of(&sheet).y, 1.5 * shots[_i].speed);
    } else {
        ck_assert_double_eq_tol(middle, 0, 1e-6);
    }
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_swinging_capsule_strikes_with_its_far_end) {
    const Setup setup = net_setup();
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options limb = thin_shape(TRICOT_SHAPE_CAPSULE, -0.03);
    limb.position[0] = -1;
    limb.start[0] = 0;
    limb.end[0] = 1.3;
    const tricot_collider collider = add_collider(&sheet, &limb);
    assert_ok(sheet.world, tricot_collider_move(sheet.world, collider, NULL,
                                                (const double[]){0, 0, sin(0.2), cos(0.2)}));
    step(&sheet, 1);
    const Vector middle = positions_of(&sheet)[5];
    ck_assert_double_gt(middle.y + 0.03, (middle.x + 1) * tan(0.4));
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_ball_that_just_misses_leaves_the_sheet_alone) {
    const Setup setup = net_setup();
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options ball = thin_shape(TRICOT_SHAPE_SPHERE, -0.225);
    ball.position[0] = 0.15 + 0.014;
    const tricot_collider collider = add_collider(&sheet, &ball);
    ball.position[1] += 0.5;
    assert_ok(sheet.world, tricot_collider_move(sheet.world, collider, ball.position, NULL));
    step(&sheet, 1);
    ck_assert_double_lt(top_speed(&sheet), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_sheet_rests_on_a_rail_between_its_particles_until_that_moves) {
    Setup setup = net_setup();
    setup.settings.gravity[1] = -GRAVITY;
    setup.settings.damping = 5;
    setup.settings.rest_speed = 0.01;
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options rail = thin_shape(TRICOT_SHAPE_CAPSULE, -0.02);
    const tricot_collider collider = add_collider(&sheet, &rail);
    step(&sheet, 300);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    const Vector before = centre_of(&sheet);
    ck_assert_double_gt(before.y, -0.1);
    rail.position[0] += 0.05;
    assert_ok(sheet.world, tricot_collider_move(sheet.world, collider, rail.position, NULL));
    step(&sheet, 60);
    assert_near(centre_of(&sheet).x - before.x, 0.05, 0.1);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("swept_colliders");
    TCase *tests = add_case(suite, "sweeps");
    add_table_test(tests, a_thin_shape_carries_a_coarse_sheet_before_it, shots);
    tcase_add_test(tests, a_swinging_capsule_strikes_with_its_far_end);
    tcase_add_test(tests, a_ball_that_just_misses_leaves_the_sheet_alone);
    tcase_add_test(tests, a_sheet_rests_on_a_rail_between_its_particles_until_that_moves);
    return suite;
}
