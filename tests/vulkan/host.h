/* A host program's Vulkan device, under the validation layers with their synchronisation checks. */
#ifndef TRICOT_TESTS_VULKAN_HOST_H
#define TRICOT_TESTS_VULKAN_HOST_H

#include "tests/devices/worlds.h"

#include <tricot/vulkan.h>
#include <vulkan/vulkan_core.h>

#define require(call) ck_assert_int_eq(call, VK_SUCCESS)

typedef struct {
    tricot_vulkan_device shared;
    VkDebugUtilsMessengerEXT messenger;
    VkCommandPool pool;
    int complaints;       /* the layers' errors and warnings */
    char complaint[1024]; /* the first of them */
} HostGpu;

void open_host(HostGpu *gpu);
/* The layers then complain of any object that is left. */
void close_host(HostGpu *gpu);

VkBuffer buffer_from(uint64_t bits);
VkDeviceMemory allocate_memory(const HostGpu *gpu, VkMemoryRequirements needs,
                               VkMemoryPropertyFlags wanted);

/* Commands that end with a copy into `buffer`, for the host to read. */
typedef struct {
    VkCommandBuffer commands;
    VkBuffer buffer;
    VkDeviceMemory memory;
    size_t bytes;
} Errand;

Errand begin_errand(const HostGpu *gpu, size_t bytes);
void submit_errand(const HostGpu *gpu, const Errand *errand);
/* Waits for the queue. */
void finish_errand(const HostGpu *gpu, const Errand *errand, void *data);

/* plot.c: draws `count` vertices, or indices unless that buffer is NULL, into a picture of floats.
 * Row i then has vertex i's record, or zeros if it was not drawn. `meanwhile` runs between the
 * submission and the wait. */
typedef struct {
    VkBuffer vertices;
    VkBuffer indices;
    uint32_t count;
    tricot_world *world;
    void (*meanwhile)(tricot_world *world);
} Plot;

void draw_plot(const HostGpu *gpu, const Plot *plot, float rows[SHEET_PARTICLES][8]);

#endif
