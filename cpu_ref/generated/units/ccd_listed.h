/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/triangle_contact/wide/ccd_listed.h"
OVERRIDE(ccd_listed)
#else
#include "core/features/triangle_contact/kernels/ccd_listed.h"
PLAIN_LOOP(ccd_listed)
#endif
