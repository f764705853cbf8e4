/* Finding devices, and creating and destroying worlds on them. */
#include "core/api/lifetime.h"

#include "core/api/saving.h"
#include "core/generated/options.h"
#include "core/gpu/gpu.h"
#include "core/gpu/interop.h"
#include "core/runtime/cloths.h"
#include "core/runtime/groups.h"
#include "core/solvers/xpbd.h"

#include <stdio.h>
#include <string.h>

#define TEXT(number) #number
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *tricot_version(void) {
    return VERSION_TEXT(TRICOT_VERSION_MAJOR, TRICOT_VERSION_MINOR, TRICOT_VERSION_PATCH);
}

const char *tricot_status_name(tricot_status status) {
    static const char *const names[] = {"TRICOT_OK",
                                        "TRICOT_ERROR_ARGUMENT",
                                        "TRICOT_ERROR_MEMORY",
                                        "TRICOT_ERROR_UNAVAILABLE",
                                        "TRICOT_ERROR_DEVICE_LOST",
                                        "TRICOT_ERROR_LIMIT",
                                        "TRICOT_ERROR_FORMAT",
                                        "TRICOT_ERROR_OUTPUT",
                                        "TRICOT_NOT_READY",
                                        "TRICOT_ERROR_UNSOLVED",
                                        "TRICOT_ERROR_INTERRUPTED"};
    return (size_t)status < sizeof names / sizeof names[0] ? names[status] : "unknown status";
}

const char *tricot_backend_name(uint32_t index) {
    const Backend *backend = tc_backend_at(index);
    return backend ? backend->name : NULL;
}

/* Splits "name" or "name:N". */
static tricot_status parse_backend(Host *host, const char *text, const Backend **backend,
                                   uint32_t *index) {
    REQUIRE(tc_given(host, "backend", text));
    const size_t length = strcspn(text, ":");
    const char *digits = text[length] == ':' ? text + length + 1 : "0";
    const size_t digit_count = strspn(digits, "0123456789");
    const bool numbered = digit_count > 0 && digit_count < 5 && digits[digit_count] == '\0';
    char known[128] = "";
    for (uint32_t i = 0; (*backend = tc_backend_at(i)) != NULL; i++) {
        const char *name = (*backend)->name;
        if (numbered && strlen(name) == length && strncmp(name, text, length) == 0) {
            for (*index = 0; *digits; digits++) {
                *index = 10 * *index + (uint32_t)(*digits - '0');
            }
            return TRICOT_OK;
        }
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s, ", name);
    }
    return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                   "unknown backend \"%s\": choose from %swith \":N\" for the Nth device", text,
                   known);
}

tricot_status tricot_device_count(const char *backend, uint32_t *count, tricot_error *error) {
    Host host = {0};
    const Backend *chosen = NULL;
    uint32_t index = 0;
    tricot_status status = accepted(tc_given(&host, "count", count));
    if (status == TRICOT_OK) {
        *count = 0;
        status = parse_backend(&host, backend, &chosen, &index);
    }
    if (status == TRICOT_OK) {
        status = chosen->count_devices(&host, count);
    }
    return tc_report(&host, status, error);
}

tricot_status tricot_inspect_drivers(const char *backend, tricot_fact_function fact, void *user) {
    Host host = {0};
    const Backend *chosen = NULL;
    uint32_t index = 0;
    REQUIRE(fact != NULL);
    TRY(parse_backend(&host, backend, &chosen, &index));
    if (chosen->inspect_drivers) {
        chosen->inspect_drivers(fact, user);
    }
    return TRICOT_OK;
}

tricot_status tricot_device_describe(const char *backend, tricot_device_info *info, size_t size,
                                     tricot_error *error) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    tricot_world *world = NULL;
    tricot_status status = tricot_world_create(&options, &world, error);
    if (world) {
        status = tc_report(&world->host, tricot_world_get_device(world, info, size), error);
    }
    tricot_world_destroy(world);
    return status;
}

static bool check_options(Host *host, const tricot_world_options *options) {
    if (!tc_check_group_size(host, options->group_size)) {
        return false;
    }
    if (!options->allocate != !options->free) {
        tc_explain(host, "allocate and free must be given together");
        return false;
    }
    return true;
}

static tricot_status open_device(tricot_world *world, DeviceRequest *request) {
    Host *host = &world->host;
    const char *name = request->options->backend;
    uint32_t count = 0;
    TRY(parse_backend(host, name, &world->storage.backend, &request->index));
    const Backend *backend = world->storage.backend;
    if (!backend->open) {
        return backend->count_devices(host, &count); /* which says why this build lacks it */
    }
    if (!request->native_device) {
        TRY(backend->count_devices(host, &count));
        if (request->index >= count) {
            return tc_fail(host, TRICOT_ERROR_UNAVAILABLE,
                           "there is no device %s: %s has %u, numbered from 0", name, backend->name,
                           count);
        }
    }
    tricot_device_info *info = &world->device_info;
    Device *device = NULL;
    TRY(backend->open(host, request, &device, info));
    world->storage.device = device;
    snprintf(info->backend, sizeof info->backend, "%s", name);
    info->precision = (uint32_t)(8 * backend->real_size);
    return TRICOT_OK;
}

/* Types that resist bending are solved first. */
static void list_constraint_types(tricot_world *world) {
    uint32_t count = 0;
    for (int bending = 1; bending >= 0; bending--) {
        for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
            const Feature *feature = world->features[i];
            for (uint32_t type = 0; type < feature->constraint_count; type++) {
                if (feature->constraints[type].bending == bending) {
                    world->types[count++] = &feature->constraints[type];
                }
            }
        }
    }
}

static tricot_status open_contents(tricot_world *world) {
    world->solver = &tc_xpbd;
    world->features = world->solver->features;
    world->storage.host = world->plan.host = &world->host;
    world->plan.world = world;
    world->plan.program = &world->storage.program;
    list_constraint_types(world);
    tc_refill_world(world, 0);
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->world_bytes > 0) {
            world->parts[feature->id] = tc_allocate(&world->host, 1, feature->world_bytes);
            TRY(allocated(world->parts[feature->id]));
        }
        if (feature->open) {
            feature->open(world);
        }
    }
    return tc_append_group(world, NULL, &(Group *){NULL});
}

static void free_buffers(tricot_world *world) {
    for (BufferId id = 0; world->storage.device && id < BUFFER_COUNT; id++) {
        tc_resize_buffer(&world->storage, id, 0);
    }
}

static void free_contents(tricot_world *world) {
    Host *host = &world->host;
    tc_free_plan(&world->plan);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        tc_free_cloth(world, world->cloths[i]);
    }
    for (uint32_t i = world->group_count; i-- > 0;) {
        tc_free_group(world->groups[i]);
    }
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        if (feature->close && world->parts[feature->id]) {
            feature->close(world);
        }
        tc_free(host, world->parts[feature->id]);
    }
    for (PoolId id = 0; id < POOL_COUNT; id++) {
        tc_free(host, world->pools[id].holes);
    }
    tc_free(host, world->cloths);
    tc_free(host, world->groups);
    tc_free(host, world->tiers);
    tc_free(host, world->directory.chains);
}

tricot_status tc_empty_world(tricot_world *world) {
    free_buffers(world);
    free_contents(world);
    world->storage.program = (Program){0};
    *world = (tricot_world){.host = world->host,
                            .storage = world->storage,
                            .device_info = world->device_info,
                            .origin = world->origin,
                            .playback = world->playback};
    const tricot_status status = open_contents(world);
    if (status != TRICOT_OK) {
        world->storage.lost = true;
        world->storage.loss = world->host.error;
    }
    return status;
}

static tricot_status start_capture(tricot_world *world, const tricot_world_options *options) {
    const tricot_device_info *device = &world->device_info;
    OpeningRecord opening = {
        .solver_revision = SOLVER_REVISION, .math = options->math, .precision = device->precision};
    memcpy(opening.origin, options->origin, sizeof opening.origin);
    snprintf(opening.backend, sizeof opening.backend, "%s", device->backend);
    snprintf(opening.device, sizeof opening.device, "%s", device->name);
    return tc_open_capture(&world->host, options->capture, &opening, &world->capture);
}

static tricot_status start_world(tricot_world *world, DeviceRequest *request) {
    world->origin = vector_from(request->options->origin);
    TRY(open_contents(world));
    world->storage.staging = tc_allocate(&world->host, STAGING_BYTES, 1);
    TRY(allocated(world->storage.staging));
    TRY(open_device(world, request));
    return request->options->capture ? start_capture(world, request->options) : TRICOT_OK;
}

static tricot_status open_world(const tricot_world_options *options, const char *backend,
                                void *device, void *queue, tricot_world **world,
                                tricot_error *error) {
    Host host = {0};
    tricot_world_options own;
    if (!tc_given(&host, "world", world)) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    *world = NULL;
    if (!tc_take_world_options(&host, options, &own) || !check_options(&host, &own)) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    own.backend = backend ? backend : own.backend;
    host = (Host){.allocate = own.allocate,
                  .free = own.free,
                  .log = own.log,
                  .watch = own.watch,
                  .user = own.user};
    tricot_world *made = tc_allocate(&host, 1, sizeof *made);
    if (!made) {
        return tc_report(&host, TRICOT_ERROR_MEMORY, error);
    }
    made->host = host;
    DeviceRequest request = {&own, 0, device, queue};
    const tricot_status status = tc_report(&made->host, start_world(made, &request), error);
    if (status == TRICOT_OK) {
        *world = made;
    } else {
        tricot_world_destroy(made);
    }
    return status;
}

tricot_status tricot_world_create(const tricot_world_options *options, tricot_world **world,
                                  tricot_error *error) {
    return open_world(options, NULL, NULL, NULL, world, error);
}

tricot_status tc_open_shared(const tricot_world_options *options, const char *backend, void *device,
                             void *queue, const char *names, tricot_world **world,
                             tricot_error *error) {
    if (device && queue) {
        return open_world(options, backend, device, queue, world, error);
    }
    if (world) {
        *world = NULL;
    }
    Host host = {0};
    return tc_report(&host, tc_fail(&host, TRICOT_ERROR_ARGUMENT, "%s is NULL", names), error);
}

void tricot_world_destroy(tricot_world *world) {
    if (!world) {
        return;
    }
    Host *host = &world->host;
    tc_hash_for_capture(world);
    tc_close_capture(world->capture);
    free_buffers(world);
    if (world->storage.device) {
        world->storage.backend->close(world->storage.device);
    }
    free_contents(world);
    tc_free(host, world->storage.staging);
    Host last = *host;
    tc_free(&last, world);
}

const char *tricot_world_error(const tricot_world *world) {
    return world ? world->host.error.message : "world is NULL";
}

tricot_status tricot_world_get_device(tricot_world *world, tricot_device_info *info, size_t size) {
    return world ? tc_give(&world->host, info, size, &world->device_info, sizeof *info)
                 : TRICOT_ERROR_ARGUMENT;
}
