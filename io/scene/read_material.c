/* Reads materials, the scene's named ones among them, and the contact between pairs of them. */
#include "io/scene/reader.h"
#include "support/nearest.h"

static const char *read_name(Reader *reader, const Node *node) {
    static const Key text = {.type = KEY_TEXT};
    const char *name = NULL;
    return tc_read_value(reader, node, &text, &name) ? name : NULL;
}

static void remember(Reader *reader, json_t *table, const char *name, size_t number) {
    if (json_object_set_new(table, name, json_integer((json_int_t)number)) != 0) {
        reader->status = tc_error_no_memory(reader->error);
    }
}

uint32_t tc_use_surface(Reader *reader, const char *name) {
    const uint32_t surface = (uint32_t)json_integer_value(json_object_get(reader->surfaces, name));
    reader->surface_used[surface] = true;
    return surface;
}

static void reject_preset(Reader *reader, const Node *node, const char *name) {
    Nearest nearest = {.typed = name};
    for (void *entry = json_object_iter(reader->materials); entry;
         entry = json_object_iter_next(reader->materials, entry)) {
        tc_nearest_offer(&nearest, json_object_iter_key(entry));
    }
    for (uint32_t i = 0; tricot_material_preset_name(i); i++) {
        tc_nearest_offer(&nearest, tricot_material_preset_name(i));
    }
    tc_reject(reader, node,
              "\"%.60s\" is neither a built-in fabric nor an earlier entry of materials; the "
              "nearest is \"%.60s\"",
              name, nearest.name);
}

/* The scene's own materials come before the library's, so new fabrics never change a scene. */
static void read_preset(Reader *reader, const Node *node, tricot_material *material) {
    const char *name = read_name(reader, node);
    if (!name) {
        return;
    }
    const json_t *place = json_object_get(reader->materials, name);
    if (place) {
        *material = reader->named[json_integer_value(place)];
    } else if (tricot_material_preset(name, material, sizeof *material, NULL) == TRICOT_OK) {
        material->surface = tc_use_surface(reader, name);
    } else {
        reject_preset(reader, node, name);
    }
}

static void read_elasticity(Reader *reader, const Node *node, tricot_material *material) {
    Elasticity plate = {0};
    tricot_error cause;
    if (tc_read_object(reader, node, tc_elasticity_keys, &plate) &&
        tricot_material_from_elasticity(material, plate.youngs_modulus, plate.poisson_ratio,
                                        plate.thickness, plate.volume_density,
                                        &cause) != TRICOT_OK) {
        tc_reject(reader, node, "%s", cause.message);
    }
}

void tc_read_material(Reader *reader, const Node *node, tricot_material *material) {
    tricot_material_default(material, sizeof *material);
    if (json_is_string(node->value)) {
        read_preset(reader, node, material);
        return;
    }
    const Node preset = tc_member(node, "preset");
    const Node elasticity = tc_member(node, "elasticity");
    const Node name_node = tc_member(node, "name");
    read_preset(reader, &preset, material);
    read_elasticity(reader, &elasticity, material);
    tc_read_object(reader, node, tc_material_keys, material);
    const char *name = read_name(reader, &name_node);
    const uint32_t surface = name ? tc_use_surface(reader, name) : 0;
    material->surface = surface ? surface : material->surface;
}

void tc_read_named_materials(Reader *reader, const Node *node) {
    const size_t count = tc_read_length(reader, node, KEY_scene_materials);
    reader->named = tc_reader_allocate(reader, count, sizeof *reader->named);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        const Node name_node = tc_member(&entry, "name");
        tc_read_material(reader, &entry, &reader->named[i]);
        const char *name = read_name(reader, &name_node);
        if (!name) {
            tc_reject(reader, &entry, "needs the key \"name\"");
        } else if (json_object_get(reader->materials, name)) {
            tc_reject(reader, &name_node, "an earlier material is called \"%.60s\" too", name);
        } else {
            remember(reader, reader->materials, name, i);
        }
    }
}

/* Surface 0 is left for all that no pair names. */
static uint32_t assign_surface(Reader *reader, const Node *node) {
    const char *name = read_name(reader, node);
    if (name && !json_object_get(reader->surfaces, name)) {
        const size_t surface = json_object_size(reader->surfaces) + 1;
        if (surface == TRICOT_MAX_SURFACES) {
            tc_reject(reader, node, "contact pairs are limited to %d names",
                      TRICOT_MAX_SURFACES - 1);
            return 0;
        }
        remember(reader, reader->surfaces, name, surface);
    }
    return (uint32_t)json_integer_value(json_object_get(reader->surfaces, name));
}

void tc_read_contact_pairs(Reader *reader, const Node *node) {
    tricot_scene *scene = reader->scene;
    bool given[TRICOT_MAX_SURFACES][TRICOT_MAX_SURFACES] = {{false}};
    const size_t count = scene->contact_pair_count =
        tc_read_length(reader, node, KEY_scene_contact_pairs);
    scene->contact_pairs = tc_reader_allocate(reader, count, sizeof(ContactPair));
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        const Node between = tc_member(&entry, "between");
        ContactPair *pair = &scene->contact_pairs[i];
        uint32_t *surfaces = pair->surfaces;
        pair->friction = pair->contact_stiffness = -1;
        tc_read_object(reader, &entry, tc_contact_pair_keys, pair);
        if (json_array_size(between.value) != 2) {
            tc_reject_value(reader, &between, "a list of two names");
        }
        for (size_t side = 0; side < 2; side++) {
            const Node name = tc_element(&between, side);
            surfaces[side] = assign_surface(reader, &name);
        }
        if (given[surfaces[0]][surfaces[1]]) {
            tc_reject(reader, &between, "an earlier pair is between the same two");
        }
        given[surfaces[0]][surfaces[1]] = given[surfaces[1]][surfaces[0]] = true;
    }
}

void tc_check_contact_pairs(Reader *reader, const Node *node) {
    for (size_t i = 0; i < 2 * reader->scene->contact_pair_count && reading(reader); i++) {
        const Node entry = tc_element(node, i / 2);
        const Node between = tc_member(&entry, "between");
        const Node name = tc_element(&between, i % 2);
        if (!reader->surface_used[reader->scene->contact_pairs[i / 2].surfaces[i % 2]]) {
            tc_reject(reader, &name, "no material or collider of this scene is called \"%.60s\"",
                      json_string_value(name.value));
        }
    }
}
