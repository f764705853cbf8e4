/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/triangle_contact/kernels/predict_paths.h"
PLAIN_LOOP(predict_paths)
#include "core/features/triangle_contact/kernels/path_bounds.h"
PLAIN_LOOP(path_bounds)
#include "core/features/triangle_contact/wide/bvh_refit.h"
OVERRIDE(bvh_refit)
#include "core/features/triangle_contact/kernels/clear_sides.h"
PLAIN_LOOP(clear_sides)
#include "core/features/triangle_contact/kernels/sum_work.h"
PLAIN_LOOP(sum_work)
#include "core/features/triangle_contact/kernels/hold_crowded.h"
PLAIN_LOOP(hold_crowded)
#include "core/features/triangle_contact/kernels/keep_velocities.h"
PLAIN_LOOP(keep_velocities)
#include "core/features/triangle_contact/kernels/ease_jams.h"
PLAIN_LOOP(ease_jams)
#include "core/features/triangle_contact/wide/close_pairs.h"
OVERRIDE(close_pairs)
#include "core/features/triangle_contact/kernels/find_contacts.h"
PLAIN_LOOP(find_contacts)
#include "core/features/triangle_contact/kernels/pair_loads.h"
PLAIN_LOOP(pair_loads)
#include "core/features/triangle_contact/kernels/particle_loads.h"
PLAIN_LOOP(particle_loads)
#include "core/features/triangle_contact/kernels/pair_pushes.h"
PLAIN_LOOP(pair_pushes)
#include "core/features/triangle_contact/kernels/particle_pushes.h"
PLAIN_LOOP(particle_pushes)
#include "core/features/triangle_contact/kernels/ccd_positions.h"
PLAIN_LOOP(ccd_positions)
#include "core/features/triangle_contact/kernels/ccd_bounds.h"
PLAIN_LOOP(ccd_bounds)
#else
#include "core/features/triangle_contact/kernels/clear_tangled.h"
PLAIN_LOOP(clear_tangled)
#include "core/features/triangle_contact/kernels/clear_trees.h"
PLAIN_LOOP(clear_trees)
#include "core/features/triangle_contact/kernels/predict_paths.h"
PLAIN_LOOP(predict_paths)
#include "core/features/triangle_contact/kernels/path_bounds.h"
PLAIN_LOOP(path_bounds)
#include "core/features/triangle_contact/kernels/bvh_refit.h"
PLAIN_LOOP(bvh_refit)
#include "core/features/triangle_contact/kernels/clear_sides.h"
PLAIN_LOOP(clear_sides)
#include "core/features/triangle_contact/kernels/join_sides.h"
PLAIN_LOOP(join_sides)
#include "core/features/triangle_contact/kernels/size_sides.h"
PLAIN_LOOP(size_sides)
#include "core/features/triangle_contact/kernels/orient_crossings.h"
PLAIN_LOOP(orient_crossings)
#include "core/features/triangle_contact/kernels/mark_pairs.h"
PLAIN_LOOP(mark_pairs)
#include "core/features/triangle_contact/kernels/clear_work.h"
PLAIN_LOOP(clear_work)
#include "core/features/triangle_contact/kernels/sum_work.h"
PLAIN_LOOP(sum_work)
#include "core/features/triangle_contact/kernels/hold_crowded.h"
PLAIN_LOOP(hold_crowded)
#include "core/features/triangle_contact/kernels/keep_velocities.h"
PLAIN_LOOP(keep_velocities)
#include "core/features/triangle_contact/kernels/ease_jams.h"
PLAIN_LOOP(ease_jams)
#include "core/features/triangle_contact/kernels/close_pairs.h"
PLAIN_LOOP(close_pairs)
#include "core/features/triangle_contact/kernels/find_contacts.h"
PLAIN_LOOP(find_contacts)
#include "core/features/triangle_contact/kernels/pair_loads.h"
PLAIN_LOOP(pair_loads)
#include "core/features/triangle_contact/kernels/particle_loads.h"
PLAIN_LOOP(particle_loads)
#include "core/features/triangle_contact/kernels/pair_pushes.h"
PLAIN_LOOP(pair_pushes)
#include "core/features/triangle_contact/kernels/particle_pushes.h"
PLAIN_LOOP(particle_pushes)
#include "core/features/triangle_contact/kernels/ccd_positions.h"
PLAIN_LOOP(ccd_positions)
#include "core/features/triangle_contact/kernels/ccd_bounds.h"
PLAIN_LOOP(ccd_bounds)
#include "core/features/triangle_contact/kernels/clamp_motion.h"
PLAIN_LOOP(clamp_motion)
#include "core/features/triangle_contact/kernels/count_trouble.h"
PLAIN_LOOP(count_trouble)
#endif
