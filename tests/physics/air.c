/* Wind, gusts, drag, lift and the external acceleration. */
#include "tests/physics/sheet.h"

#define AIR_DENSITY 1.225

/* A weightless upright sheet in a wind that blows square on to it. */
static Setup windy_setup(double speed) {
    Setup setup = hanging_setup(4, TRICOT_PINS_NONE);
    setup.settings.gravity[1] = 0;
    setup.air.density = AIR_DENSITY;
    setup.air.wind[2] = speed;
    return setup;
}

/* The acceleration of a sheet that faces the flow, over the square of its speed. */
static double drag_rate(const Setup *setup) {
    return AIR_DENSITY * setup->material.drag / (2 * setup->material.density);
}

static const double wind_speeds[] = {0.5, 4, -4, 30};

START_TEST(wind_carries_a_free_sheet_by_quadratic_drag) {
    const double wind = wind_speeds[_i];
    const Setup setup = windy_setup(wind);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 15);
    assert_near(wind - drift_of(&sheet).z, wind / (1 + drag_rate(&setup) * fabs(wind) / 4), 1e-3);
    close_sheet(&sheet);
}
END_TEST

static const double lifts[] = {0, 0.5, 1};

/* With a lift of 1 the force is along the normal, as a pressure is. */
START_TEST(a_tilted_sheet_feels_drag_along_the_wind_and_lift_across_it) {
    const double tilt = 0.5;
    Setup setup = windy_setup(2);
    setup.settings.steps_per_second = 10000;
    setup.material.lift = lifts[_i];
    setup.material.skin_drag = 0;
    setup.options.rotation[0] = sin(tilt / 2);
    setup.options.rotation[3] = cos(tilt / 2);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 1);
    const Vector drift = drift_of(&sheet);
    const double face_on = drag_rate(&setup) * 4 / setup.settings.steps_per_second;
    assert_near(drift.z, face_on * cos(tilt), 0.01);
    ck_assert_double_eq_tol(drift.y, -face_on * lifts[_i] * sin(tilt) * cos(tilt), face_on * 0.01);
    close_sheet(&sheet);
}
END_TEST

START_TEST(wind_along_a_sheet_drags_on_its_skin) {
    Setup setup = windy_setup(0);
    setup.air.wind[0] = 5;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 60);
    assert_near(5 - drift_of(&sheet).x, 5 / (1 + drag_rate(&setup) * setup.material.skin_drag * 5),
                0.005);
    close_sheet(&sheet);
}
END_TEST

START_TEST(terminal_speed_is_the_same_at_any_resolution_and_step) {
    const Recipe recipes[] = {{0.05, 1, 10, 60, 0, 0}, {0.05, 24, 40, 60, 0, 0}};
    assert_experiment(&tc_terminal_speed, recipes[_i], 0.01);
}
END_TEST

static const struct { double density, wind; } storms[] = {{0.01, 30}, {0.001, 100}, {1e-6, 300}};

START_TEST(light_cloth_is_stable_in_any_wind) {
    Setup setup = hanging_setup(15, TRICOT_PINS_LEFT_EDGE);
    setup.material.density = storms[_i].density;
    setup.air.density = AIR_DENSITY;
    setup.air.wind[0] = setup.air.wind[2] = storms[_i].wind * sqrt(0.5);
    setup.air.gust = 0.5;
    Sheet sheet = open_sheet(&setup);
    for (int i = 0; i < 120; i++) {
        step(&sheet, 1);
        ck_assert_double_lt(top_speed(&sheet), 2 * storms[_i].wind);
        ck_assert_double_lt(length_of(centre_of(&sheet)), 1.5);
    }
    ck_assert_double_gt(centre_of(&sheet).z, 0.1);
    close_sheet(&sheet);
}
END_TEST

/* Loose particles so light that they take the air's velocity at once, 1 m apart. */
static Sheet open_anemometers(uint64_t seed, double gust) {
    Setup setup = windy_setup(5);
    setup.grid.columns = setup.grid.rows = 24;
    setup.grid.spacing = 1;
    setup.material.density = 1e-6;
    setup.material.stretch = setup.material.shear = setup.material.bending = 0;
    setup.air.gust = gust;
    setup.air.seed = seed;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 1);
    return sheet;
}

static double spread_about(Sheet *sheet, const Vector *others, size_t stride) {
    const Vector *velocities = velocities_of(sheet);
    double sum = 0;
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        sum += pow(distance(velocities[i], others[i * stride]), 2);
    }
    return sqrt(sum / sheet->info.particles);
}

START_TEST(gusts_vary_in_space_about_the_wind_by_their_amplitude) {
    const Vector wind = {0, 0, 5};
    Sheet steady = open_anemometers(1, 0);
    Sheet weak = open_anemometers(1, 0.2);
    Sheet strong = open_anemometers(1, 0.4);
    ck_assert_double_lt(spread_about(&steady, &wind, 0), 0.01);
    assert_near(spread_about(&strong, &wind, 0), 2 * spread_about(&weak, &wind, 0), 0.02);
    assert_near(spread_about(&strong, &wind, 0), 0.4 * 5, 0.5);
    ck_assert_double_lt(distance(drift_of(&strong), wind), 0.3);
    close_sheet(&steady);
    close_sheet(&weak);
    close_sheet(&strong);
}
END_TEST

START_TEST(gusts_follow_their_seed_and_change_with_time) {
    Sheet first = open_anemometers(7, 0.4);
    Sheet again = open_anemometers(7, 0.4);
    Sheet other = open_anemometers(8, 0.4);
    const Vector *at_start = velocities_of(&first);
    ck_assert_double_eq(spread_about(&again, at_start, 1), 0);
    ck_assert_double_gt(spread_about(&other, at_start, 1), 1);

    positions_of(&again);
    step(&again, 60);
    write_field(&again, TRICOT_FIELD_POSITIONS);
    step(&again, 1);
    ck_assert_double_gt(spread_about(&again, at_start, 1), 1);
    close_sheet(&first);
    close_sheet(&again);
    close_sheet(&other);
}
END_TEST

START_TEST(an_external_acceleration_adds_to_gravity) {
    Setup setup = hanging_setup(6, TRICOT_PINS_TOP_EDGE);
    setup.settings.damping = 6;
    setup.settings.acceleration[2] = GRAVITY / 2;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 300);
    const Vector centre = centre_of(&sheet);
    assert_near(centre.z / (0.5 - centre.y), 0.5, 0.005);
    close_sheet(&sheet);
}
END_TEST

static const struct {
    tricot_pin_preset pins;
    Vector wind;
} flags[] = {
    {TRICOT_PINS_LEFT_EDGE, {0, 0, -6}},
    {TRICOT_PINS_LEFT_EDGE, {6, 0, 1}},
    {TRICOT_PINS_TOP_EDGE, {0, 0, -2}},
};

/* How far the middle of a flag, 1.5 m by 1 m, lies from where it was built, over two seconds. */
static double mean_deflection(int flag, uint32_t columns) {
    Setup setup = hanging_setup(columns - 1, flags[flag].pins);
    setup.grid.spacing *= 1.5;
    setup.grid.rows = (uint32_t)lround(1 / setup.grid.spacing) + 1;
    setup.air.density = AIR_DENSITY;
    setup.air.wind[0] = flags[flag].wind.x;
    setup.air.wind[2] = flags[flag].wind.z;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 120);
    double sum = 0;
    for (int sample = 0; sample < 40; sample++) {
        step(&sheet, 3);
        sum += length_of(centre_of(&sheet));
    }
    close_sheet(&sheet);
    return sum / 40;
}

START_TEST(a_flag_deflects_alike_at_32_64_and_128_columns) {
    const double coarse = mean_deflection(_i, 32);
    const double medium = mean_deflection(_i, 64);
    const double fine = mean_deflection(_i, 128);
    const double least = fmin(coarse, fmin(medium, fine));
    ck_assert_double_gt(least, 0.1);
    ck_assert_msg(fmax(coarse, fmax(medium, fine)) < 1.1 * least, "%g, %g and %g m", coarse, medium,
                  fine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("air");
    TCase *tests = add_case(suite, "air");
    add_table_test(tests, wind_carries_a_free_sheet_by_quadratic_drag, wind_speeds);
    add_table_test(tests, a_tilted_sheet_feels_drag_along_the_wind_and_lift_across_it, lifts);
    tcase_add_test(tests, wind_along_a_sheet_drags_on_its_skin);
    tcase_add_loop_test(tests, terminal_speed_is_the_same_at_any_resolution_and_step, 0, 2);
    add_table_test(tests, light_cloth_is_stable_in_any_wind, storms);
    tcase_add_test(tests, gusts_vary_in_space_about_the_wind_by_their_amplitude);
    tcase_add_test(tests, gusts_follow_their_seed_and_change_with_time);
    tcase_add_test(tests, an_external_acceleration_adds_to_gravity);
    add_table_test(add_case(suite, "flag"), a_flag_deflects_alike_at_32_64_and_128_columns, flags);
    return suite;
}
