/* Submits work to a Vulkan queue, and knows what has finished, without ever having to wait.
 *
 * Transfers gather in a command buffer, which goes ahead of the next submission. A submission
 * normally ends an epoch, with a fence. When the host is so far ahead that no fence is free, the
 * epoch goes on instead, and its pool grows: the driver holds that memory, not the Host.
 *
 * Every command buffer opens and closes with a full barrier. */
#ifndef TRICOT_VULKAN_QUEUE_H
#define TRICOT_VULKAN_QUEUE_H

#include "vulkan/api.h"

enum {
    EPOCHS = 32,
    MOST_SUBMITTED = 3 /* command buffers at once, besides the transfers */
};

typedef struct {
    VkFence fence;
    VkCommandPool pool;
    VkCommandBuffer first; /* of the pool's, and the only one that is used again */
    uint32_t used;
} Epoch;

typedef struct {
    const VulkanApi *api;
    VkDevice device;
    VkQueue native;
    uint32_t family;
    Epoch epochs[EPOCHS];
    uint64_t finished; /* the epochs before this one are */
    uint64_t current;
    bool awaited;              /* something depends on the current epoch's end */
    VkCommandBuffer transfers; /* NULL while there are none to submit */
    uint64_t barriers;         /* how many there have been before transfers */
    /* Transfers that were promised have been dropped, so all later work fails. */
    bool broken;
} Queue;

/* Allocates a command buffer, and opens it to be submitted any number of times. */
VkResult tc_vulkan_open_commands(const Queue *queue, VkCommandPool pool, VkCommandBuffer *commands);
VkResult tc_vulkan_close_commands(const Queue *queue, VkCommandBuffer commands);
VkResult tc_vulkan_create_pool(const Queue *queue, VkCommandPool *pool);

/* Readies `transfers` for a command that follows all before it. */
VkResult tc_vulkan_begin_transfer(Queue *queue);
/* Submits the transfers, and then these. */
VkResult tc_vulkan_submit(Queue *queue, const VkCommandBuffer *commands, uint32_t count);
/* An epoch that ends after all that the queue has so far, the host's own work included. */
uint64_t tc_vulkan_await(Queue *queue);
/* Submits what is left, and brings `finished` up to date. */
VkResult tc_vulkan_poll(Queue *queue);
VkResult tc_vulkan_finish(Queue *queue);
/* After the queue has finished, or its device is lost. */
void tc_vulkan_free_epochs(Queue *queue);

#endif
