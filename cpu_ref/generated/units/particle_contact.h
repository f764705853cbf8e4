/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/particle_contact/kernels/hash_clear.h"
PLAIN_LOOP(hash_clear)
#include "core/features/particle_contact/kernels/surface_normals.h"
PLAIN_LOOP(surface_normals)
#include "core/features/particle_contact/wide/find_neighbours.h"
OVERRIDE(find_neighbours)
#include "core/features/particle_contact/kernels/close_lists.h"
PLAIN_LOOP(close_lists)
#include "core/features/particle_contact/wide/self_contact.h"
OVERRIDE(self_contact)
#include "core/features/particle_contact/kernels/separate.h"
PLAIN_LOOP(separate)
#else
#include "core/features/particle_contact/kernels/hash_clear.h"
PLAIN_LOOP(hash_clear)
#include "core/features/particle_contact/kernels/clear_levels.h"
PLAIN_LOOP(clear_levels)
#include "core/features/particle_contact/kernels/hash_count.h"
PLAIN_LOOP(hash_count)
#include "core/features/particle_contact/kernels/hash_sum.h"
PLAIN_LOOP(hash_sum)
#include "core/features/particle_contact/kernels/hash_gather.h"
PLAIN_LOOP(hash_gather)
#include "core/features/particle_contact/kernels/hash_scan.h"
PLAIN_LOOP(hash_scan)
#include "core/features/particle_contact/kernels/hash_spread.h"
PLAIN_LOOP(hash_spread)
#include "core/features/particle_contact/kernels/hash_fill.h"
PLAIN_LOOP(hash_fill)
#include "core/features/particle_contact/kernels/hash_order.h"
PLAIN_LOOP(hash_order)
#include "core/features/particle_contact/kernels/surface_normals.h"
PLAIN_LOOP(surface_normals)
#include "core/features/particle_contact/kernels/search_levels.h"
PLAIN_LOOP(search_levels)
#include "core/features/particle_contact/kernels/find_neighbours.h"
PLAIN_LOOP(find_neighbours)
#include "core/features/particle_contact/kernels/close_lists.h"
PLAIN_LOOP(close_lists)
#include "core/features/particle_contact/kernels/self_contact.h"
PLAIN_LOOP(self_contact)
#include "core/features/particle_contact/kernels/separate.h"
PLAIN_LOOP(separate)
#include "core/features/particle_contact/kernels/measure_motion.h"
PLAIN_LOOP(measure_motion)
#endif
