/* Experiments that start a sheet in its slowest mode, and measure how that rings. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define DENSITY 0.2 /* kg/m^2 */

typedef struct Ringing {
    double frequency; /* rad/s, as it would be without damping */
    double damping_ratio;
} Ringing;

/* Prony's method. Samples of a damped sine obey y[n + 1] = 2 r cos(turn) y[n] - r^2 y[n - 1], whose
 * two coefficients are fitted by least squares. The samples are the mode's velocity. */
static Ringing ring(Rig *rig, Vector (*mode)(Vector built, double scale), double speed,
                    uint32_t steps) {
    tc_rig_write(rig, TRICOT_FIELD_VELOCITIES, mode, speed);
    double y[3] = {0};
    double sums[2][3] = {{0}};
    for (uint32_t step = 0; step < steps; step++) {
        tc_rig_step(rig, 1);
        y[0] = y[1];
        y[1] = y[2];
        y[2] = tc_rig_amplitude(rig, TRICOT_FIELD_VELOCITIES, mode);
        for (int i = 0; step >= 2 && i < 6; i++) {
            sums[i / 3][i % 3] += y[i / 3] * y[i % 3];
        }
    }
    const double determinant = sums[0][0] * sums[1][1] - sums[0][1] * sums[1][0];
    const double r = sqrt((sums[1][2] * sums[0][1] - sums[0][2] * sums[1][1]) / determinant);
    const double turn =
        acos((sums[1][2] * sums[0][0] - sums[0][2] * sums[1][0]) / determinant / (2 * r));
    const double rate = hypot(turn, log(r));
    return (Ringing){rate / STEP_SECONDS, -log(r) / rate};
}

/* ---- A limp strip that hangs along +Z ---- */

#define LENGTH 1.0 /* m */

static Vector hanging_at_rest(Vector built, double stretch) {
    const double depth = built.z + LENGTH / 2;
    return (Vector){built.x, 0,
                    built.z + DENSITY * GRAVITY * depth * (LENGTH - depth / 2) / stretch};
}

static void hang_strip(Rig *rig, const Recipe *recipe, double stretch, double damping_time) {
    const Lattice strip = {.cells_across = recipe->cells / 4,
                           .cells_along = recipe->cells,
                           .width = LENGTH / 4,
                           .length = LENGTH,
                           .support = SUPPORT_FIRST_ROW};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.gravity[1] = 0;
    setup.settings.gravity[2] = GRAVITY;
    setup.material.density = DENSITY;
    setup.material.stretch = stretch;
    setup.material.shear = stretch / 10;
    setup.material.bending_model = TRICOT_BENDING_NONE;
    setup.material.damping_time = damping_time;
    tc_rig_build_lattice(rig, &setup, &strip);
    tc_rig_write(rig, TRICOT_FIELD_POSITIONS, hanging_at_rest, stretch);
}

/* ---- The strip swings out of its plane; its stretch stiffness is `parameter` ---- */

static Vector swing_mode(Vector built, double scale) {
    const double above_hem = fmax(0.5 - built.z / LENGTH, 0);
    return (Vector){0, scale * tc_bessel_j0(tc_bessel_j0_root() * sqrt(above_hem)), 0};
}

static double predict_swing(const Recipe *recipe) {
    (void)recipe;
    return tc_bessel_j0_root() / 2 * sqrt(GRAVITY / LENGTH);
}

static double measure_swing(Rig *rig, const Recipe *recipe) {
    hang_strip(rig, recipe, recipe->parameter, 0);
    return ring(rig, swing_mode, 0.05, recipe->steps).frequency;
}

static double swing_leeway(const Recipe *recipe) {
    (void)recipe;
    return PROMISED_STRAIN / 2;
}

const ExperimentKind tc_swing = {"frequency, rad/s", predict_swing, measure_swing, swing_leeway};

/* ---- A knitted strip bounces along its length, with a damping time of `parameter` ---- */

#define KNIT_STRETCH 30.0 /* N/m */

static Vector bounce_mode(Vector built, double scale) {
    return (Vector){0, 0, scale * sin(PI / 2 * (built.z / LENGTH + 0.5))};
}

static double predict_bounce_damping(const Recipe *recipe) {
    const double frequency = PI / (2 * LENGTH) * sqrt(KNIT_STRETCH / DENSITY);
    return recipe->parameter * frequency / 2;
}

/* It bounces too gently to go slack. */
static double bounce_damping(Rig *rig, const Recipe *recipe, double damping_time) {
    hang_strip(rig, recipe, KNIT_STRETCH, damping_time);
    return ring(rig, bounce_mode, 0.2, recipe->steps / 2).damping_ratio;
}

/* The substeps damp a little by themselves, which a run without damping measures. */
static double measure_bounce_damping(Rig *rig, const Recipe *recipe) {
    const double damped = bounce_damping(rig, recipe, recipe->parameter);
    return damped - bounce_damping(rig, recipe, 0);
}

/* The solver cuts damping down to what its substeps bear, and its verdict does not cover that. */
const ExperimentKind tc_stretch_ring_down = {"damping ratio", predict_bounce_damping,
                                             measure_bounce_damping, no_promise};

/* ---- A simply supported plate without gravity, likewise ---- */

#define SIDE 0.25      /* m */
#define STIFFNESS 2e-4 /* N m */

static Vector plate_mode(Vector built, double scale) {
    return (Vector){0, scale * cos(PI * built.x / SIDE) * cos(PI * built.z / SIDE), 0};
}

static double predict_plate_damping(const Recipe *recipe) {
    const double frequency = 2 * pow(PI / SIDE, 2) * sqrt(STIFFNESS / DENSITY);
    return recipe->parameter * frequency / 2;
}

/* It has no membrane, so that all the damping is the hinges'. */
static double plate_damping(Rig *rig, const Recipe *recipe, double damping_time) {
    const Lattice square = {.cells_across = recipe->cells,
                            .cells_along = recipe->cells,
                            .width = SIDE,
                            .length = SIDE,
                            .support = SUPPORT_RIM};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.gravity[1] = 0;
    setup.material.density = DENSITY;
    setup.material.stretch = setup.material.shear = 0;
    setup.material.bending = STIFFNESS;
    setup.material.poisson_ratio = 0.3;
    setup.material.damping_time = damping_time;
    tc_rig_build_lattice(rig, &setup, &square);
    return ring(rig, plate_mode, 0.01, recipe->steps / 2).damping_ratio;
}

static double measure_plate_damping(Rig *rig, const Recipe *recipe) {
    const double damped = plate_damping(rig, recipe, recipe->parameter);
    return damped - plate_damping(rig, recipe, 0);
}

const ExperimentKind tc_bending_ring_down = {"damping ratio", predict_plate_damping,
                                             measure_plate_damping, no_promise};
