/* Takes in a caller's triangle mesh, flaws and all. */
#ifndef TRICOT_CORE_MODEL_MESH_H
#define TRICOT_CORE_MODEL_MESH_H

#include "core/model/cloth.h"

/* Scaled, but not yet placed. */
Vector tc_mesh_vertex(const tricot_mesh *mesh, uint32_t vertex);

/* Gives one counted warning for each kind of flaw. */
tricot_status tc_shape_mesh(Host *host, Cloth *cloth, const tricot_mesh *mesh);

#endif
