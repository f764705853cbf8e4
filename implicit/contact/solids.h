/* Colliders, as simplices on nodes that move as they are told. A sphere is a point with a radius,
 * and a capsule an edge. The others are triangles: a plane has one, which keeps under the cloth. */
#ifndef TRICOT_IMPLICIT_SOLIDS_H
#define TRICOT_IMPLICIT_SOLIDS_H

#include "implicit/contact/simplices.h"

#include <tricot/model.h>

typedef struct {
    uint32_t first_node;
    uint32_t node_count;
    /* Those of the highest dimension meet particles. Where it is swept, its points meet triangles
     * and its edges meet edges. */
    GrowingBuffer simplices[DIMENSIONS];
    GrowingBuffer vertices; /* a Vector for each node, in its own frame; a mesh has the model's */
    Pose pose;              /* where it was last placed */
    Rotation turn;          /* from where it was before that */
} Solid;

/* False if memory ran out. Close it either way. */
bool tc_open_solid(Solid *solid, const tricot_model_collider *collider, uint32_t first_node);
void tc_close_solid(Solid *solid);

double tc_node_radius(const tricot_model_collider *collider, uint32_t own_node);

/* Makes a plane's triangle hold the foot of everything within `reach` of a point. */
void tc_centre_solid(Solid *solid, const tricot_model_collider *collider, Vector centre,
                     double reach);

/* Puts its nodes `fraction` of the way through the step. */
void tc_place_solid(Solid *solid, const tricot_model_collider *collider, double fraction,
                    Vector *x);

/* Whether a point lies within a plane, a box or a convex solid, as the step begins. */
bool tc_is_behind_planes(const tricot_model_collider *collider, Vector point);

#endif
