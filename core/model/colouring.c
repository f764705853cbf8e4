/* Greedy colouring in linear time. */
#include "core/model/colouring.h"

#include "core/base/buckets.h"

/* The first 64 colours are tracked exactly. Past them a particle only knows its highest, which is
 * enough for the rare hub with hundreds of neighbours. */
typedef struct {
    uint64_t taken;
    uint32_t extra;
} Palette;

static uint32_t take_colour(Palette *palettes, const uint32_t *at, uint32_t corners) {
    Palette all = {0};
    for (uint32_t i = 0; i < corners; i++) {
        const Palette *palette = &palettes[at[i]];
        all.taken |= palette->taken;
        all.extra = palette->extra > all.extra ? palette->extra : all.extra;
    }
    uint32_t colour = 0;
    while (colour < 64 && all.taken >> colour & 1) {
        colour++;
    }
    for (uint32_t i = 0; i < corners; i++) {
        if (colour < 64) {
            palettes[at[i]].taken |= UINT64_C(1) << colour;
        } else {
            palettes[at[i]].extra = all.extra + 1;
        }
    }
    return colour < 64 ? colour : 64 + all.extra;
}

static tricot_status sort_by_colour(Host *host, ConstraintSet *set, const uint32_t *colours) {
    Buckets buckets;
    Constraint *sorted = tc_allocate(host, set->count, sizeof *sorted);
    if (!sorted || buckets_open(host, &buckets, set->colours, set->count) != TRICOT_OK) {
        tc_free(host, sorted);
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < set->count; i++) {
        buckets_tally(&buckets, colours[i]);
    }
    buckets_seal(&buckets);
    for (uint32_t i = 0; i < set->count; i++) {
        buckets_drop(&buckets, colours[i], i);
    }
    for (uint32_t i = 0; i < set->count; i++) {
        sorted[i] = set->items[buckets.values[i]];
    }
    tc_free(host, set->items);
    tc_free(host, buckets.values);
    set->items = sorted;
    set->colour_start = buckets.start;
    return TRICOT_OK;
}

tricot_status tc_colour(Host *host, uint32_t particles, uint32_t corners, ConstraintSet *set) {
    Palette *palettes = tc_allocate(host, particles, sizeof *palettes);
    uint32_t *colours = tc_allocate(host, set->count, sizeof *colours);
    tricot_status status = allocated(palettes && colours);
    if (status == TRICOT_OK) {
        for (uint32_t i = 0; i < set->count; i++) {
            colours[i] = take_colour(palettes, set->items[i].at, corners);
            set->colours = colours[i] < set->colours ? set->colours : colours[i] + 1;
        }
        status = sort_by_colour(host, set, colours);
    }
    tc_free(host, palettes);
    tc_free(host, colours);
    return status;
}
