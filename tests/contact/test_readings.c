/* Reading forces through the C API: at once and by a readback, on every backend. */
#include "tests/support/support.h"

#include <string.h>

enum {
    COLUMNS = 5,
    ROWS = 9,
    VALUES = 3 * COLUMNS * ROWS,
    STRESSES = 3 * 2 * (COLUMNS - 1) * (ROWS - 1)
};

#define SPACING 0.03
#define DENSITY 0.15 /* cotton's */
#define WEIGHT (9.81 * DENSITY * (COLUMNS - 1) * (ROWS - 1) * SPACING * SPACING)

/* One cotton strip hangs by its top edge, and a second lies on a floor. */
typedef struct {
    tricot_world *world;
    tricot_cloth hung, lying;
    tricot_collider unused, floor;
} Rig;

static Rig open_rig(const char *backend) {
    Rig rig = {.world = open_world(backend)};
    tricot_world *world = rig.world;
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.damping = 20;
    settings.substeps = 4;
    tricot_material cotton;
    tricot_material_preset("cotton", &cotton, sizeof cotton, NULL);
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = COLUMNS;
    grid.rows = ROWS;
    grid.pin_preset = TRICOT_PINS_TOP_EDGE;
    tricot_cloth_options low;
    tricot_cloth_options_default(&low, sizeof low);
    low.origin[1] = -1 + cotton.thickness / 2;
    tricot_collider_options plane;
    tricot_collider_options_default(&plane, sizeof plane);
    assert_ok(world, tricot_world_set_settings(world, &settings));
    assert_ok(world, tricot_world_add_grid(world, &grid, &cotton, NULL, &rig.hung));
    grid.pin_preset = TRICOT_PINS_NONE;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    assert_ok(world, tricot_world_add_grid(world, &grid, &cotton, &low, &rig.lying));
    plane.position[1] = -2;
    assert_ok(world, tricot_world_add_collider(world, &plane, &rig.unused));
    plane.position[1] = -1;
    assert_ok(world, tricot_world_add_collider(world, &plane, &rig.floor));
    return rig;
}

typedef struct {
    tricot_collider_force floor;
    tricot_pin_force pins;
    float contact[VALUES];
    float stresses[STRESSES];
} Readings;

static Readings settled_readings(const Rig *rig) {
    tricot_world *world = rig->world;
    Readings read = {0};
    assert_ok(world, tricot_world_measure_forces(world, TRICOT_FORCES_FIELDS));
    assert_ok(world, tricot_world_step(world, 15));
    assert_ok(world, tricot_collider_get_force(world, rig->floor, &read.floor, sizeof read.floor));
    assert_ok(world, tricot_cloth_get_pin_force(world, rig->hung, &read.pins, sizeof read.pins));
    assert_ok(world, tricot_cloth_read(world, rig->lying, TRICOT_FIELD_CONTACT_FORCES, read.contact,
                                       VALUES));
    assert_ok(world,
              tricot_cloth_read(world, rig->hung, TRICOT_FIELD_STRESSES, read.stresses, STRESSES));
    return read;
}

static void assert_same(const Readings *a, const Readings *b) {
    ck_assert_mem_eq(a->floor.force, b->floor.force, sizeof a->floor.force);
    ck_assert_mem_eq(a->floor.torque, b->floor.torque, sizeof a->floor.torque);
    ck_assert_mem_eq(a->pins.force, b->pins.force, sizeof a->pins.force);
    ck_assert_mem_eq(a->contact, b->contact, sizeof a->contact);
    ck_assert_mem_eq(a->stresses, b->stresses, sizeof a->stresses);
}

/* A row of cells carries the weight below its middle. The weft runs down a grid. */
START_TEST(forces_and_stresses_balance_the_weight) {
    const Rig rig = open_rig(backend_at(_i));
    const Readings read = settled_readings(&rig);
    ck_assert_double_eq_tol(read.floor.force[1], -WEIGHT, 0.002 * WEIGHT);
    ck_assert_double_eq_tol(read.pins.force[1], -WEIGHT, 0.002 * WEIGHT);
    const double inner = 9.81 * DENSITY * SPACING * SPACING;
    ck_assert_double_eq_tol(read.contact[3 * (4 * COLUMNS + 2) + 1], inner, 0.02 * inner);
    for (int row = 0; row < ROWS - 1; row++) {
        double tension = 0;
        for (int triangle = 0; triangle < 2 * (COLUMNS - 1); triangle++) {
            tension +=
                read.stresses[3 * (row * 2 * (COLUMNS - 1) + triangle) + 1] / (2.0 * (COLUMNS - 1));
        }
        const double carried = 9.81 * DENSITY * SPACING * (ROWS - 1.5 - row);
        ck_assert_double_eq_tol(tension, carried, 0.01 * carried);
    }
    if (strcmp(backend_at(_i), "cpu-f64") != 0) {
        const Rig reference = open_rig("cpu-scalar");
        const Readings expected = settled_readings(&reference);
        assert_same(&read, &expected);
        tricot_world_destroy(reference.world);
    }
    tricot_world_destroy(rig.world);
}
END_TEST

START_TEST(a_readback_keeps_its_step_while_the_world_goes_on) {
    const Rig rig = open_rig(backend_at(_i));
    tricot_world *world = rig.world;
    const Readings read = settled_readings(&rig);
    assert_ok(world, tricot_world_begin_force_readback(world));
    assert_ok(world, tricot_world_begin_readback(world));
    assert_ok(world, tricot_collider_remove(world, rig.unused));
    assert_ok(world, tricot_collider_move(world, rig.floor, (double[]){0, -1.5, 0}, NULL));
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_wait(world));
    Readings polled = {0};
    assert_ok(world,
              tricot_collider_poll_force(world, rig.floor, &polled.floor, sizeof polled.floor));
    assert_ok(world,
              tricot_cloth_poll_pin_force(world, rig.hung, &polled.pins, sizeof polled.pins));
    assert_ok(world, tricot_cloth_poll_force_field(world, rig.lying, TRICOT_FIELD_CONTACT_FORCES,
                                                   polled.contact, VALUES));
    assert_ok(world, tricot_cloth_poll_force_field(world, rig.hung, TRICOT_FIELD_STRESSES,
                                                   polled.stresses, STRESSES));
    assert_same(&polled, &read);
    assert_ok(world,
              tricot_collider_get_force(world, rig.floor, &polled.floor, sizeof polled.floor));
    ck_assert_double_eq(polled.floor.force[1], 0);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(what_was_not_measured_is_refused_by_name) {
    const Rig rig = open_rig("cpu");
    tricot_world *world = rig.world;
    const tricot_status wrong = TRICOT_ERROR_ARGUMENT;
    Readings read;
    assert_error(world, tricot_collider_get_force(world, rig.floor, &read.floor, sizeof read.floor),
                 wrong, "tricot_world_measure_forces");
    assert_error(world, tricot_world_measure_forces(world, 3), wrong, "forces");
    assert_ok(world, tricot_world_measure_forces(world, TRICOT_FORCES_TOTALS));
    assert_error(world, tricot_world_begin_force_readback(world), wrong, "no step");
    assert_ok(world, tricot_world_step(world, 1));
    assert_error(world, tricot_cloth_poll_pin_force(world, rig.hung, &read.pins, sizeof read.pins),
                 wrong, "tricot_world_begin_force_readback");
    assert_error(
        world,
        tricot_cloth_read(world, rig.hung, TRICOT_FIELD_CONTACT_FORCES, read.contact, VALUES),
        wrong, "TRICOT_FORCES_FIELDS");
    assert_error(world, tricot_collider_get_force(world, 9, &read.floor, sizeof read.floor), wrong,
                 "no collider 9");
    assert_ok(world, tricot_cloth_set_material(world, rig.hung, NULL));
    assert_ok(world, tricot_world_measure_forces(world, TRICOT_FORCES_FIELDS));
    assert_ok(world, tricot_world_step(world, 1));
    assert_error(world,
                 tricot_cloth_read(world, rig.hung, TRICOT_FIELD_STRESSES, read.stresses, STRESSES),
                 wrong, "no membrane");
    assert_error(
        world,
        tricot_cloth_write(world, rig.hung, TRICOT_FIELD_CONTACT_FORCES, read.contact, VALUES),
        wrong, "read only");
    tricot_world_destroy(world);
}
END_TEST

static tricot_progress progress_after_a_step(tricot_world *world, tricot_forces forces) {
    tricot_progress progress;
    assert_ok(world, tricot_world_measure_forces(world, forces));
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    return progress;
}

START_TEST(forces_cost_nothing_once_they_are_not_asked_for) {
    const Rig rig = open_rig("cpu");
    const tricot_progress before = progress_after_a_step(rig.world, TRICOT_FORCES_NONE);
    const tricot_progress during = progress_after_a_step(rig.world, TRICOT_FORCES_FIELDS);
    const tricot_progress after = progress_after_a_step(rig.world, TRICOT_FORCES_NONE);
    ck_assert_uint_gt(during.dispatches_per_step, before.dispatches_per_step);
    ck_assert_uint_gt(during.device_bytes, before.device_bytes);
    ck_assert_uint_eq(after.dispatches_per_step, before.dispatches_per_step);
    ck_assert_uint_eq(after.device_bytes, before.device_bytes);
    tricot_world_destroy(rig.world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("readings");
    TCase *tests = add_case(suite, "forces");
    add_backend_test(tests, forces_and_stresses_balance_the_weight);
    add_backend_test(tests, a_readback_keeps_its_step_while_the_world_goes_on);
    tcase_add_test(tests, what_was_not_measured_is_refused_by_name);
    tcase_add_test(tests, forces_cost_nothing_once_they_are_not_asked_for);
    return suite;
}
