/* Made by scripts/generate from the public headers, the options.toml files and core/capture/calls.toml. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_EDITS_H
#define TRICOT_CORE_GENERATED_EDITS_H

#include <tricot/tricot.h>

/* Each does what its tricot_ namesake does, but is not captured. */
tricot_status tc_world_set_settings(tricot_world *world, const tricot_settings *settings);
tricot_status tc_world_set_air(tricot_world *world, const tricot_air *air);
tricot_status tc_world_set_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b, double friction);
tricot_status tc_world_clear_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b);
tricot_status tc_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a, uint32_t surface_b, double stiffness);
tricot_status tc_world_clear_contact_stiffness(tricot_world *world, uint32_t surface_a, uint32_t surface_b);
tricot_status tc_world_add_grid(tricot_world *world, const tricot_grid *grid, const tricot_material *material, const tricot_cloth_options *options, tricot_cloth *cloth);
tricot_status tc_world_add_mesh(tricot_world *world, const tricot_mesh *mesh, const tricot_material *material, const tricot_cloth_options *options, tricot_cloth *cloth);
tricot_status tc_cloth_rebuild_grid(tricot_world *world, tricot_cloth cloth, const tricot_grid *grid, const tricot_material *material, const tricot_cloth_options *options);
tricot_status tc_cloth_rebuild_mesh(tricot_world *world, tricot_cloth cloth, const tricot_mesh *mesh, const tricot_material *material, const tricot_cloth_options *options);
tricot_status tc_cloth_remove(tricot_world *world, tricot_cloth cloth);
tricot_status tc_cloth_set_material(tricot_world *world, tricot_cloth cloth, const tricot_material *material);
tricot_status tc_cloth_write(tricot_world *world, tricot_cloth cloth, tricot_field field, const float *values, size_t count);
tricot_status tc_cloth_write_f64(tricot_world *world, tricot_cloth cloth, tricot_field field, const double *values, size_t count);
tricot_status tc_cloth_pin(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, uint32_t count, double stiffness);
tricot_status tc_cloth_release(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, uint32_t count);
tricot_status tc_cloth_move_pins(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, const double *targets, uint32_t count);
tricot_status tc_cloth_refresh_tethers(tricot_world *world, tricot_cloth cloth);
tricot_status tc_cloth_teleport(tricot_world *world, tricot_cloth cloth, const double pivot[3], const double rotation[4], const double offset[3]);
tricot_status tc_cloth_reset(tricot_world *world, tricot_cloth cloth);
tricot_status tc_world_reset(tricot_world *world);
tricot_status tc_cloth_set_skin(tricot_world *world, tricot_cloth cloth, const tricot_skin *skin);
tricot_status tc_cloth_clear_skin(tricot_world *world, tricot_cloth cloth);
tricot_status tc_cloth_set_bones(tricot_world *world, tricot_cloth cloth, const double *matrices, uint32_t bone_count);
tricot_status tc_cloth_move_bones(tricot_world *world, tricot_cloth cloth, const double *matrices, uint32_t bone_count);
tricot_status tc_world_set_frame(tricot_world *world, const tricot_frame *frame);
tricot_status tc_world_move_frame(tricot_world *world, const double position[3], const double rotation[4]);
tricot_status tc_world_add_seam(tricot_world *world, const tricot_seam_options *options, tricot_seam *seam);
tricot_status tc_seam_remove(tricot_world *world, tricot_seam seam);
tricot_status tc_cloth_set_pressure(tricot_world *world, tricot_cloth cloth, double pressure);
tricot_status tc_world_add_collider(tricot_world *world, const tricot_collider_options *options, tricot_collider *collider);
tricot_status tc_collider_set(tricot_world *world, tricot_collider collider, const tricot_collider_options *options);
tricot_status tc_collider_move(tricot_world *world, tricot_collider collider, const double position[3], const double rotation[4]);
tricot_status tc_collider_move_vertices(tricot_world *world, tricot_collider collider, const float *vertices, size_t count);
tricot_status tc_collider_remove(tricot_world *world, tricot_collider collider);
tricot_status tc_world_measure_forces(tricot_world *world, tricot_forces forces);
tricot_status tc_world_restore(tricot_world *world, const void *state, size_t bytes);
tricot_status tc_world_add_group(tricot_world *world, tricot_group *group);
tricot_status tc_group_copy(tricot_world *world, tricot_group group, tricot_group *copy);
tricot_status tc_group_remove(tricot_world *world, tricot_group group);
tricot_status tc_group_set_settings(tricot_world *world, tricot_group group, const tricot_settings *settings);
tricot_status tc_group_pause(tricot_world *world, tricot_group group);
tricot_status tc_group_resume(tricot_world *world, tricot_group group);
tricot_status tc_group_teleport(tricot_world *world, tricot_group group, const double pivot[3], const double rotation[4], const double offset[3]);
tricot_status tc_group_set_frame(tricot_world *world, tricot_group group, const tricot_frame *frame);
tricot_status tc_group_move_frame(tricot_world *world, tricot_group group, const double position[3], const double rotation[4]);
tricot_status tc_cloth_scale_max_distances(tricot_world *world, tricot_cloth cloth, double scale);
tricot_status tc_cloth_scale_pulls(tricot_world *world, tricot_cloth cloth, double scale);
tricot_status tc_collider_set_skin(tricot_world *world, tricot_collider collider, const tricot_skin *skin);
tricot_status tc_collider_set_bones(tricot_world *world, tricot_collider collider, const double *matrices, uint32_t bone_count);
tricot_status tc_collider_move_bones(tricot_world *world, tricot_collider collider, const double *matrices, uint32_t bone_count);
tricot_status tc_world_sew(tricot_world *world);
tricot_status tc_cloth_add_render_mesh(tricot_world *world, tricot_cloth cloth, const tricot_render_mesh_options *options, tricot_render_mesh *mesh);
tricot_status tc_render_mesh_rebind(tricot_world *world, tricot_render_mesh mesh, tricot_cloth cloth);
tricot_status tc_render_mesh_remove(tricot_world *world, tricot_render_mesh mesh);
tricot_status tc_cloth_take_state(tricot_world *world, tricot_cloth cloth, tricot_cloth source);
tricot_status tc_cloth_tear(tricot_world *world, tricot_cloth cloth, const uint32_t *triangles, uint32_t count);

#endif
