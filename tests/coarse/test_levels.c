/* What coarse levels must leave alone: materials, folds, momentum, pins and other cloths. */
#include "tests/coarse/sheets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    CROWD = 7,
    SIDE = 51,
    PARTICLES = SIDE * SIDE,
    VALUES = 3 * PARTICLES
};

typedef void (*Deform)(double position[3]);

static tricot_cloth first_cloth(const tricot_world *world) {
    return tricot_world_cloth_at(world, 0);
}

static double *positions_of(tricot_world *world) {
    return read_field(world, first_cloth(world), TRICOT_FIELD_POSITIONS, VALUES);
}

static tricot_world *deformed_world(const Sheet *sheet, bool coarse, Deform deform) {
    tricot_world *world = sheet_world("cpu-f64", sheet, coarse);
    remove_gravity(world);
    double *positions = positions_of(world);
    for (size_t i = 0; i < VALUES; i += 3) {
        deform(positions + i);
    }
    assert_ok(world, tricot_cloth_write_f64(world, first_cloth(world), TRICOT_FIELD_POSITIONS,
                                            positions, VALUES));
    free(positions);
    return world;
}

/* The furthest that coarse levels move any particle in the first substep from that deformation. */
static double effect_on(const Sheet *sheet, Deform deform) {
    double *ends[2];
    for (int coarse = 0; coarse < 2; coarse++) {
        tricot_world *world = deformed_world(sheet, coarse, deform);
        tricot_settings settings = settings_of(world);
        settings.substeps = 1;
        assert_ok(world, tricot_world_set_settings(world, &settings));
        assert_ok(world, tricot_world_step(world, 1));
        ends[coarse] = positions_of(world);
        tricot_world_destroy(world);
    }
    double effect = 0;
    for (size_t i = 0; i < VALUES; i++) {
        ck_assert(isfinite(ends[1][i]));
        effect = fmax(effect, fabs(ends[1][i] - ends[0][i]));
    }
    free(ends[0]);
    free(ends[1]);
    return effect;
}

static void enlarge(double position[3]) {
    position[0] *= 1.02;
    position[2] *= 1.02;
}

/* Leaves the threads at their lengths. */
static void skew(double position[3]) {
    position[0] += position[2] * sin(0.3);
    position[2] *= cos(0.3);
}

/* Most of a turn, which leaves every distance within the sheet as it was. */
static void roll_up(double position[3]) {
    const double radius = 0.2;
    position[1] = radius * cos(position[0] / radius);
    position[0] = radius * sin(position[0] / radius);
}

static void fold_in_half(double position[3]) {
    position[0] = fabs(position[0]);
}

/* Coarse links serve the first, and patches the others. */
enum {
    RIGID,
    FINITE_LINKS,
    MEMBRANE,
    KIND_COUNT,
    CASE_COUNT = KIND_COUNT * SHAPE_COUNT
};

/* A shape and a kind of material for each number of a loop test. */
static Sheet sheet_for(int number, Sheet (*make)(Shape shape, uint32_t side)) {
    const int kind = number / SHAPE_COUNT % KIND_COUNT;
    Sheet sheet = make(number % SHAPE_COUNT, SIDE);
    if (kind != RIGID) {
        sheet.material.in_plane =
            kind == MEMBRANE ? TRICOT_IN_PLANE_MEMBRANE : TRICOT_IN_PLANE_LINKS;
        sheet.material.stretch = 30000;
        sheet.material.shear = 5000;
    }
    return sheet;
}

START_TEST(a_stretched_sheet_is_drawn_in) {
    const Sheet sheet = sheet_for(_i, free_sheet);
    ck_assert_double_gt(effect_on(&sheet, enlarge), 1e-3);
}

START_TEST(folding_and_rolling_meet_no_resistance) {
    Sheet sheet = sheet_for(_i, free_sheet);
    sheet.material.compression_slack = _i < CASE_COUNT ? 0 : 0.1;
    ck_assert_double_lt(effect_on(&sheet, roll_up), 1e-9);
    /* The crease crosses a mesh's triangles and truly stretches a few, which patches feel. */
    const bool strained = sheet.shape == SHAPE_MESH && sheet.material.stretch < TRICOT_RIGID;
    ck_assert_double_lt(effect_on(&sheet, fold_in_half), strained ? 1e-6 : 1e-9);
}

START_TEST(only_rigid_shear_is_resisted) {
    Sheet sheet = free_sheet(SHAPE_GRID, SIDE);
    ck_assert_double_gt(effect_on(&sheet, skew), 1e-3);
    sheet.material.shear = 5;
    ck_assert_double_lt(effect_on(&sheet, skew), 1e-9);
}

START_TEST(a_membrane_that_the_solver_can_shear_is_left_to_it) {
    Sheet sheet = free_sheet(_i, SIDE);
    sheet.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    sheet.material.stretch = 30000;
    sheet.material.shear = 0.01;
    ck_assert_double_lt(effect_on(&sheet, skew), 1e-9);
}

START_TEST(a_limp_sheet_is_held_only_past_max_stretch) {
    Sheet sheet = free_sheet(_i, SIDE);
    sheet.material.stretch = 0;
    sheet.material.shear = 0;
    sheet.material.max_stretch = 0.03;
    ck_assert_double_eq(effect_on(&sheet, enlarge), 0);
    sheet.material.max_stretch = 0.005;
    ck_assert_double_gt(effect_on(&sheet, enlarge), 1e-4);
}

static void append_warning(void *user, const char *message) {
    const size_t used = strlen(user);
    snprintf((char *)user + used, 512 - used, "%s\n", message);
}

START_TEST(a_cloth_that_can_tear_is_left_out_with_one_warning) {
    Sheet sheet = sheet_for(_i, hanging_sheet);
    sheet.material.tear_strain = 0.5;
    tricot_world *plain = sheet_world("cpu", &sheet, false);
    assert_ok(plain, tricot_world_step(plain, 4));

    char warnings[512] = "";
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    options.log = append_warning;
    options.user = warnings;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    tricot_settings settings = settings_of(world);
    settings.coarse_levels = 1;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    add_sheet(world, &sheet);
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_world_set_friction(world, 0, 1, 0.5)); /* assembles the world again */
    assert_ok(world, tricot_world_step(world, 2));

    ck_assert_uint_eq(hash_of(world), hash_of(plain));
    ck_assert_ptr_nonnull(strstr(warnings, "it can tear"));
    ck_assert_str_eq(strchr(warnings, '\n'), "\n");
    tricot_world_destroy(world);
    tricot_world_destroy(plain);
}

static void stretch_one_side(double position[3]) {
    position[0] *= position[0] > 0 ? 1.05 : 1;
    position[1] = 0.1 * position[0] * position[2];
}

START_TEST(a_free_sheet_of_uneven_mass_gains_no_momentum) {
    const Sheet sheet = sheet_for(_i, free_sheet);
    tricot_world *world = deformed_world(&sheet, true, stretch_one_side);
    tricot_settings settings = settings_of(world);
    settings.relaxation = _i / CASE_COUNT;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    double masses[PARTICLES];
    for (int i = 0; i < PARTICLES; i++) {
        masses[i] = 1e-4 * (1 + i % 3 + 2.0 * i / PARTICLES);
    }
    const tricot_cloth cloth = first_cloth(world);
    assert_ok(world, tricot_cloth_write_f64(world, cloth, TRICOT_FIELD_MASSES, masses, PARTICLES));
    assert_ok(world, tricot_world_step(world, 3));

    double *velocities = read_field(world, cloth, TRICOT_FIELD_VELOCITIES, VALUES);
    double momentum[3] = {0};
    double motion = 0;
    for (int i = 0; i < VALUES; i++) {
        momentum[i % 3] += masses[i / 3] * velocities[i];
        motion += masses[i / 3] * fabs(velocities[i]);
    }
    ck_assert_double_gt(motion, 1e-3);
    ck_assert_double_lt(fabs(momentum[0]) + fabs(momentum[1]) + fabs(momentum[2]), 1e-8 * motion);
    free(velocities);
    tricot_world_destroy(world);
}

/* They are neighbours, so that no level can have them all as nodes. */
static const uint32_t huddled_pins[] = {5 * SIDE + 13, 5 * SIDE + 14, 6 * SIDE + 14};

START_TEST(pins_between_the_nodes_stay_put) {
    const Sheet sheet = sheet_for(_i, hanging_sheet);
    tricot_world *world = sheet_world("cpu", &sheet, true);
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_cloth_pin(world, first_cloth(world), huddled_pins, 3, TRICOT_RIGID));
    double *before = positions_of(world);
    assert_ok(world, tricot_world_step(world, 10));
    double *after = positions_of(world);
    for (int i = 0; i < 3; i++) {
        const size_t at = 3 * (size_t)huddled_pins[i];
        ck_assert_mem_eq(before + at, after + at, 3 * sizeof(double));
    }
    ck_assert_double_lt(after[VALUES - 2], before[VALUES - 2] - 0.1);
    free(before);
    free(after);
    tricot_world_destroy(world);
}

/* Compares a cloth of one world with the only cloth of another. */
static void assert_same_bits(tricot_world *world, uint32_t index, tricot_world *alone,
                             size_t side) {
    const size_t values = 3 * side * side;
    double *actual =
        read_field(world, tricot_world_cloth_at(world, index), TRICOT_FIELD_POSITIONS, values);
    double *expected = read_field(alone, first_cloth(alone), TRICOT_FIELD_POSITIONS, values);
    ck_assert_int_eq(memcmp(actual, expected, values * sizeof *actual), 0);
    free(actual);
    free(expected);
}

START_TEST(the_levels_follow_the_pins_and_not_their_history) {
    Sheet sheet = sheet_for(_i, hanging_sheet);
    sheet.options.tethers = TRICOT_TETHERS_OFF;
    tricot_world *edited = sheet_world("cpu", &sheet, true);
    uint32_t dispatches = 0;
    assert_ok(edited, tricot_inspect_dispatch_count(edited, &dispatches)); /* builds the levels */
    assert_ok(edited, tricot_cloth_release(edited, first_cloth(edited), sheet.pins, 2));
    assert_ok(edited, tricot_cloth_pin(edited, first_cloth(edited), huddled_pins, 2, TRICOT_RIGID));
    memcpy(sheet.pins, huddled_pins, sizeof sheet.pins);
    tricot_world *built = sheet_world("cpu", &sheet, true);
    assert_ok(edited, tricot_world_step(edited, 5));
    assert_ok(built, tricot_world_step(built, 5));
    assert_same_bits(edited, 0, built, SIDE);
    tricot_world_destroy(edited);
    tricot_world_destroy(built);
}

/* Cloths with different numbers of levels, of both kinds, and one with none. Returns how many. */
static size_t list_crowd(Sheet sheets[CROWD]) {
    sheets[0] = hanging_sheet(SHAPE_GRID, 11);
    sheets[1] = hanging_sheet(SHAPE_MESH, SIDE);
    sheets[2] = hanging_sheet(SHAPE_GRID, 13);
    sheets[2].material.stretch = 100;
    sheets[2].material.shear = 5;
    sheets[3] = hanging_sheet(SHAPE_GRID, 67);
    sheets[4] = sheet_for(MEMBRANE * SHAPE_COUNT + SHAPE_MESH, curtain);
    sheets[4].side = 27;
    sheets[5] = sheet_for(FINITE_LINKS * SHAPE_COUNT, curtain);
    sheets[5].material.max_stretch = 0.001;
    sheets[6] = hanging_sheet(SHAPE_GRID, 5);
    return CROWD;
}

static tricot_world *run_sheets(const char *backend, const Sheet *sheets, size_t count,
                                tricot_relaxation relaxation) {
    tricot_world *world = sheet_world(backend, NULL, true);
    tricot_settings settings = settings_of(world);
    settings.substeps = 3;
    settings.relaxation = relaxation;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    for (size_t i = 0; i < count; i++) {
        add_sheet(world, &sheets[i]);
    }
    assert_ok(world, tricot_world_step(world, 3));
    return world;
}

START_TEST(each_cloth_moves_as_it_does_alone) {
    Sheet sheets[CROWD];
    const size_t count = list_crowd(sheets);
    tricot_world *crowd = run_sheets("cpu", sheets, count, _i);
    for (uint32_t i = 0; i < count; i++) {
        tricot_world *alone = run_sheets("cpu", &sheets[i], 1, _i);
        assert_same_bits(crowd, i, alone, sheets[i].side);
        tricot_world_destroy(alone);
    }
    tricot_world_destroy(crowd);
}

START_TEST(more_cloths_take_no_more_dispatches) {
    const Sheet sheet = sheet_for(_i, hanging_sheet);
    tricot_world *world = sheet_world("cpu", &sheet, true);
    uint32_t one = 0;
    uint32_t many = 0;
    assert_ok(world, tricot_inspect_dispatch_count(world, &one));
    for (int i = 0; i < 3; i++) {
        add_sheet(world, &sheet);
    }
    assert_ok(world, tricot_inspect_dispatch_count(world, &many));
    ck_assert_uint_eq(many, one);
    tricot_world_destroy(world);
}

/* float64 cannot have float32's bits, so it is held to their strain. */
START_TEST(every_backend_agrees) {
    Sheet sheets[CROWD];
    const size_t count = list_crowd(sheets);
    for (tricot_relaxation relaxation = 0; relaxation <= TRICOT_RELAXATION_JACOBI; relaxation++) {
        tricot_world *reference = run_sheets("cpu-scalar", sheets, count, relaxation);
        tricot_world *world = run_sheets(backend_at(_i), sheets, count, relaxation);
        if (strcmp(backend_at(_i), "cpu-f64") != 0) {
            ck_assert_uint_eq(hash_of(world), hash_of(reference));
        }
        const double strain = strain_over(reference, 1);
        ck_assert_double_eq_tol(strain_over(world, 1), strain, 0.02 * strain);
        tricot_world_destroy(world);
        tricot_world_destroy(reference);
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("coarse levels");
    TCase *physics = add_case(suite, "physics");
    tcase_add_loop_test(physics, a_stretched_sheet_is_drawn_in, 0, CASE_COUNT);
    tcase_add_loop_test(physics, folding_and_rolling_meet_no_resistance, 0,
                        CASE_COUNT + SHAPE_COUNT);
    tcase_add_test(physics, only_rigid_shear_is_resisted);
    tcase_add_loop_test(physics, a_limp_sheet_is_held_only_past_max_stretch, 0, SHAPE_COUNT);
    tcase_add_loop_test(physics, a_cloth_that_can_tear_is_left_out_with_one_warning, 0, CASE_COUNT);
    tcase_add_loop_test(physics, a_membrane_that_the_solver_can_shear_is_left_to_it, 0,
                        SHAPE_COUNT);
    tcase_add_loop_test(physics, a_free_sheet_of_uneven_mass_gains_no_momentum, 0, 2 * CASE_COUNT);
    tcase_add_loop_test(physics, pins_between_the_nodes_stay_put, 0, CASE_COUNT);
    TCase *bits = add_case(suite, "bits");
    tcase_add_loop_test(bits, the_levels_follow_the_pins_and_not_their_history, 0, CASE_COUNT);
    tcase_add_loop_test(bits, each_cloth_moves_as_it_does_alone, 0, 2);
    tcase_add_loop_test(bits, more_cloths_take_no_more_dispatches, 0, CASE_COUNT);
    add_backend_test(add_case(suite, "backends"), every_backend_agrees);
    return suite;
}
