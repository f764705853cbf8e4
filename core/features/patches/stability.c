/* Bounds the stiffness that the patches' springs can have without diverging.
 *
 * The springs are explicit. Let z be a mode's frequency under them times h, squared. A substep
 * diverges if it multiplies the mode by less than -1/3. Before links they multiply it by 1 - z, so
 * z must stay under 4/3. As a load within a membrane's inner steps, it must stay under 0.57.
 *
 * No spring's Hessian passes its stiffness in any direction, at any strain. So the linear operator
 * with all of them taut bounds z, whatever the cloth does. Each spring is first given z = 1 by
 * itself, and then all are scaled by that operator's greatest eigenvalue. */
#include "core/features/patches/stability.h"

#include "core/world/world.h"

#include <string.h>

/* Power iteration comes to the eigenvalue from below, so these leave it a margin. */
#define LINK_Z 1.0
#define MEMBRANE_Z 0.5
/* Times a patch's own. One that hangs from a pinned edge acts as if it had 12. */
#define MOST_MASS 16
/* Jacobi relaxation leaves a hem softer, and so easier to pucker. */
#define HEM_LIGHTNESS 10
#define JACOBI_HEM_LIGHTNESS 30

enum {
    POWER_ITERATIONS = 24
};

static void carry_up(const PatchSum *below, const Terms *terms, PatchSum *above) {
    above->count = 0;
    for (const Term *child = below->items; child < below->items + below->count; child++) {
        const uint32_t *start = terms->by_child.start + child->patch;
        for (uint32_t entry = start[0]; entry < start[1]; entry++) {
            const Term *term = child_term(terms, entry);
            add_to_patch(above, term->patch, child->weights[WARP] * term->weights[WARP],
                         child->weights[WEFT] * term->weights[WEFT]);
        }
    }
}

/* Within the cloth, an even stress pulls a particle equally both ways. Where threads end it does
 * not, and a patch's spring would pucker the hem. So such a particle counts as far lighter. */
static double lightness_of(const Cloth *cloth, const PatchLevel *finest, uint32_t slot,
                           int direction) {
    const bool jacobi = settings_of(cloth)->relaxation == TRICOT_RELAXATION_JACOBI;
    const uint32_t *start = finest->terms.by_child.start + slot;
    double net = 0;
    double gross = 0;
    for (uint32_t entry = start[0]; entry < start[1]; entry++) {
        const Term *term = child_term(&finest->terms, entry);
        const double pull = term->weights[direction] * finest->patches[term->patch].area;
        net += pull;
        gross += fabs(pull);
    }
    const double exposure = gross > 0 ? net / gross : 0;
    return inverse_mass_of(cloth, slot) *
           (1 + (jacobi ? JACOBI_HEM_LIGHTNESS : HEM_LIGHTNESS) * exposure * exposure);
}

/* Adds a particle's weight in each patch above it, squared and over its mass, to `stable`. */
static void add_particle(const Cloth *cloth, PatchLevels *all, uint32_t slot, PatchSum sums[2]) {
    sums[0].items[0] = (Term){.patch = slot, .weights = {1, 1}};
    sums[0].count = 1;
    const double lightness[2] = {lightness_of(cloth, all->levels, slot, WARP),
                                 lightness_of(cloth, all->levels, slot, WEFT)};
    for (uint32_t index = 0; index < all->count; index++) {
        PatchSum *above = &sums[1 - index % 2];
        carry_up(&sums[index % 2], &all->levels[index].terms, above);
        for (const Term *term = above->items; term < above->items + above->count; term++) {
            Patch *patch = &all->levels[index].patches[term->patch];
            for (int i = WARP; i <= WEFT; i++) {
                patch->spread[i] += fabs(term->weights[i]);
                patch->stable[i] += lightness[i] * term->weights[i] * term->weights[i];
            }
        }
    }
}

/* A patch that is nearly all pinned would bear any stiffness, and fling its few free particles far
 * once the pins were stretched. So none is taken to be much heavier than it is. */
static void invert_response(Patch *patch, double density) {
    for (int i = WARP; i <= WEFT; i++) {
        const double squared = patch->spread[i] * patch->spread[i];
        patch->stable[i] =
            squared > 0 ? 1 / fmax(patch->stable[i], squared / (MOST_MASS * density * patch->area))
                        : 0;
    }
}

static tricot_status bound_each(Host *host, const Cloth *cloth, PatchLevels *all) {
    PatchSum sums[2] = {0};
    const bool open = tc_open_patch_sum(host, &sums[0], all->levels->count) == TRICOT_OK &&
                      tc_open_patch_sum(host, &sums[1], all->levels->count) == TRICOT_OK;
    double mass = 0;
    for (uint32_t slot = 0; open && slot < cloth->particles; slot++) {
        mass += particle_mass(cloth, slot);
        add_particle(cloth, all, slot, sums);
    }
    tc_close_patch_sum(host, &sums[0]);
    tc_close_patch_sum(host, &sums[1]);
    for (PatchLevel *level = all->levels; level < all->levels + all->count; level++) {
        for (uint32_t i = 0; open && i < level->count; i++) {
            invert_response(&level->patches[i], mass / cloth->area);
        }
    }
    return allocated(open);
}

typedef double Pair[2];

static void restrict_to(const PatchLevel *level, Pair *children, Pair *patches) {
    memset(patches, 0, level->count * sizeof *patches);
    for (uint32_t i = 0; i < level->terms.count; i++) {
        const Term *term = &level->terms.items[i];
        patches[term->patch][WARP] += term->weights[WARP] * children[term->child][WARP];
        patches[term->patch][WEFT] += term->weights[WEFT] * children[term->child][WEFT];
    }
}

static void prolong_from(const PatchLevel *level, Pair *patches, Pair *children) {
    for (uint32_t i = 0; i < level->terms.count; i++) {
        const Term *term = &level->terms.items[i];
        children[term->child][WARP] += term->weights[WARP] * patches[term->patch][WARP];
        children[term->child][WEFT] += term->weights[WEFT] * patches[term->patch][WEFT];
    }
}

/* Replaces a motion of the particles by the forces that it meets along warp and weft. `values` has
 * the particles, and then the patches level by level. */
static void apply_springs(const Cloth *cloth, const PatchLevels *all, Pair *values) {
    Pair *patches = values + cloth->particles;
    for (const PatchLevel *level = all->levels; level < all->levels + all->count; level++) {
        restrict_to(level, patches + level->first - level->child_count, patches + level->first);
    }
    memset(values, 0, cloth->particles * sizeof *values);
    for (const PatchLevel *level = all->levels; level < all->levels + all->count; level++) {
        for (uint32_t i = 0; i < 2 * level->count; i++) {
            patches[level->first + i / 2][i % 2] *= level->patches[i / 2].stable[i % 2];
        }
    }
    for (uint32_t index = all->count; index-- > 0;) {
        const PatchLevel *level = &all->levels[index];
        prolong_from(level, patches + level->first, patches + level->first - level->child_count);
    }
}

/* Each iteration's growth, in the norm of the masses, is a lower bound on the eigenvalue. */
static double greatest_eigenvalue(const Cloth *cloth, const PatchLevels *all, Pair *values) {
    uint32_t noise = 1;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        noise = noise * 1664525U + 1013904223U;
        values[slot][WARP] = values[slot][WEFT] =
            (noise / 4294967296.0 - 0.5) * sqrt(inverse_mass_of(cloth, slot));
    }
    double growth = 1;
    for (int iteration = 0; iteration < POWER_ITERATIONS && growth > 0; iteration++) {
        apply_springs(cloth, all, values);
        double squares = 0;
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            const double force = (values[slot][WARP] + values[slot][WEFT]) / growth;
            values[slot][WARP] = values[slot][WEFT] = force * inverse_mass_of(cloth, slot);
            squares += force * values[slot][WARP];
        }
        growth = sqrt(squares);
    }
    return growth;
}

tricot_status tc_bound_patches(Host *host, const Cloth *cloth, PatchLevels *all) {
    TRY(bound_each(host, cloth, all));
    const PatchLevel *coarsest = &all->levels[all->count - 1];
    Pair *values = tc_allocate(host, (size_t)cloth->particles + coarsest->first + coarsest->count,
                               sizeof *values);
    TRY(allocated(values));
    const double z = cloth->sets[CONSTRAINT_faces].solved ? MEMBRANE_Z : LINK_Z;
    const double factor = z / fmax(greatest_eigenvalue(cloth, all, values), 1);
    tc_free(host, values);
    for (PatchLevel *level = all->levels; level < all->levels + all->count; level++) {
        for (uint32_t i = 0; i < 2 * level->count; i++) {
            level->patches[i / 2].stable[i % 2] *= factor;
        }
    }
    return TRICOT_OK;
}
