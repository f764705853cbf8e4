/* Values that are painted on particles, and the limit on their speed. */
#include "tests/physics/sheet.h"

enum {
    CELLS = 6,
    SIDE = CELLS + 1,
    PARTICLES = SIDE * SIDE,
    HALF = SIDE * (SIDE / 2 + 1) /* the particles down to the middle row */
};

/* The first `count` particles get `value`. */
static void paint(Sheet *sheet, tricot_field field, int count, double value) {
    double values[PARTICLES];
    assert_ok(sheet->world,
              tricot_cloth_read_f64(sheet->world, sheet->cloth, field, values, PARTICLES));
    for (int i = 0; i < count; i++) {
        values[i] = value;
    }
    assert_ok(sheet->world,
              tricot_cloth_write_f64(sheet->world, sheet->cloth, field, values, PARTICLES));
}

static Setup model_setup(bool woven) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.material.in_plane = woven ? TRICOT_IN_PLANE_MEMBRANE : TRICOT_IN_PLANE_LINKS;
    setup.material.bending_model = woven ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    setup.material.stretch = 200;
    setup.material.shear = 20;
    setup.material.bending = 1e-2;
    setup.options.tethers = TRICOT_TETHERS_OFF;
    setup.settings.substeps = 20;
    setup.settings.gravity[2] = 3;
    return setup;
}

START_TEST(a_scale_on_every_particle_is_that_of_the_material) {
    const bool bending = _i / 2;
    Setup setup = model_setup(_i % 2);
    setup.options.pins = (const uint32_t[]){SIDE, SIDE + 2, SIDE + 4, SIDE + 6};
    setup.options.pin_count = bending ? 4 : 0; /* a clamp */
    Sheet plain = open_sheet(&setup), painted = open_sheet(&setup);
    paint(&painted, bending ? TRICOT_FIELD_BENDING_SCALES : TRICOT_FIELD_STRETCH_SCALES, PARTICLES,
          4);
    setup.material.bending *= bending ? 4 : 1;
    setup.material.stretch *= bending ? 1 : 4;
    setup.material.shear *= bending ? 1 : 4;
    Sheet stiffer = open_sheet(&setup);
    Vector hems[3];
    Sheet *sheets[] = {&plain, &painted, &stiffer};
    for (int i = 0; i < 3; i++) {
        step(sheets[i], 25);
        hems[i] = positions_of(sheets[i])[PARTICLES - 1];
        close_sheet(sheets[i]);
    }
    ck_assert_double_gt(distance(hems[0], hems[2]), 5e-4);
    ck_assert_double_lt(distance(hems[1], hems[2]), 0.02 * distance(hems[0], hems[2]));
}

START_TEST(cloth_stretches_less_only_where_it_is_painted_stiff) {
    Setup setup = model_setup(_i);
    setup.settings.gravity[2] = 0;
    setup.settings.damping = 10;
    double upper[2], lower[2];
    for (int painted = 0; painted < 2; painted++) {
        Sheet sheet = open_sheet(&setup);
        paint(&sheet, TRICOT_FIELD_STRETCH_SCALES, HALF, painted ? 5 : 1);
        step(&sheet, 90);
        const Vector *column = positions_of(&sheet) + SIDE / 2;
        upper[painted] = distance(column[0], column[HALF - SIDE]) - 0.5;
        lower[painted] = distance(column[HALF], column[PARTICLES - SIDE]) - 2.0 / CELLS;
        close_sheet(&sheet);
    }
    assert_near(upper[1], upper[0] / 5, 0.1);
    assert_near(lower[1], lower[0], 0.1);
}

static double falling_speed(const Setup *setup, tricot_field field, double value) {
    Sheet sheet = open_sheet(setup);
    paint(&sheet, field, PARTICLES, value);
    step(&sheet, 120);
    const double speed = -drift_of(&sheet).y;
    close_sheet(&sheet);
    return speed;
}

/* The terminal speed goes as the inverse root of the drag. */
START_TEST(painted_drag_scales_the_pull_of_the_air) {
    Setup setup = tc_square_setup(CELLS);
    setup.air.density = 1.2;
    const double usual = falling_speed(&setup, TRICOT_FIELD_DRAG_SCALES, 1);
    assert_near(falling_speed(&setup, TRICOT_FIELD_DRAG_SCALES, 4), usual / 2, 0.02);
    assert_near(falling_speed(&setup, TRICOT_FIELD_DRAG_SCALES, 0), 2 * GRAVITY, 0.01);
}

START_TEST(painted_damping_adds_to_that_of_the_settings) {
    Setup setup = tc_square_setup(CELLS);
    setup.settings.damping = 2;
    assert_near(falling_speed(&setup, TRICOT_FIELD_DAMPINGS, 3), GRAVITY / 5, 0.01);
}

/* Gravity adds one substep's worth after the limit. */
START_TEST(nothing_falls_faster_than_the_greatest_speed) {
    Setup setup = tc_square_setup(CELLS);
    setup.settings.max_speed = 1.5;
    setup.settings.substeps = 10;
    assert_near(falling_speed(&setup, TRICOT_FIELD_DAMPINGS, 0), 1.5 + GRAVITY / 600, 0.002);
}

START_TEST(paint_lasts_through_a_new_material_and_a_bad_value_changes_none) {
    const Setup setup = model_setup(true);
    Sheet sheet = open_sheet(&setup);
    const tricot_field field = TRICOT_FIELD_STRETCH_SCALES + _i;
    paint(&sheet, field, HALF, 3);
    assert_ok(sheet.world, tricot_cloth_set_material(sheet.world, sheet.cloth, NULL));
    float values[PARTICLES];
    for (int i = 0; i < PARTICLES; i++) {
        values[i] = i == 40 ? -1 : 2;
    }
    assert_error(sheet.world,
                 tricot_cloth_write(sheet.world, sheet.cloth, field, values, PARTICLES),
                 TRICOT_ERROR_ARGUMENT, "40");
    assert_ok(sheet.world, tricot_cloth_read(sheet.world, sheet.cloth, field, values, PARTICLES));
    for (int i = 0; i < PARTICLES; i++) {
        ck_assert_float_eq(values[i], i < HALF ? 3 : field == TRICOT_FIELD_DAMPINGS ? 0 : 1);
    }
    close_sheet(&sheet);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("paints");
    TCase *tests = add_case(suite, "paints");
    tcase_add_loop_test(tests, a_scale_on_every_particle_is_that_of_the_material, 0, 4);
    tcase_add_loop_test(tests, cloth_stretches_less_only_where_it_is_painted_stiff, 0, 2);
    tcase_add_test(tests, painted_drag_scales_the_pull_of_the_air);
    tcase_add_test(tests, painted_damping_adds_to_that_of_the_settings);
    tcase_add_test(tests, nothing_falls_faster_than_the_greatest_speed);
    tcase_add_loop_test(tests, paint_lasts_through_a_new_material_and_a_bad_value_changes_none, 0,
                        4);
    return suite;
}
