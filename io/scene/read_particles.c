/* Reads which of a cloth's particles are pinned, and which are given values. */
#include "io/scene/reader.h"

#include <stdlib.h>

static int compare_particles(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static void drop_repeats(Selection *selection) {
    qsort(selection->particles, selection->count, sizeof *selection->particles, compare_particles);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < selection->count; i++) {
        if (kept == 0 || selection->particles[i] != selection->particles[kept - 1]) {
            selection->particles[kept++] = selection->particles[i];
        }
    }
    selection->count = kept;
}

static Node group_at(Reader *reader, const Node *node, size_t index) {
    const Node group = tc_object_at(node, index);
    if (json_is_number(group.value)) {
        tc_reject(reader, node, "particle numbers go in an object: {\"indices\": [...]}");
    }
    return group;
}

/* ---- Pins ------------------------------------------------------------------------------------ */

void tc_read_pin_timing(Reader *reader, const Node *node, PinGroup *group) {
    const Node pin = tc_member(node, "pin_time");
    const Node release = tc_member(node, "release_time");
    double pin_time = KEY_holding_pin_time->fallback;
    tc_read_value(reader, &pin, KEY_holding_pin_time, &pin_time);
    group->pin_step = tc_read_step(reader, node, KEY_holding_pin_time, pin_time);
    group->release_step = tc_read_step(reader, node, KEY_holding_release_time, INFINITY);
    tc_read_motion(reader, node, pin_time, &group->motion);
    if (group->release_step <= group->pin_step) {
        tc_reject(reader, &release, "must be at least one step after pin_time");
    }
}

static void read_pin_group(Reader *reader, const Node *node, const SceneCloth *cloth, bool skinned,
                           PinGroup *group) {
    group->stiffness = KEY_pins_stiffness->fallback;
    tc_read_object(reader, node, tc_pins_keys, group);
    group->selection = tc_read_selection(reader, node, cloth);
    tc_read_pin_timing(reader, node, group);
    if (!reading(reader)) {
        return;
    }
    drop_repeats(&group->selection);
    const bool moves = tc_motion_moves(&group->motion);
    if (moves && group->pin_step > 0 && group->stiffness != TRICOT_RIGID) {
        tc_reject(reader, node,
                  "soft pins can have keyframes or a pin_time, but not both; see picks");
    } else if (moves && skinned && group->stiffness == TRICOT_RIGID) {
        tc_reject(reader, node,
                  "rigid pins follow the cloth's skin, so give the keyframes to a bone");
    } else if (moves && group->pin_step == 0) {
        group->starts = tc_reader_allocate(reader, group->selection.count, 3 * sizeof(double));
    }
}

static bool is_built_in(const PinGroup *group) {
    return group->pin_step == 0 && group->stiffness == TRICOT_RIGID;
}

/* Rigid pins that hold from the start go into the cloth's options, since the layout of a gathered
 * curtain depends on them. */
static void list_built_pins(Reader *reader, SceneCloth *cloth) {
    size_t room = 0;
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        room += cloth->pin_groups[i].selection.count;
    }
    Selection built = {.particles = tc_reader_allocate(reader, room, sizeof(uint32_t))};
    if (!built.particles) {
        return;
    }
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        const PinGroup *group = &cloth->pin_groups[i];
        for (uint32_t j = 0; is_built_in(group) && j < group->selection.count; j++) {
            built.particles[built.count++] = group->selection.particles[j];
        }
    }
    drop_repeats(&built);
    cloth->options.pins = built.particles;
    cloth->options.pin_count = built.count;
}

void tc_read_pins(Reader *reader, const Node *node, SceneCloth *cloth) {
    const size_t count = tc_count_objects(reader, node);
    const bool skinned = tc_member(node->parent, "skin").value != NULL;
    cloth->pin_groups = tc_reader_allocate(reader, count, sizeof *cloth->pin_groups);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node group = group_at(reader, node, i);
        read_pin_group(reader, &group, cloth, skinned,
                       &cloth->pin_groups[cloth->pin_group_count++]);
    }
    list_built_pins(reader, cloth);
}

/* ---- Values ---------------------------------------------------------------------------------- */

static const struct {
    tricot_field field;
    const Key *key;
} value_keys[] = {{TRICOT_FIELD_MASSES, KEY_particles_mass},
                  {TRICOT_FIELD_THICKNESSES, KEY_particles_thickness},
                  {TRICOT_FIELD_POSITIONS, KEY_particles_position},
                  {TRICOT_FIELD_VELOCITIES, KEY_particles_velocity}};

enum {
    VALUE_KINDS = sizeof value_keys / sizeof *value_keys,
    VELOCITY_KIND = VALUE_KINDS - 1
};

/* Reads one value for the whole selection or, if `lists` allows, a list with one for each. */
static void read_values(Reader *reader, const Node *group, size_t kind, Selection selection,
                        bool lists, SceneCloth *cloth) {
    const Key *key = value_keys[kind].key;
    const Node node = tc_member(group, key->name);
    if (!node.value || !reading(reader)) {
        return;
    }
    const uint32_t components = key->type == KEY_VECTOR ? 3 : 1;
    const bool listed =
        lists && json_is_array(components == 1 ? node.value : json_array_get(node.value, 0));
    if (listed && json_array_size(node.value) != selection.count) {
        tc_reject(reader, &node, "has %zu entries for %u particles", json_array_size(node.value),
                  (unsigned)selection.count);
    }
    const size_t count = listed ? selection.count : 1;
    double *values = tc_reader_allocate(reader, count, components * sizeof *values);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node value = listed ? tc_element(&node, i) : node;
        tc_read_value(reader, &value, key, values + components * i);
    }
    cloth->values[cloth->value_count++] =
        (ParticleValues){selection, value_keys[kind].field, components, values, !listed};
}

void tc_read_particles(Reader *reader, const Node *cloth_node, SceneCloth *cloth) {
    const Node node = tc_member(cloth_node, "particles");
    const size_t count = tc_count_objects(reader, &node);
    cloth->values = tc_reader_allocate(reader, VALUE_KINDS * count + 1, sizeof *cloth->values);
    read_values(reader, cloth_node, VELOCITY_KIND, every_vertex(cloth), false, cloth);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node group = group_at(reader, &node, i);
        tc_read_object(reader, &group, tc_particles_keys, cloth);
        const Selection selection = tc_read_selection_or_all(reader, &group, cloth);
        for (size_t kind = 0; kind < VALUE_KINDS; kind++) {
            read_values(reader, &group, kind, selection, true, cloth);
        }
    }
}
