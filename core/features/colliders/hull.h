/* The edges of a box or a convex solid, as a mesh. */
#ifndef TRICOT_COLLIDERS_HULL_H
#define TRICOT_COLLIDERS_HULL_H

#include "core/features/colliders/mesh.h"

/* The solid is where a place's height along the unit normal is at most `height`. */
typedef struct {
    Vector normal;
    double height;
} Plane;

/* 0 for a shape that is neither. */
static inline size_t tc_plane_count(const tricot_collider_options *options) {
    return options->shape == TRICOT_SHAPE_BOX ? 6 : options->plane_count;
}

Plane tc_plane_at(const tricot_collider_options *options, size_t index);

/* Gives a mesh with two triangles for each edge of the solid, one in each face, or NULL if it has
 * no edge. Its `open` says that the solid has no bounds. */
tricot_status tc_create_hull(Host *host, const tricot_collider_options *options,
                             ColliderMesh **hull);

#endif
