/* Bending: Morley's plate element, on hinges.
 *
 * A hinge's angle is split between its two wings as a half each, plus and minus one more unknown,
 * which turns the normal at the middle of its edge. A triangle's energy is quadratic in the three
 * half angles of its sides. A rigid hinge only keeps its angle. */
#include "implicit/terms/cloth.h"

/* A triangle as it turns about the hinge's edge. Its angle's gradient at the edge's two ends and at
 * its tip is `weights` times `normal` over `height`. */
typedef struct {
    Vector normal;
    Vector outward; /* the unit vector from the edge to the tip */
    double height;
    double weights[3];
} Wing;

/* `side` is 1 for the first wing, and -1 for the second. */
static Wing wing_of(Vector edge, Vector to_tip, double side) {
    const double along = dot(to_tip, edge) / dot(edge, edge);
    const Vector across = add_scaled(to_tip, edge, -along);
    const double height = max_double(norm(across), 1e-9 * norm(edge));
    const Vector outward = scale(across, 1 / height);
    return (Wing){
        scale(cross(edge, outward), side / norm(edge)), outward, height, {along - 1, -along, 1}};
}

/* Of the angles that differ by whole turns, it takes the nearest to `branch`. */
static Fold fold_of(const tricot_model_hinge *hinge, const Vector *x, double branch,
                    bool with_gradients) {
    const uint32_t *at = hinge->corners;
    const Vector edge = subtract(x[at[1]], x[at[0]]);
    const Vector tips[2] = {subtract(x[at[2]], x[at[0]]), subtract(x[at[3]], x[at[0]])};
    const Vector first = cross(edge, tips[0]);
    const Vector second = cross(tips[1], edge);
    const double angle =
        atan2(dot(cross(second, first), edge), norm(edge) * dot(first, second)) - hinge->rest_angle;
    const double turns = fabs(angle - branch) > PI ? round((angle - branch) / (2 * PI)) : 0;
    Fold fold = {.angle = angle - 2 * PI * turns};
    fold.branch = branch;
    for (int i = 0; with_gradients && i < 2; i++) {
        const Wing wing = wing_of(edge, tips[i], i ? -1 : 1);
        for (int j = 0; j < 3; j++) {
            Vector *gradient = &fold.gradients[j < 2 ? j : 2 + i];
            *gradient = add_scaled(*gradient, wing.normal, wing.weights[j] / wing.height);
        }
    }
    return fold;
}

/* The derivative of one wing's gradient at corner i by corner j. The last term is not symmetric
 * until the other wing's is added. */
static Block add_wing_hessian(Block block, const Wing *wing, Vector edge, const int corners[2],
                              double moment) {
    static const double ends[3] = {-1, 1, 0};
    const double w_i = wing->weights[corners[0]] / wing->height;
    const double w_j = wing->weights[corners[1]] / wing->height;
    const double s_i = ends[corners[0]];
    const double s_j = ends[corners[1]];
    const double squared_length = dot(edge, edge);
    block = add_outer(block, wing->outward, wing->normal, -moment * w_i * w_j);
    block = add_outer(block, wing->normal, edge, -moment * s_i * w_j / squared_length);
    block = add_outer(block, edge, wing->normal, -moment * w_i * s_j / squared_length);
    return add_outer(block, wing->normal, wing->outward,
                     -moment * (w_i * w_j + s_i * s_j / squared_length));
}

static void add_geometric_stiffness(Assembly *assembly, const tricot_model_hinge *hinge,
                                    double moment) {
    const uint32_t *at = hinge->corners;
    const Vector *x = assembly->x;
    const Vector edge = subtract(x[at[1]], x[at[0]]);
    const Wing wings[2] = {wing_of(edge, subtract(x[at[2]], x[at[0]]), 1),
                           wing_of(edge, subtract(x[at[3]], x[at[0]]), -1)};
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i <= j; i++) {
            Block block = diagonal(0);
            for (int wing = 0; wing < 2; wing++) {
                const int corners[2] = {i < 2 ? i : 2, j < 2 ? j : 2};
                if (i != 3 - wing && j != 3 - wing) {
                    block = add_wing_hessian(block, &wings[wing], edge, corners, moment);
                }
            }
            tc_add_block(assembly, at, (uint32_t)i, (uint32_t)j, block, PART_INDEFINITE);
        }
    }
}

/* The place of a node in a term, which gains it if it is new. */
static uint32_t place_of(Term *term, uint32_t nodes[MOST_NODES], uint32_t node) {
    uint32_t place = 0;
    while (place < term->node_count && nodes[place] != node) {
        place++;
    }
    if (place == term->node_count) {
        nodes[term->node_count++] = node;
        for (int strain = 0; strain < 3; strain++) {
            term->gradients[strain][place] = (Vector){0, 0, 0};
        }
    }
    return place;
}

static double sign_of(uint32_t wing) {
    return wing % 2 ? -1 : 1;
}

static void differentiate(Assembly *assembly, ClothEnergy *cloth, const tricot_model_triangle *face,
                          const double moments[3], double damped) {
    uint32_t nodes[MOST_NODES];
    Term term;
    term.nodes = nodes;
    term.node_count = 0;
    term.strain_count = 3;
    for (uint32_t side = 0; side < 3; side++) {
        const uint32_t hinge = face->wings[side] / 2;
        term.responses[side] =
            (Response){.stress = moments[side], .tangent = damped * face->bending[side][side]};
        term.couplings[side] = damped * face->bending[(side + 1) % 3][(side + 2) % 3];
        term.memories[side] = NULL;
        if (face->wings[side] == TRICOT_MODEL_NONE) {
            continue;
        }
        cloth->folds[hinge].moment += moments[side] / 2;
        term.gradients[side][place_of(&term, nodes, hinge_node(cloth->model, hinge))].x =
            sign_of(face->wings[side]);
        for (int corner = 0; corner < 4; corner++) {
            const uint32_t node = cloth->model->hinges[hinge].corners[corner];
            term.gradients[side][place_of(&term, nodes, node)] =
                scale(cloth->folds[hinge].gradients[corner], 0.5);
        }
    }
    tc_assemble_term(assembly, &term);
}

static void add_element(Assembly *assembly, ClothEnergy *cloth, size_t triangle) {
    const tricot_model_triangle *face = &cloth->model->triangles[triangle];
    const double damping =
        cloth_of(cloth->model, face->corners[0])->material->damping_time * cloth->regime.rate;
    Vector halves = {0, 0, 0};
    double *strains[3] = {&halves.x, &halves.y, &halves.z};
    for (size_t side = 0; side < 3; side++) {
        const uint32_t wing = face->wings[side];
        StrainMemory *memory = &cloth->plates[3 * triangle + side];
        if (wing != TRICOT_MODEL_NONE) {
            const double half = cloth->folds[wing / 2].angle / 2 +
                                sign_of(wing) * assembly->x[hinge_node(cloth->model, wing / 2)].x;
            memory->past += assembly->purpose == FOR_HISTORY ? assembly->weight * half : 0;
            *strains[side] = half + damping * (half - memory->past);
        }
    }
    double moments[3];
    for (int side = 0; side < 3; side++) {
        moments[side] = dot(vector_from(face->bending[side]), halves);
        add_energy(assembly, moments[side] * *strains[side] / (2 * (1 + damping)),
                   moments[side] * (fabs(face->warp[side]) + fabs(face->weft[side])));
    }
    if (wants_derivatives(assembly)) {
        differentiate(assembly, cloth, face, moments, 1 + damping);
    }
}

/* Its penalty is that of a link across it, an eighth of an edge above the cloth. */
static void add_rigid_hinge(Assembly *assembly, ClothEnergy *cloth, uint32_t hinge) {
    const uint32_t *at = cloth->model->hinges[hinge].corners;
    const double lever = cloth_of(cloth->model, at[0])->spacing / 8;
    const Law law = spring_law(TRICOT_RIGID, lever * lever, 1);
    Fold *fold = &cloth->folds[hinge];
    Term term = {
        .node_count = 4, .strain_count = 1, .nodes = at, .memories = {&cloth->hinges[hinge]}};
    term.responses[0] =
        respond_to(assembly, &cloth->regime, &law, term.memories[0], fold->angle, at[0]);
    fold->moment = term.responses[0].stress;
    for (int corner = 0; corner < 4; corner++) {
        term.gradients[0][corner] = fold->gradients[corner];
    }
    tc_assemble_term(assembly, &term);
}

static bool bends(const tricot_model_triangle *face) {
    return face->bending[0][0] + face->bending[1][1] + face->bending[2][2] > 0;
}

void tc_wrap_hinges(ClothEnergy *cloth) {
    for (uint32_t i = 0; i < cloth->model->hinge_count; i++) {
        cloth->folds[i].branch = fold_of(&cloth->model->hinges[i], cloth->base, 0, false).angle;
    }
}

/* Bending is soft, so a step needs no correction for it. */
void tc_add_plate(Assembly *assembly, ClothEnergy *cloth) {
    const tricot_model *model = cloth->model;
    const bool elastic =
        assembly->purpose != FOR_CORRECTION && assembly->purpose != FOR_MULTIPLIERS;
    for (uint32_t i = 0; i < model->hinge_count; i++) {
        if (elastic || model->hinges[i].rigid) {
            Fold *fold = &cloth->folds[i];
            *fold =
                fold_of(&model->hinges[i], assembly->x, fold->branch, wants_derivatives(assembly));
            fold->branch = assembly->purpose == FOR_GRADIENT ? fold->angle : fold->branch;
        }
        if (model->hinges[i].rigid) {
            add_rigid_hinge(assembly, cloth, i);
        }
    }
    for (size_t i = 0; elastic && i < model->triangle_count; i++) {
        if (bends(&model->triangles[i])) {
            add_element(assembly, cloth, i);
        }
    }
    for (uint32_t i = 0; assembly->purpose == FOR_HESSIAN && i < model->hinge_count; i++) {
        add_geometric_stiffness(assembly, &model->hinges[i], cloth->folds[i].moment);
    }
}
