/* Made by scripts/generate from io/scene/keys.toml and the options.toml files. Do not edit. */
#include "io/scene/generated/keys.h"

const Key tc_scene_keys[] = {
    {.name = "$schema", .type = KEY_TEXT},
    {.name = "version", .type = KEY_UINT32, .least = 1, .most = 4294967295, .fallback = 1},
    {.name = "description", .type = KEY_TEXT},
    {.name = "steps", .type = KEY_UINT64, .stored = true, .offset = offsetof(tricot_scene, steps), .least = 0, .most = 4294967295, .fallback = 120, .wide = true},
    {.name = "gravity", .type = KEY_VECTOR, .stored = true, .offset = offsetof(tricot_scene, settings.gravity), .least = -1e9, .most = 1e9},
    {.name = "acceleration", .type = KEY_VECTOR, .stored = true, .offset = offsetof(tricot_scene, settings.acceleration), .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_acceleration_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "world_origin", .type = KEY_VECTOR, .stored = true, .offset = offsetof(tricot_scene, origin), .least = -1e9, .most = 1e9},
    {.name = "solver", .type = KEY_OBJECT, .stored = true, .offset = offsetof(tricot_scene, settings), .keys = tc_solver_keys},
    {.name = "air", .type = KEY_OBJECT, .stored = true, .offset = offsetof(tricot_scene, air), .keys = tc_air_keys},
    {.name = "materials", .type = KEY_OBJECT, .keys = tc_material_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "contact_pairs", .type = KEY_OBJECT, .keys = tc_contact_pair_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "cloths", .type = KEY_OBJECT, .required = true, .keys = tc_cloth_keys, .shortest = 1, .longest = 33554432},
    {.name = "colliders", .type = KEY_OBJECT, .keys = tc_collider_keys, .shortest = 0, .longest = 4096},
    {.name = "characters", .type = KEY_OBJECT, .keys = tc_character_keys, .shortest = 0, .longest = 4096},
    {.name = "groups", .type = KEY_OBJECT, .keys = tc_group_keys, .shortest = 0, .longest = 65535},
    {.name = "seams", .type = KEY_OBJECT, .keys = tc_seam_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "sew", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(tricot_scene, sews)},
    {.name = "forces", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_scene, forces), .choices = (const char *const[]){"none", "totals", "fields", NULL}},
    {.name = "picks", .type = KEY_OBJECT, .keys = tc_pick_keys, .shortest = 0, .longest = 1024},
    {.name = "frame", .type = KEY_OBJECT, .keys = tc_frame_keys},
    {0}};

const Key tc_solver_keys[] = {
    {.name = "steps_per_second", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, steps_per_second), .least = 1, .most = 1e5},
    {.name = "damping", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, damping), .least = 0, .most = 1e9},
    {.name = "rest_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, rest_speed), .least = 0, .most = 1e9},
    {.name = "iterations", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, iterations), .least = 1, .most = 256},
    {.name = "relaxation", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_settings, relaxation), .choices = (const char *const[]){"gauss-seidel", "jacobi", NULL}},
    {.name = "max_steps_per_update", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, max_steps_per_update), .least = 1, .most = 4294967295},
    {.name = "max_neighbours", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, max_neighbours), .least = 1, .most = 256},
    {.name = "sticking_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, sticking_speed), .least = 0, .most = 1e9},
    {.name = "tolerance", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, tolerance), .least = 0, .most = 1, .above = true},
    {.name = "max_substeps", .type = KEY_UINT64, .stored = true, .offset = offsetof(tricot_settings, max_substeps), .least = 1, .most = 4096, .wide = true},
    {.name = "depenetration_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, depenetration_speed), .least = 0, .most = 1e9, .above = true, .infinity = "unlimited"},
    {.name = "contact_budget", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, contact_budget), .least = 1, .most = 1e9, .infinity = "unlimited"},
    {.name = "teleport_distance", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, teleport_distance), .least = 0, .most = 1e9, .above = true, .infinity = "unlimited"},
    {.name = "teleport_angle", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, teleport_angle), .least = 0, .most = 1e9, .above = true, .infinity = "unlimited"},
    {.name = "max_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, max_speed), .least = 0, .most = 1e9, .above = true, .infinity = "unlimited"},
    {.name = "method", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_settings, method), .choices = (const char *const[]){"realtime", "implicit", NULL}, .wide = true},
    {.name = "residual_tolerance", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_settings, residual_tolerance), .least = 1e-12, .most = 0.01},
    {.name = "substeps", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, substeps), .least = 1, .most = 4096, .special = "auto", .special_value = TRICOT_AUTO_SUBSTEPS},
    {.name = "contact_iterations", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, contact_iterations), .least = 0, .most = 256},
    {.name = "bending_iterations", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_settings, bending_iterations), .least = 0, .most = 256},
    {.name = "coarse_levels", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(tricot_settings, coarse_levels)},
    {0}};

const Key tc_air_keys[] = {
    {.name = "density", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_air, density), .least = 0, .most = 1e6},
    {.name = "wind", .type = KEY_VECTOR, .stored = true, .offset = offsetof(tricot_air, wind), .least = -1e9, .most = 1e9},
    {.name = "gust", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_air, gust), .least = 0, .most = 100},
    {.name = "gust_size", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_air, gust_size), .least = 1e-6, .most = 1e9},
    {.name = "gust_period", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_air, gust_period), .least = 1e-6, .most = 1e9},
    {.name = "seed", .type = KEY_UINT64, .stored = true, .offset = offsetof(tricot_air, seed), .least = 0, .most = 9007199254740991, .wide = true},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_wind_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_frame_keys[] = {
    {.name = "position", .type = KEY_VECTOR, .stored = true, .offset = offsetof(tricot_frame, position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(tricot_frame, rotation)},
    {.name = "linear_inertia", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_frame, linear_inertia), .least = 0, .most = 1},
    {.name = "angular_inertia", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_frame, angular_inertia), .least = 0, .most = 1},
    {.name = "headwind", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_frame, headwind), .least = 0, .most = 1},
    {.name = "max_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_frame, max_speed), .least = 0, .most = 1e9, .infinity = "unlimited"},
    {.name = "max_spin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_frame, max_spin), .least = 0, .most = 1e9, .infinity = "unlimited"},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_group_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneGroup, name), .required = true},
    {.name = "solver", .type = KEY_OBJECT, .stored = true, .offset = offsetof(SceneGroup, settings), .keys = tc_solver_keys},
    {.name = "gravity", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneGroup, settings.gravity), .least = -1e9, .most = 1e9},
    {.name = "frame", .type = KEY_OBJECT, .keys = tc_frame_keys},
    {.name = "pause_time", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {.name = "resume_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true},
    {.name = "copies", .type = KEY_OBJECT, .keys = tc_copies_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_copies_keys[] = {
    {.name = "count", .type = KEY_UINT32, .stored = true, .offset = offsetof(CopyRow, count), .least = 0, .most = 65535, .fallback = 1},
    {.name = "offset", .type = KEY_VECTOR, .stored = true, .offset = offsetof(CopyRow, offset), .least = -1e9, .most = 1e9},
    {.name = "delay", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0},
    {0}};

const Key tc_cloth_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCloth, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "grid", .type = KEY_OBJECT, .stored = true, .offset = offsetof(SceneCloth, grid), .keys = tc_grid_keys},
    {.name = "mesh", .type = KEY_OBJECT, .keys = tc_mesh_keys},
    {.name = "start", .type = KEY_OBJECT, .keys = tc_start_keys},
    {.name = "velocity", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "material", .type = KEY_OBJECT, .keys = tc_material_keys},
    {.name = "pins", .type = KEY_OBJECT, .keys = tc_pins_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "tethers", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCloth, options.tethers)},
    {.name = "origin", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCloth, options.origin), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCloth, options.rotation)},
    {.name = "self_collision", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCloth, options.self_collision), .choices = (const char *const[]){"none", "particles", "triangles", NULL}},
    {.name = "flat_rest_angles", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCloth, options.flat_rest_angles)},
    {.name = "collision_fraction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCloth, options.collision_fraction), .least = 0, .most = 1.4, .above = true},
    {.name = "activation_distance", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCloth, options.activation_distance), .least = 0, .most = 1e9},
    {.name = "activation_fraction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCloth, options.activation_fraction), .least = 0, .most = 1},
    {.name = "category", .type = KEY_UINT32, .stored = true, .offset = offsetof(SceneCloth, options.category), .least = 0, .most = 65535},
    {.name = "mask", .type = KEY_UINT32, .stored = true, .offset = offsetof(SceneCloth, options.mask), .least = 0, .most = 65535},
    {.name = "layer", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCloth, options.layer), .least = 0, .most = 65535, .wide = true},
    {.name = "particles", .type = KEY_OBJECT, .keys = tc_particles_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "stretch_scale", .type = KEY_NUMBER, .least = 1e-6, .most = 1e6, .fallback = 1, .shortest = 0, .longest = SIZE_MAX},
    {.name = "bending_scale", .type = KEY_NUMBER, .least = 1e-6, .most = 1e6, .fallback = 1, .shortest = 0, .longest = SIZE_MAX},
    {.name = "drag_scale", .type = KEY_NUMBER, .least = 0, .most = 1e6, .fallback = 1, .shortest = 0, .longest = SIZE_MAX},
    {.name = "damping", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0, .shortest = 0, .longest = SIZE_MAX},
    {.name = "skin", .type = KEY_OBJECT, .keys = tc_skin_keys},
    {.name = "render_meshes", .type = KEY_OBJECT, .keys = tc_render_mesh_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "take_state", .type = KEY_OBJECT, .keys = tc_handover_keys},
    {.name = "pressure", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCloth, pressure), .least = -1e9, .most = 1e9, .fallback = 0},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_pressure_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_start_keys[] = {
    {.name = "file", .type = KEY_TEXT, .alternative = true},
    {.name = "vertices", .type = KEY_VECTOR, .alternative = true, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {0}};

const Key tc_render_mesh_keys[] = {
    {.name = "mesh", .type = KEY_OBJECT, .required = true, .keys = tc_mesh_keys},
    {.name = "cloth_weight", .type = KEY_NUMBER, .least = 0, .most = 1, .fallback = 1, .shortest = 0, .longest = SIZE_MAX},
    {.name = "whole_garment", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneRenderMesh, whole_garment)},
    {0}};

const Key tc_handover_keys[] = {
    {.name = "from", .type = KEY_TEXT, .required = true},
    {.name = "time", .type = KEY_NUMBER, .required = true, .least = 0, .most = 1e9},
    {0}};

const Key tc_grid_keys[] = {
    {.name = "columns", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_grid, columns), .least = 2, .most = 33554432},
    {.name = "rows", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_grid, rows), .least = 2, .most = 33554432},
    {.name = "spacing", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, spacing), .least = 1e-7, .most = 1e6},
    {.name = "orientation", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_grid, orientation), .choices = (const char *const[]){"vertical", "horizontal", NULL}},
    {.name = "gather", .type = KEY_OBJECT, .stored = true, .offset = 0, .keys = tc_gather_keys},
    {.name = "pleats", .type = KEY_OBJECT, .stored = true, .offset = 0, .keys = tc_pleats_keys},
    {.name = "ripple", .type = KEY_OBJECT, .stored = true, .offset = 0, .keys = tc_ripple_keys},
    {.name = "floor", .type = KEY_OBJECT, .stored = true, .offset = 0, .keys = tc_floor_keys},
    {0}};

const Key tc_gather_keys[] = {
    {.name = "fraction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, gather), .required = true, .least = 0, .most = 1, .above = true},
    {.name = "taper", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, gather_taper), .least = 0, .most = 1e9, .above = true},
    {0}};

const Key tc_pleats_keys[] = {
    {.name = "count", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_grid, pleats), .required = true, .least = 0, .most = 33554432},
    {.name = "depth", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, pleat_depth), .required = true, .least = 0, .most = 1e9},
    {0}};

const Key tc_ripple_keys[] = {
    {.name = "amplitude", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, ripple), .required = true, .least = 0, .most = 1e9},
    {.name = "seed", .type = KEY_UINT32, .stored = true, .offset = offsetof(tricot_grid, ripple_seed), .least = 0, .most = 4294967295},
    {0}};

const Key tc_floor_keys[] = {
    {.name = "height", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_grid, floor_height), .required = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_geometry_keys[] = {
    {.name = "file", .type = KEY_TEXT},
    {.name = "part", .type = KEY_TEXT},
    {.name = "vertices", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {.name = "triangles", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 1, .longest = 100663296},
    {.name = "scale", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneMesh, scale), .least = 0, .most = 1e9, .above = true},
    {.name = "weld", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {0}};

const Key tc_mesh_keys[] = {
    {.name = "file", .type = KEY_TEXT},
    {.name = "part", .type = KEY_TEXT},
    {.name = "vertices", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {.name = "triangles", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 1, .longest = 100663296},
    {.name = "scale", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneMesh, scale), .least = 0, .most = 1e9, .above = true},
    {.name = "weld", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {.name = "uvs", .type = KEY_NUMBER, .least = -1e9, .most = 1e9, .shortest = 0, .longest = SIZE_MAX},
    {.name = "tube", .type = KEY_OBJECT, .keys = tc_tube_keys},
    {.name = "vertex_groups", .type = KEY_OBJECT, .keys = tc_vertex_group_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_tube_keys[] = {
    {.name = "columns", .type = KEY_UINT32, .stored = true, .offset = offsetof(Tube, columns), .least = 3, .most = 33554432, .fallback = 32},
    {.name = "rows", .type = KEY_UINT32, .stored = true, .offset = offsetof(Tube, rows), .least = 2, .most = 33554432, .fallback = 16},
    {.name = "arc", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Tube, arc), .least = 0, .most = 6.3, .above = true},
    {.name = "rings", .type = KEY_OBJECT, .required = true, .keys = tc_ring_keys, .shortest = 2, .longest = 1024},
    {0}};

const Key tc_ring_keys[] = {
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Ring, centre), .required = true, .least = -1e9, .most = 1e9},
    {.name = "radii", .type = KEY_NUMBER, .required = true, .least = 0, .most = 1e9, .above = true},
    {0}};

const Key tc_vertex_group_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(VertexGroup, name), .required = true},
    {.name = "indices", .type = KEY_UINT32, .required = true, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "weights", .type = KEY_NUMBER, .least = 0, .most = 1, .shortest = 0, .longest = 33554432},
    {0}};

const Key tc_selection_keys[] = {
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {0}};

const Key tc_region_keys[] = {
    {.name = "min", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Region, low), .alternative = true, .least = -1e9, .most = 1e9},
    {.name = "max", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Region, high), .alternative = true, .least = -1e9, .most = 1e9},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Region, centre), .least = -1e9, .most = 1e9},
    {.name = "radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Region, radius), .alternative = true, .least = 0, .most = 1e9, .above = true},
    {.name = "point", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Region, point), .least = -1e9, .most = 1e9},
    {.name = "normal", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Region, normal), .alternative = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_paint_keys[] = {
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {.name = "value", .type = KEY_NUMBER, .least = 0, .most = 1e9, .infinity = "unlimited"},
    {.name = "values", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {.name = "from", .type = KEY_VECTOR, .stored = true, .offset = offsetof(PaintLayer, from), .least = -1e9, .most = 1e9},
    {.name = "to", .type = KEY_VECTOR, .stored = true, .offset = offsetof(PaintLayer, to), .least = -1e9, .most = 1e9},
    {.name = "from_pins", .type = KEY_NUMBER, .stored = true, .offset = offsetof(PaintLayer, reach), .least = 0, .most = 1e9, .above = true},
    {.name = "by", .type = KEY_TEXT},
    {0}};

const Key tc_holding_keys[] = {
    {.name = "pin_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0},
    {.name = "release_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true},
    {0}};

const Key tc_pins_keys[] = {
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {.name = "stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(PinGroup, stiffness), .least = 0, .most = 1e30, .above = true, .infinity = "rigid", .fallback = INFINITY},
    {.name = "pin_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0},
    {.name = "release_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_particles_keys[] = {
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {.name = "mass", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true, .shortest = 0, .longest = SIZE_MAX},
    {.name = "thickness", .type = KEY_NUMBER, .least = 0, .most = 1e9, .shortest = 0, .longest = SIZE_MAX},
    {.name = "position", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 0, .longest = SIZE_MAX},
    {.name = "velocity", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_skin_keys[] = {
    {.name = "bones", .type = KEY_OBJECT, .keys = tc_bone_keys, .shortest = 1, .longest = 4096},
    {.name = "character", .type = KEY_TEXT},
    {.name = "weights", .type = KEY_CHOICE, .choices = (const char *const[]){"body", "own", NULL}},
    {.name = "joints", .type = KEY_TEXT, .shortest = 1, .longest = 4096},
    {.name = "smoothing", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0.1},
    {.name = "max_distance", .type = KEY_NUMBER, .least = 0, .most = 1e9, .infinity = "unlimited", .fallback = INFINITY, .shortest = 0, .longest = SIZE_MAX},
    {.name = "backstop_distance", .type = KEY_NUMBER, .least = 0, .most = 1e9, .infinity = "unlimited", .fallback = INFINITY, .shortest = 0, .longest = SIZE_MAX},
    {.name = "pull", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0, .shortest = 0, .longest = SIZE_MAX},
    {.name = "distance_scale", .type = KEY_NUMBER, .least = 0, .most = 1000, .fallback = 1},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_distance_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "backstop_radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_skin, backstop_radius), .least = 0, .most = 1000, .above = true},
    {.name = "fixed_size", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(tricot_skin, fixed_size)},
    {0}};

const Key tc_bone_keys[] = {
    {.name = "name", .type = KEY_TEXT},
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {.name = "weight", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 1, .shortest = 0, .longest = SIZE_MAX},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_seam_keys[] = {
    {.name = "between", .type = KEY_OBJECT, .required = true, .keys = tc_side_keys, .shortest = 2, .longest = 2},
    {.name = "length", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_seam_options, length), .least = 0, .most = 1e9},
    {.name = "stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_seam_options, stiffness), .least = 0, .most = 1e30, .above = true, .infinity = "rigid"},
    {.name = "closing_speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_seam_options, closing_speed), .least = 0, .most = 1e9, .above = true},
    {0}};

const Key tc_side_keys[] = {
    {.name = "cloth", .type = KEY_TEXT},
    {.name = "preset", .type = KEY_CHOICE, .choices = (const char *const[]){"none", "top-edge", "bottom-edge", "left-edge", "right-edge", "four-edges", "top-corners", "bottom-corners", "four-corners", NULL}},
    {.name = "indices", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 0, .longest = 33554432},
    {.name = "vertex_group", .type = KEY_TEXT},
    {.name = "region", .type = KEY_OBJECT, .keys = tc_region_keys},
    {.name = "reverse", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SeamSide, reverse)},
    {0}};

const Key tc_pick_keys[] = {
    {.name = "origin", .type = KEY_VECTOR, .stored = true, .offset = offsetof(ScenePick, origin), .required = true, .least = -1e9, .most = 1e9},
    {.name = "direction", .type = KEY_VECTOR, .stored = true, .offset = offsetof(ScenePick, direction), .required = true, .least = -1e9, .most = 1e9},
    {.name = "stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(ScenePick, group.stiffness), .least = 0, .most = 1e30, .above = true, .fallback = 100},
    {.name = "pin_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0},
    {.name = "release_time", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_material_keys[] = {
    {.name = "name", .type = KEY_TEXT},
    {.name = "preset", .type = KEY_TEXT},
    {.name = "elasticity", .type = KEY_OBJECT, .keys = tc_elasticity_keys},
    {.name = "density", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, density), .least = 1e-9, .most = 1e9},
    {.name = "thickness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, thickness), .least = 0, .most = 1e9},
    {.name = "stretch", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, stretch), .least = 0, .most = 1e30, .infinity = "rigid"},
    {.name = "shear", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, shear), .least = 0, .most = 1e30, .infinity = "rigid"},
    {.name = "bending", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, bending), .least = 0, .most = 1e30, .infinity = "rigid"},
    {.name = "strain_limit", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, strain_limit), .least = 0, .most = 1e9},
    {.name = "max_stretch", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, max_stretch), .least = 0, .most = 1e9, .infinity = "unlimited"},
    {.name = "compression_slack", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, compression_slack), .least = 0, .most = 1},
    {.name = "drag", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, drag), .least = 0, .most = 1000},
    {.name = "lift", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, lift), .least = 0, .most = 1000},
    {.name = "skin_drag", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, skin_drag), .least = 0, .most = 1},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, friction), .least = 0, .most = 1e9},
    {.name = "in_plane", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_material, in_plane), .choices = (const char *const[]){"links", "membrane", NULL}},
    {.name = "bending_model", .type = KEY_CHOICE, .stored = true, .offset = offsetof(tricot_material, bending_model), .choices = (const char *const[]){"none", "links", "hinges", NULL}},
    {.name = "contact_stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, contact_stiffness), .least = 0, .most = 1e30, .infinity = "rigid"},
    {.name = "tear_strain", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, tear_strain), .least = 0, .most = 1e9, .above = true, .infinity = "unlimited"},
    {.name = "poisson_ratio", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, poisson_ratio), .least = -1, .most = 0.5, .above = true},
    {.name = "weft_stretch", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, weft_stretch), .least = 0, .most = 1e30, .infinity = "rigid", .special = "isotropic", .special_value = TRICOT_ISOTROPIC},
    {.name = "weft_bending", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, weft_bending), .least = 0, .most = 1e30, .infinity = "rigid", .special = "isotropic", .special_value = TRICOT_ISOTROPIC},
    {.name = "twisting", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, twisting), .least = 0, .most = 1e30, .infinity = "rigid", .special = "isotropic", .special_value = TRICOT_ISOTROPIC},
    {.name = "damping_time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, damping_time), .least = 0, .most = 1e9},
    {.name = "compression_stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, compression_stiffness), .least = 0, .most = 1e12},
    {.name = "plasticity", .type = KEY_OBJECT, .stored = true, .offset = 0, .keys = tc_plasticity_keys},
    {0}};

const Key tc_elasticity_keys[] = {
    {.name = "youngs_modulus", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Elasticity, youngs_modulus), .required = true, .least = 0, .most = 1e15, .above = true},
    {.name = "poisson_ratio", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Elasticity, poisson_ratio), .required = true, .least = -1, .most = 0.5, .above = true},
    {.name = "thickness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Elasticity, thickness), .required = true, .least = 0, .most = 1000, .above = true},
    {.name = "volume_density", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Elasticity, volume_density), .required = true, .least = 0, .most = 1e6, .above = true},
    {0}};

const Key tc_plasticity_keys[] = {
    {.name = "yield_angle", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, yield_angle), .required = true, .least = 0, .most = 1e9, .infinity = "unlimited"},
    {.name = "rate", .type = KEY_NUMBER, .stored = true, .offset = offsetof(tricot_material, plastic_rate), .least = 0, .most = 1e9},
    {0}};

const Key tc_contact_pair_keys[] = {
    {.name = "between", .type = KEY_TEXT, .required = true, .shortest = 2, .longest = 2},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(ContactPair, friction), .alternative = true, .least = 0, .most = 1e9},
    {.name = "contact_stiffness", .type = KEY_NUMBER, .stored = true, .offset = offsetof(ContactPair, contact_stiffness), .alternative = true, .least = 0, .most = 1e30, .infinity = "rigid"},
    {0}};

const Key tc_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "point", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "normal", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.normal), .least = -1e9, .most = 1e9},
    {.name = "radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.radius), .least = 0, .most = 1e9, .above = true},
    {.name = "start", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.start), .least = -1e9, .most = 1e9},
    {.name = "end", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.end), .least = -1e9, .most = 1e9},
    {.name = "half_extents", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.half_extents), .least = 0, .most = 1e9, .above = true},
    {.name = "depth", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.depth), .least = 0, .most = 1e9, .above = true},
    {.name = "two_sided", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.two_sided)},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "end_radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.end_radius), .least = 0, .most = 1e9, .above = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {.name = "planes", .type = KEY_OBJECT, .required = true, .keys = tc_face_keys, .shortest = 1, .longest = 1024},
    {.name = "mesh", .type = KEY_OBJECT, .required = true, .keys = tc_collider_mesh_keys},
    {0}};

static const Key tc_plane_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "point", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "normal", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.normal), .least = -1e9, .most = 1e9},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {0}};

static const Key tc_sphere_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.radius), .least = 0, .most = 1e9, .above = true},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {0}};

static const Key tc_capsule_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.radius), .least = 0, .most = 1e9, .above = true},
    {.name = "start", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.start), .least = -1e9, .most = 1e9},
    {.name = "end", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.end), .least = -1e9, .most = 1e9},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "end_radius", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.end_radius), .least = 0, .most = 1e9, .above = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {0}};

static const Key tc_box_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "half_extents", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.half_extents), .least = 0, .most = 1e9, .above = true},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {0}};

static const Key tc_convex_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {.name = "planes", .type = KEY_OBJECT, .required = true, .keys = tc_face_keys, .shortest = 1, .longest = 1024},
    {0}};

static const Key tc_mesh_collider_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .stored = true, .offset = offsetof(SceneCollider, options.shape), .required = true, .choices = (const char *const[]){"plane", "sphere", "capsule", "box", "convex", "mesh", NULL}},
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCollider, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "material", .type = KEY_TEXT},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "center", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCollider, options.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCollider, options.rotation)},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9},
    {.name = "depth", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.depth), .least = 0, .most = 1e9, .above = true},
    {.name = "two_sided", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.two_sided)},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .wide = true},
    {.name = "swept", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(SceneCollider, options.swept), .wide = true},
    {.name = "mesh", .type = KEY_OBJECT, .required = true, .keys = tc_collider_mesh_keys},
    {0}};

const Key *const tc_collider_keys_by_shape[] = {tc_plane_collider_keys, tc_sphere_collider_keys, tc_capsule_collider_keys, tc_box_collider_keys, tc_convex_collider_keys, tc_mesh_collider_keys};

const Key tc_face_keys[] = {
    {.name = "point", .type = KEY_VECTOR, .stored = true, .offset = offsetof(ConvexFace, point), .least = -1e9, .most = 1e9},
    {.name = "normal", .type = KEY_VECTOR, .stored = true, .offset = offsetof(ConvexFace, normal), .required = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_collider_mesh_keys[] = {
    {.name = "file", .type = KEY_TEXT},
    {.name = "part", .type = KEY_TEXT},
    {.name = "vertices", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {.name = "triangles", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 1, .longest = 100663296},
    {.name = "scale", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneMesh, scale), .least = 0, .most = 1e9, .above = true},
    {.name = "weld", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_shape_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_character_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(SceneCharacter, name)},
    {.name = "group", .type = KEY_TEXT},
    {.name = "mesh", .type = KEY_OBJECT, .required = true, .keys = tc_character_mesh_keys},
    {.name = "origin", .type = KEY_VECTOR, .stored = true, .offset = offsetof(SceneCharacter, placement.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(SceneCharacter, placement.rotation)},
    {.name = "play", .type = KEY_OBJECT, .keys = tc_cue_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "colliders", .type = KEY_OBJECT, .keys = tc_body_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_cue_keys[] = {
    {.name = "clip", .type = KEY_TEXT},
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Cue, time), .least = 0, .most = 1e9, .fallback = 0},
    {.name = "blend", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Cue, blend), .least = 0, .most = 1e9, .fallback = 0.5},
    {.name = "start", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Cue, start), .least = 0, .most = 1e9, .fallback = 0},
    {.name = "speed", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Cue, speed), .least = 0, .most = 1e9, .fallback = 1},
    {.name = "loop", .type = KEY_BOOLEAN, .stored = true, .offset = offsetof(Cue, loop)},
    {0}};

const Key tc_body_keys[] = {
    {.name = "shape", .type = KEY_CHOICE, .choices = (const char *const[]){"capsules", "skin", NULL}},
    {.name = "joints", .type = KEY_TEXT, .shortest = 1, .longest = 4096},
    {.name = "min_size", .type = KEY_NUMBER, .least = 0, .most = 1e9, .fallback = 0.15},
    {.name = "radius_scale", .type = KEY_NUMBER, .least = 0, .most = 1e9, .above = true, .fallback = 1},
    {.name = "material", .type = KEY_TEXT},
    {.name = "friction", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.friction), .least = 0, .most = 1e9, .fallback = 0.5},
    {.name = "margin", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.margin), .least = 0, .most = 1e9, .fallback = 0},
    {.name = "mask", .type = KEY_UINT64, .stored = true, .offset = offsetof(SceneCollider, options.mask), .least = 0, .most = 65535, .fallback = 65535, .wide = true},
    {.name = "depth", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneCollider, options.depth), .least = 0, .most = 1e9, .above = true, .fallback = 0.03},
    {.name = "swept", .type = KEY_BOOLEAN},
    {0}};

const Key tc_character_mesh_keys[] = {
    {.name = "file", .type = KEY_TEXT},
    {.name = "part", .type = KEY_TEXT},
    {.name = "vertices", .type = KEY_VECTOR, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {.name = "triangles", .type = KEY_UINT32, .least = 0, .most = 33554431, .shortest = 1, .longest = 100663296},
    {.name = "scale", .type = KEY_NUMBER, .stored = true, .offset = offsetof(SceneMesh, scale), .least = 0, .most = 1e9, .above = true},
    {.name = "weld", .type = KEY_NUMBER, .least = 0, .most = 1e9},
    {.name = "vertex_groups", .type = KEY_OBJECT, .keys = tc_vertex_group_keys, .shortest = 0, .longest = SIZE_MAX},
    {.name = "joints", .type = KEY_OBJECT, .keys = tc_joint_keys, .shortest = 1, .longest = 4096},
    {.name = "clips", .type = KEY_OBJECT, .keys = tc_clip_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_joint_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(Joint, name), .required = true},
    {.name = "parent", .type = KEY_TEXT},
    {.name = "position", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Joint, bind.position), .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .stored = true, .offset = offsetof(Joint, bind.rotation)},
    {.name = "scale", .type = KEY_VECTOR, .stored = true, .offset = offsetof(Joint, bind.scale), .least = -1e9, .most = 1e9},
    {0}};

const Key tc_clip_keys[] = {
    {.name = "name", .type = KEY_TEXT, .stored = true, .offset = offsetof(Clip, name), .required = true},
    {.name = "tracks", .type = KEY_OBJECT, .required = true, .keys = tc_track_keys, .shortest = 0, .longest = 4096},
    {0}};

const Key tc_track_keys[] = {
    {.name = "joint", .type = KEY_TEXT, .required = true},
    {.name = "positions", .type = KEY_NUMBER, .least = -1e9, .most = 1e9, .shortest = 1, .longest = SIZE_MAX},
    {.name = "rotations", .type = KEY_NUMBER, .least = -1e9, .most = 1e9, .shortest = 1, .longest = SIZE_MAX},
    {.name = "scales", .type = KEY_NUMBER, .least = -1e9, .most = 1e9, .shortest = 1, .longest = SIZE_MAX},
    {0}};

const Key tc_motion_keys[] = {
    {.name = "pivot", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "axis", .type = KEY_VECTOR, .least = -1e9, .most = 1e9},
    {.name = "keyframes", .type = KEY_OBJECT, .keys = tc_motion_keyframe_keys, .shortest = 0, .longest = SIZE_MAX},
    {0}};

const Key tc_timing_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {0}};

const Key tc_acceleration_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "acceleration", .type = KEY_VECTOR, .required = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_wind_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "wind", .type = KEY_VECTOR, .required = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_pressure_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "pressure", .type = KEY_NUMBER, .required = true, .least = -1e9, .most = 1e9},
    {0}};

const Key tc_distance_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "distance_scale", .type = KEY_NUMBER, .required = true, .least = 0, .most = 1000},
    {0}};

const Key tc_shape_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "file", .type = KEY_TEXT, .alternative = true},
    {.name = "vertices", .type = KEY_VECTOR, .alternative = true, .least = -1e9, .most = 1e9, .shortest = 3, .longest = 33554432},
    {0}};

const Key tc_motion_keyframe_keys[] = {
    {.name = "time", .type = KEY_NUMBER, .stored = true, .offset = offsetof(Keyframe, time), .required = true, .least = 0, .most = 1e9},
    {.name = "ease", .type = KEY_CHOICE, .stored = true, .offset = offsetof(Keyframe, ease), .choices = (const char *const[]){"linear", "smooth", "jump", NULL}},
    {.name = "repeat", .type = KEY_BOOLEAN},
    {.name = "offset", .type = KEY_VECTOR, .alternative = true, .least = -1e9, .most = 1e9},
    {.name = "rotation", .type = KEY_ROTATION, .alternative = true},
    {.name = "angle", .type = KEY_NUMBER, .alternative = true, .least = -1e9, .most = 1e9},
    {0}};
