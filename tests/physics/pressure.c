/* Pressure: a tube's hoop tension, and a sewn cushion. */
#include "tests/physics/sheet.h"

#include <string.h>

enum {
    ROUND = 24,
    RINGS = 3,
    CELLS = 8,
    SIDE = CELLS + 1
};

#define RADIUS 0.2
#define HALF_TURN 3.14159265358979323846

/* Along X, with its fronts outside. */
static Sheet add_tube(tricot_world *world, const Setup *setup) {
    Vector positions[ROUND * RINGS];
    uint32_t triangles[ROUND * (RINGS - 1)][6];
    for (uint32_t i = 0; i < ROUND * RINGS; i++) {
        const uint32_t ring = i / ROUND;
        const uint32_t next = ring * ROUND + (i + 1) % ROUND;
        const double angle = 2 * HALF_TURN * i / ROUND;
        positions[i] = (Vector){0.05 * ring, RADIUS * cos(angle), RADIUS * sin(angle)};
        if (ring + 1 < RINGS) {
            const uint32_t cell[6] = {i, next, next + ROUND, i, next + ROUND, i + ROUND};
            memcpy(triangles[i], cell, sizeof cell);
        }
    }
    const tricot_mesh mesh =
        mesh_of(&positions[0].x, ROUND * RINGS, triangles[0], 2 * ROUND * (RINGS - 1));
    return add_mesh_sheet(world, setup, &mesh);
}

/* stretch * strain = pressure * r, where r is the swollen polygon's inner radius. */
START_TEST(a_tube_swells_until_its_hoop_tension_bears_the_pressure) {
    Setup setup = tc_square_setup(1);
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 100;
    setup.settings.substeps = _i ? 120 : 40;
    setup.settings.relaxation = _i;
    setup.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    setup.material.stretch = 20;
    setup.material.bending = 0;
    const double pressure = 5;
    Sheet tube = add_tube(open_world("cpu"), &setup);
    assert_ok(tube.world, tricot_cloth_set_pressure(tube.world, tube.cloth, pressure));
    step(&tube, 30);
    const Vector *positions = positions_of(&tube);
    const double load = pressure * RADIUS * cos(HALF_TURN / ROUND) / setup.material.stretch;
    assert_near(distance(positions[ROUND], positions[ROUND + ROUND / 2]) / (2 * RADIUS) - 1,
                load / (1 - load), 0.01);
    close_sheet(&tube);
}
END_TEST

typedef struct {
    Sheet top, bottom;
    int warnings;
} Cushion;

static void count_warning(void *user, const char *message) {
    ((Cushion *)user)->warnings += strstr(message, "would burst") != NULL;
}

static void inflate(Cushion *cushion, double pressure) {
    tricot_world *world = cushion->top.world;
    assert_ok(world, tricot_cloth_set_pressure(world, cushion->top.cloth, pressure));
    assert_ok(world, tricot_cloth_set_pressure(world, cushion->bottom.cloth, -pressure));
}

/* Both panels face up, and the lower is twice as heavy. Nothing else acts on them. */
static void open_cushion(Cushion *cushion, const char *backend, Setup setup) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.threads = 1;
    options.log = count_warning;
    options.user = cushion;
    cushion->warnings = 0;
    tricot_world *world = NULL;
    ck_assert_int_eq(tricot_world_create(&options, &world, NULL), TRICOT_OK);
    setup.settings.gravity[1] = 0;
    cushion->top = add_sheet(world, &setup);
    setup.material.density *= 2;
    cushion->bottom = add_sheet(world, &setup);
    uint32_t pairs[2 * 4 * CELLS];
    size_t count = 0;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        if (i % SIDE % CELLS == 0 || i / SIDE % CELLS == 0) {
            pairs[2 * count] = pairs[2 * count + 1] = i;
            count++;
        }
    }
    const tricot_seam_options seam = seam_of(&cushion->top, &cushion->bottom, pairs, count);
    assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
}

static double thickness_of(Cushion *cushion) {
    return distance(positions_of(&cushion->top)[SIDE * SIDE / 2],
                    positions_of(&cushion->bottom)[SIDE * SIDE / 2]);
}

static double speed_of(Cushion *cushion) {
    const Vector top = drift_of(&cushion->top);
    const Vector bottom = drift_of(&cushion->bottom);
    return distance(top, (Vector){-2 * bottom.x, -2 * bottom.y, -2 * bottom.z}) / 3;
}

static void close_cushion(Cushion *cushion) {
    free_sheet(&cushion->bottom);
    close_sheet(&cushion->top);
}

START_TEST(a_cushion_inflates_and_does_not_propel_itself) {
    Cushion cushion;
    open_cushion(&cushion, backend_at(_i), tc_square_setup(CELLS));
    inflate(&cushion, 10);
    step(&cushion.top, 40);
    ck_assert_double_gt(thickness_of(&cushion), 0.4);
    ck_assert_double_lt(thickness_of(&cushion), 2 / HALF_TURN); /* a cylinder of this girth */
    ck_assert_double_lt(strain_of(&cushion.top).mean, 0.005);
    ck_assert_double_lt(speed_of(&cushion), 1e-3);
    ck_assert_int_eq(cushion.warnings, 0);
    close_cushion(&cushion);
}
END_TEST

START_TEST(too_much_pressure_for_light_cloth_is_cut_down_with_a_warning) {
    Setup setup = tc_square_setup(CELLS);
    setup.material.density = 0.01;
    setup.material.in_plane = _i / 2;
    setup.settings.relaxation = _i % 2;
    setup.settings.damping = 2;
    Cushion cushion;
    open_cushion(&cushion, "cpu", setup);
    inflate(&cushion, 1e5);
    step(&cushion.top, 120);
    ck_assert_int_eq(cushion.warnings, 2);
    ck_assert_double_gt(thickness_of(&cushion), 0.4);
    ck_assert_double_lt(strain_of(&cushion.top).mean, 0.08);
    ck_assert_double_lt(speed_of(&cushion), 1e-2);
    close_cushion(&cushion);
}
END_TEST

START_TEST(a_skin_too_weak_for_its_pressure_swells_only_so_far) {
    Setup setup = tc_square_setup(CELLS);
    setup.material.stretch = 1;
    setup.material.shear = 0.5;
    setup.settings.damping = 10;
    Cushion cushion;
    open_cushion(&cushion, "cpu", setup);
    inflate(&cushion, 10);
    step(&cushion.top, 400);
    const double thickness = thickness_of(&cushion);
    step(&cushion.top, 100);
    ck_assert_double_gt(thickness, 2);
    assert_near(thickness_of(&cushion), thickness, 0.02);
    close_cushion(&cushion);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pressure");
    TCase *tests = add_case(suite, "pressure");
    tcase_add_loop_test(tests, a_tube_swells_until_its_hoop_tension_bears_the_pressure, 0, 2);
    add_backend_test(tests, a_cushion_inflates_and_does_not_propel_itself);
    tcase_add_loop_test(tests, too_much_pressure_for_light_cloth_is_cut_down_with_a_warning, 0, 4);
    tcase_add_test(tests, a_skin_too_weak_for_its_pressure_swells_only_so_far);
    return suite;
}
