/* Reads a cloth's field from a world, for the code that builds and animates a scene. */
#ifndef TRICOT_IO_SCENE_FIELD_H
#define TRICOT_IO_SCENE_FIELD_H

#include <tricot/tricot.h>

/* Reads a whole field into new memory, which the caller frees whatever the status. */
tricot_status tc_scene_read_field(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                  size_t count, double **values, tricot_error *error);

#endif
