/* What the store's own files share: quiet, checked calls of HDF5. */
#ifndef TRICOT_IO_TRACE_STORE_HDF5_H
#define TRICOT_IO_TRACE_STORE_HDF5_H

#include "io/trace/store.h"

#include <hdf5.h>

/* One operation on a store. While it lasts HDF5 prints nothing, and at its end the handles that it
 * kept are closed. */
typedef struct Operation {
    Store *store;
    const char *subject; /* the object that messages name */
    H5E_auto2_t printer; /* the host program's, put back at the end */
    void *printer_data;
    hid_t handles[12];
    int handle_count;
} Operation;

Operation tc_operation_begin(Store *store, const char *subject);
void tc_operation_end(Operation *operation);

/* Fails the store if the result of an HDF5 call is negative. True while nothing has failed. */
bool tc_operation_check(Operation *operation, int64_t result);

/* Checks a new handle and keeps it until the end. HDF5 refuses the invalid one that a failure
 * gives, so a series of calls needs no test after each. */
hid_t tc_operation_keep(Operation *operation, hid_t handle);

/* Opens the subject as a table whose values lie in this very file. */
hid_t tc_operation_open_table(Operation *operation);

hid_t tc_operation_text_type(Operation *operation, size_t bytes);
hid_t tc_operation_memory_type(Operation *operation, StoreType type);

/* Selects rows of a table's space, and gives the matching space in memory. */
hid_t tc_operation_select(Operation *operation, hid_t space, uint64_t first_row, uint64_t rows,
                          uint64_t columns);

#endif
