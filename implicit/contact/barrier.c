/* The barrier's energy and derivatives, and the limit that it sets on a step. */
#include "implicit/contact/barrier.h"

/* A step may take a pair to this part of its thickness; or of its distance, if it is nearer. */
#define FIRST_DEPTH 0.8
#define FURTHER_DEPTH 0.5

static double barrier_energy(const Pair *pair, double distance, Response *response) {
    const double thickness = pair->thickness;
    const double squeeze = max_double(thickness + pair->activation - distance, 0);
    *response = (Response){.stress = -pair->spring * squeeze,
                           .tangent = squeeze > 0 ? pair->spring : 0,
                           .stiff_tangent = pair->barrier,
                           .room_above = INFINITY,
                           .room_below = distance < thickness ? INFINITY : distance - thickness,
                           .guess = pair->barrier * 0.01 * thickness};
    double energy = pair->spring * squeeze * squeeze / 2;
    if (distance < thickness) {
        const double strain = (distance - thickness) / thickness;
        const double ratio = thickness / distance;
        energy += pair->barrier * thickness * thickness * (strain - log1p(strain));
        response->excess = pair->barrier * (distance - thickness) * ratio;
        response->stress += response->excess;
        response->tangent += pair->barrier * ratio * ratio;
    }
    return distance > 0 ? energy : INFINITY;
}

/* The distance between two edges is not smooth where they are parallel, so their energy fades out
 * with their cross product. The pairs of their ends hold them apart there. */
typedef struct {
    Vector edges[2];
    double factor;
    double slope; /* in the squared cross product */
    double curvature;
} Mollifier;

static Mollifier mollifier_of(const Pair *pair, const Simplices *now) {
    Mollifier own = {.factor = 1};
    if (pair->mollifier > 0) {
        own.edges[0] = subtract(now->points[1], now->points[0]);
        own.edges[1] = subtract(now->points[3], now->points[2]);
        const Vector across = cross(own.edges[0], own.edges[1]);
        const double part = dot(across, across) / pair->mollifier;
        if (part < 1) {
            own.factor = part * (2 - part);
            own.slope = 2 * (1 - part) / pair->mollifier;
            own.curvature = -2 / (pair->mollifier * pair->mollifier);
        }
    }
    return own;
}

static double end_sign(uint32_t node) {
    return node % 2 ? 1 : -1;
}

/* Of the squared cross product. */
static Vector cross_gradient(const Mollifier *mollifier, uint32_t node) {
    const Vector own = mollifier->edges[node / 2];
    const Vector other = mollifier->edges[1 - node / 2];
    return scale(cross(other, cross(own, other)), 2 * end_sign(node));
}

/* Likewise, times `factor`, for i at most j. */
static Block cross_hessian(const Mollifier *mollifier, uint32_t i, uint32_t j, double factor) {
    const Vector own = mollifier->edges[i / 2];
    const Vector other = mollifier->edges[1 - i / 2];
    const double signed_factor = 2 * factor * end_sign(i) * end_sign(j);
    if (i / 2 == j / 2) {
        return add_outer(diagonal(signed_factor * dot(other, other)), other, other, -signed_factor);
    }
    const Block block =
        add_outer(diagonal(-signed_factor * dot(own, other)), other, own, -signed_factor);
    return add_outer(block, own, other, 2 * signed_factor);
}

static void add_fading(Assembly *assembly, const Term *term, const Mollifier *mollifier,
                       double energy, double stress) {
    for (uint32_t j = 0; j < 4; j++) {
        const Vector second = cross_gradient(mollifier, j);
        if (assembly->purpose == FOR_GRADIENT) {
            add_gradient(assembly, term->nodes[j], scale(second, energy * mollifier->slope));
        }
        for (uint32_t i = 0; assembly->purpose == FOR_HESSIAN && i <= j; i++) {
            const Vector first = cross_gradient(mollifier, i);
            Block block = cross_hessian(mollifier, i, j, energy * mollifier->slope);
            block = add_outer(block, first, second, energy * mollifier->curvature);
            block = add_outer(block, term->gradients[0][i], second, stress * mollifier->slope);
            block = add_outer(block, first, term->gradients[0][j], stress * mollifier->slope);
            tc_add_block(assembly, term->nodes, i, j, block, PART_INDEFINITE);
        }
    }
}

/* What the step adds to the distance beyond first order, where that is smooth: round a sphere or a
 * capsule, or from a plane that turns. */
static double distance_curvature(const Assembly *assembly, const Simplices *now,
                                 const Nearest *nearest, const Term *term) {
    Simplices ahead = *now;
    double radius = 0;
    for (uint32_t i = 0; i < now->count; i++) {
        ahead.points[i] = ahead_of(assembly, term->nodes[i]);
        radius += now->radii[i];
    }
    const double linear = nearest->distance + tc_strain_change(assembly, term, 0);
    if (radius > 0) {
        return now->count < 4 || nearest->freedoms == 2 ? tc_nearest(&ahead).distance - linear : 0;
    }
    if (nearest->freedoms < 2) {
        return 0;
    }
    const Vector normal = unit(cross(weighted(nearest->slides[0], ahead.points, 4),
                                     weighted(nearest->slides[1], ahead.points, 4)));
    const double facing = dot(normal, nearest->normal);
    const double height = dot(normal, weighted(nearest->weights, ahead.points, 4));
    return fabs(facing) > 0.9 ? (facing > 0 ? height : -height) - linear : 0;
}

static void add_curvature(Assembly *assembly, const Simplices *now, const Nearest *nearest,
                          const Term *term) {
    Block blocks[4][4];
    tc_distance_hessian(now, nearest, term->responses[0].stress, blocks);
    for (uint32_t j = 0; j < now->count; j++) {
        for (uint32_t i = 0; i <= j; i++) {
            tc_add_block(assembly, term->nodes, i, j, blocks[i][j], PART_INDEFINITE);
        }
    }
}

/* The gap along the pair's axis, which is at most its distance. `step` may be NULL. */
static double gap_of(const Pairs *pairs, const Pair *pair, const Vector *x, const Vector *step) {
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (uint32_t i = 0; i < pair->stencil.count; i++) {
        const uint32_t node = pair->stencil.nodes[i];
        const double height = dot(step ? add(x[node], step[node]) : x[node], pair->axis);
        if (i < pair->stencil.split) {
            lowest = min_double(lowest, height - pairs->radii[node]);
        } else {
            highest = max_double(highest, height + pairs->radii[node]);
        }
    }
    return lowest - highest;
}

/* A pair that does not press matters only to the dual estimates. */
static bool is_idle(const Assembly *assembly, const Pairs *pairs, const Pair *pair) {
    return pair->memory.expected == 0 &&
           gap_of(pairs, pair, assembly->x, NULL) >= pair->thickness + pair->activation &&
           (assembly->purpose != FOR_CORRECTION ||
            gap_of(pairs, pair, assembly->x, assembly->step) >= pair->thickness);
}

static void add_pair(Assembly *assembly, const Pairs *pairs, Pair *pair) {
    const Simplices now = tc_simplices(&pair->stencil, assembly->x, pairs->radii);
    const Nearest nearest = tc_nearest(&now);
    pair->axis = nearest.normal;
    const bool presses = nearest.distance < pair->thickness + pair->activation;
    const bool expected = assembly->purpose == FOR_HESSIAN && pair->memory.expected != 0;
    if (!presses && !expected && assembly->purpose != FOR_CORRECTION) {
        return;
    }
    Response response;
    const double energy = barrier_energy(pair, nearest.distance, &response);
    const Mollifier mollifier = mollifier_of(pair, &now);
    add_energy(assembly, mollifier.factor * energy, response.stress);
    if (!wants_derivatives(assembly)) {
        return;
    }
    Term term;
    term.node_count = now.count;
    term.strain_count = 1;
    term.nodes = pair->stencil.nodes;
    term.memories[0] = &pair->memory;
    term.responses[0] = response;
    term.responses[0].stress *= mollifier.factor;
    term.responses[0].tangent *= mollifier.factor;
    term.responses[0].excess *= mollifier.factor;
    for (uint32_t i = 0; i < now.count; i++) {
        term.gradients[0][i] = scale(nearest.normal, nearest.weights[i]);
    }
    term.curvatures[0] =
        assembly->purpose == FOR_CORRECTION && (presses || pair->memory.expected != 0)
            ? distance_curvature(assembly, &now, &nearest, &term)
            : 0;
    tc_assemble_term(assembly, &term);
    if (presses && assembly->purpose == FOR_HESSIAN && mollifier.factor > 0) {
        add_curvature(assembly, &now, &nearest, &term);
    }
    if (presses && mollifier.slope > 0) {
        add_fading(assembly, &term, &mollifier, energy, response.stress);
    }
}

void tc_add_barriers(Assembly *assembly, Pairs *pairs) {
    Pair *list = pairs->list.data;
    for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
        if (!is_idle(assembly, pairs, &list[i])) {
            add_pair(assembly, pairs, &list[i]);
        }
    }
}

double tc_pressing_force(const Pairs *pairs, const Pair *pair, const Vector *x, Nearest *nearest) {
    const Simplices now = tc_simplices(&pair->stencil, x, pairs->radii);
    Response response;
    *nearest = tc_nearest(&now);
    barrier_energy(pair, nearest->distance, &response);
    return -response.stress * mollifier_of(pair, &now).factor;
}

double tc_free_fraction(Pairs *pairs, const Vector *x, const Vector *ends, Stencil *blocker) {
    tc_cover_path(pairs, x, ends);
    const Pair *list = pairs->list.data;
    double fraction = 1;
    for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
        if (min_double(gap_of(pairs, &list[i], x, NULL), gap_of(pairs, &list[i], ends, NULL)) >
            FIRST_DEPTH * list[i].thickness) {
            continue;
        }
        const Simplices now = tc_simplices(&list[i].stencil, x, pairs->radii);
        const Simplices then = tc_simplices(&list[i].stencil, ends, NULL);
        const double apart = tc_nearest(&now).distance;
        const double floor =
            apart < list[i].thickness ? FURTHER_DEPTH * apart : FIRST_DEPTH * list[i].thickness;
        const double own = tc_safe_fraction(&now, then.points, floor, fraction);
        if (own < fraction) {
            fraction = own;
            *blocker = list[i].stencil;
        }
    }
    return fraction;
}
