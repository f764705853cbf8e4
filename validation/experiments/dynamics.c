/* Experiments on a sheet that moves as a whole: falling, sliding and drifting. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#include <string.h>

/* ---- Free fall from a height of `parameter` metres ---- */

/* Above this many metres float32 needs the world's origin to be near the cloth. */
#define FAR_FROM_ORIGIN 100

static double predict_fall(const Recipe *recipe) {
    const double h = STEP_SECONDS / recipe->substeps;
    const double n = (double)recipe->steps * recipe->substeps;
    return GRAVITY * h * h * n * (n + 1) / 2;
}

static double measure_fall(Rig *rig, const Recipe *recipe) {
    const double height = recipe->parameter;
    Setup setup = tc_recipe_setup(recipe);
    setup.options.origin[1] = height;
    setup.world_origin[1] = height > FAR_FROM_ORIGIN ? height : 0;
    tc_rig_build(rig, &setup);
    tc_rig_step(rig, recipe->steps);
    return height - tc_rig_mean(rig, TRICOT_FIELD_POSITIONS).y;
}

const ExperimentKind tc_free_fall = {"drop, m", predict_fall, measure_fall, NULL};

/* ---- A sheet laid on a slope of `parameter` degrees ---- */

#define FRICTION 0.5

static double predict_slide(const Recipe *recipe) {
    const double slope = recipe->parameter * PI / 180;
    return fmax(0, GRAVITY * (sin(slope) - FRICTION * cos(slope)));
}

/* The acceleration is taken from the distance covered, which shows creep that has no velocity. */
static double measure_slide(Rig *rig, const Recipe *recipe) {
    const double slope = recipe->parameter * PI / 180;
    Setup setup = tc_recipe_setup(recipe);
    setup.grid.spacing *= 0.2;
    setup.options.rotation[0] = sin(slope / 2);
    setup.options.rotation[3] = cos(slope / 2);
    tricot_collider_options plane;
    tricot_collider_options_default(&plane, sizeof plane);
    plane.friction = FRICTION;
    plane.normal[1] = cos(slope);
    plane.normal[2] = sin(slope);
    plane.position[1] = -setup.material.thickness / 2 / cos(slope);

    tc_rig_build(rig, &setup);
    tc_rig_add_collider(rig, &plane);
    tc_rig_step(rig, recipe->steps);
    const Vector centre = tc_rig_mean(rig, TRICOT_FIELD_POSITIONS);
    const double time = recipe->steps * STEP_SECONDS;
    return 2 * (centre.z * cos(slope) - centre.y * sin(slope)) / (time * time);
}

const ExperimentKind tc_incline = {"acceleration, m/s^2", predict_slide, measure_slide, NULL};

/* ---- A level sheet of `parameter` kg/m^2 falling through still air ---- */

#define AIR_DENSITY 1.225
#define DRAG 1.0

static double predict_terminal_speed(const Recipe *recipe) {
    return sqrt(2 * recipe->parameter * GRAVITY / (AIR_DENSITY * DRAG));
}

static double measure_terminal_speed(Rig *rig, const Recipe *recipe) {
    Setup setup = tc_recipe_setup(recipe);
    setup.air.density = AIR_DENSITY;
    setup.material.density = recipe->parameter;
    setup.material.drag = DRAG;
    tc_rig_build(rig, &setup);
    tc_rig_step(rig, recipe->steps);
    return -tc_rig_mean(rig, TRICOT_FIELD_VELOCITIES).y;
}

const ExperimentKind tc_terminal_speed = {"speed, m/s", predict_terminal_speed,
                                          measure_terminal_speed, NULL};

/* ---- A free sheet without gravity, stirred at about `parameter` m/s ---- */

static double predict_no_change(const Recipe *recipe) {
    (void)recipe;
    return 0;
}

/* A drift, with waves on it that stretch, shear and bend the sheet. */
static Vector stirred(Vector at, double speed) {
    return (Vector){speed * (1 + 0.5 * sin(7 * at.x + 3 * at.z)),
                    speed * (0.5 + cos(5 * at.x) * sin(6 * at.z + 1)),
                    speed * (0.5 * cos(9 * at.z - 4 * at.x) - 0.3)};
}

static double relative_change(Vector before, Vector after) {
    return hypot(hypot(after.x - before.x, after.y - before.y), after.z - before.z) /
           hypot(hypot(before.x, before.y), before.z);
}

static double measure_momentum_change(Rig *rig, const Recipe *recipe) {
    Setup setup = tc_recipe_setup(recipe);
    setup.settings.gravity[1] = 0;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    tc_rig_build(rig, &setup);
    tc_rig_write(rig, TRICOT_FIELD_VELOCITIES, stirred, recipe->parameter);
    const Vector before = tc_rig_mean(rig, TRICOT_FIELD_VELOCITIES);
    tc_rig_step(rig, recipe->steps);
    return relative_change(before, tc_rig_mean(rig, TRICOT_FIELD_VELOCITIES));
}

const ExperimentKind tc_momentum = {"relative change", predict_no_change, measure_momentum_change,
                                    NULL};

/* ---- A free cotton sheet, set spinning at `parameter` rad/s about an axis that is not its own
 * ---- */

static Vector spinning(Vector at, double rate) {
    return (Vector){0.8 * rate * at.z, -0.6 * rate * at.z, -0.8 * rate * at.x};
}

static Vector angular_momentum(Rig *rig) {
    Vector sum = {NAN, NAN, NAN};
    if (tc_rig_read(rig, TRICOT_FIELD_POSITIONS)) {
        memcpy(rig->rest, rig->values, rig->particles * sizeof *rig->rest);
        sum = tc_rig_read(rig, TRICOT_FIELD_VELOCITIES) ? (Vector){0, 0, 0} : sum;
    }
    for (uint32_t i = 0; tc_rig_is_working(rig) && i < rig->particles; i++) {
        const Vector x = rig->rest[i];
        const Vector v = rig->values[i];
        sum.x += rig->masses[i] * (x.y * v.z - x.z * v.y);
        sum.y += rig->masses[i] * (x.z * v.x - x.x * v.z);
        sum.z += rig->masses[i] * (x.x * v.y - x.y * v.x);
    }
    return sum;
}

static double measure_spin_change(Rig *rig, const Recipe *recipe) {
    const Lattice sheet = {
        .cells_across = recipe->cells, .cells_along = recipe->cells, .width = 0.5, .length = 0.3};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.gravity[1] = 0;
    tricot_material_preset("cotton", &setup.material, sizeof setup.material, NULL);
    tc_rig_build_lattice(rig, &setup, &sheet);
    tc_rig_write(rig, TRICOT_FIELD_VELOCITIES, spinning, recipe->parameter);
    const Vector before = angular_momentum(rig);
    tc_rig_step(rig, recipe->steps);
    return relative_change(before, angular_momentum(rig));
}

const ExperimentKind tc_spin = {"relative change", predict_no_change, measure_spin_change, NULL};
