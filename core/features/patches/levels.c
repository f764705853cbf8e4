/* The arrays of the levels of patches. */
#include "core/features/patches/levels.h"

PatchLevel *tc_add_patch_level(Host *host, const Cloth *cloth, PatchLevels *all, uint32_t count) {
    PatchLevel *level = &all->levels[all->count];
    *level = (PatchLevel){.patches = tc_allocate(host, count, sizeof *level->patches),
                          .count = count,
                          .child_count = all->count == 0 ? cloth->particles : level[-1].count,
                          .first = all->count == 0 ? 0 : level[-1].first + level[-1].count};
    all->count++;
    return level->patches ? level : NULL;
}

void tc_drop_patch_levels(Host *host, PatchLevels *all, uint32_t kept) {
    while (all->count > kept) {
        PatchLevel *level = &all->levels[--all->count];
        tc_free(host, level->patches);
        tc_free_terms(host, &level->terms);
    }
}

tricot_status tc_add_term(Host *host, Terms *terms, Term term) {
    Term *items = tc_make_room(host, terms->items, terms->count, &terms->capacity, sizeof term);
    TRY(allocated(items));
    terms->items = items;
    items[terms->count++] = term;
    return TRICOT_OK;
}

tricot_status tc_seal_terms(Host *host, PatchLevel *level) {
    Terms *terms = &level->terms;
    TRY(buckets_open(host, &terms->by_child, level->child_count, terms->count));
    TRY(buckets_open(host, &terms->by_patch, level->count, terms->count));
    for (uint32_t i = 0; i < terms->count; i++) {
        buckets_tally(&terms->by_child, terms->items[i].child);
        buckets_tally(&terms->by_patch, terms->items[i].patch);
    }
    buckets_seal(&terms->by_child);
    buckets_seal(&terms->by_patch);
    for (uint32_t i = 0; i < terms->count; i++) {
        buckets_drop(&terms->by_child, terms->items[i].child, i);
        buckets_drop(&terms->by_patch, terms->items[i].patch, i);
    }
    return TRICOT_OK;
}

void tc_free_terms(Host *host, Terms *terms) {
    tc_free(host, terms->items);
    buckets_close(host, &terms->by_child);
    buckets_close(host, &terms->by_patch);
    *terms = (Terms){0};
}

tricot_status tc_open_patch_sum(Host *host, PatchSum *sum, uint32_t patches) {
    *sum = (PatchSum){.items = tc_allocate(host, patches, sizeof *sum->items),
                      .place = tc_allocate(host, patches, sizeof *sum->place)};
    return allocated(sum->items && sum->place);
}

void tc_close_patch_sum(Host *host, PatchSum *sum) {
    tc_free(host, sum->items);
    tc_free(host, sum->place);
}
