/* Finds particles that lie too close by sweep and prune, so that it can check the solver's
 * spatial hash without sharing a fault with it. */
#include "core/base/arguments.h"
#include "core/features/particle_contact/distances.h"
#include "core/features/particle_contact/seam_weave.h"
#include "core/runtime/prepare.h"

#include <stdlib.h>

typedef struct {
    double along; /* the sweep's direction */
    Vector position;
    const Cloth *cloth;
    const Buckets *fans;
    uint32_t slot;
} Point;

static int compare_points(const void *left, const void *right) {
    const double a = ((const Point *)left)->along;
    const double b = ((const Point *)right)->along;
    return (a > b) - (a < b);
}

/* Particles that are not finite are left to the finiteness check. */
static tricot_status add_points(tricot_world *world, const Cloth *cloth, Buckets *fans,
                                Point *points, size_t *count) {
    /* Askew, so that no sheet is likely to lie square to it. */
    const Vector direction = unit((Vector){0.62, 0.55, 0.56});
    ClothState state;
    tricot_status status = tc_read_state(world, cloth, &state);
    status = status == TRICOT_OK ? tc_build_fans(&world->host, cloth, fans) : status;
    for (uint32_t slot = 0; status == TRICOT_OK && slot < cloth->particles; slot++) {
        const double along = dot(positions_in(&state)[slot], direction);
        if (isfinite(along)) {
            points[(*count)++] = (Point){along, positions_in(&state)[slot], cloth, fans, slot};
        }
    }
    tc_free_state(&world->host, &state);
    return status;
}

static bool are_woven(const Point *a, const Point *b) {
    const Cloth *cloth = a->cloth;
    if (cloth != b->cloth) {
        return false;
    }
    const double at_rest = distance(cloth->rest[a->slot], cloth->rest[b->slot]);
    bool joined = at_rest < layer_distance(cloth);
    const Buckets *fans = a->fans;
    for (uint32_t entry = fans->start[a->slot]; entry < fans->start[a->slot + 1]; entry++) {
        const uint32_t *at = corners_of(cloth, fans->values[entry]);
        joined = joined || has_corner(at, b->slot);
    }
    return joined && at_rest < weave_distance(cloth);
}

static void judge_pair(const SeamWeave *weave, const Point *a, const Point *b,
                       tricot_penetration_check *check) {
    const double apart = (collision_distance(a->cloth) + collision_distance(b->cloth)) / 2;
    const double overlap = 1 - distance(a->position, b->position) / apart;
    if (overlap > 0 && cloths_meet(a->cloth, b->cloth) && !are_woven(a, b) &&
        !tc_sewn_together(weave, a->cloth, a->slot, b->cloth, b->slot)) {
        check->close_pairs++;
        check->overlapping_pairs += overlap > 0.25;
        check->worst_overlap = fmax(check->worst_overlap, overlap);
    }
}

static void sweep_and_prune(const SeamWeave *weave, Point *points, size_t count, double widest,
                            tricot_penetration_check *check) {
    qsort(points, count, sizeof *points, compare_points);
    for (const Point *a = points; a < points + count; a++) {
        for (const Point *b = a + 1; b < points + count && b->along - a->along < widest; b++) {
            const Vector span = subtract(a->position, b->position);
            if (dot(span, span) < widest * widest) {
                judge_pair(weave, a, b, check);
            }
        }
    }
}

static tricot_status check_group(tricot_world *world, const Group *group,
                                 tricot_penetration_check *check) {
    Point *points = tc_allocate(&world->host, group->slots, sizeof *points);
    Buckets *fans = tc_allocate(&world->host, group->cloth_count, sizeof *fans);
    SeamWeave weave;
    const bool woven = tc_find_seam_weave(group, &weave) == TRICOT_OK;
    size_t count = 0;
    double widest = 0;
    tricot_status status = allocated(points && fans && woven);
    for (uint32_t i = 0; status == TRICOT_OK && i < group->cloth_count; i++) {
        const double apart = collision_distance(group->cloths[i]);
        widest = fmax(widest, apart);
        status =
            apart > 0 ? add_points(world, group->cloths[i], &fans[i], points, &count) : TRICOT_OK;
    }
    if (status == TRICOT_OK) {
        sweep_and_prune(&weave, points, count, widest, check);
    }
    for (uint32_t i = 0; fans && i < group->cloth_count; i++) {
        buckets_close(&world->host, &fans[i]);
    }
    tc_free_seam_weave(&world->host, &weave);
    tc_free(&world->host, fans);
    tc_free(&world->host, points);
    return status;
}

tricot_status tricot_world_check_penetration(tricot_world *world, tricot_penetration_check *check,
                                             size_t size) {
    tricot_penetration_check own = {0};
    TRY(tc_prepare(world));
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(check_group(world, world->groups[i], &own));
    }
    return tc_give(&world->host, check, size, &own, sizeof own);
}
