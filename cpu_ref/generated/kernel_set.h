/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
extern const PackKernels IN_SET(packs);
extern const RowKernels IN_SET(rows);
SegmentKernel IN_SET(solve_segments);
RangeKernel IN_SET(hinges_listed);
RangeKernel IN_SET(links_listed);
RangeKernel IN_SET(predict);
RangeKernel IN_SET(commit);
RangeKernel IN_SET(gusts);
RangeKernel IN_SET(air_faces);
RangeKernel IN_SET(air);
RangeKernel IN_SET(contact);
RangeKernel IN_SET(mesh_contact);
RangeKernel IN_SET(strain_gauges);
RangeKernel IN_SET(patch_gauges);
RangeKernel IN_SET(bend_gauges);
RangeKernel IN_SET(damp);
RangeKernel IN_SET(open_books);
RangeKernel IN_SET(book);
RangeKernel IN_SET(sum_pins);
RangeKernel IN_SET(sum_stress);
RangeKernel IN_SET(frame_wind);
RangeKernel IN_SET(frame_inertia);
RangeKernel IN_SET(hinges);
RangeKernel IN_SET(creases);
RangeKernel IN_SET(jacobi_average);
RangeKernel IN_SET(links);
RangeKernel IN_SET(membrane);
RangeKernel IN_SET(membrane_pulls);
RangeKernel IN_SET(membrane_step);
RangeKernel IN_SET(coarse_nodes);
RangeKernel IN_SET(coarse_links);
RangeKernel IN_SET(coarse_prolong);
RangeKernel IN_SET(hash_clear);
RangeKernel IN_SET(surface_normals);
RangeKernel IN_SET(find_neighbours);
RangeKernel IN_SET(close_lists);
RangeKernel IN_SET(self_contact);
RangeKernel IN_SET(separate);
RangeKernel IN_SET(patch_threads);
RangeKernel IN_SET(patch_restrict);
RangeKernel IN_SET(patch_stress);
RangeKernel IN_SET(patch_pull);
RangeKernel IN_SET(anchors);
RangeKernel IN_SET(pressure);
RangeKernel IN_SET(probe);
RangeKernel IN_SET(render_meshes);
RangeKernel IN_SET(stitches);
RangeKernel IN_SET(skin_meshes);
RangeKernel IN_SET(bound_mesh_leaves);
RangeKernel IN_SET(skin_targets);
RangeKernel IN_SET(max_distance);
RangeKernel IN_SET(pose_pull);
RangeKernel IN_SET(swept_bounds);
RangeKernel IN_SET(swept_faces);
RangeKernel IN_SET(swept_particles);
RangeKernel IN_SET(tear);
RangeKernel IN_SET(predict_paths);
RangeKernel IN_SET(path_bounds);
RangeKernel IN_SET(bvh_refit);
RangeKernel IN_SET(clear_sides);
RangeKernel IN_SET(find_crossings);
RangeKernel IN_SET(broad_phase);
RangeKernel IN_SET(sum_work);
RangeKernel IN_SET(hold_crowded);
RangeKernel IN_SET(keep_velocities);
RangeKernel IN_SET(ease_jams);
RangeKernel IN_SET(close_pairs);
RangeKernel IN_SET(find_contacts);
RangeKernel IN_SET(pair_loads);
RangeKernel IN_SET(particle_loads);
RangeKernel IN_SET(pair_pushes);
RangeKernel IN_SET(particle_pushes);
RangeKernel IN_SET(ccd_positions);
RangeKernel IN_SET(ccd_bounds);
RangeKernel IN_SET(ccd_listed);
RangeKernel IN_SET(ccd_nearby);
RangeKernel IN_SET(normals);
const KernelSet IN_SET(kernels) = {
    .lanes = LANES,
    .packs = &IN_SET(packs),
    .rows = &IN_SET(rows),
    .solve_segments = IN_SET(solve_segments),
    .listed[PASS_hinges] = IN_SET(hinges_listed),
    .listed[PASS_links] = IN_SET(links_listed),
    .passes[PASS_predict] = IN_SET(predict),
    .passes[PASS_commit] = IN_SET(commit),
    .passes[PASS_gusts] = IN_SET(gusts),
    .passes[PASS_air_faces] = IN_SET(air_faces),
    .passes[PASS_air] = IN_SET(air),
    .passes[PASS_contact] = IN_SET(contact),
    .passes[PASS_mesh_contact] = IN_SET(mesh_contact),
    .passes[PASS_strain_gauges] = IN_SET(strain_gauges),
    .passes[PASS_patch_gauges] = IN_SET(patch_gauges),
    .passes[PASS_bend_gauges] = IN_SET(bend_gauges),
    .passes[PASS_damp] = IN_SET(damp),
    .passes[PASS_open_books] = IN_SET(open_books),
    .passes[PASS_book] = IN_SET(book),
    .passes[PASS_sum_pins] = IN_SET(sum_pins),
    .passes[PASS_sum_stress] = IN_SET(sum_stress),
    .passes[PASS_frame_wind] = IN_SET(frame_wind),
    .passes[PASS_frame_inertia] = IN_SET(frame_inertia),
    .passes[PASS_hinges] = IN_SET(hinges),
    .passes[PASS_creases] = IN_SET(creases),
    .passes[PASS_jacobi_average] = IN_SET(jacobi_average),
    .passes[PASS_links] = IN_SET(links),
    .passes[PASS_membrane] = IN_SET(membrane),
    .passes[PASS_membrane_pulls] = IN_SET(membrane_pulls),
    .passes[PASS_membrane_step] = IN_SET(membrane_step),
    .passes[PASS_coarse_nodes] = IN_SET(coarse_nodes),
    .passes[PASS_coarse_links] = IN_SET(coarse_links),
    .passes[PASS_coarse_prolong] = IN_SET(coarse_prolong),
    .passes[PASS_hash_clear] = IN_SET(hash_clear),
    .passes[PASS_surface_normals] = IN_SET(surface_normals),
    .passes[PASS_find_neighbours] = IN_SET(find_neighbours),
    .passes[PASS_close_lists] = IN_SET(close_lists),
    .passes[PASS_self_contact] = IN_SET(self_contact),
    .passes[PASS_separate] = IN_SET(separate),
    .passes[PASS_patch_threads] = IN_SET(patch_threads),
    .passes[PASS_patch_restrict] = IN_SET(patch_restrict),
    .passes[PASS_patch_stress] = IN_SET(patch_stress),
    .passes[PASS_patch_pull] = IN_SET(patch_pull),
    .passes[PASS_anchors] = IN_SET(anchors),
    .passes[PASS_pressure] = IN_SET(pressure),
    .passes[PASS_probe] = IN_SET(probe),
    .passes[PASS_render_meshes] = IN_SET(render_meshes),
    .passes[PASS_stitches] = IN_SET(stitches),
    .passes[PASS_skin_meshes] = IN_SET(skin_meshes),
    .passes[PASS_bound_mesh_leaves] = IN_SET(bound_mesh_leaves),
    .passes[PASS_skin_targets] = IN_SET(skin_targets),
    .passes[PASS_max_distance] = IN_SET(max_distance),
    .passes[PASS_pose_pull] = IN_SET(pose_pull),
    .passes[PASS_swept_bounds] = IN_SET(swept_bounds),
    .passes[PASS_swept_faces] = IN_SET(swept_faces),
    .passes[PASS_swept_particles] = IN_SET(swept_particles),
    .passes[PASS_tear] = IN_SET(tear),
    .passes[PASS_predict_paths] = IN_SET(predict_paths),
    .passes[PASS_path_bounds] = IN_SET(path_bounds),
    .passes[PASS_bvh_refit] = IN_SET(bvh_refit),
    .passes[PASS_clear_sides] = IN_SET(clear_sides),
    .passes[PASS_find_crossings] = IN_SET(find_crossings),
    .passes[PASS_broad_phase] = IN_SET(broad_phase),
    .passes[PASS_sum_work] = IN_SET(sum_work),
    .passes[PASS_hold_crowded] = IN_SET(hold_crowded),
    .passes[PASS_keep_velocities] = IN_SET(keep_velocities),
    .passes[PASS_ease_jams] = IN_SET(ease_jams),
    .passes[PASS_close_pairs] = IN_SET(close_pairs),
    .passes[PASS_find_contacts] = IN_SET(find_contacts),
    .passes[PASS_pair_loads] = IN_SET(pair_loads),
    .passes[PASS_particle_loads] = IN_SET(particle_loads),
    .passes[PASS_pair_pushes] = IN_SET(pair_pushes),
    .passes[PASS_particle_pushes] = IN_SET(particle_pushes),
    .passes[PASS_ccd_positions] = IN_SET(ccd_positions),
    .passes[PASS_ccd_bounds] = IN_SET(ccd_bounds),
    .passes[PASS_ccd_listed] = IN_SET(ccd_listed),
    .passes[PASS_ccd_nearby] = IN_SET(ccd_nearby),
    .passes[PASS_normals] = IN_SET(normals),
};
#else
RangeKernel IN_SET(predict);
RangeKernel IN_SET(commit);
RangeKernel IN_SET(gusts);
RangeKernel IN_SET(air_faces);
RangeKernel IN_SET(air);
RangeKernel IN_SET(clear_bounds);
RangeKernel IN_SET(bound_cloths);
RangeKernel IN_SET(mark_colliders);
RangeKernel IN_SET(list_colliders);
RangeKernel IN_SET(contact);
RangeKernel IN_SET(mesh_contact);
RangeKernel IN_SET(count_emerging);
RangeKernel IN_SET(still_emerging);
RangeKernel IN_SET(strain_gauges);
RangeKernel IN_SET(patch_gauges);
RangeKernel IN_SET(bend_gauges);
RangeKernel IN_SET(sum_gauges);
RangeKernel IN_SET(read_gauges);
RangeKernel IN_SET(damp);
RangeKernel IN_SET(clear_sums);
RangeKernel IN_SET(clear_pin_sums);
RangeKernel IN_SET(open_books);
RangeKernel IN_SET(book);
RangeKernel IN_SET(sum_pins);
RangeKernel IN_SET(sum_stress);
RangeKernel IN_SET(frame_wind);
RangeKernel IN_SET(frame_inertia);
RangeKernel IN_SET(hinges);
RangeKernel IN_SET(tear_hinges);
RangeKernel IN_SET(creases);
RangeKernel IN_SET(jacobi_average);
RangeKernel IN_SET(links);
RangeKernel IN_SET(tear_links);
RangeKernel IN_SET(tear_faces);
RangeKernel IN_SET(membrane);
RangeKernel IN_SET(membrane_pulls);
RangeKernel IN_SET(membrane_step);
RangeKernel IN_SET(coarse_nodes);
RangeKernel IN_SET(coarse_links);
RangeKernel IN_SET(coarse_prolong);
RangeKernel IN_SET(hash_clear);
RangeKernel IN_SET(clear_levels);
RangeKernel IN_SET(hash_count);
RangeKernel IN_SET(hash_sum);
RangeKernel IN_SET(hash_gather);
RangeKernel IN_SET(hash_scan);
RangeKernel IN_SET(hash_spread);
RangeKernel IN_SET(hash_fill);
RangeKernel IN_SET(hash_order);
RangeKernel IN_SET(surface_normals);
RangeKernel IN_SET(search_levels);
RangeKernel IN_SET(find_neighbours);
RangeKernel IN_SET(close_lists);
RangeKernel IN_SET(self_contact);
RangeKernel IN_SET(separate);
RangeKernel IN_SET(measure_motion);
RangeKernel IN_SET(patch_threads);
RangeKernel IN_SET(patch_restrict);
RangeKernel IN_SET(patch_stress);
RangeKernel IN_SET(patch_pull);
RangeKernel IN_SET(anchors);
RangeKernel IN_SET(soft_pins);
RangeKernel IN_SET(pressure);
RangeKernel IN_SET(probe);
RangeKernel IN_SET(render_meshes);
RangeKernel IN_SET(stitches);
RangeKernel IN_SET(skin_meshes);
RangeKernel IN_SET(bound_mesh_leaves);
RangeKernel IN_SET(refit_meshes);
RangeKernel IN_SET(skin_targets);
RangeKernel IN_SET(max_distance);
RangeKernel IN_SET(pose_pull);
RangeKernel IN_SET(wake_by_colliders);
RangeKernel IN_SET(clear_sleep);
RangeKernel IN_SET(wake);
RangeKernel IN_SET(sleep_by_garment);
RangeKernel IN_SET(pair_sleep);
RangeKernel IN_SET(count_calm);
RangeKernel IN_SET(sleep);
RangeKernel IN_SET(swept_bounds);
RangeKernel IN_SET(swept_faces);
RangeKernel IN_SET(swept_particles);
RangeKernel IN_SET(tear);
RangeKernel IN_SET(tear_triangles);
RangeKernel IN_SET(tear_tethers);
RangeKernel IN_SET(count_tears);
RangeKernel IN_SET(clear_tangled);
RangeKernel IN_SET(clear_trees);
RangeKernel IN_SET(predict_paths);
RangeKernel IN_SET(path_bounds);
RangeKernel IN_SET(bvh_refit);
RangeKernel IN_SET(clear_sides);
RangeKernel IN_SET(find_crossings);
RangeKernel IN_SET(join_sides);
RangeKernel IN_SET(size_sides);
RangeKernel IN_SET(orient_crossings);
RangeKernel IN_SET(broad_phase);
RangeKernel IN_SET(mark_pairs);
RangeKernel IN_SET(clear_work);
RangeKernel IN_SET(sum_work);
RangeKernel IN_SET(hold_crowded);
RangeKernel IN_SET(keep_velocities);
RangeKernel IN_SET(ease_jams);
RangeKernel IN_SET(close_pairs);
RangeKernel IN_SET(find_contacts);
RangeKernel IN_SET(pair_loads);
RangeKernel IN_SET(particle_loads);
RangeKernel IN_SET(pair_pushes);
RangeKernel IN_SET(particle_pushes);
RangeKernel IN_SET(ccd_positions);
RangeKernel IN_SET(ccd_bounds);
RangeKernel IN_SET(ccd_listed);
RangeKernel IN_SET(ccd_nearby);
RangeKernel IN_SET(clamp_motion);
RangeKernel IN_SET(count_trouble);
RangeKernel IN_SET(normals);
const KernelSet IN_SET(kernels) = {
    .lanes = LANES,
    .passes[PASS_predict] = IN_SET(predict),
    .passes[PASS_commit] = IN_SET(commit),
    .passes[PASS_gusts] = IN_SET(gusts),
    .passes[PASS_air_faces] = IN_SET(air_faces),
    .passes[PASS_air] = IN_SET(air),
    .passes[PASS_clear_bounds] = IN_SET(clear_bounds),
    .passes[PASS_bound_cloths] = IN_SET(bound_cloths),
    .passes[PASS_mark_colliders] = IN_SET(mark_colliders),
    .passes[PASS_list_colliders] = IN_SET(list_colliders),
    .passes[PASS_contact] = IN_SET(contact),
    .passes[PASS_mesh_contact] = IN_SET(mesh_contact),
    .passes[PASS_count_emerging] = IN_SET(count_emerging),
    .passes[PASS_still_emerging] = IN_SET(still_emerging),
    .passes[PASS_strain_gauges] = IN_SET(strain_gauges),
    .passes[PASS_patch_gauges] = IN_SET(patch_gauges),
    .passes[PASS_bend_gauges] = IN_SET(bend_gauges),
    .passes[PASS_sum_gauges] = IN_SET(sum_gauges),
    .passes[PASS_read_gauges] = IN_SET(read_gauges),
    .passes[PASS_damp] = IN_SET(damp),
    .passes[PASS_clear_sums] = IN_SET(clear_sums),
    .passes[PASS_clear_pin_sums] = IN_SET(clear_pin_sums),
    .passes[PASS_open_books] = IN_SET(open_books),
    .passes[PASS_book] = IN_SET(book),
    .passes[PASS_sum_pins] = IN_SET(sum_pins),
    .passes[PASS_sum_stress] = IN_SET(sum_stress),
    .passes[PASS_frame_wind] = IN_SET(frame_wind),
    .passes[PASS_frame_inertia] = IN_SET(frame_inertia),
    .passes[PASS_hinges] = IN_SET(hinges),
    .passes[PASS_tear_hinges] = IN_SET(tear_hinges),
    .passes[PASS_creases] = IN_SET(creases),
    .passes[PASS_jacobi_average] = IN_SET(jacobi_average),
    .passes[PASS_links] = IN_SET(links),
    .passes[PASS_tear_links] = IN_SET(tear_links),
    .passes[PASS_tear_faces] = IN_SET(tear_faces),
    .passes[PASS_membrane] = IN_SET(membrane),
    .passes[PASS_membrane_pulls] = IN_SET(membrane_pulls),
    .passes[PASS_membrane_step] = IN_SET(membrane_step),
    .passes[PASS_coarse_nodes] = IN_SET(coarse_nodes),
    .passes[PASS_coarse_links] = IN_SET(coarse_links),
    .passes[PASS_coarse_prolong] = IN_SET(coarse_prolong),
    .passes[PASS_hash_clear] = IN_SET(hash_clear),
    .passes[PASS_clear_levels] = IN_SET(clear_levels),
    .passes[PASS_hash_count] = IN_SET(hash_count),
    .passes[PASS_hash_sum] = IN_SET(hash_sum),
    .passes[PASS_hash_gather] = IN_SET(hash_gather),
    .passes[PASS_hash_scan] = IN_SET(hash_scan),
    .passes[PASS_hash_spread] = IN_SET(hash_spread),
    .passes[PASS_hash_fill] = IN_SET(hash_fill),
    .passes[PASS_hash_order] = IN_SET(hash_order),
    .passes[PASS_surface_normals] = IN_SET(surface_normals),
    .passes[PASS_search_levels] = IN_SET(search_levels),
    .passes[PASS_find_neighbours] = IN_SET(find_neighbours),
    .passes[PASS_close_lists] = IN_SET(close_lists),
    .passes[PASS_self_contact] = IN_SET(self_contact),
    .passes[PASS_separate] = IN_SET(separate),
    .passes[PASS_measure_motion] = IN_SET(measure_motion),
    .passes[PASS_patch_threads] = IN_SET(patch_threads),
    .passes[PASS_patch_restrict] = IN_SET(patch_restrict),
    .passes[PASS_patch_stress] = IN_SET(patch_stress),
    .passes[PASS_patch_pull] = IN_SET(patch_pull),
    .passes[PASS_anchors] = IN_SET(anchors),
    .passes[PASS_soft_pins] = IN_SET(soft_pins),
    .passes[PASS_pressure] = IN_SET(pressure),
    .passes[PASS_probe] = IN_SET(probe),
    .passes[PASS_render_meshes] = IN_SET(render_meshes),
    .passes[PASS_stitches] = IN_SET(stitches),
    .passes[PASS_skin_meshes] = IN_SET(skin_meshes),
    .passes[PASS_bound_mesh_leaves] = IN_SET(bound_mesh_leaves),
    .passes[PASS_refit_meshes] = IN_SET(refit_meshes),
    .passes[PASS_skin_targets] = IN_SET(skin_targets),
    .passes[PASS_max_distance] = IN_SET(max_distance),
    .passes[PASS_pose_pull] = IN_SET(pose_pull),
    .passes[PASS_wake_by_colliders] = IN_SET(wake_by_colliders),
    .passes[PASS_clear_sleep] = IN_SET(clear_sleep),
    .passes[PASS_wake] = IN_SET(wake),
    .passes[PASS_sleep_by_garment] = IN_SET(sleep_by_garment),
    .passes[PASS_pair_sleep] = IN_SET(pair_sleep),
    .passes[PASS_count_calm] = IN_SET(count_calm),
    .passes[PASS_sleep] = IN_SET(sleep),
    .passes[PASS_swept_bounds] = IN_SET(swept_bounds),
    .passes[PASS_swept_faces] = IN_SET(swept_faces),
    .passes[PASS_swept_particles] = IN_SET(swept_particles),
    .passes[PASS_tear] = IN_SET(tear),
    .passes[PASS_tear_triangles] = IN_SET(tear_triangles),
    .passes[PASS_tear_tethers] = IN_SET(tear_tethers),
    .passes[PASS_count_tears] = IN_SET(count_tears),
    .passes[PASS_clear_tangled] = IN_SET(clear_tangled),
    .passes[PASS_clear_trees] = IN_SET(clear_trees),
    .passes[PASS_predict_paths] = IN_SET(predict_paths),
    .passes[PASS_path_bounds] = IN_SET(path_bounds),
    .passes[PASS_bvh_refit] = IN_SET(bvh_refit),
    .passes[PASS_clear_sides] = IN_SET(clear_sides),
    .passes[PASS_find_crossings] = IN_SET(find_crossings),
    .passes[PASS_join_sides] = IN_SET(join_sides),
    .passes[PASS_size_sides] = IN_SET(size_sides),
    .passes[PASS_orient_crossings] = IN_SET(orient_crossings),
    .passes[PASS_broad_phase] = IN_SET(broad_phase),
    .passes[PASS_mark_pairs] = IN_SET(mark_pairs),
    .passes[PASS_clear_work] = IN_SET(clear_work),
    .passes[PASS_sum_work] = IN_SET(sum_work),
    .passes[PASS_hold_crowded] = IN_SET(hold_crowded),
    .passes[PASS_keep_velocities] = IN_SET(keep_velocities),
    .passes[PASS_ease_jams] = IN_SET(ease_jams),
    .passes[PASS_close_pairs] = IN_SET(close_pairs),
    .passes[PASS_find_contacts] = IN_SET(find_contacts),
    .passes[PASS_pair_loads] = IN_SET(pair_loads),
    .passes[PASS_particle_loads] = IN_SET(particle_loads),
    .passes[PASS_pair_pushes] = IN_SET(pair_pushes),
    .passes[PASS_particle_pushes] = IN_SET(particle_pushes),
    .passes[PASS_ccd_positions] = IN_SET(ccd_positions),
    .passes[PASS_ccd_bounds] = IN_SET(ccd_bounds),
    .passes[PASS_ccd_listed] = IN_SET(ccd_listed),
    .passes[PASS_ccd_nearby] = IN_SET(ccd_nearby),
    .passes[PASS_clamp_motion] = IN_SET(clamp_motion),
    .passes[PASS_count_trouble] = IN_SET(count_trouble),
    .passes[PASS_normals] = IN_SET(normals),
};
#endif
