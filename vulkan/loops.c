/* Keeps launches within llvmpipe's limit on loops, and finds out if one went past it.
 *
 * Mesa 22 gives a thread 65,535 iterations for all its loops together. After those, each loop ends
 * at its first iteration, and the driver reports nothing. Many loops depend on the data, so short
 * launches only make that unlikely. Every kernel also ends with a short loop, and sets a word that
 * the host can see if that loop did not finish: see hlsl/prelude.hlsl. */
#include "vulkan/device.h"

#include <string.h>

enum {
    MESA_WITHOUT_LIMIT = 26,
    /* llvmpipe enters all of a kernel's loops in each round, even on branches that no lane takes.
     * That costs the largest kernel about 140 iterations a round, and this leaves it 370 more. */
    LLVMPIPE_ROUNDS = 128
};

uint32_t tc_vulkan_most_rounds(const VulkanDevice *device) {
    VkPhysicalDeviceProperties own;
    device->api.vkGetPhysicalDeviceProperties(device->physical, &own);
    const bool limited = strstr(own.deviceName, "llvmpipe") &&
                         VK_VERSION_MAJOR(own.driverVersion) < MESA_WITHOUT_LIMIT;
    return limited ? LLVMPIPE_ROUNDS : 0;
}

tricot_status tc_vulkan_watch_loops(VulkanDevice *device) {
    if (!device->loops_cut) {
        TRY(tc_vulkan_new_buffer(device, "loops_cut", sizeof(uint32_t), USE_REPORT,
                                 &device->loops_cut));
        memset(device->loops_cut->block->mapped, 0, sizeof(uint32_t));
    }
    return TRICOT_OK;
}

tricot_status tc_vulkan_check_loops(const VulkanDevice *device) {
    if (!device->loops_cut || *(volatile uint32_t *)(void *)device->loops_cut->block->mapped == 0) {
        return TRICOT_OK;
    }
    return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                   "the Vulkan driver cut a kernel's loops short, as llvmpipe does after 65,535 "
                   "iterations, so this world's state is wrong: use plain launches, or another "
                   "device");
}
