/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/colliders/wide/mesh_contact.h"
OVERRIDE(mesh_contact)
#else
#include "core/features/colliders/kernels/mesh_contact.h"
PLAIN_LOOP(mesh_contact)
#endif
