/* The edges of a collider's mesh: its rim, its winding, and the ridges that cloth can be drawn
 * over. */
#ifndef TRICOT_COLLIDERS_EDGES_H
#define TRICOT_COLLIDERS_EDGES_H

#include "core/features/colliders/mesh.h"

/* Fills a new mesh's rim bits, wings and sharpness. `place` is the collider's in its world, for
 * warnings. */
tricot_status tc_inspect_edges(Host *host, const tricot_collider_options *options, uint32_t place,
                               ColliderMesh *mesh);

#endif
