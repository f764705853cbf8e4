/* Reads a cloth's arrays from a world. */
#ifndef TRICOT_SUPPORT_FIELDS_H
#define TRICOT_SUPPORT_FIELDS_H

#include <tricot/tricot.h>

/* All zeros for a cloth that the world lacks. */
tricot_cloth_info tc_cloth_info(tricot_world *world, tricot_cloth cloth);

/* These read `count` values into new memory, which the caller frees whatever the status. */
tricot_status tc_read_field(tricot_world *world, tricot_cloth cloth, tricot_field field,
                            size_t count, double **values, tricot_error *error);
tricot_status tc_read_indices(tricot_world *world, tricot_cloth cloth, tricot_topology topology,
                              size_t count, uint32_t **indices, tricot_error *error);

#endif
