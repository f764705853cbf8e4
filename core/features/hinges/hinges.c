/* Dihedral constraints. `hinges` bends each pair of triangles towards its rest angle, coupled to
 * its neighbours as plate.h says, and `creases` lets that angle flow once a step. docs/physics.md
 * has the equations. */
#include "core/features/hinges/hinges.h"

#include "core/base/arguments.h"
#include "core/constraints/solve.h"
#include "core/constraints/supports.h"
#include "core/features/hinges/plate.h"
#include "core/model/weave.h"
#include "core/runtime/prepare.h"

/* A rest angle that has moved this far from the built one is a crease. */
#define CREASE_ANGLE 0.01

static double angle_at_rest(const Cloth *cloth, const Constraint *hinge) {
    const Vector *rest = cloth->rest;
    const uint32_t *at = hinge->at;
    return cloth->columns > 0 ? 0 : tc_dihedral(rest[at[0]], rest[at[1]], rest[at[2]], rest[at[3]]);
}

static bool solves(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return fmax(greatest_bending(material), material->twisting) > 0 &&
           material->bending_model == TRICOT_BENDING_HINGES;
}

static void put_masses(Writer *out, const Filling *filling, const Constraint *hinge) {
    for (int corner = 0; corner < 4; corner++) {
        tc_put(out, BUFFER_hinge_masses, filling->inverse_masses[hinge->at[corner]]);
    }
}

static const ConstraintType type = {.id = CONSTRAINT_hinges,
                                    .solves = solves,
                                    .put = put_masses,
                                    .on_edge = tc_wings,
                                    .rest_value = angle_at_rest,
                                    .bending = true,
                                    .coupled = true,
                                    .listed = true};

double tc_hinge_angle(const Cloth *cloth, const Vector *positions, uint32_t hinge) {
    const uint32_t *at = cloth->sets[CONSTRAINT_hinges].items[hinge].at;
    return tc_dihedral(positions[at[0]], positions[at[1]], positions[at[2]], positions[at[3]]);
}

static double built_angle(const Cloth *cloth, uint32_t hinge) {
    return cloth->options.flat_rest_angles ? 0 : cloth->sets[CONSTRAINT_hinges].rest_values[hinge];
}

static void start(const Cloth *cloth, ClothState *state) {
    for (uint32_t hinge = 0; hinge < cloth->sizes[POOL_hinges]; hinge++) {
        *value_in(state, STATE_rest_angle, hinge) = built_angle(cloth, hinge);
    }
}

static bool is_plastic(const Cloth *cloth) {
    return cloth->material.yield_angle < PI;
}

static void emit_creases(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_creases, .when = is_plastic});
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const tricot_material *material = &cloth->material;
    stream->record[CLOTH_YIELD] = fmin(material->yield_angle, 2 * PI);
    stream->record[CLOTH_FLOW] =
        1 - tc_decay(material->plastic_rate / settings_of(cloth)->steps_per_second);
}

static bool has_hinges(const Cloth *cloth) {
    return cloth->sizes[POOL_hinges] > 0;
}

static void walk_angles(Cloth *cloth, ClothState *state, Walk *walk) {
    for (uint32_t hinge = 0; hinge < cloth->sizes[POOL_hinges]; hinge++) {
        tc_walk_real(walk, value_in(state, STATE_rest_angle, solved_hinge(cloth, hinge)));
    }
}

const Feature tc_hinges_feature = {
    .id = FEATURE_hinges,
    .constraints = &type,
    .constraint_count = 1,
    .start = start,
    .fill = tc_fill_plate,
    .emit = {[PHASE_END] = emit_creases},
    .stream = stream_cloth,
    .sections = {{"hinges", .walk = walk_angles},
                 {"half_angles", .buffer = STATE_half_angles, .when = has_hinges}},
};

static double angle_apart(double a, double b) {
    const double apart = fabs(a - b);
    return apart > PI ? fabs(2 * PI - apart) : apart;
}

static void measure_creases(const Cloth *cloth, const ClothState *state, void *result) {
    tricot_crease_check *check = result;
    for (uint32_t hinge = 0; hinge < cloth->sizes[POOL_hinges]; hinge++) {
        if (tc_is_torn(&type, cloth, state, &cloth->sets[CONSTRAINT_hinges].items[hinge])) {
            continue;
        }
        const double rest = *value_in(state, STATE_rest_angle, hinge);
        const double crease = angle_apart(rest, built_angle(cloth, hinge));
        const double deviation =
            angle_apart(rest, tc_hinge_angle(cloth, positions_in(state), hinge));
        check->hinges++;
        check->creased_hinges += crease > CREASE_ANGLE;
        check->max_crease = worse(check->max_crease, crease);
        check->mean_deviation += deviation;
        check->max_deviation = worse(check->max_deviation, deviation);
    }
}

tricot_status tricot_world_check_creases(tricot_world *world, tricot_crease_check *check,
                                         size_t size) {
    tricot_crease_check own = {0};
    TRY(tc_measure_cloths(world, measure_creases, &own));
    own.mean_deviation /= fmax((double)own.hinges, 1);
    return tc_give(&world->host, check, size, &own, sizeof own);
}
