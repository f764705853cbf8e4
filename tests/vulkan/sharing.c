/* A host that shares its device with worlds, and draws from their buffers. */
#include "tests/vulkan/fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

static VkBuffer vertices_of(tricot_world *world) {
    uint64_t bits = 0;
    assert_ok(world, tricot_vulkan_get_vertices(world, TRICOT_VERTEX_CONTRACT, &bits));
    return buffer_from(bits);
}

static void go_on(tricot_world *world) {
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_update_vertices(world));
}

START_TEST(a_draw_sees_interpolated_vertices_while_the_world_goes_on) {
    tricot_world *world = with_sheet(share());
    const Plot plot = {vertices_of(world), NULL, SHEET_PARTICLES, world, go_on};
    assert_ok(world, tricot_world_update(world, 2.5 / 60));
    assert_ok(world, tricot_world_update_vertices(world));
    float rows[SHEET_PARTICLES][8];
    draw_plot(&gpu, &plot, rows);
    assert_interpolated((const float(*)[8])rows);
    ck_assert(vertices_of(world) == plot.vertices);
    ck_assert_uint_eq(hash_of(world), reference_hash(3));
    tricot_world_destroy(world);
}

static void outgrow_the_buffers(tricot_world *world) {
    VkBuffer before = vertices_of(world);
    ck_assert(vertices_of(with_sheet(world)) != before);
    go_on(world);
}

START_TEST(a_draw_takes_indices_that_follow_a_tear_and_outlives_an_edit) {
    tricot_world *world = with_patches(share());
    uint64_t bits = 0;
    assert_ok(world, tricot_vulkan_get_indices(world, &bits));
    tear_patch(world);
    assert_ok(world, tricot_world_update_vertices(world));
    uint32_t indices[2 * PATCH_INDICES];
    const Errand copy = begin_errand(&gpu, sizeof indices);
    vkCmdCopyBuffer(copy.commands, buffer_from(bits), copy.buffer, 1,
                    &(const VkBufferCopy){.size = sizeof indices});
    submit_errand(&gpu, &copy);
    finish_errand(&gpu, &copy, indices);
    assert_torn(world, indices);

    float rows[SHEET_PARTICLES][8];
    const Plot triangle = {vertices_of(world), buffer_from(bits), 3, world, outgrow_the_buffers};
    draw_plot(&gpu, &triangle, rows);
    for (uint32_t i = 0; i < SHEET_PARTICLES; i++) {
        const float normal = hypotf(hypotf(rows[i][4], rows[i][5]), rows[i][6]);
        ck_assert_float_eq_tol(normal, i == indices[0] || i == indices[1] || i == indices[2], 0.01);
    }
    tricot_world_destroy(world);
}

START_TEST(two_worlds_share_a_queue_and_one_is_timed) {
    tricot_world *worlds[] = {with_sheet(share()), with_sheet(share())};
    for (int turn = 0; turn < 4; turn++) {
        assert_ok(worlds[turn % 2], tricot_world_step(worlds[turn % 2], 1));
    }
    uint32_t count = 0;
    assert_ok(worlds[0], tricot_inspect_dispatch_count(worlds[0], &count));
    double *seconds = calloc(count, sizeof *seconds);
    assert_ok(worlds[0], tricot_inspect_time_step(worlds[0], seconds, count));
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        ck_assert_double_ge(seconds[i], 0);
        total += seconds[i];
    }
    ck_assert(total > 0 && total < 600);
    free(seconds);
    ck_assert_uint_eq(hash_of(worlds[0]), reference_hash(3));
    ck_assert_uint_eq(hash_of(worlds[1]), reference_hash(2));
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}

static void keep_warning(void *user, const char *message) {
    strncpy(user, message, 255);
}

START_TEST(an_unsuitable_device_is_refused_or_warned_of) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    tricot_vulkan_device given = gpu.shared;
    given.queue_family = 99;
    ck_assert_int_eq(tricot_vulkan_create_world(NULL, &given, &world, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "queue_family is 99"));
    given.size = 0;
    ck_assert_int_eq(tricot_vulkan_create_world(NULL, &given, &world, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "tricot_vulkan_device.size is 0"));

    char warning[256] = "";
    tricot_world_options options = shared_options();
    options.log = keep_warning;
    options.user = warning;
    tricot_world_destroy(share_with(options));
    ck_assert_str_eq(warning, "");
    gpu.shared.float_controls = 0;
    tricot_world_destroy(share_with(options));
    ck_assert_ptr_nonnull(strstr(warning, "float_controls is 0"));
}

void add_sharing_tests(Suite *suite) {
    TCase *test_case = add_host_case(suite, "sharing");
    tcase_add_test(test_case, a_draw_sees_interpolated_vertices_while_the_world_goes_on);
    tcase_add_test(test_case, a_draw_takes_indices_that_follow_a_tear_and_outlives_an_edit);
    tcase_add_test(test_case, two_worlds_share_a_queue_and_one_is_timed);
    tcase_add_test(test_case, an_unsuitable_device_is_refused_or_warned_of);
}
