/* The moving frame, against the same motion made by pins in a still world. */
#include "tests/physics/sheet.h"

#include <string.h>

enum {
    CELLS = 4,
    SIDE = CELLS + 1
};

typedef struct {
    double position[3];
    double rotation[4];
} Pose;

/* It speeds up along a curve, and turns ever faster about a tilted axis. */
static Pose pose_at(double time) {
    const double half = 0.8 * time * time;
    return (Pose){{time * time, 0.1 * (1 - cos(6 * time)), -2 * time * time * time},
                  {0.28 * sin(half), 0.96 * sin(half), 0, cos(half)}};
}

static Vector crossed(const double *a, Vector b) {
    return (Vector){a[1] * b.z - a[2] * b.y, a[2] * b.x - a[0] * b.z, a[0] * b.y - a[1] * b.x};
}

static Vector outside(const Pose *pose, Vector at) {
    const Vector once = crossed(pose->rotation, at);
    const Vector twice = crossed(pose->rotation, once);
    const double w = pose->rotation[3];
    return (Vector){pose->position[0] + at.x + 2 * (w * once.x + twice.x),
                    pose->position[1] + at.y + 2 * (w * once.y + twice.y),
                    pose->position[2] + at.z + 2 * (w * once.z + twice.z)};
}

static void move_frame(Sheet *sheet, Pose pose) {
    assert_ok(sheet->world, tricot_world_move_frame(sheet->world, pose.position, pose.rotation));
}

static tricot_frame frame_of(Sheet *sheet) {
    tricot_frame frame;
    assert_ok(sheet->world, tricot_world_get_frame(sheet->world, &frame, sizeof frame));
    return frame;
}

/* Odd cases have wind. The sheet hangs off the axis, and away from its world's origin. */
START_TEST(cloth_in_a_moving_frame_moves_as_it_does_on_moving_pins) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.options.origin[2] = 0.4;
    setup.air.density = _i % 2 * 1.2;
    setup.air.wind[2] = 2;
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend_at(_i / 2);
    options.threads = 1;
    options.origin[0] = 1;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    Sheet framed = add_sheet(world, &setup);
    Sheet pinned = open_sheet(&setup);
    Vector built[SIDE * SIDE];
    memcpy(built, positions_of(&pinned), sizeof built);
    Pose pose;
    for (int frame = 1; frame <= 45; frame++) {
        pose = pose_at(frame / 60.0);
        move_frame(&framed, pose);
        for (uint32_t i = 0; i < SIDE; i++) {
            move_pin(&pinned, i, outside(&pose, built[i]));
        }
        step(&framed, 1);
        step(&pinned, 1);
    }
    const Vector *inside = positions_of(&framed);
    const Vector *expected = positions_of(&pinned);
    for (int i = 0; i < SIDE * SIDE; i++) {
        ck_assert_double_lt(distance(outside(&pose, inside[i]), expected[i]), 2e-3);
    }
    ck_assert_double_gt(distance(inside[SIDE * SIDE - 1], built[SIDE * SIDE - 1]), 0.3);
    close_sheet(&framed);
    close_sheet(&pinned);
}
END_TEST

static Sheet open_free_sheet(double linear, double angular) {
    Setup setup = tc_square_setup(1);
    setup.settings.gravity[1] = 0;
    setup.options.origin[0] = 2;
    Sheet sheet = open_sheet(&setup);
    tricot_frame frame = frame_of(&sheet);
    frame.linear_inertia = linear;
    frame.angular_inertia = angular;
    assert_ok(sheet.world, tricot_world_set_frame(sheet.world, &frame));
    return sheet;
}

/* Free cloth stays put outside, so inside it goes back by as much of the motion as it feels. */
START_TEST(each_scale_is_the_part_of_the_motion_that_free_cloth_feels) {
    const double part = _i / 2.0;
    Sheet pushed = open_free_sheet(part, 1);
    Sheet turned = open_free_sheet(1, part);
    move_frame(&pushed, (Pose){{0, 0, 1}, {0, 0, 0, 1}});
    move_frame(&turned, (Pose){{0, 0, 0}, {0, sin(1), 0, cos(1)}});
    step(&pushed, 30);
    step(&turned, 30);
    ck_assert_double_lt(distance(centre_of(&pushed), (Vector){2, 0, -part}), 1e-4);
    ck_assert_double_lt(
        distance(centre_of(&turned), (Vector){2 * cos(2 * part), 0, 2 * sin(2 * part)}), 1e-3);
    close_sheet(&pushed);
    close_sheet(&turned);
}
END_TEST

START_TEST(steady_travel_lets_cloth_sleep_and_a_stop_wakes_it) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.settings.rest_speed = 0.01;
    Sheet sheet = open_sheet(&setup);
    tricot_frame frame = frame_of(&sheet);
    frame.position[2] = 100;
    frame.velocity[2] = 1;
    assert_ok(sheet.world, tricot_world_set_frame(sheet.world, &frame));
    move_frame(&sheet, (Pose){{0, 0, 101}, {0, 0, 0, 1}});
    step(&sheet, 60);
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    ck_assert_double_eq_tol(centre_of(&sheet).z, 0, 1e-6);
    assert_near(frame_of(&sheet).velocity[2], 1, 1e-9);
    step(&sheet, 6);
    ck_assert_double_gt(centre_of(&sheet).z, 0.05);

    assert_ok(sheet.world, tricot_world_reset(sheet.world));
    ck_assert_double_eq(frame_of(&sheet).position[2], 100);
    close_sheet(&sheet);
}
END_TEST

START_TEST(the_frame_travels_with_a_state_and_keeps_turning_when_its_scales_are_set) {
    static unsigned char state[4096];
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    Sheet first = open_sheet(&setup);
    Sheet second = open_sheet(&setup);
    move_frame(&first, pose_at(0.3));
    step(&first, 10);
    move_frame(&first, pose_at(0.5));
    assert_ok(first.world, tricot_world_save(first.world, state, sizeof state));
    assert_ok(second.world, tricot_world_restore(second.world, state, sizeof state));
    const tricot_frame frame = frame_of(&second);
    assert_ok(second.world, tricot_world_set_frame(second.world, &frame));
    step(&first, 10);
    step(&second, 10);
    ck_assert_uint_eq(hash_of(first.world), hash_of(second.world));
    move_frame(&first, pose_at(0.6));
    ck_assert_uint_ne(hash_of(first.world), hash_of(second.world));
    close_sheet(&first);
    close_sheet(&second);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("frame");
    TCase *tests = add_case(suite, "frame");
    tcase_add_loop_test(tests, cloth_in_a_moving_frame_moves_as_it_does_on_moving_pins, 0,
                        2 * backend_count());
    tcase_add_loop_test(tests, each_scale_is_the_part_of_the_motion_that_free_cloth_feels, 0, 3);
    tcase_add_test(tests, steady_travel_lets_cloth_sleep_and_a_stop_wakes_it);
    tcase_add_test(tests, the_frame_travels_with_a_state_and_keeps_turning_when_its_scales_are_set);
    return suite;
}
