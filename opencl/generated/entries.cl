/* Made by scripts/generate from the feature.toml files. Do not edit. */

#ifdef PASS_predict
kernel void predict_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict position_buffer,
    global real *restrict inverse_mass_buffer,
    global real4 *restrict anchor_buffer,
    global uint *restrict near_pin_buffer,
    global real *restrict near_length_buffer,
    global uint *restrict far_pin_buffer,
    global real *restrict far_length_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict previous_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.position_buffer = position_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.anchor_buffer = anchor_buffer;
    bindings.near_pin_buffer = near_pin_buffer;
    bindings.near_length_buffer = near_length_buffer;
    bindings.far_pin_buffer = far_pin_buffer;
    bindings.far_length_buffer = far_length_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.previous_buffer = previous_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        predict_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_commit
kernel void commit_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict peak_motion_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.peak_motion_buffer = peak_motion_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        commit_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_gusts
kernel void gusts_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict position_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict wind_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.position_buffer = position_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.wind_buffer = wind_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        gusts_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_air_faces
kernel void air_faces_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict wind_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict triangle_air_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.wind_buffer = wind_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.triangle_air_buffer = triangle_air_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        air_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_air
kernel void air_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict air_inverse_mass_buffer,
    global real4 *restrict wind_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global real4 *restrict triangle_air_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.air_inverse_mass_buffer = air_inverse_mass_buffer;
    bindings.wind_buffer = wind_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_air_buffer = triangle_air_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        air_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_bounds
kernel void clear_bounds_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict cloth_cells_buffer,
    global uint *restrict burial_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.cloth_cells_buffer = cloth_cells_buffer;
    bindings.burial_buffer = burial_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_bound_cloths
kernel void bound_cloths_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict radius_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict cloth_cells_buffer,
    global uint *restrict emergence_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.cloth_cells_buffer = cloth_cells_buffer;
    bindings.emergence_buffer = emergence_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bound_cloths_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_list_colliders
kernel void list_colliders_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global real *restrict colliders_buffer,
    global uint *restrict cloth_cells_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict cloth_reach_buffer,
    global uint *restrict reach_list_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.cloth_cells_buffer = cloth_cells_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.cloth_reach_buffer = cloth_reach_buffer;
    bindings.reach_list_buffer = reach_list_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        list_colliders_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_contact
kernel void contact_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real *restrict frictions_buffer,
    global real *restrict inverse_mass_buffer,
    global real *restrict radius_buffer,
    global real *restrict colliders_buffer,
    global real *restrict poses_buffer,
    global real *restrict planes_buffer,
    global real4 *restrict cloth_reach_buffer,
    global uint *restrict reach_list_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict burial_buffer,
    global uint *restrict force_sums_buffer,
    global real4 *restrict lag_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.frictions_buffer = frictions_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.planes_buffer = planes_buffer;
    bindings.cloth_reach_buffer = cloth_reach_buffer;
    bindings.reach_list_buffer = reach_list_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.burial_buffer = burial_buffer;
    bindings.force_sums_buffer = force_sums_buffer;
    bindings.lag_buffer = lag_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        contact_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_mesh_contact
kernel void mesh_contact_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real *restrict frictions_buffer,
    global real *restrict inverse_mass_buffer,
    global real *restrict radius_buffer,
    global real *restrict colliders_buffer,
    global real *restrict poses_buffer,
    global real *restrict planes_buffer,
    global real4 *restrict cloth_reach_buffer,
    global uint *restrict reach_list_buffer,
    global uint4 *restrict mesh_nodes_buffer,
    global uint *restrict mesh_next_buffer,
    global real4 *restrict mesh_boxes_buffer,
    global real4 *restrict mesh_start_buffer,
    global real4 *restrict mesh_travel_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict burial_buffer,
    global uint *restrict force_sums_buffer,
    global real4 *restrict lag_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.frictions_buffer = frictions_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.planes_buffer = planes_buffer;
    bindings.cloth_reach_buffer = cloth_reach_buffer;
    bindings.reach_list_buffer = reach_list_buffer;
    bindings.mesh_nodes_buffer = mesh_nodes_buffer;
    bindings.mesh_next_buffer = mesh_next_buffer;
    bindings.mesh_boxes_buffer = mesh_boxes_buffer;
    bindings.mesh_start_buffer = mesh_start_buffer;
    bindings.mesh_travel_buffer = mesh_travel_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.burial_buffer = burial_buffer;
    bindings.force_sums_buffer = force_sums_buffer;
    bindings.lag_buffer = lag_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        mesh_contact_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_count_emerging
kernel void count_emerging_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict burial_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict emergence_buffer) {
    Bindings bindings;
    bindings.burial_buffer = burial_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.emergence_buffer = emergence_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_emerging_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_still_emerging
kernel void still_emerging_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict block_cloth_buffer,
    global uint *restrict emergence_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.emergence_buffer = emergence_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        still_emerging_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_strain_gauges
kernel void strain_gauges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict gauge_triangle_buffer,
    global real4 *restrict strain_gauge_buffer,
    global real *restrict gauge_weight_buffer,
    global uint *restrict awake_buffer,
    global real *restrict false_strain_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.gauge_triangle_buffer = gauge_triangle_buffer;
    bindings.strain_gauge_buffer = strain_gauge_buffer;
    bindings.gauge_weight_buffer = gauge_weight_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.false_strain_buffer = false_strain_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        strain_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_patch_gauges
kernel void patch_gauges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict gauge_triangle_buffer,
    global real4 *restrict strain_gauge_buffer,
    global real *restrict gauge_weight_buffer,
    global uint *restrict gauge_patch_buffer,
    global real *restrict patch_strain_buffer,
    global real4 *restrict mean_warp_buffer,
    global real4 *restrict mean_weft_buffer,
    global real4 *restrict warp_stress_buffer,
    global real4 *restrict weft_stress_buffer,
    global uint *restrict awake_buffer,
    global real *restrict false_strain_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.gauge_triangle_buffer = gauge_triangle_buffer;
    bindings.strain_gauge_buffer = strain_gauge_buffer;
    bindings.gauge_weight_buffer = gauge_weight_buffer;
    bindings.gauge_patch_buffer = gauge_patch_buffer;
    bindings.patch_strain_buffer = patch_strain_buffer;
    bindings.mean_warp_buffer = mean_warp_buffer;
    bindings.mean_weft_buffer = mean_weft_buffer;
    bindings.warp_stress_buffer = warp_stress_buffer;
    bindings.weft_stress_buffer = weft_stress_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.false_strain_buffer = false_strain_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_bend_gauges
kernel void bend_gauges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global uint4 *restrict hinge_corners_buffer,
    global real *restrict rest_angle_buffer,
    global uint *restrict gauge_hinge_buffer,
    global uint *restrict awake_buffer,
    global real *restrict gauge_angle_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.hinge_corners_buffer = hinge_corners_buffer;
    bindings.rest_angle_buffer = rest_angle_buffer;
    bindings.gauge_hinge_buffer = gauge_hinge_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.gauge_angle_buffer = gauge_angle_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bend_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_read_gauges
kernel void read_gauges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict cloth_sleep_buffer,
    global uint4 *restrict gauge_ranges_buffer,
    global real *restrict false_strain_buffer,
    global real *restrict false_part_buffer,
    global real *restrict gauge_angle_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict recent_reading_buffer,
    global real4 *restrict worst_reading_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.gauge_ranges_buffer = gauge_ranges_buffer;
    bindings.false_strain_buffer = false_strain_buffer;
    bindings.false_part_buffer = false_part_buffer;
    bindings.gauge_angle_buffer = gauge_angle_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.recent_reading_buffer = recent_reading_buffer;
    bindings.worst_reading_buffer = worst_reading_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        read_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_sums
kernel void clear_sums_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict force_sums_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.force_sums_buffer = force_sums_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_sums_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_pin_sums
kernel void clear_pin_sums_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict pin_sums_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.pin_sums_buffer = pin_sums_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_pin_sums_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_open_books
kernel void open_books_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict booked_buffer,
    global real4 *restrict pin_share_buffer,
    global real4 *restrict contact_force_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.booked_buffer = booked_buffer;
    bindings.pin_share_buffer = pin_share_buffer;
    bindings.contact_force_buffer = contact_force_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        open_books_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_book
kernel void book_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict inverse_mass_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict booked_buffer,
    global real4 *restrict pin_share_buffer,
    global real4 *restrict contact_force_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.booked_buffer = booked_buffer;
    bindings.pin_share_buffer = pin_share_buffer;
    bindings.contact_force_buffer = contact_force_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        book_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_sum_pins
kernel void sum_pins_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict pin_share_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict pin_sums_buffer) {
    Bindings bindings;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.pin_share_buffer = pin_share_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.pin_sums_buffer = pin_sums_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_pins_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_sum_stress
kernel void sum_stress_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict inner_steps_buffer,
    global real4 *restrict face_frame_buffer,
    global uint4 *restrict face_pulls_buffer,
    global real4 *restrict face_warp_buffer,
    global real4 *restrict face_weft_buffer,
    global real4 *restrict pulls_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict face_stress_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.inner_steps_buffer = inner_steps_buffer;
    bindings.face_frame_buffer = face_frame_buffer;
    bindings.face_pulls_buffer = face_pulls_buffer;
    bindings.face_warp_buffer = face_warp_buffer;
    bindings.face_weft_buffer = face_weft_buffer;
    bindings.pulls_buffer = pulls_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.face_stress_buffer = face_stress_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_stress_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_frame_wind
kernel void frame_wind_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict frame_buffer,
    global real4 *restrict position_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict wind_buffer) {
    Bindings bindings;
    bindings.frame_buffer = frame_buffer;
    bindings.position_buffer = position_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.wind_buffer = wind_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        frame_wind_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_frame_inertia
kernel void frame_inertia_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real *restrict frame_buffer,
    global real4 *restrict position_buffer,
    global real *restrict inverse_mass_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.frame_buffer = frame_buffer;
    bindings.position_buffer = position_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        frame_inertia_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hinges
kernel void hinges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real *restrict inverse_mass_buffer,
    global real *restrict split_inverse_mass_buffer,
    global uint4 *restrict hinge_corners_buffer,
    global uint *restrict wing_c_buffer,
    global uint *restrict wing_d_buffer,
    global real4 *restrict coupling_c_buffer,
    global real4 *restrict coupling_d_buffer,
    global real *restrict rest_angle_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict corrections_buffer,
    global real *restrict hinge_multiplier_buffer,
    global real4 *restrict half_angles_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.split_inverse_mass_buffer = split_inverse_mass_buffer;
    bindings.hinge_corners_buffer = hinge_corners_buffer;
    bindings.wing_c_buffer = wing_c_buffer;
    bindings.wing_d_buffer = wing_d_buffer;
    bindings.coupling_c_buffer = coupling_c_buffer;
    bindings.coupling_d_buffer = coupling_d_buffer;
    bindings.rest_angle_buffer = rest_angle_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.corrections_buffer = corrections_buffer;
    bindings.hinge_multiplier_buffer = hinge_multiplier_buffer;
    bindings.half_angles_buffer = half_angles_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hinges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear_hinges
kernel void tear_hinges_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict tear_counts_buffer,
    global uint *restrict torn_buffer,
    global uint4 *restrict hinge_supports_buffer,
    global uint *restrict awake_buffer,
    global uint4 *restrict hinge_corners_buffer) {
    Bindings bindings;
    bindings.tear_counts_buffer = tear_counts_buffer;
    bindings.torn_buffer = torn_buffer;
    bindings.hinge_supports_buffer = hinge_supports_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.hinge_corners_buffer = hinge_corners_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_hinges_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_creases
kernel void creases_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict position_buffer,
    global uint4 *restrict hinge_corners_buffer,
    global uint *restrict awake_buffer,
    global real *restrict rest_angle_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.position_buffer = position_buffer;
    bindings.hinge_corners_buffer = hinge_corners_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.rest_angle_buffer = rest_angle_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        creases_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_jacobi_average
kernel void jacobi_average_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict corrections_buffer,
    global uint *restrict incident_start_buffer,
    global uint *restrict incident_end_buffer,
    global uint *restrict incident_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.corrections_buffer = corrections_buffer;
    bindings.incident_start_buffer = incident_start_buffer;
    bindings.incident_end_buffer = incident_end_buffer;
    bindings.incident_buffer = incident_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        jacobi_average_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_links
kernel void links_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global uint *restrict link_a_buffer,
    global uint *restrict link_b_buffer,
    global real *restrict link_rest_buffer,
    global real *restrict link_stiffness_buffer,
    global real *restrict link_share_buffer,
    global real *restrict link_shortest_buffer,
    global real *restrict link_longest_buffer,
    global real *restrict link_most_push_buffer,
    global real *restrict link_most_pull_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict corrections_buffer,
    global real *restrict link_multiplier_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.link_a_buffer = link_a_buffer;
    bindings.link_b_buffer = link_b_buffer;
    bindings.link_rest_buffer = link_rest_buffer;
    bindings.link_stiffness_buffer = link_stiffness_buffer;
    bindings.link_share_buffer = link_share_buffer;
    bindings.link_shortest_buffer = link_shortest_buffer;
    bindings.link_longest_buffer = link_longest_buffer;
    bindings.link_most_push_buffer = link_most_push_buffer;
    bindings.link_most_pull_buffer = link_most_pull_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.corrections_buffer = corrections_buffer;
    bindings.link_multiplier_buffer = link_multiplier_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        links_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear_links
kernel void tear_links_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict tear_counts_buffer,
    global uint *restrict torn_buffer,
    global uint4 *restrict link_supports_buffer,
    global uint *restrict link_a_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict link_b_buffer) {
    Bindings bindings;
    bindings.tear_counts_buffer = tear_counts_buffer;
    bindings.torn_buffer = torn_buffer;
    bindings.link_supports_buffer = link_supports_buffer;
    bindings.link_a_buffer = link_a_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.link_b_buffer = link_b_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_links_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear_faces
kernel void tear_faces_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict tear_counts_buffer,
    global uint *restrict torn_buffer,
    global uint4 *restrict face_supports_buffer,
    global uint *restrict awake_buffer,
    global uint4 *restrict face_corners_buffer) {
    Bindings bindings;
    bindings.tear_counts_buffer = tear_counts_buffer;
    bindings.torn_buffer = torn_buffer;
    bindings.face_supports_buffer = face_supports_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.face_corners_buffer = face_corners_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_membrane
kernel void membrane_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict inverse_mass_buffer,
    global uint4 *restrict face_corners_buffer,
    global real4 *restrict face_frame_buffer,
    global real4 *restrict face_threads_buffer,
    global real4 *restrict face_shear_buffer,
    global uint4 *restrict face_pulls_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict pulls_buffer,
    global real4 *restrict face_warp_buffer,
    global real4 *restrict face_weft_buffer,
    global real4 *restrict warp_law_buffer,
    global real4 *restrict weft_law_buffer,
    global real4 *restrict shear_law_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.face_corners_buffer = face_corners_buffer;
    bindings.face_frame_buffer = face_frame_buffer;
    bindings.face_threads_buffer = face_threads_buffer;
    bindings.face_shear_buffer = face_shear_buffer;
    bindings.face_pulls_buffer = face_pulls_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.pulls_buffer = pulls_buffer;
    bindings.face_warp_buffer = face_warp_buffer;
    bindings.face_weft_buffer = face_weft_buffer;
    bindings.warp_law_buffer = warp_law_buffer;
    bindings.weft_law_buffer = weft_law_buffer;
    bindings.shear_law_buffer = shear_law_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_membrane_pulls
kernel void membrane_pulls_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict inner_shift_buffer,
    global uint4 *restrict face_corners_buffer,
    global real4 *restrict face_frame_buffer,
    global uint4 *restrict face_pulls_buffer,
    global real4 *restrict face_warp_buffer,
    global real4 *restrict face_weft_buffer,
    global real4 *restrict warp_law_buffer,
    global real4 *restrict weft_law_buffer,
    global real4 *restrict shear_law_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict pulls_buffer) {
    Bindings bindings;
    bindings.inner_shift_buffer = inner_shift_buffer;
    bindings.face_corners_buffer = face_corners_buffer;
    bindings.face_frame_buffer = face_frame_buffer;
    bindings.face_pulls_buffer = face_pulls_buffer;
    bindings.face_warp_buffer = face_warp_buffer;
    bindings.face_weft_buffer = face_weft_buffer;
    bindings.warp_law_buffer = warp_law_buffer;
    bindings.weft_law_buffer = weft_law_buffer;
    bindings.shear_law_buffer = shear_law_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.pulls_buffer = pulls_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_pulls_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_membrane_step
kernel void membrane_step_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict inverse_mass_buffer,
    global real4 *restrict pulls_buffer,
    global uint *restrict pull_start_buffer,
    global uint *restrict pull_end_buffer,
    global real4 *restrict inner_steps_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict inner_shift_buffer,
    global real4 *restrict inner_change_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.pulls_buffer = pulls_buffer;
    bindings.pull_start_buffer = pull_start_buffer;
    bindings.pull_end_buffer = pull_end_buffer;
    bindings.inner_steps_buffer = inner_steps_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.inner_shift_buffer = inner_shift_buffer;
    bindings.inner_change_buffer = inner_change_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_step_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_coarse_nodes
kernel void coarse_nodes_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict node_slot_buffer,
    global uint4 *restrict node_parents_buffer,
    global real4 *restrict node_weights_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict node_start_buffer,
    global real4 *restrict node_shift_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.node_slot_buffer = node_slot_buffer;
    bindings.node_parents_buffer = node_parents_buffer;
    bindings.node_weights_buffer = node_weights_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.node_start_buffer = node_start_buffer;
    bindings.node_shift_buffer = node_shift_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_nodes_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_coarse_links
kernel void coarse_links_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict node_start_buffer,
    global uint *restrict coarse_a_buffer,
    global uint *restrict coarse_b_buffer,
    global real *restrict coarse_longest_buffer,
    global real *restrict coarse_share_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict node_shift_buffer) {
    Bindings bindings;
    bindings.node_start_buffer = node_start_buffer;
    bindings.coarse_a_buffer = coarse_a_buffer;
    bindings.coarse_b_buffer = coarse_b_buffer;
    bindings.coarse_longest_buffer = coarse_longest_buffer;
    bindings.coarse_share_buffer = coarse_share_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.node_shift_buffer = node_shift_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_links_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_coarse_prolong
kernel void coarse_prolong_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict slot_parents_buffer,
    global real4 *restrict slot_weights_buffer,
    global real4 *restrict node_shift_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.slot_parents_buffer = slot_parents_buffer;
    bindings.slot_weights_buffer = slot_weights_buffer;
    bindings.node_shift_buffer = node_shift_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_prolong_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_clear
kernel void hash_clear_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict bucket_size_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.bucket_size_buffer = bucket_size_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_clear_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_levels
kernel void clear_levels_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict level_cells_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.level_cells_buffer = level_cells_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_levels_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_count
kernel void hash_count_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict radius_buffer,
    global real4 *restrict hash_levels_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict bucket_of_buffer,
    global uint *restrict bucket_size_buffer,
    global uint *restrict ticket_buffer,
    global uint *restrict level_cells_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.hash_levels_buffer = hash_levels_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.bucket_of_buffer = bucket_of_buffer;
    bindings.bucket_size_buffer = bucket_size_buffer;
    bindings.ticket_buffer = ticket_buffer;
    bindings.level_cells_buffer = level_cells_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_count_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_sum
kernel void hash_sum_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict bucket_size_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict chunk_size_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.bucket_size_buffer = bucket_size_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.chunk_size_buffer = chunk_size_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_sum_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_scan
kernel void hash_scan_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict chunk_size_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict chunk_start_buffer) {
    Bindings bindings;
    bindings.chunk_size_buffer = chunk_size_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.chunk_start_buffer = chunk_start_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_scan_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_spread
kernel void hash_spread_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict bucket_size_buffer,
    global uint *restrict chunk_start_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict bucket_start_buffer) {
    Bindings bindings;
    bindings.bucket_size_buffer = bucket_size_buffer;
    bindings.chunk_start_buffer = chunk_start_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.bucket_start_buffer = bucket_start_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_spread_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_fill
kernel void hash_fill_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict bucket_of_buffer,
    global uint *restrict bucket_start_buffer,
    global uint *restrict ticket_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict arrivals_buffer) {
    Bindings bindings;
    bindings.bucket_of_buffer = bucket_of_buffer;
    bindings.bucket_start_buffer = bucket_start_buffer;
    bindings.ticket_buffer = ticket_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.arrivals_buffer = arrivals_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_fill_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hash_order
kernel void hash_order_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict bucket_of_buffer,
    global uint *restrict bucket_start_buffer,
    global uint *restrict arrivals_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict members_buffer,
    global real4 *restrict member_points_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.bucket_of_buffer = bucket_of_buffer;
    bindings.bucket_start_buffer = bucket_start_buffer;
    bindings.arrivals_buffer = arrivals_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.members_buffer = members_buffer;
    bindings.member_points_buffer = member_points_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_order_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_surface_normals
kernel void surface_normals_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict surface_normal_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.surface_normal_buffer = surface_normal_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        surface_normals_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_search_levels
kernel void search_levels_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_order_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict rest_position_buffer,
    global real4 *restrict hash_levels_buffer,
    global uint *restrict level_cells_buffer,
    global uint *restrict bucket_of_buffer,
    global uint *restrict bucket_start_buffer,
    global uint *restrict members_buffer,
    global real4 *restrict member_points_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict weld_buffer,
    global uint *restrict seam_anchor_buffer,
    global uint *restrict next_in_weld_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict neighbour_count_buffer,
    global uint *restrict neighbours_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_order_buffer = cloth_order_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.hash_levels_buffer = hash_levels_buffer;
    bindings.level_cells_buffer = level_cells_buffer;
    bindings.bucket_of_buffer = bucket_of_buffer;
    bindings.bucket_start_buffer = bucket_start_buffer;
    bindings.members_buffer = members_buffer;
    bindings.member_points_buffer = member_points_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.weld_buffer = weld_buffer;
    bindings.seam_anchor_buffer = seam_anchor_buffer;
    bindings.next_in_weld_buffer = next_in_weld_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.neighbour_count_buffer = neighbour_count_buffer;
    bindings.neighbours_buffer = neighbours_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        search_levels_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_find_neighbours
kernel void find_neighbours_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_order_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict inverse_mass_buffer,
    global real4 *restrict rest_position_buffer,
    global uint *restrict bucket_of_buffer,
    global uint *restrict bucket_start_buffer,
    global uint *restrict members_buffer,
    global real4 *restrict member_points_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict weld_buffer,
    global uint *restrict seam_anchor_buffer,
    global uint *restrict next_in_weld_buffer,
    global real4 *restrict hash_levels_buffer,
    global real4 *restrict surface_normal_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict neighbour_count_buffer,
    global uint *restrict neighbours_buffer,
    global real4 *restrict contact_traits_buffer,
    global real4 *restrict contact_shape_buffer,
    global real *restrict clearance_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_order_buffer = cloth_order_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.bucket_of_buffer = bucket_of_buffer;
    bindings.bucket_start_buffer = bucket_start_buffer;
    bindings.members_buffer = members_buffer;
    bindings.member_points_buffer = member_points_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.weld_buffer = weld_buffer;
    bindings.seam_anchor_buffer = seam_anchor_buffer;
    bindings.next_in_weld_buffer = next_in_weld_buffer;
    bindings.hash_levels_buffer = hash_levels_buffer;
    bindings.surface_normal_buffer = surface_normal_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.neighbour_count_buffer = neighbour_count_buffer;
    bindings.neighbours_buffer = neighbours_buffer;
    bindings.contact_traits_buffer = contact_traits_buffer;
    bindings.contact_shape_buffer = contact_shape_buffer;
    bindings.clearance_buffer = clearance_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_neighbours_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_self_contact
kernel void self_contact_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict frictions_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict neighbour_count_buffer,
    global uint *restrict neighbours_buffer,
    global real4 *restrict contact_traits_buffer,
    global real4 *restrict contact_shape_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict separation_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.frictions_buffer = frictions_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.neighbour_count_buffer = neighbour_count_buffer;
    bindings.neighbours_buffer = neighbours_buffer;
    bindings.contact_traits_buffer = contact_traits_buffer;
    bindings.contact_shape_buffer = contact_shape_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.separation_buffer = separation_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        self_contact_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_separate
kernel void separate_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict neighbour_count_buffer,
    global real4 *restrict separation_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict contact_traits_buffer) {
    Bindings bindings;
    bindings.neighbour_count_buffer = neighbour_count_buffer;
    bindings.separation_buffer = separation_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.contact_traits_buffer = contact_traits_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        separate_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_measure_motion
kernel void measure_motion_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict peak_motion_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.peak_motion_buffer = peak_motion_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        measure_motion_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_patch_threads
kernel void patch_threads_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint4 *restrict patch_terms_buffer,
    global uint *restrict patch_origin_buffer,
    global real4 *restrict patch_free_buffer,
    global uint *restrict term_source_buffer,
    global real *restrict term_warp_buffer,
    global real *restrict term_weft_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict mean_warp_buffer,
    global real4 *restrict mean_weft_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.patch_terms_buffer = patch_terms_buffer;
    bindings.patch_origin_buffer = patch_origin_buffer;
    bindings.patch_free_buffer = patch_free_buffer;
    bindings.term_source_buffer = term_source_buffer;
    bindings.term_warp_buffer = term_warp_buffer;
    bindings.term_weft_buffer = term_weft_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.mean_warp_buffer = mean_warp_buffer;
    bindings.mean_weft_buffer = mean_weft_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_threads_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_patch_restrict
kernel void patch_restrict_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict patch_terms_buffer,
    global uint *restrict term_source_buffer,
    global real *restrict term_warp_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict mean_warp_buffer,
    global real4 *restrict mean_weft_buffer) {
    Bindings bindings;
    bindings.patch_terms_buffer = patch_terms_buffer;
    bindings.term_source_buffer = term_source_buffer;
    bindings.term_warp_buffer = term_warp_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.mean_warp_buffer = mean_warp_buffer;
    bindings.mean_weft_buffer = mean_weft_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_restrict_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_patch_stress
kernel void patch_stress_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict patch_terms_buffer,
    global real4 *restrict patch_springs_buffer,
    global real4 *restrict mean_warp_buffer,
    global real4 *restrict mean_weft_buffer,
    global uint *restrict term_source_buffer,
    global real *restrict term_warp_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict warp_stress_buffer,
    global real4 *restrict weft_stress_buffer) {
    Bindings bindings;
    bindings.patch_terms_buffer = patch_terms_buffer;
    bindings.patch_springs_buffer = patch_springs_buffer;
    bindings.mean_warp_buffer = mean_warp_buffer;
    bindings.mean_weft_buffer = mean_weft_buffer;
    bindings.term_source_buffer = term_source_buffer;
    bindings.term_warp_buffer = term_warp_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.warp_stress_buffer = warp_stress_buffer;
    bindings.weft_stress_buffer = weft_stress_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_stress_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_patch_pull
kernel void patch_pull_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict slot_term_start_buffer,
    global uint *restrict slot_term_end_buffer,
    global uint *restrict term_source_buffer,
    global real *restrict term_warp_buffer,
    global real *restrict term_weft_buffer,
    global real4 *restrict warp_stress_buffer,
    global real4 *restrict weft_stress_buffer,
    global uint *restrict pull_end_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict pulls_buffer) {
    Bindings bindings;
    bindings.slot_term_start_buffer = slot_term_start_buffer;
    bindings.slot_term_end_buffer = slot_term_end_buffer;
    bindings.term_source_buffer = term_source_buffer;
    bindings.term_warp_buffer = term_warp_buffer;
    bindings.term_weft_buffer = term_weft_buffer;
    bindings.warp_stress_buffer = warp_stress_buffer;
    bindings.weft_stress_buffer = weft_stress_buffer;
    bindings.pull_end_buffer = pull_end_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.pulls_buffer = pulls_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_pull_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_anchors
kernel void anchors_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict pin_from_buffer,
    global real4 *restrict pin_to_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict anchor_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.pin_from_buffer = pin_from_buffer;
    bindings.pin_to_buffer = pin_to_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.anchor_buffer = anchor_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        anchors_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_soft_pins
kernel void soft_pins_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global real4 *restrict anchor_buffer,
    global uint *restrict pin_slot_buffer,
    global real *restrict pin_stiffness_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict pin_multiplier_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.anchor_buffer = anchor_buffer;
    bindings.pin_slot_buffer = pin_slot_buffer;
    bindings.pin_stiffness_buffer = pin_stiffness_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.pin_multiplier_buffer = pin_multiplier_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        soft_pins_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_pressure
kernel void pressure_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict position_buffer,
    global real *restrict inverse_mass_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global real *restrict pressures_buffer,
    global real *restrict largest_area_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.position_buffer = position_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.pressures_buffer = pressures_buffer;
    bindings.largest_area_buffer = largest_area_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pressure_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_probe
kernel void probe_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict probe_inputs_buffer,
    global real *restrict probe_results_buffer) {
    Bindings bindings;
    bindings.probe_inputs_buffer = probe_inputs_buffer;
    bindings.probe_results_buffer = probe_results_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        probe_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_stitches
kernel void stitches_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real *restrict inverse_mass_buffer,
    global uint *restrict stitch_a_buffer,
    global uint *restrict stitch_b_buffer,
    global real4 *restrict stitch_traits_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict stitch_multiplier_buffer,
    global uint *restrict pin_sums_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.stitch_a_buffer = stitch_a_buffer;
    bindings.stitch_b_buffer = stitch_b_buffer;
    bindings.stitch_traits_buffer = stitch_traits_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.stitch_multiplier_buffer = stitch_multiplier_buffer;
    bindings.pin_sums_buffer = pin_sums_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        stitches_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_skin_targets
kernel void skin_targets_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict bones_buffer,
    global uint4 *restrict skin_bones_buffer,
    global real4 *restrict skin_weights_buffer,
    global real4 *restrict bind_place_buffer,
    global real4 *restrict bind_normal_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict target_from_buffer,
    global real4 *restrict target_to_buffer,
    global real4 *restrict normal_from_buffer,
    global real4 *restrict normal_to_buffer) {
    Bindings bindings;
    bindings.bones_buffer = bones_buffer;
    bindings.skin_bones_buffer = skin_bones_buffer;
    bindings.skin_weights_buffer = skin_weights_buffer;
    bindings.bind_place_buffer = bind_place_buffer;
    bindings.bind_normal_buffer = bind_normal_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.target_from_buffer = target_from_buffer;
    bindings.target_to_buffer = target_to_buffer;
    bindings.normal_from_buffer = normal_from_buffer;
    bindings.normal_to_buffer = normal_to_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        skin_targets_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_max_distance
kernel void max_distance_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict skin_limits_buffer,
    global real4 *restrict target_from_buffer,
    global real4 *restrict target_to_buffer,
    global real4 *restrict normal_from_buffer,
    global real4 *restrict normal_to_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.skin_limits_buffer = skin_limits_buffer;
    bindings.target_from_buffer = target_from_buffer;
    bindings.target_to_buffer = target_to_buffer;
    bindings.normal_from_buffer = normal_from_buffer;
    bindings.normal_to_buffer = normal_to_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        max_distance_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_wake_by_colliders
kernel void wake_by_colliders_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real *restrict radius_buffer,
    global real *restrict colliders_buffer,
    global real *restrict poses_buffer,
    global real *restrict planes_buffer,
    global uint4 *restrict mesh_nodes_buffer,
    global uint *restrict mesh_next_buffer,
    global real4 *restrict mesh_boxes_buffer,
    global real4 *restrict mesh_start_buffer,
    global real4 *restrict mesh_travel_buffer,
    global uint *restrict signals_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.planes_buffer = planes_buffer;
    bindings.mesh_nodes_buffer = mesh_nodes_buffer;
    bindings.mesh_next_buffer = mesh_next_buffer;
    bindings.mesh_boxes_buffer = mesh_boxes_buffer;
    bindings.mesh_start_buffer = mesh_start_buffer;
    bindings.mesh_travel_buffer = mesh_travel_buffer;
    bindings.signals_buffer = signals_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        wake_by_colliders_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_wake
kernel void wake_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict cloth_list_buffer,
    global uint *restrict signals_buffer,
    global uint *restrict cloth_sleep_buffer,
    global uint *restrict awake_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.cloth_list_buffer = cloth_list_buffer;
    bindings.signals_buffer = signals_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.awake_buffer = awake_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        wake_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_sleep_by_garment
kernel void sleep_by_garment_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict cloth_list_buffer,
    global uint *restrict garment_list_buffer,
    global uint *restrict cloth_sleep_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloth_list_buffer = cloth_list_buffer;
    bindings.garment_list_buffer = garment_list_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        sleep_by_garment_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_pair_sleep
kernel void pair_sleep_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict previous_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict signals_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.position_buffer = position_buffer;
    bindings.previous_buffer = previous_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.signals_buffer = signals_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_sleep_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_count_calm
kernel void count_calm_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict position_buffer,
    global real *restrict radius_buffer,
    global real *restrict colliders_buffer,
    global real *restrict poses_buffer,
    global real *restrict planes_buffer,
    global uint4 *restrict mesh_nodes_buffer,
    global uint *restrict mesh_next_buffer,
    global real4 *restrict mesh_boxes_buffer,
    global real4 *restrict mesh_start_buffer,
    global real4 *restrict mesh_travel_buffer,
    global uint *restrict reach_list_buffer,
    global uint *restrict neighbour_count_buffer,
    global uint *restrict neighbours_buffer,
    global real4 *restrict contact_traits_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict previous_buffer,
    global uint *restrict calm_steps_buffer,
    global uint *restrict signals_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.position_buffer = position_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.planes_buffer = planes_buffer;
    bindings.mesh_nodes_buffer = mesh_nodes_buffer;
    bindings.mesh_next_buffer = mesh_next_buffer;
    bindings.mesh_boxes_buffer = mesh_boxes_buffer;
    bindings.mesh_start_buffer = mesh_start_buffer;
    bindings.mesh_travel_buffer = mesh_travel_buffer;
    bindings.reach_list_buffer = reach_list_buffer;
    bindings.neighbour_count_buffer = neighbour_count_buffer;
    bindings.neighbours_buffer = neighbours_buffer;
    bindings.contact_traits_buffer = contact_traits_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.previous_buffer = previous_buffer;
    bindings.calm_steps_buffer = calm_steps_buffer;
    bindings.signals_buffer = signals_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_calm_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_sleep
kernel void sleep_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict cloth_list_buffer,
    global uint *restrict signals_buffer,
    global uint *restrict cloth_sleep_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.cloth_list_buffer = cloth_list_buffer;
    bindings.signals_buffer = signals_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        sleep_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_swept_faces
kernel void swept_faces_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real *restrict frictions_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real *restrict radius_buffer,
    global real *restrict inverse_mass_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global real *restrict colliders_buffer,
    global real *restrict poses_buffer,
    global real4 *restrict cloth_reach_buffer,
    global uint *restrict reach_list_buffer,
    global uint4 *restrict mesh_nodes_buffer,
    global uint *restrict mesh_next_buffer,
    global uint4 *restrict mesh_wings_buffer,
    global real *restrict mesh_sharpness_buffer,
    global real4 *restrict mesh_boxes_buffer,
    global real4 *restrict mesh_start_buffer,
    global real4 *restrict mesh_travel_buffer,
    global uint *restrict was_struck_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict impact_normal_buffer,
    global real4 *restrict impact_surface_buffer,
    global real4 *restrict impact_pushes_buffer,
    global real4 *restrict separating_normal_buffer,
    global real4 *restrict separating_gaps_buffer,
    global uint *restrict impacted_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.frictions_buffer = frictions_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.radius_buffer = radius_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.colliders_buffer = colliders_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.cloth_reach_buffer = cloth_reach_buffer;
    bindings.reach_list_buffer = reach_list_buffer;
    bindings.mesh_nodes_buffer = mesh_nodes_buffer;
    bindings.mesh_next_buffer = mesh_next_buffer;
    bindings.mesh_wings_buffer = mesh_wings_buffer;
    bindings.mesh_sharpness_buffer = mesh_sharpness_buffer;
    bindings.mesh_boxes_buffer = mesh_boxes_buffer;
    bindings.mesh_start_buffer = mesh_start_buffer;
    bindings.mesh_travel_buffer = mesh_travel_buffer;
    bindings.was_struck_buffer = was_struck_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.impact_normal_buffer = impact_normal_buffer;
    bindings.impact_surface_buffer = impact_surface_buffer;
    bindings.impact_pushes_buffer = impact_pushes_buffer;
    bindings.separating_normal_buffer = separating_normal_buffer;
    bindings.separating_gaps_buffer = separating_gaps_buffer;
    bindings.impacted_buffer = impacted_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        swept_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_swept_particles
kernel void swept_particles_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict poses_buffer,
    global real *restrict inverse_mass_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global real4 *restrict impact_normal_buffer,
    global real4 *restrict impact_surface_buffer,
    global real4 *restrict impact_pushes_buffer,
    global real4 *restrict separating_normal_buffer,
    global real4 *restrict separating_gaps_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict impacted_buffer,
    global uint *restrict was_struck_buffer,
    global uint *restrict force_sums_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.poses_buffer = poses_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.impact_normal_buffer = impact_normal_buffer;
    bindings.impact_surface_buffer = impact_surface_buffer;
    bindings.impact_pushes_buffer = impact_pushes_buffer;
    bindings.separating_normal_buffer = separating_normal_buffer;
    bindings.separating_gaps_buffer = separating_gaps_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.impacted_buffer = impacted_buffer;
    bindings.was_struck_buffer = was_struck_buffer;
    bindings.force_sums_buffer = force_sums_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        swept_particles_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear
kernel void tear_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global real4 *restrict tear_lengths_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict torn_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.tear_lengths_buffer = tear_lengths_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.torn_buffer = torn_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear_triangles
kernel void tear_triangles_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict torn_buffer,
    global uint *restrict index_offset_buffer,
    global uint *restrict awake_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict indices_buffer,
    global uint *restrict tear_counts_buffer,
    global uint *restrict fresh_tears_buffer) {
    Bindings bindings;
    bindings.torn_buffer = torn_buffer;
    bindings.index_offset_buffer = index_offset_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.indices_buffer = indices_buffer;
    bindings.tear_counts_buffer = tear_counts_buffer;
    bindings.fresh_tears_buffer = fresh_tears_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_triangles_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_tear_tethers
kernel void tear_tethers_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict tear_counts_buffer,
    global uint *restrict fresh_tears_buffer,
    global real4 *restrict tear_bounds_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict block_cloth_buffer,
    global real *restrict inverse_mass_buffer,
    global real4 *restrict rest_position_buffer,
    global uint *restrict pin_slot_buffer,
    global uint *restrict near_pin_buffer,
    global uint *restrict far_pin_buffer,
    global uint *restrict awake_buffer,
    global real *restrict near_length_buffer,
    global real *restrict far_length_buffer) {
    Bindings bindings;
    bindings.tear_counts_buffer = tear_counts_buffer;
    bindings.fresh_tears_buffer = fresh_tears_buffer;
    bindings.tear_bounds_buffer = tear_bounds_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.pin_slot_buffer = pin_slot_buffer;
    bindings.near_pin_buffer = near_pin_buffer;
    bindings.far_pin_buffer = far_pin_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.near_length_buffer = near_length_buffer;
    bindings.far_length_buffer = far_length_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_tethers_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_count_tears
kernel void count_tears_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict tear_counts_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.tear_counts_buffer = tear_counts_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_tears_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_predict_paths
kernel void predict_paths_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict path_start_buffer,
    global real4 *restrict path_end_buffer,
    global real4 *restrict end_position_buffer,
    global real *restrict loaded_inverse_mass_buffer,
    global uint *restrict paired_buffer,
    global uint *restrict clamp_stamp_buffer,
    global uint *restrict held_in_buffer,
    global real4 *restrict kept_motion_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.path_end_buffer = path_end_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.loaded_inverse_mass_buffer = loaded_inverse_mass_buffer;
    bindings.paired_buffer = paired_buffer;
    bindings.clamp_stamp_buffer = clamp_stamp_buffer;
    bindings.held_in_buffer = held_in_buffer;
    bindings.kept_motion_buffer = kept_motion_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        predict_paths_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_path_bounds
kernel void path_bounds_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint *restrict leaf_triangle_buffer,
    global real4 *restrict leaf_traits_buffer,
    global real4 *restrict path_start_buffer,
    global real4 *restrict path_end_buffer,
    global uint *restrict awake_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict bvh_boxes_buffer,
    global real *restrict path_rounding_buffer,
    global uint *restrict last_clamp_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.leaf_triangle_buffer = leaf_triangle_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.path_end_buffer = path_end_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    bindings.path_rounding_buffer = path_rounding_buffer;
    bindings.last_clamp_buffer = last_clamp_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        path_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_bvh_refit
kernel void bvh_refit_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict bvh_children_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict bvh_boxes_buffer) {
    Bindings bindings;
    bindings.bvh_children_buffer = bvh_children_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bvh_refit_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_sides
kernel void clear_sides_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict awake_buffer,
    global uint *restrict tangled_buffer,
    global uint *restrict suspect_buffer,
    global uint *restrict regions_buffer,
    global uint *restrict region_size_buffer) {
    Bindings bindings;
    bindings.awake_buffer = awake_buffer;
    bindings.tangled_buffer = tangled_buffer;
    bindings.suspect_buffer = suspect_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.region_size_buffer = region_size_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_find_crossings
kernel void find_crossings_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global real4 *restrict rest_position_buffer,
    global uint *restrict weld_buffer,
    global real4 *restrict path_start_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict bvh_children_buffer,
    global uint *restrict bvh_next_buffer,
    global real4 *restrict bvh_boxes_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict suspect_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict tangled_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict pair_entries_buffer,
    global uint *restrict cut_edges_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.weld_buffer = weld_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.bvh_children_buffer = bvh_children_buffer;
    bindings.bvh_next_buffer = bvh_next_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.suspect_buffer = suspect_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.tangled_buffer = tangled_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.cut_edges_buffer = cut_edges_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_crossings_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_join_sides
kernel void join_sides_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict leaf_corners_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict cut_edges_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict regions_buffer) {
    Bindings bindings;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.cut_edges_buffer = cut_edges_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.regions_buffer = regions_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        join_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_size_sides
kernel void size_sides_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict inverse_mass_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict regions_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict region_size_buffer) {
    Bindings bindings;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.region_size_buffer = region_size_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        size_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_orient_crossings
kernel void orient_crossings_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global real4 *restrict path_start_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict regions_buffer,
    global uint *restrict region_size_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer,
    global uint *restrict tangled_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.region_size_buffer = region_size_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    bindings.tangled_buffer = tangled_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        orient_crossings_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_broad_phase
kernel void broad_phase_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global real4 *restrict rest_position_buffer,
    global uint *restrict weld_buffer,
    global real4 *restrict path_start_buffer,
    global real4 *restrict path_end_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict bvh_children_buffer,
    global uint *restrict bvh_next_buffer,
    global real4 *restrict bvh_boxes_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global uint *restrict tangled_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict partners_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict overflowed_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.weld_buffer = weld_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.path_end_buffer = path_end_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.bvh_children_buffer = bvh_children_buffer;
    bindings.bvh_next_buffer = bvh_next_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.tangled_buffer = tangled_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.partners_buffer = partners_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.overflowed_buffer = overflowed_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        broad_phase_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_mark_pairs
kernel void mark_pairs_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict leaf_triangle_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict overflowed_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict paired_buffer,
    global real4 *restrict corner_loads_buffer,
    global real4 *restrict corner_pushes_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.leaf_triangle_buffer = leaf_triangle_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.overflowed_buffer = overflowed_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.paired_buffer = paired_buffer;
    bindings.corner_loads_buffer = corner_loads_buffer;
    bindings.corner_pushes_buffer = corner_pushes_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        mark_pairs_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clear_work
kernel void clear_work_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict leaf_work_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict times_held_buffer,
    global uint *restrict cloth_work_buffer) {
    Bindings bindings;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.leaf_work_buffer = leaf_work_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.times_held_buffer = times_held_buffer;
    bindings.cloth_work_buffer = cloth_work_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_work_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_sum_work
kernel void sum_work_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict overflowed_buffer,
    global uint *restrict leaf_work_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict cloth_work_buffer) {
    Bindings bindings;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.overflowed_buffer = overflowed_buffer;
    bindings.leaf_work_buffer = leaf_work_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.cloth_work_buffer = cloth_work_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_work_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_hold_crowded
kernel void hold_crowded_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict cloth_work_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict leaf_work_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict times_held_buffer,
    global uint *restrict held_in_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.cloth_work_buffer = cloth_work_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.leaf_work_buffer = leaf_work_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.times_held_buffer = times_held_buffer;
    bindings.held_in_buffer = held_in_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hold_crowded_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_keep_velocities
kernel void keep_velocities_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict held_in_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict kept_motion_buffer) {
    Bindings bindings;
    bindings.held_in_buffer = held_in_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.kept_motion_buffer = kept_motion_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        keep_velocities_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_ease_jams
kernel void ease_jams_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global uint *restrict clamp_stamp_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.clamp_stamp_buffer = clamp_stamp_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ease_jams_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_close_pairs
kernel void close_pairs_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer,
    global uint *restrict close_count_buffer,
    global real *restrict contacts_buffer) {
    Bindings bindings;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    bindings.close_count_buffer = close_count_buffer;
    bindings.contacts_buffer = contacts_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        close_pairs_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_find_contacts
kernel void find_contacts_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real *restrict cloths_buffer,
    global real *restrict frictions_buffer,
    global real *restrict contact_stiffnesses_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict bvh_size_buffer,
    global uint *restrict leaf_triangle_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict close_count_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer,
    global uint *restrict awake_buffer,
    global real *restrict contacts_buffer,
    global real4 *restrict corner_loads_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.cloths_buffer = cloths_buffer;
    bindings.frictions_buffer = frictions_buffer;
    bindings.contact_stiffnesses_buffer = contact_stiffnesses_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_triangle_buffer = leaf_triangle_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.close_count_buffer = close_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.contacts_buffer = contacts_buffer;
    bindings.corner_loads_buffer = corner_loads_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_contacts_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_pair_loads
kernel void pair_loads_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict displacement_buffer,
    global uint *restrict bvh_size_buffer,
    global uint *restrict leaf_triangle_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global uint *restrict close_count_buffer,
    global uint *restrict pair_entries_buffer,
    global uint *restrict awake_buffer,
    global real *restrict contacts_buffer,
    global real4 *restrict corner_loads_buffer) {
    Bindings bindings;
    bindings.displacement_buffer = displacement_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_triangle_buffer = leaf_triangle_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.close_count_buffer = close_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.contacts_buffer = contacts_buffer;
    bindings.corner_loads_buffer = corner_loads_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_loads_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_particle_loads
kernel void particle_loads_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real *restrict inverse_mass_buffer,
    global uint *restrict paired_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global real4 *restrict corner_loads_buffer,
    global uint *restrict held_in_buffer,
    global uint *restrict awake_buffer,
    global real *restrict loaded_inverse_mass_buffer) {
    Bindings bindings;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.paired_buffer = paired_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.corner_loads_buffer = corner_loads_buffer;
    bindings.held_in_buffer = held_in_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.loaded_inverse_mass_buffer = loaded_inverse_mass_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        particle_loads_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_pair_pushes
kernel void pair_pushes_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global real4 *restrict displacement_buffer,
    global uint *restrict bvh_size_buffer,
    global uint *restrict leaf_triangle_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict pair_entries_buffer,
    global uint *restrict close_count_buffer,
    global real *restrict contacts_buffer,
    global real4 *restrict corner_loads_buffer,
    global real *restrict loaded_inverse_mass_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict corner_pushes_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_triangle_buffer = leaf_triangle_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.close_count_buffer = close_count_buffer;
    bindings.contacts_buffer = contacts_buffer;
    bindings.corner_loads_buffer = corner_loads_buffer;
    bindings.loaded_inverse_mass_buffer = loaded_inverse_mass_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.corner_pushes_buffer = corner_pushes_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_pushes_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_particle_pushes
kernel void particle_pushes_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict inverse_mass_buffer,
    global real *restrict loaded_inverse_mass_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global real4 *restrict corner_pushes_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict displacement_buffer) {
    Bindings bindings;
    bindings.inverse_mass_buffer = inverse_mass_buffer;
    bindings.loaded_inverse_mass_buffer = loaded_inverse_mass_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.corner_pushes_buffer = corner_pushes_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.displacement_buffer = displacement_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        particle_pushes_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_ccd_positions
kernel void ccd_positions_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global uint *restrict cloth_sleep_buffer,
    global real4 *restrict path_start_buffer,
    global real4 *restrict path_end_buffer,
    global uint *restrict held_in_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global real4 *restrict start_deviation_buffer,
    global real4 *restrict end_deviation_buffer,
    global uint *restrict regions_buffer,
    global real4 *restrict lag_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.cloth_sleep_buffer = cloth_sleep_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.path_end_buffer = path_end_buffer;
    bindings.held_in_buffer = held_in_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.start_deviation_buffer = start_deviation_buffer;
    bindings.end_deviation_buffer = end_deviation_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.lag_buffer = lag_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_positions_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_ccd_bounds
kernel void ccd_bounds_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global real *restrict path_rounding_buffer,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global real4 *restrict start_deviation_buffer,
    global real4 *restrict end_deviation_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict bvh_boxes_buffer) {
    Bindings bindings;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.path_rounding_buffer = path_rounding_buffer;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.start_deviation_buffer = start_deviation_buffer;
    bindings.end_deviation_buffer = end_deviation_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_ccd_listed
kernel void ccd_listed_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict pair_count_buffer,
    global uint *restrict pair_entries_buffer,
    global real *restrict pair_scales_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict motion_clamp_buffer) {
    Bindings bindings;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.pair_count_buffer = pair_count_buffer;
    bindings.pair_entries_buffer = pair_entries_buffer;
    bindings.pair_scales_buffer = pair_scales_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.motion_clamp_buffer = motion_clamp_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_listed_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_ccd_nearby
kernel void ccd_nearby_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict cloths_buffer,
    global real4 *restrict rest_position_buffer,
    global uint *restrict weld_buffer,
    global real4 *restrict start_position_buffer,
    global real4 *restrict end_position_buffer,
    global uint *restrict bvh_size_buffer,
    global uint4 *restrict bvh_children_buffer,
    global uint *restrict bvh_next_buffer,
    global real4 *restrict bvh_boxes_buffer,
    global uint4 *restrict leaf_corners_buffer,
    global real4 *restrict leaf_traits_buffer,
    global uint *restrict overflowed_buffer,
    global uint *restrict clamp_stamp_buffer,
    global uint *restrict last_clamp_buffer,
    global real4 *restrict path_start_buffer,
    global real4 *restrict path_end_buffer,
    global uint *restrict tangled_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict leaf_held_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict partners_buffer,
    global uint *restrict motion_clamp_buffer,
    global uint *restrict regions_buffer,
    global uint *restrict leaf_work_buffer) {
    Bindings bindings;
    bindings.cloths_buffer = cloths_buffer;
    bindings.rest_position_buffer = rest_position_buffer;
    bindings.weld_buffer = weld_buffer;
    bindings.start_position_buffer = start_position_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.bvh_size_buffer = bvh_size_buffer;
    bindings.bvh_children_buffer = bvh_children_buffer;
    bindings.bvh_next_buffer = bvh_next_buffer;
    bindings.bvh_boxes_buffer = bvh_boxes_buffer;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.leaf_traits_buffer = leaf_traits_buffer;
    bindings.overflowed_buffer = overflowed_buffer;
    bindings.clamp_stamp_buffer = clamp_stamp_buffer;
    bindings.last_clamp_buffer = last_clamp_buffer;
    bindings.path_start_buffer = path_start_buffer;
    bindings.path_end_buffer = path_end_buffer;
    bindings.tangled_buffer = tangled_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.leaf_held_buffer = leaf_held_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.partners_buffer = partners_buffer;
    bindings.motion_clamp_buffer = motion_clamp_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.leaf_work_buffer = leaf_work_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_nearby_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_clamp_motion
kernel void clamp_motion_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real4 *restrict start_position_buffer,
    global uint *restrict regions_buffer,
    global uint *restrict awake_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict displacement_buffer,
    global real4 *restrict lag_buffer,
    global real4 *restrict end_position_buffer,
    global uint *restrict motion_clamp_buffer,
    global uint *restrict clamp_stamp_buffer,
    global uint *restrict last_clamp_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.start_position_buffer = start_position_buffer;
    bindings.regions_buffer = regions_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.position_buffer = position_buffer;
    bindings.displacement_buffer = displacement_buffer;
    bindings.lag_buffer = lag_buffer;
    bindings.end_position_buffer = end_position_buffer;
    bindings.motion_clamp_buffer = motion_clamp_buffer;
    bindings.clamp_stamp_buffer = clamp_stamp_buffer;
    bindings.last_clamp_buffer = last_clamp_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clamp_motion_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_count_trouble
kernel void count_trouble_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global uint4 *restrict leaf_corners_buffer,
    global uint *restrict tangled_buffer,
    global uint *restrict tangles_buffer,
    global uint *restrict times_held_buffer,
    global uint *restrict awake_buffer,
    global uint *restrict counters_buffer) {
    Bindings bindings;
    bindings.leaf_corners_buffer = leaf_corners_buffer;
    bindings.tangled_buffer = tangled_buffer;
    bindings.tangles_buffer = tangles_buffer;
    bindings.times_held_buffer = times_held_buffer;
    bindings.awake_buffer = awake_buffer;
    bindings.counters_buffer = counters_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_trouble_kernel(&bindings, item);
    }
}
#endif

#ifdef PASS_normals
kernel void normals_entry(uint8 constants,
    global const uint4 *restrict blocks,
    global real *restrict settings_buffer,
    global uint *restrict block_cloth_buffer,
    global real4 *restrict position_buffer,
    global real4 *restrict previous_buffer,
    global uint4 *restrict triangle_corners_buffer,
    global uint *restrict fan_start_buffer,
    global uint *restrict fan_end_buffer,
    global uint *restrict fan_buffer,
    global uint *restrict slot_vertex_buffer,
    global uint *restrict first_vertex_buffer,
    global real4 *restrict vertices_buffer) {
    Bindings bindings;
    bindings.settings_buffer = settings_buffer;
    bindings.block_cloth_buffer = block_cloth_buffer;
    bindings.position_buffer = position_buffer;
    bindings.previous_buffer = previous_buffer;
    bindings.triangle_corners_buffer = triangle_corners_buffer;
    bindings.fan_start_buffer = fan_start_buffer;
    bindings.fan_end_buffer = fan_end_buffer;
    bindings.fan_buffer = fan_buffer;
    bindings.slot_vertex_buffer = slot_vertex_buffer;
    bindings.first_vertex_buffer = first_vertex_buffer;
    bindings.vertices_buffer = vertices_buffer;
    uint item;
    bool found = find_item(constants, blocks, &bindings, &item);
    if (found) {
        normals_kernel(&bindings, item);
    }
}
#endif
