/* A cape on a character that a game moves once a frame, at any frame rate. */
#include "tests/physics/sheet.h"

#include <string.h>

enum {
    CELLS = 8,
    SIDE = CELLS + 1,
    PARTICLES = SIDE * SIDE
};

#define SPEED 5.0

typedef enum {
    BY_BONES,
    BY_FRAME,
    BY_PINS,
    DRIVE_COUNT
} Drive;

typedef struct {
    Sheet sheet;
    Drive drive;
    Vector built[PARTICLES];
    double time;
    double head_start; /* m */
    uint64_t random;
} Runner;

/* The cape is at speed from the start. */
static Runner start_running(Drive drive, const Setup *setup, tricot_frame frame) {
    Runner runner = {.sheet = open_sheet(setup), .drive = drive, .random = 1};
    Sheet *sheet = &runner.sheet;
    memcpy(runner.built, positions_of(sheet), sizeof runner.built);
    frame.velocity[2] = SPEED;
    if (drive == BY_FRAME) {
        assert_ok(sheet->world, tricot_world_set_frame(sheet->world, &frame));
    } else {
        set_velocity(sheet, (Vector){0, 0, SPEED});
    }
    if (drive == BY_BONES) {
        give_bone(sheet, NULL);
    }
    return runner;
}

static Setup cape_setup(void) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.air.density = 0;
    return setup;
}

static tricot_frame usual_frame(void) {
    tricot_frame frame;
    tricot_frame_default(&frame, sizeof frame);
    return frame;
}

static void play_frame(Runner *runner, double elapsed) {
    Sheet *sheet = &runner->sheet;
    runner->time += elapsed;
    const double z = SPEED * runner->time + runner->head_start;
    if (runner->drive == BY_FRAME) {
        assert_ok(sheet->world,
                  tricot_world_move_frame(sheet->world, (const double[]){0, 0, z}, NULL));
    } else if (runner->drive == BY_BONES) {
        const double bone[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, z};
        assert_ok(sheet->world, tricot_cloth_move_bones(sheet->world, sheet->cloth, bone, 1));
    }
    for (uint32_t i = 0; runner->drive == BY_PINS && i < SIDE; i++) {
        move_pin(sheet, i, (Vector){runner->built[i].x, runner->built[i].y, z});
    }
    assert_ok(sheet->world, tricot_world_update(sheet->world, elapsed));
}

/* The furthest that the hem swings from under the collar. */
static double swing_over(Runner *runner, double seconds, double rate, double jitter) {
    double swing = 0;
    for (int frame = 0; frame < seconds * rate; frame++) {
        play_frame(runner, 1 / rate + jitter * random_signed(&runner->random));
        const Vector *positions = positions_of(&runner->sheet);
        swing = fmax(swing, fabs(positions[PARTICLES - 1].z - positions[0].z));
    }
    return swing;
}

static const struct {
    double rate;
    double jitter; /* s */
} displays[] = {{45, 0}, {60, 0.001}, {90, 0}, {144, 0}, {25, 0.01}};

START_TEST(a_cape_at_a_steady_speed_hangs_still_at_any_frame_rate) {
    const Setup setup = cape_setup();
    Runner runner = start_running(_i % DRIVE_COUNT, &setup, usual_frame());
    const int display = _i / DRIVE_COUNT;
    ck_assert_double_lt(swing_over(&runner, 2, displays[display].rate, displays[display].jitter),
                        0.002);
    close_sheet(&runner.sheet);
}

/* Its time is that of the steps, which stop short of the frame's by what is left over. */
START_TEST(a_collider_is_due_at_the_end_of_the_frame) {
    const Setup setup = cape_setup();
    Sheet sheet = open_sheet(&setup);
    const tricot_collider floor = add_floor(&sheet, -5);
    for (int frame = 1; frame <= 10; frame++) {
        assert_ok(sheet.world, tricot_collider_move(sheet.world, floor,
                                                    (const double[]){frame / 45.0, -5, 0}, NULL));
        assert_ok(sheet.world, tricot_world_update(sheet.world, 1 / 45.0));
        tricot_collider_options now;
        assert_ok(sheet.world, tricot_collider_get(sheet.world, floor, &now, sizeof now));
        ck_assert_double_eq_tol(now.position[0], progress_of(&sheet).time, 1e-12);
    }
    close_sheet(&sheet);
}

/* A frame goes on running through its jump. Bones stand still for that one frame. */
START_TEST(a_character_that_jumps_far_is_teleported) {
    double swings[2];
    for (int limited = 0; limited < 2; limited++) {
        Setup setup = cape_setup();
        setup.settings.teleport_distance = limited ? 1 : TRICOT_UNLIMITED;
        Runner runner = start_running(_i, &setup, usual_frame());
        swing_over(&runner, 0.2, 60, 0);
        runner.head_start = 3;
        swings[limited] = swing_over(&runner, 0.5, 60, 0);
        close_sheet(&runner.sheet);
    }
    ck_assert_double_gt(swings[0], 0.5);
    ck_assert_double_lt(swings[1], _i == BY_FRAME ? 0.002 : 0.2);
}

START_TEST(a_character_that_ran_on_while_paused_is_not_thrown) {
    const Setup setup = cape_setup();
    Runner runner = start_running(_i, &setup, usual_frame());
    tricot_world *world = runner.sheet.world;
    swing_over(&runner, 0.2, 60, 0);
    assert_ok(world, tricot_group_pause(world, 1));
    swing_over(&runner, 1, 60, 0);
    assert_ok(world, tricot_group_resume(world, 1));
    ck_assert_double_lt(swing_over(&runner, 0.5, 60, 0), _i == BY_FRAME ? 0.002 : 0.2);
    close_sheet(&runner.sheet);
}

START_TEST(a_moving_frame_skips_the_time_that_a_slow_frame_drops) {
    const Setup setup = cape_setup();
    Runner runner = start_running(BY_FRAME, &setup, usual_frame());
    swing_over(&runner, 0.2, 60, 0.001);
    play_frame(&runner, 0.21);
    ck_assert(progress_of(&runner.sheet).saturated);
    ck_assert_double_lt(swing_over(&runner, 0.5, 60, 0), 0.002);
    ck_assert_double_lt(swing_over(&runner, 1, 10, 0), 0.002);
    close_sheet(&runner.sheet);
}

/* Each call sends the frame 35 mm, and a step takes it 83 mm. */
START_TEST(short_moves_do_not_add_up_to_a_jump) {
    Setup setup = cape_setup();
    setup.settings.teleport_distance = 0.06;
    Runner runner = {.sheet = open_sheet(&setup), .drive = BY_FRAME};
    ck_assert_double_gt(swing_over(&runner, 0.3, 144, 0), 0.5);
    close_sheet(&runner.sheet);
}

static double blown_back(double headwind, double max_speed, double wind) {
    Setup setup = cape_setup();
    setup.air.density = 1.225;
    setup.air.wind[2] = wind;
    tricot_frame frame = usual_frame();
    frame.headwind = headwind;
    frame.max_speed = max_speed;
    Runner runner = start_running(BY_FRAME, &setup, frame);
    const double swing = swing_over(&runner, 0.5, 60, 0);
    close_sheet(&runner.sheet);
    return swing;
}

/* Both leave a fifth of the run, as a following wind of four fifths does. */
START_TEST(a_frame_can_feel_less_of_its_headwind) {
    const double expected = blown_back(1, TRICOT_UNLIMITED, 0.8 * SPEED);
    ck_assert_double_gt(blown_back(1, TRICOT_UNLIMITED, 0), 3 * expected);
    assert_near(blown_back(0.2, TRICOT_UNLIMITED, 0), expected, 1e-3);
    assert_near(blown_back(1, 0.2 * SPEED, 0), expected, 1e-3);
}

static double flung_out(double spin, double max_spin) {
    Setup setup = cape_setup();
    setup.options.origin[2] = 0.3;
    Sheet sheet = open_sheet(&setup);
    tricot_frame frame = usual_frame();
    frame.max_spin = max_spin;
    assert_ok(sheet.world, tricot_world_set_frame(sheet.world, &frame));
    for (int i = 1; i <= 20; i++) {
        const double half = spin * i / 120;
        assert_ok(sheet.world,
                  tricot_world_move_frame(sheet.world, NULL,
                                          (const double[]){0, sin(half), 0, cos(half)}));
        step(&sheet, 1);
    }
    const double z = positions_of(&sheet)[PARTICLES - 1].z;
    close_sheet(&sheet);
    return z - 0.3;
}

START_TEST(a_frame_feels_no_more_than_its_greatest_spin) {
    assert_near(flung_out(12, 2), flung_out(2, TRICOT_UNLIMITED), 1e-3);
    ck_assert_double_gt(fabs(flung_out(12, TRICOT_UNLIMITED) - flung_out(12, 2)), 0.05);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("game loop");
    TCase *tests = add_case(suite, "game loop");
    tcase_add_loop_test(tests, a_cape_at_a_steady_speed_hangs_still_at_any_frame_rate, 0,
                        DRIVE_COUNT * COUNT(displays));
    tcase_add_test(tests, a_collider_is_due_at_the_end_of_the_frame);
    tcase_add_loop_test(tests, a_character_that_jumps_far_is_teleported, BY_BONES, BY_PINS);
    tcase_add_loop_test(tests, a_character_that_ran_on_while_paused_is_not_thrown, BY_BONES,
                        BY_PINS);
    tcase_add_test(tests, a_moving_frame_skips_the_time_that_a_slow_frame_drops);
    tcase_add_test(tests, short_moves_do_not_add_up_to_a_jump);
    tcase_add_test(tests, a_frame_can_feel_less_of_its_headwind);
    tcase_add_test(tests, a_frame_feels_no_more_than_its_greatest_spin);
    return suite;
}
