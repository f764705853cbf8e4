/* Creates Vulkan buffers, and frees them once no queued work can be using them. */
#include "vulkan/device.h"

#include <stdio.h>
#include <string.h>

static void free_buffer(VulkanDevice *device, VulkanBuffer *buffer) {
    device->api.vkDestroyBuffer(device->native, buffer->native, NULL);
    tc_vulkan_leave_block(device, buffer->block);
    tc_free(device->host, buffer);
}

static VkResult create_native(const VulkanDevice *device, VulkanBuffer *buffer, BufferUse use) {
    static const VkBufferUsageFlags usages[] = {
        [USE_KERNELS] = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                        VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
        [USE_CONSTANTS] = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT,
        [USE_HOST] = 0,
        [USE_REPORT] = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                     .size = buffer->bytes,
                                     .usage = usages[use] | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                              VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    TRY_VK(device->api.vkCreateBuffer(device->native, &info, NULL, &buffer->native));
    memcpy(&buffer->shared.handle, (const void *)&buffer->native, sizeof buffer->shared.handle);
    return VK_SUCCESS;
}

tricot_status tc_vulkan_new_buffer(VulkanDevice *device, const char *name, size_t bytes,
                                   BufferUse use, VulkanBuffer **created) {
    char action[128];
    snprintf(action, sizeof action, "allocate %zu bytes for buffer %s", bytes, name);
    VulkanBuffer *buffer = tc_allocate(device->host, 1, sizeof *buffer);
    TRY(allocated(buffer));
    buffer->bytes = bytes;
    tricot_status status =
        tc_vulkan_check(device->host, create_native(device, buffer, use), action);
    if (status == TRICOT_OK) {
        status = tc_vulkan_place(device, buffer, use >= USE_HOST, action);
    }
    if (status != TRICOT_OK) {
        free_buffer(device, buffer);
        return status;
    }
    *created = buffer;
    return TRICOT_OK;
}

/* Retired buffers may hold the memory that is wanted, so a failure waits for them and tries
 * again. */
static tricot_status make_room_and_create(VulkanDevice *device, const char *name, size_t bytes,
                                          VulkanBuffer **created) {
    tc_vulkan_sweep_buffers(device);
    const tricot_status status = tc_vulkan_new_buffer(device, name, bytes, USE_KERNELS, created);
    if (status == TRICOT_OK || !device->retired_buffers) {
        return status;
    }
    TRY(tc_vulkan_check(device->host, tc_vulkan_finish(&device->queue), "finish its work"));
    tc_vulkan_sweep_buffers(device);
    return tc_vulkan_new_buffer(device, name, bytes, USE_KERNELS, created);
}

tricot_status tc_vulkan_create_buffer(NativeDevice *handle, uint32_t id, size_t elements,
                                      NativeBuffer **created) {
    VulkanDevice *device = handle;
    const GpuBufferEntry *entry = &tc_gpu_buffers[id];
    const size_t bytes = elements * entry->stride;
    if (bytes > device->limits.maxStorageBufferRange) {
        return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                       "buffer %s needs %zu bytes, past this Vulkan device's limit of %u "
                       "(maxStorageBufferRange)",
                       entry->name, bytes, device->limits.maxStorageBufferRange);
    }
    VulkanBuffer *buffer = NULL;
    TRY(make_room_and_create(device, entry->name, bytes, &buffer));
    const VkResult result = tc_vulkan_begin_transfer(&device->queue);
    if (result != VK_SUCCESS) {
        free_buffer(device, buffer);
        return tc_vulkan_check(device->host, result, "clear a buffer");
    }
    device->api.vkCmdFillBuffer(device->queue.transfers, buffer->native, 0, VK_WHOLE_SIZE, 0);
    buffer->streamed = entry->streamed;
    *created = buffer;
    return TRICOT_OK;
}

void tc_vulkan_retire_buffer(NativeDevice *handle, NativeBuffer *target) {
    VulkanDevice *device = handle;
    VulkanBuffer *buffer = target;
    if (buffer) {
        buffer->last_epoch = tc_vulkan_await(&device->queue);
        buffer->next = device->retired_buffers;
        device->retired_buffers = buffer;
    }
}

void tc_vulkan_sweep_buffers(VulkanDevice *device) {
    for (VulkanBuffer **link = &device->retired_buffers; *link;) {
        VulkanBuffer *buffer = *link;
        if (buffer->last_epoch < device->queue.finished) {
            *link = buffer->next;
            free_buffer(device, buffer);
        } else {
            link = &buffer->next;
        }
    }
}
