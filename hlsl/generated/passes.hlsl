/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/gpu/constants.h"
#include "hlsl/prelude.hlsl"

/* Where each buffer starts in its heap. */
cbuffer Bases : register(b1) {
    uint counters_base;
    uint block_cloth_base;
    uint position_base;
    uint displacement_base;
    uint previous_base;
    uint inverse_mass_base;
    uint radius_base;
    uint triangle_corners_base;
    uint fan_start_base;
    uint fan_end_base;
    uint cloth_sleep_base;
    uint awake_base;
    uint air_inverse_mass_base;
    uint wind_base;
    uint triangle_air_base;
    uint planes_base;
    uint mesh_nodes_base;
    uint mesh_next_base;
    uint mesh_wings_base;
    uint mesh_sharpness_base;
    uint clear_ball_base;
    uint nearest_node_base;
    uint swept_lift_base;
    uint cloth_cells_base;
    uint cloth_reach_base;
    uint reach_bits_base;
    uint reach_list_base;
    uint burial_base;
    uint emergence_base;
    uint gauge_triangle_base;
    uint strain_gauge_base;
    uint gauge_weight_base;
    uint false_strain_base;
    uint gauge_patch_base;
    uint patch_strain_base;
    uint gauge_hinge_base;
    uint false_part_base;
    uint gauge_angle_base;
    uint gauge_ranges_base;
    uint part_reading_base;
    uint recent_reading_base;
    uint worst_reading_base;
    uint particle_decay_base;
    uint force_sums_base;
    uint pin_sums_base;
    uint booked_base;
    uint pin_share_base;
    uint contact_force_base;
    uint face_stress_base;
    uint hinge_corners_base;
    uint hinge_multiplier_base;
    uint hinge_masses_base;
    uint wing_c_base;
    uint wing_d_base;
    uint coupling_c_base;
    uint coupling_d_base;
    uint half_angles_base;
    uint rest_angle_base;
    uint corrections_base;
    uint incident_start_base;
    uint incident_end_base;
    uint incident_base;
    uint link_multiplier_base;
    uint link_shortest_base;
    uint link_longest_base;
    uint link_most_push_base;
    uint link_most_pull_base;
    uint face_corners_base;
    uint quad_corners_base;
    uint quad_falls_base;
    uint quad_faces_base;
    uint face_frame_base;
    uint face_threads_base;
    uint face_shear_base;
    uint linear_face_base;
    uint face_coupling_base;
    uint face_tensions_base;
    uint pulls_base;
    uint pull_rows_base;
    uint pull_list_base;
    uint inner_load_base;
    uint inner_shift_base;
    uint inner_change_base;
    uint inner_steps_base;
    uint slot_parents_base;
    uint slot_weights_base;
    uint node_parents_base;
    uint node_weights_base;
    uint node_slot_base;
    uint node_start_base;
    uint node_shift_base;
    uint coarse_a_base;
    uint coarse_b_base;
    uint coarse_longest_base;
    uint coarse_share_base;
    uint chunk_size_base;
    uint chunk_start_base;
    uint neighbour_count_base;
    uint contact_traits_base;
    uint contact_shape_base;
    uint separation_base;
    uint peak_motion_base;
    uint patch_terms_base;
    uint patch_springs_base;
    uint patch_origin_base;
    uint patch_free_base;
    uint mean_warp_base;
    uint mean_weft_base;
    uint warp_stress_base;
    uint weft_stress_base;
    uint term_source_base;
    uint term_warp_base;
    uint term_weft_base;
    uint patch_pulls_base;
    uint slot_term_start_base;
    uint slot_term_end_base;
    uint anchor_base;
    uint pin_slot_base;
    uint pin_stiffness_base;
    uint pin_multiplier_base;
    uint near_pin_base;
    uint near_length_base;
    uint far_pin_base;
    uint far_length_base;
    uint largest_area_base;
    uint skinned_node_base;
    uint skin_bones_base;
    uint skin_weights_base;
    uint skin_limits_base;
    uint bind_place_base;
    uint bind_normal_base;
    uint target_from_base;
    uint target_to_base;
    uint normal_from_base;
    uint normal_to_base;
    uint frictions_base;
    uint contact_stiffnesses_base;
    uint swept_bound_base;
    uint impact_normal_base;
    uint impact_surface_base;
    uint impact_pushes_base;
    uint separating_normal_base;
    uint separating_gaps_base;
    uint impacted_base;
    uint has_impact_base;
    uint recalled_base;
    uint bvh_size_base;
    uint bvh_children_base;
    uint bvh_boxes_base;
    uint leaf_triangle_base;
    uint leaf_traits_base;
    uint leaf_corners_base;
    uint path_start_base;
    uint path_end_base;
    uint pair_count_base;
    uint close_count_base;
    uint overflowed_base;
    uint corner_loads_base;
    uint loaded_inverse_mass_base;
    uint corner_pushes_base;
    uint start_position_base;
    uint end_position_base;
    uint start_deviation_base;
    uint end_deviation_base;
    uint motion_clamp_base;
    uint clamp_stamp_base;
    uint last_clamp_base;
    uint regions_base;
    uint lag_base;
    uint leaf_work_base;
    uint cloth_work_base;
    uint leaf_held_base;
    uint held_in_base;
    uint kept_motion_base;
};
#define settings_base 0u
#define cloths_base 0u
#define fan_base 0u
#define rest_position_base 0u
#define colliders_base 0u
#define poses_base 0u
#define mesh_boxes_base 0u
#define mesh_start_base 0u
#define mesh_travel_base 0u
#define frame_base 0u
#define hinge_supports_base 0u
#define split_inverse_mass_base 0u
#define link_a_base 0u
#define link_b_base 0u
#define link_supports_base 0u
#define link_rest_base 0u
#define link_stiffness_base 0u
#define link_share_base 0u
#define face_supports_base 0u
#define cloth_order_base 0u
#define hash_levels_base 0u
#define level_cells_base 0u
#define bucket_of_base 0u
#define bucket_size_base 0u
#define bucket_start_base 0u
#define ticket_base 0u
#define arrivals_base 0u
#define members_base 0u
#define member_points_base 0u
#define neighbours_base 0u
#define surface_normal_base 0u
#define clearance_base 0u
#define seam_anchor_base 0u
#define next_in_weld_base 0u
#define pin_from_base 0u
#define pin_to_base 0u
#define pressures_base 0u
#define probe_inputs_base 0u
#define probe_results_base 0u
#define guide_particle_base 0u
#define guide_chords_base 0u
#define guide_start_base 0u
#define guide_tangent_base 0u
#define guide_normal_base 0u
#define guide_twist_base 0u
#define drawn_guides_base 0u
#define drawn_weights_base 0u
#define drawn_place_base 0u
#define drawn_normal_base 0u
#define drawn_tangent_base 0u
#define drawn_bones_base 0u
#define drawn_bone_weights_base 0u
#define render_vertices_base 0u
#define joint_member_of_base 0u
#define joint_members_base 0u
#define joint_gap_base 0u
#define stitch_a_base 0u
#define stitch_b_base 0u
#define stitch_traits_base 0u
#define stitch_multiplier_base 0u
#define weld_base 0u
#define skinned_vertex_base 0u
#define bones_base 0u
#define calm_steps_base 0u
#define signals_base 0u
#define garment_links_base 0u
#define torn_base 0u
#define tear_lengths_base 0u
#define tear_bounds_base 0u
#define fresh_tears_base 0u
#define tear_counts_base 0u
#define indices_base 0u
#define index_offset_base 0u
#define bvh_roots_base 0u
#define bvh_next_base 0u
#define path_rounding_base 0u
#define partners_base 0u
#define pair_entries_base 0u
#define pair_scales_base 0u
#define contacts_base 0u
#define paired_base 0u
#define tangled_base 0u
#define suspect_base 0u
#define tangles_base 0u
#define cut_edges_base 0u
#define region_size_base 0u
#define times_held_base 0u
#define slot_vertex_base 0u
#define first_vertex_base 0u
#define vertices_base 0u
#define tile_lists_base 0u
#define snapshot_base 0u

/* Shared headers name buffers in functions that a kernel never calls, so each has a
 * stand-in. Defining KERNEL_name binds that kernel's buffers and adds its entry. */
RWStructuredBuffer<real> settings_buffer;
RWStructuredBuffer<real> cloths_buffer;
RWStructuredBuffer<uint> counters_buffer;
RWStructuredBuffer<uint> block_cloth_buffer;
RWStructuredBuffer<real4> position_buffer;
RWStructuredBuffer<real4> displacement_buffer;
RWStructuredBuffer<real4> previous_buffer;
RWStructuredBuffer<real> inverse_mass_buffer;
RWStructuredBuffer<real> radius_buffer;
RWStructuredBuffer<uint4> triangle_corners_buffer;
RWStructuredBuffer<uint> fan_start_buffer;
RWStructuredBuffer<uint> fan_end_buffer;
RWStructuredBuffer<uint> fan_buffer;
RWStructuredBuffer<uint> cloth_sleep_buffer;
RWStructuredBuffer<uint> awake_buffer;
RWStructuredBuffer<real4> rest_position_buffer;
RWStructuredBuffer<real> air_inverse_mass_buffer;
RWStructuredBuffer<real4> wind_buffer;
RWStructuredBuffer<real4> triangle_air_buffer;
RWStructuredBuffer<real> colliders_buffer;
RWStructuredBuffer<real> poses_buffer;
RWStructuredBuffer<real> planes_buffer;
RWStructuredBuffer<uint4> mesh_nodes_buffer;
RWStructuredBuffer<uint> mesh_next_buffer;
RWStructuredBuffer<uint4> mesh_wings_buffer;
RWStructuredBuffer<real> mesh_sharpness_buffer;
RWStructuredBuffer<real4> mesh_boxes_buffer;
RWStructuredBuffer<real4> mesh_start_buffer;
RWStructuredBuffer<real4> mesh_travel_buffer;
RWStructuredBuffer<real4> clear_ball_buffer;
RWStructuredBuffer<uint> nearest_node_buffer;
RWStructuredBuffer<real4> swept_lift_buffer;
RWStructuredBuffer<uint> cloth_cells_buffer;
RWStructuredBuffer<real4> cloth_reach_buffer;
RWStructuredBuffer<uint> reach_bits_buffer;
RWStructuredBuffer<uint> reach_list_buffer;
RWStructuredBuffer<uint> burial_buffer;
RWStructuredBuffer<uint> emergence_buffer;
RWStructuredBuffer<uint> gauge_triangle_buffer;
RWStructuredBuffer<real4> strain_gauge_buffer;
RWStructuredBuffer<real> gauge_weight_buffer;
RWStructuredBuffer<real> false_strain_buffer;
RWStructuredBuffer<uint> gauge_patch_buffer;
RWStructuredBuffer<real> patch_strain_buffer;
RWStructuredBuffer<uint> gauge_hinge_buffer;
RWStructuredBuffer<real> false_part_buffer;
RWStructuredBuffer<real> gauge_angle_buffer;
RWStructuredBuffer<uint4> gauge_ranges_buffer;
RWStructuredBuffer<real4> part_reading_buffer;
RWStructuredBuffer<real4> recent_reading_buffer;
RWStructuredBuffer<real4> worst_reading_buffer;
RWStructuredBuffer<real> particle_decay_buffer;
RWStructuredBuffer<uint> force_sums_buffer;
RWStructuredBuffer<uint> pin_sums_buffer;
RWStructuredBuffer<real4> booked_buffer;
RWStructuredBuffer<real4> pin_share_buffer;
RWStructuredBuffer<real4> contact_force_buffer;
RWStructuredBuffer<real4> face_stress_buffer;
RWStructuredBuffer<real> frame_buffer;
RWStructuredBuffer<uint4> hinge_corners_buffer;
RWStructuredBuffer<real> hinge_multiplier_buffer;
RWStructuredBuffer<uint4> hinge_supports_buffer;
RWStructuredBuffer<real4> hinge_masses_buffer;
RWStructuredBuffer<uint> wing_c_buffer;
RWStructuredBuffer<uint> wing_d_buffer;
RWStructuredBuffer<real4> coupling_c_buffer;
RWStructuredBuffer<real4> coupling_d_buffer;
RWStructuredBuffer<real4> half_angles_buffer;
RWStructuredBuffer<real> rest_angle_buffer;
RWStructuredBuffer<real> split_inverse_mass_buffer;
RWStructuredBuffer<real4> corrections_buffer;
RWStructuredBuffer<uint> incident_start_buffer;
RWStructuredBuffer<uint> incident_end_buffer;
RWStructuredBuffer<uint> incident_buffer;
RWStructuredBuffer<uint> link_a_buffer;
RWStructuredBuffer<uint> link_b_buffer;
RWStructuredBuffer<real> link_multiplier_buffer;
RWStructuredBuffer<uint4> link_supports_buffer;
RWStructuredBuffer<real> link_rest_buffer;
RWStructuredBuffer<real> link_stiffness_buffer;
RWStructuredBuffer<real> link_share_buffer;
RWStructuredBuffer<real> link_shortest_buffer;
RWStructuredBuffer<real> link_longest_buffer;
RWStructuredBuffer<real> link_most_push_buffer;
RWStructuredBuffer<real> link_most_pull_buffer;
RWStructuredBuffer<uint4> face_corners_buffer;
RWStructuredBuffer<uint4> face_supports_buffer;
RWStructuredBuffer<uint4> quad_corners_buffer;
RWStructuredBuffer<real4> quad_falls_buffer;
RWStructuredBuffer<uint> quad_faces_buffer;
RWStructuredBuffer<real> face_frame_buffer;
RWStructuredBuffer<real4> face_threads_buffer;
RWStructuredBuffer<real4> face_shear_buffer;
RWStructuredBuffer<real> linear_face_buffer;
RWStructuredBuffer<real> face_coupling_buffer;
RWStructuredBuffer<real> face_tensions_buffer;
RWStructuredBuffer<real4> pulls_buffer;
RWStructuredBuffer<uint4> pull_rows_buffer;
RWStructuredBuffer<uint> pull_list_buffer;
RWStructuredBuffer<real> inner_load_buffer;
RWStructuredBuffer<real4> inner_shift_buffer;
RWStructuredBuffer<real> inner_change_buffer;
RWStructuredBuffer<real4> inner_steps_buffer;
RWStructuredBuffer<uint4> slot_parents_buffer;
RWStructuredBuffer<real4> slot_weights_buffer;
RWStructuredBuffer<uint4> node_parents_buffer;
RWStructuredBuffer<real4> node_weights_buffer;
RWStructuredBuffer<uint> node_slot_buffer;
RWStructuredBuffer<real4> node_start_buffer;
RWStructuredBuffer<real4> node_shift_buffer;
RWStructuredBuffer<uint> coarse_a_buffer;
RWStructuredBuffer<uint> coarse_b_buffer;
RWStructuredBuffer<real> coarse_longest_buffer;
RWStructuredBuffer<real> coarse_share_buffer;
RWStructuredBuffer<uint> cloth_order_buffer;
RWStructuredBuffer<real4> hash_levels_buffer;
RWStructuredBuffer<uint> level_cells_buffer;
RWStructuredBuffer<uint> bucket_of_buffer;
RWStructuredBuffer<uint> bucket_size_buffer;
RWStructuredBuffer<uint> bucket_start_buffer;
RWStructuredBuffer<uint> chunk_size_buffer;
RWStructuredBuffer<uint> chunk_start_buffer;
RWStructuredBuffer<uint> ticket_buffer;
RWStructuredBuffer<uint> arrivals_buffer;
RWStructuredBuffer<uint> members_buffer;
RWStructuredBuffer<real4> member_points_buffer;
RWStructuredBuffer<uint> neighbour_count_buffer;
RWStructuredBuffer<uint> neighbours_buffer;
RWStructuredBuffer<real4> contact_traits_buffer;
RWStructuredBuffer<real4> surface_normal_buffer;
RWStructuredBuffer<real4> contact_shape_buffer;
RWStructuredBuffer<real> clearance_buffer;
RWStructuredBuffer<uint> seam_anchor_buffer;
RWStructuredBuffer<uint> next_in_weld_buffer;
RWStructuredBuffer<real4> separation_buffer;
RWStructuredBuffer<real> peak_motion_buffer;
RWStructuredBuffer<uint4> patch_terms_buffer;
RWStructuredBuffer<real4> patch_springs_buffer;
RWStructuredBuffer<uint> patch_origin_buffer;
RWStructuredBuffer<real4> patch_free_buffer;
RWStructuredBuffer<real4> mean_warp_buffer;
RWStructuredBuffer<real4> mean_weft_buffer;
RWStructuredBuffer<real4> warp_stress_buffer;
RWStructuredBuffer<real4> weft_stress_buffer;
RWStructuredBuffer<uint> term_source_buffer;
RWStructuredBuffer<real> term_warp_buffer;
RWStructuredBuffer<real> term_weft_buffer;
RWStructuredBuffer<real4> patch_pulls_buffer;
RWStructuredBuffer<uint> slot_term_start_buffer;
RWStructuredBuffer<uint> slot_term_end_buffer;
RWStructuredBuffer<real4> pin_from_buffer;
RWStructuredBuffer<real4> pin_to_buffer;
RWStructuredBuffer<real4> anchor_buffer;
RWStructuredBuffer<uint> pin_slot_buffer;
RWStructuredBuffer<real> pin_stiffness_buffer;
RWStructuredBuffer<real4> pin_multiplier_buffer;
RWStructuredBuffer<uint> near_pin_buffer;
RWStructuredBuffer<real> near_length_buffer;
RWStructuredBuffer<uint> far_pin_buffer;
RWStructuredBuffer<real> far_length_buffer;
RWStructuredBuffer<real> pressures_buffer;
RWStructuredBuffer<real> largest_area_buffer;
RWStructuredBuffer<real4> probe_inputs_buffer;
RWStructuredBuffer<real> probe_results_buffer;
RWStructuredBuffer<uint4> guide_particle_buffer;
RWStructuredBuffer<uint4> guide_chords_buffer;
RWStructuredBuffer<real4> guide_start_buffer;
RWStructuredBuffer<real4> guide_tangent_buffer;
RWStructuredBuffer<real4> guide_normal_buffer;
RWStructuredBuffer<real4> guide_twist_buffer;
RWStructuredBuffer<uint4> drawn_guides_buffer;
RWStructuredBuffer<real4> drawn_weights_buffer;
RWStructuredBuffer<real4> drawn_place_buffer;
RWStructuredBuffer<real4> drawn_normal_buffer;
RWStructuredBuffer<real4> drawn_tangent_buffer;
RWStructuredBuffer<uint4> drawn_bones_buffer;
RWStructuredBuffer<real4> drawn_bone_weights_buffer;
RWStructuredBuffer<real4> render_vertices_buffer;
RWStructuredBuffer<uint> joint_member_of_buffer;
RWStructuredBuffer<uint4> joint_members_buffer;
RWStructuredBuffer<real> joint_gap_buffer;
RWStructuredBuffer<uint> stitch_a_buffer;
RWStructuredBuffer<uint> stitch_b_buffer;
RWStructuredBuffer<real4> stitch_traits_buffer;
RWStructuredBuffer<real> stitch_multiplier_buffer;
RWStructuredBuffer<uint> weld_buffer;
RWStructuredBuffer<uint> skinned_vertex_buffer;
RWStructuredBuffer<uint> skinned_node_buffer;
RWStructuredBuffer<real4> bones_buffer;
RWStructuredBuffer<uint4> skin_bones_buffer;
RWStructuredBuffer<real4> skin_weights_buffer;
RWStructuredBuffer<real4> skin_limits_buffer;
RWStructuredBuffer<real4> bind_place_buffer;
RWStructuredBuffer<real4> bind_normal_buffer;
RWStructuredBuffer<real4> target_from_buffer;
RWStructuredBuffer<real4> target_to_buffer;
RWStructuredBuffer<real4> normal_from_buffer;
RWStructuredBuffer<real4> normal_to_buffer;
RWStructuredBuffer<uint> calm_steps_buffer;
RWStructuredBuffer<uint> signals_buffer;
RWStructuredBuffer<uint4> garment_links_buffer;
RWStructuredBuffer<real> frictions_buffer;
RWStructuredBuffer<real> contact_stiffnesses_buffer;
RWStructuredBuffer<real4> swept_bound_buffer;
RWStructuredBuffer<real4> impact_normal_buffer;
RWStructuredBuffer<real4> impact_surface_buffer;
RWStructuredBuffer<real4> impact_pushes_buffer;
RWStructuredBuffer<real4> separating_normal_buffer;
RWStructuredBuffer<real4> separating_gaps_buffer;
RWStructuredBuffer<uint> impacted_buffer;
RWStructuredBuffer<uint> has_impact_buffer;
RWStructuredBuffer<uint> recalled_buffer;
RWStructuredBuffer<uint> torn_buffer;
RWStructuredBuffer<real4> tear_lengths_buffer;
RWStructuredBuffer<real4> tear_bounds_buffer;
RWStructuredBuffer<uint> fresh_tears_buffer;
RWStructuredBuffer<uint> tear_counts_buffer;
RWStructuredBuffer<uint> indices_buffer;
RWStructuredBuffer<uint> index_offset_buffer;
RWStructuredBuffer<uint> bvh_size_buffer;
RWStructuredBuffer<uint> bvh_roots_buffer;
RWStructuredBuffer<uint4> bvh_children_buffer;
RWStructuredBuffer<uint> bvh_next_buffer;
RWStructuredBuffer<real4> bvh_boxes_buffer;
RWStructuredBuffer<uint> leaf_triangle_buffer;
RWStructuredBuffer<real4> leaf_traits_buffer;
RWStructuredBuffer<uint4> leaf_corners_buffer;
RWStructuredBuffer<real4> path_start_buffer;
RWStructuredBuffer<real4> path_end_buffer;
RWStructuredBuffer<real> path_rounding_buffer;
RWStructuredBuffer<uint> partners_buffer;
RWStructuredBuffer<uint> pair_count_buffer;
RWStructuredBuffer<uint> close_count_buffer;
RWStructuredBuffer<uint> overflowed_buffer;
RWStructuredBuffer<uint> pair_entries_buffer;
RWStructuredBuffer<real> pair_scales_buffer;
RWStructuredBuffer<real> contacts_buffer;
RWStructuredBuffer<uint> paired_buffer;
RWStructuredBuffer<real4> corner_loads_buffer;
RWStructuredBuffer<real> loaded_inverse_mass_buffer;
RWStructuredBuffer<real4> corner_pushes_buffer;
RWStructuredBuffer<real4> start_position_buffer;
RWStructuredBuffer<real4> end_position_buffer;
RWStructuredBuffer<real4> start_deviation_buffer;
RWStructuredBuffer<real4> end_deviation_buffer;
RWStructuredBuffer<uint> motion_clamp_buffer;
RWStructuredBuffer<uint> clamp_stamp_buffer;
RWStructuredBuffer<uint> last_clamp_buffer;
RWStructuredBuffer<uint> regions_buffer;
RWStructuredBuffer<real4> lag_buffer;
RWStructuredBuffer<uint> tangled_buffer;
RWStructuredBuffer<uint> suspect_buffer;
RWStructuredBuffer<uint> tangles_buffer;
RWStructuredBuffer<uint> cut_edges_buffer;
RWStructuredBuffer<uint> region_size_buffer;
RWStructuredBuffer<uint> leaf_work_buffer;
RWStructuredBuffer<uint> cloth_work_buffer;
RWStructuredBuffer<uint> leaf_held_buffer;
RWStructuredBuffer<uint> times_held_buffer;
RWStructuredBuffer<uint> held_in_buffer;
RWStructuredBuffer<real4> kept_motion_buffer;
RWStructuredBuffer<uint> slot_vertex_buffer;
RWStructuredBuffer<uint> first_vertex_buffer;
RWStructuredBuffer<real4> vertices_buffer;
RWStructuredBuffer<uint> tile_lists_buffer;
RWStructuredBuffer<real4> snapshot_buffer;

#ifdef KERNEL_predict
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<real> written_real_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define anchor_buffer written_real4_heap_bound
#define near_pin_buffer model_uint_heap_bound
#define near_length_buffer written_real_heap_bound
#define far_pin_buffer model_uint_heap_bound
#define far_length_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#include "core/features/particles/kernels/predict.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        predict_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_commit
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define peak_motion_buffer written_real_heap_bound
#include "core/features/particles/kernels/commit.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        commit_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_gusts
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define position_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define wind_buffer written_real4_heap_bound
#include "core/features/air/kernels/gusts.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        gusts_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_air_faces
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define wind_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define awake_buffer written_uint_heap_bound
#define triangle_air_buffer written_real4_heap_bound
#include "core/features/air/kernels/air_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        air_faces_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_air
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> fan_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define air_inverse_mass_buffer model_real_heap_bound
#define wind_buffer written_real4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_air_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/air/kernels/air.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        air_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_bounds
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define cloth_cells_buffer written_uint_heap_bound
#define burial_buffer written_uint_heap_bound
#include "core/features/colliders/kernels/clear_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_bounds_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_bound_cloths
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real4> written_real4_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define settings_buffer settings_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define cloth_cells_buffer written_uint_heap_bound
#define emergence_buffer written_uint_heap_bound
#include "core/features/colliders/kernels/bound_cloths.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bound_cloths_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_mark_colliders
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<real> colliders_bound : register(t2);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define colliders_buffer colliders_bound
#define cloth_cells_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define reach_bits_buffer written_uint_heap_bound
#include "core/features/colliders/kernels/mark_colliders.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        mark_colliders_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_list_colliders
StructuredBuffer<real> cloths_bound : register(t1);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define cloth_cells_buffer written_uint_heap_bound
#define reach_bits_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#include "core/features/colliders/kernels/list_colliders.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        list_colliders_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_contact
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<real> colliders_bound : register(t5);
StructuredBuffer<real> poses_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define radius_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define burial_buffer written_uint_heap_bound
#define force_sums_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#include "core/features/colliders/kernels/contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        contact_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_mesh_contact
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<real> colliders_bound : register(t5);
StructuredBuffer<real> poses_bound : register(t6);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t7);
StructuredBuffer<real4> mesh_boxes_bound : register(t8);
StructuredBuffer<real4> mesh_start_bound : register(t9);
StructuredBuffer<real4> mesh_travel_bound : register(t10);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define radius_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define burial_buffer written_uint_heap_bound
#define force_sums_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#define clear_ball_buffer written_real4_heap_bound
#define nearest_node_buffer written_uint_heap_bound
#define swept_lift_buffer written_real4_heap_bound
#include "core/features/colliders/kernels/mesh_contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        mesh_contact_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_count_emerging
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define burial_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define emergence_buffer written_uint_heap_bound
#include "core/features/colliders/kernels/count_emerging.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_emerging_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_still_emerging
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define block_cloth_buffer model_uint_heap_bound
#define emergence_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/colliders/kernels/still_emerging.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        still_emerging_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_strain_gauges
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define gauge_triangle_buffer model_uint_heap_bound
#define strain_gauge_buffer model_real4_heap_bound
#define gauge_weight_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define false_strain_buffer written_real_heap_bound
#include "core/features/convergence/kernels/strain_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        strain_gauges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_patch_gauges
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define gauge_triangle_buffer model_uint_heap_bound
#define strain_gauge_buffer model_real4_heap_bound
#define gauge_weight_buffer model_real_heap_bound
#define gauge_patch_buffer model_uint_heap_bound
#define patch_strain_buffer model_real_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#define warp_stress_buffer written_real4_heap_bound
#define weft_stress_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define false_strain_buffer written_real_heap_bound
#include "core/features/convergence/kernels/patch_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_gauges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_bend_gauges
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#define rest_angle_buffer written_real_heap_bound
#define gauge_hinge_buffer model_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define gauge_angle_buffer written_real_heap_bound
#include "core/features/convergence/kernels/bend_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bend_gauges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sum_gauges
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real> written_real_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloth_sleep_buffer written_uint_heap_bound
#define gauge_ranges_buffer model_uint4_heap_bound
#define false_strain_buffer written_real_heap_bound
#define false_part_buffer model_real_heap_bound
#define gauge_angle_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define part_reading_buffer written_real4_heap_bound
#include "core/features/convergence/kernels/sum_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_gauges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_read_gauges
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define part_reading_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define recent_reading_buffer written_real4_heap_bound
#define worst_reading_buffer written_real4_heap_bound
#include "core/features/convergence/kernels/read_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        read_gauges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_damp
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define particle_decay_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/damping/kernels/damp.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        damp_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_sums
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define force_sums_buffer written_uint_heap_bound
#include "core/features/forces/kernels/clear_sums.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_sums_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_pin_sums
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define pin_sums_buffer written_uint_heap_bound
#include "core/features/forces/kernels/clear_pin_sums.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_pin_sums_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_open_books
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define booked_buffer written_real4_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define contact_force_buffer written_real4_heap_bound
#include "core/features/forces/kernels/open_books.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        open_books_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_book
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> model_real_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define displacement_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define booked_buffer written_real4_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define contact_force_buffer written_real4_heap_bound
#include "core/features/forces/kernels/book.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        book_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sum_pins
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<real4> written_real4_heap_bound : register(t2);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define block_cloth_buffer model_uint_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define pin_sums_buffer written_uint_heap_bound
#include "core/features/forces/kernels/sum_pins.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_pins_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sum_stress
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<real> written_real_heap_bound : register(t6);
StructuredBuffer<uint> written_uint_heap_bound : register(t7);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define inner_steps_buffer model_real4_heap_bound
#define inner_shift_buffer written_real4_heap_bound
#define quad_corners_buffer model_uint4_heap_bound
#define face_frame_buffer model_real_heap_bound
#define linear_face_buffer written_real_heap_bound
#define face_coupling_buffer written_real_heap_bound
#define face_tensions_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define face_stress_buffer written_real4_heap_bound
#include "core/features/forces/kernels/sum_stress.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_stress_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_frame_wind
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> frame_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define frame_buffer frame_bound
#define position_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define wind_buffer written_real4_heap_bound
#include "core/features/frame/kernels/frame_wind.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        frame_wind_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_frame_inertia
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
StructuredBuffer<real> frame_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define frame_buffer frame_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/frame/kernels/frame_inertia.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        frame_inertia_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hinges
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<real4> model_real4_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define hinge_masses_buffer model_real4_heap_bound
#define wing_c_buffer model_uint_heap_bound
#define wing_d_buffer model_uint_heap_bound
#define coupling_c_buffer model_real4_heap_bound
#define coupling_d_buffer model_real4_heap_bound
#define rest_angle_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define corrections_buffer written_real4_heap_bound
#define hinge_multiplier_buffer written_real_heap_bound
#define half_angles_buffer written_real4_heap_bound
#include "core/features/hinges/kernels/hinges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hinges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear_hinges
StructuredBuffer<uint> tear_counts_bound : register(t1);
StructuredBuffer<uint> torn_bound : register(t2);
StructuredBuffer<uint4> hinge_supports_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<uint4> written_uint4_heap_bound : register(u0);
#define tear_counts_buffer tear_counts_bound
#define torn_buffer torn_bound
#define hinge_supports_buffer hinge_supports_bound
#define awake_buffer written_uint_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#include "core/generated/kernels/tear_hinges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_hinges_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_creases
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
StructuredBuffer<real4> written_real4_heap_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#define awake_buffer written_uint_heap_bound
#define rest_angle_buffer written_real_heap_bound
#include "core/features/hinges/kernels/creases.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        creases_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_jacobi_average
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define corrections_buffer written_real4_heap_bound
#define incident_start_buffer model_uint_heap_bound
#define incident_end_buffer model_uint_heap_bound
#define incident_buffer model_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/jacobi/kernels/jacobi_average.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        jacobi_average_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_links
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> link_a_bound : register(t3);
StructuredBuffer<uint> link_b_bound : register(t4);
StructuredBuffer<real> link_rest_bound : register(t5);
StructuredBuffer<real> link_stiffness_bound : register(t6);
StructuredBuffer<real> link_share_bound : register(t7);
StructuredBuffer<real> model_real_heap_bound : register(t8);
StructuredBuffer<uint> written_uint_heap_bound : register(t9);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define link_a_buffer link_a_bound
#define link_b_buffer link_b_bound
#define link_rest_buffer link_rest_bound
#define link_stiffness_buffer link_stiffness_bound
#define link_share_buffer link_share_bound
#define link_shortest_buffer model_real_heap_bound
#define link_longest_buffer model_real_heap_bound
#define link_most_push_buffer model_real_heap_bound
#define link_most_pull_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define corrections_buffer written_real4_heap_bound
#define link_multiplier_buffer written_real_heap_bound
#include "core/features/links/kernels/links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        links_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear_links
StructuredBuffer<uint> tear_counts_bound : register(t1);
StructuredBuffer<uint> torn_bound : register(t2);
StructuredBuffer<uint4> link_supports_bound : register(t3);
StructuredBuffer<uint> link_a_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<uint> link_b_bound : register(u0);
#define tear_counts_buffer tear_counts_bound
#define torn_buffer torn_bound
#define link_supports_buffer link_supports_bound
#define link_a_buffer link_a_bound
#define awake_buffer written_uint_heap_bound
#define link_b_buffer link_b_bound
#include "core/generated/kernels/tear_links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_links_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear_faces
StructuredBuffer<uint> tear_counts_bound : register(t1);
StructuredBuffer<uint> torn_bound : register(t2);
StructuredBuffer<uint4> face_supports_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<uint4> written_uint4_heap_bound : register(u0);
#define tear_counts_buffer tear_counts_bound
#define torn_buffer torn_bound
#define face_supports_buffer face_supports_bound
#define awake_buffer written_uint_heap_bound
#define face_corners_buffer written_uint4_heap_bound
#include "core/generated/kernels/tear_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_faces_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_membrane
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint> model_uint_heap_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<real> model_real_heap_bound : register(t6);
StructuredBuffer<uint> written_uint_heap_bound : register(t7);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define quad_corners_buffer model_uint4_heap_bound
#define quad_falls_buffer model_real4_heap_bound
#define quad_faces_buffer model_uint_heap_bound
#define face_corners_buffer written_uint4_heap_bound
#define face_frame_buffer model_real_heap_bound
#define face_threads_buffer model_real4_heap_bound
#define face_shear_buffer model_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define pulls_buffer written_real4_heap_bound
#define linear_face_buffer written_real_heap_bound
#define face_coupling_buffer written_real_heap_bound
#define face_tensions_buffer written_real_heap_bound
#include "core/features/membrane/kernels/membrane.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_membrane_pulls
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<real> written_real_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define inner_shift_buffer written_real4_heap_bound
#define quad_corners_buffer model_uint4_heap_bound
#define face_frame_buffer model_real_heap_bound
#define linear_face_buffer written_real_heap_bound
#define face_coupling_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define pulls_buffer written_real4_heap_bound
#include "core/features/membrane/kernels/membrane_pulls.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_pulls_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_membrane_step
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t4);
StructuredBuffer<real4> model_real4_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define pulls_buffer written_real4_heap_bound
#define pull_rows_buffer model_uint4_heap_bound
#define pull_list_buffer model_uint_heap_bound
#define patch_pulls_buffer written_real4_heap_bound
#define inner_steps_buffer model_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define inner_load_buffer written_real_heap_bound
#define inner_shift_buffer written_real4_heap_bound
#define inner_change_buffer written_real_heap_bound
#include "core/features/membrane/kernels/membrane_step.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_step_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_coarse_nodes
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define node_slot_buffer model_uint_heap_bound
#define node_parents_buffer model_uint4_heap_bound
#define node_weights_buffer model_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define node_start_buffer written_real4_heap_bound
#define node_shift_buffer written_real4_heap_bound
#include "core/features/multigrid/kernels/coarse_nodes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_nodes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_coarse_links
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<real> model_real_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define node_start_buffer written_real4_heap_bound
#define coarse_a_buffer model_uint_heap_bound
#define coarse_b_buffer model_uint_heap_bound
#define coarse_longest_buffer model_real_heap_bound
#define coarse_share_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define node_shift_buffer written_real4_heap_bound
#include "core/features/multigrid/kernels/coarse_links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_links_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_coarse_prolong
StructuredBuffer<uint4> model_uint4_heap_bound : register(t1);
StructuredBuffer<real4> model_real4_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define slot_parents_buffer model_uint4_heap_bound
#define slot_weights_buffer model_real4_heap_bound
#define node_shift_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/multigrid/kernels/coarse_prolong.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_prolong_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_clear
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
RWStructuredBuffer<uint> bucket_size_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define bucket_size_buffer bucket_size_bound
#include "core/features/particle_contact/kernels/hash_clear.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_clear_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_levels
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
RWStructuredBuffer<uint> level_cells_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define level_cells_buffer level_cells_bound
#include "core/features/particle_contact/kernels/clear_levels.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_levels_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_count
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> written_real4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<real4> hash_levels_bound : register(t6);
RWStructuredBuffer<uint> bucket_of_bound : register(u0);
RWStructuredBuffer<uint> bucket_size_bound : register(u1);
RWStructuredBuffer<uint> ticket_bound : register(u2);
RWStructuredBuffer<uint> level_cells_bound : register(u3);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u4);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define hash_levels_buffer hash_levels_bound
#define awake_buffer written_uint_heap_bound
#define bucket_of_buffer bucket_of_bound
#define bucket_size_buffer bucket_size_bound
#define ticket_buffer ticket_bound
#define level_cells_buffer level_cells_bound
#define neighbour_count_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/hash_count.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_count_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_sum
StructuredBuffer<uint> bucket_size_bound : register(t1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define bucket_size_buffer bucket_size_bound
#define awake_buffer written_uint_heap_bound
#define chunk_size_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/hash_sum.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_sum_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_gather
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define chunk_size_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/hash_gather.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_gather_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_scan
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define chunk_size_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define chunk_start_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/hash_scan.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_scan_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_spread
StructuredBuffer<uint> bucket_size_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<uint> bucket_start_bound : register(u0);
#define bucket_size_buffer bucket_size_bound
#define chunk_start_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define bucket_start_buffer bucket_start_bound
#include "core/features/particle_contact/kernels/hash_spread.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_spread_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_fill
StructuredBuffer<uint> bucket_of_bound : register(t1);
StructuredBuffer<uint> bucket_start_bound : register(t2);
StructuredBuffer<uint> ticket_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<uint> arrivals_bound : register(u0);
#define bucket_of_buffer bucket_of_bound
#define bucket_start_buffer bucket_start_bound
#define ticket_buffer ticket_bound
#define awake_buffer written_uint_heap_bound
#define arrivals_buffer arrivals_bound
#include "core/features/particle_contact/kernels/hash_fill.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_fill_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hash_order
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> written_real4_heap_bound : register(t4);
StructuredBuffer<uint> bucket_of_bound : register(t5);
StructuredBuffer<uint> bucket_start_bound : register(t6);
StructuredBuffer<uint> arrivals_bound : register(t7);
StructuredBuffer<uint> written_uint_heap_bound : register(t8);
RWStructuredBuffer<uint> members_bound : register(u0);
RWStructuredBuffer<real4> member_points_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define bucket_of_buffer bucket_of_bound
#define bucket_start_buffer bucket_start_bound
#define arrivals_buffer arrivals_bound
#define awake_buffer written_uint_heap_bound
#define members_buffer members_bound
#define member_points_buffer member_points_bound
#include "core/features/particle_contact/kernels/hash_order.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_order_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_surface_normals
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> fan_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<real4> surface_normal_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define awake_buffer written_uint_heap_bound
#define surface_normal_buffer surface_normal_bound
#include "core/features/particle_contact/kernels/surface_normals.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        surface_normals_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_search_levels
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> cloth_order_bound : register(t4);
StructuredBuffer<real4> written_real4_heap_bound : register(t5);
StructuredBuffer<real4> rest_position_bound : register(t6);
StructuredBuffer<real4> hash_levels_bound : register(t7);
StructuredBuffer<uint> level_cells_bound : register(t8);
StructuredBuffer<uint> bucket_of_bound : register(t9);
StructuredBuffer<uint> bucket_start_bound : register(t10);
StructuredBuffer<uint> members_bound : register(t11);
StructuredBuffer<real4> member_points_bound : register(t12);
StructuredBuffer<uint> fan_bound : register(t13);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t14);
StructuredBuffer<uint> weld_bound : register(t15);
StructuredBuffer<uint> seam_anchor_bound : register(t16);
StructuredBuffer<uint> next_in_weld_bound : register(t17);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
RWStructuredBuffer<uint> neighbours_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_order_buffer cloth_order_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define rest_position_buffer rest_position_bound
#define hash_levels_buffer hash_levels_bound
#define level_cells_buffer level_cells_bound
#define bucket_of_buffer bucket_of_bound
#define bucket_start_buffer bucket_start_bound
#define members_buffer members_bound
#define member_points_buffer member_points_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define weld_buffer weld_bound
#define seam_anchor_buffer seam_anchor_bound
#define next_in_weld_buffer next_in_weld_bound
#define awake_buffer written_uint_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#include "core/features/particle_contact/kernels/search_levels.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        search_levels_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_find_neighbours
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> cloth_order_bound : register(t4);
StructuredBuffer<real4> written_real4_heap_bound : register(t5);
StructuredBuffer<real4> rest_position_bound : register(t6);
StructuredBuffer<uint> bucket_of_bound : register(t7);
StructuredBuffer<uint> bucket_start_bound : register(t8);
StructuredBuffer<uint> members_bound : register(t9);
StructuredBuffer<real4> member_points_bound : register(t10);
StructuredBuffer<uint> fan_bound : register(t11);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t12);
StructuredBuffer<uint> weld_bound : register(t13);
StructuredBuffer<uint> seam_anchor_bound : register(t14);
StructuredBuffer<uint> next_in_weld_bound : register(t15);
StructuredBuffer<real4> hash_levels_bound : register(t16);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
RWStructuredBuffer<uint> neighbours_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_order_buffer cloth_order_bound
#define displacement_buffer written_real4_heap_bound
#define rest_position_buffer rest_position_bound
#define bucket_of_buffer bucket_of_bound
#define bucket_start_buffer bucket_start_bound
#define members_buffer members_bound
#define member_points_buffer member_points_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define weld_buffer weld_bound
#define seam_anchor_buffer seam_anchor_bound
#define next_in_weld_buffer next_in_weld_bound
#define hash_levels_buffer hash_levels_bound
#define awake_buffer written_uint_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/find_neighbours.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_neighbours_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_close_lists
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<real4> surface_normal_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
StructuredBuffer<uint> neighbours_bound : register(t7);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> clearance_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define surface_normal_buffer surface_normal_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#define awake_buffer written_uint_heap_bound
#define contact_traits_buffer written_real4_heap_bound
#define contact_shape_buffer written_real4_heap_bound
#define clearance_buffer clearance_bound
#include "core/features/particle_contact/kernels/close_lists.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        close_lists_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_self_contact
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
StructuredBuffer<uint> neighbours_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#define contact_traits_buffer written_real4_heap_bound
#define contact_shape_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define separation_buffer written_real4_heap_bound
#include "core/features/particle_contact/kernels/self_contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        self_contact_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_separate
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define neighbour_count_buffer written_uint_heap_bound
#define separation_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define contact_traits_buffer written_real4_heap_bound
#include "core/features/particle_contact/kernels/separate.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        separate_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_measure_motion
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> written_real_heap_bound : register(t3);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define peak_motion_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/particle_contact/kernels/measure_motion.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        measure_motion_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_patch_threads
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define patch_terms_buffer model_uint4_heap_bound
#define patch_origin_buffer model_uint_heap_bound
#define patch_free_buffer model_real4_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define term_weft_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#include "core/features/patches/kernels/patch_threads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_threads_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_patch_restrict
StructuredBuffer<uint4> model_uint4_heap_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define patch_terms_buffer model_uint4_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#include "core/features/patches/kernels/patch_restrict.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_restrict_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_patch_stress
StructuredBuffer<uint4> model_uint4_heap_bound : register(t1);
StructuredBuffer<real4> model_real4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define patch_terms_buffer model_uint4_heap_bound
#define patch_springs_buffer model_real4_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define warp_stress_buffer written_real4_heap_bound
#define weft_stress_buffer written_real4_heap_bound
#include "core/features/patches/kernels/patch_stress.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_stress_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_patch_pull
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<real> model_real_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define slot_term_start_buffer model_uint_heap_bound
#define slot_term_end_buffer model_uint_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define term_weft_buffer model_real_heap_bound
#define warp_stress_buffer written_real4_heap_bound
#define weft_stress_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define patch_pulls_buffer written_real4_heap_bound
#include "core/features/patches/kernels/patch_pull.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_pull_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_anchors
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real4> pin_from_bound : register(t2);
StructuredBuffer<real4> pin_to_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define pin_from_buffer pin_from_bound
#define pin_to_buffer pin_to_bound
#define awake_buffer written_uint_heap_bound
#define anchor_buffer written_real4_heap_bound
#include "core/features/pins/kernels/anchors.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        anchors_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_soft_pins
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<real> model_real_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define anchor_buffer written_real4_heap_bound
#define pin_slot_buffer model_uint_heap_bound
#define pin_stiffness_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define pin_multiplier_buffer written_real4_heap_bound
#include "core/features/pins/kernels/soft_pins.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        soft_pins_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_pressure
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<uint> fan_bound : register(t5);
StructuredBuffer<real> pressures_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define pressures_buffer pressures_bound
#define largest_area_buffer model_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/pressure/kernels/pressure.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pressure_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_probe
StructuredBuffer<real4> probe_inputs_bound : register(t1);
RWStructuredBuffer<real> probe_results_bound : register(u0);
#define probe_inputs_buffer probe_inputs_bound
#define probe_results_buffer probe_results_bound
#include "core/features/probe/kernels/probe.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        probe_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_render_meshes
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real4> vertices_bound : register(t2);
StructuredBuffer<uint> first_vertex_bound : register(t3);
StructuredBuffer<real4> bones_bound : register(t4);
StructuredBuffer<uint4> guide_particle_bound : register(t5);
StructuredBuffer<uint4> guide_chords_bound : register(t6);
StructuredBuffer<real4> guide_start_bound : register(t7);
StructuredBuffer<real4> guide_tangent_bound : register(t8);
StructuredBuffer<real4> guide_normal_bound : register(t9);
StructuredBuffer<real4> guide_twist_bound : register(t10);
StructuredBuffer<uint4> drawn_guides_bound : register(t11);
StructuredBuffer<real4> drawn_weights_bound : register(t12);
StructuredBuffer<real4> drawn_place_bound : register(t13);
StructuredBuffer<real4> drawn_normal_bound : register(t14);
StructuredBuffer<real4> drawn_tangent_bound : register(t15);
StructuredBuffer<uint4> drawn_bones_bound : register(t16);
StructuredBuffer<real4> drawn_bone_weights_bound : register(t17);
RWStructuredBuffer<real4> render_vertices_bound : register(u0);
#define settings_buffer settings_bound
#define vertices_buffer vertices_bound
#define first_vertex_buffer first_vertex_bound
#define bones_buffer bones_bound
#define guide_particle_buffer guide_particle_bound
#define guide_chords_buffer guide_chords_bound
#define guide_start_buffer guide_start_bound
#define guide_tangent_buffer guide_tangent_bound
#define guide_normal_buffer guide_normal_bound
#define guide_twist_buffer guide_twist_bound
#define drawn_guides_buffer drawn_guides_bound
#define drawn_weights_buffer drawn_weights_bound
#define drawn_place_buffer drawn_place_bound
#define drawn_normal_buffer drawn_normal_bound
#define drawn_tangent_buffer drawn_tangent_bound
#define drawn_bones_buffer drawn_bones_bound
#define drawn_bone_weights_buffer drawn_bone_weights_bound
#define render_vertices_buffer render_vertices_bound
#include "core/features/render/kernels/render_meshes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        render_meshes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_stitches
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> stitch_a_bound : register(t4);
StructuredBuffer<uint> stitch_b_bound : register(t5);
StructuredBuffer<real4> stitch_traits_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> stitch_multiplier_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
#define settings_buffer settings_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define stitch_a_buffer stitch_a_bound
#define stitch_b_buffer stitch_b_bound
#define stitch_traits_buffer stitch_traits_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define stitch_multiplier_buffer stitch_multiplier_bound
#define pin_sums_buffer written_uint_heap_bound
#include "core/features/seams/kernels/stitches.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        stitches_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_skin_meshes
StructuredBuffer<real4> bones_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint> skinned_vertex_bound : register(t4);
RWStructuredBuffer<real4> mesh_start_bound : register(u0);
RWStructuredBuffer<real4> mesh_travel_bound : register(u1);
#define bones_buffer bones_bound
#define skin_bones_buffer model_uint4_heap_bound
#define skin_weights_buffer model_real4_heap_bound
#define bind_place_buffer model_real4_heap_bound
#define skinned_vertex_buffer skinned_vertex_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#include "core/features/skinned_colliders/kernels/skin_meshes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        skin_meshes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_bound_mesh_leaves
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real4> mesh_start_bound : register(t3);
StructuredBuffer<real4> mesh_travel_bound : register(t4);
RWStructuredBuffer<real4> mesh_boxes_bound : register(u0);
#define skinned_node_buffer model_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define mesh_boxes_buffer mesh_boxes_bound
#include "core/features/skinned_colliders/kernels/bound_mesh_leaves.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        bound_mesh_leaves_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_refit_meshes
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
RWStructuredBuffer<real4> mesh_boxes_bound : register(u0);
#define skinned_node_buffer model_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#include "core/features/skinned_colliders/kernels/refit_meshes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        refit_meshes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_skin_targets
StructuredBuffer<real4> bones_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define bones_buffer bones_bound
#define skin_bones_buffer model_uint4_heap_bound
#define skin_weights_buffer model_real4_heap_bound
#define bind_place_buffer model_real4_heap_bound
#define bind_normal_buffer model_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define normal_from_buffer written_real4_heap_bound
#define normal_to_buffer written_real4_heap_bound
#include "core/features/skinning/kernels/skin_targets.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        skin_targets_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_max_distance
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<real> settings_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<real4> model_real4_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define settings_buffer settings_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define skin_limits_buffer model_real4_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define normal_from_buffer written_real4_heap_bound
#define normal_to_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/skinning/kernels/max_distance.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        max_distance_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_pose_pull
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define skin_limits_buffer model_real4_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/skinning/kernels/pose_pull.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pose_pull_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_wake_by_colliders
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real4> written_real4_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<real> colliders_bound : register(t6);
StructuredBuffer<real> poses_bound : register(t7);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t8);
StructuredBuffer<real4> mesh_boxes_bound : register(t9);
StructuredBuffer<real4> mesh_start_bound : register(t10);
StructuredBuffer<real4> mesh_travel_bound : register(t11);
RWStructuredBuffer<uint> signals_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/wake_by_colliders.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        wake_by_colliders_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_sleep
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/sleep/kernels/clear_sleep.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        clear_sleep_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_wake
StructuredBuffer<real> cloths_bound : register(t1);
RWStructuredBuffer<uint> signals_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define signals_buffer signals_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#include "core/features/sleep/kernels/wake.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        wake_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sleep_by_garment
StructuredBuffer<uint4> garment_links_bound : register(t1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define garment_links_buffer garment_links_bound
#define cloth_sleep_buffer written_uint_heap_bound
#include "core/features/sleep/kernels/sleep_by_garment.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        sleep_by_garment_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_pair_sleep
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
StructuredBuffer<real4> written_real4_heap_bound : register(t3);
StructuredBuffer<uint> model_uint_heap_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<real4> model_real4_heap_bound : register(t6);
StructuredBuffer<uint> pair_entries_bound : register(t7);
StructuredBuffer<real> pair_scales_bound : register(t8);
RWStructuredBuffer<uint> signals_bound : register(u0);
#define settings_buffer settings_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define awake_buffer written_uint_heap_bound
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/pair_sleep.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_sleep_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_count_calm
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<real> colliders_bound : register(t6);
StructuredBuffer<real> poses_bound : register(t7);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t8);
StructuredBuffer<real4> mesh_boxes_bound : register(t9);
StructuredBuffer<real4> mesh_start_bound : register(t10);
StructuredBuffer<real4> mesh_travel_bound : register(t11);
StructuredBuffer<uint> neighbours_bound : register(t12);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> calm_steps_bound : register(u1);
RWStructuredBuffer<uint> signals_bound : register(u2);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define reach_list_buffer written_uint_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#define contact_traits_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define calm_steps_buffer calm_steps_bound
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/count_calm.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_calm_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sleep
StructuredBuffer<real> cloths_bound : register(t1);
RWStructuredBuffer<uint> signals_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define signals_buffer signals_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/sleep/kernels/sleep.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        sleep_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_swept_bounds
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<real> model_real_heap_bound : register(t5);
StructuredBuffer<real> colliders_bound : register(t6);
StructuredBuffer<real> poses_bound : register(t7);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t8);
StructuredBuffer<real4> mesh_boxes_bound : register(t9);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_sharpness_buffer model_real_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define awake_buffer written_uint_heap_bound
#define swept_bound_buffer written_real4_heap_bound
#include "core/features/swept_colliders/kernels/swept_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        swept_bounds_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_swept_faces
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<real> colliders_bound : register(t5);
StructuredBuffer<real> poses_bound : register(t6);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t7);
StructuredBuffer<uint> model_uint_heap_bound : register(t8);
StructuredBuffer<real4> mesh_boxes_bound : register(t9);
StructuredBuffer<real4> mesh_start_bound : register(t10);
StructuredBuffer<real4> mesh_travel_bound : register(t11);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define radius_buffer model_real_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_wings_buffer model_uint4_heap_bound
#define mesh_sharpness_buffer model_real_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define swept_bound_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define impact_normal_buffer written_real4_heap_bound
#define impact_surface_buffer written_real4_heap_bound
#define impact_pushes_buffer written_real4_heap_bound
#define separating_normal_buffer written_real4_heap_bound
#define separating_gaps_buffer written_real4_heap_bound
#define has_impact_buffer written_uint_heap_bound
#define impacted_buffer written_uint_heap_bound
#define recalled_buffer written_uint_heap_bound
#include "core/features/swept_colliders/kernels/swept_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        swept_faces_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_swept_particles
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> colliders_bound : register(t4);
StructuredBuffer<real> poses_bound : register(t5);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t6);
StructuredBuffer<real> model_real_heap_bound : register(t7);
StructuredBuffer<real4> mesh_boxes_bound : register(t8);
StructuredBuffer<uint> fan_bound : register(t9);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t10);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_sharpness_buffer model_real_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define radius_buffer model_real_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define has_impact_buffer written_uint_heap_bound
#define impact_normal_buffer written_real4_heap_bound
#define impact_surface_buffer written_real4_heap_bound
#define impact_pushes_buffer written_real4_heap_bound
#define separating_normal_buffer written_real4_heap_bound
#define separating_gaps_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define impacted_buffer written_uint_heap_bound
#define recalled_buffer written_uint_heap_bound
#define swept_bound_buffer written_real4_heap_bound
#define swept_lift_buffer written_real4_heap_bound
#define force_sums_buffer written_uint_heap_bound
#include "core/features/swept_colliders/kernels/swept_particles.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        swept_particles_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<real4> tear_lengths_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<uint> torn_bound : register(u0);
#define position_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define tear_lengths_buffer tear_lengths_bound
#define awake_buffer written_uint_heap_bound
#define torn_buffer torn_bound
#include "core/features/tearing/kernels/tear.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear_triangles
StructuredBuffer<uint> torn_bound : register(t1);
StructuredBuffer<uint> index_offset_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<uint4> written_uint4_heap_bound : register(u0);
RWStructuredBuffer<uint> indices_bound : register(u1);
RWStructuredBuffer<uint> tear_counts_bound : register(u2);
RWStructuredBuffer<uint> fresh_tears_bound : register(u3);
#define torn_buffer torn_bound
#define index_offset_buffer index_offset_bound
#define awake_buffer written_uint_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define indices_buffer indices_bound
#define tear_counts_buffer tear_counts_bound
#define fresh_tears_buffer fresh_tears_bound
#include "core/features/tearing/kernels/tear_triangles.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_triangles_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_tear_tethers
StructuredBuffer<uint> tear_counts_bound : register(t1);
StructuredBuffer<uint> fresh_tears_bound : register(t2);
StructuredBuffer<real4> tear_bounds_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<uint> model_uint_heap_bound : register(t5);
StructuredBuffer<real> model_real_heap_bound : register(t6);
StructuredBuffer<real4> rest_position_bound : register(t7);
StructuredBuffer<uint> written_uint_heap_bound : register(t8);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define tear_counts_buffer tear_counts_bound
#define fresh_tears_buffer fresh_tears_bound
#define tear_bounds_buffer tear_bounds_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define block_cloth_buffer model_uint_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define rest_position_buffer rest_position_bound
#define pin_slot_buffer model_uint_heap_bound
#define near_pin_buffer model_uint_heap_bound
#define far_pin_buffer model_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define near_length_buffer written_real_heap_bound
#define far_length_buffer written_real_heap_bound
#include "core/features/tearing/kernels/tear_tethers.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_tethers_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_count_tears
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
RWStructuredBuffer<uint> tear_counts_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define tear_counts_buffer tear_counts_bound
#include "core/features/tearing/kernels/count_tears.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_tears_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_tangled
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define awake_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/clear_tangled.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_tangled_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_trees
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
RWStructuredBuffer<uint> tangles_bound : register(u1);
#define awake_buffer written_uint_heap_bound
#define cloth_work_buffer written_uint_heap_bound
#define last_clamp_buffer written_uint_heap_bound
#define tangles_buffer tangles_bound
#include "core/features/triangle_contact/kernels/clear_trees.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_trees_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_predict_paths
StructuredBuffer<real> settings_bound : register(t1);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
RWStructuredBuffer<uint> paired_bound : register(u2);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u3);
#define settings_buffer settings_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#define paired_buffer paired_bound
#define clamp_stamp_buffer written_uint_heap_bound
#define held_in_buffer written_uint_heap_bound
#define kept_motion_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/predict_paths.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        predict_paths_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_path_bounds
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint> fan_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<uint4> written_uint4_heap_bound : register(u0);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u1);
RWStructuredBuffer<real> path_rounding_bound : register(u2);
#define triangle_corners_buffer written_uint4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define leaf_triangle_buffer model_uint_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define bvh_boxes_buffer written_real4_heap_bound
#define path_rounding_buffer path_rounding_bound
#include "core/features/triangle_contact/kernels/path_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        path_bounds_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_bvh_refit
StructuredBuffer<uint4> model_uint4_heap_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define bvh_children_buffer model_uint4_heap_bound
#define awake_buffer written_uint_heap_bound
#define bvh_boxes_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/bvh_refit.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bvh_refit_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_sides
RWStructuredBuffer<uint> tangled_bound : register(u0);
RWStructuredBuffer<uint> suspect_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
RWStructuredBuffer<uint> region_size_bound : register(u3);
#define awake_buffer written_uint_heap_bound
#define tangled_buffer tangled_bound
#define suspect_buffer suspect_bound
#define regions_buffer written_uint_heap_bound
#define region_size_buffer region_size_bound
#include "core/features/triangle_contact/kernels/clear_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_sides_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_find_crossings
StructuredBuffer<uint> bvh_roots_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real4> rest_position_bound : register(t3);
StructuredBuffer<uint> weld_bound : register(t4);
StructuredBuffer<real4> written_real4_heap_bound : register(t5);
StructuredBuffer<uint> model_uint_heap_bound : register(t6);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t7);
StructuredBuffer<uint> bvh_next_bound : register(t8);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t9);
StructuredBuffer<real4> model_real4_heap_bound : register(t10);
StructuredBuffer<uint> suspect_bound : register(t11);
RWStructuredBuffer<uint> tangled_bound : register(u0);
RWStructuredBuffer<uint> tangles_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
RWStructuredBuffer<uint> pair_entries_bound : register(u3);
RWStructuredBuffer<uint> cut_edges_bound : register(u4);
#define bvh_roots_buffer bvh_roots_bound
#define cloths_buffer cloths_bound
#define rest_position_buffer rest_position_bound
#define weld_buffer weld_bound
#define path_start_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define bvh_children_buffer model_uint4_heap_bound
#define bvh_next_buffer bvh_next_bound
#define bvh_boxes_buffer written_real4_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define suspect_buffer suspect_bound
#define awake_buffer written_uint_heap_bound
#define tangled_buffer tangled_bound
#define tangles_buffer tangles_bound
#define pair_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define cut_edges_buffer cut_edges_bound
#include "core/features/triangle_contact/kernels/find_crossings.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_crossings_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_join_sides
StructuredBuffer<uint4> written_uint4_heap_bound : register(t1);
StructuredBuffer<uint> tangles_bound : register(t2);
StructuredBuffer<uint> cut_edges_bound : register(t3);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define leaf_corners_buffer written_uint4_heap_bound
#define tangles_buffer tangles_bound
#define cut_edges_buffer cut_edges_bound
#define awake_buffer written_uint_heap_bound
#define regions_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/join_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        join_sides_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_size_sides
StructuredBuffer<real> model_real_heap_bound : register(t1);
StructuredBuffer<uint> tangles_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<uint> region_size_bound : register(u0);
#define inverse_mass_buffer model_real_heap_bound
#define tangles_buffer tangles_bound
#define regions_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define region_size_buffer region_size_bound
#include "core/features/triangle_contact/kernels/size_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        size_sides_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_orient_crossings
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<real4> written_real4_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<real4> model_real4_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
StructuredBuffer<uint> region_size_bound : register(t7);
RWStructuredBuffer<uint> pair_entries_bound : register(u0);
RWStructuredBuffer<real> pair_scales_bound : register(u1);
RWStructuredBuffer<uint> tangled_bound : register(u2);
#define cloths_buffer cloths_bound
#define path_start_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define regions_buffer written_uint_heap_bound
#define region_size_buffer region_size_bound
#define awake_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define tangled_buffer tangled_bound
#include "core/features/triangle_contact/kernels/orient_crossings.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        orient_crossings_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_broad_phase
StructuredBuffer<uint> bvh_roots_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real4> rest_position_bound : register(t3);
StructuredBuffer<uint> weld_bound : register(t4);
StructuredBuffer<real4> written_real4_heap_bound : register(t5);
StructuredBuffer<uint> model_uint_heap_bound : register(t6);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t7);
StructuredBuffer<uint> bvh_next_bound : register(t8);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t9);
StructuredBuffer<real4> model_real4_heap_bound : register(t10);
StructuredBuffer<uint> tangled_bound : register(t11);
StructuredBuffer<uint> tangles_bound : register(t12);
RWStructuredBuffer<uint> partners_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
RWStructuredBuffer<uint> pair_entries_bound : register(u2);
RWStructuredBuffer<real> pair_scales_bound : register(u3);
#define bvh_roots_buffer bvh_roots_bound
#define cloths_buffer cloths_bound
#define rest_position_buffer rest_position_bound
#define weld_buffer weld_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define bvh_children_buffer model_uint4_heap_bound
#define bvh_next_buffer bvh_next_bound
#define bvh_boxes_buffer written_real4_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define tangled_buffer tangled_bound
#define tangles_buffer tangles_bound
#define awake_buffer written_uint_heap_bound
#define partners_buffer partners_bound
#define pair_count_buffer written_uint_heap_bound
#define overflowed_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#include "core/features/triangle_contact/kernels/broad_phase.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        broad_phase_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_mark_pairs
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
RWStructuredBuffer<uint> paired_bound : register(u0);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
#define leaf_triangle_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define overflowed_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define paired_buffer paired_bound
#define corner_loads_buffer written_real4_heap_bound
#define corner_pushes_buffer written_real4_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/mark_pairs.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        mark_pairs_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clear_work
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
RWStructuredBuffer<uint> times_held_bound : register(u1);
#define awake_buffer written_uint_heap_bound
#define leaf_work_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define times_held_buffer times_held_bound
#include "core/features/triangle_contact/kernels/clear_work.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_work_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_sum_work
StructuredBuffer<real4> model_real4_heap_bound : register(t1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define leaf_traits_buffer model_real4_heap_bound
#define overflowed_buffer written_uint_heap_bound
#define leaf_work_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define cloth_work_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/sum_work.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_work_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_hold_crowded
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
RWStructuredBuffer<uint> times_held_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define cloth_work_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define leaf_work_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define times_held_buffer times_held_bound
#define held_in_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/hold_crowded.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hold_crowded_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_keep_velocities
StructuredBuffer<uint> written_uint_heap_bound : register(t1);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define held_in_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define kept_motion_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/keep_velocities.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        keep_velocities_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_ease_jams
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define clamp_stamp_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/ease_jams.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ease_jams_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_close_pairs
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
RWStructuredBuffer<uint> pair_entries_bound : register(u0);
RWStructuredBuffer<real> pair_scales_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
RWStructuredBuffer<real> contacts_bound : register(u3);
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define close_count_buffer written_uint_heap_bound
#define contacts_buffer contacts_bound
#include "core/features/triangle_contact/kernels/close_pairs.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        close_pairs_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_find_contacts
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> model_uint_heap_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<real4> model_real4_heap_bound : register(t6);
StructuredBuffer<uint> written_uint_heap_bound : register(t7);
StructuredBuffer<uint> pair_entries_bound : register(t8);
StructuredBuffer<real> pair_scales_bound : register(t9);
RWStructuredBuffer<real> contacts_bound : register(u0);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u1);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define frictions_buffer model_real_heap_bound
#define contact_stiffnesses_buffer model_real_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_triangle_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define close_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define awake_buffer written_uint_heap_bound
#define contacts_buffer contacts_bound
#define corner_loads_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/find_contacts.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_contacts_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_pair_loads
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<uint> written_uint_heap_bound : register(t3);
StructuredBuffer<uint> pair_entries_bound : register(t4);
RWStructuredBuffer<real> contacts_bound : register(u0);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u1);
#define displacement_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_triangle_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define close_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define awake_buffer written_uint_heap_bound
#define contacts_buffer contacts_bound
#define corner_loads_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/pair_loads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_loads_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_particle_loads
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint> written_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> paired_bound : register(t4);
StructuredBuffer<uint> fan_bound : register(t5);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t6);
StructuredBuffer<real4> written_real4_heap_bound : register(t7);
RWStructuredBuffer<real> written_real_heap_bound : register(u0);
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define paired_buffer paired_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define corner_loads_buffer written_real4_heap_bound
#define held_in_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#include "core/features/triangle_contact/kernels/particle_loads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        particle_loads_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_pair_pushes
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<uint> pair_entries_bound : register(t5);
StructuredBuffer<real> contacts_bound : register(t6);
StructuredBuffer<real> written_real_heap_bound : register(t7);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define displacement_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_triangle_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define close_count_buffer written_uint_heap_bound
#define contacts_buffer contacts_bound
#define corner_loads_buffer written_real4_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define corner_pushes_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/pair_pushes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_pushes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_particle_pushes
StructuredBuffer<real> model_real_heap_bound : register(t1);
StructuredBuffer<real> written_real_heap_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<uint> fan_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<uint> written_uint_heap_bound : register(t6);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define inverse_mass_buffer model_real_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define corner_pushes_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/particle_pushes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        particle_pushes_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_ccd_positions
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<real> settings_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define cloths_buffer cloths_bound
#define settings_buffer settings_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define held_in_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define start_deviation_buffer written_real4_heap_bound
#define end_deviation_buffer written_real4_heap_bound
#define regions_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/ccd_positions.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_positions_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_ccd_bounds
StructuredBuffer<uint4> written_uint4_heap_bound : register(t1);
StructuredBuffer<real4> model_real4_heap_bound : register(t2);
StructuredBuffer<real> path_rounding_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define path_rounding_buffer path_rounding_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define start_deviation_buffer written_real4_heap_bound
#define end_deviation_buffer written_real4_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define bvh_boxes_buffer written_real4_heap_bound
#include "core/features/triangle_contact/kernels/ccd_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_bounds_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_ccd_listed
StructuredBuffer<real4> written_real4_heap_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t3);
StructuredBuffer<real4> model_real4_heap_bound : register(t4);
StructuredBuffer<uint> pair_entries_bound : register(t5);
StructuredBuffer<real> pair_scales_bound : register(t6);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define motion_clamp_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/ccd_listed.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_listed_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_ccd_nearby
StructuredBuffer<uint> bvh_roots_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<real4> rest_position_bound : register(t3);
StructuredBuffer<uint> weld_bound : register(t4);
StructuredBuffer<real4> written_real4_heap_bound : register(t5);
StructuredBuffer<uint> model_uint_heap_bound : register(t6);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t7);
StructuredBuffer<uint> bvh_next_bound : register(t8);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t9);
StructuredBuffer<real4> model_real4_heap_bound : register(t10);
StructuredBuffer<uint> tangled_bound : register(t11);
StructuredBuffer<uint> tangles_bound : register(t12);
RWStructuredBuffer<uint> partners_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define bvh_roots_buffer bvh_roots_bound
#define cloths_buffer cloths_bound
#define rest_position_buffer rest_position_bound
#define weld_buffer weld_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define bvh_children_buffer model_uint4_heap_bound
#define bvh_next_buffer bvh_next_bound
#define bvh_boxes_buffer written_real4_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define overflowed_buffer written_uint_heap_bound
#define clamp_stamp_buffer written_uint_heap_bound
#define last_clamp_buffer written_uint_heap_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define tangled_buffer tangled_bound
#define tangles_buffer tangles_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define partners_buffer partners_bound
#define motion_clamp_buffer written_uint_heap_bound
#define regions_buffer written_uint_heap_bound
#define leaf_work_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_nearby_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_clamp_motion
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u1);
#define start_position_buffer written_real4_heap_bound
#define regions_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define lag_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define motion_clamp_buffer written_uint_heap_bound
#define clamp_stamp_buffer written_uint_heap_bound
#define last_clamp_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/clamp_motion.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clamp_motion_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_count_trouble
StructuredBuffer<uint4> written_uint4_heap_bound : register(t1);
StructuredBuffer<uint> tangled_bound : register(t2);
StructuredBuffer<uint> tangles_bound : register(t3);
StructuredBuffer<uint> times_held_bound : register(t4);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
#define leaf_corners_buffer written_uint4_heap_bound
#define tangled_buffer tangled_bound
#define tangles_buffer tangles_bound
#define times_held_buffer times_held_bound
#define awake_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#include "core/features/triangle_contact/kernels/count_trouble.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_trouble_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_normals
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real4> written_real4_heap_bound : register(t3);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t4);
StructuredBuffer<uint> fan_bound : register(t5);
StructuredBuffer<uint> slot_vertex_bound : register(t6);
StructuredBuffer<uint> first_vertex_bound : register(t7);
StructuredBuffer<uint> joint_member_of_bound : register(t8);
StructuredBuffer<uint4> joint_members_bound : register(t9);
StructuredBuffer<real> joint_gap_bound : register(t10);
RWStructuredBuffer<real4> vertices_bound : register(u0);
#define settings_buffer settings_bound
#define block_cloth_buffer model_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define slot_vertex_buffer slot_vertex_bound
#define first_vertex_buffer first_vertex_bound
#define joint_member_of_buffer joint_member_of_bound
#define joint_members_buffer joint_members_bound
#define joint_gap_buffer joint_gap_bound
#define vertices_buffer vertices_bound
#include "core/features/vertices/kernels/normals.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        normals_kernel(work.launch, work.item);
    }
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_chain
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<uint> fan_bound : register(t4);
StructuredBuffer<real> settings_bound : register(t5);
StructuredBuffer<real> colliders_bound : register(t6);
StructuredBuffer<real> poses_bound : register(t7);
StructuredBuffer<real> frame_bound : register(t8);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t9);
StructuredBuffer<real4> model_real4_heap_bound : register(t10);
StructuredBuffer<real4> pin_from_bound : register(t11);
StructuredBuffer<real4> pin_to_bound : register(t12);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t13);
StructuredBuffer<real> pressures_bound : register(t14);
StructuredBuffer<real4> mesh_boxes_bound : register(t15);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
RWStructuredBuffer<real> written_real_heap_bound : register(u1);
RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
RWStructuredBuffer<real4> snapshot_bound : register(u3);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define anchor_buffer written_real4_heap_bound
#define near_pin_buffer model_uint_heap_bound
#define near_length_buffer written_real_heap_bound
#define far_pin_buffer model_uint_heap_bound
#define far_length_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define peak_motion_buffer written_real_heap_bound
#define air_inverse_mass_buffer model_real_heap_bound
#define wind_buffer written_real4_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define triangle_air_buffer written_real4_heap_bound
#define settings_buffer settings_bound
#define frictions_buffer model_real_heap_bound
#define radius_buffer model_real_heap_bound
#define colliders_buffer colliders_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define burial_buffer written_uint_heap_bound
#define force_sums_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#define particle_decay_buffer model_real_heap_bound
#define booked_buffer written_real4_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define contact_force_buffer written_real4_heap_bound
#define frame_buffer frame_bound
#define corrections_buffer written_real4_heap_bound
#define incident_start_buffer model_uint_heap_bound
#define incident_end_buffer model_uint_heap_bound
#define incident_buffer model_uint_heap_bound
#define pulls_buffer written_real4_heap_bound
#define pull_rows_buffer model_uint4_heap_bound
#define pull_list_buffer model_uint_heap_bound
#define patch_pulls_buffer written_real4_heap_bound
#define inner_steps_buffer model_real4_heap_bound
#define inner_load_buffer written_real_heap_bound
#define inner_shift_buffer written_real4_heap_bound
#define inner_change_buffer written_real_heap_bound
#define slot_parents_buffer model_uint4_heap_bound
#define slot_weights_buffer model_real4_heap_bound
#define node_shift_buffer written_real4_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define separation_buffer written_real4_heap_bound
#define contact_traits_buffer written_real4_heap_bound
#define pin_from_buffer pin_from_bound
#define pin_to_buffer pin_to_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define pressures_buffer pressures_bound
#define largest_area_buffer model_real_heap_bound
#define skin_limits_buffer model_real4_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define normal_from_buffer written_real4_heap_bound
#define normal_to_buffer written_real4_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_sharpness_buffer model_real_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define has_impact_buffer written_uint_heap_bound
#define impact_normal_buffer written_real4_heap_bound
#define impact_surface_buffer written_real4_heap_bound
#define impact_pushes_buffer written_real4_heap_bound
#define separating_normal_buffer written_real4_heap_bound
#define separating_gaps_buffer written_real4_heap_bound
#define impacted_buffer written_uint_heap_bound
#define recalled_buffer written_uint_heap_bound
#define swept_bound_buffer written_real4_heap_bound
#define swept_lift_buffer written_real4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define overflowed_buffer written_uint_heap_bound
#define leaf_work_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define cloth_work_buffer written_uint_heap_bound
#define held_in_buffer written_uint_heap_bound
#define kept_motion_buffer written_real4_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#define corner_pushes_buffer written_real4_heap_bound
#define path_start_buffer written_real4_heap_bound
#define path_end_buffer written_real4_heap_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define start_deviation_buffer written_real4_heap_bound
#define end_deviation_buffer written_real4_heap_bound
#define regions_buffer written_uint_heap_bound
#define motion_clamp_buffer written_uint_heap_bound
#define clamp_stamp_buffer written_uint_heap_bound
#define last_clamp_buffer written_uint_heap_bound
#define counters_buffer written_uint_heap_bound
#define snapshot_buffer snapshot_bound
#include "core/features/particles/kernels/predict.h"
#include "core/features/particles/kernels/commit.h"
#include "core/features/air/kernels/air.h"
#include "core/features/colliders/kernels/contact.h"
#include "core/features/damping/kernels/damp.h"
#include "core/features/forces/kernels/book.h"
#include "core/features/frame/kernels/frame_inertia.h"
#include "core/features/jacobi/kernels/jacobi_average.h"
#include "core/features/membrane/kernels/membrane_step.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/particle_contact/kernels/separate.h"
#include "core/features/pins/kernels/anchors.h"
#include "core/features/pressure/kernels/pressure.h"
#include "core/features/skinning/kernels/max_distance.h"
#include "core/features/skinning/kernels/pose_pull.h"
#include "core/features/swept_colliders/kernels/swept_particles.h"
#include "core/features/triangle_contact/kernels/sum_work.h"
#include "core/features/triangle_contact/kernels/keep_velocities.h"
#include "core/features/triangle_contact/kernels/particle_pushes.h"
#include "core/features/triangle_contact/kernels/ccd_positions.h"
#include "core/features/triangle_contact/kernels/clamp_motion.h"
#include "core/gpu/kernels/take_snapshot.h"
#include "core/generated/kernels/fused_chain.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_chain_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_tiles
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real4> pin_from_bound : register(t2);
StructuredBuffer<real4> pin_to_bound : register(t3);
StructuredBuffer<uint> written_uint_heap_bound : register(t4);
StructuredBuffer<uint> tile_lists_bound : register(t5);
StructuredBuffer<real4> snapshot_bound : register(t6);
StructuredBuffer<real> cloths_bound : register(t7);
StructuredBuffer<uint> model_uint_heap_bound : register(t8);
StructuredBuffer<uint> link_a_bound : register(t9);
StructuredBuffer<real> link_rest_bound : register(t10);
StructuredBuffer<real> link_stiffness_bound : register(t11);
StructuredBuffer<real> link_share_bound : register(t12);
StructuredBuffer<real> model_real_heap_bound : register(t13);
StructuredBuffer<real> written_real_heap_bound : register(t14);
RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define pin_from_buffer pin_from_bound
#define pin_to_buffer pin_to_bound
#define awake_buffer written_uint_heap_bound
#define anchor_buffer written_real4_heap_bound
#define tile_lists_buffer tile_lists_bound
#define position_buffer written_real4_heap_bound
#define snapshot_buffer snapshot_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define link_a_buffer link_a_bound
#define link_rest_buffer link_rest_bound
#define link_stiffness_buffer link_stiffness_bound
#define link_share_buffer link_share_bound
#define link_shortest_buffer model_real_heap_bound
#define link_longest_buffer model_real_heap_bound
#define link_most_push_buffer model_real_heap_bound
#define link_most_pull_buffer model_real_heap_bound
#define link_multiplier_buffer written_real_heap_bound
#define displacement_buffer written_real4_heap_bound
groupshared real group_reals[6 * WINDOW_CELLS];
#include "core/features/pins/kernels/anchors.h"
#include "core/gpu/kernels/load_window.h"
#include "core/gpu/kernels/window_links.h"
#include "core/gpu/kernels/store_window.h"
#include "core/generated/kernels/fused_tiles.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_tiles_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_neighbours
StructuredBuffer<real> settings_bound : register(t1);
StructuredBuffer<real> cloths_bound : register(t2);
StructuredBuffer<uint> model_uint_heap_bound : register(t3);
StructuredBuffer<real> model_real_heap_bound : register(t4);
StructuredBuffer<uint> written_uint_heap_bound : register(t5);
StructuredBuffer<uint> neighbours_bound : register(t6);
COHERENT RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define neighbour_count_buffer written_uint_heap_bound
#define neighbours_buffer neighbours_bound
#define contact_traits_buffer written_real4_heap_bound
#define contact_shape_buffer written_real4_heap_bound
#define awake_buffer written_uint_heap_bound
#define separation_buffer written_real4_heap_bound
groupshared uint group_words[WEIGHT_CLASSES + 2 * 256];
#include "core/features/particle_contact/kernels/self_contact.h"
#include "core/generated/kernels/fused_neighbours.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_neighbours_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_pairs
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t2);
StructuredBuffer<real4> model_real4_heap_bound : register(t3);
StructuredBuffer<real> settings_bound : register(t4);
StructuredBuffer<real> cloths_bound : register(t5);
StructuredBuffer<real> model_real_heap_bound : register(t6);
StructuredBuffer<real> written_real_heap_bound : register(t7);
COHERENT RWStructuredBuffer<uint> pair_entries_bound : register(u0);
COHERENT RWStructuredBuffer<real> pair_scales_bound : register(u1);
COHERENT RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
COHERENT RWStructuredBuffer<real> contacts_bound : register(u3);
COHERENT RWStructuredBuffer<real4> written_real4_heap_bound : register(u4);
#define position_buffer written_real4_heap_bound
#define displacement_buffer written_real4_heap_bound
#define bvh_size_buffer model_uint_heap_bound
#define leaf_corners_buffer written_uint4_heap_bound
#define leaf_traits_buffer model_real4_heap_bound
#define pair_count_buffer written_uint_heap_bound
#define leaf_held_buffer written_uint_heap_bound
#define awake_buffer written_uint_heap_bound
#define pair_entries_buffer pair_entries_bound
#define pair_scales_buffer pair_scales_bound
#define close_count_buffer written_uint_heap_bound
#define contacts_buffer contacts_bound
#define settings_buffer settings_bound
#define cloths_buffer cloths_bound
#define frictions_buffer model_real_heap_bound
#define contact_stiffnesses_buffer model_real_heap_bound
#define leaf_triangle_buffer model_uint_heap_bound
#define corner_loads_buffer written_real4_heap_bound
#define loaded_inverse_mass_buffer written_real_heap_bound
#define corner_pushes_buffer written_real4_heap_bound
#define start_position_buffer written_real4_heap_bound
#define end_position_buffer written_real4_heap_bound
#define motion_clamp_buffer written_uint_heap_bound
groupshared uint group_words[WEIGHT_CLASSES + 2 * 128];
#include "core/features/triangle_contact/kernels/close_pairs.h"
#include "core/features/triangle_contact/kernels/find_contacts.h"
#include "core/features/triangle_contact/kernels/pair_loads.h"
#include "core/features/triangle_contact/kernels/pair_pushes.h"
#include "core/features/triangle_contact/kernels/ccd_listed.h"
#include "core/generated/kernels/fused_pairs.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_pairs_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_tree
StructuredBuffer<uint> model_uint_heap_bound : register(t1);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t2);
COHERENT RWStructuredBuffer<uint> written_uint_heap_bound : register(u0);
COHERENT RWStructuredBuffer<real4> mesh_boxes_bound : register(u1);
COHERENT RWStructuredBuffer<real4> written_real4_heap_bound : register(u2);
#define awake_buffer written_uint_heap_bound
#define chunk_size_buffer written_uint_heap_bound
#define chunk_start_buffer written_uint_heap_bound
#define skinned_node_buffer model_uint_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define bvh_children_buffer model_uint4_heap_bound
#define bvh_boxes_buffer written_real4_heap_bound
#include "core/features/particle_contact/kernels/hash_gather.h"
#include "core/features/particle_contact/kernels/hash_scan.h"
#include "core/features/skinned_colliders/kernels/refit_meshes.h"
#include "core/features/triangle_contact/kernels/bvh_refit.h"
#include "core/generated/kernels/fused_tree.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_tree_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_cloth
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<real> settings_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<uint> fan_bound : register(t6);
StructuredBuffer<real> colliders_bound : register(t7);
StructuredBuffer<real> poses_bound : register(t8);
StructuredBuffer<real4> model_real4_heap_bound : register(t9);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t10);
StructuredBuffer<real> frame_bound : register(t11);
StructuredBuffer<uint> link_a_bound : register(t12);
StructuredBuffer<uint> link_b_bound : register(t13);
StructuredBuffer<real> link_rest_bound : register(t14);
StructuredBuffer<real> link_stiffness_bound : register(t15);
StructuredBuffer<real> link_share_bound : register(t16);
StructuredBuffer<real4> pin_from_bound : register(t17);
StructuredBuffer<real4> pin_to_bound : register(t18);
StructuredBuffer<real> pressures_bound : register(t19);
StructuredBuffer<real4> bones_bound : register(t20);
COHERENT RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
COHERENT RWStructuredBuffer<real> written_real_heap_bound : register(u1);
COHERENT RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define anchor_buffer written_real4_heap_bound
#define near_pin_buffer model_uint_heap_bound
#define near_length_buffer written_real_heap_bound
#define far_pin_buffer model_uint_heap_bound
#define far_length_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define peak_motion_buffer written_real_heap_bound
#define settings_buffer settings_bound
#define wind_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define triangle_air_buffer written_real4_heap_bound
#define air_inverse_mass_buffer model_real_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define cloth_cells_buffer written_uint_heap_bound
#define burial_buffer written_uint_heap_bound
#define radius_buffer model_real_heap_bound
#define emergence_buffer written_uint_heap_bound
#define colliders_buffer colliders_bound
#define reach_bits_buffer written_uint_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define force_sums_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#define gauge_triangle_buffer model_uint_heap_bound
#define strain_gauge_buffer model_real4_heap_bound
#define gauge_weight_buffer model_real_heap_bound
#define false_strain_buffer written_real_heap_bound
#define gauge_patch_buffer model_uint_heap_bound
#define patch_strain_buffer model_real_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#define warp_stress_buffer written_real4_heap_bound
#define weft_stress_buffer written_real4_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#define rest_angle_buffer written_real_heap_bound
#define gauge_hinge_buffer model_uint_heap_bound
#define gauge_angle_buffer written_real_heap_bound
#define gauge_ranges_buffer model_uint4_heap_bound
#define false_part_buffer model_real_heap_bound
#define part_reading_buffer written_real4_heap_bound
#define recent_reading_buffer written_real4_heap_bound
#define worst_reading_buffer written_real4_heap_bound
#define particle_decay_buffer model_real_heap_bound
#define pin_sums_buffer written_uint_heap_bound
#define booked_buffer written_real4_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define contact_force_buffer written_real4_heap_bound
#define inner_steps_buffer model_real4_heap_bound
#define inner_shift_buffer written_real4_heap_bound
#define quad_corners_buffer model_uint4_heap_bound
#define face_frame_buffer model_real_heap_bound
#define linear_face_buffer written_real_heap_bound
#define face_coupling_buffer written_real_heap_bound
#define face_tensions_buffer written_real_heap_bound
#define face_stress_buffer written_real4_heap_bound
#define frame_buffer frame_bound
#define hinge_masses_buffer model_real4_heap_bound
#define wing_c_buffer model_uint_heap_bound
#define wing_d_buffer model_uint_heap_bound
#define coupling_c_buffer model_real4_heap_bound
#define coupling_d_buffer model_real4_heap_bound
#define corrections_buffer written_real4_heap_bound
#define hinge_multiplier_buffer written_real_heap_bound
#define half_angles_buffer written_real4_heap_bound
#define incident_start_buffer model_uint_heap_bound
#define incident_end_buffer model_uint_heap_bound
#define incident_buffer model_uint_heap_bound
#define link_a_buffer link_a_bound
#define link_b_buffer link_b_bound
#define link_rest_buffer link_rest_bound
#define link_stiffness_buffer link_stiffness_bound
#define link_share_buffer link_share_bound
#define link_shortest_buffer model_real_heap_bound
#define link_longest_buffer model_real_heap_bound
#define link_most_push_buffer model_real_heap_bound
#define link_most_pull_buffer model_real_heap_bound
#define link_multiplier_buffer written_real_heap_bound
#define quad_falls_buffer model_real4_heap_bound
#define quad_faces_buffer model_uint_heap_bound
#define face_corners_buffer written_uint4_heap_bound
#define face_threads_buffer model_real4_heap_bound
#define face_shear_buffer model_real4_heap_bound
#define pulls_buffer written_real4_heap_bound
#define pull_rows_buffer model_uint4_heap_bound
#define pull_list_buffer model_uint_heap_bound
#define patch_pulls_buffer written_real4_heap_bound
#define inner_load_buffer written_real_heap_bound
#define inner_change_buffer written_real_heap_bound
#define node_slot_buffer model_uint_heap_bound
#define node_parents_buffer model_uint4_heap_bound
#define node_weights_buffer model_real4_heap_bound
#define node_start_buffer written_real4_heap_bound
#define node_shift_buffer written_real4_heap_bound
#define coarse_a_buffer model_uint_heap_bound
#define coarse_b_buffer model_uint_heap_bound
#define coarse_longest_buffer model_real_heap_bound
#define coarse_share_buffer model_real_heap_bound
#define slot_parents_buffer model_uint4_heap_bound
#define slot_weights_buffer model_real4_heap_bound
#define patch_terms_buffer model_uint4_heap_bound
#define patch_origin_buffer model_uint_heap_bound
#define patch_free_buffer model_real4_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define term_weft_buffer model_real_heap_bound
#define patch_springs_buffer model_real4_heap_bound
#define slot_term_start_buffer model_uint_heap_bound
#define slot_term_end_buffer model_uint_heap_bound
#define pin_from_buffer pin_from_bound
#define pin_to_buffer pin_to_bound
#define pin_slot_buffer model_uint_heap_bound
#define pin_stiffness_buffer model_real_heap_bound
#define pin_multiplier_buffer written_real4_heap_bound
#define pressures_buffer pressures_bound
#define largest_area_buffer model_real_heap_bound
#define bones_buffer bones_bound
#define skin_bones_buffer model_uint4_heap_bound
#define skin_weights_buffer model_real4_heap_bound
#define bind_place_buffer model_real4_heap_bound
#define bind_normal_buffer model_real4_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define normal_from_buffer written_real4_heap_bound
#define normal_to_buffer written_real4_heap_bound
#define skin_limits_buffer model_real4_heap_bound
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
#include "core/features/colliders/kernels/count_emerging.h"
#include "core/features/colliders/kernels/still_emerging.h"
#include "core/features/convergence/kernels/strain_gauges.h"
#include "core/features/convergence/kernels/patch_gauges.h"
#include "core/features/convergence/kernels/bend_gauges.h"
#include "core/features/convergence/kernels/sum_gauges.h"
#include "core/features/convergence/kernels/read_gauges.h"
#include "core/features/damping/kernels/damp.h"
#include "core/features/forces/kernels/clear_pin_sums.h"
#include "core/features/forces/kernels/open_books.h"
#include "core/features/forces/kernels/book.h"
#include "core/features/forces/kernels/sum_pins.h"
#include "core/features/forces/kernels/sum_stress.h"
#include "core/features/frame/kernels/frame_wind.h"
#include "core/features/frame/kernels/frame_inertia.h"
#include "core/features/hinges/kernels/hinges.h"
#include "core/features/hinges/kernels/creases.h"
#include "core/features/jacobi/kernels/jacobi_average.h"
#include "core/features/links/kernels/links.h"
#include "core/features/membrane/kernels/membrane.h"
#include "core/features/membrane/kernels/membrane_pulls.h"
#include "core/features/membrane/kernels/membrane_step.h"
#include "core/features/multigrid/kernels/coarse_nodes.h"
#include "core/features/multigrid/kernels/coarse_links.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/patches/kernels/patch_threads.h"
#include "core/features/patches/kernels/patch_restrict.h"
#include "core/features/patches/kernels/patch_stress.h"
#include "core/features/patches/kernels/patch_pull.h"
#include "core/features/pins/kernels/anchors.h"
#include "core/features/pins/kernels/soft_pins.h"
#include "core/features/pressure/kernels/pressure.h"
#include "core/features/skinning/kernels/skin_targets.h"
#include "core/features/skinning/kernels/max_distance.h"
#include "core/features/skinning/kernels/pose_pull.h"
#include "core/generated/kernels/fused_cloth.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_cloth_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif

#ifdef KERNEL_fused_swept_cloth
StructuredBuffer<real> cloths_bound : register(t1);
StructuredBuffer<uint> model_uint_heap_bound : register(t2);
StructuredBuffer<real> model_real_heap_bound : register(t3);
StructuredBuffer<real> settings_bound : register(t4);
StructuredBuffer<uint4> written_uint4_heap_bound : register(t5);
StructuredBuffer<uint> fan_bound : register(t6);
StructuredBuffer<real> colliders_bound : register(t7);
StructuredBuffer<real> poses_bound : register(t8);
StructuredBuffer<uint4> model_uint4_heap_bound : register(t9);
StructuredBuffer<real4> mesh_boxes_bound : register(t10);
StructuredBuffer<real4> mesh_start_bound : register(t11);
StructuredBuffer<real4> mesh_travel_bound : register(t12);
StructuredBuffer<real4> model_real4_heap_bound : register(t13);
StructuredBuffer<real> frame_bound : register(t14);
StructuredBuffer<uint> link_a_bound : register(t15);
StructuredBuffer<uint> link_b_bound : register(t16);
StructuredBuffer<real> link_rest_bound : register(t17);
StructuredBuffer<real> link_stiffness_bound : register(t18);
StructuredBuffer<real> link_share_bound : register(t19);
StructuredBuffer<real4> pin_from_bound : register(t20);
StructuredBuffer<real4> pin_to_bound : register(t21);
StructuredBuffer<real> pressures_bound : register(t22);
StructuredBuffer<real4> bones_bound : register(t23);
COHERENT RWStructuredBuffer<real4> written_real4_heap_bound : register(u0);
COHERENT RWStructuredBuffer<real> written_real_heap_bound : register(u1);
COHERENT RWStructuredBuffer<uint> written_uint_heap_bound : register(u2);
#define cloths_buffer cloths_bound
#define block_cloth_buffer model_uint_heap_bound
#define cloth_sleep_buffer written_uint_heap_bound
#define position_buffer written_real4_heap_bound
#define inverse_mass_buffer model_real_heap_bound
#define anchor_buffer written_real4_heap_bound
#define near_pin_buffer model_uint_heap_bound
#define near_length_buffer written_real_heap_bound
#define far_pin_buffer model_uint_heap_bound
#define far_length_buffer written_real_heap_bound
#define awake_buffer written_uint_heap_bound
#define displacement_buffer written_real4_heap_bound
#define previous_buffer written_real4_heap_bound
#define peak_motion_buffer written_real_heap_bound
#define settings_buffer settings_bound
#define wind_buffer written_real4_heap_bound
#define triangle_corners_buffer written_uint4_heap_bound
#define triangle_air_buffer written_real4_heap_bound
#define air_inverse_mass_buffer model_real_heap_bound
#define fan_start_buffer model_uint_heap_bound
#define fan_end_buffer model_uint_heap_bound
#define fan_buffer fan_bound
#define cloth_cells_buffer written_uint_heap_bound
#define burial_buffer written_uint_heap_bound
#define radius_buffer model_real_heap_bound
#define emergence_buffer written_uint_heap_bound
#define colliders_buffer colliders_bound
#define reach_bits_buffer written_uint_heap_bound
#define cloth_reach_buffer written_real4_heap_bound
#define reach_list_buffer written_uint_heap_bound
#define frictions_buffer model_real_heap_bound
#define poses_buffer poses_bound
#define planes_buffer model_real_heap_bound
#define force_sums_buffer written_uint_heap_bound
#define lag_buffer written_real4_heap_bound
#define mesh_nodes_buffer model_uint4_heap_bound
#define mesh_next_buffer model_uint_heap_bound
#define mesh_boxes_buffer mesh_boxes_bound
#define mesh_start_buffer mesh_start_bound
#define mesh_travel_buffer mesh_travel_bound
#define clear_ball_buffer written_real4_heap_bound
#define nearest_node_buffer written_uint_heap_bound
#define swept_lift_buffer written_real4_heap_bound
#define gauge_triangle_buffer model_uint_heap_bound
#define strain_gauge_buffer model_real4_heap_bound
#define gauge_weight_buffer model_real_heap_bound
#define false_strain_buffer written_real_heap_bound
#define gauge_patch_buffer model_uint_heap_bound
#define patch_strain_buffer model_real_heap_bound
#define mean_warp_buffer written_real4_heap_bound
#define mean_weft_buffer written_real4_heap_bound
#define warp_stress_buffer written_real4_heap_bound
#define weft_stress_buffer written_real4_heap_bound
#define hinge_corners_buffer written_uint4_heap_bound
#define rest_angle_buffer written_real_heap_bound
#define gauge_hinge_buffer model_uint_heap_bound
#define gauge_angle_buffer written_real_heap_bound
#define gauge_ranges_buffer model_uint4_heap_bound
#define false_part_buffer model_real_heap_bound
#define part_reading_buffer written_real4_heap_bound
#define recent_reading_buffer written_real4_heap_bound
#define worst_reading_buffer written_real4_heap_bound
#define particle_decay_buffer model_real_heap_bound
#define pin_sums_buffer written_uint_heap_bound
#define booked_buffer written_real4_heap_bound
#define pin_share_buffer written_real4_heap_bound
#define contact_force_buffer written_real4_heap_bound
#define inner_steps_buffer model_real4_heap_bound
#define inner_shift_buffer written_real4_heap_bound
#define quad_corners_buffer model_uint4_heap_bound
#define face_frame_buffer model_real_heap_bound
#define linear_face_buffer written_real_heap_bound
#define face_coupling_buffer written_real_heap_bound
#define face_tensions_buffer written_real_heap_bound
#define face_stress_buffer written_real4_heap_bound
#define frame_buffer frame_bound
#define hinge_masses_buffer model_real4_heap_bound
#define wing_c_buffer model_uint_heap_bound
#define wing_d_buffer model_uint_heap_bound
#define coupling_c_buffer model_real4_heap_bound
#define coupling_d_buffer model_real4_heap_bound
#define corrections_buffer written_real4_heap_bound
#define hinge_multiplier_buffer written_real_heap_bound
#define half_angles_buffer written_real4_heap_bound
#define incident_start_buffer model_uint_heap_bound
#define incident_end_buffer model_uint_heap_bound
#define incident_buffer model_uint_heap_bound
#define link_a_buffer link_a_bound
#define link_b_buffer link_b_bound
#define link_rest_buffer link_rest_bound
#define link_stiffness_buffer link_stiffness_bound
#define link_share_buffer link_share_bound
#define link_shortest_buffer model_real_heap_bound
#define link_longest_buffer model_real_heap_bound
#define link_most_push_buffer model_real_heap_bound
#define link_most_pull_buffer model_real_heap_bound
#define link_multiplier_buffer written_real_heap_bound
#define quad_falls_buffer model_real4_heap_bound
#define quad_faces_buffer model_uint_heap_bound
#define face_corners_buffer written_uint4_heap_bound
#define face_threads_buffer model_real4_heap_bound
#define face_shear_buffer model_real4_heap_bound
#define pulls_buffer written_real4_heap_bound
#define pull_rows_buffer model_uint4_heap_bound
#define pull_list_buffer model_uint_heap_bound
#define patch_pulls_buffer written_real4_heap_bound
#define inner_load_buffer written_real_heap_bound
#define inner_change_buffer written_real_heap_bound
#define node_slot_buffer model_uint_heap_bound
#define node_parents_buffer model_uint4_heap_bound
#define node_weights_buffer model_real4_heap_bound
#define node_start_buffer written_real4_heap_bound
#define node_shift_buffer written_real4_heap_bound
#define coarse_a_buffer model_uint_heap_bound
#define coarse_b_buffer model_uint_heap_bound
#define coarse_longest_buffer model_real_heap_bound
#define coarse_share_buffer model_real_heap_bound
#define slot_parents_buffer model_uint4_heap_bound
#define slot_weights_buffer model_real4_heap_bound
#define patch_terms_buffer model_uint4_heap_bound
#define patch_origin_buffer model_uint_heap_bound
#define patch_free_buffer model_real4_heap_bound
#define term_source_buffer model_uint_heap_bound
#define term_warp_buffer model_real_heap_bound
#define term_weft_buffer model_real_heap_bound
#define patch_springs_buffer model_real4_heap_bound
#define slot_term_start_buffer model_uint_heap_bound
#define slot_term_end_buffer model_uint_heap_bound
#define pin_from_buffer pin_from_bound
#define pin_to_buffer pin_to_bound
#define pin_slot_buffer model_uint_heap_bound
#define pin_stiffness_buffer model_real_heap_bound
#define pin_multiplier_buffer written_real4_heap_bound
#define pressures_buffer pressures_bound
#define largest_area_buffer model_real_heap_bound
#define bones_buffer bones_bound
#define skin_bones_buffer model_uint4_heap_bound
#define skin_weights_buffer model_real4_heap_bound
#define bind_place_buffer model_real4_heap_bound
#define bind_normal_buffer model_real4_heap_bound
#define target_from_buffer written_real4_heap_bound
#define target_to_buffer written_real4_heap_bound
#define normal_from_buffer written_real4_heap_bound
#define normal_to_buffer written_real4_heap_bound
#define skin_limits_buffer model_real4_heap_bound
#define mesh_sharpness_buffer model_real_heap_bound
#define swept_bound_buffer written_real4_heap_bound
#define mesh_wings_buffer model_uint4_heap_bound
#define impact_normal_buffer written_real4_heap_bound
#define impact_surface_buffer written_real4_heap_bound
#define impact_pushes_buffer written_real4_heap_bound
#define separating_normal_buffer written_real4_heap_bound
#define separating_gaps_buffer written_real4_heap_bound
#define has_impact_buffer written_uint_heap_bound
#define impacted_buffer written_uint_heap_bound
#define recalled_buffer written_uint_heap_bound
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
#include "core/features/forces/kernels/clear_pin_sums.h"
#include "core/features/forces/kernels/open_books.h"
#include "core/features/forces/kernels/book.h"
#include "core/features/forces/kernels/sum_pins.h"
#include "core/features/forces/kernels/sum_stress.h"
#include "core/features/frame/kernels/frame_wind.h"
#include "core/features/frame/kernels/frame_inertia.h"
#include "core/features/hinges/kernels/hinges.h"
#include "core/features/hinges/kernels/creases.h"
#include "core/features/jacobi/kernels/jacobi_average.h"
#include "core/features/links/kernels/links.h"
#include "core/features/membrane/kernels/membrane.h"
#include "core/features/membrane/kernels/membrane_pulls.h"
#include "core/features/membrane/kernels/membrane_step.h"
#include "core/features/multigrid/kernels/coarse_nodes.h"
#include "core/features/multigrid/kernels/coarse_links.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/patches/kernels/patch_threads.h"
#include "core/features/patches/kernels/patch_restrict.h"
#include "core/features/patches/kernels/patch_stress.h"
#include "core/features/patches/kernels/patch_pull.h"
#include "core/features/pins/kernels/anchors.h"
#include "core/features/pins/kernels/soft_pins.h"
#include "core/features/pressure/kernels/pressure.h"
#include "core/features/skinning/kernels/skin_targets.h"
#include "core/features/skinning/kernels/max_distance.h"
#include "core/features/skinning/kernels/pose_pull.h"
#include "core/features/swept_colliders/kernels/swept_bounds.h"
#include "core/features/swept_colliders/kernels/swept_faces.h"
#include "core/features/swept_colliders/kernels/swept_particles.h"
#include "core/generated/kernels/fused_swept_cloth.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    fused_swept_cloth_kernel((Launch)0, group.x, thread_in_group.x);
    END_OF_KERNEL
}
#endif
