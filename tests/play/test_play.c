/* What the hand, the wind, the camera and the panel's edits do to a live scene. */
#include "cli/scenes.h"
#include "support/fields.h"
#include "tests/play/playing.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 9,
    MIDDLE = SIDE * SIDE / 2,
    LEFT_PIN = 0,
    RIGHT_PIN = SIDE - 1,
    LOW_CORNER = SIDE * SIDE - 1
};

/* 0.8 m square, from y = 0.6 to 1.4, with more of its cloth's keys and then the scene's. */
#define SHEET(cloth, scene)                                                                        \
    "{\"solver\": {\"damping\": 6}, \"cloths\": [{\"origin\": [0, 1, 0], \"grid\": "               \
    "{\"columns\": 9, \"rows\": 9, \"spacing\": 0.1}" cloth "}]" scene "}"
#define HUNG ", \"pins\": {\"preset\": \"top-corners\"}"
#define RISING ", \"keyframes\": [{\"time\": 10, \"offset\": [0, 2, 0]}]"

static double pixels_between(Pixel a, Pixel b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static double metres_between(Point a, Point b) {
    return length_of(difference(a, b));
}

static Pixel shifted(Pixel pixel, double x, double y) {
    return (Pixel){pixel.x + x, pixel.y + y};
}

static uint32_t pins_in(const Play *play) {
    return play->bodies.items[0].pin_count;
}

static tricot_material material_in(const Play *play, uint32_t place) {
    tricot_world *world = shown_world(&play->session);
    tricot_material material;
    assert_ok(world, tricot_cloth_get_material(world, tricot_world_cloth_at(world, place),
                                               &material, sizeof material));
    return material;
}

/* Leaves the button down. */
static Pixel pull(Play *play, uint32_t particle, double x, double y) {
    const Pixel goal = shifted(pixel_of(play, particle), x, y);
    press_at(play, pixel_of(play, particle), BUTTON_LEFT);
    move_to(play, goal);
    return goal;
}

START_TEST(a_free_corner_follows_the_pointer_and_falls_back) {
    Play *play = start_playing(SHEET(HUNG, ""));
    const Point home = particle_at(play, LOW_CORNER);
    play->camera.yaw = -45 * DEGREE; /* a flat sheet cannot buckle if it is pushed in its plane */
    const Pixel goal = pull(play, LOW_CORNER, 100, -150);
    take_steps(play, 60);
    ck_assert_double_lt(pixels_between(pixel_of(play, LOW_CORNER), goal), 15);
    release(play);
    ck_assert_uint_eq(pins_in(play), 2);
    take_steps(play, 180);
    ck_assert_double_eq_tol(particle_at(play, LOW_CORNER).at[1], home.at[1], 0.03);
    stop_playing(play);
}
END_TEST

START_TEST(cloth_is_not_pulled_further_than_it_gives) {
    Play *play = start_playing(SHEET(HUNG, ""));
    pull(play, LOW_CORNER, 0, 500);
    take_steps(play, 60);
    ck_assert_double_lt(metres_between(particle_at(play, LOW_CORNER), particle_at(play, RIGHT_PIN)),
                        0.84);
    stop_playing(play);
}
END_TEST

START_TEST(a_pin_stays_where_it_is_left_despite_its_keyframes_until_a_reset) {
    Play *play = start_playing(SHEET(", \"pins\": {\"preset\": \"top-corners\"" RISING "}", ""));
    const Pixel goal = pull(play, RIGHT_PIN, -120, 40);
    release(play);
    take_steps(play, 30);
    ck_assert_double_lt(pixels_between(pixel_of(play, RIGHT_PIN), goal), 0.01);
    ck_assert_double_eq_tol(particle_at(play, LEFT_PIN).at[1], 1.5, 1e-5);
    type_keys(play, "r");
    take_steps(play, 30);
    ck_assert_double_eq_tol(particle_at(play, RIGHT_PIN).at[1], 1.5, 1e-5);
    stop_playing(play);
}
END_TEST

START_TEST(a_pin_with_keyframes_can_be_freed) {
    Play *play = start_playing(SHEET(", \"pins\": {\"preset\": \"top-corners\"" RISING "}", ""));
    type_keys(play, "p");
    press_at(play, shifted(pixel_of(play, LEFT_PIN), -5, -5), BUTTON_LEFT);
    release(play);
    take_steps(play, 60);
    ck_assert_double_lt(particle_at(play, LEFT_PIN).at[1], 1.3);
    ck_assert_double_eq_tol(particle_at(play, RIGHT_PIN).at[1], 1.6, 1e-5);
    stop_playing(play);
}
END_TEST

static void click_to_pin(Play *play, uint32_t particle) {
    type_keys(play, "p");
    press_at(play, pixel_of(play, particle), BUTTON_LEFT);
    release(play);
    type_keys(play, "g");
}

START_TEST(the_scene_does_not_undo_what_the_user_has_pinned_freed_or_moved) {
    Play *play = start_playing(SHEET(", \"pins\": [{\"indices\": [0]" RISING
                                     "}, {\"indices\": [4]}, {\"indices\": [8], "
                                     "\"release_time\": 0.5}]",
                                     ""));
    click_to_pin(play, LEFT_PIN);
    click_to_pin(play, SIDE / 2);
    const Pixel goal = pull(play, RIGHT_PIN, -5, 5);
    release(play);
    take_steps(play, 10);
    click_to_pin(play, LEFT_PIN);
    const Point fallen = particle_at(play, LEFT_PIN);
    take_steps(play, 30);
    ck_assert_uint_eq(pins_in(play), 2);
    ck_assert_double_lt(fallen.at[1], 1.39);
    ck_assert_double_lt(metres_between(particle_at(play, LEFT_PIN), fallen), 1e-6);
    ck_assert_double_lt(pixels_between(pixel_of(play, RIGHT_PIN), goal), 0.01);
    ck_assert_str_eq(play->session.notice.message, "");
    stop_playing(play);
}
END_TEST

START_TEST(p_in_a_drag_pins_the_particle_there) {
    Play *play = start_playing(SHEET(HUNG, ""));
    pull(play, LOW_CORNER, 50, -200);
    take_steps(play, 30);
    const Point there = particle_at(play, LOW_CORNER);
    type_keys(play, "P");
    move_to(play, (Pixel){400, 400});
    release(play);
    take_steps(play, 30);
    ck_assert_uint_eq(pins_in(play), 3);
    ck_assert_double_lt(metres_between(particle_at(play, LOW_CORNER), there), 1e-6);
    stop_playing(play);
}
END_TEST

START_TEST(a_dragged_ball_pushes_the_cloth_and_does_not_jump_through_it) {
    Play *play = start_playing(SHEET(
        HUNG ", \"rotation\": [0, 1, 0, 1]",
        ", \"colliders\": [{\"shape\": \"sphere\", \"center\": [-0.5, 1, 0], \"radius\": 0.2}]"));
    const Pixel ball = project(&play->camera, (Point){{-0.5, 1, 0.2}});
    press_at(play, ball, BUTTON_LEFT);
    move_to(play, project(&play->camera, (Point){{0, 1, 0.2}}));
    take_steps(play, 40);
    ck_assert_double_gt(particle_at(play, MIDDLE).at[0], 0.15);
    stop_playing(play);
}
END_TEST

START_TEST(a_stroke_cuts_a_piece_off_and_the_camera_lets_it_go) {
    Play *play = start_playing(SHEET(HUNG, ""));
    const double distance = play->camera.shot.distance;
    const Pixel middle = shifted(pixel_of(play, MIDDLE), 0, 20);
    type_keys(play, "c");
    press_at(play, shifted(middle, -400, 0), BUTTON_LEFT);
    move_to(play, shifted(middle, 400, 0));
    release(play);
    take_steps(play, 180);
    ck_assert_double_lt(particle_at(play, LOW_CORNER).at[1], -3);
    ck_assert_double_gt(particle_at(play, MIDDLE).at[1], 0.9);
    type_keys(play, "f");
    ck_assert_double_lt(play->camera.shot.distance, distance);
    stop_playing(play);
}
END_TEST

START_TEST(the_camera_keeps_a_falling_sheet_in_view) {
    Play *play = start_playing(SHEET("", ""));
    for (int frame = 0; frame < 120; frame++) {
        take_steps(play, 1);
        follow_subject(&play->camera, &play->bodies, 1.0 / 60);
    }
    ck_assert_double_lt(particle_at(play, MIDDLE).at[1], -1);
    ck_assert_double_lt(pixels_between(pixel_of(play, MIDDLE), (Pixel){750, 300}), 100);
    type_keys(play, "r");
    follow_subject(&play->camera, &play->bodies, 1.0 / 60);
    ck_assert_double_lt(pixels_between(pixel_of(play, MIDDLE), (Pixel){750, 300}), 100);
    stop_playing(play);
}
END_TEST

START_TEST(the_camera_pans_with_the_pointer_and_zooms_towards_it_within_limits) {
    Play *play = start_playing(SHEET(HUNG, ""));
    const Pixel corner = shifted(pixel_of(play, LOW_CORNER), 30, -20);
    press_at(play, (Pixel){400, 100}, BUTTON_MIDDLE);
    move_to(play, (Pixel){430, 80});
    release(play);
    ck_assert_double_lt(pixels_between(pixel_of(play, LOW_CORNER), corner), 1e-3);
    const double distance = play->camera.shot.distance;
    handle_event(play, &(Event){.kind = EVENT_SCROLL, .pointer = corner, .scroll = 1000});
    ck_assert_double_lt(pixels_between(pixel_of(play, LOW_CORNER), corner), 0.1);
    ck_assert_double_lt(play->camera.shot.distance, distance / 10);
    ck_assert_double_gt(play->camera.shot.distance, distance / 1000);
    press_at(play, (Pixel){400, 100}, BUTTON_RIGHT);
    move_to(play, (Pixel){400, 9000});
    ck_assert_double_gt(axes_of(&play->camera).up.at[1], 0);
    ck_assert_double_gt(eye_of(&play->camera).at[1], play->camera.shot.target.at[1]);
    stop_playing(play);
}
END_TEST

static tricot_air air_in(const Play *play) {
    tricot_air air = {0};
    tricot_world_get_air(shown_world(&play->session), &air, sizeof air);
    return air;
}

START_TEST(an_arrow_key_ramps_a_wind_up_away_from_the_camera_and_it_dies_down) {
    Play *play = start_playing(SHEET(HUNG, ""));
    hold_arrows(play, 0, 1, 1);
    ck_assert(air_in(play).wind[2] < 0 && air_in(play).wind[2] > -0.5);
    hold_arrows(play, 0, 1, 90);
    ck_assert_double_lt(air_in(play).wind[2], -8);
    ck_assert_double_lt(particle_at(play, LOW_CORNER).at[2], -0.5);
    take_steps(play, 1);
    ck_assert_double_lt(air_in(play).wind[2], -7);
    take_steps(play, 300);
    ck_assert_double_eq(air_in(play).wind[2], 0);
    play->camera.yaw = 90 * DEGREE;
    hold_arrows(play, 1, 0, 90);
    ck_assert_double_lt(air_in(play).wind[2], -8);
    type_keys(play, "r");
    ck_assert(air_in(play).density == 0 && air_in(play).wind[2] == 0);
    stop_playing(play);
}
END_TEST

START_TEST(taking_the_wind_leaves_it_as_it_blew) {
    Play *play = start_playing(SHEET(HUNG, ", \"air\": {\"wind\": [3, 1, 2], \"gust\": 0.3}"));
    play->wind.taken = true;
    take_steps(play, 1);
    ck_assert_double_lt(metres_between(point_from(air_in(play).wind), (Point){{3, 1, 2}}), 1e-12);
    ck_assert_double_eq(air_in(play).gust, 0.3);
    stop_playing(play);
}
END_TEST

START_TEST(a_term_comes_back_as_it_was_and_a_refused_edit_changes_nothing) {
    Play *play = start_playing(SHEET(
        ", \"material\": {\"stretch\": 40, \"shear\": 7, \"max_stretch\": 0.2, \"bending\": 0.003}",
        ""));
    for (int on = 0; on < 2; on++) {
        for (Switch which = 0; which < SWITCH_COUNT; which++) {
            set_switch(&play->fabrics, &play->session, which, on);
        }
        const tricot_material material = material_in(play, 0);
        ck_assert(material.stretch == (on ? 40 : TRICOT_RIGID) && material.shear == 7 * on);
        ck_assert(material.max_stretch == (on ? 0.2 : TRICOT_UNLIMITED));
        ck_assert_uint_eq(material.bending_model, on ? TRICOT_BENDING_LINKS : TRICOT_BENDING_NONE);
    }
    const size_t shear = offsetof(tricot_material, shear);
    set_dial(&play->fabrics, &play->session, shear, 100);
    ck_assert_ptr_nonnull(strstr(play->session.notice.message, "must be below"));
    ck_assert(material_in(play, 0).shear == 7 && dial_of(shown_fabric(&play->fabrics), shear) == 7);
    stop_playing(play);
}
END_TEST

START_TEST(an_edit_reaches_only_the_chosen_cloth) {
    Play *play = start_playing(SHEET("}, {\"grid\": {}, \"material\": \"silk\"", ""));
    set_dial(&play->fabrics, &play->session, offsetof(tricot_material, drag), 2);
    ck_assert(material_in(play, 1).drag == 2 && material_in(play, 1).density == 0.06);
    play->fabrics.chosen = 1;
    set_preset(&play->fabrics, &play->session, "denim");
    ck_assert(material_in(play, 0).density == 0.2 && material_in(play, 1).density == 0.32);
    set_preset(&play->fabrics, &play->session, SCENES_OWN);
    ck_assert(material_in(play, 1).density == 0.06);
    stop_playing(play);
}
END_TEST

START_TEST(a_hanging_sheet_s_colours_are_its_weight_and_its_stillness) {
    Play *play = start_playing(SHEET(", \"pins\": {\"preset\": \"top-edge\"}", ""));
    type_keys(play, "vvv");
    ck_assert(play->colouring.lack && !play->bodies.items[0].values);
    set_preset(&play->fabrics, &play->session, "knit");
    take_steps(play, 0);
    take_steps(play, 120);
    /* The cells above the middle bear 0.45 m of knit, at 0.19 kg/m^2. */
    const double tension = 0.45 * 0.19 * 9.81;
    ck_assert_double_eq_tol(play->bodies.items[0].values[MIDDLE], tension, 0.1 * tension);
    type_keys(play, "vvv");
    ck_assert_uint_eq(tricot_world_measured_forces(shown_world(&play->session)),
                      TRICOT_FORCES_NONE);
    ck_assert_double_eq_tol(play->bodies.items[0].values[MIDDLE], tension / 50, 0.2 * tension / 50);
    type_keys(play, "v");
    ck_assert_double_lt(play->bodies.items[0].values[MIDDLE], play->colouring.top / 20);
    stop_playing(play);
}
END_TEST

/* Some of every kind of edit, with a particle or a pin still in the hand. */
static void handle_roughly(Play *play) {
    const uint32_t last = play->bodies.items[0].vertex_count - 1;
    set_dial(&play->fabrics, &play->session, offsetof(tricot_material, density), 0.3);
    type_keys(play, "c");
    press_at(play, pixel_of(play, last / 2), BUTTON_LEFT);
    move_to(play, shifted(play->pointer, 30, 5));
    release(play);
    click_to_pin(play, last / 3);
    pull(play, last, 10, 10);
    hold_arrows(play, 1, 0, 1);
}

static void assert_together(const Play *play) {
    ck_assert_uint_eq(play->session.sides, 2);
    ck_assert_msg(play->session.parted_step == 0, "%s parted in step %u",
                  tricot_scene_name(play->session.runs[0].scene),
                  (unsigned)play->session.parted_step);
    ck_assert_uint_eq(play->readings.hashes[0], play->readings.hashes[1]);
}

START_TEST(each_bundled_scene_goes_on_alike_in_a_new_world_after_edits) {
    PathList scenes;
    ck_assert_int_eq(list_bundled_scenes(&scenes), EXIT_OK);
    ck_assert_uint_gt(scenes.count, 10);
    for (size_t i = 0; i < scenes.count; i++) {
        Play *play = start_playing(scenes.paths[i]);
        take_steps(play, 1);
        handle_roughly(play);
        use_backend(play, SIDE_RIVAL, "cpu");
        take_steps(play, 2);
        assert_together(play);
        stop_playing(play);
    }
    free_path_list(&scenes);
}
END_TEST

/* By step 30 its keyframes have changed its pins, pressure, wind and push. */
static const char CHANGING[] =
    "{\"air\": {\"keyframes\": [{\"time\": 0.2, \"wind\": [1, 0, 2]}]},"
    " \"keyframes\": [{\"time\": 0.2, \"acceleration\": [1, 0, 0]}],"
    " \"cloths\": [{\"grid\": {\"columns\": 5, \"rows\": 5, \"spacing\": 0.1},"
    " \"keyframes\": [{\"time\": 0, \"pressure\": 0}, {\"time\": 0.2, \"pressure\": 1}],"
    " \"pins\": [{\"indices\": [0], \"stiffness\": 30}, {\"indices\": [2], \"release_time\": 0.1},"
    " {\"indices\": [4], \"pin_time\": 0.2}]}]}";

START_TEST(a_change_of_backend_changes_no_bit) {
    const char *backend = strcmp(backend_at(_i), "cpu-f64") ? backend_at(_i) : "cpu";
    Play *play = start_playing(CHANGING);
    use_backend(play, SIDE_RIVAL, "cpu-scalar");
    set_substeps(&play->session, 4);
    take_steps(play, 30);
    use_backend(play, SIDE_SHOWN, backend);
    ck_assert_str_eq(play->session.devices[SIDE_SHOWN].backend, backend);
    take_steps(play, 2);
    handle_roughly(play);
    take_steps(play, 2);
    assert_together(play);
    use_backend(play, SIDE_SHOWN, "cpu");
    take_steps(play, 2);
    assert_together(play);
    stop_playing(play);
}
END_TEST

START_TEST(lockstep_finds_the_step_and_the_particle_that_part) {
    Play *play = start_playing(SHEET(HUNG, ""));
    use_backend(play, SIDE_RIVAL, "cpu-scalar");
    take_steps(play, 5);
    tricot_world *rival = play->session.runs[SIDE_RIVAL].world;
    double *velocities = NULL;
    const size_t count = 3 * (size_t)SIDE * SIDE;
    assert_ok(rival, tc_read_field(rival, 1, TRICOT_FIELD_VELOCITIES, count, &velocities, NULL));
    velocities[3 * MIDDLE + 2] = 0.06;
    assert_ok(rival, tricot_cloth_write_f64(rival, 1, TRICOT_FIELD_VELOCITIES, velocities, count));
    free(velocities);
    take_steps(play, 3);
    ck_assert(play->session.parted_step == 6 && play->session.broke_promise);
    ck_assert_uint_eq(play->session.first_gap.particle, MIDDLE);
    ck_assert_double_eq_tol(play->session.first_gap.distance, 0.001, 0.0003);
    ck_assert_int_eq(play->colouring.measure, MEASURE_DIFFERENCE);
    type_keys(play, "r");
    take_steps(play, 3);
    assert_together(play);
    ck_assert(play->session.broke_promise && strstr(play->session.parting.message, "step 6,"));
    stop_playing(play);
}
END_TEST

START_TEST(a_visit_to_float32_does_not_part_two_float64_worlds) {
    Play *play = start_playing(SHEET(HUNG, ""));
    use_backend(play, SIDE_SHOWN, "cpu-f64");
    use_backend(play, SIDE_RIVAL, "cpu-f64");
    take_steps(play, 5);
    use_backend(play, SIDE_SHOWN, "cpu");
    use_backend(play, SIDE_SHOWN, "cpu-f64");
    take_steps(play, 2);
    assert_together(play);
    stop_playing(play);
}
END_TEST

START_TEST(a_backend_that_cannot_be_had_loses_nothing) {
    Play *play = start_playing(SHEET(HUNG, ""));
    take_steps(play, 3);
    const uint64_t hash = play->readings.hashes[SIDE_SHOWN];
    request_backend(play, SIDE_SHOWN, "cpu:7");
    grant_requests(play);
    take_steps(play, 0);
    ck_assert_ptr_nonnull(strstr(play->session.notice.message, "cpu"));
    ck_assert_ptr_null(strstr(play->session.notice.message, "takes up"));
    ck_assert_uint_eq(play->readings.hashes[SIDE_SHOWN], hash);
    stop_playing(play);
}
END_TEST

START_TEST(a_reset_undoes_the_hand_and_the_run_repeats) {
    Play *play = start_playing(CHANGING);
    take_steps(play, 20);
    const uint64_t hash = play->readings.hashes[SIDE_SHOWN];
    handle_roughly(play);
    set_preset(&play->fabrics, &play->session, SCENES_OWN);
    type_keys(play, "r");
    take_steps(play, 20);
    ck_assert_uint_eq(play->readings.hashes[SIDE_SHOWN], hash);
    stop_playing(play);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("play");
    TCase *tests = add_case(suite, "play");
    tcase_add_test(tests, a_free_corner_follows_the_pointer_and_falls_back);
    tcase_add_test(tests, cloth_is_not_pulled_further_than_it_gives);
    tcase_add_test(tests, a_pin_stays_where_it_is_left_despite_its_keyframes_until_a_reset);
    tcase_add_test(tests, a_pin_with_keyframes_can_be_freed);
    tcase_add_test(tests, the_scene_does_not_undo_what_the_user_has_pinned_freed_or_moved);
    tcase_add_test(tests, p_in_a_drag_pins_the_particle_there);
    tcase_add_test(tests, a_dragged_ball_pushes_the_cloth_and_does_not_jump_through_it);
    tcase_add_test(tests, a_stroke_cuts_a_piece_off_and_the_camera_lets_it_go);
    tcase_add_test(tests, the_camera_keeps_a_falling_sheet_in_view);
    tcase_add_test(tests, the_camera_pans_with_the_pointer_and_zooms_towards_it_within_limits);
    tcase_add_test(tests, an_arrow_key_ramps_a_wind_up_away_from_the_camera_and_it_dies_down);
    tcase_add_test(tests, taking_the_wind_leaves_it_as_it_blew);
    tcase_add_test(tests, a_term_comes_back_as_it_was_and_a_refused_edit_changes_nothing);
    tcase_add_test(tests, an_edit_reaches_only_the_chosen_cloth);
    tcase_add_test(tests, a_hanging_sheet_s_colours_are_its_weight_and_its_stillness);
    tcase_add_test(tests, each_bundled_scene_goes_on_alike_in_a_new_world_after_edits);
    add_backend_test(tests, a_change_of_backend_changes_no_bit);
    tcase_add_test(tests, lockstep_finds_the_step_and_the_particle_that_part);
    tcase_add_test(tests, a_visit_to_float32_does_not_part_two_float64_worlds);
    tcase_add_test(tests, a_backend_that_cannot_be_had_loses_nothing);
    tcase_add_test(tests, a_reset_undoes_the_hand_and_the_run_repeats);
    return suite;
}
