/* The membrane. In each iteration `membrane` linearises the faces' forces, and a few explicit inner
 * steps then solve for them: `membrane_step` moves the particles, and `membrane_pulls` finds the
 * forces again. Having no order of solving, they favour no direction. docs/physics.md has the
 * equations.
 *
 * K inner steps bear a stiffness in proportion to K^2, so each face's is capped at that. Several
 * iterations each apply an equal share of the material's. */
#include "core/features/membrane/membrane.h"

#include "core/constraints/solve.h"
#include "core/features/forces/forces.h"
#include "core/features/membrane/chebyshev.h"
#include "core/model/weave.h"

/* The inner steps leave room for a thread to harden up to this strain. */
#define HARDENING_ROOM 0.5

/* Of a face's cap, the threads leave at least this part for shear to add to their stiffness. */
#define SHEAR_ROOM 0.1

typedef struct {
    uint32_t inner_steps;
} Membrane;

static uint32_t inner_steps_of(const Cloth *cloth) {
    return ((const Membrane *)cloth->parts[FEATURE_membrane])->inner_steps;
}

static bool solves(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return material->in_plane == TRICOT_IN_PLANE_MEMBRANE &&
           (greatest_stretch(material) > 0 || material->shear > 0);
}

/* Half the length of the side opposite a corner. */
static double share_of(const Weave *weave, int corner) {
    return weave->area * sqrt(weave->warp[corner] * weave->warp[corner] +
                              weave->weft[corner] * weave->weft[corner]);
}

/* A bound on the face's squared frequency for each N/m of its modulus, if it has its share of each
 * corner's mass. No mode of the whole cloth is faster than its fastest face. */
static double frequency_bound(const Cloth *cloth, const Constraint *face, const double *shares) {
    const Weave weave = tc_weave(cloth, face->at[3]);
    double warp = 0;
    double weft = 0;
    double mixed = 0;
    for (int i = 0; i < 3; i++) {
        const double inverse_mass =
            inverse_mass_of(cloth, face->at[i]) * shares[face->at[i]] / share_of(&weave, i);
        warp += inverse_mass * weave.warp[i] * weave.warp[i];
        weft += inverse_mass * weave.weft[i] * weave.weft[i];
        mixed += inverse_mass * weave.warp[i] * weave.weft[i];
    }
    const double half = (warp - weft) / 2;
    return weave.area * ((warp + weft) / 2 + sqrt(half * half + mixed * mixed));
}

static tricot_status bound_frequencies(Host *host, const Cloth *cloth, double *by_triangle) {
    const ConstraintSet *faces = &cloth->sets[CONSTRAINT_faces];
    double *shares = tc_allocate(host, cloth->particles, sizeof *shares);
    TRY(allocated(shares));
    for (const Constraint *face = faces->items; face < faces->items + faces->count; face++) {
        const Weave weave = tc_weave(cloth, face->at[3]);
        for (int i = 0; i < 3; i++) {
            shares[face->at[i]] += share_of(&weave, i);
        }
    }
    for (const Constraint *face = faces->items; face < faces->items + faces->count; face++) {
        by_triangle[face->at[3]] = frequency_bound(cloth, face, shares);
    }
    tc_free(host, shares);
    return TRICOT_OK;
}

tricot_status tc_membrane_compliances(Host *host, const Cloth *cloth, double *by_triangle) {
    TRY(bound_frequencies(host, cloth, by_triangle));
    const double bound = tc_chebyshev(MOST_INNER_STEPS).bound * (1 - SHEAR_ROOM) /
                         (1 + fabs(cloth->material.poisson_ratio));
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        by_triangle[triangle] /= bound;
    }
    return TRICOT_OK;
}

/* The greatest modulus that an iteration is asked for, times h^2. */
static double wanted_stiffness(const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    const double h = substep_length(&cloth->world->settings);
    const double damping = material->damping_time / h;
    const double threads =
        greatest_stretch(material) * ((1 + fabs(material->poisson_ratio)) * (1 + damping) +
                                      3 * material->strain_limit * HARDENING_ROOM);
    const double shear = 3 * material->shear * (1 + damping); /* for any angle */
    return fmax(threads / (1 - SHEAR_ROOM), threads + shear) * h * h /
           cloth->world->settings.iterations;
}

/* Patches, which are built first, write the last pull of each slot. */
static uint32_t patch_pulls(const Cloth *cloth) {
    return cloth->sizes[POOL_faces] > 0 && cloth->sizes[POOL_patches] > 0;
}

/* A soft or coarse cloth takes only the inner steps that it needs. */
static tricot_status build(Cloth *cloth) {
    Membrane *own = cloth->parts[FEATURE_membrane];
    Host *host = &cloth->world->host;
    cloth->sizes[POOL_pulls] =
        3 * cloth->sizes[POOL_faces] + patch_pulls(cloth) * cloth_slots(cloth);
    own->inner_steps = cloth->twin ? inner_steps_of(cloth->twin) : 0;
    if (cloth->twin || !uses(cloth, FEATURE_membrane)) {
        return TRICOT_OK;
    }
    double *bounds = tc_allocate(host, cloth->triangle_count, sizeof *bounds);
    const tricot_status status =
        bounds ? bound_frequencies(host, cloth, bounds) : TRICOT_ERROR_MEMORY;
    double fastest = 0;
    for (uint32_t triangle = 0; bounds && triangle < cloth->triangle_count; triangle++) {
        fastest = fmax(fastest, bounds[triangle]);
    }
    tc_free(host, bounds);
    do {
        own->inner_steps++;
    } while (own->inner_steps < MOST_INNER_STEPS && fastest > 0 &&
             tc_chebyshev(own->inner_steps).bound < fastest * wanted_stiffness(cloth));
    return status;
}

/* The strain at which a thread's tangent stiffness has grown by `room`. */
static double hardening_limit(double stiffness, double room, double strain_limit) {
    return stiffness > 0 && strain_limit > 0
               ? fmin(fmax(room, 0) / (3 * strain_limit * stiffness), 1e3)
               : 0;
}

/* `cap` is the greatest stiffness of a mode. Elasticity has the first claim on it, then damping,
 * then large shear, then hardening. */
static void put_material(Writer *out, const Cloth *cloth, double area, double cap) {
    const tricot_material *material = &cloth->material;
    const double h = substep_length(&cloth->world->settings);
    const double scale = area * h * h / cloth->world->settings.iterations;
    const double ratio = material->poisson_ratio;
    const double most = cap * (1 - SHEAR_ROOM) / (1 + fabs(ratio));
    const double most_shear = cap * (1 - SHEAR_ROOM) / 2;
    const double warp = fmin(material->stretch * scale, most);
    const double weft = fmin(weft_stretch(material) * scale, most);
    const double shear = fmin(material->shear * scale, most_shear);
    const double wanted = material->damping_time / h;
    FaceShearRecord sheared = {
        .shear = shear,
        .thread_damping = warp + weft > 0 ? fmin(wanted, most / fmax(warp, weft) - 1) : 0,
        .shear_damping = shear > 0 ? fmin(wanted, most_shear / shear - 1) : 0};
    const double damped = 1 + sheared.thread_damping;
    const double unused = cap - fmax(warp, weft) * damped * (1 + fabs(ratio));
    const double room =
        material->strain_limit > 0
            ? fmin(unused, fmax(cap * SHEAR_ROOM, 3 * shear * (1 + sheared.shear_damping)))
            : unused;
    const double hardest = (cap - room) / (1 + fabs(ratio));
    const FaceThreadsRecord threads = {
        .warp = warp,
        .weft = weft,
        .warp_limit = hardening_limit(warp, hardest - warp * damped, material->strain_limit),
        .weft_limit = hardening_limit(weft, hardest - weft * damped, material->strain_limit)};
    sheared.room = room / (1 + sheared.shear_damping);
    tc_put_record(out, BUFFER_face_threads, threads.values);
    tc_put_record(out, BUFFER_face_shear, sheared.values);
}

static void put_faces(Writer *out, const Cloth *cloth, double bound) {
    const ConstraintSet *faces = &cloth->sets[CONSTRAINT_faces];
    double *frequencies = scratch_for(out, cloth->triangle_count, sizeof *frequencies);
    if (frequencies && bound_frequencies(out->storage->host, cloth, frequencies) != TRICOT_OK) {
        out->status = TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; frequencies && i < faces->count; i++) {
        const uint32_t triangle = faces->items[i].at[3];
        const Weave weave = tc_weave(cloth, triangle);
        const FaceFrameRecord frame = {.warp_b = weave.warp[1],
                                       .warp_c = weave.warp[2],
                                       .weft_b = weave.weft[1],
                                       .weft_c = weave.weft[2]};
        tc_put_record(out, BUFFER_face_frame, frame.values);
        put_material(out, cloth, weave.area,
                     frequencies[triangle] > 0 ? bound * weave.area / frequencies[triangle] : 0);
    }
    tc_free(out->storage->host, frequencies);
}

/* A particle's pulls lie together, in the order of their faces. */
static void put_pulls(Writer *out, const Cloth *cloth) {
    const ConstraintSet *faces = &cloth->sets[CONSTRAINT_faces];
    uint32_t *next = scratch_for(out, cloth_slots(cloth), sizeof *next);
    for (size_t corner = 0; next && corner < 3 * (size_t)faces->count; corner++) {
        next[faces->items[corner / 3].at[corner % 3]]++;
    }
    uint32_t end = cloth->ranges[POOL_pulls].first;
    for (uint32_t slot = 0; next && slot < cloth_slots(cloth); slot++) {
        const uint32_t start = end;
        end += next[slot] + patch_pulls(cloth);
        next[slot] = start;
        tc_put(out, BUFFER_pull_start, start);
        tc_put(out, BUFFER_pull_end, end);
    }
    for (uint32_t i = 0; next && i < faces->count; i++) {
        for (int corner = 0; corner < 4; corner++) {
            tc_put(out, BUFFER_face_pulls, corner < 3 ? next[faces->items[i].at[corner]]++ : 0);
        }
    }
    tc_free(out->storage->host, next);
}

static void fill(const Cloth *cloth, Writer *out) {
    const Chebyshev chebyshev = tc_chebyshev(inner_steps_of(cloth));
    for (uint32_t step = 0; step < MOST_INNER_STEPS; step++) {
        tc_put_record(out, BUFFER_inner_steps, chebyshev.steps[step].values);
    }
    put_faces(out, cloth, chebyshev.bound);
    put_pulls(out, cloth);
}

static Range select_faces(const Cloth *cloth, uint32_t key, uint32_t step) {
    (void)key;
    Range range = whole_range(cloth, POOL_faces, step < inner_steps_of(cloth));
    range.offset = range.touched ? seat_of(cloth) : 0;
    return range;
}

static Range select_slots(const Cloth *cloth, uint32_t key, uint32_t step) {
    (void)key;
    return whole_range(cloth, POOL_slots, step < inner_steps_of(cloth));
}

static void emit_inner_steps(Plan *plan) {
    for (uint32_t step = 0;
         tc_emit(plan, (Stage){.pass = step == 0 ? PASS_membrane : PASS_membrane_pulls,
                       .select = select_faces,
                       .part = step});
         step++) {
        if (forces_of(plan->world)->level == TRICOT_FORCES_FIELDS) {
            const bool first = plan->substep == 0 && plan->iteration == 0 && step == 0;
            tc_emit(plan, (Stage){.pass = PASS_sum_stress,
                                  .flags = first ? LAUNCH_FIRST : 0,
                                  .argument = step,
                                  .select = select_faces,
                                  .part = step});
        }
        tc_emit(plan, (Stage){.pass = PASS_membrane_step,
                              .argument = step,
                              .select = select_slots,
                              .part = step});
    }
}

static void stream_world(tricot_world *world, const Stream *stream) {
    stream->record[SETTING_ITERATION_SHARE] = 1.0 / world->settings.iterations;
}

/* A cell is two faces, so a face's area times its buckling load is the same for all. */
static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const tricot_material *material = &cloth->material;
    const double h = substep_length(&cloth->world->settings);
    const double scale = h * h / cloth->world->settings.iterations;
    stream->record[CLOTH_POISSON] = material->poisson_ratio;
    stream->record[CLOTH_HARDENING] = 1.5 * material->strain_limit;
    stream->record[CLOTH_WARP_BUCKLING] =
        fmin(buckling_load(material, material->bending, 2) * scale, ENDLESS);
    stream->record[CLOTH_WEFT_BUCKLING] =
        fmin(buckling_load(material, weft_bending(material), 2) * scale, ENDLESS);
}

static const ConstraintType type = {
    .id = CONSTRAINT_faces, .solves = solves, .emit = emit_inner_steps};

const Feature tc_membrane_feature = {
    .id = FEATURE_membrane,
    .cloth_bytes = sizeof(Membrane),
    .constraints = &type,
    .constraint_count = 1,
    .build = build,
    .fill = fill,
    .stream_world = stream_world,
    .stream = stream_cloth,
};
