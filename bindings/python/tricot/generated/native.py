# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
from ctypes import *
from typing import Any


class Error(Structure):
    _fields_ = (
        ("message", c_char * 512),
    )


class DeviceInfo(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("backend", c_char * 32),
        ("name", c_char * 128),
        ("driver", c_char * 128),
        ("precision", c_uint32),
        ("software", c_uint32),
    )


class WorldOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("backend", c_char_p),
        ("simd", c_char_p),
        ("math", c_uint32),
        ("threads", c_uint32),
        ("group_size", c_uint32),
        ("max_groups", c_uint32),
        ("origin", c_double * 3),
        ("allocate", c_void_p),
        ("free", c_void_p),
        ("log", c_void_p),
        ("parallel_for", c_void_p),
        ("user", c_void_p),
        ("launches", c_uint64),
        ("watch", c_void_p),
        ("isolate", c_uint64),
        ("cache", c_char_p),
        ("capture", c_char_p),
    )


class Settings(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("steps_per_second", c_double),
        ("gravity", c_double * 3),
        ("acceleration", c_double * 3),
        ("damping", c_double),
        ("rest_speed", c_double),
        ("substeps", c_uint32),
        ("iterations", c_uint32),
        ("contact_iterations", c_uint32),
        ("bending_iterations", c_uint32),
        ("relaxation", c_uint32),
        ("max_steps_per_update", c_uint32),
        ("max_neighbours", c_uint32),
        ("coarse_levels", c_uint32),
        ("sticking_speed", c_double),
        ("tolerance", c_double),
        ("max_substeps", c_uint64),
        ("depenetration_speed", c_double),
        ("contact_budget", c_double),
        ("teleport_distance", c_double),
        ("teleport_angle", c_double),
        ("max_speed", c_double),
        ("method", c_uint64),
        ("residual_tolerance", c_double),
    )


class Air(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("density", c_double),
        ("wind", c_double * 3),
        ("gust", c_double),
        ("gust_size", c_double),
        ("gust_period", c_double),
        ("seed", c_uint64),
    )


class Material(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("density", c_double),
        ("thickness", c_double),
        ("stretch", c_double),
        ("shear", c_double),
        ("bending", c_double),
        ("strain_limit", c_double),
        ("max_stretch", c_double),
        ("compression_slack", c_double),
        ("yield_angle", c_double),
        ("plastic_rate", c_double),
        ("drag", c_double),
        ("lift", c_double),
        ("skin_drag", c_double),
        ("friction", c_double),
        ("in_plane", c_uint32),
        ("bending_model", c_uint32),
        ("surface", c_uint64),
        ("contact_stiffness", c_double),
        ("tear_strain", c_double),
        ("poisson_ratio", c_double),
        ("weft_stretch", c_double),
        ("weft_bending", c_double),
        ("twisting", c_double),
        ("damping_time", c_double),
        ("compression_stiffness", c_double),
    )


class Grid(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("columns", c_uint32),
        ("rows", c_uint32),
        ("spacing", c_double),
        ("orientation", c_uint32),
        ("pin_preset", c_uint32),
        ("gather", c_double),
        ("gather_taper", c_double),
        ("pleat_depth", c_double),
        ("ripple", c_double),
        ("floor_height", c_double),
        ("pleats", c_uint32),
        ("ripple_seed", c_uint32),
    )


class Mesh(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("positions", c_void_p),
        ("positions_f64", c_void_p),
        ("triangles", c_void_p),
        ("uvs", c_void_p),
        ("vertex_count", c_uint32),
        ("triangle_count", c_uint32),
        ("scale", c_double),
    )


class ClothOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("origin", c_double * 3),
        ("rotation", c_double * 4),
        ("pins", c_void_p),
        ("pin_count", c_uint32),
        ("tethers", c_uint32),
        ("self_collision", c_uint32),
        ("flat_rest_angles", c_uint32),
        ("collision_fraction", c_double),
        ("activation_distance", c_double),
        ("activation_fraction", c_double),
        ("category", c_uint32),
        ("mask", c_uint32),
        ("layer", c_uint64),
        ("group", c_uint64),
    )


class ClothInfo(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("particles", c_uint32),
        ("triangles", c_uint32),
        ("edges", c_uint32),
        ("hinges", c_uint32),
        ("pins", c_uint32),
        ("first_vertex", c_uint32),
        ("gather_used", c_uint32),
        ("floor_used", c_uint32),
        ("area", c_double),
        ("mass", c_double),
        ("particle_mass", c_double),
        ("spacing", c_double),
        ("collision_distance", c_double),
        ("contact_slack", c_double),
        ("pressure", c_double),
        ("backstop_radius", c_double),
        ("group", c_uint64),
    )


class Pick(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("point", c_double * 3),
        ("distance", c_double),
        ("cloth", c_uint32),
        ("triangle", c_uint32),
        ("particle", c_uint32),
        ("front", c_uint32),
    )


class Skin(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("bones", c_void_p),
        ("weights", c_void_p),
        ("max_distances", c_void_p),
        ("backstop_distances", c_void_p),
        ("particle_count", c_uint32),
        ("bone_count", c_uint32),
        ("backstop_radius", c_double),
        ("pulls", c_void_p),
        ("fixed_size", c_uint32),
        ("keep_pose", c_uint32),
    )


class GroupInfo(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("cloths", c_uint32),
        ("colliders", c_uint32),
        ("substeps", c_uint32),
        ("paused", c_uint32),
    )


class Frame(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("position", c_double * 3),
        ("rotation", c_double * 4),
        ("velocity", c_double * 3),
        ("linear_inertia", c_double),
        ("angular_inertia", c_double),
        ("headwind", c_double),
        ("max_speed", c_double),
        ("max_spin", c_double),
    )


class SeamOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("cloth_a", c_uint32),
        ("cloth_b", c_uint32),
        ("pairs", c_void_p),
        ("pair_count", c_size_t),
        ("length", c_double),
        ("stiffness", c_double),
        ("closing_speed", c_double),
    )


class SeamCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("stitches", c_uint64),
        ("open_stitches", c_uint64),
        ("widest_gap", c_double),
        ("seam", c_uint32),
        ("pair", c_uint32),
    )


class ColliderOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("shape", c_uint32),
        ("surface", c_uint32),
        ("position", c_double * 3),
        ("rotation", c_double * 4),
        ("friction", c_double),
        ("normal", c_double * 3),
        ("radius", c_double),
        ("end_radius", c_double),
        ("start", c_double * 3),
        ("end", c_double * 3),
        ("half_extents", c_double * 3),
        ("planes", c_void_p),
        ("plane_count", c_size_t),
        ("vertices", c_void_p),
        ("triangles", c_void_p),
        ("vertex_count", c_uint32),
        ("triangle_count", c_uint32),
        ("depth", c_double),
        ("swept", c_uint64),
        ("auto_swept", c_uint32),
        ("two_sided", c_uint32),
        ("margin", c_double),
        ("mask", c_uint64),
        ("group", c_uint64),
    )


class RenderMeshOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("positions", c_void_p),
        ("normals", c_void_p),
        ("tangents", c_void_p),
        ("cloth_weights", c_void_p),
        ("bones", c_void_p),
        ("bone_weights", c_void_p),
        ("vertex_count", c_uint32),
        ("whole_garment", c_uint32),
        ("scale", c_double),
    )


class RenderMeshInfo(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("cloth", c_uint32),
        ("cloths", c_uint32),
        ("vertices", c_uint32),
        ("first_vertex", c_uint32),
        ("furthest", c_double),
    )


class ColliderForce(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("force", c_double * 3),
        ("torque", c_double * 3),
    )


class PinForce(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("force", c_double * 3),
    )


class Progress(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("time", c_double),
        ("leftover", c_double),
        ("origin", c_double * 3),
        ("steps", c_uint64),
        ("host_bytes", c_uint64),
        ("device_bytes", c_uint64),
        ("steps_in_last_update", c_uint32),
        ("saturated", c_uint32),
        ("dispatches_per_step", c_uint32),
        ("particles", c_uint32),
        ("substeps", c_uint64),
        ("launches_per_step", c_uint64),
        ("barriers_per_step", c_uint64),
        ("shared_seconds", c_double),
    )


class Diagnostics(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("resting_fraction", c_double),
        ("worst_motion", c_double),
        ("fast_particle_steps", c_uint64),
        ("dropped_neighbours", c_uint64),
        ("peak_cell_occupancy", c_uint64),
        ("shortened_motions", c_uint64),
        ("torn_triangles", c_uint64),
        ("held_triangles", c_uint64),
        ("tangled_particles", c_uint64),
    )


class Convergence(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("false_strain", c_double),
        ("false_bending", c_double),
        ("converged", c_uint32),
        ("substeps_advised", c_uint32),
    )


class StrainCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("mean", c_double),
        ("max", c_double),
    )


class PenetrationCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("close_pairs", c_uint64),
        ("overlapping_pairs", c_uint64),
        ("worst_overlap", c_double),
    )


class IntersectionCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("intersections", c_uint64),
        ("cloths", c_uint32 * 2),
        ("triangles", c_uint32 * 2),
    )


class CreaseCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("hinges", c_uint64),
        ("creased_hinges", c_uint64),
        ("max_crease", c_double),
        ("mean_deviation", c_double),
        ("max_deviation", c_double),
    )


class FiniteCheck(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("bad_particles", c_uint64),
        ("cloth", c_uint32),
        ("particle", c_uint32),
    )


class SceneOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("overrides", c_void_p),
        ("override_count", c_size_t),
        ("log", c_void_p),
        ("user", c_void_p),
    )


class CharacterInfo(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("positions", c_void_p),
        ("triangles", c_void_p),
        ("bones", c_void_p),
        ("weights", c_void_p),
        ("vertex_count", c_uint32),
        ("triangle_count", c_uint32),
        ("joint_count", c_uint32),
        ("clip_count", c_uint32),
    )


class ImplicitReport(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("residual", c_double),
        ("violation", c_double),
        ("worst_position", c_double * 3),
        ("iterations", c_uint64),
        ("factorisations", c_uint64),
        ("unknowns", c_uint64),
        ("factor_bytes", c_uint64),
        ("contacts", c_uint64),
        ("worst_cloth", c_uint32),
        ("worst_particle", c_uint32),
        ("substeps", c_uint32),
        ("converged", c_uint32),
    )


class ImplicitOptions(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("max_iterations", c_uint64),
        ("max_bytes", c_uint64),
        ("progress", c_void_p),
        ("user", c_void_p),
    )


# Each function's library, result and parameters.
FUNCTIONS: dict[str, tuple[str, Any, list[Any]]] = {
    "version": ("tricot", c_char_p, []),
    "status_name": ("tricot", c_char_p, [c_int]),
    "backend_name": ("tricot", c_char_p, [c_uint32]),
    "simd_name": ("tricot", c_char_p, [c_uint32]),
    "device_count": ("tricot", c_int, [c_char_p, c_void_p, c_void_p]),
    "device_describe": ("tricot", c_int, [c_char_p, c_void_p, c_size_t, c_void_p]),
    "world_options_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_create": ("tricot", c_int, [c_void_p, c_void_p, c_void_p]),
    "world_destroy": ("tricot", None, [c_void_p]),
    "world_error": ("tricot", c_char_p, [c_void_p]),
    "world_get_device": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "settings_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_set_settings": ("tricot", c_int, [c_void_p, c_void_p]),
    "world_get_settings": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "air_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_set_air": ("tricot", c_int, [c_void_p, c_void_p]),
    "world_get_air": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "material_default": ("tricot", None, [c_void_p, c_size_t]),
    "material_preset_name": ("tricot", c_char_p, [c_uint32]),
    "material_preset": ("tricot", c_int, [c_char_p, c_void_p, c_size_t, c_void_p]),
    "material_from_elasticity": ("tricot", c_int, [c_void_p, c_double, c_double, c_double, c_double, c_void_p]),
    "world_set_friction": ("tricot", c_int, [c_void_p, c_uint32, c_uint32, c_double]),
    "world_clear_friction": ("tricot", c_int, [c_void_p, c_uint32, c_uint32]),
    "world_set_contact_stiffness": ("tricot", c_int, [c_void_p, c_uint32, c_uint32, c_double]),
    "world_clear_contact_stiffness": ("tricot", c_int, [c_void_p, c_uint32, c_uint32]),
    "grid_default": ("tricot", None, [c_void_p, c_size_t]),
    "grid_index": ("tricot", c_int, [c_void_p, c_uint32, c_uint32, c_void_p, c_void_p]),
    "mesh_default": ("tricot", None, [c_void_p, c_size_t]),
    "cloth_options_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_add_grid": ("tricot", c_int, [c_void_p, c_void_p, c_void_p, c_void_p, c_void_p]),
    "world_add_mesh": ("tricot", c_int, [c_void_p, c_void_p, c_void_p, c_void_p, c_void_p]),
    "cloth_rebuild_grid": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p]),
    "cloth_rebuild_mesh": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p]),
    "cloth_remove": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_cloth_count": ("tricot", c_uint32, [c_void_p]),
    "world_cloth_at": ("tricot", c_uint32, [c_void_p, c_uint32]),
    "cloth_set_material": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "cloth_get_material": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "cloth_get_info": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "cloth_read": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "cloth_read_f64": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "cloth_write": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "cloth_write_f64": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "cloth_read_indices": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "world_begin_readback": ("tricot", c_int, [c_void_p]),
    "cloth_poll_readback": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_size_t]),
    "cloth_pin": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32, c_double]),
    "cloth_release": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "cloth_move_pins": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_uint32]),
    "cloth_refresh_tethers": ("tricot", c_int, [c_void_p, c_uint32]),
    "cloth_teleport": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p]),
    "cloth_tear": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "cloth_reset": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_reset": ("tricot", c_int, [c_void_p]),
    "world_pick": ("tricot", c_int, [c_void_p, c_void_p, c_void_p, c_void_p, c_size_t]),
    "skin_default": ("tricot", None, [c_void_p, c_size_t]),
    "cloth_set_skin": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "cloth_clear_skin": ("tricot", c_int, [c_void_p, c_uint32]),
    "cloth_set_bones": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "cloth_move_bones": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "cloth_scale_max_distances": ("tricot", c_int, [c_void_p, c_uint32, c_double]),
    "cloth_scale_pulls": ("tricot", c_int, [c_void_p, c_uint32, c_double]),
    "collider_set_skin": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "collider_set_bones": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "collider_move_bones": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_uint32]),
    "world_add_group": ("tricot", c_int, [c_void_p, c_void_p]),
    "group_copy": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "group_remove": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_group_count": ("tricot", c_uint32, [c_void_p]),
    "world_group_at": ("tricot", c_uint32, [c_void_p, c_uint32]),
    "group_cloth_at": ("tricot", c_uint32, [c_void_p, c_uint32, c_uint32]),
    "group_collider_at": ("tricot", c_uint32, [c_void_p, c_uint32, c_uint32]),
    "group_get_info": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "group_set_settings": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "group_get_settings": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "group_pause": ("tricot", c_int, [c_void_p, c_uint32]),
    "group_resume": ("tricot", c_int, [c_void_p, c_uint32]),
    "group_teleport": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p]),
    "frame_default": ("tricot", None, [c_void_p, c_size_t]),
    "group_set_frame": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "group_get_frame": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "group_move_frame": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p]),
    "world_set_frame": ("tricot", c_int, [c_void_p, c_void_p]),
    "world_get_frame": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_move_frame": ("tricot", c_int, [c_void_p, c_void_p, c_void_p]),
    "seam_options_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_add_seam": ("tricot", c_int, [c_void_p, c_void_p, c_void_p]),
    "seam_remove": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_seam_count": ("tricot", c_uint32, [c_void_p]),
    "world_seam_at": ("tricot", c_uint32, [c_void_p, c_uint32]),
    "world_sew": ("tricot", c_int, [c_void_p]),
    "world_check_seams": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "cloth_set_pressure": ("tricot", c_int, [c_void_p, c_uint32, c_double]),
    "collider_options_default": ("tricot", None, [c_void_p, c_size_t]),
    "world_add_collider": ("tricot", c_int, [c_void_p, c_void_p, c_void_p]),
    "collider_set": ("tricot", c_int, [c_void_p, c_uint32, c_void_p]),
    "collider_get": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "collider_move": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p]),
    "collider_move_vertices": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "collider_remove": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_collider_count": ("tricot", c_uint32, [c_void_p]),
    "world_collider_at": ("tricot", c_uint32, [c_void_p, c_uint32]),
    "render_mesh_options_default": ("tricot", None, [c_void_p, c_size_t]),
    "cloth_add_render_mesh": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p]),
    "render_mesh_rebind": ("tricot", c_int, [c_void_p, c_uint32, c_uint32]),
    "render_mesh_remove": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_render_mesh_count": ("tricot", c_uint32, [c_void_p]),
    "world_render_mesh_at": ("tricot", c_uint32, [c_void_p, c_uint32]),
    "cloth_render_mesh_at": ("tricot", c_uint32, [c_void_p, c_uint32, c_uint32]),
    "render_mesh_get_info": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "render_mesh_read": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_uint32]),
    "world_begin_render_readback": ("tricot", c_int, [c_void_p]),
    "render_mesh_poll_readback": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_void_p, c_void_p, c_uint32]),
    "cloth_take_state": ("tricot", c_int, [c_void_p, c_uint32, c_uint32]),
    "world_measure_forces": ("tricot", c_int, [c_void_p, c_int]),
    "world_measured_forces": ("tricot", c_int, [c_void_p]),
    "collider_get_force": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "cloth_get_pin_force": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "world_begin_force_readback": ("tricot", c_int, [c_void_p]),
    "collider_poll_force": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "cloth_poll_pin_force": ("tricot", c_int, [c_void_p, c_uint32, c_void_p, c_size_t]),
    "cloth_poll_force_field": ("tricot", c_int, [c_void_p, c_uint32, c_int, c_void_p, c_size_t]),
    "world_prepare": ("tricot", c_int, [c_void_p]),
    "world_step": ("tricot", c_int, [c_void_p, c_uint32]),
    "world_update": ("tricot", c_int, [c_void_p, c_double]),
    "world_wait": ("tricot", c_int, [c_void_p]),
    "world_update_vertices": ("tricot", c_int, [c_void_p]),
    "world_state_size": ("tricot", c_int, [c_void_p, c_void_p]),
    "world_save": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_restore": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_hash": ("tricot", c_int, [c_void_p, c_void_p]),
    "world_get_progress": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_get_diagnostics": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_get_convergence": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_check_strain": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_check_penetration": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_check_intersections": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_check_creases": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "world_check_finite": ("tricot", c_int, [c_void_p, c_void_p, c_size_t]),
    "scene_options_default": ("tricot-io", None, [c_void_p, c_size_t]),
    "scene_load": ("tricot-io", c_int, [c_char_p, c_void_p, c_void_p, c_void_p]),
    "scene_parse": ("tricot-io", c_int, [c_char_p, c_size_t, c_char_p, c_void_p, c_void_p, c_void_p]),
    "scene_destroy": ("tricot-io", None, [c_void_p]),
    "scene_text": ("tricot-io", c_char_p, [c_void_p]),
    "scene_name": ("tricot-io", c_char_p, [c_void_p]),
    "scene_steps": ("tricot-io", c_uint64, [c_void_p]),
    "scene_method": ("tricot-io", c_int, [c_void_p]),
    "scene_cloth_name": ("tricot-io", c_char_p, [c_void_p, c_uint32]),
    "scene_collider_name": ("tricot-io", c_char_p, [c_void_p, c_uint32]),
    "scene_create_world": ("tricot-io", c_int, [c_void_p, c_void_p, c_void_p, c_void_p]),
    "scene_apply": ("tricot-io", c_int, [c_void_p, c_void_p, c_void_p]),
    "scene_step": ("tricot-io", c_int, [c_void_p, c_void_p, c_uint64, c_void_p]),
    "scene_restore": ("tricot-io", c_int, [c_void_p, c_void_p, c_uint64, c_void_p, c_size_t, c_void_p]),
    "obj_write": ("tricot-io", c_int, [c_void_p, c_void_p, c_char_p, c_void_p]),
    "scene_file": ("tricot-io", c_char_p, [c_void_p, c_uint32]),
    "scene_capture": ("tricot-io", c_void_p, [c_void_p]),
    "character_load": ("tricot-io", c_int, [c_char_p, c_char_p, c_void_p, c_void_p]),
    "character_destroy": ("tricot-io", None, [c_void_p]),
    "character_get_info": ("tricot-io", c_int, [c_void_p, c_void_p, c_size_t, c_void_p]),
    "character_joint_name": ("tricot-io", c_char_p, [c_void_p, c_uint32]),
    "character_clip_name": ("tricot-io", c_char_p, [c_void_p, c_uint32]),
    "character_clip_duration": ("tricot-io", c_double, [c_void_p, c_uint32]),
    "character_pose": ("tricot-io", c_int, [c_void_p, c_uint32, c_double, c_double, c_void_p, c_uint32, c_void_p]),
    "gltf_create": ("tricot-io", c_int, [c_void_p, c_void_p]),
    "gltf_destroy": ("tricot-io", None, [c_void_p]),
    "gltf_add_frame": ("tricot-io", c_int, [c_void_p, c_void_p, c_void_p, c_void_p]),
    "gltf_write": ("tricot-io", c_int, [c_void_p, c_char_p, c_void_p]),
    "implicit_options_default": ("tricot-implicit", None, [c_void_p, c_size_t]),
    "implicit_create": ("tricot-implicit", c_int, [c_void_p, c_void_p, c_void_p, c_void_p]),
    "implicit_destroy": ("tricot-implicit", None, [c_void_p]),
    "implicit_step": ("tricot-implicit", c_int, [c_void_p, c_void_p]),
    "implicit_settle": ("tricot-implicit", c_int, [c_void_p, c_void_p]),
    "implicit_get_report": ("tricot-implicit", c_int, [c_void_p, c_void_p, c_size_t, c_void_p]),
    "implicit_read_pin_forces": ("tricot-implicit", c_int, [c_void_p, c_uint32, c_void_p, c_size_t, c_void_p]),
    "implicit_get_collider_force": ("tricot-implicit", c_int, [c_void_p, c_uint32, c_void_p, c_size_t, c_void_p]),
}
