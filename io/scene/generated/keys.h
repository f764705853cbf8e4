/* Made by scripts/generate from io/scene/keys.toml and the options.toml files. Do not edit. */
#ifndef TRICOT_IO_SCENE_GENERATED_KEYS_H
#define TRICOT_IO_SCENE_GENERATED_KEYS_H

#include "io/scene/key.h"

/* An object has a table, tc_OBJECT_keys, and each of its own keys a pointer, KEY_object_key. */

extern const Key tc_scene_keys[];
#define KEY_scene_schema (&tc_scene_keys[0])
#define KEY_scene_version (&tc_scene_keys[1])
#define KEY_scene_description (&tc_scene_keys[2])
#define KEY_scene_steps (&tc_scene_keys[3])
#define KEY_scene_gravity (&tc_scene_keys[4])
#define KEY_scene_acceleration (&tc_scene_keys[5])
#define KEY_scene_keyframes (&tc_scene_keys[6])
#define KEY_scene_world_origin (&tc_scene_keys[7])
#define KEY_scene_solver (&tc_scene_keys[8])
#define KEY_scene_air (&tc_scene_keys[9])
#define KEY_scene_materials (&tc_scene_keys[10])
#define KEY_scene_contact_pairs (&tc_scene_keys[11])
#define KEY_scene_cloths (&tc_scene_keys[12])
#define KEY_scene_colliders (&tc_scene_keys[13])
#define KEY_scene_characters (&tc_scene_keys[14])
#define KEY_scene_groups (&tc_scene_keys[15])
#define KEY_scene_seams (&tc_scene_keys[16])
#define KEY_scene_sew (&tc_scene_keys[17])
#define KEY_scene_forces (&tc_scene_keys[18])
#define KEY_scene_picks (&tc_scene_keys[19])
#define KEY_scene_frame (&tc_scene_keys[20])

extern const Key tc_solver_keys[];
#define KEY_solver_steps_per_second (&tc_solver_keys[0])
#define KEY_solver_damping (&tc_solver_keys[1])
#define KEY_solver_rest_speed (&tc_solver_keys[2])
#define KEY_solver_iterations (&tc_solver_keys[3])
#define KEY_solver_relaxation (&tc_solver_keys[4])
#define KEY_solver_max_steps_per_update (&tc_solver_keys[5])
#define KEY_solver_max_neighbours (&tc_solver_keys[6])
#define KEY_solver_sticking_speed (&tc_solver_keys[7])
#define KEY_solver_tolerance (&tc_solver_keys[8])
#define KEY_solver_max_substeps (&tc_solver_keys[9])
#define KEY_solver_depenetration_speed (&tc_solver_keys[10])
#define KEY_solver_contact_budget (&tc_solver_keys[11])
#define KEY_solver_teleport_distance (&tc_solver_keys[12])
#define KEY_solver_teleport_angle (&tc_solver_keys[13])
#define KEY_solver_max_speed (&tc_solver_keys[14])
#define KEY_solver_method (&tc_solver_keys[15])
#define KEY_solver_residual_tolerance (&tc_solver_keys[16])
#define KEY_solver_substeps (&tc_solver_keys[17])
#define KEY_solver_contact_iterations (&tc_solver_keys[18])
#define KEY_solver_bending_iterations (&tc_solver_keys[19])
#define KEY_solver_coarse_levels (&tc_solver_keys[20])

extern const Key tc_air_keys[];
#define KEY_air_density (&tc_air_keys[0])
#define KEY_air_wind (&tc_air_keys[1])
#define KEY_air_gust (&tc_air_keys[2])
#define KEY_air_gust_size (&tc_air_keys[3])
#define KEY_air_gust_period (&tc_air_keys[4])
#define KEY_air_seed (&tc_air_keys[5])
#define KEY_air_keyframes (&tc_air_keys[6])

extern const Key tc_frame_keys[];
#define KEY_frame_position (&tc_frame_keys[0])
#define KEY_frame_rotation (&tc_frame_keys[1])
#define KEY_frame_linear_inertia (&tc_frame_keys[2])
#define KEY_frame_angular_inertia (&tc_frame_keys[3])
#define KEY_frame_headwind (&tc_frame_keys[4])
#define KEY_frame_max_speed (&tc_frame_keys[5])
#define KEY_frame_max_spin (&tc_frame_keys[6])

extern const Key tc_group_keys[];
#define KEY_group_name (&tc_group_keys[0])
#define KEY_group_solver (&tc_group_keys[1])
#define KEY_group_gravity (&tc_group_keys[2])
#define KEY_group_frame (&tc_group_keys[3])
#define KEY_group_pause_time (&tc_group_keys[4])
#define KEY_group_resume_time (&tc_group_keys[5])
#define KEY_group_copies (&tc_group_keys[6])

extern const Key tc_copies_keys[];
#define KEY_copies_count (&tc_copies_keys[0])
#define KEY_copies_offset (&tc_copies_keys[1])
#define KEY_copies_delay (&tc_copies_keys[2])

extern const Key tc_cloth_keys[];
#define KEY_cloth_name (&tc_cloth_keys[0])
#define KEY_cloth_group (&tc_cloth_keys[1])
#define KEY_cloth_grid (&tc_cloth_keys[2])
#define KEY_cloth_mesh (&tc_cloth_keys[3])
#define KEY_cloth_start (&tc_cloth_keys[4])
#define KEY_cloth_velocity (&tc_cloth_keys[5])
#define KEY_cloth_material (&tc_cloth_keys[6])
#define KEY_cloth_pins (&tc_cloth_keys[7])
#define KEY_cloth_tethers (&tc_cloth_keys[8])
#define KEY_cloth_origin (&tc_cloth_keys[9])
#define KEY_cloth_rotation (&tc_cloth_keys[10])
#define KEY_cloth_self_collision (&tc_cloth_keys[11])
#define KEY_cloth_flat_rest_angles (&tc_cloth_keys[12])
#define KEY_cloth_collision_fraction (&tc_cloth_keys[13])
#define KEY_cloth_activation_distance (&tc_cloth_keys[14])
#define KEY_cloth_activation_fraction (&tc_cloth_keys[15])
#define KEY_cloth_category (&tc_cloth_keys[16])
#define KEY_cloth_mask (&tc_cloth_keys[17])
#define KEY_cloth_layer (&tc_cloth_keys[18])
#define KEY_cloth_particles (&tc_cloth_keys[19])
#define KEY_cloth_stretch_scale (&tc_cloth_keys[20])
#define KEY_cloth_bending_scale (&tc_cloth_keys[21])
#define KEY_cloth_drag_scale (&tc_cloth_keys[22])
#define KEY_cloth_damping (&tc_cloth_keys[23])
#define KEY_cloth_skin (&tc_cloth_keys[24])
#define KEY_cloth_render_meshes (&tc_cloth_keys[25])
#define KEY_cloth_take_state (&tc_cloth_keys[26])
#define KEY_cloth_pressure (&tc_cloth_keys[27])
#define KEY_cloth_keyframes (&tc_cloth_keys[28])

extern const Key tc_start_keys[];
#define KEY_start_file (&tc_start_keys[0])
#define KEY_start_vertices (&tc_start_keys[1])

extern const Key tc_render_mesh_keys[];
#define KEY_render_mesh_mesh (&tc_render_mesh_keys[0])
#define KEY_render_mesh_cloth_weight (&tc_render_mesh_keys[1])
#define KEY_render_mesh_whole_garment (&tc_render_mesh_keys[2])

extern const Key tc_handover_keys[];
#define KEY_handover_from (&tc_handover_keys[0])
#define KEY_handover_time (&tc_handover_keys[1])

extern const Key tc_grid_keys[];
#define KEY_grid_columns (&tc_grid_keys[0])
#define KEY_grid_rows (&tc_grid_keys[1])
#define KEY_grid_spacing (&tc_grid_keys[2])
#define KEY_grid_orientation (&tc_grid_keys[3])
#define KEY_grid_gather (&tc_grid_keys[4])
#define KEY_grid_pleats (&tc_grid_keys[5])
#define KEY_grid_ripple (&tc_grid_keys[6])
#define KEY_grid_floor (&tc_grid_keys[7])

extern const Key tc_gather_keys[];
#define KEY_gather_fraction (&tc_gather_keys[0])
#define KEY_gather_taper (&tc_gather_keys[1])

extern const Key tc_pleats_keys[];
#define KEY_pleats_count (&tc_pleats_keys[0])
#define KEY_pleats_depth (&tc_pleats_keys[1])

extern const Key tc_ripple_keys[];
#define KEY_ripple_amplitude (&tc_ripple_keys[0])
#define KEY_ripple_seed (&tc_ripple_keys[1])

extern const Key tc_floor_keys[];
#define KEY_floor_height (&tc_floor_keys[0])

extern const Key tc_geometry_keys[];
#define KEY_geometry_file (&tc_geometry_keys[0])
#define KEY_geometry_part (&tc_geometry_keys[1])
#define KEY_geometry_vertices (&tc_geometry_keys[2])
#define KEY_geometry_triangles (&tc_geometry_keys[3])
#define KEY_geometry_scale (&tc_geometry_keys[4])
#define KEY_geometry_weld (&tc_geometry_keys[5])

extern const Key tc_mesh_keys[];
#define KEY_mesh_uvs (&tc_mesh_keys[6])
#define KEY_mesh_tube (&tc_mesh_keys[7])
#define KEY_mesh_vertex_groups (&tc_mesh_keys[8])

extern const Key tc_tube_keys[];
#define KEY_tube_columns (&tc_tube_keys[0])
#define KEY_tube_rows (&tc_tube_keys[1])
#define KEY_tube_arc (&tc_tube_keys[2])
#define KEY_tube_rings (&tc_tube_keys[3])

extern const Key tc_ring_keys[];
#define KEY_ring_center (&tc_ring_keys[0])
#define KEY_ring_radii (&tc_ring_keys[1])

extern const Key tc_vertex_group_keys[];
#define KEY_vertex_group_name (&tc_vertex_group_keys[0])
#define KEY_vertex_group_indices (&tc_vertex_group_keys[1])
#define KEY_vertex_group_weights (&tc_vertex_group_keys[2])

extern const Key tc_selection_keys[];
#define KEY_selection_preset (&tc_selection_keys[0])
#define KEY_selection_indices (&tc_selection_keys[1])
#define KEY_selection_vertex_group (&tc_selection_keys[2])
#define KEY_selection_region (&tc_selection_keys[3])

extern const Key tc_region_keys[];
#define KEY_region_min (&tc_region_keys[0])
#define KEY_region_max (&tc_region_keys[1])
#define KEY_region_center (&tc_region_keys[2])
#define KEY_region_radius (&tc_region_keys[3])
#define KEY_region_point (&tc_region_keys[4])
#define KEY_region_normal (&tc_region_keys[5])

extern const Key tc_paint_keys[];
#define KEY_paint_value (&tc_paint_keys[4])
#define KEY_paint_values (&tc_paint_keys[5])
#define KEY_paint_from (&tc_paint_keys[6])
#define KEY_paint_to (&tc_paint_keys[7])
#define KEY_paint_from_pins (&tc_paint_keys[8])
#define KEY_paint_by (&tc_paint_keys[9])

extern const Key tc_holding_keys[];
#define KEY_holding_pin_time (&tc_holding_keys[0])
#define KEY_holding_release_time (&tc_holding_keys[1])

extern const Key tc_pins_keys[];
#define KEY_pins_stiffness (&tc_pins_keys[4])

extern const Key tc_particles_keys[];
#define KEY_particles_mass (&tc_particles_keys[4])
#define KEY_particles_thickness (&tc_particles_keys[5])
#define KEY_particles_position (&tc_particles_keys[6])
#define KEY_particles_velocity (&tc_particles_keys[7])

extern const Key tc_skin_keys[];
#define KEY_skin_bones (&tc_skin_keys[0])
#define KEY_skin_character (&tc_skin_keys[1])
#define KEY_skin_weights (&tc_skin_keys[2])
#define KEY_skin_joints (&tc_skin_keys[3])
#define KEY_skin_smoothing (&tc_skin_keys[4])
#define KEY_skin_max_distance (&tc_skin_keys[5])
#define KEY_skin_backstop_distance (&tc_skin_keys[6])
#define KEY_skin_pull (&tc_skin_keys[7])
#define KEY_skin_distance_scale (&tc_skin_keys[8])
#define KEY_skin_keyframes (&tc_skin_keys[9])
#define KEY_skin_backstop_radius (&tc_skin_keys[10])
#define KEY_skin_fixed_size (&tc_skin_keys[11])

extern const Key tc_bone_keys[];
#define KEY_bone_name (&tc_bone_keys[0])
#define KEY_bone_weight (&tc_bone_keys[5])
#define KEY_bone_parent (&tc_bone_keys[6])

extern const Key tc_seam_keys[];
#define KEY_seam_between (&tc_seam_keys[0])
#define KEY_seam_length (&tc_seam_keys[1])
#define KEY_seam_stiffness (&tc_seam_keys[2])
#define KEY_seam_closing_speed (&tc_seam_keys[3])

extern const Key tc_side_keys[];
#define KEY_side_cloth (&tc_side_keys[0])
#define KEY_side_reverse (&tc_side_keys[5])

extern const Key tc_pick_keys[];
#define KEY_pick_origin (&tc_pick_keys[0])
#define KEY_pick_direction (&tc_pick_keys[1])
#define KEY_pick_stiffness (&tc_pick_keys[2])

extern const Key tc_material_keys[];
#define KEY_material_name (&tc_material_keys[0])
#define KEY_material_preset (&tc_material_keys[1])
#define KEY_material_elasticity (&tc_material_keys[2])
#define KEY_material_density (&tc_material_keys[3])
#define KEY_material_thickness (&tc_material_keys[4])
#define KEY_material_stretch (&tc_material_keys[5])
#define KEY_material_shear (&tc_material_keys[6])
#define KEY_material_bending (&tc_material_keys[7])
#define KEY_material_strain_limit (&tc_material_keys[8])
#define KEY_material_max_stretch (&tc_material_keys[9])
#define KEY_material_compression_slack (&tc_material_keys[10])
#define KEY_material_drag (&tc_material_keys[11])
#define KEY_material_lift (&tc_material_keys[12])
#define KEY_material_skin_drag (&tc_material_keys[13])
#define KEY_material_friction (&tc_material_keys[14])
#define KEY_material_in_plane (&tc_material_keys[15])
#define KEY_material_bending_model (&tc_material_keys[16])
#define KEY_material_contact_stiffness (&tc_material_keys[17])
#define KEY_material_tear_strain (&tc_material_keys[18])
#define KEY_material_poisson_ratio (&tc_material_keys[19])
#define KEY_material_weft_stretch (&tc_material_keys[20])
#define KEY_material_weft_bending (&tc_material_keys[21])
#define KEY_material_twisting (&tc_material_keys[22])
#define KEY_material_damping_time (&tc_material_keys[23])
#define KEY_material_compression_stiffness (&tc_material_keys[24])
#define KEY_material_plasticity (&tc_material_keys[25])

extern const Key tc_elasticity_keys[];
#define KEY_elasticity_youngs_modulus (&tc_elasticity_keys[0])
#define KEY_elasticity_poisson_ratio (&tc_elasticity_keys[1])
#define KEY_elasticity_thickness (&tc_elasticity_keys[2])
#define KEY_elasticity_volume_density (&tc_elasticity_keys[3])

extern const Key tc_plasticity_keys[];
#define KEY_plasticity_yield_angle (&tc_plasticity_keys[0])
#define KEY_plasticity_rate (&tc_plasticity_keys[1])

extern const Key tc_contact_pair_keys[];
#define KEY_contact_pair_between (&tc_contact_pair_keys[0])
#define KEY_contact_pair_friction (&tc_contact_pair_keys[1])
#define KEY_contact_pair_contact_stiffness (&tc_contact_pair_keys[2])

extern const Key tc_collider_keys[];
#define KEY_collider_shape (&tc_collider_keys[0])
#define KEY_collider_name (&tc_collider_keys[1])
#define KEY_collider_group (&tc_collider_keys[2])
#define KEY_collider_material (&tc_collider_keys[3])
#define KEY_collider_parent (&tc_collider_keys[4])
#define KEY_collider_point (&tc_collider_keys[8])
#define KEY_collider_center (&tc_collider_keys[9])
#define KEY_collider_rotation (&tc_collider_keys[10])
#define KEY_collider_friction (&tc_collider_keys[11])
#define KEY_collider_normal (&tc_collider_keys[12])
#define KEY_collider_radius (&tc_collider_keys[13])
#define KEY_collider_start (&tc_collider_keys[14])
#define KEY_collider_end (&tc_collider_keys[15])
#define KEY_collider_half_extents (&tc_collider_keys[16])
#define KEY_collider_depth (&tc_collider_keys[17])
#define KEY_collider_two_sided (&tc_collider_keys[18])
#define KEY_collider_margin (&tc_collider_keys[19])
#define KEY_collider_mask (&tc_collider_keys[20])
#define KEY_collider_end_radius (&tc_collider_keys[21])
#define KEY_collider_swept (&tc_collider_keys[22])
#define KEY_collider_planes (&tc_collider_keys[23])
#define KEY_collider_mesh (&tc_collider_keys[24])
extern const Key *const tc_collider_keys_by_shape[];

extern const Key tc_face_keys[];
#define KEY_face_point (&tc_face_keys[0])
#define KEY_face_normal (&tc_face_keys[1])

extern const Key tc_collider_mesh_keys[];
#define KEY_collider_mesh_keyframes (&tc_collider_mesh_keys[6])

extern const Key tc_character_keys[];
#define KEY_character_name (&tc_character_keys[0])
#define KEY_character_group (&tc_character_keys[1])
#define KEY_character_mesh (&tc_character_keys[2])
#define KEY_character_origin (&tc_character_keys[3])
#define KEY_character_rotation (&tc_character_keys[4])
#define KEY_character_play (&tc_character_keys[5])
#define KEY_character_colliders (&tc_character_keys[6])

extern const Key tc_cue_keys[];
#define KEY_cue_clip (&tc_cue_keys[0])
#define KEY_cue_time (&tc_cue_keys[1])
#define KEY_cue_blend (&tc_cue_keys[2])
#define KEY_cue_start (&tc_cue_keys[3])
#define KEY_cue_speed (&tc_cue_keys[4])
#define KEY_cue_loop (&tc_cue_keys[5])

extern const Key tc_body_keys[];
#define KEY_body_shape (&tc_body_keys[0])
#define KEY_body_joints (&tc_body_keys[1])
#define KEY_body_min_size (&tc_body_keys[2])
#define KEY_body_radius_scale (&tc_body_keys[3])
#define KEY_body_material (&tc_body_keys[4])
#define KEY_body_friction (&tc_body_keys[5])
#define KEY_body_margin (&tc_body_keys[6])
#define KEY_body_mask (&tc_body_keys[7])
#define KEY_body_depth (&tc_body_keys[8])
#define KEY_body_swept (&tc_body_keys[9])

extern const Key tc_character_mesh_keys[];
#define KEY_character_mesh_vertex_groups (&tc_character_mesh_keys[6])
#define KEY_character_mesh_joints (&tc_character_mesh_keys[7])
#define KEY_character_mesh_clips (&tc_character_mesh_keys[8])

extern const Key tc_joint_keys[];
#define KEY_joint_name (&tc_joint_keys[0])
#define KEY_joint_parent (&tc_joint_keys[1])
#define KEY_joint_position (&tc_joint_keys[2])
#define KEY_joint_rotation (&tc_joint_keys[3])
#define KEY_joint_scale (&tc_joint_keys[4])

extern const Key tc_clip_keys[];
#define KEY_clip_name (&tc_clip_keys[0])
#define KEY_clip_tracks (&tc_clip_keys[1])

extern const Key tc_track_keys[];
#define KEY_track_joint (&tc_track_keys[0])
#define KEY_track_positions (&tc_track_keys[1])
#define KEY_track_rotations (&tc_track_keys[2])
#define KEY_track_scales (&tc_track_keys[3])

extern const Key tc_motion_keys[];
#define KEY_motion_pivot (&tc_motion_keys[0])
#define KEY_motion_axis (&tc_motion_keys[1])
#define KEY_motion_keyframes (&tc_motion_keys[2])

extern const Key tc_timing_keys[];
#define KEY_timing_time (&tc_timing_keys[0])
#define KEY_timing_ease (&tc_timing_keys[1])
#define KEY_timing_repeat (&tc_timing_keys[2])

extern const Key tc_acceleration_keyframe_keys[];
#define KEY_acceleration_keyframe_acceleration (&tc_acceleration_keyframe_keys[3])

extern const Key tc_wind_keyframe_keys[];
#define KEY_wind_keyframe_wind (&tc_wind_keyframe_keys[3])

extern const Key tc_pressure_keyframe_keys[];
#define KEY_pressure_keyframe_pressure (&tc_pressure_keyframe_keys[3])

extern const Key tc_distance_keyframe_keys[];
#define KEY_distance_keyframe_distance_scale (&tc_distance_keyframe_keys[3])

extern const Key tc_shape_keyframe_keys[];
#define KEY_shape_keyframe_file (&tc_shape_keyframe_keys[3])
#define KEY_shape_keyframe_vertices (&tc_shape_keyframe_keys[4])

extern const Key tc_motion_keyframe_keys[];
#define KEY_motion_keyframe_offset (&tc_motion_keyframe_keys[3])
#define KEY_motion_keyframe_rotation (&tc_motion_keyframe_keys[4])
#define KEY_motion_keyframe_angle (&tc_motion_keyframe_keys[5])

#endif
