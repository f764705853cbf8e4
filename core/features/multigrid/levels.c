/* The arrays of coarse levels, as their two builders fill them. */
#include "core/features/multigrid/levels.h"

#include "core/model/weave.h"

/* A parent with less than this part of the weight is left out, which keeps products of weights far
 * from the subnormal range. */
#define LEAST_WEIGHT 1e-4

void tc_free_coarse_levels(Host *host, CoarseLevels *coarse) {
    if (!coarse || tc_is_shared(coarse)) {
        tc_free(host, coarse);
        return;
    }
    for (CoarseLevel *level = coarse->levels; level < coarse->levels + coarse->count; level++) {
        tc_free(host, level->slots);
        tc_free(host, level->parents);
        tc_free_set(host, &level->links);
    }
    tc_free(host, coarse->pinned);
    tc_free(host, coarse);
}

CoarseLevel *tc_add_coarse_level(Host *host, const Cloth *cloth, CoarseLevels *coarse,
                                 uint32_t nodes, uint32_t links_per_node) {
    CoarseLevel *level = &coarse->levels[coarse->count];
    level->node_count = nodes;
    level->child_count = coarse->count == 0 ? cloth->particles : level[-1].node_count;
    level->slots = tc_allocate(host, nodes, sizeof *level->slots);
    level->parents = tc_allocate(host, level->child_count, sizeof *level->parents);
    level->links.items = tc_allocate(host, nodes, links_per_node * sizeof(Constraint));
    coarse->count++;
    return level->slots && level->parents && level->links.items ? level : NULL;
}

void tc_set_parents(CoarseLevels *coarse, uint32_t child, const uint32_t nodes[COARSE_PARENTS],
                    const double weights[COARSE_PARENTS]) {
    const uint32_t index = coarse->count - 1;
    if (coarse->pinned[child_slot(coarse, index, child)]) {
        return;
    }
    const double least = LEAST_WEIGHT * (weights[0] + weights[1] + weights[2] + weights[3]);
    double total = 0;
    for (int i = 0; i < COARSE_PARENTS; i++) {
        total += weights[i] > least ? weights[i] : 0;
    }
    Parents *parents = &coarse->levels[index].parents[child];
    for (int i = 0, used = 0; i < COARSE_PARENTS; i++) {
        if (weights[i] > least) {
            parents->nodes[used] = nodes[i];
            parents->weights[used++] = (float)(weights[i] / total);
        }
    }
}

void tc_add_coarse_link(CoarseLevels *coarse, uint32_t a, uint32_t b, double length) {
    CoarseLevel *level = &coarse->levels[coarse->count - 1];
    if (!coarse->pinned[level->slots[a]] || !coarse->pinned[level->slots[b]]) {
        level->links.items[level->links.count++] = (Constraint){{a, b}, length};
    }
}

CoarseLevels *tc_describe_coarse_levels(Host *host, const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    CoarseLevels *coarse = tc_allocate(host, 1, sizeof *coarse);
    bool *pinned =
        coarse ? tc_duplicate(host, cloth->held, cloth->particles, sizeof *pinned) : NULL;
    if (!pinned) {
        tc_free(host, coarse);
        return NULL;
    }
    coarse->pinned = pinned;
    coarse->spacing = cloth->spacing;
    coarse->diagonals = material->shear == TRICOT_RIGID;
    coarse->isometric = least_stretch(material) == TRICOT_RIGID && material->compression_slack == 0;
    return coarse;
}
