/* Scenes of sheets, which docs/benchmarks.md describes. Each gives NULL if memory ran out. */
#ifndef TRICOT_BENCH_SCENES_SHEETS_H
#define TRICOT_BENCH_SCENES_SHEETS_H

#include <jansson.h>

enum {
    CAPE_SIDE = 16, /* particles */
    LIMBS = 14      /* under each cape of a crowd */
};

#define CAPE_MAX_DISTANCE 0.3 /* m, of a skinned cape from its skin */

json_t *tc_scene_hang(int side);
json_t *tc_scene_cotton(int side);
json_t *tc_scene_hang_with_scrap(int side);
json_t *tc_scene_mesh(int side);
json_t *tc_scene_drape(int side);
json_t *tc_scene_self_drape(int side);
json_t *tc_scene_triangle_drape(int side);
json_t *tc_scene_pile(int side);
json_t *tc_scene_rest(int side);
json_t *tc_scene_capes(int count);
json_t *tc_scene_skinned_capes(int count);
json_t *tc_scene_crowd(int count);
json_t *tc_scene_skinned_crowd(int count);
json_t *tc_scene_crushed(int side);

#endif
