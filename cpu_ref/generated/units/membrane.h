/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/membrane/wide/membrane.h"
OVERRIDE(membrane)
#include "core/features/membrane/wide/membrane_pulls.h"
OVERRIDE(membrane_pulls)
#include "core/features/membrane/wide/membrane_step.h"
OVERRIDE(membrane_step)
#else
#include "core/generated/kernels/tear_faces.h"
PLAIN_LOOP(tear_faces)
#include "core/features/membrane/kernels/membrane.h"
PLAIN_LOOP(membrane)
#include "core/features/membrane/kernels/membrane_pulls.h"
PLAIN_LOOP(membrane_pulls)
#include "core/features/membrane/kernels/membrane_step.h"
PLAIN_LOOP(membrane_step)
#endif
