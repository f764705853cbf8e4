/* The promises of gltf.h that the command does not show: refusals lose nothing, and a world may be
 * edited between frames. */
#include "tests/support/support.h"

#include <stdio.h>
#include <string.h>
#include <tricot/gltf.h>

static tricot_error error;

#define assert_done(call) ck_assert_msg((call) == TRICOT_OK, "%s", error.message)
#define assert_refused(call, status, words)                                                        \
    ck_assert_msg((call) == (status) && strstr(error.message, words), "%s", error.message)

/* Writes the animation, and counts a key in the file's JSON. */
static int count_in_file(const tricot_gltf *gltf, const char *key) {
    enum {
        JSON_START = 20
    };
    static char text[1 << 16];
    assert_done(tricot_gltf_write(gltf, "gltf_api.glb", &error));
    FILE *file = fopen("gltf_api.glb", "rb");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    remove("gltf_api.glb");
    int count = 0;
    for (const char *at = strstr(text + JSON_START, key); at; at = strstr(at + 1, key)) {
        count++;
    }
    return count;
}

START_TEST(a_refusal_leaves_the_frames_so_far) {
    tricot_world *world = open_world("cpu");
    tricot_gltf *gltf = NULL;
    assert_ok(world, tricot_world_add_grid(world, NULL, NULL, NULL, NULL));
    assert_done(tricot_gltf_create(&gltf, &error));
    assert_refused(tricot_gltf_write(gltf, "gltf_api.glb", &error), TRICOT_ERROR_ARGUMENT,
                   "no frames");
    assert_done(tricot_gltf_add_frame(gltf, world, NULL, &error));
    assert_refused(tricot_gltf_add_frame(gltf, world, NULL, &error), TRICOT_ERROR_ARGUMENT,
                   "not after the last frame");
    assert_refused(tricot_gltf_write(gltf, "gone/a.glb", &error), TRICOT_ERROR_OUTPUT,
                   "gone/a.glb");
    ck_assert_int_eq(count_in_file(gltf, "POSITION"), 1);

    assert_ok(world, tricot_world_step(world, 1));
    assert_done(tricot_gltf_add_frame(gltf, world, NULL, &error));
    tricot_world_destroy(world);
    ck_assert_int_eq(count_in_file(gltf, "POSITION"), 2);
    tricot_gltf_destroy(gltf);
}
END_TEST

START_TEST(null_is_refused) {
    tricot_gltf *gltf = NULL;
    assert_refused(tricot_gltf_create(NULL, &error), TRICOT_ERROR_ARGUMENT, "NULL");
    assert_done(tricot_gltf_create(&gltf, NULL));
    assert_refused(tricot_gltf_add_frame(gltf, NULL, NULL, &error), TRICOT_ERROR_ARGUMENT, "NULL");
    assert_refused(tricot_gltf_write(gltf, NULL, &error), TRICOT_ERROR_ARGUMENT, "NULL");
    assert_refused(tricot_gltf_write(NULL, "a.glb", &error), TRICOT_ERROR_ARGUMENT, "NULL");
    tricot_gltf_destroy(gltf);
    tricot_gltf_destroy(NULL);
}
END_TEST

static tricot_world *world_of(const char *text, tricot_scene **scene) {
    tricot_world *world = NULL;
    assert_done(tricot_scene_parse(text, strlen(text), "scene.json", NULL, scene, &error));
    assert_done(tricot_scene_create_world(*scene, NULL, &world, &error));
    return world;
}

START_TEST(a_state_that_is_not_finite_is_refused) {
    tricot_scene *scene = NULL;
    tricot_world *world = world_of(
        "{\"solver\": {\"steps_per_second\": 1, \"substeps\": 1}, \"air\": {\"density\": 1e6},"
        " \"keyframes\": [{\"time\": 5, \"acceleration\": [1e9, 0, 1e9], \"ease\": \"jump\"}],"
        " \"cloths\": [{\"grid\": {\"columns\": 3, \"rows\": 3,"
        " \"spacing\": 1e-7}, \"pins\": {\"indices\": [0]}, \"tethers\": false,"
        " \"material\": {\"density\": 1e-9}}]}",
        &scene);
    tricot_gltf *gltf = NULL;
    assert_done(tricot_gltf_create(&gltf, &error));
    assert_done(tricot_gltf_add_frame(gltf, world, scene, &error));
    assert_done(tricot_scene_step(scene, world, 20, &error));
    assert_refused(tricot_gltf_add_frame(gltf, world, scene, &error), TRICOT_ERROR_ARGUMENT,
                   "of cloths[0] is not finite");
    ck_assert_int_eq(count_in_file(gltf, "POSITION"), 1);
    tricot_gltf_destroy(gltf);
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
}
END_TEST

START_TEST(a_torn_cloth_that_is_reset_gets_another_mesh) {
    tricot_scene *scene = NULL;
    tricot_world *world =
        world_of("{\"cloths\": [{\"grid\": {\"columns\": 4, \"rows\": 4}, \"pins\": {\"preset\":"
                 " \"top-edge\"}, \"particles\": {\"indices\": [12], \"mass\": 1},"
                 " \"material\": {\"stretch\": 100, \"tear_strain\": 0.3}}]}",
                 &scene);
    tricot_gltf *gltf = NULL;
    assert_done(tricot_gltf_create(&gltf, &error));
    assert_done(tricot_scene_step(scene, world, 20, &error));
    assert_done(tricot_gltf_add_frame(gltf, world, scene, &error));
    assert_done(tricot_scene_step(scene, world, 1, &error));
    assert_done(tricot_gltf_add_frame(gltf, world, scene, &error));
    ck_assert_int_eq(count_in_file(gltf, "primitives"), 1);
    assert_ok(world, tricot_cloth_reset(world, tricot_world_cloth_at(world, 0)));
    assert_ok(world, tricot_world_step(world, 1));
    assert_done(tricot_gltf_add_frame(gltf, world, scene, &error));
    ck_assert_int_eq(count_in_file(gltf, "primitives"), 2);
    tricot_gltf_destroy(gltf);
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("gltf api");
    TCase *test_case = add_case(suite, "frames");
    tcase_add_test(test_case, a_refusal_leaves_the_frames_so_far);
    tcase_add_test(test_case, null_is_refused);
    tcase_add_test(test_case, a_state_that_is_not_finite_is_refused);
    tcase_add_test(test_case, a_torn_cloth_that_is_reset_gets_another_mesh);
    return suite;
}
