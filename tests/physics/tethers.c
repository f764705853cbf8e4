/* Tethers, whose lengths show when cloth with no stiffness hangs from them. */
#include "tests/physics/sheet.h"

enum {
    CELLS = 20,
    SIDE = CELLS + 1,
    HOLE_CORNERS = 4
};

/* A square of 1 m in the XY plane, from the origin, with a hole that starts and ends on these grid
 * lines. */
typedef struct Hole {
    uint32_t left, right, bottom, top;
} Hole;

static const struct {
    Hole hole;
    double jitter; /* of the vertices that are on no border, in cells */
    uint32_t pin;
} plates[] = {{{0, 0, 0, 0}, 0, 0},
              {{0, 0, 0, 0}, 0.25, 5 * SIDE},
              {{6, 14, 6, 14}, 0, 10},
              {{6, 14, 6, 14}, 0.25, 0},
              {{3, 17, 9, 10}, 0.25, 8}};

static bool is_in(Hole hole, double x, double y, double margin) {
    return x > hole.left + margin && x < hole.right - margin && y > hole.bottom + margin &&
           y < hole.top - margin;
}

static double sight_line(Hole hole, Vector a, Vector b) {
    for (int i = 0; i <= 1000; i++) {
        const double t = i / 1000.0;
        if (is_in(hole, CELLS * (a.x + t * (b.x - a.x)), CELLS * (a.y + t * (b.y - a.y)), 1e-4)) {
            return INFINITY;
        }
    }
    return distance(a, b);
}

/* A shortest path is straight, but for turns at the hole's corners. */
static double path_round(Hole hole, Vector from, Vector to, int turns) {
    double shortest = sight_line(hole, from, to);
    for (int i = 0; i < HOLE_CORNERS && turns > 0 && shortest > distance(from, to); i++) {
        const Vector corner = {(double)(i % 2 ? hole.left : hole.right) / CELLS,
                               (double)(i / 2 ? hole.bottom : hole.top) / CELLS, 0};
        const double leg = sight_line(hole, from, corner);
        if (leg > 0 && leg < shortest) {
            shortest = fmin(shortest, leg + path_round(hole, corner, to, turns - 1));
        }
    }
    return shortest;
}

static void place_vertices(Hole hole, double jitter, Vector *vertices) {
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        const uint32_t x = i % SIDE;
        const uint32_t y = i / SIDE;
        const bool inner = x % CELLS != 0 && y % CELLS != 0 && !is_in(hole, x, y, -0.5);
        const double shift = inner ? jitter : 0;
        vertices[i] =
            (Vector){(x + shift * sin(i * 12.9)) / CELLS, (y + shift * cos(i * 7.3)) / CELLS, 0};
    }
}

static uint32_t join_vertices(Hole hole, uint32_t *triangles) {
    uint32_t written = 0;
    for (uint32_t y = 0; y < CELLS; y++) {
        for (uint32_t x = 0; x < CELLS; x++) {
            const uint32_t i = y * SIDE + x;
            const uint32_t pair[] = {i, i + 1, i + SIDE, i + 1, i + SIDE + 1, i + SIDE};
            for (int k = 0; k < COUNT(pair) && !is_in(hole, x + 0.5, y + 0.5, 0); k++) {
                triangles[written++] = pair[k];
            }
        }
    }
    return written / 3;
}

static Setup limp_setup(Setup setup) {
    setup.settings.damping = 10;
    setup.material.stretch = setup.material.shear = setup.material.bending = 0;
    setup.options.tethers = TRICOT_TETHERS_ON;
    return setup;
}

START_TEST(a_tether_is_as_long_as_the_shortest_path_through_the_cloth) {
    const Hole hole = plates[_i].hole;
    static Vector vertices[SIDE * SIDE];
    static uint32_t triangles[6 * CELLS * CELLS];
    place_vertices(hole, plates[_i].jitter, vertices);
    const tricot_mesh mesh =
        mesh_of(&vertices[0].x, SIDE * SIDE, triangles, join_vertices(hole, triangles));
    Setup setup = limp_setup(tc_square_setup(1));
    setup.settings.gravity[1] = 0;
    setup.settings.gravity[2] = 50;
    setup.options.pins = &plates[_i].pin;
    setup.options.pin_count = 1;
    Sheet sheet = open_mesh_sheet(&setup, &mesh);
    step(&sheet, 60);

    const Vector pin = vertices[plates[_i].pin];
    const Vector *hanging = positions_of(&sheet);
    double least = INFINITY;
    double most = 0;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        if (i != plates[_i].pin &&
            !is_in(hole, vertices[i].x * CELLS, vertices[i].y * CELLS, 0.5)) {
            const double ratio = distance(hanging[i], pin) / path_round(hole, pin, vertices[i], 3);
            least = fmin(least, ratio);
            most = fmax(most, ratio);
        }
    }
    /* Unfolding is exact in plain sight of the pin, but only nearly so in a hole's shadow. Paths
     * along edges alone would be up to 41% too long here. */
    const double under = hole.right ? 0.01 : 1e-4;
    const double over = hole.right ? 0.035 : 1e-4;
    ck_assert_msg(least > 1 - under && most < 1 + over, "tethers are %g to %g of the paths", least,
                  most);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_particle_hangs_from_its_two_nearest_pins_wherever_they_go) {
    const Setup setup = limp_setup(hanging_setup(4, TRICOT_PINS_TOP_CORNERS));
    Sheet sheet = open_sheet(&setup);
    move_pin(&sheet, 0, (Vector){-0.2, 1, 0});
    move_pin(&sheet, 4, (Vector){0.2, 1, 0});
    step(&sheet, 30);
    step(&sheet, 120);
    const Vector bottom_middle = {0, 1 - sqrt(1.25 - 0.04), 0};
    ck_assert_double_lt(distance(positions_of(&sheet)[22], bottom_middle), 1e-3);
    close_sheet(&sheet);
}
END_TEST

START_TEST(a_new_pin_has_tethers_once_they_are_refreshed) {
    const uint32_t corners[] = {0, 4};
    const uint32_t middle = 2;
    Setup setup = hanging_setup(4, TRICOT_PINS_TOP_CORNERS);
    setup.settings.damping = 10;
    setup.material.stretch = 1;
    setup.material.shear = 0.5;
    setup.options.tethers = TRICOT_TETHERS_ON;
    Sheet sheet = open_sheet(&setup);
    step(&sheet, 1);
    assert_ok(sheet.world, tricot_cloth_release(sheet.world, sheet.cloth, corners, 2));
    assert_ok(sheet.world, tricot_cloth_pin(sheet.world, sheet.cloth, &middle, 1, TRICOT_RIGID));
    step(&sheet, 120);
    const Vector *positions = positions_of(&sheet);
    ck_assert_double_gt(distance(positions[22], positions[middle]), 2);
    assert_ok(sheet.world, tricot_cloth_refresh_tethers(sheet.world, sheet.cloth));
    step(&sheet, 300);
    positions = positions_of(&sheet);
    assert_near(distance(positions[22], positions[middle]), 1, 0.01);
    close_sheet(&sheet);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("tethers");
    TCase *tests = add_case(suite, "tethers");
    add_table_test(tests, a_tether_is_as_long_as_the_shortest_path_through_the_cloth, plates);
    tcase_add_test(tests, a_particle_hangs_from_its_two_nearest_pins_wherever_they_go);
    tcase_add_test(tests, a_new_pin_has_tethers_once_they_are_refreshed);
    return suite;
}
