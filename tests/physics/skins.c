/* Skinned targets: following bones, maximum distances, backstops, pulls and scale. */
#include "tests/physics/sheet.h"

#include <stdlib.h>

enum {
    CELLS = 8,
    SIDE = CELLS + 1,
    PARTICLES = SIDE * SIDE
};

/* Two bones, the second of which takes over down the sheet. */
typedef struct {
    uint32_t bones[PARTICLES][4];
    float weights[PARTICLES][4];
    float max_distances[PARTICLES];
    float backstops[PARTICLES];
    float pulls[PARTICLES];
    tricot_skin skin;
    Vector built[PARTICLES];
    double matrices[2][12];
} Figure;

/* Turns about Y, then shifts. */
static void pose(double matrix[12], double angle, Vector shift) {
    const double rows[12] = {cos(angle), 0,       sin(angle),  shift.x, 0,          1,
                             0,          shift.y, -sin(angle), 0,       cos(angle), shift.z};
    for (int i = 0; i < 12; i++) {
        matrix[i] = rows[i];
    }
}

static void set_skin(Sheet *sheet, const Figure *figure) {
    assert_ok(sheet->world, tricot_cloth_set_skin(sheet->world, sheet->cloth, &figure->skin));
}

static void dress(Sheet *sheet, Figure *figure, float max_distance, float backstop) {
    *figure = (Figure){0};
    const Vector *positions = positions_of(sheet);
    for (int i = 0; i < PARTICLES; i++) {
        const int row = i / SIDE;
        figure->bones[i][2] = 1;
        figure->weights[i][0] = (float)(CELLS - row);
        figure->weights[i][2] = (float)row;
        figure->max_distances[i] = max_distance;
        figure->backstops[i] = backstop;
        figure->built[i] = positions[i];
    }
    pose(figure->matrices[0], 0, (Vector){0, 0, 0});
    pose(figure->matrices[1], 0, (Vector){0, 0, 0});
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = figure->bones[0];
    skin.weights = figure->weights[0];
    skin.max_distances = figure->max_distances;
    skin.backstop_distances = figure->backstops;
    skin.particle_count = PARTICLES;
    skin.bone_count = 2;
    figure->skin = skin;
    set_skin(sheet, figure);
}

static void move_bones(Sheet *sheet, const Figure *figure) {
    assert_ok(sheet->world,
              tricot_cloth_move_bones(sheet->world, sheet->cloth, figure->matrices[0], 2));
}

static Vector target_of(const Figure *figure, int particle) {
    const Vector at = figure->built[particle];
    double target[3] = {0};
    for (size_t bone = 0; bone < 2; bone++) {
        for (size_t axis = 0; axis < 3; axis++) {
            const double *row = figure->matrices[bone] + 4 * axis;
            target[axis] += (row[0] * at.x + row[1] * at.y + row[2] * at.z + row[3]) *
                            figure->weights[particle][2 * bone] / CELLS;
        }
    }
    return (Vector){target[0], target[1], target[2]};
}

static double furthest_stray(Sheet *sheet, const Figure *figure, int particles) {
    const Vector *positions = positions_of(sheet);
    double furthest = 0;
    for (int i = 0; i < particles; i++) {
        const double stray = distance(positions[i], target_of(figure, i));
        furthest = stray > furthest || isnan(stray) ? stray : furthest;
    }
    return furthest;
}

START_TEST(with_no_distance_particles_follow_their_targets_evenly) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend_at(_i);
    options.origin[0] = 0.5;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    Sheet sheet = add_sheet(world, &setup);
    Figure figure;
    dress(&sheet, &figure, 0, INFINITY);
    pose(figure.matrices[0], 0.1, (Vector){0, 0.03, 0});
    pose(figure.matrices[1], -0.2, (Vector){0, 0, 0.06});
    move_bones(&sheet, &figure);
    step(&sheet, 3);
    ck_assert_double_lt(furthest_stray(&sheet, &figure, PARTICLES), 1e-6);
    assert_near(velocities_of(&sheet)[0].y, 0.03 * 60 / 3, 1e-3);
    step(&sheet, 1);
    ck_assert_double_lt(top_speed(&sheet), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_cape_keeps_its_distance_and_stays_outside_the_body) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.settings.relaxation = _i;
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options body = shape_at(TRICOT_SHAPE_CAPSULE, 0, 0, -0.22);
    body.radius = body.end_radius = 0.2;
    const tricot_collider torso = add_collider(&sheet, &body);
    Figure figure;
    dress(&sheet, &figure, 0.15F, INFINITY);
    double furthest = 0;
    double nearest = INFINITY;
    for (int frame = 1; frame <= 120; frame++) {
        const Vector shift = {0.2 * sin(frame * 0.2), 0, 0.5 * (1 - cos(frame * 0.15))};
        pose(figure.matrices[0], 0, shift);
        pose(figure.matrices[1], 0, shift);
        move_bones(&sheet, &figure);
        const double place[3] = {shift.x, 0, shift.z - 0.22};
        assert_ok(sheet.world, tricot_collider_move(sheet.world, torso, place, NULL));
        step(&sheet, 1);
        furthest = fmax(furthest, furthest_stray(&sheet, &figure, PARTICLES));
        ck_assert_double_lt(furthest_stray(&sheet, &figure, SIDE), 1e-6);
        const Vector *positions = positions_of(&sheet);
        for (int i = 0; i < PARTICLES; i++) {
            const Vector axis = {place[0], fmin(fmax(positions[i].y, -0.5), 0.5), place[2]};
            nearest = fmin(nearest, distance(positions[i], axis));
        }
    }
    ck_assert_double_eq_tol(furthest, 0.15, 1e-6);
    ck_assert_double_eq_tol(nearest, 0.2 + setup.material.thickness / 2, 1e-4);
    close_sheet(&sheet);
}
END_TEST

/* The bones turn the sheet to face +X, and gravity pulls it against its backstops or away. */
START_TEST(a_backstop_holds_only_behind_the_skinned_normal) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.settings.gravity[0] = _i ? GRAVITY : -GRAVITY;
    setup.settings.gravity[1] = 0;
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.1F, 0.02F);
    pose(figure.matrices[0], acos(0), (Vector){0, 0, 0});
    pose(figure.matrices[1], acos(0), (Vector){0, 0, 0});
    assert_ok(sheet.world, tricot_cloth_set_bones(sheet.world, sheet.cloth, figure.matrices[0], 2));
    step(&sheet, 20);
    assert_near(centre_of(&sheet).x, _i ? 0.1 : -0.02, 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(posing_at_once_and_teleporting_both_carry_the_cloth_and_its_bones) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.settings.gravity[2] = 3;
    Sheet sheets[2];
    Figure figure;
    for (int i = 0; i < 2; i++) {
        sheets[i] = open_sheet(&setup);
        dress(&sheets[i], &figure, 0.1F, INFINITY);
        step(&sheets[i], 8);
    }
    pose(figure.matrices[0], 1, (Vector){2, 0, 0});
    pose(figure.matrices[1], 1, (Vector){2, 0, 0});
    assert_ok(sheets[0].world, tricot_cloth_set_bones(sheets[0].world, 1, figure.matrices[0], 2));
    assert_ok(sheets[1].world, tricot_cloth_teleport(sheets[1].world, 1, NULL,
                                                     (const double[]){0, sin(0.5), 0, cos(0.5)},
                                                     (const double[]){2, 0, 0}));
    step(&sheets[0], 10);
    step(&sheets[1], 10);
    ck_assert_double_lt(distance(centre_of(&sheets[0]), centre_of(&sheets[1])), 1e-4);
    for (int i = 0; i < 2; i++) {
        ck_assert_double_eq_tol(furthest_stray(&sheets[i], &figure, PARTICLES), 0.1, 1e-5);
        assert_ok(sheets[i].world, tricot_cloth_reset(sheets[i].world, 1));
        step(&sheets[i], 1);
        ck_assert_double_lt(length_of(centre_of(&sheets[i])), 0.01);
        close_sheet(&sheets[i]);
    }
}
END_TEST

START_TEST(a_skin_holds_cloth_up_to_sleep_and_only_moving_bones_wake_it) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.settings.rest_speed = 0.01;
    setup.settings.damping = 5;
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.02F, INFINITY);
    for (int frame = 0; frame < 90; frame++) {
        move_bones(&sheet, &figure);
        step(&sheet, 1);
    }
    ck_assert_double_eq(diagnostics_of(&sheet).resting_fraction, 1);
    pose(figure.matrices[1], 0, (Vector){0, 0, 0.2});
    move_bones(&sheet, &figure);
    step(&sheet, 30);
    ck_assert_double_lt(furthest_stray(&sheet, &figure, PARTICLES), 0.02 + 1e-6);

    assert_ok(sheet.world, tricot_cloth_clear_skin(sheet.world, sheet.cloth));
    step(&sheet, 30);
    ck_assert_double_lt(centre_of(&sheet).y, -0.5);
    close_sheet(&sheet);
}
END_TEST

static void scale_bones(Figure *figure, Vector scale) {
    for (int bone = 0; bone < 2; bone++) {
        figure->matrices[bone][0] = scale.x;
        figure->matrices[bone][5] = scale.y;
        figure->matrices[bone][10] = scale.z;
    }
}

/* The sheet faces +Z. A mirror in X keeps that side as its outside, and one in Z swaps them. */
START_TEST(a_mirror_keeps_the_backstop_on_the_inside) {
    const double outwards = _i ? -1 : 1;
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.settings.gravity[1] = 0;
    setup.settings.gravity[2] = -outwards * GRAVITY;
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.1F, 0.02F);
    scale_bones(&figure, (Vector){-outwards, 1, outwards});
    assert_ok(sheet.world, tricot_cloth_set_bones(sheet.world, sheet.cloth, figure.matrices[0], 2));
    step(&sheet, 20);
    assert_near(centre_of(&sheet).z, -0.02 * outwards, 1e-3);
    close_sheet(&sheet);
}

START_TEST(maximum_distances_can_be_scaled_at_any_time) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.1F, INFINITY);
    const double scales[] = {1, 0.25, 0, 2};
    for (int i = 0; i < COUNT(scales); i++) {
        assert_ok(sheet.world,
                  tricot_cloth_scale_max_distances(sheet.world, sheet.cloth, scales[i]));
        step(&sheet, 90);
        ck_assert_double_eq_tol(centre_of(&sheet).y, -0.1 * scales[i], 1e-4);
    }
    close_sheet(&sheet);
}

/* The spring is critically damped, so it sags by g / rate^2 and never further. */
START_TEST(a_pull_is_a_spring_to_the_pose_at_any_substeps) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_NONE);
    setup.settings.substeps = _i ? 40 : 4;
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, INFINITY, INFINITY);
    for (int i = 0; i < PARTICLES; i++) {
        figure.pulls[i] = 20;
    }
    figure.skin.pulls = figure.pulls;
    set_skin(&sheet, &figure);
    for (int rate = 20; rate >= 10; rate /= 2) {
        assert_ok(sheet.world, tricot_cloth_scale_pulls(sheet.world, sheet.cloth, rate / 20.0));
        for (int frame = 0; frame < 60; frame++) {
            step(&sheet, 1);
            ck_assert_double_lt(-centre_of(&sheet).y, 1.001 * GRAVITY / (rate * rate));
        }
        assert_near(-centre_of(&sheet).y, GRAVITY / (rate * rate), 0.005);
    }
    close_sheet(&sheet);
}

static double height_of(Sheet *sheet) {
    const Vector *positions = positions_of(sheet);
    return distance(positions[SIDE / 2], positions[PARTICLES - 1 - SIDE / 2]);
}

START_TEST(cloth_takes_the_size_of_its_bones_unless_that_is_fixed) {
    const double scale = _i % 2 ? 0.5 : 1.5;
    const bool fixed = _i / 2;
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.settings.damping = 5;
    setup.options.origin[1] = -0.5; /* the middle of its top stays where it is */
    setup.options.pins = fixed ? (const uint32_t[]){SIDE / 2} : NULL;
    setup.options.pin_count = fixed;
    setup.grid.pin_preset = fixed ? TRICOT_PINS_NONE : TRICOT_PINS_TOP_EDGE;
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, INFINITY, INFINITY);
    figure.skin.fixed_size = fixed;
    set_skin(&sheet, &figure);
    scale_bones(&figure, (Vector){scale, scale, scale});
    assert_ok(sheet.world, (fixed ? tricot_cloth_move_bones : tricot_cloth_set_bones)(
                               sheet.world, sheet.cloth, figure.matrices[0], 2));
    step(&sheet, 90);
    assert_near(height_of(&sheet), fixed ? 1 : scale, 0.02);
    ck_assert_double_lt(mean_stretch(&sheet), 0.005);
    close_sheet(&sheet);
}

START_TEST(a_saved_state_and_a_reset_bring_their_own_size) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.2F, INFINITY);
    scale_bones(&figure, (Vector){1.25, 1.25, 1.25});
    move_bones(&sheet, &figure);
    step(&sheet, 10);
    size_t bytes = 0;
    assert_ok(sheet.world, tricot_world_state_size(sheet.world, &bytes));
    void *state = malloc(bytes);
    assert_ok(sheet.world, tricot_world_save(sheet.world, state, bytes));
    step(&sheet, 10);
    const uint64_t expected = hash_of(sheet.world);

    assert_ok(sheet.world, tricot_world_reset(sheet.world));
    step(&sheet, 30);
    assert_near(height_of(&sheet), 1, 0.005);
    assert_ok(sheet.world, tricot_world_restore(sheet.world, state, bytes));
    step(&sheet, 10);
    ck_assert_uint_eq(hash_of(sheet.world), expected);
    free(state);
    close_sheet(&sheet);
}

START_TEST(a_particle_that_is_pinned_again_returns_to_its_target_slowly) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_CORNERS);
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, INFINITY, INFINITY);
    const uint32_t corner = 0;
    assert_ok(sheet.world, tricot_cloth_release(sheet.world, sheet.cloth, &corner, 1));
    step(&sheet, 20);
    Vector last = positions_of(&sheet)[corner];
    ck_assert_double_gt(distance(last, figure.built[corner]), 0.2);
    assert_ok(sheet.world, tricot_cloth_pin(sheet.world, sheet.cloth, &corner, 1, TRICOT_RIGID));
    for (int frame = 0; frame < 90; frame++) {
        step(&sheet, 1);
        const Vector now = positions_of(&sheet)[corner];
        ck_assert_double_lt(distance(now, last), setup.settings.depenetration_speed / 60 + 1e-5);
        last = now;
    }
    ck_assert_double_lt(distance(last, figure.built[corner]), 1e-6);
    close_sheet(&sheet);
}

START_TEST(a_new_skin_can_keep_the_pose_of_the_last) {
    const Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    Sheet sheet = open_sheet(&setup);
    Figure figure;
    dress(&sheet, &figure, 0.1F, INFINITY);
    pose(figure.matrices[0], 1, (Vector){5, 0, 0});
    pose(figure.matrices[1], 1, (Vector){5, 0, 0});
    assert_ok(sheet.world, tricot_cloth_set_bones(sheet.world, sheet.cloth, figure.matrices[0], 2));
    step(&sheet, 30);
    figure.skin.keep_pose = 1;
    set_skin(&sheet, &figure);
    step(&sheet, 2);
    ck_assert_double_lt(top_speed(&sheet), 0.01);
    figure.skin.bone_count = 3;
    assert_error(sheet.world, tricot_cloth_set_skin(sheet.world, sheet.cloth, &figure.skin),
                 TRICOT_ERROR_ARGUMENT, "needs the 2 bones");
    close_sheet(&sheet);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("skins");
    TCase *tests = add_case(suite, "skins");
    add_backend_test(tests, with_no_distance_particles_follow_their_targets_evenly);
    tcase_add_loop_test(tests, a_cape_keeps_its_distance_and_stays_outside_the_body, 0, 2);
    tcase_add_loop_test(tests, a_backstop_holds_only_behind_the_skinned_normal, 0, 2);
    tcase_add_test(tests, posing_at_once_and_teleporting_both_carry_the_cloth_and_its_bones);
    tcase_add_test(tests, a_skin_holds_cloth_up_to_sleep_and_only_moving_bones_wake_it);
    tcase_add_loop_test(tests, a_mirror_keeps_the_backstop_on_the_inside, 0, 2);
    tcase_add_test(tests, maximum_distances_can_be_scaled_at_any_time);
    tcase_add_loop_test(tests, a_pull_is_a_spring_to_the_pose_at_any_substeps, 0, 2);
    tcase_add_loop_test(tests, cloth_takes_the_size_of_its_bones_unless_that_is_fixed, 0, 4);
    tcase_add_test(tests, a_saved_state_and_a_reset_bring_their_own_size);
    tcase_add_test(tests, a_particle_that_is_pinned_again_returns_to_its_target_slowly);
    tcase_add_test(tests, a_new_skin_can_keep_the_pose_of_the_last);
    return suite;
}
