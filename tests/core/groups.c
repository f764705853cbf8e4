/* Groups: each does, to the last bit, what it would in a world of its own. */
#include "tests/core/worlds.h"

#include <stdlib.h>

enum {
    KINDS = 5,
    STEPS = 6
};

static tricot_group add_group(tricot_world *world) {
    tricot_group group = 0;
    assert_ok(world, tricot_world_add_group(world, &group));
    return group;
}

static tricot_group copy_of(tricot_world *world, tricot_group group) {
    tricot_group copy = 0;
    assert_ok(world, tricot_group_copy(world, group, &copy));
    return copy;
}

static tricot_group_info facts_of(tricot_world *world, tricot_group group) {
    tricot_group_info info;
    assert_ok(world, tricot_group_get_info(world, group, &info, sizeof info));
    return info;
}

static tricot_progress progress_of(tricot_world *world) {
    tricot_progress progress;
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    return progress;
}

static tricot_world *windy_world(const char *backend) {
    tricot_world *world = open_world(backend);
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[0] = 1;
    assert_ok(world, tricot_world_set_air(world, &air));
    return world;
}

/* Kinds 1 and 2 make one tier, though their gravity and damping differ. */
static void give_settings(tricot_world *world, tricot_group group, int kind) {
    tricot_settings settings = settings_of(world);
    settings.substeps = (const uint32_t[KINDS]){3, 2, 2, 4, 3}[kind];
    settings.gravity[1] = -9.0 - kind;
    settings.damping = kind;
    settings.iterations = kind == 3 ? 2 : 1;
    settings.relaxation = kind == 3 ? TRICOT_RELAXATION_JACOBI : TRICOT_RELAXATION_GAUSS_SEIDEL;
    settings.rest_speed = kind == 4 ? 0.01 : 0;
    settings.coarse_levels = kind == 4;
    assert_ok(world, tricot_group_set_settings(world, group, &settings));
}

/* All kinds lie in one place. Each has two sewn sheets, of which the first has a skin. */
static void dress(tricot_world *world, tricot_group group, int kind) {
    give_settings(world, group, kind);
    Sheet sheet = kind % 2 == 0 ? rich_sheet_of(9, 7) : sheet_of(9, 7);
    sheet.options.group = group;
    sheet.options.self_collision =
        kind == 1 || kind == 2 ? TRICOT_SELF_COLLISION_TRIANGLES : TRICOT_SELF_COLLISION_PARTICLES;
    const tricot_cloth under = add_sheet(world, &sheet);
    sheet.options.origin[1] += 0.004;
    sheet.grid.pin_preset = TRICOT_PINS_NONE;
    tricot_seam_options seam = seam_between(under, add_sheet(world, &sheet));
    seam.length = 0.03;
    assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
    const tricot_skin skin = skin_of(63);
    assert_ok(world, tricot_cloth_set_skin(world, under, &skin));
    assert_ok(world, tricot_cloth_set_pressure(world, under, 0.1 * kind));
    float vertices[CUBE_VALUES];
    tricot_collider_options solid = kind == 2 ? cube_options(vertices, 0.02F) : ball_options();
    solid.position[1] -= kind == 2 ? 0.025 : 0.001 * kind;
    solid.group = group;
    for (int i = 0; i < kind; i++) {
        assert_ok(world, tricot_world_add_collider(world, &solid, NULL));
    }
}

static void animate(tricot_world *world, tricot_group group, int kind, int step) {
    const double t = 0.002 * (step + 1) * (kind + 1);
    const double bone[12] = {1, 0, 0, 0, 0, 1, 0, t / 4, 0, 0, 1, 0};
    assert_ok(world,
              tricot_cloth_move_bones(world, tricot_group_cloth_at(world, group, 0), bone, 1));
    if (kind > 0) {
        assert_ok(world, tricot_collider_move(world, tricot_group_collider_at(world, group, 0),
                                              NULL, (const double[]){0, 0, t, 1}));
        assert_ok(world, tricot_group_move_frame(world, group, (const double[]){t * t, 0, 0},
                                                 (const double[]){t, 0, 0, 1}));
    }
}

static void run(tricot_world *world, tricot_group group, int kind, int first, int end) {
    for (int step = first; step < end; step++) {
        animate(world, group, kind, step);
        assert_ok(world, tricot_world_step(world, 1));
    }
}

static void assert_as_alone(tricot_world *world, tricot_group group, int kind, int steps) {
    tricot_device_info device;
    assert_ok(world, tricot_world_get_device(world, &device, sizeof device));
    tricot_world *alone = windy_world(device.precision == 64 ? "cpu-f64" : "cpu-scalar");
    dress(alone, 1, kind);
    run(alone, 1, kind, 0, steps);
    for (uint32_t i = 0; i < 2; i++) {
        assert_same_positions(world, tricot_group_cloth_at(world, group, i), alone,
                              tricot_world_cloth_at(alone, i));
    }
    tricot_world_destroy(alone);
}

static tricot_world *mixed_crowd(const char *backend, tricot_group groups[KINDS]) {
    tricot_world *world = windy_world(backend);
    for (int kind = 0; kind < KINDS; kind++) {
        groups[kind] = add_group(world);
        dress(world, groups[kind], kind);
    }
    return world;
}

static void run_all(tricot_world *world, const tricot_group groups[KINDS], int first, int end) {
    for (int step = first; step < end; step++) {
        for (int kind = 0; kind < KINDS; kind++) {
            if (!facts_of(world, groups[kind]).paused) {
                animate(world, groups[kind], kind, step);
            }
        }
        assert_ok(world, tricot_world_step(world, 1));
    }
}

START_TEST(groups_in_one_place_do_what_each_would_alone) {
    tricot_group groups[KINDS];
    tricot_world *world = mixed_crowd(backend_at(_i), groups);
    run_all(world, groups, 0, STEPS);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_as_alone(world, groups[kind], kind, STEPS);
    }
    tricot_world_destroy(world);
}

START_TEST(a_copy_goes_on_as_its_model_would_have) {
    tricot_group groups[KINDS];
    tricot_world *world = mixed_crowd(backend_at(_i), groups);
    run_all(world, groups, 0, 2);
    for (int kind = 0; kind < KINDS; kind++) {
        const tricot_group model = groups[kind];
        groups[kind] = copy_of(world, model);
        assert_ok(world, tricot_group_remove(world, model));
        if (kind == 1) {
            run_all(world, groups, 2, 3);
        }
    }
    run_all(world, groups, 3, STEPS);
    ck_assert_uint_eq(tricot_world_group_count(world), KINDS + 1);
    ck_assert_uint_eq(tricot_world_seam_count(world), KINDS);
    ck_assert_uint_eq(tricot_world_collider_count(world), KINDS * (KINDS - 1) / 2);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_as_alone(world, groups[kind], kind, STEPS);
    }
    tricot_world_destroy(world);
}

START_TEST(a_paused_group_stands_still_and_the_others_go_on) {
    tricot_group groups[KINDS];
    tricot_world *world = mixed_crowd("cpu", groups);
    run_all(world, groups, 0, 2);
    const uint32_t dispatches = progress_of(world).dispatches_per_step;
    assert_ok(world, tricot_group_pause(world, groups[_i]));
    run_all(world, groups, 2, STEPS);
    ck_assert_uint_lt(progress_of(world).dispatches_per_step, dispatches);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_as_alone(world, groups[kind], kind, kind == _i ? 2 : STEPS);
    }
    tricot_world_destroy(world);
}

START_TEST(a_resumed_group_has_kept_its_velocities) {
    tricot_world *worlds[2];
    tricot_cloth cloth = 0;
    for (int i = 0; i < 2; i++) {
        worlds[i] = open_world("cpu");
        Sheet sheet = rich_sheet_of(8, 8);
        sheet.options.group = add_group(worlds[i]);
        cloth = add_sheet(worlds[i], &sheet);
        assert_ok(worlds[i], tricot_world_step(worlds[i], 5));
    }
    assert_ok(worlds[0], tricot_group_pause(worlds[0], 2));
    assert_ok(worlds[0], tricot_world_step(worlds[0], 7));
    ck_assert_uint_eq(progress_of(worlds[0]).dispatches_per_step, 0);
    assert_ok(worlds[0], tricot_group_resume(worlds[0], 2));
    for (int i = 0; i < 2; i++) {
        assert_ok(worlds[i], tricot_world_step(worlds[i], 5));
    }
    assert_same_positions(worlds[0], cloth, worlds[1], cloth);
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}

static tricot_cloth add_rag(tricot_world *world, tricot_group group, int kind) {
    Sheet sheet = sheet_of(6, 6);
    sheet.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    sheet.material.tear_strain = 0.0002;
    sheet.options.group = group;
    give_settings(world, group, kind);
    tricot_cloth cloth = 0;
    assert_ok(world, try_add_sheet(world, &sheet, &cloth));
    return cloth;
}

/* A new material fills the constraints afresh, and the device must then tear them again. */
START_TEST(tears_outlast_an_edit_among_other_tiers_and_in_a_pause) {
    float ends[2][3 * 36];
    for (int crowded = 0; crowded < 2; crowded++) {
        tricot_world *world = open_world("cpu");
        const tricot_group group = add_group(world);
        const tricot_cloth rag = add_rag(world, group, 0);
        if (crowded && _i != 1) {
            add_rag(world, add_group(world), 1);
        }
        assert_ok(world, tricot_world_step(world, STEPS));
        assert_ok(world, crowded && _i > 0 ? tricot_group_pause(world, group) : TRICOT_OK);
        assert_ok(world, tricot_cloth_set_material(world, rag, NULL));
        assert_ok(world, tricot_world_prepare(world));
        tricot_diagnostics found;
        assert_ok(world, tricot_world_get_diagnostics(world, &found, sizeof found));
        ck_assert_uint_gt(found.torn_triangles, 0);
        assert_ok(world, tricot_group_resume(world, group));
        assert_ok(world, tricot_world_step(world, STEPS));
        assert_ok(world, tricot_cloth_read(world, rag, TRICOT_FIELD_POSITIONS, ends[crowded],
                                           COUNT(ends[0])));
        tricot_world_destroy(world);
    }
    ck_assert_mem_eq(ends[0], ends[1], sizeof ends[0]);
}

START_TEST(a_saved_crowd_goes_on_to_the_last_bit) {
    tricot_group groups[KINDS];
    tricot_world *world = mixed_crowd("cpu", groups);
    run_all(world, groups, 0, 3);
    size_t bytes = 0;
    assert_ok(world, tricot_world_state_size(world, &bytes));
    void *state = malloc(bytes);
    assert_ok(world, tricot_world_save(world, state, bytes));
    tricot_world *other = mixed_crowd("cpu-scalar", groups);
    assert_ok(other, tricot_world_restore(other, state, bytes));
    run_all(world, groups, 3, STEPS);
    run_all(other, groups, 3, STEPS);
    ck_assert_uint_eq(hash_of(world), hash_of(other));
    add_group(other);
    assert_error(other, tricot_world_restore(other, state, bytes), TRICOT_ERROR_FORMAT,
                 "group count");
    free(state);
    tricot_world_destroy(world);
    tricot_world_destroy(other);
}

START_TEST(a_crowd_takes_the_dispatches_of_one_character) {
    tricot_world *world = windy_world("cpu");
    const tricot_group first = add_group(world);
    dress(world, first, _i);
    run(world, first, _i, 0, 1);
    const uint32_t dispatches = progress_of(world).dispatches_per_step;
    tricot_group last = 0;
    for (int i = 0; i < 20; i++) {
        last = copy_of(world, first);
    }
    run(world, last, _i, 1, STEPS);
    /* The spatial hash's prefix sum may gain a level. */
    ck_assert_uint_le(progress_of(world).dispatches_per_step, dispatches + 2);
    assert_as_alone(world, last, _i, STEPS);
    tricot_world_destroy(world);
}

START_TEST(packed_twins_each_keep_their_own_gravity_and_substeps) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        tricot_world *world = open_world(i == 0 ? "cpu" : "cpu-scalar");
        for (int twin = 0; twin < 24; twin++) {
            Sheet sheet = sheet_of(twin < 22 ? 12 : 32, 12);
            sheet.options.group = add_group(world);
            tricot_settings settings = settings_of(world);
            settings.substeps = 3 + twin % 2;
            settings.gravity[0] = settings.damping = twin;
            assert_ok(world, tricot_group_set_settings(world, (tricot_group)sheet.options.group,
                                                       &settings));
            add_sheet(world, &sheet);
        }
        assert_ok(world, tricot_group_pause(world, 5));
        assert_ok(world, tricot_world_step(world, 3));
        hashes[i] = hash_of(world);
        tricot_world_destroy(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

START_TEST(a_teleported_group_takes_its_colliders_along) {
    tricot_world *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = open_world("cpu-f64");
        Sheet sheet = sheet_of(8, 8);
        tricot_collider_options ball = ball_options();
        ball.group = sheet.options.group = add_group(worlds[i]);
        add_sheet(worlds[i], &sheet);
        assert_ok(worlds[i], tricot_world_add_collider(worlds[i], &ball, NULL));
        assert_ok(worlds[i], tricot_world_step(worlds[i], 3));
        if (i == 1) {
            assert_ok(worlds[i],
                      tricot_group_teleport(worlds[i], 2, NULL, (const double[]){0, 1, 0, 0},
                                            (const double[]){3, 0, 0}));
        }
        assert_ok(worlds[i], tricot_world_step(worlds[i], 10));
    }
    double *still = vectors_of(worlds[0], 1, TRICOT_FIELD_POSITIONS);
    double *moved = vectors_of(worlds[1], 1, TRICOT_FIELD_POSITIONS);
    for (size_t i = 0; i < 64; i++) {
        ck_assert_double_eq_tol(moved[3 * i], 3 - still[3 * i], 1e-6);
        ck_assert_double_eq_tol(moved[3 * i + 1], still[3 * i + 1], 1e-6);
    }
    free(still);
    free(moved);
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}

START_TEST(each_group_has_its_own_forces) {
    tricot_group groups[KINDS];
    tricot_world *worlds[] = {mixed_crowd("cpu", groups), windy_world("cpu")};
    dress(worlds[1], 1, 1);
    const tricot_collider balls[] = {tricot_group_collider_at(worlds[0], groups[1], 0), 1};
    tricot_collider_force forces[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(worlds[i], tricot_world_measure_forces(worlds[i], TRICOT_FORCES_TOTALS));
        assert_ok(worlds[i], tricot_world_step(worlds[i], STEPS));
        assert_ok(worlds[i],
                  tricot_collider_get_force(worlds[i], balls[i], &forces[i], sizeof *forces));
        tricot_world_destroy(worlds[i]);
    }
    ck_assert_double_lt(forces[0].force[1], 0);
    ck_assert_mem_eq(&forces[0], &forces[1], sizeof *forces);
}

START_TEST(a_group_follows_the_worlds_settings_until_it_has_its_own) {
    tricot_world *world = open_world("cpu");
    const tricot_group follower = add_group(world);
    const tricot_group own = add_group(world);
    tricot_settings settings = settings_of(world);
    settings.substeps = 4;
    assert_ok(world, tricot_group_set_settings(world, own, &settings));
    settings.substeps = 7;
    settings.steps_per_second = 90;
    assert_error(world, tricot_group_set_settings(world, own, &settings), TRICOT_ERROR_ARGUMENT,
                 "steps_per_second is 90, but a group's must be the world's, 60");
    assert_ok(world, tricot_world_set_settings(world, &settings));
    ck_assert_uint_eq(facts_of(world, follower).substeps, 7);
    assert_ok(world, tricot_group_get_settings(world, own, &settings, sizeof settings));
    ck_assert_uint_eq(settings.substeps, 4);
    ck_assert_double_eq(settings.steps_per_second, 90);
    assert_ok(world, tricot_group_set_settings(world, own, NULL));
    ck_assert_uint_eq(facts_of(world, own).substeps, 7);
    tricot_world_destroy(world);
}

START_TEST(each_group_chooses_its_own_substeps) {
    tricot_world *world = open_world("cpu");
    tricot_settings settings = settings_of(world);
    settings.substeps = TRICOT_AUTO_SUBSTEPS;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    for (uint32_t side = 4; side <= 64; side *= 16) {
        Sheet sheet = sheet_of(side, side);
        sheet.options.group = add_group(world);
        add_sheet(world, &sheet);
    }
    assert_ok(world, tricot_world_prepare(world));
    ck_assert_uint_lt(facts_of(world, 2).substeps, facts_of(world, 3).substeps);
    ck_assert_uint_eq(progress_of(world).substeps, facts_of(world, 3).substeps);
    tricot_world_destroy(world);
}

START_TEST(nothing_joins_or_leaves_a_group_by_mistake) {
    tricot_world *world = open_world("cpu");
    Sheet sheet = sheet_of(4, 4);
    const tricot_cloth outside = add_sheet(world, &sheet);
    sheet.options.group = 2;
    assert_error(world, try_add_sheet(world, &sheet, NULL), TRICOT_ERROR_ARGUMENT, "no group 2");
    add_group(world);
    const tricot_cloth inside = add_sheet(world, &sheet);
    const tricot_seam_options seam = seam_between(outside, inside);
    assert_error(world, tricot_world_add_seam(world, &seam, NULL), TRICOT_ERROR_ARGUMENT,
                 "different groups");
    assert_error(world,
                 tricot_cloth_rebuild_grid(world, outside, &sheet.grid, NULL, &sheet.options),
                 TRICOT_ERROR_ARGUMENT, "cannot leave group 1");
    assert_ok(world, tricot_cloth_rebuild_grid(world, inside, &sheet.grid, NULL, NULL));
    ck_assert_uint_eq(info_of(world, inside).group, 2);
    assert_error(world, tricot_group_remove(world, 1), TRICOT_ERROR_ARGUMENT, "the world's own");
    ck_assert_uint_eq(tricot_group_cloth_at(world, 2, 1) + tricot_group_cloth_at(world, 9, 0), 0);
    tricot_world_destroy(world);
}

/* Returns whether the allocation that fails was reached. */
static bool copies_despite(long failing, uint64_t *hash) {
    TestHeap heap = {0};
    tricot_world_options options = options_for("cpu-scalar");
    use_heap(&options, &heap);
    tricot_world *world = open_world_with(&options);
    dress(world, add_group(world), 2);
    assert_ok(world, tricot_world_prepare(world));
    heap.failing = failing > 0 ? heap.calls + failing : 0;
    tricot_group copy = 0;
    insist(world, tricot_group_copy(world, 2, &copy));
    insist(world, tricot_world_step(world, 1));
    const bool reached = heap.calls >= heap.failing;
    heap.failing = 0;
    ck_assert_uint_eq(copy + tricot_group_cloth_at(world, copy, 0), 3 + 3);
    *hash = hash_of(world);
    tricot_world_destroy(world);
    return reached;
}

START_TEST(a_copy_that_runs_out_of_memory_changes_nothing) {
    uint64_t expected = 0;
    uint64_t hash = 0;
    copies_despite(0, &expected);
    for (long failing = 1; copies_despite(failing, &hash); failing += full_run() ? 1 : 5) {
        ck_assert_msg(hash == expected, "allocation %ld", failing);
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("groups");
    TCase *tests = add_case(suite, "groups");
    add_backend_test(tests, groups_in_one_place_do_what_each_would_alone);
    add_backend_test(tests, a_copy_goes_on_as_its_model_would_have);
    tcase_add_loop_test(tests, a_paused_group_stands_still_and_the_others_go_on, 0, KINDS);
    tcase_add_test(tests, a_resumed_group_has_kept_its_velocities);
    tcase_add_test(tests, a_saved_crowd_goes_on_to_the_last_bit);
    tcase_add_loop_test(tests, a_crowd_takes_the_dispatches_of_one_character, 0, KINDS);
    tcase_add_test(tests, packed_twins_each_keep_their_own_gravity_and_substeps);
    tcase_add_test(tests, a_teleported_group_takes_its_colliders_along);
    tcase_add_test(tests, each_group_has_its_own_forces);
    tcase_add_test(tests, a_group_follows_the_worlds_settings_until_it_has_its_own);
    tcase_add_test(tests, each_group_chooses_its_own_substeps);
    tcase_add_test(tests, nothing_joins_or_leaves_a_group_by_mistake);
    tcase_add_test(tests, a_copy_that_runs_out_of_memory_changes_nothing);
    tcase_add_loop_test(tests, tears_outlast_an_edit_among_other_tiers_and_in_a_pause, 0, 3);
    return suite;
}
