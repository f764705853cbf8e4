/* What coarse levels achieve: less strain in fine cloth, whether it hangs or lies on something. */
#include "tests/coarse/sheets.h"

#include <math.h>
#include <stdlib.h>

START_TEST(a_256_by_256_hang_stays_within_its_strain_target) {
    Sheet sheet = hanging_sheet(SHAPE_GRID, 256);
    sheet.material.bending = TRICOT_RIGID;
    tricot_world *world = sheet_world("cpu", &sheet, true);
    ck_assert_double_le(strain_over(world, 120), 0.0035);
    tricot_world_destroy(world);
}

/* The strain with coarse levels over that without. */
static double strain_ratio(const Sheet *sheet, tricot_relaxation relaxation) {
    double strains[2];
    for (int coarse = 0; coarse < 2; coarse++) {
        tricot_world *world = sheet_world("cpu", sheet, coarse);
        tricot_settings settings = settings_of(world);
        settings.relaxation = relaxation;
        assert_ok(world, tricot_world_set_settings(world, &settings));
        strains[coarse] = strain_over(world, 40);
        tricot_world_destroy(world);
    }
    return strains[1] / strains[0];
}

START_TEST(strain_halves_under_either_relaxation) {
    const Sheet sheet = hanging_sheet(_i % SHAPE_COUNT, 64);
    ck_assert_double_lt(strain_ratio(&sheet, _i / SHAPE_COUNT), 0.5);
}

START_TEST(strain_halves_with_pins_anywhere_and_no_tethers) {
    Sheet sheet = hanging_sheet(_i, 64);
    sheet.pins[0] = 3 * 64 + 5;
    sheet.pins[1] = 10 * 64 + 47;
    sheet.options.tethers = TRICOT_TETHERS_OFF;
    ck_assert_double_lt(strain_ratio(&sheet, TRICOT_RELAXATION_GAUSS_SEIDEL), 0.5);
}

START_TEST(a_sheet_comes_to_rest_on_a_ball) {
    enum {
        SIDE = 48,
        VALUES = 3 * SIDE * SIDE
    };
    Sheet sheet = free_sheet(_i, SIDE);
    sheet.material.shear = 5;
    sheet.options.origin[1] = 0.27;
    tricot_world *world = sheet_world("cpu", &sheet, true);
    tricot_settings settings = settings_of(world);
    settings.damping = 3;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    tricot_collider_options ball;
    tricot_collider_options_default(&ball, sizeof ball);
    ball.shape = TRICOT_SHAPE_SPHERE;
    ball.radius = 0.25;
    assert_ok(world, tricot_world_add_collider(world, &ball, NULL));
    assert_ok(world, tricot_world_step(world, 240));

    const tricot_cloth cloth = tricot_world_cloth_at(world, 0);
    double *positions = read_field(world, cloth, TRICOT_FIELD_POSITIONS, VALUES);
    double *velocities = read_field(world, cloth, TRICOT_FIELD_VELOCITIES, VALUES);
    double top = -INFINITY;
    double squares = 0;
    for (int i = 0; i < VALUES; i += 3) {
        ck_assert_double_gt(hypot(hypot(positions[i], positions[i + 1]), positions[i + 2]), 0.25);
        top = fmax(top, positions[i + 1]);
        squares += pow(hypot(hypot(velocities[i], velocities[i + 1]), velocities[i + 2]), 2);
    }
    ck_assert_double_eq_tol(top, 0.25, 0.02);
    ck_assert_double_lt(sqrt(squares / (SIDE * SIDE)), 0.02);
    free(positions);
    free(velocities);
    tricot_world_destroy(world);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("coarse strain");
    tcase_add_test(add_case(suite, "target"), a_256_by_256_hang_stays_within_its_strain_target);
    TCase *strain = add_case(suite, "strain");
    tcase_add_loop_test(strain, strain_halves_under_either_relaxation, 0, 2 * SHAPE_COUNT);
    tcase_add_loop_test(strain, strain_halves_with_pins_anywhere_and_no_tethers, 0, SHAPE_COUNT);
    tcase_add_loop_test(strain, a_sheet_comes_to_rest_on_a_ball, 0, SHAPE_COUNT);
    return suite;
}
