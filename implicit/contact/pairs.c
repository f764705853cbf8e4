/* Finds the pairs that may touch. The rules of who meets whom are the real-time solver's:
 * docs/contact.md and docs/solids.md. */
#include "implicit/contact/pairs.h"

#include <stdlib.h>
#include <string.h>

/* In spacings: the least distance that a solid keeps, since a barrier needs some. */
#define LEAST_THICKNESS 0.002
/* In spacings: a node's room reaches this far beyond its path, so that short steps share a list. */
#define SPARE_ROOM 0.03
/* Two edges count for less below this squared sine (Li et al., 2020). */
#define PARALLEL 1e-3
/* Two flat layers have about this many pairs in contact for each particle of one. */
#define PAIRS_A_PARTICLE 6

bool tc_open_solids(Pairs *pairs, const tricot_model *model, uint32_t first_solid_node) {
    *pairs = (Pairs){.model = model,
                     .node_count = first_solid_node,
                     .solids = calloc((size_t)model->collider_count + 1, sizeof(Solid)),
                     .travel = -1};
    bool whole = pairs->solids != NULL;
    while (whole && pairs->solid_count < model->collider_count) {
        Solid *solid = &pairs->solids[pairs->solid_count];
        whole = tc_open_solid(solid, &model->colliders[pairs->solid_count++], pairs->node_count);
        pairs->node_count += solid->node_count;
    }
    return whole;
}

static void list_cloth(Pairs *pairs) {
    const tricot_model *model = pairs->model;
    for (uint32_t i = 0; i < model->particle_count; i++) {
        const Simplex point = point_simplex(i);
        pairs->rest[i] = vector_from(model->particles[i].rest);
        LIST_ADD(&pairs->simplices[VERTICES], point);
    }
    for (uint32_t i = 0; i < model->triangle_count; i++) {
        const uint32_t *at = model->triangles[i].corners;
        const Simplex triangle = {{at[0], at[1], at[2]}, 3};
        LIST_ADD(&pairs->simplices[TRIANGLES], triangle);
    }
    tc_list_edges(&pairs->simplices[TRIANGLES], &pairs->simplices[EDGES]);
}

bool tc_open_pairs(Pairs *pairs, const Vector *x) {
    const size_t count = (size_t)pairs->node_count + 1;
    pairs->owners = calloc(count, sizeof *pairs->owners);
    pairs->radii = calloc(count, sizeof *pairs->radii);
    pairs->rest = calloc(count, sizeof *pairs->rest);
    pairs->rooms = calloc(count, sizeof *pairs->rooms);
    pairs->boxes = calloc(count, sizeof *pairs->boxes);
    bool whole = pairs->owners && pairs->radii && pairs->rest && pairs->rooms && pairs->boxes;
    if (!whole) {
        return false;
    }
    memset(pairs->owners, 0xff, count * sizeof *pairs->owners);
    for (uint32_t i = 0; i < pairs->solid_count; i++) {
        for (uint32_t own = 0; own < pairs->solids[i].node_count; own++) {
            const uint32_t node = pairs->solids[i].first_node + own;
            pairs->owners[node] = i;
            pairs->radii[node] = tc_node_radius(&pairs->model->colliders[i], own);
        }
    }
    if (may_touch(pairs)) {
        list_cloth(pairs);
    }
    for (int i = 0; i < DIMENSIONS; i++) {
        whole = whole && !pairs->simplices[i].failed &&
                tc_build_simplex_bvh(&pairs->bvhs[i], &pairs->simplices[i], x);
    }
    return whole;
}

void tc_close_pairs(Pairs *pairs) {
    for (uint32_t i = 0; i < pairs->solid_count; i++) {
        tc_close_solid(&pairs->solids[i]);
    }
    for (int i = 0; i < DIMENSIONS; i++) {
        free(pairs->simplices[i].data);
        free(pairs->bvhs[i].boxes);
    }
    void *const arrays[] = {pairs->solids, pairs->owners, pairs->radii,     pairs->rest,
                            pairs->rooms,  pairs->boxes,  pairs->list.data, pairs->found.data};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        free(arrays[i]);
    }
    *pairs = (Pairs){0};
}

/* ---- Who meets whom ---- */

bool tc_meets_solid(const tricot_model *model, uint32_t cloth, uint32_t solid) {
    return model->cloths[cloth].group == model->colliders[solid].group &&
           (model->cloths[cloth].options->category & model->colliders[solid].options->mask);
}

bool tc_is_swept_for(const tricot_model *model, uint32_t cloth, uint32_t solid) {
    return tc_meets_solid(model, cloth, solid) &&
           model->colliders[solid].sharpness < model->cloths[cloth].swept_radius;
}

static bool collides(const tricot_model_cloth *cloth) {
    return cloth->options->self_collision == TRICOT_SELF_COLLISION_TRIANGLES;
}

bool tc_cloth_meets(const Pairs *pairs, const Simplex *a, const Simplex *b) {
    const tricot_model_particle *particles = pairs->model->particles;
    for (uint32_t i = 0; i < a->count; i++) {
        const uint32_t weld = particles[a->nodes[i]].weld;
        for (uint32_t j = 0; j < b->count; j++) {
            if (a->nodes[i] == b->nodes[j] || (weld != 0 && weld == particles[b->nodes[j]].weld)) {
                return false;
            }
        }
    }
    const tricot_model_cloth *first = cloth_of(pairs->model, a->nodes[0]);
    const tricot_model_cloth *second = cloth_of(pairs->model, b->nodes[0]);
    return collides(first) && collides(second) &&
           (first == second ||
            (first->group == second->group && (first->options->mask & second->options->category) &&
             (second->options->mask & first->options->category)));
}

/* ---- On what terms ---- */

/* What one simplex of cloth brings to a pair. */
typedef struct {
    const tricot_model_cloth *cloth;
    double area;
    double mass;
    double half_thickness;
    double half_contact_thickness;
    double half_activation;
} Party;

static double activation_of(const tricot_model_cloth *cloth) {
    return max_double(cloth->options->activation_distance,
                      cloth->options->activation_fraction * cloth->spacing);
}

static Party party_of(const tricot_model *model, const Simplex *simplex) {
    Party party = {.cloth = cloth_of(model, simplex->nodes[0])};
    for (uint32_t i = 0; i < simplex->count; i++) {
        const tricot_model_particle *particle = &model->particles[simplex->nodes[i]];
        party.area += particle->area / simplex->count;
        party.mass += particle->mass / simplex->count;
        party.half_thickness = max_double(party.half_thickness, particle->thickness / 2);
        party.half_contact_thickness =
            max_double(party.half_contact_thickness, particle->contact_thickness / 2);
    }
    party.half_activation = activation_of(party.cloth) / 2;
    return party;
}

static double set_or(const double *table, uint64_t a, uint64_t b, double otherwise) {
    const double value = table[a * TRICOT_MAX_SURFACES + b];
    return value >= 0 ? value : otherwise;
}

/* Half of the cloth's thickness is pressed, so it is twice as stiff as the whole. */
static void set_solid_terms(const Pairs *pairs, Party party, Pair *pair) {
    const tricot_collider_options *solid = pairs->model->colliders[pair->solid].options;
    const tricot_material *material = party.cloth->material;
    const double cushion = pairs->cushion.spacings * party.cloth->spacing;
    pair->spacing = party.cloth->spacing;
    pair->thickness =
        max_double(party.half_thickness + solid->margin, LEAST_THICKNESS * pair->spacing) + cushion;
    pair->barrier = 2 * material->compression_stiffness * party.area;
    if (cushion > 0) {
        pair->barrier =
            min_double(pair->barrier, party.mass * pairs->cushion.acceleration / cushion);
    }
    pair->friction =
        set_or(pairs->model->frictions, material->surface, solid->surface, solid->friction);
}

/* Features of one cloth that lie near each other at rest must be free to, so their range shrinks to
 * half that distance. False if they touch at rest. */
static bool set_cloth_terms(const Pairs *pairs, Party a, Party b, Pair *pair) {
    const tricot_material *first = a.cloth->material;
    const tricot_material *second = b.cloth->material;
    const double area = min_double(a.area, b.area) / PAIRS_A_PARTICLE;
    pair->spacing = min_double(a.cloth->spacing, b.cloth->spacing);
    pair->thickness = a.half_contact_thickness + b.half_contact_thickness;
    pair->activation = a.half_activation + b.half_activation;
    pair->barrier = area * min_double(first->compression_stiffness, second->compression_stiffness);
    pair->spring =
        min_double(pair->barrier,
                   area * set_or(pairs->model->contact_stiffnesses, first->surface, second->surface,
                                 min_double(first->contact_stiffness, second->contact_stiffness)));
    pair->friction = set_or(pairs->model->frictions, first->surface, second->surface,
                            (first->friction + second->friction) / 2);
    if (a.cloth != b.cloth) {
        return true;
    }
    const Simplices at_rest = tc_simplices(&pair->stencil, pairs->rest, NULL);
    const double apart = tc_nearest(&at_rest).distance;
    const double factor = min_double(apart / 2 / (pair->thickness + pair->activation), 1);
    pair->thickness *= factor;
    pair->activation *= factor;
    return apart > 1e-6 * pair->spacing;
}

/* ---- The search ---- */

/* The furthest that any node of a simplex can go within its room. */
static double freedom_of(const Pairs *pairs, const Simplex *simplex, const Vector *x) {
    double most = 0;
    for (uint32_t i = 0; i < simplex->count; i++) {
        const uint32_t node = simplex->nodes[i];
        const Aabb room = pairs->rooms[node];
        const Aabb reach = aabb_union((Aabb){.high = subtract(room.high, x[node])},
                                      (Aabb){.high = subtract(x[node], room.low)});
        most = max_double(most, dot(reach.high, reach.high));
    }
    return sqrt(most);
}

static double squared_length(const Pairs *pairs, const Simplex *edge, const Vector *x) {
    const Vector *shape = pairs->owners[edge->nodes[0]] == TRICOT_MODEL_NONE ? pairs->rest : x;
    const Vector span = subtract(shape[edge->nodes[1]], shape[edge->nodes[0]]);
    return dot(span, span);
}

/* `b` is cloth. Of two edges, the one with the lower nodes comes first. */
static void offer(Pairs *pairs, const Simplex *a, const Simplex *b, const Vector *x) {
    const bool swapped = a->count != b->count ? b->count < a->count : b->nodes[0] < a->nodes[0];
    const Simplex *sides[2] = {swapped ? b : a, swapped ? a : b};
    Stencil stencil = {.split = sides[0]->count};
    bool moves = false;
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < sides[side]->count; i++) {
            stencil.nodes[stencil.count++] = sides[side]->nodes[i];
            moves |= pairs->widths[sides[side]->nodes[i]] > 0;
        }
    }
    const uint32_t solid = pairs->owners[a->nodes[0]];
    if (!moves && solid != TRICOT_MODEL_NONE) {
        return;
    }
    Pair pair = {.stencil = stencil, .solid = solid};
    const Simplices now = tc_simplices(&stencil, x, pairs->radii);
    const Nearest nearest = tc_nearest(&now);
    pair.axis = nearest.normal;
    const double room = nearest.distance - freedom_of(pairs, a, x) - freedom_of(pairs, b, x);
    if (solid != TRICOT_MODEL_NONE) {
        set_solid_terms(pairs, party_of(pairs->model, b), &pair);
    } else if (!set_cloth_terms(pairs, party_of(pairs->model, a), party_of(pairs->model, b),
                                &pair)) {
        return;
    }
    if (stencil.split == 2) {
        pair.mollifier = PARALLEL * squared_length(pairs, a, x) * squared_length(pairs, b, x);
    }
    if (room < pair.thickness + pair.activation && (stencil.split == 1 || pair.mollifier > 0)) {
        LIST_ADD(&pairs->list, pair);
    }
}

static bool is_wanted(const Pairs *pairs, const Simplex *a, const Simplex *b) {
    const uint32_t solid = pairs->owners[a->nodes[0]];
    if (solid == TRICOT_MODEL_NONE) {
        return (b->count == 3 || a->nodes[0] < b->nodes[0]) && tc_cloth_meets(pairs, a, b);
    }
    const uint32_t cloth = pairs->model->particles[b->nodes[0]].cloth;
    return (b->count == 1 ? tc_meets_solid : tc_is_swept_for)(pairs->model, cloth, solid);
}

static void search(Pairs *pairs, const GrowingBuffer *seekers, int dimension, const Vector *x) {
    const Simplex *first = seekers->data;
    for (size_t i = 0; i < LIST_COUNT(seekers, Simplex); i++) {
        tc_search_simplex_bvh(&pairs->bvhs[dimension], simplex_aabb(&first[i], pairs->boxes),
                              &pairs->found);
        const Simplex *found = pairs->found.data;
        for (size_t j = 0; j < LIST_COUNT(&pairs->found, Simplex); j++) {
            if (is_wanted(pairs, &first[i], &found[j])) {
                offer(pairs, &first[i], &found[j], x);
            }
        }
    }
}

static void search_all(Pairs *pairs, const Vector *x) {
    const tricot_model *model = pairs->model;
    bool any_collides = false;
    for (uint32_t cloth = 0; cloth < model->cloth_count; cloth++) {
        any_collides |= collides(&model->cloths[cloth]);
    }
    if (any_collides) {
        search(pairs, &pairs->simplices[VERTICES], TRIANGLES, x);
        search(pairs, &pairs->simplices[EDGES], EDGES, x);
    }
    for (uint32_t solid = 0; solid < pairs->solid_count; solid++) {
        const GrowingBuffer *own = pairs->solids[solid].simplices;
        bool swept = false;
        for (uint32_t cloth = 0; cloth < model->cloth_count; cloth++) {
            swept |= tc_is_swept_for(model, cloth, solid);
        }
        search(pairs,
               &own[own[TRIANGLES].bytes ? TRIANGLES
                    : own[EDGES].bytes   ? EDGES
                                         : VERTICES],
               VERTICES, x);
        if (swept) {
            search(pairs, &own[VERTICES], TRIANGLES, x);
            search(pairs, &own[EDGES], EDGES, x);
        }
    }
}

/* A node's part of the distance at which any of its pairs begins. */
static double range_of(const Pairs *pairs, uint32_t node) {
    const tricot_model *model = pairs->model;
    if (node < model->particle_count) {
        const tricot_model_cloth *cloth = cloth_of(model, node);
        return model->particles[node].contact_thickness / 2 +
               pairs->cushion.spacings * cloth->spacing +
               (collides(cloth) ? activation_of(cloth) / 2 : 0);
    }
    const uint32_t solid = pairs->owners[node];
    return solid == TRICOT_MODEL_NONE
               ? 0
               : pairs->radii[node] + model->colliders[solid].options->margin;
}

static void make_rooms(Pairs *pairs, const Vector *x, const Vector *ends) {
    const tricot_model *model = pairs->model;
    for (uint32_t node = 0; node < pairs->node_count; node++) {
        const double spare =
            node < model->particle_count ? SPARE_ROOM * cloth_of(model, node)->spacing : 0;
        pairs->rooms[node] =
            widened(aabb_union((Aabb){x[node], x[node]}, (Aabb){ends[node], ends[node]}), spare);
        pairs->boxes[node] = widened(pairs->rooms[node], range_of(pairs, node));
    }
    for (int i = 0; i < DIMENSIONS; i++) {
        tc_refit_simplex_bvh(&pairs->bvhs[i], pairs->boxes);
    }
}

static bool holds(Aabb box, Vector point) {
    return point.x >= box.low.x && point.y >= box.low.y && point.z >= box.low.z &&
           point.x <= box.high.x && point.y <= box.high.y && point.z <= box.high.z;
}

int tc_compare_stencils(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Stencil));
}

/* The pairs that have a dual estimate keep it. */
static void list_again(Pairs *pairs, const Vector *x) {
    GrowingBuffer kept = {0};
    const Pair *old = pairs->list.data;
    for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
        if (old[i].memory.expected != 0) {
            LIST_ADD(&kept, old[i]);
        }
    }
    pairs->list.bytes = 0;
    search_all(pairs, x);
    Pair *list = pairs->list.data;
    if (kept.data) {
        qsort(kept.data, LIST_COUNT(&kept, Pair), sizeof(Pair), tc_compare_stencils);
        for (size_t i = 0; i < LIST_COUNT(&pairs->list, Pair); i++) {
            const Pair *before = bsearch(&list[i], kept.data, LIST_COUNT(&kept, Pair), sizeof(Pair),
                                         tc_compare_stencils);
            list[i].memory = before ? before->memory : list[i].memory;
        }
    }
    pairs->list.failed |= kept.failed || pairs->found.failed;
    free(kept.data);
}

/* A list that was made for a far longer way is made again too, since it slows every pass. */
void tc_cover_path(Pairs *pairs, const Vector *x, const Vector *ends) {
    if (pairs->bvhs[VERTICES].count == 0) {
        return;
    }
    const tricot_model *model = pairs->model;
    bool covered = pairs->travel >= 0;
    double travel = SPARE_ROOM;
    for (uint32_t node = 0; node < pairs->node_count; node++) {
        const bool particle = node < model->particle_count;
        if (particle || pairs->owners[node] != TRICOT_MODEL_NONE) {
            covered = covered && holds(pairs->rooms[node], x[node]) &&
                      holds(pairs->rooms[node], ends[node]);
        }
        if (particle) {
            const double spacing = cloth_of(model, node)->spacing;
            travel = max_double(travel, distance(x[node], ends[node]) / spacing);
        }
    }
    if (!covered || 8 * travel < pairs->travel) {
        pairs->travel = travel;
        make_rooms(pairs, x, ends);
        list_again(pairs, x);
    }
}
