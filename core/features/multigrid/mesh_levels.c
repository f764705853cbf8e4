/* A mesh's coarse levels: evenly scattered particles, each joined to its nearest neighbours by the
 * distance through the cloth, and interpolated by inverse distance. */
#include "core/features/multigrid/mesh_levels.h"

#include "core/model/geodesics.h"
#include "core/model/topology.h"

#include <string.h>

enum {
    NEIGHBOURS = 6,
    /* A node itself, its neighbours, and one more: the last distances found are the least exact. */
    KEPT = NEIGHBOURS + 2
};

typedef struct {
    Host *host;
    const Cloth *cloth;
    CoarseLevels *coarse;
    Buckets fans;
    uint32_t *node_of; /* by slot: the latest node that is near it, or NO_INDEX */
    uint32_t *queue;
    uint32_t *nodes; /* slots */
    uint32_t node_count;
    Geodesic *nearest; /* KEPT for each particle */
} Coarsening;

/* Makes a node, and marks what lies within `radius` of it and is joined to it there. Another layer
 * of the garment, however near, stays unmarked. */
static void add_node(Coarsening *work, uint32_t centre, double radius) {
    const Cloth *cloth = work->cloth;
    const Buckets *fans = &work->fans;
    const uint32_t node = work->node_count++;
    work->nodes[node] = work->queue[0] = centre;
    work->node_of[centre] = node;
    for (uint32_t done = 0, queued = 1; done < queued; done++) {
        const uint32_t from = work->queue[done];
        for (size_t i = 3 * (size_t)fans->start[from]; i < 3 * (size_t)fans->start[from + 1]; i++) {
            const uint32_t slot = cloth->triangles[3 * (size_t)fans->values[i / 3] + i % 3];
            if (work->node_of[slot] != node &&
                distance(cloth->rest[slot], cloth->rest[centre]) < radius) {
                work->node_of[slot] = node;
                work->queue[queued++] = slot;
            }
        }
    }
}

/* Pins are taken first, since a level can only hang from those that are its nodes. */
static void scatter_nodes(Coarsening *work, uint32_t children, double radius) {
    const CoarseLevels *coarse = work->coarse;
    memset(work->node_of, 0xff, work->cloth->particles * sizeof *work->node_of);
    work->node_count = 0;
    for (int round = 0; round < 2; round++) {
        for (uint32_t child = 0; child < children; child++) {
            const uint32_t slot = child_slot(coarse, coarse->count, child);
            if (work->node_of[slot] == NO_INDEX && coarse->pinned[slot] == (round == 0)) {
                add_node(work, slot, radius);
            }
        }
    }
    for (uint32_t node = 0; node < work->node_count; node++) {
        work->node_of[work->nodes[node]] = node;
    }
}

/* A weight falls to nothing as its node is about to give way to the next nearest, so that the
 * interpolation has no steps (Franke and Little's form of Shepard's method). */
static void adopt(const Coarsening *work, uint32_t child) {
    const uint32_t slot = child_slot(work->coarse, work->coarse->count - 1, child);
    const Geodesic *nearest = work->nearest + (size_t)slot * KEPT;
    const double horizon = 1.01 * nearest[COARSE_PARENTS].length;
    uint32_t nodes[COARSE_PARENTS] = {0};
    double weights[COARSE_PARENTS] = {0};
    for (int i = 0; i < COARSE_PARENTS && nearest[i].source != NO_INDEX; i++) {
        nodes[i] = work->node_of[nearest[i].source];
        weights[i] = nearest[0].length > 0 ? 1 / nearest[i].length - 1 / horizon : i == 0;
    }
    tc_set_parents(work->coarse, child, nodes, weights);
}

/* From `source` to `slot`, or 0 unless the source is among that particle's first `count`. */
static double length_among(const Coarsening *work, uint32_t source, uint32_t slot, int count) {
    const Geodesic *nearest = work->nearest + (size_t)slot * KEPT;
    for (int i = 0; i < count; i++) {
        if (nearest[i].source == source) {
            return nearest[i].length;
        }
    }
    return 0;
}

/* Of two nodes that each count the other a neighbour, the first makes the link. */
static void link_node(const Coarsening *work, uint32_t node) {
    const uint32_t slot = work->nodes[node];
    const Geodesic *nearest = work->nearest + (size_t)slot * KEPT;
    for (int i = 1; i <= NEIGHBOURS && nearest[i].source != NO_INDEX; i++) {
        const uint32_t other = work->node_of[nearest[i].source];
        const double back = length_among(work, slot, nearest[i].source, NEIGHBOURS + 1);
        if (node < other || (node > other && back == 0)) {
            tc_add_coarse_link(work->coarse, node, other, fmax(nearest[i].length, back));
        }
    }
}

static tricot_status add_level(Coarsening *work) {
    CoarseLevel *level =
        tc_add_coarse_level(work->host, work->cloth, work->coarse, work->node_count, NEIGHBOURS);
    const Paths paths = work->coarse->isometric ? PATHS_ACROSS_TRIANGLES : PATHS_ALONG_EDGES;
    if (!level || tc_nearest_sources(work->host, work->cloth, &work->fans, paths, work->nodes,
                                     work->node_count, KEPT, work->nearest) != TRICOT_OK) {
        return TRICOT_ERROR_MEMORY;
    }
    memcpy(level->slots, work->nodes, work->node_count * sizeof *level->slots);
    for (uint32_t child = 0; child < level->child_count; child++) {
        adopt(work, child);
    }
    for (uint32_t node = 0; node < work->node_count; node++) {
        link_node(work, node);
    }
    return TRICOT_OK;
}

static tricot_status add_levels(Coarsening *work) {
    /* Scattered nodes lie somewhat further apart than the radius that they keep clear. */
    double radius = 0.8 * FINEST_STRIDE * work->cloth->spacing;
    uint32_t children = work->cloth->particles;
    while (work->coarse->count < MAX_COARSE_LEVELS) {
        scatter_nodes(work, children, radius);
        const uint32_t cells = least_cells(work->coarse);
        if (work->node_count <= cells * cells || work->node_count == children) {
            break;
        }
        TRY(add_level(work));
        children = work->node_count;
        radius *= 2;
    }
    return TRICOT_OK;
}

tricot_status tc_coarsen_mesh(Host *host, const Cloth *cloth, CoarseLevels *coarse) {
    Coarsening work = {.host = host, .cloth = cloth, .coarse = coarse};
    work.node_of = tc_allocate(host, cloth->particles, sizeof *work.node_of);
    work.queue = tc_allocate(host, cloth->particles, sizeof *work.queue);
    work.nodes = tc_allocate(host, cloth->particles, sizeof *work.nodes);
    work.nearest = tc_allocate(host, cloth->particles, KEPT * sizeof *work.nearest);
    tricot_status status = work.node_of && work.queue && work.nodes && work.nearest
                               ? tc_build_fans(host, cloth, &work.fans)
                               : TRICOT_ERROR_MEMORY;
    if (status == TRICOT_OK) {
        status = add_levels(&work);
    }
    buckets_close(host, &work.fans);
    tc_free(host, work.node_of);
    tc_free(host, work.queue);
    tc_free(host, work.nodes);
    tc_free(host, work.nearest);
    return status;
}
