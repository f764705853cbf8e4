/* Cantilevers that droop under their own weight. The `parameter` is the load,
 * density * g * length^3 / bending. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define DENSITY 0.2 /* kg/m^2 */

static double predict_slope(const Recipe *recipe) {
    return tc_elastica_slope(recipe->parameter);
}

/* Softer hinges are a greater load. */
static double softened_slope(const Recipe *recipe) {
    return tc_elastica_slope(recipe->parameter * (1 + PROMISED_DEFLECTION));
}

static double slope_leeway(const Recipe *recipe) {
    return softened_slope(recipe) / predict_slope(recipe) - 1;
}

/* The first mode's frequency is a stiff beam's or a hanging chain's, whichever is greater. */
static double near_critical_damping(const Recipe *recipe, double length) {
    return 1.8 * sqrt(GRAVITY / length) * fmax(3.5 / sqrt(recipe->parameter), 1.2);
}

/* ---- A grid of rigid links, held by two rows ---- */

#define OVERHANG 1.0 /* m */

enum {
    COLUMNS = 3
};

static Vector row_centre(Rig *rig, uint32_t row) {
    return tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, row * COLUMNS, COLUMNS);
}

/* The first hinge lies on the second row, and stands for the strip from midway between the two, so
 * the overhang starts there. */
static double measure_slope(Rig *rig, const Recipe *recipe) {
    const uint32_t clamp[2 * COLUMNS] = {0, 1, 2, 3, 4, 5};
    Setup setup = tc_recipe_setup(recipe);
    setup.settings.damping = near_critical_damping(recipe, OVERHANG);
    setup.grid.columns = COLUMNS;
    setup.grid.rows = recipe->cells + 2;
    setup.grid.spacing = OVERHANG / (recipe->cells + 0.5);
    setup.material.density = DENSITY;
    setup.material.shear = TRICOT_RIGID; /* as the elastica is */
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.material.bending = DENSITY * GRAVITY * pow(OVERHANG, 3) / recipe->parameter;
    setup.options.pins = clamp;
    setup.options.pin_count = 2 * COLUMNS;
    tc_rig_build(rig, &setup);
    tc_rig_settle(rig, recipe->steps);
    const Vector tip = row_centre(rig, recipe->cells + 1);
    return -tip.y / (tip.z - (row_centre(rig, 0).z + row_centre(rig, 1).z) / 2);
}

const ExperimentKind tc_cantilever = {"tip drop / reach", predict_slope, measure_slope,
                                      slope_leeway};

static double predict_chord(const Recipe *recipe) {
    return atan(predict_slope(recipe)) * 180 / PI;
}

static double measure_chord(Rig *rig, const Recipe *recipe) {
    return atan(measure_slope(rig, recipe)) * 180 / PI;
}

static double chord_leeway(const Recipe *recipe) {
    return atan(softened_slope(recipe)) / atan(predict_slope(recipe)) - 1;
}

const ExperimentKind tc_cantilever_chord = {"chord, degrees", predict_chord, measure_chord,
                                            chord_leeway};

/* ---- A swatch of membrane in a true clamp ---- */

#define SWATCH_LENGTH 0.1 /* m */

enum {
    CELLS_ACROSS = 4
};

static double measure_swatch_slope(Rig *rig, const Recipe *recipe) {
    const Lattice swatch = {.cells_across = CELLS_ACROSS,
                            .cells_along = recipe->cells,
                            .width = SWATCH_LENGTH * CELLS_ACROSS / recipe->cells,
                            .length = SWATCH_LENGTH,
                            .support = SUPPORT_FIRST_ROW,
                            .clamped = true};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.damping = near_critical_damping(recipe, SWATCH_LENGTH);
    setup.material.density = DENSITY;
    setup.material.stretch = 1000;
    setup.material.shear = 100;
    setup.material.bending = DENSITY * GRAVITY * pow(SWATCH_LENGTH, 3) / recipe->parameter;
    tc_rig_build_lattice(rig, &setup, &swatch);
    tc_rig_settle(rig, recipe->steps);
    const Vector tip = tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS,
                                      rig->particles - (CELLS_ACROSS + 1), CELLS_ACROSS + 1);
    return -tip.y / (tip.z + SWATCH_LENGTH / 2);
}

const ExperimentKind tc_membrane_cantilever = {"tip drop / reach", predict_slope,
                                               measure_swatch_slope, slope_leeway};
