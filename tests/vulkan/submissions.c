/* What the backend submits to the queue, and that it never waits for it. */
#include "tests/vulkan/fixture.h"

#include <string.h>

static uint32_t submissions;
static uint32_t dispatches;

static VKAPI_ATTR VkResult VKAPI_CALL count_submission(VkQueue queue, uint32_t count,
                                                       const VkSubmitInfo *infos, VkFence fence) {
    submissions++;
    return vkQueueSubmit(queue, count, infos, fence);
}

static VKAPI_ATTR void VKAPI_CALL count_dispatch(VkCommandBuffer commands, uint32_t x, uint32_t y,
                                                 uint32_t z) {
    dispatches++;
    vkCmdDispatch(commands, x, y, z);
}

START_TEST(a_step_is_recorded_once_and_submitted_at_each_flush) {
    tricot_world_options options = shared_options();
    options.max_groups = _i == 0 ? options.max_groups : 3;
    tricot_world *world = with_sheet(share_with(options));
    const LaunchList *list = &gpu_of(world, "vulkan")->lists[LIST_STEP].list;
    uint32_t parts = 1;
    for (uint32_t i = 0; i < list->count; i++) {
        parts += list->launches[i].flushes;
    }
    ck_assert_int_eq(parts > 1, _i == 1);
    submissions = dispatches = 0;
    device_of(world)->api.vkQueueSubmit = count_submission;
    device_of(world)->api.vkCmdDispatch = count_dispatch;
    assert_ok(world, tricot_world_step(world, 2));
    ck_assert_uint_eq(submissions, (uint64_t)2 * parts);
    ck_assert_uint_eq(dispatches, 0);
    ck_assert_uint_eq(hash_of(world), reference_hash(2));
    tricot_world_destroy(world);
}

static VKAPI_ATTR VkResult VKAPI_CALL never_ready(VkDevice device, VkFence fence) {
    (void)device;
    (void)fence;
    return VK_NOT_READY;
}

static VKAPI_ATTR VkResult VKAPI_CALL must_not_wait(VkQueue queue) {
    (void)queue;
    ck_abort_msg("the world waited for the queue");
    return VK_ERROR_UNKNOWN;
}

static void pull_pin(tricot_world *world, int steps) {
    const uint32_t pin = 0;
    for (int step = 0; step < steps; step++) {
        const double target[3] = {-0.33 + 0.002 * step, 0.003 * step, -0.24};
        assert_ok(world, tricot_cloth_move_pins(world, SHEET, &pin, target, 1));
        assert_ok(world, tricot_world_step(world, 1));
    }
}

static tricot_status poll(tricot_world *world, Vertices *vertices) {
    return tricot_cloth_poll_readback(world, SHEET, vertices->positions, vertices->normals,
                                      (size_t)3 * SHEET_PARTICLES);
}

START_TEST(steps_and_readbacks_never_wait_however_far_behind_the_device_is) {
    tricot_world *reference = with_sheet(open_world("cpu-scalar"));
    pull_pin(reference, EPOCHS + 4);
    const Vertices expected = read_vertices(reference);
    tricot_world_destroy(reference);

    tricot_world *world = with_sheet(share());
    VulkanApi *api = &device_of(world)->api;
    api->vkGetFenceStatus = never_ready;
    api->vkQueueWaitIdle = must_not_wait;
    pull_pin(world, EPOCHS + 4);
    assert_ok(world, tricot_world_begin_readback(world));
    Vertices actual;
    tricot_status status = poll(world, &actual);
    ck_assert_int_eq(status, TRICOT_NOT_READY);
    api->vkGetFenceStatus = vkGetFenceStatus;
    while (status == TRICOT_NOT_READY) {
        status = poll(world, &actual);
    }
    assert_ok(world, status);
    ck_assert_mem_eq(&actual, &expected, sizeof actual);
    api->vkQueueWaitIdle = vkQueueWaitIdle;
    tricot_world_destroy(world);
}

static VkPipelineStageFlags dropped_stages;

static VKAPI_ATTR void VKAPI_CALL drop_barriers(VkCommandBuffer commands, VkPipelineStageFlags from,
                                                VkPipelineStageFlags to, VkDependencyFlags flags,
                                                uint32_t count, const VkMemoryBarrier *barriers,
                                                uint32_t buffer_count,
                                                const VkBufferMemoryBarrier *buffers,
                                                uint32_t image_count,
                                                const VkImageMemoryBarrier *images) {
    if (from != dropped_stages) {
        vkCmdPipelineBarrier(commands, from, to, flags, count, barriers, buffer_count, buffers,
                             image_count, images);
    }
}

/* Those between launches, and then those round transfers and submissions. */
START_TEST(the_layers_notice_missing_barriers) {
    dropped_stages =
        _i == 0 ? VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT : VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    tricot_world *world = share();
    device_of(world)->api.vkCmdPipelineBarrier = drop_barriers;
    assert_ok(world, tricot_world_step(with_patches(world), 1));
    tricot_world_destroy(world);
    ck_assert_msg(strstr(gpu.complaint, "SYNC-HAZARD"), "they said \"%s\"", gpu.complaint);
    gpu.complaints = 0;
}

void add_submissions_tests(Suite *suite) {
    TCase *test_case = add_host_case(suite, "submissions");
    tcase_add_loop_test(test_case, a_step_is_recorded_once_and_submitted_at_each_flush, 0, 2);
    tcase_add_test(test_case, steps_and_readbacks_never_wait_however_far_behind_the_device_is);
    tcase_add_loop_test(test_case, the_layers_notice_missing_barriers, 0, 2);
}
