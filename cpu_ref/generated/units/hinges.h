/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/hinges/wide/hinges.h"
OVERRIDE(hinges)
#include "core/features/hinges/kernels/creases.h"
PLAIN_LOOP(creases)
#else
#include "core/features/hinges/kernels/hinges.h"
PLAIN_LOOP(hinges)
#include "core/generated/kernels/tear_hinges.h"
PLAIN_LOOP(tear_hinges)
#include "core/features/hinges/kernels/creases.h"
PLAIN_LOOP(creases)
#endif
