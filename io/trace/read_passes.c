/* Lists and reads a trace's pass records, each of which is a table named STEP/DISPATCH/BUFFER. */
#include "io/trace/layout.h"
#include "io/trace/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BUFFER_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

static void entry_path(const PassEntry *entry, char path[TRACE_NAME_BYTES]) {
    snprintf(path, TRACE_NAME_BYTES, TRACE_PASSES "/%" PRIu64 "/%" PRIu32 "/%s", entry->step,
             entry->dispatch, entry->buffer);
}

/* A name is good only if it comes out the same when it is written again. */
static bool parse_entry(const char *name, PassEntry *entry) {
    char *end = NULL;
    entry->step = strtoull(name, &end, 10);
    entry->dispatch = (uint32_t)strtoul(end + (*end == '/'), &end, 10);
    end += *end == '/';
    snprintf(entry->buffer, sizeof entry->buffer, "%.*s", (int)strspn(end, BUFFER_LETTERS), end);
    char path[TRACE_NAME_BYTES];
    entry_path(entry, path);
    return entry->step > 0 && strcmp(path + sizeof TRACE_PASSES, name) == 0;
}

static bool make_room(tricot_trace *trace) {
    if (trace->info.pass_records == trace->pass_capacity) {
        size_t capacity = 2 * trace->pass_capacity + 256;
        PassEntry *passes = realloc(trace->passes, capacity * sizeof *passes);
        if (!passes) {
            tc_store_fail(&trace->store, TRICOT_ERROR_MEMORY, "no memory for its pass records");
            return false;
        }
        trace->passes = passes;
        trace->pass_capacity = capacity;
    }
    return true;
}

static void add_entry(void *user, const char *name) {
    tricot_trace *trace = user;
    size_t digits_and_slashes = strspn(name, "0123456789/");
    if (name[digits_and_slashes] == '\0' && strchr(name, '/') == strrchr(name, '/')) {
        return; /* the group of a step or of a dispatch */
    }
    PassEntry entry;
    if (!parse_entry(name, &entry)) {
        tc_store_fail(&trace->store, TRICOT_ERROR_FORMAT,
                      TRACE_PASSES "/%s is not named STEP/DISPATCH/BUFFER, with steps from 1",
                      name);
    } else if (make_room(trace)) {
        trace->passes[trace->info.pass_records++] = entry;
    }
}

static int compare_entries(const void *left, const void *right) {
    const PassEntry *a = left;
    const PassEntry *b = right;
    if (a->step != b->step) {
        return a->step < b->step ? -1 : 1;
    }
    if (a->dispatch != b->dispatch) {
        return a->dispatch < b->dispatch ? -1 : 1;
    }
    return strcmp(a->buffer, b->buffer);
}

void tc_reader_index_passes(tricot_trace *trace) {
    tc_store_visit(&trace->store, TRACE_PASSES, add_entry, trace);
    if (trace->passes) {
        qsort(trace->passes, (size_t)trace->info.pass_records, sizeof *trace->passes,
              compare_entries);
    }
}

static tricot_trace_pass_record find_record(tricot_trace *trace, uint64_t index,
                                            char path[TRACE_NAME_BYTES]) {
    tricot_trace_pass_record record = {0};
    if (tc_reader_check_index(trace, "pass record", index, trace->info.pass_records)) {
        const PassEntry *entry = &trace->passes[index];
        entry_path(entry, path);
        StoreShape shape = tc_store_shape(&trace->store, path);
        record.step = entry->step;
        record.dispatch = entry->dispatch;
        record.values = shape.rows * shape.columns;
        record.components = shape.columns;
        snprintf(record.buffer, sizeof record.buffer, "%s", entry->buffer);
    }
    return record;
}

/* Adds what the groups of the record's step and dispatch say of it. */
static void read_attributes(Store *store, tricot_trace_pass_record *record) {
    char group[TRACE_NAME_BYTES];
    snprintf(group, sizeof group, TRACE_PASSES "/%" PRIu64, record->step);
    if (tc_store_has_attribute(store, group, TRACE_BUFFER_LAYOUT)) {
        int64_t layout = tc_store_get_integer(store, group, TRACE_BUFFER_LAYOUT);
        record->buffer_layout = tc_reader_in_range(store, TRACE_BUFFER_LAYOUT, layout, UINT32_MAX);
    }
    snprintf(group, sizeof group, TRACE_PASSES "/%" PRIu64 "/%" PRIu32, record->step,
             record->dispatch);
    tc_reader_optional_text(store, group, "pass", record->pass, sizeof record->pass);
}

tricot_status tricot_trace_get_pass_record(tricot_trace *trace, uint64_t record,
                                           tricot_trace_pass_record *info, size_t size,
                                           tricot_error *error) {
    char path[TRACE_NAME_BYTES];
    tricot_trace_pass_record found = find_record(trace, record, path);
    read_attributes(&trace->store, &found);
    give_sized(info, size, &found, sizeof found);
    return tc_reader_finish(trace, error);
}

tricot_status tricot_trace_read_pass_record(tricot_trace *trace, uint64_t record, double *values,
                                            size_t count, tricot_error *error) {
    char path[TRACE_NAME_BYTES] = "";
    if (tc_reader_check_count(trace, count, find_record(trace, record, path).values)) {
        tc_store_read(&trace->store, path, STORE_DOUBLE, 0, values, count);
    }
    return tc_reader_finish(trace, error);
}
