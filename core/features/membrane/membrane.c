/* The membrane. In each iteration `membrane` linearises the faces' forces, and a few explicit inner
 * steps then solve for them: `membrane_step` moves the particles, and `membrane_pulls` finds what
 * that adds to the forces. Having no order of solving, they favour no direction. docs/physics.md
 * has the equations.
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

static uint32_t inner_steps_of(const Cloth *cloth) {
    return membrane_of(cloth)->inner_steps;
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
    const double h = substep_length(settings_of(cloth));
    const double damping = material->damping_time / h;
    const double threads =
        greatest_stretch(material) * ((1 + fabs(material->poisson_ratio)) * (1 + damping) +
                                      3 * material->strain_limit * HARDENING_ROOM);
    const double shear = 3 * material->shear * (1 + damping); /* for any angle */
    return fmax(threads / (1 - SHEAR_ROOM), threads + shear) * h * h /
           settings_of(cloth)->iterations;
}

/* A soft or coarse cloth takes only the inner steps that it needs. */
static tricot_status choose_inner_steps(Host *host, const Cloth *cloth, Membrane *own) {
    double *bounds = tc_allocate(host, cloth->triangle_count, sizeof *bounds);
    const tricot_status status =
        bounds ? bound_frequencies(host, cloth, bounds) : TRICOT_ERROR_MEMORY;
    double fastest = 0;
    for (uint32_t triangle = 0; bounds && triangle < cloth->triangle_count; triangle++) {
        fastest = fmax(fastest, bounds[triangle] *
                                    painted(cloth, PAINT_STRETCH, corners_of(cloth, triangle), 3));
    }
    tc_free(host, bounds);
    do {
        own->inner_steps++;
    } while (own->inner_steps < MOST_INNER_STEPS && fastest > 0 &&
             tc_chebyshev(own->inner_steps).bound < fastest * wanted_stiffness(cloth));
    return status;
}

static void release(Cloth *cloth) {
    Membrane *own = membrane_of(cloth);
    tc_free(&cloth->world->host, own->quads);
    *own = (Membrane){0};
}

static tricot_status make_membrane(Cloth *cloth, Membrane *own) {
    if (cloth->twin) {
        *own = *membrane_of(cloth->twin);
        tc_share(own->quads);
        return TRICOT_OK;
    }
    own->quads = tc_pair_faces(&cloth->world->host, cloth);
    TRY(allocated(own->quads));
    return choose_inner_steps(&cloth->world->host, cloth, own);
}

static tricot_status build(Cloth *cloth) {
    Membrane *own = membrane_of(cloth);
    release(cloth);
    const tricot_status status =
        uses(cloth, FEATURE_membrane) ? make_membrane(cloth, own) : TRICOT_OK;
    cloth->sizes[POOL_quads] = own->quads ? own->quads->count : 0;
    cloth->sizes[POOL_pull_entries] = own->quads ? own->quads->entries : 0;
    return status;
}

/* The strain at which a thread's tangent stiffness has grown by `room`. */
static double hardening_limit(double stiffness, double room, double strain_limit) {
    return stiffness > 0 && strain_limit > 0
               ? fmin(fmax(room, 0) / (3 * strain_limit * stiffness), 1e3)
               : 0;
}

/* `area` is times the painted scale, and `cap` is the greatest stiffness of a mode. Elasticity has
 * the first claim on it, then damping, then large shear, then hardening. */
static void put_material(Writer *out, const Cloth *cloth, double area, double cap) {
    const tricot_material *material = &cloth->material;
    const double h = substep_length(settings_of(cloth));
    const double scale = area * h * h / settings_of(cloth)->iterations;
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

static void put_quads(Writer *out, const Cloth *cloth) {
    const Quads *quads = membrane_of(cloth)->quads;
    for (uint32_t quad = 0; quad < quads->count; quad++) {
        uint32_t at[4];
        QuadFallsRecord falls = {0};
        tc_quad_corners(cloth, quads, quad, at);
        for (int corner = 0; corner < 4; corner++) {
            tc_put(out, BUFFER_quad_corners, first_slot(cloth) + at[corner]);
        }
        for (int spoke = 0; spoke < 3; spoke++) {
            falls.values[spoke] =
                (inverse_mass_of(cloth, at[spoke + 1]) > 0) - (inverse_mass_of(cloth, at[0]) > 0);
        }
        tc_put_record(out, BUFFER_quad_falls, falls.values);
    }
}

/* Writes the material of one of a quad's faces, and gives its frame in a block's column. `caps` are
 * by triangle, over its area. */
static void put_face(Writer *out, const Cloth *cloth, const double *caps, uint32_t quad,
                     uint32_t side, double *frame) {
    const Quads *quads = membrane_of(cloth)->quads;
    const uint32_t face = quads->faces[QUAD_FACE(quad, side)];
    tc_put(out, BUFFER_quad_faces, cloth->ranges[POOL_faces].first + (face == NO_INDEX ? 0 : face));
    if (face == NO_INDEX) {
        put_material(out, cloth, 0, 0);
        return;
    }
    const uint32_t *own = cloth->sets[CONSTRAINT_faces].items[face].at;
    const Weave weave = tc_weave(cloth, own[3]);
    uint32_t at[4];
    tc_quad_corners(cloth, quads, quad, at);
    const int b = corner_index(own, at[1]);
    const int tip = corner_index(own, at[2 + side]);
    frame[FIELD_AT(0, WEAVE_WARP_B)] = weave.warp[b];
    frame[FIELD_AT(0, WEAVE_WARP_C)] = weave.warp[tip];
    frame[FIELD_AT(0, WEAVE_WEFT_B)] = weave.weft[b];
    frame[FIELD_AT(0, WEAVE_WEFT_C)] = weave.weft[tip];
    put_material(out, cloth, weave.area * painted(cloth, PAINT_STRETCH, own, 3),
                 caps[own[3]] * weave.area);
}

/* Writes one face of each quad of a block. */
static void put_block(Writer *out, const Cloth *cloth, const double *caps, uint32_t first,
                      uint32_t side) {
    double frames[WEAVE_FIELDS * BLOCK_SLOTS] = {0};
    for (uint32_t i = 0; i < BLOCK_SLOTS; i++) {
        put_face(out, cloth, caps, first + i, side, frames + i);
    }
    tc_put_all(out, BUFFER_face_frame, frames, sizeof frames / sizeof *frames);
}

static void put_faces(Writer *out, const Cloth *cloth, double bound) {
    double *caps = scratch_for(out, cloth->triangle_count, sizeof *caps);
    if (caps && bound_frequencies(out->storage->host, cloth, caps) != TRICOT_OK) {
        out->status = TRICOT_ERROR_MEMORY;
    }
    for (uint32_t triangle = 0; caps && triangle < cloth->triangle_count; triangle++) {
        caps[triangle] = caps[triangle] > 0 ? bound / caps[triangle] : 0;
    }
    for (uint32_t first = 0; caps && first < cloth->sizes[POOL_quads]; first += BLOCK_SLOTS) {
        put_block(out, cloth, caps, first, 0);
        put_block(out, cloth, caps, first, 1);
    }
    tc_free(out->storage->host, caps);
}

static void fill(const Cloth *cloth, Writer *out) {
    const Chebyshev chebyshev = tc_chebyshev(inner_steps_of(cloth));
    for (uint32_t step = 0; step < MOST_INNER_STEPS; step++) {
        tc_put_record(out, BUFFER_inner_steps, chebyshev.steps[step].values);
    }
    put_quads(out, cloth);
    put_faces(out, cloth, chebyshev.bound);
    tc_put_pull_list(out, cloth, membrane_of(cloth)->quads);
}

static Range select_quads(const Cloth *cloth, uint32_t key, uint32_t step) {
    (void)key;
    Range range = whole_range(cloth, POOL_quads, step < inner_steps_of(cloth));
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
                       .select = select_quads,
                       .part = step});
         step++) {
        if (forces_of(plan->world)->level == TRICOT_FORCES_FIELDS) {
            const bool first = plan->substep == 0 && plan->iteration == 0 && step == 0;
            tc_emit(plan, (Stage){.pass = PASS_sum_stress,
                                  .flags = first ? LAUNCH_FIRST : 0,
                                  .argument = step,
                                  .select = select_quads,
                                  .part = step});
        }
        tc_emit(plan, (Stage){.pass = PASS_membrane_step,
                              .argument = step,
                              .select = select_slots,
                              .part = step});
    }
}

/* A cell is two faces, so a face's area times its buckling load is the same for all. */
static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const tricot_material *material = &cloth->material;
    const double h = substep_length(settings_of(cloth));
    const double scale = h * h / settings_of(cloth)->iterations;
    stream->record[CLOTH_FACES_TEAR] = uses(cloth, FEATURE_tearing) && cloth->sizes[POOL_faces] > 0;
    stream->record[CLOTH_ITERATION_SHARE] = 1.0 / settings_of(cloth)->iterations;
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
    .stream = stream_cloth,
    .release = release,
};
