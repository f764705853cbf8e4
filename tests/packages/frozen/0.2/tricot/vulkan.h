/* Running a world on the caller's Vulkan device and queue, and drawing from its buffers.
 *
 * This header needs no Vulkan header: the structs below are what VkInstance, VkPhysicalDevice,
 * VkDevice and VkQueue point to, and a VkBuffer is given as its 64 bits. */
#ifndef TRICOT_VULKAN_H
#define TRICOT_VULKAN_H

#include "tricot.h"

#include "vertex.hlsli"

#ifdef __cplusplus
extern "C" {
#endif

struct VkDevice_T;
struct VkInstance_T;
struct VkPhysicalDevice_T;
struct VkQueue_T;

typedef struct tricot_vulkan_device {
    size_t size;
    struct VkInstance_T *instance; /* created for Vulkan 1.1 or later */
    struct VkPhysicalDevice_T *physical_device;
    struct VkDevice_T *device; /* created with robustBufferAccess, which every device offers */
    struct VkQueue_T *queue;
    uint32_t queue_family; /* the queue's, which must support compute */
    /* 1 if the device has VK_KHR_shader_float_controls enabled, or it and the instance are Vulkan
     * 1.2. Strict math then asks for IEEE rounding, zeros and NaNs; with 0 it takes the device's
     * defaults, and warns if it could have asked. */
    uint32_t float_controls;
} tricot_vulkan_device;

/* Sets the size, and all else to 0. */
TRICOT_API void tricot_vulkan_device_default(tricot_vulkan_device *device, size_t size);

/* tricot_world_create on a device and one of its queues, which must outlive the world. The options'
 * `backend` is ignored. Any call on the world may submit to the queue or wait for it, so no other
 * thread may use the queue meanwhile. */
TRICOT_API tricot_status tricot_vulkan_create_world(const tricot_world_options *options,
                                                    const tricot_vulkan_device *device,
                                                    tricot_world **world, tricot_error *error);

/* Gives the VkBuffer that tricot_world_update_vertices fills, laid out as vertex.hlsli says.
 * `contract` is TRICOT_VERTEX_CONTRACT. It can be a vertex buffer, a storage buffer or the source
 * of a copy, and belongs to the queue's family.
 *
 * Commands that read it need no barrier or semaphore if they are submitted to the world's queue,
 * after tricot_world_update_vertices returns and before the next call that steps, edits or updates
 * the world: the world's submissions open and close with a full barrier. Another queue needs a
 * semaphore each way, signalled and awaited on the world's.
 *
 * It stays the same from step to step; ask again after an edit that needs tricot_world_prepare.
 * The world keeps an old buffer until all that its queue already had is done. */
TRICOT_API tricot_status tricot_vulkan_get_vertices(tricot_world *world, uint32_t contract,
                                                    uint64_t *buffer);

/* Likewise for the vertices of every render mesh. `contract` is TRICOT_RENDER_VERTEX_CONTRACT. */
TRICOT_API tricot_status tricot_vulkan_get_render_vertices(tricot_world *world, uint32_t contract,
                                                           uint64_t *buffer);

/* Likewise for the indices of a world in which some cloth can tear: every cloth's
 * TRICOT_TOPOLOGY_TRIANGLES, one cloth after another, which each step keeps up to date. It can be
 * an index buffer of VK_INDEX_TYPE_UINT32. */
TRICOT_API tricot_status tricot_vulkan_get_indices(tricot_world *world, uint64_t *buffer);

#ifdef __cplusplus
}
#endif

#endif
