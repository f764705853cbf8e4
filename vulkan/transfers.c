/* Moves bytes to, from and between Vulkan buffers. */
#include "vulkan/device.h"

#include <string.h>

enum {
    STAGING_BUFFER_BYTES = 2 << 20,
    LARGEST_UPDATE = 65536 /* that vkCmdUpdateBuffer takes */
};

static size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static VkResult queue_copy(VulkanDevice *device, const VulkanBuffer *to, const VulkanBuffer *from,
                           VkBufferCopy region) {
    TRY_VK(tc_vulkan_begin_transfer(&device->queue));
    device->api.vkCmdCopyBuffer(device->queue.transfers, from->native, to->native, 1, &region);
    return VK_SUCCESS;
}

/* The bytes travel in the command buffer. A step may stream a few for each of many cloths, so
 * writes that cannot overlap share one barrier. */
static VkResult stream(VulkanDevice *device, VulkanBuffer *buffer, size_t offset, size_t bytes,
                       const unsigned char *data) {
    Queue *queue = &device->queue;
    const bool follows_others = queue->transfers && device->streaming_at == queue->barriers;
    const bool may_overlap = buffer->written_at == queue->barriers && offset < buffer->written_end;
    TRY_VK(follows_others && !may_overlap ? VK_SUCCESS : tc_vulkan_begin_transfer(queue));
    device->streaming_at = buffer->written_at = queue->barriers;
    buffer->written_end = offset + bytes;
    for (size_t done = 0; done < bytes; done += LARGEST_UPDATE) {
        device->api.vkCmdUpdateBuffer(queue->transfers, buffer->native, offset + done,
                                      min_size(bytes - done, LARGEST_UPDATE), data + done);
    }
    return VK_SUCCESS;
}

static VkResult drain_staging(VulkanDevice *device) {
    TRY_VK(tc_vulkan_finish(&device->queue));
    device->staged = 0;
    return VK_SUCCESS;
}

static VkResult upload(VulkanDevice *device, const VulkanBuffer *buffer, size_t offset,
                       size_t bytes, const unsigned char *data) {
    for (size_t done = 0, part = 0; done < bytes; done += part) {
        TRY_VK(device->staged < STAGING_BUFFER_BYTES ? VK_SUCCESS : drain_staging(device));
        part = min_size(bytes - done, STAGING_BUFFER_BYTES - device->staged);
        memcpy(device->staging->block->mapped + device->staged, data + done, part);
        TRY_VK(queue_copy(device, buffer, device->staging,
                          (VkBufferCopy){device->staged, offset + done, part}));
        device->staged += part;
    }
    return VK_SUCCESS;
}

static VkResult download(VulkanDevice *device, const VulkanBuffer *buffer, size_t offset,
                         size_t bytes, unsigned char *data) {
    for (size_t done = 0; done < bytes; done += STAGING_BUFFER_BYTES) {
        const size_t part = min_size(bytes - done, STAGING_BUFFER_BYTES);
        TRY_VK(queue_copy(device, device->staging, buffer, (VkBufferCopy){offset + done, 0, part}));
        device->staged = STAGING_BUFFER_BYTES;
        TRY_VK(drain_staging(device));
        memcpy(data + done, device->staging->block->mapped, part);
    }
    return VK_SUCCESS;
}

static tricot_status ensure_staging(VulkanDevice *device) {
    return device->staging ? TRICOT_OK
                           : tc_vulkan_new_buffer(device, "staging", STAGING_BUFFER_BYTES, USE_HOST,
                                                  &device->staging);
}

tricot_status tc_vulkan_write(NativeDevice *handle, NativeBuffer *target, size_t offset,
                              size_t bytes, const void *data) {
    VulkanDevice *device = handle;
    VulkanBuffer *buffer = target;
    if (bytes == 0) {
        return TRICOT_OK;
    }
    TRY(buffer->streamed ? TRICOT_OK : ensure_staging(device));
    const VkResult result = buffer->streamed ? stream(device, buffer, offset, bytes, data)
                                             : upload(device, buffer, offset, bytes, data);
    return tc_vulkan_check(device->host, result, "write a buffer");
}

tricot_status tc_vulkan_read(NativeDevice *handle, NativeBuffer *source, size_t offset,
                             size_t bytes, void *data) {
    VulkanDevice *device = handle;
    TRY(ensure_staging(device));
    TRY(tc_vulkan_check(device->host, download(device, source, offset, bytes, data),
                        "read a buffer"));
    return tc_vulkan_check_loops(device);
}

tricot_status tc_vulkan_copy(NativeDevice *handle, NativeBuffer *to, size_t to_offset,
                             NativeBuffer *from, size_t from_offset, size_t bytes) {
    VulkanDevice *device = handle;
    const VkBufferCopy region = {from_offset, to_offset, bytes};
    return tc_vulkan_check(device->host, queue_copy(device, to, from, region), "copy a buffer");
}

/* The queue keeps its order, so a copy may overwrite one that is still on its way. */
tricot_status tc_vulkan_begin_readback(NativeDevice *handle, Readback copy, NativeBuffer *source,
                                       size_t offset, size_t bytes) {
    VulkanDevice *device = handle;
    VulkanReadback *readback = &device->readbacks[copy];
    if (!readback->buffer || bytes > readback->buffer->bytes) {
        VulkanBuffer *larger = NULL;
        TRY(tc_vulkan_new_buffer(device, "readback", bytes, USE_HOST, &larger));
        tc_vulkan_retire_buffer(device, readback->buffer);
        readback->buffer = larger;
    }
    readback->epoch = tc_vulkan_await(&device->queue);
    VkResult result =
        queue_copy(device, readback->buffer, source, (VkBufferCopy){offset, 0, bytes});
    if (result == VK_SUCCESS) {
        result = tc_vulkan_submit(&device->queue, NULL, 0);
    }
    return tc_vulkan_check(device->host, result, "begin a readback");
}

tricot_status tc_vulkan_poll_readback(NativeDevice *handle, Readback copy, size_t offset,
                                      size_t bytes, void *data) {
    VulkanDevice *device = handle;
    const VulkanReadback *readback = &device->readbacks[copy];
    TRY(tc_vulkan_check(device->host, tc_vulkan_poll(&device->queue), "finish a readback"));
    if (readback->epoch >= device->queue.finished) {
        return tc_fail(device->host, TRICOT_NOT_READY, "the readback has not arrived yet");
    }
    memcpy(data, readback->buffer->block->mapped + offset, bytes);
    return tc_vulkan_check_loops(device);
}
