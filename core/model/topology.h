/* What touches what among a cloth's triangles. Ignored triangles are left out. */
#ifndef TRICOT_CORE_MODEL_TOPOLOGY_H
#define TRICOT_CORE_MODEL_TOPOLOGY_H

#include "core/base/buckets.h"
#include "core/model/cloth.h"

/* Lists the triangles round each particle. */
tricot_status tc_build_fans(Host *host, const Cloth *cloth, Buckets *fans);

/* One triangle's side. */
typedef struct {
    uint32_t low, high; /* its ends */
    uint32_t opposite;
    uint32_t triangle;
    bool ascends; /* whether the triangle's winding runs from low to high */
} Side;

typedef struct {
    Side *items; /* sorted by low, high, opposite and triangle */
    size_t count;
} Sides;

tricot_status tc_build_sides(Host *host, const Cloth *cloth, Sides *sides);

/* How many sides from `first` on belong to one edge. */
size_t tc_edge_sides(const Sides *sides, size_t first);

double tc_side_area(const Cloth *cloth, const Side *side);

/* Whether a triangle is too thin to have a plane. */
bool tc_is_degenerate(Vector a, Vector b, Vector c);

#endif
