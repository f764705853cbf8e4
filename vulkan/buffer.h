/* How a Vulkan buffer starts, described without Vulkan's headers so that interop.c builds
 * anywhere. */
#ifndef TRICOT_VULKAN_BUFFER_H
#define TRICOT_VULKAN_BUFFER_H

#include <tricot/vulkan.h>

typedef struct {
    uint64_t handle; /* the bits of its VkBuffer */
} SharedBuffer;

#endif
