/* The fused, threaded CPU path gives the scalar reference's bits, however the work is cut. */
#include "tests/core/worlds.h"

#include <fenv.h>
#include <pthread.h>
#include <tricot/inspect.h>

enum {
    PLAIN_SEEDS = 30
};

/* Passes that come between those of a sweep, and a grid that must not be swept. */
static void add_tailoring(tricot_world *world, uint32_t features) {
    const tricot_skin skin = skin_of(info_of(world, 1).particles);
    const tricot_seam_options seam = seam_between(1, 2);
    tricot_material material;
    assert_ok(world, tricot_cloth_get_material(world, 2, &material, sizeof material));
    material.tear_strain = 1e-4;
    if (features & 1) {
        assert_ok(world, tricot_cloth_set_skin(world, 1, &skin));
        assert_ok(world, tricot_cloth_move_bones(world, 1, leaning_bone, 1));
    }
    if (features & 2) {
        assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
    }
    if (features & 4) {
        assert_ok(world, tricot_cloth_set_material(world, 2, &material));
    }
    if (features & 8) {
        assert_ok(world, tricot_cloth_set_pressure(world, 1, 1));
        assert_ok(world, tricot_world_move_frame(world, NULL, (const double[]){0, 0.1, 0, 1}));
    }
}

/* Each seed picks other sizes and features, with cloths that are swept beside ones that are not. */
static uint64_t run_seed(const tricot_world_options *options, uint32_t seed) {
    tricot_world *world = open_world_with(options);
    tricot_settings settings = settings_of(world);
    settings.substeps = 3;
    settings.iterations = 1 + seed % 3;
    settings.contact_iterations = seed % 2;
    settings.bending_iterations = seed / 3 % 2;
    settings.rest_speed = seed % 4 == 1 ? 0.01 : 0;
    settings.coarse_levels = seed / 2 % 2;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    if (seed % 5 == 4) {
        assert_ok(world, tricot_world_set_air(world, NULL));
    }
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t columns = 2 + (seed * 7 + i * 23) % 61;
        const uint32_t rows = 2 + (seed * 31 + i * 43 + 60) % 97;
        Sheet sheet = (seed + i) % 7 == 6 ? rich_sheet_of(columns, rows) : sheet_of(columns, rows);
        sheet.grid.pin_preset = (seed + i) % 5;
        sheet.grid.ripple = 0.003;
        sheet.material.shear = (seed + i) % 4 == 3 ? 0 : 5;
        sheet.material.compression_slack = seed % 6 == 5 ? 0.1 : 0;
        add_sheet(world, &sheet);
    }
    add_ball(world);
    add_tailoring(world, seed < PLAIN_SEEDS ? 0 : seed - PLAIN_SEEDS + 1);
    assert_ok(world, tricot_world_step(world, 3));
    tricot_finite_check finite;
    assert_ok(world, tricot_world_check_finite(world, &finite, sizeof finite));
    ck_assert_uint_eq(finite.bad_particles, 0);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

static void run_backwards(void *user, tricot_task_function task, void *context, uint32_t count) {
    ++*(int *)user;
    while (count > 0) {
        task(context, --count);
    }
}

START_TEST(every_path_and_thread_count_equals_the_reference) {
    tricot_world_options options = options_for("cpu-scalar");
    const uint64_t expected = run_seed(&options, (uint32_t)_i);
    options.backend = "cpu";
    for (uint32_t path = 0; (options.simd = tricot_simd_name(path)) != NULL; path++) {
        options.threads = 1 + ((uint32_t)_i + path) % 7;
        ck_assert_uint_eq(run_seed(&options, (uint32_t)_i), expected);
    }
    int calls = 0;
    options.threads = 5;
    options.parallel_for = run_backwards;
    options.user = &calls;
    ck_assert_uint_eq(run_seed(&options, (uint32_t)_i), expected);
    ck_assert_int_gt(calls, 0);
}
END_TEST

START_TEST(stepping_neither_uses_nor_changes_the_callers_float_mode) {
    tricot_world *worlds[2] = {open_world("cpu"), open_world("cpu")};
    const Sheet sheet = sheet_of(9, 9);
    for (int i = 0; i < 2; i++) {
        add_sheet(worlds[i], &sheet);
        assert_ok(worlds[i], tricot_world_prepare(worlds[i]));
    }
    assert_ok(worlds[0], tricot_world_step(worlds[0], 1));
    volatile float subnormal = 1e-40F;
    ck_assert(subnormal * 2 > 0);

    uint32_t dispatches = 0;
    assert_ok(worlds[1], tricot_inspect_dispatch_count(worlds[1], &dispatches));
    assert_ok(worlds[1], tricot_inspect_begin_step(worlds[1]));
    fesetround(FE_UPWARD);
    const tricot_status status = tricot_inspect_run(worlds[1], 0, dispatches);
    const int rounding = fegetround();
    fesetround(FE_TONEAREST);
    assert_ok(worlds[1], status);
    assert_ok(worlds[1], tricot_inspect_end_step(worlds[1]));
    ck_assert_int_eq(rounding, FE_UPWARD);
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}
END_TEST

static void *step_twenty(void *world) {
    return tricot_world_step(world, 20) == TRICOT_OK ? world : NULL;
}

START_TEST(worlds_on_two_threads_do_not_disturb_each_other) {
    tricot_world *worlds[3];
    const Sheet sheet = rich_sheet_of(12, 12);
    for (int i = 0; i < 3; i++) {
        worlds[i] = open_world("cpu");
        add_sheet(worlds[i], &sheet);
    }
    pthread_t thread;
    void *result = NULL;
    ck_assert_ptr_nonnull(step_twenty(worlds[0]));
    ck_assert_int_eq(pthread_create(&thread, NULL, step_twenty, worlds[1]), 0);
    ck_assert_ptr_nonnull(step_twenty(worlds[2]));
    pthread_join(thread, &result);
    ck_assert_ptr_nonnull(result);
    ck_assert_uint_eq(hash_of(worlds[1]), hash_of(worlds[0]));
    ck_assert_uint_eq(hash_of(worlds[2]), hash_of(worlds[0]));
    for (int i = 0; i < 3; i++) {
        tricot_world_destroy(worlds[i]);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fast path");
    TCase *cases = add_case(suite, "fast path");
    tcase_add_loop_test(cases, every_path_and_thread_count_equals_the_reference, 0,
                        PLAIN_SEEDS + 15);
    tcase_add_test(cases, stepping_neither_uses_nor_changes_the_callers_float_mode);
    tcase_add_test(cases, worlds_on_two_threads_do_not_disturb_each_other);
    return suite;
}
