/* The promises of io.h that the command does not show: text, restoring, repeats and locales. */
#include "tests/support/support.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/io.h>

enum {
    FIXTURE_STEPS = 24
};

static const char *const FIXTURE = TRICOT_SOURCE_DIR "/tests/io/data/version1.json";

static tricot_error error;
static const char *locales;

#define assert_done(call) ck_assert_msg((call) == TRICOT_OK, "%s", error.message)

static tricot_scene *load_fixture(void) {
    tricot_scene *scene = NULL;
    assert_done(tricot_scene_load(FIXTURE, NULL, &scene, &error));
    return scene;
}

static tricot_world *world_after(const tricot_scene *scene, uint64_t steps) {
    tricot_world *world = NULL;
    assert_done(tricot_scene_create_world(scene, NULL, &world, &error));
    assert_done(tricot_scene_step(scene, world, steps, &error));
    return world;
}

static uint64_t final_hash(const tricot_scene *scene) {
    tricot_world *world = world_after(scene, FIXTURE_STEPS);
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    return hash;
}

START_TEST(the_text_stands_alone_and_gives_the_same_run) {
    tricot_scene *scene = load_fixture();
    const char *text = tricot_scene_text(scene);
    tricot_scene *copy = NULL;
    assert_done(tricot_scene_parse(text, strlen(text), "elsewhere/copy.json", NULL, &copy, &error));
    ck_assert_str_eq(tricot_scene_text(copy), text);
    ck_assert_str_eq(tricot_scene_name(copy), "copy");
    ck_assert_str_eq(tricot_scene_collider_name(copy, 0), "floor");
    ck_assert_uint_eq(final_hash(copy), final_hash(scene));
    tricot_scene_destroy(copy);
    tricot_scene_destroy(scene);
}
END_TEST

START_TEST(a_scene_lists_the_files_that_it_came_from) {
    const char *path = TRICOT_SOURCE_DIR "/scenes/made-up.json";
    const char *text = "{\"cloths\": [{\"mesh\": {\"file\": \"meshes/form.obj\"}}]}";
    tricot_scene *scene = NULL;
    assert_done(tricot_scene_parse(text, strlen(text), path, NULL, &scene, &error));
    ck_assert_str_eq(tricot_scene_file(scene, 0), path);
    ck_assert_str_eq(tricot_scene_file(scene, 1), TRICOT_SOURCE_DIR "/scenes/meshes/form.obj");
    ck_assert_ptr_null(tricot_scene_file(scene, 2));
    ck_assert_ptr_null(tricot_scene_file(NULL, 0));
    tricot_scene_destroy(scene);
}
END_TEST

START_TEST(applying_twice_changes_nothing) {
    tricot_scene *scene = load_fixture();
    tricot_world *world = world_after(scene, 0);
    for (int step = 0; step < FIXTURE_STEPS; step++) {
        assert_done(tricot_scene_apply(scene, world, &error));
        assert_done(tricot_scene_step(scene, world, 1, &error));
    }
    ck_assert_uint_eq(hash_of(world), final_hash(scene));
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
}
END_TEST

/* The fixture pins and releases on the way, so every step is tried, from before and from after. */
START_TEST(a_state_restores_into_a_world_at_any_step) {
    const uint64_t step = (uint64_t)_i / 2;
    tricot_scene *scene = load_fixture();
    tricot_world *source = world_after(scene, step);
    tricot_world *target = world_after(scene, _i % 2 ? FIXTURE_STEPS : 0);
    size_t bytes = 0;
    assert_ok(source, tricot_world_state_size(source, &bytes));
    void *state = malloc(bytes);
    assert_ok(source, tricot_world_save(source, state, bytes));

    const uint64_t untouched = hash_of(target);
    ck_assert_int_ne(tricot_scene_restore(scene, target, step, state, bytes - 1, NULL), TRICOT_OK);
    ck_assert_uint_eq(hash_of(target), untouched);

    assert_done(tricot_scene_restore(scene, target, step, state, bytes, &error));
    ck_assert_uint_eq(hash_of(target), hash_of(source));
    assert_done(tricot_scene_step(scene, target, FIXTURE_STEPS - step, &error));
    ck_assert_uint_eq(hash_of(target), final_hash(scene));
    free(state);
    tricot_world_destroy(target);
    tricot_world_destroy(source);
    tricot_scene_destroy(scene);
}
END_TEST

START_TEST(a_world_of_another_scene_is_refused) {
    tricot_scene *scene = load_fixture();
    tricot_world *world = open_world("cpu");
    ck_assert_int_eq(tricot_scene_apply(scene, world, &error), TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "does not have the cloths"));
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
}
END_TEST

/* The build makes this locale, and CTest names its folder. LOCPATH is set only for a moment,
 * because each newlocale under it leaks. */
START_TEST(a_decimal_comma_changes_nothing) {
    tricot_scene *plain = load_fixture();
    setenv("LOCPATH", locales, 1);
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "comma"));
    unsetenv("LOCPATH");
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    tricot_scene *local = load_fixture();
    setlocale(LC_NUMERIC, "C");
    ck_assert_str_eq(tricot_scene_text(local), tricot_scene_text(plain));
    ck_assert_ptr_nonnull(strstr(tricot_scene_text(local), "[20,10,2.5]"));
    tricot_scene_destroy(local);
    tricot_scene_destroy(plain);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene API");
    TCase *scenes = add_case(suite, "scenes");
    tcase_add_test(scenes, the_text_stands_alone_and_gives_the_same_run);
    tcase_add_test(scenes, a_scene_lists_the_files_that_it_came_from);
    tcase_add_test(scenes, applying_twice_changes_nothing);
    tcase_add_loop_test(scenes, a_state_restores_into_a_world_at_any_step, 0, 2 * FIXTURE_STEPS);
    tcase_add_test(scenes, a_world_of_another_scene_is_refused);
    locales = getenv("TRICOT_TEST_LOCALES");
    if (locales) {
        tcase_add_test(scenes, a_decimal_comma_changes_nothing);
    } else {
        puts("SKIPPED: the test with a decimal comma, which needs the locale that CTest supplies");
    }
    return suite;
}
