/* Reads the groups of a cloth's particles: those that are pinned, and those given values. */
#include "io/scene/reader.h"

#include <stdlib.h>

static const char *const presets[] = {"none",      "top-edge",     "top-corners",
                                      "left-edge", "four-corners", NULL};

/* ---- Selections ------------------------------------------------------------------------------ */

static void select_preset(const tricot_grid *grid, uint32_t preset, Selection *selection) {
    const uint32_t last_row = (grid->rows - 1) * grid->columns;
    const uint32_t corners[] = {0, grid->columns - 1, last_row, last_row + grid->columns - 1};
    const uint32_t counts[] = {0, grid->columns, 2, grid->rows, 4};
    const uint32_t stride = preset == TRICOT_PINS_LEFT_EDGE ? grid->columns : 1;
    const bool edge = preset == TRICOT_PINS_TOP_EDGE || preset == TRICOT_PINS_LEFT_EDGE;
    for (uint32_t i = 0; i < counts[preset]; i++) {
        selection->particles[selection->count++] = edge ? i * stride : corners[i];
    }
}

/* The preset's particles, then `indices` in their order. */
static void read_selection(Reader *reader, const Node *group, const SceneCloth *cloth,
                           Selection *selection) {
    static const Key preset_key = {.type = KEY_CHOICE, .choices = presets};
    const Key index_key = {.type = KEY_UINT32, FROM_TO(0, (double)cloth->vertices - 1)};
    const Node preset_node = tc_member(group, "preset");
    const Node indices = tc_member(group, "indices");
    uint32_t preset = TRICOT_PINS_NONE;
    tc_read_value(reader, &preset_node, &preset_key, &preset);
    if (preset != TRICOT_PINS_NONE && cloth->mesh.positions) {
        tc_reject(reader, &preset_node, "presets are for grids; give a mesh's \"indices\"");
    }
    const size_t count = tc_read_length(reader, &indices, 0, TRICOT_MAX_PARTICLES);
    const size_t room = count + (preset ? (size_t)cloth->grid.columns + cloth->grid.rows : 0);
    selection->particles = tc_reader_allocate(reader, room, sizeof *selection->particles);
    if (reading(reader)) {
        select_preset(&cloth->grid, preset, selection);
    }
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node index = tc_element(&indices, i);
        uint32_t vertex = 0;
        tc_read_value(reader, &index, &index_key, &vertex);
        selection->particles[selection->count++] = cloth->places ? cloth->places[vertex] : vertex;
    }
}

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

/* A lone object stands for a list of one. */
static size_t count_groups(Reader *reader, const Node *node) {
    if (node->value && !json_is_object(node->value) && !json_is_array(node->value)) {
        tc_reject_value(reader, node, "an object or a list of objects");
    }
    return json_is_object(node->value) ? 1 : json_array_size(node->value);
}

static Node group_at(Reader *reader, const Node *node, size_t index) {
    const Node group = json_is_object(node->value) ? *node : tc_element(node, index);
    if (json_is_number(group.value)) {
        tc_reject(reader, node, "particle numbers go in an object: {\"indices\": [...]}");
    }
    return group;
}

/* ---- Pins ------------------------------------------------------------------------------------ */

typedef struct PinKeys {
    double stiffness;
    double pin_time;
    double release_time;
} PinKeys;

static const Key pin_keys[] = {
    {.name = "preset"},
    {.name = "indices"},
    {"stiffness", INTO(PinKeys, stiffness, KEY_NUMBER), STIFFNESS, .above = true},
    {"pin_time", INTO(PinKeys, pin_time, KEY_NUMBER), FROM_ZERO},
    {"release_time", INTO(PinKeys, release_time, KEY_NUMBER), ABOVE_ZERO},
    {.name = "pivot"},
    {.name = "keyframes"},
    {0}};

static uint64_t nearest_step(const Reader *reader, double time) {
    const double step = floor(time * reader->scene->settings.steps_per_second + 0.5);
    return isfinite(step) ? (uint64_t)step : UINT64_MAX;
}

static void read_pin_group(Reader *reader, const Node *node, const SceneCloth *cloth,
                           PinGroup *group) {
    PinKeys keys = {.stiffness = TRICOT_RIGID, .release_time = INFINITY};
    tc_read_object(reader, node, pin_keys, &keys);
    read_selection(reader, node, cloth, &group->selection);
    tc_read_motion(reader, node, keys.pin_time, &group->motion);
    if (!reading(reader)) {
        return;
    }
    drop_repeats(&group->selection);
    group->stiffness = keys.stiffness;
    group->pin_step = nearest_step(reader, keys.pin_time);
    group->release_step = nearest_step(reader, keys.release_time);
    const bool moves = tc_motion_moves(&group->motion);
    if (group->release_step <= group->pin_step) {
        const Node release = tc_member(node, "release_time");
        tc_reject(reader, &release, "must be at least one step after pin_time");
    } else if (moves && group->pin_step > 0 && group->stiffness != TRICOT_RIGID) {
        tc_reject(reader, node, "soft pins can have keyframes or a pin_time, but not both");
    } else if (moves && group->pin_step == 0) {
        group->starts = tc_reader_allocate(reader, group->selection.count, 3 * sizeof(double));
    }
}

static bool is_built_in(const PinGroup *group) {
    return group->pin_step == 0 && group->stiffness == TRICOT_RIGID;
}

/* Rigid pins that hold from the start are built into the cloth, since they shape a curtain. */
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
    const size_t count = count_groups(reader, node);
    cloth->pin_groups = tc_reader_allocate(reader, count, sizeof *cloth->pin_groups);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node group = group_at(reader, node, i);
        read_pin_group(reader, &group, cloth, &cloth->pin_groups[cloth->pin_group_count++]);
    }
    list_built_pins(reader, cloth);
}

/* ---- Values ---------------------------------------------------------------------------------- */

static const struct {
    tricot_field field;
    Key key;
} value_keys[] = {{TRICOT_FIELD_MASSES, {"mass", .type = KEY_NUMBER, ABOVE_ZERO}},
                  {TRICOT_FIELD_THICKNESSES, {"thickness", .type = KEY_NUMBER, FROM_ZERO}},
                  {TRICOT_FIELD_POSITIONS, {"position", .type = KEY_VECTOR, ANY_SIZE}},
                  {TRICOT_FIELD_VELOCITIES, {"velocity", .type = KEY_VECTOR, ANY_SIZE}}};

enum {
    VALUE_KINDS = sizeof value_keys / sizeof *value_keys,
    VELOCITY_KIND = VALUE_KINDS - 1
};

static const Key particle_keys[] = {{.name = "preset"},
                                    {.name = "indices"},
                                    {.name = "mass"},
                                    {.name = "thickness"},
                                    {.name = "position"},
                                    {.name = "velocity"},
                                    {0}};

/* Reads one value for the whole selection or, if `lists` allows, a list with one for each. */
static void read_values(Reader *reader, const Node *group, size_t kind, Selection selection,
                        bool lists, SceneCloth *cloth) {
    const Key *key = &value_keys[kind].key;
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
    const Selection everything = {.particles = cloth->places, .count = cloth->vertices};
    const size_t count = count_groups(reader, &node);
    cloth->values = tc_reader_allocate(reader, VALUE_KINDS * count + 1, sizeof *cloth->values);
    read_values(reader, cloth_node, VELOCITY_KIND, everything, false, cloth);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node group = group_at(reader, &node, i);
        Selection selection = everything;
        tc_read_object(reader, &group, particle_keys, cloth);
        if (json_object_get(group.value, "preset") || json_object_get(group.value, "indices")) {
            selection = (Selection){0};
            read_selection(reader, &group, cloth, &selection);
        }
        for (size_t kind = 0; kind < VALUE_KINDS; kind++) {
            read_values(reader, &group, kind, selection, true, cloth);
        }
    }
}
