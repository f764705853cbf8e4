/* Picking cloth with a ray, and dragging what was picked. */
#include "tests/physics/sheet.h"

static tricot_pick pick_from(Sheet *sheet, Vector origin, Vector direction) {
    tricot_pick pick;
    assert_ok(sheet->world,
              tricot_world_pick(sheet->world, (const double[]){origin.x, origin.y, origin.z},
                                (const double[]){direction.x, direction.y, direction.z}, &pick,
                                sizeof pick));
    return pick;
}

START_TEST(a_ray_finds_the_nearest_cloth_ahead_of_it) {
    Setup setup = hanging_setup(4, TRICOT_PINS_NONE);
    Sheet back = open_sheet(&setup);
    setup.options.origin[2] = 1;
    Sheet front = add_sheet(back.world, &setup);

    tricot_pick pick = pick_from(&back, (Vector){0.2, 3.22, 5}, (Vector){0, -6, -8});
    ck_assert_uint_eq(pick.cloth, front.cloth);
    ck_assert_double_eq_tol(pick.distance, 5, 1e-12);
    ck_assert_double_eq_tol(pick.point[1], 0.22, 1e-12);
    ck_assert_uint_eq(pick.particle, 5 + 3);
    ck_assert_uint_eq(pick.triangle / 2, 4 + 2);
    ck_assert_uint_eq(pick.front, 1);

    pick = pick_from(&back, (Vector){0.1, 0.1, -2}, (Vector){0, 0, 1});
    ck_assert_uint_eq(pick.cloth, back.cloth);
    ck_assert_uint_eq(pick.front, 0);
    ck_assert_uint_eq(pick_from(&back, (Vector){0, 0, 0.5}, (Vector){0, 0, -1}).cloth, back.cloth);
    ck_assert_uint_eq(pick_from(&back, (Vector){0, 0, 2}, (Vector){0, 0, 1}).cloth, 0);
    ck_assert_uint_eq(pick_from(&back, (Vector){0.51, 0, 2}, (Vector){0, 0, -1}).cloth, 0);
    free_sheet(&front);
    close_sheet(&back);
}
END_TEST

START_TEST(a_ray_at_a_particle_of_swaying_cloth_picks_it) {
    Setup setup = hanging_setup(6, TRICOT_PINS_TOP_CORNERS);
    setup.settings.gravity[2] = 3;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 15);
    const Vector eye = {0.3 - 0.01 * _i, 0.7, 3.1};
    for (uint32_t row = 1; row < 6; row++) {
        for (uint32_t particle = 7 * row + 1; particle < 7 * row + 6; particle++) {
            const Vector at = positions_of(&sheet)[particle];
            const tricot_pick pick =
                pick_from(&sheet, eye, (Vector){at.x - eye.x, at.y - eye.y, at.z - eye.z});
            ck_assert_uint_eq(pick.particle, particle);
        }
    }
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_ray_passes_through_a_tear) {
    Setup setup = hanging_setup(1, TRICOT_PINS_FOUR_CORNERS);
    setup.material.tear_strain = 0.1;
    Sheet sheet = open_sheet(&setup);
    ck_assert_uint_eq(pick_from(&sheet, (Vector){0.1, 0, 1}, (Vector){0, 0, -1}).cloth, 1);
    move_pin(&sheet, 0, (Vector){-1, 1, 0});
    step(&sheet, 1);
    ck_assert_uint_eq(pick_from(&sheet, (Vector){0.1, 0, 1}, (Vector){0, 0, -1}).cloth, 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_picked_particle_is_dragged_by_a_soft_pin_and_let_go) {
    Setup setup = hanging_setup(4, TRICOT_PINS_TOP_EDGE);
    setup.settings.damping = 8;
    Sheet sheet = add_sheet(open_world(backend_at(_i)), &setup);
    const tricot_pick pick = pick_from(&sheet, (Vector){0.02, -0.45, 2}, (Vector){0, 0, -1});
    ck_assert_uint_eq(pick.particle, 22);
    assert_ok(sheet.world, tricot_cloth_pin(sheet.world, pick.cloth, &pick.particle, 1, 200));
    const Vector hand = {0, -0.1, 0.6};
    move_pin(&sheet, pick.particle, hand);
    step(&sheet, 20);
    step(&sheet, 20);
    const double lag = distance(positions_of(&sheet)[pick.particle], hand);
    ck_assert_double_gt(lag, 1e-3);
    ck_assert_double_lt(lag, sheet.info.mass * GRAVITY / 200);

    assert_ok(sheet.world, tricot_cloth_release(sheet.world, pick.cloth, &pick.particle, 1));
    step(&sheet, 40);
    ck_assert_double_lt(positions_of(&sheet)[pick.particle].y, -0.4);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("picking");
    TCase *tests = add_case(suite, "picking");
    tcase_add_test(tests, a_ray_finds_the_nearest_cloth_ahead_of_it);
    tcase_add_loop_test(tests, a_ray_at_a_particle_of_swaying_cloth_picks_it, 0, 20);
    tcase_add_test(tests, a_ray_passes_through_a_tear);
    add_backend_test(tests, a_picked_particle_is_dragged_by_a_soft_pin_and_let_go);
    return suite;
}
