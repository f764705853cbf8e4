/* Reads a cloth, its grid and its starting shape. */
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

static void read_start(Reader *reader, const Node *cloth_node, SceneCloth *cloth) {
    const Node node = tc_member(cloth_node, "start");
    IndexedMesh rest = cloth->mesh.given;
    rest.vertex_count = cloth->vertices;
    if (tc_read_object(reader, &node, tc_start_keys, cloth)) {
        tc_read_shape(reader, &node, &rest, &cloth->start);
    }
}

static void read_paints(Reader *reader, const Node *node, SceneCloth *cloth) {
    const Key *const keys[PAINTED_FIELDS] = {KEY_cloth_stretch_scale, KEY_cloth_bending_scale,
                                             KEY_cloth_drag_scale, KEY_cloth_damping};
    for (size_t i = 0; i < PAINTED_FIELDS; i++) {
        tc_read_paint(reader, node, keys[i], cloth, every_vertex(cloth), &cloth->paints[i]);
    }
}

static void read_group(Reader *reader, const Node *node, SceneCloth *cloth) {
    const Node name = tc_member(node, "group");
    const SceneCharacter *wearer = cloth->skin.character;
    cloth->group = tc_read_group_of(reader, node, wearer ? wearer->group : 0);
    if (wearer && cloth->group != wearer->group) {
        tc_reject(reader, &name, "must be that of its character");
    }
}

/* A character's origin does not apply to what it wears. */
static void check_fit(const Reader *reader, const Node *node, const SceneCloth *cloth) {
    if (!reading(reader) || !cloth->skin.character || cloth->start.positions) {
        return;
    }
    double low[3];
    double high[3];
    const double size = tc_mesh_bounds(&cloth->skin.character->body.mesh, low, high);
    double nearest = INFINITY;
    for (uint32_t i = 0; i < cloth->particles; i++) {
        double point[3];
        double outside = 0;
        tc_place_particle(cloth, i, point);
        for (int axis = 0; axis < 3; axis++) {
            outside = fmax(outside, fmax(low[axis] - point[axis], point[axis] - high[axis]));
        }
        nearest = fmin(nearest, outside);
    }
    if (nearest > size / 2) {
        tc_caution(reader, node,
                   "is far from its character: give it the same \"origin\" and \"rotation\"");
    }
}

static void read_handover(Reader *reader, const Node *cloth_node, SceneCloth *cloth) {
    const Node node = tc_member(cloth_node, "take_state");
    const Node from = tc_member(&node, "from");
    uint32_t place = 0;
    if (tc_read_object(reader, &node, tc_handover_keys, cloth) &&
        tc_read_name(reader, &from, reader->cloth_names, "earlier cloth", &place)) {
        cloth->source = &reader->scene->cloths[place];
        cloth->handover_step = tc_read_step(reader, &node, KEY_handover_time, 0);
        if (cloth->source->group != cloth->group && reader->scene->groups[cloth->group].is_copied) {
            tc_reject(reader, &from, "must be in the same group, since that has copies");
        }
    }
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
    const Node drawn = tc_member(node, "render_meshes");
    tc_read_material(reader, &material, &cloth->material);
    tc_read_pins(reader, &pins, cloth);
    tc_read_skin(reader, &skin, cloth);
    tc_read_particles(reader, node, cloth);
    tc_read_render_meshes(reader, &drawn, cloth);
    read_start(reader, node, cloth);
    read_paints(reader, node, cloth);
    read_group(reader, node, cloth);
    read_handover(reader, node, cloth);
    check_fit(reader, node, cloth);
    tc_read_track(reader, node, tc_pressure_keyframe_keys, KEY_pressure_keyframe_pressure,
                  &cloth->pressure, &cloth->pressures);
}
