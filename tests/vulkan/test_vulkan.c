/* The Vulkan backend on a host's device: the fixture that its tests share, and their suite. */
#include "tests/vulkan/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

HostGpu gpu;
char told[1024];

static void set_up(void) {
    /* Older layers look for hazards between submissions only if they are asked to. */
    setenv("VK_LAYER_ENABLES", "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT",
           1);
    open_host(&gpu);
}

static void tear_down(void) {
    close_host(&gpu);
    ck_assert_msg(gpu.complaints == 0, "%s", gpu.complaint);
}

/* A software driver is slow to compile the fused kernels, and they are launched in the same way. */
tricot_world_options shared_options(void) {
    tricot_world_options options = options_for(NULL);
    options.launches = full_run() ? TRICOT_LAUNCHES_FUSED : TRICOT_LAUNCHES_PLAIN;
    return options;
}

tricot_world *share_with(tricot_world_options options) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    const tricot_status status = tricot_vulkan_create_world(&options, &gpu.shared, &world, &error);
    ck_assert_msg(status == TRICOT_OK, "%s", error.message);
    return world;
}

tricot_world *share(void) {
    return share_with(shared_options());
}

VulkanDevice *device_of(tricot_world *world) {
    return native_device(gpu_of(world, "vulkan"));
}

void tell(const char *text) {
    snprintf(told + strlen(told), sizeof told - strlen(told), "%s;", text);
}

TCase *add_host_case(Suite *suite, const char *name) {
    TCase *test_case = add_case(suite, name);
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    return test_case;
}

Suite *test_suite(void) {
    skip_unless_under_test("vulkan");
    Suite *suite = suite_create("vulkan");
    add_sharing_tests(suite);
    add_submissions_tests(suite);
    add_failures_tests(suite);
    add_names_tests(suite);
    add_cache_tests(suite);
    return suite;
}
