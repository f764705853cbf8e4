/* The list of experiments. */
#include "validation/experiments/experiment.h"

#define RECIPE(value, cell_count, substep_count, step_count)                                       \
    .recipe.parameter = (value), .recipe.cells = (cell_count), .recipe.substeps = (substep_count), \
    .recipe.steps = (step_count)
#define JACOBI .recipe.relaxation = TRICOT_RELAXATION_JACOBI
#define MEMBRANE .recipe.in_plane = TRICOT_IN_PLANE_MEMBRANE

// clang-format off
#define ON_EACH_PATTERN(name, ...)                                                                 \
    {name "-chevron", __VA_ARGS__, .pattern = PATTERN_CHEVRON},                                    \
    {name "-one-diagonal", __VA_ARGS__, .pattern = PATTERN_ONE_DIAGONAL},                          \
    {name "-union-jack", __VA_ARGS__, .pattern = PATTERN_UNION_JACK},                              \
    {name "-irregular", __VA_ARGS__, .pattern = PATTERN_IRREGULAR}
// clang-format on

static const Experiment experiments[] = {
    {"free-fall-1.5m", &tc_free_fall, 0.001, RECIPE(1.5, 3, 10, 15)},
    {"free-fall-15m", &tc_free_fall, 0.001, RECIPE(15, 3, 10, 15)},
    {"free-fall-10km", &tc_free_fall, 0.001, RECIPE(10000, 3, 10, 15)},
    {"free-fall-1.5m-fine", &tc_free_fall, 0.001, RECIPE(1.5, 3, 80, 15)},
    {"free-fall-15m-fine", &tc_free_fall, 0.001, RECIPE(15, 3, 80, 15)},
    {"free-fall-10km-fine", &tc_free_fall, 0.001, RECIPE(10000, 3, 80, 15)},
    {"strip-links", &tc_strip, 0.02, RECIPE(100, 10, 80, 60)},
    {"strip-membrane", &tc_strip, 0.02, RECIPE(100, 10, 80, 60), MEMBRANE},
    {"strip-jacobi", &tc_strip, 0.02, RECIPE(100, 10, 400, 60), JACOBI},
    {"catenary", &tc_catenary, 0.01, RECIPE(1.2, 24, 40, 240)},
    {"catenary-convergence", &tc_catenary, 0.25, RECIPE(1.2, 24, 160, 240), .order = 2},
    {"cantilever-1", &tc_cantilever, 0.03, RECIPE(1, 20, 800, 75)},
    {"cantilever-5", &tc_cantilever, 0.03, RECIPE(5, 20, 320, 160)},
    {"cantilever-10", &tc_cantilever, 0.03, RECIPE(10, 20, 320, 200)},
    {"cantilever-100", &tc_cantilever, 0.03, RECIPE(100, 20, 320, 240)},
    {"cantilever-textile", &tc_cantilever_chord, 0.01, RECIPE(8.004, 20, 320, 200)},
    {"cantilever-convergence", &tc_cantilever, 0.25, RECIPE(100, 20, 320, 240), .order = 2},
    ON_EACH_PATTERN("cantilever", &tc_membrane_cantilever, 0.02, RECIPE(10, 10, 400, 60)),
    ON_EACH_PATTERN("plate-supported", &tc_supported_plate, 0.03, RECIPE(0.3, 16, 160, 75)),
    ON_EACH_PATTERN("plate-clamped", &tc_clamped_plate, 0.025, RECIPE(0.3, 32, 480, 38)),
    ON_EACH_PATTERN("plate-orthotropic", &tc_orthotropic_plate, 0.015, RECIPE(0, 32, 560, 54)),
    ON_EACH_PATTERN("uniaxial-modulus", &tc_tensile_modulus, 0.005,
                    RECIPE(SPECIMEN_ISOTROPIC, 16, 40, 60)),
    ON_EACH_PATTERN("uniaxial-poisson", &tc_tensile_contraction, 0.003,
                    RECIPE(SPECIMEN_ISOTROPIC, 16, 40, 60)),
    ON_EACH_PATTERN("uniaxial-warp-modulus", &tc_tensile_modulus, 0.005,
                    RECIPE(SPECIMEN_ALONG_WARP, 16, 40, 60)),
    ON_EACH_PATTERN("uniaxial-warp-poisson", &tc_tensile_contraction, 0.003,
                    RECIPE(SPECIMEN_ALONG_WARP, 16, 40, 60)),
    ON_EACH_PATTERN("uniaxial-weft-modulus", &tc_tensile_modulus, 0.005,
                    RECIPE(SPECIMEN_ALONG_WEFT, 16, 40, 60)),
    ON_EACH_PATTERN("uniaxial-weft-poisson", &tc_tensile_contraction, 0.003,
                    RECIPE(SPECIMEN_ALONG_WEFT, 16, 40, 60)),
    ON_EACH_PATTERN("hencky-0", &tc_hencky, 0.01, RECIPE(0, 24, 40, 30)),
    ON_EACH_PATTERN("hencky-0.3", &tc_hencky, 0.01, RECIPE(0.3, 24, 40, 30)),
    ON_EACH_PATTERN("hencky-0.45", &tc_hencky, 0.01, RECIPE(0.45, 24, 40, 30)),
    ON_EACH_PATTERN("swing", &tc_swing, 0.005, RECIPE(2000, 16, 40, 200)),
    ON_EACH_PATTERN("ring-down-stretch", &tc_stretch_ring_down, 0.02, RECIPE(0.004, 16, 80, 60)),
    ON_EACH_PATTERN("ring-down-bending", &tc_bending_ring_down, 0.03, RECIPE(0.008, 12, 400, 80)),
    ON_EACH_PATTERN("capstan", &tc_capstan, 0.01, RECIPE(0.3, 64, 60, 240),
                    .default_tolerance = 0.05),
    {"incline-25.5", &tc_incline, 1e-5, RECIPE(25.5, 7, 10, 60)},
    {"incline-27.5", &tc_incline, 0.02, RECIPE(27.5, 7, 10, 60)},
    {"incline-35", &tc_incline, 0.02, RECIPE(35, 7, 10, 60)},
    {"terminal-speed", &tc_terminal_speed, 0.01, RECIPE(0.2, 7, 10, 120)},
    {"momentum", &tc_momentum, 1e-4, RECIPE(1, 15, 10, 60)},
    {"momentum-jacobi", &tc_momentum, 1e-4, RECIPE(1, 15, 10, 60), JACOBI},
};

const Experiment *tc_experiment_at(size_t index) {
    return index < sizeof experiments / sizeof *experiments ? &experiments[index] : NULL;
}
