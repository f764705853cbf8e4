/* A character as a program loads and poses it. */
#include "tests/support/support.h"

#include <string.h>
#include <tricot/io.h>

enum {
    JOINTS = 11,
    LEFT_THIGH = 3
};

static tricot_error error;

static tricot_character *load_figure(void) {
    tricot_character *figure = NULL;
    ck_assert_msg(tricot_character_load(TRICOT_SOURCE_DIR "/scenes/meshes/figure.json", NULL,
                                        &figure, &error) == TRICOT_OK,
                  "%s", error.message);
    return figure;
}

START_TEST(it_has_a_mesh_with_weights_joints_and_clips) {
    tricot_character *figure = load_figure();
    tricot_character_info info;
    ck_assert_int_eq(tricot_character_get_info(figure, &info, sizeof info, &error), TRICOT_OK);
    ck_assert_uint_eq(info.vertex_count, 156);
    ck_assert_uint_eq(info.joint_count, JOINTS);
    ck_assert_uint_eq(info.clip_count, 1);
    const size_t waist = 18; /* three parts chest, and one part hips */
    ck_assert_double_eq(info.positions[3 * waist + 1], 1.16);
    ck_assert_str_eq(tricot_character_joint_name(figure, info.bones[4 * waist]), "chest");
    ck_assert_float_eq_tol(info.weights[4 * waist + 1], 0.25f, 1e-4f);
    ck_assert_ptr_null(tricot_character_joint_name(figure, JOINTS));
    ck_assert_str_eq(tricot_character_clip_name(figure, 0), "walk");
    ck_assert_ptr_null(tricot_character_clip_name(figure, 1));
    ck_assert_double_eq(tricot_character_clip_duration(figure, 0), 1);
    tricot_character_destroy(figure);
}
END_TEST

/* A quarter through the walk the left thigh is 0.55 rad forward, on hips that turn only about Y. */
START_TEST(a_pose_turns_each_joint_by_its_share_of_the_clip) {
    tricot_character *figure = load_figure();
    double matrices[JOINTS][3][4];
    const double weight = _i / 2.0;
    ck_assert_int_eq(
        tricot_character_pose(figure, 0, 0.25, weight, &matrices[0][0][0], JOINTS, &error),
        TRICOT_OK);
    const double *up = matrices[LEFT_THIGH][1];
    ck_assert_double_eq_tol(up[2], sin(0.55 * weight), 2e-4);
    ck_assert_double_eq_tol(0.08 * up[0] + 0.9 * up[1] + up[3], 0.9, 1e-12);
    tricot_character_destroy(figure);
}
END_TEST

START_TEST(bad_arguments_are_named) {
    tricot_character *figure = load_figure();
    double matrices[12 * JOINTS];
    ck_assert_int_eq(tricot_character_pose(figure, 1, 0, 1, matrices, JOINTS, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "clip is 1, but the character has 1");
    ck_assert_int_eq(tricot_character_pose(figure, 0, 0, 1, matrices, 3, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "joint_count is 3, but the character has 11");
    ck_assert_int_eq(tricot_character_pose(figure, 0, NAN, 1, matrices, JOINTS, &error),
                     TRICOT_ERROR_ARGUMENT);
    tricot_character_destroy(figure);
    ck_assert_int_eq(
        tricot_character_load(TRICOT_SOURCE_DIR "/tests/io/data/patch.obj", NULL, &figure, &error),
        TRICOT_ERROR_FORMAT);
    ck_assert_ptr_null(figure);
    ck_assert_ptr_nonnull(strstr(error.message, "patch.obj: mesh: needs \"joints\""));
}
END_TEST

/* tricot_scene_text needs no other file, and gives the same bits. */
START_TEST(a_dressed_scene_survives_its_text) {
    tricot_scene *scenes[2];
    uint64_t hashes[2];
    ck_assert_int_eq(
        tricot_scene_load(TRICOT_SOURCE_DIR "/scenes/figure.json", NULL, &scenes[0], &error),
        TRICOT_OK);
    const char *text = tricot_scene_text(scenes[0]);
    ck_assert_ptr_null(strstr(text, "\"file\""));
    ck_assert_int_eq(tricot_scene_parse(text, strlen(text), NULL, NULL, &scenes[1], &error),
                     TRICOT_OK);
    ck_assert_str_eq(tricot_scene_collider_name(scenes[1], 0), "walker/hips");
    for (int i = 0; i < 2; i++) {
        tricot_world *world = NULL;
        ck_assert_int_eq(tricot_scene_create_world(scenes[i], NULL, &world, &error), TRICOT_OK);
        ck_assert_int_eq(tricot_scene_step(scenes[i], world, 5, &error), TRICOT_OK);
        assert_ok(world, tricot_world_hash(world, &hashes[i]));
        tricot_world_destroy(world);
        tricot_scene_destroy(scenes[i]);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("characters");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, it_has_a_mesh_with_weights_joints_and_clips);
    tcase_add_loop_test(all, a_pose_turns_each_joint_by_its_share_of_the_clip, 0, 3);
    tcase_add_test(all, bad_arguments_are_named);
    tcase_add_test(all, a_dressed_scene_survives_its_text);
    return suite;
}
