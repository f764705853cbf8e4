/* The names that a debugger finds on buffers and launches. */
#include "tests/vulkan/fixture.h"

#include <stdio.h>
#include <string.h>

static PFN_vkCmdBeginDebugUtilsLabelEXT true_begin_label;

static VKAPI_ATTR void VKAPI_CALL begin_label(VkCommandBuffer commands,
                                              const VkDebugUtilsLabelEXT *label) {
    tell(label->pLabelName);
    true_begin_label(commands, label);
}

/* The layers name a buffer when they complain of a command, which here is never submitted. */
START_TEST(a_debugger_finds_a_buffer_in_its_heap_and_a_launch_by_its_pass) {
    tricot_world *world = with_patches(share());
    Gpu *shared = gpu_of(world, "vulkan");
    VulkanDevice *device = native_device(shared);
    const GpuBuffer *moves = shared->program->buffers[BUFFER_displacement];
    VkCommandBuffer commands = NULL;
    require(tc_vulkan_open_commands(&device->queue, gpu.pool, &commands));
    ck_assert_int_eq(gpu.complaints, 0);
    vkCmdFillBuffer(commands, ((VulkanBuffer *)moves->native)->native, 1U << 30U, 4, 0);
    char place[64];
    snprintf(place, sizeof place, " displacement@%zu", moves->offset);
    ck_assert_msg(strstr(gpu.complaint, "tricot written_real4_heap: ") &&
                      strstr(gpu.complaint, place),
                  "%s", gpu.complaint);
    vkFreeCommandBuffers(gpu.shared.device, gpu.pool, 1, &commands);
    gpu.complaints = 0;

    true_begin_label = device->namers.begin_label;
    device->namers.begin_label = begin_label;
    assert_ok(world,
              tc_vulkan_load_list(device, LIST_VERTICES, &shared->lists[LIST_VERTICES].list));
    ck_assert_str_eq(told, "normals;");
    tricot_world_destroy(world);

    char label[MAX_LABEL];
    tc_label_launch(&(GpuLaunch){.kernel = KERNEL_fused_chain,
                                 .first_routine = PASS_commit,
                                 .last_routine = PASS_take_snapshot},
                    label);
    ck_assert_str_eq(label, "fused_chain: commit..take_snapshot");
}

START_TEST(names_are_given_only_where_the_instance_has_their_extension) {
    tricot_world *world = open_world("vulkan");
    ck_assert(device_of(world)->namers.name != NULL);
    VulkanDevice bare = {.api = device_of(world)->api};
    const VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    require(vkCreateInstance(&info, NULL, &bare.instance));
    tc_vulkan_find_namers(&bare);
    ck_assert(!bare.namers.name && !bare.namers.begin_label && !bare.namers.end_label);
    vkDestroyInstance(bare.instance, NULL);
    tricot_world_destroy(world);
}

void add_names_tests(Suite *suite) {
    TCase *test_case = add_host_case(suite, "names");
    tcase_add_test(test_case, a_debugger_finds_a_buffer_in_its_heap_and_a_launch_by_its_pass);
    tcase_add_test(test_case, names_are_given_only_where_the_instance_has_their_extension);
}
