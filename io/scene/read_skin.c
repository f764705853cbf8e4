/* Reads a cloth's skin: its bones, and the values that are painted on its particles. */
#include "io/scene/reader.h"

static void read_ramp(Reader *reader, const Node *node, Paint *paint) {
    const Node values = tc_member(node, "values");
    const Node to = tc_member(node, "to");
    tc_read_object(reader, node, tc_ramp_keys, paint);
    tc_read_numbers(reader, &values, KEY_ramp_values, 2, paint->ends);
    double span[3] = {paint->to[0] - paint->from[0], paint->to[1] - paint->from[1],
                      paint->to[2] - paint->from[2]};
    if (!tc_scale_to_unit(span, 3)) {
        tc_reject(reader, &to, "must be another point than \"from\"");
    }
}

/* A number, a list of `count` of them, or a ramp. */
static void read_paint(Reader *reader, const Node *object, const Key *key, uint32_t count,
                       Paint *paint) {
    const Node node = tc_member(object, key->name);
    paint->given = node.value != NULL;
    if (json_is_object(node.value)) {
        read_ramp(reader, &node, paint);
    } else if (json_is_array(node.value)) {
        paint->list = tc_reader_allocate(reader, json_array_size(node.value), sizeof *paint->list);
        tc_read_numbers(reader, &node, key, count, paint->list);
    } else {
        tc_read_value(reader, &node, key, &paint->ends[0]);
        paint->ends[1] = paint->ends[0];
    }
}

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
    bone->weight.ends[0] = KEY_bone_weight->fallback;
    read_paint(reader, node, KEY_bone_weight, bone->selection.count, &bone->weight);
    tc_read_rigid_motion(reader, node, cloth->options.origin, &bone->motion);
    read_parent(reader, node, bone_names, &cloth->skin, &bone->motion);
    tc_note_name(reader, bone_names, name, node->index);
}

void tc_read_skin(Reader *reader, const Node *node, SceneCloth *cloth) {
    SceneSkin *skin = &cloth->skin;
    tricot_skin_default(&skin->options, sizeof skin->options);
    if (!tc_read_object(reader, node, tc_skin_keys, &skin->options)) {
        return;
    }
    const Node bones = tc_member(node, "bones");
    const size_t count = tc_read_length(reader, &bones, KEY_skin_bones);
    skin->options.bone_count = (uint32_t)count;
    skin->options.particle_count = cloth->particles;
    skin->bones = tc_reader_allocate(reader, count, sizeof *skin->bones);
    json_t *bone_names = json_object();
    if (!bone_names && reading(reader)) {
        reader->status = tc_error_no_memory(reader->error);
    }
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node bone = tc_element(&bones, i);
        read_bone(reader, &bone, bone_names, cloth);
    }
    json_decref(bone_names);
    read_paint(reader, node, KEY_skin_max_distance, cloth->vertices, &skin->max_distance);
    read_paint(reader, node, KEY_skin_backstop_distance, cloth->vertices, &skin->backstop_distance);
}
