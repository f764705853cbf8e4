/* The benchmark's own scenes. Each is a garment, or a family and a size, such as "hang-128". */
#ifndef TRICOT_BENCH_CATALOGUE_H
#define TRICOT_BENCH_CATALOGUE_H

#include <stdbool.h>
#include <tricot/io.h>

/* True for a garment, and for a family's name, a hyphen and digits, even if that size is not
 * allowed. */
bool tc_catalogue_has(const char *name);

/* Generates a scene that the catalogue has. "bullet-N" gives the scene "hang-N". */
tricot_status tc_catalogue_scene(const char *name, const tricot_scene_options *options,
                                 tricot_scene **scene, tricot_error *error);

bool tc_catalogue_is_bullet(const char *name);

#endif
