/* Square plates under a light, even load, against Kirchhoff's linear theory. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define SIDE 0.25      /* m */
#define DENSITY 0.2    /* kg/m^2 */
#define STIFFNESS 2e-4 /* N m: the D in the measured quantity */

/* Gravity is set to give about this sag. The linear theory leaves out the tension that sagging
 * causes, so the membrane is soft enough to carry less than 0.1% of the load. */
#define SAG (SIDE / 200)
#define STRETCH (0.005 * STIFFNESS / (SAG * SAG))

static Rigidities isotropic(double poisson_ratio) {
    return (Rigidities){1, poisson_ratio, 1, (1 - poisson_ratio) / 2};
}

/* `plate` is in units of STIFFNESS. The first mode's frequency squared is about 1.6 g / sag, which
 * sets a damping just below critical. */
static double measure_plate(Rig *rig, const Recipe *recipe, Rigidities plate, bool clamped) {
    const Lattice square = {.cells_across = recipe->cells,
                            .cells_along = recipe->cells,
                            .width = SIDE,
                            .length = SIDE,
                            .support = SUPPORT_RIM,
                            .clamped = clamped};
    const double coefficient = clamped ? tc_clamped_deflection() : tc_navier_deflection(plate);
    const double load = SAG * STIFFNESS / (coefficient * pow(SIDE, 4));
    Setup setup = tc_shell_setup(recipe);
    setup.settings.gravity[1] = -load / DENSITY;
    setup.settings.damping = 1.8 * sqrt(1.6 * load / DENSITY / SAG);
    setup.material.density = DENSITY;
    setup.material.stretch = STRETCH;
    setup.material.shear = STRETCH / 3;
    setup.material.bending = plate.d11 * STIFFNESS;
    setup.material.weft_bending = plate.d22 * STIFFNESS;
    setup.material.twisting = plate.d66 * STIFFNESS;
    setup.material.poisson_ratio = plate.d12 / sqrt(plate.d11 * plate.d22);
    tc_rig_build_lattice(rig, &setup, &square);
    tc_rig_settle(rig, recipe->steps);
    return -tc_rig_follow(rig, (Vector){0, 0, 0}).y * STIFFNESS / (load * pow(SIDE, 4));
}

static double deflection_leeway(const Recipe *recipe) {
    (void)recipe;
    return PROMISED_DEFLECTION;
}

/* ---- Simply supported, with a Poisson's ratio of `parameter` ---- */

static double predict_supported(const Recipe *recipe) {
    return tc_navier_deflection(isotropic(recipe->parameter));
}

static double measure_supported(Rig *rig, const Recipe *recipe) {
    return measure_plate(rig, recipe, isotropic(recipe->parameter), false);
}

const ExperimentKind tc_supported_plate = {"w D / q a^4", predict_supported, measure_supported,
                                           deflection_leeway};

/* ---- Clamped, likewise ---- */

static double predict_clamped(const Recipe *recipe) {
    (void)recipe;
    return tc_clamped_deflection();
}

static double measure_clamped(Rig *rig, const Recipe *recipe) {
    return measure_plate(rig, recipe, isotropic(recipe->parameter), true);
}

const ExperimentKind tc_clamped_plate = {"w D / q a^4", predict_clamped, measure_clamped,
                                         deflection_leeway};

/* ---- Simply supported, and stiffer along the warp ---- */

static const Rigidities orthotropic = {4, 0.3, 1, 0.2};

static double predict_orthotropic(const Recipe *recipe) {
    (void)recipe;
    return tc_navier_deflection(orthotropic);
}

static double measure_orthotropic(Rig *rig, const Recipe *recipe) {
    return measure_plate(rig, recipe, orthotropic, false);
}

const ExperimentKind tc_orthotropic_plate = {"w D22 / q a^4", predict_orthotropic,
                                             measure_orthotropic, deflection_leeway};
