/* Works out a painted value at each particle. */
#include "io/scene/scene.h"
#include "io/vectors.h"
#include "support/error.h"

#include <stdlib.h>

static double distance_from_pins(const SceneCloth *cloth, const double *built, size_t particle) {
    double least = INFINITY;
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        const Selection pins = cloth->pin_groups[i].selection;
        for (uint32_t j = 0; j < pins.count; j++) {
            least = fmin(least,
                         squared_distance(built + 3 * particle, built + 3 * particle_at(pins, j)));
        }
    }
    return sqrt(least);
}

/* Of entry `i` of the layer's selection. */
static double value_of(const PaintLayer *layer, const SceneCloth *cloth, const double *built,
                       uint32_t i) {
    const size_t particle = particle_at(layer->selection, i);
    double along = 0;
    switch (layer->source) {
    case PAINT_VALUE:
        return layer->ends[0];
    case PAINT_LIST:
        return layer->list[i];
    case PAINT_ALONG:
        along = dot_from(layer->from, layer->to, built + 3 * particle) /
                squared_distance(layer->to, layer->from);
        break;
    case PAINT_FROM_PINS:
        along = distance_from_pins(cloth, built, particle) / layer->reach;
        break;
    case PAINT_BY_GROUP:
        along = layer->list[particle];
        break;
    }
    const double fraction = layer->ends[0] == layer->ends[1] ? 0 : clamp_to_unit(along);
    return (1 - fraction) * layer->ends[0] + fraction * layer->ends[1];
}

void tc_paint_over(const Paint *paint, const SceneCloth *cloth, const double *built,
                   float *values) {
    for (size_t index = 0; index < paint->layer_count; index++) {
        const PaintLayer *layer = &paint->layers[index];
        for (uint32_t i = 0; i < layer->selection.count; i++) {
            values[particle_at(layer->selection, i)] = (float)value_of(layer, cloth, built, i);
        }
    }
}

tricot_status tc_scene_paint(const Paint *paint, const SceneCloth *cloth, const double *built,
                             float **values, tricot_error *error) {
    *values = NULL;
    if (paint->layer_count == 0) {
        return TRICOT_OK;
    }
    *values = calloc(cloth->particles, sizeof **values);
    if (!*values) {
        return tc_error_no_memory(error);
    }
    for (size_t i = 0; i < cloth->particles; i++) {
        (*values)[i] = (float)paint->base;
    }
    tc_paint_over(paint, cloth, built, *values);
    return TRICOT_OK;
}
