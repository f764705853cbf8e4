/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/swept_colliders/wide/swept_bounds.h"
OVERRIDE(swept_bounds)
#include "core/features/swept_colliders/wide/swept_faces.h"
OVERRIDE(swept_faces)
#include "core/features/swept_colliders/wide/swept_particles.h"
OVERRIDE(swept_particles)
#else
#include "core/features/swept_colliders/kernels/swept_bounds.h"
PLAIN_LOOP(swept_bounds)
#include "core/features/swept_colliders/kernels/swept_faces.h"
PLAIN_LOOP(swept_faces)
#include "core/features/swept_colliders/kernels/swept_particles.h"
PLAIN_LOOP(swept_particles)
#endif
