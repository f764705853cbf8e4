/* Two of the tests of Romero et al. (2021): a plate that buckles sideways under its own weight, and
 * a strip that is pressed on a floor. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define DENSITY 0.2 /* kg/m^2 */
#define LENGTH 0.1  /* m */

/* Its fundamental frequency as a cantilever, in rad/s. */
static double frequency_of(double stiffness) {
    return 3.5 * sqrt(stiffness / DENSITY) / (LENGTH * LENGTH);
}

/* Adds a bend that leaves the clamp as it is. */
static Vector bent(Vector built, double tip) {
    const double along = fmax(built.z / LENGTH + 0.5, 0);
    return (Vector){built.x, tip * along * along, built.z};
}

/* ---- Clamped on edge, with a width of `parameter` times its length ---- */

#define POISSON_RATIO 0.35
#define NUDGE (LENGTH / 1000)
/* Bisection searches this far either side of the prediction, and ends within 0.03% of the limit. */
#define SEARCH 0.256
enum {
    TRIALS = 10
};

/* density * g * length^3 / bending at which it buckles, from a Ritz solution of the plate. A narrow
 * one tends to Prandtl's beam, at 13.72. */
static double predict_critical_load(const Recipe *recipe) {
    static const double solutions[][2] = {{0.1, 14.88}, {0.25, 16.91}, {0.5, 20.81}, {1, 29.15}};
    for (size_t i = 0; i < sizeof solutions / sizeof *solutions; i++) {
        if (solutions[i][0] == recipe->parameter) {
            return solutions[i][1];
        }
    }
    return NAN;
}

static double sway(Rig *rig, uint32_t steps) {
    tc_rig_settle(rig, steps);
    return fabs(tc_rig_follow(rig, (Vector){0, 0, LENGTH}).y);
}

/* The reference starts flat, so only its test of stability can make the plate leave its plane. The
 * real-time solver gets a nudge, which dies away or does not. */
static bool buckles(Rig *rig, const Recipe *recipe, double load) {
    const double width = recipe->parameter * LENGTH;
    const Lattice plate = {.cells_across = recipe->cells / 2,
                           .cells_along = recipe->cells,
                           .width = width,
                           .length = LENGTH,
                           .support = SUPPORT_FIRST_ROW,
                           .clamped = true};
    const double stiffness = DENSITY * GRAVITY * pow(LENGTH, 3) / load;
    Setup setup = tc_plate_setup(recipe, stiffness, fmin(width / 30, LENGTH / 100), POISSON_RATIO);
    setup.settings.gravity[0] = GRAVITY;
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 2 * frequency_of(stiffness);
    tc_rig_build_lattice(rig, &setup, &plate);
    if (rig->reference) {
        return sway(rig, 0) > 0;
    }
    tc_rig_write(rig, TRICOT_FIELD_POSITIONS, bent, NUDGE);
    const double before = sway(rig, recipe->steps / TRIALS / 2);
    const double after = sway(rig, recipe->steps / TRIALS / 2);
    return after > NUDGE / 100 && after > 0.99 * before;
}

static double measure_critical_load(Rig *rig, const Recipe *recipe) {
    double holds = predict_critical_load(recipe) * (1 - SEARCH);
    double yields = predict_critical_load(recipe) * (1 + SEARCH);
    for (int i = 0; i < TRIALS; i++) {
        const double load = (holds + yields) / 2;
        *(buckles(rig, recipe, load) ? &yields : &holds) = load;
    }
    return tc_rig_is_working(rig) ? (holds + yields) / 2 : NAN;
}

const ExperimentKind tc_lateral_buckling = {"critical load", predict_critical_load,
                                            measure_critical_load, no_promise};

/* ---- Weightless, and shortened by `parameter` of its length by a rough floor that rises ---- */

#define STRIP_STIFFNESS 1e-5 /* N m */
#define THICKNESS (LENGTH / 100)
#define SKIN (LENGTH / 500) /* its thickness in contact */
#define INCREMENT 0.025

static double predict_force_ratio(const Recipe *recipe) {
    return tc_stick_slip_ratio(recipe->parameter);
}

/* A bow that leaves both ends where they are. */
static Vector bowed(Vector built, double scale) {
    return bent(built, scale * (0.5 - built.z / LENGTH));
}

/* It sticks wherever the friction is above this ratio. The bow grows as the root of the rise, so in
 * real time the floor starts gently, or the tip would be jerked loose. */
static double measure_force_ratio(Rig *rig, const Recipe *recipe) {
    const Lattice strip = {.cells_across = 2,
                           .cells_along = recipe->cells,
                           .width = 2 * LENGTH / recipe->cells,
                           .length = LENGTH,
                           .support = SUPPORT_FIRST_ROW,
                           .clamped = true};
    Setup setup = tc_plate_setup(recipe, STRIP_STIFFNESS, THICKNESS, 0);
    setup.settings.gravity[1] = 0;
    setup.settings.damping = 8 * frequency_of(STRIP_STIFFNESS);
    setup.material.thickness = SKIN;
    tricot_collider_options floor;
    tricot_collider_options_default(&floor, sizeof floor);
    floor.friction = 1;
    floor.normal[1] = 0;
    floor.normal[2] = -1;
    floor.position[2] = (LENGTH + SKIN) / 2;
    tc_rig_build_lattice(rig, &setup, &strip);
    tc_rig_add_collider(rig, &floor);
    tc_rig_measure_forces(rig);
    tc_rig_write(rig, TRICOT_FIELD_POSITIONS, bowed, LENGTH / 10);
    const uint32_t moves =
        rig->reference ? (uint32_t)lround(recipe->parameter / INCREMENT) : recipe->steps / 2;
    for (uint32_t move = 1; move <= moves; move++) {
        const double part = (double)move / moves;
        const double rise = LENGTH * recipe->parameter * (rig->reference ? part : part * part);
        tc_rig_move_collider(rig, (Vector){0, 0, floor.position[2] - rise});
        tc_rig_settle(rig, 1);
    }
    tc_rig_settle(rig, recipe->steps / 2);
    const Vector force = tc_rig_collider_force(rig);
    return fabs(force.y / force.z);
}

const ExperimentKind tc_stick_slip = {"force ratio", predict_force_ratio, measure_force_ratio,
                                      no_promise};
