/* Worlds that change while they run, and reading them back. */
#include "tests/core/worlds.h"

#include <stdlib.h>
#include <tricot/inspect.h>

START_TEST(a_cloth_runs_as_if_alone_while_others_come_and_go) {
    tricot_world *alone = open_world(backend_at(_i));
    tricot_world *crowded = open_world(backend_at(_i));
    const Sheet watched = rich_sheet_of(9, 7);
    Sheet other = sheet_of(13, 5);
    other.options.origin[0] = 2;
    other.material.max_stretch = 0.1;
    const tricot_cloth first = add_sheet(crowded, &other);
    const tricot_cloth own = add_sheet(alone, &watched);
    const tricot_cloth shared = add_sheet(crowded, &watched);
    add_ball(alone);
    add_ball(crowded);

    assert_ok(crowded, tricot_world_step(crowded, 2));
    other = rich_sheet_of(3, 21);
    other.options.origin[0] = -2;
    const tricot_cloth last = add_sheet(crowded, &other);
    assert_ok(crowded, tricot_world_step(crowded, 1));
    assert_ok(crowded, tricot_cloth_remove(crowded, first));
    other.grid.columns = 6;
    assert_ok(crowded, tricot_cloth_rebuild_grid(crowded, last, &other.grid, NULL, &other.options));
    assert_ok(crowded, tricot_world_step(crowded, 2));
    assert_ok(alone, tricot_world_step(alone, 5));

    assert_same_positions(alone, own, crowded, shared);
    ck_assert_uint_eq(tricot_world_cloth_at(crowded, 1), last);
    ck_assert_uint_eq(info_of(crowded, last).particles, 6 * 21);
    tricot_world_destroy(alone);
    tricot_world_destroy(crowded);
}
END_TEST

static bool laid_out_alike(tricot_world *world, tricot_world *other) {
    bool alike = true;
    for (uint32_t i = 0; i < tricot_inspect_buffer_count(); i++) {
        tricot_buffer_info own;
        tricot_buffer_info its;
        assert_ok(world, tricot_inspect_buffer(world, i, &own, sizeof own));
        assert_ok(other, tricot_inspect_buffer(other, i, &its, sizeof its));
        alike &= own.elements == its.elements;
    }
    tricot_dispatch_range own;
    tricot_dispatch_range its;
    for (uint32_t i = 0; tricot_inspect_range(world, i, 0, &own, sizeof own) == TRICOT_OK; i++) {
        assert_ok(other, tricot_inspect_range(other, i, 0, &its, sizeof its));
        alike &= own.first == its.first && own.count == its.count;
    }
    return alike;
}

START_TEST(compacting_gives_a_new_worlds_layout_and_changes_no_result) {
    tricot_world *fresh = open_world(backend_at(_i));
    tricot_world *edited = open_world(backend_at(_i));
    const Sheet sheet = rich_sheet_of(9, 7);
    Sheet other = sheet_of(13, 5);
    other.options.origin[0] = 2;
    const tricot_cloth own = add_sheet(fresh, &sheet);
    const tricot_cloth first = add_sheet(edited, &other);
    const tricot_cloth moved = add_sheet(edited, &sheet);
    assert_ok(fresh, tricot_world_step(fresh, 2));
    assert_ok(edited, tricot_world_step(edited, 2));
    assert_ok(edited, tricot_cloth_remove(edited, first));
    ck_assert(!laid_out_alike(fresh, edited));

    assert_ok(edited, tricot_inspect_compact(edited));
    ck_assert(laid_out_alike(fresh, edited));
    assert_ok(fresh, tricot_world_step(fresh, 2));
    assert_ok(edited, tricot_world_step(edited, 2));
    assert_same_positions(fresh, own, edited, moved);
    tricot_world_destroy(fresh);
    tricot_world_destroy(edited);
}
END_TEST

START_TEST(a_changed_material_and_collider_equal_ones_built_so) {
    tricot_world *built = open_world(backend_at(_i));
    tricot_world *changed = open_world(backend_at(_i));
    const Sheet wanted = rich_sheet_of(8, 8);
    Sheet plain = sheet_of(8, 8);
    plain.options = wanted.options;
    add_sheet(built, &wanted);
    add_ball(built);
    const tricot_cloth cloth = add_sheet(changed, &plain);
    tricot_collider floors[2];
    assert_ok(changed, tricot_world_add_collider(changed, NULL, &floors[0]));
    assert_ok(changed, tricot_world_add_collider(changed, NULL, &floors[1]));
    assert_ok(changed, tricot_world_prepare(changed));

    const tricot_collider_options ball = ball_options();
    assert_ok(changed, tricot_cloth_set_material(changed, cloth, &wanted.material));
    assert_ok(changed, tricot_collider_remove(changed, floors[0]));
    assert_ok(changed, tricot_collider_set(changed, floors[1], &ball));
    assert_ok(built, tricot_world_step(built, 4));
    assert_ok(changed, tricot_world_step(changed, 4));
    ck_assert_uint_eq(hash_of(changed), hash_of(built));
    tricot_world_destroy(built);
    tricot_world_destroy(changed);
}
END_TEST

START_TEST(normals_face_the_front_before_the_first_step) {
    tricot_world *world = open_world(backend_at(_i));
    Sheet sheet = sheet_of(5, 3);
    const tricot_cloth flat = add_sheet(world, &sheet);
    sheet.grid.orientation = TRICOT_ORIENTATION_VERTICAL;
    const tricot_cloth upright = add_sheet(world, &sheet);
    double *up = vectors_of(world, flat, TRICOT_FIELD_NORMALS);
    double *forward = vectors_of(world, upright, TRICOT_FIELD_NORMALS);
    for (size_t i = 0; i < 45; i++) {
        ck_assert_double_eq_tol(up[i], i % 3 == 1, 1e-6);
        ck_assert_double_eq_tol(forward[i], i % 3 == 2, 1e-6);
    }
    free(up);
    free(forward);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_queued_readback_keeps_the_step_at_which_it_began) {
    tricot_world_options options = options_for(backend_at(_i));
    options.origin[0] = 3;
    tricot_world *world = open_world_with(&options);
    const Sheet sheet = sheet_of(5, 3);
    add_sheet(world, &sheet);
    const tricot_cloth cloth = add_sheet(world, &sheet);
    float wanted[45];
    float positions[45];
    assert_error(world, tricot_cloth_poll_readback(world, cloth, positions, NULL, 45),
                 TRICOT_ERROR_ARGUMENT, "no readback has begun");
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_cloth_read(world, cloth, TRICOT_FIELD_POSITIONS, wanted, 45));
    assert_ok(world, tricot_world_begin_readback(world));
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_wait(world));
    assert_ok(world, tricot_cloth_poll_readback(world, cloth, positions, NULL, 45));
    ck_assert_mem_eq(positions, wanted, sizeof wanted);
    ck_assert(wanted[43] < 0);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_world_without_cloth_steps) {
    tricot_world *world = open_world(backend_at(_i));
    add_ball(world);
    assert_ok(world, tricot_world_step(world, 3));
    assert_ok(world, tricot_world_update_vertices(world));
    tricot_progress progress;
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    ck_assert_uint_eq(progress.steps, 3);
    ck_assert_uint_eq(progress.dispatches_per_step, 0);
    tricot_world_destroy(world);
}
END_TEST

static uint32_t dispatches_with(uint32_t cloths) {
    tricot_world *world = open_world("cpu");
    const Sheet sheet = sheet_of(8, 8);
    for (uint32_t i = 0; i < cloths; i++) {
        add_sheet(world, &sheet);
    }
    tricot_progress progress;
    assert_ok(world, tricot_world_prepare(world));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    tricot_world_destroy(world);
    return progress.dispatches_per_step;
}

START_TEST(dispatches_do_not_grow_with_the_cloths) {
    ck_assert_uint_le(dispatches_with(1), 16 * 10);
    ck_assert_uint_eq(dispatches_with(50), dispatches_with(1));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("edits");
    TCase *cases = add_case(suite, "edits");
    add_backend_test(cases, a_cloth_runs_as_if_alone_while_others_come_and_go);
    add_backend_test(cases, compacting_gives_a_new_worlds_layout_and_changes_no_result);
    add_backend_test(cases, a_changed_material_and_collider_equal_ones_built_so);
    add_backend_test(cases, normals_face_the_front_before_the_first_step);
    add_backend_test(cases, a_queued_readback_keeps_the_step_at_which_it_began);
    add_backend_test(cases, a_world_without_cloth_steps);
    tcase_add_test(cases, dispatches_do_not_grow_with_the_cloths);
    return suite;
}
