/* A Vulkan queue's epochs: their command buffers and fences, and submitting and waiting. */
#include "vulkan/queue.h"

/* Has the later commands see all that the earlier did, in any stage, and the host see it too. */
static void full_barrier(const VulkanApi *api, VkCommandBuffer commands) {
    const VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                     .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                     .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT |
                                                      VK_ACCESS_MEMORY_WRITE_BIT |
                                                      VK_ACCESS_HOST_READ_BIT};
    api->vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                              VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                              &barrier, 0, NULL, 0, NULL);
}

VkResult tc_vulkan_create_pool(const Queue *queue, VkCommandPool *pool) {
    const VkCommandPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                          .queueFamilyIndex = queue->family};
    return queue->api->vkCreateCommandPool(queue->device, &info, NULL, pool);
}

static VkResult allocate(const Queue *queue, VkCommandPool pool, VkCommandBuffer *commands) {
    const VkCommandBufferAllocateInfo info = {.sType =
                                                  VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                              .commandPool = pool,
                                              .commandBufferCount = 1};
    return queue->api->vkAllocateCommandBuffers(queue->device, &info, commands);
}

static VkResult begin(const Queue *queue, VkCommandBuffer commands, VkCommandBufferUsageFlags use) {
    const VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                           .flags = use};
    return queue->api->vkBeginCommandBuffer(commands, &info);
}

VkResult tc_vulkan_open_commands(const Queue *queue, VkCommandPool pool,
                                 VkCommandBuffer *commands) {
    TRY_VK(allocate(queue, pool, commands));
    TRY_VK(begin(queue, *commands, VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT));
    full_barrier(queue->api, *commands);
    return VK_SUCCESS;
}

VkResult tc_vulkan_close_commands(const Queue *queue, VkCommandBuffer commands) {
    full_barrier(queue->api, commands);
    return queue->api->vkEndCommandBuffer(commands);
}

static Epoch *epoch_at(Queue *queue, uint64_t number) {
    return &queue->epochs[number % EPOCHS];
}

static VkResult open_transfers(Queue *queue) {
    Epoch *epoch = epoch_at(queue, queue->current);
    TRY_VK(epoch->pool ? VK_SUCCESS : tc_vulkan_create_pool(queue, &epoch->pool));
    VkCommandBuffer commands = epoch->used == 0 ? epoch->first : NULL;
    TRY_VK(commands ? VK_SUCCESS : allocate(queue, epoch->pool, &commands));
    epoch->first = epoch->used++ == 0 ? commands : epoch->first;
    TRY_VK(begin(queue, commands, VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT));
    queue->transfers = commands;
    return VK_SUCCESS;
}

VkResult tc_vulkan_begin_transfer(Queue *queue) {
    TRY_VK(queue->broken ? VK_ERROR_DEVICE_LOST : VK_SUCCESS);
    TRY_VK(queue->transfers ? VK_SUCCESS : open_transfers(queue));
    full_barrier(queue->api, queue->transfers);
    queue->barriers++;
    return VK_SUCCESS;
}

/* Only destroying a pool frees the command buffers that its epoch did not keep track of. */
static VkResult recycle(const Queue *queue, Epoch *epoch) {
    const VulkanApi *api = queue->api;
    if (epoch->used > 1) {
        api->vkDestroyCommandPool(queue->device, epoch->pool, NULL);
        *epoch = (Epoch){.fence = epoch->fence};
    } else if (epoch->used == 1) {
        TRY_VK(api->vkResetCommandPool(queue->device, epoch->pool, 0));
        epoch->used = 0;
    }
    return api->vkResetFences(queue->device, 1, &epoch->fence);
}

static VkResult collect(Queue *queue) {
    for (; queue->finished < queue->current; queue->finished++) {
        Epoch *epoch = epoch_at(queue, queue->finished);
        const VkResult progress = queue->api->vkGetFenceStatus(queue->device, epoch->fence);
        if (progress != VK_SUCCESS) {
            return progress == VK_NOT_READY ? VK_SUCCESS : progress;
        }
        TRY_VK(recycle(queue, epoch));
    }
    return VK_SUCCESS;
}

static bool can_end_epoch(const Queue *queue) {
    return queue->current + 1 - queue->finished < EPOCHS;
}

static VkResult submit_with_transfers(Queue *queue, const VkCommandBuffer *commands, uint32_t count,
                                      VkFence fence) {
    VkCommandBuffer all[1 + MOST_SUBMITTED] = {queue->transfers};
    VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         .commandBufferCount = queue->transfers != NULL,
                         .pCommandBuffers = all};
    for (uint32_t i = 0; i < count; i++) {
        all[info.commandBufferCount++] = commands[i];
    }
    queue->transfers = NULL;
    TRY_VK(info.commandBufferCount > count ? tc_vulkan_close_commands(queue, all[0]) : VK_SUCCESS);
    return queue->api->vkQueueSubmit(queue->native, 1, &info, fence);
}

VkResult tc_vulkan_submit(Queue *queue, const VkCommandBuffer *commands, uint32_t count) {
    TRY_VK(queue->broken ? VK_ERROR_DEVICE_LOST : collect(queue));
    Epoch *epoch = epoch_at(queue, queue->current);
    if (!epoch->fence) {
        const VkFenceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
        TRY_VK(queue->api->vkCreateFence(queue->device, &info, NULL, &epoch->fence));
    }
    const bool ends = can_end_epoch(queue);
    const VkResult result =
        submit_with_transfers(queue, commands, count, ends ? epoch->fence : VK_NULL_HANDLE);
    queue->broken = result != VK_SUCCESS;
    queue->current += ends && !queue->broken;
    queue->awaited = !ends;
    return result;
}

uint64_t tc_vulkan_await(Queue *queue) {
    queue->awaited = true;
    return queue->current;
}

VkResult tc_vulkan_poll(Queue *queue) {
    TRY_VK(queue->broken ? VK_ERROR_DEVICE_LOST : collect(queue));
    const bool due = queue->transfers || (queue->awaited && can_end_epoch(queue));
    return due ? tc_vulkan_submit(queue, NULL, 0) : VK_SUCCESS;
}

VkResult tc_vulkan_finish(Queue *queue) {
    do {
        TRY_VK(tc_vulkan_poll(queue));
        TRY_VK(queue->api->vkQueueWaitIdle(queue->native));
        TRY_VK(collect(queue));
    } while (queue->awaited);
    return VK_SUCCESS;
}

void tc_vulkan_free_epochs(Queue *queue) {
    for (const Epoch *epoch = queue->epochs; epoch < queue->epochs + EPOCHS; epoch++) {
        queue->api->vkDestroyCommandPool(queue->device, epoch->pool, NULL);
        queue->api->vkDestroyFence(queue->device, epoch->fence, NULL);
    }
}
