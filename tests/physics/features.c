/* Steps each feature briefly on every backend, beside the scalar reference. */
#include "tests/physics/sheet.h"

/* A feature changes the setup before the cloth is built, or the world after it, or both. */
typedef struct Feature {
    const char *name;
    void (*set_up)(Setup *setup);
    void (*act)(Sheet *sheet);
} Feature;

static void use_hinges(Setup *setup) {
    setup->material.bending_model = TRICOT_BENDING_HINGES;
    setup->material.bending = 0.01;
}

static void use_creases(Setup *setup) {
    use_hinges(setup);
    setup->material.yield_angle = 0.01;
}

static void use_membrane(Setup *setup) {
    setup->material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    setup->material.stretch = 50;
    setup->material.strain_limit = 100;
}

static void use_limits(Setup *setup) {
    setup->material.stretch = 10;
    setup->material.max_stretch = 0.001;
    setup->material.compression_slack = 0.1;
}

static void use_gusts(Setup *setup) {
    setup->air.density = 1.225;
    setup->air.wind[0] = setup->air.wind[1] = 4;
    setup->air.gust = 0.5;
}

static void use_forces(Setup *setup) {
    setup->settings.acceleration[0] = 3;
    setup->settings.damping = 5;
}

static void use_iterations(Setup *setup) {
    use_hinges(setup);
    setup->material.stretch = 50;
    setup->settings.iterations = 3;
    setup->settings.contact_iterations = 2;
    setup->settings.bending_iterations = 2;
}

static void use_jacobi(Setup *setup) {
    setup->settings.relaxation = TRICOT_RELAXATION_JACOBI;
}

static void use_jacobi_with_faces(Setup *setup) {
    use_iterations(setup);
    use_membrane(setup);
    use_jacobi(setup);
}

static void use_self_collision(Setup *setup) {
    setup->options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    setup->settings.max_neighbours = 2;
}

static void use_triangles(Setup *setup) {
    setup->options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    setup->options.activation_distance = 0.05;
}

static void use_sleep(Setup *setup) {
    setup->settings.rest_speed = 10;
    setup->settings.steps_per_second = 10;
    setup->settings.damping = 20;
}

static void use_curtain(Setup *setup) {
    setup->grid.orientation = TRICOT_ORIENTATION_VERTICAL;
    setup->grid.pin_preset = TRICOT_PINS_TOP_EDGE;
    setup->grid.gather = 0.9;
    setup->grid.pleats = 1;
    setup->grid.pleat_depth = 0.05;
    setup->grid.floor_height = -0.3;
}

static void meet_every_shape(Sheet *sheet) {
    const double wedge[] = {0.6, 0.8, 0, 0.5, -0.6, 0.8, 0, 0.5};
    assert_ok(sheet->world, tricot_world_set_friction(sheet->world, 0, 1, 0.1));
    for (uint32_t shape = TRICOT_SHAPE_PLANE; shape <= TRICOT_SHAPE_CONVEX; shape++) {
        const double heights[] = {-0.02, -0.5, -0.9, -0.5, -0.62};
        tricot_collider_options options = shape_at(shape, 0.3 * shape - 0.7, heights[shape], 0.1);
        options.surface = shape % 2;
        options.end_radius = 0.4;
        options.half_extents[0] = 0.15;
        options.planes = wedge;
        options.plane_count = 2;
        const tricot_collider collider = add_collider(sheet, &options);
        const double turned[4] = {0.01, 0.05, 0, 1};
        options.position[1] += 0.01;
        assert_ok(sheet->world,
                  tricot_collider_move(sheet->world, collider, options.position, turned));
    }
}

static void meet_a_mesh_and_a_sweep(Sheet *sheet) {
    float vertices[CUBE_VALUES];
    tricot_collider_options options = cube_options(vertices, 0.2F);
    options.position[1] = -0.22;
    const tricot_collider cube = add_collider(sheet, &options);
    vertices[CUBE_VALUES - 2] += 0.03F;
    assert_ok(sheet->world,
              tricot_collider_move_vertices(sheet->world, cube, vertices, CUBE_VALUES));
    options = shape_at(TRICOT_SHAPE_CAPSULE, 0.4, -0.6, 0.25);
    options.radius = options.end_radius = 0.03;
    options.swept = 1;
    const tricot_collider limb = add_collider(sheet, &options);
    options.position[1] += 0.1;
    assert_ok(sheet->world, tricot_collider_move(sheet->world, limb, options.position, NULL));
}

static void vary_particles(Sheet *sheet) {
    double *masses = read_field(sheet, TRICOT_FIELD_MASSES);
    double *thicknesses = read_field(sheet, TRICOT_FIELD_THICKNESSES);
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        masses[i] *= 1 + i % 3;
        thicknesses[i] *= 1 + i % 5;
    }
    write_field(sheet, TRICOT_FIELD_MASSES);
    write_field(sheet, TRICOT_FIELD_THICKNESSES);
    add_floor(sheet, -0.02);
}

static void fold_in_half(Sheet *sheet) {
    Vector *positions = positions_of(sheet);
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        positions[i].y += positions[i].z > 0 ? 0.14 : 0;
        positions[i].z = -0.95 * fabs(positions[i].z);
    }
    write_field(sheet, TRICOT_FIELD_POSITIONS);
}

static void clap_the_halves(Sheet *sheet) {
    fold_in_half(sheet);
    Vector *velocities = velocities_of(sheet);
    for (uint32_t i = sheet->info.particles / 2; i < sheet->info.particles; i++) {
        velocities[i].y = -8;
    }
    write_field(sheet, TRICOT_FIELD_VELOCITIES);
}

static void change_pins(Sheet *sheet) {
    const uint32_t particles[] = {6, 24, 48};
    assert_ok(sheet->world, tricot_cloth_release(sheet->world, sheet->cloth, &particles[0], 1));
    assert_ok(sheet->world, tricot_cloth_pin(sheet->world, sheet->cloth, &particles[1], 1, 50));
    assert_ok(sheet->world,
              tricot_cloth_pin(sheet->world, sheet->cloth, &particles[2], 1, TRICOT_RIGID));
    assert_ok(sheet->world, tricot_cloth_refresh_tethers(sheet->world, sheet->cloth));
    move_pin(sheet, 0, (Vector){-0.45, 0.05, -0.45});
    move_pin(sheet, particles[1], (Vector){0, 0.05, 0});
}

static void teleport(Sheet *sheet) {
    const double rotation[4] = {0.1, 0.2, 0.3, 0.9};
    const double offset[3] = {1, 2, 3};
    assert_ok(sheet->world,
              tricot_cloth_teleport(sheet->world, sheet->cloth, offset, rotation, offset));
}

static void reset(Sheet *sheet) {
    assert_ok(sheet->world, tricot_cloth_reset(sheet->world, sheet->cloth));
}

static void sleep_then_wake(Sheet *sheet) {
    step(sheet, 12);
    ck_assert_double_eq(diagnostics_of(sheet).resting_fraction, 1);
    move_pin(sheet, 0, (Vector){-0.45, 0, -0.5});
}

static const Feature features[] = {
    {"links and tethers", NULL, NULL},
    {"hinges", use_hinges, NULL},
    {"creases", use_creases, NULL},
    {"membrane", use_membrane, NULL},
    {"length limits", use_limits, NULL},
    {"gusts", use_gusts, NULL},
    {"acceleration and damping", use_forces, NULL},
    {"colliders", NULL, meet_every_shape},
    {"iterations", use_iterations, meet_every_shape},
    {"Jacobi links", use_jacobi, change_pins},
    {"Jacobi faces", use_jacobi_with_faces, NULL},
    {"mass and thickness", NULL, vary_particles},
    {"self-collision", use_self_collision, fold_in_half},
    {"triangle contact", use_triangles, clap_the_halves},
    {"mesh and swept colliders", NULL, meet_a_mesh_and_a_sweep},
    {"pins", NULL, change_pins},
    {"teleport", NULL, teleport},
    {"reset", use_creases, reset},
    {"sleep", use_sleep, sleep_then_wake},
    {"curtain", use_curtain, NULL},
};

static Sheet run_feature(tricot_world *world, const Feature *feature) {
    Setup setup = tc_square_setup(6);
    setup.settings.substeps = 3;
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    setup.grid.ripple = 0.01;
    if (feature->set_up) {
        feature->set_up(&setup);
    }
    Sheet sheet = add_sheet(world, &setup);
    step(&sheet, 2);
    if (feature->act) {
        feature->act(&sheet);
    }
    step(&sheet, 2);
    return sheet;
}

/* A world is emptied and used again, since opening a device is slow. */
static void empty_the_world(Sheet *sheet) {
    tricot_world *world = sheet->world;
    assert_ok(world, tricot_cloth_remove(world, sheet->cloth));
    while (tricot_world_collider_count(world) > 0) {
        assert_ok(world, tricot_collider_remove(world, tricot_world_collider_at(world, 0)));
    }
    assert_ok(world, tricot_world_reset(world));
    free_sheet(sheet);
}

static void assert_same_bits(Sheet *sheet, Sheet *reference, const char *name) {
    ck_assert_msg(hash_of(sheet->world) == hash_of(reference->world), "%s: the states differ",
                  name);
    const tricot_diagnostics counts = diagnostics_of(sheet);
    const tricot_diagnostics expected = diagnostics_of(reference);
    ck_assert_msg(counts.resting_fraction == expected.resting_fraction &&
                      counts.worst_motion == expected.worst_motion &&
                      counts.fast_particle_steps == expected.fast_particle_steps &&
                      counts.dropped_neighbours == expected.dropped_neighbours &&
                      counts.shortened_motions == expected.shortened_motions &&
                      counts.peak_cell_occupancy == expected.peak_cell_occupancy,
                  "%s: the diagnostics differ", name);
}

START_TEST(every_feature_agrees_with_the_scalar_reference) {
    tricot_world *world = open_world(backend_at(_i));
    tricot_world *reference_world = open_world("cpu-scalar");
    tricot_device_info device;
    assert_ok(world, tricot_world_get_device(world, &device, sizeof device));
    for (const Feature *feature = features; feature < features + COUNT(features); feature++) {
        Sheet sheet = run_feature(world, feature);
        Sheet reference = run_feature(reference_world, feature);
        ck_assert_msg(top_speed(&sheet) > 0.01, "%s: nothing moves", feature->name);
        const double apart = distance(centre_of(&sheet), centre_of(&reference));
        ck_assert_msg(apart < 1e-4, "%s: the centres are %g m apart", feature->name, apart);
        if (device.precision == 32) {
            assert_same_bits(&sheet, &reference, feature->name);
        }
        empty_the_world(&sheet);
        empty_the_world(&reference);
    }
    tricot_world_destroy(world);
    tricot_world_destroy(reference_world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("features");
    add_backend_test(add_case(suite, "features"), every_feature_agrees_with_the_scalar_reference);
    return suite;
}
