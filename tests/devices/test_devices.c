/* What every GPU backend must do, through the public API. */
#include "tests/devices/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/d3d11.h>
#include <tricot/inspect.h>
#include <tricot/opencl.h>
#include <tricot/vulkan.h>

static const char *const gpus[] = {"opencl", "d3d11", "vulkan"};

static void assert_matches_the_cpu(const tricot_world_options *options) {
    tricot_world *world = with_sheet(create_world(options));
    assert_ok(world, tricot_world_step(world, 3));
    ck_assert_uint_eq(hash_of(world), reference_hash(3));
    tricot_world_destroy(world);
}

/* Each size makes a software device compile every kernel again. */
START_TEST(every_group_size_gives_the_same_bits) {
    tricot_world_options options = options_for(gpus[_i]);
    for (options.group_size = 32; options.group_size <= 256; options.group_size *= 2) {
        if (full_run() || options.group_size == 64 || options.group_size == 256) {
            assert_matches_the_cpu(&options);
        }
    }
}

START_TEST(dispatches_split_over_the_group_limit_give_the_same_bits) {
    tricot_world_options options = options_for(gpus[_i]);
    const uint32_t limits[] = {1, 2, 3};
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        options.max_groups = limits[i];
        assert_matches_the_cpu(&options);
    }
}

static uint64_t hash_of_a_huge_sheet(const char *backend) {
    const tricot_world_options options = options_for(backend);
    tricot_world *world = create_world(&options);
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = 1;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = 2100;
    grid.spacing = 0.005;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, NULL, NULL));
    assert_ok(world, tricot_world_step(world, 1));

    /* The last particle is past the 65,535th group, and its vertex past the buffer's 128th MiB. */
    const size_t count = (size_t)3 * grid.columns * grid.rows;
    float *values = malloc(count * sizeof *values);
    assert_ok(world, tricot_cloth_read(world, SHEET, TRICOT_FIELD_POSITIONS, values, count));
    ck_assert_float_eq_tol(values[count - 2], -9.81f / 3600, 1e-4f);
    assert_ok(world, tricot_cloth_read(world, SHEET, TRICOT_FIELD_NORMALS, values, count));
    ck_assert_float_eq_tol(values[count - 2], 1, 1e-2f);
    free(values);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

START_TEST(a_sheet_past_65535_groups_agrees_for_a_substep) {
    const uint64_t expected = hash_of_a_huge_sheet("cpu-scalar");
    for (int i = 0; i < COUNT(gpus); i++) {
        ck_assert(!under_test(gpus[i]) || hash_of_a_huge_sheet(gpus[i]) == expected);
    }
}

static uint64_t hash_after_moving_a_pin(const char *backend) {
    tricot_world *world = with_sheet(open_world(backend));
    const uint32_t pin = 0;
    for (int step = 0; step < 24; step++) {
        const double target[3] = {-0.33 + 0.002 * step, 0.003 * step, -0.24};
        assert_ok(world, tricot_cloth_move_pins(world, SHEET, &pin, target, 1));
        assert_ok(world, tricot_world_step(world, 1));
    }
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

START_TEST(each_queued_step_keeps_its_own_constants) {
    ck_assert_uint_eq(hash_after_moving_a_pin(gpus[_i]), hash_after_moving_a_pin("cpu-scalar"));
}

static uint64_t hash_after_replacing_cloths(const char *backend, uint32_t max_groups) {
    tricot_world_options options = options_for(backend);
    options.max_groups = max_groups;
    tricot_world *world = with_patches(with_sheet(create_world(&options)));
    for (tricot_cloth oldest = 1; oldest <= 3; oldest++) {
        assert_ok(world, tricot_world_step(with_patches(world), 1));
        assert_ok(world, tricot_cloth_remove(world, 2 * oldest));
        assert_ok(world, tricot_world_step(world, 1));
    }
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

START_TEST(cloths_that_come_and_go_give_the_same_bits_in_launches_of_any_size) {
    const uint64_t expected = hash_after_replacing_cloths("cpu-scalar", 1);
    ck_assert_uint_eq(hash_after_replacing_cloths(gpus[_i], 1), expected);
    ck_assert_uint_eq(hash_after_replacing_cloths(gpus[_i], 65535), expected);
}

START_TEST(a_readback_holds_the_latest_moment_that_was_asked_for) {
    tricot_world *world = with_sheet(open_world(gpus[_i]));
    tricot_world *reference = with_sheet(open_world("cpu-scalar"));
    assert_ok(reference, tricot_world_step(reference, 2));
    const Vertices expected = read_vertices(reference);

    assert_ok(world, tricot_world_begin_readback(world));
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_world_begin_readback(world));
    assert_ok(world, tricot_world_step(world, 2));
    Vertices actual;
    tricot_status status = TRICOT_NOT_READY;
    while (status == TRICOT_NOT_READY) {
        status = tricot_cloth_poll_readback(world, SHEET, actual.positions, actual.normals,
                                            3 * SHEET_PARTICLES);
    }
    assert_ok(world, status);
    ck_assert_mem_eq(&actual, &expected, sizeof actual);
    tricot_world_destroy(reference);
    tricot_world_destroy(world);
}

START_TEST(a_timed_step_has_a_time_for_each_dispatch_and_the_same_result) {
    tricot_world_options options = options_for(gpus[_i]);
    options.max_groups = 3;
    tricot_world *world = with_sheet(create_world(&options));
    uint32_t count = 0;
    assert_ok(world, tricot_inspect_dispatch_count(world, &count));
    double *seconds = calloc(count, sizeof *seconds);
    assert_ok(world, tricot_inspect_time_step(world, seconds, count));
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        ck_assert(!(seconds[i] < 0));
        total += isnan(seconds[i]) ? 0 : seconds[i];
    }
    ck_assert_double_gt(total, 0);
    ck_assert_uint_eq(hash_of(world), reference_hash(1));
    free(seconds);
    tricot_world_destroy(world);
}

START_TEST(fast_math_stays_near_strict_without_being_it) {
    tricot_world_options options = options_for(gpus[_i]);
    options.math = TRICOT_MATH_FAST;
    tricot_world *world = with_sheet(create_world(&options));
    tricot_world *reference = with_sheet(open_world("cpu-scalar"));
    assert_ok(world, tricot_world_step(world, 3));
    assert_ok(reference, tricot_world_step(reference, 3));
    ck_assert_uint_ne(hash_of(world), hash_of(reference));
    const Vertices actual = read_vertices(world);
    const Vertices expected = read_vertices(reference);
    for (int i = 0; i < 3 * SHEET_PARTICLES; i++) {
        ck_assert_float_eq_tol(actual.positions[i], expected.positions[i], 1e-4f);
    }
    tricot_world_destroy(reference);
    tricot_world_destroy(world);
}

START_TEST(a_device_past_the_last_is_unavailable) {
    uint32_t count = 0;
    tricot_error error = {""};
    ck_assert_int_eq(tricot_device_count(gpus[_i], &count, &error), TRICOT_OK);
    char name[32];
    snprintf(name, sizeof name, "%s:%u", gpus[_i], count);
    tricot_device_info info;
    ck_assert_int_eq(tricot_device_describe(name, &info, sizeof info, &error),
                     TRICOT_ERROR_UNAVAILABLE);
    ck_assert_ptr_nonnull(strstr(error.message, name));
}

START_TEST(interop_refuses_what_is_not_its_own) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    ck_assert_int_eq(tricot_d3d11_create_world(NULL, NULL, NULL, &world, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "device or context is NULL");
    ck_assert_int_eq(tricot_opencl_create_world(NULL, NULL, NULL, &world, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "context or queue is NULL");
    ck_assert_int_eq(tricot_vulkan_create_world(NULL, NULL, &world, &error), TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "instance, physical_device, device or queue is NULL");

    const uint32_t contract = TRICOT_VERTEX_CONTRACT;
    ck_assert_int_eq(tricot_opencl_get_vertices(NULL, contract, NULL), TRICOT_ERROR_ARGUMENT);
    world = with_sheet(open_world("cpu"));
    assert_error(world, tricot_opencl_get_vertices(world, contract, NULL), TRICOT_ERROR_ARGUMENT,
                 "opencl");
    assert_error(world, tricot_d3d11_get_vertices(world, contract, NULL, NULL),
                 TRICOT_ERROR_ARGUMENT, "d3d11");
    assert_error(world, tricot_vulkan_get_vertices(world, contract, NULL), TRICOT_ERROR_ARGUMENT,
                 "vulkan");
    tricot_world_destroy(world);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("devices");
    tcase_add_test(add_case(suite, "interop"), interop_refuses_what_is_not_its_own);
    for (int i = 0; i < COUNT(gpus); i++) {
        const TTest *const tests[] = {
            every_group_size_gives_the_same_bits,
            dispatches_split_over_the_group_limit_give_the_same_bits,
            each_queued_step_keeps_its_own_constants,
            cloths_that_come_and_go_give_the_same_bits_in_launches_of_any_size,
            a_readback_holds_the_latest_moment_that_was_asked_for,
            a_timed_step_has_a_time_for_each_dispatch_and_the_same_result,
            fast_math_stays_near_strict_without_being_it,
            a_device_past_the_last_is_unavailable};
        TCase *test_case = add_case(suite, gpus[i]);
        for (size_t k = 0; under_test(gpus[i]) && k < sizeof tests / sizeof(const TTest *); k++) {
            tcase_add_loop_test(test_case, tests[k], i, i + 1);
        }
    }
    if (full_run()) {
        tcase_add_test(add_case(suite, "huge"), a_sheet_past_65535_groups_agrees_for_a_substep);
    }
    return suite;
}
