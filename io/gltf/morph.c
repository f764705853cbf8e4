/* Writes a clip as a mesh with morph targets.
 *
 * A target cannot change a mesh's indices. So a triangle that tears during the clip gets three
 * vertices of its own, which all go to its first corner once it has torn. */
#include "io/gltf/morph.h"

#include "io/mesh/cloth_mesh.h"

#include <stdlib.h>

typedef struct MorphVertex {
    float uv[2];
    uint32_t source;      /* the take's vertex that it follows, */
    uint32_t torn_in;     /* until this frame, */
    uint32_t torn_source; /* and from then on */
} MorphVertex;

typedef struct MorphMesh {
    Clip clip;
    GrowingBuffer vertices; /* of MorphVertex */
} MorphMesh;

bool tc_clip_has_triangles(Clip clip) {
    const uint32_t *torn_in = clip.take->torn_in.data;
    for (uint32_t i = 0; i < triangles_in(clip.take); i++) {
        if (torn_in[i] > clip.first) {
            return true;
        }
    }
    return false;
}

static size_t count_of_vertices(const MorphMesh *mesh) {
    return mesh->vertices.bytes / sizeof(MorphVertex);
}

/* v runs down in glTF, and up in Tricot as in OBJ. */
static uint32_t add_vertex(MorphMesh *mesh, const UvVertex *like, uint32_t torn_in,
                           uint32_t torn_source) {
    const MorphVertex vertex = {{like->uv[0], 1 - like->uv[1]}, like->source, torn_in, torn_source};
    tc_buffer_append(&mesh->vertices, &vertex, sizeof vertex);
    return (uint32_t)count_of_vertices(mesh) - 1;
}

/* Makes the vertices, and gives the accessor of the indices. */
static int add_triangles(Glb *glb, MorphMesh *mesh, const UvSplit *split) {
    const Take *take = mesh->clip.take;
    for (uint32_t i = 0; i < split->vertex_count; i++) {
        add_vertex(mesh, &split->vertices[i], NEVER_TORN, 0);
    }
    const size_t start = glb->binary.bytes;
    for (size_t corner = 0; corner < 3 * (size_t)triangles_in(take); corner++) {
        const uint32_t torn_in = ((const uint32_t *)take->torn_in.data)[corner / 3];
        if (torn_in <= mesh->clip.first) {
            continue;
        }
        uint32_t index = split->triangles[corner];
        if (torn_in <= mesh->clip.last) {
            const UvVertex *first = &split->vertices[split->triangles[corner - corner % 3]];
            index = add_vertex(mesh, &split->vertices[index], torn_in, first->source);
        }
        tc_buffer_append(&glb->binary, &index, sizeof index);
    }
    glb->failed |= mesh->vertices.failed;
    return tc_glb_accessor(glb, ACCESSOR_INDICES, start);
}

static int add_uvs(Glb *glb, const MorphMesh *mesh) {
    const size_t start = glb->binary.bytes;
    const MorphVertex *vertices = mesh->vertices.data;
    for (size_t i = 0; i < count_of_vertices(mesh); i++) {
        tc_buffer_append(&glb->binary, vertices[i].uv, sizeof vertices[i].uv);
    }
    return tc_glb_accessor(glb, ACCESSOR_UVS, start);
}

/* The positions or normals of the clip's first frame, or how a later frame's differ from those. */
static int add_vectors(Glb *glb, const MorphMesh *mesh, AccessorUse use, uint32_t frame) {
    const Take *take = mesh->clip.take;
    const GrowingBuffer *shapes = use == ACCESSOR_POSITIONS ? &take->positions : &take->normals;
    const float *base = shape_in(take, shapes, mesh->clip.first);
    const float *shape = shape_in(take, shapes, frame);
    const size_t start = glb->binary.bytes;
    for (size_t i = 0; i < count_of_vertices(mesh); i++) {
        const MorphVertex *vertex = (const MorphVertex *)mesh->vertices.data + i;
        const size_t source = frame < vertex->torn_in ? vertex->source : vertex->torn_source;
        float vector[3];
        for (size_t axis = 0; axis < 3; axis++) {
            const float before = frame > mesh->clip.first ? base[3 * vertex->source + axis] : 0;
            vector[axis] = shape[3 * source + axis] - before;
        }
        tc_buffer_append(&glb->binary, vector, sizeof vector);
    }
    return tc_glb_accessor(glb, use, start);
}

static json_t *attributes_in(Glb *glb, const MorphMesh *mesh, uint32_t frame) {
    const int positions = add_vectors(glb, mesh, ACCESSOR_POSITIONS, frame);
    json_t *attributes = json_pack("{si}", "POSITION", positions);
    if (mesh->clip.take->normals.bytes > 0) {
        const int normals = add_vectors(glb, mesh, ACCESSOR_NORMALS, frame);
        tc_glb_set(glb, attributes, "NORMAL", json_integer(normals));
    }
    return attributes;
}

static json_t *make_primitive(Glb *glb, MorphMesh *mesh, const UvSplit *split, int material) {
    const Clip clip = mesh->clip;
    json_t *primitive =
        json_pack("{si si}", "indices", add_triangles(glb, mesh, split), "material", material);
    json_t *attributes = attributes_in(glb, mesh, clip.first);
    if (clip.take->uvs.bytes > 0) {
        tc_glb_set(glb, attributes, "TEXCOORD_0", json_integer(add_uvs(glb, mesh)));
    }
    tc_glb_set(glb, primitive, "attributes", attributes);
    for (uint32_t target = 1; target <= targets_in(clip); target++) {
        tc_glb_append(glb, primitive, "targets", attributes_in(glb, mesh, clip.first + target));
    }
    return primitive;
}

int tc_add_morphing_mesh(Glb *glb, Clip clip, int material) {
    const IndexedMesh topology = {.triangles = clip.take->triangles.data,
                                  .uvs = clip.take->uvs.data,
                                  .vertex_count = clip.take->vertex_count,
                                  .triangle_count = triangles_in(clip.take)};
    UvSplit split;
    MorphMesh mesh = {.clip = clip};
    json_t *primitive =
        tc_split_uv_seams(&topology, &split) ? make_primitive(glb, &mesh, &split, material) : NULL;
    tc_uv_split_free(&split);
    free(mesh.vertices.data);
    json_t *described = json_pack("{ss}", "name", (const char *)clip.take->name.data);
    tc_glb_append(glb, described, "primitives", primitive);
    return tc_glb_append(glb, glb->document, "meshes", described);
}
