/* Converts a file's nodes to joints in their bind pose, and its animations to clips. */
#include "io/import/assimp/convert.h"
#include "io/mesh/groups.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

static const double DEFAULT_TICKS_PER_SECOND = 25;

Affine tc_affine_of(const struct aiMatrix4x4 *matrix) {
    return (Affine){{{matrix->a1, matrix->a2, matrix->a3, matrix->a4},
                     {matrix->b1, matrix->b2, matrix->b3, matrix->b4},
                     {matrix->c1, matrix->c2, matrix->c3, matrix->c4}}};
}

Affine tc_inverse_of(const Affine *map, const char *name) {
    Affine inverse;
    if (!tc_affine_invert(map, &inverse)) {
        tc_reply_failure(TRICOT_ERROR_FORMAT,
                         "the matrix of \"%.60s\" has no inverse; is it scaled to nothing?", name);
    }
    return inverse;
}

static const char *clean_name(const struct aiString *name) {
    return json_string_value(tc_reply_needs(tc_name_to_json(name->data)));
}

ImportNode *tc_find_node(const Import *import, const struct aiString *name) {
    const json_t *number = json_object_get(import->node_numbers, clean_name(name));
    ImportNode *node = number ? &import->nodes[json_integer_value(number)] : NULL;
    if (node && node->has_namesake) {
        tc_reply_failure(TRICOT_ERROR_FORMAT,
                         "several nodes are called \"%.60s\"; give each joint its own name",
                         node->name);
    }
    return node;
}

static size_t count_nodes(const struct aiNode *node) {
    size_t count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count += count_nodes(node->mChildren[i]);
    }
    return count;
}

static void add_node(Import *import, const struct aiNode *source, ImportNode *parent) {
    const size_t number = import->node_count++;
    ImportNode *node = &import->nodes[number];
    *node = (ImportNode){.source = source, .parent = parent, .name = clean_name(&source->mName)};
    node->local = tc_affine_of(&source->mTransformation);
    node->rest = parent ? tc_affine_product(&parent->rest, &node->local) : node->local;
    const json_t *namesake = json_object_get(import->node_numbers, node->name);
    if (namesake) {
        import->nodes[json_integer_value(namesake)].has_namesake = true;
    }
    if (namesake || !*node->name) {
        node->name = tc_reply_needs(tc_format("%s#%zu", node->name, number));
    }
    tc_reply_set(import->node_numbers, node->name, json_integer((json_int_t)number));
    for (unsigned i = 0; i < source->mNumChildren; i++) {
        add_node(import, source->mChildren[i], node);
    }
}

void tc_list_nodes(Import *import) {
    const struct aiNode *root = import->scene->mRootNode;
    import->nodes = tc_reply_needs(calloc(count_nodes(root), sizeof *import->nodes));
    import->node_numbers = tc_reply_needs(json_object());
    add_node(import, root, NULL);
}

static Transform local_bind(const ImportNode *node) {
    if (!node->is_bone || !node->parent) {
        return tc_affine_split(node->is_bone ? &node->bind : &node->local);
    }
    const Affine inverse = tc_inverse_of(&node->parent->bind, node->parent->name);
    const Affine local = tc_affine_product(&inverse, &node->bind);
    return tc_affine_split(&local);
}

json_t *tc_convert_joints(const Import *import) {
    static const char what[] = "part of a node's matrix";
    json_t *joints = tc_reply_needs(json_array());
    for (const ImportNode *node = import->nodes; node < import->nodes + import->node_count;
         node++) {
        if (node->is_joint) {
            const Transform bind = local_bind(node);
            tc_reply_append(joints, json_pack("{ss ss* so so so}", "name", node->name, "parent",
                                              node->parent ? node->parent->name : NULL, "position",
                                              tc_reply_numbers(bind.position, 3, what), "rotation",
                                              tc_reply_numbers(bind.rotation, 4, what), "scale",
                                              tc_reply_numbers(bind.scale, 3, what)));
        }
    }
    return joints;
}

/* `key` is a time and then a value. One that is no later than the last is dropped. */
static void add_key(json_t *keys, const double *key, size_t width) {
    const json_t *last = json_array_get(keys, json_array_size(keys) - 1);
    json_t *numbers = tc_reply_numbers(key, width, "part of a keyframe");
    if (!last || (float)key[0] > (float)json_real_value(json_array_get(last, 0))) {
        tc_reply_append(keys, numbers);
    }
}

/* Without keys, a node keeps the value that the file gives it. */
static json_t *vector_keys(const struct aiVectorKey *given, unsigned count, double rate,
                           const double rest[3]) {
    json_t *keys = tc_reply_needs(json_array());
    for (unsigned i = 0; i < count; i++) {
        const struct aiVector3D value = given[i].mValue;
        add_key(keys, (const double[]){given[i].mTime / rate, value.x, value.y, value.z}, 4);
    }
    if (count == 0) {
        add_key(keys, (const double[]){0, rest[0], rest[1], rest[2]}, 4);
    }
    return keys;
}

static json_t *rotation_keys(const struct aiQuatKey *given, unsigned count, double rate,
                             const double rest[4]) {
    json_t *keys = tc_reply_needs(json_array());
    for (unsigned i = 0; i < count; i++) {
        const struct aiQuaternion q = given[i].mValue;
        add_key(keys, (const double[]){given[i].mTime / rate, q.x, q.y, q.z, q.w}, 5);
    }
    if (count == 0) {
        add_key(keys, (const double[]){0, rest[0], rest[1], rest[2], rest[3]}, 5);
    }
    return keys;
}

static json_t *convert_track(const ImportNode *node, const struct aiNodeAnim *channel,
                             double rate) {
    const Transform rest = tc_affine_split(&node->local);
    return json_pack(
        "{ss so so so}", "joint", node->name, "positions",
        vector_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate, rest.position),
        "rotations",
        rotation_keys(channel->mRotationKeys, channel->mNumRotationKeys, rate, rest.rotation),
        "scales", vector_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate, rest.scale));
}

static json_t *convert_tracks(const Import *import, const struct aiAnimation *animation) {
    static const struct aiNodeAnim still;
    const double rate =
        animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
    json_t *tracks = tc_reply_needs(json_array());
    for (const ImportNode *node = import->nodes; node < import->nodes + import->node_count;
         node++) {
        const struct aiNodeAnim *channel = &still;
        for (unsigned i = 0; node->is_joint && i < animation->mNumChannels; i++) {
            const struct aiString *name = &animation->mChannels[i]->mNodeName;
            if (strcmp(name->data, node->source->mName.data) == 0 && tc_find_node(import, name)) {
                channel = animation->mChannels[i];
            }
        }
        if (node->is_joint) {
            tc_reply_append(tracks, convert_track(node, channel, rate));
        }
    }
    return tracks;
}

json_t *tc_convert_clips(const Import *import) {
    json_t *clips = tc_reply_needs(json_array());
    for (unsigned i = 0; i < import->scene->mNumAnimations; i++) {
        const struct aiAnimation *animation = import->scene->mAnimations[i];
        json_t *name = animation->mName.length > 0 ? tc_name_to_json(animation->mName.data)
                                                   : json_sprintf("clip%u", i);
        tc_reply_append(
            clips, json_pack("{so so}", "name", name, "tracks", convert_tracks(import, animation)));
    }
    return clips;
}
