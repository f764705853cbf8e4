/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/triangle_contact/wide/broad_phase.h"
OVERRIDE(broad_phase)
#else
#include "core/features/triangle_contact/kernels/broad_phase.h"
PLAIN_LOOP(broad_phase)
#endif
