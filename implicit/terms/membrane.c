/* The membrane: Baraff and Witkin's energy, with Poisson's ratio, hardening and buckling.
 *
 * Each thread's strain is an elastic part and a flow, which is the wrinkling that the mesh cannot
 * show. The energy is the least over both flows, so it stays convex in the strains. */
#include "implicit/terms/cloth.h"

/* A buckled thread is stiff again at this strain. */
#define WRINKLE 0.125

enum {
    WARP,
    WEFT,
    SHEAR,
    FLOW_ROUNDS = 200 /* each cuts the error by the square of Poisson's ratio */
};

typedef struct {
    Vector threads[2];
    double lengths[2];
    double strains[3];
} Deformation;

static Deformation deformation_of(const tricot_model_triangle *face, Vector a, Vector b, Vector c) {
    const Vector to_b = subtract(b, a);
    const Vector to_c = subtract(c, a);
    Deformation own = {.threads = {add_scaled(scale(to_b, face->warp[1]), to_c, face->warp[2]),
                                   add_scaled(scale(to_b, face->weft[1]), to_c, face->weft[2])}};
    for (int i = WARP; i <= WEFT; i++) {
        own.lengths[i] = max_double(norm(own.threads[i]), 1e-100);
        own.strains[i] = own.lengths[i] - 1;
    }
    own.strains[SHEAR] = dot(own.threads[WARP], own.threads[WEFT]);
    return own;
}

static Law thread_law(const tricot_model_triangle *face, int thread, double damping_time) {
    Law law = spring_law(face->stretch[thread] * face->area, face->area, 1);
    law.damping_time = damping_time;
    law.most_push = face->buckling[thread] * face->area;
    law.give = law.stiffness > 0 ? max_double(WRINKLE - law.most_push / law.stiffness, 0) : 0;
    return law;
}

/* Gives the elastic strains, and adds to each spring's strain what the other's does to it. */
static void couple(const Law laws[2], Spring springs[2], double coupling, double elastic[2]) {
    const double own[2] = {springs[WARP].strain, springs[WEFT].strain};
    elastic[WARP] = own[WARP];
    elastic[WEFT] = own[WEFT];
    double change = INFINITY;
    for (int round = 0; round < FLOW_ROUNDS && change > 1e-18; round++) {
        const double before[2] = {elastic[WARP], elastic[WEFT]};
        for (int i = WARP; i <= WEFT; i++) {
            springs[i].strain = own[i] + coupling / springs[i].stiffness * elastic[1 - i];
            elastic[i] = own[i] - tc_flow(&laws[i], springs[i].stiffness, springs[i].strain);
        }
        change = fabs(elastic[WARP] - before[WARP]) + fabs(elastic[WEFT] - before[WEFT]);
    }
}

/* A thread that has buckled takes the coupling's part out of the other's tangent. */
static void add_coupling(Assembly *assembly, const Spring springs[2], double coupling,
                         const double elastic[2], Term *term) {
    Response *responses = term->responses;
    const double damped = 1 + springs[WARP].damping;
    const bool stiff[2] = {responses[WARP].tangent > 0, responses[WEFT].tangent > 0};
    for (int i = WARP; i <= WEFT; i++) {
        const double ratio = coupling / springs[i].stiffness;
        add_energy(assembly, -responses[i].stress * ratio * elastic[1 - i] / (2 * damped), 0);
        responses[1 - i].tangent -= stiff[1 - i] && !stiff[i] ? damped * coupling * ratio : 0;
    }
    term->couplings[SHEAR] = stiff[WARP] && stiff[WEFT] ? damped * coupling : 0;
}

static void harden(Assembly *assembly, const Law *law, Spring spring, double stretch,
                   double strain_limit, Response *response) {
    if (stretch > 0 && law->stiffness > 0) {
        const double factor = strain_limit * spring.stiffness * (spring.stiffness / law->stiffness);
        add_energy(assembly, factor * stretch * stretch * stretch / 2, 0);
        response->stress += 1.5 * factor * stretch * stretch;
        response->tangent += 3 * factor * stretch;
    }
}

static void respond(Assembly *assembly, const ClothEnergy *cloth, const tricot_model_triangle *face,
                    const double strains[3], Term *term) {
    const tricot_material *material = cloth_of(cloth->model, face->corners[0])->material;
    const Regime *regime = &cloth->regime;
    Law laws[3] = {thread_law(face, WARP, material->damping_time),
                   thread_law(face, WEFT, material->damping_time),
                   spring_law(face->shear * face->area, face->area, 1)};
    laws[SHEAR].damping_time = material->damping_time;
    Spring springs[3];
    for (int i = 0; i < 3; i++) {
        springs[i] = tc_spring(assembly, regime, &laws[i], term->memories[i], strains[i]);
    }
    const double coupling =
        material->poisson_ratio != 0 && isfinite(face->stretch[WARP] + face->stretch[WEFT])
            ? material->poisson_ratio * sqrt(springs[WARP].stiffness * springs[WEFT].stiffness)
            : 0;
    double elastic[2] = {0};
    if (coupling != 0) {
        couple(laws, springs, coupling, elastic);
    }
    for (int i = 0; i < 3; i++) {
        term->responses[i] =
            tc_respond(assembly, regime, &laws[i], term->memories[i], springs[i], face->corners[0]);
    }
    term->couplings[WARP] = term->couplings[WEFT] = term->couplings[SHEAR] = 0;
    if (coupling != 0) {
        add_coupling(assembly, springs, coupling, elastic, term);
    }
    for (int i = WARP; i <= WEFT; i++) {
        harden(assembly, &laws[i], springs[i], strains[i], material->strain_limit,
               &term->responses[i]);
    }
}

/* A symmetric 2 by 2 tensor. */
typedef struct {
    double warp, weft, shear;
} Stress;

static Stress tensile_part(Stress stress) {
    const double mean = (stress.warp + stress.weft) / 2;
    const double half = (stress.warp - stress.weft) / 2;
    const double radius = sqrt(half * half + stress.shear * stress.shear);
    if (mean >= radius || mean + radius <= 0) {
        return mean >= radius ? stress : (Stress){0, 0, 0};
    }
    const double factor = (mean + radius) / (2 * radius);
    return (Stress){factor * (radius + half), factor * (radius - half), factor * stress.shear};
}

static double between_corners(const tricot_model_triangle *face, Stress stress, uint32_t i,
                              uint32_t j) {
    return stress.warp * face->warp[i] * face->warp[j] +
           stress.weft * face->weft[i] * face->weft[j] +
           stress.shear * (face->warp[i] * face->weft[j] + face->weft[i] * face->warp[j]);
}

/* Tension stiffens a face against any motion, and compression does the opposite. */
static void add_geometric_stiffness(Assembly *assembly, const tricot_model_triangle *face,
                                    const Deformation *shape, const Term *term) {
    const Stress stress = {term->responses[WARP].stress / shape->lengths[WARP],
                           term->responses[WEFT].stress / shape->lengths[WEFT],
                           term->responses[SHEAR].stress};
    const Stress tension = tensile_part(stress);
    for (uint32_t j = 0; j < 3; j++) {
        for (uint32_t i = 0; i <= j; i++) {
            const double taut = between_corners(face, tension, i, j);
            Block rest = diagonal(between_corners(face, stress, i, j) - taut);
            rest =
                add_outer(rest, term->gradients[WARP][i], term->gradients[WARP][j], -stress.warp);
            rest =
                add_outer(rest, term->gradients[WEFT][i], term->gradients[WEFT][j], -stress.weft);
            tc_add_block(assembly, face->corners, i, j, diagonal(taut), PART_DEFINITE);
            tc_add_block(assembly, face->corners, i, j, rest, PART_INDEFINITE);
        }
    }
}

static void differentiate(Assembly *assembly, const tricot_model_triangle *face,
                          const Deformation *shape, Term *term) {
    const Vector *threads = shape->threads;
    for (int i = 0; i < 3; i++) {
        term->gradients[WARP][i] = scale(threads[WARP], face->warp[i] / shape->lengths[WARP]);
        term->gradients[WEFT][i] = scale(threads[WEFT], face->weft[i] / shape->lengths[WEFT]);
        term->gradients[SHEAR][i] =
            add_scaled(scale(threads[WEFT], face->warp[i]), threads[WARP], face->weft[i]);
    }
    if (assembly->purpose == FOR_CORRECTION) {
        const uint32_t *at = face->corners;
        const Deformation ahead = deformation_of(
            face, ahead_of(assembly, at[0]), ahead_of(assembly, at[1]), ahead_of(assembly, at[2]));
        for (uint32_t i = 0; i < 3; i++) {
            term->curvatures[i] =
                ahead.strains[i] - shape->strains[i] - tc_strain_change(assembly, term, i);
        }
    }
    tc_assemble_term(assembly, term);
    if (assembly->purpose == FOR_HESSIAN) {
        add_geometric_stiffness(assembly, face, shape, term);
    }
}

void tc_add_membrane(Assembly *assembly, ClothEnergy *cloth) {
    const Vector *x = assembly->x;
    Term term = {.node_count = 3, .strain_count = 3};
    for (size_t i = 0; i < cloth->model->triangle_count; i++) {
        const tricot_model_triangle *face = &cloth->model->triangles[i];
        if (face->stretch[WARP] + face->stretch[WEFT] + face->shear == 0) {
            continue;
        }
        const uint32_t *at = term.nodes = face->corners;
        const Deformation shape = deformation_of(face, x[at[0]], x[at[1]], x[at[2]]);
        for (size_t strain = 0; strain < 3; strain++) {
            term.memories[strain] = &cloth->faces[3 * i + strain];
        }
        respond(assembly, cloth, face, shape.strains, &term);
        if (wants_derivatives(assembly)) {
            differentiate(assembly, face, &shape, &term);
        }
    }
}
