/* The pipeline cache on disk. */
#include "tests/vulkan/fixture.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <tricot/inspect.h>
#include <unistd.h>

static bool refuses_data;

/* lavapipe keeps nothing in a pipeline cache, so these two stand in for a driver that does. */
static VKAPI_ATTR VkResult VKAPI_CALL give_data(VkDevice device, VkPipelineCache cache,
                                                size_t *size, void *data) {
    (void)device, (void)cache;
    *size = 64;
    if (data) {
        snprintf(data, *size, "data");
    }
    return VK_SUCCESS;
}

static VKAPI_ATTR VkResult VKAPI_CALL take_data(VkDevice device,
                                                const VkPipelineCacheCreateInfo *info,
                                                const VkAllocationCallbacks *allocator,
                                                VkPipelineCache *cache) {
    if (info->initialDataSize > 0) {
        tell(info->pInitialData);
    }
    return refuses_data && info->initialDataSize > 0
               ? VK_ERROR_UNKNOWN
               : vkCreatePipelineCache(device, &(VkPipelineCacheCreateInfo){.sType = info->sType},
                                       allocator, cache);
}

static void tell_compiling(void *user, uint32_t activity, const char *text) {
    (void)user;
    if (activity == TRICOT_ACTIVITY_COMPILING) {
        tell(text);
    }
}

static const char *probe_with_cache(const char *folder, uint32_t group_size) {
    tricot_world_options options = shared_options();
    options.cache = folder;
    options.group_size = group_size;
    options.watch = tell_compiling;
    tricot_world *world = share_with(options);
    device_of(world)->api.vkGetPipelineCacheData = give_data;
    device_of(world)->api.vkCreatePipelineCache = take_data;
    double sum = 0;
    told[0] = '\0';
    assert_ok(world, tricot_inspect_probe(world, (double[]){2, 3, 0}, 1, &sum, 1));
    ck_assert(sum == 5);
    tricot_world_destroy(world);
    return told;
}

START_TEST(a_pipelines_data_comes_back_for_the_same_module_alone) {
    char folder[] = "cache-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_str_eq(probe_with_cache(folder, 64), "probe;");
    ck_assert_str_eq(probe_with_cache(folder, 64), "data;");
    ck_assert_str_eq(probe_with_cache(folder, 32), "probe;");
    refuses_data = true;
    ck_assert_str_eq(probe_with_cache(folder, 64), "data;probe;");

    char pattern[32];
    glob_t found;
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    ck_assert(glob(pattern, 0, NULL, &found) == 0 && found.gl_pathc == 2);
    ck_assert(!remove(found.gl_pathv[0]) && !remove(found.gl_pathv[1]) && !rmdir(folder));
    globfree(&found);
}

void add_cache_tests(Suite *suite) {
    TCase *test_case = add_host_case(suite, "cache");
    tcase_add_test(test_case, a_pipelines_data_comes_back_for_the_same_module_alone);
}
