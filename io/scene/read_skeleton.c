/* Reads a character's mesh with its joints, weights and clips. */
#include "io/scene/reader.h"
#include "support/nearest.h"

#include <stdlib.h>
#include <string.h>

static void note_unique(Reader *reader, const Node *object, json_t *table, const char *name) {
    const Node node = tc_member(object, "name");
    if (reading(reader) && (!*name || json_object_get(table, name))) {
        tc_reject(reader, &node, "must not be empty, or that of an earlier one");
    }
    tc_note_name(reader, table, name, object->index);
}

static void read_joints(Reader *reader, const Node *list, json_t *names, Character *body) {
    const size_t count = tc_read_length(reader, list, KEY_character_mesh_joints);
    body->joints = tc_reader_allocate(reader, count, sizeof *body->joints);
    Affine *binds = tc_reader_allocate(reader, count, sizeof *binds);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        const Node parent = tc_member(&node, "parent");
        Joint *joint = &body->joints[body->joint_count++];
        *joint = (Joint){.name = "", .parent = NO_JOINT, .bind = tc_transform_identity()};
        tc_read_object(reader, &node, tc_joint_keys, joint);
        const bool is_child = tc_read_name(reader, &parent, names, "earlier joint", &joint->parent);
        note_unique(reader, &node, names, joint->name);
        const Affine local = tc_affine_from(&joint->bind);
        binds[i] = tc_affine_product(is_child ? &binds[joint->parent] : &body->placement, &local);
        if (!tc_affine_invert(&binds[i], &joint->inverse_bind)) {
            tc_reject(reader, &node, "is scaled to nothing");
        }
    }
}

/* Each row is a time and then the value. */
static void read_rows(Reader *reader, const Node *object, const Key *key, Track *track) {
    const Node list = tc_member(object, key->name);
    const size_t width = key == KEY_track_rotations ? 4 : 3;
    track->count = tc_read_length(reader, &list, key);
    track->keyframes = tc_reader_allocate(reader, track->count, sizeof *track->keyframes);
    for (size_t i = 0; i < track->count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        Keyframe *keyframe = &track->keyframes[i];
        double row[5] = {0};
        tc_read_numbers(reader, &node, key, width + 1, row);
        keyframe->time = row[0];
        memcpy(keyframe->value, row + 1, sizeof keyframe->value);
        if (i > 0 && keyframe->time <= keyframe[-1].time) {
            tc_reject(reader, &node, "must be later than the keyframe before it");
        } else if (width == 4 && !tc_scale_to_unit(keyframe->value, 4)) {
            tc_reject(reader, &node, "the quaternion has no length; 0, 0, 0, 1 is no rotation");
        }
    }
}

/* A track of one keyframe holds at all times, so it does not count. */
static void widen_span(const Track *track, double span[2]) {
    if (track->count > 1 && track->keyframes) {
        span[0] = fmin(span[0], track->keyframes[0].time);
        span[1] = fmax(span[1], track->keyframes[track->count - 1].time);
    }
}

static void read_clip(Reader *reader, const Node *node, json_t *joint_names, Clip *clip) {
    const Node list = tc_member(node, "tracks");
    clip->name = "";
    tc_read_object(reader, node, tc_clip_keys, clip);
    clip->track_count = tc_read_length(reader, &list, KEY_clip_tracks);
    clip->tracks = tc_reader_allocate(reader, clip->track_count, sizeof *clip->tracks);
    double span[2] = {INFINITY, -INFINITY};
    for (size_t i = 0; i < clip->track_count && reading(reader); i++) {
        const Node entry = tc_element(&list, i);
        const Node joint = tc_member(&entry, "joint");
        JointTracks *tracks = &clip->tracks[i];
        tc_read_object(reader, &entry, tc_track_keys, tracks);
        tc_read_name(reader, &joint, joint_names, "joint", &tracks->joint);
        read_rows(reader, &entry, KEY_track_positions, &tracks->positions);
        read_rows(reader, &entry, KEY_track_rotations, &tracks->rotations);
        read_rows(reader, &entry, KEY_track_scales, &tracks->scales);
        widen_span(&tracks->positions, span);
        widen_span(&tracks->rotations, span);
        widen_span(&tracks->scales, span);
    }
    if (span[0] < span[1]) {
        clip->first_time = span[0];
        clip->duration = span[1] - span[0];
    }
}

static void read_clips(Reader *reader, const Node *list, json_t *joint_names, Character *body) {
    const size_t count = tc_read_length(reader, list, KEY_character_mesh_clips);
    body->clips = tc_reader_allocate(reader, count, sizeof *body->clips);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        read_clip(reader, &node, joint_names, &body->clips[body->clip_count++]);
    }
}

static void place_mesh(Reader *reader, const IndexedMesh *mesh, Character *body) {
    body->mesh = *mesh;
    body->mesh.positions = tc_reader_allocate(reader, mesh->vertex_count, 3 * sizeof(double));
    for (size_t i = 0; i < mesh->vertex_count && reading(reader); i++) {
        tc_affine_point(&body->placement, mesh->positions + 3 * i, body->mesh.positions + 3 * i);
    }
}

void tc_read_skeleton(Reader *reader, const Node *node, SceneCharacter *character) {
    Character *body = &character->body;
    tc_read_mesh(reader, node, tc_character_mesh_keys, &character->mesh, NULL);
    free(character->mesh.given.uvs);
    character->mesh.given.uvs = NULL;
    for (int axis = 0; axis < 3; axis++) {
        character->placement.scale[axis] = character->mesh.scale;
    }
    body->placement = tc_affine_from(&character->placement);
    const Node joints = tc_member(node, "joints");
    const Node clips = tc_member(node, "clips");
    if (!joints.value) {
        tc_reject(reader, node, "needs \"joints\", or a glTF, GLB or FBX \"file\" that has them");
    }
    json_t *joint_names = tc_reader_table(reader);
    read_joints(reader, &joints, joint_names, body);
    read_clips(reader, &clips, joint_names, body);
    place_mesh(reader, simulated_mesh(&character->mesh), body);
    body->skin = tc_read_influences(reader, node, &character->mesh, body, NULL);
}

static bool matches(const char *pattern, const char *name) {
    const size_t length = strlen(pattern);
    return length > 0 && pattern[length - 1] == '*' ? strncmp(pattern, name, length - 1) == 0
                                                    : strcmp(pattern, name) == 0;
}

static void choose_joints(Reader *reader, const Node *node, const Character *character,
                          bool *chosen) {
    Nearest nearest = {.typed = ""};
    tc_read_value(reader, node, KEY_body_joints, &nearest.typed);
    bool found = false;
    for (uint32_t i = 0; i < character->joint_count; i++) {
        tc_nearest_offer(&nearest, character->joints[i].name);
        if (matches(nearest.typed, character->joints[i].name)) {
            found = chosen[i] = true;
        }
    }
    if (!found) {
        tc_reject(reader, node, "no joint is called \"%.60s\"; the nearest is \"%.60s\"",
                  nearest.typed, nearest.name);
    }
}

bool *tc_read_joint_choice(Reader *reader, const Node *object, const Character *character) {
    const Node list = tc_member(object, "joints");
    const size_t count = tc_read_length(reader, &list, KEY_body_joints);
    bool *chosen = tc_reader_allocate(reader, character->joint_count, sizeof *chosen);
    for (uint32_t i = 0; chosen && i < character->joint_count; i++) {
        chosen[i] = !list.value;
    }
    for (size_t i = 0; chosen && i < count; i++) {
        const Node node = tc_element(&list, i);
        choose_joints(reader, &node, character, chosen);
    }
    return chosen;
}
