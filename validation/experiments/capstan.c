/* A limp strip hangs over a level cylinder whose friction is `parameter`. Trials find the longest
 * tail that stays up against a given short one. */
#include "validation/experiments/kinds.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

#define RADIUS 0.05    /* m, to the middle of the cloth */
#define SHORT_TAIL 0.1 /* m */
#define WIDTH 0.03     /* m */

/* Bisection searches this far either side of the prediction, and ends within 0.1% of the limit. */
#define SEARCH 0.256
enum {
    TRIALS = 8
};

/* m/s. A tail that is 0.1% too long slides faster. */
#define SLIDING_SPEED 1e-4

static double predict_tail(const Recipe *recipe) {
    return tc_capstan_tail(SHORT_TAIL, RADIUS, recipe->parameter);
}

/* The cylinder lies along X, and the short tail hangs on the side of -Z. */
static Vector draped(Vector built, double length) {
    const double arc = built.z + length / 2 - SHORT_TAIL;
    const double wrapped = fmin(fmax(arc, 0), PI * RADIUS);
    return (Vector){built.x, RADIUS * sin(wrapped / RADIUS) - fabs(arc - wrapped),
                    -RADIUS * cos(wrapped / RADIUS)};
}

static tricot_collider_options cylinder(double radius, double friction) {
    tricot_collider_options capsule;
    tricot_collider_options_default(&capsule, sizeof capsule);
    capsule.shape = TRICOT_SHAPE_CAPSULE;
    capsule.radius = capsule.end_radius = radius;
    capsule.start[0] = -2 * WIDTH;
    capsule.end[0] = 2 * WIDTH;
    capsule.start[1] = capsule.end[1] = 0;
    capsule.friction = friction;
    return capsule;
}

/* m/s at which the short tail rises, once the strip has taken up its load. */
static double sliding_speed(Rig *rig, const Recipe *recipe, double long_tail) {
    const Lattice strip = {.cells_across = 3,
                           .cells_along = recipe->cells,
                           .width = WIDTH,
                           .length = SHORT_TAIL + PI * RADIUS + long_tail};
    Setup setup = tc_shell_setup(recipe);
    setup.settings.damping = 30;
    setup.material.stretch = 1000;
    setup.material.shear = 30;
    setup.material.bending_model = TRICOT_BENDING_NONE;
    const tricot_collider_options bar =
        cylinder(RADIUS - setup.material.thickness / 2, recipe->parameter);
    const uint32_t half = recipe->steps / TRIALS / 2;
    tc_rig_build_lattice(rig, &setup, &strip);
    tc_rig_add_collider(rig, &bar);
    tc_rig_write(rig, TRICOT_FIELD_POSITIONS, draped, strip.length);
    tc_rig_step(rig, half);
    const double start = tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, 0, strip.cells_across + 1).y;
    tc_rig_step(rig, half);
    const double end = tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, 0, strip.cells_across + 1).y;
    return (end - start) / (half * STEP_SECONDS);
}

static double measure_tail(Rig *rig, const Recipe *recipe) {
    double holds = predict_tail(recipe) * (1 - SEARCH);
    double slips = predict_tail(recipe) * (1 + SEARCH);
    for (int i = 0; i < TRIALS; i++) {
        const double tail = (holds + slips) / 2;
        const double speed = sliding_speed(rig, recipe, tail);
        if (isnan(speed)) {
            return NAN;
        }
        *(speed > SLIDING_SPEED ? &slips : &holds) = tail;
    }
    return (holds + slips) / 2;
}

const ExperimentKind tc_capstan = {"longest tail, m", predict_tail, measure_tail, NULL};
