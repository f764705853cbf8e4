/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "d3d11/prelude.hlsl"

/* Shared headers name buffers in functions that a pass never calls, so each has a
 * stand-in. Defining PASS_name binds that pass's buffers, and adds its entry point. */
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
RWStructuredBuffer<uint> cloth_cells_buffer;
RWStructuredBuffer<real4> cloth_reach_buffer;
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
RWStructuredBuffer<real4> recent_reading_buffer;
RWStructuredBuffer<real4> worst_reading_buffer;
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
RWStructuredBuffer<real4> face_frame_buffer;
RWStructuredBuffer<real4> face_threads_buffer;
RWStructuredBuffer<real4> face_shear_buffer;
RWStructuredBuffer<uint4> face_pulls_buffer;
RWStructuredBuffer<real4> face_warp_buffer;
RWStructuredBuffer<real4> face_weft_buffer;
RWStructuredBuffer<real4> warp_law_buffer;
RWStructuredBuffer<real4> weft_law_buffer;
RWStructuredBuffer<real4> shear_law_buffer;
RWStructuredBuffer<real4> pulls_buffer;
RWStructuredBuffer<uint> pull_start_buffer;
RWStructuredBuffer<uint> pull_end_buffer;
RWStructuredBuffer<real4> inner_shift_buffer;
RWStructuredBuffer<real4> inner_change_buffer;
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
RWStructuredBuffer<uint> stitch_a_buffer;
RWStructuredBuffer<uint> stitch_b_buffer;
RWStructuredBuffer<real4> stitch_traits_buffer;
RWStructuredBuffer<real> stitch_multiplier_buffer;
RWStructuredBuffer<uint> weld_buffer;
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
RWStructuredBuffer<uint> cloth_list_buffer;
RWStructuredBuffer<uint> garment_list_buffer;
RWStructuredBuffer<real> frictions_buffer;
RWStructuredBuffer<real> contact_stiffnesses_buffer;
RWStructuredBuffer<real4> impact_normal_buffer;
RWStructuredBuffer<real4> impact_surface_buffer;
RWStructuredBuffer<real4> impact_pushes_buffer;
RWStructuredBuffer<real4> separating_normal_buffer;
RWStructuredBuffer<real4> separating_gaps_buffer;
RWStructuredBuffer<uint> impacted_buffer;
RWStructuredBuffer<uint> was_struck_buffer;
RWStructuredBuffer<uint> torn_buffer;
RWStructuredBuffer<real4> tear_lengths_buffer;
RWStructuredBuffer<real4> tear_bounds_buffer;
RWStructuredBuffer<uint> fresh_tears_buffer;
RWStructuredBuffer<uint> tear_counts_buffer;
RWStructuredBuffer<uint> indices_buffer;
RWStructuredBuffer<uint> index_offset_buffer;
RWStructuredBuffer<uint> bvh_size_buffer;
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

#ifdef PASS_predict
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t4);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real> inverse_mass_bound : register(t6);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real4> anchor_bound : register(t7);
#define anchor_buffer anchor_bound
StructuredBuffer<uint> near_pin_bound : register(t8);
#define near_pin_buffer near_pin_bound
StructuredBuffer<real> near_length_bound : register(t9);
#define near_length_buffer near_length_bound
StructuredBuffer<uint> far_pin_bound : register(t10);
#define far_pin_buffer far_pin_bound
StructuredBuffer<real> far_length_bound : register(t11);
#define far_length_buffer far_length_bound
StructuredBuffer<uint> awake_bound : register(t12);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> previous_bound : register(u1);
#define previous_buffer previous_bound
#include "core/features/particles/kernels/predict.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        predict_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_commit
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t3);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real> peak_motion_bound : register(u2);
#define peak_motion_buffer peak_motion_bound
#include "core/features/particles/kernels/commit.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        commit_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_gusts
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> position_bound : register(t2);
#define position_buffer position_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> wind_bound : register(u0);
#define wind_buffer wind_bound
#include "core/features/air/kernels/gusts.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        gusts_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_air_faces
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> position_bound : register(t2);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t3);
#define displacement_buffer displacement_bound
StructuredBuffer<real4> wind_bound : register(t4);
#define wind_buffer wind_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t5);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> triangle_air_bound : register(u0);
#define triangle_air_buffer triangle_air_bound
#include "core/features/air/kernels/air_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        air_faces_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_air
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> air_inverse_mass_bound : register(t4);
#define air_inverse_mass_buffer air_inverse_mass_bound
StructuredBuffer<real4> wind_bound : register(t5);
#define wind_buffer wind_bound
StructuredBuffer<uint> fan_start_bound : register(t6);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t7);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t8);
#define fan_buffer fan_bound
StructuredBuffer<real4> triangle_air_bound : register(t9);
#define triangle_air_buffer triangle_air_bound
StructuredBuffer<uint> awake_bound : register(t10);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/air/kernels/air.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        air_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_bounds
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> cloth_cells_bound : register(u0);
#define cloth_cells_buffer cloth_cells_bound
RWStructuredBuffer<uint> burial_bound : register(u1);
#define burial_buffer burial_bound
#include "core/features/colliders/kernels/clear_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_bounds_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_bound_cloths
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t4);
#define displacement_buffer displacement_bound
StructuredBuffer<real> radius_bound : register(t5);
#define radius_buffer radius_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> cloth_cells_bound : register(u0);
#define cloth_cells_buffer cloth_cells_bound
RWStructuredBuffer<uint> emergence_bound : register(u1);
#define emergence_buffer emergence_bound
#include "core/features/colliders/kernels/bound_cloths.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bound_cloths_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_list_colliders
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<real> colliders_bound : register(t3);
#define colliders_buffer colliders_bound
StructuredBuffer<uint> cloth_cells_bound : register(t4);
#define cloth_cells_buffer cloth_cells_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> cloth_reach_bound : register(u0);
#define cloth_reach_buffer cloth_reach_bound
RWStructuredBuffer<uint> reach_list_bound : register(u1);
#define reach_list_buffer reach_list_bound
#include "core/features/colliders/kernels/list_colliders.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        list_colliders_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_contact
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t4);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real> frictions_bound : register(t5);
#define frictions_buffer frictions_bound
StructuredBuffer<real> inverse_mass_bound : register(t6);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real> radius_bound : register(t7);
#define radius_buffer radius_bound
StructuredBuffer<real> colliders_bound : register(t8);
#define colliders_buffer colliders_bound
StructuredBuffer<real> poses_bound : register(t9);
#define poses_buffer poses_bound
StructuredBuffer<real> planes_bound : register(t10);
#define planes_buffer planes_bound
StructuredBuffer<real4> cloth_reach_bound : register(t11);
#define cloth_reach_buffer cloth_reach_bound
StructuredBuffer<uint> reach_list_bound : register(t12);
#define reach_list_buffer reach_list_bound
StructuredBuffer<uint> awake_bound : register(t13);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<uint> burial_bound : register(u2);
#define burial_buffer burial_bound
RWStructuredBuffer<uint> force_sums_bound : register(u3);
#define force_sums_buffer force_sums_bound
RWStructuredBuffer<real4> lag_bound : register(u4);
#define lag_buffer lag_bound
#include "core/features/colliders/kernels/contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        contact_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_mesh_contact
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t4);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real> frictions_bound : register(t5);
#define frictions_buffer frictions_bound
StructuredBuffer<real> inverse_mass_bound : register(t6);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real> radius_bound : register(t7);
#define radius_buffer radius_bound
StructuredBuffer<real> colliders_bound : register(t8);
#define colliders_buffer colliders_bound
StructuredBuffer<real> poses_bound : register(t9);
#define poses_buffer poses_bound
StructuredBuffer<real> planes_bound : register(t10);
#define planes_buffer planes_bound
StructuredBuffer<real4> cloth_reach_bound : register(t11);
#define cloth_reach_buffer cloth_reach_bound
StructuredBuffer<uint> reach_list_bound : register(t12);
#define reach_list_buffer reach_list_bound
StructuredBuffer<uint4> mesh_nodes_bound : register(t13);
#define mesh_nodes_buffer mesh_nodes_bound
StructuredBuffer<uint> mesh_next_bound : register(t14);
#define mesh_next_buffer mesh_next_bound
StructuredBuffer<real4> mesh_boxes_bound : register(t15);
#define mesh_boxes_buffer mesh_boxes_bound
StructuredBuffer<real4> mesh_start_bound : register(t16);
#define mesh_start_buffer mesh_start_bound
StructuredBuffer<real4> mesh_travel_bound : register(t17);
#define mesh_travel_buffer mesh_travel_bound
StructuredBuffer<uint> awake_bound : register(t18);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<uint> burial_bound : register(u2);
#define burial_buffer burial_bound
RWStructuredBuffer<uint> force_sums_bound : register(u3);
#define force_sums_buffer force_sums_bound
RWStructuredBuffer<real4> lag_bound : register(u4);
#define lag_buffer lag_bound
#include "core/features/colliders/kernels/mesh_contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        mesh_contact_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_count_emerging
StructuredBuffer<uint> burial_bound : register(t1);
#define burial_buffer burial_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> emergence_bound : register(u0);
#define emergence_buffer emergence_bound
#include "core/features/colliders/kernels/count_emerging.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_emerging_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_still_emerging
StructuredBuffer<uint> block_cloth_bound : register(t1);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> emergence_bound : register(t2);
#define emergence_buffer emergence_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/colliders/kernels/still_emerging.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        still_emerging_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_strain_gauges
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t2);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> gauge_triangle_bound : register(t3);
#define gauge_triangle_buffer gauge_triangle_bound
StructuredBuffer<real4> strain_gauge_bound : register(t4);
#define strain_gauge_buffer strain_gauge_bound
StructuredBuffer<real> gauge_weight_bound : register(t5);
#define gauge_weight_buffer gauge_weight_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real> false_strain_bound : register(u0);
#define false_strain_buffer false_strain_bound
#include "core/features/convergence/kernels/strain_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        strain_gauges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_patch_gauges
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t2);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> gauge_triangle_bound : register(t3);
#define gauge_triangle_buffer gauge_triangle_bound
StructuredBuffer<real4> strain_gauge_bound : register(t4);
#define strain_gauge_buffer strain_gauge_bound
StructuredBuffer<real> gauge_weight_bound : register(t5);
#define gauge_weight_buffer gauge_weight_bound
StructuredBuffer<uint> gauge_patch_bound : register(t6);
#define gauge_patch_buffer gauge_patch_bound
StructuredBuffer<real> patch_strain_bound : register(t7);
#define patch_strain_buffer patch_strain_bound
StructuredBuffer<real4> mean_warp_bound : register(t8);
#define mean_warp_buffer mean_warp_bound
StructuredBuffer<real4> mean_weft_bound : register(t9);
#define mean_weft_buffer mean_weft_bound
StructuredBuffer<real4> warp_stress_bound : register(t10);
#define warp_stress_buffer warp_stress_bound
StructuredBuffer<real4> weft_stress_bound : register(t11);
#define weft_stress_buffer weft_stress_bound
StructuredBuffer<uint> awake_bound : register(t12);
#define awake_buffer awake_bound
RWStructuredBuffer<real> false_strain_bound : register(u0);
#define false_strain_buffer false_strain_bound
#include "core/features/convergence/kernels/patch_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_gauges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_bend_gauges
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<uint4> hinge_corners_bound : register(t2);
#define hinge_corners_buffer hinge_corners_bound
StructuredBuffer<real> rest_angle_bound : register(t3);
#define rest_angle_buffer rest_angle_bound
StructuredBuffer<uint> gauge_hinge_bound : register(t4);
#define gauge_hinge_buffer gauge_hinge_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<real> gauge_angle_bound : register(u0);
#define gauge_angle_buffer gauge_angle_bound
#include "core/features/convergence/kernels/bend_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bend_gauges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_read_gauges
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t2);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<uint4> gauge_ranges_bound : register(t3);
#define gauge_ranges_buffer gauge_ranges_bound
StructuredBuffer<real> false_strain_bound : register(t4);
#define false_strain_buffer false_strain_bound
StructuredBuffer<real> false_part_bound : register(t5);
#define false_part_buffer false_part_bound
StructuredBuffer<real> gauge_angle_bound : register(t6);
#define gauge_angle_buffer gauge_angle_bound
StructuredBuffer<uint> awake_bound : register(t7);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> recent_reading_bound : register(u0);
#define recent_reading_buffer recent_reading_bound
RWStructuredBuffer<real4> worst_reading_bound : register(u1);
#define worst_reading_buffer worst_reading_bound
#include "core/features/convergence/kernels/read_gauges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        read_gauges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_sums
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> force_sums_bound : register(u0);
#define force_sums_buffer force_sums_bound
#include "core/features/forces/kernels/clear_sums.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_sums_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_pin_sums
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> pin_sums_bound : register(u0);
#define pin_sums_buffer pin_sums_bound
#include "core/features/forces/kernels/clear_pin_sums.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_pin_sums_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_open_books
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> displacement_bound : register(t2);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> booked_bound : register(u0);
#define booked_buffer booked_bound
RWStructuredBuffer<real4> pin_share_bound : register(u1);
#define pin_share_buffer pin_share_bound
RWStructuredBuffer<real4> contact_force_bound : register(u2);
#define contact_force_buffer contact_force_bound
#include "core/features/forces/kernels/open_books.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        open_books_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_book
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> displacement_bound : register(t2);
#define displacement_buffer displacement_bound
StructuredBuffer<real> inverse_mass_bound : register(t3);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> booked_bound : register(u0);
#define booked_buffer booked_bound
RWStructuredBuffer<real4> pin_share_bound : register(u1);
#define pin_share_buffer pin_share_bound
RWStructuredBuffer<real4> contact_force_bound : register(u2);
#define contact_force_buffer contact_force_bound
#include "core/features/forces/kernels/book.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        book_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_sum_pins
StructuredBuffer<uint> block_cloth_bound : register(t1);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> pin_share_bound : register(t2);
#define pin_share_buffer pin_share_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> pin_sums_bound : register(u0);
#define pin_sums_buffer pin_sums_bound
#include "core/features/forces/kernels/sum_pins.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_pins_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_sum_stress
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> inner_steps_bound : register(t2);
#define inner_steps_buffer inner_steps_bound
StructuredBuffer<real4> face_frame_bound : register(t3);
#define face_frame_buffer face_frame_bound
StructuredBuffer<uint4> face_pulls_bound : register(t4);
#define face_pulls_buffer face_pulls_bound
StructuredBuffer<real4> face_warp_bound : register(t5);
#define face_warp_buffer face_warp_bound
StructuredBuffer<real4> face_weft_bound : register(t6);
#define face_weft_buffer face_weft_bound
StructuredBuffer<real4> pulls_bound : register(t7);
#define pulls_buffer pulls_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> face_stress_bound : register(u0);
#define face_stress_buffer face_stress_bound
#include "core/features/forces/kernels/sum_stress.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_stress_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_frame_wind
StructuredBuffer<real> frame_bound : register(t1);
#define frame_buffer frame_bound
StructuredBuffer<real4> position_bound : register(t2);
#define position_buffer position_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> wind_bound : register(u0);
#define wind_buffer wind_bound
#include "core/features/frame/kernels/frame_wind.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        frame_wind_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_frame_inertia
StructuredBuffer<uint> block_cloth_bound : register(t1);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t2);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real> frame_bound : register(t3);
#define frame_buffer frame_bound
StructuredBuffer<real4> position_bound : register(t4);
#define position_buffer position_bound
StructuredBuffer<real> inverse_mass_bound : register(t5);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/frame/kernels/frame_inertia.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        frame_inertia_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hinges
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real> inverse_mass_bound : register(t4);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real> split_inverse_mass_bound : register(t5);
#define split_inverse_mass_buffer split_inverse_mass_bound
StructuredBuffer<uint4> hinge_corners_bound : register(t6);
#define hinge_corners_buffer hinge_corners_bound
StructuredBuffer<uint> wing_c_bound : register(t7);
#define wing_c_buffer wing_c_bound
StructuredBuffer<uint> wing_d_bound : register(t8);
#define wing_d_buffer wing_d_bound
StructuredBuffer<real4> coupling_c_bound : register(t9);
#define coupling_c_buffer coupling_c_bound
StructuredBuffer<real4> coupling_d_bound : register(t10);
#define coupling_d_buffer coupling_d_bound
StructuredBuffer<real> rest_angle_bound : register(t11);
#define rest_angle_buffer rest_angle_bound
StructuredBuffer<uint> awake_bound : register(t12);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> corrections_bound : register(u1);
#define corrections_buffer corrections_bound
RWStructuredBuffer<real> hinge_multiplier_bound : register(u2);
#define hinge_multiplier_buffer hinge_multiplier_bound
RWStructuredBuffer<real4> half_angles_bound : register(u3);
#define half_angles_buffer half_angles_bound
#include "core/features/hinges/kernels/hinges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hinges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear_hinges
StructuredBuffer<uint> tear_counts_bound : register(t1);
#define tear_counts_buffer tear_counts_bound
StructuredBuffer<uint> torn_bound : register(t2);
#define torn_buffer torn_bound
StructuredBuffer<uint4> hinge_supports_bound : register(t3);
#define hinge_supports_buffer hinge_supports_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint4> hinge_corners_bound : register(u0);
#define hinge_corners_buffer hinge_corners_bound
#include "core/generated/kernels/tear_hinges.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_hinges_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_creases
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t3);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> position_bound : register(t4);
#define position_buffer position_bound
StructuredBuffer<uint4> hinge_corners_bound : register(t5);
#define hinge_corners_buffer hinge_corners_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real> rest_angle_bound : register(u0);
#define rest_angle_buffer rest_angle_bound
#include "core/features/hinges/kernels/creases.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        creases_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_jacobi_average
StructuredBuffer<real4> corrections_bound : register(t1);
#define corrections_buffer corrections_bound
StructuredBuffer<uint> incident_start_bound : register(t2);
#define incident_start_buffer incident_start_bound
StructuredBuffer<uint> incident_end_bound : register(t3);
#define incident_end_buffer incident_end_bound
StructuredBuffer<uint> incident_bound : register(t4);
#define incident_buffer incident_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/jacobi/kernels/jacobi_average.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        jacobi_average_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_links
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<uint> link_a_bound : register(t4);
#define link_a_buffer link_a_bound
StructuredBuffer<uint> link_b_bound : register(t5);
#define link_b_buffer link_b_bound
StructuredBuffer<real> link_rest_bound : register(t6);
#define link_rest_buffer link_rest_bound
StructuredBuffer<real> link_stiffness_bound : register(t7);
#define link_stiffness_buffer link_stiffness_bound
StructuredBuffer<real> link_share_bound : register(t8);
#define link_share_buffer link_share_bound
StructuredBuffer<real> link_shortest_bound : register(t9);
#define link_shortest_buffer link_shortest_bound
StructuredBuffer<real> link_longest_bound : register(t10);
#define link_longest_buffer link_longest_bound
StructuredBuffer<real> link_most_push_bound : register(t11);
#define link_most_push_buffer link_most_push_bound
StructuredBuffer<real> link_most_pull_bound : register(t12);
#define link_most_pull_buffer link_most_pull_bound
StructuredBuffer<uint> awake_bound : register(t13);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> corrections_bound : register(u1);
#define corrections_buffer corrections_bound
RWStructuredBuffer<real> link_multiplier_bound : register(u2);
#define link_multiplier_buffer link_multiplier_bound
#include "core/features/links/kernels/links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        links_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear_links
StructuredBuffer<uint> tear_counts_bound : register(t1);
#define tear_counts_buffer tear_counts_bound
StructuredBuffer<uint> torn_bound : register(t2);
#define torn_buffer torn_bound
StructuredBuffer<uint4> link_supports_bound : register(t3);
#define link_supports_buffer link_supports_bound
StructuredBuffer<uint> link_a_bound : register(t4);
#define link_a_buffer link_a_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> link_b_bound : register(u0);
#define link_b_buffer link_b_bound
#include "core/generated/kernels/tear_links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_links_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear_faces
StructuredBuffer<uint> tear_counts_bound : register(t1);
#define tear_counts_buffer tear_counts_bound
StructuredBuffer<uint> torn_bound : register(t2);
#define torn_buffer torn_bound
StructuredBuffer<uint4> face_supports_bound : register(t3);
#define face_supports_buffer face_supports_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint4> face_corners_bound : register(u0);
#define face_corners_buffer face_corners_bound
#include "core/generated/kernels/tear_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_faces_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_membrane
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t4);
#define displacement_buffer displacement_bound
StructuredBuffer<real> inverse_mass_bound : register(t5);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint4> face_corners_bound : register(t6);
#define face_corners_buffer face_corners_bound
StructuredBuffer<real4> face_frame_bound : register(t7);
#define face_frame_buffer face_frame_bound
StructuredBuffer<real4> face_threads_bound : register(t8);
#define face_threads_buffer face_threads_bound
StructuredBuffer<real4> face_shear_bound : register(t9);
#define face_shear_buffer face_shear_bound
StructuredBuffer<uint4> face_pulls_bound : register(t10);
#define face_pulls_buffer face_pulls_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> pulls_bound : register(u0);
#define pulls_buffer pulls_bound
RWStructuredBuffer<real4> face_warp_bound : register(u1);
#define face_warp_buffer face_warp_bound
RWStructuredBuffer<real4> face_weft_bound : register(u2);
#define face_weft_buffer face_weft_bound
RWStructuredBuffer<real4> warp_law_bound : register(u3);
#define warp_law_buffer warp_law_bound
RWStructuredBuffer<real4> weft_law_bound : register(u4);
#define weft_law_buffer weft_law_bound
RWStructuredBuffer<real4> shear_law_bound : register(u5);
#define shear_law_buffer shear_law_bound
#include "core/features/membrane/kernels/membrane.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_membrane_pulls
StructuredBuffer<real4> inner_shift_bound : register(t1);
#define inner_shift_buffer inner_shift_bound
StructuredBuffer<uint4> face_corners_bound : register(t2);
#define face_corners_buffer face_corners_bound
StructuredBuffer<real4> face_frame_bound : register(t3);
#define face_frame_buffer face_frame_bound
StructuredBuffer<uint4> face_pulls_bound : register(t4);
#define face_pulls_buffer face_pulls_bound
StructuredBuffer<real4> face_warp_bound : register(t5);
#define face_warp_buffer face_warp_bound
StructuredBuffer<real4> face_weft_bound : register(t6);
#define face_weft_buffer face_weft_bound
StructuredBuffer<real4> warp_law_bound : register(t7);
#define warp_law_buffer warp_law_bound
StructuredBuffer<real4> weft_law_bound : register(t8);
#define weft_law_buffer weft_law_bound
StructuredBuffer<real4> shear_law_bound : register(t9);
#define shear_law_buffer shear_law_bound
StructuredBuffer<uint> awake_bound : register(t10);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> pulls_bound : register(u0);
#define pulls_buffer pulls_bound
#include "core/features/membrane/kernels/membrane_pulls.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_pulls_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_membrane_step
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> inverse_mass_bound : register(t3);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real4> pulls_bound : register(t4);
#define pulls_buffer pulls_bound
StructuredBuffer<uint> pull_start_bound : register(t5);
#define pull_start_buffer pull_start_bound
StructuredBuffer<uint> pull_end_bound : register(t6);
#define pull_end_buffer pull_end_bound
StructuredBuffer<real4> inner_steps_bound : register(t7);
#define inner_steps_buffer inner_steps_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> inner_shift_bound : register(u1);
#define inner_shift_buffer inner_shift_bound
RWStructuredBuffer<real4> inner_change_bound : register(u2);
#define inner_change_buffer inner_change_bound
#include "core/features/membrane/kernels/membrane_step.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        membrane_step_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_coarse_nodes
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t2);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> node_slot_bound : register(t3);
#define node_slot_buffer node_slot_bound
StructuredBuffer<uint4> node_parents_bound : register(t4);
#define node_parents_buffer node_parents_bound
StructuredBuffer<real4> node_weights_bound : register(t5);
#define node_weights_buffer node_weights_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> node_start_bound : register(u0);
#define node_start_buffer node_start_bound
RWStructuredBuffer<real4> node_shift_bound : register(u1);
#define node_shift_buffer node_shift_bound
#include "core/features/multigrid/kernels/coarse_nodes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_nodes_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_coarse_links
StructuredBuffer<real4> node_start_bound : register(t1);
#define node_start_buffer node_start_bound
StructuredBuffer<uint> coarse_a_bound : register(t2);
#define coarse_a_buffer coarse_a_bound
StructuredBuffer<uint> coarse_b_bound : register(t3);
#define coarse_b_buffer coarse_b_bound
StructuredBuffer<real> coarse_longest_bound : register(t4);
#define coarse_longest_buffer coarse_longest_bound
StructuredBuffer<real> coarse_share_bound : register(t5);
#define coarse_share_buffer coarse_share_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> node_shift_bound : register(u0);
#define node_shift_buffer node_shift_bound
#include "core/features/multigrid/kernels/coarse_links.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_links_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_coarse_prolong
StructuredBuffer<uint4> slot_parents_bound : register(t1);
#define slot_parents_buffer slot_parents_bound
StructuredBuffer<real4> slot_weights_bound : register(t2);
#define slot_weights_buffer slot_weights_bound
StructuredBuffer<real4> node_shift_bound : register(t3);
#define node_shift_buffer node_shift_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/multigrid/kernels/coarse_prolong.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        coarse_prolong_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_clear
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> bucket_size_bound : register(u0);
#define bucket_size_buffer bucket_size_bound
#include "core/features/particle_contact/kernels/hash_clear.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_clear_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_levels
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> level_cells_bound : register(u0);
#define level_cells_buffer level_cells_bound
#include "core/features/particle_contact/kernels/clear_levels.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_levels_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_count
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t4);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t5);
#define displacement_buffer displacement_bound
StructuredBuffer<real> radius_bound : register(t6);
#define radius_buffer radius_bound
StructuredBuffer<real4> hash_levels_bound : register(t7);
#define hash_levels_buffer hash_levels_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> bucket_of_bound : register(u0);
#define bucket_of_buffer bucket_of_bound
RWStructuredBuffer<uint> bucket_size_bound : register(u1);
#define bucket_size_buffer bucket_size_bound
RWStructuredBuffer<uint> ticket_bound : register(u2);
#define ticket_buffer ticket_bound
RWStructuredBuffer<uint> level_cells_bound : register(u3);
#define level_cells_buffer level_cells_bound
#include "core/features/particle_contact/kernels/hash_count.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_count_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_sum
StructuredBuffer<uint> bucket_size_bound : register(t1);
#define bucket_size_buffer bucket_size_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> chunk_size_bound : register(u0);
#define chunk_size_buffer chunk_size_bound
RWStructuredBuffer<uint> counters_bound : register(u1);
#define counters_buffer counters_bound
#include "core/features/particle_contact/kernels/hash_sum.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_sum_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_scan
StructuredBuffer<uint> chunk_size_bound : register(t1);
#define chunk_size_buffer chunk_size_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> chunk_start_bound : register(u0);
#define chunk_start_buffer chunk_start_bound
#include "core/features/particle_contact/kernels/hash_scan.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_scan_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_spread
StructuredBuffer<uint> bucket_size_bound : register(t1);
#define bucket_size_buffer bucket_size_bound
StructuredBuffer<uint> chunk_start_bound : register(t2);
#define chunk_start_buffer chunk_start_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> bucket_start_bound : register(u0);
#define bucket_start_buffer bucket_start_bound
#include "core/features/particle_contact/kernels/hash_spread.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_spread_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_fill
StructuredBuffer<uint> bucket_of_bound : register(t1);
#define bucket_of_buffer bucket_of_bound
StructuredBuffer<uint> bucket_start_bound : register(t2);
#define bucket_start_buffer bucket_start_bound
StructuredBuffer<uint> ticket_bound : register(t3);
#define ticket_buffer ticket_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> arrivals_bound : register(u0);
#define arrivals_buffer arrivals_bound
#include "core/features/particle_contact/kernels/hash_fill.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_fill_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hash_order
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t4);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t5);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> bucket_of_bound : register(t6);
#define bucket_of_buffer bucket_of_bound
StructuredBuffer<uint> bucket_start_bound : register(t7);
#define bucket_start_buffer bucket_start_bound
StructuredBuffer<uint> arrivals_bound : register(t8);
#define arrivals_buffer arrivals_bound
StructuredBuffer<uint> awake_bound : register(t9);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> members_bound : register(u0);
#define members_buffer members_bound
RWStructuredBuffer<real4> member_points_bound : register(u1);
#define member_points_buffer member_points_bound
#include "core/features/particle_contact/kernels/hash_order.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hash_order_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_surface_normals
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<uint> fan_start_bound : register(t2);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t3);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t4);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t5);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> surface_normal_bound : register(u0);
#define surface_normal_buffer surface_normal_bound
#include "core/features/particle_contact/kernels/surface_normals.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        surface_normals_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_search_levels
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_order_bound : register(t4);
#define cloth_order_buffer cloth_order_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t6);
#define displacement_buffer displacement_bound
StructuredBuffer<real4> rest_position_bound : register(t7);
#define rest_position_buffer rest_position_bound
StructuredBuffer<real4> hash_levels_bound : register(t8);
#define hash_levels_buffer hash_levels_bound
StructuredBuffer<uint> level_cells_bound : register(t9);
#define level_cells_buffer level_cells_bound
StructuredBuffer<uint> bucket_of_bound : register(t10);
#define bucket_of_buffer bucket_of_bound
StructuredBuffer<uint> bucket_start_bound : register(t11);
#define bucket_start_buffer bucket_start_bound
StructuredBuffer<uint> members_bound : register(t12);
#define members_buffer members_bound
StructuredBuffer<real4> member_points_bound : register(t13);
#define member_points_buffer member_points_bound
StructuredBuffer<uint> fan_start_bound : register(t14);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t15);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t16);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t17);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> weld_bound : register(t18);
#define weld_buffer weld_bound
StructuredBuffer<uint> seam_anchor_bound : register(t19);
#define seam_anchor_buffer seam_anchor_bound
StructuredBuffer<uint> next_in_weld_bound : register(t20);
#define next_in_weld_buffer next_in_weld_bound
StructuredBuffer<uint> awake_bound : register(t21);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> neighbour_count_bound : register(u0);
#define neighbour_count_buffer neighbour_count_bound
RWStructuredBuffer<uint> neighbours_bound : register(u1);
#define neighbours_buffer neighbours_bound
#include "core/features/particle_contact/kernels/search_levels.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        search_levels_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_find_neighbours
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_order_bound : register(t4);
#define cloth_order_buffer cloth_order_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t6);
#define displacement_buffer displacement_bound
StructuredBuffer<real> inverse_mass_bound : register(t7);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real4> rest_position_bound : register(t8);
#define rest_position_buffer rest_position_bound
StructuredBuffer<uint> bucket_of_bound : register(t9);
#define bucket_of_buffer bucket_of_bound
StructuredBuffer<uint> bucket_start_bound : register(t10);
#define bucket_start_buffer bucket_start_bound
StructuredBuffer<uint> members_bound : register(t11);
#define members_buffer members_bound
StructuredBuffer<real4> member_points_bound : register(t12);
#define member_points_buffer member_points_bound
StructuredBuffer<uint> fan_start_bound : register(t13);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t14);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t15);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t16);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> weld_bound : register(t17);
#define weld_buffer weld_bound
StructuredBuffer<uint> seam_anchor_bound : register(t18);
#define seam_anchor_buffer seam_anchor_bound
StructuredBuffer<uint> next_in_weld_bound : register(t19);
#define next_in_weld_buffer next_in_weld_bound
StructuredBuffer<real4> hash_levels_bound : register(t20);
#define hash_levels_buffer hash_levels_bound
StructuredBuffer<real4> surface_normal_bound : register(t21);
#define surface_normal_buffer surface_normal_bound
StructuredBuffer<uint> awake_bound : register(t22);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> neighbour_count_bound : register(u0);
#define neighbour_count_buffer neighbour_count_bound
RWStructuredBuffer<uint> neighbours_bound : register(u1);
#define neighbours_buffer neighbours_bound
RWStructuredBuffer<real4> contact_traits_bound : register(u2);
#define contact_traits_buffer contact_traits_bound
RWStructuredBuffer<real4> contact_shape_bound : register(u3);
#define contact_shape_buffer contact_shape_bound
RWStructuredBuffer<real> clearance_bound : register(u4);
#define clearance_buffer clearance_bound
RWStructuredBuffer<uint> counters_bound : register(u5);
#define counters_buffer counters_bound
#include "core/features/particle_contact/kernels/find_neighbours.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_neighbours_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_self_contact
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> frictions_bound : register(t4);
#define frictions_buffer frictions_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t6);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> neighbour_count_bound : register(t7);
#define neighbour_count_buffer neighbour_count_bound
StructuredBuffer<uint> neighbours_bound : register(t8);
#define neighbours_buffer neighbours_bound
StructuredBuffer<real4> contact_traits_bound : register(t9);
#define contact_traits_buffer contact_traits_bound
StructuredBuffer<real4> contact_shape_bound : register(t10);
#define contact_shape_buffer contact_shape_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> separation_bound : register(u0);
#define separation_buffer separation_bound
#include "core/features/particle_contact/kernels/self_contact.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        self_contact_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_separate
StructuredBuffer<uint> neighbour_count_bound : register(t1);
#define neighbour_count_buffer neighbour_count_bound
StructuredBuffer<real4> separation_bound : register(t2);
#define separation_buffer separation_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> contact_traits_bound : register(u1);
#define contact_traits_buffer contact_traits_bound
#include "core/features/particle_contact/kernels/separate.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        separate_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_measure_motion
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> peak_motion_bound : register(t3);
#define peak_motion_buffer peak_motion_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> counters_bound : register(u0);
#define counters_buffer counters_bound
#include "core/features/particle_contact/kernels/measure_motion.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        measure_motion_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_patch_threads
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> position_bound : register(t2);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t3);
#define displacement_buffer displacement_bound
StructuredBuffer<uint4> patch_terms_bound : register(t4);
#define patch_terms_buffer patch_terms_bound
StructuredBuffer<uint> patch_origin_bound : register(t5);
#define patch_origin_buffer patch_origin_bound
StructuredBuffer<real4> patch_free_bound : register(t6);
#define patch_free_buffer patch_free_bound
StructuredBuffer<uint> term_source_bound : register(t7);
#define term_source_buffer term_source_bound
StructuredBuffer<real> term_warp_bound : register(t8);
#define term_warp_buffer term_warp_bound
StructuredBuffer<real> term_weft_bound : register(t9);
#define term_weft_buffer term_weft_bound
StructuredBuffer<uint> awake_bound : register(t10);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> mean_warp_bound : register(u0);
#define mean_warp_buffer mean_warp_bound
RWStructuredBuffer<real4> mean_weft_bound : register(u1);
#define mean_weft_buffer mean_weft_bound
#include "core/features/patches/kernels/patch_threads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_threads_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_patch_restrict
StructuredBuffer<uint4> patch_terms_bound : register(t1);
#define patch_terms_buffer patch_terms_bound
StructuredBuffer<uint> term_source_bound : register(t2);
#define term_source_buffer term_source_bound
StructuredBuffer<real> term_warp_bound : register(t3);
#define term_warp_buffer term_warp_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> mean_warp_bound : register(u0);
#define mean_warp_buffer mean_warp_bound
RWStructuredBuffer<real4> mean_weft_bound : register(u1);
#define mean_weft_buffer mean_weft_bound
#include "core/features/patches/kernels/patch_restrict.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_restrict_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_patch_stress
StructuredBuffer<uint4> patch_terms_bound : register(t1);
#define patch_terms_buffer patch_terms_bound
StructuredBuffer<real4> patch_springs_bound : register(t2);
#define patch_springs_buffer patch_springs_bound
StructuredBuffer<real4> mean_warp_bound : register(t3);
#define mean_warp_buffer mean_warp_bound
StructuredBuffer<real4> mean_weft_bound : register(t4);
#define mean_weft_buffer mean_weft_bound
StructuredBuffer<uint> term_source_bound : register(t5);
#define term_source_buffer term_source_bound
StructuredBuffer<real> term_warp_bound : register(t6);
#define term_warp_buffer term_warp_bound
StructuredBuffer<uint> awake_bound : register(t7);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> warp_stress_bound : register(u0);
#define warp_stress_buffer warp_stress_bound
RWStructuredBuffer<real4> weft_stress_bound : register(u1);
#define weft_stress_buffer weft_stress_bound
#include "core/features/patches/kernels/patch_stress.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_stress_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_patch_pull
StructuredBuffer<uint> slot_term_start_bound : register(t1);
#define slot_term_start_buffer slot_term_start_bound
StructuredBuffer<uint> slot_term_end_bound : register(t2);
#define slot_term_end_buffer slot_term_end_bound
StructuredBuffer<uint> term_source_bound : register(t3);
#define term_source_buffer term_source_bound
StructuredBuffer<real> term_warp_bound : register(t4);
#define term_warp_buffer term_warp_bound
StructuredBuffer<real> term_weft_bound : register(t5);
#define term_weft_buffer term_weft_bound
StructuredBuffer<real4> warp_stress_bound : register(t6);
#define warp_stress_buffer warp_stress_bound
StructuredBuffer<real4> weft_stress_bound : register(t7);
#define weft_stress_buffer weft_stress_bound
StructuredBuffer<uint> pull_end_bound : register(t8);
#define pull_end_buffer pull_end_bound
StructuredBuffer<uint> awake_bound : register(t9);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> pulls_bound : register(u1);
#define pulls_buffer pulls_bound
#include "core/features/patches/kernels/patch_pull.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        patch_pull_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_anchors
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> pin_from_bound : register(t2);
#define pin_from_buffer pin_from_bound
StructuredBuffer<real4> pin_to_bound : register(t3);
#define pin_to_buffer pin_to_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> anchor_bound : register(u0);
#define anchor_buffer anchor_bound
#include "core/features/pins/kernels/anchors.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        anchors_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_soft_pins
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<real4> anchor_bound : register(t2);
#define anchor_buffer anchor_bound
StructuredBuffer<uint> pin_slot_bound : register(t3);
#define pin_slot_buffer pin_slot_bound
StructuredBuffer<real> pin_stiffness_bound : register(t4);
#define pin_stiffness_buffer pin_stiffness_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> pin_multiplier_bound : register(u1);
#define pin_multiplier_buffer pin_multiplier_bound
#include "core/features/pins/kernels/soft_pins.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        soft_pins_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_pressure
StructuredBuffer<uint> block_cloth_bound : register(t1);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t2);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real> inverse_mass_bound : register(t4);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t5);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> fan_start_bound : register(t6);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t7);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t8);
#define fan_buffer fan_bound
StructuredBuffer<real> pressures_bound : register(t9);
#define pressures_buffer pressures_bound
StructuredBuffer<real> largest_area_bound : register(t10);
#define largest_area_buffer largest_area_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/pressure/kernels/pressure.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pressure_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_probe
StructuredBuffer<real4> probe_inputs_bound : register(t1);
#define probe_inputs_buffer probe_inputs_bound
RWStructuredBuffer<real> probe_results_bound : register(u0);
#define probe_results_buffer probe_results_bound
#include "core/features/probe/kernels/probe.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        probe_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_stitches
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real> inverse_mass_bound : register(t4);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> stitch_a_bound : register(t5);
#define stitch_a_buffer stitch_a_bound
StructuredBuffer<uint> stitch_b_bound : register(t6);
#define stitch_b_buffer stitch_b_bound
StructuredBuffer<real4> stitch_traits_bound : register(t7);
#define stitch_traits_buffer stitch_traits_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real> stitch_multiplier_bound : register(u1);
#define stitch_multiplier_buffer stitch_multiplier_bound
RWStructuredBuffer<uint> pin_sums_bound : register(u2);
#define pin_sums_buffer pin_sums_bound
#include "core/features/seams/kernels/stitches.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        stitches_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_skin_targets
StructuredBuffer<real4> bones_bound : register(t1);
#define bones_buffer bones_bound
StructuredBuffer<uint4> skin_bones_bound : register(t2);
#define skin_bones_buffer skin_bones_bound
StructuredBuffer<real4> skin_weights_bound : register(t3);
#define skin_weights_buffer skin_weights_bound
StructuredBuffer<real4> bind_place_bound : register(t4);
#define bind_place_buffer bind_place_bound
StructuredBuffer<real4> bind_normal_bound : register(t5);
#define bind_normal_buffer bind_normal_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> target_from_bound : register(u0);
#define target_from_buffer target_from_bound
RWStructuredBuffer<real4> target_to_bound : register(u1);
#define target_to_buffer target_to_bound
RWStructuredBuffer<real4> normal_from_bound : register(u2);
#define normal_from_buffer normal_from_bound
RWStructuredBuffer<real4> normal_to_bound : register(u3);
#define normal_to_buffer normal_to_bound
#include "core/features/skinning/kernels/skin_targets.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        skin_targets_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_max_distance
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t3);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> skin_limits_bound : register(t4);
#define skin_limits_buffer skin_limits_bound
StructuredBuffer<real4> target_from_bound : register(t5);
#define target_from_buffer target_from_bound
StructuredBuffer<real4> target_to_bound : register(t6);
#define target_to_buffer target_to_bound
StructuredBuffer<real4> normal_from_bound : register(t7);
#define normal_from_buffer normal_from_bound
StructuredBuffer<real4> normal_to_bound : register(t8);
#define normal_to_buffer normal_to_bound
StructuredBuffer<uint> awake_bound : register(t9);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
#include "core/features/skinning/kernels/max_distance.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        max_distance_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_wake_by_colliders
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t4);
#define position_buffer position_bound
StructuredBuffer<real> radius_bound : register(t5);
#define radius_buffer radius_bound
StructuredBuffer<real> colliders_bound : register(t6);
#define colliders_buffer colliders_bound
StructuredBuffer<real> poses_bound : register(t7);
#define poses_buffer poses_bound
StructuredBuffer<real> planes_bound : register(t8);
#define planes_buffer planes_bound
StructuredBuffer<uint4> mesh_nodes_bound : register(t9);
#define mesh_nodes_buffer mesh_nodes_bound
StructuredBuffer<uint> mesh_next_bound : register(t10);
#define mesh_next_buffer mesh_next_bound
StructuredBuffer<real4> mesh_boxes_bound : register(t11);
#define mesh_boxes_buffer mesh_boxes_bound
StructuredBuffer<real4> mesh_start_bound : register(t12);
#define mesh_start_buffer mesh_start_bound
StructuredBuffer<real4> mesh_travel_bound : register(t13);
#define mesh_travel_buffer mesh_travel_bound
RWStructuredBuffer<uint> signals_bound : register(u0);
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/wake_by_colliders.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        wake_by_colliders_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_wake
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> cloth_list_bound : register(t3);
#define cloth_list_buffer cloth_list_bound
RWStructuredBuffer<uint> signals_bound : register(u0);
#define signals_buffer signals_bound
RWStructuredBuffer<uint> cloth_sleep_bound : register(u1);
#define cloth_sleep_buffer cloth_sleep_bound
RWStructuredBuffer<uint> awake_bound : register(u2);
#define awake_buffer awake_bound
#include "core/features/sleep/kernels/wake.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        wake_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_sleep_by_garment
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> cloth_list_bound : register(t2);
#define cloth_list_buffer cloth_list_bound
StructuredBuffer<uint> garment_list_bound : register(t3);
#define garment_list_buffer garment_list_bound
RWStructuredBuffer<uint> cloth_sleep_bound : register(u0);
#define cloth_sleep_buffer cloth_sleep_bound
#include "core/features/sleep/kernels/sleep_by_garment.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        sleep_by_garment_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_pair_sleep
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t2);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real4> previous_bound : register(t4);
#define previous_buffer previous_bound
StructuredBuffer<uint> bvh_size_bound : register(t5);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t6);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t7);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t8);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> pair_entries_bound : register(t9);
#define pair_entries_buffer pair_entries_bound
StructuredBuffer<real> pair_scales_bound : register(t10);
#define pair_scales_buffer pair_scales_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> signals_bound : register(u0);
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/pair_sleep.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_sleep_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_count_calm
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t4);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real> radius_bound : register(t6);
#define radius_buffer radius_bound
StructuredBuffer<real> colliders_bound : register(t7);
#define colliders_buffer colliders_bound
StructuredBuffer<real> poses_bound : register(t8);
#define poses_buffer poses_bound
StructuredBuffer<real> planes_bound : register(t9);
#define planes_buffer planes_bound
StructuredBuffer<uint4> mesh_nodes_bound : register(t10);
#define mesh_nodes_buffer mesh_nodes_bound
StructuredBuffer<uint> mesh_next_bound : register(t11);
#define mesh_next_buffer mesh_next_bound
StructuredBuffer<real4> mesh_boxes_bound : register(t12);
#define mesh_boxes_buffer mesh_boxes_bound
StructuredBuffer<real4> mesh_start_bound : register(t13);
#define mesh_start_buffer mesh_start_bound
StructuredBuffer<real4> mesh_travel_bound : register(t14);
#define mesh_travel_buffer mesh_travel_bound
StructuredBuffer<uint> reach_list_bound : register(t15);
#define reach_list_buffer reach_list_bound
StructuredBuffer<uint> neighbour_count_bound : register(t16);
#define neighbour_count_buffer neighbour_count_bound
StructuredBuffer<uint> neighbours_bound : register(t17);
#define neighbours_buffer neighbours_bound
StructuredBuffer<real4> contact_traits_bound : register(t18);
#define contact_traits_buffer contact_traits_bound
StructuredBuffer<uint> awake_bound : register(t19);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> previous_bound : register(u1);
#define previous_buffer previous_bound
RWStructuredBuffer<uint> calm_steps_bound : register(u2);
#define calm_steps_buffer calm_steps_bound
RWStructuredBuffer<uint> signals_bound : register(u3);
#define signals_buffer signals_bound
#include "core/features/sleep/kernels/count_calm.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_calm_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_sleep
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> cloth_list_bound : register(t3);
#define cloth_list_buffer cloth_list_bound
RWStructuredBuffer<uint> signals_bound : register(u0);
#define signals_buffer signals_bound
RWStructuredBuffer<uint> cloth_sleep_bound : register(u1);
#define cloth_sleep_buffer cloth_sleep_bound
RWStructuredBuffer<uint> counters_bound : register(u2);
#define counters_buffer counters_bound
#include "core/features/sleep/kernels/sleep.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        sleep_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_swept_faces
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t3);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real> frictions_bound : register(t4);
#define frictions_buffer frictions_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t6);
#define displacement_buffer displacement_bound
StructuredBuffer<real> radius_bound : register(t7);
#define radius_buffer radius_bound
StructuredBuffer<real> inverse_mass_bound : register(t8);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t9);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<real> colliders_bound : register(t10);
#define colliders_buffer colliders_bound
StructuredBuffer<real> poses_bound : register(t11);
#define poses_buffer poses_bound
StructuredBuffer<real4> cloth_reach_bound : register(t12);
#define cloth_reach_buffer cloth_reach_bound
StructuredBuffer<uint> reach_list_bound : register(t13);
#define reach_list_buffer reach_list_bound
StructuredBuffer<uint4> mesh_nodes_bound : register(t14);
#define mesh_nodes_buffer mesh_nodes_bound
StructuredBuffer<uint> mesh_next_bound : register(t15);
#define mesh_next_buffer mesh_next_bound
StructuredBuffer<uint4> mesh_wings_bound : register(t16);
#define mesh_wings_buffer mesh_wings_bound
StructuredBuffer<real> mesh_sharpness_bound : register(t17);
#define mesh_sharpness_buffer mesh_sharpness_bound
StructuredBuffer<real4> mesh_boxes_bound : register(t18);
#define mesh_boxes_buffer mesh_boxes_bound
StructuredBuffer<real4> mesh_start_bound : register(t19);
#define mesh_start_buffer mesh_start_bound
StructuredBuffer<real4> mesh_travel_bound : register(t20);
#define mesh_travel_buffer mesh_travel_bound
StructuredBuffer<uint> was_struck_bound : register(t21);
#define was_struck_buffer was_struck_bound
StructuredBuffer<uint> awake_bound : register(t22);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> impact_normal_bound : register(u0);
#define impact_normal_buffer impact_normal_bound
RWStructuredBuffer<real4> impact_surface_bound : register(u1);
#define impact_surface_buffer impact_surface_bound
RWStructuredBuffer<real4> impact_pushes_bound : register(u2);
#define impact_pushes_buffer impact_pushes_bound
RWStructuredBuffer<real4> separating_normal_bound : register(u3);
#define separating_normal_buffer separating_normal_bound
RWStructuredBuffer<real4> separating_gaps_bound : register(u4);
#define separating_gaps_buffer separating_gaps_bound
RWStructuredBuffer<uint> impacted_bound : register(u5);
#define impacted_buffer impacted_bound
#include "core/features/swept_colliders/kernels/swept_faces.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        swept_faces_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_swept_particles
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t3);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> poses_bound : register(t4);
#define poses_buffer poses_bound
StructuredBuffer<real> inverse_mass_bound : register(t5);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> fan_start_bound : register(t6);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t7);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t8);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t9);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<real4> impact_normal_bound : register(t10);
#define impact_normal_buffer impact_normal_bound
StructuredBuffer<real4> impact_surface_bound : register(t11);
#define impact_surface_buffer impact_surface_bound
StructuredBuffer<real4> impact_pushes_bound : register(t12);
#define impact_pushes_buffer impact_pushes_bound
StructuredBuffer<real4> separating_normal_bound : register(t13);
#define separating_normal_buffer separating_normal_bound
StructuredBuffer<real4> separating_gaps_bound : register(t14);
#define separating_gaps_buffer separating_gaps_bound
StructuredBuffer<uint> awake_bound : register(t15);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<uint> impacted_bound : register(u2);
#define impacted_buffer impacted_bound
RWStructuredBuffer<uint> was_struck_bound : register(u3);
#define was_struck_buffer was_struck_bound
RWStructuredBuffer<uint> force_sums_bound : register(u4);
#define force_sums_buffer force_sums_bound
#include "core/features/swept_colliders/kernels/swept_particles.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        swept_particles_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t2);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<real4> tear_lengths_bound : register(t3);
#define tear_lengths_buffer tear_lengths_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> torn_bound : register(u0);
#define torn_buffer torn_bound
#include "core/features/tearing/kernels/tear.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear_triangles
StructuredBuffer<uint> torn_bound : register(t1);
#define torn_buffer torn_bound
StructuredBuffer<uint> index_offset_bound : register(t2);
#define index_offset_buffer index_offset_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<uint4> triangle_corners_bound : register(u0);
#define triangle_corners_buffer triangle_corners_bound
RWStructuredBuffer<uint> indices_bound : register(u1);
#define indices_buffer indices_bound
RWStructuredBuffer<uint> tear_counts_bound : register(u2);
#define tear_counts_buffer tear_counts_bound
RWStructuredBuffer<uint> fresh_tears_bound : register(u3);
#define fresh_tears_buffer fresh_tears_bound
#include "core/features/tearing/kernels/tear_triangles.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_triangles_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_tear_tethers
StructuredBuffer<uint> tear_counts_bound : register(t1);
#define tear_counts_buffer tear_counts_bound
StructuredBuffer<uint> fresh_tears_bound : register(t2);
#define fresh_tears_buffer fresh_tears_bound
StructuredBuffer<real4> tear_bounds_bound : register(t3);
#define tear_bounds_buffer tear_bounds_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t4);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> block_cloth_bound : register(t5);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real> inverse_mass_bound : register(t6);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real4> rest_position_bound : register(t7);
#define rest_position_buffer rest_position_bound
StructuredBuffer<uint> pin_slot_bound : register(t8);
#define pin_slot_buffer pin_slot_bound
StructuredBuffer<uint> near_pin_bound : register(t9);
#define near_pin_buffer near_pin_bound
StructuredBuffer<uint> far_pin_bound : register(t10);
#define far_pin_buffer far_pin_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<real> near_length_bound : register(u0);
#define near_length_buffer near_length_bound
RWStructuredBuffer<real> far_length_bound : register(u1);
#define far_length_buffer far_length_bound
#include "core/features/tearing/kernels/tear_tethers.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        tear_tethers_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_count_tears
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> tear_counts_bound : register(u0);
#define tear_counts_buffer tear_counts_bound
#include "core/features/tearing/kernels/count_tears.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_tears_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_predict_paths
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> position_bound : register(t2);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t3);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> path_start_bound : register(u0);
#define path_start_buffer path_start_bound
RWStructuredBuffer<real4> path_end_bound : register(u1);
#define path_end_buffer path_end_bound
RWStructuredBuffer<real4> end_position_bound : register(u2);
#define end_position_buffer end_position_bound
RWStructuredBuffer<real> loaded_inverse_mass_bound : register(u3);
#define loaded_inverse_mass_buffer loaded_inverse_mass_bound
RWStructuredBuffer<uint> paired_bound : register(u4);
#define paired_buffer paired_bound
RWStructuredBuffer<uint> clamp_stamp_bound : register(u5);
#define clamp_stamp_buffer clamp_stamp_bound
RWStructuredBuffer<uint> held_in_bound : register(u6);
#define held_in_buffer held_in_bound
RWStructuredBuffer<real4> kept_motion_bound : register(u7);
#define kept_motion_buffer kept_motion_bound
#include "core/features/triangle_contact/kernels/predict_paths.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        predict_paths_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_path_bounds
StructuredBuffer<uint4> triangle_corners_bound : register(t1);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> fan_start_bound : register(t2);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t3);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t4);
#define fan_buffer fan_bound
StructuredBuffer<uint> leaf_triangle_bound : register(t5);
#define leaf_triangle_buffer leaf_triangle_bound
StructuredBuffer<real4> leaf_traits_bound : register(t6);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<real4> path_start_bound : register(t7);
#define path_start_buffer path_start_bound
StructuredBuffer<real4> path_end_bound : register(t8);
#define path_end_buffer path_end_bound
StructuredBuffer<uint> awake_bound : register(t9);
#define awake_buffer awake_bound
RWStructuredBuffer<uint4> leaf_corners_bound : register(u0);
#define leaf_corners_buffer leaf_corners_bound
RWStructuredBuffer<real4> bvh_boxes_bound : register(u1);
#define bvh_boxes_buffer bvh_boxes_bound
RWStructuredBuffer<real> path_rounding_bound : register(u2);
#define path_rounding_buffer path_rounding_bound
RWStructuredBuffer<uint> last_clamp_bound : register(u3);
#define last_clamp_buffer last_clamp_bound
RWStructuredBuffer<uint> tangles_bound : register(u4);
#define tangles_buffer tangles_bound
RWStructuredBuffer<uint> counters_bound : register(u5);
#define counters_buffer counters_bound
#include "core/features/triangle_contact/kernels/path_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        path_bounds_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_bvh_refit
StructuredBuffer<uint4> bvh_children_bound : register(t1);
#define bvh_children_buffer bvh_children_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> bvh_boxes_bound : register(u0);
#define bvh_boxes_buffer bvh_boxes_bound
#include "core/features/triangle_contact/kernels/bvh_refit.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        bvh_refit_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_sides
StructuredBuffer<uint> awake_bound : register(t1);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> tangled_bound : register(u0);
#define tangled_buffer tangled_bound
RWStructuredBuffer<uint> suspect_bound : register(u1);
#define suspect_buffer suspect_bound
RWStructuredBuffer<uint> regions_bound : register(u2);
#define regions_buffer regions_bound
RWStructuredBuffer<uint> region_size_bound : register(u3);
#define region_size_buffer region_size_bound
#include "core/features/triangle_contact/kernels/clear_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_sides_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_find_crossings
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> rest_position_bound : register(t2);
#define rest_position_buffer rest_position_bound
StructuredBuffer<uint> weld_bound : register(t3);
#define weld_buffer weld_bound
StructuredBuffer<real4> path_start_bound : register(t4);
#define path_start_buffer path_start_bound
StructuredBuffer<uint> bvh_size_bound : register(t5);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> bvh_children_bound : register(t6);
#define bvh_children_buffer bvh_children_bound
StructuredBuffer<uint> bvh_next_bound : register(t7);
#define bvh_next_buffer bvh_next_bound
StructuredBuffer<real4> bvh_boxes_bound : register(t8);
#define bvh_boxes_buffer bvh_boxes_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t9);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t10);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> suspect_bound : register(t11);
#define suspect_buffer suspect_bound
StructuredBuffer<uint> awake_bound : register(t12);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> tangled_bound : register(u0);
#define tangled_buffer tangled_bound
RWStructuredBuffer<uint> tangles_bound : register(u1);
#define tangles_buffer tangles_bound
RWStructuredBuffer<uint> pair_count_bound : register(u2);
#define pair_count_buffer pair_count_bound
RWStructuredBuffer<uint> pair_entries_bound : register(u3);
#define pair_entries_buffer pair_entries_bound
RWStructuredBuffer<uint> cut_edges_bound : register(u4);
#define cut_edges_buffer cut_edges_bound
#include "core/features/triangle_contact/kernels/find_crossings.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_crossings_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_join_sides
StructuredBuffer<uint4> leaf_corners_bound : register(t1);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<uint> tangles_bound : register(t2);
#define tangles_buffer tangles_bound
StructuredBuffer<uint> cut_edges_bound : register(t3);
#define cut_edges_buffer cut_edges_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> regions_bound : register(u0);
#define regions_buffer regions_bound
#include "core/features/triangle_contact/kernels/join_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        join_sides_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_size_sides
StructuredBuffer<real> inverse_mass_bound : register(t1);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> tangles_bound : register(t2);
#define tangles_buffer tangles_bound
StructuredBuffer<uint> regions_bound : register(t3);
#define regions_buffer regions_bound
StructuredBuffer<uint> awake_bound : register(t4);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> region_size_bound : register(u0);
#define region_size_buffer region_size_bound
#include "core/features/triangle_contact/kernels/size_sides.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        size_sides_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_orient_crossings
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> path_start_bound : register(t2);
#define path_start_buffer path_start_bound
StructuredBuffer<uint> bvh_size_bound : register(t3);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t4);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t5);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t6);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> regions_bound : register(t7);
#define regions_buffer regions_bound
StructuredBuffer<uint> region_size_bound : register(t8);
#define region_size_buffer region_size_bound
StructuredBuffer<uint> awake_bound : register(t9);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> pair_entries_bound : register(u0);
#define pair_entries_buffer pair_entries_bound
RWStructuredBuffer<real> pair_scales_bound : register(u1);
#define pair_scales_buffer pair_scales_bound
RWStructuredBuffer<uint> tangled_bound : register(u2);
#define tangled_buffer tangled_bound
#include "core/features/triangle_contact/kernels/orient_crossings.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        orient_crossings_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_broad_phase
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> rest_position_bound : register(t2);
#define rest_position_buffer rest_position_bound
StructuredBuffer<uint> weld_bound : register(t3);
#define weld_buffer weld_bound
StructuredBuffer<real4> path_start_bound : register(t4);
#define path_start_buffer path_start_bound
StructuredBuffer<real4> path_end_bound : register(t5);
#define path_end_buffer path_end_bound
StructuredBuffer<uint> bvh_size_bound : register(t6);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> bvh_children_bound : register(t7);
#define bvh_children_buffer bvh_children_bound
StructuredBuffer<uint> bvh_next_bound : register(t8);
#define bvh_next_buffer bvh_next_bound
StructuredBuffer<real4> bvh_boxes_bound : register(t9);
#define bvh_boxes_buffer bvh_boxes_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t10);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t11);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<real4> start_position_bound : register(t12);
#define start_position_buffer start_position_bound
StructuredBuffer<real4> end_position_bound : register(t13);
#define end_position_buffer end_position_bound
StructuredBuffer<uint> tangled_bound : register(t14);
#define tangled_buffer tangled_bound
StructuredBuffer<uint> tangles_bound : register(t15);
#define tangles_buffer tangles_bound
StructuredBuffer<uint> awake_bound : register(t16);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> partners_bound : register(u0);
#define partners_buffer partners_bound
RWStructuredBuffer<uint> pair_count_bound : register(u1);
#define pair_count_buffer pair_count_bound
RWStructuredBuffer<uint> overflowed_bound : register(u2);
#define overflowed_buffer overflowed_bound
RWStructuredBuffer<uint> pair_entries_bound : register(u3);
#define pair_entries_buffer pair_entries_bound
RWStructuredBuffer<real> pair_scales_bound : register(u4);
#define pair_scales_buffer pair_scales_bound
#include "core/features/triangle_contact/kernels/broad_phase.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        broad_phase_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_mark_pairs
StructuredBuffer<uint> leaf_triangle_bound : register(t1);
#define leaf_triangle_buffer leaf_triangle_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t2);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<uint> pair_count_bound : register(t3);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> overflowed_bound : register(t4);
#define overflowed_buffer overflowed_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> paired_bound : register(u0);
#define paired_buffer paired_bound
RWStructuredBuffer<real4> corner_loads_bound : register(u1);
#define corner_loads_buffer corner_loads_bound
RWStructuredBuffer<real4> corner_pushes_bound : register(u2);
#define corner_pushes_buffer corner_pushes_bound
RWStructuredBuffer<uint> counters_bound : register(u3);
#define counters_buffer counters_bound
#include "core/features/triangle_contact/kernels/mark_pairs.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        mark_pairs_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clear_work
StructuredBuffer<real4> leaf_traits_bound : register(t1);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> leaf_work_bound : register(u0);
#define leaf_work_buffer leaf_work_bound
RWStructuredBuffer<uint> leaf_held_bound : register(u1);
#define leaf_held_buffer leaf_held_bound
RWStructuredBuffer<uint> times_held_bound : register(u2);
#define times_held_buffer times_held_bound
RWStructuredBuffer<uint> cloth_work_bound : register(u3);
#define cloth_work_buffer cloth_work_bound
#include "core/features/triangle_contact/kernels/clear_work.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clear_work_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_sum_work
StructuredBuffer<real4> leaf_traits_bound : register(t1);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> overflowed_bound : register(t2);
#define overflowed_buffer overflowed_bound
StructuredBuffer<uint> leaf_work_bound : register(t3);
#define leaf_work_buffer leaf_work_bound
StructuredBuffer<uint> leaf_held_bound : register(t4);
#define leaf_held_buffer leaf_held_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> cloth_work_bound : register(u0);
#define cloth_work_buffer cloth_work_bound
#include "core/features/triangle_contact/kernels/sum_work.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        sum_work_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_hold_crowded
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t3);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t4);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t5);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> cloth_work_bound : register(t6);
#define cloth_work_buffer cloth_work_bound
StructuredBuffer<uint> awake_bound : register(t7);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> leaf_work_bound : register(u0);
#define leaf_work_buffer leaf_work_bound
RWStructuredBuffer<uint> leaf_held_bound : register(u1);
#define leaf_held_buffer leaf_held_bound
RWStructuredBuffer<uint> times_held_bound : register(u2);
#define times_held_buffer times_held_bound
RWStructuredBuffer<uint> held_in_bound : register(u3);
#define held_in_buffer held_in_bound
#include "core/features/triangle_contact/kernels/hold_crowded.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        hold_crowded_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_keep_velocities
StructuredBuffer<uint> held_in_bound : register(t1);
#define held_in_buffer held_in_bound
StructuredBuffer<uint> awake_bound : register(t2);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> kept_motion_bound : register(u1);
#define kept_motion_buffer kept_motion_bound
#include "core/features/triangle_contact/kernels/keep_velocities.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        keep_velocities_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_ease_jams
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> start_position_bound : register(t3);
#define start_position_buffer start_position_bound
StructuredBuffer<real4> end_position_bound : register(t4);
#define end_position_buffer end_position_bound
StructuredBuffer<uint> clamp_stamp_bound : register(t5);
#define clamp_stamp_buffer clamp_stamp_bound
StructuredBuffer<uint> awake_bound : register(t6);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/triangle_contact/kernels/ease_jams.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ease_jams_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_close_pairs
StructuredBuffer<real4> position_bound : register(t1);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t2);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> bvh_size_bound : register(t3);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t4);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t5);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t6);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> leaf_held_bound : register(t7);
#define leaf_held_buffer leaf_held_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> pair_entries_bound : register(u0);
#define pair_entries_buffer pair_entries_bound
RWStructuredBuffer<real> pair_scales_bound : register(u1);
#define pair_scales_buffer pair_scales_bound
RWStructuredBuffer<uint> close_count_bound : register(u2);
#define close_count_buffer close_count_bound
RWStructuredBuffer<real> contacts_bound : register(u3);
#define contacts_buffer contacts_bound
#include "core/features/triangle_contact/kernels/close_pairs.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        close_pairs_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_find_contacts
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real> cloths_bound : register(t2);
#define cloths_buffer cloths_bound
StructuredBuffer<real> frictions_bound : register(t3);
#define frictions_buffer frictions_bound
StructuredBuffer<real> contact_stiffnesses_bound : register(t4);
#define contact_stiffnesses_buffer contact_stiffnesses_bound
StructuredBuffer<real4> position_bound : register(t5);
#define position_buffer position_bound
StructuredBuffer<real4> displacement_bound : register(t6);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> bvh_size_bound : register(t7);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint> leaf_triangle_bound : register(t8);
#define leaf_triangle_buffer leaf_triangle_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t9);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t10);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t11);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> close_count_bound : register(t12);
#define close_count_buffer close_count_bound
StructuredBuffer<uint> pair_entries_bound : register(t13);
#define pair_entries_buffer pair_entries_bound
StructuredBuffer<real> pair_scales_bound : register(t14);
#define pair_scales_buffer pair_scales_bound
StructuredBuffer<uint> awake_bound : register(t15);
#define awake_buffer awake_bound
RWStructuredBuffer<real> contacts_bound : register(u0);
#define contacts_buffer contacts_bound
RWStructuredBuffer<real4> corner_loads_bound : register(u1);
#define corner_loads_buffer corner_loads_bound
#include "core/features/triangle_contact/kernels/find_contacts.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        find_contacts_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_pair_loads
StructuredBuffer<real4> displacement_bound : register(t1);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> bvh_size_bound : register(t2);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint> leaf_triangle_bound : register(t3);
#define leaf_triangle_buffer leaf_triangle_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t4);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<uint> close_count_bound : register(t5);
#define close_count_buffer close_count_bound
StructuredBuffer<uint> pair_entries_bound : register(t6);
#define pair_entries_buffer pair_entries_bound
StructuredBuffer<uint> awake_bound : register(t7);
#define awake_buffer awake_bound
RWStructuredBuffer<real> contacts_bound : register(u0);
#define contacts_buffer contacts_bound
RWStructuredBuffer<real4> corner_loads_bound : register(u1);
#define corner_loads_buffer corner_loads_bound
#include "core/features/triangle_contact/kernels/pair_loads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_loads_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_particle_loads
StructuredBuffer<uint> block_cloth_bound : register(t1);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t2);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real> inverse_mass_bound : register(t3);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<uint> paired_bound : register(t4);
#define paired_buffer paired_bound
StructuredBuffer<uint> fan_start_bound : register(t5);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t6);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t7);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t8);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<real4> corner_loads_bound : register(t9);
#define corner_loads_buffer corner_loads_bound
StructuredBuffer<uint> held_in_bound : register(t10);
#define held_in_buffer held_in_bound
StructuredBuffer<uint> awake_bound : register(t11);
#define awake_buffer awake_bound
RWStructuredBuffer<real> loaded_inverse_mass_bound : register(u0);
#define loaded_inverse_mass_buffer loaded_inverse_mass_bound
#include "core/features/triangle_contact/kernels/particle_loads.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        particle_loads_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_pair_pushes
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<real4> displacement_bound : register(t2);
#define displacement_buffer displacement_bound
StructuredBuffer<uint> bvh_size_bound : register(t3);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint> leaf_triangle_bound : register(t4);
#define leaf_triangle_buffer leaf_triangle_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t5);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<uint> pair_count_bound : register(t6);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> pair_entries_bound : register(t7);
#define pair_entries_buffer pair_entries_bound
StructuredBuffer<uint> close_count_bound : register(t8);
#define close_count_buffer close_count_bound
StructuredBuffer<real> contacts_bound : register(t9);
#define contacts_buffer contacts_bound
StructuredBuffer<real4> corner_loads_bound : register(t10);
#define corner_loads_buffer corner_loads_bound
StructuredBuffer<real> loaded_inverse_mass_bound : register(t11);
#define loaded_inverse_mass_buffer loaded_inverse_mass_bound
StructuredBuffer<uint> awake_bound : register(t12);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> corner_pushes_bound : register(u0);
#define corner_pushes_buffer corner_pushes_bound
#include "core/features/triangle_contact/kernels/pair_pushes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        pair_pushes_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_particle_pushes
StructuredBuffer<real> inverse_mass_bound : register(t1);
#define inverse_mass_buffer inverse_mass_bound
StructuredBuffer<real> loaded_inverse_mass_bound : register(t2);
#define loaded_inverse_mass_buffer loaded_inverse_mass_bound
StructuredBuffer<uint> fan_start_bound : register(t3);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t4);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t5);
#define fan_buffer fan_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t6);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<real4> corner_pushes_bound : register(t7);
#define corner_pushes_buffer corner_pushes_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> displacement_bound : register(u0);
#define displacement_buffer displacement_bound
#include "core/features/triangle_contact/kernels/particle_pushes.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        particle_pushes_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_ccd_positions
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<uint> cloth_sleep_bound : register(t3);
#define cloth_sleep_buffer cloth_sleep_bound
StructuredBuffer<real4> path_start_bound : register(t4);
#define path_start_buffer path_start_bound
StructuredBuffer<real4> path_end_bound : register(t5);
#define path_end_buffer path_end_bound
StructuredBuffer<uint> held_in_bound : register(t6);
#define held_in_buffer held_in_bound
StructuredBuffer<uint> awake_bound : register(t7);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> start_position_bound : register(u2);
#define start_position_buffer start_position_bound
RWStructuredBuffer<real4> end_position_bound : register(u3);
#define end_position_buffer end_position_bound
RWStructuredBuffer<real4> start_deviation_bound : register(u4);
#define start_deviation_buffer start_deviation_bound
RWStructuredBuffer<real4> end_deviation_bound : register(u5);
#define end_deviation_buffer end_deviation_bound
RWStructuredBuffer<uint> regions_bound : register(u6);
#define regions_buffer regions_bound
RWStructuredBuffer<real4> lag_bound : register(u7);
#define lag_buffer lag_bound
#include "core/features/triangle_contact/kernels/ccd_positions.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_positions_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_ccd_bounds
StructuredBuffer<uint4> leaf_corners_bound : register(t1);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t2);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<real> path_rounding_bound : register(t3);
#define path_rounding_buffer path_rounding_bound
StructuredBuffer<real4> start_position_bound : register(t4);
#define start_position_buffer start_position_bound
StructuredBuffer<real4> end_position_bound : register(t5);
#define end_position_buffer end_position_bound
StructuredBuffer<real4> start_deviation_bound : register(t6);
#define start_deviation_buffer start_deviation_bound
StructuredBuffer<real4> end_deviation_bound : register(t7);
#define end_deviation_buffer end_deviation_bound
StructuredBuffer<uint> awake_bound : register(t8);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> bvh_boxes_bound : register(u0);
#define bvh_boxes_buffer bvh_boxes_bound
#include "core/features/triangle_contact/kernels/ccd_bounds.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_bounds_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_ccd_listed
StructuredBuffer<real4> start_position_bound : register(t1);
#define start_position_buffer start_position_bound
StructuredBuffer<real4> end_position_bound : register(t2);
#define end_position_buffer end_position_bound
StructuredBuffer<uint> bvh_size_bound : register(t3);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t4);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t5);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> pair_count_bound : register(t6);
#define pair_count_buffer pair_count_bound
StructuredBuffer<uint> pair_entries_bound : register(t7);
#define pair_entries_buffer pair_entries_bound
StructuredBuffer<real> pair_scales_bound : register(t8);
#define pair_scales_buffer pair_scales_bound
StructuredBuffer<uint> leaf_held_bound : register(t9);
#define leaf_held_buffer leaf_held_bound
StructuredBuffer<uint> awake_bound : register(t10);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> motion_clamp_bound : register(u0);
#define motion_clamp_buffer motion_clamp_bound
#include "core/features/triangle_contact/kernels/ccd_listed.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_listed_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_ccd_nearby
StructuredBuffer<real> cloths_bound : register(t1);
#define cloths_buffer cloths_bound
StructuredBuffer<real4> rest_position_bound : register(t2);
#define rest_position_buffer rest_position_bound
StructuredBuffer<uint> weld_bound : register(t3);
#define weld_buffer weld_bound
StructuredBuffer<real4> start_position_bound : register(t4);
#define start_position_buffer start_position_bound
StructuredBuffer<real4> end_position_bound : register(t5);
#define end_position_buffer end_position_bound
StructuredBuffer<uint> bvh_size_bound : register(t6);
#define bvh_size_buffer bvh_size_bound
StructuredBuffer<uint4> bvh_children_bound : register(t7);
#define bvh_children_buffer bvh_children_bound
StructuredBuffer<uint> bvh_next_bound : register(t8);
#define bvh_next_buffer bvh_next_bound
StructuredBuffer<real4> bvh_boxes_bound : register(t9);
#define bvh_boxes_buffer bvh_boxes_bound
StructuredBuffer<uint4> leaf_corners_bound : register(t10);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<real4> leaf_traits_bound : register(t11);
#define leaf_traits_buffer leaf_traits_bound
StructuredBuffer<uint> overflowed_bound : register(t12);
#define overflowed_buffer overflowed_bound
StructuredBuffer<uint> clamp_stamp_bound : register(t13);
#define clamp_stamp_buffer clamp_stamp_bound
StructuredBuffer<uint> last_clamp_bound : register(t14);
#define last_clamp_buffer last_clamp_bound
StructuredBuffer<real4> path_start_bound : register(t15);
#define path_start_buffer path_start_bound
StructuredBuffer<real4> path_end_bound : register(t16);
#define path_end_buffer path_end_bound
StructuredBuffer<uint> tangled_bound : register(t17);
#define tangled_buffer tangled_bound
StructuredBuffer<uint> tangles_bound : register(t18);
#define tangles_buffer tangles_bound
StructuredBuffer<uint> leaf_held_bound : register(t19);
#define leaf_held_buffer leaf_held_bound
StructuredBuffer<uint> awake_bound : register(t20);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> partners_bound : register(u0);
#define partners_buffer partners_bound
RWStructuredBuffer<uint> motion_clamp_bound : register(u1);
#define motion_clamp_buffer motion_clamp_bound
RWStructuredBuffer<uint> regions_bound : register(u2);
#define regions_buffer regions_bound
RWStructuredBuffer<uint> leaf_work_bound : register(u3);
#define leaf_work_buffer leaf_work_bound
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        ccd_nearby_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_clamp_motion
StructuredBuffer<real4> start_position_bound : register(t1);
#define start_position_buffer start_position_bound
StructuredBuffer<uint> regions_bound : register(t2);
#define regions_buffer regions_bound
StructuredBuffer<uint> awake_bound : register(t3);
#define awake_buffer awake_bound
RWStructuredBuffer<real4> position_bound : register(u0);
#define position_buffer position_bound
RWStructuredBuffer<real4> displacement_bound : register(u1);
#define displacement_buffer displacement_bound
RWStructuredBuffer<real4> lag_bound : register(u2);
#define lag_buffer lag_bound
RWStructuredBuffer<real4> end_position_bound : register(u3);
#define end_position_buffer end_position_bound
RWStructuredBuffer<uint> motion_clamp_bound : register(u4);
#define motion_clamp_buffer motion_clamp_bound
RWStructuredBuffer<uint> clamp_stamp_bound : register(u5);
#define clamp_stamp_buffer clamp_stamp_bound
RWStructuredBuffer<uint> last_clamp_bound : register(u6);
#define last_clamp_buffer last_clamp_bound
RWStructuredBuffer<uint> counters_bound : register(u7);
#define counters_buffer counters_bound
#include "core/features/triangle_contact/kernels/clamp_motion.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        clamp_motion_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_count_trouble
StructuredBuffer<uint4> leaf_corners_bound : register(t1);
#define leaf_corners_buffer leaf_corners_bound
StructuredBuffer<uint> tangled_bound : register(t2);
#define tangled_buffer tangled_bound
StructuredBuffer<uint> tangles_bound : register(t3);
#define tangles_buffer tangles_bound
StructuredBuffer<uint> times_held_bound : register(t4);
#define times_held_buffer times_held_bound
StructuredBuffer<uint> awake_bound : register(t5);
#define awake_buffer awake_bound
RWStructuredBuffer<uint> counters_bound : register(u0);
#define counters_buffer counters_bound
#include "core/features/triangle_contact/kernels/count_trouble.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found && !gate_is_closed()) {
        count_trouble_kernel(work.offset, work.item);
    }
}
#endif

#ifdef PASS_normals
StructuredBuffer<real> settings_bound : register(t1);
#define settings_buffer settings_bound
StructuredBuffer<uint> block_cloth_bound : register(t2);
#define block_cloth_buffer block_cloth_bound
StructuredBuffer<real4> position_bound : register(t3);
#define position_buffer position_bound
StructuredBuffer<real4> previous_bound : register(t4);
#define previous_buffer previous_bound
StructuredBuffer<uint4> triangle_corners_bound : register(t5);
#define triangle_corners_buffer triangle_corners_bound
StructuredBuffer<uint> fan_start_bound : register(t6);
#define fan_start_buffer fan_start_bound
StructuredBuffer<uint> fan_end_bound : register(t7);
#define fan_end_buffer fan_end_bound
StructuredBuffer<uint> fan_bound : register(t8);
#define fan_buffer fan_bound
StructuredBuffer<uint> slot_vertex_bound : register(t9);
#define slot_vertex_buffer slot_vertex_bound
StructuredBuffer<uint> first_vertex_bound : register(t10);
#define first_vertex_buffer first_vertex_bound
RWStructuredBuffer<real4> vertices_bound : register(u0);
#define vertices_buffer vertices_bound
#include "core/features/vertices/kernels/normals.h"
[numthreads(64, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 thread_in_group : SV_GroupThreadID) {
    Work work = find_item(thread.x, group.x, thread_in_group.x);
    if (work.found) {
        normals_kernel(work.offset, work.item);
    }
}
#endif
