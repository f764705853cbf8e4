/* Sewing flat panels round a body before time starts. */
#include "tests/physics/sheet.h"

#include <string.h>

enum {
    CELLS = 10,
    SIDE = CELLS + 1,
    PARTICLES = SIDE * SIDE
};

/* Two panels, 1 m across, before and behind an upright post, with their sides stitched. */
typedef struct {
    Sheet front, back;
    tricot_world *world;
} Sleeve;

static Sleeve cut_sleeve(const char *backend, double radius) {
    Sleeve sleeve = {.world = open_world(backend)};
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    tricot_air_default(&setup.air, sizeof setup.air);
    setup.air.wind[0] = 8;
    setup.options.origin[2] = radius + 0.1;
    sleeve.front = add_sheet(sleeve.world, &setup);
    setup.options.origin[2] *= -1;
    sleeve.back = add_sheet(sleeve.world, &setup);

    tricot_collider_options post = shape_at(TRICOT_SHAPE_CAPSULE, 0, 0, 0);
    post.radius = post.end_radius = radius;
    post.start[1] = -2;
    post.end[1] = 2;
    add_collider(&sleeve.front, &post);
    uint32_t pairs[2 * SIDE][2];
    for (uint32_t i = 0; i < 2 * SIDE; i++) {
        pairs[i][0] = pairs[i][1] = i / 2 * SIDE + i % 2 * CELLS;
    }
    const tricot_seam_options seam = seam_of(&sleeve.front, &sleeve.back, pairs[0], COUNT(pairs));
    assert_ok(sleeve.world, tricot_world_add_seam(sleeve.world, &seam, NULL));
    return sleeve;
}

static void close_sleeve(Sleeve *sleeve) {
    free_sheet(&sleeve->back);
    close_sheet(&sleeve->front);
}

static tricot_seam_check seams_of(Sleeve *sleeve) {
    tricot_seam_check check;
    assert_ok(sleeve->world, tricot_world_check_seams(sleeve->world, &check, sizeof check));
    return check;
}

START_TEST(seams_close_while_nothing_falls_or_blows_away) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    ck_assert_uint_eq(seams_of(&sleeve).open_stitches, (size_t)2 * SIDE);
    assert_near(seams_of(&sleeve).widest_gap, 0.7, 1e-6);
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    ck_assert_uint_eq(seams_of(&sleeve).open_stitches, 0);
    ck_assert_double_lt(seams_of(&sleeve).widest_gap, 1e-3);
    ck_assert_double_lt(hypot(centre_of(&sleeve.front).x, centre_of(&sleeve.front).y), 0.01);
    ck_assert_double_lt(strain_of(&sleeve.front).max, 0.01);
    for (const Vector *at = positions_of(&sleeve.front), *end = at + PARTICLES; at < end; at++) {
        ck_assert_double_gt(hypot(at->x, at->z), 0.25);
    }
    ck_assert_double_eq(top_speed(&sleeve.front), 0);
    ck_assert_double_eq(progress_of(&sleeve.front).time, 0);

    step(&sleeve.front, 3);
    ck_assert_double_lt(drift_of(&sleeve.front).y, -0.1);
    ck_assert_double_gt(drift_of(&sleeve.front).x, 0.1);
    close_sleeve(&sleeve);
}

START_TEST(a_reset_and_a_skin_keep_the_sewn_shape) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    Vector sewn[PARTICLES];
    memcpy(sewn, positions_of(&sleeve.front), sizeof sewn);
    step(&sleeve.front, 10);
    assert_ok(sleeve.world, tricot_world_reset(sleeve.world));
    ck_assert_uint_eq(seams_of(&sleeve).open_stitches, 0);

    give_bone(&sleeve.front, (const float[PARTICLES]){0});
    const double raised[12] = {1, 0, 0, 0, 0, 1, 0, 0.05, 0, 0, 1, 0};
    assert_ok(sleeve.world, tricot_cloth_move_bones(sleeve.world, sleeve.front.cloth, raised, 1));
    step(&sleeve.front, 5);
    const Vector *positions = positions_of(&sleeve.front);
    for (int i = 0; i < PARTICLES; i++) {
        const Vector expected = {sewn[i].x, sewn[i].y + 0.05, sewn[i].z};
        ck_assert_double_lt(distance(positions[i], expected), 1e-5);
    }
    close_sleeve(&sleeve);
}

/* Both ends of the first stitch are pinned. */
START_TEST(stitches_that_cannot_close_are_reported) {
    Sleeve sleeve = cut_sleeve("cpu", 0.1);
    const uint32_t corners[] = {0, PARTICLES - SIDE};
    assert_ok(sleeve.world,
              tricot_cloth_pin(sleeve.world, sleeve.front.cloth, corners, 2, TRICOT_RIGID));
    assert_ok(sleeve.world,
              tricot_cloth_pin(sleeve.world, sleeve.back.cloth, corners, 1, TRICOT_RIGID));
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    const tricot_seam_check check = seams_of(&sleeve);
    ck_assert_uint_ge(check.open_stitches, 1);
    ck_assert_uint_lt(check.open_stitches, 4);
    ck_assert_uint_eq(check.pair, 0);
    assert_near(check.widest_gap, 0.4, 1e-5);
    close_sleeve(&sleeve);
}

START_TEST(a_skinned_cloth_is_not_sewn) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    give_bone(&sleeve.back, NULL);
    const uint64_t before = hash_of(sleeve.world);
    assert_error(sleeve.world, tricot_world_sew(sleeve.world), TRICOT_ERROR_ARGUMENT,
                 "cloth 2 has a skin");
    ck_assert_uint_eq(hash_of(sleeve.world), before);
    close_sleeve(&sleeve);
}

START_TEST(a_second_garment_is_sewn_beside_one_that_is_worn) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    give_bone(&sleeve.front, NULL);
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.options.origin[0] = 3;
    Sheet scarf = add_sheet(sleeve.world, &setup);
    const tricot_seam_options dart = seam_of(&scarf, &scarf, (const uint32_t[]){0, SIDE + 1}, 1);
    assert_ok(sleeve.world, tricot_world_add_seam(sleeve.world, &dart, NULL));
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    ck_assert_uint_eq(seams_of(&sleeve).open_stitches, 0);
    free_sheet(&scarf);
    close_sleeve(&sleeve);
}

/* At its closing speed, the seam would take 24 steps. */
START_TEST(a_sewn_seam_that_is_forced_open_shuts_at_once) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    assert_ok(sleeve.world, tricot_world_sew(sleeve.world));
    assert_ok(sleeve.world, tricot_cloth_teleport(sleeve.world, sleeve.front.cloth, NULL, NULL,
                                                  (const double[]){0, 0.2, 0}));
    step(&sleeve.front, 1);
    ck_assert_double_lt(seams_of(&sleeve).widest_gap, 0.02);
    close_sleeve(&sleeve);
}

START_TEST(the_shape_that_a_render_mesh_is_bound_to_stays) {
    Sleeve sleeve = cut_sleeve("cpu", 0.25);
    tricot_render_mesh_options button;
    tricot_render_mesh_options_default(&button, sizeof button);
    button.positions = (const float[]){0, 0, 0.01F};
    button.normals = (const float[]){0, 0, 1};
    button.vertex_count = 1;
    assert_ok(sleeve.world, tricot_cloth_add_render_mesh(sleeve.world, 1, &button, NULL));
    assert_error(sleeve.world, tricot_world_sew(sleeve.world), TRICOT_ERROR_ARGUMENT,
                 "a render mesh is bound");
    const float start[3 * PARTICLES] = {0};
    assert_error(
        sleeve.world,
        tricot_cloth_write(sleeve.world, 1, TRICOT_FIELD_START_POSITIONS, start, COUNT(start)),
        TRICOT_ERROR_ARGUMENT, "a render mesh is bound");
    close_sleeve(&sleeve);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("sewing");
    TCase *tests = add_case(suite, "sewing");
    tcase_add_test(tests, seams_close_while_nothing_falls_or_blows_away);
    tcase_add_test(tests, a_reset_and_a_skin_keep_the_sewn_shape);
    tcase_add_test(tests, stitches_that_cannot_close_are_reported);
    tcase_add_test(tests, a_skinned_cloth_is_not_sewn);
    tcase_add_test(tests, the_shape_that_a_render_mesh_is_bound_to_stays);
    tcase_add_test(tests, a_second_garment_is_sewn_beside_one_that_is_worn);
    tcase_add_test(tests, a_sewn_seam_that_is_forced_open_shuts_at_once);
    return suite;
}
