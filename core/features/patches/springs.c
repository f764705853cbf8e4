/* Builds the levels of patches, and shares the missing stiffness among their springs.
 *
 * From the finest level up, each patch takes as much of what its cloth lacks as it can bear, and
 * leaves the rest to its parents. */
#include "core/features/patches/springs.h"

#include "core/features/convergence/softness.h"
#include "core/features/patches/layout.h"
#include "core/features/patches/means.h"
#include "core/features/patches/stability.h"

/* In particles. Narrower patches could bear little more than the solver does without them. */
enum {
    LINK_STRIDE = 4,
    MEMBRANE_STRIDE = 8
};

/* The diagonals load both threads' bounds, and share the lesser with them as the material does. */
static bool take_springs(Patch *patch, double h) {
    const double *lack = patch->lack;
    const double both = lack[BIAS] + fmax(lack[WARP], lack[WEFT]);
    const double most = fmin(patch->stable[WARP], patch->stable[WEFT]) / (h * h);
    patch->springs[BIAS] = both > most ? lack[BIAS] * (most / both) : lack[BIAS];
    for (int i = WARP; i <= WEFT; i++) {
        patch->springs[i] = fmin(lack[i], patch->stable[i] / (h * h) - patch->springs[BIAS]);
    }
    return patch->springs[WARP] + patch->springs[WEFT] + patch->springs[BIAS] > 0;
}

static void inherit_lack(PatchLevel *level) {
    for (uint32_t entry = 0; entry < level->terms.count; entry++) {
        const Term *term = &level->terms.items[entry];
        const Patch *child = &level[-1].patches[term->child];
        Patch *patch = &level->patches[term->patch];
        const double share = child->area > 0 ? term->weights[WARP] * patch->area / child->area : 0;
        for (int i = 0; i < SPRING_COUNT; i++) {
            patch->lack[i] += share * (child->lack[i] - child->springs[i]);
        }
    }
}

/* Returns how many levels have a use. */
static uint32_t hand_out_springs(PatchLevels *all, double h) {
    uint32_t used = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        PatchLevel *level = &all->levels[index];
        if (index > 0) {
            inherit_lack(level);
        }
        for (Patch *patch = level->patches; patch < level->patches + level->count; patch++) {
            used = take_springs(patch, h) ? index + 1 : used;
        }
    }
    return used;
}

static tricot_status build_levels(Host *host, const Cloth *cloth, const Buckets *fans,
                                  const double *compliances, PatchLevels *all) {
    const uint32_t stride =
        cloth->material.in_plane == TRICOT_IN_PLANE_LINKS ? LINK_STRIDE : MEMBRANE_STRIDE;
    TRY(cloth->columns > 0 ? tc_lay_grid_patches(host, cloth, stride, all)
                           : tc_lay_mesh_patches(host, cloth, fans, stride, all));
    if (all->count == 0) {
        return TRICOT_OK;
    }
    TRY(tc_weigh_patches(host, cloth, fans, compliances, all));
    TRY(tc_bound_patches(host, cloth, all));
    tc_drop_patch_levels(host, all, hand_out_springs(all, substep_length(settings_of(cloth))));
    return TRICOT_OK;
}

static bool lacks_stiffness(const Cloth *cloth, const double *compliances) {
    double most = 0;
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        most = fmax(most, compliances[triangle]);
    }
    return tc_false_part(cloth, most, greatest_stretch(&cloth->material)) > 0;
}

tricot_status tc_build_patches(Host *host, const Cloth *cloth, PatchLevels *all) {
    Buckets fans = {0};
    double *compliances = tc_triangle_compliances(host, cloth);
    tricot_status status = allocated(compliances);
    if (compliances && lacks_stiffness(cloth, compliances)) {
        status = tc_build_fans(host, cloth, &fans);
        status = status == TRICOT_OK ? build_levels(host, cloth, &fans, compliances, all) : status;
    }
    buckets_close(host, &fans);
    tc_free(host, compliances);
    return status;
}
