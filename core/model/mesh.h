/* Takes in a caller's triangle mesh, flaws and all. */
#ifndef TRICOT_CORE_MODEL_MESH_H
#define TRICOT_CORE_MODEL_MESH_H

#include "core/model/cloth.h"

/* Scaled, but not yet placed. */
Vector tc_mesh_vertex(const tricot_mesh *mesh, uint32_t vertex);

tricot_status tc_shape_mesh(Host *host, Cloth *cloth, const tricot_mesh *mesh);
/* Gives one counted warning for each kind of flaw. */
void tc_report_flaws(const Host *host, const Cloth *cloth);

uint64_t tc_hash_mesh(const tricot_mesh *mesh);
/* Whether a tricot_mesh would give exactly this cloth's shape. */
bool tc_is_from_mesh(const Cloth *cloth, const void *mesh);

#endif
