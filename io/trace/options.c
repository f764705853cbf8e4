/* The recorder's default options, which a build without HDF5 has too. */
#include "io/trace/sized.h"

#include <tricot/trace.h>

void tricot_recorder_options_default(tricot_recorder_options *options, size_t size) {
    const tricot_recorder_options defaults = {.every = 1};
    give_sized(options, size, &defaults, sizeof defaults);
}
