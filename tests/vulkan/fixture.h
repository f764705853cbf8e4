/* What the files of the Vulkan test program share. Each test has a host's device of its own, and
 * also fails if the validation layers complain. */
#ifndef TRICOT_TESTS_VULKAN_FIXTURE_H
#define TRICOT_TESTS_VULKAN_FIXTURE_H

#include "tests/vulkan/host.h"
/* After the host's header, which wants Vulkan's prototypes. */
#include "core/gpu/gpu.h"
#include "core/gpu/interop.h"
#include "vulkan/device.h"

extern HostGpu gpu;

/* A test case whose tests each open and close `gpu`. */
TCase *add_host_case(Suite *suite, const char *name);

tricot_world_options shared_options(void);
/* An empty world on `gpu`, with these options or with the shared ones. */
tricot_world *share_with(tricot_world_options options);
tricot_world *share(void);
/* A test may replace any function in its `api`. */
VulkanDevice *device_of(tricot_world *world);

/* A stand-in for a driver's function says what it was given: `tell` appends it to `told`, with a
 * semicolon. */
extern char told[1024];
void tell(const char *text);

/* One for each file. */
void add_sharing_tests(Suite *suite);
void add_submissions_tests(Suite *suite);
void add_failures_tests(Suite *suite);
void add_names_tests(Suite *suite);
void add_cache_tests(Suite *suite);

#endif
