/* Writes the solver's insides to a trace: the built model, its dispatches and what they write. */
#include "io/trace/describe.h"
#include "io/trace/layout.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>
#include <tricot/trace.h>

#define TRACE_MODEL "/Tricot/Model"

enum {
    RANGE_COLUMNS = 4
};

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

/* The cloth's place in the world, or UINT32_MAX for the handle 0. */
static uint32_t place_of(tricot_world *world, tricot_cloth cloth) {
    for (uint32_t i = 0; cloth != 0 && i < tricot_world_cloth_count(world); i++) {
        if (tricot_world_cloth_at(world, i) == cloth) {
            return i;
        }
    }
    return UINT32_MAX;
}

/* The solver numbers particles within their cloth, and a trace through all the cloths and then
 * on through the padding. */
static void number_particles(Store *store, tricot_world *world, uint32_t buffer, double *slots,
                             size_t count) {
    tricot_cloth previous = 0;
    uint64_t first = 0;
    uint64_t padding = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        padding += tc_describe_cloth(store, world, i).particles;
    }
    for (size_t slot = 0; slot < count; slot++) {
        tricot_cloth cloth = 0;
        uint64_t index = 0;
        tc_describe_check(store, world, tricot_inspect_locate(world, buffer, slot, &cloth, &index));
        if (cloth != 0 && cloth != previous) {
            first = 0;
            for (uint32_t i = place_of(world, cloth); i-- > 0;) {
                first += tc_describe_cloth(store, world, i).particles;
            }
            previous = cloth;
        }
        slots[slot] = (double)(cloth != 0 ? first + index : padding++);
    }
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
        if (strcmp(info.name, "slot_vertex") == 0) {
            number_particles(store, world, buffer, values, count);
        }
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

/* Rows of the cloth's place, the first item, the count and the offset. */
static void fill_ranges(Store *store, tricot_world *world, uint32_t dispatch, uint32_t count,
                        uint32_t *rows) {
    for (uint32_t i = 0; i < count; i++, rows += RANGE_COLUMNS) {
        tricot_dispatch_range range = {0};
        tc_describe_check(store, world,
                          tricot_inspect_range(world, dispatch, i, &range, sizeof range));
        const uint32_t row[] = {place_of(world, range.cloth), range.first, range.count,
                                range.offset};
        memcpy(rows, row, sizeof row);
    }
}

static void put_ranges(Store *store, tricot_world *world) {
    uint32_t dispatches = dispatch_count(store, world);
    int64_t *starts = tc_store_allocate(store, (size_t)dispatches + 1, sizeof *starts);
    if (!starts) {
        return;
    }
    for (uint32_t i = 0; i < dispatches; i++) {
        uint32_t count = 0;
        tc_describe_check(store, world, tricot_inspect_range_count(world, i, &count));
        starts[i + 1] = starts[i] + count;
    }
    size_t total = (size_t)starts[dispatches];
    uint32_t *rows = tc_store_allocate(store, total, RANGE_COLUMNS * sizeof *rows);
    for (uint32_t i = 0; rows && i < dispatches; i++) {
        fill_ranges(store, world, i, (uint32_t)(starts[i + 1] - starts[i]),
                    rows + RANGE_COLUMNS * starts[i]);
    }
    tc_store_put(store, "/Tricot/Dispatches/range_offsets",
                 (StoreRows){STORE_INT64, (uint64_t)dispatches + 1, 0, starts});
    tc_store_put(store, "/Tricot/Dispatches/ranges",
                 (StoreRows){STORE_UINT32, total, RANGE_COLUMNS, rows});
    free(rows);
    free(starts);
}

void tc_describe_model(Store *store, tricot_world *world) {
    for (uint32_t buffer = 0; buffer < tricot_inspect_buffer_count(); buffer++) {
        uint32_t role = buffer_info(store, world, buffer).role;
        if (role == TRICOT_BUFFER_MODEL || role == TRICOT_BUFFER_STATE) {
            put_buffer(store, TRACE_MODEL, world, buffer);
        }
    }
    tc_store_set_integer(store, TRACE_MODEL, TRACE_BUFFER_LAYOUT, TRICOT_TRACE_BUFFER_LAYOUT);
    put_dispatches(store, world);
    put_ranges(store, world);
}

void tc_describe_passes(Store *store, tricot_world *world, uint64_t step) {
    char group[TRACE_NAME_BYTES];
    /* A run that filled the disk may have left some of this step. */
    snprintf(group, sizeof group, TRACE_PASSES "/%" PRIu64, step);
    tc_store_reserve(store, 0);
    tc_store_remove(store, group);
    tc_store_set_integer(store, group, TRACE_BUFFER_LAYOUT, TRICOT_TRACE_BUFFER_LAYOUT);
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
