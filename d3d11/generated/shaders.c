/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "hlsl/embedded.h"

extern const unsigned char tc_shader_predict_strict[], tc_shader_predict_fast[];
extern const unsigned char tc_shader_commit_strict[], tc_shader_commit_fast[];
extern const unsigned char tc_shader_gusts_strict[], tc_shader_gusts_fast[];
extern const unsigned char tc_shader_air_faces_strict[], tc_shader_air_faces_fast[];
extern const unsigned char tc_shader_air_strict[], tc_shader_air_fast[];
extern const unsigned char tc_shader_clear_bounds_strict[], tc_shader_clear_bounds_fast[];
extern const unsigned char tc_shader_bound_cloths_strict[], tc_shader_bound_cloths_fast[];
extern const unsigned char tc_shader_mark_colliders_strict[], tc_shader_mark_colliders_fast[];
extern const unsigned char tc_shader_list_colliders_strict[], tc_shader_list_colliders_fast[];
extern const unsigned char tc_shader_contact_strict[], tc_shader_contact_fast[];
extern const unsigned char tc_shader_mesh_contact_strict[], tc_shader_mesh_contact_fast[];
extern const unsigned char tc_shader_count_emerging_strict[], tc_shader_count_emerging_fast[];
extern const unsigned char tc_shader_still_emerging_strict[], tc_shader_still_emerging_fast[];
extern const unsigned char tc_shader_strain_gauges_strict[], tc_shader_strain_gauges_fast[];
extern const unsigned char tc_shader_patch_gauges_strict[], tc_shader_patch_gauges_fast[];
extern const unsigned char tc_shader_bend_gauges_strict[], tc_shader_bend_gauges_fast[];
extern const unsigned char tc_shader_sum_gauges_strict[], tc_shader_sum_gauges_fast[];
extern const unsigned char tc_shader_read_gauges_strict[], tc_shader_read_gauges_fast[];
extern const unsigned char tc_shader_damp_strict[], tc_shader_damp_fast[];
extern const unsigned char tc_shader_clear_sums_strict[], tc_shader_clear_sums_fast[];
extern const unsigned char tc_shader_clear_pin_sums_strict[], tc_shader_clear_pin_sums_fast[];
extern const unsigned char tc_shader_open_books_strict[], tc_shader_open_books_fast[];
extern const unsigned char tc_shader_book_strict[], tc_shader_book_fast[];
extern const unsigned char tc_shader_sum_pins_strict[], tc_shader_sum_pins_fast[];
extern const unsigned char tc_shader_sum_stress_strict[], tc_shader_sum_stress_fast[];
extern const unsigned char tc_shader_frame_wind_strict[], tc_shader_frame_wind_fast[];
extern const unsigned char tc_shader_frame_inertia_strict[], tc_shader_frame_inertia_fast[];
extern const unsigned char tc_shader_hinges_strict[], tc_shader_hinges_fast[];
extern const unsigned char tc_shader_tear_hinges_strict[], tc_shader_tear_hinges_fast[];
extern const unsigned char tc_shader_creases_strict[], tc_shader_creases_fast[];
extern const unsigned char tc_shader_jacobi_average_strict[], tc_shader_jacobi_average_fast[];
extern const unsigned char tc_shader_links_strict[], tc_shader_links_fast[];
extern const unsigned char tc_shader_tear_links_strict[], tc_shader_tear_links_fast[];
extern const unsigned char tc_shader_tear_faces_strict[], tc_shader_tear_faces_fast[];
extern const unsigned char tc_shader_membrane_strict[], tc_shader_membrane_fast[];
extern const unsigned char tc_shader_membrane_pulls_strict[], tc_shader_membrane_pulls_fast[];
extern const unsigned char tc_shader_membrane_step_strict[], tc_shader_membrane_step_fast[];
extern const unsigned char tc_shader_coarse_nodes_strict[], tc_shader_coarse_nodes_fast[];
extern const unsigned char tc_shader_coarse_links_strict[], tc_shader_coarse_links_fast[];
extern const unsigned char tc_shader_coarse_prolong_strict[], tc_shader_coarse_prolong_fast[];
extern const unsigned char tc_shader_hash_clear_strict[], tc_shader_hash_clear_fast[];
extern const unsigned char tc_shader_clear_levels_strict[], tc_shader_clear_levels_fast[];
extern const unsigned char tc_shader_hash_count_strict[], tc_shader_hash_count_fast[];
extern const unsigned char tc_shader_hash_sum_strict[], tc_shader_hash_sum_fast[];
extern const unsigned char tc_shader_hash_gather_strict[], tc_shader_hash_gather_fast[];
extern const unsigned char tc_shader_hash_scan_strict[], tc_shader_hash_scan_fast[];
extern const unsigned char tc_shader_hash_spread_strict[], tc_shader_hash_spread_fast[];
extern const unsigned char tc_shader_hash_fill_strict[], tc_shader_hash_fill_fast[];
extern const unsigned char tc_shader_hash_order_strict[], tc_shader_hash_order_fast[];
extern const unsigned char tc_shader_surface_normals_strict[], tc_shader_surface_normals_fast[];
extern const unsigned char tc_shader_search_levels_strict[], tc_shader_search_levels_fast[];
extern const unsigned char tc_shader_find_neighbours_strict[], tc_shader_find_neighbours_fast[];
extern const unsigned char tc_shader_close_lists_strict[], tc_shader_close_lists_fast[];
extern const unsigned char tc_shader_self_contact_strict[], tc_shader_self_contact_fast[];
extern const unsigned char tc_shader_separate_strict[], tc_shader_separate_fast[];
extern const unsigned char tc_shader_measure_motion_strict[], tc_shader_measure_motion_fast[];
extern const unsigned char tc_shader_patch_threads_strict[], tc_shader_patch_threads_fast[];
extern const unsigned char tc_shader_patch_restrict_strict[], tc_shader_patch_restrict_fast[];
extern const unsigned char tc_shader_patch_stress_strict[], tc_shader_patch_stress_fast[];
extern const unsigned char tc_shader_patch_pull_strict[], tc_shader_patch_pull_fast[];
extern const unsigned char tc_shader_anchors_strict[], tc_shader_anchors_fast[];
extern const unsigned char tc_shader_soft_pins_strict[], tc_shader_soft_pins_fast[];
extern const unsigned char tc_shader_pressure_strict[], tc_shader_pressure_fast[];
extern const unsigned char tc_shader_probe_strict[], tc_shader_probe_fast[];
extern const unsigned char tc_shader_render_meshes_strict[], tc_shader_render_meshes_fast[];
extern const unsigned char tc_shader_stitches_strict[], tc_shader_stitches_fast[];
extern const unsigned char tc_shader_skin_meshes_strict[], tc_shader_skin_meshes_fast[];
extern const unsigned char tc_shader_bound_mesh_leaves_strict[], tc_shader_bound_mesh_leaves_fast[];
extern const unsigned char tc_shader_refit_meshes_strict[], tc_shader_refit_meshes_fast[];
extern const unsigned char tc_shader_skin_targets_strict[], tc_shader_skin_targets_fast[];
extern const unsigned char tc_shader_max_distance_strict[], tc_shader_max_distance_fast[];
extern const unsigned char tc_shader_pose_pull_strict[], tc_shader_pose_pull_fast[];
extern const unsigned char tc_shader_wake_by_colliders_strict[], tc_shader_wake_by_colliders_fast[];
extern const unsigned char tc_shader_clear_sleep_strict[], tc_shader_clear_sleep_fast[];
extern const unsigned char tc_shader_wake_strict[], tc_shader_wake_fast[];
extern const unsigned char tc_shader_sleep_by_garment_strict[], tc_shader_sleep_by_garment_fast[];
extern const unsigned char tc_shader_pair_sleep_strict[], tc_shader_pair_sleep_fast[];
extern const unsigned char tc_shader_count_calm_strict[], tc_shader_count_calm_fast[];
extern const unsigned char tc_shader_sleep_strict[], tc_shader_sleep_fast[];
extern const unsigned char tc_shader_swept_bounds_strict[], tc_shader_swept_bounds_fast[];
extern const unsigned char tc_shader_swept_faces_strict[], tc_shader_swept_faces_fast[];
extern const unsigned char tc_shader_swept_particles_strict[], tc_shader_swept_particles_fast[];
extern const unsigned char tc_shader_tear_strict[], tc_shader_tear_fast[];
extern const unsigned char tc_shader_tear_triangles_strict[], tc_shader_tear_triangles_fast[];
extern const unsigned char tc_shader_tear_tethers_strict[], tc_shader_tear_tethers_fast[];
extern const unsigned char tc_shader_count_tears_strict[], tc_shader_count_tears_fast[];
extern const unsigned char tc_shader_clear_tangled_strict[], tc_shader_clear_tangled_fast[];
extern const unsigned char tc_shader_clear_trees_strict[], tc_shader_clear_trees_fast[];
extern const unsigned char tc_shader_predict_paths_strict[], tc_shader_predict_paths_fast[];
extern const unsigned char tc_shader_path_bounds_strict[], tc_shader_path_bounds_fast[];
extern const unsigned char tc_shader_bvh_refit_strict[], tc_shader_bvh_refit_fast[];
extern const unsigned char tc_shader_clear_sides_strict[], tc_shader_clear_sides_fast[];
extern const unsigned char tc_shader_find_crossings_strict[], tc_shader_find_crossings_fast[];
extern const unsigned char tc_shader_join_sides_strict[], tc_shader_join_sides_fast[];
extern const unsigned char tc_shader_size_sides_strict[], tc_shader_size_sides_fast[];
extern const unsigned char tc_shader_orient_crossings_strict[], tc_shader_orient_crossings_fast[];
extern const unsigned char tc_shader_broad_phase_strict[], tc_shader_broad_phase_fast[];
extern const unsigned char tc_shader_mark_pairs_strict[], tc_shader_mark_pairs_fast[];
extern const unsigned char tc_shader_clear_work_strict[], tc_shader_clear_work_fast[];
extern const unsigned char tc_shader_sum_work_strict[], tc_shader_sum_work_fast[];
extern const unsigned char tc_shader_hold_crowded_strict[], tc_shader_hold_crowded_fast[];
extern const unsigned char tc_shader_keep_velocities_strict[], tc_shader_keep_velocities_fast[];
extern const unsigned char tc_shader_ease_jams_strict[], tc_shader_ease_jams_fast[];
extern const unsigned char tc_shader_close_pairs_strict[], tc_shader_close_pairs_fast[];
extern const unsigned char tc_shader_find_contacts_strict[], tc_shader_find_contacts_fast[];
extern const unsigned char tc_shader_pair_loads_strict[], tc_shader_pair_loads_fast[];
extern const unsigned char tc_shader_particle_loads_strict[], tc_shader_particle_loads_fast[];
extern const unsigned char tc_shader_pair_pushes_strict[], tc_shader_pair_pushes_fast[];
extern const unsigned char tc_shader_particle_pushes_strict[], tc_shader_particle_pushes_fast[];
extern const unsigned char tc_shader_ccd_positions_strict[], tc_shader_ccd_positions_fast[];
extern const unsigned char tc_shader_ccd_bounds_strict[], tc_shader_ccd_bounds_fast[];
extern const unsigned char tc_shader_ccd_listed_strict[], tc_shader_ccd_listed_fast[];
extern const unsigned char tc_shader_ccd_nearby_strict[], tc_shader_ccd_nearby_fast[];
extern const unsigned char tc_shader_clamp_motion_strict[], tc_shader_clamp_motion_fast[];
extern const unsigned char tc_shader_count_trouble_strict[], tc_shader_count_trouble_fast[];
extern const unsigned char tc_shader_normals_strict[], tc_shader_normals_fast[];
extern const unsigned char tc_shader_fused_chain_strict[], tc_shader_fused_chain_fast[];
extern const unsigned char tc_shader_fused_tiles_strict[], tc_shader_fused_tiles_fast[];
extern const unsigned char tc_shader_fused_neighbours_strict[], tc_shader_fused_neighbours_fast[];
extern const unsigned char tc_shader_fused_pairs_strict[], tc_shader_fused_pairs_fast[];
extern const unsigned char tc_shader_fused_tree_strict[], tc_shader_fused_tree_fast[];
extern const unsigned char tc_shader_fused_cloth_strict[], tc_shader_fused_cloth_fast[];
extern const unsigned char tc_shader_fused_swept_cloth_strict[], tc_shader_fused_swept_cloth_fast[];
extern const size_t tc_shader_predict_strict_size, tc_shader_predict_fast_size;
extern const size_t tc_shader_commit_strict_size, tc_shader_commit_fast_size;
extern const size_t tc_shader_gusts_strict_size, tc_shader_gusts_fast_size;
extern const size_t tc_shader_air_faces_strict_size, tc_shader_air_faces_fast_size;
extern const size_t tc_shader_air_strict_size, tc_shader_air_fast_size;
extern const size_t tc_shader_clear_bounds_strict_size, tc_shader_clear_bounds_fast_size;
extern const size_t tc_shader_bound_cloths_strict_size, tc_shader_bound_cloths_fast_size;
extern const size_t tc_shader_mark_colliders_strict_size, tc_shader_mark_colliders_fast_size;
extern const size_t tc_shader_list_colliders_strict_size, tc_shader_list_colliders_fast_size;
extern const size_t tc_shader_contact_strict_size, tc_shader_contact_fast_size;
extern const size_t tc_shader_mesh_contact_strict_size, tc_shader_mesh_contact_fast_size;
extern const size_t tc_shader_count_emerging_strict_size, tc_shader_count_emerging_fast_size;
extern const size_t tc_shader_still_emerging_strict_size, tc_shader_still_emerging_fast_size;
extern const size_t tc_shader_strain_gauges_strict_size, tc_shader_strain_gauges_fast_size;
extern const size_t tc_shader_patch_gauges_strict_size, tc_shader_patch_gauges_fast_size;
extern const size_t tc_shader_bend_gauges_strict_size, tc_shader_bend_gauges_fast_size;
extern const size_t tc_shader_sum_gauges_strict_size, tc_shader_sum_gauges_fast_size;
extern const size_t tc_shader_read_gauges_strict_size, tc_shader_read_gauges_fast_size;
extern const size_t tc_shader_damp_strict_size, tc_shader_damp_fast_size;
extern const size_t tc_shader_clear_sums_strict_size, tc_shader_clear_sums_fast_size;
extern const size_t tc_shader_clear_pin_sums_strict_size, tc_shader_clear_pin_sums_fast_size;
extern const size_t tc_shader_open_books_strict_size, tc_shader_open_books_fast_size;
extern const size_t tc_shader_book_strict_size, tc_shader_book_fast_size;
extern const size_t tc_shader_sum_pins_strict_size, tc_shader_sum_pins_fast_size;
extern const size_t tc_shader_sum_stress_strict_size, tc_shader_sum_stress_fast_size;
extern const size_t tc_shader_frame_wind_strict_size, tc_shader_frame_wind_fast_size;
extern const size_t tc_shader_frame_inertia_strict_size, tc_shader_frame_inertia_fast_size;
extern const size_t tc_shader_hinges_strict_size, tc_shader_hinges_fast_size;
extern const size_t tc_shader_tear_hinges_strict_size, tc_shader_tear_hinges_fast_size;
extern const size_t tc_shader_creases_strict_size, tc_shader_creases_fast_size;
extern const size_t tc_shader_jacobi_average_strict_size, tc_shader_jacobi_average_fast_size;
extern const size_t tc_shader_links_strict_size, tc_shader_links_fast_size;
extern const size_t tc_shader_tear_links_strict_size, tc_shader_tear_links_fast_size;
extern const size_t tc_shader_tear_faces_strict_size, tc_shader_tear_faces_fast_size;
extern const size_t tc_shader_membrane_strict_size, tc_shader_membrane_fast_size;
extern const size_t tc_shader_membrane_pulls_strict_size, tc_shader_membrane_pulls_fast_size;
extern const size_t tc_shader_membrane_step_strict_size, tc_shader_membrane_step_fast_size;
extern const size_t tc_shader_coarse_nodes_strict_size, tc_shader_coarse_nodes_fast_size;
extern const size_t tc_shader_coarse_links_strict_size, tc_shader_coarse_links_fast_size;
extern const size_t tc_shader_coarse_prolong_strict_size, tc_shader_coarse_prolong_fast_size;
extern const size_t tc_shader_hash_clear_strict_size, tc_shader_hash_clear_fast_size;
extern const size_t tc_shader_clear_levels_strict_size, tc_shader_clear_levels_fast_size;
extern const size_t tc_shader_hash_count_strict_size, tc_shader_hash_count_fast_size;
extern const size_t tc_shader_hash_sum_strict_size, tc_shader_hash_sum_fast_size;
extern const size_t tc_shader_hash_gather_strict_size, tc_shader_hash_gather_fast_size;
extern const size_t tc_shader_hash_scan_strict_size, tc_shader_hash_scan_fast_size;
extern const size_t tc_shader_hash_spread_strict_size, tc_shader_hash_spread_fast_size;
extern const size_t tc_shader_hash_fill_strict_size, tc_shader_hash_fill_fast_size;
extern const size_t tc_shader_hash_order_strict_size, tc_shader_hash_order_fast_size;
extern const size_t tc_shader_surface_normals_strict_size, tc_shader_surface_normals_fast_size;
extern const size_t tc_shader_search_levels_strict_size, tc_shader_search_levels_fast_size;
extern const size_t tc_shader_find_neighbours_strict_size, tc_shader_find_neighbours_fast_size;
extern const size_t tc_shader_close_lists_strict_size, tc_shader_close_lists_fast_size;
extern const size_t tc_shader_self_contact_strict_size, tc_shader_self_contact_fast_size;
extern const size_t tc_shader_separate_strict_size, tc_shader_separate_fast_size;
extern const size_t tc_shader_measure_motion_strict_size, tc_shader_measure_motion_fast_size;
extern const size_t tc_shader_patch_threads_strict_size, tc_shader_patch_threads_fast_size;
extern const size_t tc_shader_patch_restrict_strict_size, tc_shader_patch_restrict_fast_size;
extern const size_t tc_shader_patch_stress_strict_size, tc_shader_patch_stress_fast_size;
extern const size_t tc_shader_patch_pull_strict_size, tc_shader_patch_pull_fast_size;
extern const size_t tc_shader_anchors_strict_size, tc_shader_anchors_fast_size;
extern const size_t tc_shader_soft_pins_strict_size, tc_shader_soft_pins_fast_size;
extern const size_t tc_shader_pressure_strict_size, tc_shader_pressure_fast_size;
extern const size_t tc_shader_probe_strict_size, tc_shader_probe_fast_size;
extern const size_t tc_shader_render_meshes_strict_size, tc_shader_render_meshes_fast_size;
extern const size_t tc_shader_stitches_strict_size, tc_shader_stitches_fast_size;
extern const size_t tc_shader_skin_meshes_strict_size, tc_shader_skin_meshes_fast_size;
extern const size_t tc_shader_bound_mesh_leaves_strict_size, tc_shader_bound_mesh_leaves_fast_size;
extern const size_t tc_shader_refit_meshes_strict_size, tc_shader_refit_meshes_fast_size;
extern const size_t tc_shader_skin_targets_strict_size, tc_shader_skin_targets_fast_size;
extern const size_t tc_shader_max_distance_strict_size, tc_shader_max_distance_fast_size;
extern const size_t tc_shader_pose_pull_strict_size, tc_shader_pose_pull_fast_size;
extern const size_t tc_shader_wake_by_colliders_strict_size, tc_shader_wake_by_colliders_fast_size;
extern const size_t tc_shader_clear_sleep_strict_size, tc_shader_clear_sleep_fast_size;
extern const size_t tc_shader_wake_strict_size, tc_shader_wake_fast_size;
extern const size_t tc_shader_sleep_by_garment_strict_size, tc_shader_sleep_by_garment_fast_size;
extern const size_t tc_shader_pair_sleep_strict_size, tc_shader_pair_sleep_fast_size;
extern const size_t tc_shader_count_calm_strict_size, tc_shader_count_calm_fast_size;
extern const size_t tc_shader_sleep_strict_size, tc_shader_sleep_fast_size;
extern const size_t tc_shader_swept_bounds_strict_size, tc_shader_swept_bounds_fast_size;
extern const size_t tc_shader_swept_faces_strict_size, tc_shader_swept_faces_fast_size;
extern const size_t tc_shader_swept_particles_strict_size, tc_shader_swept_particles_fast_size;
extern const size_t tc_shader_tear_strict_size, tc_shader_tear_fast_size;
extern const size_t tc_shader_tear_triangles_strict_size, tc_shader_tear_triangles_fast_size;
extern const size_t tc_shader_tear_tethers_strict_size, tc_shader_tear_tethers_fast_size;
extern const size_t tc_shader_count_tears_strict_size, tc_shader_count_tears_fast_size;
extern const size_t tc_shader_clear_tangled_strict_size, tc_shader_clear_tangled_fast_size;
extern const size_t tc_shader_clear_trees_strict_size, tc_shader_clear_trees_fast_size;
extern const size_t tc_shader_predict_paths_strict_size, tc_shader_predict_paths_fast_size;
extern const size_t tc_shader_path_bounds_strict_size, tc_shader_path_bounds_fast_size;
extern const size_t tc_shader_bvh_refit_strict_size, tc_shader_bvh_refit_fast_size;
extern const size_t tc_shader_clear_sides_strict_size, tc_shader_clear_sides_fast_size;
extern const size_t tc_shader_find_crossings_strict_size, tc_shader_find_crossings_fast_size;
extern const size_t tc_shader_join_sides_strict_size, tc_shader_join_sides_fast_size;
extern const size_t tc_shader_size_sides_strict_size, tc_shader_size_sides_fast_size;
extern const size_t tc_shader_orient_crossings_strict_size, tc_shader_orient_crossings_fast_size;
extern const size_t tc_shader_broad_phase_strict_size, tc_shader_broad_phase_fast_size;
extern const size_t tc_shader_mark_pairs_strict_size, tc_shader_mark_pairs_fast_size;
extern const size_t tc_shader_clear_work_strict_size, tc_shader_clear_work_fast_size;
extern const size_t tc_shader_sum_work_strict_size, tc_shader_sum_work_fast_size;
extern const size_t tc_shader_hold_crowded_strict_size, tc_shader_hold_crowded_fast_size;
extern const size_t tc_shader_keep_velocities_strict_size, tc_shader_keep_velocities_fast_size;
extern const size_t tc_shader_ease_jams_strict_size, tc_shader_ease_jams_fast_size;
extern const size_t tc_shader_close_pairs_strict_size, tc_shader_close_pairs_fast_size;
extern const size_t tc_shader_find_contacts_strict_size, tc_shader_find_contacts_fast_size;
extern const size_t tc_shader_pair_loads_strict_size, tc_shader_pair_loads_fast_size;
extern const size_t tc_shader_particle_loads_strict_size, tc_shader_particle_loads_fast_size;
extern const size_t tc_shader_pair_pushes_strict_size, tc_shader_pair_pushes_fast_size;
extern const size_t tc_shader_particle_pushes_strict_size, tc_shader_particle_pushes_fast_size;
extern const size_t tc_shader_ccd_positions_strict_size, tc_shader_ccd_positions_fast_size;
extern const size_t tc_shader_ccd_bounds_strict_size, tc_shader_ccd_bounds_fast_size;
extern const size_t tc_shader_ccd_listed_strict_size, tc_shader_ccd_listed_fast_size;
extern const size_t tc_shader_ccd_nearby_strict_size, tc_shader_ccd_nearby_fast_size;
extern const size_t tc_shader_clamp_motion_strict_size, tc_shader_clamp_motion_fast_size;
extern const size_t tc_shader_count_trouble_strict_size, tc_shader_count_trouble_fast_size;
extern const size_t tc_shader_normals_strict_size, tc_shader_normals_fast_size;
extern const size_t tc_shader_fused_chain_strict_size, tc_shader_fused_chain_fast_size;
extern const size_t tc_shader_fused_tiles_strict_size, tc_shader_fused_tiles_fast_size;
extern const size_t tc_shader_fused_neighbours_strict_size, tc_shader_fused_neighbours_fast_size;
extern const size_t tc_shader_fused_pairs_strict_size, tc_shader_fused_pairs_fast_size;
extern const size_t tc_shader_fused_tree_strict_size, tc_shader_fused_tree_fast_size;
extern const size_t tc_shader_fused_cloth_strict_size, tc_shader_fused_cloth_fast_size;
extern const size_t tc_shader_fused_swept_cloth_strict_size, tc_shader_fused_swept_cloth_fast_size;

const EmbeddedShader tc_d3d11_shaders[KERNEL_COUNT][2] = {
    {{tc_shader_predict_strict, &tc_shader_predict_strict_size}, {tc_shader_predict_fast, &tc_shader_predict_fast_size}},
    {{tc_shader_commit_strict, &tc_shader_commit_strict_size}, {tc_shader_commit_fast, &tc_shader_commit_fast_size}},
    {{tc_shader_gusts_strict, &tc_shader_gusts_strict_size}, {tc_shader_gusts_fast, &tc_shader_gusts_fast_size}},
    {{tc_shader_air_faces_strict, &tc_shader_air_faces_strict_size}, {tc_shader_air_faces_fast, &tc_shader_air_faces_fast_size}},
    {{tc_shader_air_strict, &tc_shader_air_strict_size}, {tc_shader_air_fast, &tc_shader_air_fast_size}},
    {{tc_shader_clear_bounds_strict, &tc_shader_clear_bounds_strict_size}, {tc_shader_clear_bounds_fast, &tc_shader_clear_bounds_fast_size}},
    {{tc_shader_bound_cloths_strict, &tc_shader_bound_cloths_strict_size}, {tc_shader_bound_cloths_fast, &tc_shader_bound_cloths_fast_size}},
    {{tc_shader_mark_colliders_strict, &tc_shader_mark_colliders_strict_size}, {tc_shader_mark_colliders_fast, &tc_shader_mark_colliders_fast_size}},
    {{tc_shader_list_colliders_strict, &tc_shader_list_colliders_strict_size}, {tc_shader_list_colliders_fast, &tc_shader_list_colliders_fast_size}},
    {{tc_shader_contact_strict, &tc_shader_contact_strict_size}, {tc_shader_contact_fast, &tc_shader_contact_fast_size}},
    {{tc_shader_mesh_contact_strict, &tc_shader_mesh_contact_strict_size}, {tc_shader_mesh_contact_fast, &tc_shader_mesh_contact_fast_size}},
    {{tc_shader_count_emerging_strict, &tc_shader_count_emerging_strict_size}, {tc_shader_count_emerging_fast, &tc_shader_count_emerging_fast_size}},
    {{tc_shader_still_emerging_strict, &tc_shader_still_emerging_strict_size}, {tc_shader_still_emerging_fast, &tc_shader_still_emerging_fast_size}},
    {{tc_shader_strain_gauges_strict, &tc_shader_strain_gauges_strict_size}, {tc_shader_strain_gauges_fast, &tc_shader_strain_gauges_fast_size}},
    {{tc_shader_patch_gauges_strict, &tc_shader_patch_gauges_strict_size}, {tc_shader_patch_gauges_fast, &tc_shader_patch_gauges_fast_size}},
    {{tc_shader_bend_gauges_strict, &tc_shader_bend_gauges_strict_size}, {tc_shader_bend_gauges_fast, &tc_shader_bend_gauges_fast_size}},
    {{tc_shader_sum_gauges_strict, &tc_shader_sum_gauges_strict_size}, {tc_shader_sum_gauges_fast, &tc_shader_sum_gauges_fast_size}},
    {{tc_shader_read_gauges_strict, &tc_shader_read_gauges_strict_size}, {tc_shader_read_gauges_fast, &tc_shader_read_gauges_fast_size}},
    {{tc_shader_damp_strict, &tc_shader_damp_strict_size}, {tc_shader_damp_fast, &tc_shader_damp_fast_size}},
    {{tc_shader_clear_sums_strict, &tc_shader_clear_sums_strict_size}, {tc_shader_clear_sums_fast, &tc_shader_clear_sums_fast_size}},
    {{tc_shader_clear_pin_sums_strict, &tc_shader_clear_pin_sums_strict_size}, {tc_shader_clear_pin_sums_fast, &tc_shader_clear_pin_sums_fast_size}},
    {{tc_shader_open_books_strict, &tc_shader_open_books_strict_size}, {tc_shader_open_books_fast, &tc_shader_open_books_fast_size}},
    {{tc_shader_book_strict, &tc_shader_book_strict_size}, {tc_shader_book_fast, &tc_shader_book_fast_size}},
    {{tc_shader_sum_pins_strict, &tc_shader_sum_pins_strict_size}, {tc_shader_sum_pins_fast, &tc_shader_sum_pins_fast_size}},
    {{tc_shader_sum_stress_strict, &tc_shader_sum_stress_strict_size}, {tc_shader_sum_stress_fast, &tc_shader_sum_stress_fast_size}},
    {{tc_shader_frame_wind_strict, &tc_shader_frame_wind_strict_size}, {tc_shader_frame_wind_fast, &tc_shader_frame_wind_fast_size}},
    {{tc_shader_frame_inertia_strict, &tc_shader_frame_inertia_strict_size}, {tc_shader_frame_inertia_fast, &tc_shader_frame_inertia_fast_size}},
    {{tc_shader_hinges_strict, &tc_shader_hinges_strict_size}, {tc_shader_hinges_fast, &tc_shader_hinges_fast_size}},
    {{tc_shader_tear_hinges_strict, &tc_shader_tear_hinges_strict_size}, {tc_shader_tear_hinges_fast, &tc_shader_tear_hinges_fast_size}},
    {{tc_shader_creases_strict, &tc_shader_creases_strict_size}, {tc_shader_creases_fast, &tc_shader_creases_fast_size}},
    {{tc_shader_jacobi_average_strict, &tc_shader_jacobi_average_strict_size}, {tc_shader_jacobi_average_fast, &tc_shader_jacobi_average_fast_size}},
    {{tc_shader_links_strict, &tc_shader_links_strict_size}, {tc_shader_links_fast, &tc_shader_links_fast_size}},
    {{tc_shader_tear_links_strict, &tc_shader_tear_links_strict_size}, {tc_shader_tear_links_fast, &tc_shader_tear_links_fast_size}},
    {{tc_shader_tear_faces_strict, &tc_shader_tear_faces_strict_size}, {tc_shader_tear_faces_fast, &tc_shader_tear_faces_fast_size}},
    {{tc_shader_membrane_strict, &tc_shader_membrane_strict_size}, {tc_shader_membrane_fast, &tc_shader_membrane_fast_size}},
    {{tc_shader_membrane_pulls_strict, &tc_shader_membrane_pulls_strict_size}, {tc_shader_membrane_pulls_fast, &tc_shader_membrane_pulls_fast_size}},
    {{tc_shader_membrane_step_strict, &tc_shader_membrane_step_strict_size}, {tc_shader_membrane_step_fast, &tc_shader_membrane_step_fast_size}},
    {{tc_shader_coarse_nodes_strict, &tc_shader_coarse_nodes_strict_size}, {tc_shader_coarse_nodes_fast, &tc_shader_coarse_nodes_fast_size}},
    {{tc_shader_coarse_links_strict, &tc_shader_coarse_links_strict_size}, {tc_shader_coarse_links_fast, &tc_shader_coarse_links_fast_size}},
    {{tc_shader_coarse_prolong_strict, &tc_shader_coarse_prolong_strict_size}, {tc_shader_coarse_prolong_fast, &tc_shader_coarse_prolong_fast_size}},
    {{tc_shader_hash_clear_strict, &tc_shader_hash_clear_strict_size}, {tc_shader_hash_clear_fast, &tc_shader_hash_clear_fast_size}},
    {{tc_shader_clear_levels_strict, &tc_shader_clear_levels_strict_size}, {tc_shader_clear_levels_fast, &tc_shader_clear_levels_fast_size}},
    {{tc_shader_hash_count_strict, &tc_shader_hash_count_strict_size}, {tc_shader_hash_count_fast, &tc_shader_hash_count_fast_size}},
    {{tc_shader_hash_sum_strict, &tc_shader_hash_sum_strict_size}, {tc_shader_hash_sum_fast, &tc_shader_hash_sum_fast_size}},
    {{tc_shader_hash_gather_strict, &tc_shader_hash_gather_strict_size}, {tc_shader_hash_gather_fast, &tc_shader_hash_gather_fast_size}},
    {{tc_shader_hash_scan_strict, &tc_shader_hash_scan_strict_size}, {tc_shader_hash_scan_fast, &tc_shader_hash_scan_fast_size}},
    {{tc_shader_hash_spread_strict, &tc_shader_hash_spread_strict_size}, {tc_shader_hash_spread_fast, &tc_shader_hash_spread_fast_size}},
    {{tc_shader_hash_fill_strict, &tc_shader_hash_fill_strict_size}, {tc_shader_hash_fill_fast, &tc_shader_hash_fill_fast_size}},
    {{tc_shader_hash_order_strict, &tc_shader_hash_order_strict_size}, {tc_shader_hash_order_fast, &tc_shader_hash_order_fast_size}},
    {{tc_shader_surface_normals_strict, &tc_shader_surface_normals_strict_size}, {tc_shader_surface_normals_fast, &tc_shader_surface_normals_fast_size}},
    {{tc_shader_search_levels_strict, &tc_shader_search_levels_strict_size}, {tc_shader_search_levels_fast, &tc_shader_search_levels_fast_size}},
    {{tc_shader_find_neighbours_strict, &tc_shader_find_neighbours_strict_size}, {tc_shader_find_neighbours_fast, &tc_shader_find_neighbours_fast_size}},
    {{tc_shader_close_lists_strict, &tc_shader_close_lists_strict_size}, {tc_shader_close_lists_fast, &tc_shader_close_lists_fast_size}},
    {{tc_shader_self_contact_strict, &tc_shader_self_contact_strict_size}, {tc_shader_self_contact_fast, &tc_shader_self_contact_fast_size}},
    {{tc_shader_separate_strict, &tc_shader_separate_strict_size}, {tc_shader_separate_fast, &tc_shader_separate_fast_size}},
    {{tc_shader_measure_motion_strict, &tc_shader_measure_motion_strict_size}, {tc_shader_measure_motion_fast, &tc_shader_measure_motion_fast_size}},
    {{tc_shader_patch_threads_strict, &tc_shader_patch_threads_strict_size}, {tc_shader_patch_threads_fast, &tc_shader_patch_threads_fast_size}},
    {{tc_shader_patch_restrict_strict, &tc_shader_patch_restrict_strict_size}, {tc_shader_patch_restrict_fast, &tc_shader_patch_restrict_fast_size}},
    {{tc_shader_patch_stress_strict, &tc_shader_patch_stress_strict_size}, {tc_shader_patch_stress_fast, &tc_shader_patch_stress_fast_size}},
    {{tc_shader_patch_pull_strict, &tc_shader_patch_pull_strict_size}, {tc_shader_patch_pull_fast, &tc_shader_patch_pull_fast_size}},
    {{tc_shader_anchors_strict, &tc_shader_anchors_strict_size}, {tc_shader_anchors_fast, &tc_shader_anchors_fast_size}},
    {{tc_shader_soft_pins_strict, &tc_shader_soft_pins_strict_size}, {tc_shader_soft_pins_fast, &tc_shader_soft_pins_fast_size}},
    {{tc_shader_pressure_strict, &tc_shader_pressure_strict_size}, {tc_shader_pressure_fast, &tc_shader_pressure_fast_size}},
    {{tc_shader_probe_strict, &tc_shader_probe_strict_size}, {tc_shader_probe_fast, &tc_shader_probe_fast_size}},
    {{tc_shader_render_meshes_strict, &tc_shader_render_meshes_strict_size}, {tc_shader_render_meshes_fast, &tc_shader_render_meshes_fast_size}},
    {{tc_shader_stitches_strict, &tc_shader_stitches_strict_size}, {tc_shader_stitches_fast, &tc_shader_stitches_fast_size}},
    {{tc_shader_skin_meshes_strict, &tc_shader_skin_meshes_strict_size}, {tc_shader_skin_meshes_fast, &tc_shader_skin_meshes_fast_size}},
    {{tc_shader_bound_mesh_leaves_strict, &tc_shader_bound_mesh_leaves_strict_size}, {tc_shader_bound_mesh_leaves_fast, &tc_shader_bound_mesh_leaves_fast_size}},
    {{tc_shader_refit_meshes_strict, &tc_shader_refit_meshes_strict_size}, {tc_shader_refit_meshes_fast, &tc_shader_refit_meshes_fast_size}},
    {{tc_shader_skin_targets_strict, &tc_shader_skin_targets_strict_size}, {tc_shader_skin_targets_fast, &tc_shader_skin_targets_fast_size}},
    {{tc_shader_max_distance_strict, &tc_shader_max_distance_strict_size}, {tc_shader_max_distance_fast, &tc_shader_max_distance_fast_size}},
    {{tc_shader_pose_pull_strict, &tc_shader_pose_pull_strict_size}, {tc_shader_pose_pull_fast, &tc_shader_pose_pull_fast_size}},
    {{tc_shader_wake_by_colliders_strict, &tc_shader_wake_by_colliders_strict_size}, {tc_shader_wake_by_colliders_fast, &tc_shader_wake_by_colliders_fast_size}},
    {{tc_shader_clear_sleep_strict, &tc_shader_clear_sleep_strict_size}, {tc_shader_clear_sleep_fast, &tc_shader_clear_sleep_fast_size}},
    {{tc_shader_wake_strict, &tc_shader_wake_strict_size}, {tc_shader_wake_fast, &tc_shader_wake_fast_size}},
    {{tc_shader_sleep_by_garment_strict, &tc_shader_sleep_by_garment_strict_size}, {tc_shader_sleep_by_garment_fast, &tc_shader_sleep_by_garment_fast_size}},
    {{tc_shader_pair_sleep_strict, &tc_shader_pair_sleep_strict_size}, {tc_shader_pair_sleep_fast, &tc_shader_pair_sleep_fast_size}},
    {{tc_shader_count_calm_strict, &tc_shader_count_calm_strict_size}, {tc_shader_count_calm_fast, &tc_shader_count_calm_fast_size}},
    {{tc_shader_sleep_strict, &tc_shader_sleep_strict_size}, {tc_shader_sleep_fast, &tc_shader_sleep_fast_size}},
    {{tc_shader_swept_bounds_strict, &tc_shader_swept_bounds_strict_size}, {tc_shader_swept_bounds_fast, &tc_shader_swept_bounds_fast_size}},
    {{tc_shader_swept_faces_strict, &tc_shader_swept_faces_strict_size}, {tc_shader_swept_faces_fast, &tc_shader_swept_faces_fast_size}},
    {{tc_shader_swept_particles_strict, &tc_shader_swept_particles_strict_size}, {tc_shader_swept_particles_fast, &tc_shader_swept_particles_fast_size}},
    {{tc_shader_tear_strict, &tc_shader_tear_strict_size}, {tc_shader_tear_fast, &tc_shader_tear_fast_size}},
    {{tc_shader_tear_triangles_strict, &tc_shader_tear_triangles_strict_size}, {tc_shader_tear_triangles_fast, &tc_shader_tear_triangles_fast_size}},
    {{tc_shader_tear_tethers_strict, &tc_shader_tear_tethers_strict_size}, {tc_shader_tear_tethers_fast, &tc_shader_tear_tethers_fast_size}},
    {{tc_shader_count_tears_strict, &tc_shader_count_tears_strict_size}, {tc_shader_count_tears_fast, &tc_shader_count_tears_fast_size}},
    {{tc_shader_clear_tangled_strict, &tc_shader_clear_tangled_strict_size}, {tc_shader_clear_tangled_fast, &tc_shader_clear_tangled_fast_size}},
    {{tc_shader_clear_trees_strict, &tc_shader_clear_trees_strict_size}, {tc_shader_clear_trees_fast, &tc_shader_clear_trees_fast_size}},
    {{tc_shader_predict_paths_strict, &tc_shader_predict_paths_strict_size}, {tc_shader_predict_paths_fast, &tc_shader_predict_paths_fast_size}},
    {{tc_shader_path_bounds_strict, &tc_shader_path_bounds_strict_size}, {tc_shader_path_bounds_fast, &tc_shader_path_bounds_fast_size}},
    {{tc_shader_bvh_refit_strict, &tc_shader_bvh_refit_strict_size}, {tc_shader_bvh_refit_fast, &tc_shader_bvh_refit_fast_size}},
    {{tc_shader_clear_sides_strict, &tc_shader_clear_sides_strict_size}, {tc_shader_clear_sides_fast, &tc_shader_clear_sides_fast_size}},
    {{tc_shader_find_crossings_strict, &tc_shader_find_crossings_strict_size}, {tc_shader_find_crossings_fast, &tc_shader_find_crossings_fast_size}},
    {{tc_shader_join_sides_strict, &tc_shader_join_sides_strict_size}, {tc_shader_join_sides_fast, &tc_shader_join_sides_fast_size}},
    {{tc_shader_size_sides_strict, &tc_shader_size_sides_strict_size}, {tc_shader_size_sides_fast, &tc_shader_size_sides_fast_size}},
    {{tc_shader_orient_crossings_strict, &tc_shader_orient_crossings_strict_size}, {tc_shader_orient_crossings_fast, &tc_shader_orient_crossings_fast_size}},
    {{tc_shader_broad_phase_strict, &tc_shader_broad_phase_strict_size}, {tc_shader_broad_phase_fast, &tc_shader_broad_phase_fast_size}},
    {{tc_shader_mark_pairs_strict, &tc_shader_mark_pairs_strict_size}, {tc_shader_mark_pairs_fast, &tc_shader_mark_pairs_fast_size}},
    {{tc_shader_clear_work_strict, &tc_shader_clear_work_strict_size}, {tc_shader_clear_work_fast, &tc_shader_clear_work_fast_size}},
    {{tc_shader_sum_work_strict, &tc_shader_sum_work_strict_size}, {tc_shader_sum_work_fast, &tc_shader_sum_work_fast_size}},
    {{tc_shader_hold_crowded_strict, &tc_shader_hold_crowded_strict_size}, {tc_shader_hold_crowded_fast, &tc_shader_hold_crowded_fast_size}},
    {{tc_shader_keep_velocities_strict, &tc_shader_keep_velocities_strict_size}, {tc_shader_keep_velocities_fast, &tc_shader_keep_velocities_fast_size}},
    {{tc_shader_ease_jams_strict, &tc_shader_ease_jams_strict_size}, {tc_shader_ease_jams_fast, &tc_shader_ease_jams_fast_size}},
    {{tc_shader_close_pairs_strict, &tc_shader_close_pairs_strict_size}, {tc_shader_close_pairs_fast, &tc_shader_close_pairs_fast_size}},
    {{tc_shader_find_contacts_strict, &tc_shader_find_contacts_strict_size}, {tc_shader_find_contacts_fast, &tc_shader_find_contacts_fast_size}},
    {{tc_shader_pair_loads_strict, &tc_shader_pair_loads_strict_size}, {tc_shader_pair_loads_fast, &tc_shader_pair_loads_fast_size}},
    {{tc_shader_particle_loads_strict, &tc_shader_particle_loads_strict_size}, {tc_shader_particle_loads_fast, &tc_shader_particle_loads_fast_size}},
    {{tc_shader_pair_pushes_strict, &tc_shader_pair_pushes_strict_size}, {tc_shader_pair_pushes_fast, &tc_shader_pair_pushes_fast_size}},
    {{tc_shader_particle_pushes_strict, &tc_shader_particle_pushes_strict_size}, {tc_shader_particle_pushes_fast, &tc_shader_particle_pushes_fast_size}},
    {{tc_shader_ccd_positions_strict, &tc_shader_ccd_positions_strict_size}, {tc_shader_ccd_positions_fast, &tc_shader_ccd_positions_fast_size}},
    {{tc_shader_ccd_bounds_strict, &tc_shader_ccd_bounds_strict_size}, {tc_shader_ccd_bounds_fast, &tc_shader_ccd_bounds_fast_size}},
    {{tc_shader_ccd_listed_strict, &tc_shader_ccd_listed_strict_size}, {tc_shader_ccd_listed_fast, &tc_shader_ccd_listed_fast_size}},
    {{tc_shader_ccd_nearby_strict, &tc_shader_ccd_nearby_strict_size}, {tc_shader_ccd_nearby_fast, &tc_shader_ccd_nearby_fast_size}},
    {{tc_shader_clamp_motion_strict, &tc_shader_clamp_motion_strict_size}, {tc_shader_clamp_motion_fast, &tc_shader_clamp_motion_fast_size}},
    {{tc_shader_count_trouble_strict, &tc_shader_count_trouble_strict_size}, {tc_shader_count_trouble_fast, &tc_shader_count_trouble_fast_size}},
    {{tc_shader_normals_strict, &tc_shader_normals_strict_size}, {tc_shader_normals_fast, &tc_shader_normals_fast_size}},
    {{tc_shader_fused_chain_strict, &tc_shader_fused_chain_strict_size}, {tc_shader_fused_chain_fast, &tc_shader_fused_chain_fast_size}},
    {{tc_shader_fused_tiles_strict, &tc_shader_fused_tiles_strict_size}, {tc_shader_fused_tiles_fast, &tc_shader_fused_tiles_fast_size}},
    {{tc_shader_fused_neighbours_strict, &tc_shader_fused_neighbours_strict_size}, {tc_shader_fused_neighbours_fast, &tc_shader_fused_neighbours_fast_size}},
    {{tc_shader_fused_pairs_strict, &tc_shader_fused_pairs_strict_size}, {tc_shader_fused_pairs_fast, &tc_shader_fused_pairs_fast_size}},
    {{tc_shader_fused_tree_strict, &tc_shader_fused_tree_strict_size}, {tc_shader_fused_tree_fast, &tc_shader_fused_tree_fast_size}},
    {{tc_shader_fused_cloth_strict, &tc_shader_fused_cloth_strict_size}, {tc_shader_fused_cloth_fast, &tc_shader_fused_cloth_fast_size}},
    {{tc_shader_fused_swept_cloth_strict, &tc_shader_fused_swept_cloth_strict_size}, {tc_shader_fused_swept_cloth_fast, &tc_shader_fused_swept_cloth_fast_size}},
};
