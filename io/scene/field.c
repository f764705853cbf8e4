/* Reads a cloth's field from a world into new memory. */
#include "io/scene/field.h"

#include "support/error.h"

#include <stdlib.h>

tricot_status tc_scene_read_field(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                  size_t count, double **values, tricot_error *error) {
    *values = calloc(count, sizeof **values);
    if (!*values) {
        tc_error_no_memory(error);
        return TRICOT_ERROR_MEMORY;
    }
    return tc_error_relay(error, world, tricot_cloth_read_f64(world, cloth, field, *values, count));
}
