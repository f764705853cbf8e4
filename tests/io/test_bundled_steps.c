/* The bundled scenes whose promises hold at every step: the cape, the shot and the fall. */
#include "core/base/geometry.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/io.h>

#define NO_SELF_COLLISION "cloths.sheet.self_collision=none"

enum {
    MAX_PARTICLES = 64 * 64
};

/* A scene of one cloth, as it is after its latest step. */
typedef struct Play {
    tricot_scene *scene;
    tricot_world *world;
    tricot_cloth_info info;
    uint64_t step;
    bool keeps_apart; /* it has triangle contact */
    Vector positions[MAX_PARTICLES];
} Play;

static tricot_error error;

static void read_positions(Play *play) {
    static double values[3 * MAX_PARTICLES];
    assert_ok(play->world, tricot_cloth_read_f64(play->world, 1, TRICOT_FIELD_POSITIONS, values,
                                                 3 * (size_t)play->info.particles));
    for (size_t i = 0; i < play->info.particles; i++) {
        play->positions[i] = vector_from(values + 3 * i);
    }
}

/* `overrides` ends with NULL. */
static Play *open_play(const char *name, const char *const *overrides) {
    char path[1024];
    snprintf(path, sizeof path, "%s/scenes/%s.json", TRICOT_SOURCE_DIR, name);
    tricot_scene_options options;
    tricot_scene_options_default(&options, sizeof options);
    options.overrides = overrides;
    bool keeps_apart = true;
    while (overrides && overrides[options.override_count]) {
        keeps_apart &= strcmp(overrides[options.override_count++], NO_SELF_COLLISION) != 0;
    }
    tricot_world_options world_options;
    tricot_world_options_default(&world_options, sizeof world_options);
    world_options.threads = 1;
    Play *play = calloc(1, sizeof *play);
    ck_assert_ptr_nonnull(play);
    play->keeps_apart = keeps_apart;
    ck_assert_msg(tricot_scene_load(path, &options, &play->scene, &error) == TRICOT_OK &&
                      tricot_scene_create_world(play->scene, &world_options, &play->world,
                                                &error) == TRICOT_OK,
                  "%s", error.message);
    assert_ok(play->world, tricot_cloth_get_info(play->world, 1, &play->info, sizeof play->info));
    ck_assert_uint_le(play->info.particles, MAX_PARTICLES);
    read_positions(play);
    return play;
}

static void close_play(Play *play) {
    tricot_world_destroy(play->world);
    tricot_scene_destroy(play->scene);
    free(play);
}

/* False once the scene is over. */
static bool advance(Play *play) {
    if (play->step == tricot_scene_steps(play->scene)) {
        return false;
    }
    ck_assert_msg(tricot_scene_step(play->scene, play->world, 1, &error) == TRICOT_OK, "%s",
                  error.message);
    play->step++;
    read_positions(play);
    tricot_finite_check finite;
    assert_ok(play->world, tricot_world_check_finite(play->world, &finite, sizeof finite));
    ck_assert_uint_eq(finite.bad_particles, 0);
    tricot_intersection_check check = {0};
    if (play->keeps_apart) {
        assert_ok(play->world, tricot_world_check_intersections(play->world, &check, sizeof check));
    }
    ck_assert_msg(check.intersections == 0, "triangles cross after step %d", (int)play->step);
    return true;
}

static tricot_collider_options collider_now(const Play *play, uint32_t index) {
    tricot_collider_options options;
    assert_ok(play->world,
              tricot_collider_get(play->world, tricot_world_collider_at(play->world, index),
                                  &options, sizeof options));
    return options;
}

static Vector from_collider(const tricot_collider_options *collider, Vector local) {
    const Rotation turn = {vector_from(collider->rotation), collider->rotation[3]};
    return add(vector_from(collider->position), rotate(turn, local));
}

/* ---- The cape -------------------------------------------------------------------------------- */

/* To the nearest of a hundred spheres along a capsule, or to a sphere. Negative inside. */
static double clearance(const tricot_collider_options *body, Vector point) {
    const Vector start = from_collider(body, vector_from(body->start));
    const Vector end = from_collider(body, vector_from(body->end));
    double least = distance(point, vector_from(body->position)) - body->radius;
    for (int i = 0; body->shape == TRICOT_SHAPE_CAPSULE && i <= 100; i++) {
        const double radius = body->radius + (body->end_radius - body->radius) * i / 100;
        least = fmin(least, distance(point, interpolate(start, end, i / 100.0)) - radius);
    }
    return least;
}

typedef struct CapeExtremes {
    double excess;    /* over the maximum distance */
    double clearance; /* from the body */
} CapeExtremes;

static CapeExtremes wear_cape(const char *const *overrides) {
    static Vector built[MAX_PARTICLES];
    Play *play = open_play("cape", overrides);
    memcpy(built, play->positions, sizeof built);
    const Vector hips = vector_from(collider_now(play, 0).position);
    CapeExtremes extremes = {-INFINITY, INFINITY};
    while (advance(play)) {
        for (uint32_t part = 0; part < tricot_world_collider_count(play->world); part++) {
            const tricot_collider_options body = collider_now(play, part);
            for (uint32_t i = 0; i < play->info.particles; i++) {
                extremes.clearance = fmin(extremes.clearance, clearance(&body, play->positions[i]));
            }
        }
        const tricot_collider_options torso = collider_now(play, 0);
        for (uint32_t i = 0; i < play->info.particles; i++) {
            const Vector target = from_collider(&torso, subtract(built[i], hips));
            const double allowed = 0.1 + 0.6 * (1.5 - built[i].y) / 0.8;
            extremes.excess = fmax(extremes.excess, distance(play->positions[i], target) - allowed);
        }
    }
    close_play(play);
    return extremes;
}

START_TEST(the_cape_stays_within_its_maximum_distance_and_outside_the_body) {
    const CapeExtremes worn = wear_cape(NULL);
    ck_assert_double_lt(worn.excess, 1e-4);
    ck_assert_double_gt(worn.clearance, 0);
    ck_assert_double_lt(worn.clearance, 0.002); /* the body does strike it */
}
END_TEST

/* A plank's hem is straight, and this one's turns through 2.3 rad as it is built. */
START_TEST(the_cape_ends_in_folds) {
    enum {
        COLUMNS = 23
    };
    Play *play = open_play("cape", NULL);
    while (advance(play)) {
    }
    const Vector *hem = play->positions + play->info.particles - COLUMNS;
    double turning = 0;
    for (int i = 1; i + 1 < COLUMNS; i++) {
        const Vector before = subtract(hem[i], hem[i - 1]);
        const Vector after = subtract(hem[i + 1], hem[i]);
        turning += acos(dot(before, after) / sqrt(dot(before, before) * dot(after, after)));
    }
    ck_assert_double_gt(turning, 3 * 2.3);
    close_play(play);
}
END_TEST

START_TEST(a_cape_with_more_freedom_goes_further) {
    const char *const overrides[] = {"cloths.cape.skin.max_distance.values=[0.1,2]", NULL};
    ck_assert_double_gt(wear_cape(overrides).excess, 0.02);
}
END_TEST

/* ---- The shot -------------------------------------------------------------------------------- */

/* The corners are relative to the ball's centre, before and after a substep. */
static bool sweeps_over_centre(const Vector before[3], const Vector after[3]) {
    enum {
        SAMPLES = 64
    };
    double last = 0;
    for (int sample = 0; sample <= SAMPLES; sample++) {
        Vector at[3];
        for (int i = 0; i < 3; i++) {
            at[i] = interpolate(before[i], after[i], (double)sample / SAMPLES);
        }
        const Vector normal = cross(subtract(at[1], at[0]), subtract(at[2], at[0]));
        const double side = dot(normal, at[0]);
        if (sample > 0 && (side > 0) != (last > 0) && dot(normal, cross(at[0], at[1])) >= 0 &&
            dot(normal, cross(at[1], at[2])) >= 0 && dot(normal, cross(at[2], at[0])) >= 0) {
            return true;
        }
        last = side;
    }
    return false;
}

typedef struct {
    int substeps_per_second;
    double seconds;
    const char *changes[3];
} Shot;

/* Each substep becomes a step, so that the whole path of the ball is seen. */
static int count_passages(const Shot *shot, double *furthest) {
    static Vector before[MAX_PARTICLES];
    static uint32_t triangles[6 * MAX_PARTICLES];
    char rate[64];
    char steps[64];
    snprintf(rate, sizeof rate, "solver.steps_per_second=%d", shot->substeps_per_second);
    snprintf(steps, sizeof steps, "steps=%.0f", shot->seconds * shot->substeps_per_second);
    const char *const overrides[] = {
        rate, steps, "solver.substeps=1", shot->changes[0], shot->changes[1], shot->changes[2],
        NULL};
    Play *play = open_play("shot", overrides);
    assert_ok(play->world, tricot_cloth_read_indices(play->world, 1, TRICOT_TOPOLOGY_TRIANGLES,
                                                     triangles, 3 * (size_t)play->info.triangles));
    int passages = 0;
    for (;;) {
        const Vector from = vector_from(collider_now(play, 0).position);
        memcpy(before, play->positions, sizeof before);
        if (!advance(play)) {
            break;
        }
        const Vector to = vector_from(collider_now(play, 0).position);
        ck_assert_double_eq_tol(shot->substeps_per_second * distance(from, to), 30, 1e-6);
        for (size_t triangle = 0; triangle < play->info.triangles; triangle++) {
            Vector corners[2][3];
            for (size_t i = 0; i < 3; i++) {
                const uint32_t corner = triangles[3 * triangle + i];
                corners[0][i] = subtract(before[corner], from);
                corners[1][i] = subtract(play->positions[corner], to);
                *furthest = fmax(*furthest, -play->positions[corner].z);
            }
            passages += sweeps_over_centre(corners[0], corners[1]);
        }
    }
    close_play(play);
    return passages;
}

START_TEST(the_ball_throws_the_sheet_aside_and_never_crosses_a_triangle) {
    double furthest = 0;
    ck_assert_int_eq(count_passages(&(Shot){4800, 0.2, {NULL}}, &furthest), 0);
    ck_assert_double_gt(furthest, 0.5);
    ck_assert_double_lt(furthest, 1.04); /* the sheet's length */
}
END_TEST

#define FINE_SHEET "cloths.sheet.grid={\"columns\":32,\"rows\":32,\"spacing\":0.033}"

/* At the default substeps the sheet cannot slide off in time, so the ball drags it. */
static const Shot hasty_shots[] = {
    {600, 0.1, {NULL}},
    {600, 0.1, {"colliders.ball.center=[0,1.5,1.02]"}},
    {600, 0.1, {"colliders.ball.center=[0.04,1.37,1.02]"}},
    {600, 0.1, {"colliders.ball.center=[0.03,1.7,1.02]"}},
    {600, 0.1, {FINE_SHEET}},
    {600, 0.2, {NO_SELF_COLLISION}},
    {600, 0.2, {NO_SELF_COLLISION, "colliders.ball.center=[0.1,1.45,1.02]"}},
    {600, 0.2, {NO_SELF_COLLISION, FINE_SHEET}},
    {600, 0.2, {NO_SELF_COLLISION, FINE_SHEET, "cloths.sheet.pins={}"}},
    {600, 0.2, {NO_SELF_COLLISION, FINE_SHEET, "solver.iterations=4"}},
    {600, 0.2, {NO_SELF_COLLISION, FINE_SHEET, "colliders.ball.friction=0"}},
    {600, 0.2, {NO_SELF_COLLISION, FINE_SHEET, "colliders.ball.friction=0.5"}}};

START_TEST(the_ball_crosses_no_triangle_at_the_default_substeps_either) {
    double furthest = 0;
    ck_assert_int_eq(count_passages(&hasty_shots[_i], &furthest), 0);
    ck_assert_double_gt(furthest, 0.5);
}
END_TEST

START_TEST(a_ball_that_is_not_swept_passes_through) {
    double furthest = 0;
    ck_assert_int_gt(count_passages(&(Shot){4800, 0.2, {"colliders.ball.swept=false"}}, &furthest),
                     0);
}
END_TEST

/* ---- The fall -------------------------------------------------------------------------------- */

/* When the highest particle comes down to 0.2 m, which is more than a step's fall. */
static double landing_time(const char *override) {
    const char *const overrides[] = {override, NULL};
    Play *play = open_play("fall", overrides);
    double time = 0;
    double last = 5;
    while (advance(play)) {
        double top = 0;
        for (uint32_t i = 0; i < play->info.particles; i++) {
            top = fmax(top, play->positions[i].y);
        }
        if (last > 0.2 && top <= 0.2) {
            time = ((double)play->step - (0.2 - top) / (last - top)) / 60;
        }
        last = top;
    }
    ck_assert_double_eq_tol(last, 0.001, 0.001);
    close_play(play);
    return time;
}

START_TEST(triangle_contact_does_not_slow_a_fall) {
    const double free_time = landing_time(NO_SELF_COLLISION);
    ck_assert_double_eq_tol(free_time, sqrt(2 * 4.8 / 9.81), 0.005);
    ck_assert_double_eq_tol(landing_time(NULL) / free_time, 1, 0.02);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("bundled scenes, step by step");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, the_cape_stays_within_its_maximum_distance_and_outside_the_body);
    tcase_add_test(all, the_cape_ends_in_folds);
    tcase_add_test(all, a_cape_with_more_freedom_goes_further);
    tcase_add_test(all, the_ball_throws_the_sheet_aside_and_never_crosses_a_triangle);
    add_table_test(all, the_ball_crosses_no_triangle_at_the_default_substeps_either, hasty_shots);
    tcase_add_test(all, a_ball_that_is_not_swept_passes_through);
    tcase_add_test(all, triangle_contact_does_not_slow_a_fall);
    return suite;
}
