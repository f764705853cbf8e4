/* A small game that makes every kind of edit, captures itself, and prints its hash.
 *
 * Usage: capture_program BACKEND FILE [hash | crash | tidy]
 * It ends by asking for the hash, by dying in mid-run, or by removing all that it made. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/tricot.h>

enum {
    SIDE = 4,
    PARTICLES = SIDE * SIDE,
    TRIANGLES = 2 * (SIDE - 1) * (SIDE - 1),
    FRAMES = 20
};

static tricot_world *world;
static tricot_cloth cape, flag, scarf;
static tricot_collider floor_plane, ball, ramp;
static tricot_seam seam;
static float ramp_vertices[] = {-1, -0.3f, -1, -1, -0.3f, 1, 1, -0.1f, 1, 1, -0.1f, -1};
static unsigned char state[1 << 15];
static size_t state_bytes;

static void check(tricot_status status) {
    if (status != TRICOT_OK) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
        exit(1);
    }
}

static tricot_grid small_grid(uint32_t rows) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = SIDE;
    grid.rows = rows;
    grid.spacing = 0.1;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    return grid;
}

static tricot_mesh square_mesh(void) {
    static float positions[3 * PARTICLES], uvs[6 * TRIANGLES];
    static uint32_t triangles[3 * TRIANGLES];
    for (size_t i = 0; i < PARTICLES; i++) {
        const size_t row = i / SIDE;
        positions[3 * i] = 0.1f * (float)(i % SIDE) + 0.003f * (float)(i % 3);
        positions[3 * i + 1] = 0.15f - 0.1f * (float)row;
    }
    static const uint32_t corners[] = {0, SIDE, 1, 1, SIDE, SIDE + 1};
    for (size_t i = 0; i < (size_t)3 * TRIANGLES; i++) {
        triangles[i] = (uint32_t)(i / 6 + i / 6 / (SIDE - 1)) + corners[i % 6];
        memcpy(uvs + 2 * i, positions + 3 * (size_t)triangles[i], 2 * sizeof *uvs);
    }
    return (tricot_mesh){sizeof(tricot_mesh), positions, NULL, triangles, uvs,
                         PARTICLES,           TRIANGLES, 1};
}

static void add_cape(void) {
    const tricot_mesh mesh = square_mesh();
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.pins = (const uint32_t[]){0, 3};
    options.pin_count = 2;
    options.origin[0] = 0.2;
    check(tricot_world_add_mesh(world, &mesh, NULL, &options, &cape));
    uint32_t bones[4 * PARTICLES] = {0};
    float weights[4 * PARTICLES] = {0}, distances[PARTICLES];
    for (size_t i = 0; i < PARTICLES; i++) {
        bones[4 * i] = i % 2;
        weights[4 * i] = 1;
        distances[i] = 0.01f * (float)i;
    }
    const tricot_skin skin = {sizeof skin, bones, weights,   distances, NULL, PARTICLES,
                              2,           0.5,   distances, 0,         0};
    check(tricot_cloth_set_skin(world, cape, &skin));
}

static tricot_collider_options ball_options(double radius) {
    static const double too_short[1] = {0};
    tricot_collider_options options;
    tricot_collider_options_default(&options, sizeof options);
    options.shape = TRICOT_SHAPE_SPHERE;
    options.radius = radius;
    options.position[2] = -0.25;
    options.auto_swept = 0;
    options.planes = too_short; /* a sphere's planes must not be read */
    options.plane_count = 1000;
    return options;
}

static void add_colliders(void) {
    tricot_collider_options options = ball_options(0.24);
    check(tricot_world_add_collider(world, &options, &ball));
    options.shape = TRICOT_SHAPE_MESH;
    options.vertices = ramp_vertices;
    options.triangles = (const uint32_t[]){0, 1, 2, 0, 2, 3};
    options.vertex_count = 4;
    options.triangle_count = 2;
    check(tricot_world_add_collider(world, &options, &ramp));
    options.shape = TRICOT_SHAPE_CONVEX;
    options.planes = (const double[]){0, 1, 0, -0.4};
    options.plane_count = 1;
    check(tricot_world_add_collider(world, &options, &floor_plane));
}

static void build(void) {
    const tricot_grid grid = small_grid(SIDE);
    check(tricot_world_add_grid(world, &grid, NULL, NULL, &flag));
    add_cape();
    add_colliders();
    const tricot_seam_options stitches = {
        sizeof stitches, flag, cape, (const uint32_t[]){7, 4, 11, 8}, 2, 0.01, 50, 0.5};
    check(tricot_world_add_seam(world, &stitches, &seam));
    check(tricot_world_set_friction(world, 0, 0, 0.7));
    check(tricot_world_set_contact_stiffness(world, 0, 1, 2e4));
    check(tricot_world_set_frame(world, NULL));
}

static void animate(int frame) {
    const double t = 0.01 * frame;
    const double bones[24] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, t / 2,
                              1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, t};
    if (frame == 1) {
        check(tricot_cloth_set_bones(world, cape, bones, 2));
    } else if (frame < 14) {
        check(tricot_cloth_move_bones(world, cape, bones, 2));
    }
    check(tricot_cloth_move_pins(world, flag, (const uint32_t[]){0},
                                 (const double[]){-0.15, 0.15, t}, 1));
    check(tricot_collider_move(world, ball, (const double[]){0, 0, t - 0.25}, NULL));
    ramp_vertices[7] += 0.002f;
    check(tricot_collider_move_vertices(world, ramp, ramp_vertices, 12));
    check(tricot_world_move_frame(world, (const double[]){t * t, 0, 0},
                                  (const double[]){0, t / 4, 0, 1}));
}

static void blow(double speed) {
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[2] = speed;
    check(tricot_world_set_air(world, &air));
}

static void retailor(void) {
    tricot_material material;
    check(tricot_material_preset("silk", &material, sizeof material, NULL));
    material.in_plane = TRICOT_IN_PLANE_LINKS;
    material.bending_model = TRICOT_BENDING_LINKS;
    check(tricot_cloth_set_material(world, flag, &material));
    float masses[PARTICLES];
    double velocities[3 * PARTICLES];
    check(tricot_cloth_read(world, flag, TRICOT_FIELD_MASSES, masses, PARTICLES));
    masses[15] *= 3;
    check(tricot_cloth_write(world, flag, TRICOT_FIELD_MASSES, masses, PARTICLES));
    check(tricot_cloth_read_f64(world, cape, TRICOT_FIELD_VELOCITIES, velocities, 48));
    velocities[47] += 0.5;
    check(tricot_cloth_write_f64(world, cape, TRICOT_FIELD_VELOCITIES, velocities, 48));
    check(tricot_cloth_pin(world, flag, (const uint32_t[]){1}, 1, TRICOT_RIGID));
    check(tricot_cloth_release(world, flag, (const uint32_t[]){3}, 1));
    check(tricot_cloth_refresh_tethers(world, flag));
    check(tricot_cloth_tear(world, flag, (const uint32_t[]){17}, 1));
}

/* A coarser cape takes over from the fine one for a moment, with its button. */
static void swap_cape(void) {
    tricot_grid grid = small_grid(3);
    grid.columns = 3;
    grid.spacing = 0.15;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.origin[0] = 0.35;
    tricot_render_mesh_options vertex;
    tricot_render_mesh_options_default(&vertex, sizeof vertex);
    vertex.positions = (const float[]){0.1f, 0, 0.01f};
    vertex.normals = (const float[]){0, 0, 1};
    vertex.vertex_count = 1;
    tricot_cloth coarse = 0;
    tricot_render_mesh button = 0;
    check(tricot_world_add_grid(world, &grid, NULL, &options, &coarse));
    check(tricot_cloth_add_render_mesh(world, cape, &vertex, &button));
    check(tricot_cloth_take_state(world, coarse, cape));
    check(tricot_render_mesh_rebind(world, button, coarse));
    check(tricot_render_mesh_remove(world, button));
    check(tricot_cloth_remove(world, coarse));
}

static void dress_extra(tricot_group group) {
    const tricot_grid grid = small_grid(2);
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.group = group;
    tricot_cloth bib = 0;
    check(tricot_world_add_grid(world, &grid, NULL, &options, &bib));
    const tricot_seam_options dart = {sizeof dart, bib,  bib,          (const uint32_t[]){4, 5},
                                      1,           0.08, TRICOT_RIGID, 0.5};
    check(tricot_world_add_seam(world, &dart, NULL));

    tricot_collider_options body = ball_options(1);
    body.shape = TRICOT_SHAPE_MESH;
    body.vertices = ramp_vertices;
    body.triangles = (const uint32_t[]){0, 1, 2};
    body.vertex_count = 3;
    body.triangle_count = 1;
    body.group = group;
    tricot_collider collider = 0;
    check(tricot_world_add_collider(world, &body, &collider));
    const tricot_skin skin = {sizeof skin,
                              (const uint32_t[12]){0},
                              (const float[12]){1, [4] = 1, [8] = 1},
                              NULL,
                              NULL,
                              3,
                              1,
                              0.5,
                              NULL,
                              0,
                              0};
    check(tricot_collider_set_skin(world, collider, &skin));
    check(tricot_collider_set_bones(world, collider, (const double[12]){1, [5] = 1, [10] = 1}, 1));
    check(tricot_collider_move_bones(world, collider,
                                     (const double[12]){1, [5] = 1, [7] = 0.1, [10] = 1}, 1));
}

/* An extra comes on, has a double for a while, and both leave. */
static void direct_extras(int frame) {
    static tricot_group extra, understudy;
    if (frame == 10) {
        tricot_settings settings;
        tricot_settings_default(&settings, sizeof settings);
        settings.substeps = 3;
        check(tricot_world_add_group(world, &extra));
        check(tricot_group_set_settings(world, extra, &settings));
        check(tricot_group_set_frame(world, extra, NULL));
        dress_extra(extra);
        check(tricot_group_pause(world, tricot_world_group_at(world, 0)));
        check(tricot_world_sew(world));
        check(tricot_group_resume(world, tricot_world_group_at(world, 0)));
    } else if (frame == 11) {
        check(tricot_group_copy(world, extra, &understudy));
        check(tricot_group_teleport(world, understudy, NULL, NULL, (const double[]){1, 0, 0}));
        check(tricot_group_move_frame(world, extra, (const double[]){0, 0, 0.01}, NULL));
        check(tricot_cloth_scale_max_distances(world, cape, 0.5));
        check(tricot_cloth_scale_pulls(world, cape, 100));
    } else if (frame == 13) {
        check(tricot_group_remove(world, extra));
        check(tricot_group_remove(world, understudy));
    }
}

static void change_scarf(int frame) {
    const tricot_grid grid = small_grid(frame == 9 ? 9 : 3);
    const tricot_mesh mesh = square_mesh();
    if (frame == 9) {
        check(tricot_world_add_grid(world, &grid, NULL, NULL, &scarf));
        check(tricot_cloth_teleport(world, scarf, NULL, NULL, (const double[]){0, 0.4, 0.5}));
        check(tricot_cloth_set_pressure(world, scarf, 0.2));
    } else if (frame == 11) {
        check(tricot_cloth_rebuild_mesh(world, scarf, &mesh, NULL, NULL));
    } else if (frame == 12) {
        check(tricot_cloth_rebuild_grid(world, scarf, &grid, NULL, NULL));
    } else if (frame == 13) {
        check(tricot_cloth_remove(world, scarf));
    }
}

static void undress(void) {
    const tricot_collider_options smaller = ball_options(0.2);
    check(tricot_seam_remove(world, seam));
    check(tricot_cloth_clear_skin(world, cape));
    check(tricot_cloth_reset(world, cape));
    check(tricot_collider_remove(world, floor_plane));
    check(tricot_collider_set(world, ball, &smaller));
    check(tricot_world_clear_friction(world, 0, 0));
    check(tricot_world_clear_contact_stiffness(world, 0, 1));
    check(tricot_world_measure_forces(world, TRICOT_FORCES_NONE));
}

static void edit(int frame) {
    uint64_t hash = 0;
    if (frame == 2) {
        blow(3);
        check(tricot_world_state_size(world, &state_bytes));
        check(tricot_world_save(world, state, sizeof state));
    } else if (frame == 4) {
        check(tricot_world_restore(world, state, state_bytes));
    } else if (frame == 6) {
        retailor();
        swap_cape();
    } else if (frame == 7) {
        /* The prepare chooses substeps for a wind that no step meets, which rounds the velocities.
         */
        blow(40);
        check(tricot_world_prepare(world));
        blow(2);
        check(tricot_world_hash(world, &hash));
    } else if (frame == 14) {
        undress();
    } else if (frame == 16) {
        check(tricot_world_reset(world));
    }
    change_scarf(frame);
    direct_extras(frame);
    if (tricot_cloth_pin(world, flag, (const uint32_t[]){PARTICLES}, 1, 1) == TRICOT_OK) {
        exit(1);
    }
}

static void play(const char *ending) {
    static const double frame_seconds[] = {0.017, 0.04, 0.005, 0.05};
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = TRICOT_AUTO_SUBSTEPS;
    settings.max_substeps = 13;
    check(tricot_world_set_settings(world, &settings));
    check(tricot_world_step(world, 2)); /* while the level loads */
    build();
    for (int frame = 0; frame < FRAMES; frame++) {
        edit(frame);
        animate(frame);
        check(tricot_world_update(world, frame_seconds[frame % 4]));
        check(tricot_world_update_vertices(world));
        if (frame == 8 && strcmp(ending, "crash") == 0) {
            _Exit(3);
        }
    }
    if (strcmp(ending, "tidy") == 0) {
        check(tricot_cloth_remove(world, cape));
        check(tricot_cloth_remove(world, flag));
        return;
    }
    uint64_t hash = 0;
    animate(FRAMES);
    check(tricot_world_hash(world, &hash));
    printf("%016" PRIx64 "\n", hash);
}

int main(int count, char **arguments) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = count > 1 ? arguments[1] : "cpu";
    options.capture = count > 2 ? arguments[2] : NULL;
    options.threads = 1;
    options.origin[1] = 0.125;
    tricot_error error;
    if (tricot_world_create(&options, &world, &error) != TRICOT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    play(count > 3 ? arguments[3] : "hash");
    tricot_world_destroy(world);
    return 0;
}
