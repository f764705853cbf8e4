/* Finds particles that lie too close by sorting and sweeping, so that it can check the solver's
 * spatial hash without sharing a fault with it. */
#include "core/api/arguments.h"
#include "core/assembly/assembly.h"

#include <stdlib.h>

typedef struct {
    double along; /* the sweep's direction */
    Vector position;
    const Cloth *cloth;
    uint32_t slot;
} Point;

static int compare_points(const void *left, const void *right) {
    const double a = ((const Point *)left)->along;
    const double b = ((const Point *)right)->along;
    return (a > b) - (a < b);
}

/* Particles that are not finite are left to the finiteness check. */
static tricot_status add_points(tricot_world *world, const Cloth *cloth, Point *points,
                                size_t *count) {
    /* Askew, so that no sheet is likely to lie square to it. */
    const Vector direction = unit((Vector){0.62, 0.55, 0.56});
    ClothState state;
    const tricot_status status = tc_read_state(world, cloth, &state);
    for (uint32_t slot = 0; status == TRICOT_OK && slot < cloth->particles; slot++) {
        const double along = dot(state.positions[slot], direction);
        if (isfinite(along)) {
            points[(*count)++] = (Point){along, state.positions[slot], cloth, slot};
        }
    }
    tc_state_free(&world->host, &state);
    return status;
}

static void judge_pair(const Point *a, const Point *b, tricot_penetration_check *check) {
    const double apart =
        (tc_cloth_collision_distance(a->cloth) + tc_cloth_collision_distance(b->cloth)) / 2;
    const double overlap = 1 - distance(a->position, b->position) / apart;
    const bool woven =
        a->cloth == b->cloth && distance(a->cloth->rest[a->slot], b->cloth->rest[b->slot]) <
                                    tc_cloth_weave_distance(a->cloth);
    if (overlap > 0 && !woven) {
        check->close_pairs++;
        check->overlapping_pairs += overlap > 0.25;
        check->worst_overlap = fmax(check->worst_overlap, overlap);
    }
}

static void sweep(Point *points, size_t count, double widest, tricot_penetration_check *check) {
    qsort(points, count, sizeof *points, compare_points);
    for (const Point *a = points; a < points + count; a++) {
        for (const Point *b = a + 1; b < points + count && b->along - a->along < widest; b++) {
            const Vector span = subtract(a->position, b->position);
            if (dot(span, span) < widest * widest) {
                judge_pair(a, b, check);
            }
        }
    }
}

tricot_status tricot_world_check_penetration(tricot_world *world, tricot_penetration_check *check,
                                             size_t size) {
    tricot_status status = tc_enter(world);
    if (status != TRICOT_OK) {
        return status;
    }
    Point *points = tc_allocate(&world->host, tc_particle_count(world), sizeof *points);
    size_t count = 0;
    double widest = 0;
    status = allocated(points);
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        const double apart = tc_cloth_collision_distance(world->cloths[i]);
        widest = fmax(widest, apart);
        status = apart > 0 ? add_points(world, world->cloths[i], points, &count) : TRICOT_OK;
    }
    if (status == TRICOT_OK) {
        tricot_penetration_check own = {0};
        sweep(points, count, widest, &own);
        status = tc_give(&world->host, check, size, &own, sizeof own);
    }
    tc_free(&world->host, points);
    return status;
}
