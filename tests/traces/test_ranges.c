/* A dispatch's ranges, and the names of elements, in a world whose cloths are stored out of order.
 */
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

static tricot_world *world;

static tricot_cloth add_grid(uint32_t side, double height) {
    tricot_grid grid;
    tricot_cloth_options options;
    tricot_grid_default(&grid, sizeof grid);
    tricot_cloth_options_default(&options, sizeof options);
    grid.columns = grid.rows = side;
    options.origin[1] = height;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, &options, &cloth));
    assert_ok(world, tricot_world_step(world, 1));
    return cloth;
}

/* The last cloth takes part of the room that the first one left. */
static void set_up(void) {
    world = open_world("cpu");
    tricot_cloth first = add_grid(7, 0);
    add_grid(6, 1);
    assert_ok(world, tricot_cloth_remove(world, first));
    add_grid(3, 2);
}

static void tear_down(void) {
    tricot_world_destroy(world);
}

static uint32_t find_dispatch(const char *pass, tricot_dispatch_info *info) {
    for (uint32_t i = 0;; i++) {
        assert_ok(world, tricot_inspect_dispatch(world, i, info, sizeof *info));
        if (strcmp(info->pass, pass) == 0) {
            return i;
        }
    }
}

static tricot_dispatch_range range_at(uint32_t dispatch, uint32_t index) {
    tricot_dispatch_range range;
    assert_ok(world, tricot_inspect_range(world, dispatch, index, &range, sizeof range));
    return range;
}

static double *read_buffer(const char *name, uint32_t *buffer) {
    tricot_buffer_info info;
    for (*buffer = 0;; ++*buffer) {
        assert_ok(world, tricot_inspect_buffer(world, *buffer, &info, sizeof info));
        if (strcmp(info.name, name) == 0) {
            break;
        }
    }
    size_t count = (size_t)info.elements * info.components;
    double *values = calloc(count, sizeof *values);
    assert_ok(world, tricot_inspect_read(world, *buffer, values, count));
    return values;
}

START_TEST(ranges_come_in_the_worlds_order_and_add_up) {
    tricot_dispatch_info info;
    uint32_t dispatch = find_dispatch("predict", &info);
    uint32_t count = 0;
    assert_ok(world, tricot_inspect_range_count(world, dispatch, &count));
    ck_assert_uint_eq(count, 2);
    const tricot_dispatch_range older = range_at(dispatch, 0);
    const tricot_dispatch_range newer = range_at(dispatch, 1);
    ck_assert_uint_eq(older.cloth, tricot_world_cloth_at(world, 0));
    ck_assert_uint_eq(newer.cloth, tricot_world_cloth_at(world, 1));
    ck_assert_uint_lt(newer.first + newer.count, older.first);
    ck_assert_uint_eq(info.first, newer.first);
    ck_assert_uint_eq(info.count, older.count + newer.count);
}
END_TEST

START_TEST(each_slot_of_a_range_holds_the_particle_that_it_is_named_after) {
    const tricot_dispatch_range range =
        range_at(find_dispatch("normals", &(tricot_dispatch_info){0}), (uint32_t)_i);
    double positions[3 * 6 * 6];
    tricot_progress progress;
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    assert_ok(world, tricot_cloth_read_f64(world, range.cloth, TRICOT_FIELD_POSITIONS, positions,
                                           3 * (size_t)range.count));
    uint32_t buffer = 0;
    double *slots = read_buffer("position", &buffer);
    tricot_cloth cloth = 0;
    uint64_t particle = 0;
    for (size_t slot = range.first; slot < range.first + range.count; slot++) {
        assert_ok(world, tricot_inspect_locate(world, buffer, slot, &cloth, &particle));
        ck_assert_uint_eq(cloth, range.cloth);
        for (size_t k = 0; k < 3; k++) {
            ck_assert_double_eq_tol(slots[4 * slot + k] + progress.origin[k],
                                    positions[3 * particle + k], 1e-9);
        }
    }
    free(slots);
    const uint64_t padding = range.first + range.count;
    assert_ok(world, tricot_inspect_locate(world, buffer, padding, &cloth, &particle));
    ck_assert(cloth == 0 && particle == padding);
}
END_TEST

START_TEST(a_range_that_does_not_exist_is_refused) {
    tricot_dispatch_info info;
    tricot_dispatch_range range;
    uint32_t dispatch = find_dispatch("predict", &info);
    assert_error(world, tricot_inspect_range(world, dispatch, 2, &range, sizeof range),
                 TRICOT_ERROR_ARGUMENT, "range");
    assert_error(world, tricot_inspect_range(world, UINT32_MAX, 0, &range, sizeof range),
                 TRICOT_ERROR_ARGUMENT, "dispatch");
    assert_error(world, tricot_inspect_range_count(world, dispatch, NULL), TRICOT_ERROR_ARGUMENT,
                 "count");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("dispatch ranges");
    TCase *all = add_case(suite, "all");
    tcase_add_checked_fixture(all, set_up, tear_down);
    tcase_add_test(all, ranges_come_in_the_worlds_order_and_add_up);
    tcase_add_loop_test(all, each_slot_of_a_range_holds_the_particle_that_it_is_named_after, 0, 2);
    tcase_add_test(all, a_range_that_does_not_exist_is_refused);
    return suite;
}
