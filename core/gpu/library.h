/* Loads a driver's library at run time, so that Tricot starts without it. */
#ifndef TRICOT_CORE_GPU_LIBRARY_H
#define TRICOT_CORE_GPU_LIBRARY_H

#include <stdbool.h>

/* Gives NULL on failure. A library is never unloaded, since drivers leave threads running in it. */
void *tc_load_library(const char *name);
/* `function` is the address of a function pointer. */
bool tc_load_function(void *library, const char *name, void *function);

#endif
