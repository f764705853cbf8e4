/* Reads a cloth's skin: its bones or its character, and the values that are painted on its
 * particles. */
#include "io/scene/reader.h"

/* The skin's own bones come before the colliders. */
static void read_parent(Reader *reader, const Node *node, json_t *bone_names, SceneSkin *skin,
                        Motion *motion) {
    const Node parent = tc_member(node, "parent");
    const bool is_bone = json_is_string(parent.value) &&
                         json_object_get(bone_names, json_string_value(parent.value));
    uint32_t place = 0;
    if (tc_read_name(reader, &parent, is_bone ? bone_names : reader->collider_names,
                     "collider or earlier bone", &place)) {
        tc_set_parent(
            reader, &parent,
            is_bone ? &skin->bones[place].motion : &reader->scene->colliders[place].motion, motion);
    }
}

static void read_bone(Reader *reader, const Node *node, json_t *bone_names, SceneCloth *cloth) {
    SceneBone *bone = &cloth->skin.bones[node->index];
    const Node name_node = tc_member(node, "name");
    const char *name = "";
    tc_read_object(reader, node, tc_bone_keys, bone);
    tc_read_value(reader, &name_node, KEY_bone_name, &name);
    bone->selection = tc_read_selection_or_all(reader, node, cloth);
    tc_read_paint(reader, node, KEY_bone_weight, cloth, bone->selection, &bone->weight);
    tc_read_rigid_motion(reader, node, cloth->options.origin, &bone->motion);
    read_parent(reader, node, bone_names, &cloth->skin, &bone->motion);
    tc_note_name(reader, bone_names, name, node->index);
}

static void read_bones(Reader *reader, const Node *node, SceneCloth *cloth) {
    const Key *const others[] = {KEY_skin_weights, KEY_skin_joints, KEY_skin_smoothing, NULL};
    for (size_t i = 0; others[i]; i++) {
        const Node other = tc_member(node, others[i]->name);
        if (other.value) {
            tc_reject(reader, &other, "needs a \"character\" in place of \"bones\"");
        }
    }
    const Node bones = tc_member(node, "bones");
    const size_t count = tc_read_length(reader, &bones, KEY_skin_bones);
    cloth->skin.options.bone_count = (uint32_t)count;
    cloth->skin.bones = tc_reader_allocate(reader, count, sizeof *cloth->skin.bones);
    json_t *bone_names = tc_reader_table(reader);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node bone = tc_element(&bones, i);
        read_bone(reader, &bone, bone_names, cloth);
    }
}

/* Each joint's heir is the nearest chosen one among itself and its ancestors. */
static uint32_t *read_heirs(Reader *reader, const Node *node, const Character *body) {
    const bool *chosen = tc_read_joint_choice(reader, node, body);
    uint32_t *heirs = tc_reader_allocate(reader, body->joint_count, sizeof *heirs);
    for (uint32_t i = 0; heirs && i < body->joint_count; i++) {
        const uint32_t parent = body->joints[i].parent;
        heirs[i] = parent == NO_JOINT ? NO_JOINT : heirs[parent];
        heirs[i] = chosen[i] ? i : heirs[i];
    }
    return heirs;
}

static void read_wearer(Reader *reader, const Node *node, SceneCloth *cloth) {
    SceneSkin *skin = &cloth->skin;
    const Node name = tc_member(node, "character");
    const Node weights = tc_member(node, "weights");
    const Node smoothing = tc_member(node, "smoothing");
    uint32_t place = 0;
    if (!tc_read_name(reader, &name, reader->character_names, "character", &place)) {
        return;
    }
    skin->character = &reader->scene->characters[place];
    const Character *body = &skin->character->body;
    skin->options.bone_count = body->joint_count;
    skin->heirs = read_heirs(reader, node, body);
    skin->smoothing = KEY_skin_smoothing->fallback;
    tc_read_value(reader, &smoothing, KEY_skin_smoothing, &skin->smoothing);
    uint32_t has_own = 0;
    if (tc_read_value(reader, &weights, KEY_skin_weights, &has_own) && has_own) {
        skin->own = tc_read_influences(reader, &weights, &cloth->mesh, body, skin->heirs);
    }
}

void tc_read_skin(Reader *reader, const Node *node, SceneCloth *cloth) {
    SceneSkin *skin = &cloth->skin;
    tricot_skin_default(&skin->options, sizeof skin->options);
    if (!tc_read_object(reader, node, tc_skin_keys, &skin->options)) {
        return;
    }
    skin->options.particle_count = cloth->particles;
    if (!json_object_get(node->value, "bones") == !json_object_get(node->value, "character")) {
        tc_reject(reader, node, "needs either \"bones\" or a \"character\"");
    } else if (json_object_get(node->value, "bones")) {
        read_bones(reader, node, cloth);
    } else {
        read_wearer(reader, node, cloth);
    }
    const Selection all = every_vertex(cloth);
    tc_read_paint(reader, node, KEY_skin_max_distance, cloth, all, &skin->max_distance);
    tc_read_paint(reader, node, KEY_skin_backstop_distance, cloth, all, &skin->backstop_distance);
    tc_read_paint(reader, node, KEY_skin_pull, cloth, all, &skin->pull);
    const Node scale = tc_member(node, "distance_scale");
    skin->distance_scale = KEY_skin_distance_scale->fallback;
    tc_read_value(reader, &scale, KEY_skin_distance_scale, &skin->distance_scale);
    tc_read_track(reader, node, tc_distance_keyframe_keys, KEY_distance_keyframe_distance_scale,
                  &skin->distance_scale, &skin->distance_scales);
}
