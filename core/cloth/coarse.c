/* Decides whether a cloth can have coarse levels, and keeps them in step with its pins. */
#include "core/cloth/coarse.h"

#include "core/cloth/colouring.h"
#include "core/cloth/constraints.h"
#include "core/cloth/tears.h"

#include <string.h>

/* A parent with less than this part of the weight is left out, which keeps products of weights far
 * from the subnormal range. */
#define LEAST_WEIGHT 1e-4

/* Why coarse links would make this cloth stiffer than its material, or NULL. */
static const char *obstacle(const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    if (tracks_tears(cloth)) {
        return "it can tear";
    }
    if (material->stretch < TRICOT_RIGID) {
        if (!links) {
            return "it is a membrane of finite stretch";
        }
        return material->max_stretch < TRICOT_UNLIMITED
                   ? NULL
                   : "its stretch is finite, and it has no max_stretch";
    }
    return links || cloth->columns > 0 || material->shear == TRICOT_RIGID
               ? NULL
               : "it is a mesh whose membrane has finite shear";
}

double tc_coarse_allowance(const Cloth *cloth) {
    return cloth->material.stretch == TRICOT_RIGID ? 1 : 1 + cloth->material.max_stretch;
}

void tc_free_coarse_levels(Host *host, CoarseLevels *coarse) {
    if (!coarse) {
        return;
    }
    for (CoarseLevel *level = coarse->levels; level < coarse->levels + coarse->count; level++) {
        tc_free(host, level->slots);
        tc_free(host, level->parents);
        tc_set_free(host, &level->links);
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

/* What the levels depend on, without the levels. */
static CoarseLevels *describe(Host *host, const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    CoarseLevels *coarse = tc_allocate(host, 1, sizeof *coarse);
    bool *pinned = coarse ? tc_allocate(host, cloth->particles, sizeof *pinned) : NULL;
    if (!pinned) {
        tc_free(host, coarse);
        return NULL;
    }
    for (const Pin *pin = cloth->pins; pin < cloth->pins + cloth->pin_count; pin++) {
        pinned[cloth->slot_of[pin->vertex]] = pin->stiffness == TRICOT_RIGID;
    }
    coarse->pinned = pinned;
    coarse->diagonals = material->shear == TRICOT_RIGID;
    coarse->isometric = material->stretch == TRICOT_RIGID && material->compression_slack == 0;
    return coarse;
}

static bool same_description(const Cloth *cloth, const CoarseLevels *a, const CoarseLevels *b) {
    return a->diagonals == b->diagonals && a->isometric == b->isometric &&
           memcmp(a->pinned, b->pinned, cloth->particles * sizeof *a->pinned) == 0;
}

static tricot_status build(Host *host, const Cloth *cloth, CoarseLevels *coarse) {
    tricot_status status = cloth->columns > 0 ? tc_coarsen_grid(host, cloth, coarse)
                                              : tc_coarsen_mesh(host, cloth, coarse);
    for (uint32_t i = 0; status == TRICOT_OK && i < coarse->count; i++) {
        CoarseLevel *level = &coarse->levels[i];
        status = tc_colour(host, level->node_count, 2, &level->links);
    }
    return status;
}

tricot_status tc_update_coarse_levels(Host *host, Cloth *cloth, bool wanted) {
    const char *reason = wanted ? obstacle(cloth) : NULL;
    if (reason && !cloth->warned_of_coarse_levels) {
        tc_warn(host, "coarse_levels leaves out cloths[%u], which they would stiffen: %s",
                cloth->index, reason);
    }
    cloth->warned_of_coarse_levels = reason != NULL;

    CoarseLevels *next = NULL;
    if (wanted && !reason) {
        next = describe(host, cloth);
        if (!next) {
            return TRICOT_ERROR_MEMORY;
        }
        const bool current = cloth->coarse && same_description(cloth, cloth->coarse, next);
        const tricot_status status = current ? TRICOT_OK : build(host, cloth, next);
        if (current || status != TRICOT_OK) {
            tc_free_coarse_levels(host, next);
            return status;
        }
    }
    tc_free_coarse_levels(host, cloth->coarse);
    cloth->coarse = next;
    return TRICOT_OK;
}
