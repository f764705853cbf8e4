/* Triangle contact: its forces, and its guarantee that no two triangles cross. */
#include "tests/physics/sheet.h"

#include <stdio.h>
#include <string.h>

static Setup triangle_setup(uint32_t cells, double size, double height) {
    Setup setup = tc_square_setup(cells);
    setup.grid.spacing *= size;
    setup.options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    setup.options.activation_fraction = 0;
    setup.options.origin[1] = height;
    return setup;
}

/* One rigid cell, which the cloths of these tests lie on. */
static Sheet open_table(Setup setup) {
    setup.grid.columns = setup.grid.rows = 2;
    setup.grid.spacing = 0.09;
    setup.grid.pin_preset = TRICOT_PINS_FOUR_CORNERS;
    setup.options.origin[1] = 0;
    return open_sheet(&setup);
}

static uint64_t intersections_of(Sheet *sheet) {
    tricot_intersection_check check;
    assert_ok(sheet->world, tricot_world_check_intersections(sheet->world, &check, sizeof check));
    return check.intersections;
}

static const struct {
    double activation, stiffness;
    double paired; /* for their surfaces; negative for none */
} cushions[] = {
    {0, 1e4, -1}, {0.004, 1e4, -1}, {0.004, 500, -1}, {0.004, 1e4, 500}, {0.004, 10, -1}};

/* Stiffness is that between two free layers, so on a fixed one the weight counts half. */
START_TEST(a_layer_sinks_into_the_activation_distance_but_never_the_thickness) {
    Setup setup = triangle_setup(2, 0.04, 0.007);
    setup.settings.damping = 10;
    setup.options.activation_distance = cushions[_i].activation;
    Sheet lower = open_table(setup);
    setup.material.contact_stiffness = cushions[_i].stiffness;
    setup.material.surface = 1;
    Sheet upper = add_sheet(lower.world, &setup);
    double stiffness = cushions[_i].stiffness;
    if (cushions[_i].paired >= 0) {
        stiffness = cushions[_i].paired;
        assert_ok(lower.world, tricot_world_set_contact_stiffness(lower.world, 1, 0, stiffness));
    }
    step(&lower, 90);
    const double sunk = setup.material.density * GRAVITY / (2 * stiffness);
    assert_near(centre_of(&upper).y,
                setup.material.thickness + fmax(cushions[_i].activation - sunk, 0), 0.02);
    ck_assert_uint_eq(diagnostics_of(&lower).shortened_motions, 0);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

static const struct {
    double friction; /* the mean of the two cloths' */
    double paired;
    double sticking_speed;
    double acceleration; /* on a slope of 1 in 2, over g */
} slopes[] = {{0.6, -1, 0, 0},    {0.3, -1, 0, 0.2},  {0.1, 0.6, 0, 0},
              {0.6, 0.4, 0, 0.1}, {0.3, -1, 0.02, 0}, {0, -1, 0.02, 0.5}};

START_TEST(a_layer_slides_as_coulomb_says_unless_it_is_slow_enough_to_stick) {
    Setup setup = triangle_setup(1, 0.02, 0.002);
    setup.settings.acceleration[0] = GRAVITY / 2;
    setup.settings.sticking_speed = slopes[_i].sticking_speed;
    setup.material.friction = 2 * slopes[_i].friction;
    Sheet lower = open_table(setup);
    setup.material.friction = 0;
    setup.material.surface = 1;
    Sheet upper = add_sheet(lower.world, &setup);
    if (slopes[_i].paired >= 0) {
        assert_ok(lower.world, tricot_world_set_friction(lower.world, 0, 1, slopes[_i].paired));
    }
    step(&lower, 6);
    ck_assert_double_eq_tol(drift_of(&upper).x / (0.1 * GRAVITY), slopes[_i].acceleration, 0.01);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(colliding_cloths_keep_their_momentum_and_gain_no_energy) {
    Setup setup = triangle_setup(6, 0.3, 0);
    setup.settings.gravity[1] = 0;
    setup.settings.relaxation = _i;
    Sheet light = open_sheet(&setup);
    setup.material.density *= 3;
    setup.options.origin[0] = 0.013;
    setup.options.origin[1] = 0.03;
    setup.options.origin[2] = 0.007;
    Sheet heavy = add_sheet(light.world, &setup);
    set_velocity(&heavy, (Vector){0, -0.5, 0});
    step(&light, 12);
    const double pushed = -drift_of(&light).y;
    const double slowed = -drift_of(&heavy).y;
    assert_near(pushed + 3 * slowed, 1.5, 1e-3);
    assert_near(pushed, slowed, 0.1);
    ck_assert_double_lt(pushed * pushed + 3 * slowed * slowed, 0.75);
    free_sheet(&heavy);
    close_sheet(&light);
}
END_TEST

static const struct {
    double speed;
    uint32_t substeps, max_neighbours;
    tricot_self_collision mode;
    double far; /* from the world's origin */
} shakes[] = {{3, 1, 32, TRICOT_SELF_COLLISION_TRIANGLES, 0},
              {30, 1, 32, TRICOT_SELF_COLLISION_TRIANGLES, 0},
              {10, 4, 32, TRICOT_SELF_COLLISION_TRIANGLES, 100},
              {10, 4, 32, TRICOT_SELF_COLLISION_TRIANGLES, 0},
              {10, 1, 1, TRICOT_SELF_COLLISION_TRIANGLES, 0},
              {10, 4, 1, TRICOT_SELF_COLLISION_TRIANGLES, 0},
              {10, 4, 32, TRICOT_SELF_COLLISION_PARTICLES, 0}};

/* Before every step each particle of two limp layers gets a random velocity. */
START_TEST(no_shaking_makes_triangles_cross_even_when_lists_overflow) {
    Setup setup = triangle_setup(5, 0.15, 0);
    setup.settings.substeps = shakes[_i].substeps;
    setup.settings.steps_per_second = 600.0 / shakes[_i].substeps;
    setup.settings.max_neighbours = shakes[_i].max_neighbours;
    setup.options.self_collision = shakes[_i].mode;
    setup.material.compression_slack = 0.5;
    setup.material.bending = 1e-7;
    setup.options.origin[0] = setup.options.origin[2] = shakes[_i].far;
    Sheet layers[2] = {open_sheet(&setup)};
    setup.options.origin[1] = 0.03;
    layers[1] = add_sheet(layers[0].world, &setup);
    uint64_t random = 1 + (uint64_t)_i;
    uint64_t intersections = 0;
    for (int i = 0; i < 2 * (full_run() ? 1000 : 60); i++) {
        Sheet *sheet = &layers[i % 2];
        double *velocities = read_field(sheet, TRICOT_FIELD_VELOCITIES);
        for (uint32_t value = 0; value < 3 * sheet->info.particles; value++) {
            velocities[value] = shakes[_i].speed * random_signed(&random);
        }
        write_field(sheet, TRICOT_FIELD_VELOCITIES);
        step(sheet, i % 2);
        intersections += intersections_of(sheet);
    }
    const tricot_diagnostics counts = diagnostics_of(&layers[0]);
    if (shakes[_i].mode == TRICOT_SELF_COLLISION_TRIANGLES) {
        ck_assert_uint_eq(intersections, 0);
        ck_assert_uint_gt(counts.shortened_motions, 0);
        ck_assert(shakes[_i].max_neighbours > 1 || counts.dropped_neighbours > 0);
        ck_assert_double_gt(top_speed(&layers[0]), shakes[_i].speed / 10);
    } else {
        ck_assert_uint_gt(intersections, 0);
    }
    free_sheet(&layers[1]);
    close_sheet(&layers[0]);
}
END_TEST

/* It would be clear of the far side within one substep, where no check of positions could see. */
START_TEST(a_patch_at_100_metres_a_second_stays_on_its_side) {
    const Setup setup = triangle_setup(1, 0.02, 0.5);
    Sheet lower = open_table(setup);
    Sheet upper = add_sheet(lower.world, &setup);
    set_velocity(&upper, (Vector){0, -100, 0});
    step(&lower, 3);
    for (uint32_t i = 0; i < upper.info.particles; i++) {
        ck_assert_double_gt(positions_of(&upper)[i].y, 0);
    }
    ck_assert_double_lt(centre_of(&upper).y, 0.1);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(a_pin_that_would_force_a_crossing_is_held_back_until_it_returns) {
    Setup setup = triangle_setup(1, 0.02, 0.01);
    setup.grid.pin_preset = TRICOT_PINS_FOUR_CORNERS;
    Sheet lower = open_table(setup);
    Sheet upper = add_sheet(lower.world, &setup);
    const Vector home = positions_of(&upper)[0];
    move_pin(&upper, 0, (Vector){home.x, -0.01, home.z});
    step(&lower, 5);
    ck_assert_uint_eq(intersections_of(&lower), 0);
    ck_assert_double_gt(positions_of(&upper)[0].y, 0);
    ck_assert_double_lt(positions_of(&upper)[0].y, 0.002);
    ck_assert_uint_gt(diagnostics_of(&lower).shortened_motions, 0);
    move_pin(&upper, 0, home);
    step(&lower, 5);
    ck_assert_double_lt(distance(positions_of(&upper)[0], home), 1e-7);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(layers_that_fly_together_are_never_slowed) {
    Setup setup = triangle_setup(6, 0.3, 0);
    Sheet lower = open_sheet(&setup);
    setup.options.origin[1] = 0.003;
    Sheet upper = add_sheet(lower.world, &setup);
    set_velocity(&lower, (Vector){30, -40, 0});
    set_velocity(&upper, (Vector){30, -40, 0});
    step(&lower, 12);
    assert_near(drift_of(&upper).y, -40 - 0.2 * GRAVITY, 1e-4);
    ck_assert_uint_eq(diagnostics_of(&lower).shortened_motions, 0);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(a_layer_sleeps_on_another_and_falls_when_that_goes) {
    Setup setup = triangle_setup(2, 0.04, 0.005);
    setup.settings.rest_speed = 0.01;
    Sheet lower = open_table(setup);
    Sheet upper = add_sheet(lower.world, &setup);
    step(&lower, 90);
    ck_assert_double_eq(diagnostics_of(&lower).resting_fraction, 1);
    assert_ok(lower.world, tricot_cloth_remove(lower.world, lower.cloth));
    step(&upper, 6);
    assert_near(drift_of(&upper).y, -0.1 * GRAVITY, 1e-3);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

static char warning[512];

static void keep_warning(void *user, const char *message) {
    (void)user;
    snprintf(warning, sizeof warning, "%s", message);
}

static tricot_world *open_logged_world(void) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.log = keep_warning;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    warning[0] = '\0';
    return world;
}

static const struct {
    double lean;
    double height;
    tricot_self_collision mode;
    const char *warning;
} starts[] = {
    {0, 0.01, TRICOT_SELF_COLLISION_TRIANGLES, ""},
    {0.3, 0.01, TRICOT_SELF_COLLISION_NONE, ""},
    {0.3, 0.01, TRICOT_SELF_COLLISION_TRIANGLES, "pairs of triangles start crossed"},
    {0, 0, TRICOT_SELF_COLLISION_TRIANGLES, "or with no gap"},
    {0, 0.01, TRICOT_SELF_COLLISION_PARTICLES, "cloths[0] and cloths[1] pass through each other"}};

START_TEST(a_crossed_start_and_mixed_kinds_of_contact_are_reported) {
    tricot_world *world = open_logged_world();
    Setup setup = triangle_setup(3, 0.2, 0);
    Sheet lower = add_sheet(world, &setup);
    setup.options.origin[1] = starts[_i].height;
    setup.options.rotation[0] = starts[_i].lean;
    setup.options.self_collision = starts[_i].mode;
    Sheet upper = add_sheet(world, &setup);
    step(&lower, 3);
    ck_assert_msg(*starts[_i].warning ? strstr(warning, starts[_i].warning) != NULL : !*warning,
                  "the warning is \"%s\"", warning);
    ck_assert(isfinite(top_speed(&upper)));
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(a_seam_that_contact_leaves_out_is_reported) {
    tricot_world *world = open_logged_world();
    Setup setup = triangle_setup(3, 0.2, 0);
    Sheet lower = add_sheet(world, &setup);
    setup.options.origin[1] = 0.01;
    Sheet upper = add_sheet(world, &setup);
    tricot_seam_options seam;
    tricot_seam_options_default(&seam, sizeof seam);
    seam.cloth_a = lower.cloth;
    seam.cloth_b = upper.cloth;
    seam.pairs = (const uint32_t[]){0, 0};
    seam.pair_count = 1;
    seam.length = _i ? 0.0021 : 0.0019;
    assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
    step(&lower, 1);
    ck_assert_msg(_i ? !*warning : strstr(warning, "a length over 0.002 m") != NULL,
                  "the warning is \"%s\"", warning);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(layers_that_start_inside_a_collider_are_not_thrown_out) {
    Setup setup = triangle_setup(6, 0.2, -0.05);
    Sheet lower = open_sheet(&setup);
    setup.options.origin[1] += 0.004;
    Sheet upper = add_sheet(lower.world, &setup);
    const tricot_collider_options floor = shape_at(TRICOT_SHAPE_PLANE, 0, 0, 0);
    add_collider(&lower, &floor);
    step(&lower, 15);
    ck_assert_double_gt(centre_of(&lower).y, 0);
    ck_assert_double_gt(centre_of(&upper).y, centre_of(&lower).y);
    ck_assert_double_lt(centre_of(&upper).y, 0.02);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("triangles");
    TCase *tests = add_case(suite, "contact");
    add_table_test(tests, a_layer_sinks_into_the_activation_distance_but_never_the_thickness,
                   cushions);
    add_table_test(tests, a_layer_slides_as_coulomb_says_unless_it_is_slow_enough_to_stick, slopes);
    tcase_add_loop_test(tests, colliding_cloths_keep_their_momentum_and_gain_no_energy, 0, 2);
    tcase_add_test(tests, a_layer_sleeps_on_another_and_falls_when_that_goes);
    tcase_add_loop_test(tests, a_seam_that_contact_leaves_out_is_reported, 0, 2);
    tcase_add_test(tests, layers_that_start_inside_a_collider_are_not_thrown_out);
    tests = add_case(suite, "guarantee");
    add_table_test(tests, no_shaking_makes_triangles_cross_even_when_lists_overflow, shakes);
    tcase_add_test(tests, a_patch_at_100_metres_a_second_stays_on_its_side);
    tcase_add_test(tests, a_pin_that_would_force_a_crossing_is_held_back_until_it_returns);
    tcase_add_test(tests, layers_that_fly_together_are_never_slowed);
    add_table_test(tests, a_crossed_start_and_mixed_kinds_of_contact_are_reported, starts);
    return suite;
}
