/* The recorder's default options, which a build without HDF5 has too. */
#include <string.h>
#include <tricot/trace.h>

void tricot_recorder_options_default(tricot_recorder_options *options, size_t size) {
    const tricot_recorder_options defaults = {.size = size, .every = 1};
    memset(options, 0, size);
    memcpy(options, &defaults, size < sizeof defaults ? size : sizeof defaults);
}
