/* Reads a mesh's named groups of vertices, and finds them by name. */
#include "io/scene/reader.h"

static void read_group(Reader *reader, const Node *node, uint32_t vertex_count,
                       VertexGroup *group) {
    const Key index_key = {.type = KEY_UINT32, .most = (double)vertex_count - 1};
    const Node indices = tc_member(node, "indices");
    const Node weights = tc_member(node, "weights");
    group->name = "";
    tc_read_object(reader, node, tc_vertex_group_keys, group);
    group->count = (uint32_t)tc_read_length(reader, &indices, KEY_vertex_group_indices);
    group->vertices = tc_reader_allocate(reader, group->count, sizeof *group->vertices);
    group->weights = tc_reader_allocate(reader, group->count, sizeof *group->weights);
    for (uint32_t i = 0; i < group->count && reading(reader); i++) {
        const Node index = tc_element(&indices, i);
        tc_read_value(reader, &index, &index_key, &group->vertices[i]);
        group->weights[i] = 1;
    }
    tc_read_numbers(reader, &weights, KEY_vertex_group_weights, group->count, group->weights);
}

void tc_read_vertex_groups(Reader *reader, const Node *mesh_node, SceneMesh *mesh) {
    const Node list = tc_member(mesh_node, "vertex_groups");
    const size_t count = tc_read_length(reader, &list, KEY_mesh_vertex_groups);
    if (count > 0) {
        mesh->groups = tc_reader_allocate(reader, count, sizeof *mesh->groups);
        mesh->group_names = tc_reader_table(reader);
    }
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        read_group(reader, &node, mesh->given.vertex_count, &mesh->groups[i]);
        tc_note_name(reader, mesh->group_names, mesh->groups[i].name, i);
    }
}

const VertexGroup *tc_read_group_name(Reader *reader, const Node *node, const SceneMesh *mesh) {
    uint32_t place = 0;
    return tc_read_name(reader, node, mesh->group_names, "vertex group", &place)
               ? &mesh->groups[place]
               : NULL;
}

/* Several joints may have one heir, whose weights then add up. */
static void bequeath(Influences skin, size_t vertex, const uint32_t *heirs) {
    uint32_t *bones = skin.bones + INFLUENCES * vertex;
    float *weights = skin.weights + INFLUENCES * vertex;
    for (int i = 0; i < INFLUENCES; i++) {
        const uint32_t heir = heirs[bones[i]];
        bones[i] = heir == NO_JOINT ? 0 : heir;
        weights[i] = heir == NO_JOINT ? 0 : weights[i];
    }
}

Influences tc_read_influences(Reader *reader, const Node *node, const SceneMesh *mesh,
                              const Character *character, const uint32_t *heirs) {
    const Selection all = {mesh->places, mesh->given.vertex_count};
    const size_t count = simulated_mesh(mesh)->vertex_count;
    const Influences skin = {tc_reader_allocate(reader, count, INFLUENCES * sizeof(uint32_t)),
                             tc_reader_allocate(reader, count, INFLUENCES * sizeof(float))};
    if (!mesh->group_names) {
        tc_reject(reader, node, "needs a mesh with \"vertex_groups\" that have the joints' names");
    }
    for (uint32_t joint = 0; joint < character->joint_count && reading(reader); joint++) {
        const char *name = character->joints[joint].name;
        const json_t *place = json_object_get(mesh->group_names, name);
        if (json_is_null(place)) {
            tc_reject(reader, node, "more than one vertex group is called \"%.60s\"", name);
        }
        const VertexGroup *group = &mesh->groups[json_integer_value(place)];
        for (uint32_t i = 0; place && i < group->count; i++) {
            tc_offer_bone(skin, particle_at(all, group->vertices[i]), joint,
                          (float)group->weights[i]);
        }
    }
    for (size_t vertex = 0; vertex < count && reading(reader); vertex++) {
        if (heirs) {
            bequeath(skin, vertex, heirs);
        }
        if (!tc_normalise_bones(skin, vertex)) {
            tc_reject(reader, node, "no joint's vertex group gives vertex %zu a weight", vertex);
        }
    }
    return skin;
}
