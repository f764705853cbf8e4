/* Checks that a file holds all that it promises. */
#ifndef TRICOT_IO_IMPORT_COMPLETE_H
#define TRICOT_IO_IMPORT_COMPLETE_H

#include <stddef.h>

/* These give what is wrong, or NULL. A zero follows the bytes. */
const char *tc_ply_fault(const char *bytes, size_t size);
const char *tc_stl_fault(const char *bytes, size_t size);

#endif
