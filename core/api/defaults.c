/* The defaults of every options struct. They never change. */
#include "core/api/arguments.h"

void tricot_world_options_default(tricot_world_options *options, size_t size) {
    const tricot_world_options own = {.backend = "cpu", .group_size = 64, .max_groups = 65535};
    tc_fill(options, size, &own, sizeof own);
}

void tricot_settings_default(tricot_settings *settings, size_t size) {
    const tricot_settings own = {.steps_per_second = 60,
                                 .gravity = {0, -9.81, 0},
                                 .substeps = 10,
                                 .iterations = 1,
                                 .max_steps_per_update = 4,
                                 .max_neighbours = 32,
                                 .sticking_speed = 0.001};
    tc_fill(settings, size, &own, sizeof own);
}

void tricot_air_default(tricot_air *air, size_t size) {
    const tricot_air own = {.density = 1.225, .gust_size = 2, .gust_period = 1, .seed = 1};
    tc_fill(air, size, &own, sizeof own);
}

void tricot_material_default(tricot_material *material, size_t size) {
    const tricot_material own = {.density = 0.2,
                                 .thickness = 0.002,
                                 .stretch = TRICOT_RIGID,
                                 .shear = 5,
                                 .bending = 1e-4,
                                 .max_stretch = TRICOT_UNLIMITED,
                                 .yield_angle = TRICOT_UNLIMITED,
                                 .plastic_rate = 10,
                                 .drag = 1.2,
                                 .lift = 1,
                                 .skin_drag = 0.02,
                                 .friction = 0.3,
                                 .bending_model = TRICOT_BENDING_LINKS,
                                 .contact_stiffness = 1e4,
                                 .tear_strain = TRICOT_UNLIMITED};
    tc_fill(material, size, &own, sizeof own);
}

void tricot_grid_default(tricot_grid *grid, size_t size) {
    const tricot_grid own = {.columns = 32,
                             .rows = 32,
                             .spacing = 0.03,
                             .gather = 1,
                             .gather_taper = 1,
                             .floor_height = -(double)INFINITY,
                             .ripple_seed = 1};
    tc_fill(grid, size, &own, sizeof own);
}

void tricot_mesh_default(tricot_mesh *mesh, size_t size) {
    const tricot_mesh own = {.scale = 1};
    tc_fill(mesh, size, &own, sizeof own);
}

void tricot_cloth_options_default(tricot_cloth_options *options, size_t size) {
    const tricot_cloth_options own = {
        .rotation = {0, 0, 0, 1}, .collision_fraction = 0.9, .activation_fraction = 0.1};
    tc_fill(options, size, &own, sizeof own);
}

void tricot_skin_default(tricot_skin *skin, size_t size) {
    const tricot_skin own = {.backstop_radius = 0.5};
    tc_fill(skin, size, &own, sizeof own);
}

void tricot_frame_default(tricot_frame *frame, size_t size) {
    const tricot_frame own = {.rotation = {0, 0, 0, 1}, .linear_inertia = 1, .angular_inertia = 1};
    tc_fill(frame, size, &own, sizeof own);
}

void tricot_seam_options_default(tricot_seam_options *options, size_t size) {
    const tricot_seam_options own = {.stiffness = TRICOT_RIGID, .closing_speed = 0.5};
    tc_fill(options, size, &own, sizeof own);
}

void tricot_collider_options_default(tricot_collider_options *options, size_t size) {
    const tricot_collider_options own = {.rotation = {0, 0, 0, 1},
                                         .friction = 0.5,
                                         .normal = {0, 1, 0},
                                         .radius = 0.5,
                                         .end_radius = 0.5,
                                         .start = {0, -0.5, 0},
                                         .end = {0, 0.5, 0},
                                         .half_extents = {0.5, 0.5, 0.5},
                                         .depth = 0.03};
    tc_fill(options, size, &own, sizeof own);
}
