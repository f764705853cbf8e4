/* Mesh colliders whose vertices the device moves by bones. */
#include "tests/physics/sheet.h"

#include <stdlib.h>

enum {
    CELLS = 8,
    PARTICLES = (CELLS + 1) * (CELLS + 1),
    CORNERS = CUBE_VALUES / 3
};

/* A sheet on a cube, whose top corners on the +X side belong to a second bone. */
typedef struct {
    Sheet sheet;
    tricot_collider cube;
    float home[CUBE_VALUES];
    uint32_t bones[CORNERS][4];
    float weights[CORNERS][4];
} Table;

static tricot_skin skin_for(Table *table) {
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = table->bones[0];
    skin.weights = table->weights[0];
    skin.particle_count = CORNERS;
    skin.bone_count = 2;
    return skin;
}

static void lay_table(Table *table, const char *backend, bool skinned) {
    Setup setup = tc_square_setup(CELLS);
    setup.options.origin[1] = 0.71;
    setup.settings.substeps = 5;
    *table = (Table){.sheet = add_sheet(open_world(backend), &setup)};
    tricot_collider_options cube = cube_options(table->home, 0.7F);
    table->cube = add_collider(&table->sheet, &cube);
    for (size_t i = 0; i < CORNERS; i++) {
        table->bones[i][0] = table->home[3 * i] > 0 && table->home[3 * i + 1] > 0;
        table->weights[i][0] = 1;
    }
    const tricot_skin skin = skin_for(table);
    tricot_world *world = table->sheet.world;
    assert_ok(world, skinned ? tricot_collider_set_skin(world, table->cube, &skin) : TRICOT_OK);
}

static void lift_by_bones(Table *table, tricot_collider cube, double lift) {
    const double bones[24] = {1, 0, 0, 0, 0, 1, 0, 0,    0, 0, 1, 0,
                              1, 0, 0, 0, 0, 1, 0, lift, 0, 0, 1, 0};
    assert_ok(table->sheet.world, tricot_collider_move_bones(table->sheet.world, cube, bones, 2));
}

static void lift_by_vertices(Table *table, double lift) {
    float vertices[CUBE_VALUES];
    for (int i = 0; i < CUBE_VALUES; i++) {
        vertices[i] = table->home[i] + (i % 3 == 1 && table->bones[i / 3][0] ? (float)lift : 0);
    }
    assert_ok(table->sheet.world, tricot_collider_move_vertices(table->sheet.world, table->cube,
                                                                vertices, CUBE_VALUES));
}

/* The top rises out of the bounds that the cube was built with. */
START_TEST(bones_do_what_moving_the_vertices_does) {
    Table skinned, moved;
    lay_table(&skinned, backend_at(_i), true);
    lay_table(&moved, "cpu", false);
    for (int frame = 1; frame <= 12; frame++) {
        lift_by_bones(&skinned, skinned.cube, 0.02 * frame);
        lift_by_vertices(&moved, 0.02 * frame);
        step(&skinned.sheet, 1);
        step(&moved.sheet, 1);
    }
    ck_assert_double_gt(centre_of(&skinned.sheet).y, 0.81);
    const Vector *own = positions_of(&skinned.sheet), *theirs = positions_of(&moved.sheet);
    for (int i = 0; i < PARTICLES; i++) {
        ck_assert_double_lt(distance(own[i], theirs[i]), 1e-4);
    }
    close_sheet(&skinned.sheet);
    close_sheet(&moved.sheet);
}

START_TEST(a_state_and_a_copy_keep_the_bones_on_their_way) {
    Table table;
    lay_table(&table, "cpu", true);
    tricot_world *world = table.sheet.world;
    lift_by_bones(&table, table.cube, 0.05);
    step(&table.sheet, 3);
    lift_by_bones(&table, table.cube, 0.1);
    size_t bytes = 0;
    assert_ok(world, tricot_world_state_size(world, &bytes));
    void *state = malloc(bytes);
    assert_ok(world, tricot_world_save(world, state, bytes));
    step(&table.sheet, 3);
    const uint64_t expected = hash_of(world);
    const Vector corner = positions_of(&table.sheet)[PARTICLES - 1];

    assert_ok(world, tricot_world_restore(world, state, bytes));
    step(&table.sheet, 3);
    ck_assert_uint_eq(hash_of(world), expected);

    tricot_group copy = 0;
    assert_ok(world, tricot_world_restore(world, state, bytes));
    assert_ok(world, tricot_group_copy(world, 1, &copy));
    step(&table.sheet, 3);
    table.sheet.cloth = tricot_group_cloth_at(world, copy, 0);
    ck_assert_double_eq(distance(positions_of(&table.sheet)[PARTICLES - 1], corner), 0);
    free(state);
    close_sheet(&table.sheet);
}

START_TEST(a_mirror_leaves_its_outside_out) {
    Table table;
    lay_table(&table, "cpu", true);
    tricot_world *world = table.sheet.world;
    const double mirrored[24] = {-1, [5] = 1, [10] = 1, [12] = -1, [17] = 1, [22] = 1};
    for (int round = 0; round < 2; round++) {
        assert_ok(world, round ? tricot_world_reset(world)
                               : tricot_collider_set_bones(world, table.cube, mirrored, 2));
        step(&table.sheet, 20);
        ck_assert_double_eq_tol(centre_of(&table.sheet).y, 0.7, 0.002);
    }
    close_sheet(&table.sheet);
}

START_TEST(what_a_collider_cannot_take_is_refused) {
    Table table;
    lay_table(&table, "cpu", false);
    tricot_world *world = table.sheet.world;
    const double bones[24] = {0};
    assert_error(world, tricot_collider_move_bones(world, table.cube, bones, 2),
                 TRICOT_ERROR_ARGUMENT, "has no skin");
    tricot_skin skin = skin_for(&table);
    assert_error(world, tricot_collider_set_skin(world, add_floor(&table.sheet, -2), &skin),
                 TRICOT_ERROR_ARGUMENT, "is not a mesh");
    skin.max_distances = table.weights[0];
    assert_error(world, tricot_collider_set_skin(world, table.cube, &skin), TRICOT_ERROR_ARGUMENT,
                 "no distances");
    skin = skin_for(&table);
    assert_ok(world, tricot_collider_set_skin(world, table.cube, &skin));
    assert_error(world, tricot_collider_move_vertices(world, table.cube, table.home, CUBE_VALUES),
                 TRICOT_ERROR_ARGUMENT, "skin");
    close_sheet(&table.sheet);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("skinned colliders");
    TCase *tests = add_case(suite, "skinned colliders");
    add_backend_test(tests, bones_do_what_moving_the_vertices_does);
    tcase_add_test(tests, a_state_and_a_copy_keep_the_bones_on_their_way);
    tcase_add_test(tests, what_a_collider_cannot_take_is_refused);
    tcase_add_test(tests, a_mirror_leaves_its_outside_out);
    return suite;
}
