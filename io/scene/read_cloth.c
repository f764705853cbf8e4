/* Reads a cloth and its grid. */
#include "io/scene/reader.h"

#include <inttypes.h>

static void count_grid(Reader *reader, const Node *node, SceneCloth *cloth) {
    const uint64_t particles = (uint64_t)cloth->grid.columns * cloth->grid.rows;
    if (particles > TRICOT_MAX_PARTICLES) {
        char cause[96];
        snprintf(cause, sizeof cause, "has %" PRIu64 " particles, but the limit is %d", particles,
                 TRICOT_MAX_PARTICLES);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
    cloth->vertices = cloth->particles = (uint32_t)particles;
}

void tc_read_cloth(Reader *reader, const Node *node, SceneCloth *cloth) {
    cloth->name = "";
    tricot_grid_default(&cloth->grid, sizeof cloth->grid);
    tricot_cloth_options_default(&cloth->options, sizeof cloth->options);
    tc_read_object(reader, node, tc_cloth_keys, cloth);
    if (json_object_get(node->value, "tethers")) {
        cloth->options.tethers = cloth->options.tethers ? TRICOT_TETHERS_ON : TRICOT_TETHERS_OFF;
    }
    const Node grid = tc_member(node, "grid");
    const Node mesh = tc_member(node, "mesh");
    if (!grid.value == !mesh.value) {
        tc_reject(reader, node, "needs either a \"grid\" or a \"mesh\"");
    } else if (grid.value) {
        count_grid(reader, &grid, cloth);
    } else {
        tc_read_cloth_mesh(reader, &mesh, cloth);
    }
    const Node material = tc_member(node, "material");
    const Node pins = tc_member(node, "pins");
    const Node skin = tc_member(node, "skin");
    tc_read_material(reader, &material, &cloth->material);
    tc_read_pins(reader, &pins, cloth);
    tc_read_skin(reader, &skin, cloth);
    tc_read_particles(reader, node, cloth);
    tc_read_track(reader, node, tc_pressure_keyframe_keys, KEY_pressure_keyframe_pressure,
                  &cloth->pressure, &cloth->pressures);
}
