/* The benchmark's method, under a clock that counts steps instead of time. */
#include "bench/edits.h"
#include "bench/results.h"
#include "bench/suite.h"
#include "tests/support/support.h"

static Trial trials[2];
static size_t trial_count;
static uint64_t readings[64][2]; /* each trial's step at each reading of the clock */
static size_t reading_count;

static uint64_t step_of(const Trial *trial) {
    tricot_progress progress = {0};
    if (trial->contender.world) {
        tricot_world_get_progress(trial->contender.world, &progress, sizeof progress);
    }
    return progress.steps;
}

/* A step of the first trial takes one second, and a step of the second takes three. */
static double step_clock(void) {
    ck_assert_uint_lt(reading_count, sizeof readings / sizeof *readings);
    uint64_t *steps = readings[reading_count++];
    steps[0] = step_of(&trials[0]);
    steps[1] = step_of(&trials[1]);
    return (double)(steps[0] + 3 * steps[1]);
}

static void run(size_t count, uint64_t window, Method method) {
    SuiteOptions options = {.steps = 30, .window = window};
    tricot_error error = {""};
    tricot_world_options_default(&options.world, sizeof options.world);
    tricot_scene_options_default(&options.scene, sizeof options.scene);
    options.world.threads = 1;
    method.clock = step_clock;
    trial_count = count;
    reading_count = 0;
    for (size_t i = 0; i < count; i++) {
        ck_assert_int_eq(tc_suite_load("hang-4", false, &options, &trials[i], &error), TRICOT_OK);
    }
    ck_assert_msg(tc_run_trials(trials, count, &method, &error) == TRICOT_OK, "%s", error.message);
}

static void close_trials(void) {
    tc_close_trials(trials, trial_count);
}

START_TEST(repeats_take_turns_and_time_only_the_middle_window) {
    run(2, 10, (Method){.repeats = 3});
    const size_t builds = 4; /* readings */
    ck_assert_uint_eq(reading_count, builds + 12);
    for (size_t turn = 0; turn < 6; turn++) {
        ck_assert_uint_eq(readings[builds + 2 * turn][turn % 2], 10);
        ck_assert_uint_eq(readings[builds + 2 * turn + 1][turn % 2], 20);
    }
    ck_assert(trials[0].repeatable && trials[1].repeatable);
    ck_assert_double_eq(tc_time_ratio(&trials[1], &trials[0]).median, 3);
}
END_TEST

START_TEST(times_are_given_for_a_step_and_for_a_particle_and_substep) {
    run(1, 10, (Method){.repeats = 2});
    json_t *document = tc_results_create();
    ck_assert_int_eq(tc_results_add(document, trials, 1, NULL), TRICOT_OK);
    const json_t *result = json_array_get(json_object_get(document, "results"), 0);
    ck_assert_double_eq(tc_results_number_in(result, "ms_per_step"), 1000);
    ck_assert_double_eq(tc_results_number_in(result, "ns_per_particle_substep"), 1e9 / 16 / 10);
    ck_assert_double_eq(tc_results_number_in(result, "spread"), 0);
    json_decref(document);
}
END_TEST

static const struct {
    double budget;
    uint64_t steps;
    uint64_t window;
    uint32_t repeats;
} fitted[] = {{110, 30, 10, 5}, {60, 30, 5, 5}, {40, 20, 3, 5}, {12, 6, 1, 3}, {1e-9, 2, 1, 1}};

START_TEST(a_budget_shortens_the_window_and_the_run_before_the_repeats) {
    run(1, 10, (Method){.repeats = 5, .budget = fitted[_i].budget});
    ck_assert_uint_eq(trials[0].steps, fitted[_i].steps);
    ck_assert_uint_eq(trials[0].window, fitted[_i].window);
    ck_assert_uint_eq(trials[0].repeats, fitted[_i].repeats);
    ck_assert(trials[0].shortened == (_i > 0));
    ck_assert(trials[0].repeatable);
}
END_TEST

static const double warm_step = 1.0 / 1024; /* s */
static double gpu_time;
static double cold_until;

/* A GPU that takes four times as long over a step until it has worked for `cold_until`. Its time
 * passes only between the two readings of a replay. */
static double ramping_clock(void) {
    static uint64_t began;
    const uint64_t step = step_of(&trials[0]);
    if (reading_count++ % 2 == 1) {
        gpu_time += (double)(step - began) * warm_step * (gpu_time < cold_until ? 4 : 1);
    }
    began = step;
    return gpu_time;
}

static void run_on_gpu(const char *scene, uint64_t window, Method method) {
    SuiteOptions options = {.steps = 9, .window = window};
    tricot_world_options_default(&options.world, sizeof options.world);
    tricot_scene_options_default(&options.scene, sizeof options.scene);
    options.world.threads = 1;
    method.clock = ramping_clock;
    trial_count = 1;
    reading_count = 0;
    gpu_time = 0;
    ck_assert_int_eq(tc_suite_load(scene, false, &options, trials, NULL), TRICOT_OK);
    trials[0].ramps = true;
    ck_assert_int_eq(tc_run_trials(trials, 1, &method, NULL), TRICOT_OK);
    ck_assert(trials[0].repeatable);
}

START_TEST(only_a_hardware_gpu_is_warmed_up) {
    ck_assert(tc_device_ramps(&(tricot_device_info){.backend = "d3d11:0"}));
    ck_assert(!tc_device_ramps(&(tricot_device_info){.backend = "opencl:0", .software = true}));
    ck_assert(!tc_device_ramps(&(tricot_device_info){.backend = "cpu-scalar"}));
}
END_TEST

START_TEST(a_gpu_is_warmed_up_and_then_timed_for_a_quarter_of_a_second) {
    cold_until = 0.2;
    run_on_gpu("hang-4", 4, (Method){.repeats = 1});
    ck_assert_double_eq(trials[0].step_seconds[0], warm_step);
    ck_assert_double_eq_tol(gpu_time, 0.5, 0.01);
}
END_TEST

START_TEST(one_replay_would_time_the_ramp) {
    cold_until = 0.2;
    run_on_gpu("hang-4", 4, (Method){.repeats = 1, .brief = true});
    ck_assert_double_eq(trials[0].step_seconds[0], 4 * warm_step);
}
END_TEST

START_TEST(a_gpus_replays_keep_to_the_budget_and_to_their_limit) {
    cold_until = 0;
    run_on_gpu("hang-4", 4, (Method){.repeats = 2, .budget = 0.5});
    ck_assert_double_eq_tol(gpu_time, 0.25, 0.01);
    close_trials();
    run_on_gpu("hang-4", 1, (Method){.repeats = 1});
    ck_assert_double_eq(gpu_time, 2 * 250 * warm_step);
}
END_TEST

START_TEST(passes_are_timed_only_at_their_second_launch) {
    run(1, 10, (Method){.repeats = 1});
    json_t *document = tc_results_create();
    const uint64_t before = step_of(&trials[0]);
    ck_assert_int_eq(tc_results_add(document, trials, 1, NULL), TRICOT_OK);
    ck_assert_uint_eq(step_of(&trials[0]), before + 2);
    json_decref(document);
}
END_TEST

START_TEST(a_gpus_window_is_by_default_the_whole_run) {
    cold_until = 0;
    run_on_gpu("hang-208", 0, (Method){.repeats = 1, .brief = true});
    ck_assert_uint_eq(trials[0].window, 8);
    ck_assert_uint_eq(trials[0].untimed_steps, 1);
}
END_TEST

START_TEST(a_ratio_is_the_median_of_its_rounds) {
    static const Trial slow = {.repeats = 4, .step_seconds = {2, 40, 9, 100}};
    static const Trial fast = {.repeats = 3, .step_seconds = {1, 10, 1}};
    const Spread ratio = tc_time_ratio(&slow, &fast);
    ck_assert(ratio.median == 4 && ratio.least == 2 && ratio.most == 9);
    ck_assert_double_eq(tc_spread(slow.step_seconds, 4).median, 24.5);
    ck_assert_double_nan(tc_spread(slow.step_seconds, 1).most);
    ck_assert_double_nan(tc_spread(slow.step_seconds, 0).median);
}
END_TEST

static tricot_world *edited[2];

/* The pins, kilograms, colliders and cloths that a world holds, which each edit changes. */
static double contents_of(tricot_world *world) {
    double sum = tricot_world_collider_count(world) + tricot_world_cloth_count(world);
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        tricot_cloth_info info;
        const tricot_cloth cloth = tricot_world_cloth_at(world, i);
        assert_ok(world, tricot_cloth_get_info(world, cloth, &info, sizeof info));
        sum += info.pins + info.mass;
    }
    return sum;
}

/* Only a change of contents takes time, and in the first world it takes seven times as long. */
static double edit_clock(void) {
    reading_count++;
    return 7 * contents_of(edited[0]) + contents_of(edited[1]);
}

START_TEST(an_edit_is_timed_alone_and_leaves_the_worlds_as_full_as_they_were) {
    const char *const names[] = {"skinned-capes-3", "skinned-capes-1"};
    SuiteOptions options = {.method = {.repeats = 2, .clock = edit_clock}};
    tricot_world_options_default(&options.world, sizeof options.world);
    tricot_scene_options_default(&options.scene, sizeof options.scene);
    options.world.threads = 1;
    trial_count = 2;
    reading_count = 0;
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(tc_suite_load(names[i], false, &options, &trials[i], NULL), TRICOT_OK);
        ck_assert_int_eq(
            tc_contender_open(&trials[i].contender, trials[i].scene, &options.world, false, NULL),
            TRICOT_OK);
        edited[i] = trials[i].contender.world;
    }
    const double before = edit_clock();
    Spread ratio;
    ck_assert_int_eq(tc_time_edit((Edit)_i, edited, &options.method, &ratio, NULL), TRICOT_OK);
    ck_assert_uint_eq(reading_count, 1 + 3 * 2 * EDITS_IN_A_TURN * 2);
    ck_assert_double_eq_tol(ratio.least, 7, 1e-6);
    ck_assert_double_eq_tol(ratio.most, 7, 1e-6);
    ck_assert_double_eq_tol(edit_clock(), before, 1e-6);
    ck_assert_uint_eq(step_of(&trials[0]), 3 * (uint64_t)EDITS_IN_A_TURN);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("The benchmark's method");
    TCase *method = add_case(suite, "method");
    tcase_add_checked_fixture(method, NULL, close_trials);
    tcase_add_test(method, repeats_take_turns_and_time_only_the_middle_window);
    tcase_add_test(method, times_are_given_for_a_step_and_for_a_particle_and_substep);
    tcase_add_loop_test(method, a_budget_shortens_the_window_and_the_run_before_the_repeats, 0,
                        sizeof fitted / sizeof *fitted);
    tcase_add_test(method, only_a_hardware_gpu_is_warmed_up);
    tcase_add_test(method, a_gpu_is_warmed_up_and_then_timed_for_a_quarter_of_a_second);
    tcase_add_test(method, one_replay_would_time_the_ramp);
    tcase_add_test(method, a_gpus_replays_keep_to_the_budget_and_to_their_limit);
    tcase_add_test(method, a_gpus_window_is_by_default_the_whole_run);
    tcase_add_test(method, passes_are_timed_only_at_their_second_launch);
    tcase_add_test(method, a_ratio_is_the_median_of_its_rounds);
    tcase_add_loop_test(method, an_edit_is_timed_alone_and_leaves_the_worlds_as_full_as_they_were,
                        0, EDIT_REMOVE_CAPE + 1);
    return suite;
}
