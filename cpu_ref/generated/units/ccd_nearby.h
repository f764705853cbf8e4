/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
PLAIN_LOOP(ccd_nearby)
#else
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
PLAIN_LOOP(ccd_nearby)
#endif
