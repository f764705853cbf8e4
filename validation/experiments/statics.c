/* Experiments on a narrow, limp strip that comes to rest under its own weight. */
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
    tc_rig_settle(rig, recipe->steps);
    return row_centre(rig, 0).y - row_centre(rig, recipe->cells).y - 1;
}

static double extension_leeway(const Recipe *recipe) {
    return PROMISED_STRAIN / predict_extension(recipe);
}

const ExperimentKind tc_strip = {"extension, m", predict_extension, measure_extension,
                                 extension_leeway};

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
    tc_rig_settle(rig, recipe->steps);
    return -row_centre(rig, recipe->cells / 2).y;
}

static double sag_leeway(const Recipe *recipe) {
    return tc_catenary_sag(recipe->parameter * (1 + PROMISED_STRAIN)) / predict_sag(recipe) - 1;
}

const ExperimentKind tc_catenary = {"sag / span", predict_sag, measure_sag, sag_leeway};
