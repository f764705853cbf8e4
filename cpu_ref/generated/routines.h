/* Made by scripts/generate from the feature.toml files. Do not edit. */
typedef uint4 launch_table_element;
typedef uint tile_lists_element;
typedef real4 snapshot_element;
#include "core/features/particles/kernels/predict.h"
#include "core/features/particles/kernels/commit.h"
#include "core/features/air/kernels/gusts.h"
#include "core/features/air/kernels/air_faces.h"
#include "core/features/air/kernels/air.h"
#include "core/features/colliders/kernels/clear_bounds.h"
#include "core/features/colliders/kernels/bound_cloths.h"
#include "core/features/colliders/kernels/mark_colliders.h"
#include "core/features/colliders/kernels/list_colliders.h"
#include "core/features/colliders/kernels/contact.h"
#include "core/features/colliders/kernels/mesh_contact.h"
#include "core/features/colliders/kernels/count_emerging.h"
#include "core/features/colliders/kernels/still_emerging.h"
#include "core/features/convergence/kernels/strain_gauges.h"
#include "core/features/convergence/kernels/patch_gauges.h"
#include "core/features/convergence/kernels/bend_gauges.h"
#include "core/features/convergence/kernels/sum_gauges.h"
#include "core/features/convergence/kernels/read_gauges.h"
#include "core/features/damping/kernels/damp.h"
#include "core/features/forces/kernels/clear_sums.h"
#include "core/features/forces/kernels/clear_pin_sums.h"
#include "core/features/forces/kernels/open_books.h"
#include "core/features/forces/kernels/book.h"
#include "core/features/forces/kernels/sum_pins.h"
#include "core/features/forces/kernels/sum_stress.h"
#include "core/features/frame/kernels/frame_wind.h"
#include "core/features/frame/kernels/frame_inertia.h"
#include "core/features/hinges/kernels/hinges.h"
#include "core/generated/kernels/tear_hinges.h"
#include "core/features/hinges/kernels/creases.h"
#include "core/features/jacobi/kernels/jacobi_average.h"
#include "core/features/links/kernels/links.h"
#include "core/generated/kernels/tear_links.h"
#include "core/generated/kernels/tear_faces.h"
#include "core/features/membrane/kernels/membrane.h"
#include "core/features/membrane/kernels/membrane_pulls.h"
#include "core/features/membrane/kernels/membrane_step.h"
#include "core/features/multigrid/kernels/coarse_nodes.h"
#include "core/features/multigrid/kernels/coarse_links.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/particle_contact/kernels/hash_clear.h"
#include "core/features/particle_contact/kernels/clear_levels.h"
#include "core/features/particle_contact/kernels/hash_count.h"
#include "core/features/particle_contact/kernels/hash_sum.h"
#include "core/features/particle_contact/kernels/hash_gather.h"
#include "core/features/particle_contact/kernels/hash_scan.h"
#include "core/features/particle_contact/kernels/hash_spread.h"
#include "core/features/particle_contact/kernels/hash_fill.h"
#include "core/features/particle_contact/kernels/hash_order.h"
#include "core/features/particle_contact/kernels/surface_normals.h"
#include "core/features/particle_contact/kernels/search_levels.h"
#include "core/features/particle_contact/kernels/find_neighbours.h"
#include "core/features/particle_contact/kernels/close_lists.h"
#include "core/features/particle_contact/kernels/self_contact.h"
#include "core/features/particle_contact/kernels/separate.h"
#include "core/features/particle_contact/kernels/measure_motion.h"
#include "core/features/patches/kernels/patch_threads.h"
#include "core/features/patches/kernels/patch_restrict.h"
#include "core/features/patches/kernels/patch_stress.h"
#include "core/features/patches/kernels/patch_pull.h"
#include "core/features/pins/kernels/anchors.h"
#include "core/features/pins/kernels/soft_pins.h"
#include "core/features/pressure/kernels/pressure.h"
#include "core/features/probe/kernels/probe.h"
#include "core/features/render/kernels/render_meshes.h"
#include "core/features/seams/kernels/stitches.h"
#include "core/features/skinned_colliders/kernels/skin_meshes.h"
#include "core/features/skinned_colliders/kernels/bound_mesh_leaves.h"
#include "core/features/skinned_colliders/kernels/refit_meshes.h"
#include "core/features/skinning/kernels/skin_targets.h"
#include "core/features/skinning/kernels/max_distance.h"
#include "core/features/skinning/kernels/pose_pull.h"
#include "core/features/sleep/kernels/wake_by_colliders.h"
#include "core/features/sleep/kernels/clear_sleep.h"
#include "core/features/sleep/kernels/wake.h"
#include "core/features/sleep/kernels/sleep_by_garment.h"
#include "core/features/sleep/kernels/pair_sleep.h"
#include "core/features/sleep/kernels/count_calm.h"
#include "core/features/sleep/kernels/sleep.h"
#include "core/features/swept_colliders/kernels/swept_bounds.h"
#include "core/features/swept_colliders/kernels/swept_faces.h"
#include "core/features/swept_colliders/kernels/swept_particles.h"
#include "core/features/tearing/kernels/tear.h"
#include "core/features/tearing/kernels/tear_triangles.h"
#include "core/features/tearing/kernels/tear_tethers.h"
#include "core/features/tearing/kernels/count_tears.h"
#include "core/features/triangle_contact/kernels/clear_tangled.h"
#include "core/features/triangle_contact/kernels/clear_trees.h"
#include "core/features/triangle_contact/kernels/predict_paths.h"
#include "core/features/triangle_contact/kernels/path_bounds.h"
#include "core/features/triangle_contact/kernels/bvh_refit.h"
#include "core/features/triangle_contact/kernels/clear_sides.h"
#include "core/features/triangle_contact/kernels/find_crossings.h"
#include "core/features/triangle_contact/kernels/join_sides.h"
#include "core/features/triangle_contact/kernels/size_sides.h"
#include "core/features/triangle_contact/kernels/orient_crossings.h"
#include "core/features/triangle_contact/kernels/broad_phase.h"
#include "core/features/triangle_contact/kernels/mark_pairs.h"
#include "core/features/triangle_contact/kernels/clear_work.h"
#include "core/features/triangle_contact/kernels/sum_work.h"
#include "core/features/triangle_contact/kernels/hold_crowded.h"
#include "core/features/triangle_contact/kernels/keep_velocities.h"
#include "core/features/triangle_contact/kernels/ease_jams.h"
#include "core/features/triangle_contact/kernels/close_pairs.h"
#include "core/features/triangle_contact/kernels/find_contacts.h"
#include "core/features/triangle_contact/kernels/pair_loads.h"
#include "core/features/triangle_contact/kernels/particle_loads.h"
#include "core/features/triangle_contact/kernels/pair_pushes.h"
#include "core/features/triangle_contact/kernels/particle_pushes.h"
#include "core/features/triangle_contact/kernels/ccd_positions.h"
#include "core/features/triangle_contact/kernels/ccd_bounds.h"
#include "core/features/triangle_contact/kernels/ccd_listed.h"
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
#include "core/features/triangle_contact/kernels/clamp_motion.h"
#include "core/features/triangle_contact/kernels/count_trouble.h"
#include "core/features/vertices/kernels/normals.h"
#include "core/gpu/kernels/take_snapshot.h"
#include "core/gpu/kernels/load_window.h"
#include "core/gpu/kernels/window_links.h"
#include "core/gpu/kernels/store_window.h"

static void (*const routines[ROUTINE_COUNT])(Launch, uint) = {
    predict_kernel,
    commit_kernel,
    gusts_kernel,
    air_faces_kernel,
    air_kernel,
    clear_bounds_kernel,
    bound_cloths_kernel,
    mark_colliders_kernel,
    list_colliders_kernel,
    contact_kernel,
    mesh_contact_kernel,
    count_emerging_kernel,
    still_emerging_kernel,
    strain_gauges_kernel,
    patch_gauges_kernel,
    bend_gauges_kernel,
    sum_gauges_kernel,
    read_gauges_kernel,
    damp_kernel,
    clear_sums_kernel,
    clear_pin_sums_kernel,
    open_books_kernel,
    book_kernel,
    sum_pins_kernel,
    sum_stress_kernel,
    frame_wind_kernel,
    frame_inertia_kernel,
    hinges_kernel,
    tear_hinges_kernel,
    creases_kernel,
    jacobi_average_kernel,
    links_kernel,
    tear_links_kernel,
    tear_faces_kernel,
    membrane_kernel,
    membrane_pulls_kernel,
    membrane_step_kernel,
    coarse_nodes_kernel,
    coarse_links_kernel,
    coarse_prolong_kernel,
    hash_clear_kernel,
    clear_levels_kernel,
    hash_count_kernel,
    hash_sum_kernel,
    hash_gather_kernel,
    hash_scan_kernel,
    hash_spread_kernel,
    hash_fill_kernel,
    hash_order_kernel,
    surface_normals_kernel,
    search_levels_kernel,
    find_neighbours_kernel,
    close_lists_kernel,
    self_contact_kernel,
    separate_kernel,
    measure_motion_kernel,
    patch_threads_kernel,
    patch_restrict_kernel,
    patch_stress_kernel,
    patch_pull_kernel,
    anchors_kernel,
    soft_pins_kernel,
    pressure_kernel,
    probe_kernel,
    render_meshes_kernel,
    stitches_kernel,
    skin_meshes_kernel,
    bound_mesh_leaves_kernel,
    refit_meshes_kernel,
    skin_targets_kernel,
    max_distance_kernel,
    pose_pull_kernel,
    wake_by_colliders_kernel,
    clear_sleep_kernel,
    wake_kernel,
    sleep_by_garment_kernel,
    pair_sleep_kernel,
    count_calm_kernel,
    sleep_kernel,
    swept_bounds_kernel,
    swept_faces_kernel,
    swept_particles_kernel,
    tear_kernel,
    tear_triangles_kernel,
    tear_tethers_kernel,
    count_tears_kernel,
    clear_tangled_kernel,
    clear_trees_kernel,
    predict_paths_kernel,
    path_bounds_kernel,
    bvh_refit_kernel,
    clear_sides_kernel,
    find_crossings_kernel,
    join_sides_kernel,
    size_sides_kernel,
    orient_crossings_kernel,
    broad_phase_kernel,
    mark_pairs_kernel,
    clear_work_kernel,
    sum_work_kernel,
    hold_crowded_kernel,
    keep_velocities_kernel,
    ease_jams_kernel,
    close_pairs_kernel,
    find_contacts_kernel,
    pair_loads_kernel,
    particle_loads_kernel,
    pair_pushes_kernel,
    particle_pushes_kernel,
    ccd_positions_kernel,
    ccd_bounds_kernel,
    ccd_listed_kernel,
    ccd_nearby_kernel,
    clamp_motion_kernel,
    count_trouble_kernel,
    normals_kernel,
    take_snapshot_kernel,
    load_window_kernel,
    window_links_kernel,
    store_window_kernel,
};
