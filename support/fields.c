/* Reads a cloth's arrays from a world into new memory. */
#include "support/fields.h"

#include "support/error.h"

#include <stdlib.h>

tricot_cloth_info tc_cloth_info(tricot_world *world, tricot_cloth cloth) {
    tricot_cloth_info info = {0};
    tricot_cloth_get_info(world, cloth, &info, sizeof info);
    return info;
}

tricot_status tc_read_field(tricot_world *world, tricot_cloth cloth, tricot_field field,
                            size_t count, double **values, tricot_error *error) {
    *values = calloc(count + 1, sizeof **values);
    return *values ? tc_error_relay(error, world,
                                    tricot_cloth_read_f64(world, cloth, field, *values, count))
                   : tc_error_no_memory(error);
}

tricot_status tc_read_indices(tricot_world *world, tricot_cloth cloth, tricot_topology topology,
                              size_t count, uint32_t **indices, tricot_error *error) {
    *indices = calloc(count + 1, sizeof **indices);
    return *indices
               ? tc_error_relay(error, world,
                                tricot_cloth_read_indices(world, cloth, topology, *indices, count))
               : tc_error_no_memory(error);
}
