/* Stitches: how they close, what they carry, and how sewn cloths sleep. */
#include "tests/physics/sheet.h"

enum {
    CELLS = 4,
    SIDE = CELLS + 1,
    BOTTOM = SIDE * CELLS
};

/* Two upright sheets, with the foot of the upper facing the head of the lower. */
typedef struct {
    Sheet upper, lower;
    uint32_t pairs[2 * SIDE];
    tricot_seam_options seam;
} Panels;

static void open_panels(Panels *panels, const char *backend, Setup setup, double gap) {
    panels->upper = add_sheet(open_world(backend), &setup);
    setup.grid.pin_preset = TRICOT_PINS_NONE;
    setup.options.origin[1] = -1 - gap;
    setup.material.density *= 3;
    panels->lower = add_sheet(panels->upper.world, &setup);
    for (size_t i = 0; i < SIDE; i++) {
        panels->pairs[2 * i] = BOTTOM + (uint32_t)i;
        panels->pairs[2 * i + 1] = (uint32_t)i;
    }
    panels->seam = seam_of(&panels->upper, &panels->lower, panels->pairs, SIDE);
}

static tricot_seam sew(Panels *panels) {
    tricot_seam seam = 0;
    assert_ok(panels->upper.world,
              tricot_world_add_seam(panels->upper.world, &panels->seam, &seam));
    return seam;
}

static double gap_of(Panels *panels) {
    double gap = 0;
    for (int i = 0; i < SIDE; i++) {
        gap += distance(positions_of(&panels->upper)[BOTTOM + i], positions_of(&panels->lower)[i]);
    }
    return gap / SIDE;
}

static void close_panels(Panels *panels) {
    free_sheet(&panels->lower);
    close_sheet(&panels->upper);
}

START_TEST(triangles_that_were_welded_part_when_their_seam_goes) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    Panels panels;
    open_panels(&panels, "cpu", setup, 0);
    const tricot_seam seam = sew(&panels);
    step(&panels.upper, 30);
    assert_ok(panels.upper.world, tricot_seam_remove(panels.upper.world, seam));
    step(&panels.upper, 30);
    ck_assert_double_gt(gap_of(&panels), 1);
    close_panels(&panels);
}
END_TEST

START_TEST(a_seam_closes_at_its_speed_and_keeps_momentum) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 30;
    Panels panels;
    open_panels(&panels, backend_at(_i), setup, 0.2);
    sew(&panels);
    step(&panels.upper, 9);
    const double gap = gap_of(&panels);
    step(&panels.upper, 9);
    assert_near(gap - gap_of(&panels), 0.5 * 9 / 60, 1e-3);
    step(&panels.upper, 24);
    ck_assert_double_lt(gap_of(&panels), 1e-5);
    assert_near(centre_of(&panels.upper).y + 3 * centre_of(&panels.lower).y, 3 * -1.2, 1e-4);
    close_panels(&panels);
}
END_TEST

START_TEST(soft_stitches_stretch_by_their_load_past_their_length) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.settings.damping = 10;
    setup.settings.substeps = 20;
    setup.settings.relaxation = _i % 2;
    setup.settings.iterations = 1 + 2 * (_i / 2);
    Panels panels;
    open_panels(&panels, "cpu", setup, 0.01);
    panels.seam.length = 0.05;
    panels.seam.stiffness = 40;
    sew(&panels);
    step(&panels.upper, 150);
    assert_near(gap_of(&panels) - 0.05, panels.lower.info.mass * GRAVITY / (SIDE * 40), 0.01);
    close_panels(&panels);
}
END_TEST

START_TEST(a_slack_stitch_does_nothing) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    Panels sewn;
    Panels loose;
    open_panels(&sewn, "cpu", setup, 0.1);
    open_panels(&loose, "cpu", setup, 0.1);
    sewn.seam.length = 0.2;
    sew(&sewn);
    step(&sewn.upper, 10);
    step(&loose.upper, 10);
    ck_assert_uint_eq(hash_of(sewn.upper.world), hash_of(loose.upper.world));
    close_panels(&sewn);
    close_panels(&loose);
}
END_TEST

START_TEST(sewn_particles_do_not_collide_with_each_other) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    Panels panels;
    open_panels(&panels, "cpu", setup, 0.3);
    sew(&panels);
    step(&panels.upper, 60);
    ck_assert_double_lt(gap_of(&panels), 1e-4);
    ck_assert_uint_eq(penetration_of(&panels.upper).close_pairs, 0);
    close_panels(&panels);
}
END_TEST

START_TEST(sewn_cloths_sleep_and_wake_as_one_until_the_seam_goes) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_CORNERS);
    setup.settings.rest_speed = 0.01;
    setup.settings.damping = 5;
    Panels panels;
    open_panels(&panels, "cpu", setup, 0);
    tricot_world *world = panels.upper.world;
    const tricot_seam seam = sew(&panels);
    step(&panels.upper, 200);
    ck_assert_double_eq(diagnostics_of(&panels.upper).resting_fraction, 1);

    const double height = centre_of(&panels.lower).y;
    move_pin(&panels.upper, 0, (Vector){-0.5, 0.7, 0});
    move_pin(&panels.upper, CELLS, (Vector){0.5, 0.7, 0});
    step(&panels.upper, 30);
    step(&panels.upper, 200);
    assert_near(centre_of(&panels.lower).y - height, 0.2, 0.02);
    ck_assert_double_eq(diagnostics_of(&panels.upper).resting_fraction, 1);

    ck_assert_uint_eq(tricot_world_seam_at(world, 0), seam);
    assert_ok(world, _i == 0 ? tricot_seam_remove(world, seam)
                     : _i == 1
                         ? tricot_cloth_remove(world, panels.upper.cloth)
                         : tricot_cloth_rebuild_grid(world, panels.upper.cloth, NULL, NULL, NULL));
    ck_assert_uint_eq(tricot_world_seam_count(world), 0);
    step(&panels.lower, 60);
    ck_assert_double_lt(centre_of(&panels.lower).y, height - 1);
    close_panels(&panels);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("seams");
    TCase *tests = add_case(suite, "seams");
    add_backend_test(tests, a_seam_closes_at_its_speed_and_keeps_momentum);
    tcase_add_loop_test(tests, soft_stitches_stretch_by_their_load_past_their_length, 0, 4);
    tcase_add_test(tests, a_slack_stitch_does_nothing);
    tcase_add_test(tests, sewn_particles_do_not_collide_with_each_other);
    tcase_add_loop_test(tests, sewn_cloths_sleep_and_wake_as_one_until_the_seam_goes, 0, 3);
    tcase_add_test(tests, triangles_that_were_welded_part_when_their_seam_goes);
    return suite;
}
