/* Crowds go through a step in lots and packs, and still get the scalar reference's bits. */
#include "tests/core/worlds.h"

#include <string.h>
#include <tricot/inspect.h>

enum {
    CAPES = 21, /* whole vectors of every width, and a few left over */
    SIDE = 7
};

enum {
    PLAIN,
    MESHES,
    SLACK,
    UNTETHERED,
    UNPINNED,
    ON_A_BALL,
    IN_AIR,
    TOUCHING,
    SLEEPING,
    ITERATED,
    TEARING,
    SEWN,
    KINDS
};

static void add_as_mesh(tricot_world *world, const Sheet *sheet) {
    float positions[SIDE * SIDE][3];
    uint32_t triangles[SIDE - 1][SIDE - 1][6];
    for (uint32_t row = 0, at = 0; row < SIDE; row++) {
        for (uint32_t column = 0; column < SIDE; column++, at++) {
            const float place[3] = {0.02F * (float)column, 0.002F * (float)(at % 3),
                                    0.02F * (float)row};
            const uint32_t cell[6] = {at, at + SIDE, at + 1, at + 1, at + SIDE, at + SIDE + 1};
            memcpy(positions[at], place, sizeof place);
            if (row + 1 < SIDE && column + 1 < SIDE) {
                memcpy(triangles[row][column], cell, sizeof cell);
            }
        }
    }
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions = *positions;
    mesh.vertex_count = SIDE * SIDE;
    mesh.triangles = **triangles;
    mesh.triangle_count = 2 * (SIDE - 1) * (SIDE - 1);
    tricot_cloth cloth;
    assert_ok(world,
              tricot_world_add_mesh(world, &mesh, &sheet->material, &sheet->options, &cloth));
    assert_ok(world, tricot_cloth_pin(world, cloth, (const uint32_t[]){0, 6}, 2, TRICOT_RIGID));
}

/* Twins that differ in where they are, and so in what they meet. */
static void add_cape(tricot_world *world, uint32_t kind, uint32_t index) {
    Sheet sheet = sheet_of(SIDE, SIDE);
    sheet.options.origin[0] = 0.01 * index;
    sheet.options.origin[1] = 0.011 * index;
    sheet.grid.pin_preset = kind == UNPINNED ? TRICOT_PINS_NONE : sheet.grid.pin_preset;
    sheet.material.compression_slack = kind == SLACK ? 0.1 : 0;
    sheet.material.tear_strain = kind == TEARING && index % 5 == 0 ? 1e-4 : TRICOT_UNLIMITED;
    sheet.options.tethers = kind == UNTETHERED ? TRICOT_TETHERS_OFF : sheet.options.tethers;
    if (kind == TOUCHING && index > 9) {
        sheet.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    }
    if (kind == MESHES) {
        add_as_mesh(world, &sheet);
    } else {
        add_sheet(world, &sheet);
    }
}

static tricot_world *open_crowd(const tricot_world_options *options, uint32_t kind) {
    tricot_world *world = open_world_with(options);
    tricot_settings settings = settings_of(world);
    settings.substeps = 3;
    settings.iterations = kind == ITERATED ? 2 : 1;
    settings.rest_speed = kind == SLEEPING ? 10 : 0;
    settings.steps_per_second = kind == SLEEPING ? 8 : 60;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    for (uint32_t i = 0; i < CAPES; i++) {
        add_cape(world, kind, i);
    }
    if (kind == ON_A_BALL) {
        add_ball(world);
    } else if (kind == IN_AIR) {
        assert_ok(world, tricot_world_set_air(world, NULL));
    } else if (kind == SEWN) {
        const tricot_seam_options seam = seam_between(2, 12);
        assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
    }
    return world;
}

/* Each edit parts one cape from its twins, or brings a new twin. */
static uint64_t run_crowd(const tricot_world_options *options, uint32_t kind) {
    tricot_world *world = open_crowd(options, kind);
    assert_ok(world, tricot_world_step(world, 4));
    for (tricot_cloth cloth = 1; kind == SLEEPING && cloth <= 6; cloth++) {
        tricot_material material;
        assert_ok(world, tricot_cloth_get_material(world, cloth, &material, sizeof material));
        assert_ok(world, tricot_cloth_set_material(world, cloth, &material));
    }
    assert_ok(world, tricot_cloth_pin(world, 3, (const uint32_t[]){20}, 1, TRICOT_RIGID));
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_cloth_remove(world, 8));
    assert_ok(world, tricot_world_step(world, 1));
    add_cape(world, kind, CAPES);
    assert_ok(world, tricot_world_step(world, 1));
    lengthen_links(world, 2001);
    assert_ok(world, tricot_world_step(world, 1));
    tricot_finite_check finite;
    assert_ok(world, tricot_world_check_finite(world, &finite, sizeof finite));
    ck_assert_uint_eq(finite.bad_particles, 0);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

START_TEST(a_crowd_equals_the_reference_on_every_path) {
    tricot_world_options options = options_for("cpu-scalar");
    const uint64_t expected = run_crowd(&options, (uint32_t)_i);
    options.backend = "cpu";
    for (uint32_t path = 0; (options.simd = tricot_simd_name(path)) != NULL; path++) {
        for (options.threads = 1; options.threads <= 3; options.threads += 2) {
            ck_assert_uint_eq(run_crowd(&options, (uint32_t)_i), expected);
        }
    }
}
END_TEST

/* A wide grid with hinges or without, which has fallen asleep, beside a cloth that is kept awake.
 */
static tricot_world *open_sleeper(const char *backend, bool hinges, bool alone) {
    tricot_world *world = open_world(backend);
    tricot_settings settings = settings_of(world);
    settings.substeps = 3;
    settings.rest_speed = 10;
    settings.steps_per_second = 8;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    Sheet sheet = sheet_of(25, 6);
    sheet.material.bending_model = hinges ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    sheet.material.bending = 1e-3;
    add_sheet(world, &sheet);
    sheet = sheet_of(3, 3);
    sheet.grid.pin_preset = TRICOT_PINS_NONE;
    if (!alone) {
        add_sheet(world, &sheet);
    }
    assert_ok(world, tricot_world_step(world, 6));
    tricot_diagnostics diagnostics;
    assert_ok(world, tricot_world_get_diagnostics(world, &diagnostics, sizeof diagnostics));
    ck_assert_double_gt(diagnostics.resting_fraction, 0.9);
    ck_assert_int_eq(diagnostics.resting_fraction == 1, alone);
    return world;
}

START_TEST(a_step_may_be_split_anywhere_while_a_grid_sleeps) {
    tricot_world *worlds[2] = {open_sleeper("cpu", false, false),
                               open_sleeper("cpu-scalar", false, false)};
    uint32_t count = 0;
    assert_ok(worlds[0], tricot_inspect_dispatch_count(worlds[0], &count));
    for (uint32_t split = 1; split < count; split++) {
        for (int i = 0; i < 2; i++) {
            assert_ok(worlds[i], tricot_inspect_begin_step(worlds[i]));
            assert_ok(worlds[i], tricot_inspect_run(worlds[i], 0, split));
            assert_ok(worlds[i], tricot_inspect_run(worlds[i], split, count - split));
            assert_ok(worlds[i], tricot_inspect_end_step(worlds[i]));
        }
        ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    }
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}
END_TEST

START_TEST(hinges_wake_the_same_whether_or_not_other_cloth_stayed_awake) {
    const char *backend = _i == 0 ? "cpu" : "cpu-scalar";
    tricot_world *worlds[2] = {open_sleeper(backend, true, false),
                               open_sleeper(backend, true, true)};
    for (int i = 0; i < 2; i++) {
        assert_ok(worlds[i],
                  tricot_cloth_pin(worlds[i], 1, (const uint32_t[]){12}, 1, TRICOT_RIGID));
        assert_ok(worlds[i], tricot_world_step(worlds[i], 2));
    }
    assert_same_positions(worlds[0], 1, worlds[1], 1);
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}
END_TEST

static tricot_progress progress_of_a_step(tricot_world *world) {
    tricot_progress progress;
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    tricot_world_destroy(world);
    return progress;
}

static tricot_world *open_large_crowd(uint32_t threads, uint32_t kind) {
    tricot_world_options options = options_for("cpu");
    options.threads = threads;
    tricot_world *world = open_crowd(&options, kind);
    for (uint32_t i = CAPES; i < 4 * CAPES; i++) {
        add_cape(world, kind, i);
    }
    return world;
}

START_TEST(cloths_that_never_meet_take_one_barrier_a_step) {
    const uint32_t kind = (const uint32_t[]){PLAIN, MESHES, ON_A_BALL, IN_AIR}[_i];
    const tricot_progress shared = progress_of_a_step(open_large_crowd(4, kind));
    ck_assert_uint_eq(shared.barriers_per_step, 1);
    ck_assert_double_gt(shared.shared_seconds, 0);
    const tricot_progress alone = progress_of_a_step(open_large_crowd(1, kind));
    ck_assert_uint_eq(alone.barriers_per_step, 0);
    ck_assert_double_eq(alone.shared_seconds, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("crowds");
    TCase *cases = add_case(suite, "crowds");
    tcase_add_loop_test(cases, a_crowd_equals_the_reference_on_every_path, 0, KINDS);
    tcase_add_test(cases, a_step_may_be_split_anywhere_while_a_grid_sleeps);
    tcase_add_loop_test(cases, hinges_wake_the_same_whether_or_not_other_cloth_stayed_awake, 0, 2);
    tcase_add_loop_test(cases, cloths_that_never_meet_take_one_barrier_a_step, 0, 4);
    return suite;
}
