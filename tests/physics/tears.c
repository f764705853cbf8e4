/* Tearing: when it happens, what lets go, and tears as state. */
#include "tests/physics/sheet.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    CELLS = 8,
    SIDE = CELLS + 1,
    PARTICLES = SIDE * SIDE,
    TRIANGLES = 2 * CELLS * CELLS,
    CUT_ROW = 4 /* the row of cells that gives way */
};

typedef struct {
    uint32_t at[TRIANGLES][3];
} Triangles;

static Triangles triangles_of(Sheet *sheet) {
    Triangles triangles;
    assert_ok(sheet->world,
              tricot_cloth_read_indices(sheet->world, sheet->cloth, TRICOT_TOPOLOGY_TRIANGLES,
                                        triangles.at[0], 3 * (size_t)TRIANGLES));
    return triangles;
}

static uint64_t torn_in(Sheet *sheet) {
    const Triangles triangles = triangles_of(sheet);
    uint64_t count = 0;
    for (int i = 0; i < TRIANGLES; i++) {
        count +=
            triangles.at[i][0] == triangles.at[i][1] && triangles.at[i][0] == triangles.at[i][2];
    }
    return count;
}

/* The bits of `variant` choose a membrane, hinges, Jacobi, and a mesh in place of the grid. */
static Sheet open_curtain(const char *backend, int variant) {
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.material.tear_strain = 0.5;
    setup.material.in_plane = variant & 1;
    setup.material.bending_model = variant >> 1 & 1;
    setup.settings.relaxation = variant >> 2 & 1;
    setup.settings.coarse_levels = 1;
    if (variant < 8) {
        return add_sheet(open_world(backend), &setup);
    }
    Sheet grid = open_sheet(&setup);
    const Triangles triangles = triangles_of(&grid);
    const tricot_mesh mesh =
        mesh_of(&positions_of(&grid)->x, PARTICLES, triangles.at[0], TRIANGLES);
    setup.options.pins = (const uint32_t[SIDE]){0, 1, 2, 3, 4, 5, 6, 7, 8};
    setup.options.pin_count = SIDE;
    Sheet sheet = add_mesh_sheet(open_world(backend), &setup, &mesh);
    close_sheet(&grid);
    return sheet;
}

/* Holds every particle for one step, with those below the cut in the first columns pulled down,
 * then lets the free ones go from rest where they were built. */
static void rip(Sheet *sheet, uint32_t columns, double strain) {
    uint32_t held[PARTICLES - SIDE];
    Vector built[PARTICLES];
    Vector *positions = positions_of(sheet);
    memcpy(built, positions, sizeof built);
    for (uint32_t i = SIDE; i < PARTICLES; i++) {
        held[i - SIDE] = i;
        positions[i].y -= i / SIDE > CUT_ROW && i % SIDE < columns ? strain / CELLS : 0;
    }
    write_field(sheet, TRICOT_FIELD_POSITIONS);
    assert_ok(sheet->world,
              tricot_cloth_pin(sheet->world, sheet->cloth, held, COUNT(held), TRICOT_RIGID));
    step(sheet, 1);
    assert_ok(sheet->world, tricot_cloth_release(sheet->world, sheet->cloth, held, COUNT(held)));
    memcpy(positions, built, sizeof built);
    write_field(sheet, TRICOT_FIELD_POSITIONS);
    set_velocity(sheet, (Vector){0, 0, 0});
}

START_TEST(an_edge_tears_just_past_its_strain) {
    Sheet sheet = open_curtain(backend_at(_i), 0);
    rip(&sheet, SIDE, 0.499);
    ck_assert_uint_eq(diagnostics_of(&sheet).torn_triangles, 0);
    rip(&sheet, SIDE, 0.501);
    ck_assert_uint_eq(diagnostics_of(&sheet).torn_triangles, 2 * (size_t)CELLS);
    ck_assert_uint_eq(torn_in(&sheet), 2 * (size_t)CELLS);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_piece_that_is_torn_off_falls_freely) {
    Sheet sheet = open_curtain("cpu", _i);
    rip(&sheet, SIDE, 0.6);
    assert_ok(sheet.world, tricot_cloth_teleport(sheet.world, sheet.cloth, NULL,
                                                 (const double[]){0.05, 0, 0, 1}, NULL));
    step(&sheet, 30);
    const Vector *velocities = velocities_of(&sheet);
    for (int i = (CUT_ROW + 1) * SIDE; i < PARTICLES; i++) {
        ck_assert_double_lt(distance(velocities[i], (Vector){0, -GRAVITY / 2, 0}), 2e-3);
    }
    ck_assert_double_gt(positions_of(&sheet)[(size_t)CUT_ROW * SIDE].y, -0.01);
    ck_assert_double_lt(strain_of(&sheet).max, 0.01);
    ck_assert_uint_eq(torn_in(&sheet), 2 * (size_t)CELLS);
    close_sheet(&sheet);
}
END_TEST

static double *inspected(Sheet *sheet, const char *name, size_t *count) {
    tricot_buffer_info info = {.name = ""};
    uint32_t id = 0;
    for (; strcmp(info.name, name) != 0; id++) {
        assert_ok(sheet->world, tricot_inspect_buffer(sheet->world, id, &info, sizeof info));
    }
    *count = info.elements;
    double *values = calloc(*count, sizeof *values);
    assert_ok(sheet->world, tricot_inspect_read(sheet->world, id - 1, values, *count));
    return values;
}

START_TEST(a_flap_hangs_round_a_tear_while_other_tethers_hold) {
    Sheet sheet = open_curtain("cpu", _i * 8);
    rip(&sheet, 6, 0.6);
    double lowest = 0;
    for (int frame = 0; frame < 60; frame++) {
        step(&sheet, 1);
        lowest = fmin(lowest, positions_of(&sheet)[(size_t)CELLS * SIDE].y);
    }
    ck_assert_double_lt(lowest, -0.55); /* its tethers would keep it above -0.5 */
    ck_assert_double_gt(lowest, -1.1);

    size_t slots = 0;
    double *lengths = inspected(&sheet, "near_length", &slots);
    double *vertices = inspected(&sheet, "slot_vertex", &slots);
    for (size_t slot = 0; slot < PARTICLES; slot++) {
        const int row = (int)vertices[slot] / SIDE;
        const int column = (int)vertices[slot] % SIDE;
        if (row < CUT_ROW || column > 6) {
            ck_assert_double_eq_tol(lengths[slot], (double)row / CELLS, 1e-6);
        } else if (row > CUT_ROW && column < 6) {
            ck_assert_double_gt(lengths[slot], 1e9);
        }
    }
    free(lengths);
    free(vertices);
    close_sheet(&sheet);
}
END_TEST

/* Its foot is heavy, and no tether spares its threads. */
static Sheet open_weighted(const char *backend, int variant) {
    Sheet sheet = open_curtain(backend, variant);
    tricot_material material;
    assert_ok(sheet.world, tricot_cloth_get_material(sheet.world, 1, &material, sizeof material));
    material.stretch = 100;
    material.tear_strain = 0.2;
    assert_ok(sheet.world, tricot_cloth_set_material(sheet.world, 1, &material));
    double *masses = read_field(&sheet, TRICOT_FIELD_MASSES);
    for (int i = CELLS * SIDE; i < PARTICLES; i++) {
        masses[i] = 0.2 + 0.03 * (i % SIDE);
    }
    write_field(&sheet, TRICOT_FIELD_MASSES);
    return sheet;
}

START_TEST(a_weighted_sheet_tears_alike_on_every_backend_and_after_a_restore) {
    static unsigned char state[16384];
    const char *backend = backend_at(_i / 2);
    const int variant = _i % 2 ? 15 : 0;
    Sheet first = open_weighted(strcmp(backend, "cpu-f64") ? "cpu-scalar" : backend, variant);
    Sheet second = open_weighted(backend, variant);
    while (diagnostics_of(&first).torn_triangles == 0 && progress_of(&first).steps < 60) {
        step(&first, 1);
    }
    const uint64_t early = torn_in(&first);
    assert_ok(first.world, tricot_world_save(first.world, state, sizeof state));
    step(&first, 20);
    step(&second, (uint32_t)progress_of(&first).steps);
    ck_assert_uint_eq(hash_of(second.world), hash_of(first.world));
    ck_assert_uint_gt(torn_in(&second), early);
    ck_assert_uint_gt(early, 0);

    assert_ok(second.world, tricot_world_restore(second.world, state, sizeof state));
    ck_assert_uint_eq(diagnostics_of(&second).torn_triangles, early);
    step(&second, 20);
    ck_assert_uint_eq(hash_of(second.world), hash_of(first.world));
    close_sheet(&first);
    close_sheet(&second);
}
END_TEST

START_TEST(tears_outlast_edits_until_a_reset) {
    const Setup other = hanging_setup(3, TRICOT_PINS_TOP_CORNERS);
    Sheet plain = open_weighted("cpu", 2);
    Sheet edited = open_weighted("cpu", 2);
    step(&plain, 30);
    for (int i = 0; i < 30; i++) {
        tricot_world *world = edited.world;
        assert_ok(world, i % 2 ? tricot_cloth_remove(world, tricot_world_cloth_at(world, 1))
                               : tricot_world_add_grid(world, &other.grid, NULL, NULL, NULL));
        step(&edited, 1);
    }
    ck_assert_uint_eq(hash_of(edited.world), hash_of(plain.world));

    const uint64_t torn = torn_in(&edited);
    ck_assert_uint_gt(torn, 0);
    assert_ok(edited.world, tricot_cloth_set_material(edited.world, 1, NULL));
    step(&edited, 5);
    ck_assert_uint_eq(diagnostics_of(&edited).torn_triangles, torn);
    assert_ok(edited.world, tricot_cloth_reset(edited.world, 1));
    step(&edited, 30);
    ck_assert_uint_eq(diagnostics_of(&edited).torn_triangles + torn_in(&edited), 0);
    ck_assert_double_gt(centre_of(&edited).y, -0.5);
    close_sheet(&plain);
    close_sheet(&edited);
}
END_TEST

START_TEST(the_device_s_indices_follow_the_tears_of_each_cloth) {
    Sheet first = open_curtain(backend_at(_i), 0);
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.material.tear_strain = 0.1;
    Sheet second = add_sheet(first.world, &setup);
    rip(&second, 3, 0.2);
    step(&second, 1);
    size_t count = 0;
    double *indices = inspected(&first, "indices", &count);
    const Triangles expected[2] = {triangles_of(&first), triangles_of(&second)};
    ck_assert_uint_eq(count, 6 * (size_t)TRIANGLES);
    for (size_t i = 0; i < count; i++) {
        const uint32_t corner = expected[i / 3 / TRIANGLES].at[i / 3 % TRIANGLES][i % 3];
        ck_assert_double_eq(indices[i], corner);
    }
    ck_assert_uint_eq(torn_in(&first), 0);
    ck_assert_uint_eq(torn_in(&second), 5);
    free(indices);
    free_sheet(&second);
    close_sheet(&first);
}
END_TEST

START_TEST(a_mended_cloth_s_indices_are_whole_while_another_can_still_tear) {
    Sheet first = open_curtain(backend_at(_i), 0);
    Setup setup = hanging_setup(CELLS, TRICOT_PINS_TOP_EDGE);
    setup.material.tear_strain = 0.1;
    Sheet second = add_sheet(first.world, &setup);
    Sheet third = add_sheet(first.world, &setup);
    rip(&second, 3, 0.2);
    step(&second, 1);
    ck_assert_uint_gt(torn_in(&second), 0);
    assert_ok(first.world, tricot_cloth_set_material(first.world, 2, NULL));
    assert_ok(first.world, tricot_cloth_reset(first.world, 2));
    size_t count = 0;
    double *indices = inspected(&first, "indices", &count);
    ck_assert_uint_eq(count, 9 * (size_t)TRIANGLES);
    for (size_t i = 0; i < count; i += 3) {
        ck_assert_double_ne(indices[i], indices[i + 1]);
    }
    free(indices);
    free_sheet(&third);
    free_sheet(&second);
    close_sheet(&first);
}
END_TEST

/* Cuts a row of cells out of a cloth that could never tear by itself. */
static Sheet cut_curtain(const char *backend, int variant) {
    Sheet sheet = open_curtain(backend, variant);
    tricot_material material;
    assert_ok(sheet.world,
              tricot_cloth_get_material(sheet.world, sheet.cloth, &material, sizeof material));
    material.tear_strain = TRICOT_UNLIMITED;
    assert_ok(sheet.world, tricot_cloth_set_material(sheet.world, sheet.cloth, &material));
    step(&sheet, 2);
    const Triangles triangles = triangles_of(&sheet);
    uint32_t row[TRIANGLES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < TRIANGLES; i++) {
        const uint32_t *at = triangles.at[i];
        row[count] = i;
        count += (at[0] / SIDE + at[1] / SIDE + at[2] / SIDE) / 3 == CUT_ROW;
    }
    assert_ok(sheet.world, tricot_cloth_tear(sheet.world, sheet.cloth, row, count));
    return sheet;
}

START_TEST(a_piece_that_is_cut_off_falls_freely) {
    Sheet sheet = cut_curtain("cpu", _i);
    ck_assert_uint_eq(torn_in(&sheet), 2 * (uint64_t)CELLS);
    const double above = positions_of(&sheet)[CUT_ROW * SIDE].y;
    const double hem = positions_of(&sheet)[PARTICLES - 1].y;
    step(&sheet, 30);
    ck_assert_double_eq_tol(positions_of(&sheet)[CUT_ROW * SIDE].y, above, 0.01);
    ck_assert_double_eq_tol(hem - positions_of(&sheet)[PARTICLES - 1].y, 9.81 / 8, 0.03);
    assert_ok(sheet.world, tricot_cloth_reset(sheet.world, sheet.cloth));
    ck_assert_uint_eq(torn_in(&sheet), 0);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_cut_has_the_same_bits_on_every_backend_and_a_bad_one_cuts_nothing) {
    Sheet sheets[2] = {
        cut_curtain(backend_at(_i), 0),
        cut_curtain(strcmp(backend_at(_i), "cpu-f64") ? "cpu-scalar" : "cpu-f64", 0)};
    ck_assert_int_eq(
        tricot_cloth_tear(sheets[0].world, sheets[0].cloth, (const uint32_t[]){0, TRIANGLES}, 2),
        TRICOT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(tricot_world_error(sheets[0].world), "triangles[1]"));
    step(&sheets[0], 3);
    step(&sheets[1], 3);
    ck_assert_uint_eq(hash_of(sheets[0].world), hash_of(sheets[1].world));
    close_sheet(&sheets[0]);
    close_sheet(&sheets[1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("tears");
    TCase *tests = add_case(suite, "tears");
    add_backend_test(tests, an_edge_tears_just_past_its_strain);
    tcase_add_loop_test(tests, a_piece_that_is_torn_off_falls_freely, 0, 16);
    tcase_add_loop_test(tests, a_flap_hangs_round_a_tear_while_other_tethers_hold, 0, 2);
    tcase_add_loop_test(tests, a_weighted_sheet_tears_alike_on_every_backend_and_after_a_restore, 0,
                        2 * backend_count());
    tcase_add_loop_test(tests, a_piece_that_is_cut_off_falls_freely, 0, 16);
    add_backend_test(tests, a_cut_has_the_same_bits_on_every_backend_and_a_bad_one_cuts_nothing);
    tcase_add_test(tests, tears_outlast_edits_until_a_reset);
    add_backend_test(tests, the_device_s_indices_follow_the_tears_of_each_cloth);
    add_backend_test(tests, a_mended_cloth_s_indices_are_whole_while_another_can_still_tear);
    return suite;
}
