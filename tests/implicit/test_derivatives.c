/* Every term's gradient and Hessian, against central differences along random directions.
 *
 * Each case is a scene in which one kind of term bears the forces, so that no other can mask it. */
#include "implicit/solvers/problem.h"
#include "tests/implicit/trial.h"

#define NUDGE 1e-7 /* m */
#define TOLERANCE 2e-5

enum {
    DIRECTIONS = 6,
    MOST_TEST_NODES = 256
};

typedef struct {
    const char *name;
    const char *scene;
    double scatter; /* m, by which the particles are moved at random */
    double rate;    /* 1/s; 0 in statics */
    double slip;    /* m that the grips have slipped; 0 for no friction */
    bool touches;
} Case;

#define GRID "'grid': {'columns': 4, 'rows': 4, 'spacing': 0.1, 'orientation': 'horizontal'}"
#define WEIGHTLESS "{'gravity': [0, 0, 0], "
#define SHEET(material) WEIGHTLESS "'cloths': [{" GRID ", 'material': {" material "}}]}"
#define LIMP                                                                                       \
    "'material': {'stretch': 1e-3, 'shear': 1e-4, 'bending_model': 'none', 'thickness': 0.02}"
#define MEMBRANE "'in_plane': 'membrane', 'stretch': 900, 'weft_stretch': 400, 'shear': 70, "
#define HINGES "'stretch': 1e-3, 'shear': 1e-4, 'bending_model': 'hinges', "
#define ON(collider) WEIGHTLESS "'cloths': [{" GRID ", " LIMP "}], 'colliders': [{" collider "}]}"
#define PLANE ON("'shape': 'plane', 'point': [0, -0.007, 0]")
#define BALL ON("'shape': 'sphere', 'center': [0.01, -0.305, 0], 'radius': 0.3, 'swept': true")
#define LAYER(more) "{" GRID ", " LIMP ", 'self_collision': 'triangles', " more "}"
#define LAYERS(turn)                                                                               \
    WEIGHTLESS "'cloths': [" LAYER("'origin': [0, 0, 0]") ", " LAYER(                              \
        "'origin': [0.013, 0.017, 0.021], 'rotation': [0, " turn ", 0, 1]") "]}"
#define SEWN(seam)                                                                                 \
    WEIGHTLESS "'sew': false, 'cloths': [{'name': 'a', " GRID ", " LIMP "}, {'name': 'b', " GRID   \
               ", " LIMP ", 'origin': [0.4, 0, 0]}], 'seams': [{'between': [{'cloth': 'a', "       \
               "'preset': 'right-edge'}, {'cloth': 'b', 'preset': 'left-edge'}], " seam "}]}"

static const Case cases[] = {
    {"membrane", SHEET(MEMBRANE "'poisson_ratio': 0.3, 'bending_model': 'none'"), .scatter = 0.02},
    {"buckling membrane",
     SHEET(MEMBRANE "'poisson_ratio': 0.3, 'bending_model': 'hinges', 'bending': 1e-3"),
     .scatter = 0.01},
    {"rigid membrane", SHEET("'in_plane': 'membrane', 'stretch': 'rigid', 'shear': 50"),
     .scatter = 0.02},
    {"damped membrane", SHEET(MEMBRANE "'poisson_ratio': 0.3, 'damping_time': 0.01"),
     .scatter = 0.02, .rate = 90},
    {"hinges", SHEET(HINGES "'bending': 1, 'weft_bending': 0.4, 'poisson_ratio': 0.3"),
     .scatter = 0.03},
    {"rigid hinges", SHEET(HINGES "'bending': 'rigid'"), .scatter = 0.03},
    {"damped hinges", SHEET(HINGES "'bending': 1, 'damping_time': 0.01"), .scatter = 0.03,
     .rate = 90},
    {"links",
     SHEET("'stretch': 100, 'shear': 30, 'bending': 0.01, 'compression_slack': 0.05, "
           "'max_stretch': 0.1"),
     .scatter = 0.02},
    {"tethers",
     WEIGHTLESS "'cloths': [{" GRID ", " LIMP ", 'tethers': true, 'pins': {'indices': [0, 3]}}]}",
     .scatter = 0.02},
    {"soft pins",
     WEIGHTLESS "'cloths': [{" GRID ", " LIMP ", 'pins': {'indices': [0, 5], 'stiffness': 40}}]}",
     .scatter = 0.02},
    {"stitches", SEWN("'stiffness': 30, 'length': 0.02"), .scatter = 0.02},
    {"closing stitches", SEWN("'stiffness': 30"), .scatter = 0.02, .rate = 1},
    {"rigid stitches", SEWN("'stiffness': 'rigid'"), .scatter = 0.02},
    {"pressure",
     WEIGHTLESS "'cloths': [{" GRID ", " LIMP ", 'pressure': 50, 'pins': {'preset': "
                "'four-edges'}}]}",
     .scatter = 0.02},
    {"inertia, damping and air",
     "{'solver': {'damping': 30}, 'air': {'wind': [1, 9, 2]}, 'cloths': [{" GRID ", " LIMP "}]}",
     .scatter = 0.02, .rate = 90},
    {"plane", PLANE, .scatter = 0.002, .touches = true},
    {"sphere", BALL, .scatter = 0.001, .touches = true},
    {"tapered capsule",
     ON("'shape': 'capsule', 'start': [-0.1, -0.055, 0.02], 'end': [0.12, -0.046, -0.03], "
        "'radius': 0.05, 'end_radius': 0.04, 'swept': true"),
     .scatter = 0.001, .touches = true},
    {"box",
     ON("'shape': 'box', 'center': [0.01, -0.056, 0], 'half_extents': [0.08, 0.05, 0.07], "
        "'rotation': [0, 0.2, 0, 1], 'swept': true"),
     .scatter = 0.002, .touches = true},
    {"cloth on cloth", LAYERS("0.2"), .scatter = 0.002, .touches = true},
    {"parallel edges", LAYERS("0.004"), .scatter = 0.0003, .touches = true},
    {"sticking", PLANE, .scatter = 0.002, .slip = 1e-4, .touches = true},
    {"sliding on a sphere", BALL, .scatter = 0.001, .slip = 0.02, .touches = true},
    {"sliding on cloth", LAYERS("0.2"), .scatter = 0.002, .slip = 0.02, .touches = true},
};

static Vector random_vector(uint64_t *random, double size) {
    const double x = random_signed(random);
    const double y = random_signed(random);
    return scale((Vector){x, y, random_signed(random)}, size);
}

/* A hinge's unknown is an angle, in its x. */
static void draw_direction(const Problem *problem, uint64_t *random, double size, Vector *nodes) {
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const Vector drawn = random_vector(random, problem->widths[node] > 0 ? size : 0);
        nodes[node] = problem->widths[node] == 1 ? (Vector){10 * drawn.x, 0, 0} : drawn;
    }
}

static void move_from(const Problem *problem, const Vector *direction, double by, Vector *moved) {
    for (uint32_t node = 0; node < problem->node_count; node++) {
        moved[node] = add_scaled(problem->nodes[NODES_X][node], direction[node], by);
    }
}

static void disturb(Problem *problem, const Case *own, uint64_t *random) {
    Vector *const *nodes = problem->nodes;
    Vector offsets[MOST_TEST_NODES];
    const NodeArray scattered[] = {NODES_LAGGED, NODES_COASTING, NODES_X};
    for (int i = 0; i < COUNT(scattered); i++) {
        draw_direction(problem, random, own->scatter, offsets);
        move_from(problem, offsets, 1, nodes[scattered[i]]);
    }
    draw_direction(problem, random, own->slip, offsets);
    move_from(problem, offsets, 1, nodes[NODES_START]);
    problem->cloth.substep = 0.01;
    problem->cloth.regime =
        (Regime){.rate = own->rate, .penalty = 500, .cap = INFINITY, .tension = 1};
    for (size_t i = 0; i < problem->cloth.memory_count; i++) {
        problem->cloth.memories[i].multiplier = 0.01 * random_signed(random);
        problem->cloth.memories[i].past = 0.001 * random_signed(random);
    }
    tc_wrap_hinges(&problem->cloth);
    tc_cover_path(&problem->pairs, nodes[NODES_X], nodes[NODES_X]);
    problem->friction.give = 0.01;
    tc_take_grips(&problem->friction, &problem->pairs, nodes[NODES_X], TAKE_EXACTLY);
    ck_assert_msg(own->touches == (problem->friction.grips.bytes > 0), "%s", own->name);
    problem->friction.grips.bytes = own->slip > 0 ? problem->friction.grips.bytes : 0;
    tc_weigh(problem);
}

static void assemble_hessian(Problem *problem) {
    for (;;) {
        tc_sparse_clear(&problem->hessian);
        tc_assemble(
            problem,
            &(Assembly){.purpose = FOR_HESSIAN, .x = problem->nodes[NODES_X], .exact = true});
        if (problem->hessian.missing.bytes == 0) {
            return;
        }
        ck_assert(tc_sparse_grow(&problem->hessian));
    }
}

static double energy_along(Problem *problem, const Vector *direction, double by, Vector *gradient) {
    Vector x[MOST_TEST_NODES];
    move_from(problem, direction, by, x);
    Assembly assembly = {.purpose = FOR_GRADIENT, .x = x, .gradient = gradient};
    tc_assemble(problem, &assembly);
    return assembly.energy;
}

static Vector free_part(const Problem *problem, uint32_t node, Vector vector) {
    return problem->widths[node] == 1 ? (Vector){vector.x, 0, 0}
                                      : scale(vector, problem->widths[node] > 0);
}

/* Relative errors. The slope's is of the sum of its terms' sizes. */
typedef struct {
    double slope;
    double curvature;
} Errors;

static Errors errors_along(Problem *problem, const Vector *direction) {
    Vector ahead[MOST_TEST_NODES];
    Vector behind[MOST_TEST_NODES];
    Vector product[MOST_TEST_NODES] = {{0}};
    const double rise = energy_along(problem, direction, NUDGE, ahead) -
                        energy_along(problem, direction, -NUDGE, behind);
    tc_sparse_multiply(&problem->hessian, PART_DEFINITE, direction, product);
    tc_sparse_multiply(&problem->hessian, PART_INDEFINITE, direction, product);
    double slope = 0;
    double slopes = 0;
    double miss = 0;
    double whole = 0;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const double term = dot(problem->nodes[NODES_GRADIENT][node], direction[node]);
        const Vector change =
            free_part(problem, node, scale(subtract(ahead[node], behind[node]), 0.5 / NUDGE));
        slope += term;
        slopes += term * term;
        miss += pow(distance(change, free_part(problem, node, product[node])), 2);
        whole += dot(change, change);
    }
    return (Errors){fabs(rise / (2 * NUDGE) - slope) / sqrt(slopes), sqrt(miss / whole)};
}

static void check_case(Problem *problem, const Case *own) {
    uint64_t random = 18;
    ck_assert_uint_le(problem->node_count, MOST_TEST_NODES);
    disturb(problem, own, &random);
    assemble_hessian(problem);
    /* What is left without the case's own term is far below this. */
    ck_assert_msg(problem->balance.residual * problem->balance.load > 0.01, "%s", own->name);
    for (int i = 0; i < DIRECTIONS; i++) {
        Vector direction[MOST_TEST_NODES];
        draw_direction(problem, &random, 1, direction);
        const Errors errors = errors_along(problem, direction);
        ck_assert_msg(errors.slope < TOLERANCE && errors.curvature < TOLERANCE,
                      "%s: the gradient errs by %.3g, and the Hessian by %.3g", own->name,
                      errors.slope, errors.curvature);
    }
}

START_TEST(derivatives_match_finite_differences) {
    Trial trial = open_trial(cases[_i].scene, NULL);
    tricot_model *model = NULL;
    assert_ok(trial.world, tricot_model_read(trial.world, &model));
    Call call = {.world = trial.world,
                 .model = model,
                 .options = &(tricot_implicit_options){.max_bytes = UINT64_MAX},
                 .error = &trial.error};
    tricot_world_get_settings(trial.world, &call.settings, sizeof call.settings);
    tricot_world_get_air(trial.world, &call.air, sizeof call.air);
    Problem problem = {0};
    ck_assert_msg(tc_adopt_call(&problem, &call) == TRICOT_OK, "%s", trial.error.message);
    check_case(&problem, &cases[_i]);
    tc_close_problem(&problem);
    tricot_model_free(trial.world, model);
    close_trial(&trial);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("derivatives");
    add_table_test(add_case(suite, "terms"), derivatives_match_finite_differences, cases);
    return suite;
}
