/* Saved states: they move between backends, survive releases, and are checked on the way in. */
#include "tests/core/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPACITY = 16384
};

typedef struct {
    unsigned char bytes[CAPACITY];
    size_t size;
} Saved;

/* The world of fixtures/state-1.bin, which holds it after 6 steps with its first pin on the move.
 */
static tricot_world *model_world(const char *backend) {
    tricot_world *world = open_world(backend);
    tricot_settings settings = settings_of(world);
    settings.rest_speed = 0.01;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    const Sheet sheet = rich_sheet_of(5, 4);
    add_sheet(world, &sheet);
    add_ball(world);
    float vertices[CUBE_VALUES];
    tricot_collider_options cube = cube_options(vertices, 0.01F);
    cube.position[0] = 1;
    assert_ok(world, tricot_world_add_collider(world, &cube, NULL));
    return world;
}

static void save_in_motion(tricot_world *world, Saved *saved) {
    assert_ok(world, tricot_world_step(world, 6));
    assert_ok(world, tricot_cloth_move_pins(world, 1, (const uint32_t[]){0},
                                            (const double[]){-0.03, 0.01, -0.03}, 1));
    assert_ok(world, tricot_collider_move(world, 1, (const double[]){0, -0.1, 0}, NULL));
    assert_ok(world, tricot_collider_move_vertices(world, 2, (const float[CUBE_VALUES]){0.5F},
                                                   CUBE_VALUES));
    assert_ok(world, tricot_world_state_size(world, &saved->size));
    assert_ok(world, tricot_world_save(world, saved->bytes, CAPACITY));
}

START_TEST(a_state_resumes_on_another_backend) {
    const bool float64 = strcmp(backend_at(_i), "cpu-f64") == 0;
    tricot_world *first = model_world(float64 ? "cpu-f64" : "cpu-scalar");
    tricot_world *second = model_world(backend_at(_i));
    Saved saved;
    save_in_motion(first, &saved);
    assert_ok(second, tricot_world_step(second, 1));
    ck_assert_uint_ne(hash_of(second), hash_of(first));
    assert_ok(second, tricot_world_restore(second, saved.bytes, saved.size));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(second, tricot_world_step(second, 3));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    tricot_world_destroy(first);
    tricot_world_destroy(second);
}
END_TEST

START_TEST(a_damaged_or_foreign_state_is_refused_and_changes_nothing) {
    tricot_world *world = model_world("cpu");
    Saved saved;
    save_in_motion(world, &saved);
    assert_ok(world, tricot_world_step(world, 1));
    const uint64_t before = hash_of(world);
    assert_error(world, tricot_world_restore(world, saved.bytes, saved.size - 1),
                 TRICOT_ERROR_FORMAT, "cut short");
    assert_error(world, tricot_world_restore(world, "{}", 2), TRICOT_ERROR_FORMAT, "not a saved");
    for (size_t at = 24; at < saved.size; at += 7) {
        saved.bytes[at] ^= 4;
        assert_error(world, tricot_world_restore(world, saved.bytes, saved.size),
                     TRICOT_ERROR_FORMAT, "");
        saved.bytes[at] ^= 4;
    }
    ck_assert_uint_eq(hash_of(world), before);
    add_ball(world);
    assert_error(world, tricot_world_restore(world, saved.bytes, saved.size), TRICOT_ERROR_FORMAT,
                 "the collider count is 2 there, and 3 here");
    tricot_world_destroy(world);
}
END_TEST

/* The world's third pin gets tethers only with `refreshed`. A read on the way changes nothing. */
static tricot_world *repinned_world(bool read_first, bool refreshed) {
    tricot_world *world = model_world("cpu");
    if (read_first) {
        hash_of(world);
    }
    assert_ok(world, tricot_cloth_pin(world, 1, (const uint32_t[]){10}, 1, TRICOT_RIGID));
    if (refreshed) {
        assert_ok(world, tricot_cloth_refresh_tethers(world, 1));
    }
    return world;
}

START_TEST(tethers_depend_on_the_calls_alone_and_travel_with_the_state) {
    tricot_world *worlds[] = {repinned_world(false, false), repinned_world(true, false),
                              repinned_world(true, true)};
    Saved saved;
    for (int i = 0; i < 3; i++) {
        save_in_motion(worlds[i], &saved);
    }
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    ck_assert_uint_ne(hash_of(worlds[0]), hash_of(worlds[2]));
    assert_ok(worlds[0], tricot_world_restore(worlds[0], saved.bytes, saved.size));
    assert_ok(worlds[0], tricot_world_step(worlds[0], 5));
    assert_ok(worlds[2], tricot_world_step(worlds[2], 5));
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[2]));
    for (int i = 0; i < 3; i++) {
        tricot_world_destroy(worlds[i]);
    }
}
END_TEST

START_TEST(bones_on_the_move_travel_with_a_state) {
    const tricot_skin skin = skin_of(20);
    tricot_world *first = model_world("cpu");
    tricot_world *second = model_world("cpu");
    Saved saved;
    assert_ok(first, tricot_cloth_set_skin(first, 1, &skin));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(first, tricot_cloth_move_bones(first, 1, leaning_bone, 1));
    assert_ok(first, tricot_world_save(first, saved.bytes, CAPACITY));
    assert_error(second, tricot_world_restore(second, saved.bytes, CAPACITY), TRICOT_ERROR_FORMAT,
                 "bone count is 1 there, and 0 here");
    assert_ok(second, tricot_cloth_set_skin(second, 1, &skin));
    assert_ok(second, tricot_world_restore(second, saved.bytes, CAPACITY));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(second, tricot_world_step(second, 3));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    tricot_world_destroy(first);
    tricot_world_destroy(second);
}
END_TEST

START_TEST(format_1_opens_whole) {
    Saved saved;
    FILE *file = fopen(TRICOT_SOURCE_DIR "/tests/core/fixtures/state-1.bin", "rb");
    ck_assert_ptr_nonnull(file);
    saved.size = fread(saved.bytes, 1, CAPACITY, file);
    fclose(file);
    tricot_world *world = model_world("cpu");
    assert_ok(world, tricot_world_restore(world, saved.bytes, saved.size));

    /* All but the header, which names the solver revision, comes out as it went in. */
    Saved again;
    assert_ok(world, tricot_world_save(world, again.bytes, CAPACITY));
    ck_assert_mem_eq(again.bytes + 24, saved.bytes + 24, saved.size - 24);
    tricot_crease_check creases;
    assert_ok(world, tricot_world_check_creases(world, &creases, sizeof creases));
    ck_assert_uint_gt(creases.creased_hinges, 0);
    assert_ok(world, tricot_world_step(world, 1));
    double *positions = vectors_of(world, 1, TRICOT_FIELD_POSITIONS);
    ck_assert_double_eq_tol(positions[1], 0.01, 1e-8);
    free(positions);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("states");
    TCase *cases = add_case(suite, "states");
    add_backend_test(cases, a_state_resumes_on_another_backend);
    tcase_add_test(cases, a_damaged_or_foreign_state_is_refused_and_changes_nothing);
    tcase_add_test(cases, tethers_depend_on_the_calls_alone_and_travel_with_the_state);
    tcase_add_test(cases, bones_on_the_move_travel_with_a_state);
    tcase_add_test(cases, format_1_opens_whole);
    return suite;
}
