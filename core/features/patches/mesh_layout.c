/* A mesh's patches: smooth bumps round evenly scattered particles, scaled to sum to 1. */
#include "core/features/patches/layout.h"

#include "core/model/topology.h"

#include <string.h>

/* A patch's radius, over the distance that its centre keeps clear of others. */
#define OVERLAP 1.6
/* A level with fewer patches than this has none that fades out on all sides. */
#define FEWEST_PATCHES 4

/* A child belongs only to patches whose centres rank as high as it does. */
enum {
    RANK_INNER,
    RANK_OUTLINE,
    RANK_CORNER
};

/* Arrays are by slot, but for the last two. */
typedef struct {
    Host *host;
    const Cloth *cloth;
    const Buckets *fans;
    PatchLevels *all;
    unsigned char *ranks;
    uint32_t *child_at; /* NO_INDEX unless a child of the level is centred there */
    bool *covered;
    uint32_t *visits; /* the last flood that reached it */
    uint32_t floods;
    uint32_t *queue;
    uint32_t *centres;
} Scattering;

/* The outline turns by more than 45 degrees at a corner. */
static tricot_status rank_particles(Scattering *work) {
    const Cloth *cloth = work->cloth;
    Sides sides = {0};
    Vector *turns = tc_allocate(work->host, cloth->particles, sizeof *turns);
    const tricot_status status =
        turns ? tc_build_sides(work->host, cloth, &sides) : TRICOT_ERROR_MEMORY;
    for (size_t i = 0, count; status == TRICOT_OK && i < sides.count; i += count) {
        const Side *side = &sides.items[i];
        count = tc_edge_sides(&sides, i);
        if (count == 1) {
            const Vector along = unit(subtract(cloth->rest[side->high], cloth->rest[side->low]));
            turns[side->low] = add(turns[side->low], along);
            turns[side->high] = subtract(turns[side->high], along);
            work->ranks[side->low] = work->ranks[side->high] = RANK_OUTLINE;
        }
    }
    for (uint32_t slot = 0; status == TRICOT_OK && slot < cloth->particles; slot++) {
        work->ranks[slot] = norm(turns[slot]) > 0.77 ? RANK_CORNER : work->ranks[slot];
    }
    tc_free(work->host, sides.items);
    tc_free(work->host, turns);
    return status;
}

/* Queues what lies within `radius` of a particle and is joined to it there, and returns how many.
 * Another layer of the garment, however near, stays out. */
static uint32_t flood(Scattering *work, uint32_t centre, double radius) {
    const Cloth *cloth = work->cloth;
    const Buckets *fans = work->fans;
    uint32_t queued = 1;
    work->queue[0] = centre;
    work->visits[centre] = ++work->floods;
    for (uint32_t done = 0; done < queued; done++) {
        const uint32_t from = work->queue[done];
        for (size_t i = 3 * (size_t)fans->start[from]; i < 3 * (size_t)fans->start[from + 1]; i++) {
            const uint32_t slot = corners_of(cloth, fans->values[i / 3])[i % 3];
            if (work->visits[slot] != work->floods) {
                work->visits[slot] = work->floods;
                if (distance(cloth->rest[slot], cloth->rest[centre]) < radius) {
                    work->queue[queued++] = slot;
                }
            }
        }
    }
    return queued;
}

/* Chooses centres among the children, the highest rank first, and returns how many. */
static uint32_t scatter_centres(Scattering *work, uint32_t children, double radius) {
    uint32_t count = 0;
    memset(work->covered, 0, work->cloth->particles * sizeof *work->covered);
    for (int rank = RANK_CORNER; rank >= RANK_INNER; rank--) {
        for (uint32_t child = 0; child < children; child++) {
            const uint32_t slot = child_centre(work->all, work->all->count, child);
            if (work->ranks[slot] == rank && !work->covered[slot]) {
                work->centres[count++] = slot;
                for (uint32_t i = flood(work, slot, radius); i-- > 0;) {
                    work->covered[work->queue[i]] = true;
                }
            }
        }
    }
    return count;
}

/* A patch shrinks to fade out before the queued particles that outrank it, but must still hold all
 * that its centre kept clear. */
static double patch_radius(const Scattering *work, uint32_t reached, double clear) {
    const Vector *rest = work->cloth->rest;
    const uint32_t centre = work->queue[0];
    double radius = OVERLAP * clear;
    for (const uint32_t *slot = work->queue; slot < work->queue + reached; slot++) {
        if (work->ranks[*slot] > work->ranks[centre]) {
            radius = fmin(radius, distance(rest[*slot], rest[centre]));
        }
    }
    return fmax(radius, 1.05 * clear);
}

static tricot_status adopt_children(Scattering *work, PatchLevel *level, uint32_t patch,
                                    double clear) {
    const Vector *rest = work->cloth->rest;
    const uint32_t centre = level->patches[patch].centre = work->centres[patch];
    const uint32_t reached = flood(work, centre, OVERLAP * clear);
    const double radius = patch_radius(work, reached, clear);
    for (const uint32_t *slot = work->queue; slot < work->queue + reached; slot++) {
        const double part = fmin(distance(rest[*slot], rest[centre]) / radius, 1);
        const double bump = (1 - part * part) * (1 - part * part);
        if (work->child_at[*slot] != NO_INDEX && work->ranks[*slot] <= work->ranks[centre] &&
            bump > 1e-3) {
            TRY(tc_add_term(work->host, &level->terms,
                            (Term){work->child_at[*slot], patch, {bump, bump}}));
        }
    }
    return TRICOT_OK;
}

static void normalise(Terms *terms, uint32_t child) {
    const Buckets *by_child = &terms->by_child;
    double sum = 0;
    for (uint32_t entry = by_child->start[child]; entry < by_child->start[child + 1]; entry++) {
        sum += child_term(terms, entry)->weights[WARP];
    }
    for (uint32_t entry = by_child->start[child]; entry < by_child->start[child + 1]; entry++) {
        double *weights = terms->items[by_child->values[entry]].weights;
        weights[WEFT] = weights[WARP] /= sum;
    }
}

static tricot_status add_level(Scattering *work, uint32_t count, double radius) {
    PatchLevel *level = tc_add_patch_level(work->host, work->cloth, work->all, count);
    TRY(allocated(level));
    memset(work->child_at, 0xff, work->cloth->particles * sizeof *work->child_at);
    for (uint32_t child = 0; child < level->child_count; child++) {
        work->child_at[child_centre(work->all, work->all->count - 1, child)] = child;
    }
    for (uint32_t patch = 0; patch < count; patch++) {
        TRY(adopt_children(work, level, patch, radius));
    }
    TRY(tc_seal_terms(work->host, level));
    for (uint32_t child = 0; child < level->child_count; child++) {
        normalise(&level->terms, child);
    }
    return TRICOT_OK;
}

/* Scattered centres lie somewhat further apart than the radius that they keep clear. */
static tricot_status add_levels(Scattering *work, uint32_t stride) {
    TRY(rank_particles(work));
    double radius = 0.8 * stride * work->cloth->spacing;
    for (uint32_t children = work->cloth->particles; work->all->count < MAX_PATCH_LEVELS;) {
        const uint32_t count = scatter_centres(work, children, radius);
        if (count < FEWEST_PATCHES || count == children) {
            break;
        }
        TRY(add_level(work, count, radius));
        children = count;
        radius *= 2;
    }
    return TRICOT_OK;
}

tricot_status tc_lay_mesh_patches(Host *host, const Cloth *cloth, const Buckets *fans,
                                  uint32_t stride, PatchLevels *all) {
    const uint32_t count = cloth->particles;
    Scattering work = {.host = host, .cloth = cloth, .fans = fans, .all = all};
    work.ranks = tc_allocate(host, count, sizeof *work.ranks);
    work.child_at = tc_allocate(host, count, sizeof *work.child_at);
    work.covered = tc_allocate(host, count, sizeof *work.covered);
    work.visits = tc_allocate(host, count, sizeof *work.visits);
    work.queue = tc_allocate(host, count, sizeof *work.queue);
    work.centres = tc_allocate(host, count, sizeof *work.centres);
    const tricot_status status =
        work.ranks && work.child_at && work.covered && work.visits && work.queue && work.centres
            ? add_levels(&work, stride)
            : TRICOT_ERROR_MEMORY;
    tc_free(host, work.ranks);
    tc_free(host, work.child_at);
    tc_free(host, work.covered);
    tc_free(host, work.visits);
    tc_free(host, work.queue);
    tc_free(host, work.centres);
    return status;
}
