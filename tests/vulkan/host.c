/* Plays the host program in the Vulkan tests: its device, its memory and its submissions. */
#include "tests/vulkan/host.h"

#include <stdio.h>
#include <string.h>

static VKAPI_ATTR VkBool32 VKAPI_CALL note(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                           VkDebugUtilsMessageTypeFlagsEXT kind,
                                           const VkDebugUtilsMessengerCallbackDataEXT *data,
                                           void *user) {
    (void)severity;
    (void)kind;
    HostGpu *gpu = user;
    if (gpu->complaints++ == 0) {
        snprintf(gpu->complaint, sizeof gpu->complaint, "%s", data->pMessage);
    }
    return VK_FALSE;
}

static void create_instance(HostGpu *gpu) {
    const char *const layer = "VK_LAYER_KHRONOS_validation";
    const char *const extensions[] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                                      VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
    const VkValidationFeatureEnableEXT check =
        VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features = {.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                              .enabledValidationFeatureCount = 1,
                                              .pEnabledValidationFeatures = &check};
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .apiVersion = VK_API_VERSION_1_1};
    const VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       .pNext = &features,
                                       .pApplicationInfo = &application,
                                       .enabledLayerCount = 1,
                                       .ppEnabledLayerNames = &layer,
                                       .enabledExtensionCount = 2,
                                       .ppEnabledExtensionNames = extensions};
    const VkResult result = vkCreateInstance(&info, NULL, &gpu->shared.instance);
    ck_assert_msg(result == VK_SUCCESS,
                  "error %d: it needs a driver and %s (Debian: vulkan-validationlayers)", result,
                  layer);
}

static void listen_to_layers(HostGpu *gpu) {
    const VkDebugUtilsMessengerCreateInfoEXT info = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = note,
        .pUserData = gpu};
    const PFN_vkCreateDebugUtilsMessengerEXT create =
        (PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(gpu->shared.instance,
                                                                  "vkCreateDebugUtilsMessengerEXT");
    require(create(gpu->shared.instance, &info, NULL, &gpu->messenger));
}

/* The first device, and its first family that draws. Vulkan promises that one such computes. */
static void choose_queue(tricot_vulkan_device *shared) {
    const VkQueueFlags both = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    uint32_t count = 1;
    ck_assert(vkEnumeratePhysicalDevices(shared->instance, &count, &shared->physical_device) >= 0);
    VkQueueFamilyProperties families[16];
    count = COUNT(families);
    vkGetPhysicalDeviceQueueFamilyProperties(shared->physical_device, &count, families);
    while (shared->queue_family < count &&
           (families[shared->queue_family].queueFlags & both) != both) {
        shared->queue_family++;
    }
    ck_assert_uint_lt(shared->queue_family, count);
}

static void create_device(tricot_vulkan_device *shared) {
    const char *const extension = VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME;
    const float priority = 1;
    const VkPhysicalDeviceFeatures features = {.robustBufferAccess = VK_TRUE};
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueFamilyIndex = shared->queue_family,
                                           .queueCount = 1,
                                           .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                     .queueCreateInfoCount = 1,
                                     .pQueueCreateInfos = &queue,
                                     .enabledExtensionCount = 1,
                                     .ppEnabledExtensionNames = &extension,
                                     .pEnabledFeatures = &features};
    require(vkCreateDevice(shared->physical_device, &info, NULL, &shared->device));
    vkGetDeviceQueue(shared->device, shared->queue_family, 0, &shared->queue);
    shared->float_controls = 1;
}

void open_host(HostGpu *gpu) {
    *gpu = (HostGpu){0};
    tricot_vulkan_device_default(&gpu->shared, sizeof gpu->shared);
    create_instance(gpu);
    listen_to_layers(gpu);
    choose_queue(&gpu->shared);
    create_device(&gpu->shared);
    const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                          .queueFamilyIndex = gpu->shared.queue_family};
    require(vkCreateCommandPool(gpu->shared.device, &pool, NULL, &gpu->pool));
}

void close_host(HostGpu *gpu) {
    vkDestroyCommandPool(gpu->shared.device, gpu->pool, NULL);
    vkDestroyDevice(gpu->shared.device, NULL);
    const PFN_vkDestroyDebugUtilsMessengerEXT destroy =
        (PFN_vkDestroyDebugUtilsMessengerEXT)vkGetInstanceProcAddr(
            gpu->shared.instance, "vkDestroyDebugUtilsMessengerEXT");
    destroy(gpu->shared.instance, gpu->messenger, NULL);
    vkDestroyInstance(gpu->shared.instance, NULL);
}

VkBuffer buffer_from(uint64_t bits) {
    VkBuffer buffer;
    memcpy((void *)&buffer, &bits, sizeof bits);
    return buffer;
}

VkDeviceMemory allocate_memory(const HostGpu *gpu, VkMemoryRequirements needs,
                               VkMemoryPropertyFlags wanted) {
    VkPhysicalDeviceMemoryProperties all;
    vkGetPhysicalDeviceMemoryProperties(gpu->shared.physical_device, &all);
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size};
    while (!(needs.memoryTypeBits >> info.memoryTypeIndex & 1U) ||
           (all.memoryTypes[info.memoryTypeIndex].propertyFlags & wanted) != wanted) {
        ck_assert_uint_lt(++info.memoryTypeIndex, all.memoryTypeCount);
    }
    VkDeviceMemory memory;
    require(vkAllocateMemory(gpu->shared.device, &info, NULL, &memory));
    return memory;
}

Errand begin_errand(const HostGpu *gpu, size_t bytes) {
    VkDevice device = gpu->shared.device;
    Errand errand = {.bytes = bytes};
    const VkBufferCreateInfo buffer = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                       .size = bytes,
                                       .usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    require(vkCreateBuffer(device, &buffer, NULL, &errand.buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, errand.buffer, &needs);
    errand.memory = allocate_memory(
        gpu, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    require(vkBindBufferMemory(device, errand.buffer, errand.memory, 0));

    const VkCommandBufferAllocateInfo one = {.sType =
                                                 VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                             .commandPool = gpu->pool,
                                             .commandBufferCount = 1};
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    require(vkAllocateCommandBuffers(device, &one, &errand.commands));
    require(vkBeginCommandBuffer(errand.commands, &begin));
    return errand;
}

void submit_errand(const HostGpu *gpu, const Errand *errand) {
    const VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                     .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                     .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(errand->commands, VK_PIPELINE_STAGE_TRANSFER_BIT,
                         VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, NULL, 0, NULL);
    require(vkEndCommandBuffer(errand->commands));
    const VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &errand->commands};
    require(vkQueueSubmit(gpu->shared.queue, 1, &info, VK_NULL_HANDLE));
}

void finish_errand(const HostGpu *gpu, const Errand *errand, void *data) {
    VkDevice device = gpu->shared.device;
    void *mapped = NULL;
    require(vkQueueWaitIdle(gpu->shared.queue));
    require(vkMapMemory(device, errand->memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    memcpy(data, mapped, errand->bytes);
    vkFreeCommandBuffers(device, gpu->pool, 1, &errand->commands);
    vkDestroyBuffer(device, errand->buffer, NULL);
    vkFreeMemory(device, errand->memory, NULL);
}
