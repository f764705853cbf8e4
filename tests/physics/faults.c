/* What commonly breaks cloth solvers: odd frame times, violent input and extreme scales. */
#include "tests/physics/sheet.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

/* Links, or a membrane with hinges, under each relaxation and each kind of self-collision. */
enum {
    PARTICLE_MODELS = 4,
    MODELS = 8
};

static Setup model_setup(int model) {
    Setup setup = tc_square_setup(8);
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    setup.settings.relaxation = model / 2 % 2;
    setup.settings.damping = 3;
    setup.options.self_collision =
        model < PARTICLE_MODELS ? TRICOT_SELF_COLLISION_PARTICLES : TRICOT_SELF_COLLISION_TRIANGLES;
    setup.material.in_plane = model % 2 ? TRICOT_IN_PLANE_MEMBRANE : TRICOT_IN_PLANE_LINKS;
    setup.material.bending_model = model % 2 ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    return setup;
}

#define SLIGHT_STRAIN 0.02

static void assert_calms_down(Sheet *sheet, double strain) {
    step(sheet, 300);
    ck_assert_uint_eq(finiteness_of(sheet).bad_particles, 0);
    ck_assert_double_lt(top_speed(sheet), 0.5);
    ck_assert_double_lt(mean_stretch(sheet), strain);
}

static void assert_reset_makes_it_as(Sheet *sheet, Sheet *fresh) {
    assert_ok(sheet->world, tricot_world_reset(sheet->world));
    ck_assert_uint_eq(hash_of(sheet->world), hash_of(fresh->world));
    step(sheet, 10);
    step(fresh, 10);
    ck_assert_uint_eq(hash_of(sheet->world), hash_of(fresh->world));
}

START_TEST(no_time_does_nothing_and_bad_time_is_an_error) {
    const Setup setup = model_setup(0);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 3);
    const uint64_t before = hash_of(sheet.world);
    assert_ok(sheet.world, tricot_world_update(sheet.world, 0));
    ck_assert_uint_eq(progress_of(&sheet).steps_in_last_update, 0);
    const double bad[] = {-1e-9, NAN, -INFINITY};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_error(sheet.world, tricot_world_update(sheet.world, bad[i]), TRICOT_ERROR_ARGUMENT,
                     "elapsed");
    }
    ck_assert_uint_eq(hash_of(sheet.world), before);
    ck_assert_double_eq(progress_of(&sheet).leftover, 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_minute_long_frame_is_capped_flagged_and_not_caught_up) {
    const Setup setup = model_setup(0);
    Sheet sheet = open_sheet(&setup);
    assert_ok(sheet.world, tricot_world_update(sheet.world, 60));
    ck_assert_uint_eq(progress_of(&sheet).steps, setup.settings.max_steps_per_update);
    ck_assert(progress_of(&sheet).saturated);
    assert_ok(sheet.world, tricot_world_update(sheet.world, 1.0 / 60));
    ck_assert_uint_eq(progress_of(&sheet).steps_in_last_update, 1);
    ck_assert(!progress_of(&sheet).saturated);
    close_sheet(&sheet);
}
END_TEST

static uint64_t hash_after_a_second(int frames_per_second) {
    Setup setup = model_setup(0);
    setup.air.density = 1.225;
    setup.air.wind[0] = 3;
    setup.air.gust = 0.5;
    Sheet sheet = open_sheet(&setup);
    for (int frame = 0; frame < frames_per_second; frame++) {
        assert_ok(sheet.world, tricot_world_update(sheet.world, 1.0 / frames_per_second));
    }
    ck_assert_uint_eq(progress_of(&sheet).steps, 60);
    const uint64_t hash = hash_of(sheet.world);
    close_sheet(&sheet);
    return hash;
}

START_TEST(the_frame_rate_does_not_change_the_bits) {
    ck_assert_uint_eq(hash_after_a_second(30), hash_after_a_second(144));
}
END_TEST

START_TEST(pins_can_move_at_30_metres_a_second_and_stop) {
    const Setup setup = model_setup(_i);
    Sheet sheet = open_sheet(&setup);
    for (int i = 1; i <= 10; i++) {
        move_pin(&sheet, 0, (Vector){-0.5, 0, -0.5 - 0.5 * i});
        move_pin(&sheet, 8, (Vector){0.5, 0, -0.5 - 0.5 * i});
        step(&sheet, 1);
        ck_assert_double_lt(distance(centre_of(&sheet), (Vector){0, 0, -0.5 * i}), 0.2);
    }
    assert_calms_down(&sheet, SLIGHT_STRAIN);
    ck_assert_double_lt(distance(centre_of(&sheet), (Vector){0, 0, -5.5}), 0.6);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_triangle_crushed_flat_recovers) {
    const Setup setup = model_setup(_i);
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 10);
    Vector *positions = positions_of(&sheet);
    positions[40] = positions[41];
    const Vector *ends = &positions[20];
    positions[29] = (Vector){(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2,
                             (ends[0].z + ends[1].z) / 2};
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    /* It springs back so hard that triangles which were let through must then be untangled. */
    step(&sheet, 1);
    for (int second = 0; second < 20 && diagnostics_of(&sheet).tangled_particles > 0; second++) {
        step(&sheet, 60);
    }
    ck_assert_uint_eq(diagnostics_of(&sheet).tangled_particles, 0);
    assert_calms_down(&sheet, SLIGHT_STRAIN);
    close_sheet(&sheet);
}
END_TEST

static Sheet open_at_one_point(const Setup *setup) {
    Sheet sheet = open_sheet(setup);
    Vector *positions = positions_of(&sheet);
    for (uint32_t i = 0; i < sheet.info.particles; i++) {
        positions[i] = (Vector){0, 0, 0};
    }
    write_field(&sheet, TRICOT_FIELD_POSITIONS);
    const Vector *normals = (const Vector *)read_field(&sheet, TRICOT_FIELD_NORMALS);
    assert_near(length_of(normals[40]), 1, 1e-5);
    step(&sheet, 5);
    ck_assert_uint_eq(finiteness_of(&sheet).bad_particles, 0);
    return sheet;
}

/* Cloth that collides with itself comes out of this knotted, so it may stay strained. */
START_TEST(every_particle_at_one_point_stays_finite_and_recovers) {
    Setup setup = model_setup(_i % PARTICLE_MODELS);
    setup.options.self_collision = _i / PARTICLE_MODELS;
    Sheet sheet = open_at_one_point(&setup);
    move_pin(&sheet, 0, (Vector){-0.5, 0, 0.1});
    move_pin(&sheet, 8, (Vector){0.5, 0, -0.1});
    step(&sheet, 30);
    assert_calms_down(&sheet, setup.options.self_collision ? 0.1 : SLIGHT_STRAIN);
    close_sheet(&sheet);
}
END_TEST

/* Triangle contact holds on to any knot that it is given, so only a reset undoes this. */
START_TEST(every_triangle_at_one_point_stays_finite_and_can_be_reset) {
    Setup setup = model_setup(_i);
    setup.settings.substeps = 2;
    Sheet sheet = open_at_one_point(&setup);
    Sheet fresh = open_sheet(&setup);
    assert_reset_makes_it_as(&sheet, &fresh);
    close_sheet(&sheet);
    close_sheet(&fresh);
}
END_TEST

static const struct {
    double mass, length;
} scales[] = {{1e-6, 1}, {1e5, 1}, {1, 1e-3}, {1, 1e3}, {1e-4, 1e-3}, {1e4, 1e3}};

/* Where a swinging sheet is after a while, in units in which nothing depends on the scales. */
static Vector swing_at_scale(int model, double mass, double length) {
    Setup setup = model_setup(model);
    setup.grid.spacing *= length;
    setup.settings.gravity[1] *= length;
    setup.material.density *= mass;
    setup.material.thickness *= length;
    setup.material.contact_stiffness *= mass;
    setup.settings.sticking_speed *= length;
    setup.material.shear *= mass * pow(length, 2);
    setup.material.bending *= mass * pow(length, 4);
    setup.air.density = 1.225 * mass / length;
    Sheet sheet = open_sheet(&setup);
    tricot_collider_options ball = shape_at(TRICOT_SHAPE_SPHERE, 0, -0.4 * length, 0);
    ball.radius = 0.3 * length;
    add_collider(&sheet, &ball);
    step(&sheet, 30);
    const Vector centre = centre_of(&sheet);
    close_sheet(&sheet);
    return (Vector){centre.x / length, centre.y / length, centre.z / length};
}

START_TEST(very_light_heavy_small_and_large_cloth_moves_as_similarity_demands) {
    for (int model = 0; model < MODELS; model++) {
        const Vector usual = swing_at_scale(model, 1, 1);
        ck_assert_double_lt(usual.y, -0.1);
        ck_assert_double_lt(
            distance(swing_at_scale(model, scales[_i].mass, scales[_i].length), usual), 1e-3);
    }
}
END_TEST

static const double densities[] = {1e-6, 1e4};

/* Here the stiffnesses stay as they are, so one cloth is like card and the other like lead foil. */
START_TEST(the_default_stiffness_is_stable_at_any_density) {
    for (int model = 0; model < MODELS; model++) {
        Setup setup = model_setup(model);
        setup.material.density = densities[_i];
        Sheet sheet = open_sheet(&setup);
        assert_calms_down(&sheet, SLIGHT_STRAIN);
        close_sheet(&sheet);
    }
}
END_TEST

static Setup sized_setup(int model, uint32_t columns, uint32_t rows, double x) {
    Setup setup = model_setup(model);
    setup.grid.columns = columns;
    setup.grid.rows = rows;
    setup.grid.spacing = 1.0 / columns;
    setup.options.origin[0] = x;
    return setup;
}

static void assert_as_if_alone(Sheet *sheet, const Setup *setup, uint32_t steps) {
    Sheet alone = open_sheet(setup);
    add_floor(&alone, -0.3);
    step(&alone, steps);
    ck_assert_mem_eq(positions_of(sheet), positions_of(&alone),
                     alone.info.particles * sizeof(Vector));
    close_sheet(&alone);
}

START_TEST(adding_and_removing_cloths_leaves_the_others_as_in_a_run_alone) {
    const Setup setups[] = {sized_setup(_i, 5, 7, -4), sized_setup(_i, 17, 18, 0),
                            sized_setup(_i ^ 1, 3, 33, 4)};
    Sheet first = open_sheet(&setups[0]);
    add_floor(&first, -0.3);
    step(&first, 10);
    Sheet second = add_sheet(first.world, &setups[1]);
    step(&first, 10);
    Sheet third = add_sheet(first.world, &setups[2]);
    step(&first, 10);
    assert_as_if_alone(&first, &setups[0], 30);
    assert_ok(first.world, tricot_cloth_remove(first.world, first.cloth));
    step(&second, 20);
    assert_as_if_alone(&second, &setups[1], 40);
    assert_as_if_alone(&third, &setups[2], 30);
    free_sheet(&second);
    free_sheet(&third);
    close_sheet(&first);
}
END_TEST

/* The calls that write state refuse a number that is not finite, so it goes in by the back door. */
static void poison(Sheet *sheet) {
    tricot_buffer_info info = {.name = ""};
    uint32_t buffer = 0;
    for (;; buffer++) {
        assert_ok(sheet->world, tricot_inspect_buffer(sheet->world, buffer, &info, sizeof info));
        if (strcmp(info.name, "displacement") == 0) {
            break;
        }
    }
    const size_t count = info.elements * info.components;
    double *values = calloc(count, sizeof *values);
    ck_assert_ptr_nonnull(values);
    values[40 * info.components] = NAN;
    assert_ok(sheet->world, tricot_inspect_write(sheet->world, buffer, values, count));
    free(values);
}

START_TEST(a_state_that_turns_non_finite_is_reported_and_reset_makes_it_fresh) {
    const Setup setup = model_setup(_i);
    Sheet sheet = open_sheet(&setup);
    Sheet fresh = open_sheet(&setup);
    step(&sheet, 3);
    ck_assert_uint_eq(finiteness_of(&sheet).cloth, 0);
    poison(&sheet);
    step(&sheet, 2);
    const tricot_finite_check check = finiteness_of(&sheet);
    ck_assert_uint_gt(check.bad_particles, 0);
    ck_assert_uint_eq(check.cloth, sheet.cloth);
    ck_assert(!isfinite(length_of(positions_of(&sheet)[check.particle])));

    assert_reset_makes_it_as(&sheet, &fresh);
    close_sheet(&sheet);
    close_sheet(&fresh);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("faults");
    TCase *tests = add_case(suite, "faults");
    tcase_add_test(tests, no_time_does_nothing_and_bad_time_is_an_error);
    tcase_add_test(tests, a_minute_long_frame_is_capped_flagged_and_not_caught_up);
    tcase_add_test(tests, the_frame_rate_does_not_change_the_bits);
    tcase_add_loop_test(tests, pins_can_move_at_30_metres_a_second_and_stop, 0, MODELS);
    tcase_add_loop_test(tests, a_triangle_crushed_flat_recovers, 0, MODELS);
    tcase_add_loop_test(tests, every_particle_at_one_point_stays_finite_and_recovers, 0,
                        2 * PARTICLE_MODELS);
    tcase_add_loop_test(tests, every_triangle_at_one_point_stays_finite_and_can_be_reset,
                        PARTICLE_MODELS, MODELS);
    add_table_test(tests, very_light_heavy_small_and_large_cloth_moves_as_similarity_demands,
                   scales);
    add_table_test(tests, the_default_stiffness_is_stable_at_any_density, densities);
    tcase_add_loop_test(tests, adding_and_removing_cloths_leaves_the_others_as_in_a_run_alone, 0,
                        MODELS);
    tcase_add_loop_test(tests, a_state_that_turns_non_finite_is_reported_and_reset_makes_it_fresh,
                        0, MODELS);
    return suite;
}
