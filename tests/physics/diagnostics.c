/* The diagnostics and checks, in states whose right answer is known. */
#include "tests/physics/sheet.h"

#include <tricot/inspect.h>

#define APART (0.9 / 4) /* the collision distance, m */

static Setup floating_setup(void) {
    Setup setup = tc_square_setup(4);
    setup.settings.gravity[1] = 0;
    setup.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    return setup;
}

START_TEST(progress_counts_time_steps_and_dispatches) {
    const Setup setup = floating_setup();
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 4);
    assert_ok(sheet.world, tricot_world_update(sheet.world, 2.5 / 60));
    const tricot_progress progress = progress_of(&sheet);
    ck_assert_uint_eq(progress.steps, 6);
    ck_assert_uint_eq(progress.steps_in_last_update, 2);
    ck_assert(!progress.saturated);
    assert_near(progress.time, 0.1, 1e-12);
    assert_near(progress.leftover, 0.5 / 60, 1e-9);
    uint32_t listed = 0;
    assert_ok(sheet.world, tricot_inspect_dispatch_count(sheet.world, &listed));
    ck_assert_uint_le(listed - progress.dispatches_per_step, 1);
    close_sheet(&sheet);
}
END_TEST

START_TEST(derived_values_follow_from_the_material_and_spacing) {
    const Setup setup = floating_setup();
    Sheet sheet = open_sheet(&setup);
    assert_near(sheet.info.area, 1, 1e-12);
    assert_near(sheet.info.mass, 0.2, 1e-12);
    assert_near(sheet.info.particle_mass, 0.2 / 25, 1e-12);
    assert_near(sheet.info.spacing, 0.25, 1e-12);
    assert_near(sheet.info.collision_distance, APART, 1e-12);
    assert_near(read_field(&sheet, TRICOT_FIELD_MASSES)[12], 0.2 / 16, 1e-6);
    close_sheet(&sheet);
}
END_TEST

/* The fastest that a strip, doubled over as tightly as its contacts allow, springs open. */
static double spring_of_a_tight_fold(double fraction_of_the_slack) {
    Setup setup = floating_setup();
    setup.grid.columns = 2;
    setup.grid.rows = 3;
    setup.material.bending = TRICOT_RIGID;
    Sheet sheet = open_sheet(&setup);
    setup.material.compression_slack = fraction_of_the_slack * sheet.info.contact_slack;
    assert_ok(sheet.world, tricot_cloth_set_material(sheet.world, sheet.cloth, &setup.material));
    Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        positions[i].y = i / 2 == 1 ? 0 : sqrt(0.25 * 0.25 - APART * APART / 4);
        positions[i].z *= APART / 0.5;
    }
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    step(&sheet, 1);
    const double speed = top_speed(&sheet);
    close_sheet(&sheet);
    return speed;
}

START_TEST(contact_slack_is_the_least_that_lets_a_tight_fold_lie) {
    ck_assert_double_lt(spring_of_a_tight_fold(1), 1e-3);
    ck_assert_double_gt(spring_of_a_tight_fold(0.95), 0.1);
}
END_TEST

static const double motions[] = {0.5, 3}; /* collision distances in a substep */

START_TEST(worst_motion_is_in_collision_distances_and_fast_particles_are_counted) {
    const Setup setup = floating_setup();
    Sheet sheet = open_sheet(&setup);
    set_velocity(&sheet, (Vector){0, motions[_i] * APART * 600, 0});
    step(&sheet, 2);
    set_velocity(&sheet, (Vector){0, 0, 0});
    step(&sheet, 1);
    const tricot_diagnostics counts = diagnostics_of(&sheet);
    assert_near(counts.worst_motion, motions[_i], 1e-3);
    ck_assert_uint_eq(counts.fast_particle_steps, motions[_i] > 1 ? 2 * 25 : 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(neighbours_past_the_cap_are_counted_and_so_is_the_fullest_cell) {
    Setup setup = floating_setup();
    setup.settings.max_neighbours = 3;
    setup.grid.columns = setup.grid.rows = 2;
    Sheet sheets[2] = {open_sheet(&setup)};
    sheets[1] = add_sheet(sheets[0].world, &setup);
    for (int s = 0; s < 2; s++) {
        Vector *positions = positions_of(&sheets[s]);
        for (int i = 0; i < 4; i++) {
            positions[i] = (Vector){0.1, 0.1, 0.1 + 0.001 * (4 * s + i)};
        }
        write_field(&sheets[s], TRICOT_FIELD_POSITIONS);
    }
    step(&sheets[0], 1);
    /* Each particle meets the four of the other cloth; its own are its weave neighbours. */
    ck_assert_uint_eq(diagnostics_of(&sheets[0]).dropped_neighbours, 8);
    ck_assert_uint_eq(diagnostics_of(&sheets[0]).peak_cell_occupancy, 8);
    free_sheet(&sheets[1]);
    close_sheet(&sheets[0]);
}
END_TEST

static const double overlaps[] = {-0.01, 0.2, 0.3};

START_TEST(the_penetration_check_tells_close_pairs_from_overlapping_ones) {
    Setup setup = floating_setup();
    Sheet lower = open_sheet(&setup);
    setup.options.origin[1] = APART * (1 - overlaps[_i]);
    Sheet upper = add_sheet(lower.world, &setup);
    const tricot_penetration_check check = penetration_of(&lower);
    ck_assert_uint_eq(check.close_pairs, overlaps[_i] > 0 ? 25 : 0);
    ck_assert_uint_eq(check.overlapping_pairs, overlaps[_i] > 0.25 ? 25 : 0);
    ck_assert_double_eq_tol(check.worst_overlap, fmax(overlaps[_i], 0), 1e-6);
    free_sheet(&upper);
    close_sheet(&lower);
}
END_TEST

START_TEST(strain_is_given_for_each_link) {
    const Setup setup = floating_setup();
    Sheet sheet = open_sheet(&setup);
    Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        positions[i].x *= 1.1;
        positions[i].z *= 0.8;
    }
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    uint32_t ends[40][2];
    assert_ok(sheet.world, tricot_cloth_read_indices(sheet.world, sheet.cloth,
                                                     TRICOT_TOPOLOGY_EDGES, ends[0], 80));
    const double *strains = read_field(&sheet, TRICOT_FIELD_STRAINS);
    for (int edge = 0; edge < COUNT(ends); edge++) {
        assert_near(strains[edge], ends[edge][0] / 5 == ends[edge][1] / 5 ? 0.1 : -0.2, 1e-5);
    }
    assert_near(strain_of(&sheet).mean, 0.15, 1e-5);
    assert_near(strain_of(&sheet).max, 0.2, 1e-5);
    close_sheet(&sheet);
}
END_TEST

START_TEST(the_resting_fraction_counts_particles) {
    Setup setup = tc_square_setup(4);
    setup.settings.rest_speed = 0.01;
    Sheet lying = open_sheet(&setup);
    setup.grid.rows = 15;
    setup.options.origin[1] = 20;
    Sheet falling = add_sheet(lying.world, &setup);
    add_floor(&lying, -0.001);
    step(&lying, 90);
    assert_near(diagnostics_of(&lying).resting_fraction, 0.25, 1e-12);
    free_sheet(&falling);
    close_sheet(&lying);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("diagnostics");
    TCase *tests = add_case(suite, "diagnostics");
    tcase_add_test(tests, progress_counts_time_steps_and_dispatches);
    tcase_add_test(tests, derived_values_follow_from_the_material_and_spacing);
    tcase_add_test(tests, contact_slack_is_the_least_that_lets_a_tight_fold_lie);
    add_table_test(tests, worst_motion_is_in_collision_distances_and_fast_particles_are_counted,
                   motions);
    tcase_add_test(tests, neighbours_past_the_cap_are_counted_and_so_is_the_fullest_cell);
    add_table_test(tests, the_penetration_check_tells_close_pairs_from_overlapping_ones, overlaps);
    tcase_add_test(tests, strain_is_given_for_each_link);
    tcase_add_test(tests, the_resting_fraction_counts_particles);
    return suite;
}
