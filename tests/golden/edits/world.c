/* Operations on the whole world: settings, air, the frame, pairs of surfaces and the reset. */
#include "tests/golden/edits/play.h"

/* Cloth rests after a quarter of a second, which is two or three of a calm play's steps. */
static void draw_timing(Play *play, tricot_settings *settings) {
    const double slowest = play->calm ? 8 : 60;
    settings->steps_per_second = draw_chance(play, 0.5) ? slowest : 1.5 * slowest;
    settings->substeps = 1 + draw_below(play, 4);
    settings->max_steps_per_update = 1 + draw_below(play, 3);
}

static void draw_iterations(Play *play, tricot_settings *settings) {
    settings->iterations = draw_chance(play, 0.5) ? 1 : 2 + draw_below(play, 2);
    settings->contact_iterations = draw_below(play, 3);
    settings->bending_iterations = draw_below(play, 3);
}

static void draw_relaxation(Play *play, tricot_settings *settings) {
    settings->relaxation =
        draw_chance(play, 0.3) ? TRICOT_RELAXATION_JACOBI : TRICOT_RELAXATION_GAUSS_SEIDEL;
}

static void draw_coarse_levels(Play *play, tricot_settings *settings) {
    settings->coarse_levels = draw_chance(play, 0.4);
}

static void draw_contact(Play *play, tricot_settings *settings) {
    settings->max_neighbours = draw_chance(play, 0.3) ? 2 + draw_below(play, 6) : 32;
    settings->sticking_speed = draw_between(play, 0, 0.01);
}

static void draw_sleep(Play *play, tricot_settings *settings) {
    const bool sleep = draw_chance(play, play->calm ? 0.85 : 0.3);
    settings->rest_speed = sleep ? draw_between(play, 0.02, 0.2) : 0;
}

static void draw_forces(Play *play, tricot_settings *settings) {
    const double gravity = play->calm ? 0.3 : 9.81;
    settings->gravity[1] = draw_chance(play, play->calm ? 0.3 : 0.05) ? 0 : -gravity;
    settings->acceleration[0] = draw_chance(play, 0.2) ? gravity / 5 : 0;
    settings->damping = draw_chance(play, 0.5) ? 0 : draw_between(play, 0, 8);
}

/* Each draws one aspect of the settings afresh. */
static void (*const aspects[])(Play *, tricot_settings *) = {
    draw_timing,  draw_iterations, draw_relaxation, draw_coarse_levels,
    draw_contact, draw_sleep,      draw_forces};

static tricot_status apply_settings(Play *play, const tricot_settings *settings) {
    describe(play, " rate=%g substeps=%u iterations=%u/%u/%u jacobi=%u coarse=%u rest_speed=%.2g",
             settings->steps_per_second, settings->substeps, settings->iterations,
             settings->contact_iterations, settings->bending_iterations, settings->relaxation,
             settings->coarse_levels, settings->rest_speed);
    return tricot_world_set_settings(play->world, settings);
}

tricot_status renew_settings(Play *play) {
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    for (int i = 0; i < COUNT(aspects); i++) {
        aspects[i](play, &settings);
    }
    return apply_settings(play, &settings);
}

static tricot_status change_setting(Play *play) {
    tricot_settings settings;
    assert_ok(play->world, tricot_world_get_settings(play->world, &settings, sizeof settings));
    aspects[draw_below(play, COUNT(aspects))](play, &settings);
    return apply_settings(play, &settings);
}

static tricot_status set_air(Play *play) {
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.density = draw_chance(play, 0.25) ? 0 : 1.2;
    if (draw_chance(play, 0.7)) {
        shake(play, air.wind, 3, play->calm ? 0.1 : 3);
    }
    air.gust = draw_chance(play, 0.4) ? draw_between(play, 0, 1) : 0;
    air.seed = draw_below(play, 1000);
    describe(play, " density=%g gust=%.2g", air.density, air.gust);
    return tricot_world_set_air(play->world, &air);
}

static tricot_frame frame_of(Play *play) {
    tricot_frame frame;
    assert_ok(play->world, tricot_world_get_frame(play->world, &frame, sizeof frame));
    fold_reals(play, frame.position, 3);
    fold_reals(play, frame.rotation, 4);
    fold_reals(play, frame.velocity, 3);
    return frame;
}

static tricot_status set_frame(Play *play) {
    tricot_frame frame = frame_of(play);
    if (draw_chance(play, 0.7)) {
        shake(play, frame.position, 3, 1);
        draw_tilt(play, frame.rotation, 0.05);
        shake(play, frame.velocity, 3, 0.05);
    }
    frame.linear_inertia = draw_between(play, 0, 1);
    frame.angular_inertia = draw_between(play, 0, 1);
    return tricot_world_set_frame(play->world, draw_chance(play, 0.15) ? NULL : &frame);
}

static tricot_status move_frame(Play *play) {
    tricot_frame frame = frame_of(play);
    shake(play, frame.position, 3, 0.005);
    shake(play, frame.rotation, 3, 0.002);
    const uint32_t parts = 1 + draw_below(play, 3);
    return tricot_world_move_frame(play->world, parts & 1 ? frame.position : NULL,
                                   parts & 2 ? frame.rotation : NULL);
}

static tricot_status change_surface_pair(Play *play) {
    const uint32_t a = draw_below(play, SURFACES);
    const uint32_t b = draw_below(play, SURFACES);
    const uint32_t call = draw_below(play, 6);
    const double value = draw_between(play, 0.05, 1);
    describe(play, " %u and %u, call %u", a, b, call);
    switch (call) {
    case 0:
        return tricot_world_clear_friction(play->world, a, b);
    case 1:
        return tricot_world_clear_contact_stiffness(play->world, a, b);
    case 2:
    case 3:
        return tricot_world_set_contact_stiffness(play->world, a, b, 1e5 * value);
    default:
        return tricot_world_set_friction(play->world, a, b, value);
    }
}

static tricot_status reset_world(Play *play) {
    return tricot_world_reset(play->world);
}

const Operation world_operations[] = {{"change setting", change_setting, 8, false},
                                      {"renew settings", renew_settings, 1, false},
                                      {"set air", set_air, 3, false},
                                      {"set frame", set_frame, 1, false},
                                      {"move frame", move_frame, 2, false},
                                      {"change surface pair", change_surface_pair, 4, false},
                                      {"reset world", reset_world, 1, false},
                                      {0}};
