/* Reads the groups that a scene's cloths and colliders are in, with their frames and copies. */
#include "io/scene/reader.h"

#include <string.h>

static void read_frame(Reader *reader, const Node *object, SceneFrame *frame) {
    const Node node = tc_member(object, "frame");
    tricot_frame_default(&frame->options, sizeof frame->options);
    frame->given = tc_read_object(reader, &node, tc_frame_keys, &frame->options);
    tc_read_rigid_motion(reader, &node, frame->options.position, &frame->motion);
}

static void read_pause(Reader *reader, const Node *node, SceneGroup *group) {
    const Node resume = tc_member(node, "resume_time");
    group->pause_step = tc_read_step(reader, node, KEY_group_pause_time, INFINITY);
    group->resume_step = tc_read_step(reader, node, KEY_group_resume_time, INFINITY);
    if (resume.value && group->pause_step == UINT64_MAX) {
        tc_reject(reader, &resume, "needs a \"pause_time\"");
    } else if (resume.value && group->resume_step <= group->pause_step) {
        tc_reject(reader, &resume, "must be at least one step after pause_time");
    }
}

static void read_group(Reader *reader, const Node *node, SceneGroup *group) {
    group->settings = reader->scene->settings;
    tc_read_object(reader, node, tc_group_keys, group);
    group->has_settings =
        json_object_get(node->value, "solver") || json_object_get(node->value, "gravity");
    read_frame(reader, node, &group->frame);
    read_pause(reader, node, group);
}

/* Repeats the group and its copies so far, which are the instances from `first` on. */
static void add_copies(Reader *reader, const Node *node, uint32_t group, size_t first,
                       GrowingBuffer *instances) {
    CopyRow row = {.count = (uint32_t)KEY_copies_count->fallback};
    tc_read_object(reader, node, tc_copies_keys, &row);
    const uint64_t delay = tc_read_step(reader, node, KEY_copies_delay, 0);
    const size_t end = instances->bytes / sizeof(Instance);
    if (reading(reader) && end + (uint64_t)row.count * (1 + end - first) > MAX_INSTANCES) {
        char cause[64];
        snprintf(cause, sizeof cause, "takes the scene over %d groups", MAX_INSTANCES);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
    for (uint32_t turn = 1; turn <= row.count && reading(reader); turn++) {
        for (size_t i = first; i <= end && !instances->failed; i++) {
            Instance copy = ((const Instance *)instances->data)[i == first ? group : i - 1];
            for (int axis = 0; axis < 3; axis++) {
                copy.offset[axis] += turn * row.offset[axis];
            }
            copy.delay += turn * delay;
            tc_buffer_append(instances, &copy, sizeof copy);
        }
    }
}

static void list_instances(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    GrowingBuffer *instances = &scene->instances;
    for (uint32_t i = 0; i < scene->group_count; i++) {
        tc_buffer_append(instances, &(Instance){.group = i}, sizeof(Instance));
    }
    for (uint32_t i = 1; i < scene->group_count; i++) {
        const Node node = tc_element(list, i - 1);
        const Node rows = tc_member(&node, "copies");
        const size_t first = instances->bytes / sizeof(Instance);
        for (size_t j = 0; j < tc_count_objects(reader, &rows) && reading(reader); j++) {
            const Node row = tc_object_at(&rows, j);
            add_copies(reader, &row, i, first, instances);
            scene->groups[i].is_copied = true;
        }
    }
    tc_reader_needs_memory(reader, !instances->failed);
}

void tc_read_groups(Reader *reader, const Node *root) {
    tricot_scene *scene = reader->scene;
    const Node list = tc_member(root, "groups");
    const size_t count = tc_read_length(reader, &list, KEY_scene_groups);
    scene->groups = tc_reader_allocate(reader, count + 1, sizeof *scene->groups);
    if (!scene->groups) {
        return;
    }
    scene->groups[scene->group_count++] = (SceneGroup){.pause_step = UINT64_MAX};
    read_frame(reader, root, &scene->groups[0].frame);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        SceneGroup *group = &scene->groups[scene->group_count++];
        read_group(reader, &node, group);
        if (reading(reader)) {
            tc_note_name(reader, reader->group_names, group->name, i + 1);
        }
    }
    list_instances(reader, &list);
}

uint32_t tc_read_group_of(Reader *reader, const Node *object, uint32_t otherwise) {
    const Node name = tc_member(object, "group");
    tc_read_name(reader, &name, reader->group_names, "group", &otherwise);
    return otherwise;
}

static void link_members(tricot_scene *scene) {
    for (uint32_t i = 0; i < scene->cloth_count; i++) {
        scene->cloths[i].place = scene->groups[scene->cloths[i].group].cloth_count++;
    }
    for (uint32_t i = 0; i < scene->collider_count; i++) {
        scene->colliders[i].place = scene->groups[scene->colliders[i].group].collider_count++;
    }
    for (uint32_t i = scene->cloth_count; i-- > 0;) {
        SceneGroup *group = &scene->groups[scene->cloths[i].group];
        scene->cloths[i].next = group->cloths;
        group->cloths = &scene->cloths[i];
    }
    for (uint32_t i = scene->collider_count; i-- > 0;) {
        SceneGroup *group = &scene->groups[scene->colliders[i].group];
        scene->colliders[i].next = group->colliders;
        group->colliders = &scene->colliders[i];
    }
    for (uint32_t i = scene->character_count; i-- > 0;) {
        SceneGroup *group = &scene->groups[scene->characters[i].group];
        scene->characters[i].next = group->characters;
        group->characters = &scene->characters[i];
    }
}

static void warn_of_idle_groups(const Reader *reader, const Node *root) {
    const Node list = tc_member(root, "groups");
    for (uint32_t i = 0; i < reader->scene->group_count; i++) {
        const SceneGroup *group = &reader->scene->groups[i];
        const Node node = i > 0 ? tc_element(&list, i - 1) : list;
        if (!group->cloths && (i > 0 || group->colliders || group->frame.given)) {
            tc_caution(reader, &node,
                       "%s, so its colliders and its frame do nothing: groups never meet",
                       i > 0 ? "no cloth has this as its \"group\""
                             : "the scene's own group has no cloth");
        }
    }
}

/* The first copy of "cape" is "cape.1". */
static const char *name_copy(Reader *reader, const char *name, uint32_t number) {
    const size_t size = strlen(name) + sizeof ".65536";
    char *text = *name ? tc_reader_allocate(reader, size, 1) : NULL;
    if (text) {
        snprintf(text, size, "%s.%u", name, (unsigned)number);
    }
    return text ? text : "";
}

static void list_copies(Reader *reader, const Node *root) {
    tricot_scene *scene = reader->scene;
    const Instance *instances = scene->instances.data;
    for (uint32_t i = scene->group_count, number = 0; i < instance_count(scene) && reading(reader);
         i++) {
        const SceneGroup *group = &scene->groups[instances[i].group];
        number =
            i > scene->group_count && instances[i - 1].group == instances[i].group ? number + 1 : 1;
        for (const SceneCloth *at = group->cloths; at; at = at->next) {
            const Copy copy = {at, name_copy(reader, at->name, number)};
            tc_buffer_append(&scene->cloth_copies, &copy, sizeof copy);
        }
        for (const SceneCollider *at = group->colliders; at; at = at->next) {
            const Copy copy = {NULL, name_copy(reader, at->name, number)};
            tc_buffer_append(&scene->collider_copies, &copy, sizeof copy);
        }
        if ((scene->cloth_copies.bytes + scene->collider_copies.bytes) / sizeof(Copy) >
            MAX_SCENE_OBJECTS) {
            const Node list = tc_member(root, "groups");
            tc_reject_as(reader, &list, TRICOT_ERROR_LIMIT,
                         "their copies have too many cloths and colliders");
        }
    }
    tc_reader_needs_memory(reader, !scene->cloth_copies.failed && !scene->collider_copies.failed);
}

void tc_list_group_members(Reader *reader, const Node *root) {
    if (reading(reader)) {
        link_members(reader->scene);
        warn_of_idle_groups(reader, root);
        list_copies(reader, root);
    }
}
