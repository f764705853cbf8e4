/* Reads a store's tables and attributes, trusting nothing about their shapes and types. */
#include "io/trace/store_hdf5.h"

#include <stdio.h>
#include <string.h>

/* Deflate shrinks data at most 1,032 times. */
#define BEST_COMPRESSION 1100
#define MAX_COLUMNS 16

bool tc_store_has(Store *store, const char *name) {
    if (store->status != TRICOT_OK) {
        return false;
    }
    /* HDF5 takes a missing parent for an error, so ask about each part of the path in turn. */
    Operation operation = tc_operation_begin(store, name);
    bool found = true;
    for (size_t end = 0; found && name[end];) {
        end += 1 + strcspn(name + end + 1, "/");
        char part[256];
        snprintf(part, sizeof part, "%.*s", (int)end, name);
        htri_t exists = H5Lexists(store->file, part, H5P_DEFAULT);
        found = tc_operation_check(&operation, exists) && exists;
    }
    tc_operation_end(&operation);
    return found;
}

/* HDF5 believes a type's size and bit fields, and allocates and shifts by them. */
static bool is_standard_number(hid_t type) {
    const hid_t standard[] = {H5T_STD_I8LE,   H5T_STD_U8LE,   H5T_STD_I16LE,  H5T_STD_U16LE,
                              H5T_STD_I32LE,  H5T_STD_U32LE,  H5T_STD_I64LE,  H5T_STD_U64LE,
                              H5T_STD_I8BE,   H5T_STD_U8BE,   H5T_STD_I16BE,  H5T_STD_U16BE,
                              H5T_STD_I32BE,  H5T_STD_U32BE,  H5T_STD_I64BE,  H5T_STD_U64BE,
                              H5T_IEEE_F32LE, H5T_IEEE_F64LE, H5T_IEEE_F32BE, H5T_IEEE_F64BE};
    for (size_t i = 0; i < sizeof standard / sizeof *standard; i++) {
        if (H5Tequal(type, standard[i]) > 0) {
            return true;
        }
    }
    return false;
}

/* ---- Attributes ------------------------------------------------------------------------------ */

bool tc_store_has_attribute(Store *store, const char *object, const char *name) {
    if (!tc_store_has(store, object)) {
        return false;
    }
    Operation operation = tc_operation_begin(store, object);
    htri_t exists = H5Aexists_by_name(store->file, object, name, H5P_DEFAULT);
    bool found = tc_operation_check(&operation, exists) && exists;
    tc_operation_end(&operation);
    return found;
}

/* Opens an attribute that holds one value of the class, and gives its type. */
static hid_t open_attribute(Operation *operation, const char *name, H5T_class_t class,
                            hid_t *type) {
    Store *store = operation->store;
    const char *object = operation->subject;
    if (!tc_store_has_attribute(store, object, name)) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "%s lacks the attribute %s", object, name);
        return H5I_INVALID_HID;
    }
    hid_t attribute = tc_operation_keep(
        operation, H5Aopen_by_name(store->file, object, name, H5P_DEFAULT, H5P_DEFAULT));
    hid_t space = tc_operation_keep(operation, H5Aget_space(attribute));
    *type = tc_operation_keep(operation, H5Aget_type(attribute));
    if (H5Tget_class(*type) != class || H5Sget_simple_extent_npoints(space) != 1 ||
        (class == H5T_INTEGER && !is_standard_number(*type))) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "the attribute %s of %s is not one %s", name,
                      object, class == H5T_STRING ? "string" : "integer");
        return H5I_INVALID_HID;
    }
    return attribute;
}

int64_t tc_store_get_integer(Store *store, const char *object, const char *name) {
    Operation operation = tc_operation_begin(store, object);
    hid_t type = H5I_INVALID_HID;
    hid_t attribute = open_attribute(&operation, name, H5T_INTEGER, &type);
    int64_t value = 0;
    tc_operation_check(&operation, H5Aread(attribute, H5T_NATIVE_INT64, &value));
    tc_operation_end(&operation);
    return value;
}

void tc_store_get_text(Store *store, const char *object, const char *name, char *text,
                       size_t size) {
    memset(text, 0, size);
    Operation operation = tc_operation_begin(store, object);
    hid_t type = H5I_INVALID_HID;
    hid_t attribute = open_attribute(&operation, name, H5T_STRING, &type);
    if (H5Tis_variable_str(type) > 0) {
        char *stored = NULL;
        if (tc_operation_check(&operation, H5Aread(attribute, type, &stored)) && stored) {
            snprintf(text, size, "%s", stored);
        }
        H5free_memory(stored);
    } else {
        hid_t memory_type = tc_operation_text_type(&operation, size - 1);
        tc_operation_check(&operation, H5Tset_cset(memory_type, H5Tget_cset(type)));
        tc_operation_check(&operation, H5Aread(attribute, memory_type, text));
    }
    tc_operation_end(&operation);
}

/* ---- Tables ---------------------------------------------------------------------------------- */

static StoreShape measure(Operation *operation, hid_t space) {
    hsize_t extents[H5S_MAX_RANK] = {0, 1};
    int rank = H5Sget_simple_extent_dims(space, extents, NULL);
    if (rank < 1 || rank > 2 || extents[1] < 1 || extents[1] > MAX_COLUMNS) {
        tc_store_fail(operation->store, TRICOT_ERROR_FORMAT,
                      "%s is not an array of rows with 1 to %d values each", operation->subject,
                      MAX_COLUMNS);
        return (StoreShape){.columns = 1};
    }
    return (StoreShape){.rows = extents[0], .columns = (uint32_t)extents[1]};
}

/* HDF5 reads as much of a chunk as the index says, and then copies from it as if it were whole. */
static bool has_whole_chunks(Operation *operation, hid_t table, hid_t space, size_t value_bytes) {
    hid_t creation = tc_operation_keep(operation, H5Dget_create_plist(table));
    if (H5Pget_layout(creation) != H5D_CHUNKED || H5Pget_nfilters(creation) > 0) {
        return true;
    }
    hsize_t extents[2] = {1, 1};
    hsize_t chunks = 0;
    return H5Pget_chunk(creation, 2, extents) == H5Sget_simple_extent_ndims(space) &&
           tc_operation_check(operation, H5Dget_num_chunks(table, space, &chunks)) &&
           H5Dget_storage_size(table) == chunks * extents[0] * extents[1] * value_bytes;
}

StoreShape tc_store_shape(Store *store, const char *name) {
    if (!tc_store_has(store, name)) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "the trace lacks %s", name);
        return (StoreShape){0};
    }
    Operation operation = tc_operation_begin(store, name);
    hid_t table = tc_operation_open_table(&operation);
    hid_t space = tc_operation_keep(&operation, H5Dget_space(table));
    StoreShape shape = measure(&operation, space);
    hid_t type = tc_operation_keep(&operation, H5Dget_type(table));
    shape.real_bits = H5Tget_class(type) == H5T_FLOAT ? 8 * (uint32_t)H5Tget_size(type) : 0;
    if (!is_standard_number(type)) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "%s holds neither integers, float32 nor float64",
                      name);
    }
    if (!has_whole_chunks(&operation, table, space, H5Tget_size(type))) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT,
                      "the trace is damaged: %s has a chunk of the wrong size", name);
    }
    hsize_t file_bytes = 0;
    tc_operation_check(&operation, H5Fget_filesize(store->file, &file_bytes));
    if (shape.rows / BEST_COMPRESSION > file_bytes / shape.columns) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "%s claims more rows than the file can hold",
                      name);
    }
    tc_operation_end(&operation);
    return store->status == TRICOT_OK ? shape : (StoreShape){0};
}

void tc_store_read(Store *store, const char *name, StoreType type, uint64_t first_row, void *values,
                   size_t count) {
    if (store->status != TRICOT_OK || count == 0) {
        return;
    }
    Operation operation = tc_operation_begin(store, name);
    hid_t table = tc_operation_open_table(&operation);
    hid_t space = tc_operation_keep(&operation, H5Dget_space(table));
    StoreShape shape = measure(&operation, space);
    uint64_t rows = count / shape.columns;
    if (count % shape.columns != 0 || first_row > shape.rows || rows > shape.rows - first_row) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "%s is too short or too wide", name);
    } else {
        hid_t memory = tc_operation_select(&operation, space, first_row, rows, shape.columns);
        hid_t memory_type = tc_operation_memory_type(&operation, type);
        tc_operation_check(&operation,
                           H5Dread(table, memory_type, memory, space, H5P_DEFAULT, values));
    }
    tc_operation_end(&operation);
}

typedef struct Visitor {
    void (*visit)(void *user, const char *path);
    void *user;
} Visitor;

static herr_t visit_link(hid_t group, const char *path, const H5L_info_t *link, void *user) {
    (void)group, (void)link;
    const Visitor *visitor = user;
    visitor->visit(visitor->user, path);
    return 0;
}

void tc_store_visit(Store *store, const char *group, void (*visit)(void *user, const char *path),
                    void *user) {
    if (!tc_store_has(store, group)) {
        return;
    }
    Operation operation = tc_operation_begin(store, group);
    Visitor visitor = {visit, user};
    tc_operation_check(&operation,
                       H5Lvisit_by_name(store->file, group, H5_INDEX_NAME, H5_ITER_NATIVE,
                                        visit_link, &visitor, H5P_DEFAULT));
    tc_operation_end(&operation);
}
