/* Gives a cloth its render meshes. Their vertices are those of tc_split_uv_seams. */
#include "io/mesh/shading.h"
#include "io/scene/player.h"

#include <stdlib.h>
#include <string.h>

/* Each has room for the split's vertices, and starts with the values of the mesh's own. */
typedef struct VertexArrays {
    double *starts; /* in world space */
    float *positions;
    float *normals;
    float *tangents;
    float *cloth_weights;
    Influences skin;
} VertexArrays;

static bool allocate_arrays(size_t count, VertexArrays *arrays) {
    *arrays = (VertexArrays){
        calloc(count, 3 * sizeof(double)),
        calloc(count, 3 * sizeof(float)),
        calloc(count, 3 * sizeof(float)),
        calloc(count, 4 * sizeof(float)),
        calloc(count, sizeof(float)),
        {calloc(count, INFLUENCES * sizeof(uint32_t)), calloc(count, INFLUENCES * sizeof(float))}};
    return arrays->starts && arrays->positions && arrays->normals && arrays->tangents &&
           arrays->cloth_weights && arrays->skin.bones && arrays->skin.weights;
}

static void free_arrays(VertexArrays *arrays) {
    free(arrays->starts);
    free(arrays->positions);
    free(arrays->normals);
    free(arrays->tangents);
    free(arrays->cloth_weights);
    free(arrays->skin.bones);
    free(arrays->skin.weights);
}

static void place_vertices(const SceneRenderMesh *drawn, const VertexArrays *arrays) {
    const SceneCloth *shape = &drawn->shape;
    const double *positions = simulated_mesh(&shape->mesh)->positions;
    Transform placement = {.scale = {shape->mesh.scale, shape->mesh.scale, shape->mesh.scale}};
    memcpy(placement.position, shape->options.origin, sizeof placement.position);
    memcpy(placement.rotation, shape->options.rotation, sizeof placement.rotation);
    tc_scale_to_unit(placement.rotation, 4);
    const Affine map = tc_affine_from(&placement);
    for (size_t i = 0; i < shape->particles; i++) {
        tc_affine_point(&map, positions + 3 * i, arrays->starts + 3 * i);
        arrays->cloth_weights[i] = (float)drawn->cloth_weight.base;
    }
    tc_paint_over(&drawn->cloth_weight, shape, arrays->starts, arrays->cloth_weights);
}

static void spread_over_seams(const IndexedMesh *mesh, const UvSplit *split,
                              const VertexArrays *arrays) {
    for (size_t i = 0; i < split->vertex_count; i++) {
        const size_t source = split->vertices[i].source;
        for (size_t axis = 0; axis < 3; axis++) {
            arrays->positions[3 * i + axis] = (float)mesh->positions[3 * source + axis];
        }
        arrays->cloth_weights[i] = arrays->cloth_weights[source];
        for (size_t k = 0; k < INFLUENCES; k++) {
            arrays->skin.bones[INFLUENCES * i + k] = arrays->skin.bones[INFLUENCES * source + k];
            arrays->skin.weights[INFLUENCES * i + k] =
                arrays->skin.weights[INFLUENCES * source + k];
        }
    }
}

static tricot_status add_arrays(const SceneCloth *cloth, const SceneRenderMesh *drawn,
                                const UvSplit *split, const VertexArrays *arrays,
                                tricot_world *world, tricot_cloth handle, tricot_error *error) {
    IndexedMesh mesh = *simulated_mesh(&drawn->shape.mesh);
    const bool blended = drawn->cloth_weight.layer_count > 0;
    place_vertices(drawn, arrays);
    IndexedMesh placed = mesh;
    placed.positions = arrays->starts;
    const tricot_status status =
        blended ? tc_scene_weigh_mesh(cloth, world, handle, &placed, arrays->skin, error)
                : TRICOT_OK;
    if (status != TRICOT_OK) {
        return status;
    }
    spread_over_seams(&mesh, split, arrays);
    tc_shade_mesh(&mesh, split, arrays->normals, arrays->tangents);
    tricot_render_mesh_options options;
    tricot_render_mesh_options_default(&options, sizeof options);
    options.positions = arrays->positions;
    options.normals = arrays->normals;
    options.tangents = mesh.uvs ? arrays->tangents : NULL;
    options.cloth_weights = arrays->cloth_weights;
    options.bones = blended ? arrays->skin.bones : NULL;
    options.bone_weights = blended ? arrays->skin.weights : NULL;
    options.vertex_count = split->vertex_count;
    options.whole_garment = drawn->whole_garment;
    options.scale = drawn->shape.mesh.scale;
    return tc_error_relay(error, world,
                          tricot_cloth_add_render_mesh(world, handle, &options, NULL));
}

tricot_status tc_scene_add_render_meshes(const SceneCloth *cloth, tricot_world *world,
                                         tricot_cloth handle, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < cloth->render_mesh_count && status == TRICOT_OK; i++) {
        const SceneRenderMesh *drawn = &cloth->render_meshes[i];
        UvSplit split;
        VertexArrays arrays = {0};
        status = tc_split_uv_seams(simulated_mesh(&drawn->shape.mesh), &split) &&
                         allocate_arrays(split.vertex_count, &arrays)
                     ? add_arrays(cloth, drawn, &split, &arrays, world, handle, error)
                     : tc_error_no_memory(error);
        free_arrays(&arrays);
        tc_uv_split_free(&split);
    }
    return status;
}
