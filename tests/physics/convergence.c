/* Automatic substeps and the gauges, through the C API. tests/fabric has their physics. */
#include "tests/physics/sheet.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Links of finite stretch, which 10 substeps leave far from converged. */
static Setup heavy_setup(uint32_t substeps) {
    Setup setup = hanging_setup(24, TRICOT_PINS_TOP_EDGE);
    setup.material.stretch = 5000;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.settings.substeps = substeps;
    setup.settings.damping = 10;
    return setup;
}

static tricot_settings settings_of(const Sheet *sheet) {
    tricot_settings settings;
    assert_ok(sheet->world, tricot_world_get_settings(sheet->world, &settings, sizeof settings));
    return settings;
}

static uint64_t substeps_after_a_step(Sheet *sheet) {
    step(sheet, 1);
    return progress_of(sheet).substeps;
}

static void set_wind(Sheet *sheet, double speed) {
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[2] = speed;
    assert_ok(sheet->world, tricot_world_set_air(sheet->world, &air));
}

START_TEST(the_default_is_ten_and_automatic_survives_a_round_trip) {
    const Setup setup = heavy_setup(TRICOT_AUTO_SUBSTEPS);
    Sheet sheet = open_sheet(&setup);
    const uint64_t chosen = substeps_after_a_step(&sheet);
    ck_assert_uint_gt(chosen, 20);
    tricot_settings settings = settings_of(&sheet);
    ck_assert_uint_eq(settings.substeps, TRICOT_AUTO_SUBSTEPS);
    settings.gravity[1] *= 4;
    assert_ok(sheet.world, tricot_world_set_settings(sheet.world, &settings));
    assert_near((double)substeps_after_a_step(&sheet), 2.0 * (double)chosen, 0.13);

    assert_ok(sheet.world, tricot_world_get_settings(sheet.world, &settings,
                                                     offsetof(tricot_settings, tolerance)));
    ck_assert_uint_eq(settings.substeps, progress_of(&sheet).substeps);
    assert_ok(sheet.world, tricot_world_set_settings(sheet.world, NULL));
    ck_assert_uint_eq(substeps_after_a_step(&sheet), 10);
    settings.substeps = 0;
    assert_error(sheet.world, tricot_world_set_settings(sheet.world, &settings),
                 TRICOT_ERROR_ARGUMENT, "substeps");
    close_sheet(&sheet);
}
END_TEST

START_TEST(the_choice_follows_wind_pressure_and_cloths_and_comes_back) {
    const Setup setup = heavy_setup(TRICOT_AUTO_SUBSTEPS);
    Sheet sheet = open_sheet(&setup);
    const uint64_t usual = substeps_after_a_step(&sheet);
    set_wind(&sheet, 15);
    ck_assert_uint_gt(substeps_after_a_step(&sheet), usual);
    set_wind(&sheet, 0);
    ck_assert_uint_eq(substeps_after_a_step(&sheet), usual);
    assert_ok(sheet.world, tricot_cloth_set_pressure(sheet.world, sheet.cloth, 20));
    ck_assert_uint_gt(substeps_after_a_step(&sheet), usual);
    assert_ok(sheet.world, tricot_cloth_set_pressure(sheet.world, sheet.cloth, 0));

    Setup finer = setup;
    finer.grid.rows *= 2;
    finer.grid.spacing /= 2;
    Sheet other = add_sheet(sheet.world, &finer);
    ck_assert_uint_gt(substeps_after_a_step(&sheet), usual);
    assert_ok(sheet.world, tricot_cloth_remove(sheet.world, other.cloth));
    ck_assert_uint_eq(substeps_after_a_step(&sheet), usual);
    free_sheet(&other);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_change_of_substeps_keeps_the_velocity) {
    Setup setup = heavy_setup(TRICOT_AUTO_SUBSTEPS);
    setup.grid.pin_preset = TRICOT_PINS_NONE;
    setup.settings.damping = 0;
    Sheet sheet = open_sheet(&setup);
    const uint64_t before = substeps_after_a_step(&sheet);
    setup.settings.tolerance /= 4;
    assert_ok(sheet.world, tricot_world_set_settings(sheet.world, &setup.settings));
    ck_assert_uint_gt(substeps_after_a_step(&sheet), before);
    assert_near(drift_of(&sheet).y, -2 * 9.81 / 60, 1e-4);
    close_sheet(&sheet);
}
END_TEST

/* The new world is read before it has the wind that the saved one had. */
START_TEST(a_restored_world_goes_on_to_the_last_bit) {
    const Setup setup = heavy_setup(TRICOT_AUTO_SUBSTEPS);
    Sheet sheet = open_sheet(&setup);
    Sheet restored = open_sheet(&setup);
    set_wind(&sheet, 15);
    step(&sheet, 3);
    size_t bytes = 0;
    assert_ok(sheet.world, tricot_world_state_size(sheet.world, &bytes));
    void *state = malloc(bytes);
    assert_ok(sheet.world, tricot_world_save(sheet.world, state, bytes));
    assert_ok(restored.world, tricot_world_restore(restored.world, state, bytes));
    ck_assert_uint_eq(hash_of(restored.world), hash_of(sheet.world));
    set_wind(&restored, 15);
    step(&sheet, 2);
    step(&restored, 2);
    ck_assert_uint_eq(hash_of(restored.world), hash_of(sheet.world));
    free(state);
    close_sheet(&restored);
    close_sheet(&sheet);
}
END_TEST

static tricot_convergence reading_on(const char *backend) {
    Setup setup = heavy_setup(2);
    setup.grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    setup.material.bending = 1e-3;
    Sheet sheet = add_sheet(open_world(backend), &setup);
    step(&sheet, 10);
    const tricot_convergence reading = convergence_of(&sheet);
    close_sheet(&sheet);
    return reading;
}

START_TEST(the_gauges_read_alike_on_every_backend) {
    const tricot_convergence reference = reading_on("cpu-scalar");
    const tricot_convergence reading = reading_on(backend_at(_i));
    const double slack = strcmp(backend_at(_i), "cpu-f64") == 0 ? 1e-3 : 0;
    ck_assert(reference.false_strain > 0.002 && reference.false_bending > 0.1);
    ck_assert_double_le(fabs(reading.false_strain / reference.false_strain - 1), slack);
    ck_assert_double_le(fabs(reading.false_bending / reference.false_bending - 1), slack);
}
END_TEST

START_TEST(a_reset_or_more_substeps_start_the_gauges_afresh) {
    Setup setup = heavy_setup(5);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 30);
    const tricot_convergence coarse = convergence_of(&sheet);
    ck_assert(!coarse.converged);
    assert_ok(sheet.world, tricot_world_reset(sheet.world));
    ck_assert(convergence_of(&sheet).converged && convergence_of(&sheet).false_strain == 0);
    step(&sheet, 30);
    ck_assert_double_eq(convergence_of(&sheet).false_strain, coarse.false_strain);
    setup.settings.substeps = 2 * coarse.substeps_advised;
    assert_ok(sheet.world, tricot_world_set_settings(sheet.world, &setup.settings));
    step(&sheet, 60);
    ck_assert(convergence_of(&sheet).converged);
    close_sheet(&sheet);
}
END_TEST

static void count_warning(void *count, const char *message) {
    *(int *)count += strstr(message, "cloths[0] is not converged at 5 substeps") != NULL;
}

START_TEST(a_program_that_only_reads_positions_is_warned_once) {
    int warnings = 0;
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    options.log = count_warning;
    options.user = &warnings;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    const Setup setup = heavy_setup(5);
    Sheet sheet = add_sheet(world, &setup);
    for (int frame = 0; frame < 20; frame++) {
        step(&sheet, 10);
        positions_of(&sheet);
    }
    ck_assert_int_eq(warnings, 1);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("convergence");
    TCase *tests = add_case(suite, "convergence");
    tcase_add_test(tests, the_default_is_ten_and_automatic_survives_a_round_trip);
    tcase_add_test(tests, the_choice_follows_wind_pressure_and_cloths_and_comes_back);
    tcase_add_test(tests, a_change_of_substeps_keeps_the_velocity);
    tcase_add_test(tests, a_restored_world_goes_on_to_the_last_bit);
    add_backend_test(tests, the_gauges_read_alike_on_every_backend);
    tcase_add_test(tests, a_reset_or_more_substeps_start_the_gauges_afresh);
    tcase_add_test(tests, a_program_that_only_reads_positions_is_warned_once);
    return suite;
}
