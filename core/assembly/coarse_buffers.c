/* Places the coarse levels of every cloth, and fills their buffers.
 *
 * Nodes lie by level, then cloth, and links by level, colour and cloth, the finest level first. So
 * one dispatch serves a level, or a colour of it, in every cloth. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/coarse.h"
#include "core/cloth/constraints.h"

/* NULL past a cloth's coarsest. */
static CoarseLevel *level_of(const Cloth *cloth, uint32_t index) {
    return index < coarse_level_count(cloth) ? &cloth->coarse->levels[index] : NULL;
}

uint32_t tc_coarse_colour_size(const tricot_world *world, uint32_t index, uint32_t colour) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const CoarseLevel *level = level_of(world->cloths[i], index);
        size += level && colour < level->links.colours ? colour_size(&level->links, colour) : 0;
    }
    return size;
}

void tc_lay_out_coarse_levels(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    uint32_t nodes = 0;
    uint32_t links = 0;
    for (uint32_t index = 0; index < MAX_COARSE_LEVELS; index++) {
        CoarseRange *range = &world->layout.coarse[index];
        *range = (CoarseRange){.first_node = nodes, .first_link = links};
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            CoarseLevel *level = level_of(world->cloths[i], index);
            if (level) {
                level->first_node = nodes;
                nodes += level->node_count;
                links += level->links.count;
                range->colours =
                    level->links.colours > range->colours ? level->links.colours : range->colours;
            }
        }
        range->nodes = nodes - range->first_node;
    }
    const size_t slots = nodes > 0 ? world->layout.slots : 0;
    elements[BUFFER_slot_parents] = elements[BUFFER_slot_weights] = slots;
    elements[BUFFER_node_parents] = elements[BUFFER_node_weights] = nodes;
    elements[BUFFER_node_slot] = elements[BUFFER_node_start] = elements[BUFFER_node_shift] = nodes;
    elements[BUFFER_coarse_a] = elements[BUFFER_coarse_b] = links;
    elements[BUFFER_coarse_longest] = elements[BUFFER_coarse_share] = links;
}

/* Kernels read four nodes whatever the weights. A child repeats its first parent, so that nothing
 * of another cloth reaches its sum; without parents it names `spare`, and discards the sum. */
static void put_parents(Stream streams[2], const CoarseLevel *level, uint32_t child,
                        uint32_t spare) {
    const Parents none = {0};
    const Parents *parents = level && child < level->child_count ? &level->parents[child] : &none;
    const uint32_t first = level && parents->weights[0] > 0 ? level->first_node : spare;
    for (int i = 0; i < COARSE_PARENTS; i++) {
        tc_put(&streams[0], first + parents->nodes[parents->weights[i] > 0 ? i : 0]);
        tc_put(&streams[1], parents->weights[i]);
    }
}

static void fill_slots(tricot_world *world, tricot_status *status) {
    Stream streams[] = {tc_writer(world, 0, BUFFER_slot_parents, 0, status),
                        tc_writer(world, 1, BUFFER_slot_weights, 0, status)};
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            put_parents(streams, level_of(cloth, 0), slot, 0);
        }
    }
    tc_flush_all((Stream *[]){&streams[0], &streams[1], NULL});
}

static void fill_nodes(tricot_world *world, tricot_status *status) {
    Stream streams[] = {tc_writer(world, 0, BUFFER_node_parents, 0, status),
                        tc_writer(world, 1, BUFFER_node_weights, 0, status)};
    Stream slots = tc_writer(world, 2, BUFFER_node_slot, 0, status);
    for (uint32_t index = 0; index < MAX_COARSE_LEVELS; index++) {
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            const Cloth *cloth = world->cloths[i];
            const CoarseLevel *level = level_of(cloth, index);
            for (uint32_t node = 0; level && node < level->node_count; node++) {
                put_parents(streams, level_of(cloth, index + 1), node, level->first_node + node);
                tc_put(&slots, cloth->first_slot + level->slots[node]);
            }
        }
    }
    tc_flush_all((Stream *[]){&streams[0], &streams[1], &slots, NULL});
}

/* A node's mass is its children's, weighed as they weigh its correction. So the momentum that a
 * correction hands down is the node's own, and a link's two corrections cancel. */
static void weigh_nodes(const Cloth *cloth, double *masses) {
    for (uint32_t index = 0; index < coarse_level_count(cloth); index++) {
        const CoarseLevel *level = &cloth->coarse->levels[index];
        for (uint32_t child = 0; child < level->child_count; child++) {
            const Parents *parents = &level->parents[child];
            const double mass =
                index == 0 ? tc_cloth_mass(cloth, child) : masses[level[-1].first_node + child];
            for (int i = 0; i < COARSE_PARENTS; i++) {
                masses[level->first_node + parents->nodes[i]] += parents->weights[i] * mass;
            }
        }
    }
}

static void put_link(Stream streams[4], const Cloth *cloth, const CoarseLevel *level,
                     const Constraint *link, const double *masses) {
    double inverse[2];
    for (int end = 0; end < 2; end++) {
        const uint32_t node = level->first_node + link->at[end];
        inverse[end] = cloth->coarse->pinned[level->slots[link->at[end]]] ? 0 : 1 / masses[node];
        tc_put(&streams[end], node);
    }
    tc_put(&streams[2], flushed(fmin(link->weight * tc_coarse_allowance(cloth), ENDLESS)));
    tc_put(&streams[3], flushed(inverse[0] / (inverse[0] + inverse[1])));
}

static void fill_links(tricot_world *world, const double *masses, tricot_status *status) {
    Stream streams[] = {tc_writer(world, 0, BUFFER_coarse_a, 0, status),
                        tc_writer(world, 1, BUFFER_coarse_b, 0, status),
                        tc_writer(world, 2, BUFFER_coarse_longest, 0, status),
                        tc_writer(world, 3, BUFFER_coarse_share, 0, status)};
    for (uint32_t index = 0; index < MAX_COARSE_LEVELS; index++) {
        for (uint32_t colour = 0; colour < world->layout.coarse[index].colours; colour++) {
            for (uint32_t i = 0; i < world->cloth_count; i++) {
                const CoarseLevel *level = level_of(world->cloths[i], index);
                if (!level || colour >= level->links.colours) {
                    continue;
                }
                const uint32_t *start = level->links.colour_start + colour;
                for (uint32_t link = start[0]; link < start[1]; link++) {
                    put_link(streams, world->cloths[i], level, &level->links.items[link], masses);
                }
            }
        }
    }
    tc_flush_all((Stream *[]){&streams[0], &streams[1], &streams[2], &streams[3], NULL});
}

tricot_status tc_fill_coarse_buffers(tricot_world *world) {
    const size_t nodes = world->program.elements[BUFFER_node_slot];
    if (nodes == 0) {
        return TRICOT_OK;
    }
    double *masses = tc_allocate(&world->host, nodes, sizeof *masses);
    if (!masses) {
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        weigh_nodes(world->cloths[i], masses);
    }
    tricot_status status = TRICOT_OK;
    fill_slots(world, &status);
    fill_nodes(world, &status);
    fill_links(world, masses, &status);
    tc_free(&world->host, masses);
    return status;
}
