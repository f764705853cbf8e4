/* Builds the mixed specimen, and loads those of the features. */
#include "tests/kernels/specimens.h"

#include "core/device/program.h"
#include "tests/support/support.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <tricot/inspect.h>
#include <tricot/io.h>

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

/* Cloths that come and go leave an empty seat, holes with stale data, and ranges out of order. */
static tricot_cloth add_visitor(tricot_world *world) {
    const tricot_cloth visitor = add_sheet(world, 7, 7, 0.1, NULL, TRICOT_SELF_COLLISION_PARTICLES);
    assert_ok(world, tricot_world_prepare(world));
    return visitor;
}

static void remove_visitor(tricot_world *world, tricot_cloth visitor) {
    assert_ok(world, tricot_world_prepare(world));
    assert_ok(world, tricot_cloth_remove(world, visitor));
    assert_ok(world, tricot_world_prepare(world));
}

/* Returns the lower of two layers. */
static tricot_cloth add_cloths(tricot_world *world, bool limits) {
    tricot_cloth visitor = add_visitor(world);
    tricot_material material;
    tricot_material_default(&material, sizeof material);
    material.max_stretch = limits ? 0.1 : TRICOT_UNLIMITED;
    material.compression_slack = limits ? 0.05 : 0;
    material.tear_strain = limits ? 0.3 : TRICOT_UNLIMITED; /* which rules out coarse levels */
    tricot_cloth links = add_sheet(world, 11, 7, 0, &material, TRICOT_SELF_COLLISION_PARTICLES);
    uint32_t soft = 40;
    assert_ok(world, tricot_cloth_pin(world, links, &soft, 1, 50));
    remove_visitor(world, visitor);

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
    visitor = add_visitor(world);
    /* The upper of these two lies on the lower. */
    tricot_material_default(&material, sizeof material);
    const tricot_cloth lower =
        add_sheet(world, 3, 4, 0.2, &material, TRICOT_SELF_COLLISION_TRIANGLES);
    const tricot_cloth layer =
        add_sheet(world, 4, 3, 0.204, &material, TRICOT_SELF_COLLISION_TRIANGLES);
    assert_ok(world, tricot_cloth_release(world, layer, (const uint32_t[]){0, 3}, 2));
    remove_visitor(world, visitor);
    return lower;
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

/* Gives a buffer's values, to free. */
static double *read_buffer(tricot_world *world, BufferId id, size_t *count) {
    tricot_buffer_info info;
    assert_ok(world, tricot_inspect_buffer(world, id, &info, sizeof info));
    *count = info.elements * info.components;
    double *values = calloc(*count, sizeof *values);
    assert_ok(world, tricot_inspect_read(world, id, values, *count));
    return values;
}

static void poke(tricot_world *world, BufferId id, size_t index, double value) {
    size_t count = 0;
    double *values = read_buffer(world, id, &count);
    values[index] = value;
    assert_ok(world, tricot_inspect_write(world, id, values, count));
    free(values);
}

static void put_to_sleep(tricot_world *world, tricot_cloth cloth) {
    tricot_cloth owner = 0;
    uint64_t slot = 0;
    for (uint64_t particle = 0; owner != cloth; slot++) {
        assert_ok(world, tricot_inspect_locate(world, BUFFER_position, slot, &owner, &particle));
    }
    size_t count = 0;
    double *seats = read_buffer(world, BUFFER_block_cloth, &count);
    const size_t seat = (size_t)seats[(slot - 1) / BLOCK_SLOTS];
    free(seats);
    poke(world, BUFFER_cloths, seat * CLOTH_FIELDS + CLOTH_WOKEN, 0);
    poke(world, BUFFER_cloth_sleep, seat, SLEEP_ASLEEP);
}

static tricot_world *open_mixed(tricot_relaxation relaxation) {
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
    const tricot_cloth lower_layer = add_cloths(world, relaxation == TRICOT_RELAXATION_JACOBI);
    add_colliders(world, relaxation == TRICOT_RELAXATION_JACOBI);
    add_open_cube(world);
    assert_ok(world, tricot_world_move_frame(world, (const double[]){0.002, 0, 0.001},
                                             (const double[]){0.01, 0.02, 0, 1}));
    assert_ok(world, tricot_inspect_begin_step(world));
    put_to_sleep(world, lower_layer);
    return world;
}

static tricot_world *open_scene(const char *path, tricot_relaxation relaxation) {
    const char *const overrides[] = {"solver.substeps=2", "solver.iterations=2",
                                     relaxation == TRICOT_RELAXATION_JACOBI
                                         ? "solver.relaxation=jacobi"
                                         : "solver.relaxation=gauss-seidel"};
    tricot_scene_options reading;
    tricot_scene_options_default(&reading, sizeof reading);
    reading.overrides = overrides;
    reading.override_count = COUNT(overrides);
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = "cpu-scalar";
    tricot_scene *scene = NULL;
    tricot_world *world = NULL;
    tricot_error error = {""};
    if (tricot_scene_load(path, &reading, &scene, &error) != TRICOT_OK ||
        tricot_scene_create_world(scene, &options, &world, &error) != TRICOT_OK ||
        tricot_scene_apply(scene, world, &error) != TRICOT_OK) {
        ck_abort_msg("%s", error.message);
    }
    tricot_scene_destroy(scene);
    assert_ok(world, tricot_inspect_begin_step(world));
    return world;
}

tricot_world *open_specimen(size_t index, tricot_relaxation relaxation) {
    if (index == 0) {
        return open_mixed(relaxation);
    }
    glob_t scenes;
    ck_assert_int_eq(glob(TRICOT_SOURCE_DIR "/core/features/*/specimen.json", 0, NULL, &scenes), 0);
    tricot_world *world =
        index <= scenes.gl_pathc ? open_scene(scenes.gl_pathv[index - 1], relaxation) : NULL;
    globfree(&scenes);
    return world;
}
