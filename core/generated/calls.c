/* Made by scripts/generate from the public headers, the options.toml files and core/capture/calls.toml. Do not edit. */
#include "core/generated/calls.h"

#include "core/generated/edits.h"
#include "core/world/world.h"

static void fill_settings(void *own) {
    tricot_settings_default(own, sizeof(tricot_settings));
}
static const StoredField settings_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, steps_per_second)},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_settings, gravity), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_settings, acceleration), .element = sizeof(double), .row = 3},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, damping)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, rest_speed)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, substeps)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, iterations)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, contact_iterations)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, bending_iterations)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, relaxation)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, max_steps_per_update)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, max_neighbours)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, coarse_levels)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, sticking_speed)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, tolerance)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, max_substeps)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, depenetration_speed)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, contact_budget)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, teleport_distance)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, teleport_angle)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, max_speed)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, method)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_settings, residual_tolerance)},
};
_Static_assert(23 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout settings_layout = {"tricot_settings", sizeof(tricot_settings), settings_fields, 23, fill_settings};

static void fill_air(void *own) {
    tricot_air_default(own, sizeof(tricot_air));
}
static const StoredField air_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_air, density)},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_air, wind), .element = sizeof(double), .row = 3},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_air, gust)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_air, gust_size)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_air, gust_period)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_air, seed)},
};
_Static_assert(6 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout air_layout = {"tricot_air", sizeof(tricot_air), air_fields, 6, fill_air};

static void fill_material(void *own) {
    tricot_material_default(own, sizeof(tricot_material));
}
static const StoredField material_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, density)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, thickness)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, stretch)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, shear)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, bending)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, strain_limit)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, max_stretch)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, compression_slack)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, yield_angle)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, plastic_rate)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, drag)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, lift)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, skin_drag)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, friction)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, in_plane)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, bending_model)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, surface)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, contact_stiffness)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, tear_strain)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, poisson_ratio)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, weft_stretch)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, weft_bending)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, twisting)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, damping_time)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_material, compression_stiffness)},
};
_Static_assert(25 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout material_layout = {"tricot_material", sizeof(tricot_material), material_fields, 25, fill_material};

static void fill_grid(void *own) {
    tricot_grid_default(own, sizeof(tricot_grid));
}
static const StoredField grid_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, columns)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, rows)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, spacing)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, orientation)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, pin_preset)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, gather)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, gather_taper)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, pleat_depth)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, ripple)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, floor_height)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, pleats)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_grid, ripple_seed)},
};
_Static_assert(12 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout grid_layout = {"tricot_grid", sizeof(tricot_grid), grid_fields, 12, fill_grid};

static void fill_mesh(void *own) {
    tricot_mesh_default(own, sizeof(tricot_mesh));
}
static const StoredField mesh_fields[] = {
    {.kind = STORED_POINTER, .at = MEMBER(tricot_mesh, positions), .element = sizeof(float), .row = 3, .count = MEMBER(tricot_mesh, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_mesh, positions_f64), .element = sizeof(double), .row = 3, .count = MEMBER(tricot_mesh, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_mesh, triangles), .element = sizeof(uint32_t), .row = 3, .count = MEMBER(tricot_mesh, triangle_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_mesh, uvs), .element = sizeof(float), .row = 6, .count = MEMBER(tricot_mesh, triangle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_mesh, vertex_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_mesh, triangle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_mesh, scale)},
};
_Static_assert(7 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout mesh_layout = {"tricot_mesh", sizeof(tricot_mesh), mesh_fields, 7, fill_mesh};

static void fill_cloth_options(void *own) {
    tricot_cloth_options_default(own, sizeof(tricot_cloth_options));
}
static const StoredField cloth_options_fields[] = {
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_cloth_options, origin), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_cloth_options, rotation), .element = sizeof(double), .row = 4},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_cloth_options, pins), .element = sizeof(uint32_t), .row = 1, .count = MEMBER(tricot_cloth_options, pin_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, pin_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, tethers)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, self_collision)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, flat_rest_angles)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, collision_fraction)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, activation_distance)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, activation_fraction)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, category)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, mask)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, layer)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_cloth_options, group)},
};
_Static_assert(14 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout cloth_options_layout = {"tricot_cloth_options", sizeof(tricot_cloth_options), cloth_options_fields, 14, fill_cloth_options};

static void fill_skin(void *own) {
    tricot_skin_default(own, sizeof(tricot_skin));
}
static const StoredField skin_fields[] = {
    {.kind = STORED_POINTER, .at = MEMBER(tricot_skin, bones), .element = sizeof(uint32_t), .row = 4, .count = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_skin, weights), .element = sizeof(float), .row = 4, .count = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_skin, max_distances), .element = sizeof(float), .row = 1, .count = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_skin, backstop_distances), .element = sizeof(float), .row = 1, .count = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_skin, bone_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_skin, backstop_radius)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_skin, pulls), .element = sizeof(float), .row = 1, .count = MEMBER(tricot_skin, particle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_skin, fixed_size)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_skin, keep_pose)},
};
_Static_assert(10 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout skin_layout = {"tricot_skin", sizeof(tricot_skin), skin_fields, 10, fill_skin};

static void fill_frame(void *own) {
    tricot_frame_default(own, sizeof(tricot_frame));
}
static const StoredField frame_fields[] = {
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_frame, position), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_frame, rotation), .element = sizeof(double), .row = 4},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_frame, velocity), .element = sizeof(double), .row = 3},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_frame, linear_inertia)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_frame, angular_inertia)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_frame, headwind)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_frame, max_speed)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_frame, max_spin)},
};
_Static_assert(8 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout frame_layout = {"tricot_frame", sizeof(tricot_frame), frame_fields, 8, fill_frame};

static void fill_seam_options(void *own) {
    tricot_seam_options_default(own, sizeof(tricot_seam_options));
}
static const StoredField seam_options_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, cloth_a)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, cloth_b)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_seam_options, pairs), .element = sizeof(uint32_t), .row = 2, .count = MEMBER(tricot_seam_options, pair_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, pair_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, length)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, stiffness)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_seam_options, closing_speed)},
};
_Static_assert(7 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout seam_options_layout = {"tricot_seam_options", sizeof(tricot_seam_options), seam_options_fields, 7, fill_seam_options};

static void fill_collider_options(void *own) {
    tricot_collider_options_default(own, sizeof(tricot_collider_options));
}
static const StoredField collider_options_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, shape)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, surface)},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, position), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, rotation), .element = sizeof(double), .row = 4},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, friction)},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, normal), .element = sizeof(double), .row = 3},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, radius)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, end_radius)},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, start), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, end), .element = sizeof(double), .row = 3},
    {.kind = STORED_ARRAY, .at = MEMBER(tricot_collider_options, half_extents), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_collider_options, planes), .element = sizeof(double), .row = 4, .count = MEMBER(tricot_collider_options, plane_count), .shape = MEMBER(tricot_collider_options, shape), .shapes = 16},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, plane_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_collider_options, vertices), .element = sizeof(float), .row = 3, .count = MEMBER(tricot_collider_options, vertex_count), .shape = MEMBER(tricot_collider_options, shape), .shapes = 32},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_collider_options, triangles), .element = sizeof(uint32_t), .row = 3, .count = MEMBER(tricot_collider_options, triangle_count), .shape = MEMBER(tricot_collider_options, shape), .shapes = 32},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, vertex_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, triangle_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, depth)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, swept)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, auto_swept)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, two_sided)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, margin)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, mask)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_collider_options, group)},
};
_Static_assert(24 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout collider_options_layout = {"tricot_collider_options", sizeof(tricot_collider_options), collider_options_fields, 24, fill_collider_options};

static void fill_render_mesh_options(void *own) {
    tricot_render_mesh_options_default(own, sizeof(tricot_render_mesh_options));
}
static const StoredField render_mesh_options_fields[] = {
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, positions), .element = sizeof(float), .row = 3, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, normals), .element = sizeof(float), .row = 3, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, tangents), .element = sizeof(float), .row = 4, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, cloth_weights), .element = sizeof(float), .row = 1, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, bones), .element = sizeof(uint32_t), .row = 4, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_POINTER, .at = MEMBER(tricot_render_mesh_options, bone_weights), .element = sizeof(float), .row = 4, .count = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_render_mesh_options, vertex_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_render_mesh_options, whole_garment)},
    {.kind = STORED_NUMBER, .at = MEMBER(tricot_render_mesh_options, scale)},
};
_Static_assert(9 <= MOST_STORED_FIELDS, "too many fields to decode");
static const StructLayout render_mesh_options_layout = {"tricot_render_mesh_options", sizeof(tricot_render_mesh_options), render_mesh_options_fields, 9, fill_render_mesh_options};

typedef struct { const tricot_settings *settings; } WorldSetSettingsCall;
static const StoredField world_set_settings_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldSetSettingsCall, settings), .layout = &settings_layout},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_set_settings(tricot_world *world, const void *arguments) {
    const WorldSetSettingsCall *call = arguments;
    return tc_world_set_settings(world, call->settings);
}
static const RecordType world_set_settings_type = {16, {"tricot_world_set_settings", sizeof(WorldSetSettingsCall), world_set_settings_fields, 1, NULL}, play_world_set_settings, false};
tricot_status tricot_world_set_settings(tricot_world *world, const tricot_settings *settings) {
    TRY(tc_world_set_settings(world, settings));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_set_settings_type, &(WorldSetSettingsCall){settings});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_air *air; } WorldSetAirCall;
static const StoredField world_set_air_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldSetAirCall, air), .layout = &air_layout},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_set_air(tricot_world *world, const void *arguments) {
    const WorldSetAirCall *call = arguments;
    return tc_world_set_air(world, call->air);
}
static const RecordType world_set_air_type = {17, {"tricot_world_set_air", sizeof(WorldSetAirCall), world_set_air_fields, 1, NULL}, play_world_set_air, false};
tricot_status tricot_world_set_air(tricot_world *world, const tricot_air *air) {
    TRY(tc_world_set_air(world, air));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_set_air_type, &(WorldSetAirCall){air});
    }
    return TRICOT_OK;
}

typedef struct { uint32_t surface_a; uint32_t surface_b; double friction; } WorldSetFrictionCall;
static const StoredField world_set_friction_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetFrictionCall, surface_a)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetFrictionCall, surface_b)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetFrictionCall, friction)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_set_friction(tricot_world *world, const void *arguments) {
    const WorldSetFrictionCall *call = arguments;
    return tc_world_set_friction(world, call->surface_a, call->surface_b, call->friction);
}
static const RecordType world_set_friction_type = {18, {"tricot_world_set_friction", sizeof(WorldSetFrictionCall), world_set_friction_fields, 3, NULL}, play_world_set_friction, false};
tricot_status tricot_world_set_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b, double friction) {
    TRY(tc_world_set_friction(world, surface_a, surface_b, friction));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_set_friction_type, &(WorldSetFrictionCall){surface_a, surface_b, friction});
    }
    return TRICOT_OK;
}

typedef struct { uint32_t surface_a; uint32_t surface_b; } WorldClearFrictionCall;
static const StoredField world_clear_friction_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(WorldClearFrictionCall, surface_a)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldClearFrictionCall, surface_b)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_clear_friction(tricot_world *world, const void *arguments) {
    const WorldClearFrictionCall *call = arguments;
    return tc_world_clear_friction(world, call->surface_a, call->surface_b);
}
static const RecordType world_clear_friction_type = {19, {"tricot_world_clear_friction", sizeof(WorldClearFrictionCall), world_clear_friction_fields, 2, NULL}, play_world_clear_friction, false};
tricot_status tricot_world_clear_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b) {
    TRY(tc_world_clear_friction(world, surface_a, surface_b));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_clear_friction_type, &(WorldClearFrictionCall){surface_a, surface_b});
    }
    return TRICOT_OK;
}

typedef struct { uint32_t surface_a; uint32_t surface_b; double stiffness; } WorldSetContactStiffnessCall;
static const StoredField world_set_contact_stiffness_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetContactStiffnessCall, surface_a)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetContactStiffnessCall, surface_b)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldSetContactStiffnessCall, stiffness)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_set_contact_stiffness(tricot_world *world, const void *arguments) {
    const WorldSetContactStiffnessCall *call = arguments;
    return tc_world_set_contact_stiffness(world, call->surface_a, call->surface_b, call->stiffness);
}
static const RecordType world_set_contact_stiffness_type = {20, {"tricot_world_set_contact_stiffness", sizeof(WorldSetContactStiffnessCall), world_set_contact_stiffness_fields, 3, NULL}, play_world_set_contact_stiffness, false};
tricot_status tricot_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a, uint32_t surface_b, double stiffness) {
    TRY(tc_world_set_contact_stiffness(world, surface_a, surface_b, stiffness));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_set_contact_stiffness_type, &(WorldSetContactStiffnessCall){surface_a, surface_b, stiffness});
    }
    return TRICOT_OK;
}

typedef struct { uint32_t surface_a; uint32_t surface_b; } WorldClearContactStiffnessCall;
static const StoredField world_clear_contact_stiffness_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(WorldClearContactStiffnessCall, surface_a)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldClearContactStiffnessCall, surface_b)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_clear_contact_stiffness(tricot_world *world, const void *arguments) {
    const WorldClearContactStiffnessCall *call = arguments;
    return tc_world_clear_contact_stiffness(world, call->surface_a, call->surface_b);
}
static const RecordType world_clear_contact_stiffness_type = {21, {"tricot_world_clear_contact_stiffness", sizeof(WorldClearContactStiffnessCall), world_clear_contact_stiffness_fields, 2, NULL}, play_world_clear_contact_stiffness, false};
tricot_status tricot_world_clear_contact_stiffness(tricot_world *world, uint32_t surface_a, uint32_t surface_b) {
    TRY(tc_world_clear_contact_stiffness(world, surface_a, surface_b));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_clear_contact_stiffness_type, &(WorldClearContactStiffnessCall){surface_a, surface_b});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_grid *grid; const tricot_material *material; const tricot_cloth_options *options; } WorldAddGridCall;
static const StoredField world_add_grid_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddGridCall, grid), .layout = &grid_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddGridCall, material), .layout = &material_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddGridCall, options), .layout = &cloth_options_layout},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_add_grid(tricot_world *world, const void *arguments) {
    const WorldAddGridCall *call = arguments;
    return tc_world_add_grid(world, call->grid, call->material, call->options, NULL);
}
static const RecordType world_add_grid_type = {22, {"tricot_world_add_grid", sizeof(WorldAddGridCall), world_add_grid_fields, 3, NULL}, play_world_add_grid, false};
tricot_status tricot_world_add_grid(tricot_world *world, const tricot_grid *grid, const tricot_material *material, const tricot_cloth_options *options, tricot_cloth *cloth) {
    TRY(tc_world_add_grid(world, grid, material, options, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_add_grid_type, &(WorldAddGridCall){grid, material, options});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_mesh *mesh; const tricot_material *material; const tricot_cloth_options *options; } WorldAddMeshCall;
static const StoredField world_add_mesh_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddMeshCall, mesh), .layout = &mesh_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddMeshCall, material), .layout = &material_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddMeshCall, options), .layout = &cloth_options_layout},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_add_mesh(tricot_world *world, const void *arguments) {
    const WorldAddMeshCall *call = arguments;
    return tc_world_add_mesh(world, call->mesh, call->material, call->options, NULL);
}
static const RecordType world_add_mesh_type = {23, {"tricot_world_add_mesh", sizeof(WorldAddMeshCall), world_add_mesh_fields, 3, NULL}, play_world_add_mesh, false};
tricot_status tricot_world_add_mesh(tricot_world *world, const tricot_mesh *mesh, const tricot_material *material, const tricot_cloth_options *options, tricot_cloth *cloth) {
    TRY(tc_world_add_mesh(world, mesh, material, options, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_add_mesh_type, &(WorldAddMeshCall){mesh, material, options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const tricot_grid *grid; const tricot_material *material; const tricot_cloth_options *options; } ClothRebuildGridCall;
static const StoredField cloth_rebuild_grid_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothRebuildGridCall, cloth)},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildGridCall, grid), .layout = &grid_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildGridCall, material), .layout = &material_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildGridCall, options), .layout = &cloth_options_layout},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_rebuild_grid(tricot_world *world, const void *arguments) {
    const ClothRebuildGridCall *call = arguments;
    return tc_cloth_rebuild_grid(world, call->cloth, call->grid, call->material, call->options);
}
static const RecordType cloth_rebuild_grid_type = {24, {"tricot_cloth_rebuild_grid", sizeof(ClothRebuildGridCall), cloth_rebuild_grid_fields, 4, NULL}, play_cloth_rebuild_grid, false};
tricot_status tricot_cloth_rebuild_grid(tricot_world *world, tricot_cloth cloth, const tricot_grid *grid, const tricot_material *material, const tricot_cloth_options *options) {
    TRY(tc_cloth_rebuild_grid(world, cloth, grid, material, options));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_rebuild_grid_type, &(ClothRebuildGridCall){cloth, grid, material, options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const tricot_mesh *mesh; const tricot_material *material; const tricot_cloth_options *options; } ClothRebuildMeshCall;
static const StoredField cloth_rebuild_mesh_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothRebuildMeshCall, cloth)},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildMeshCall, mesh), .layout = &mesh_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildMeshCall, material), .layout = &material_layout},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothRebuildMeshCall, options), .layout = &cloth_options_layout},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_rebuild_mesh(tricot_world *world, const void *arguments) {
    const ClothRebuildMeshCall *call = arguments;
    return tc_cloth_rebuild_mesh(world, call->cloth, call->mesh, call->material, call->options);
}
static const RecordType cloth_rebuild_mesh_type = {25, {"tricot_cloth_rebuild_mesh", sizeof(ClothRebuildMeshCall), cloth_rebuild_mesh_fields, 4, NULL}, play_cloth_rebuild_mesh, false};
tricot_status tricot_cloth_rebuild_mesh(tricot_world *world, tricot_cloth cloth, const tricot_mesh *mesh, const tricot_material *material, const tricot_cloth_options *options) {
    TRY(tc_cloth_rebuild_mesh(world, cloth, mesh, material, options));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_rebuild_mesh_type, &(ClothRebuildMeshCall){cloth, mesh, material, options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; } ClothRemoveCall;
static const StoredField cloth_remove_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothRemoveCall, cloth)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_remove(tricot_world *world, const void *arguments) {
    const ClothRemoveCall *call = arguments;
    return tc_cloth_remove(world, call->cloth);
}
static const RecordType cloth_remove_type = {26, {"tricot_cloth_remove", sizeof(ClothRemoveCall), cloth_remove_fields, 1, NULL}, play_cloth_remove, false};
tricot_status tricot_cloth_remove(tricot_world *world, tricot_cloth cloth) {
    TRY(tc_cloth_remove(world, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_remove_type, &(ClothRemoveCall){cloth});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const tricot_material *material; } ClothSetMaterialCall;
static const StoredField cloth_set_material_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetMaterialCall, cloth)},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothSetMaterialCall, material), .layout = &material_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_set_material(tricot_world *world, const void *arguments) {
    const ClothSetMaterialCall *call = arguments;
    return tc_cloth_set_material(world, call->cloth, call->material);
}
static const RecordType cloth_set_material_type = {27, {"tricot_cloth_set_material", sizeof(ClothSetMaterialCall), cloth_set_material_fields, 2, NULL}, play_cloth_set_material, false};
tricot_status tricot_cloth_set_material(tricot_world *world, tricot_cloth cloth, const tricot_material *material) {
    TRY(tc_cloth_set_material(world, cloth, material));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_set_material_type, &(ClothSetMaterialCall){cloth, material});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; tricot_field field; const float *values; size_t count; } ClothWriteCall;
static const StoredField cloth_write_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteCall, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteCall, field)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothWriteCall, values), .element = sizeof(float), .row = 1, .count = MEMBER(ClothWriteCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteCall, count)},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_write(tricot_world *world, const void *arguments) {
    const ClothWriteCall *call = arguments;
    return tc_cloth_write(world, call->cloth, call->field, call->values, call->count);
}
static const RecordType cloth_write_type = {28, {"tricot_cloth_write", sizeof(ClothWriteCall), cloth_write_fields, 4, NULL}, play_cloth_write, false};
tricot_status tricot_cloth_write(tricot_world *world, tricot_cloth cloth, tricot_field field, const float *values, size_t count) {
    TRY(tc_cloth_write(world, cloth, field, values, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_write_type, &(ClothWriteCall){cloth, field, values, count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; tricot_field field; const double *values; size_t count; } ClothWriteF64Call;
static const StoredField cloth_write_f64_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteF64Call, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteF64Call, field)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothWriteF64Call, values), .element = sizeof(double), .row = 1, .count = MEMBER(ClothWriteF64Call, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothWriteF64Call, count)},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_write_f64(tricot_world *world, const void *arguments) {
    const ClothWriteF64Call *call = arguments;
    return tc_cloth_write_f64(world, call->cloth, call->field, call->values, call->count);
}
static const RecordType cloth_write_f64_type = {29, {"tricot_cloth_write_f64", sizeof(ClothWriteF64Call), cloth_write_f64_fields, 4, NULL}, play_cloth_write_f64, false};
tricot_status tricot_cloth_write_f64(tricot_world *world, tricot_cloth cloth, tricot_field field, const double *values, size_t count) {
    TRY(tc_cloth_write_f64(world, cloth, field, values, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_write_f64_type, &(ClothWriteF64Call){cloth, field, values, count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const uint32_t *particles; uint32_t count; double stiffness; } ClothPinCall;
static const StoredField cloth_pin_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothPinCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothPinCall, particles), .element = sizeof(uint32_t), .row = 1, .count = MEMBER(ClothPinCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothPinCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothPinCall, stiffness)},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_pin(tricot_world *world, const void *arguments) {
    const ClothPinCall *call = arguments;
    return tc_cloth_pin(world, call->cloth, call->particles, call->count, call->stiffness);
}
static const RecordType cloth_pin_type = {30, {"tricot_cloth_pin", sizeof(ClothPinCall), cloth_pin_fields, 4, NULL}, play_cloth_pin, false};
tricot_status tricot_cloth_pin(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, uint32_t count, double stiffness) {
    TRY(tc_cloth_pin(world, cloth, particles, count, stiffness));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_pin_type, &(ClothPinCall){cloth, particles, count, stiffness});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const uint32_t *particles; uint32_t count; } ClothReleaseCall;
static const StoredField cloth_release_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothReleaseCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothReleaseCall, particles), .element = sizeof(uint32_t), .row = 1, .count = MEMBER(ClothReleaseCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothReleaseCall, count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_release(tricot_world *world, const void *arguments) {
    const ClothReleaseCall *call = arguments;
    return tc_cloth_release(world, call->cloth, call->particles, call->count);
}
static const RecordType cloth_release_type = {31, {"tricot_cloth_release", sizeof(ClothReleaseCall), cloth_release_fields, 3, NULL}, play_cloth_release, false};
tricot_status tricot_cloth_release(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, uint32_t count) {
    TRY(tc_cloth_release(world, cloth, particles, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_release_type, &(ClothReleaseCall){cloth, particles, count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const uint32_t *particles; const double *targets; uint32_t count; } ClothMovePinsCall;
static const StoredField cloth_move_pins_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothMovePinsCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothMovePinsCall, particles), .element = sizeof(uint32_t), .row = 1, .count = MEMBER(ClothMovePinsCall, count)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothMovePinsCall, targets), .element = sizeof(double), .row = 3, .count = MEMBER(ClothMovePinsCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothMovePinsCall, count)},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_move_pins(tricot_world *world, const void *arguments) {
    const ClothMovePinsCall *call = arguments;
    return tc_cloth_move_pins(world, call->cloth, call->particles, call->targets, call->count);
}
static const RecordType cloth_move_pins_type = {32, {"tricot_cloth_move_pins", sizeof(ClothMovePinsCall), cloth_move_pins_fields, 4, NULL}, play_cloth_move_pins, true};
tricot_status tricot_cloth_move_pins(tricot_world *world, tricot_cloth cloth, const uint32_t *particles, const double *targets, uint32_t count) {
    TRY(tc_cloth_move_pins(world, cloth, particles, targets, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_move_pins_type, &(ClothMovePinsCall){cloth, particles, targets, count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; } ClothRefreshTethersCall;
static const StoredField cloth_refresh_tethers_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothRefreshTethersCall, cloth)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_refresh_tethers(tricot_world *world, const void *arguments) {
    const ClothRefreshTethersCall *call = arguments;
    return tc_cloth_refresh_tethers(world, call->cloth);
}
static const RecordType cloth_refresh_tethers_type = {33, {"tricot_cloth_refresh_tethers", sizeof(ClothRefreshTethersCall), cloth_refresh_tethers_fields, 1, NULL}, play_cloth_refresh_tethers, false};
tricot_status tricot_cloth_refresh_tethers(tricot_world *world, tricot_cloth cloth) {
    TRY(tc_cloth_refresh_tethers(world, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_refresh_tethers_type, &(ClothRefreshTethersCall){cloth});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const double *pivot; const double *rotation; const double *offset; } ClothTeleportCall;
static const StoredField cloth_teleport_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothTeleportCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothTeleportCall, pivot), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(ClothTeleportCall, rotation), .element = sizeof(double), .row = 4},
    {.kind = STORED_POINTER, .at = MEMBER(ClothTeleportCall, offset), .element = sizeof(double), .row = 3},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_teleport(tricot_world *world, const void *arguments) {
    const ClothTeleportCall *call = arguments;
    return tc_cloth_teleport(world, call->cloth, call->pivot, call->rotation, call->offset);
}
static const RecordType cloth_teleport_type = {34, {"tricot_cloth_teleport", sizeof(ClothTeleportCall), cloth_teleport_fields, 4, NULL}, play_cloth_teleport, false};
tricot_status tricot_cloth_teleport(tricot_world *world, tricot_cloth cloth, const double pivot[3], const double rotation[4], const double offset[3]) {
    TRY(tc_cloth_teleport(world, cloth, pivot, rotation, offset));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_teleport_type, &(ClothTeleportCall){cloth, pivot, rotation, offset});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; } ClothResetCall;
static const StoredField cloth_reset_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothResetCall, cloth)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_reset(tricot_world *world, const void *arguments) {
    const ClothResetCall *call = arguments;
    return tc_cloth_reset(world, call->cloth);
}
static const RecordType cloth_reset_type = {35, {"tricot_cloth_reset", sizeof(ClothResetCall), cloth_reset_fields, 1, NULL}, play_cloth_reset, false};
tricot_status tricot_cloth_reset(tricot_world *world, tricot_cloth cloth) {
    TRY(tc_cloth_reset(world, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_reset_type, &(ClothResetCall){cloth});
    }
    return TRICOT_OK;
}

static tricot_status play_world_reset(tricot_world *world, const void *arguments) {
    (void)arguments;
    return tc_world_reset(world);
}
static const RecordType world_reset_type = {36, {.name = "tricot_world_reset"}, play_world_reset, false};
tricot_status tricot_world_reset(tricot_world *world) {
    TRY(tc_world_reset(world));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_reset_type, NULL);
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const tricot_skin *skin; } ClothSetSkinCall;
static const StoredField cloth_set_skin_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetSkinCall, cloth)},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothSetSkinCall, skin), .layout = &skin_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_set_skin(tricot_world *world, const void *arguments) {
    const ClothSetSkinCall *call = arguments;
    return tc_cloth_set_skin(world, call->cloth, call->skin);
}
static const RecordType cloth_set_skin_type = {37, {"tricot_cloth_set_skin", sizeof(ClothSetSkinCall), cloth_set_skin_fields, 2, NULL}, play_cloth_set_skin, false};
tricot_status tricot_cloth_set_skin(tricot_world *world, tricot_cloth cloth, const tricot_skin *skin) {
    TRY(tc_cloth_set_skin(world, cloth, skin));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_set_skin_type, &(ClothSetSkinCall){cloth, skin});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; } ClothClearSkinCall;
static const StoredField cloth_clear_skin_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothClearSkinCall, cloth)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_clear_skin(tricot_world *world, const void *arguments) {
    const ClothClearSkinCall *call = arguments;
    return tc_cloth_clear_skin(world, call->cloth);
}
static const RecordType cloth_clear_skin_type = {38, {"tricot_cloth_clear_skin", sizeof(ClothClearSkinCall), cloth_clear_skin_fields, 1, NULL}, play_cloth_clear_skin, false};
tricot_status tricot_cloth_clear_skin(tricot_world *world, tricot_cloth cloth) {
    TRY(tc_cloth_clear_skin(world, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_clear_skin_type, &(ClothClearSkinCall){cloth});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const double *matrices; uint32_t bone_count; } ClothSetBonesCall;
static const StoredField cloth_set_bones_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetBonesCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothSetBonesCall, matrices), .element = sizeof(double), .row = 12, .count = MEMBER(ClothSetBonesCall, bone_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetBonesCall, bone_count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_set_bones(tricot_world *world, const void *arguments) {
    const ClothSetBonesCall *call = arguments;
    return tc_cloth_set_bones(world, call->cloth, call->matrices, call->bone_count);
}
static const RecordType cloth_set_bones_type = {39, {"tricot_cloth_set_bones", sizeof(ClothSetBonesCall), cloth_set_bones_fields, 3, NULL}, play_cloth_set_bones, false};
tricot_status tricot_cloth_set_bones(tricot_world *world, tricot_cloth cloth, const double *matrices, uint32_t bone_count) {
    TRY(tc_cloth_set_bones(world, cloth, matrices, bone_count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_set_bones_type, &(ClothSetBonesCall){cloth, matrices, bone_count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const double *matrices; uint32_t bone_count; } ClothMoveBonesCall;
static const StoredField cloth_move_bones_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothMoveBonesCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothMoveBonesCall, matrices), .element = sizeof(double), .row = 12, .count = MEMBER(ClothMoveBonesCall, bone_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothMoveBonesCall, bone_count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_move_bones(tricot_world *world, const void *arguments) {
    const ClothMoveBonesCall *call = arguments;
    return tc_cloth_move_bones(world, call->cloth, call->matrices, call->bone_count);
}
static const RecordType cloth_move_bones_type = {40, {"tricot_cloth_move_bones", sizeof(ClothMoveBonesCall), cloth_move_bones_fields, 3, NULL}, play_cloth_move_bones, true};
tricot_status tricot_cloth_move_bones(tricot_world *world, tricot_cloth cloth, const double *matrices, uint32_t bone_count) {
    TRY(tc_cloth_move_bones(world, cloth, matrices, bone_count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_move_bones_type, &(ClothMoveBonesCall){cloth, matrices, bone_count});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_frame *frame; } WorldSetFrameCall;
static const StoredField world_set_frame_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldSetFrameCall, frame), .layout = &frame_layout},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_set_frame(tricot_world *world, const void *arguments) {
    const WorldSetFrameCall *call = arguments;
    return tc_world_set_frame(world, call->frame);
}
static const RecordType world_set_frame_type = {41, {"tricot_world_set_frame", sizeof(WorldSetFrameCall), world_set_frame_fields, 1, NULL}, play_world_set_frame, false};
tricot_status tricot_world_set_frame(tricot_world *world, const tricot_frame *frame) {
    TRY(tc_world_set_frame(world, frame));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_set_frame_type, &(WorldSetFrameCall){frame});
    }
    return TRICOT_OK;
}

typedef struct { const double *position; const double *rotation; } WorldMoveFrameCall;
static const StoredField world_move_frame_fields[] = {
    {.kind = STORED_POINTER, .at = MEMBER(WorldMoveFrameCall, position), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(WorldMoveFrameCall, rotation), .element = sizeof(double), .row = 4},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_move_frame(tricot_world *world, const void *arguments) {
    const WorldMoveFrameCall *call = arguments;
    return tc_world_move_frame(world, call->position, call->rotation);
}
static const RecordType world_move_frame_type = {42, {"tricot_world_move_frame", sizeof(WorldMoveFrameCall), world_move_frame_fields, 2, NULL}, play_world_move_frame, false};
tricot_status tricot_world_move_frame(tricot_world *world, const double position[3], const double rotation[4]) {
    TRY(tc_world_move_frame(world, position, rotation));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_move_frame_type, &(WorldMoveFrameCall){position, rotation});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_seam_options *options; } WorldAddSeamCall;
static const StoredField world_add_seam_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddSeamCall, options), .layout = &seam_options_layout},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_add_seam(tricot_world *world, const void *arguments) {
    const WorldAddSeamCall *call = arguments;
    return tc_world_add_seam(world, call->options, NULL);
}
static const RecordType world_add_seam_type = {43, {"tricot_world_add_seam", sizeof(WorldAddSeamCall), world_add_seam_fields, 1, NULL}, play_world_add_seam, false};
tricot_status tricot_world_add_seam(tricot_world *world, const tricot_seam_options *options, tricot_seam *seam) {
    TRY(tc_world_add_seam(world, options, seam));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_add_seam_type, &(WorldAddSeamCall){options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_seam seam; } SeamRemoveCall;
static const StoredField seam_remove_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(SeamRemoveCall, seam)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_seam_remove(tricot_world *world, const void *arguments) {
    const SeamRemoveCall *call = arguments;
    return tc_seam_remove(world, call->seam);
}
static const RecordType seam_remove_type = {44, {"tricot_seam_remove", sizeof(SeamRemoveCall), seam_remove_fields, 1, NULL}, play_seam_remove, false};
tricot_status tricot_seam_remove(tricot_world *world, tricot_seam seam) {
    TRY(tc_seam_remove(world, seam));
    if (world->capture) {
        tc_capture_edit(world->capture, &seam_remove_type, &(SeamRemoveCall){seam});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; double pressure; } ClothSetPressureCall;
static const StoredField cloth_set_pressure_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetPressureCall, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothSetPressureCall, pressure)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_set_pressure(tricot_world *world, const void *arguments) {
    const ClothSetPressureCall *call = arguments;
    return tc_cloth_set_pressure(world, call->cloth, call->pressure);
}
static const RecordType cloth_set_pressure_type = {45, {"tricot_cloth_set_pressure", sizeof(ClothSetPressureCall), cloth_set_pressure_fields, 2, NULL}, play_cloth_set_pressure, false};
tricot_status tricot_cloth_set_pressure(tricot_world *world, tricot_cloth cloth, double pressure) {
    TRY(tc_cloth_set_pressure(world, cloth, pressure));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_set_pressure_type, &(ClothSetPressureCall){cloth, pressure});
    }
    return TRICOT_OK;
}

typedef struct { const tricot_collider_options *options; } WorldAddColliderCall;
static const StoredField world_add_collider_fields[] = {
    {.kind = STORED_STRUCT, .at = MEMBER(WorldAddColliderCall, options), .layout = &collider_options_layout},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_add_collider(tricot_world *world, const void *arguments) {
    const WorldAddColliderCall *call = arguments;
    return tc_world_add_collider(world, call->options, NULL);
}
static const RecordType world_add_collider_type = {46, {"tricot_world_add_collider", sizeof(WorldAddColliderCall), world_add_collider_fields, 1, NULL}, play_world_add_collider, false};
tricot_status tricot_world_add_collider(tricot_world *world, const tricot_collider_options *options, tricot_collider *collider) {
    TRY(tc_world_add_collider(world, options, collider));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_add_collider_type, &(WorldAddColliderCall){options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const tricot_collider_options *options; } ColliderSetCall;
static const StoredField collider_set_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderSetCall, collider)},
    {.kind = STORED_STRUCT, .at = MEMBER(ColliderSetCall, options), .layout = &collider_options_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_set(tricot_world *world, const void *arguments) {
    const ColliderSetCall *call = arguments;
    return tc_collider_set(world, call->collider, call->options);
}
static const RecordType collider_set_type = {47, {"tricot_collider_set", sizeof(ColliderSetCall), collider_set_fields, 2, NULL}, play_collider_set, false};
tricot_status tricot_collider_set(tricot_world *world, tricot_collider collider, const tricot_collider_options *options) {
    TRY(tc_collider_set(world, collider, options));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_set_type, &(ColliderSetCall){collider, options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const double *position; const double *rotation; } ColliderMoveCall;
static const StoredField collider_move_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderMoveCall, collider)},
    {.kind = STORED_POINTER, .at = MEMBER(ColliderMoveCall, position), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(ColliderMoveCall, rotation), .element = sizeof(double), .row = 4},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_move(tricot_world *world, const void *arguments) {
    const ColliderMoveCall *call = arguments;
    return tc_collider_move(world, call->collider, call->position, call->rotation);
}
static const RecordType collider_move_type = {48, {"tricot_collider_move", sizeof(ColliderMoveCall), collider_move_fields, 3, NULL}, play_collider_move, true};
tricot_status tricot_collider_move(tricot_world *world, tricot_collider collider, const double position[3], const double rotation[4]) {
    TRY(tc_collider_move(world, collider, position, rotation));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_move_type, &(ColliderMoveCall){collider, position, rotation});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const float *vertices; size_t count; } ColliderMoveVerticesCall;
static const StoredField collider_move_vertices_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderMoveVerticesCall, collider)},
    {.kind = STORED_POINTER, .at = MEMBER(ColliderMoveVerticesCall, vertices), .element = sizeof(float), .row = 1, .count = MEMBER(ColliderMoveVerticesCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderMoveVerticesCall, count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_move_vertices(tricot_world *world, const void *arguments) {
    const ColliderMoveVerticesCall *call = arguments;
    return tc_collider_move_vertices(world, call->collider, call->vertices, call->count);
}
static const RecordType collider_move_vertices_type = {49, {"tricot_collider_move_vertices", sizeof(ColliderMoveVerticesCall), collider_move_vertices_fields, 3, NULL}, play_collider_move_vertices, true};
tricot_status tricot_collider_move_vertices(tricot_world *world, tricot_collider collider, const float *vertices, size_t count) {
    TRY(tc_collider_move_vertices(world, collider, vertices, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_move_vertices_type, &(ColliderMoveVerticesCall){collider, vertices, count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; } ColliderRemoveCall;
static const StoredField collider_remove_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderRemoveCall, collider)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_remove(tricot_world *world, const void *arguments) {
    const ColliderRemoveCall *call = arguments;
    return tc_collider_remove(world, call->collider);
}
static const RecordType collider_remove_type = {50, {"tricot_collider_remove", sizeof(ColliderRemoveCall), collider_remove_fields, 1, NULL}, play_collider_remove, false};
tricot_status tricot_collider_remove(tricot_world *world, tricot_collider collider) {
    TRY(tc_collider_remove(world, collider));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_remove_type, &(ColliderRemoveCall){collider});
    }
    return TRICOT_OK;
}

typedef struct { tricot_forces forces; } WorldMeasureForcesCall;
static const StoredField world_measure_forces_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(WorldMeasureForcesCall, forces)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_measure_forces(tricot_world *world, const void *arguments) {
    const WorldMeasureForcesCall *call = arguments;
    return tc_world_measure_forces(world, call->forces);
}
static const RecordType world_measure_forces_type = {51, {"tricot_world_measure_forces", sizeof(WorldMeasureForcesCall), world_measure_forces_fields, 1, NULL}, play_world_measure_forces, false};
tricot_status tricot_world_measure_forces(tricot_world *world, tricot_forces forces) {
    TRY(tc_world_measure_forces(world, forces));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_measure_forces_type, &(WorldMeasureForcesCall){forces});
    }
    return TRICOT_OK;
}

typedef struct { const void *state; size_t bytes; } WorldRestoreCall;
static const StoredField world_restore_fields[] = {
    {.kind = STORED_POINTER, .at = MEMBER(WorldRestoreCall, state), .element = 1, .row = 1, .count = MEMBER(WorldRestoreCall, bytes)},
    {.kind = STORED_NUMBER, .at = MEMBER(WorldRestoreCall, bytes)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_world_restore(tricot_world *world, const void *arguments) {
    const WorldRestoreCall *call = arguments;
    return tc_world_restore(world, call->state, call->bytes);
}
static const RecordType world_restore_type = {52, {"tricot_world_restore", sizeof(WorldRestoreCall), world_restore_fields, 2, NULL}, play_world_restore, false};
tricot_status tricot_world_restore(tricot_world *world, const void *state, size_t bytes) {
    TRY(tc_world_restore(world, state, bytes));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_restore_type, &(WorldRestoreCall){state, bytes});
    }
    return TRICOT_OK;
}

static tricot_status play_world_add_group(tricot_world *world, const void *arguments) {
    (void)arguments;
    return tc_world_add_group(world, NULL);
}
static const RecordType world_add_group_type = {53, {.name = "tricot_world_add_group"}, play_world_add_group, false};
tricot_status tricot_world_add_group(tricot_world *world, tricot_group *group) {
    TRY(tc_world_add_group(world, group));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_add_group_type, NULL);
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; } GroupCopyCall;
static const StoredField group_copy_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupCopyCall, group)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_copy(tricot_world *world, const void *arguments) {
    const GroupCopyCall *call = arguments;
    return tc_group_copy(world, call->group, NULL);
}
static const RecordType group_copy_type = {54, {"tricot_group_copy", sizeof(GroupCopyCall), group_copy_fields, 1, NULL}, play_group_copy, false};
tricot_status tricot_group_copy(tricot_world *world, tricot_group group, tricot_group *copy) {
    TRY(tc_group_copy(world, group, copy));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_copy_type, &(GroupCopyCall){group});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; } GroupRemoveCall;
static const StoredField group_remove_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupRemoveCall, group)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_remove(tricot_world *world, const void *arguments) {
    const GroupRemoveCall *call = arguments;
    return tc_group_remove(world, call->group);
}
static const RecordType group_remove_type = {55, {"tricot_group_remove", sizeof(GroupRemoveCall), group_remove_fields, 1, NULL}, play_group_remove, false};
tricot_status tricot_group_remove(tricot_world *world, tricot_group group) {
    TRY(tc_group_remove(world, group));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_remove_type, &(GroupRemoveCall){group});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; const tricot_settings *settings; } GroupSetSettingsCall;
static const StoredField group_set_settings_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupSetSettingsCall, group)},
    {.kind = STORED_STRUCT, .at = MEMBER(GroupSetSettingsCall, settings), .layout = &settings_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_set_settings(tricot_world *world, const void *arguments) {
    const GroupSetSettingsCall *call = arguments;
    return tc_group_set_settings(world, call->group, call->settings);
}
static const RecordType group_set_settings_type = {56, {"tricot_group_set_settings", sizeof(GroupSetSettingsCall), group_set_settings_fields, 2, NULL}, play_group_set_settings, false};
tricot_status tricot_group_set_settings(tricot_world *world, tricot_group group, const tricot_settings *settings) {
    TRY(tc_group_set_settings(world, group, settings));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_set_settings_type, &(GroupSetSettingsCall){group, settings});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; } GroupPauseCall;
static const StoredField group_pause_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupPauseCall, group)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_pause(tricot_world *world, const void *arguments) {
    const GroupPauseCall *call = arguments;
    return tc_group_pause(world, call->group);
}
static const RecordType group_pause_type = {57, {"tricot_group_pause", sizeof(GroupPauseCall), group_pause_fields, 1, NULL}, play_group_pause, false};
tricot_status tricot_group_pause(tricot_world *world, tricot_group group) {
    TRY(tc_group_pause(world, group));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_pause_type, &(GroupPauseCall){group});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; } GroupResumeCall;
static const StoredField group_resume_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupResumeCall, group)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_resume(tricot_world *world, const void *arguments) {
    const GroupResumeCall *call = arguments;
    return tc_group_resume(world, call->group);
}
static const RecordType group_resume_type = {58, {"tricot_group_resume", sizeof(GroupResumeCall), group_resume_fields, 1, NULL}, play_group_resume, false};
tricot_status tricot_group_resume(tricot_world *world, tricot_group group) {
    TRY(tc_group_resume(world, group));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_resume_type, &(GroupResumeCall){group});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; const double *pivot; const double *rotation; const double *offset; } GroupTeleportCall;
static const StoredField group_teleport_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupTeleportCall, group)},
    {.kind = STORED_POINTER, .at = MEMBER(GroupTeleportCall, pivot), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(GroupTeleportCall, rotation), .element = sizeof(double), .row = 4},
    {.kind = STORED_POINTER, .at = MEMBER(GroupTeleportCall, offset), .element = sizeof(double), .row = 3},
};
_Static_assert(4 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_teleport(tricot_world *world, const void *arguments) {
    const GroupTeleportCall *call = arguments;
    return tc_group_teleport(world, call->group, call->pivot, call->rotation, call->offset);
}
static const RecordType group_teleport_type = {59, {"tricot_group_teleport", sizeof(GroupTeleportCall), group_teleport_fields, 4, NULL}, play_group_teleport, false};
tricot_status tricot_group_teleport(tricot_world *world, tricot_group group, const double pivot[3], const double rotation[4], const double offset[3]) {
    TRY(tc_group_teleport(world, group, pivot, rotation, offset));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_teleport_type, &(GroupTeleportCall){group, pivot, rotation, offset});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; const tricot_frame *frame; } GroupSetFrameCall;
static const StoredField group_set_frame_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupSetFrameCall, group)},
    {.kind = STORED_STRUCT, .at = MEMBER(GroupSetFrameCall, frame), .layout = &frame_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_set_frame(tricot_world *world, const void *arguments) {
    const GroupSetFrameCall *call = arguments;
    return tc_group_set_frame(world, call->group, call->frame);
}
static const RecordType group_set_frame_type = {60, {"tricot_group_set_frame", sizeof(GroupSetFrameCall), group_set_frame_fields, 2, NULL}, play_group_set_frame, false};
tricot_status tricot_group_set_frame(tricot_world *world, tricot_group group, const tricot_frame *frame) {
    TRY(tc_group_set_frame(world, group, frame));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_set_frame_type, &(GroupSetFrameCall){group, frame});
    }
    return TRICOT_OK;
}

typedef struct { tricot_group group; const double *position; const double *rotation; } GroupMoveFrameCall;
static const StoredField group_move_frame_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(GroupMoveFrameCall, group)},
    {.kind = STORED_POINTER, .at = MEMBER(GroupMoveFrameCall, position), .element = sizeof(double), .row = 3},
    {.kind = STORED_POINTER, .at = MEMBER(GroupMoveFrameCall, rotation), .element = sizeof(double), .row = 4},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_group_move_frame(tricot_world *world, const void *arguments) {
    const GroupMoveFrameCall *call = arguments;
    return tc_group_move_frame(world, call->group, call->position, call->rotation);
}
static const RecordType group_move_frame_type = {61, {"tricot_group_move_frame", sizeof(GroupMoveFrameCall), group_move_frame_fields, 3, NULL}, play_group_move_frame, false};
tricot_status tricot_group_move_frame(tricot_world *world, tricot_group group, const double position[3], const double rotation[4]) {
    TRY(tc_group_move_frame(world, group, position, rotation));
    if (world->capture) {
        tc_capture_edit(world->capture, &group_move_frame_type, &(GroupMoveFrameCall){group, position, rotation});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; double scale; } ClothScaleMaxDistancesCall;
static const StoredField cloth_scale_max_distances_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothScaleMaxDistancesCall, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothScaleMaxDistancesCall, scale)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_scale_max_distances(tricot_world *world, const void *arguments) {
    const ClothScaleMaxDistancesCall *call = arguments;
    return tc_cloth_scale_max_distances(world, call->cloth, call->scale);
}
static const RecordType cloth_scale_max_distances_type = {62, {"tricot_cloth_scale_max_distances", sizeof(ClothScaleMaxDistancesCall), cloth_scale_max_distances_fields, 2, NULL}, play_cloth_scale_max_distances, false};
tricot_status tricot_cloth_scale_max_distances(tricot_world *world, tricot_cloth cloth, double scale) {
    TRY(tc_cloth_scale_max_distances(world, cloth, scale));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_scale_max_distances_type, &(ClothScaleMaxDistancesCall){cloth, scale});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; double scale; } ClothScalePullsCall;
static const StoredField cloth_scale_pulls_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothScalePullsCall, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothScalePullsCall, scale)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_scale_pulls(tricot_world *world, const void *arguments) {
    const ClothScalePullsCall *call = arguments;
    return tc_cloth_scale_pulls(world, call->cloth, call->scale);
}
static const RecordType cloth_scale_pulls_type = {63, {"tricot_cloth_scale_pulls", sizeof(ClothScalePullsCall), cloth_scale_pulls_fields, 2, NULL}, play_cloth_scale_pulls, false};
tricot_status tricot_cloth_scale_pulls(tricot_world *world, tricot_cloth cloth, double scale) {
    TRY(tc_cloth_scale_pulls(world, cloth, scale));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_scale_pulls_type, &(ClothScalePullsCall){cloth, scale});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const tricot_skin *skin; } ColliderSetSkinCall;
static const StoredField collider_set_skin_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderSetSkinCall, collider)},
    {.kind = STORED_STRUCT, .at = MEMBER(ColliderSetSkinCall, skin), .layout = &skin_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_set_skin(tricot_world *world, const void *arguments) {
    const ColliderSetSkinCall *call = arguments;
    return tc_collider_set_skin(world, call->collider, call->skin);
}
static const RecordType collider_set_skin_type = {64, {"tricot_collider_set_skin", sizeof(ColliderSetSkinCall), collider_set_skin_fields, 2, NULL}, play_collider_set_skin, false};
tricot_status tricot_collider_set_skin(tricot_world *world, tricot_collider collider, const tricot_skin *skin) {
    TRY(tc_collider_set_skin(world, collider, skin));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_set_skin_type, &(ColliderSetSkinCall){collider, skin});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const double *matrices; uint32_t bone_count; } ColliderSetBonesCall;
static const StoredField collider_set_bones_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderSetBonesCall, collider)},
    {.kind = STORED_POINTER, .at = MEMBER(ColliderSetBonesCall, matrices), .element = sizeof(double), .row = 12, .count = MEMBER(ColliderSetBonesCall, bone_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderSetBonesCall, bone_count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_set_bones(tricot_world *world, const void *arguments) {
    const ColliderSetBonesCall *call = arguments;
    return tc_collider_set_bones(world, call->collider, call->matrices, call->bone_count);
}
static const RecordType collider_set_bones_type = {65, {"tricot_collider_set_bones", sizeof(ColliderSetBonesCall), collider_set_bones_fields, 3, NULL}, play_collider_set_bones, false};
tricot_status tricot_collider_set_bones(tricot_world *world, tricot_collider collider, const double *matrices, uint32_t bone_count) {
    TRY(tc_collider_set_bones(world, collider, matrices, bone_count));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_set_bones_type, &(ColliderSetBonesCall){collider, matrices, bone_count});
    }
    return TRICOT_OK;
}

typedef struct { tricot_collider collider; const double *matrices; uint32_t bone_count; } ColliderMoveBonesCall;
static const StoredField collider_move_bones_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderMoveBonesCall, collider)},
    {.kind = STORED_POINTER, .at = MEMBER(ColliderMoveBonesCall, matrices), .element = sizeof(double), .row = 12, .count = MEMBER(ColliderMoveBonesCall, bone_count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ColliderMoveBonesCall, bone_count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_collider_move_bones(tricot_world *world, const void *arguments) {
    const ColliderMoveBonesCall *call = arguments;
    return tc_collider_move_bones(world, call->collider, call->matrices, call->bone_count);
}
static const RecordType collider_move_bones_type = {66, {"tricot_collider_move_bones", sizeof(ColliderMoveBonesCall), collider_move_bones_fields, 3, NULL}, play_collider_move_bones, true};
tricot_status tricot_collider_move_bones(tricot_world *world, tricot_collider collider, const double *matrices, uint32_t bone_count) {
    TRY(tc_collider_move_bones(world, collider, matrices, bone_count));
    if (world->capture) {
        tc_capture_edit(world->capture, &collider_move_bones_type, &(ColliderMoveBonesCall){collider, matrices, bone_count});
    }
    return TRICOT_OK;
}

static tricot_status play_world_sew(tricot_world *world, const void *arguments) {
    (void)arguments;
    return tc_world_sew(world);
}
static const RecordType world_sew_type = {67, {.name = "tricot_world_sew"}, play_world_sew, false};
tricot_status tricot_world_sew(tricot_world *world) {
    TRY(tc_world_sew(world));
    if (world->capture) {
        tc_capture_edit(world->capture, &world_sew_type, NULL);
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const tricot_render_mesh_options *options; } ClothAddRenderMeshCall;
static const StoredField cloth_add_render_mesh_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothAddRenderMeshCall, cloth)},
    {.kind = STORED_STRUCT, .at = MEMBER(ClothAddRenderMeshCall, options), .layout = &render_mesh_options_layout},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_add_render_mesh(tricot_world *world, const void *arguments) {
    const ClothAddRenderMeshCall *call = arguments;
    return tc_cloth_add_render_mesh(world, call->cloth, call->options, NULL);
}
static const RecordType cloth_add_render_mesh_type = {80, {"tricot_cloth_add_render_mesh", sizeof(ClothAddRenderMeshCall), cloth_add_render_mesh_fields, 2, NULL}, play_cloth_add_render_mesh, false};
tricot_status tricot_cloth_add_render_mesh(tricot_world *world, tricot_cloth cloth, const tricot_render_mesh_options *options, tricot_render_mesh *mesh) {
    TRY(tc_cloth_add_render_mesh(world, cloth, options, mesh));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_add_render_mesh_type, &(ClothAddRenderMeshCall){cloth, options});
    }
    return TRICOT_OK;
}

typedef struct { tricot_render_mesh mesh; tricot_cloth cloth; } RenderMeshRebindCall;
static const StoredField render_mesh_rebind_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(RenderMeshRebindCall, mesh)},
    {.kind = STORED_NUMBER, .at = MEMBER(RenderMeshRebindCall, cloth)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_render_mesh_rebind(tricot_world *world, const void *arguments) {
    const RenderMeshRebindCall *call = arguments;
    return tc_render_mesh_rebind(world, call->mesh, call->cloth);
}
static const RecordType render_mesh_rebind_type = {81, {"tricot_render_mesh_rebind", sizeof(RenderMeshRebindCall), render_mesh_rebind_fields, 2, NULL}, play_render_mesh_rebind, false};
tricot_status tricot_render_mesh_rebind(tricot_world *world, tricot_render_mesh mesh, tricot_cloth cloth) {
    TRY(tc_render_mesh_rebind(world, mesh, cloth));
    if (world->capture) {
        tc_capture_edit(world->capture, &render_mesh_rebind_type, &(RenderMeshRebindCall){mesh, cloth});
    }
    return TRICOT_OK;
}

typedef struct { tricot_render_mesh mesh; } RenderMeshRemoveCall;
static const StoredField render_mesh_remove_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(RenderMeshRemoveCall, mesh)},
};
_Static_assert(1 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_render_mesh_remove(tricot_world *world, const void *arguments) {
    const RenderMeshRemoveCall *call = arguments;
    return tc_render_mesh_remove(world, call->mesh);
}
static const RecordType render_mesh_remove_type = {82, {"tricot_render_mesh_remove", sizeof(RenderMeshRemoveCall), render_mesh_remove_fields, 1, NULL}, play_render_mesh_remove, false};
tricot_status tricot_render_mesh_remove(tricot_world *world, tricot_render_mesh mesh) {
    TRY(tc_render_mesh_remove(world, mesh));
    if (world->capture) {
        tc_capture_edit(world->capture, &render_mesh_remove_type, &(RenderMeshRemoveCall){mesh});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; tricot_cloth source; } ClothTakeStateCall;
static const StoredField cloth_take_state_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothTakeStateCall, cloth)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothTakeStateCall, source)},
};
_Static_assert(2 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_take_state(tricot_world *world, const void *arguments) {
    const ClothTakeStateCall *call = arguments;
    return tc_cloth_take_state(world, call->cloth, call->source);
}
static const RecordType cloth_take_state_type = {83, {"tricot_cloth_take_state", sizeof(ClothTakeStateCall), cloth_take_state_fields, 2, NULL}, play_cloth_take_state, false};
tricot_status tricot_cloth_take_state(tricot_world *world, tricot_cloth cloth, tricot_cloth source) {
    TRY(tc_cloth_take_state(world, cloth, source));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_take_state_type, &(ClothTakeStateCall){cloth, source});
    }
    return TRICOT_OK;
}

typedef struct { tricot_cloth cloth; const uint32_t *triangles; uint32_t count; } ClothTearCall;
static const StoredField cloth_tear_fields[] = {
    {.kind = STORED_NUMBER, .at = MEMBER(ClothTearCall, cloth)},
    {.kind = STORED_POINTER, .at = MEMBER(ClothTearCall, triangles), .element = sizeof(uint32_t), .row = 1, .count = MEMBER(ClothTearCall, count)},
    {.kind = STORED_NUMBER, .at = MEMBER(ClothTearCall, count)},
};
_Static_assert(3 <= MOST_STORED_FIELDS, "too many fields to decode");
static tricot_status play_cloth_tear(tricot_world *world, const void *arguments) {
    const ClothTearCall *call = arguments;
    return tc_cloth_tear(world, call->cloth, call->triangles, call->count);
}
static const RecordType cloth_tear_type = {84, {"tricot_cloth_tear", sizeof(ClothTearCall), cloth_tear_fields, 3, NULL}, play_cloth_tear, false};
tricot_status tricot_cloth_tear(tricot_world *world, tricot_cloth cloth, const uint32_t *triangles, uint32_t count) {
    TRY(tc_cloth_tear(world, cloth, triangles, count));
    if (world->capture) {
        tc_capture_edit(world->capture, &cloth_tear_type, &(ClothTearCall){cloth, triangles, count});
    }
    return TRICOT_OK;
}

const RecordType *tc_edit_record(uint32_t number) {
    switch (number) {
    case 16: return &world_set_settings_type;
    case 17: return &world_set_air_type;
    case 18: return &world_set_friction_type;
    case 19: return &world_clear_friction_type;
    case 20: return &world_set_contact_stiffness_type;
    case 21: return &world_clear_contact_stiffness_type;
    case 22: return &world_add_grid_type;
    case 23: return &world_add_mesh_type;
    case 24: return &cloth_rebuild_grid_type;
    case 25: return &cloth_rebuild_mesh_type;
    case 26: return &cloth_remove_type;
    case 27: return &cloth_set_material_type;
    case 28: return &cloth_write_type;
    case 29: return &cloth_write_f64_type;
    case 30: return &cloth_pin_type;
    case 31: return &cloth_release_type;
    case 32: return &cloth_move_pins_type;
    case 33: return &cloth_refresh_tethers_type;
    case 34: return &cloth_teleport_type;
    case 35: return &cloth_reset_type;
    case 36: return &world_reset_type;
    case 37: return &cloth_set_skin_type;
    case 38: return &cloth_clear_skin_type;
    case 39: return &cloth_set_bones_type;
    case 40: return &cloth_move_bones_type;
    case 41: return &world_set_frame_type;
    case 42: return &world_move_frame_type;
    case 43: return &world_add_seam_type;
    case 44: return &seam_remove_type;
    case 45: return &cloth_set_pressure_type;
    case 46: return &world_add_collider_type;
    case 47: return &collider_set_type;
    case 48: return &collider_move_type;
    case 49: return &collider_move_vertices_type;
    case 50: return &collider_remove_type;
    case 51: return &world_measure_forces_type;
    case 52: return &world_restore_type;
    case 53: return &world_add_group_type;
    case 54: return &group_copy_type;
    case 55: return &group_remove_type;
    case 56: return &group_set_settings_type;
    case 57: return &group_pause_type;
    case 58: return &group_resume_type;
    case 59: return &group_teleport_type;
    case 60: return &group_set_frame_type;
    case 61: return &group_move_frame_type;
    case 62: return &cloth_scale_max_distances_type;
    case 63: return &cloth_scale_pulls_type;
    case 64: return &collider_set_skin_type;
    case 65: return &collider_set_bones_type;
    case 66: return &collider_move_bones_type;
    case 67: return &world_sew_type;
    case 80: return &cloth_add_render_mesh_type;
    case 81: return &render_mesh_rebind_type;
    case 82: return &render_mesh_remove_type;
    case 83: return &cloth_take_state_type;
    case 84: return &cloth_tear_type;
    default: return NULL;
    }
}
