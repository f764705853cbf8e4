/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/patches/wide/patch_threads.h"
OVERRIDE(patch_threads)
#include "core/features/patches/kernels/patch_restrict.h"
PLAIN_LOOP(patch_restrict)
#include "core/features/patches/kernels/patch_stress.h"
PLAIN_LOOP(patch_stress)
#include "core/features/patches/wide/patch_pull.h"
OVERRIDE(patch_pull)
#else
#include "core/features/patches/kernels/patch_threads.h"
PLAIN_LOOP(patch_threads)
#include "core/features/patches/kernels/patch_restrict.h"
PLAIN_LOOP(patch_restrict)
#include "core/features/patches/kernels/patch_stress.h"
PLAIN_LOOP(patch_stress)
#include "core/features/patches/kernels/patch_pull.h"
PLAIN_LOOP(patch_pull)
#endif
