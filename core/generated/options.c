/* Made by scripts/generate from tricot.h and the options.toml files. Do not edit. */
#include "core/generated/options.h"

void tricot_world_options_default(tricot_world_options *theirs, size_t size) {
    const tricot_world_options own = {
        .backend = "cpu",
        .math = 0,
        .threads = 0,
        .group_size = 64,
        .max_groups = 65535,
        .origin = {0, 0, 0},
        .launches = 0,
        .isolate = 0,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_world_options(Host *host, const tricot_world_options *given, tricot_world_options *own) {
    tricot_world_options_default(own, sizeof *own);
    return tc_take(host, "tricot_world_options", given, own, sizeof *own) &&
           tc_within(host, "math", (double)own->math, 0, 1) &&
           tc_within(host, "threads", (double)own->threads, 0, 1024) &&
           tc_within(host, "max_groups", (double)own->max_groups, 1, 65535) &&
           tc_bounded(host, "origin", own->origin, 3) &&
           tc_within(host, "launches", (double)own->launches, 0, 2) &&
           tc_within(host, "isolate", (double)own->isolate, 0, 1);
}

void tricot_settings_default(tricot_settings *theirs, size_t size) {
    const tricot_settings own = {
        .steps_per_second = 60,
        .gravity = {0, -9.81, 0},
        .acceleration = {0, 0, 0},
        .damping = 0,
        .rest_speed = 0,
        .substeps = 10,
        .iterations = 1,
        .contact_iterations = 0,
        .bending_iterations = 0,
        .relaxation = 0,
        .max_steps_per_update = 4,
        .max_neighbours = 32,
        .coarse_levels = 0,
        .sticking_speed = 0.001,
        .tolerance = 0.002,
        .max_substeps = 128,
        .depenetration_speed = 0.5,
        .contact_budget = 40,
        .teleport_distance = (double)INFINITY,
        .teleport_angle = (double)INFINITY,
        .max_speed = (double)INFINITY,
        .method = 0,
        .residual_tolerance = 1e-6,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_settings(Host *host, const tricot_settings *given, tricot_settings *own) {
    tricot_settings_default(own, sizeof *own);
    return tc_take(host, "tricot_settings", given, own, sizeof *own) &&
           tc_within(host, "steps_per_second", own->steps_per_second, 1, 1e5) &&
           tc_bounded(host, "gravity", own->gravity, 3) &&
           tc_bounded(host, "acceleration", own->acceleration, 3) &&
           tc_within(host, "damping", own->damping, 0, 1e9) &&
           tc_within(host, "rest_speed", own->rest_speed, 0, 1e9) &&
           (own->substeps == TRICOT_AUTO_SUBSTEPS || tc_within(host, "substeps", (double)own->substeps, 1, 4096)) &&
           tc_within(host, "iterations", (double)own->iterations, 1, 256) &&
           tc_within(host, "relaxation", (double)own->relaxation, 0, 1) &&
           tc_within(host, "max_steps_per_update", (double)own->max_steps_per_update, 1, INFINITY) &&
           tc_within(host, "max_neighbours", (double)own->max_neighbours, 1, 256) &&
           tc_within(host, "coarse_levels", (double)own->coarse_levels, 0, 1) &&
           tc_within(host, "sticking_speed", own->sticking_speed, 0, 1e9) &&
           tc_above(host, "tolerance", own->tolerance, 0, 1) &&
           tc_within(host, "max_substeps", (double)own->max_substeps, 1, 4096) &&
           tc_above(host, "depenetration_speed", own->depenetration_speed, 0, INFINITY) &&
           tc_within(host, "contact_budget", own->contact_budget, 1, INFINITY) &&
           tc_above(host, "teleport_distance", own->teleport_distance, 0, INFINITY) &&
           tc_above(host, "teleport_angle", own->teleport_angle, 0, INFINITY) &&
           tc_above(host, "max_speed", own->max_speed, 0, INFINITY) &&
           tc_within(host, "method", (double)own->method, 0, 1) &&
           tc_within(host, "residual_tolerance", own->residual_tolerance, 1e-12, 0.01);
}

void tricot_air_default(tricot_air *theirs, size_t size) {
    const tricot_air own = {
        .density = 1.225,
        .wind = {0, 0, 0},
        .gust = 0,
        .gust_size = 2,
        .gust_period = 1,
        .seed = 1,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_air(Host *host, const tricot_air *given, tricot_air *own) {
    tricot_air_default(own, sizeof *own);
    return tc_take(host, "tricot_air", given, own, sizeof *own) &&
           tc_within(host, "air.density", own->density, 0, 1e6) &&
           tc_bounded(host, "air.wind", own->wind, 3) &&
           tc_within(host, "air.gust", own->gust, 0, 100) &&
           tc_within(host, "air.gust_size", own->gust_size, 1e-6, 1e9) &&
           tc_within(host, "air.gust_period", own->gust_period, 1e-6, 1e9);
}

void tricot_material_default(tricot_material *theirs, size_t size) {
    const tricot_material own = {
        .density = 0.2,
        .thickness = 0.002,
        .stretch = (double)INFINITY,
        .shear = 5,
        .bending = 1e-4,
        .strain_limit = 0,
        .max_stretch = (double)INFINITY,
        .compression_slack = 0,
        .yield_angle = (double)INFINITY,
        .plastic_rate = 10,
        .drag = 1.2,
        .lift = 1,
        .skin_drag = 0.02,
        .friction = 0.3,
        .in_plane = 0,
        .bending_model = 1,
        .surface = 0,
        .contact_stiffness = 1e4,
        .tear_strain = (double)INFINITY,
        .poisson_ratio = 0,
        .weft_stretch = -1,
        .weft_bending = -1,
        .twisting = -1,
        .damping_time = 0,
        .compression_stiffness = 1e6,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_material(Host *host, const tricot_material *given, tricot_material *own) {
    tricot_material_default(own, sizeof *own);
    return tc_take(host, "tricot_material", given, own, sizeof *own) &&
           tc_within(host, "material.density", own->density, 1e-9, 1e9) &&
           tc_within(host, "material.thickness", own->thickness, 0, 1e9) &&
           tc_within(host, "material.stretch", own->stretch, 0, INFINITY) &&
           tc_within(host, "material.shear", own->shear, 0, INFINITY) &&
           tc_within(host, "material.bending", own->bending, 0, INFINITY) &&
           tc_within(host, "material.strain_limit", own->strain_limit, 0, 1e9) &&
           tc_within(host, "material.max_stretch", own->max_stretch, 0, INFINITY) &&
           tc_within(host, "material.compression_slack", own->compression_slack, 0, 1) &&
           tc_within(host, "material.yield_angle", own->yield_angle, 0, INFINITY) &&
           tc_within(host, "material.plastic_rate", own->plastic_rate, 0, INFINITY) &&
           tc_within(host, "material.drag", own->drag, 0, 1000) &&
           tc_within(host, "material.lift", own->lift, 0, 1000) &&
           tc_within(host, "material.skin_drag", own->skin_drag, 0, 1) &&
           tc_within(host, "material.friction", own->friction, 0, 1e9) &&
           tc_within(host, "material.in_plane", (double)own->in_plane, 0, 1) &&
           tc_within(host, "material.bending_model", (double)own->bending_model, 0, 2) &&
           tc_within(host, "material.surface", (double)own->surface, 0, 63) &&
           tc_within(host, "material.contact_stiffness", own->contact_stiffness, 0, INFINITY) &&
           tc_above(host, "material.tear_strain", own->tear_strain, 0, INFINITY) &&
           tc_above(host, "material.poisson_ratio", own->poisson_ratio, -1, 0.5) &&
           (own->weft_stretch == TRICOT_ISOTROPIC || tc_within(host, "material.weft_stretch", own->weft_stretch, 0, INFINITY)) &&
           (own->weft_bending == TRICOT_ISOTROPIC || tc_within(host, "material.weft_bending", own->weft_bending, 0, INFINITY)) &&
           (own->twisting == TRICOT_ISOTROPIC || tc_within(host, "material.twisting", own->twisting, 0, INFINITY)) &&
           tc_within(host, "material.damping_time", own->damping_time, 0, 1e9) &&
           tc_within(host, "material.compression_stiffness", own->compression_stiffness, 0, 1e12);
}

void tricot_grid_default(tricot_grid *theirs, size_t size) {
    const tricot_grid own = {
        .columns = 32,
        .rows = 32,
        .spacing = 0.03,
        .orientation = 0,
        .pin_preset = 0,
        .gather = 1,
        .gather_taper = 1,
        .pleat_depth = 0,
        .ripple = 0,
        .floor_height = -(double)INFINITY,
        .pleats = 0,
        .ripple_seed = 1,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_grid(Host *host, const tricot_grid *given, tricot_grid *own) {
    tricot_grid_default(own, sizeof *own);
    return tc_take(host, "tricot_grid", given, own, sizeof *own) &&
           tc_within(host, "grid.columns", (double)own->columns, 2, INFINITY) &&
           tc_within(host, "grid.rows", (double)own->rows, 2, INFINITY) &&
           tc_within(host, "grid.spacing", own->spacing, 1e-7, 1e6) &&
           tc_within(host, "grid.orientation", (double)own->orientation, 0, 1) &&
           tc_within(host, "grid.pin_preset", (double)own->pin_preset, 0, 4) &&
           tc_above(host, "grid.gather", own->gather, 0, 1) &&
           tc_above(host, "grid.gather_taper", own->gather_taper, 0, 1e9) &&
           tc_within(host, "grid.pleat_depth", own->pleat_depth, 0, 1e9) &&
           tc_within(host, "grid.ripple", own->ripple, 0, 1e9) &&
           tc_within(host, "grid.floor_height", own->floor_height, -INFINITY, 1e9);
}

void tricot_mesh_default(tricot_mesh *theirs, size_t size) {
    const tricot_mesh own = {
        .vertex_count = 0,
        .triangle_count = 0,
        .scale = 1,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_mesh(Host *host, const tricot_mesh *given, tricot_mesh *own) {
    tricot_mesh_default(own, sizeof *own);
    return tc_take(host, "tricot_mesh", given, own, sizeof *own) &&
           tc_within(host, "mesh.vertex_count", (double)own->vertex_count, 3, 33554432) &&
           tc_within(host, "mesh.triangle_count", (double)own->triangle_count, 1, 100663296) &&
           tc_above(host, "mesh.scale", own->scale, 0, 1e9);
}

void tricot_cloth_options_default(tricot_cloth_options *theirs, size_t size) {
    const tricot_cloth_options own = {
        .origin = {0, 0, 0},
        .rotation = {0, 0, 0, 1},
        .pin_count = 0,
        .tethers = 0,
        .self_collision = 0,
        .flat_rest_angles = 0,
        .collision_fraction = 0.9,
        .activation_distance = 0,
        .activation_fraction = 0.1,
        .category = 1,
        .mask = 65535,
        .layer = 0,
        .group = 0,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_cloth_options(Host *host, const tricot_cloth_options *given, tricot_cloth_options *own) {
    tricot_cloth_options_default(own, sizeof *own);
    return tc_take(host, "tricot_cloth_options", given, own, sizeof *own) &&
           tc_bounded(host, "origin", own->origin, 3) &&
           tc_directed(host, "rotation", own->rotation, 4) &&
           tc_within(host, "tethers", (double)own->tethers, 0, 2) &&
           tc_within(host, "self_collision", (double)own->self_collision, 0, 2) &&
           tc_within(host, "flat_rest_angles", (double)own->flat_rest_angles, 0, 1) &&
           tc_above(host, "collision_fraction", own->collision_fraction, 0, 1.4) &&
           tc_within(host, "activation_distance", own->activation_distance, 0, 1e9) &&
           tc_within(host, "activation_fraction", own->activation_fraction, 0, 1) &&
           tc_within(host, "category", (double)own->category, 0, 65535) &&
           tc_within(host, "mask", (double)own->mask, 0, 65535) &&
           tc_within(host, "layer", (double)own->layer, 0, 65535) &&
           tc_within(host, "group", (double)own->group, 0, 4294967295);
}

void tricot_skin_default(tricot_skin *theirs, size_t size) {
    const tricot_skin own = {
        .particle_count = 0,
        .bone_count = 0,
        .backstop_radius = 0.5,
        .fixed_size = 0,
        .keep_pose = 0,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_skin(Host *host, const tricot_skin *given, tricot_skin *own) {
    tricot_skin_default(own, sizeof *own);
    return tc_take(host, "tricot_skin", given, own, sizeof *own) &&
           tc_within(host, "skin.bone_count", (double)own->bone_count, 1, 4096) &&
           tc_above(host, "skin.backstop_radius", own->backstop_radius, 0, 1000) &&
           tc_within(host, "skin.fixed_size", (double)own->fixed_size, 0, 1) &&
           tc_within(host, "skin.keep_pose", (double)own->keep_pose, 0, 1);
}

void tricot_frame_default(tricot_frame *theirs, size_t size) {
    const tricot_frame own = {
        .position = {0, 0, 0},
        .rotation = {0, 0, 0, 1},
        .velocity = {0, 0, 0},
        .linear_inertia = 1,
        .angular_inertia = 1,
        .headwind = 1,
        .max_speed = (double)INFINITY,
        .max_spin = (double)INFINITY,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_frame(Host *host, const tricot_frame *given, tricot_frame *own) {
    tricot_frame_default(own, sizeof *own);
    return tc_take(host, "tricot_frame", given, own, sizeof *own) &&
           tc_bounded(host, "frame.position", own->position, 3) &&
           tc_directed(host, "frame.rotation", own->rotation, 4) &&
           tc_bounded(host, "frame.velocity", own->velocity, 3) &&
           tc_within(host, "frame.linear_inertia", own->linear_inertia, 0, 1) &&
           tc_within(host, "frame.angular_inertia", own->angular_inertia, 0, 1) &&
           tc_within(host, "frame.headwind", own->headwind, 0, 1) &&
           tc_within(host, "frame.max_speed", own->max_speed, 0, INFINITY) &&
           tc_within(host, "frame.max_spin", own->max_spin, 0, INFINITY);
}

void tricot_seam_options_default(tricot_seam_options *theirs, size_t size) {
    const tricot_seam_options own = {
        .cloth_a = 0,
        .cloth_b = 0,
        .pair_count = 0,
        .length = 0,
        .stiffness = (double)INFINITY,
        .closing_speed = 0.5,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_seam_options(Host *host, const tricot_seam_options *given, tricot_seam_options *own) {
    tricot_seam_options_default(own, sizeof *own);
    return tc_take(host, "tricot_seam_options", given, own, sizeof *own) &&
           tc_within(host, "seam.pair_count", (double)own->pair_count, 1, 33554432) &&
           tc_within(host, "seam.length", own->length, 0, 1e9) &&
           tc_above(host, "seam.stiffness", own->stiffness, 0, INFINITY) &&
           tc_above(host, "seam.closing_speed", own->closing_speed, 0, INFINITY);
}

void tricot_collider_options_default(tricot_collider_options *theirs, size_t size) {
    const tricot_collider_options own = {
        .shape = 0,
        .surface = 0,
        .position = {0, 0, 0},
        .rotation = {0, 0, 0, 1},
        .friction = 0.5,
        .normal = {0, 1, 0},
        .radius = 0.5,
        .end_radius = 0.5,
        .start = {0, -0.5, 0},
        .end = {0, 0.5, 0},
        .half_extents = {0.5, 0.5, 0.5},
        .plane_count = 0,
        .vertex_count = 0,
        .triangle_count = 0,
        .depth = 0.03,
        .swept = 0,
        .auto_swept = 1,
        .two_sided = 0,
        .margin = 0,
        .mask = 65535,
        .group = 0,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_collider_options(Host *host, const tricot_collider_options *given, tricot_collider_options *own) {
    tricot_collider_options_default(own, sizeof *own);
    return tc_take(host, "tricot_collider_options", given, own, sizeof *own) &&
           tc_within(host, "collider.shape", (double)own->shape, 0, 5) &&
           tc_within(host, "collider.surface", (double)own->surface, 0, 63) &&
           tc_bounded(host, "collider.position", own->position, 3) &&
           tc_directed(host, "collider.rotation", own->rotation, 4) &&
           tc_within(host, "collider.friction", own->friction, 0, 1e9) &&
           ((own->shape != TRICOT_SHAPE_PLANE) ||
            tc_directed(host, "collider.normal", own->normal, 3)) &&
           ((own->shape != TRICOT_SHAPE_SPHERE && own->shape != TRICOT_SHAPE_CAPSULE) ||
            tc_above(host, "collider.radius", own->radius, 0, 1e9)) &&
           ((own->shape != TRICOT_SHAPE_CAPSULE) ||
            tc_above(host, "collider.end_radius", own->end_radius, 0, 1e9)) &&
           ((own->shape != TRICOT_SHAPE_CAPSULE) ||
            tc_bounded(host, "collider.start", own->start, 3)) &&
           ((own->shape != TRICOT_SHAPE_CAPSULE) ||
            tc_bounded(host, "collider.end", own->end, 3)) &&
           ((own->shape != TRICOT_SHAPE_BOX) ||
            tc_above(host, "collider.half_extents[0]", own->half_extents[0], 0, 1e9)) &&
           ((own->shape != TRICOT_SHAPE_BOX) ||
            tc_above(host, "collider.half_extents[1]", own->half_extents[1], 0, 1e9)) &&
           ((own->shape != TRICOT_SHAPE_BOX) ||
            tc_above(host, "collider.half_extents[2]", own->half_extents[2], 0, 1e9)) &&
           ((own->shape != TRICOT_SHAPE_CONVEX) ||
            tc_within(host, "collider.plane_count", (double)own->plane_count, 1, 1024)) &&
           ((own->shape != TRICOT_SHAPE_MESH) ||
            tc_within(host, "collider.vertex_count", (double)own->vertex_count, 3, 33554432)) &&
           ((own->shape != TRICOT_SHAPE_MESH) ||
            tc_within(host, "collider.triangle_count", (double)own->triangle_count, 1, 8388608)) &&
           ((own->shape != TRICOT_SHAPE_MESH) ||
            tc_above(host, "collider.depth", own->depth, 0, 1e9)) &&
           tc_within(host, "collider.swept", (double)own->swept, 0, 1) &&
           tc_within(host, "collider.auto_swept", (double)own->auto_swept, 0, 1) &&
           ((own->shape != TRICOT_SHAPE_MESH) ||
            tc_within(host, "collider.two_sided", (double)own->two_sided, 0, 1)) &&
           tc_within(host, "collider.margin", own->margin, 0, 1e9) &&
           tc_within(host, "collider.mask", (double)own->mask, 0, 65535) &&
           tc_within(host, "collider.group", (double)own->group, 0, 4294967295);
}

void tricot_render_mesh_options_default(tricot_render_mesh_options *theirs, size_t size) {
    const tricot_render_mesh_options own = {
        .vertex_count = 0,
        .whole_garment = 0,
        .scale = 1,
    };
    tc_fill(theirs, size, &own, sizeof own);
}

bool tc_take_render_mesh_options(Host *host, const tricot_render_mesh_options *given, tricot_render_mesh_options *own) {
    tricot_render_mesh_options_default(own, sizeof *own);
    return tc_take(host, "tricot_render_mesh_options", given, own, sizeof *own) &&
           tc_within(host, "render_mesh.vertex_count", (double)own->vertex_count, 1, 33554432) &&
           tc_within(host, "render_mesh.whole_garment", (double)own->whole_garment, 0, 1) &&
           tc_above(host, "render_mesh.scale", own->scale, 0, 1e9);
}
