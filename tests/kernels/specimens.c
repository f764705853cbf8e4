/* Small worlds that between them use every pass, launch flag and collider shape. */
#include "tests/kernels/specimens.h"

#include "core/records.h"
#include "core/tables.h"
#include "tests/support/support.h"

#include <tricot/inspect.h>

enum {
    CLOTHS = 5,
    LOWER_LAYER = 3
};

/* The sizes are odd, so that no count is a multiple of a vector or of a work group. */
static tricot_cloth add_sheet(tricot_world *world, uint32_t columns, uint32_t rows, double height,
                              const tricot_material *material, tricot_self_collision contact) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = columns;
    grid.rows = rows;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.origin[1] = height;
    options.self_collision = contact;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_grid(world, &grid, material, &options, &cloth));
    return cloth;
}

static void add_skin(tricot_world *world, tricot_cloth cloth) {
    enum {
        PARTICLES = 5 * 7
    };
    static const double matrices[] = {1, 0,     0, 0.001, 0,    1, 0, 0.002, 0, 0, 1,    0,
                                      1, -0.02, 0, 0,     0.02, 1, 0, 0,     0, 0, 1.01, 0};
    uint32_t bones[4 * PARTICLES];
    float weights[4 * PARTICLES];
    float distances[PARTICLES];
    for (uint32_t i = 0; i < 4 * PARTICLES; i++) {
        bones[i] = i % 3 % 2;
        weights[i] = (float)(i % 5);
        distances[i / 4] = i % 7 == 0 ? INFINITY : 0.004F * (float)(i % 5);
    }
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = bones;
    skin.weights = weights;
    skin.max_distances = distances;
    skin.backstop_distances = (const float[PARTICLES]){0.002F, INFINITY};
    skin.backstop_radius = 0.05;
    skin.particle_count = PARTICLES;
    skin.bone_count = 2;
    assert_ok(world, tricot_cloth_set_skin(world, cloth, &skin));
    assert_ok(world, tricot_cloth_move_bones(world, cloth, matrices, 2));
}

static void add_seam(tricot_world *world, tricot_cloth a, tricot_cloth b) {
    uint32_t pairs[2 * 13];
    for (size_t i = 0; i < 13; i++) {
        pairs[2 * i] = 25 + (uint32_t)i;
        pairs[2 * i + 1] = 10 + (uint32_t)i % 11;
    }
    tricot_seam_options seam;
    tricot_seam_options_default(&seam, sizeof seam);
    seam.cloth_a = a;
    seam.cloth_b = b;
    seam.pairs = pairs;
    seam.pair_count = 13;
    seam.length = 0.01;
    seam.stiffness = 2;
    assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
}

static void add_cloths(tricot_world *world, bool limits) {
    tricot_material material;
    tricot_material_default(&material, sizeof material);
    material.max_stretch = limits ? 0.1 : TRICOT_UNLIMITED;
    material.compression_slack = limits ? 0.05 : 0;
    material.tear_strain = limits ? 0.3 : TRICOT_UNLIMITED; /* which rules out coarse levels */
    tricot_cloth links = add_sheet(world, 11, 7, 0, &material, TRICOT_SELF_COLLISION_PARTICLES);
    uint32_t soft = 40;
    assert_ok(world, tricot_cloth_pin(world, links, &soft, 1, 50));

    material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    material.stretch = 300;
    material.strain_limit = 100;
    material.bending_model = TRICOT_BENDING_HINGES;
    material.yield_angle = 0.1;
    const tricot_cloth membrane =
        add_sheet(world, 5, 7, 0.02, &material, TRICOT_SELF_COLLISION_PARTICLES);
    add_skin(world, membrane);
    /* Nothing but its seam holds this one up. */
    const tricot_cloth loose =
        add_sheet(world, 7, 3, 0.08, &material, TRICOT_SELF_COLLISION_PARTICLES);
    assert_ok(world, tricot_cloth_release(world, loose, (const uint32_t[]){0, 6}, 2));
    add_seam(world, links, loose);
    assert_ok(world, tricot_cloth_set_pressure(world, links, 2));
    /* The upper of these two lies on the lower. */
    tricot_material_default(&material, sizeof material);
    add_sheet(world, 3, 4, 0.2, &material, TRICOT_SELF_COLLISION_TRIANGLES);
    const tricot_cloth layer =
        add_sheet(world, 4, 3, 0.204, &material, TRICOT_SELF_COLLISION_TRIANGLES);
    assert_ok(world, tricot_cloth_release(world, layer, (const uint32_t[]){0, 3}, 2));
}

/* An endless shape that turns wakes every cloth. */
static void add_colliders(tricot_world *world, bool turning) {
    static const double wedge[] = {0, 1, 0, 0.01, 0.6, -0.8, 0, 0.02, -0.6, -0.8, 0, 0.02};
    for (uint32_t shape = TRICOT_SHAPE_PLANE; shape <= TRICOT_SHAPE_CONVEX; shape++) {
        tricot_collider_options options;
        tricot_collider_options_default(&options, sizeof options);
        options.shape = shape;
        options.position[0] = 0.06 * shape - 0.15;
        options.position[1] = -0.015;
        options.radius = options.end[1] = 0.03;
        options.end_radius = 0.02;
        options.start[1] = -0.03;
        options.half_extents[0] = options.half_extents[1] = options.half_extents[2] = 0.025;
        options.planes = shape == TRICOT_SHAPE_CONVEX ? wedge : NULL;
        options.plane_count = options.planes ? 3 : 0;
        options.swept = shape == TRICOT_SHAPE_SPHERE || shape == TRICOT_SHAPE_CAPSULE;
        tricot_collider collider = 0;
        assert_ok(world, tricot_world_add_collider(world, &options, &collider));
        options.position[1] += 0.002;
        const double turn[4] = {0, 0.02, 0.01, 1};
        assert_ok(world,
                  tricot_collider_move(world, collider, options.position, turning ? turn : NULL));
    }
}

static void add_open_cube(tricot_world *world) {
    float vertices[CUBE_VALUES];
    tricot_collider_options cube = cube_options(vertices, 0.025F);
    cube.position[2] = 0.04;
    cube.rotation[1] = 0.2;
    cube.triangle_count = 9;
    tricot_collider collider = 0;
    assert_ok(world, tricot_world_add_collider(world, &cube, &collider));
    vertices[CUBE_VALUES - 2] += 0.004F;
    assert_ok(world, tricot_collider_move_vertices(world, collider, vertices, CUBE_VALUES));
}

static void lull_lower_layer(tricot_world *world) {
    double records[CLOTHS * CLOTH_FIELDS];
    const size_t count = sizeof records / sizeof *records;
    assert_ok(world, tricot_inspect_read(world, BUFFER_cloths, records, count));
    records[LOWER_LAYER * CLOTH_FIELDS + CLOTH_STIRRED] = 0;
    assert_ok(world, tricot_inspect_write(world, BUFFER_cloths, records, count));
    const double sleep[CLOTHS] = {[LOWER_LAYER] = SLEEP_ASLEEP};
    assert_ok(world, tricot_inspect_write(world, BUFFER_cloth_sleep, sleep, CLOTHS));
}

tricot_world *open_specimen(tricot_relaxation relaxation) {
    tricot_world *world = open_world("cpu-scalar");
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = settings.iterations = 2;
    settings.relaxation = relaxation;
    settings.damping = 1;
    settings.rest_speed = 0.5;
    settings.max_neighbours = 5;
    settings.coarse_levels = 1;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[1] = air.wind[2] = 3;
    air.gust = 0.5;
    assert_ok(world, tricot_world_set_air(world, &air));
    add_cloths(world, relaxation == TRICOT_RELAXATION_JACOBI);
    add_colliders(world, relaxation == TRICOT_RELAXATION_JACOBI);
    add_open_cube(world);
    assert_ok(world, tricot_world_move_frame(world, (const double[]){0.002, 0, 0.001},
                                             (const double[]){0.01, 0.02, 0, 1}));
    assert_ok(world, tricot_inspect_begin_step(world));
    lull_lower_layer(world);
    return world;
}
