/* Reading a cloth's triangles, edges, hinges and pins as the caller's vertex indices. */
#include "core/base/arguments.h"
#include "core/features/hinges/hinges.h"
#include "core/features/pins/pins.h"
#include "core/features/tearing/tearing.h"
#include "core/runtime/prepare.h"

static tricot_status read_triangles(tricot_world *world, const Cloth *cloth, uint32_t *indices) {
    if (is_on_host(cloth) || !uses(cloth, FEATURE_tearing)) {
        tc_list_triangles(cloth, &cloth->staged, indices);
        return TRICOT_OK;
    }
    ClothState state;
    TRY(tc_read_state(world, cloth, &state));
    tc_list_triangles(cloth, &state, indices);
    tc_free_state(&world->host, &state);
    return TRICOT_OK;
}

tricot_status tricot_cloth_read_indices(tricot_world *world, tricot_cloth cloth,
                                        tricot_topology topology, uint32_t *indices, size_t count) {
    Cloth *own = NULL;
    TRY(tc_find_cloth(world, cloth, &own));
    const size_t lengths[] = {3 * (size_t)own->triangle_count,
                              2 * (size_t)own->sets[CONSTRAINT_stretch_links].count,
                              4 * (size_t)own->sizes[POOL_hinges], pins_of(own)->count};
    REQUIRE(tc_within(&world->host, "topology", topology, 0, TRICOT_TOPOLOGY_PINS) &&
            tc_array_fits(&world->host, indices, count, lengths[topology]));
    if (topology == TRICOT_TOPOLOGY_TRIANGLES) {
        return read_triangles(world, own, indices);
    }
    ConstraintCursor edges = {0};
    for (size_t i = 0; i < count; i++) {
        if (topology == TRICOT_TOPOLOGY_EDGES) {
            if (i % 2 == 0) {
                tc_next_constraint(own, CONSTRAINT_stretch_links, &edges);
            }
            indices[i] = own->vertex_of[edges.constraint.at[i % 2]];
        } else if (topology == TRICOT_TOPOLOGY_HINGES) {
            const Constraint *hinges = own->sets[CONSTRAINT_hinges].items;
            indices[i] = own->vertex_of[hinges[solved_hinge(own, i / 4)].at[i % 4]];
        } else {
            indices[i] = pins_of(own)->items[i].vertex;
        }
    }
    return TRICOT_OK;
}
