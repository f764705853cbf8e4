/* Fans and edges, in nearly linear time whatever a vertex's valence. */
#include "core/model/topology.h"

#include <stdlib.h>

tricot_status tc_build_fans(Host *host, const Cloth *cloth, Buckets *fans) {
    const size_t corners = 3 * (size_t)cloth->triangle_count;
    TRY(buckets_open(host, fans, cloth->particles, corners));
    for (size_t corner = 0; corner < corners; corner++) {
        if (triangle_is_used(cloth, (uint32_t)(corner / 3))) {
            buckets_tally(fans, cloth->triangles[corner]);
        }
    }
    buckets_seal(fans);
    for (size_t corner = 0; corner < corners; corner++) {
        if (triangle_is_used(cloth, (uint32_t)(corner / 3))) {
            buckets_drop(fans, cloth->triangles[corner], (uint32_t)(corner / 3));
        }
    }
    return TRICOT_OK;
}

static int compare_sides(const void *left, const void *right) {
    const Side *a = left;
    const Side *b = right;
    if (a->high != b->high) {
        return a->high < b->high ? -1 : 1;
    }
    if (a->opposite != b->opposite) {
        return a->opposite < b->opposite ? -1 : 1;
    }
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

/* Appends the triangle's sides whose lower end is `low`. */
static void add_sides(const Cloth *cloth, uint32_t triangle, uint32_t low, Sides *sides) {
    const uint32_t *at = corners_of(cloth, triangle);
    for (int i = 0; i < 3; i++) {
        const uint32_t from = at[i];
        const uint32_t to = at[(i + 1) % 3];
        if ((from < to ? from : to) == low) {
            sides->items[sides->count++] =
                (Side){low, from < to ? to : from, at[(i + 2) % 3], triangle, from < to};
        }
    }
}

tricot_status tc_build_sides(Host *host, const Cloth *cloth, Sides *sides) {
    *sides = (Sides){0};
    Buckets fans;
    TRY(tc_build_fans(host, cloth, &fans));
    sides->items = tc_allocate(host, cloth->triangle_count, 3 * sizeof(Side));
    for (uint32_t low = 0; sides->items && low < cloth->particles; low++) {
        const size_t first = sides->count;
        for (uint32_t entry = fans.start[low]; entry < fans.start[low + 1]; entry++) {
            add_sides(cloth, fans.values[entry], low, sides);
        }
        qsort(sides->items + first, sides->count - first, sizeof(Side), compare_sides);
    }
    buckets_close(host, &fans);
    return allocated(sides->items);
}

size_t tc_edge_sides(const Sides *sides, size_t first) {
    const Side *edge = &sides->items[first];
    size_t count = 1;
    while (first + count < sides->count && edge[count].low == edge->low &&
           edge[count].high == edge->high) {
        count++;
    }
    return count;
}

double tc_side_area(const Cloth *cloth, const Side *side) {
    return triangle_area(cloth->rest[side->low], cloth->rest[side->high],
                         cloth->rest[side->opposite]);
}

bool tc_is_degenerate(Vector a, Vector b, Vector c) {
    const double longest = fmax(distance(a, b), fmax(distance(b, c), distance(c, a)));
    return triangle_area(a, b, c) <= 1e-6 * longest * longest;
}
