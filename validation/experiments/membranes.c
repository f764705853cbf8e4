/* Experiments on a membrane's elastic constants: a tensile test, and Hencky's disc. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define DENSITY 0.2 /* kg/m^2 */

/* ---- A strip that hangs along +Z with weights on its end; `parameter` is a Specimen ---- */

#define LENGTH 0.4 /* m */
#define WIDTH 0.1
#define POISSON_RATIO 0.3
#define STRAIN 0.02 /* about what the weights cause */

#define YOUNGS_MODULUS 1e6 /* Pa, of the isotropic specimen */
#define THICKNESS 1e-3     /* m */

#define C11 1000.0 /* N/m, of the woven one */
#define C22 400.0
#define C12 (POISSON_RATIO * sqrt(C11 * C22))
#define C66 100.0

static Specimen specimen_of(const Recipe *recipe) {
    return (Specimen)recipe->parameter;
}

static double predict_modulus(const Recipe *recipe) {
    const double moduli[] = {[SPECIMEN_ISOTROPIC] = YOUNGS_MODULUS * THICKNESS,
                             [SPECIMEN_ALONG_WARP] = C11 - C12 * C12 / C22,
                             [SPECIMEN_ALONG_WEFT] = C22 - C12 * C12 / C11};
    return moduli[specimen_of(recipe)];
}

static double predict_contraction(const Recipe *recipe) {
    const double ratios[] = {[SPECIMEN_ISOTROPIC] = POISSON_RATIO,
                             [SPECIMEN_ALONG_WARP] = C12 / C22,
                             [SPECIMEN_ALONG_WEFT] = C12 / C11};
    return ratios[specimen_of(recipe)];
}

static void make_elastic(Rig *rig, tricot_material *material, double youngs_modulus,
                         double poisson_ratio, double thickness) {
    if (tc_rig_is_working(rig)) {
        rig->status = tricot_material_from_elasticity(material, youngs_modulus, poisson_ratio,
                                                      thickness, DENSITY / thickness, rig->error);
    }
}

/* Each point of the last row carries the tension, in N/m, of the edge that is nearest to it. */
static void hang_weights(Rig *rig, uint32_t cells_across, double tension) {
    for (uint32_t i = 1; tc_rig_is_working(rig) && i <= cells_across; i++) {
        const uint32_t right = rig->particles - i;
        const double mass = tension * (rig->rest[right].x - rig->rest[right - 1].x) / GRAVITY;
        rig->masses[right - 1] += mass / 2;
        rig->masses[right] += mass / 2;
    }
    tc_rig_write_masses(rig);
}

typedef struct Strains {
    double across, along;
} Strains;

/* The least-squares slope of where the particles are against where they were built. */
static double slope_of(const Vector *rest, const Vector *now, uint32_t count, bool along) {
    double sum_u = 0;
    double sum_v = 0;
    double sum_uu = 0;
    double sum_uv = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double u = along ? rest[i].z : rest[i].x;
        const double v = along ? now[i].z : now[i].x;
        sum_u += u;
        sum_v += v;
        sum_uu += u * u;
        sum_uv += u * v;
    }
    return (count * sum_uv - sum_u * sum_v) / (count * sum_uu - sum_u * sum_u);
}

/* The strains are fitted to the lower half, where the pins no longer keep it from narrowing. */
static Strains pull(Rig *rig, const Recipe *recipe) {
    const Lattice strip = {.cells_across = recipe->cells / 4,
                           .cells_along = recipe->cells,
                           .width = WIDTH,
                           .length = LENGTH,
                           .support = SUPPORT_FIRST_ROW,
                           .warp_along = specimen_of(recipe) == SPECIMEN_ALONG_WARP};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.gravity[1] = 0;
    setup.settings.gravity[2] = GRAVITY;
    setup.settings.damping = 25;
    make_elastic(rig, &setup.material, YOUNGS_MODULUS, POISSON_RATIO, THICKNESS);
    if (specimen_of(recipe) != SPECIMEN_ISOTROPIC) {
        setup.material.stretch = C11;
        setup.material.weft_stretch = C22;
        setup.material.shear = C66;
    }
    tc_rig_build_lattice(rig, &setup, &strip);
    hang_weights(rig, strip.cells_across, STRAIN * predict_modulus(recipe));
    tc_rig_settle(rig, recipe->steps);
    if (!tc_rig_read(rig, TRICOT_FIELD_POSITIONS)) {
        return (Strains){NAN, NAN};
    }
    const uint32_t first = (strip.cells_across + 1) * (strip.cells_along / 2);
    const uint32_t count = rig->particles - first;
    return (Strains){slope_of(rig->rest + first, rig->values + first, count, false) - 1,
                     slope_of(rig->rest + first, rig->values + first, count, true) - 1};
}

/* The middle of the lower half also carries a quarter of the strip. */
static double measure_modulus(Rig *rig, const Recipe *recipe) {
    const double tension = STRAIN * predict_modulus(recipe) + DENSITY * GRAVITY * LENGTH / 4;
    return tension / pull(rig, recipe).along;
}

static double measure_contraction(Rig *rig, const Recipe *recipe) {
    const Strains strains = pull(rig, recipe);
    return -strains.across / strains.along;
}

static double modulus_leeway(const Recipe *recipe) {
    (void)recipe;
    return PROMISED_STRAIN / STRAIN;
}

static double contraction_leeway(const Recipe *recipe) {
    return PROMISED_STRAIN / (STRAIN * predict_contraction(recipe));
}

const ExperimentKind tc_tensile_modulus = {"modulus, N/m", predict_modulus, measure_modulus,
                                           modulus_leeway};
const ExperimentKind tc_tensile_contraction = {"Poisson's ratio", predict_contraction,
                                               measure_contraction, contraction_leeway};

/* ---- A level disc, held at its rim, with a Poisson's ratio of `parameter` ---- */

#define RADIUS 0.5          /* m */
#define FILM_MODULUS 1e7    /* Pa */
#define FILM_THICKNESS 2e-4 /* m */

/* Sag over radius is this times Hencky's coefficient. */
static double hencky_scale(void) {
    return cbrt(DENSITY * GRAVITY * RADIUS / (FILM_MODULUS * FILM_THICKNESS));
}

static double predict_hencky(const Recipe *recipe) {
    return tc_hencky_coefficient(recipe->parameter);
}

static double measure_hencky(Rig *rig, const Recipe *recipe) {
    const Lattice disc = {.cells_across = recipe->cells,
                          .cells_along = recipe->cells,
                          .width = 2 * RADIUS,
                          .length = 2 * RADIUS,
                          .support = SUPPORT_RIM,
                          .round = true};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.damping = 60;
    make_elastic(rig, &setup.material, FILM_MODULUS, recipe->parameter, FILM_THICKNESS);
    setup.material.bending_model = TRICOT_BENDING_NONE;
    tc_rig_build_lattice(rig, &setup, &disc);
    tc_rig_settle(rig, recipe->steps);
    return -tc_rig_follow(rig, (Vector){0, 0, 0}).y / (RADIUS * hencky_scale());
}

/* A shallow dome's strains along warp and weft add up to (sag / radius)^2 on average. */
static double hencky_leeway(const Recipe *recipe) {
    return sqrt(1 + PROMISED_STRAIN / pow(predict_hencky(recipe) * hencky_scale(), 2)) - 1;
}

const ExperimentKind tc_hencky = {"Hencky's c", predict_hencky, measure_hencky, hencky_leeway};
