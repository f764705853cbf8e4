/* Reads the detailed meshes that a cloth drives. */
#include "io/scene/reader.h"

static void read_render_mesh(Reader *reader, const Node *node, const SceneCloth *cloth,
                             SceneRenderMesh *drawn) {
    const Node mesh = tc_member(node, "mesh");
    const Node weight = tc_member(node, "cloth_weight");
    drawn->shape.options = cloth->options;
    tc_read_object(reader, node, tc_render_mesh_keys, drawn);
    tc_read_cloth_mesh(reader, &mesh, &drawn->shape);
    tc_read_paint(reader, node, KEY_render_mesh_cloth_weight, &drawn->shape,
                  every_vertex(&drawn->shape), &drawn->cloth_weight);
    if (weight.value && cloth->skin.options.bone_count == 0) {
        tc_reject(reader, &weight, "blends with bones, but the cloth has no \"skin\"");
    }
}

void tc_read_render_meshes(Reader *reader, const Node *list, SceneCloth *cloth) {
    const size_t count = tc_count_objects(reader, list);
    cloth->render_meshes = tc_reader_allocate(reader, count, sizeof *cloth->render_meshes);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_object_at(list, i);
        read_render_mesh(reader, &node, cloth, &cloth->render_meshes[cloth->render_mesh_count++]);
    }
}
