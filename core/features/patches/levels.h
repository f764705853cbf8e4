/* Levels of overlapping patches, each about twice as wide as the one below.
 *
 * A patch has a weight at each point of the cloth, and each level's weights sum to 1 everywhere.
 * Its mean warp and weft vectors are linear in those of its children, which are the patches of the
 * level below, or at the finest level in the positions of the particles. */
#ifndef TRICOT_PATCHES_LEVELS_H
#define TRICOT_PATCHES_LEVELS_H

#include "core/model/weave.h"

enum {
    MAX_PATCH_LEVELS = 14
};

/* The directions of springs. BIAS stands for both diagonals. */
enum {
    WARP,
    WEFT,
    BIAS,
    SPRING_COUNT
};

/* A child's weight in a patch's mean warp and weft. Until the level is weighed, both are the
 * patch's weight at the child. */
typedef struct {
    uint32_t child;
    uint32_t patch;
    double weights[2];
} Term;

typedef struct {
    Term *items;
    uint32_t count;
    uint32_t capacity;
    Buckets by_child; /* these two hold indices of items, once the terms are sealed */
    Buckets by_patch;
} Terms;

typedef struct {
    uint32_t centre; /* a slot */
    double area;
    double spread[2]; /* the sums of the magnitudes of the particles' weights in it, in 1/m */
    /* The rest are moduli times the area, in N m. */
    double lack[SPRING_COUNT];    /* what the solver and the finer levels leave of the material's */
    double stable[2];             /* the most that its warp and weft can bear, times h^2 */
    double springs[SPRING_COUNT]; /* what it adds */
} Patch;

typedef struct {
    Patch *patches;
    uint32_t count;
    uint32_t child_count;
    Terms terms;
    uint32_t first; /* within the cloth's range of patches */
} PatchLevel;

typedef struct {
    uint32_t count;
    PatchLevel levels[MAX_PATCH_LEVELS]; /* the finest first */
} PatchLevels;

/* The particle at the centre of a child of level `index`. */
static inline uint32_t child_centre(const PatchLevels *all, uint32_t index, uint32_t child) {
    return index == 0 ? child : all->levels[index - 1].patches[child].centre;
}

/* A child's `entry`th term, counted as in `by_child`. */
static inline const Term *child_term(const Terms *terms, uint32_t entry) {
    return &terms->items[terms->by_child.values[entry]];
}

/* Adds a level with room for so many patches, or returns NULL. */
PatchLevel *tc_add_patch_level(Host *host, const Cloth *cloth, PatchLevels *all, uint32_t count);
/* Frees all but the `kept` finest. */
void tc_drop_patch_levels(Host *host, PatchLevels *all, uint32_t kept);

tricot_status tc_add_term(Host *host, Terms *terms, Term term);
tricot_status tc_seal_terms(Host *host, PatchLevel *level);
void tc_free_terms(Host *host, Terms *terms);

/* A sparse vector over a level's patches, with a warp and a weft component at each. */
typedef struct {
    Term *items;
    uint32_t count;
    uint32_t *place; /* by patch: its index in `items`, if it is there */
} PatchSum;

tricot_status tc_open_patch_sum(Host *host, PatchSum *sum, uint32_t patches);
void tc_close_patch_sum(Host *host, PatchSum *sum);

static inline void add_to_patch(PatchSum *sum, uint32_t patch, double warp, double weft) {
    if (sum->place[patch] >= sum->count || sum->items[sum->place[patch]].patch != patch) {
        sum->place[patch] = sum->count;
        sum->items[sum->count++] = (Term){.patch = patch};
    }
    sum->items[sum->place[patch]].weights[WARP] += warp;
    sum->items[sum->place[patch]].weights[WEFT] += weft;
}

#endif
