/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "cpu_ref/wide/listed.h"
#include "core/features/hinges/kernels/hinges.h"
LISTED(hinges)
#include "core/features/links/kernels/links.h"
LISTED(links)
