/* Integrates over the finest patches, whose weights are linear within each face, and averages up
 * from there. */
#include "core/features/patches/means.h"

#include "core/features/patches/lack.h"

typedef struct {
    const Cloth *cloth;
    const Buckets *fans;
    CombedFace *faces;
    Terms shares; /* the finest patches' weights at each particle */
    PatchLevel *level;
} Weighing;

static void integrate_face(const Weighing *work, uint32_t triangle, double compliance) {
    const CombedFace *face = &work->faces[triangle];
    const uint32_t *start = work->shares.by_child.start;
    double lack[SPRING_COUNT];
    tc_face_lack(work->cloth, face, triangle, compliance, lack);
    for (int corner = 0; corner < 3; corner++) {
        const uint32_t slot = corners_of(work->cloth, triangle)[corner];
        for (uint32_t entry = start[slot]; entry < start[slot + 1]; entry++) {
            const Term *share = child_term(&work->shares, entry);
            const double area = share->weights[WARP] * face->weave.area / 3;
            Patch *patch = &work->level->patches[share->patch];
            patch->area += area;
            for (int i = 0; i < SPRING_COUNT; i++) {
                patch->lack[i] += area * lack[i];
            }
        }
    }
}

/* Adds a face's shape gradients at one of its corners to each patch, by the area that they
 * share. */
static void add_gradients(const Weighing *work, uint32_t triangle, uint32_t slot, PatchSum *sum) {
    const Weave *weave = &work->faces[triangle].weave;
    const uint32_t *at = corners_of(work->cloth, triangle);
    const uint32_t *start = work->shares.by_child.start;
    const int own = corner_index(at, slot);
    for (int corner = 0; weave->area > 0 && corner < 3; corner++) {
        for (uint32_t entry = start[at[corner]]; entry < start[at[corner] + 1]; entry++) {
            const Term *share = child_term(&work->shares, entry);
            const double part =
                share->weights[WARP] * weave->area / 3 / work->level->patches[share->patch].area;
            add_to_patch(sum, share->patch, part * weave->warp[own], part * weave->weft[own]);
        }
    }
}

static tricot_status weigh_particles(Host *host, const Weighing *work, PatchSum *sum) {
    const Buckets *fans = work->fans;
    for (uint32_t slot = 0; slot < work->cloth->particles; slot++) {
        sum->count = 0;
        for (uint32_t entry = fans->start[slot]; entry < fans->start[slot + 1]; entry++) {
            add_gradients(work, fans->values[entry], slot, sum);
        }
        for (Term *term = sum->items; term < sum->items + sum->count; term++) {
            term->child = slot;
            TRY(tc_add_term(host, &work->level->terms, *term));
        }
    }
    return tc_seal_terms(host, work->level);
}

static void weigh_children(PatchLevel *level) {
    Term *const end = level->terms.items + level->terms.count;
    for (Term *term = level->terms.items; term < end; term++) {
        term->weights[WARP] *= level[-1].patches[term->child].area;
        level->patches[term->patch].area += term->weights[WARP];
    }
    for (Term *term = level->terms.items; term < end; term++) {
        const double area = level->patches[term->patch].area;
        term->weights[WEFT] = term->weights[WARP] = area > 0 ? term->weights[WARP] / area : 0;
    }
}

tricot_status tc_weigh_patches(Host *host, const Cloth *cloth, const Buckets *fans,
                               const double *compliances, PatchLevels *all) {
    PatchLevel *finest = all->levels;
    Weighing work = {cloth, fans, tc_comb_faces(host, cloth, fans), finest->terms, finest};
    finest->terms = (Terms){0};
    PatchSum sum = {0};
    tricot_status status =
        work.faces ? tc_open_patch_sum(host, &sum, finest->count) : TRICOT_ERROR_MEMORY;
    for (uint32_t triangle = 0; work.faces && triangle < cloth->triangle_count; triangle++) {
        if (work.faces[triangle].reached) {
            integrate_face(&work, triangle, compliances[triangle]);
        }
    }
    status = status == TRICOT_OK ? weigh_particles(host, &work, &sum) : status;
    for (uint32_t index = 1; index < all->count; index++) {
        weigh_children(&all->levels[index]);
    }
    tc_close_patch_sum(host, &sum);
    tc_free_terms(host, &work.shares);
    tc_free(host, work.faces);
    return status;
}
