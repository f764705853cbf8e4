/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/colliders/wide/contact.h"
OVERRIDE(contact)
#include "core/features/skinned_colliders/kernels/skin_meshes.h"
PLAIN_LOOP(skin_meshes)
#include "core/features/skinned_colliders/kernels/bound_mesh_leaves.h"
PLAIN_LOOP(bound_mesh_leaves)
#else
#include "core/features/colliders/kernels/clear_bounds.h"
PLAIN_LOOP(clear_bounds)
#include "core/features/colliders/kernels/bound_cloths.h"
PLAIN_LOOP(bound_cloths)
#include "core/features/colliders/kernels/mark_colliders.h"
PLAIN_LOOP(mark_colliders)
#include "core/features/colliders/kernels/list_colliders.h"
PLAIN_LOOP(list_colliders)
#include "core/features/colliders/kernels/contact.h"
PLAIN_LOOP(contact)
#include "core/features/colliders/kernels/count_emerging.h"
PLAIN_LOOP(count_emerging)
#include "core/features/colliders/kernels/still_emerging.h"
PLAIN_LOOP(still_emerging)
#include "core/features/skinned_colliders/kernels/skin_meshes.h"
PLAIN_LOOP(skin_meshes)
#include "core/features/skinned_colliders/kernels/bound_mesh_leaves.h"
PLAIN_LOOP(bound_mesh_leaves)
#include "core/features/skinned_colliders/kernels/refit_meshes.h"
PLAIN_LOOP(refit_meshes)
#include "core/features/sleep/kernels/wake_by_colliders.h"
PLAIN_LOOP(wake_by_colliders)
#include "core/features/sleep/kernels/clear_sleep.h"
PLAIN_LOOP(clear_sleep)
#include "core/features/sleep/kernels/wake.h"
PLAIN_LOOP(wake)
#include "core/features/sleep/kernels/sleep_by_garment.h"
PLAIN_LOOP(sleep_by_garment)
#include "core/features/sleep/kernels/pair_sleep.h"
PLAIN_LOOP(pair_sleep)
#include "core/features/sleep/kernels/count_calm.h"
PLAIN_LOOP(count_calm)
#include "core/features/sleep/kernels/sleep.h"
PLAIN_LOOP(sleep)
#endif
