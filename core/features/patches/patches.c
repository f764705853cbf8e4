/* Coarse levels for cloth that gives. `patch_threads` and `patch_restrict` take the means of the
 * warp and weft vectors over ever wider patches. From the coarsest level down, `patch_stress` adds
 * up the pull of springs on those means, and `patch_pull` hands it to the particles.
 *
 * A mean of vectors is no longer than the mean of their lengths, so the springs never resist a
 * fold, nor make cloth stiffer than its material. docs/coarse-levels.md has the equations.
 *
 * In a cloth's ranges, patches lie by level, the finest first. Their terms lie in the same order,
 * each patch's children and then its parents; the particles' come last. */
#include "core/features/patches/patches.h"

#include "core/features/multigrid/multigrid.h"
#include "core/features/patches/springs.h"
#include "core/generated/host_records.h"

/* A patch has one stiffness, which would override what is painted within it. */
static bool is_wanted(const Cloth *cloth) {
    return settings_of(cloth)->coarse_levels && !tc_is_inextensible(cloth) &&
           !cloth->paints[PAINT_STRETCH];
}

uint32_t tc_nearest_patch(const Cloth *cloth, uint32_t slot) {
    const PatchLevel *level = patch_levels_of(cloth)->levels;
    const uint32_t *start = level->terms.by_child.start + slot;
    uint32_t nearest = 0;
    double least = INFINITY;
    for (uint32_t entry = start[0]; entry < start[1]; entry++) {
        const uint32_t patch = child_term(&level->terms, entry)->patch;
        const double away = distance(cloth->rest[slot], cloth->rest[level->patches[patch].centre]);
        nearest = away < least ? patch : nearest;
        least = fmin(least, away);
    }
    return nearest;
}

static void release(Cloth *cloth) {
    PatchLevels **own = cloth->parts[FEATURE_patches];
    if (*own && !tc_is_shared(*own)) {
        tc_drop_patch_levels(&cloth->world->host, *own, 0);
    }
    tc_free(&cloth->world->host, *own);
    *own = NULL;
}

static tricot_status find_levels(Cloth *cloth) {
    PatchLevels **own = cloth->parts[FEATURE_patches];
    if (cloth->twin) {
        *own = tc_share(*(PatchLevels **)cloth->twin->parts[FEATURE_patches]);
        return TRICOT_OK;
    }
    *own = tc_allocate(&cloth->world->host, 1, sizeof **own);
    return *own ? tc_build_patches(&cloth->world->host, cloth, *own) : TRICOT_ERROR_MEMORY;
}

static tricot_status build(Cloth *cloth) {
    const bool wanted = uses(cloth, FEATURE_patches) && !uses(cloth, FEATURE_tearing);
    release(cloth);
    const tricot_status status = wanted ? find_levels(cloth) : TRICOT_OK;
    if (status != TRICOT_OK) {
        release(cloth);
    }
    const PatchLevels *all = patch_levels_of(cloth);
    cloth->sizes[POOL_patches] = cloth->sizes[POOL_patch_terms] = 0;
    for (const PatchLevel *level = all->levels; level < all->levels + all->count; level++) {
        cloth->sizes[POOL_patches] += level->count;
        cloth->sizes[POOL_patch_terms] += 2 * level->terms.count;
    }
    return status;
}

typedef struct {
    Writer *out;
    const Cloth *cloth;
    uint32_t next_term;
} PatchWriter;

static uint32_t first_patch(const Cloth *cloth, const PatchLevel *level) {
    return cloth->ranges[POOL_patches].first + level->first;
}

static void put_term(PatchWriter *writer, uint32_t source, const Term *term, double factor) {
    tc_put(writer->out, BUFFER_term_source, source);
    tc_put(writer->out, BUFFER_term_warp, factor * term->weights[WARP]);
    tc_put(writer->out, BUFFER_term_weft, factor * term->weights[WEFT]);
    writer->next_term++;
}

static void put_parents(PatchWriter *writer, const PatchLevel *above, uint32_t child,
                        double factor) {
    const uint32_t *start = above->terms.by_child.start + child;
    for (uint32_t entry = start[0]; entry < start[1]; entry++) {
        const Term *term = child_term(&above->terms, entry);
        put_term(writer, first_patch(writer->cloth, above) + term->patch, term, factor);
    }
}

static void put_children(PatchWriter *writer, uint32_t index, uint32_t patch) {
    const Cloth *cloth = writer->cloth;
    const PatchLevel *level = &patch_levels_of(cloth)->levels[index];
    const Buckets *by_patch = &level->terms.by_patch;
    const uint32_t first = index == 0 ? first_slot(cloth) : first_patch(cloth, level - 1);
    PatchFreeRecord falling = {0};
    for (uint32_t entry = by_patch->start[patch]; entry < by_patch->start[patch + 1]; entry++) {
        const Term *term = &level->terms.items[by_patch->values[entry]];
        put_term(writer, first + term->child, term, 1);
        if (index == 0 && cloth->held[term->child]) {
            falling.warp -= term->weights[WARP];
            falling.weft -= term->weights[WEFT];
        }
    }
    tc_put_record(writer->out, BUFFER_patch_free, falling.values);
}

static void put_patch(PatchWriter *writer, uint32_t index, uint32_t number) {
    const PatchLevels *all = patch_levels_of(writer->cloth);
    const Patch *patch = &all->levels[index].patches[number];
    const double h = substep_length(settings_of(writer->cloth));
    PatchTermsRecord terms = {.first_child = writer->next_term};
    put_children(writer, index, number);
    terms.child_end = terms.first_parent = writer->next_term;
    if (index + 1 < all->count) {
        put_parents(writer, &all->levels[index + 1], number, 1);
    }
    terms.parent_end = writer->next_term;
    const PatchSpringsRecord springs = {.warp = patch->springs[WARP] * h * h,
                                        .weft = patch->springs[WEFT] * h * h,
                                        .bias = patch->springs[BIAS] * h * h};
    tc_put_record(writer->out, BUFFER_patch_terms, terms.values);
    tc_put_record(writer->out, BUFFER_patch_springs, springs.values);
    tc_put(writer->out, BUFFER_patch_origin, first_slot(writer->cloth) + patch->centre);
}

static bool is_membrane(const Cloth *cloth) {
    return cloth->sets[CONSTRAINT_faces].solved;
}

/* From a force times h^2 to a displacement, or to an iteration's share of a membrane's load. */
static double pull_factor(const Cloth *cloth, uint32_t slot) {
    return is_membrane(cloth) ? 1.0 / settings_of(cloth)->iterations : inverse_mass_of(cloth, slot);
}

static void fill(const Cloth *cloth, Writer *out) {
    const PatchLevels *all = patch_levels_of(cloth);
    PatchWriter writer = {out, cloth, cloth->ranges[POOL_patch_terms].first};
    for (uint32_t index = 0; index < all->count; index++) {
        for (uint32_t patch = 0; patch < all->levels[index].count; patch++) {
            put_patch(&writer, index, patch);
        }
    }
    for (uint32_t slot = 0; has_patches(cloth) && slot < cloth_slots(cloth); slot++) {
        tc_put(out, BUFFER_slot_term_start, writer.next_term);
        if (slot < cloth->particles) {
            put_parents(&writer, all->levels, slot, pull_factor(cloth, slot));
        }
        tc_put(out, BUFFER_slot_term_end, writer.next_term);
    }
}

static Range select_level(const Cloth *cloth, uint32_t key, uint32_t index) {
    (void)key;
    const PatchLevels *all = patch_levels_of(cloth);
    return index < all->count ? (Range){first_patch(cloth, &all->levels[index]),
                                        all->levels[index].count, seat_of(cloth), true}
                              : (Range){0};
}

static Range select_slots(const Cloth *cloth, uint32_t membrane, uint32_t part) {
    (void)part;
    return whole_range(cloth, POOL_slots, has_patches(cloth) && is_membrane(cloth) == membrane);
}

static void emit_levels(Plan *plan) {
    Stage stage = {.pass = PASS_patch_threads, .select = select_level};
    while (tc_emit(plan, stage)) {
        stage.pass = PASS_patch_restrict;
        stage.part++;
    }
    stage.pass = PASS_patch_stress;
    while (stage.part-- > 0) {
        tc_emit(plan, stage);
    }
    for (uint32_t membrane = 0; membrane < 2; membrane++) {
        tc_emit(plan, (Stage){.pass = PASS_patch_pull,
                              .argument = membrane,
                              .select = select_slots,
                              .key = membrane});
    }
}

const Feature tc_patches_feature = {
    .id = FEATURE_patches,
    .cloth_bytes = sizeof(PatchLevels *),
    .inputs = INPUT_MATERIAL | INPUT_MASSES | INPUT_SETTINGS,
    .uses = is_wanted,
    .build = build,
    .fill = fill,
    .emit = {[PHASE_COARSE] = emit_levels},
    .release = release,
};
