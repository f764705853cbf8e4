/* Stiffness in the plane, mass and damping, under both relaxations. */
#include "tests/physics/sheet.h"

/* A right triangle in the XY plane. Its top edge is pinned, and corner 2 hangs 1 m below corner 0.
 */
static const double corner_positions[] = {0, 0, 0, 1, 0, 0, 0, -1, 0};
static const uint32_t corners[] = {0, 1, 2};

#define AREA 0.5
#define WEIGHT (0.2 * AREA / 3 * GRAVITY)

static Setup triangle_setup(void) {
    Setup setup = tc_square_setup(1);
    setup.settings.damping = 20;
    setup.settings.substeps = 40;
    setup.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    setup.material.stretch = 10;
    setup.options.pins = corners;
    setup.options.pin_count = 2;
    setup.options.tethers = TRICOT_TETHERS_OFF;
    return setup;
}

static Vector hanging_corner(const Setup *setup, const float *uvs) {
    tricot_mesh mesh = mesh_of(corner_positions, 3, corners, 1);
    mesh.uvs = uvs;
    Sheet sheet = open_mesh_sheet(setup, &mesh);
    step(&sheet, 300);
    const Vector corner = positions_of(&sheet)[2];
    close_sheet(&sheet);
    return corner;
}

static const float straight_grain[] = {0, 1, 1, 1, 0, 0};
static const double strain_limits[] = {0, 10, 100};

START_TEST(a_membrane_stiffens_as_its_strain_limit_says) {
    Setup setup = triangle_setup();
    setup.material.strain_limit = strain_limits[_i];
    const double strain = -hanging_corner(&setup, straight_grain).y - 1;
    const double stress = setup.material.stretch * strain * (1 + 1.5 * strain_limits[_i] * strain);
    assert_near(AREA * stress, WEIGHT, 0.005);
}
END_TEST

START_TEST(a_membrane_shears_by_its_shear_stiffness_alone) {
    Setup setup = triangle_setup();
    setup.settings.gravity[0] = GRAVITY;
    setup.settings.gravity[1] = 0;
    setup.material.stretch = _i ? TRICOT_RIGID : 100;
    setup.material.shear = 20;
    assert_near(hanging_corner(&setup, straight_grain).x, WEIGHT / (AREA * 20), 0.01);
}
END_TEST

START_TEST(the_warp_follows_the_uvs_so_cloth_on_the_bias_gives) {
    const float bias[] = {0, 0, 1, 1, 1, -1};
    Setup setup = triangle_setup();
    setup.material.stretch = 100;
    setup.material.shear = 10;
    const double along = -hanging_corner(&setup, straight_grain).y - 1;
    const double across = -hanging_corner(&setup, bias).y - 1;
    assert_near(along, WEIGHT / (AREA * 100), 0.01);
    /* At 45 degrees each thread takes half of the strain, and the shear all of it. */
    assert_near(across, WEIGHT / (AREA * (100.0 / 2 + 10)), 0.02);
}
END_TEST

static const Recipe strips[] = {
    {100, 5, 40, 60, TRICOT_RELAXATION_GAUSS_SEIDEL, TRICOT_IN_PLANE_LINKS},
    {100, 20, 160, 60, TRICOT_RELAXATION_GAUSS_SEIDEL, TRICOT_IN_PLANE_LINKS},
    {100, 20, 160, 60, TRICOT_RELAXATION_GAUSS_SEIDEL, TRICOT_IN_PLANE_MEMBRANE},
    {100, 5, 200, 60, TRICOT_RELAXATION_JACOBI, TRICOT_IN_PLANE_LINKS},
    {100, 5, 200, 60, TRICOT_RELAXATION_JACOBI, TRICOT_IN_PLANE_MEMBRANE},
};

START_TEST(stretch_stiffness_is_the_same_at_any_resolution_and_relaxation) {
    assert_experiment(&tc_strip, strips[_i], 0.02);
}
END_TEST

START_TEST(jacobi_hinges_have_the_stiffness_of_a_plate) {
    assert_experiment(&tc_cantilever, (Recipe){10, 10, 400, 240, TRICOT_RELAXATION_JACOBI, 0},
                      0.03);
}
END_TEST

START_TEST(every_model_and_relaxation_keeps_momentum) {
    assert_experiment(&tc_momentum, (Recipe){1, 15, 10, 60, _i % 2, _i / 2}, 1e-4);
}
END_TEST

/* Three rows of links with nothing across them, hung by the top. */
static Setup spring_setup(void) {
    Setup setup = hanging_setup(2, TRICOT_PINS_TOP_EDGE);
    setup.settings.damping = 20;
    setup.settings.substeps = 40;
    setup.material.stretch = 2;
    setup.material.shear = 0;
    setup.material.bending_model = TRICOT_BENDING_NONE;
    return setup;
}

static double settled_strain(const Setup *setup) {
    Sheet sheet = open_sheet(setup);
    step(&sheet, 300);
    const double strain = strain_of(&sheet).max;
    close_sheet(&sheet);
    return strain;
}

START_TEST(max_stretch_stops_a_spring_and_leaves_it_alone_below) {
    Setup setup = spring_setup();
    const double unlimited = settled_strain(&setup);
    assert_near(unlimited, 0.75 * 0.2 * GRAVITY / 2, 0.01);
    setup.material.max_stretch = 1;
    assert_near(settled_strain(&setup), unlimited, 1e-4);
    setup.material.max_stretch = 0.1;
    assert_near(settled_strain(&setup), 0.1, 0.01);
}
END_TEST

START_TEST(slack_lets_a_thread_shorten_freely_by_its_fraction) {
    Setup setup = spring_setup();
    setup.settings.gravity[1] = 0.5;
    setup.material.stretch = TRICOT_RIGID;
    ck_assert_double_lt(settled_strain(&setup), 1e-4);
    setup.material.compression_slack = 0.1;
    assert_near(settled_strain(&setup), 0.1, 0.01);
    setup.settings.gravity[1] = -GRAVITY;
    setup.options.tethers = TRICOT_TETHERS_OFF;
    ck_assert_double_lt(settled_strain(&setup), 1e-4);
}
END_TEST

START_TEST(shear_links_have_the_shear_stiffness) {
    Setup setup = spring_setup();
    setup.grid.rows = 2;
    setup.settings.gravity[0] = 1;
    setup.settings.gravity[1] = 0;
    setup.material.stretch = TRICOT_RIGID;
    setup.material.shear = 5;
    setup.options.tethers = TRICOT_TETHERS_OFF;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 120);
    const double load = setup.material.density * setup.grid.spacing / 2;
    assert_near(positions_of(&sheet)[4].x / setup.grid.spacing, load / 5, 0.02);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_weighted_hem_stretches_the_cloth_by_its_weight) {
    Setup setup = spring_setup();
    setup.material.stretch = 100;
    Sheet sheet = open_sheet(&setup);
    double *masses = read_field(&sheet, TRICOT_FIELD_MASSES);
    masses[6] += 0.25;
    masses[7] += 0.5;
    masses[8] += 0.25;
    write_field(&sheet, TRICOT_FIELD_MASSES);
    step(&sheet, 180);
    assert_near(-0.5 - positions_of(&sheet)[7].y, (0.2 / 2 + 1) * GRAVITY / 100, 0.01);
    close_sheet(&sheet);
}
END_TEST

static const struct {
    uint32_t cells, substeps, steps_per_second;
} discretisations[] = {{2, 1, 30}, {2, 10, 60}, {24, 10, 60}, {8, 80, 240}};

START_TEST(damping_is_a_rate_per_second) {
    Setup setup = tc_square_setup(discretisations[_i].cells);
    setup.settings.substeps = discretisations[_i].substeps;
    setup.settings.steps_per_second = discretisations[_i].steps_per_second;
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 3;
    Sheet sheet = open_sheet(&setup);
    set_velocity(&sheet, (Vector){0, 1, 0});
    step(&sheet, discretisations[_i].steps_per_second);
    assert_near(drift_of(&sheet).y, exp(-3), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_rigid_sheet_of_128_by_128_on_two_corners_hardly_stretches) {
    Setup setup = tc_square_setup(127);
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    setup.material.shear = setup.material.bending = TRICOT_RIGID;
    Sheet sheet = open_sheet(&setup);
    double sum = 0;
    for (int sample = 0; sample < 12; sample++) {
        step(&sheet, 10);
        sum += strain_of(&sheet).mean;
    }
    ck_assert_double_le(sum / 12, 0.015);
    ck_assert_double_lt(centre_of(&sheet).y, -0.05);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("stretch");
    TCase *tests = add_case(suite, "stretch");
    add_table_test(tests, a_membrane_stiffens_as_its_strain_limit_says, strain_limits);
    tcase_add_loop_test(tests, a_membrane_shears_by_its_shear_stiffness_alone, 0, 2);
    tcase_add_test(tests, the_warp_follows_the_uvs_so_cloth_on_the_bias_gives);
    add_table_test(tests, stretch_stiffness_is_the_same_at_any_resolution_and_relaxation, strips);
    tcase_add_test(tests, jacobi_hinges_have_the_stiffness_of_a_plate);
    tcase_add_loop_test(tests, every_model_and_relaxation_keeps_momentum, 0, 4);
    tcase_add_test(tests, max_stretch_stops_a_spring_and_leaves_it_alone_below);
    tcase_add_test(tests, slack_lets_a_thread_shorten_freely_by_its_fraction);
    tcase_add_test(tests, shear_links_have_the_shear_stiffness);
    tcase_add_test(tests, a_weighted_hem_stretches_the_cloth_by_its_weight);
    add_table_test(tests, damping_is_a_rate_per_second, discretisations);
    tcase_add_test(tests, a_rigid_sheet_of_128_by_128_on_two_corners_hardly_stretches);
    return suite;
}
