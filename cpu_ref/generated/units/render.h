/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/render/kernels/render_meshes.h"
PLAIN_LOOP(render_meshes)
#else
#include "core/features/render/kernels/render_meshes.h"
PLAIN_LOOP(render_meshes)
#endif
