/* Hinges, bend links, creases and the named fabrics. */
#include "tests/physics/sheet.h"

/* Two triangles that face +Y and share an edge of 1 m along Z. Each tip is 0.5 m from it. */
static const double flat_wings[] = {0, 0, -0.5, 0, 0, 0.5, 0.5, 0, 0, -0.5, 0, 0};
static const uint32_t wing_triangles[] = {0, 1, 2, 1, 0, 3};
static const uint32_t first_wing[] = {0, 1, 2};

enum {
    FREE_TIP = 3
};

static Setup hinge_setup(void) {
    Setup setup = tc_square_setup(1);
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 10;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.material.bending = 0.2;
    setup.options.pins = first_wing;
    setup.options.pin_count = COUNT(first_wing);
    return setup;
}

static Sheet open_hinge(const Setup *setup, const double *positions) {
    const tricot_mesh mesh = mesh_of(positions, 4, wing_triangles, 2);
    return open_mesh_sheet(setup, &mesh);
}

static void set_rest_angle(Sheet *sheet, double angle) {
    read_field(sheet, TRICOT_FIELD_REST_ANGLES)[0] = angle;
    write_field(sheet, TRICOT_FIELD_REST_ANGLES);
}

static const double rest_angles[] = {0.4, -0.4, 2, -2, 3.1, -3.1};

START_TEST(a_hinge_folds_to_any_rest_angle_and_positive_is_towards_the_front) {
    const Setup setup = hinge_setup();
    Sheet sheet = open_hinge(&setup, flat_wings);
    const double angle = rest_angles[_i];
    set_rest_angle(&sheet, angle);
    step(&sheet, 180);
    assert_near(read_field(&sheet, TRICOT_FIELD_ANGLES)[0], angle, 1e-3);
    const Vector tip = {-0.5 * cos(angle), 0.5 * sin(angle), 0};
    ck_assert_double_lt(distance(positions_of(&sheet)[FREE_TIP], tip), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_hinge_takes_the_short_way_through_half_a_turn) {
    const Setup setup = hinge_setup();
    Sheet sheet = open_hinge(&setup, flat_wings);
    set_rest_angle(&sheet, 3);
    step(&sheet, 120);
    set_rest_angle(&sheet, -3);
    for (int i = 0; i < 120; i++) {
        step(&sheet, 1);
        ck_assert_double_gt(positions_of(&sheet)[FREE_TIP].x, 0.45);
    }
    assert_near(read_field(&sheet, TRICOT_FIELD_ANGLES)[0], -3, 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_mesh_rests_as_it_was_built_unless_asked_to_rest_flat) {
    const double folded[] = {0, 0, -0.5, 0, 0, 0.5, 0.5, 0, 0, 0, 0.5, 0};
    Setup setup = hinge_setup();
    setup.options.flat_rest_angles = _i;
    Sheet sheet = open_hinge(&setup, folded);
    step(&sheet, 180);
    ck_assert_double_eq_tol(read_field(&sheet, TRICOT_FIELD_ANGLES)[0], _i ? 0 : PI / 2, 1e-3);
    close_sheet(&sheet);
}
END_TEST

/* The moment is D |e|^2 angle / (A1 + 2 A2), whatever the solver. The free wing counts twice: its
 * other sides bear no moment, which leaves it in pure twist. */
START_TEST(a_hinge_bears_a_weight_as_its_stiffness_says) {
    Setup setup = hinge_setup();
    setup.settings.gravity[1] = -GRAVITY;
    setup.settings.substeps = 40;
    setup.settings.relaxation = _i % 2;
    setup.settings.iterations = 1 + 3 * (_i / 2);
    Sheet sheet = open_hinge(&setup, flat_wings);
    step(&sheet, 180);
    const double droop = -read_field(&sheet, TRICOT_FIELD_ANGLES)[0];
    const double weight = read_field(&sheet, TRICOT_FIELD_MASSES)[FREE_TIP] * GRAVITY;
    assert_near(setup.material.bending * droop / 0.75, weight * 0.5 * cos(droop), 0.005);
    close_sheet(&sheet);
}
END_TEST

/* How far the end of a level strip, 0.1 m long and clamped by two rows, hangs down. */
static double droop_of(const tricot_material *material, uint32_t iterations,
                       uint32_t bending_iterations) {
    const uint32_t clamp[] = {0, 1, 2, 3, 4, 5};
    Setup setup = tc_square_setup(6);
    setup.material = *material;
    setup.settings.damping = 20;
    setup.settings.substeps = iterations > 1 ? 4 : 60;
    setup.settings.iterations = iterations;
    setup.settings.bending_iterations = bending_iterations;
    setup.grid.columns = 3;
    setup.grid.spacing = 0.02;
    setup.options.pins = clamp;
    setup.options.pin_count = COUNT(clamp);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 60);
    const double droop = -positions_of(&sheet)[sheet.info.particles - 2].y;
    close_sheet(&sheet);
    return droop;
}

START_TEST(stiffer_bend_links_droop_less) {
    tricot_material material = tc_square_setup(1).material;
    material.bending = 1e-3;
    const double soft = droop_of(&material, 1, 0);
    material.bending = 1e-1;
    const double stiff = droop_of(&material, 1, 0);
    material.bending_model = TRICOT_BENDING_NONE;
    const double limp = droop_of(&material, 1, 0);
    assert_near(limp, 0.1, 0.01);
    ck_assert_double_lt(soft, 0.9 * limp);
    ck_assert_double_lt(stiff, 0.7 * soft);
}
END_TEST

START_TEST(bending_iterations_cap_how_often_bending_is_solved) {
    tricot_material material = tc_square_setup(1).material;
    material.bending_model = _i ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    material.bending = TRICOT_RIGID;
    const double all = droop_of(&material, 8, 0);
    ck_assert_double_eq(droop_of(&material, 8, 8), all);
    ck_assert_double_gt(droop_of(&material, 8, 1), 1.05 * all);
}
END_TEST

START_TEST(the_named_fabrics_droop_in_the_order_of_their_hand) {
    double previous = INFINITY;
    static const char *const names[] = {"knit", "silk", "cotton", "denim", "leather"};
    for (int i = 0; i < COUNT(names); i++) {
        tricot_material material;
        ck_assert_int_eq(tricot_material_preset(names[i], &material, sizeof material, NULL),
                         TRICOT_OK);
        const double droop = droop_of(&material, 1, 0);
        ck_assert_double_lt(droop, previous);
        previous = droop;
    }
    ck_assert_ptr_null(tricot_material_preset_name(COUNT(names)));
}
END_TEST

START_TEST(elastic_constants_give_a_plate) {
    tricot_material material = tc_square_setup(1).material;
    ck_assert_int_eq(tricot_material_from_elasticity(&material, 9.1e8, 0.3, 1e-3, 500, NULL),
                     TRICOT_OK);
    assert_near(material.stretch, 1e6, 1e-12);
    assert_near(material.shear, 3.5e5, 1e-12);
    assert_near(material.bending, 1.0 / 12, 1e-12);
    assert_near(material.density, 0.5, 1e-12);
    ck_assert_int_eq(tricot_material_from_elasticity(&material, 9.1e6, 0.3, 1e-3, 100, NULL),
                     TRICOT_OK);
    const double length = 0.11;
    const double load = material.density * GRAVITY * pow(length, 3) / material.bending;
    /* A narrow strip curls across its width, so it lies between a wide plate and a beam. */
    const double droop = droop_of(&material, 1, 0);
    ck_assert_double_gt(droop, 1.03 * length * sin(atan(tc_elastica_slope(load))));
    ck_assert_double_lt(droop,
                        1.01 * length * sin(atan(tc_elastica_slope(load / (1 - 0.3 * 0.3)))));
}
END_TEST

/* ---- Creases ---- */

#define FOLD 2.0 /* rad */

/* A strip without gravity, folded along its middle row and held there by a pin on every particle.
 */
static Sheet open_fold(Setup setup) {
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 8;
    setup.grid.columns = 4;
    setup.grid.spacing *= 0.2;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.material.bending = 1e-3;
    Sheet sheet = open_sheet(&setup);
    Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        const double beyond = fmax(positions[i].z, 0);
        positions[i].y = beyond * sin(FOLD);
        positions[i].z += beyond * (cos(FOLD) - 1);
    }
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        assert_ok(sheet.world, tricot_cloth_pin(sheet.world, sheet.cloth, &i, 1, TRICOT_RIGID));
    }
    return sheet;
}

static tricot_crease_check creases_of(Sheet *sheet) {
    tricot_crease_check check;
    assert_ok(sheet->world, tricot_world_check_creases(sheet->world, &check, sizeof check));
    return check;
}

/* The fraction of the fold that is left between the strip's two ends, after its release. */
static double fold_kept(double yield_angle) {
    Setup setup = tc_square_setup(10);
    setup.material.yield_angle = yield_angle;
    Sheet sheet = open_fold(setup);
    step(&sheet, 60);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        assert_ok(sheet.world, tricot_cloth_release(sheet.world, sheet.cloth, &i, 1));
    }
    step(&sheet, 180);
    const Vector *normals = (const Vector *)read_field(&sheet, TRICOT_FIELD_NORMALS);
    const double angle = 2 * asin(distance(normals[1], normals[sheet.info.particles - 3]) / 2);
    ck_assert_double_lt(creases_of(&sheet).max_deviation, 0.01);
    close_sheet(&sheet);
    return angle / FOLD;
}

START_TEST(a_released_fold_stays_only_with_plasticity) {
    ck_assert_double_gt(fold_kept(0.3), 0.5);
    ck_assert_double_lt(fold_kept(TRICOT_UNLIMITED), 0.05);
}
END_TEST

static const struct {
    uint32_t cells, substeps, steps_per_second;
} discretisations[] = {{4, 1, 30}, {4, 10, 60}, {16, 10, 60}, {16, 40, 240}};

START_TEST(plastic_flow_is_a_rate_per_second) {
    Setup setup = tc_square_setup(discretisations[_i].cells);
    setup.settings.substeps = discretisations[_i].substeps;
    setup.settings.steps_per_second = discretisations[_i].steps_per_second;
    setup.material.yield_angle = 0.5;
    setup.material.plastic_rate = 2;
    Sheet sheet = open_fold(setup);
    step(&sheet, discretisations[_i].steps_per_second / 2);
    const tricot_crease_check check = creases_of(&sheet);
    assert_near(check.max_crease, (FOLD - 0.5) * (1 - exp(-1)), 1e-3);
    assert_near(check.max_deviation, FOLD - check.max_crease, 1e-3);
    assert_near(check.mean_deviation, 3 * check.max_deviation / sheet.info.hinges, 1e-3);
    ck_assert_uint_eq(check.creased_hinges, 3);
    ck_assert_uint_eq(check.hinges, sheet.info.hinges);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_fold_within_the_yield_angle_leaves_no_crease) {
    Setup setup = tc_square_setup(4);
    setup.material.yield_angle = FOLD + 0.01;
    Sheet sheet = open_fold(setup);
    step(&sheet, 60);
    ck_assert_double_eq(creases_of(&sheet).max_crease, 0);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("bending");
    TCase *tests = add_case(suite, "bending");
    add_table_test(tests, a_hinge_folds_to_any_rest_angle_and_positive_is_towards_the_front,
                   rest_angles);
    tcase_add_test(tests, a_hinge_takes_the_short_way_through_half_a_turn);
    tcase_add_loop_test(tests, a_mesh_rests_as_it_was_built_unless_asked_to_rest_flat, 0, 2);
    tcase_add_loop_test(tests, a_hinge_bears_a_weight_as_its_stiffness_says, 0, 4);
    tcase_add_test(tests, stiffer_bend_links_droop_less);
    tcase_add_loop_test(tests, bending_iterations_cap_how_often_bending_is_solved, 0, 2);
    tcase_add_test(tests, the_named_fabrics_droop_in_the_order_of_their_hand);
    tcase_add_test(tests, elastic_constants_give_a_plate);
    tcase_add_test(tests, a_released_fold_stays_only_with_plasticity);
    add_table_test(tests, plastic_flow_is_a_rate_per_second, discretisations);
    tcase_add_test(tests, a_fold_within_the_yield_angle_leaves_no_crease);
    return suite;
}
