/* Scenes of garments, which docs/benchmarks.md describes. Each gives NULL if memory ran out. */
#ifndef TRICOT_BENCH_SCENES_GARMENTS_H
#define TRICOT_BENCH_SCENES_GARMENTS_H

#include <jansson.h>

json_t *tc_scene_skirt(void);
json_t *tc_scene_skirt_hinges(void);
json_t *tc_scene_skirt_cotton(void);
json_t *tc_scene_skirt_particles(void);
json_t *tc_scene_skirt_triangles(void);
json_t *tc_scene_skirt_body(void);
json_t *tc_scene_shirt(void);
json_t *tc_scene_character(void);
json_t *tc_scene_dressed(int count);

#endif
