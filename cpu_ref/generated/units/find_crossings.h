/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/triangle_contact/kernels/find_crossings.h"
PLAIN_LOOP(find_crossings)
#else
#include "core/features/triangle_contact/kernels/find_crossings.h"
PLAIN_LOOP(find_crossings)
#endif
