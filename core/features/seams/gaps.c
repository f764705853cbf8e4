/* Measures stitches on the host, in float64. */
#include "core/features/seams/gaps.h"

#include "core/base/arguments.h"
#include "core/runtime/prepare.h"

/* In spacings: a narrower gap is closed. */
#define CLOSED_GAP 0.1

/* `places` has the group's slots end to end. */
static void measure_seam(Seam *seam, const Vector *places, Gaps *gaps) {
    const double closed = CLOSED_GAP * fmin(seam->cloths[0]->spacing, seam->cloths[1]->spacing);
    gaps->check.stitches += seam->pair_count;
    seam->gap = 0;
    for (uint32_t pair = 0; seam->stiffness == TRICOT_RIGID && pair < seam->pair_count; pair++) {
        const double gap = distance(places[group_slot(seam, 2 * (size_t)pair)],
                                    places[group_slot(seam, 2 * (size_t)pair + 1)]) -
                           seam->length;
        if (gap > closed && (gap > gaps->check.widest_gap || !gaps->widest)) {
            gaps->widest = seam;
            gaps->check.seam = seam->id;
            gaps->check.pair = pair;
        }
        gaps->check.open_stitches += gap > closed;
        gaps->check.widest_gap = worse(gaps->check.widest_gap, gap);
        gaps->total += gap > closed && !seam->waits ? gap : 0;
        seam->gap = gap > closed ? fmax(seam->gap, gap) : seam->gap;
    }
}

static tricot_status read_places(const Cloth *cloth, Vector *places) {
    ClothState state;
    TRY(tc_read_state(cloth->world, cloth, &state));
    memcpy(places + cloth->slots_before, positions_in(&state), cloth->particles * sizeof *places);
    tc_free_state(&cloth->world->host, &state);
    return TRICOT_OK;
}

tricot_status tc_measure_gaps(const Group *group, Gaps *gaps) {
    Host *host = &group->world->host;
    Vector *places = tc_allocate(host, group->slots, sizeof *places);
    tricot_status status = allocated(places);
    for (uint32_t i = 0; status == TRICOT_OK && i < group->cloth_count; i++) {
        status = tc_is_sewn(group->cloths[i]) ? read_places(group->cloths[i], places) : TRICOT_OK;
    }
    for (Seam *seam = NULL; status == TRICOT_OK && (seam = tc_next_seam(group, seam));) {
        measure_seam(seam, places, gaps);
    }
    tc_free(host, places);
    return status;
}

tricot_status tricot_world_check_seams(tricot_world *world, tricot_seam_check *check, size_t size) {
    Gaps gaps = {0};
    TRY(tc_enter(world));
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(tc_measure_gaps(world->groups[i], &gaps));
    }
    return tc_give(&world->host, check, size, &gaps.check, sizeof gaps.check);
}
