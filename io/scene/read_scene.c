/* Reads the top level of a scene: the solver, the air, and the lists of everything else. */
#include "io/scene/reader.h"

#include <string.h>

static const double DROP_HEIGHT = 0.1; /* m */

/* Plans and glTF files are JSON too, and both have "scenes". */
static void check_is_scene(Reader *reader, const Node *root) {
    if (json_object_get(root->value, "scenes") && !json_object_get(root->value, "cloths")) {
        reader->status = tc_error_set(
            reader->error, TRICOT_ERROR_FORMAT, "%s is %s", reader->scene->path,
            json_object_get(root->value, "asset") ? "a glTF file, so its name must end in .gltf"
                                                  : "a plan, not a scene; `tricot sweep` runs one");
    }
}

/* The version is read first: a newer one explains whatever keys are unknown. */
static void read_header(Reader *reader, const Node *root) {
    static const Key text = {.type = KEY_TEXT};
    const Node version_node = tc_member(root, "version");
    uint32_t version = SCENE_VERSION;
    if (tc_read_value(reader, &version_node, KEY_scene_version, &version) &&
        version > SCENE_VERSION) {
        tc_reject(reader, &version_node, "version %u needs a newer Tricot; this one reads up to %d",
                  (unsigned)version, SCENE_VERSION);
    }
    const Node notes[] = {tc_member(root, "$schema"), tc_member(root, "description")};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        const char *unused = NULL;
        tc_read_value(reader, &notes[i], &text, &unused);
    }
}

static void read_settings(Reader *reader, const Node *root) {
    tricot_scene *scene = reader->scene;
    const Node air = tc_member(root, "air");
    scene->steps = (uint64_t)KEY_scene_steps->fallback;
    tricot_settings_default(&scene->settings, sizeof scene->settings);
    scene->settings.substeps = TRICOT_AUTO_SUBSTEPS;
    tricot_air_default(&scene->air, sizeof scene->air);
    if (!air.value) {
        scene->air.density = 0;
    }
    tc_read_object(reader, root, tc_scene_keys, scene);
    tc_read_track(reader, root, tc_acceleration_keyframe_keys,
                  KEY_acceleration_keyframe_acceleration, scene->settings.acceleration,
                  &scene->acceleration);
    tc_read_track(reader, &air, tc_wind_keyframe_keys, KEY_wind_keyframe_wind, scene->air.wind,
                  &scene->wind);
}

static void read_cloths(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    const size_t count = tc_read_length(reader, list, KEY_scene_cloths);
    scene->cloths = tc_reader_allocate(reader, count, sizeof *scene->cloths);
    uint64_t particles = 0;
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        tc_read_cloth(reader, &node, &scene->cloths[scene->cloth_count++]);
        tc_note_name(reader, reader->cloth_names, scene->cloths[i].name, i);
        particles += scene->cloths[i].particles;
        if (particles > TRICOT_MAX_PARTICLES) {
            char cause[80];
            snprintf(cause, sizeof cause, "takes the world over the limit of %d particles",
                     TRICOT_MAX_PARTICLES);
            tc_reject_as(reader, &node, TRICOT_ERROR_LIMIT, cause);
        }
    }
}

/* The characters' colliders follow the scene's own. */
static void read_colliders(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    const size_t count = tc_read_length(reader, list, KEY_scene_colliders);
    size_t room = count;
    for (uint32_t i = 0; i < scene->character_count; i++) {
        room += scene->characters[i].collider_count;
    }
    scene->colliders = tc_reader_allocate(reader, room, sizeof *scene->colliders);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        tc_read_collider(reader, &node, &scene->colliders[scene->collider_count++]);
        tc_note_name(reader, reader->collider_names, scene->colliders[i].name, i);
    }
    for (uint32_t i = 0; i < scene->character_count && reading(reader); i++) {
        SceneCharacter *character = &scene->characters[i];
        character->colliders =
            memcpy(scene->colliders + scene->collider_count, character->colliders,
                   character->collider_count * sizeof *scene->colliders);
        scene->collider_count += character->collider_count;
    }
}

/* Gives a key that the scene leaves out a value, in the document too, so that its text has it. */
static void fill_in(Reader *reader, json_t *object, const char *key, const double value[3],
                    double target[3]) {
    if (json_object_get(object, key)) {
        return;
    }
    memcpy(target, value, 3 * sizeof *value);
    if (json_object_set_new(object, key, json_pack("[fff]", value[0], value[1], value[2])) != 0) {
        reader->status = tc_error_no_memory(reader->error);
    }
}

/* Raises the cloth, as it is scaled and turned, until its lowest corner is above the ground. */
static void lift_above_ground(Reader *reader, json_t *node, SceneCloth *cloth) {
    static const double zero[3] = {0, 0, 0};
    Pose turn = {{0}, {0}};
    memcpy(turn.rotation, cloth->options.rotation, sizeof turn.rotation);
    double lowest[3] = {0, INFINITY, 0};
    for (size_t i = 0; i < 3 * (size_t)cloth->mesh.given.triangle_count; i++) {
        double point[3];
        tc_pose_point(&turn, zero,
                      cloth->mesh.given.positions + 3 * (size_t)cloth->mesh.given.triangles[i],
                      point);
        if (point[1] < lowest[1]) {
            memcpy(lowest, point, sizeof lowest);
        }
    }
    const double origin[3] = {0, DROP_HEIGHT - cloth->mesh.scale * lowest[1], 0};
    /* A mesh that was modelled far from its origin would otherwise lose its precision. */
    const double landing[3] = {trunc(cloth->mesh.scale * lowest[0]), 0,
                               trunc(cloth->mesh.scale * lowest[2])};
    if (!json_object_get(node, "origin")) {
        fill_in(reader, reader->scene->document, "world_origin", landing, reader->scene->origin);
    }
    fill_in(reader, node, "origin", origin, cloth->options.origin);
}

static bool names_a_vertex_group(json_t *value) {
    bool found = json_object_get(value, "vertex_group") || json_object_get(value, "by");
    for (size_t i = 0; i < json_array_size(value) && !found; i++) {
        found = names_a_vertex_group(json_array_get(value, i));
    }
    for (void *entry = json_object_iter(value); entry && !found;
         entry = json_object_iter_next(value, entry)) {
        found = names_a_vertex_group(json_object_iter_value(entry));
    }
    return found;
}

void tc_read_scene(Reader *reader, bool dropped) {
    tricot_scene *scene = reader->scene;
    const Node root = {.value = scene->document};
    const Node pairs = tc_member(&root, "contact_pairs");
    const Node materials = tc_member(&root, "materials");
    const Node cloths = tc_member(&root, "cloths");
    const Node colliders = tc_member(&root, "colliders");
    const Node characters = tc_member(&root, "characters");
    const Node picks = tc_member(&root, "picks");
    reader->names_groups = names_a_vertex_group(root.value);
    check_is_scene(reader, &root);
    read_header(reader, &root);
    read_settings(reader, &root);
    tc_read_groups(reader, &root);
    tc_read_contact_pairs(reader, &pairs);
    tc_read_named_materials(reader, &materials);
    tc_read_characters(reader, &characters);
    read_colliders(reader, &colliders);
    read_cloths(reader, &cloths);
    tc_list_group_members(reader, &root);
    tc_read_seams(reader, &root);
    tc_check_contact_pairs(reader, &pairs);
    if (reading(reader) && dropped && scene->cloths[0].mesh.given.positions) {
        lift_above_ground(reader, json_array_get(cloths.value, 0), &scene->cloths[0]);
    }
    if (reading(reader) && !json_object_get(root.value, "world_origin")) {
        tc_scene_choose_origin(scene);
    }
    tc_sew_scene(reader, &root);
    if (reading(reader)) {
        reader->status = tc_scene_find_pin_starts(scene, reader->error);
    }
    tc_read_picks(reader, &picks);
}
