/* Times work by a Vulkan device's own clock. */
#include "vulkan/device.h"

static VkResult create_stopwatch(VulkanDevice *device) {
    const VulkanApi *api = &device->api;
    Stopwatch *own = &device->stopwatch;
    const VkQueryPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                        .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                        .queryCount = 2};
    TRY_VK(api->vkCreateQueryPool(device->native, &info, NULL, &own->stamps));
    TRY_VK(tc_vulkan_create_pool(&device->queue, &own->pool));
    for (uint32_t i = 0; i < 2; i++) {
        TRY_VK(tc_vulkan_open_commands(&device->queue, own->pool, &own->writers[i]));
        if (i == 0) {
            api->vkCmdResetQueryPool(own->writers[i], own->stamps, 0, 2);
        }
        api->vkCmdWriteTimestamp(own->writers[i], VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, own->stamps,
                                 i);
        TRY_VK(tc_vulkan_close_commands(&device->queue, own->writers[i]));
    }
    return VK_SUCCESS;
}

tricot_status tc_vulkan_ready_stopwatch(VulkanDevice *device) {
    if (device->timestamp_bits == 0) {
        return tc_fail(device->host, TRICOT_ERROR_UNAVAILABLE,
                       "timing needs a queue with timestamps, and timestampValidBits is 0");
    }
    const VkResult result = device->stopwatch.stamps ? VK_SUCCESS : create_stopwatch(device);
    if (result != VK_SUCCESS) {
        tc_vulkan_free_stopwatch(device);
    }
    return tc_vulkan_check(device->host, result, "create its timestamps");
}

/* The clock may have wrapped round between the two. */
tricot_status tc_vulkan_read_stopwatch(const VulkanDevice *device, double *seconds) {
    uint64_t stamps[2] = {0};
    const VkResult result = device->api.vkGetQueryPoolResults(
        device->native, device->stopwatch.stamps, 0, 2, sizeof stamps, stamps, sizeof stamps[0],
        VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
    const uint64_t ticks = (stamps[1] - stamps[0]) & (UINT64_MAX >> (64 - device->timestamp_bits));
    *seconds = (double)ticks * device->limits.timestampPeriod * 1e-9;
    return tc_vulkan_check(device->host, result, "read its timestamps");
}

void tc_vulkan_free_stopwatch(VulkanDevice *device) {
    device->api.vkDestroyCommandPool(device->native, device->stopwatch.pool, NULL);
    device->api.vkDestroyQueryPool(device->native, device->stopwatch.stamps, NULL);
    device->stopwatch = (Stopwatch){0};
}
