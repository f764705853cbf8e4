/* Quiet, checked calls of HDF5, whose handles close together. */
#include "io/trace/store_hdf5.h"

#include <stdio.h>
#include <string.h>

Operation tc_operation_begin(Store *store, const char *subject) {
    Operation operation = {.store = store, .subject = subject};
    H5Eget_auto2(H5E_DEFAULT, &operation.printer, &operation.printer_data);
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    return operation;
}

void tc_operation_end(Operation *operation) {
    /* Closing a table writes its last chunk, and so can fail. */
    while (operation->handle_count > 0) {
        tc_operation_check(operation, H5Idec_ref(operation->handles[--operation->handle_count]));
    }
    H5Eset_auto2(H5E_DEFAULT, operation->printer, operation->printer_data);
}

/* The innermost error names the cause; the outer ones only say what was being done. */
static herr_t keep_cause(unsigned depth, const H5E_error2_t *error, void *user) {
    tricot_error *cause = user;
    if (depth == 0 && error->desc) {
        const char *system = strstr(error->desc, "error message = '");
        const char *text = system ? strchr(system, '\'') + 1 : error->desc;
        int length = (int)strcspn(text, system ? "'" : ":\n");
        snprintf(cause->message, sizeof cause->message, "%.*s", length, text);
    }
    return 0;
}

bool tc_operation_check(Operation *operation, int64_t result) {
    Store *store = operation->store;
    if (result < 0) {
        tricot_error cause = {"no cause given"};
        H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, keep_cause, &cause);
        store->damaged = true;
        if (store->mode == STORE_READ) {
            tc_store_fail(store, TRICOT_ERROR_FORMAT,
                          "the trace is truncated or damaged: cannot read %s (%s)",
                          operation->subject, cause.message);
        } else {
            tc_store_fail(store, TRICOT_ERROR_OUTPUT, "cannot write %s: %s", operation->subject,
                          cause.message);
        }
    }
    return store->status == TRICOT_OK;
}

hid_t tc_operation_keep(Operation *operation, hid_t handle) {
    tc_operation_check(operation, handle);
    if (handle >= 0) {
        operation->handles[operation->handle_count++] = handle;
    }
    return handle;
}

static herr_t refuse_link(const char *parent_file, const char *parent_group, const char *file,
                          const char *object, unsigned *flags, hid_t access, void *user) {
    (void)parent_file, (void)parent_group, (void)file, (void)object;
    (void)flags, (void)access, (void)user;
    return -1;
}

/* A compact table's values lie in its header, and HDF5 copies them without looking at their size.
 */
static bool is_whole(Operation *operation, hid_t table) {
    hssize_t values =
        H5Sget_simple_extent_npoints(tc_operation_keep(operation, H5Dget_space(table)));
    size_t value_bytes = H5Tget_size(tc_operation_keep(operation, H5Dget_type(table)));
    return value_bytes > 0 && (hsize_t)values <= H5Dget_storage_size(table) / value_bytes;
}

/* A trace from elsewhere must not make us read, or on resuming write, some other file. */
hid_t tc_operation_open_table(Operation *operation) {
    hid_t access = tc_operation_keep(operation, H5Pcreate(H5P_DATASET_ACCESS));
    tc_operation_check(operation, H5Pset_elink_cb(access, refuse_link, NULL));
    hid_t table =
        tc_operation_keep(operation, H5Dopen2(operation->store->file, operation->subject, access));
    hid_t creation = tc_operation_keep(operation, H5Dget_create_plist(table));
    if (H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) > 0) {
        tc_store_fail(operation->store, TRICOT_ERROR_FORMAT, "%s keeps its values in another file",
                      operation->subject);
        return H5I_INVALID_HID;
    }
    if (H5Pget_layout(creation) == H5D_COMPACT && !is_whole(operation, table)) {
        tc_store_fail(operation->store, TRICOT_ERROR_FORMAT,
                      "the trace is damaged: %s holds fewer values than its shape",
                      operation->subject);
        return H5I_INVALID_HID;
    }
    return table;
}

hid_t tc_operation_text_type(Operation *operation, size_t bytes) {
    hid_t type = tc_operation_keep(operation, H5Tcopy(H5T_C_S1));
    tc_operation_check(operation, H5Tset_size(type, bytes));
    tc_operation_check(operation, H5Tset_strpad(type, H5T_STR_NULLPAD));
    return type;
}

hid_t tc_operation_memory_type(Operation *operation, StoreType type) {
    switch (type) {
    case STORE_BYTE:
        return H5T_NATIVE_UINT8;
    case STORE_UINT32:
    case STORE_UINT32_AS_INT64:
        return H5T_NATIVE_UINT32;
    case STORE_INT64:
        return H5T_NATIVE_INT64;
    case STORE_UINT64:
        return H5T_NATIVE_UINT64;
    case STORE_NAME:
        return tc_operation_text_type(operation, STORE_NAME_BYTES);
    default:
        return H5T_NATIVE_DOUBLE;
    }
}

hid_t tc_operation_select(Operation *operation, hid_t space, uint64_t first_row, uint64_t rows,
                          uint64_t columns) {
    const hsize_t start[H5S_MAX_RANK] = {first_row};
    const hsize_t counts[H5S_MAX_RANK] = {rows, columns};
    tc_operation_check(operation,
                       H5Sselect_hyperslab(space, H5S_SELECT_SET, start, NULL, counts, NULL));
    /* With another rank in memory, HDF5 would map the values to their chunks one by one. */
    int rank = H5Sget_simple_extent_ndims(space);
    return tc_operation_keep(operation, H5Screate_simple(rank, counts, NULL));
}
