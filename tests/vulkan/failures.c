/* A driver that loses its device, runs out of memory, or has tight limits. */
#include "tests/vulkan/fixture.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LONG_LOOP = 70000 /* iterations, which is more than llvmpipe allows */
};

static VKAPI_ATTR VkResult VKAPI_CALL lose_device(VkQueue queue, uint32_t count,
                                                  const VkSubmitInfo *infos, VkFence fence) {
    (void)queue;
    (void)count;
    (void)infos;
    (void)fence;
    return VK_ERROR_DEVICE_LOST;
}

START_TEST(a_lost_device_stays_lost_and_a_saved_state_goes_on_in_a_new_world) {
    tricot_world *world = with_sheet(share());
    assert_ok(world, tricot_world_step(world, 2));
    size_t bytes = 0;
    void *state = save_state(world, &bytes);
    VulkanApi *api = &device_of(world)->api;
    api->vkQueueSubmit = lose_device;
    assert_error(world, tricot_world_step(world, 1), TRICOT_ERROR_DEVICE_LOST, "device was lost");
    api->vkQueueSubmit = vkQueueSubmit;
    assert_stays_lost(world);
    tricot_world_destroy(world);

    world = with_sheet(share());
    assert_ok(world, tricot_world_restore(world, state, bytes));
    assert_ok(world, tricot_world_step(world, 2));
    ck_assert_uint_eq(hash_of(world), reference_hash(4));
    free(state);
    tricot_world_destroy(world);
}

static int buffers_left;

static VKAPI_ATTR VkResult VKAPI_CALL ration_buffers(VkDevice device,
                                                     const VkBufferCreateInfo *info,
                                                     const VkAllocationCallbacks *allocator,
                                                     VkBuffer *buffer) {
    return buffers_left-- > 0 ? vkCreateBuffer(device, info, allocator, buffer)
                              : VK_ERROR_OUT_OF_DEVICE_MEMORY;
}

START_TEST(each_failed_allocation_is_reported_and_can_be_tried_again) {
    tricot_world *world = share();
    device_of(world)->api.vkCreateBuffer = ration_buffers;
    with_sheet(world);
    int failures = 0;
    for (;; failures++) {
        buffers_left = failures;
        const tricot_status status = tricot_world_prepare(world);
        if (status == TRICOT_OK) {
            break;
        }
        assert_error(world, status, TRICOT_ERROR_MEMORY, "out of memory");
    }
    ck_assert_int_gt(failures, 5);

    buffers_left = 0; /* a step needs none */
    assert_ok(world, tricot_world_step(world, 2));
    buffers_left = INT_MAX;
    ck_assert_uint_eq(hash_of(world), reference_hash(2));
    tricot_world_destroy(world);
}

START_TEST(a_limit_of_the_device_is_named) {
    tricot_world *world = share();
    VkPhysicalDeviceLimits *limits = &device_of(world)->limits;
    const VkPhysicalDeviceLimits real = *limits;
    with_patches(world);
    limits->maxStorageBufferRange = 64;
    assert_error(world, tricot_world_prepare(world), TRICOT_ERROR_LIMIT, "maxStorageBufferRange");
    *limits = real;
    limits->maxPerStageDescriptorStorageBuffers = 2;
    assert_error(world, tricot_world_prepare(world), TRICOT_ERROR_LIMIT, "StorageBuffers");
    *limits = real;
    limits->maxComputeWorkGroupInvocations = 16;
    assert_error(world, tricot_world_prepare(world), TRICOT_ERROR_LIMIT, "group_size");
    tricot_world_destroy(world);
}

/* Has one thread of hash_gather add up so many ones. */
static tricot_status count_in_a_loop(VulkanDevice *device, uint32_t ones, uint32_t *sum) {
    static uint32_t values[LONG_LOOP];
    for (uint32_t i = 0; i < ones; i++) {
        values[i] = 1;
    }
    GpuLaunch launch = {.constants = {.count = 1, .argument = ones, .threads = 64},
                        .kernel = PASS_hash_gather,
                        .groups = 1};
    LaunchList list = {.launches = &launch, .count = 1};
    NativeBuffer **buffer = &list.buffers[tc_gpu_buffers[BUFFER_chunk_size].home];
    ck_assert(tc_vulkan_create_buffer(device, BUFFER_chunk_size, ones, buffer) == TRICOT_OK);
    ck_assert(tc_vulkan_write(device, *buffer, 0, ones * sizeof *values, values) == TRICOT_OK);
    ck_assert(tc_vulkan_load_list(device, LIST_OTHER, &list) == TRICOT_OK);
    tricot_status status = tc_vulkan_run(device, LIST_OTHER, NULL);
    if (status == TRICOT_OK) {
        status = tc_vulkan_read(device, *buffer, 0, sizeof *sum, sum);
    }
    tc_vulkan_retire_buffer(device, *buffer);
    return status;
}

START_TEST(a_long_loop_runs_to_its_end_or_is_an_error) {
    tricot_world *world = share();
    uint32_t sum = 0;
    assert_ok(world, count_in_a_loop(device_of(world), 60000, &sum));
    ck_assert_uint_eq(sum, 60000);
    const tricot_status status = count_in_a_loop(device_of(world), LONG_LOOP, &sum);
    if (status == TRICOT_OK) {
        ck_assert_uint_eq(sum, LONG_LOOP);
    } else {
        assert_error(world, status, TRICOT_ERROR_LIMIT, "loops short");
        assert_error(world, tricot_world_wait(world), TRICOT_ERROR_LIMIT, "loops short");
        ck_assert_uint_gt(gpu_of(world, "vulkan")->shaping.limits.rounds, 0);
    }
    tricot_world_destroy(world);
}

void add_failures_tests(Suite *suite) {
    TCase *test_case = add_host_case(suite, "failures");
    tcase_add_test(test_case, a_lost_device_stays_lost_and_a_saved_state_goes_on_in_a_new_world);
    tcase_add_test(test_case, each_failed_allocation_is_reported_and_can_be_tried_again);
    tcase_add_test(test_case, a_limit_of_the_device_is_named);
    tcase_add_test(add_host_case(suite, "loops"), a_long_loop_runs_to_its_end_or_is_an_error);
}
