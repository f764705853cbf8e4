/* Terms between two nodes: links, tethers, stitches and soft pins. */
#include "implicit/terms/cloth.h"

static void add_link(Assembly *assembly, const Regime *regime, const uint32_t ends[2],
                     double length, const Law *law, StrainMemory *memory) {
    const Vector span = subtract(assembly->x[ends[1]], assembly->x[ends[0]]);
    const double now = max_double(norm(span), 1e-100);
    const Response response = respond_to(assembly, regime, law, memory, now - length, ends[0]);
    if (!wants_derivatives(assembly)) {
        return;
    }
    const Vector along = scale(span, 1 / now);
    Term term;
    term.node_count = 2;
    term.strain_count = 1;
    term.nodes = ends;
    term.gradients[0][0] = scale(along, -1);
    term.gradients[0][1] = along;
    term.responses[0] = response;
    term.memories[0] = memory;
    if (assembly->purpose == FOR_CORRECTION) {
        term.curvatures[0] = distance(ahead_of(assembly, ends[0]), ahead_of(assembly, ends[1])) -
                             now - tc_strain_change(assembly, &term, 0);
    }
    tc_assemble_term(assembly, &term);
    for (uint32_t i = 0; assembly->purpose == FOR_HESSIAN && i < 3; i++) {
        tc_add_block(assembly, ends, i / 2, (i + 1) / 2,
                     projection(along, (i == 1 ? -1 : 1) * response.stress / now),
                     response.stress > 0 ? PART_DEFINITE : PART_INDEFINITE);
    }
}

/* A spring of no length, which has a strain along each axis. */
static void add_tie(Assembly *assembly, const ClothEnergy *cloth, const uint32_t ends[2],
                    double stiffness, StrainMemory memories[3]) {
    const Law law = spring_law(stiffness, 1, cloth_of(cloth->model, ends[0])->spacing);
    const Vector span = subtract(assembly->x[ends[1]], assembly->x[ends[0]]);
    const Block axes = diagonal(1);
    Term term = {.node_count = 2, .strain_count = 3, .nodes = ends};
    for (int i = 0; i < 3; i++) {
        term.gradients[i][0] = scale(axes.rows[i], -1);
        term.gradients[i][1] = axes.rows[i];
        term.memories[i] = &memories[i];
        term.responses[i] = respond_to(assembly, &cloth->regime, &law, &memories[i],
                                       dot(span, axes.rows[i]), ends[0]);
    }
    tc_assemble_term(assembly, &term);
}

static void add_model_link(Assembly *assembly, ClothEnergy *cloth, uint32_t index) {
    const tricot_model_link *link = &cloth->model->links[index];
    const tricot_model_cloth *owner = cloth_of(cloth->model, link->ends[0]);
    if (link->length == 0) {
        add_tie(assembly, cloth, link->ends, link->stiffness, &cloth->links[3 * (size_t)index]);
        return;
    }
    Law law = spring_law(link->stiffness, 1, link->length);
    law.damping_time = owner->material->damping_time;
    law.slack = link->slack < link->length ? link->slack : INFINITY;
    law.most_pull = link->most_pull;
    if (isfinite(link->most_push)) {
        law.most_push = link->most_push;
        law.give = max_double(link->length - link->slack - link->buckled, 0);
    }
    add_link(assembly, &cloth->regime, link->ends, link->length, &law,
             &cloth->links[3 * (size_t)index]);
}

/* A stitch only pulls, and shortens at no more than its closing speed. So while it closes, it is
 * slack below the length that this speed allows. A soft one must still have its whole force above
 * that length, and gets the missing part from a rigid stop whose pull is limited to it. */
static void add_stitch(Assembly *assembly, ClothEnergy *cloth, uint32_t index) {
    const tricot_model_stitch *stitch = &cloth->model->stitches[index];
    StrainMemory *memories = &cloth->stitches[STITCH_STRAINS * (size_t)index];
    const double before = distance(cloth->start[stitch->ends[0]], cloth->start[stitch->ends[1]]);
    const double shortest =
        cloth->regime.rate > 0
            ? max_double(before - stitch->closing_speed * cloth->substep, stitch->length)
            : stitch->length;
    if (shortest == 0) {
        add_tie(assembly, cloth, stitch->ends, stitch->stiffness, memories);
        return;
    }
    Law law = spring_law(stitch->stiffness, 1, cloth_of(cloth->model, stitch->ends[0])->spacing);
    law.slack = INFINITY;
    add_link(assembly, &cloth->regime, stitch->ends, shortest, &law, &memories[3]);
    if (shortest > stitch->length && stitch->stiffness < TRICOT_RIGID) {
        law.stiffness = TRICOT_RIGID;
        law.most_pull = stitch->stiffness * (shortest - stitch->length);
        add_link(assembly, &cloth->regime, stitch->ends, shortest, &law, &memories[4]);
    }
}

void tc_add_springs(Assembly *assembly, ClothEnergy *cloth) {
    const tricot_model *model = cloth->model;
    for (uint32_t i = 0; i < model->link_count; i++) {
        add_model_link(assembly, cloth, i);
    }
    for (uint32_t i = 0; i < model->stitch_count; i++) {
        add_stitch(assembly, cloth, i);
    }
    for (uint32_t i = 0; i < model->pin_count; i++) {
        const uint32_t ends[2] = {(uint32_t)model->pins[i].particle, anchor_node(model, i)};
        if (model->pins[i].stiffness < TRICOT_RIGID) {
            add_tie(assembly, cloth, ends, model->pins[i].stiffness, &cloth->pins[3 * (size_t)i]);
        }
    }
}
