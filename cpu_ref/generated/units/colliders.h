/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/colliders/kernels/contact.h"
PLAIN_LOOP(contact)
#include "core/features/colliders/kernels/mesh_contact.h"
PLAIN_LOOP(mesh_contact)
#else
#include "core/features/colliders/kernels/contact.h"
PLAIN_LOOP(contact)
#include "core/features/colliders/kernels/mesh_contact.h"
PLAIN_LOOP(mesh_contact)
#include "core/features/sleep/kernels/wake_by_colliders.h"
PLAIN_LOOP(wake_by_colliders)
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
