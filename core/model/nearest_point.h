/* Finds the nearest point on the starting shape of some cloths, through a BVH. */
#ifndef TRICOT_CORE_MODEL_NEAREST_POINT_H
#define TRICOT_CORE_MODEL_NEAREST_POINT_H

#include "core/base/aabb.h"
#include "core/model/bvh.h"
#include "core/model/cloth.h"

typedef struct {
    BvhLeaf *leaves;
    Vector (*corners)[3];
    uint32_t count;
    Bvh bvh;
    Aabb *boxes; /* of each node */
} StartSurface;

typedef struct {
    const BvhLeaf *leaf;
    double weights[3]; /* barycentric */
    double squared_distance;
} NearestPoint;

/* Leaves out triangles without a plane, and fails if there are no others. Free the surface even
 * after a failure. */
tricot_status tc_build_start_surface(Host *host, Cloth *const *cloths, uint32_t cloth_count,
                                     StartSurface *surface);
void tc_free_start_surface(Host *host, StartSurface *surface);

NearestPoint tc_nearest_point(const StartSurface *surface, Vector place);

#endif
