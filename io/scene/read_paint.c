/* Reads a value that is painted on a cloth's particles. */
#include "io/scene/reader.h"
#include "io/vectors.h"

static void read_weights(Reader *reader, const Node *name, const SceneCloth *cloth,
                         PaintLayer *layer) {
    const VertexGroup *group = tc_read_group_name(reader, name, &cloth->mesh);
    layer->list = tc_reader_allocate(reader, cloth->particles, sizeof *layer->list);
    for (uint32_t i = 0; layer->list && i < group->count; i++) {
        layer->list[particle_at(every_vertex(cloth), group->vertices[i])] = group->weights[i];
    }
}

static bool has_pins(const SceneCloth *cloth) {
    bool found = false;
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        found = found || cloth->pin_groups[i].selection.count > 0;
    }
    return found;
}

static void read_ramp(Reader *reader, const Node *node, const Key *key, const SceneCloth *cloth,
                      PaintLayer *layer) {
    const Node values = tc_member(node, "values");
    const Node to = tc_member(node, "to");
    const Node from_pins = tc_member(node, "from_pins");
    const Node by = tc_member(node, "by");
    Key finite = *key;
    finite.infinity = NULL;
    tc_read_numbers(reader, &values, &finite, 2, layer->ends);
    if (by.value) {
        layer->source = PAINT_BY_GROUP;
        read_weights(reader, &by, cloth, layer);
    } else if (from_pins.value) {
        layer->source = PAINT_FROM_PINS;
        if (!has_pins(cloth)) {
            tc_reject(reader, &from_pins, "the cloth has no pins");
        }
    } else {
        layer->source = PAINT_ALONG;
        if (squared_distance(layer->from, layer->to) == 0) {
            tc_reject(reader, &to, "must be another point than \"from\"");
        }
    }
}

static bool has(const Node *node, const char *key) {
    return json_object_get(node->value, key) != NULL;
}

static void read_layer(Reader *reader, const Node *node, const Key *key, const SceneCloth *cloth,
                       PaintLayer *layer) {
    const Node value = tc_member(node, "value");
    tc_read_object(reader, node, tc_paint_keys, layer);
    const int ways = has(node, "from") + has(node, "from_pins") + has(node, "by");
    if (has(node, "value") == has(node, "values") || ways != has(node, "values") ||
        has(node, "from") != has(node, "to")) {
        tc_reject(reader, node,
                  "needs a \"value\", or else \"values\" with one of these: \"from\" and \"to\", "
                  "\"from_pins\", \"by\"");
    }
    if (tc_has_selection(node)) {
        layer->selection = tc_read_selection(reader, node, cloth);
    }
    if (!tc_read_value(reader, &value, key, &layer->ends[0])) {
        read_ramp(reader, node, key, cloth, layer);
    }
}

void tc_read_paint(Reader *reader, const Node *object, const Key *key, const SceneCloth *cloth,
                   Selection within, Paint *paint) {
    const Node node = tc_member(object, key->name);
    paint->base = key->fallback;
    if (!node.value) {
        return;
    }
    const bool layered = json_is_object(tc_object_at(&node, 0).value);
    paint->layer_count = layered ? tc_count_objects(reader, &node) : 1;
    paint->layers = tc_reader_allocate(reader, paint->layer_count, sizeof *paint->layers);
    for (size_t i = 0; i < paint->layer_count && reading(reader); i++) {
        PaintLayer *layer = &paint->layers[i];
        layer->selection = within;
        if (layered) {
            const Node entry = tc_object_at(&node, i);
            read_layer(reader, &entry, key, cloth, layer);
        } else if (json_is_array(node.value)) {
            layer->source = PAINT_LIST;
            layer->list = tc_reader_allocate(reader, json_array_size(node.value), sizeof(double));
            tc_read_numbers(reader, &node, key, within.count, layer->list);
        } else {
            tc_read_value(reader, &node, key, &layer->ends[0]);
        }
    }
}
