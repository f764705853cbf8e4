/* Particles against particles, within a cloth and between cloths. */
#include "tests/physics/sheet.h"

static Setup colliding_setup(uint32_t cells, double size, double height) {
    Setup setup = tc_square_setup(cells);
    setup.grid.spacing *= size;
    setup.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    setup.options.origin[1] = height;
    return setup;
}

START_TEST(weave_neighbours_do_not_push_each_other) {
    Setup setup = colliding_setup(8, 1, 0);
    setup.settings.gravity[1] = 0;
    setup.options.collision_fraction = 1.4;
    Sheet sheet = open_sheet(&setup);
    assert_near(sheet.info.collision_distance, 1.4 / 8, 1e-6);
    step(&sheet, 10);
    ck_assert_double_lt(top_speed(&sheet), 1e-4);
    ck_assert_uint_eq(penetration_of(&sheet).close_pairs, 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(one_cloth_lies_on_another_only_if_both_collide) {
    Setup setup = colliding_setup(12, 0.6, 0);
    setup.options.self_collision = _i;
    Sheet lower = open_sheet(&setup);
    setup = colliding_setup(4, 0.2, 0.1);
    Sheet upper = add_sheet(lower.world, &setup);
    add_floor(&lower, -0.001);
    step(&lower, 60);
    const double apart = centre_of(&upper).y - centre_of(&lower).y;
    if (_i) {
        /* It sits between the crests of the particles below and the hollows among them. */
        ck_assert_double_gt(apart, 0.026);
        ck_assert_double_lt(apart, upper.info.collision_distance * 1.001);
    } else {
        ck_assert_double_lt(apart, 1e-6);
    }
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(layers_of_one_mesh_that_start_close_still_collide) {
    static const double positions[] = {0, 0,    0, 0, 0,    0.1, 0.1, 0,    0,
                                       0, 0.13, 0, 0, 0.13, 0.1, 0.1, 0.13, 0};
    const tricot_mesh mesh = mesh_of(positions, 6, (const uint32_t[]){0, 1, 2, 3, 4, 5}, 2);
    const Setup setup = colliding_setup(1, 1, 0);
    Sheet sheet = open_mesh_sheet(&setup, &mesh);
    ck_assert_double_lt(0.13, 1.5 * sheet.info.spacing);
    add_floor(&sheet, -0.001);
    step(&sheet, 20);
    ck_assert_double_gt(positions_of(&sheet)[3].y, 0.9 * sheet.info.collision_distance);

    positions_of(&sheet)[3].y = 0.01;
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    ck_assert_uint_eq(penetration_of(&sheet).overlapping_pairs, 1);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_sleeping_cloth_follows_the_cloth_under_it_down) {
    Setup setup = colliding_setup(7, 0.35, 0);
    setup.grid.pin_preset = TRICOT_PINS_FOUR_CORNERS;
    setup.settings.rest_speed = 0.01;
    setup.settings.damping = 4;
    Sheet lower = open_sheet(&setup);
    setup.grid.pin_preset = TRICOT_PINS_NONE;
    setup.grid.columns = setup.grid.rows = 4;
    setup.options.origin[1] = 0.05;
    Sheet upper = add_sheet(lower.world, &setup);
    step(&lower, 600);
    ck_assert_double_eq(diagnostics_of(&lower).resting_fraction, 1);

    const double height = centre_of(&upper).y;
    static const uint32_t corners[] = {0, 7, 56, 63};
    for (int i = 0; i < COUNT(corners); i++) {
        Vector target = positions_of(&lower)[corners[i]];
        target.y -= 0.6;
        move_pin(&lower, corners[i], target);
    }
    step(&lower, 60);
    step(&lower, 60);
    assert_near(height - centre_of(&upper).y, 0.6, 0.05);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(colliding_cloths_keep_their_momentum_and_gain_no_energy) {
    Setup setup = colliding_setup(8, 0.4, 0);
    setup.settings.gravity[1] = 0;
    setup.settings.relaxation = _i;
    Sheet light = open_sheet(&setup);
    setup.material.density *= 3;
    setup.options.origin[0] = 0.013;
    setup.options.origin[1] = 0.1;
    Sheet heavy = add_sheet(light.world, &setup);
    set_velocity(&heavy, (Vector){0, -1, 0});
    step(&light, 30);
    const double pushed = -drift_of(&light).y;
    const double slowed = -drift_of(&heavy).y;
    assert_near(pushed + 3 * slowed, 3, 1e-4);
    ck_assert_double_lt(fabs(pushed - slowed), 0.02); /* the restitution */
    ck_assert_double_lt(pushed * pushed + 3 * slowed * slowed, 3);
    free_sheet(&heavy);
    close_sheet(&light);
}
END_TEST

static const struct {
    double friction; /* the mean of the two cloths' */
    double paired;   /* for their surfaces; negative for none */
    uint32_t substeps;
    bool holds;
} slopes[] = {{0.6, -1, 10, true},  {0.6, -1, 40, true},  {0.3, -1, 10, false},
              {0.3, -1, 40, false}, {0.1, 0.6, 10, true}, {0.6, 0.3, 10, false}};

/* The upper cloth's particles sit on the crests of a pinned one's, under gravity that leans as on a
 * slope of 1 in 2. */
START_TEST(friction_holds_one_cloth_on_another_up_to_its_coefficient) {
    Setup setup = colliding_setup(1, 0.1, 0);
    setup.settings.substeps = slopes[_i].substeps;
    setup.settings.acceleration[0] = GRAVITY / 2;
    setup.grid.pin_preset = TRICOT_PINS_FOUR_CORNERS;
    setup.material.friction = slopes[_i].friction * 2;
    Sheet lower = open_sheet(&setup);
    setup.grid.pin_preset = TRICOT_PINS_NONE;
    setup.material.friction = 0;
    setup.material.surface = 1;
    setup.options.origin[1] = lower.info.collision_distance;
    Sheet upper = add_sheet(lower.world, &setup);
    if (slopes[_i].paired >= 0) {
        assert_ok(lower.world, tricot_world_set_friction(lower.world, 0, 1, slopes[_i].paired));
    }
    step(&lower, 30);
    const double slid = centre_of(&upper).x;
    ck_assert_msg(slopes[_i].holds ? fabs(slid) < 1e-4 : slid > 0.02, "it slid %g m", slid);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

static const struct {
    double lean, height, damping, bending, slack;
    tricot_bending_model bending_model;
} piles[] = {{0.1, 0.6, 0, 1e-4, 0, TRICOT_BENDING_LINKS},
             {0, 0.52, 3, 1e-5, 0.1, TRICOT_BENDING_LINKS},
             {0.2, 0.7, 0.5, 1e-4, 0, TRICOT_BENDING_HINGES}};

START_TEST(a_sheet_of_64_by_64_piles_on_the_floor_and_rests) {
    Setup setup = colliding_setup(63, 1, piles[_i].height);
    setup.grid.orientation = TRICOT_ORIENTATION_VERTICAL;
    setup.grid.ripple = 0.002;
    setup.options.rotation[0] = piles[_i].lean / 2;
    setup.settings.damping = piles[_i].damping;
    setup.settings.rest_speed = 0.01;
    setup.material.bending_model = piles[_i].bending_model;
    setup.material.bending = piles[_i].bending;
    setup.material.compression_slack = piles[_i].slack;
    Sheet sheet = open_sheet(&setup);
    add_floor(&sheet, 0);
    for (int second = 0; second < 40 && diagnostics_of(&sheet).resting_fraction < 1; second++) {
        step(&sheet, 60);
    }
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    ck_assert_double_eq(top_speed(&sheet), 0);
    ck_assert_uint_eq(diagnostics_of(&sheet).dropped_neighbours, 0);
    ck_assert_uint_eq(penetration_of(&sheet).overlapping_pairs, 0);
    ck_assert_double_gt(centre_of(&sheet).y, sheet.info.collision_distance / 2);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("self_collision");
    TCase *tests = add_case(suite, "pairs");
    tcase_add_test(tests, weave_neighbours_do_not_push_each_other);
    tcase_add_test(tests, layers_of_one_mesh_that_start_close_still_collide);
    tcase_add_test(tests, a_sleeping_cloth_follows_the_cloth_under_it_down);
    tcase_add_loop_test(tests, one_cloth_lies_on_another_only_if_both_collide, 0, 2);
    tcase_add_loop_test(tests, colliding_cloths_keep_their_momentum_and_gain_no_energy, 0, 2);
    add_table_test(tests, friction_holds_one_cloth_on_another_up_to_its_coefficient, slopes);
    add_table_test(add_case(suite, "pile"), a_sheet_of_64_by_64_piles_on_the_floor_and_rests,
                   piles);
    return suite;
}
