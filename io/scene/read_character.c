/* Reads the characters of a scene, and the clips that they play. */
#include "io/numbers.h"
#include "io/scene/reader.h"

static void read_cue(Reader *reader, const Node *node, json_t *clip_names, const Character *body,
                     Cue *cue) {
    const Node name = tc_member(node, "clip");
    *cue = (Cue){.blend = KEY_cue_blend->fallback, .speed = KEY_cue_speed->fallback, .loop = true};
    tc_read_object(reader, node, tc_cue_keys, cue);
    uint32_t place = 0;
    if (tc_read_name(reader, &name, clip_names, "clip", &place)) {
        cue->clip = &body->clips[place];
    }
}

static void read_cues(Reader *reader, const Node *list, SceneCharacter *character) {
    json_t *clip_names = tc_reader_table(reader);
    for (uint32_t i = 0; i < character->body.clip_count; i++) {
        tc_note_name(reader, clip_names, character->body.clips[i].name, i);
    }
    const size_t count = tc_count_objects(reader, list);
    character->cues = tc_reader_allocate(reader, count, sizeof *character->cues);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_object_at(list, i);
        Cue *cue = &character->cues[character->cue_count++];
        read_cue(reader, &node, clip_names, &character->body, cue);
        if (i > 0 && cue->time <= cue[-1].time) {
            tc_reject(reader, &node, "its \"time\" must be later than the one before it, at %s s",
                      tc_format_double(cue[-1].time).text);
        }
    }
}

/* A file may have hundreds of clips, and the scene's text needs only those that it plays. */
static void drop_unplayed_clips(json_t *clips, SceneCharacter *character) {
    for (uint32_t i = character->body.clip_count; i-- > 0;) {
        Clip *clip = &character->body.clips[i];
        bool played = false;
        for (size_t j = 0; j < character->cue_count; j++) {
            played = played || character->cues[j].clip == clip;
        }
        if (!played) {
            clip->name = "";
            json_array_remove(clips, i);
        }
    }
}

static void read_character(Reader *reader, const Node *node, SceneCharacter *character) {
    const Node mesh = tc_member(node, "mesh");
    const Node play = tc_member(node, "play");
    const Node colliders = tc_member(node, "colliders");
    character->name = "";
    character->placement = tc_transform_identity();
    tc_read_object(reader, node, tc_character_keys, character);
    character->group = tc_read_group_of(reader, node, 0);
    tc_read_skeleton(reader, &mesh, character);
    read_cues(reader, &play, character);
    drop_unplayed_clips(json_object_get(mesh.value, "clips"), character);
    tc_read_rigid_motion(reader, node, character->placement.position, &character->motion);
    tc_read_character_colliders(reader, &colliders, character);
}

void tc_read_characters(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    const size_t count = tc_read_length(reader, list, KEY_scene_characters);
    scene->characters = tc_reader_allocate(reader, count, sizeof *scene->characters);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        read_character(reader, &node, &scene->characters[scene->character_count++]);
        tc_note_name(reader, reader->character_names, scene->characters[i].name, i);
    }
}
