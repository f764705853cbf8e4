/* The intersection check finds triangles that cross, and no others. */
#include "tests/support/support.h"

#include <stdlib.h>

static double draw(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 40) / (1 << 23) - 1;
}

static tricot_intersection_check checked(tricot_world *world) {
    tricot_intersection_check check;
    assert_ok(world, tricot_world_check_intersections(world, &check, sizeof check));
    return check;
}

static uint64_t count_and_destroy(tricot_world *world) {
    const uint64_t count = checked(world).intersections;
    tricot_world_destroy(world);
    return count;
}

static tricot_cloth add_mesh(tricot_world *world, const float *positions, uint32_t vertices,
                             const uint32_t *triangles, uint32_t count) {
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions = positions;
    mesh.vertex_count = vertices;
    mesh.triangles = triangles;
    mesh.triangle_count = count;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, &cloth));
    return cloth;
}

static tricot_cloth add_sheet(tricot_world *world, uint32_t side, double spacing,
                              uint32_t orientation, const tricot_cloth_options *options) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = side;
    grid.spacing = spacing;
    grid.orientation = orientation;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, options, &cloth));
    return cloth;
}

/* The second triangle, against (0, 0, 0), (1, 0, 0), (0, 1, 0). */
static const struct {
    float corners[9];
    uint32_t indices[3];
    uint64_t crossings;
} pairs[] = {{{0.2F, 0.2F, -1, 0.2F, 0.2F, 1, 0.3F, 0.3F, 1}, {3, 4, 5}, 1},  /* pierces */
             {{0.2F, 0.2F, -1e-5F, 0.2F, 0.2F, 1, 0.9F, 0, 1}, {3, 4, 5}, 1}, /* by 10 microns */
             {{0.2F, 0.2F, 0, 0.2F, 0.2F, 1, 0.3F, 0.3F, 1}, {3, 4, 5}, 0},   /* stands on it */
             {{0.2F, 0.2F, -1, 0.2F, 0.2F, 1, 2, 2, 0}, {3, 4, 5}, 1},        /* links with it */
             {{0.6F, 0.6F, -1, 0.6F, 0.6F, 1, 2, 2, 0}, {3, 4, 5}, 0},        /* passes by */
             {{0.3F, 0.3F, -1, 0.3F, 0.3F, 1, 5, 5, 5}, {0, 3, 4}, 1},        /* shares a corner */
             {{-0.3F, -0.3F, -1, -0.3F, -0.3F, 1, 5, 5, 5}, {0, 3, 4}, 0},    /* and faces away */
             {{-0.3F, -0.3F, -1, -0.3F, -0.3F, 1, 0, 0, 0}, {3, 4, 5}, 0}, /* from a copy of it */
             {{0.3F, 0.3F, 1e-3F, 5, 5, 5, 6, 6, 6}, {1, 0, 3}, 0},        /* folds onto it */
             {{0.1F, 0.1F, 0, 2, 0.1F, 0, 0.1F, 2, 0}, {3, 4, 5}, 0},      /* lies on it */
             {{0.5F, 0, -1, 0.5F, 0, 1, 0.5F, 1, -1}, {3, 4, 5}, 1},       /* edges through edges */
             {{0.2F, -900, -900, 0.2F, 900, -900, 0.2F, 0, 900}, {3, 4, 5}, 1}}; /* dwarfs it */

START_TEST(a_pair_crosses_only_if_each_passes_through_the_other) {
    float positions[18] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    uint32_t triangles[6] = {0, 1, 2};
    for (int i = 0; i < 9; i++) {
        positions[9 + i] = pairs[_i].corners[i];
        triangles[3 + i / 3] = pairs[_i].indices[i / 3];
    }
    tricot_world *world = open_world("cpu");
    add_mesh(world, positions, 6, triangles, 2);
    ck_assert_uint_eq(count_and_destroy(world), pairs[_i].crossings);
}
END_TEST

START_TEST(flat_sheets_that_abut_or_coincide_never_cross_however_they_are_turned) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 100; trial++) {
        tricot_world *world = open_world("cpu");
        tricot_cloth_options options;
        tricot_cloth_options_default(&options, sizeof options);
        add_sheet(world, 11, 0.1, TRICOT_ORIENTATION_VERTICAL, &options);
        add_sheet(world, 8, 0.13, TRICOT_ORIENTATION_VERTICAL, &options);
        options.origin[0] = 1;
        add_sheet(world, 11, 0.1, TRICOT_ORIENTATION_VERTICAL, &options);
        options.origin[1] = 0.5;
        options.origin[2] = 0.5;
        add_sheet(world, 11, 0.1, TRICOT_ORIENTATION_HORIZONTAL, &options);
        const double rotation[4] = {draw(&seed), draw(&seed), draw(&seed), draw(&seed)};
        const double offset[3] = {trial % 2 * 20.0, 0, 0};
        for (tricot_cloth cloth = 1; cloth <= 4; cloth++) {
            assert_ok(world, tricot_cloth_teleport(world, cloth, NULL, rotation, offset));
        }
        ck_assert_uint_eq(count_and_destroy(world), 0);
    }
}
END_TEST

START_TEST(sheets_that_cross_are_named) {
    tricot_world *world = open_world(backend_at(_i));
    const tricot_cloth first = add_sheet(world, 4, 1, TRICOT_ORIENTATION_VERTICAL, NULL);
    const tricot_cloth second = add_sheet(world, 4, 1, TRICOT_ORIENTATION_HORIZONTAL, NULL);
    const tricot_intersection_check check = checked(world);
    /* Each triangle of one middle row crosses one of the other's. */
    ck_assert_uint_eq(check.intersections, 6);
    ck_assert(check.cloths[0] == first && check.cloths[1] == second);
    ck_assert(check.triangles[0] == 6 && (check.triangles[1] == 6 || check.triangles[1] == 7));
    tricot_world_destroy(world);
}
END_TEST

static double volume(const float *a, const float *b, const float *c, const float *d) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        sum += ((double)d[i] - a[i]) * (((double)b[j] - a[j]) * ((double)c[k] - a[k]) -
                                        ((double)b[k] - a[k]) * ((double)c[j] - a[j]));
    }
    return sum;
}

/* Another method than the library's: does an edge of `a` pierce `b`? */
static bool pierces(const float *positions, const uint32_t *a, const uint32_t *b) {
    const float *t[3] = {positions + 3 * b[0], positions + 3 * b[1], positions + 3 * b[2]};
    bool found = false;
    for (int i = 0; i < 3; i++) {
        const float *p = positions + 3 * a[i];
        const float *q = positions + 3 * a[(i + 1) % 3];
        const double side = volume(p, q, t[0], t[1]);
        found =
            found || (p != t[0] && q != t[0] &&
                      volume(t[0], t[1], t[2], p) * volume(t[0], t[1], t[2], q) < 0 &&
                      side * volume(p, q, t[1], t[2]) > 0 && side * volume(p, q, t[2], t[0]) > 0);
    }
    return found;
}

/* Odd runs give all the triangles one corner. */
START_TEST(a_soup_of_every_size_gives_the_count_of_trying_every_pair) {
    enum {
        COUNT = 300
    };
    static float positions[9 * COUNT];
    static uint32_t triangles[3 * COUNT];
    uint64_t seed = (uint64_t)_i;
    for (uint32_t i = 0; i < COUNT; i++) {
        const double size = i % 50 == 0 ? 8 : i % 2 ? 0.3 : 0.05;
        for (uint32_t axis = 0; axis < 3; axis++) {
            const double centre = draw(&seed);
            for (uint32_t corner = 0; corner < 3; corner++) {
                positions[9 * i + 3 * corner + axis] = (float)(centre + size * draw(&seed));
                triangles[3 * i + corner] = corner == 0 && _i % 2 ? 0 : 3 * i + corner;
            }
        }
    }
    uint64_t expected = 0;
    for (const uint32_t *a = triangles; a < triangles + 3 * COUNT; a += 3) {
        for (const uint32_t *b = triangles; b < a; b += 3) {
            expected += pierces(positions, a, b) || pierces(positions, b, a);
        }
    }
    tricot_world *world = open_world("cpu");
    add_mesh(world, positions, 3 * COUNT, triangles, COUNT);
    ck_assert_uint_gt(expected, 30);
    ck_assert_uint_eq(count_and_destroy(world), expected);
}
END_TEST

START_TEST(a_repeated_triangle_counts_once) {
    const float positions[] = {0, 0, 0, 4, 0, 0, 0, 4, 0, 1, 1, -1, 1, 1, 1, 2, 1, 1};
    const uint32_t triangles[] = {0, 1, 2, 3, 4, 5, 1, 2, 0, 3, 3, 4};
    tricot_world *world = open_world("cpu");
    add_mesh(world, positions, 6, triangles, 4);
    ck_assert_uint_eq(count_and_destroy(world), 1);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("intersections");
    TCase *all = add_case(suite, "all");
    tcase_add_loop_test(all, a_pair_crosses_only_if_each_passes_through_the_other, 0,
                        sizeof pairs / sizeof *pairs);
    tcase_add_test(all, flat_sheets_that_abut_or_coincide_never_cross_however_they_are_turned);
    add_backend_test(all, sheets_that_cross_are_named);
    tcase_add_loop_test(all, a_soup_of_every_size_gives_the_count_of_trying_every_pair, 0, 6);
    tcase_add_test(all, a_repeated_triangle_counts_once);
    return suite;
}
