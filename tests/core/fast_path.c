/* The fused, threaded CPU path gives the scalar reference's bits, however the work is divided. */
#include "tests/core/worlds.h"

#include <fenv.h>
#include <pthread.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    PLAIN_SEEDS = 30,
    EDITED_SEEDS = 6
};

/* Passes that come between the fused ones, and a grid that must not be fused. */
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

static uint64_t finish(tricot_world *world) {
    assert_ok(world, tricot_world_step(world, 3));
    tricot_finite_check finite;
    assert_ok(world, tricot_world_check_finite(world, &finite, sizeof finite));
    ck_assert_uint_eq(finite.bad_particles, 0);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

/* Each seed picks other sizes and features, with cloths that are fused beside ones that are not. */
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
    return finish(world);
}

/* Each edit leaves the other grids' tables as they were. */
static void edit(tricot_world *world, uint32_t kind, uint32_t seed) {
    Sheet sheet = sheet_of(13 + seed, 25);
    tricot_settings settings = settings_of(world);
    if (kind == 0) { /* leaves a hole, and an empty seat */
        assert_ok(world, tricot_cloth_remove(world, 2));
    } else if (kind == 1) { /* fills part of it */
        add_sheet(world, &sheet);
    } else if (kind == 2) { /* gives one grid limits */
        sheet.material.max_stretch = 0.001;
        assert_ok(world, tricot_cloth_set_material(world, 3, &sheet.material));
    } else if (kind == 3) { /* changes only the links' values */
        sheet.material.shear = 1;
        assert_ok(world, tricot_cloth_set_material(world, 1, &sheet.material));
    } else if (kind == 4) { /* puts a foreign pass between the links and the colliders */
        assert_ok(world, tricot_cloth_pin(world, 4, (const uint32_t[]){100}, 1, 5));
    } else if (kind == 5) { /* puts one between the prediction and the links */
        sheet.material.bending_model = TRICOT_BENDING_HINGES;
        assert_ok(world, tricot_cloth_set_material(world, 1, &sheet.material));
    } else if (kind == 6) {
        settings.coarse_levels = !settings.coarse_levels;
        assert_ok(world, tricot_world_set_settings(world, &settings));
    } else if (kind == 7) { /* outgrows the buffers */
        sheet = sheet_of(90, 90);
        add_sheet(world, &sheet);
    } else {
        lengthen_links(world, 3);
    }
}

static uint64_t run_edits(const tricot_world_options *options, uint32_t seed) {
    tricot_world *world = open_world_with(options);
    tricot_settings settings = settings_of(world);
    settings.substeps = 2;
    settings.iterations = 1 + seed % 3;
    settings.coarse_levels = seed % 2;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    for (uint32_t i = 0; i < 4; i++) {
        Sheet sheet = sheet_of(17 + 5 * i + seed, 47 - 7 * i);
        sheet.grid.ripple = 0.003;
        add_sheet(world, &sheet);
    }
    add_ball(world);
    for (uint32_t kind = 0; kind < 9; kind++) {
        assert_ok(world, tricot_world_step(world, 1));
        edit(world, kind, seed);
    }
    return finish(world);
}

static void run_backwards(void *user, tricot_task_function task, void *context, uint32_t count) {
    ++*(int *)user;
    while (count > 0) {
        task(context, --count);
    }
}

static void assert_paths_agree(uint64_t (*run)(const tricot_world_options *, uint32_t),
                               uint32_t seed) {
    tricot_world_options options = options_for("cpu-scalar");
    const uint64_t expected = run(&options, seed);
    options.backend = "cpu";
    for (uint32_t path = 0; (options.simd = tricot_simd_name(path)) != NULL; path++) {
        options.threads = 1 + (seed + path) % 7;
        ck_assert_uint_eq(run(&options, seed), expected);
    }
    int calls = 0;
    options.threads = 5;
    options.parallel_for = run_backwards;
    options.user = &calls;
    ck_assert_uint_eq(run(&options, seed), expected);
    ck_assert_int_gt(calls, 0);
}

START_TEST(every_path_and_thread_count_equals_the_reference) {
    assert_paths_agree(run_seed, (uint32_t)_i);
}
END_TEST

START_TEST(holes_mixed_limits_and_foreign_passes_equal_the_reference) {
    assert_paths_agree(run_edits, (uint32_t)_i);
}
END_TEST

/* The threads are woken once for a fused substep, and otherwise once for each dispatch. */
static int wakings_in_a_step(tricot_world *world, int *calls) {
    *calls = 0;
    assert_ok(world, tricot_world_step(world, 1));
    return *calls;
}

START_TEST(a_sheet_stays_fused_beside_a_cloth_that_cannot_be) {
    int calls = 0;
    tricot_world_options options = options_for("cpu");
    options.threads = 2;
    options.parallel_for = run_backwards;
    options.user = &calls;
    tricot_world *world = open_world_with(&options);
    const Sheet sheet = sheet_of(64, 64);
    add_sheet(world, &sheet);
    const int alone = wakings_in_a_step(world, &calls);
    if (strcmp(tricot_simd_name(0), "scalar") != 0) {
        ck_assert_int_lt(alone, 12 * (int)settings_of(world).substeps);
    }
    Sheet small = rich_sheet_of(4, 4);
    small.options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    add_sheet(world, &small);
    ck_assert_int_eq(wakings_in_a_step(world, &calls), alone);
    tricot_world_destroy(world);
}
END_TEST

#ifdef __x86_64__
START_TEST(a_build_with_vectors_offers_the_widest_that_the_processor_has) {
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#ifdef TRICOT_EMULATE_AVX512
    const bool avx512 = avx2;
#else
    const bool avx512 = __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    const char *narrower = avx2 ? "avx2" : "sse2";
    const char *widest = avx512 ? "avx512" : narrower;
    ck_assert_str_eq(tricot_simd_name(0), tricot_simd_name(1) ? widest : "scalar");
}
END_TEST
#endif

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
    tcase_add_loop_test(cases, holes_mixed_limits_and_foreign_passes_equal_the_reference, 0,
                        EDITED_SEEDS);
    tcase_add_test(cases, a_sheet_stays_fused_beside_a_cloth_that_cannot_be);
#ifdef __x86_64__
    tcase_add_test(cases, a_build_with_vectors_offers_the_widest_that_the_processor_has);
#endif
    tcase_add_test(cases, stepping_neither_uses_nor_changes_the_callers_float_mode);
    tcase_add_test(cases, worlds_on_two_threads_do_not_disturb_each_other);
    return suite;
}
