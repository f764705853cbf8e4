/* What the reference's calls promise: balance, stability, repetition, and failure that costs
 * nothing. */
#include "tests/implicit/trial.h"

#include <string.h>

enum {
    PARTICLES = 25,
    VALUES = 3 * PARTICLES
};

#define WEIGHT (0.2 * 0.2 * 0.2 * 9.81) /* N */
#define SHEET(more)                                                                                \
    "'cloths': [{'grid': {'columns': 5, 'rows': 5, 'spacing': 0.05, 'orientation': "               \
    "'horizontal'}, 'material': {'preset': 'cotton', 'density': 0.2}, " more "}]"
#define HANGING "{" SHEET("'pins': {'preset': 'top-corners'}") "}"
#define DRAPED                                                                                     \
    "{" SHEET("'self_collision': 'triangles'") ", 'colliders': [{'shape': 'sphere', 'center': "    \
                                               "[0.003, -0.102, 0], 'radius': 0.1}]}"

static tricot_status (*const calls[])(tricot_implicit *, tricot_error *) = {tricot_implicit_step,
                                                                            tricot_implicit_settle};

#define assert_solved(trial, call)                                                                 \
    ck_assert_msg((call)((trial).solver, &(trial).error) == TRICOT_OK, "%s", (trial).error.message)

static tricot_implicit_report report_of(const Trial *trial) {
    tricot_implicit_report report;
    ck_assert_int_eq(tricot_implicit_get_report(trial->solver, &report, sizeof report, NULL),
                     TRICOT_OK);
    return report;
}

START_TEST(pins_bear_the_weight_to_within_the_tolerance) {
    Trial trial = open_trial(HANGING, NULL);
    assert_solved(trial, tricot_implicit_settle);
    double forces[VALUES];
    ck_assert_int_eq(tricot_implicit_read_pin_forces(
                         trial.solver, tricot_world_cloth_at(trial.world, 0), forces, VALUES, NULL),
                     TRICOT_OK);
    double borne = 0;
    for (int i = 1; i < VALUES; i += 3) {
        borne -= forces[i];
    }
    ck_assert_double_eq_tol(borne, WEIGHT, 2e-6 * WEIGHT);
    ck_assert(report_of(&trial).converged);
    ck_assert_double_le(report_of(&trial).residual, 1e-6);
    close_trial(&trial);
}
END_TEST

START_TEST(settling_again_leaves_the_cloth_where_it_is) {
    Trial trial = open_trial(DRAPED, NULL);
    assert_solved(trial, tricot_implicit_settle);
    const uint64_t settled = hash_of(trial.world);
    ck_assert_uint_gt(report_of(&trial).contacts, 0);
    assert_solved(trial, tricot_implicit_settle);
    ck_assert_uint_eq(report_of(&trial).iterations, 0);
    ck_assert_uint_eq(hash_of(trial.world), settled);
    close_trial(&trial);
}
END_TEST

START_TEST(it_repeats_its_bits) {
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        Trial trial = open_trial(DRAPED, NULL);
        const uint64_t start = hash_of(trial.world);
        for (int call = 0; call < 3; call++) {
            assert_solved(trial, calls[_i]);
        }
        hashes[run] = hash_of(trial.world);
        ck_assert_uint_ne(hashes[run], start);
        close_trial(&trial);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}
END_TEST

static double mean_height(const Trial *trial) {
    double positions[VALUES];
    assert_ok(trial->world,
              tricot_cloth_read_f64(trial->world, tricot_world_cloth_at(trial->world, 0),
                                    TRICOT_FIELD_POSITIONS, positions, VALUES));
    double sum = 0;
    for (int i = 1; i < VALUES; i += 3) {
        sum += positions[i];
    }
    return sum / PARTICLES;
}

static void set_bending(const Trial *trial, double bending) {
    const tricot_cloth cloth = tricot_world_cloth_at(trial->world, 0);
    tricot_material material;
    assert_ok(trial->world,
              tricot_cloth_get_material(trial->world, cloth, &material, sizeof material));
    material.bending = bending;
    material.weft_bending = material.twisting = TRICOT_ISOTROPIC;
    assert_ok(trial->world, tricot_cloth_set_material(trial->world, cloth, &material));
}

static const double bendings[][2] = {{TRICOT_RIGID, 2e-3}, {2e-3, TRICOT_RIGID}, {2e-2, 2e-3}};

START_TEST(an_edited_world_settles_as_a_new_one_does) {
    double heights[2];
    for (int first = 0; first < 2; first++) {
        Trial trial =
            open_trial("{" SHEET("'pins': {'indices': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}") "}", NULL);
        for (int i = first; i < 2; i++) {
            set_bending(&trial, bendings[_i][i]);
            assert_solved(trial, tricot_implicit_settle);
        }
        heights[first] = mean_height(&trial);
        close_trial(&trial);
    }
    ck_assert_double_eq_tol(heights[0], heights[1], 1e-6);
}
END_TEST

START_TEST(a_collider_that_begins_to_meet_cloth_inside_it_is_refused) {
    Trial trial = open_trial(
        "{" SHEET("'origin': [0, -1, 0]") ", 'colliders': [{'shape': 'plane', 'mask': 0}]}", NULL);
    assert_solved(trial, tricot_implicit_step);
    const tricot_collider floor = tricot_world_collider_at(trial.world, 0);
    tricot_collider_options options;
    assert_ok(trial.world, tricot_collider_get(trial.world, floor, &options, sizeof options));
    options.mask = 1;
    assert_ok(trial.world, tricot_collider_set(trial.world, floor, &options));
    ck_assert_int_eq(tricot_implicit_step(trial.solver, &trial.error), TRICOT_ERROR_ARGUMENT);
    close_trial(&trial);
}
END_TEST

START_TEST(cloth_rides_a_floor_that_is_lifted_far) {
    Trial trial = open_trial(
        "{" SHEET("'origin': [0, 0.002, 0]") ", 'colliders': [{'shape': 'plane'}]}", NULL);
    assert_solved(trial, tricot_implicit_settle);
    const double before = mean_height(&trial);
    assert_ok(trial.world,
              tricot_collider_move(trial.world, tricot_world_collider_at(trial.world, 0),
                                   (double[]){0, 2, 0}, NULL));
    assert_solved(trial, tricot_implicit_settle);
    ck_assert_double_eq_tol(mean_height(&trial), before + 2, 1e-6);
    close_trial(&trial);
}
END_TEST

/* The pins' first pull is far more than the weight, and is gone once the sheet has followed. */
START_TEST(a_sheet_that_stands_on_moved_soft_pins_falls_over) {
    Trial trial = open_trial(
        "{'cloths': [{'grid': {'columns': 5, 'rows': 5, 'spacing': 0.05}, 'material': {'preset': "
        "'cotton', 'bending': 1e-3}, 'pins': {'preset': 'bottom-edge', 'stiffness': 1e4}}]}",
        NULL);
    for (uint32_t pin = 20; pin < PARTICLES; pin++) {
        const double target[3] = {0.05 * (pin - 22.0), -0.2, 0};
        assert_ok(trial.world,
                  tricot_cloth_move_pins(trial.world, tricot_world_cloth_at(trial.world, 0), &pin,
                                         target, 1));
    }
    assert_solved(trial, tricot_implicit_settle);
    ck_assert_double_eq_tol(mean_height(&trial), -0.3, 1e-3);
    close_trial(&trial);
}
END_TEST

static uint32_t stop_at_the_second(void *user, const tricot_implicit_report *report) {
    (void)user;
    return report->iterations == 2;
}

static const struct {
    tricot_implicit_options options;
    tricot_status status;
    const char *text;
} failures[] = {
    {{.max_iterations = 1}, TRICOT_ERROR_UNSOLVED, "of cloths[0] at ("},
    {{.max_iterations = 99, .max_bytes = 1000}, TRICOT_ERROR_MEMORY, "use a coarser mesh"},
    {{.max_iterations = 99, .progress = stop_at_the_second},
     TRICOT_ERROR_INTERRUPTED,
     "interrupted"}};

START_TEST(a_failure_says_why_and_leaves_the_world) {
    tricot_implicit_options options = failures[_i].options;
    options.size = sizeof options;
    for (int call = 0; call < COUNT(calls); call++) {
        Trial trial = open_trial(HANGING, &options);
        const uint64_t start = hash_of(trial.world);
        ck_assert_int_eq(calls[call](trial.solver, &trial.error), failures[_i].status);
        ck_assert_msg(strstr(trial.error.message, failures[_i].text), "%s", trial.error.message);
        ck_assert(!report_of(&trial).converged);
        ck_assert(failures[_i].status != TRICOT_ERROR_MEMORY ||
                  report_of(&trial).factorisations == 0);
        ck_assert_uint_eq(hash_of(trial.world), start);
        close_trial(&trial);
    }
}
END_TEST

#define TAUT(more)                                                                                 \
    "{'solver': {'substeps': 16, 'residual_tolerance': 1e-6}, 'cloths': [{'grid': {'columns': 5, " \
    "'rows': 5, 'spacing': 0.05}, 'material': {'stretch': 'rigid'}, 'pins': {'preset': "           \
    "'top-corners'}" more "}]}"

/* A substep of 1/960 s allows a quarter of the tolerance, and settling all of it. With contact, a
 * step's first solve has a looser bound of its own, which is none of the caller's concern. */
START_TEST(a_rigid_term_that_stays_strained_is_told_with_the_bound_in_use) {
    static const char *const scenes[] = {TAUT(""), TAUT(", 'self_collision': 'triangles'")};
    static const char *const bounds[] = {"where 2.5e-07 is allowed", "where 1e-06 is allowed"};
    const tricot_implicit_options options = {.size = sizeof options, .max_iterations = 12};
    for (int call = 0; call < COUNT(calls); call++) {
        Trial trial = open_trial(scenes[_i], &options);
        const uint32_t corner = 4;
        assert_ok(trial.world,
                  tricot_cloth_move_pins(trial.world, tricot_world_cloth_at(trial.world, 0),
                                         &corner, (const double[]){0.102, 0.1, 0}, 1));
        ck_assert_int_eq(calls[call](trial.solver, &trial.error), TRICOT_ERROR_UNSOLVED);
        ck_assert_msg(strstr(trial.error.message, "is still strained") &&
                          strstr(trial.error.message, bounds[call]),
                      "%s", trial.error.message);
        close_trial(&trial);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("promises");
    TCase *promises = add_case(suite, "promises");
    tcase_add_test(promises, pins_bear_the_weight_to_within_the_tolerance);
    tcase_add_test(promises, settling_again_leaves_the_cloth_where_it_is);
    add_table_test(promises, an_edited_world_settles_as_a_new_one_does, bendings);
    tcase_add_test(promises, a_collider_that_begins_to_meet_cloth_inside_it_is_refused);
    tcase_add_test(promises, cloth_rides_a_floor_that_is_lifted_far);
    tcase_add_test(promises, a_sheet_that_stands_on_moved_soft_pins_falls_over);
    add_table_test(promises, it_repeats_its_bits, calls);
    add_table_test(promises, a_failure_says_why_and_leaves_the_world, failures);
    tcase_add_loop_test(promises, a_rigid_term_that_stays_strained_is_told_with_the_bound_in_use, 0,
                        2);
    return suite;
}
