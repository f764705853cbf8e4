/* Two of Sze, Liu and Lo's benchmarks (2004) for large deflections of shells. Their results are
 * tables, and are taken as published. */
#include "support/error.h"
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

/* ---- A cantilever with a force across its tip ---- */

#define LENGTH 10.0
#define WIDTH 1.0
#define BEAM_STIFFNESS 100.0 /* N m */
#define BEAM_THICKNESS 0.1
#define TIP_FORCE 4.0 /* N */

/* The density and the damping only help the real-time solver to rest. */
static Setup weightless(Setup setup, double frequency, double size) {
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 2 * frequency;
    setup.material.density = setup.material.bending * pow(3.5 / (frequency * size * size), 2);
    return setup;
}

/* The force is spread evenly along the tip. */
static Vector deflected_tip(Rig *rig, const Recipe *recipe) {
    const uint32_t across = recipe->cells / 8;
    const Lattice strip = {.cells_across = across,
                           .cells_along = recipe->cells,
                           .width = WIDTH,
                           .length = LENGTH,
                           .support = SUPPORT_FIRST_ROW,
                           .clamped = true};
    const Setup setup =
        weightless(tc_plate_setup(recipe, BEAM_STIFFNESS, BEAM_THICKNESS, 0), 6, LENGTH);
    tc_rig_build_lattice(rig, &setup, &strip);
    const uint32_t first = rig->particles - (across + 1);
    for (uint32_t i = first; tc_rig_is_working(rig) && i < rig->particles; i++) {
        const double span =
            rig->rest[i + (i + 1 < rig->particles)].x - rig->rest[i - (i > first)].x;
        tc_rig_pull(rig, i, (Vector){0, TIP_FORCE * span / (2 * WIDTH), 0}, LENGTH);
    }
    tc_rig_settle(rig, recipe->steps);
    return tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, first, across + 1);
}

static double published_shortening(const Recipe *recipe) {
    (void)recipe;
    return 3.286;
}

static double published_deflection(const Recipe *recipe) {
    (void)recipe;
    return 6.698;
}

static double measure_shortening(Rig *rig, const Recipe *recipe) {
    return LENGTH / 2 - deflected_tip(rig, recipe).z;
}

static double measure_deflection(Rig *rig, const Recipe *recipe) {
    return deflected_tip(rig, recipe).y;
}

const ExperimentKind tc_tip_shortening = {"tip U, m", published_shortening, measure_shortening,
                                          no_promise};
const ExperimentKind tc_tip_deflection = {"tip W, m", published_deflection, measure_deflection,
                                          no_promise};

/* ---- A hemisphere with a hole at its pole, pulled out at two points of its rim and pushed in at
 * two. It has `cells` along each quarter of the rim. ---- */

#define RADIUS 10.0
#define THICKNESS 0.04
#define YOUNGS_MODULUS 6.825e7
#define POISSON_RATIO 0.3
#define HOLE (PI / 10)
#define FORCE 400.0

enum {
    ROUNDS = 5
};

/* Rolls a lattice up, with its first row as the rim, and joins its last column to its first. The
 * four loaded points are put exactly in their places. */
static void roll_up(LatticeMesh *mesh, uint32_t quarter) {
    const uint32_t round = 4 * quarter;
    const uint32_t rows = mesh->point_count / (round + 1);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < round; column++) {
            const Vector flat = mesh->points[row * (round + 1) + column];
            const bool loaded = row == 0 && column % quarter == 0;
            const double longitude = 2 * PI * (loaded ? (double)column / round : flat.x + 0.5);
            const double latitude = (PI / 2 - HOLE) * (flat.z + 0.5);
            mesh->points[row * round + column] =
                (Vector){RADIUS * cos(latitude) * cos(longitude), RADIUS * sin(latitude),
                         RADIUS * cos(latitude) * sin(longitude)};
        }
    }
    for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
        const uint32_t column = mesh->triangles[i] % (round + 1);
        mesh->triangles[i] =
            mesh->triangles[i] / (round + 1) * round + (column < round ? column : 0);
    }
    mesh->point_count = rows * round;
}

static void build_hemisphere(Rig *rig, const Recipe *recipe) {
    const Lattice unrolled = {
        .cells_across = 4 * recipe->cells, .cells_along = recipe->cells, .width = 1, .length = 1};
    const double stiffness =
        YOUNGS_MODULUS * pow(THICKNESS, 3) / (12 * (1 - POISSON_RATIO * POISSON_RATIO));
    const Setup setup =
        weightless(tc_plate_setup(recipe, stiffness, THICKNESS, POISSON_RATIO), 10, RADIUS);
    LatticeMesh mesh;
    if (tc_lattice_mesh(&unrolled, rig->pattern, &mesh)) {
        roll_up(&mesh, recipe->cells);
        tc_rig_build_mesh(rig, &setup, &mesh);
    } else {
        rig->status = tc_error_no_memory(rig->error);
    }
    tc_lattice_mesh_free(&mesh);
}

/* Half the distance between a point of the rim and the one opposite. */
static double radius_at(Rig *rig, uint32_t point, uint32_t quarter) {
    if (!tc_rig_read(rig, TRICOT_FIELD_POSITIONS)) {
        return NAN;
    }
    const Vector a = rig->values[point];
    const Vector b = rig->values[point + 2 * quarter];
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z) / 2;
}

/* Two forces that push inwards along a fixed line would turn the free shell over. So they are
 * springs to the centre, whose length at the right force is found by the secant method. */
static void pinch(Rig *rig, const Recipe *recipe) {
    const uint32_t quarter = recipe->cells;
    build_hemisphere(rig, recipe);
    tc_rig_pull(rig, 0, (Vector){FORCE, 0, 0}, RADIUS);
    tc_rig_pull(rig, 2 * quarter, (Vector){-FORCE, 0, 0}, RADIUS);
    double guesses[2] = {0, RADIUS / 2};
    double misses[2] = {0, 0};
    for (int round = 0; round < ROUNDS && tc_rig_is_working(rig); round++) {
        tc_rig_tie(rig, quarter, (Vector){0, 0, 0}, FORCE / guesses[1]);
        tc_rig_tie(rig, 3 * quarter, (Vector){0, 0, 0}, FORCE / guesses[1]);
        tc_rig_settle(rig, recipe->steps / ROUNDS);
        misses[1] = radius_at(rig, quarter, quarter) - guesses[1];
        const double slope = round > 0 ? (misses[1] - misses[0]) / (guesses[1] - guesses[0]) : -1;
        guesses[0] = guesses[1];
        misses[0] = misses[1];
        guesses[1] -= misses[1] / fmin(slope, -0.2);
    }
}

static double published_outward(const Recipe *recipe) {
    (void)recipe;
    return 4.067;
}

static double published_inward(const Recipe *recipe) {
    (void)recipe;
    return 8.178;
}

static double measure_outward(Rig *rig, const Recipe *recipe) {
    pinch(rig, recipe);
    return radius_at(rig, 0, recipe->cells) - RADIUS;
}

static double measure_inward(Rig *rig, const Recipe *recipe) {
    pinch(rig, recipe);
    return RADIUS - radius_at(rig, recipe->cells, recipe->cells);
}

const ExperimentKind tc_hemisphere_out = {"outward, m", published_outward, measure_outward,
                                          no_promise};
const ExperimentKind tc_hemisphere_in = {"inward, m", published_inward, measure_inward, no_promise};
