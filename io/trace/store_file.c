/* Opens and closes the file of a store. */
#include "io/trace/store_hdf5.h"
#include "support/formats.h"

#include "support/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static hid_t file_access(Operation *operation) {
    hid_t access = tc_operation_keep(operation, H5Pcreate(H5P_FILE_ACCESS));
    /* A trace never changes once it has its name, and a working file has a lock of its own. */
    tc_operation_check(operation, H5Pset_file_locking(access, false, true));
    if (operation->store->mode != STORE_READ) {
        /* The format of 1.10 is the oldest in which all the bookkeeping has checksums. */
        tc_operation_check(operation,
                           H5Pset_libver_bounds(access, H5F_LIBVER_V110, H5F_LIBVER_V110));
    }
    return access;
}

static bool is_hdf5(const char *path) {
#if H5_VERSION_GE(1, 12, 0)
    return H5Fis_accessible(path, H5P_DEFAULT) > 0;
#else
    return H5Fis_hdf5(path) > 0;
#endif
}

static void require_hdf5(Store *store, const char *path) {
    FILE *file = tc_file_open(path, "rb");
    if (!file || (fgetc(file) == EOF && ferror(file))) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "cannot read the trace: %s", strerror(errno));
    } else if (feof(file)) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "not a trace: the file is empty");
    } else if (!is_hdf5(path)) {
        const FileFormat *format = tc_file_format(path);
        const bool other = format && format != tc_file_format_by_name(".vtkhdf");
        tc_store_fail(store, TRICOT_ERROR_FORMAT,
                      "not a trace: it is no HDF5 file%s%s; `tricot run SCENE --trace OUT.vtkhdf` "
                      "records one",
                      other ? ", but " : "", other ? format->name : "");
    }
    if (file) {
        fclose(file);
    }
}

void tc_store_open(Store *store, const char *path, StoreMode mode) {
    if (store->status != TRICOT_OK) {
        return;
    }
    /* HDF5's exit handler crashes on a file that failed to close. A host program that has used
     * HDF5 already keeps the handler. */
    H5dont_atexit();
    store->mode = mode;
    Operation operation = tc_operation_begin(store, "the file");
    if (mode == STORE_READ) {
        require_hdf5(store, path);
    }
    hid_t access = file_access(&operation);
    if (store->status == TRICOT_OK) {
        unsigned flags = mode == STORE_READ ? H5F_ACC_RDONLY : H5F_ACC_RDWR;
        hid_t file = mode == STORE_CREATE ? H5Fcreate(path, H5F_ACC_TRUNC, H5P_DEFAULT, access)
                                          : H5Fopen(path, flags, access);
        store->file = tc_operation_check(&operation, file) ? file : 0;
    }
    tc_operation_end(&operation);
}

void tc_store_close(Store *store) {
    if (!store->file) {
        return;
    }
    Operation operation = tc_operation_begin(store, "the file");
    hsize_t bytes = 0;
    if (store->mode != STORE_READ) {
        tc_operation_check(&operation, H5Fflush(store->file, H5F_SCOPE_LOCAL));
        tc_operation_check(&operation, H5Fget_filesize(store->file, &bytes));
    }
    tc_operation_check(&operation, H5Fclose(store->file));
    store->file = 0;
    if (bytes > 0 && !tc_store_check_system(store, tc_system_truncate(store->handle, bytes))) {
        store->damaged = true;
    }
    tc_operation_end(&operation);
}
