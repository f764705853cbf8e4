/* Coarse levels for cloth that has a greatest length. From the coarsest level down, `coarse_nodes`
 * starts each node from its parents and `coarse_links` solves the level's links; then
 * `coarse_prolong` hands the result to the particles. docs/coarse-levels.md has the equations.
 *
 * In a cloth's ranges, nodes lie by level and links by level and colour, the finest level first. */
#include "core/features/multigrid/multigrid.h"

#include "core/constraints/sets.h"
#include "core/features/multigrid/grid_levels.h"
#include "core/features/multigrid/mesh_levels.h"
#include "core/model/colouring.h"
#include "core/model/weave.h"

#include <string.h>

enum {
    COARSE_ITERATIONS = 3 /* of each level but the finest, where most of the links are */
};

typedef struct {
    CoarseLevels *coarse; /* NULL unless they are wanted and possible */
    bool warned;
} Multigrid;

/* NULL past a cloth's coarsest. */
static CoarseLevel *level_of(const Cloth *cloth, uint32_t index) {
    CoarseLevels *coarse = ((const Multigrid *)cloth->parts[FEATURE_multigrid])->coarse;
    return coarse && index < coarse->count ? &coarse->levels[index] : NULL;
}

static bool is_wanted(const Cloth *cloth) {
    return settings_of(cloth)->coarse_levels != 0;
}

/* A mesh's coarse links run every way, so they would stop a membrane from shearing. */
bool tc_is_inextensible(const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    return least_stretch(material) == TRICOT_RIGID &&
           (material->in_plane == TRICOT_IN_PLANE_LINKS || cloth->columns > 0 ||
            material->shear == TRICOT_RIGID);
}

static bool has_greatest_length(const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    return tc_is_inextensible(cloth) || (material->in_plane == TRICOT_IN_PLANE_LINKS &&
                                         material->max_stretch < TRICOT_UNLIMITED);
}

static tricot_status coarsen(Host *host, const Cloth *cloth, CoarseLevels *coarse) {
    TRY(cloth->columns > 0 ? tc_coarsen_grid(host, cloth, coarse)
                           : tc_coarsen_mesh(host, cloth, coarse));
    for (uint32_t i = 0; i < coarse->count; i++) {
        TRY(tc_colour(host, coarse->levels[i].node_count, 2, &coarse->levels[i].links));
    }
    return TRICOT_OK;
}

/* Keeps the levels that there are, if they still suit the material and the pins. */
static tricot_status update_levels(Host *host, const Cloth *cloth, CoarseLevels **coarse) {
    CoarseLevels *next = tc_describe_coarse_levels(host, cloth);
    TRY(allocated(next));
    CoarseLevels *old = *coarse;
    const bool current = old && old->spacing == next->spacing &&
                         old->diagonals == next->diagonals && old->isometric == next->isometric &&
                         memcmp(old->pinned, next->pinned, cloth->particles * sizeof(bool)) == 0;
    const tricot_status status = current ? TRICOT_OK : coarsen(host, cloth, next);
    const bool replaces = !current && status == TRICOT_OK;
    tc_free_coarse_levels(host, replaces ? old : next);
    *coarse = replaces ? next : old;
    return status;
}

static void release(Cloth *cloth) {
    Multigrid *own = cloth->parts[FEATURE_multigrid];
    tc_free_coarse_levels(&cloth->world->host, own->coarse);
    own->coarse = NULL;
}

static tricot_status build(Cloth *cloth) {
    Multigrid *own = cloth->parts[FEATURE_multigrid];
    const bool left_out = uses(cloth, FEATURE_multigrid) && uses(cloth, FEATURE_tearing);
    if (left_out && !own->warned) {
        tc_warn(&cloth->world->host,
                "coarse_levels leaves out cloths[%u], which they would stiffen: it can tear",
                cloth->index);
    }
    own->warned = left_out;
    if (cloth->twin) {
        release(cloth);
        own->coarse = tc_share(((const Multigrid *)cloth->twin->parts[FEATURE_multigrid])->coarse);
    } else if (uses(cloth, FEATURE_multigrid) && !left_out && has_greatest_length(cloth)) {
        TRY(update_levels(&cloth->world->host, cloth, &own->coarse));
    } else {
        release(cloth);
    }
    cloth->sizes[POOL_nodes] = cloth->sizes[POOL_coarse_links] = 0;
    for (uint32_t index = 0; level_of(cloth, index); index++) {
        CoarseLevel *level = level_of(cloth, index);
        level->first_node = cloth->sizes[POOL_nodes];
        level->first_link = cloth->sizes[POOL_coarse_links];
        cloth->sizes[POOL_nodes] += level->node_count;
        cloth->sizes[POOL_coarse_links] += level->links.count;
    }
    return TRICOT_OK;
}

static uint32_t first_node(const Cloth *cloth, const CoarseLevel *level) {
    return cloth->ranges[POOL_nodes].first + level->first_node;
}

/* Kernels read four nodes whatever the weights. A child repeats its first parent; without parents
 * it names `spare`, and discards the sum. */
static void put_parents(Writer *out, const Cloth *cloth, uint32_t index, uint32_t child,
                        uint32_t spare) {
    const CoarseLevel *level = level_of(cloth, index);
    const Parents none = {0};
    const Parents *parents = level && child < level->child_count ? &level->parents[child] : &none;
    const uint32_t first = level && parents->weights[0] > 0 ? first_node(cloth, level) : spare;
    for (int i = 0; i < COARSE_PARENTS; i++) {
        tc_put(out, index == 0 ? BUFFER_slot_parents : BUFFER_node_parents,
               first + parents->nodes[parents->weights[i] > 0 ? i : 0]);
        tc_put(out, index == 0 ? BUFFER_slot_weights : BUFFER_node_weights, parents->weights[i]);
    }
}

/* A node's mass is its children's, weighed as they weigh its correction. So the momentum that a
 * correction hands down is the node's own, and a link's two corrections cancel. */
static void weigh_nodes(const Cloth *cloth, uint32_t index, double *masses) {
    const CoarseLevel *level = level_of(cloth, index);
    for (uint32_t child = 0; child < level->child_count; child++) {
        const Parents *parents = &level->parents[child];
        const double mass =
            index == 0 ? particle_mass(cloth, child) : masses[level[-1].first_node + child];
        for (int i = 0; i < COARSE_PARENTS; i++) {
            masses[level->first_node + parents->nodes[i]] += parents->weights[i] * mass;
        }
    }
}

static void put_link(Writer *out, const Cloth *cloth, const CoarseLevel *level,
                     const Constraint *link, const double *masses) {
    const double allowance = tc_is_inextensible(cloth) ? 1 : 1 + cloth->material.max_stretch;
    double inverse[2];
    for (int end = 0; end < 2; end++) {
        const uint32_t node = link->at[end];
        inverse[end] = cloth->held[level->slots[node]] ? 0 : 1 / masses[level->first_node + node];
        tc_put(out, end == 0 ? BUFFER_coarse_a : BUFFER_coarse_b, first_node(cloth, level) + node);
    }
    tc_put(out, BUFFER_coarse_longest, fmin(link->weight * allowance, ENDLESS));
    tc_put(out, BUFFER_coarse_share, inverse[0] / (inverse[0] + inverse[1]));
}

static void fill(const Cloth *cloth, Writer *out) {
    double *masses = scratch_for(out, cloth->sizes[POOL_nodes], sizeof *masses);
    for (uint32_t slot = 0; level_of(cloth, 0) && slot < cloth_slots(cloth); slot++) {
        put_parents(out, cloth, 0, slot, cloth->ranges[POOL_nodes].first);
    }
    for (uint32_t index = 0; masses && level_of(cloth, index); index++) {
        const CoarseLevel *level = level_of(cloth, index);
        for (uint32_t node = 0; node < level->node_count; node++) {
            put_parents(out, cloth, index + 1, node, first_node(cloth, level) + node);
            tc_put(out, BUFFER_node_slot, first_slot(cloth) + level->slots[node]);
        }
        weigh_nodes(cloth, index, masses);
        for (uint32_t link = 0; link < level->links.count; link++) {
            put_link(out, cloth, level, &level->links.items[link], masses);
        }
    }
    tc_free(out->storage->host, masses);
}

static Range select_nodes(const Cloth *cloth, uint32_t key, uint32_t index) {
    (void)key;
    const CoarseLevel *level = level_of(cloth, index);
    return level ? (Range){first_node(cloth, level), level->node_count, 0, true} : (Range){0};
}

static Range select_links(const Cloth *cloth, uint32_t index, uint32_t colour) {
    const CoarseLevel *level = level_of(cloth, index);
    if (!level || colour >= level->links.colours) {
        return (Range){0};
    }
    const uint32_t first = cloth->ranges[POOL_coarse_links].first + level->first_link;
    return (Range){first + level->links.colour_start[colour], colour_size(&level->links, colour), 0,
                   true};
}

static bool has_levels(const Cloth *cloth) {
    return level_of(cloth, 0) != NULL;
}

/* Colour by colour under either relaxation: a Jacobi iteration would carry a load only one link
 * on. */
static void emit_levels(Plan *plan) {
    for (uint32_t index = MAX_COARSE_LEVELS; index-- > 0;) {
        const bool exists = tc_emit(
            plan, (Stage){.pass = PASS_coarse_nodes, .select = select_nodes, .part = index});
        for (int i = 0; exists && i < (index == 0 ? 1 : COARSE_ITERATIONS); i++) {
            emit_colours(plan,
                         (Stage){.pass = PASS_coarse_links, .select = select_links, .key = index});
        }
    }
    tc_emit(plan, (Stage){.pass = PASS_coarse_prolong, .when = has_levels});
}

const Feature tc_multigrid_feature = {
    .id = FEATURE_multigrid,
    .cloth_bytes = sizeof(Multigrid),
    .inputs = INPUT_MATERIAL | INPUT_MASSES,
    .uses = is_wanted,
    .build = build,
    .fill = fill,
    .emit = {[PHASE_COARSE] = emit_levels},
    .release = release,
};
