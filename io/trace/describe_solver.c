/* Writes the solver's insides to a trace: the built model, its dispatches and what they write. */
#include "io/trace/describe.h"
#include "io/trace/layout.h"

#include <inttypes.h>
#include <stdlib.h>
#include <tricot/inspect.h>

static tricot_buffer_info buffer_info(Store *store, tricot_world *world, uint32_t buffer) {
    tricot_buffer_info info = {0};
    tc_describe_check(store, world, tricot_inspect_buffer(world, buffer, &info, sizeof info));
    return info;
}

static tricot_dispatch_info dispatch_info(Store *store, tricot_world *world, uint32_t dispatch) {
    tricot_dispatch_info info = {.pass = ""};
    tc_describe_check(store, world, tricot_inspect_dispatch(world, dispatch, &info, sizeof info));
    return info;
}

static uint32_t dispatch_count(Store *store, tricot_world *world) {
    uint32_t count = 0;
    tc_describe_check(store, world, tricot_inspect_dispatch_count(world, &count));
    return count;
}

static StoreType real_type(Store *store, tricot_world *world) {
    tricot_device_info device = {0};
    tc_describe_check(store, world, tricot_world_get_device(world, &device, sizeof device));
    return device.precision == 64 ? STORE_DOUBLE : STORE_DOUBLE_AS_FLOAT;
}

static void put_buffer(Store *store, const char *group, tricot_world *world, uint32_t buffer) {
    tricot_buffer_info info = buffer_info(store, world, buffer);
    size_t count = (size_t)info.elements * info.components;
    if (count == 0 || info.role == TRICOT_BUFFER_UNORDERED) {
        return;
    }
    double *values = tc_store_allocate(store, count, sizeof *values);
    if (values &&
        tc_describe_check(store, world, tricot_inspect_read(world, buffer, values, count))) {
        char name[2 * TRACE_NAME_BYTES];
        snprintf(name, sizeof name, "%s/%s", group, info.name);
        StoreType type = info.integer ? STORE_DOUBLE_AS_UINT32 : real_type(store, world);
        uint32_t columns = info.components > 1 ? info.components : 0;
        tc_store_put(store, name, (StoreRows){type, info.elements, columns, values});
    }
    free(values);
}

static void put_dispatches(Store *store, tricot_world *world) {
    static const char *const names[] = {"/Tricot/Dispatches/substep", "/Tricot/Dispatches/first",
                                        "/Tricot/Dispatches/count", "/Tricot/Dispatches/flags"};
    size_t count = dispatch_count(store, world);
    char *passes = tc_store_allocate(store, count, STORE_NAME_BYTES);
    uint32_t *numbers = tc_store_allocate(store, 4 * count, sizeof *numbers);
    if (passes && numbers) {
        for (size_t i = 0; i < count; i++) {
            tricot_dispatch_info info = dispatch_info(store, world, (uint32_t)i);
            snprintf(passes + i * STORE_NAME_BYTES, STORE_NAME_BYTES, "%s", info.pass);
            numbers[i] = info.substep;
            numbers[count + i] = info.first;
            numbers[2 * count + i] = info.count;
            numbers[3 * count + i] = info.flags;
        }
        tc_store_put(store, "/Tricot/Dispatches/pass", (StoreRows){STORE_NAME, count, 0, passes});
        for (size_t k = 0; k < 4; k++) {
            tc_store_put(store, names[k], (StoreRows){STORE_UINT32, count, 0, numbers + k * count});
        }
    }
    free(passes);
    free(numbers);
}

void tc_describe_model(Store *store, tricot_world *world) {
    for (uint32_t buffer = 0; buffer < tricot_inspect_buffer_count(); buffer++) {
        uint32_t role = buffer_info(store, world, buffer).role;
        if (role == TRICOT_BUFFER_MODEL || role == TRICOT_BUFFER_STATE) {
            put_buffer(store, "/Tricot/Model", world, buffer);
        }
    }
    put_dispatches(store, world);
}

void tc_describe_passes(Store *store, tricot_world *world, uint64_t step) {
    char group[TRACE_NAME_BYTES];
    /* A run that filled the disk may have left some of this step. */
    snprintf(group, sizeof group, TRACE_PASSES "/%" PRIu64, step);
    tc_store_reserve(store, 0);
    tc_store_remove(store, group);
    tc_describe_check(store, world, tricot_inspect_begin_step(world));
    uint32_t count = dispatch_count(store, world);
    for (uint32_t i = 0; i < count && store->status == TRICOT_OK; i++) {
        tricot_dispatch_info dispatch = dispatch_info(store, world, i);
        tc_describe_check(store, world, tricot_inspect_run(world, i, 1));
        snprintf(group, sizeof group, TRACE_PASSES "/%" PRIu64 "/%" PRIu32, step, i);
        tc_store_reserve(store, 0);
        tc_store_set_text(store, group, "pass", dispatch.pass);
        for (uint32_t k = 0; k < dispatch.write_count; k++) {
            put_buffer(store, group, world, dispatch.writes[k]);
        }
    }
}
