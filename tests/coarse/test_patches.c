/* What patches do for cloth that gives: it hangs as its material says, and the meter knows. */
#include "tests/coarse/sheets.h"

#include <math.h>
#include <stdlib.h>

enum {
    SIDE = 33,
    PARTICLES = SIDE * SIDE,
    VALUES = 3 * PARTICLES,
    CASE_COUNT = 2 * SHAPE_COUNT /* links, then a membrane */
};

#define DENSITY 0.15

static Sheet of_stretch(Sheet sheet, int number, double stretch) {
    const bool links = number % CASE_COUNT < SHAPE_COUNT;
    sheet.material.in_plane = links ? TRICOT_IN_PLANE_LINKS : TRICOT_IN_PLANE_MEMBRANE;
    sheet.material.density = DENSITY;
    sheet.material.stretch = stretch;
    sheet.material.shear = stretch / 60;
    return sheet;
}

/* Three substeps leave these sheets as soft as ten leave those that are three times as fine. Loop
 * numbers past CASE_COUNT take Jacobi relaxation. */
static tricot_world *damped_world(const Sheet *sheet, bool coarse, int number) {
    tricot_world *world = sheet_world("cpu", sheet, coarse);
    tricot_settings settings = settings_of(world);
    settings.substeps = 3;
    settings.damping = 20;
    settings.relaxation = number / CASE_COUNT;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    return world;
}

static double *field_of(tricot_world *world, tricot_field field) {
    return read_field(world, tricot_world_cloth_at(world, 0), field, VALUES);
}

/* Of a curtain, in metres, and so also its mean strain. */
static double extension(tricot_world *world) {
    double *positions = field_of(world, TRICOT_FIELD_POSITIONS);
    double length = 0;
    for (size_t i = 0; i < SIDE; i++) {
        length += (positions[3 * i + 1] - positions[3 * (PARTICLES - SIDE + i) + 1]) / SIDE;
    }
    free(positions);
    return length - 1;
}

static double true_extension(double stretch) {
    return DENSITY * 9.81 / (2 * stretch);
}

static double rms_speed(tricot_world *world) {
    double *velocities = field_of(world, TRICOT_FIELD_VELOCITIES);
    double squares = 0;
    for (size_t i = 0; i < VALUES; i++) {
        squares += velocities[i] * velocities[i];
    }
    free(velocities);
    return sqrt(squares / PARTICLES);
}

static tricot_convergence convergence_of(tricot_world *world) {
    tricot_convergence convergence;
    assert_ok(world, tricot_world_get_convergence(world, &convergence, sizeof convergence));
    return convergence;
}

START_TEST(a_stiff_curtain_loses_most_of_its_false_extension_and_rests) {
    const Sheet sheet = of_stretch(curtain(_i % SHAPE_COUNT, SIDE), _i, 3000);
    double excess[2];
    for (int coarse = 0; coarse < 2; coarse++) {
        tricot_world *world = damped_world(&sheet, coarse, _i);
        assert_ok(world, tricot_world_step(world, 60));
        excess[coarse] = extension(world) - true_extension(3000);
        ck_assert(!coarse || rms_speed(world) < 1e-3);
        tricot_world_destroy(world);
    }
    ck_assert_double_gt(excess[1], 0);
    /* A membrane's patches are twice as wide, and its solver alone does ten times as well. */
    const bool links = sheet.material.in_plane == TRICOT_IN_PLANE_LINKS;
    ck_assert_double_lt(excess[1], (links ? 0.05 : 0.3) * excess[0]);
}

/* From cloth that the solver nearly serves alone, to cloth that patches carry. */
START_TEST(a_soft_curtain_is_no_stiffer_than_its_material) {
    for (int stretch = 20; stretch < 1000; stretch *= 3) {
        const Sheet sheet = of_stretch(curtain(_i % SHAPE_COUNT, SIDE), _i, stretch);
        tricot_world *world = damped_world(&sheet, true, _i);
        assert_ok(world, tricot_world_step(world, 60));
        ck_assert_double_gt(extension(world), 0.98 * true_extension(stretch));
        tricot_world_destroy(world);
    }
}

/* The meter must not take the stretch that the patches' load earns for the solver's. */
START_TEST(the_meter_reads_what_patches_leave) {
    const Sheet sheet = of_stretch(curtain(_i % SHAPE_COUNT, SIDE), _i, 200);
    tricot_world *world = damped_world(&sheet, true, _i);
    assert_ok(world, tricot_world_step(world, 60));
    const double excess = extension(world) - true_extension(200);
    const double reading = convergence_of(world).false_strain;
    ck_assert_double_gt(reading, 0.8 * excess);
    ck_assert_double_lt(reading, excess + 0.75 * true_extension(200));
    tricot_world_destroy(world);
}

START_TEST(automatic_substeps_are_fewer_and_still_enough) {
    Sheet sheet = of_stretch(curtain(_i % SHAPE_COUNT, SIDE), _i, 30000);
    double substeps[2];
    for (int coarse = 0; coarse < 2; coarse++) {
        tricot_world *world = sheet_world("cpu", &sheet, coarse);
        tricot_settings settings = settings_of(world);
        settings.substeps = TRICOT_AUTO_SUBSTEPS;
        settings.tolerance = 2e-4;
        assert_ok(world, tricot_world_set_settings(world, &settings));
        assert_ok(world, tricot_world_step(world, 6));
        tricot_progress progress;
        assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
        substeps[coarse] = (double)progress.substeps;
        ck_assert(!coarse || extension(world) < true_extension(30000) + settings.tolerance);
        tricot_world_destroy(world);
    }
    ck_assert_double_lt(substeps[1], 0.8 * substeps[0]);
}

/* Every particle is thrown its own way, at up to 50 m/s. */
START_TEST(a_shaken_sheet_comes_to_rest) {
    Sheet sheet = of_stretch(curtain(_i % SHAPE_COUNT, SIDE), _i, 30000);
    sheet.material.shear = 10000;
    tricot_world *world = damped_world(&sheet, true, _i);
    assert_ok(world, tricot_world_step(world, 40));
    const double before = extension(world);
    double velocities[VALUES];
    for (int i = 0; i < VALUES; i++) {
        velocities[i] = 30 * sin(0.37 * i * i) + 20 * sin(0.003 * i * (1 + i % 3));
    }
    assert_ok(world, tricot_cloth_write_f64(world, tricot_world_cloth_at(world, 0),
                                            TRICOT_FIELD_VELOCITIES, velocities, VALUES));
    assert_ok(world, tricot_world_step(world, 480));
    ck_assert_double_lt(rms_speed(world), 0.02);
    ck_assert_double_lt(extension(world), before + 5e-4);
    tricot_world_destroy(world);
}

/* Links have an order of solving, and so a spin of their own. */
START_TEST(a_membrane_that_snaps_back_does_not_spin) {
    const Sheet sheet = of_stretch(free_sheet(_i, SIDE), SHAPE_COUNT, 3000);
    tricot_world *world = damped_world(&sheet, true, 0);
    remove_gravity(world);
    const tricot_cloth cloth = tricot_world_cloth_at(world, 0);
    double *start = field_of(world, TRICOT_FIELD_POSITIONS);
    for (size_t i = 0; i < VALUES; i += 3) {
        start[i] *= 1 + 0.01 * (0.5 + start[i + 2]);
    }
    assert_ok(world, tricot_cloth_write_f64(world, cloth, TRICOT_FIELD_POSITIONS, start, VALUES));
    assert_ok(world, tricot_world_step(world, 2));
    double *masses = read_field(world, cloth, TRICOT_FIELD_MASSES, PARTICLES);
    double *end = field_of(world, TRICOT_FIELD_POSITIONS);
    double turn = 0;
    double motion = 0;
    for (size_t i = 0; i < VALUES; i += 3) {
        const double moment = masses[i / 3] * (start[i] * end[i + 2] - start[i + 2] * end[i]);
        turn += moment;
        motion += fabs(moment);
    }
    ck_assert_double_gt(motion, 1e-6);
    ck_assert_double_lt(fabs(turn), 0.01 * motion);
    free(start);
    free(end);
    free(masses);
    tricot_world_destroy(world);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("coarse patches");
    TCase *hanging = add_case(suite, "hanging");
    tcase_add_loop_test(hanging, a_stiff_curtain_loses_most_of_its_false_extension_and_rests, 0,
                        CASE_COUNT + SHAPE_COUNT);
    tcase_add_loop_test(hanging, a_soft_curtain_is_no_stiffer_than_its_material, 0,
                        CASE_COUNT + SHAPE_COUNT);
    tcase_add_loop_test(hanging, the_meter_reads_what_patches_leave, 0, CASE_COUNT);
    tcase_add_loop_test(hanging, automatic_substeps_are_fewer_and_still_enough, 0, CASE_COUNT);
    TCase *motion = add_case(suite, "motion");
    tcase_add_loop_test(motion, a_shaken_sheet_comes_to_rest, 0, CASE_COUNT + SHAPE_COUNT);
    tcase_add_loop_test(motion, a_membrane_that_snaps_back_does_not_spin, 0, SHAPE_COUNT);
    return suite;
}
