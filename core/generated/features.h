/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_FEATURES_H
#define TRICOT_CORE_GENERATED_FEATURES_H

#include "core/world/feature.h"

extern const Feature tc_particles_feature;
extern const Feature tc_air_feature;
extern const Feature tc_colliders_feature;
extern const Feature tc_convergence_feature;
extern const Feature tc_damping_feature;
extern const Feature tc_forces_feature;
extern const Feature tc_frame_feature;
extern const Feature tc_hinges_feature;
extern const Feature tc_jacobi_feature;
extern const Feature tc_links_feature;
extern const Feature tc_membrane_feature;
extern const Feature tc_multigrid_feature;
extern const Feature tc_particle_contact_feature;
extern const Feature tc_patches_feature;
extern const Feature tc_pins_feature;
extern const Feature tc_pressure_feature;
extern const Feature tc_probe_feature;
extern const Feature tc_render_feature;
extern const Feature tc_seam_normals_feature;
extern const Feature tc_seams_feature;
extern const Feature tc_skinned_colliders_feature;
extern const Feature tc_skinning_feature;
extern const Feature tc_sleep_feature;
extern const Feature tc_surfaces_feature;
extern const Feature tc_swept_colliders_feature;
extern const Feature tc_tearing_feature;
extern const Feature tc_triangle_contact_feature;
extern const Feature tc_vertices_feature;
#endif
