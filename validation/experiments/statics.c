/* Experiments on a narrow strip that comes to rest under its own weight. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define DENSITY 0.2 /* kg/m^2 */

enum {
    COLUMNS = 3
};

/* A level strip that runs along +Z and does not resist bending. */
static Setup strip_setup(const Recipe *recipe, double damping) {
    Setup setup = tc_recipe_setup(recipe);
    setup.settings.damping = damping;
    setup.grid.columns = COLUMNS;
    setup.material.density = DENSITY;
    setup.material.bending_model = TRICOT_BENDING_NONE;
    return setup;
}

static Vector row_centre(Rig *rig, uint32_t row) {
    return tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, row * COLUMNS, COLUMNS);
}

/* ---- A strip 1 m long, with a stretch stiffness of `parameter` N/m, hung by its top row ---- */

static double predict_extension(const Recipe *recipe) {
    return DENSITY * GRAVITY / (2 * recipe->parameter);
}

static double measure_extension(Rig *rig, const Recipe *recipe) {
    Setup setup = strip_setup(recipe, 40);
    setup.grid.orientation = TRICOT_ORIENTATION_VERTICAL;
    setup.grid.pin_preset = TRICOT_PINS_TOP_EDGE;
    setup.material.stretch = recipe->parameter;
    /* Diagonal links would let the strip narrow, which gives it a Poisson ratio. */
    setup.material.shear = recipe->in_plane == TRICOT_IN_PLANE_LINKS ? 0 : recipe->parameter / 2;
    tc_rig_build(rig, &setup);
    tc_rig_step(rig, recipe->steps);
    return row_centre(rig, 0).y - row_centre(rig, recipe->cells).y - 1;
}

const ExperimentKind tc_strip = {"extension, m", predict_extension, measure_extension};

/* ---- A limp strip `parameter` m long, hung between two rows 1 m apart ---- */

static double predict_sag(const Recipe *recipe) {
    return tc_catenary_sag(recipe->parameter);
}

static Vector folded_to_a_vee(Vector flat, double length) {
    const double z = flat.z / length;
    return (Vector){flat.x, (fabs(z) - 0.5) * sqrt(length * length - 1), z};
}

static double measure_sag(Rig *rig, const Recipe *recipe) {
    const uint32_t last = recipe->cells * COLUMNS;
    const uint32_t ends[2 * COLUMNS] = {0, 1, 2, last, last + 1, last + 2};
    Setup setup = strip_setup(recipe, 8);
    setup.grid.spacing *= recipe->parameter;
    setup.options.pins = ends;
    setup.options.pin_count = 2 * COLUMNS;
    tc_rig_build(rig, &setup);
    tc_rig_write(rig, TRICOT_FIELD_POSITIONS, folded_to_a_vee, recipe->parameter);
    tc_rig_step(rig, recipe->steps);
    return -row_centre(rig, recipe->cells / 2).y;
}

const ExperimentKind tc_catenary = {"sag / span", predict_sag, measure_sag};

/* ---- A cantilever whose load, density * g * length^3 / bending, is `parameter` ---- */

#define OVERHANG 1.0 /* m */

static double predict_slope(const Recipe *recipe) {
    return tc_elastica_slope(recipe->parameter);
}

/* Two rows are clamped. The first hinge lies on the second, and stands for the strip from midway
 * between them, so the overhang starts there. */
static double measure_slope(Rig *rig, const Recipe *recipe) {
    const uint32_t clamp[2 * COLUMNS] = {0, 1, 2, 3, 4, 5};
    Setup setup = strip_setup(recipe, 5);
    setup.grid.rows = recipe->cells + 2;
    setup.grid.spacing = OVERHANG / (recipe->cells + 0.5);
    setup.material.shear = TRICOT_RIGID; /* as the elastica is */
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    setup.material.bending = DENSITY * GRAVITY * pow(OVERHANG, 3) / recipe->parameter;
    setup.options.pins = clamp;
    setup.options.pin_count = 2 * COLUMNS;
    tc_rig_build(rig, &setup);
    tc_rig_step(rig, recipe->steps);
    const Vector tip = row_centre(rig, recipe->cells + 1);
    return -tip.y / (tip.z - (row_centre(rig, 0).z + row_centre(rig, 1).z) / 2);
}

const ExperimentKind tc_cantilever = {"tip drop / reach", predict_slope, measure_slope};

static double predict_chord(const Recipe *recipe) {
    return atan(predict_slope(recipe)) * 180 / PI;
}

static double measure_chord(Rig *rig, const Recipe *recipe) {
    return atan(measure_slope(rig, recipe)) * 180 / PI;
}

const ExperimentKind tc_cantilever_chord = {"chord, degrees", predict_chord, measure_chord};
