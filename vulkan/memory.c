/* Finds memory for Vulkan buffers. A device may allow only 4,096 allocations, to all its worlds and
 * their host together, so small buffers share blocks. */
#include "vulkan/device.h"

enum {
    BLOCK_BYTES = 1 << 20,
    LARGEST_SHARING = BLOCK_BYTES / 4
};

/* Vulkan lists the plainer of two types first. NO_INDEX if none has these properties. */
static uint32_t first_type(const VulkanDevice *device, uint32_t allowed,
                           VkMemoryPropertyFlags wanted) {
    for (uint32_t type = 0; type < device->memory.memoryTypeCount; type++) {
        if ((allowed >> type & 1U) &&
            (device->memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
            return type;
        }
    }
    return NO_INDEX;
}

/* Every buffer can have memory that is local, or else visible and coherent. */
static uint32_t choose_type(const VulkanDevice *device, uint32_t allowed, bool mapped) {
    const VkMemoryPropertyFlags needed =
        mapped ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
               : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    const uint32_t cached =
        mapped ? first_type(device, allowed, needed | VK_MEMORY_PROPERTY_HOST_CACHED_BIT)
               : NO_INDEX;
    return cached != NO_INDEX ? cached : first_type(device, allowed, needed);
}

static tricot_status create_block(VulkanDevice *device, uint32_t type, VkDeviceSize bytes,
                                  const char *action, MemoryBlock **created) {
    const VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                       .allocationSize = bytes,
                                       .memoryTypeIndex = type};
    MemoryBlock block = {.type = type};
    TRY(tc_vulkan_check(device->host,
                        device->api.vkAllocateMemory(device->native, &info, NULL, &block.memory),
                        action));
    *created = tc_duplicate(device->host, &block, 1, sizeof block);
    if (!*created) {
        device->api.vkFreeMemory(device->native, block.memory, NULL);
    }
    return allocated(*created);
}

static VkDeviceSize next_offset(const MemoryBlock *block, const VkMemoryRequirements *needs) {
    return (block->used + needs->alignment - 1) / needs->alignment * needs->alignment;
}

static VkResult bind(const VulkanDevice *device, const VulkanBuffer *buffer,
                     const VkMemoryRequirements *needs, bool mapped) {
    MemoryBlock *block = buffer->block;
    const VkDeviceSize offset = next_offset(block, needs);
    block->used = offset + needs->size;
    TRY_VK(device->api.vkBindBufferMemory(device->native, buffer->native, block->memory, offset));
    return mapped ? device->api.vkMapMemory(device->native, block->memory, 0, VK_WHOLE_SIZE, 0,
                                            (void **)&block->mapped)
                  : VK_SUCCESS;
}

tricot_status tc_vulkan_place(VulkanDevice *device, VulkanBuffer *buffer, bool mapped,
                              const char *action) {
    VkMemoryRequirements needs;
    device->api.vkGetBufferMemoryRequirements(device->native, buffer->native, &needs);
    const uint32_t type = choose_type(device, needs.memoryTypeBits, mapped);
    const bool shares = !mapped && needs.size <= LARGEST_SHARING;
    MemoryBlock *block = device->filling;
    if (!shares || !block || block->type != type ||
        next_offset(block, &needs) + needs.size > BLOCK_BYTES) {
        TRY(create_block(device, type, shares ? BLOCK_BYTES : needs.size, action, &block));
    }
    device->filling = shares ? block : device->filling;
    buffer->block = block;
    block->buffers++;
    return tc_vulkan_check(device->host, bind(device, buffer, &needs, mapped), action);
}

void tc_vulkan_leave_block(VulkanDevice *device, MemoryBlock *block) {
    if (block && --block->buffers == 0) {
        device->filling = device->filling == block ? NULL : device->filling;
        device->api.vkFreeMemory(device->native, block->memory, NULL);
        tc_free(device->host, block);
    }
}
