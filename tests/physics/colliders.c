/* Contact with each collider shape, moving colliders and friction. */
#include "tests/physics/sheet.h"

#define HALF_THICKNESS 0.001

/* Each gap is measured in the shape's own frame, by other means than the solver's. */
static double plane_gap(Vector at) {
    return at.y;
}

static double sphere_gap(Vector at) {
    return length_of(at) - 0.25;
}

static double capsule_gap(Vector at) {
    double gap = INFINITY;
    for (int i = 0; i <= 400; i++) {
        const double t = i / 400.0;
        gap = fmin(gap, distance(at, (Vector){0.6 * t - 0.3, 0, 0}) - (0.1 + 0.1 * t));
    }
    return gap;
}

static double box_gap(Vector at) {
    const Vector past = {fabs(at.x) - 0.3, fabs(at.y) - 0.2, fabs(at.z) - 0.1};
    return length_of((Vector){fmax(past.x, 0), fmax(past.y, 0), fmax(past.z, 0)}) +
           fmin(fmax(past.x, fmax(past.y, past.z)), 0);
}

static const double wedge[] = {0.6, 0.8, 0, 0.16, -0.6, 0.8, 0, 0.16};

static double wedge_gap(Vector at) {
    return 0.6 * fabs(at.x) + 0.8 * at.y - 0.16;
}

static double (*const gaps[])(Vector) = {plane_gap, sphere_gap, capsule_gap, box_gap, wedge_gap};

static tricot_collider_options obstacle(tricot_shape shape, double turn) {
    tricot_collider_options options = shape_at(shape, 0, -0.3, 0);
    options.friction = 1;
    options.rotation[1] = sin(turn / 2);
    options.rotation[3] = cos(turn / 2);
    options.radius = shape == TRICOT_SHAPE_CAPSULE ? 0.1 : 0.25;
    options.end_radius = 0.2;
    options.start[0] = -0.3;
    options.end[0] = 0.3;
    options.start[1] = options.end[1] = 0;
    options.half_extents[0] = 0.3;
    options.half_extents[1] = 0.2;
    options.half_extents[2] = 0.1;
    options.planes = wedge;
    options.plane_count = 2;
    return options;
}

START_TEST(cloth_lies_half_its_thickness_off_each_shape) {
    const double turn = 0.5;
    Setup setup = tc_square_setup(20);
    setup.settings.damping = 4;
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options options = obstacle(_i, turn);
    options.auto_swept = 0; /* or a box's edges would carry the triangles between the particles */
    add_collider(&sheet, &options);
    step(&sheet, 60);
    const Vector *positions = positions_of(&sheet);
    int touching = 0;
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        const Vector at = positions[i];
        const double gap = gaps[_i]((Vector){at.x * cos(turn) - at.z * sin(turn), at.y + 0.3,
                                             at.x * sin(turn) + at.z * cos(turn)});
        ck_assert_double_gt(gap, 0.98 * HALF_THICKNESS);
        touching += gap < 1.02 * HALF_THICKNESS;
    }
    ck_assert_int_gt(touching, 20);
    close_sheet(&sheet);
}
END_TEST

START_TEST(each_particle_lies_off_the_floor_by_its_own_thickness) {
    const Setup setup = tc_square_setup(4);
    Sheet sheet = open_sheet(&setup);
    add_floor(&sheet, -0.02);
    double *thicknesses = read_field(&sheet, TRICOT_FIELD_THICKNESSES);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        thicknesses[i] = 0.001 * i;
    }
    write_field(&sheet, TRICOT_FIELD_THICKNESSES);
    step(&sheet, 30);
    const Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        ck_assert_double_eq_tol(positions[i].y, -0.02 + thicknesses[i] / 2, 1e-6);
    }
    close_sheet(&sheet);
}
END_TEST

START_TEST(cloth_that_starts_inside_a_collider_is_not_thrown_out) {
    const Setup setup = tc_square_setup(4);
    Sheet sheet = open_sheet(&setup);
    add_floor(&sheet, 0.1);
    for (int i = 0; i < 15; i++) {
        step(&sheet, 1);
        ck_assert_double_lt(top_speed(&sheet), 1e-3);
    }
    assert_near(centre_of(&sheet).y, 0.1 + HALF_THICKNESS, 1e-4);
    close_sheet(&sheet);
}
END_TEST

/* A sheet 0.2 m across that lies on a floor. */
static Sheet open_mat(Setup setup, tricot_collider *floor) {
    setup.grid.spacing *= 0.2;
    Sheet sheet = open_sheet(&setup);
    *floor = add_floor(&sheet, -HALF_THICKNESS);
    return sheet;
}

static const double pulls[] = {2, 4, 10}; /* m/s^2 */

START_TEST(a_moving_floor_carries_cloth_as_far_as_friction_can) {
    tricot_collider floor;
    Sheet sheet = open_mat(tc_square_setup(4), &floor);
    for (int i = 1; i <= 60; i++) {
        const double place[3] = {pulls[_i] * pow(i / 60.0, 2) / 2, -HALF_THICKNESS, 0};
        assert_ok(sheet.world, tricot_collider_move(sheet.world, floor, place, NULL));
        step(&sheet, 1);
    }
    assert_near(centre_of(&sheet).x, fmin(pulls[_i], 0.5 * GRAVITY) / 2, 0.02);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_turning_floor_turns_the_cloth_on_it) {
    tricot_collider floor;
    Sheet sheet = open_mat(tc_square_setup(4), &floor);
    for (int i = 1; i <= 60; i++) {
        const double angle = PI / 2 * pow(i / 60.0, 2);
        const double rotation[4] = {0, sin(angle / 2), 0, cos(angle / 2)};
        assert_ok(sheet.world, tricot_collider_move(sheet.world, floor, NULL, rotation));
        step(&sheet, 1);
    }
    ck_assert_double_lt(distance(positions_of(&sheet)[0], (Vector){-0.1, 0, 0.1}), 2e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_collider_that_crosses_the_cloth_within_one_step_strikes_it) {
    Setup setup = tc_square_setup(4);
    setup.settings.gravity[1] = 0;
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options bat = shape_at(TRICOT_SHAPE_BOX, 0, -0.2, 0);
    bat.half_extents[0] = bat.half_extents[2] = 1;
    bat.half_extents[1] = 0.05;
    const double beyond[3] = {0, 0.2, 0};
    assert_ok(sheet.world,
              tricot_collider_move(sheet.world, add_collider(&sheet, &bat), beyond, NULL));
    step(&sheet, 1);
    ck_assert_double_gt(centre_of(&sheet).y, 0.25);
    assert_near(drift_of(&sheet).y, 0.4 * 60, 0.01);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_ball_through_a_hanging_sheet_moves_no_pin_and_swallows_no_particle) {
    const Setup setup = hanging_setup(23, TRICOT_PINS_TOP_EDGE);
    Sheet sheet = open_sheet(&setup);
    Sheet built = open_sheet(&setup);
    const Vector *pins = positions_of(&built);
    tricot_collider_options options = shape_at(TRICOT_SHAPE_SPHERE, 0, -0.2, 0.6);
    options.radius = 0.2;
    const tricot_collider ball = add_collider(&sheet, &options);
    double furthest = 0;
    for (int i = 1; i <= 90; i++) {
        const double place[3] = {0, -0.2, 0.6 * cos(i * 0.06)};
        assert_ok(sheet.world, tricot_collider_move(sheet.world, ball, place, NULL));
        step(&sheet, 1);
        const Vector *positions = positions_of(&sheet);
        double nearest = INFINITY;
        double pin_travel = 0;
        for (uint32_t p = 0; p < sheet.info.particles; p++) {
            nearest = fmin(nearest, distance(positions[p], (Vector){0, place[1], place[2]}));
            pin_travel += p < setup.grid.columns ? distance(positions[p], pins[p]) : 0;
        }
        ck_assert_double_gt(nearest, options.radius);
        ck_assert_double_eq(pin_travel, 0);
        furthest = fmax(furthest, -centre_of(&sheet).z);
    }
    ck_assert_double_gt(furthest, 0.2);
    close_sheet(&sheet);
    close_sheet(&built);
}
END_TEST

/* The friction that would stop the mat in the distance that it slides from 1 m/s. */
static double apparent_friction(Sheet *sheet) {
    const double start = centre_of(sheet).x;
    set_velocity(sheet, (Vector){1, 0, 0});
    step(sheet, 60);
    return 1 / (2 * GRAVITY * (centre_of(sheet).x - start));
}

START_TEST(friction_can_be_set_for_a_pair_of_surfaces) {
    Setup setup = tc_square_setup(4);
    setup.material.surface = 3;
    tricot_collider floor;
    Sheet sheet = open_mat(setup, &floor);
    assert_ok(sheet.world, tricot_world_set_friction(sheet.world, 0, 2, 0.9));
    assert_near(apparent_friction(&sheet), 0.5, 0.02);
    assert_ok(sheet.world, tricot_world_set_friction(sheet.world, 0, 3, 0.2));
    assert_near(apparent_friction(&sheet), 0.2, 0.02);
    assert_ok(sheet.world, tricot_world_clear_friction(sheet.world, 3, 0));
    assert_near(apparent_friction(&sheet), 0.5, 0.02);
    close_sheet(&sheet);
}
END_TEST

static const struct {
    uint32_t cells, substeps;
    tricot_relaxation relaxation;
} discretisations[] = {{1, 2, TRICOT_RELAXATION_GAUSS_SEIDEL},
                       {7, 40, TRICOT_RELAXATION_GAUSS_SEIDEL},
                       {23, 10, TRICOT_RELAXATION_GAUSS_SEIDEL},
                       {7, 10, TRICOT_RELAXATION_JACOBI}};

START_TEST(friction_is_the_same_at_any_resolution_and_substep) {
    Recipe recipe = {.cells = discretisations[_i].cells,
                     .substeps = discretisations[_i].substeps,
                     .steps = 60,
                     .relaxation = discretisations[_i].relaxation};
    recipe.parameter = 35;
    assert_experiment(&tc_incline, recipe, 0.02);
    recipe.parameter = 25.5;
    assert_experiment(&tc_incline, recipe, 1e-5);
}
END_TEST

START_TEST(friction_is_the_same_at_any_number_of_iterations) {
    Setup setup = tc_square_setup(4);
    setup.settings.iterations = 5;
    setup.settings.contact_iterations = _i;
    tricot_collider floor;
    Sheet sheet = open_mat(setup, &floor);
    assert_near(apparent_friction(&sheet), 0.5, 0.02);
    close_sheet(&sheet);
}
END_TEST

static double strain_on_a_ball(uint32_t contact_iterations) {
    Setup setup = tc_square_setup(12);
    setup.settings.substeps = 2;
    setup.settings.iterations = 8;
    setup.settings.damping = 4;
    setup.settings.contact_iterations = contact_iterations;
    Sheet sheet = open_sheet(&setup);
    const tricot_collider_options ball = obstacle(TRICOT_SHAPE_SPHERE, 0);
    add_collider(&sheet, &ball);
    step(&sheet, 40);
    ck_assert_double_gt(positions_of(&sheet)[sheet.info.particles / 2].y, -0.051);
    const double strain = strain_of(&sheet).max;
    close_sheet(&sheet);
    return strain;
}

/* Links that are solved after a contact can share out what it did. */
START_TEST(contact_iterations_cap_how_often_contact_is_solved) {
    const double all = strain_on_a_ball(0);
    ck_assert_double_eq(strain_on_a_ball(8), all);
    ck_assert_double_gt(strain_on_a_ball(1), 1.5 * all);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("colliders");
    TCase *tests = add_case(suite, "colliders");
    add_table_test(tests, cloth_lies_half_its_thickness_off_each_shape, gaps);
    tcase_add_test(tests, each_particle_lies_off_the_floor_by_its_own_thickness);
    tcase_add_test(tests, cloth_that_starts_inside_a_collider_is_not_thrown_out);
    add_table_test(tests, a_moving_floor_carries_cloth_as_far_as_friction_can, pulls);
    tcase_add_test(tests, a_turning_floor_turns_the_cloth_on_it);
    tcase_add_test(tests, a_collider_that_crosses_the_cloth_within_one_step_strikes_it);
    tcase_add_test(tests, a_ball_through_a_hanging_sheet_moves_no_pin_and_swallows_no_particle);
    tcase_add_test(tests, friction_can_be_set_for_a_pair_of_surfaces);
    add_table_test(tests, friction_is_the_same_at_any_resolution_and_substep, discretisations);
    tcase_add_loop_test(tests, friction_is_the_same_at_any_number_of_iterations, 0, 3);
    tcase_add_test(tests, contact_iterations_cap_how_often_contact_is_solved);
    return suite;
}
