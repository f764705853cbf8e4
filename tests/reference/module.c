/* The only source of the module that wraps the static library for ctypes. */
#include <tricot/tricot.h>
