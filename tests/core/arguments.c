/* Bad arguments are named and change nothing, and structs of other sizes are safe. */
#include "tests/core/worlds.h"

#include <string.h>
#include <tricot/inspect.h>

#define assert_refused(world, call, text) assert_error(world, call, TRICOT_ERROR_ARGUMENT, text)

START_TEST(a_refused_call_names_its_value_and_changes_nothing) {
    tricot_world *world = open_world("cpu");
    const Sheet good = sheet_of(4, 4);
    const tricot_cloth cloth = add_sheet(world, &good);
    const uint64_t before = hash_of(world);

    Sheet bad = good;
    bad.grid.columns = 1;
    assert_refused(world, try_add_sheet(world, &bad, NULL), "grid.columns is 1");
    bad = good;
    bad.material.density = NAN;
    assert_refused(world, try_add_sheet(world, &bad, NULL), "material.density is nan");
    bad = good;
    bad.material.stretch = 3;
    assert_refused(world, tricot_cloth_set_material(world, cloth, &bad.material),
                   "material.shear is 5");
    bad = good;
    bad.options.pins = (const uint32_t[]){0, 16};
    bad.options.pin_count = 2;
    assert_refused(world, tricot_cloth_rebuild_grid(world, cloth, &bad.grid, NULL, &bad.options),
                   "pins[1] is 16");
    bad = good;
    bad.grid.columns = bad.grid.rows = 100000;
    assert_error(world, try_add_sheet(world, &bad, NULL), TRICOT_ERROR_LIMIT, "past the limit");

    tricot_settings settings = settings_of(world);
    settings.substeps = 0;
    assert_refused(world, tricot_world_set_settings(world, &settings), "substeps is 0");
    tricot_collider_options ball = ball_options();
    ball.radius = -1;
    assert_refused(world, tricot_world_add_collider(world, &ball, NULL), "collider.radius is -1");
    assert_refused(world, tricot_cloth_release(world, cloth, (const uint32_t[]){0, 5}, 2),
                   "5, which is not pinned");
    assert_refused(world, tricot_cloth_remove(world, 7), "no cloth 7");
    float values[47];
    assert_refused(world, tricot_cloth_read(world, cloth, TRICOT_FIELD_POSITIONS, values, 47),
                   "there are 48");

    ck_assert_uint_eq(hash_of(world), before);
    ck_assert_uint_eq(tricot_world_cloth_count(world), 1);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_bad_skin_or_bone_is_named_and_changes_nothing) {
    tricot_world *world = open_world("cpu");
    const Sheet sheet = sheet_of(2, 2);
    add_sheet(world, &sheet);
    assert_refused(world, tricot_cloth_move_bones(world, 1, leaning_bone, 1), "has no skin");
    const tricot_skin good = skin_of(4);
    assert_ok(world, tricot_cloth_set_skin(world, 1, &good));
    assert_ok(world, tricot_cloth_move_bones(world, 1, leaning_bone, 1));
    const uint64_t before = hash_of(world);

    tricot_skin bad[] = {good, good, good, good, good, good, good};
    bad[0].particle_count = 5;
    bad[1].bones = (const uint32_t[16]){[7] = 1};
    bad[2].weights = (const float[16]){1};
    bad[3].weights = NULL;
    bad[4].max_distances = (const float[4]){0, -1};
    bad[5].backstop_distances = (const float[4]){NAN};
    bad[6].backstop_radius = 0;
    const char *const messages[] = {
        "particle_count is 5",    "skin.bones[7] is 1, but the skin's 1 bones",
        "all 0 for particle 1",   "skin.weights is NULL",
        "max_distances[1] is -1", "backstop_distances[0] is nan",
        "backstop_radius is 0"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        assert_refused(world, tricot_cloth_set_skin(world, 1, &bad[i]), messages[i]);
    }
    assert_refused(world, tricot_cloth_set_bones(world, 1, leaning_bone, 2), "bone_count is 2");
    assert_refused(world, tricot_cloth_set_bones(world, 1, (const double[12]){NAN}, 1), "matrices");
    assert_refused(world, tricot_cloth_move_bones(world, 1, (const double[12]){1e4}, 1),
                   "matrices[0] is 10000");
    assert_refused(world, tricot_cloth_move_pins(world, 1, (const uint32_t[]){0}, leaning_bone, 1),
                   "follows the cloth's skin");
    ck_assert_uint_eq(hash_of(world), before);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_bad_seam_frame_or_ray_is_named_and_changes_nothing) {
    static const double zero[4] = {0};
    tricot_world *world = open_world("cpu");
    Sheet sheet = sheet_of(2, 2);
    add_sheet(world, &sheet);
    const uint64_t before = hash_of(world);

    const tricot_seam_options good = seam_between(1, 1);
    tricot_seam_options bad[] = {good, good, good, good, good, good, good};
    bad[0].cloth_b = 2;
    bad[1].pairs = (const uint32_t[]){0, 1, 2, 4, 0, 2};
    bad[2].pairs = (const uint32_t[]){0, 1, 2, 2, 0, 2};
    bad[3].pair_count = 0;
    bad[4].length = -1;
    bad[5].stiffness = 0;
    bad[6].closing_speed = NAN;
    const char *const messages[] = {
        "no cloth 2",   "seam.pairs[3] is 4", "sews particle 2 to itself", "pair_count is 0",
        "length is -1", "stiffness is 0",     "closing_speed is nan"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        assert_refused(world, tricot_world_add_seam(world, &bad[i], NULL), messages[i]);
    }
    assert_refused(world, tricot_seam_remove(world, 1), "no seam 1");
    assert_refused(world, tricot_cloth_set_pressure(world, 1, INFINITY), "pressure is inf");
    sheet.material.tear_strain = 0;
    assert_refused(world, tricot_cloth_set_material(world, 1, &sheet.material), "tear_strain is 0");
    tricot_frame frame;
    tricot_frame_default(&frame, sizeof frame);
    frame.position[0] = 1;
    frame.angular_inertia = 2;
    assert_refused(world, tricot_world_set_frame(world, &frame), "angular_inertia is 2");
    assert_refused(world, tricot_world_move_frame(world, frame.position, zero), "rotation");
    tricot_pick pick;
    assert_refused(world, tricot_world_pick(world, zero, zero, &pick, sizeof pick), "direction");
    assert_refused(world, tricot_world_pick(world, NULL, zero, &pick, sizeof pick),
                   "origin is NULL");
    ck_assert_uint_eq(hash_of(world), before);
    ck_assert_uint_eq(tricot_world_seam_count(world), 0);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_grid_index_is_range_checked) {
    const Sheet sheet = sheet_of(5, 3);
    tricot_error error;
    uint32_t index = 0;
    ck_assert_int_eq(tricot_grid_index(&sheet.grid, 4, 2, &index, &error), TRICOT_OK);
    ck_assert_uint_eq(index, 14);
    ck_assert_int_eq(tricot_grid_index(&sheet.grid, 5, 0, &index, &error), TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "column is 5"));
    ck_assert_int_eq(tricot_grid_index(&sheet.grid, 0, 3, &index, &error), TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "row is 3"));
}
END_TEST

START_TEST(an_unknown_backend_or_device_is_told_apart) {
    static const struct {
        const char *backend;
        tricot_status status;
    } cases[] = {{"cuda", TRICOT_ERROR_ARGUMENT},
                 {"cpu:x", TRICOT_ERROR_ARGUMENT},
                 {"cpu:1", TRICOT_ERROR_UNAVAILABLE}};
    const tricot_world_options options = options_for(cases[_i].backend);
    tricot_world *world = NULL;
    tricot_error error;
    ck_assert_int_eq(tricot_world_create(&options, &world, &error), cases[_i].status);
    ck_assert_ptr_null(world);
    ck_assert_ptr_nonnull(strstr(error.message, cases[_i].backend));
}
END_TEST

START_TEST(a_shorter_struct_is_never_overrun_and_gets_the_defaults) {
    const size_t older = offsetof(tricot_settings, substeps);
    tricot_settings settings;
    memset(&settings, 0xab, sizeof settings);
    tricot_settings_default(&settings, older);
    ck_assert_uint_eq(settings.substeps, 0xabababab);
    settings.damping = 2;

    tricot_world *world = open_world("cpu");
    assert_ok(world, tricot_world_set_settings(world, &settings));
    ck_assert_uint_eq(settings_of(world).substeps, 10);
    ck_assert(settings_of(world).damping == 2);
    assert_ok(world, tricot_world_get_settings(world, &settings, older));
    ck_assert_uint_eq(settings.substeps, 0xabababab);
    settings.size = 0;
    assert_refused(world, tricot_world_set_settings(world, &settings), "tricot_settings_default");
    tricot_world_destroy(world);
}
END_TEST

START_TEST(an_open_step_refuses_edits) {
    tricot_world *world = open_world("cpu");
    const Sheet sheet = sheet_of(4, 4);
    const tricot_cloth cloth = add_sheet(world, &sheet);
    assert_refused(world, tricot_inspect_run(world, 0, 1), "no step is open");
    assert_ok(world, tricot_inspect_begin_step(world));
    assert_refused(world, tricot_cloth_remove(world, cloth), "a step is open");
    assert_refused(world, tricot_world_step(world, 1), "a step is open");
    assert_refused(world, tricot_inspect_run(world, 1, UINT32_MAX), "first + count");
    assert_ok(world, tricot_world_reset(world));
    assert_ok(world, tricot_world_step(world, 1));
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("arguments");
    TCase *cases = add_case(suite, "arguments");
    tcase_add_test(cases, a_refused_call_names_its_value_and_changes_nothing);
    tcase_add_test(cases, a_bad_skin_or_bone_is_named_and_changes_nothing);
    tcase_add_test(cases, a_bad_seam_frame_or_ray_is_named_and_changes_nothing);
    tcase_add_test(cases, a_grid_index_is_range_checked);
    tcase_add_loop_test(cases, an_unknown_backend_or_device_is_told_apart, 0, 3);
    tcase_add_test(cases, a_shorter_struct_is_never_overrun_and_gets_the_defaults);
    tcase_add_test(cases, an_open_step_refuses_edits);
    return suite;
}
