/* Joins a file's chosen meshes into one, in their bind pose, and welds its split vertices. Joints,
 * nodes, meshes, materials and colours all become vertex groups. */
#include "io/import/assimp/convert.h"
#include "io/mesh/groups.h"
#include "io/mesh/mesh.h"
#include "support/nearest.h"

#include <stdlib.h>
#include <string.h>

/* A mesh, at one of the nodes that show it. */
typedef struct Piece {
    ImportNode *node;
    const struct aiMesh *mesh;
    Affine placement; /* of its vertices in the bind pose */
} Piece;

static const char *material_name(const Import *import, const struct aiMesh *mesh) {
    const struct aiMaterial *material = import->scene->mMaterials[mesh->mMaterialIndex];
    for (unsigned i = 0; i < material->mNumProperties; i++) {
        const struct aiMaterialProperty *property = material->mProperties[i];
        if (property->mType == aiPTI_String && strcmp(property->mKey.data, "?mat.name") == 0) {
            return property->mData + sizeof(uint32_t); /* past its length */
        }
    }
    return "";
}

static bool is_called(const Import *import, const Piece *piece, Nearest *part) {
    tc_nearest_offer(part, piece->mesh->mName.data);
    tc_nearest_offer(part, material_name(import, piece->mesh));
    bool found = strcmp(piece->mesh->mName.data, part->typed) == 0 ||
                 strcmp(material_name(import, piece->mesh), part->typed) == 0;
    for (const ImportNode *node = piece->node; node; node = node->parent) {
        tc_nearest_offer(part, node->name);
        found = found || strcmp(node->name, part->typed) == 0;
    }
    return found;
}

static Piece *choose_pieces(const Import *import, const char *part, size_t *count) {
    GrowingBuffer pieces = {0};
    Nearest nearest = {.typed = part};
    for (ImportNode *node = import->nodes; node < import->nodes + import->node_count; node++) {
        for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
            const Piece piece = {.node = node,
                                 .mesh = import->scene->mMeshes[node->source->mMeshes[i]]};
            if ((piece.mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) &&
                (!part || is_called(import, &piece, &nearest))) {
                tc_buffer_append(&pieces, &piece, sizeof piece);
            }
        }
    }
    *count = pieces.bytes / sizeof(Piece);
    if (*count == 0 && nearest.name) {
        tc_reply_failure(TRICOT_ERROR_FORMAT,
                         "no node, mesh or material is called \"%.60s\"; the nearest is \"%.60s\"",
                         part, nearest.name);
    } else if (*count == 0) {
        tc_reply_failure(TRICOT_ERROR_FORMAT, "the file has no triangles");
    }
    return tc_reply_needs(pieces.failed ? NULL : pieces.data);
}

/* ---- The bind pose --------------------------------------------------------------------------- */

static ImportNode *node_of(const Import *import, const struct aiBone *bone) {
    ImportNode *node = tc_find_node(import, &bone->mName);
    if (!node) {
        tc_reply_failure(TRICOT_ERROR_FORMAT, "the bone \"%.60s\" is no node of the file's scene",
                         bone->mName.data);
    }
    return node;
}

/* Within what float32 leaves of a chain of products. */
static bool nearly_equal(const Affine *a, const Affine *b) {
    double size = 0;
    double difference = 0;
    for (int i = 0; i < 12; i++) {
        size = fmax(size, fabs(a->rows[i / 4][i % 4]));
        difference = fmax(difference, fabs(a->rows[i / 4][i % 4] - b->rows[i / 4][i % 4]));
    }
    return difference <= 2e-3 * size;
}

/* A skinned mesh may be in any units and axes, which its bones make up for. If the nodes are in the
 * bind pose, all its bones agree on where it stands. If not, its own node has to say. */
static Affine place_skinned(const Import *import, const Piece *piece) {
    Affine agreed = piece->node->rest;
    for (unsigned i = 0; i < piece->mesh->mNumBones; i++) {
        const struct aiBone *bone = piece->mesh->mBones[i];
        const Affine offset = tc_affine_of(&bone->mOffsetMatrix);
        const Affine placement = tc_affine_product(&node_of(import, bone)->rest, &offset);
        if (i == 0) {
            agreed = placement;
        } else if (!nearly_equal(&agreed, &placement)) {
            return piece->node->rest;
        }
    }
    return agreed;
}

static void make_joint(ImportNode *node) {
    for (; node && !node->is_joint; node = node->parent) {
        node->is_joint = true;
    }
}

static void bind_bones(const Import *import, Piece *piece) {
    piece->placement = place_skinned(import, piece);
    for (unsigned i = 0; i < piece->mesh->mNumBones; i++) {
        ImportNode *node = node_of(import, piece->mesh->mBones[i]);
        const Affine offset = tc_affine_of(&piece->mesh->mBones[i]->mOffsetMatrix);
        const Affine inverse = tc_inverse_of(&offset, node->name);
        const Affine bind = tc_affine_product(&piece->placement, &inverse);
        if (node->is_bone && !nearly_equal(&node->bind, &bind)) {
            tc_reply_failure(TRICOT_ERROR_FORMAT,
                             "its meshes are bound to \"%.60s\" in different poses; choose one of "
                             "them with \"part\"",
                             node->name);
        }
        node->bind = bind;
        node->is_bone = true;
        make_joint(node);
    }
}

/* A mesh without bones has its node as its one joint. */
static void find_bind_pose(Import *import, Piece *pieces, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bind_bones(import, &pieces[i]);
    }
    for (ImportNode *node = import->nodes; node < import->nodes + import->node_count; node++) {
        if (!node->is_bone) {
            node->bind =
                node->parent ? tc_affine_product(&node->parent->bind, &node->local) : node->local;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (pieces[i].mesh->mNumBones == 0) {
            pieces[i].placement = pieces[i].node->bind;
            make_joint(pieces[i].node);
        }
    }
}

/* ---- Geometry and groups --------------------------------------------------------------------- */

static IndexedMesh allocate_for(const Piece *pieces, size_t count) {
    uint64_t vertices = 0;
    uint64_t faces = 0;
    bool with_uvs = false;
    for (size_t i = 0; i < count; i++) {
        vertices += pieces[i].mesh->mNumVertices;
        faces += pieces[i].mesh->mNumFaces;
        with_uvs = with_uvs || pieces[i].mesh->mTextureCoords[0];
    }
    if (vertices > TRICOT_MAX_PARTICLES || faces > MAX_MESH_TRIANGLES) {
        tc_reply_failure(TRICOT_ERROR_LIMIT, "over the limit of %d vertices or %d triangles",
                         TRICOT_MAX_PARTICLES, MAX_MESH_TRIANGLES);
    }
    IndexedMesh mesh = {.vertex_count = (uint32_t)vertices, .triangle_count = (uint32_t)faces};
    tc_reply_needs(tc_mesh_allocate(&mesh, with_uvs) ? mesh.positions : NULL);
    mesh.vertex_count = mesh.triangle_count = 0;
    return mesh;
}

/* A mirror turns triangles over, so their corners are then taken backwards. */
static void add_triangles(const Piece *piece, IndexedMesh *mesh) {
    const struct aiVector3D *uvs = piece->mesh->mTextureCoords[0];
    const bool mirrored = tc_affine_determinant(&piece->placement) < 0;
    for (unsigned i = 0; i < piece->mesh->mNumFaces; i++) {
        const struct aiFace *face = &piece->mesh->mFaces[i];
        for (size_t corner = 0; corner < 3 && face->mNumIndices == 3; corner++) {
            const size_t slot = 3 * (size_t)mesh->triangle_count + corner;
            const unsigned vertex = face->mIndices[mirrored ? 2 - corner : corner];
            mesh->triangles[slot] = mesh->vertex_count + vertex;
            if (uvs && mesh->uvs) {
                mesh->uvs[2 * slot] = uvs[vertex].x;
                mesh->uvs[2 * slot + 1] = uvs[vertex].y;
            }
        }
        mesh->triangle_count += face->mNumIndices == 3;
    }
}

static void add_vertices(const Piece *piece, IndexedMesh *mesh) {
    for (unsigned i = 0; i < piece->mesh->mNumVertices; i++) {
        const struct aiVector3D given = piece->mesh->mVertices[i];
        double *position = mesh->positions + 3 * (size_t)mesh->vertex_count++;
        tc_affine_point(&piece->placement, (const double[]){given.x, given.y, given.z}, position);
        if (!isfinite(position[0] + position[1] + position[2])) {
            tc_reply_failure(TRICOT_ERROR_FORMAT, "the file is damaged: a vertex is not finite");
        }
    }
}

static void add_whole(GroupList *groups, const char *prefix, const char *name, uint32_t first,
                      const struct aiMesh *mesh) {
    if (*name) {
        const uint32_t group = tc_groups_find(groups, prefix, name, strlen(name));
        for (uint32_t i = 0; i < mesh->mNumVertices; i++) {
            tc_groups_add(groups, group, first + i, 1);
        }
    }
}

static void add_colours(GroupList *groups, uint32_t first, const struct aiMesh *mesh) {
    for (unsigned set = 0; set < AI_MAX_NUMBER_OF_COLOR_SETS; set++) {
        for (unsigned channel = 0; channel < 4 && mesh->mColors[set]; channel++) {
            const uint32_t group = tc_groups_find_colour(groups, set, channel);
            for (uint32_t i = 0; i < mesh->mNumVertices; i++) {
                const struct aiColor4D colour = mesh->mColors[set][i];
                const float channels[4] = {colour.r, colour.g, colour.b, colour.a};
                tc_groups_add(groups, group, first + i, channels[channel]);
            }
        }
    }
}

/* A joint's group holds its weights, so a skinned mesh does not join that of its node. */
static void add_groups(const Import *import, const Piece *piece, uint32_t first,
                       GroupList *groups) {
    const struct aiMesh *mesh = piece->mesh;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const char *name = node_of(import, bone)->name;
        const uint32_t group = tc_groups_find(groups, "", name, strlen(name));
        for (unsigned j = 0; j < bone->mNumWeights; j++) {
            tc_groups_add(groups, group, first + bone->mWeights[j].mVertexId,
                          bone->mWeights[j].mWeight);
        }
    }
    if (mesh->mNumBones == 0 || !piece->node->is_joint) {
        add_whole(groups, "", piece->node->name, first, mesh);
    }
    add_whole(groups, "mesh:", mesh->mName.data, first, mesh);
    add_whole(groups, "material:", material_name(import, mesh), first, mesh);
    add_colours(groups, first, mesh);
}

static json_t *mesh_to_json(const IndexedMesh *mesh) {
    json_t *model = tc_reply_needs(json_pack("{s[] s[] s[]}", "vertices", "triangles", "uvs"));
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        tc_reply_append(json_object_get(model, "vertices"),
                        tc_reply_numbers(mesh->positions + 3 * i, 3, "a vertex's coordinate"));
    }
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *corners = mesh->triangles + 3 * i;
        tc_reply_append(json_object_get(model, "triangles"),
                        json_pack("[iii]", (int)corners[0], (int)corners[1], (int)corners[2]));
    }
    for (size_t i = 0; mesh->uvs && i < mesh->triangle_count; i++) {
        const float *uv = mesh->uvs + 6 * i;
        const double values[6] = {uv[0], uv[1], uv[2], uv[3], uv[4], uv[5]};
        tc_reply_append(json_object_get(model, "uvs"), tc_reply_numbers(values, 6, "a UV"));
    }
    if (!mesh->uvs) {
        json_object_del(model, "uvs");
    }
    return model;
}

json_t *tc_convert_meshes(Import *import, const char *part) {
    size_t count = 0;
    Piece *pieces = choose_pieces(import, part, &count);
    find_bind_pose(import, pieces, count);
    IndexedMesh split = allocate_for(pieces, count);
    GroupList groups = {0};
    for (size_t i = 0; i < count; i++) {
        add_groups(import, &pieces[i], split.vertex_count, &groups);
        add_triangles(&pieces[i], &split);
        add_vertices(&pieces[i], &split);
    }
    IndexedMesh welded = {0};
    uint32_t *places = tc_reply_needs(calloc((size_t)split.vertex_count + 1, sizeof *places));
    tc_reply_needs(tc_mesh_weld(&split, 0, &welded, places) ? places : NULL);
    if (welded.triangle_count == 0) {
        tc_reply_failure(TRICOT_ERROR_FORMAT, "none of its triangles has three distinct corners");
    }
    json_t *model = mesh_to_json(&welded);
    tc_reply_set(model, "vertex_groups", tc_groups_finish(&groups, places));
    return model;
}
