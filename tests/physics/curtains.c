/* The starting shapes of a grid: gather, pleats, ripple and surplus on the floor. */
#include "tests/physics/sheet.h"

enum {
    CELLS = 24,
    SIDE = CELLS + 1
};

static Setup curtain_setup(void) {
    return hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
}

static double width_at(Sheet *sheet, size_t row) {
    const Vector *positions = positions_of(sheet) + row * SIDE;
    return positions[CELLS].x - positions[0].x;
}

static double greatest_depth(Sheet *sheet) {
    const Vector *positions = positions_of(sheet);
    double depth = 0;
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        depth = fmax(depth, fabs(positions[i].z));
    }
    return depth;
}

START_TEST(a_gathered_curtain_opens_out_below_and_hangs_in_folds) {
    Setup setup = curtain_setup();
    setup.grid.gather = 0.5;
    setup.grid.gather_taper = 0.5;
    setup.grid.ripple = 0.001;
    setup.settings.damping = 4;
    Sheet sheet = open_sheet(&setup);
    ck_assert(sheet.info.gather_used);
    assert_near(sheet.info.area, 1, 1e-9);
    assert_near(width_at(&sheet, 0), 0.5, 1e-6);
    ck_assert_double_gt(width_at(&sheet, CELLS / 4), 0.55);
    ck_assert_double_lt(width_at(&sheet, CELLS / 4), 0.95);
    assert_near(width_at(&sheet, CELLS / 2), 1, 1e-6);
    step(&sheet, 120);
    assert_near(width_at(&sheet, 0), 0.5, 1e-6);
    ck_assert_double_gt(greatest_depth(&sheet), 0.02);
    ck_assert_double_lt(top_speed(&sheet), 0.5);
    close_sheet(&sheet);
}
END_TEST

START_TEST(pleats_have_their_number_and_depth) {
    Setup setup = curtain_setup();
    setup.grid.pleats = 3;
    setup.grid.pleat_depth = 0.04;
    Sheet sheet = open_sheet(&setup);
    assert_near(greatest_depth(&sheet), 0.04, 1e-3);
    const Vector *top = positions_of(&sheet);
    int crests = 0;
    for (int column = 0; column < CELLS; column++) {
        crests += top[column].z > 0.039;
    }
    ck_assert_int_eq(crests, 3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_ripple_is_small_and_follows_its_seed) {
    Setup setup = curtain_setup();
    setup.grid.ripple = 0.002;
    Sheet first = open_sheet(&setup);
    Sheet again = open_sheet(&setup);
    setup.grid.ripple_seed = 2;
    Sheet other = open_sheet(&setup);
    assert_near(greatest_depth(&first), 0.0015, 0.34);
    ck_assert_uint_eq(hash_of(again.world), hash_of(first.world));
    ck_assert_uint_ne(hash_of(other.world), hash_of(first.world));
    close_sheet(&first);
    close_sheet(&again);
    close_sheet(&other);
}
END_TEST

START_TEST(surplus_length_starts_along_the_floor_at_its_true_length) {
    Setup setup = curtain_setup();
    setup.grid.floor_height = -0.25;
    Sheet sheet = open_sheet(&setup);
    ck_assert(sheet.info.floor_used);
    const Vector hem = positions_of(&sheet)[sheet.info.particles - 1];
    ck_assert_double_eq_tol(hem.y, -0.25, 0.002);
    assert_near(fabs(hem.z), 0.25, 0.05);
    ck_assert_double_lt(strain_of(&sheet).mean, 0.01);
    add_floor(&sheet, -0.25);
    step(&sheet, 30);
    ck_assert_double_lt(distance(positions_of(&sheet)[sheet.info.particles - 1], hem), 0.03);
    close_sheet(&sheet);
}
END_TEST

START_TEST(gather_and_the_floor_apply_only_to_an_upright_sheet_hung_by_its_top_row) {
    Setup setup = curtain_setup();
    setup.grid.gather = 0.5;
    setup.grid.floor_height = 0.1;
    if (_i == 0) {
        setup.grid.pin_preset = TRICOT_PINS_LEFT_EDGE;
    } else if (_i == 1) {
        setup.grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    } else {
        setup.options.rotation[0] = 1;
    }
    Sheet sheet = open_sheet(&setup);
    ck_assert(!sheet.info.gather_used && !sheet.info.floor_used);
    ck_assert_double_lt(strain_of(&sheet).max, 1e-5);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("curtains");
    TCase *tests = add_case(suite, "curtains");
    tcase_add_test(tests, a_gathered_curtain_opens_out_below_and_hangs_in_folds);
    tcase_add_test(tests, pleats_have_their_number_and_depth);
    tcase_add_test(tests, a_ripple_is_small_and_follows_its_seed);
    tcase_add_test(tests, surplus_length_starts_along_the_floor_at_its_true_length);
    tcase_add_loop_test(
        tests, gather_and_the_floor_apply_only_to_an_upright_sheet_hung_by_its_top_row, 0, 3);
    return suite;
}
