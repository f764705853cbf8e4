/* Checks that a PLY file holds what its header promises. */
#ifndef TRICOT_IO_IMPORT_PLY_H
#define TRICOT_IO_IMPORT_PLY_H

#include <stddef.h>

/* Gives what is wrong, or NULL. A zero follows the bytes. */
const char *tc_ply_fault(const char *bytes, size_t size);

#endif
