/* The meshes of the benchmark's garments, each as tc_strips_finish gives it. */
#ifndef TRICOT_BENCH_SCENES_MESHES_H
#define TRICOT_BENCH_SCENES_MESHES_H

#include <jansson.h>

/* A wide cone about Y, pinned at its waist, which is at a height of 0.1 m. */
json_t *tc_skirt_mesh(void);

/* A T-shirt, pinned at its collar. */
json_t *tc_shirt_mesh(void);

/* A closed surface that fits inside the skirt: hips, which taper to the knees. */
json_t *tc_body_mesh(void);

#endif
