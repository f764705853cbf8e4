/* The caller's allocator: stepping leaves it alone, and any allocation may fail. */
#include "tests/core/worlds.h"

#include <stdlib.h>

static tricot_world_options options_on(const char *backend, TestHeap *heap) {
    tricot_world_options options = options_for(backend);
    use_heap(&options, heap);
    return options;
}

START_TEST(stepping_and_steering_do_not_allocate) {
    TestHeap heap = {0};
    const tricot_world_options options = options_on(backend_at(_i), &heap);
    tricot_world *world = open_world_with(&options);
    Sheet sheet = rich_sheet_of(8, 8);
    sheet.material.tear_strain = 0.05;
    const tricot_cloth cloth = add_sheet(world, &sheet);
    const tricot_collider ball = add_ball(world);
    sheet.options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    add_sheet(world, &sheet);
    float vertices[CUBE_VALUES];
    const tricot_collider_options cube = cube_options(vertices, 0.01F);
    assert_ok(world, tricot_world_add_collider(world, &cube, NULL));
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    assert_ok(world, tricot_world_set_air(world, &air));
    const tricot_skin skin = skin_of(64);
    const tricot_seam_options seam = seam_between(cloth, cloth);
    assert_ok(world, tricot_cloth_set_skin(world, cloth, &skin));
    assert_ok(world, tricot_world_add_seam(world, &seam, NULL));
    assert_ok(world, tricot_cloth_set_pressure(world, cloth, 0));
    assert_ok(world, tricot_world_set_frame(world, NULL));
    assert_ok(world, tricot_cloth_pin(world, cloth, (const uint32_t[]){0}, 1, 100));
    assert_ok(world, tricot_world_prepare(world));

    const long calls = heap.calls;
    air.wind[0] = 3;
    assert_ok(world, tricot_world_set_air(world, &air));
    assert_ok(world, tricot_cloth_move_pins(world, cloth, (const uint32_t[]){0},
                                            (const double[]){0, 0, 0}, 1));
    assert_ok(world, tricot_collider_move(world, ball, (const double[]){0, -0.2, 0}, NULL));
    vertices[0] = -0.02F;
    assert_ok(world, tricot_collider_move_vertices(world, ball + 1, vertices, CUBE_VALUES));
    assert_ok(world, tricot_cloth_move_bones(world, cloth, leaning_bone, 1));
    assert_ok(world, tricot_cloth_set_pressure(world, cloth, 2));
    assert_ok(world, tricot_world_move_frame(world, (const double[]){0.01, 0, 0}, NULL));
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_world_update(world, 0.02));
    assert_ok(world, tricot_world_update_vertices(world));
    ck_assert_int_eq(heap.calls, calls);
    tricot_world_destroy(world);
    ck_assert_int_eq(heap.live, 0);
}
END_TEST

static uint64_t live_a_life(TestHeap *heap) {
    static const float corners[] = {1, 0, 0, 1.1F, 0, 0, 1, 0, 0.1F, 1.1F, 0, 0.1F};
    static unsigned char state[65536];
    const tricot_world_options options = options_on("cpu", heap);
    tricot_world *world = NULL;
    if (tricot_world_create(&options, &world, NULL) == TRICOT_ERROR_MEMORY) {
        world = open_world_with(&options);
    }
    const Sheet plain = sheet_of(9, 4);
    const Sheet rich = rich_sheet_of(4, 4);
    const tricot_collider_options ball = ball_options();
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions = corners;
    mesh.vertex_count = 4;
    mesh.triangles = (const uint32_t[]){0, 2, 1, 1, 2, 3};
    mesh.triangle_count = 2;
    tricot_settings settings = settings_of(world);
    settings.relaxation = TRICOT_RELAXATION_JACOBI;
    settings.substeps = 3;
    tricot_cloth sheet = 0;
    tricot_cloth patch = 0;
    uint64_t hash = 0;

    insist(world, try_add_sheet(world, &plain, &sheet));
    insist(world, tricot_world_add_collider(world, &ball, NULL));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_add_mesh(world, &mesh, &rich.material, &rich.options, &patch));
    insist(world, tricot_cloth_pin(world, patch, (const uint32_t[]){1}, 1, TRICOT_RIGID));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_save(world, state, sizeof state));
    insist(world, tricot_cloth_reset(world, sheet));
    insist(world, tricot_world_restore(world, state, sizeof state));
    insist(world, tricot_cloth_set_material(world, sheet, &rich.material));
    insist(world, tricot_world_set_settings(world, &settings));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_hash(world, &hash));
    tricot_world_destroy(world);
    return hash;
}

static uint64_t live_a_tailored_life(TestHeap *heap) {
    static unsigned char state[65536];
    const tricot_world_options options = options_on("cpu", heap);
    tricot_world *world = NULL;
    if (tricot_world_create(&options, &world, NULL) == TRICOT_ERROR_MEMORY) {
        world = open_world_with(&options);
    }
    Sheet sheet = sheet_of(4, 4);
    sheet.material.tear_strain = 0.05;
    const tricot_skin skin = skin_of(16);
    const tricot_seam_options seam = seam_between(1, 2);
    tricot_diagnostics counts;
    tricot_pick pick;
    uint64_t hash = 0;

    insist(world, try_add_sheet(world, &sheet, NULL));
    insist(world, try_add_sheet(world, &sheet, NULL));
    insist(world, tricot_cloth_set_skin(world, 1, &skin));
    insist(world, tricot_world_add_seam(world, &seam, NULL));
    insist(world, tricot_cloth_set_pressure(world, 2, 1));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_cloth_set_bones(world, 1, leaning_bone, 1));
    insist(world, tricot_world_save(world, state, sizeof state));
    insist(world, tricot_cloth_reset(world, 1));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_restore(world, state, sizeof state));
    insist(world, tricot_world_move_frame(world, (const double[]){0.01, 0, 0}, NULL));
    insist(world, tricot_world_pick(world, (const double[]){0, 1, 0}, (const double[]){0, -1, 0},
                                    &pick, sizeof pick));
    insist(world, tricot_cloth_remove(world, 2));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_get_diagnostics(world, &counts, sizeof counts));
    insist(world, tricot_world_hash(world, &hash));
    ck_assert_uint_gt(counts.torn_triangles, 0);
    tricot_world_destroy(world);
    return hash;
}

static void ignore_warning(void *user, const char *message) {
    (void)user;
    (void)message;
}

static uint64_t live_among_triangles(TestHeap *heap) {
    static unsigned char state[65536];
    tricot_world_options options = options_on("cpu", heap);
    options.log = ignore_warning; /* so that the start is checked */
    tricot_world *world = NULL;
    if (tricot_world_create(&options, &world, NULL) == TRICOT_ERROR_MEMORY) {
        world = open_world_with(&options);
    }
    Sheet sheet = sheet_of(3, 3);
    sheet.options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    float vertices[CUBE_VALUES];
    tricot_collider_options cube = cube_options(vertices, 0.01F);
    tricot_collider_options ball = ball_options();
    ball.swept = 1;
    tricot_intersection_check check;
    uint64_t hash = 0;

    insist(world, try_add_sheet(world, &sheet, NULL));
    insist(world, tricot_world_add_collider(world, &cube, NULL));
    insist(world, tricot_world_add_collider(world, &ball, NULL));
    insist(world, tricot_world_step(world, 1));
    cube.position[1] = -0.005;
    insist(world, tricot_collider_set(world, 1, &cube));
    insist(world, tricot_world_save(world, state, sizeof state));
    insist(world, tricot_world_restore(world, state, sizeof state));
    insist(world, tricot_world_step(world, 1));
    insist(world, tricot_world_check_intersections(world, &check, sizeof check));
    insist(world, tricot_world_hash(world, &hash));
    tricot_world_destroy(world);
    return hash;
}

static uint64_t (*const lives[])(TestHeap *) = {live_a_life, live_a_tailored_life,
                                                live_among_triangles};

START_TEST(each_allocation_can_fail_without_a_leak_or_a_loss) {
    uint64_t (*const live)(TestHeap *) = lives[_i];
    TestHeap plenty = {0};
    const uint64_t expected = live(&plenty);
    ck_assert_int_gt(plenty.calls, 100);
    for (long failing = 1; failing <= plenty.calls; failing++) {
        TestHeap heap = {.failing = failing};
        ck_assert_msg(live(&heap) == expected, "allocation %ld changed the result", failing);
        ck_assert_msg(heap.live == 0, "allocation %ld leaked", failing);
    }
}
END_TEST

/* Refuses any one allocation past a size. */
static void *allocate_up_to(void *user, size_t bytes) {
    return bytes <= *(const size_t *)user ? malloc(bytes) : NULL;
}

static void release_any(void *user, void *memory) {
    (void)user;
    free(memory);
}

START_TEST(a_world_goes_on_once_the_cloth_that_did_not_fit_is_removed) {
    size_t largest = SIZE_MAX;
    tricot_world_options options = options_for("cpu");
    options.allocate = allocate_up_to;
    options.free = release_any;
    options.user = &largest;
    tricot_world *world = open_world_with(&options);
    tricot_world *alone = open_world("cpu");
    const Sheet small = sheet_of(16, 16);
    const Sheet large = sheet_of(128, 128);
    add_sheet(world, &small);
    add_sheet(alone, &small);
    assert_ok(world, tricot_world_step(world, 1));

    const tricot_cloth added = add_sheet(world, &large);
    largest = (size_t)350 << 10; /* its particles' buffers fit, and its links' do not */
    assert_error(world, tricot_world_prepare(world), TRICOT_ERROR_MEMORY, "memory");
    assert_ok(world, tricot_cloth_remove(world, added));
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(alone, tricot_world_step(alone, 2));
    ck_assert_uint_eq(hash_of(world), hash_of(alone));
    tricot_world_destroy(world);
    tricot_world_destroy(alone);
}
END_TEST

/* A fan has a colour for each of its triangles. */
START_TEST(a_cloth_of_many_colours_leaves_none_behind) {
    enum {
        SPOKES = 500
    };
    static float positions[SPOKES + 2][3];
    static uint32_t triangles[SPOKES][3];
    for (uint32_t i = 0; i <= SPOKES; i++) {
        positions[i + 1][0] = 0.01F * (float)i;
        positions[i + 1][2] = 1;
    }
    for (uint32_t i = 0; i < SPOKES; i++) {
        triangles[i][1] = i + 1;
        triangles[i][2] = i + 2;
    }
    tricot_mesh fan;
    tricot_mesh_default(&fan, sizeof fan);
    fan.positions = positions[0];
    fan.vertex_count = SPOKES + 2;
    fan.triangles = triangles[0];
    fan.triangle_count = SPOKES;
    TestHeap heap = {0};
    const tricot_world_options options = options_on("cpu", &heap);
    tricot_world *world = open_world_with(&options);
    const Sheet sheet = sheet_of(32, 32);
    tricot_cloth added = 0;
    add_sheet(world, &sheet);
    assert_ok(world, tricot_world_prepare(world));
    const long before = heap.live;

    assert_ok(world, tricot_world_add_mesh(world, &fan, NULL, NULL, &added));
    assert_ok(world, tricot_world_prepare(world));
    ck_assert_int_gt(heap.live, before + SPOKES);
    assert_ok(world, tricot_cloth_remove(world, added));
    assert_ok(world, tricot_world_prepare(world));
    ck_assert_int_lt(heap.live, before + 10);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("memory");
    TCase *cases = add_case(suite, "memory");
    add_backend_test(cases, stepping_and_steering_do_not_allocate);
    tcase_add_loop_test(cases, each_allocation_can_fail_without_a_leak_or_a_loss, 0,
                        sizeof lives / sizeof *lives);
    tcase_add_test(cases, a_world_goes_on_once_the_cloth_that_did_not_fit_is_removed);
    tcase_add_test(cases, a_cloth_of_many_colours_leaves_none_behind);
    return suite;
}
