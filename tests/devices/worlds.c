/* Builds the device tests' world, and checks results against cpu-scalar. */
#include "tests/devices/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool under_test(const char *backend) {
    for (int i = 0; i < backend_count(); i++) {
        if (strncmp(backend_at(i), backend, strlen(backend)) == 0) {
            return true;
        }
    }
    return false;
}

void skip_unless_under_test(const char *backend) {
    if (!is_listed(backend)) {
        printf("TRICOT_TEST_BACKENDS does not list %s\n", backend);
        exit(77);
    }
}

tricot_world_options options_for(const char *backend) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    return options;
}

tricot_world *with_sheet(tricot_world *world) {
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = 3;
    assert_ok(world, tricot_world_set_settings(world, &settings));

    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[2] = 3;
    air.gust = 0.5;
    assert_ok(world, tricot_world_set_air(world, &air));

    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = SHEET_COLUMNS;
    grid.rows = SHEET_ROWS;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, &options, NULL));

    tricot_collider_options sphere;
    tricot_collider_options_default(&sphere, sizeof sphere);
    sphere.shape = TRICOT_SHAPE_SPHERE;
    sphere.radius = 0.2;
    sphere.position[1] = -0.202;
    assert_ok(world, tricot_world_add_collider(world, &sphere, NULL));
    return world;
}

static tricot_world *stepped_reference(uint32_t steps) {
    tricot_world *world = with_sheet(open_world("cpu-scalar"));
    assert_ok(world, tricot_world_step(world, steps));
    return world;
}

uint64_t reference_hash(uint32_t steps) {
    tricot_world *world = stepped_reference(steps);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

Vertices read_vertices(tricot_world *world) {
    Vertices vertices;
    const size_t count = 3 * SHEET_PARTICLES;
    assert_ok(world,
              tricot_cloth_read(world, SHEET, TRICOT_FIELD_POSITIONS, vertices.positions, count));
    assert_ok(world,
              tricot_cloth_read(world, SHEET, TRICOT_FIELD_NORMALS, vertices.normals, count));
    return vertices;
}

void assert_interpolated(const float records[][8]) {
    tricot_world *world = stepped_reference(1);
    const Vertices before = read_vertices(world);
    assert_ok(world, tricot_world_step(world, 1));
    const Vertices after = read_vertices(world);
    tricot_world_destroy(world);

    const int last = 3 * SHEET_PARTICLES - 2;
    ck_assert_float_gt(fabsf(after.positions[last] - before.positions[last]), 1e-4f);
    for (int i = 0; i < 3 * SHEET_PARTICLES; i++) {
        const float *record = records[i / 3];
        ck_assert_float_eq_tol(record[i % 3], (before.positions[i] + after.positions[i]) / 2,
                               1e-6f);
        ck_assert_float_eq_tol(record[4 + i % 3], (before.normals[i] + after.normals[i]) / 2,
                               0.01f);
    }
}

tricot_world *with_patches(tricot_world *world) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = 4;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, NULL, NULL));
    tricot_material weak;
    tricot_material_default(&weak, sizeof weak);
    weak.stretch = 100;
    weak.bending = 0; /* so that both cloths' links share their launches */
    weak.tear_strain = 0.2;
    assert_ok(world, tricot_world_add_grid(world, &grid, &weak, NULL, NULL));
    return world;
}

void tear_patch(tricot_world *world) {
    const uint32_t corner = 3;
    const double far_away[3] = {1, 0, 0};
    assert_ok(world, tricot_cloth_move_pins(world, 2, &corner, far_away, 1));
    assert_ok(world, tricot_world_step(world, 3));
}

void assert_torn(tricot_world *world, const uint32_t indices[2 * PATCH_INDICES]) {
    uint32_t expected[2][PATCH_INDICES];
    for (tricot_cloth cloth = 1; cloth <= 2; cloth++) {
        assert_ok(world, tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES,
                                                   expected[cloth - 1], PATCH_INDICES));
    }
    ck_assert_mem_ne(expected[0], expected[1], sizeof expected[0]);
    ck_assert_mem_eq(indices, expected, sizeof expected);
}

void *save_state(tricot_world *world, size_t *bytes) {
    assert_ok(world, tricot_world_state_size(world, bytes));
    void *state = malloc(*bytes);
    assert_ok(world, tricot_world_save(world, state, *bytes));
    return state;
}

void assert_stays_lost(tricot_world *world) {
    uint64_t hash = 0;
    ck_assert_int_eq(tricot_world_step(world, 1), TRICOT_ERROR_DEVICE_LOST);
    ck_assert_int_eq(tricot_world_wait(world), TRICOT_ERROR_DEVICE_LOST);
    ck_assert_int_eq(tricot_world_hash(world, &hash), TRICOT_ERROR_DEVICE_LOST);
    ck_assert_int_eq(tricot_world_update_vertices(world), TRICOT_ERROR_DEVICE_LOST);
}

static char calls[64];

void note_call(char letter) {
    const size_t count = strlen(calls);
    ck_assert_uint_lt(count + 1, sizeof calls);
    calls[count] = letter;
}

const char *noted_calls(void) {
    return calls;
}
